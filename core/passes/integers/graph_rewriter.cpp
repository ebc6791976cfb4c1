#include "core/passes/integers/graph_rewriter.h"

namespace ql {

GraphRewriter::GraphRewriter(Model& model)
    : m_model(model)
    , m_index(model.graph)
    , m_names(model)
{
}

std::optional<double> GraphRewriter::numberIn(const std::string& value) const
{
    const Tensor* stored = m_index.constant(value);
    return stored && stored->size() == 1 ? std::optional(stored->valueAt(0)) : std::nullopt;
}

void GraphRewriter::replace(const Node& node, const std::vector<const Node*>& others)
{
    m_replaced = &node;
    m_origins.clear();
    for (const Node* other : others)
        m_origins.insert(m_origins.end(), other->origins.begin(), other->origins.end());
    m_origins.insert(m_origins.end(), node.origins.begin(), node.origins.end());
    m_replacements[node.id].clear();
}

std::string GraphRewriter::add(std::string op, std::vector<std::string> inputs, Attributes attributes)
{
    std::vector<Node>& nodes = m_replacements[m_replaced->id];
    return nodes
        .emplace_back(Node{.id = nodes.empty() ? m_replaced->id : m_model.newNodeId(),
                           .origins = m_origins,
                           .name = m_replaced->name,
                           .op = std::move(op),
                           .inputs = std::move(inputs),
                           .outputs = {m_names.make(m_replaced->output(0) + "_step")},
                           .attributes = std::move(attributes),
                           .shortName = m_replaced->shortName})
        .output(0);
}

std::string GraphRewriter::constant(Tensor value)
{
    return m_constants.emplace(m_names.make(m_replaced->output(0) + "_operand"), std::move(value)).first->first;
}

void GraphRewriter::finish()
{
    if (m_replacements.empty())
        return;
    Graph& graph = m_model.graph;
    for (Node& node : std::exchange(graph.nodes, {})) {
        const auto found = m_replacements.find(node.id);
        if (found == m_replacements.end()) {
            graph.nodes.push_back(std::move(node));
            continue;
        }
        found->second.back().outputs = {node.output(0)};
        std::ranges::move(found->second, std::back_inserter(graph.nodes));
    }
    graph.initializers.merge(m_constants);
    removeUnused(graph);
}

} // namespace ql
