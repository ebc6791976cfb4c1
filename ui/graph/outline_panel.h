#pragma once

#include <QWidget>

namespace ql {

class Document;

/// The model as a tree of name scopes, nodes and bodies, with their parameters and MACs.
class OutlinePanel : public QWidget {
    Q_OBJECT

public:
    explicit OutlinePanel(Document& document, QWidget* parent = nullptr);
};

} // namespace ql
