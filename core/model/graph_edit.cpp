#include "core/model/graph_edit.h"

#include "core/model/graph_index.h"

#include <algorithm>
#include <queue>

namespace ql {
namespace {

using ProducerPositions = std::unordered_map<std::string_view, size_t>;

ProducerPositions producerPositions(const Graph& graph)
{
    ProducerPositions positions(graph.nodes.size());
    for (size_t position = 0; position < graph.nodes.size(); ++position) {
        for (const std::string& name : graph.nodes[position].outputs) {
            if (!name.empty())
                positions.emplace(name, position);
        }
    }
    return positions;
}

struct NeededPart {
    std::vector<bool> nodes;
    std::unordered_set<std::string> values;
};

/// Walks back from `outputs`, and stops at the values in `given`.
NeededPart neededPart(const Graph& graph, std::vector<std::string> outputs,
                      const std::unordered_set<std::string_view>& given)
{
    const ProducerPositions producers = producerPositions(graph);
    NeededPart needed{.nodes = std::vector<bool>(graph.nodes.size())};
    std::vector<std::string> pending = std::move(outputs);
    while (!pending.empty()) {
        const auto [name, isNew] = needed.values.insert(std::move(pending.back()));
        pending.pop_back();
        const auto producer = producers.find(*name);
        if (!isNew || given.contains(*name) || producer == producers.end() || needed.nodes[producer->second])
            continue;
        needed.nodes[producer->second] = true;
        std::ranges::move(valuesReadBy(graph.nodes[producer->second]), std::back_inserter(pending));
    }
    return needed;
}

void removeUnusedHere(Graph& graph)
{
    NeededPart needed = neededPart(graph, graph.outputs, {});
    std::vector<Node> kept;
    for (size_t position = 0; position < graph.nodes.size(); ++position) {
        if (!needed.nodes[position])
            continue;
        const Node& node = kept.emplace_back(std::move(graph.nodes[position]));
        needed.values.insert(node.outputs.begin(), node.outputs.end());
    }
    graph.nodes = std::move(kept);
    needed.values.insert(graph.inputs.begin(), graph.inputs.end());
    const auto isUnused = [&](const auto& entry) { return !needed.values.contains(entry.first); };
    std::erase_if(graph.initializers, isUnused);
    std::erase_if(graph.types, isUnused);
}

/// Those that `body` sees, since a value of its own hides an outer one of the same name.
Renames capturedRenames(const Node& owner, const Graph& body, const Renames& renames)
{
    Renames captured;
    for (const std::string& name : capturedValues(owner)) {
        const auto rename = renames.find(name);
        if (rename != renames.end() && !body.initializer(name)
            && std::ranges::find(body.inputs, name) == body.inputs.end())
            captured.insert(*rename);
    }
    return captured;
}

ValueType withOpenSizes(ValueType type)
{
    if (type.dimensions)
        std::ranges::fill(*type.dimensions, Dimension());
    return type;
}

void addPartInputs(Graph& part, const Graph& whole, const std::vector<std::string>& candidates,
                   const std::unordered_set<std::string>& needed)
{
    for (const std::string& name : candidates) {
        if (needed.contains(name) && part.types.emplace(name, withOpenSizes(whole.typeOf(name))).second)
            part.inputs.push_back(name);
    }
}

} // namespace

NameMaker::NameMaker(const Model& model)
{
    take(model.graph);
}

void NameMaker::take(const Graph& graph)
{
    m_taken.insert(graph.inputs.begin(), graph.inputs.end());
    m_taken.insert(graph.outputs.begin(), graph.outputs.end());
    for (const auto& [name, tensor] : graph.initializers)
        m_taken.insert(name);
    for (const Node& node : graph.nodes) {
        m_taken.insert(node.name);
        m_taken.insert(node.inputs.begin(), node.inputs.end());
        m_taken.insert(node.outputs.begin(), node.outputs.end());
        for (const auto& [attribute, body] : node.subgraphs())
            take(*body);
    }
}

std::string NameMaker::make(const std::string& wanted)
{
    std::string name = wanted;
    while (name.empty() || !m_taken.insert(name).second)
        name = wanted + '_' + std::to_string(++m_lastSuffixes[wanted]);
    return name;
}

bool sortTopologically(Graph& graph)
{
    const size_t count = graph.nodes.size();
    const ProducerPositions producers = producerPositions(graph);
    std::vector<std::vector<size_t>> followers(count);
    std::vector<size_t> waitingFor(count);
    std::priority_queue<size_t, std::vector<size_t>, std::greater<>> ready;
    for (size_t position = 0; position < count; ++position) {
        for (const std::string& name : valuesReadBy(graph.nodes[position])) {
            if (const auto producer = producers.find(name); producer != producers.end()) {
                followers[producer->second].push_back(position);
                ++waitingFor[position];
            }
        }
        if (waitingFor[position] == 0)
            ready.push(position);
    }

    std::vector<size_t> order;
    while (!ready.empty()) {
        order.push_back(ready.top());
        ready.pop();
        for (const size_t follower : followers[order.back()]) {
            if (--waitingFor[follower] == 0)
                ready.push(follower);
        }
    }
    if (order.size() != count)
        return false;
    if (std::ranges::is_sorted(order))
        return true;

    std::vector<Node> sorted;
    sorted.reserve(count);
    for (const size_t position : order)
        sorted.push_back(std::move(graph.nodes[position]));
    graph.nodes = std::move(sorted);
    return true;
}

void removeUnused(Graph& graph)
{
    editGraphs(graph, removeUnusedHere);
}

void applyRenames(std::vector<std::string>& names, const Renames& renames)
{
    for (std::string& name : names) {
        if (const auto rename = renames.find(name); rename != renames.end())
            name = rename->second;
    }
}

void redirectReaders(Graph& graph, const Renames& renames)
{
    for (Node& node : graph.nodes) {
        applyRenames(node.inputs, renames);
        for (const auto& [attribute, body] : node.subgraphs()) {
            const Renames captured = capturedRenames(node, *body, renames);
            if (captured.empty())
                continue;
            auto edited = std::make_shared<Graph>(*body);
            redirectReaders(*edited, captured);
            applyRenames(edited->outputs, captured);
            node.attributes[attribute] = std::move(edited);
        }
    }
}

void editGraphs(Graph& graph, const std::function<void(Graph&)>& edit)
{
    for (Node& node : graph.nodes) {
        for (const auto& [attribute, body] : node.subgraphs()) {
            auto edited = std::make_shared<Graph>(*body);
            editGraphs(*edited, edit);
            node.attributes[attribute] = std::move(edited);
        }
    }
    edit(graph);
}

Model extractPart(const Model& model, const std::vector<std::string>& available,
                  const std::vector<std::string>& outputs)
{
    const Graph& whole = model.graph;
    const NeededPart needed = neededPart(whole, outputs, {available.begin(), available.end()});

    Model part{.opsets = model.opsets, .functions = model.functions, .irVersion = model.irVersion};
    part.path = model.path;
    part.externalFiles = model.externalFiles;
    part.nextNodeId = model.nextNodeId;
    Graph& graph = part.graph;
    graph.name = whole.name;
    addPartInputs(graph, whole, available, needed.values);
    addPartInputs(graph, whole, whole.inputs, needed.values);
    const std::unordered_set<std::string> fed(graph.inputs.begin(), graph.inputs.end());

    for (size_t position = 0; position < whole.nodes.size(); ++position) {
        if (!needed.nodes[position])
            continue;
        for (std::string& name : graph.nodes.emplace_back(whole.nodes[position]).outputs) {
            // One output of a Split may be fed while another is computed.
            if (fed.contains(name))
                name += "/replaced_by_input";
            else
                graph.types.emplace(name, whole.typeOf(name));
        }
    }
    for (const std::string& name : needed.values) {
        if (const Tensor* stored = whole.initializer(name); stored && !fed.contains(name))
            graph.initializers.emplace(name, *stored);
    }
    std::unordered_set<std::string_view> given;
    for (const std::string& name : outputs) {
        if (!given.insert(name).second)
            continue;
        graph.outputs.push_back(name);
        graph.types[name] = withOpenSizes(whole.typeOf(name));
    }
    return part;
}

} // namespace ql
