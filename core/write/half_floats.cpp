// Before:  x → Cast → Q → DQ → Conv → Softmax → Cast → y, all in float32, as preparation has widened it
// After:   x → Q → DQ → Conv → Softmax → y, with float16 scales, biases and values
// A Cast stands wherever a float32 node and a float16 one meet, but never between DequantizeLinear and its layer. What
// an If or a Loop hands in and out stays in float32, and so does a node whose constants folding has made too large.

#include "core/write/half_floats.h"

#include "core/model/graph_edit.h"
#include "core/model/operand_types.h"
#include "core/model/shapes.h"
#include "core/ops/operators.h"
#include "core/write/half_scales.h"

#include <algorithm>
#include <cmath>

namespace ql {
namespace {

constexpr DataType halfType = DataType::Float16;

/// For the nodes that work on floats.
std::unordered_map<NodeId, bool> halfNodesOf(const Model& original)
{
    std::unordered_map<NodeId, bool> isHalf;
    const auto look = [&](const GraphIndex& index) {
        for (const Node& node : index.graph().nodes) {
            for (const std::string& value : {node.mainOutput(), node.input(0), node.input(1)}) {
                if (const DataType type = index.typeOf(value).element; isFloating(type))
                    isHalf.emplace(node.id, type == halfType);
            }
        }
    };
    forEachGraph(GraphIndex(original.graph), look);
    for (const Function& function : original.functions)
        forEachGraph(GraphIndex(function.body), look);
    return isHalf;
}

bool fitsFloat16(const Tensor& constant)
{
    return constant.type() != DataType::Float || std::ranges::none_of(constant.values<float>(), [](float value) {
               return std::isfinite(value) && std::abs(value) > largestFloat16;
           });
}

void narrowAttributes(Node& node)
{
    for (auto& [name, value] : node.attributes) {
        if (auto* tensor = std::get_if<Tensor>(&value); tensor && tensor->type() == DataType::Float)
            *tensor = tensor->castTo(halfType);
        else if ((name == "to" || name.ends_with("dtype")) && node.integer(name, 0) == std::int64_t(DataType::Float))
            value = std::int64_t(halfType);
    }
}

/// What all the graphs of the model share.
struct Narrowing {
    Model& model;
    NameMaker names;
    std::unordered_map<NodeId, bool> isHalfInOriginal;
    /// For the main graph, where every body sees them.
    std::map<std::string, Tensor, std::less<>> constants;
    /// Their names, by those of the constants that they were made from.
    std::map<std::tuple<std::string, const Storage*, std::string>, std::string> copies;

    /// `variant` tells apart the copies of one constant.
    std::string copyOf(const std::string& name, const Tensor& source, const std::string& variant,
                       const std::function<Tensor()>& make)
    {
        std::string& copy = copies[{name, source.storage().get(), variant}];
        if (copy.empty()) {
            const Tensor made = make();
            if (made.storage() == source.storage())
                return copy = name;
            copy = names.make(name + "_16");
            constants.emplace(copy, made);
        }
        return copy;
    }
};

class GraphNarrower {
public:
    GraphNarrower(const Graph& source, Narrowing& shared, const GraphNarrower* outer)
        : m_shared(shared)
        , m_outer(outer)
        , m_index(source, outer ? &outer->m_index : nullptr)
        , m_graph(source)
    {
    }

    Graph narrow(const Progress& progress)
    {
        m_graph.nodes.clear();
        for (Node node : m_index.graph().nodes) {
            progress.throwIfCancelled();
            for (const auto& [attribute, body] : node.subgraphs())
                node.attributes[attribute] =
                    std::make_shared<const Graph>(GraphNarrower(*body, m_shared, this).narrow(progress));
            const bool half = wasHalf(node) && canBeHalf(node);
            append(std::move(node), half);
        }
        return std::move(m_graph);
    }

private:
    bool wasFloat(const std::string& value) const { return m_index.typeOf(value).element == DataType::Float; }

    bool isHalfNow(const std::string& value) const
    {
        return m_halves.contains(value) || m_index.typeOf(value).element == halfType
            || (m_outer != nullptr && m_outer->isHalfNow(value));
    }

    /// A node that stands for none of the user's follows its input.
    bool wasHalf(const Node& node) const
    {
        std::optional<bool> half;
        for (const NodeId origin : node.origins) {
            if (const bool* known = findIn(m_shared.isHalfInOriginal, origin))
                half = half.value_or(true) && *known;
        }
        return half.value_or(isHalfNow(firstVariableInput(node, m_index)));
    }

    bool canBeHalf(const Node& node) const
    {
        const auto isPlain = [&](const std::string& value) {
            const Tensor* constant = m_index.constant(value);
            return value.empty()
                || (constant ? fitsFloat16(*constant) : m_index.typeOf(value).element != DataType::Undefined);
        };
        // The scales of wider integers are too small for float16.
        const std::string& integers = hasTrait(node, op::Quantizes) ? node.output(0) : node.input(0);
        if (hasTrait(node, op::Converts) && bitsPerElement(m_index.typeOf(integers).element) > 8)
            return false;
        const Opsets& opsets = m_shared.model.opsets;
        return node.subgraphs().empty() && std::ranges::all_of(node.inputs, isPlain)
            && std::ranges::all_of(node.outputs, isPlain)
            && (!wasFloat(node.input(0)) || inputTakes(node, 0, halfType, opsets))
            && (!wasFloat(node.mainOutput()) || outputTakes(node, 0, halfType, opsets));
    }

    void append(Node node, bool half)
    {
        if (half && hasTrait(node, op::Converts))
            narrowScale(node);
        // These take any type.
        const size_t first = hasTrait(node, op::Casts | op::ReadsShape) ? 1 : 0;
        for (size_t at = first; at < node.inputs.size(); ++at) {
            if (wasFloat(node.inputs[at]))
                node.inputs[at] =
                    inType(node.inputs[at], half && inputTakes(node, at, halfType, m_shared.model.opsets), node);
        }
        if (half)
            narrowAttributes(node);

        std::vector<Node> widenings;
        for (size_t at = 0; half && at < node.outputs.size(); ++at) {
            const std::string value = node.outputs[at];
            if (!wasFloat(value) || !outputTakes(node, at, halfType, m_shared.model.opsets))
                continue;
            if (m_index.isOutput(value)) {
                node.outputs[at] = m_otherType[value] = nameInType(value, true);
                widenings.push_back(castOf(node.outputs[at], value, false, node));
            } else {
                m_graph.types[value].element = halfType;
                m_halves.insert(value);
            }
        }
        m_graph.nodes.push_back(std::move(node));
        std::ranges::move(widenings, std::back_inserter(m_graph.nodes));
    }

    void narrowScale(Node& node)
    {
        const std::string name = node.input(1);
        const Tensor* scales = m_index.constant(name);
        if (!scales || scales->type() != DataType::Float)
            return;
        node.inputs[1] = m_shared.copyOf(name, *scales, "scale", [&] { return halfScales(*scales); });
        const Tensor* integers = m_index.constant(node.input(0));
        const Tensor* zeros = m_index.constant(node.input(2));
        if (!integers || integers->type() != DataType::Int8 || scales->rank() > 1
            || (zeros && std::ranges::count(zeros->toIntegers(), 0) < zeros->size()))
            return;
        const std::int64_t axis = node.integer("axis", 1);
        node.inputs[0] = m_shared.copyOf(node.input(0), *integers, name + ' ' + std::to_string(axis),
                                         [&] { return integersForHalfScales(*integers, *scales, axis); });
    }

    std::string inType(const std::string& value, bool half, const Node& reader)
    {
        if (isHalfNow(value) == half)
            return value;
        if (const Tensor* constant = m_index.constant(value); constant && half)
            return m_shared.copyOf(value, *constant, "", [&] { return constant->castTo(halfType); });
        if (const std::string* made = findIn(m_otherType, value))
            return *made;

        std::string other = m_otherType[value] = nameInType(value, half);
        const Node* writer = m_index.producer(value);
        if (hasTrait(writer, op::Dequantizes) && canBeHalf(*writer)) {
            Node twin = *writer;
            twin.id = m_shared.model.newNodeId();
            twin.name.clear();
            twin.outputs = {other};
            append(std::move(twin), half);
        } else {
            m_graph.nodes.push_back(castOf(value, other, half, reader));
        }
        return other;
    }

    std::string nameInType(const std::string& value, bool half)
    {
        std::string name = m_shared.names.make(value + (half ? "_16" : "_32"));
        (m_graph.types[name] = m_index.typeOf(value)).element = half ? halfType : DataType::Float;
        return name;
    }

    Node castOf(const std::string& from, const std::string& to, bool half, const Node& served)
    {
        return {.id = m_shared.model.newNodeId(),
                .origins = served.origins,
                .op = "Cast",
                .inputs = {from},
                .outputs = {to},
                .attributes = {{"to", std::int64_t(half ? halfType : DataType::Float)}}};
    }

    Narrowing& m_shared;
    const GraphNarrower* m_outer;
    /// Of the graph as it was written.
    GraphIndex m_index;
    Graph m_graph;
    std::unordered_set<std::string> m_halves;
    /// The same values in the float type that their writers do not give.
    Renames m_otherType;
};

/// Preparation has put them at the inputs and outputs.
void dropCastsWithinFloat16(Graph& graph)
{
    const GraphIndex index(graph);
    Renames skipped;
    Renames promoted;
    std::unordered_set<NodeId> dropped;
    for (const Node& node : graph.nodes) {
        const std::string source = valueIn(skipped, node.input(0), node.input(0));
        if (!node.is("Cast") || node.integer("to", 0) != std::int64_t(halfType)
            || index.typeOf(source).element != halfType)
            continue;
        if (!index.isOutput(node.output(0)))
            skipped.emplace(node.output(0), source);
        else if (index.producer(source) && !index.isOutput(source) && promoted.emplace(source, node.output(0)).second)
            dropped.insert(node.id);
    }
    std::erase_if(graph.nodes, [&](const Node& node) { return dropped.contains(node.id); });
    redirectReaders(graph, skipped);
    redirectReaders(graph, promoted);
    for (Node& node : graph.nodes)
        applyRenames(node.outputs, promoted);
}

/// A copy takes the name, and so the notes, of a constant that nothing reads any more.
void restoreConstantNames(Graph& graph, const Narrowing& narrowing, const Graph& before)
{
    Renames restored;
    for (const auto& [source, copy] : narrowing.copies) {
        const std::string& name = std::get<0>(source);
        if (before.initializer(name) && !graph.initializer(name) && graph.initializer(copy)) {
            graph.initializers[name] = graph.initializers.extract(copy).mapped();
            graph.types.erase(name);
            restored.emplace(copy, name);
        }
    }
    redirectReaders(graph, restored);
}

} // namespace

bool rangesFitFloat16(const Model& written)
{
    constexpr float mostSteps = 128;
    bool fit = true;
    forEachNode(written.graph, [&](const Node& node, const Graph&) {
        if (const Tensor* scales = hasTrait(node, op::Converts) ? written.graph.initializer(node.input(1)) : nullptr)
            fit = fit && std::ranges::all_of(scales->toFloats(), [](float scale) {
                      return scale * mostSteps <= largestFloat16;
                  });
    });
    return fit;
}

Model withFloat16Of(const Model& original, Model written, const Progress& progress)
{
    inferShapes(written, {}, progress);
    Narrowing narrowing{written, NameMaker(written), halfNodesOf(original)};
    Graph graph = GraphNarrower(written.graph, narrowing, nullptr).narrow(progress);
    graph.initializers.merge(narrowing.constants);
    dropCastsWithinFloat16(graph);
    removeUnused(graph);
    restoreConstantNames(graph, narrowing, written.graph);
    written.graph = std::move(graph);
    return written;
}

} // namespace ql
