#include "core/browse/model_structure.h"

#include "core/browse/captions.h"
#include "core/browse/name_scopes.h"
#include "core/ops/operator_table.h"

namespace ql {

ModelStructure::ModelStructure(std::shared_ptr<const Model> model, const Progress& progress)
    : m_model(std::move(model))
    , m_cost(graphCost(m_model->graph))
{
    addBody(m_model->graph, displayText(m_model->graph.name), -1, nullptr);
    std::map<std::tuple<std::string_view, std::string_view, std::string_view>, int> functions;
    for (const Function& function : m_model->functions) {
        functions.try_emplace({function.domain, function.name, function.overload}, static_cast<int>(m_bodies.size()));
        addBody(function.body, displayText(function.name), mainBody, nullptr);
    }

    for (int body = 0; body < std::ssize(m_bodies); ++body) {
        progress.throwIfCancelled();
        for (int position = 0; const Node& node : m_bodies[body].graph->nodes) {
            m_places.emplace(node.id, NodePlace{body, position++});
            m_bodies[body].costOfNode.push_back(nodeCost(node, *m_bodies[body].index));
            if (const auto called = functions.find({node.domain, node.op, node.overload}); called != functions.end())
                m_innerBodies[node.id].push_back(called->second);
            auto subgraphs = node.subgraphs();
            std::ranges::stable_partition(subgraphs, [](const auto& entry) { return entry.first == "then_branch"; });
            for (const auto& [attribute, graph] : subgraphs) {
                m_innerBodies[node.id].push_back(static_cast<int>(m_bodies.size()));
                addBody(*graph, displayText(attribute), body, &node);
            }
        }
        addNameScopes(m_bodies[body], body, m_scopes);
    }
}

void ModelStructure::addBody(const Graph& graph, QString title, int parent, const Node* owner)
{
    auto index = std::make_unique<const GraphIndex>(graph, owner != nullptr ? m_bodies[parent].index.get() : nullptr);
    m_bodies.push_back({&graph, std::move(index), std::move(title), parent, owner});
}

std::optional<NodePlace> ModelStructure::placeOf(NodeId id) const
{
    const auto found = m_places.find(id);
    return found == m_places.end() ? std::nullopt : std::optional(found->second);
}

std::span<const int> ModelStructure::bodiesOf(NodeId id) const
{
    const auto found = m_innerBodies.find(id);
    return found == m_innerBodies.end() ? std::span<const int>() : found->second;
}

std::vector<NodeId> ModelStructure::nodesIn(int scope) const
{
    const Body& body = m_bodies[m_scopes[scope].body];
    std::vector<NodeId> nodes;
    for (const Node& node : body.graph->nodes) {
        int around = body.scopeOfNode[body.positionOf(node)];
        while (around > scope)
            around = m_scopes[around].parent;
        if (around == scope && !hasTrait(node, op::HoldsConstant))
            nodes.push_back(node.id);
    }
    return nodes;
}

bool ModelStructure::isMostOfItsBody(int scope) const
{
    return m_scopes[scope].nodeCount > 0.6 * m_scopes[m_bodies[m_scopes[scope].body].rootScope].nodeCount;
}

QString ModelStructure::pathOf(int scope) const
{
    QStringList names;
    for (; m_scopes[scope].parent != noScope; scope = m_scopes[scope].parent)
        names.prepend(m_scopes[scope].name);
    return names.join(u'/');
}

} // namespace ql
