#pragma once

#include <QWidget>

namespace ql {

class Document;

class EditPanel : public QWidget {
    Q_OBJECT

public:
    explicit EditPanel(Document& document);
};

} // namespace ql
