#pragma once

#include "core/base/notice.h"

#include <QLineEdit>

class QCompleter;
class QLabel;
class QStandardItemModel;

namespace ql {

class Document;
class GraphBrowser;
class Job;
struct SearchHit;

/// Finds nodes by name, operator, tensor or regular expression, and lists them below itself.
class SearchField : public QLineEdit {
    Q_OBJECT

public:
    explicit SearchField(Document& document);

    QSize sizeHint() const override;

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void search();
    void showHits(const std::vector<SearchHit>& hits);
    void showList();
    void showCount(const QString& text, const QString& explanation = {});
    void placeCount();
    void showHit(int hit);
    void step(int by);

    GraphBrowser& m_browser;
    QAction* m_isExpression;
    QLabel* m_count;
    QStandardItemModel* m_rows;
    QCompleter* m_list;
    Job* m_job;
    std::vector<NodeId> m_found;
    int m_shown = -1;
    /// Enter was pressed before the search had ended.
    bool m_stepWhenFound = false;
};

} // namespace ql
