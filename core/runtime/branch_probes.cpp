#include "core/runtime/branch_probes.h"

#include "core/model/graph_edit.h"
#include "core/ops/operator_table.h"

#include <algorithm>

namespace ql {
namespace {

using ProbeNames = std::unordered_set<std::string>;

ProbeNames probesOutside(const Graph& main, const std::vector<std::string>& probes)
{
    ProbeNames names(probes.begin(), probes.end());
    for (const std::string& input : main.inputs)
        names.erase(input);
    for (const auto& [name, tensor] : main.initializers)
        names.erase(name);
    for (const Node& node : main.nodes) {
        for (const std::string& output : node.outputs)
            names.erase(output);
    }
    return names;
}

} // namespace

class BranchProbes::Rewriter {
public:
    /// Values of one graph that are on their way out.
    struct Leaving {
        /// Each value or flag, with its type.
        std::vector<std::pair<std::string, DataType>> values;
        /// Each probe, with the places of its value and its flag among those.
        std::vector<std::tuple<std::string, size_t, size_t>> probes;
    };

    Rewriter(Model& model, ProbeNames wanted, BranchProbes& result)
        : m_model(model)
        , m_names(model)
        , m_wanted(std::move(wanted))
        , m_result(result)
    {
    }

    Leaving leadOutOfIfs(Graph& graph)
    {
        Leaving leaving;
        for (Node& node : graph.nodes) {
            if (hasTrait(node, op::Branches))
                leadOutOf(node, leaving);
        }
        for (const auto& [name, type] : leaving.values)
            graph.types[name].element = type;
        return leaving;
    }

private:
    void leadOutOf(Node& choice, Leaving& leaving)
    {
        std::vector<std::shared_ptr<Graph>> branches;
        for (const auto& [attribute, body] : choice.subgraphs())
            choice.attributes[attribute] = branches.emplace_back(std::make_shared<Graph>(*body));
        for (const std::shared_ptr<Graph>& branch : branches) {
            Leaving inner = leadOutOfIfs(*branch);
            addOwnValues(*branch, inner);
            const size_t first = leaving.values.size();
            for (const auto& [probe, value, flag] : inner.probes)
                leaving.probes.emplace_back(probe, first + value, first + flag);
            for (const auto& [name, type] : inner.values) {
                for (const std::shared_ptr<Graph>& each : branches)
                    each->outputs.push_back(each == branch ? name : addConstant(*each, emptyTensor(type)));
                leaving.values.emplace_back(choice.outputs.emplace_back(m_names.make("probe")), type);
            }
        }
    }

    void addOwnValues(Graph& branch, Leaving& leaving)
    {
        std::vector<std::string> found;
        const auto isWanted = [&](const std::string& name) { return m_wanted.contains(name); };
        for (const auto& [name, tensor] : branch.initializers) {
            if (isWanted(name))
                found.push_back(name);
        }
        for (const Node& node : branch.nodes)
            std::ranges::copy_if(node.outputs, std::back_inserter(found), isWanted);
        if (found.empty())
            return;

        const size_t flag = leaving.values.size();
        leaving.values.emplace_back(addConstant(branch, Tensor::from<float>({1}, {1})), DataType::Float);
        for (const std::string& name : found) {
            m_result.m_exits.try_emplace(name);
            const ValueType type = branch.typeOf(name);
            if (!type.compound.empty())
                continue;
            // Both branches must give the same type, so one that is not known is made known.
            const bool isKnown = type.element != DataType::Undefined;
            Node copy{.op = isKnown ? "Identity" : "Cast", .inputs = {name}};
            if (!isKnown)
                copy.attributes["to"] = static_cast<std::int64_t>(DataType::Float);
            const DataType element = isKnown ? type.element : DataType::Float;
            leaving.probes.emplace_back(name, leaving.values.size(), flag);
            leaving.values.emplace_back(addNode(branch, std::move(copy), element), element);
        }
    }

    static Tensor emptyTensor(DataType type)
    {
        return type == DataType::String ? Tensor::fromStrings({0}, {})
                                        : Tensor::fromVector(type, {0}, std::vector<std::byte>());
    }

    std::string addConstant(Graph& graph, const Tensor& value)
    {
        return addNode(graph, {.op = "Constant", .attributes = {{"value", value}}}, value.type());
    }

    std::string addNode(Graph& graph, Node node, DataType type)
    {
        const std::string name = m_names.make("probe");
        node.id = m_model.newNodeId();
        node.outputs = {name};
        graph.nodes.push_back(std::move(node));
        graph.types[name].element = type;
        return name;
    }

    Model& m_model;
    NameMaker m_names;
    ProbeNames m_wanted;
    BranchProbes& m_result;
};

bool BranchProbes::areNeeded(const Graph& graph, const std::vector<std::string>& probes)
{
    return !probes.empty()
        && std::ranges::any_of(graph.nodes, [](const Node& node) { return hasTrait(node, op::Branches); })
        && !probesOutside(graph, probes).empty();
}

BranchProbes::BranchProbes(Model& model, std::vector<std::string>& probes)
{
    const Rewriter::Leaving leaving =
        Rewriter(model, probesOutside(model.graph, probes), *this).leadOutOfIfs(model.graph);
    for (const auto& [probe, value, flag] : leaving.probes)
        m_exits[probe].push_back({leaving.values[value].first, leaving.values[flag].first});
    probes = sourcesOf(probes);
}

std::vector<std::string> BranchProbes::sourcesOf(const std::vector<std::string>& wanted) const
{
    std::vector<std::string> sources;
    for (const std::string& name : wanted) {
        if (const std::vector<Exit>* exits = findIn(m_exits, name)) {
            for (const Exit& exit : *exits)
                sources.insert(sources.end(), {exit.value, exit.flag});
        } else {
            sources.push_back(name);
        }
    }
    ProbeNames listed;
    std::erase_if(sources, [&](const std::string& name) { return !listed.insert(name).second; });
    return sources;
}

Tensor BranchProbes::valueOf(const std::string& name, const ValueLookup& sources) const
{
    const std::vector<Exit>* exits = findIn(m_exits, name);
    if (!exits)
        return sources.at(name);
    const auto taken = std::ranges::find_if(*exits, [&](const Exit& exit) { return sources.at(exit.flag).size() > 0; });
    return taken == exits->end() ? Tensor() : sources.at(taken->value);
}

} // namespace ql
