#pragma once

#include <QWidget>

namespace ql {

class Document;

class ProfilePanel : public QWidget {
    Q_OBJECT

public:
    explicit ProfilePanel(Document& document);
};

} // namespace ql
