#pragma once

#include "ui/document/model_state.h"

namespace ql {

/// The selected nodes of the open model, or else one of its values.
class Selection : public QObject {
    Q_OBJECT

public:
    explicit Selection(const ModelState& model)
    {
        connect(&model, &ModelState::changed, this, [this] {
            m_nodes.clear();
            m_value.clear();
        });
        connect(&model, &ModelState::announced, this, &Selection::changed);
    }

    const std::vector<NodeId>& nodes() const { return m_nodes; }

    void select(std::vector<NodeId> nodes)
    {
        if (nodes == m_nodes && m_value.empty())
            return;
        m_nodes = std::move(nodes);
        m_value.clear();
        emit changed();
    }

    /// The tensor that an edge, an input or an output carries. Empty where none is selected.
    const std::string& value() const { return m_value; }

    void selectValue(std::string tensor)
    {
        if (tensor == m_value && m_nodes.empty())
            return;
        m_nodes.clear();
        m_value = std::move(tensor);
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
    std::string m_value;
};

} // namespace ql
