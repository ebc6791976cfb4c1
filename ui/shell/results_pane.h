#pragma once

#include <QWidget>

class QAction;

namespace ql {

class Document;
class ResultTabs;

/// A run's readouts and notes above its tabs. Folded, it shows no tab's content, and leaves that room to the graph.
class ResultsPane : public QWidget {
    Q_OBJECT

public:
    /// `enlarge` gets a button beside the one that folds.
    ResultsPane(Document& document, QAction* enlarge);

    ResultTabs& tabs() const { return *m_tabs; }
    QAction* foldAction() const { return m_fold; }
    bool isFolded() const { return m_isFolded; }
    void setFolded(bool folded);

signals:
    void foldedChanged();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void captionFoldAction();
    void fitHeight();

    ResultTabs* m_tabs;
    QAction* m_fold;
    bool m_isFolded = false;
};

} // namespace ql
