#pragma once

#include <QLineEdit>

namespace ql {

class Document;

/// Finds nodes by name, operator, tensor or regular expression, and lists them below itself.
class SearchField : public QLineEdit {
    Q_OBJECT

public:
    explicit SearchField(Document& document, QWidget* parent = nullptr);
};

} // namespace ql
