#pragma once

#include "core/base/notice.h"

#include <QWidget>

namespace ql {

class Document;

/// Describes what is selected: one node, several, or with no selection the model itself.
class InspectorPanel : public QWidget {
    Q_OBJECT

public:
    explicit InspectorPanel(Document& document);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void markStale();
    void rebuild();
    QWidget* makePage() const;

    Document& m_document;
    QWidget* m_page = nullptr;
    std::vector<NodeId> m_shownNodes;
    bool m_stale = true;
};

} // namespace ql
