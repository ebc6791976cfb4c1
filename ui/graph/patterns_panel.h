#pragma once

#include <QWidget>

namespace ql {

class Document;

/// The kinds of fused group and near miss, with their counts. It steps through them on the graph.
class PatternsPanel : public QWidget {
    Q_OBJECT

public:
    explicit PatternsPanel(Document& document, QWidget* parent = nullptr);
};

} // namespace ql
