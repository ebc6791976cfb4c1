#pragma once

#include <QWidget>

namespace ql {

class Document;

/// The headline figures of the document's result, and its verdict, in one row.
class ReadoutStrip : public QWidget {
    Q_OBJECT

public:
    explicit ReadoutStrip(Document& document, QWidget* parent = nullptr);
};

} // namespace ql
