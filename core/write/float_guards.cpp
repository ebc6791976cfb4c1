// Before:  DequantizeLinear → float Conv → QuantizeLinear
// After:   DequantizeLinear → Sum → float Conv → QuantizeLinear
// ONNX Runtime takes the first shape for a request to quantize the Conv, and rounds its weights with one scale as
// it loads the model. It removes Identity, Cast and Mul by 1, and looks through Reshape; a Sum of one input is the
// cheapest operator that it leaves in the way. It does the same before it hands a graph to an NPU, which has no such
// Sum, and gets a Clip to the range of float16.
//
// Before:  Resize<axes>(x)
// After:   Resize<axes>(Reshape(Flatten(x), Shape(x)))
// Around integer Convs the runtime moves the channels last, also for a cubic Resize, which has no such kernel, and for
// a Resize or Pad whose named axes it then forgets to move. It does not look through this pair. It would also move a
// Softmax from the last axis to before the Transpose that put it there, where it is ten times slower.

#include "core/write/float_guards.h"

#include "core/model/operand_types.h"
#include "core/ops/operators.h"

#include <algorithm>

namespace ql {
namespace {

/// The runtime removes these, or carries Q/DQ across them.
bool isTransparent(const Node& node)
{
    return node.isAnyOf({"MaxPool", "Reshape", "Transpose", "Squeeze", "Unsqueeze", "Slice", "Identity", "Dropout",
                         "Cast", "Expand", "Pad"});
}

bool comesFromDequantize(const std::string& value, const GraphIndex& index)
{
    const Node* producer = index.producer(value);
    while (producer && isTransparent(*producer))
        producer = index.producer(producer->input(0));
    return hasTrait(producer, op::Dequantizes);
}

bool endsInQuantize(const std::string& value, const GraphIndex& index)
{
    // Constant scaling and shifting after a Conv is folded into it first.
    const auto foldsAway = [&](const Node& node) {
        return hasTrait(node, op::Clamps | op::AffinePerChannel)
            || (hasTrait(node, op::Adds | op::Scales)
                && (index.constant(node.input(0)) || index.constant(node.input(1))));
    };
    std::vector<const std::string*> open{&value};
    while (!open.empty()) {
        const std::string& current = *open.back();
        open.pop_back();
        for (const Node* reader : index.readers(current)) {
            if (reader->op == "QuantizeLinear")
                return true;
            if (isTransparent(*reader) || foldsAway(*reader))
                open.push_back(&reader->output(0));
        }
    }
    return false;
}

/// The input to guard, where the runtime would make an integer kernel of the node.
std::optional<size_t> enclosedInput(const Node& node, const GraphIndex& index)
{
    const auto dequantized = [&](const std::string& value) { return comesFromDequantize(value, index); };
    if (hasTrait(node, op::MatrixProduct) && dequantized(node.input(0)) && dequantized(node.input(1)))
        return 0;

    const size_t first = operatorOf(node).inputs.firstData;
    bool fed = false;
    if (node.isAnyOf({"Conv", "ConvTranspose", "Gemm", "MatMul", "AveragePool", "GlobalAveragePool", "Sigmoid",
                      "LeakyRelu", "Softmax", "DepthToSpace"}))
        fed = dequantized(node.input(0));
    else if (node.isAnyOf({"Add", "Mul", "Concat", "Where"}))
        fed = node.inputs.size() > first && std::ranges::all_of(std::span(node.inputs).subspan(first), dequantized);
    return fed && endsInQuantize(node.output(0), index) ? std::optional(first) : std::nullopt;
}

/// The runtime would move such a QuantizeLinear before the pool, and pool integers with its slowest kernel.
bool quantizesFloatPool(const Node& node, const GraphIndex& index)
{
    const Node* pool = node.op == "QuantizeLinear" ? index.producer(node.input(0)) : nullptr;
    return pool != nullptr && pool->is("MaxPool") && !comesFromDequantize(pool->input(0), index);
}

bool hasFaultyIntegerKernel(const Node& node)
{
    return node.is("AveragePool") && (node.attributes.contains("dilations") || node.integer("ceil_mode", 0) != 0);
}

bool failsWithChannelsLast(const Node& node)
{
    if (node.is("Resize"))
        return node.attributes.contains("axes") || node.string("mode") == "cubic";
    return node.is("Pad") && !node.input(3).empty();
}

bool isTransposedForSoftmax(const Node& node, const GraphIndex& index)
{
    const Node* before = node.isAnyOf({"Softmax", "LogSoftmax"}) ? index.producer(node.input(0)) : nullptr;
    if (before == nullptr || !before->is("Transpose"))
        return false;
    // The runtime's own change of layout cancels the usual order, and leaves the channels last.
    const Shape order = before->integers("perm");
    const std::int64_t axis = node.integer("axis", -1);
    return order.size() == 4 && order != Shape{0, 2, 3, 1} && (axis == -1 || axis == 3)
        && comesFromDequantize(node.input(0), index);
}

std::string withinFloat16(NodeEmitter& emitter, const std::string& value)
{
    return emitter.once("Clip",
                        {value, emitter.constant(Tensor::scalar(-largestFloat16), value, "_low"),
                         emitter.constant(Tensor::scalar(largestFloat16), value, "_high")},
                        value, "_float");
}

std::string inItsOwnLayout(NodeEmitter& emitter, const std::string& value)
{
    const std::string flat = emitter.once("Flatten", {value}, value, "_flat");
    return emitter.once("Reshape", {flat, emitter.once("Shape", {value}, value, "_shape")}, value, "_kept");
}

} // namespace

void guardFloatNodes(Graph& graph, const std::unordered_set<NodeId>& integerNodes, const Backend& backend,
                     ModelDraft& draft)
{
    const bool all = backend.quantizesEnclosedNodes;
    const bool inFloat16 = backend.floatLayers == FloatLayers::Float16;
    std::map<NodeId, size_t> guarded;
    std::unordered_set<NodeId> keptInLayout;
    const GraphIndex index(graph);
    for (const Node& node : graph.nodes) {
        if (all && quantizesFloatPool(node, index))
            guarded.emplace(node.id, 0);
        if (integerNodes.contains(node.id))
            continue;
        if ((failsWithChannelsLast(node) && !integerNodes.empty()) || (all && isTransposedForSoftmax(node, index)))
            keptInLayout.insert(node.id);
        if (!all && !hasFaultyIntegerKernel(node) && !(inFloat16 && hasTrait(node, op::Weighted)))
            continue;
        if (const std::optional<size_t> input = enclosedInput(node, index))
            guarded.emplace(node.id, *input);
    }

    NodeEmitter emitter(draft);
    for (Node& node : graph.nodes) {
        emitter.serve(node);
        if (const auto found = guarded.find(node.id); found != guarded.end()) {
            std::string& input = node.inputs[found->second];
            input = inFloat16 ? withinFloat16(emitter, input) : emitter.once("Sum", {input}, input, "_float");
        }
        if (keptInLayout.contains(node.id))
            node.inputs[0] = inItsOwnLayout(emitter, node.input(0));
        emitter.append(std::move(node));
    }
    graph.nodes = emitter.takeNodes();
}

} // namespace ql
