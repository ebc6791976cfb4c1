#pragma once

#include <QStackedWidget>

class QToolBar;

namespace ql {

class Document;

/// The pages beside the graph, one for each Tool, and the bar that chooses between them.
class ToolPages : public QStackedWidget {
    Q_OBJECT

public:
    ToolPages(Document& document, QWidget* browsePage);

    /// The caller takes it over. Its actions ask the Document for their tool.
    QToolBar* makeBar();
    /// In the order of Tool.
    const QList<QAction*>& toolActions() const { return m_actions; }

private:
    QList<QAction*> m_actions;
};

} // namespace ql
