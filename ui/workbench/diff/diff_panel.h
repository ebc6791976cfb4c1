#pragma once

#include <QWidget>

namespace ql {

class Document;

class DiffPanel : public QWidget {
    Q_OBJECT

public:
    explicit DiffPanel(Document& document);
};

} // namespace ql
