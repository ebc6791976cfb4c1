// Before:  y = MatMul(x, W), or Gemm(x, W, b)
// After:   q, s, z = DynamicQuantizeLinear(x)
//          y = Cast(MatMulInteger(q, Wq, z, Wz)) × (s × Ws) + b
// ONNX Runtime makes one kernel of exactly this shape, and takes in a bias Add that follows it.

#include "core/write/dynamic_forms.h"

#include "core/weights/transposition.h"

#include <algorithm>

namespace ql {
namespace {

const PlannedWeight* weightAtInput(std::span<const PlannedWeight> weights, int input)
{
    const auto found =
        std::ranges::find(weights, input, [](const PlannedWeight& weight) { return weight.plan->input; });
    return found == weights.end() ? nullptr : &*found;
}

bool writeDynamicProduct(NodeEmitter& emitter, Node node, std::span<const PlannedWeight> weights)
{
    const PlannedWeight* weight = weightAtInput(weights, 1);
    const bool transposed = node.integer("transB", 0) != 0;
    const bool scalesFollowColumns =
        !weight || !weight->quantized->axis
        || (weight->quantized->values.rank() == 2 && weight->quantized->axis == (transposed ? 0 : 1));
    if (weights.size() != (weight ? 1U : 0U) || !scalesFollowColumns)
        return false;

    const auto left = emitter.quantizeAtRunTime(emitter.transposedIf(node.integer("transA", 0) != 0, node.input(0)));
    const auto right = weight ? storedOperand(emitter, *weight, transposed)
                              : emitter.quantizeAtRunTime(emitter.transposedIf(transposed, node.input(1)));
    const std::string output = node.output(0);
    const std::string bias = node.input(2).empty() ? "" : emitter.times(node.input(2), node.real("beta", 1));
    const std::string rightScale = emitter.times(right.scale, node.real("alpha", 1));
    // Not shared between products: the runtime fuses only a Mul that has one reader.
    const std::string scale = emitter.append("Mul", {left.scale, rightScale}, emitter.nameAfter(output, "_s"));

    const std::string sums = emitter.nameAfter(output, "_i");
    node.op = "MatMulInteger";
    node.inputs = {left.integers, right.integers, left.zeroPoint, right.zeroPoint};
    node.outputs = {sums};
    node.attributes.clear();
    emitter.append(std::move(node));

    const std::string steps = emitter.toFloat(sums, output);
    const std::string product =
        emitter.append("Mul", {steps, scale}, bias.empty() ? output : emitter.nameAfter(output, "_p"));
    if (!bias.empty())
        emitter.append("Add", {product, bias}, output);
    return true;
}

bool writeDynamicLstm(NodeEmitter& emitter, Node node, std::span<const PlannedWeight> weights)
{
    const std::array matrices{weightAtInput(weights, 1), weightAtInput(weights, 2)};
    const auto fits = [](const PlannedWeight* weight) {
        return weight && weight->quantized->axis.value_or(1) == 1
            && !(weight->quantized->axis && hasZeroPoints(*weight->quantized));
    };
    if (weights.size() != 2 || !std::ranges::all_of(matrices, fits) || node.integer("layout", 0) != 0)
        return false;

    constexpr size_t standardInputs = 8;
    node.inputs.resize(standardInputs);
    for (const PlannedWeight* weight : matrices) {
        const QuantizedWeight& quantized = *weight->quantized;
        Shape shape = quantized.values.shape();
        shape.resize(quantized.axis ? 2 : 1);
        const std::string integers = emitter.integers(transposedBytes(quantized.values), weight->plan->tensor);
        node.inputs[weight->plan->input] = integers;
        node.inputs.push_back(emitter.scales(quantized.channels, shape, weight->plan->tensor));
        node.inputs.push_back(emitter.weightZeroPoints(integers, quantized.channels, shape, quantized.values.type()));
    }
    node.op = "DynamicQuantizeLSTM";
    node.domain = microsoftDomain;
    node.attributes.erase("layout");
    emitter.importMicrosoftDomain();
    emitter.append(std::move(node));
    return true;
}

} // namespace

bool writeDynamicKernel(NodeEmitter& emitter, const Node& node, std::span<const PlannedWeight> weights)
{
    if (node.is("MatMul") || node.is("Gemm"))
        return writeDynamicProduct(emitter, node, weights);
    return node.is("LSTM") && writeDynamicLstm(emitter, node, weights);
}

} // namespace ql
