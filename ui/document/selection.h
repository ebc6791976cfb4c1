#pragma once

#include "ui/document/model_state.h"

namespace ql {

/// The selected nodes of the open model.
class Selection : public QObject {
    Q_OBJECT

public:
    explicit Selection(const ModelState& model)
    {
        connect(&model, &ModelState::changed, this, [this] { m_nodes.clear(); });
        connect(&model, &ModelState::announced, this, &Selection::changed);
    }

    const std::vector<NodeId>& nodes() const { return m_nodes; }

    void select(std::vector<NodeId> nodes)
    {
        if (nodes == m_nodes)
            return;
        m_nodes = std::move(nodes);
        emit changed();
    }

    /// Selects them, and asks the graph to bring them into view.
    void reveal(std::vector<NodeId> nodes)
    {
        const std::vector<NodeId> revealed = std::move(nodes);
        select(revealed);
        emit revealRequested(revealed);
    }

signals:
    void changed();
    void revealRequested(const std::vector<ql::NodeId>& nodes);

private:
    std::vector<NodeId> m_nodes;
};

} // namespace ql
