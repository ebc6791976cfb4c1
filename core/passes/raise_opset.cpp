// Before: a model below the opset that its quantized form needs.  After: each node in that opset's terms.
// ONNX's converter sees every node that needs it on its own, cut off from its neighbours and weights. So subgraphs,
// custom operators and size are no obstacle, values keep their names, and a failure is pinned on one node.

#include "core/base/error.h"
#include "core/model/opset_conversion.h"
#include "core/passes/node_upgrades.h"
#include "core/passes/passes.h"

#include "core/model/node_names.h"
#include <algorithm>
#include <ranges>

namespace ql {
namespace {

/// QuantizeLinear exists from here on.
constexpr int firstQuantizableOpset = 10;

/// A node with names for its operands that no other has.
struct Island {
    const Node* original = nullptr;
    Node node;
    std::vector<std::pair<std::string, ValueType>> inputs;
    std::vector<std::pair<std::string, ValueType>> outputs;
    Renames realNames;
};

struct UnconvertibleNode {
    Node node;
    Message complaint;
};

bool needsConverter(const Node& node, OpsetStep step)
{
    if (node.is("Scan") && step.crosses(9))
        throw UnconvertibleNode{node, Message::tr("Scan lost its batch axis in opset 9.")};
    // These only ever gained types.
    return !node.is("Constant") && node.subgraphs().empty() && changesBetweenOpsets(node, step.from, step.to);
}

Island makeIsland(const Node& node, const GraphIndex& index)
{
    Island island{&node, node};
    const auto isolate = [&](std::vector<std::string>& names, auto& operands) {
        for (std::string& name : names) {
            if (name.empty())
                continue;
            const std::string own = std::to_string(node.id) + '#' + std::to_string(island.realNames.size());
            island.realNames[own] = name;
            operands.emplace_back(own, index.typeOf(name));
            name = own;
        }
    };
    isolate(island.node.inputs, island.inputs);
    isolate(island.node.outputs, island.outputs);
    return island;
}

Graph convertIslands(std::span<const Island> islands, OpsetStep step)
{
    Graph graph;
    for (const Island& island : islands) {
        graph.nodes.push_back(island.node);
        graph.types.insert(island.inputs.begin(), island.inputs.end());
        graph.types.insert(island.outputs.begin(), island.outputs.end());
        std::ranges::copy(std::views::keys(island.inputs), std::back_inserter(graph.inputs));
        std::ranges::copy(std::views::keys(island.outputs), std::back_inserter(graph.outputs));
    }
    try {
        return convertGraphOpset(graph, step.from, step.to);
    } catch (const Error& error) {
        if (islands.size() > 1) {
            convertIslands(islands.first(islands.size() / 2), step);
            convertIslands(islands.subspan(islands.size() / 2), step);
        }
        throw UnconvertibleNode{*islands.front().original, error.cause()};
    }
}

class OpsetRaiser {
public:
    OpsetRaiser(Model& model, OpsetStep step)
        : m_model(model)
        , m_step(step)
        , m_names(model)
    {
    }

    void raise(Graph& graph, const GraphIndex* outer, const Progress& progress)
    {
        const GraphIndex index(graph, outer);
        std::unordered_map<const Node*, std::vector<Node>> replacements;
        std::vector<Island> islands;
        for (const Node& node : graph.nodes) {
            if (std::vector<Node> upgraded = upgradeByHand(node, index, m_step, m_names); !upgraded.empty())
                replacements[&node] = std::move(upgraded);
            else if (needsConverter(node, m_step))
                islands.push_back(makeIsland(node, index));
        }
        // The converter's time grows with the square of the nodes that it is given.
        constexpr size_t islandsAtOnce = 256;
        for (size_t first = 0; first < islands.size(); first += islandsAtOnce) {
            progress.throwIfCancelled();
            const auto some = std::span(islands).subspan(first, std::min(islandsAtOnce, islands.size() - first));
            const Graph converted = convertIslands(some, m_step);
            const GraphIndex convertedIndex(converted);
            // The converter may rename an output, but keeps their order.
            std::span<const std::string> outputs = converted.outputs;
            for (Island& island : some) {
                for (size_t position = 0; position < island.outputs.size(); ++position)
                    island.realNames[outputs[position]] = island.realNames[island.outputs[position].first];
                replacements[island.original] = bringBack(island, outputs.first(island.outputs.size()), convertedIndex);
                outputs = outputs.subspan(island.outputs.size());
            }
        }

        std::vector<Node> nodes;
        for (Node& node : graph.nodes) {
            if (const auto replacement = replacements.find(&node); replacement != replacements.end())
                appendInPlaceOf(node, std::move(replacement->second), nodes);
            else
                nodes.push_back(std::move(node));
        }
        graph.nodes = std::move(nodes);
    }

private:
    /// The converted nodes that lead to `outputs`, in order and with the model's own names.
    std::vector<Node> bringBack(Island& island, std::span<const std::string> outputs, const GraphIndex& converted)
    {
        std::vector<Node> nodes;
        std::set<const Node*> taken;
        const std::function<void(const std::string&)> take = [&](const std::string& name) {
            if (!name.empty() && !island.realNames.contains(name))
                island.realNames[name] = m_names.make(island.original->output(0) + "_operand");
            if (const Tensor* stored = converted.graph().initializer(name))
                nodes.push_back({.op = "Constant", .outputs = {name}, .attributes = {{"value", *stored}}});
            if (const Node* producer = converted.producer(name); producer && taken.insert(producer).second) {
                std::ranges::for_each(producer->inputs, take);
                nodes.push_back(*producer);
            }
        };
        std::ranges::for_each(outputs, take);
        for (Node& node : nodes) {
            applyRenames(node.inputs, island.realNames);
            applyRenames(node.outputs, island.realNames);
            keepOldDefaults(node, m_step);
        }
        return nodes;
    }

    void appendInPlaceOf(const Node& original, std::vector<Node> replacement, std::vector<Node>& nodes)
    {
        // The converter makes a new node where the operator has a new name.
        if (!replacement.empty() && std::ranges::find(replacement, original.id, &Node::id) == replacement.end())
            replacement.back().id = original.id;
        for (Node& node : replacement) {
            const bool isAdded = node.id == noNode;
            node.id = isAdded ? m_model.newNodeId() : node.id;
            node.name = isAdded ? m_names.make(nameInFile(original) + '/' + node.op) : original.name;
            node.shortName = isAdded ? original.label() + '.' + node.op : original.shortName;
            node.origins = isAdded ? std::vector<NodeId>() : original.origins;
            node.metadata = original.metadata;
            node.documentation = isAdded ? std::string() : original.documentation;
            nodes.push_back(std::move(node));
        }
    }

    Model& m_model;
    OpsetStep m_step;
    NameMaker m_names;
};

} // namespace

void raiseOpset(Preparation& prepared)
{
    Model& model = prepared.model;
    const int minimum = prepared.options.minimumOpset;
    const OpsetStep step{model.opset(), minimum};
    if (step.from >= minimum)
        return;
    try {
        Model raised = model;
        OpsetRaiser raiser(raised, step);
        rewriteGraphs(raised.graph,
                      [&](Graph& graph, const GraphIndex* outer) { raiser.raise(graph, outer, prepared.progress); });
        raised.opsets[""] = minimum;
        model = std::move(raised);
        prepared.notices.push_back({"opset_raised",
                                    Message::tr("Converted the model from opset %1 to %2.").arg(step.from).arg(minimum),
                                    Severity::Information});
    } catch (const UnconvertibleNode& failure) {
        const Message cause = Message::tr("The %1 node “%2” cannot be converted from opset %3 to %4 (%5).")
                                  .arg(failure.node.op)
                                  .arg(failure.node.label())
                                  .arg(step.from)
                                  .arg(minimum)
                                  .arg(failure.complaint);
        if (step.from < firstQuantizableOpset) {
            throw Error(ErrorKind::Unsupported, model.path, cause,
                        Message::tr("Export the model with opset %1 or later.").arg(minimum));
        }
        prepared.notices.push_back(
            {"opset_kept",
             Message::tr("%1 The model keeps its opset, which limits how finely it is quantized.").arg(cause),
             Severity::Warning, failure.node.origins});
    }
}

} // namespace ql
