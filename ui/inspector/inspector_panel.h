#pragma once

#include "core/base/notice.h"

#include <QWidget>

namespace ql {

class Document;

/// Describes what is selected: one node, several, a value, or with no selection the model itself.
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
    /// The nodes, or the value.
    std::pair<std::vector<NodeId>, std::string> m_shown;
    bool m_stale = true;
};

} // namespace ql
