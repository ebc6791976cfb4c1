// Before:  y = Gemm(x, W, b)                           y = Gather(T, i)
// After:   y = MatMulNBits(x, Wq, Ws, b)               y = GatherBlockQuantized(Tq, i, Ts)
// Or:      y = Gemm(x, DequantizeLinear(Wq, Ws), b)    y = DequantizeLinear(Gather(Tq, i), Gather(Ts, i))
// A product always reads its integers and scales straight from initializers. ONNX Runtime repacks them as it loads the
// model, and computes nonsense where a node gives one of the two; TensorRT takes no other integers either.

#include "core/write/block_forms.h"

#include "core/plan/weight_bits.h"
#include "core/write/block_packing.h"

namespace ql {
namespace {

/// MatMulNBits rounds its input to int8. At any other level it unpacks 8-bit weights on every run.
constexpr std::int64_t integerAccuracyLevel = 4;

/// A weight's blocks in the sizes that the operators' attributes give.
struct BlockLayout {
    explicit BlockLayout(const QuantizedWeight& weight)
        : axis(weight.axis.value())
        , channels(weight.values.shape()[axis])
        , length(weight.values.shape()[1 - axis])
        , bits(weight.blocks.value().bits)
        , size(weight.blocks.value().size)
        , count(blockCount(length, weight.blocks.value()))
    {
    }

    int axis;
    std::int64_t channels;
    std::int64_t length;
    std::int64_t bits;
    std::int64_t size;
    std::int64_t count;
};

struct StoredBlocks {
    std::string integers;
    std::string scales;
};

StoredBlocks storeBlocks(NodeEmitter& emitter, const PlannedWeight& weight, const Tensor& integers, int channelAxis)
{
    return {emitter.storedIntegers(integers, weight.plan->tensor),
            emitter.constant(scalesOfBlocks(*weight.quantized, channelAxis), weight.plan->tensor, "_s")};
}

StoredBlocks storeForRuntimeProduct(NodeEmitter& emitter, const PlannedWeight& weight)
{
    const BlockLayout layout(*weight.quantized);
    const Shape shape{layout.channels, layout.count, layout.size * layout.bits / 8};
    return storeBlocks(emitter, weight, packedChannels(*weight.quantized, layout.count * layout.size).reshaped(shape),
                       0);
}

StoredBlocks storeForDequantizing(NodeEmitter& emitter, const PlannedWeight& weight)
{
    return storeBlocks(emitter, weight, standardIntegers(*weight.quantized), weight.quantized->axis.value());
}

std::string integerList(NodeEmitter& emitter, Shape values)
{
    const Shape shape{std::ssize(values)};
    return emitter.constant(Tensor::from(shape, std::move(values)), "", "sizes");
}

void makeRuntimeOperator(NodeEmitter& emitter, Node& node, const char* op, const BlockLayout& layout)
{
    emitter.importMicrosoftDomain();
    node.op = op;
    node.domain = microsoftDomain;
    node.attributes = {{"bits", layout.bits}, {"block_size", layout.size}};
}

void writeRuntimeProduct(NodeEmitter& emitter, Node node, const PlannedWeight& weight, bool hasColumnBias)
{
    const BlockLayout layout(*weight.quantized);
    const auto [integers, scales] = storeForRuntimeProduct(emitter, weight);
    const std::string output = node.output(0);
    const std::string bias = node.input(2).empty() ? "" : emitter.times(node.input(2), node.real("beta", 1));
    const bool addsBias = !bias.empty() && (!hasColumnBias || bias != node.input(2));
    const std::string input = emitter.transposedIf(node.integer("transA", 0) != 0, node.input(0));

    node.inputs = {emitter.times(input, node.real("alpha", 1)), integers, scales};
    if (addsBias)
        node.outputs = {emitter.nameAfter(output, "_p")};
    else if (!bias.empty())
        node.inputs.insert(node.inputs.end(), {"", "", bias});
    makeRuntimeOperator(emitter, node, "MatMulNBits", layout);
    node.attributes.insert({{"K", layout.length}, {"N", layout.channels}, {"accuracy_level", integerAccuracyLevel}});
    const std::string product = node.output(0);
    emitter.append(std::move(node));
    if (addsBias)
        emitter.append("Add", {product, bias}, output);
}

void writeRuntimeTable(NodeEmitter& emitter, Node node, const PlannedWeight& table, const PlannedWeight* tied)
{
    const BlockLayout layout(*table.quantized);
    const std::int64_t perByte = 8 / layout.bits;
    const std::int64_t padded = tied ? layout.count * layout.size : (layout.length + perByte - 1) / perByte * perByte;
    auto [integers, scales] = tied ? storeForRuntimeProduct(emitter, *tied)
                                   : storeBlocks(emitter, table, packedChannels(*table.quantized, padded), 0);
    if (tied) {
        integers = emitter.once("Reshape", {integers, integerList(emitter, {layout.channels, padded / perByte})},
                                table.plan->tensor, "_q");
    }

    const std::string output = node.output(0);
    const std::string rows = padded == layout.length ? output : emitter.nameAfter(output, "_p");
    node.inputs = {integers, node.input(1), scales};
    node.outputs = {rows};
    makeRuntimeOperator(emitter, node, "GatherBlockQuantized", layout);
    node.attributes.insert({{"gather_axis", std::int64_t(0)}, {"quantize_axis", std::int64_t(1)}});
    emitter.append(std::move(node));
    if (rows != output) {
        emitter.append(
            "Slice",
            {rows, integerList(emitter, {0}), integerList(emitter, {layout.length}), integerList(emitter, {-1})},
            output);
    }
}

std::string dequantizeBlocks(NodeEmitter& emitter, const PlannedWeight& weight, bool isInBody)
{
    const BlockLayout layout(*weight.quantized);
    const auto [integers, scales] = storeForDequantizing(emitter, weight);
    // ONNX Runtime 1.24 fuses what names axis 0 into the MatMul, and in a body then fails to find the integers.
    const std::int64_t axis = 1 - layout.axis - (isInBody ? 2 : 0);
    return emitter.once("DequantizeLinear", {integers, scales}, weight.plan->tensor, "_dq",
                        {{"axis", axis}, {"block_size", layout.size}}, layout.axis);
}

/// Gather takes no int4. The runtime folds the Cast and the Transposes as it loads the model.
void writeDequantizedRows(NodeEmitter& emitter, Node node, const PlannedWeight& owner)
{
    const BlockLayout layout(*owner.quantized);
    auto [integers, scales] = storeForDequantizing(emitter, owner);
    if (layout.bits == 4)
        integers = emitter.once("Cast", {integers}, integers, "8", {{"to", static_cast<std::int64_t>(DataType::Int8)}});

    const std::string output = node.output(0);
    const std::string indices = node.input(1);
    const std::string rows = emitter.nameAfter(output, "_q");
    node.inputs[0] = emitter.transposedIf(layout.axis == 1, integers);
    node.outputs = {rows};
    emitter.append(std::move(node));
    scales = emitter.once("Gather", {emitter.transposedIf(layout.axis == 1, scales), indices}, output, "_s");
    emitter.append("DequantizeLinear", {rows, scales}, output,
                   {{"axis", std::int64_t(-1)}, {"block_size", layout.size}});
}

} // namespace

void writeBlockProduct(NodeEmitter& emitter, Node node, const PlannedWeight& weight, bool hasColumnBias,
                       BlockTarget target)
{
    if (target.backend.blockForm == BlockForm::RuntimeOperators) {
        writeRuntimeProduct(emitter, std::move(node), weight, hasColumnBias);
        return;
    }
    node.inputs[1] = dequantizeBlocks(emitter, weight, target.isInBody);
    emitter.append(std::move(node));
}

void writeBlockTable(NodeEmitter& emitter, Node node, const PlannedWeight& table, const PlannedWeight* tied,
                     BlockTarget target)
{
    // OpenVINO widens a product's weights to float where a table reads them too.
    const PlannedWeight& owner = tied && target.backend.movesIntegerConstants ? *tied : table;
    if (target.backend.blockForm == BlockForm::RuntimeOperators) {
        writeRuntimeTable(emitter, std::move(node), table, tied);
    } else if (target.backend.dequantizesGatheredRows) {
        writeDequantizedRows(emitter, std::move(node), owner);
    } else {
        node.inputs[0] =
            emitter.transposedIf(owner.quantized->axis == 1, dequantizeBlocks(emitter, owner, target.isInBody));
        emitter.append(std::move(node));
    }
}

} // namespace ql
