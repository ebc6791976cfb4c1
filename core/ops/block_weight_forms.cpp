// The forms in which files hold a BlockWeight. Their sizes are checked here, so that reading stays within the tensors.

#include "core/model/saturating_arithmetic.h"
#include "core/ops/block_weight.h"
#include "core/ops/operators.h"
#include "core/ops/stored_constants.h"
#include "core/scheme/parameters.h"

namespace ql {
namespace {

/// Far beyond any file, and small enough that no count of bits overflows.
constexpr std::int64_t mostBlockValues = 1LL << 48;

DataType signedTypeOf(DataType type)
{
    switch (type) {
    case DataType::UInt2:
        return DataType::Int2;
    case DataType::UInt4:
        return DataType::Int4;
    case DataType::UInt8:
        return DataType::Int8;
    case DataType::UInt16:
        return DataType::Int16;
    default:
        return type;
    }
}

/// Bytes as the 2, 4 or 8-bit integers that they hold, the first in the lowest bits. Null for anything else.
Tensor integersInBytes(const Tensor& bytes, std::int64_t bits)
{
    if (bytes.type() != DataType::UInt8 || bytes.rank() == 0 || bytes.size() == 0 || bytes.size() > mostBlockValues
        || (bits != 2 && bits != 4 && bits != 8))
        return {};
    Shape shape = bytes.shape();
    shape.back() *= 8 / bits;
    return {bits == 2 ? DataType::UInt2 : bits == 4 ? DataType::UInt4 : DataType::UInt8, shape, bytes.storage()};
}

/// How many such integers the bytes for `count` of them have room for.
std::int64_t paddedToBytes(std::int64_t count, int bits)
{
    const int perByte = 8 / bits;
    return (count + perByte - 1) / perByte * perByte;
}

/// Describes a weight from its tensors, and forgets it at the first that does not fit.
class BlockWeightBuilder {
public:
    BlockWeightBuilder(std::string name, Shape shape, std::int64_t axis, std::int64_t blockSize, DataType type)
    {
        const std::int64_t rank = std::ssize(shape);
        const std::int64_t count = elementCount(shape);
        if (axis < -rank || axis >= rank || count == 0 || count > mostBlockValues || blockSize < 1
            || !std::in_range<int>(blockSize) || (!isInteger(type) && !isFloating(type)))
            return;
        m_weight = BlockWeight{.name = std::move(name),
                               .shape = std::move(shape),
                               .axis = static_cast<int>(axis < 0 ? axis + rank : axis),
                               .format = {signedTypeOf(type), static_cast<int>(blockSize)}};
    }

    /// Null once something did not fit.
    BlockWeight* weight() { return m_weight ? &*m_weight : nullptr; }

    /// `numbers` are laid out as the weight is, with `length` entries along the blocks' axis.
    BlockWeight::Part part(const Tensor& numbers, std::int64_t length)
    {
        Shape shape = m_weight->shape;
        shape[m_weight->axis] = length;
        m_fits = m_fits && numbers.size() == elementCount(shape) && (!m_wantsShapes || numbers.shape() == shape)
              && (isInteger(numbers.type()) || isFloating(numbers.type()));
        const std::int64_t inner = elementCount({shape.begin() + m_weight->axis + 1, shape.end()});
        return {numbers, saturatingProduct(length, inner), inner, 1};
    }

    /// Flat tensors will do.
    void ignoreShapes() { m_wantsShapes = false; }
    std::optional<BlockWeight> finish() { return m_fits ? std::move(m_weight) : std::nullopt; }

private:
    std::optional<BlockWeight> m_weight;
    bool m_fits = true;
    bool m_wantsShapes = true;
};

/// It stores the transpose of its weight, with the last block of each row filled up.
std::optional<BlockWeight> weightOfBlockProduct(const Node& node, const GraphIndex& index)
{
    const InputRoles& roles = operatorOf(node).inputs;
    const Tensor integers = integersInBytes(storedTensorOf(weightOf(node), index), node.integer("bits", 4));
    const std::int64_t depth = node.integer("K", 0);
    BlockWeightBuilder builder(weightOf(node), {node.integer("N", 0), depth}, 1, node.integer("block_size", 0),
                               integers.type());
    BlockWeight* weight = builder.weight();
    if (!weight || weight->format.size != paddedToBytes(weight->format.size, weight->format.bits()))
        return std::nullopt;
    builder.ignoreShapes();
    const int bits = weight->format.bits();
    const std::int64_t blocks = weight->blocksPerChannel();
    weight->integers = builder.part(integers, blocks * weight->format.size);
    weight->scales = builder.part(storedTensorOf(node.input(roles.weightScale), index), blocks);
    weight->commonZeroPoint = static_cast<float>(1 << (bits - 1));
    if (const std::string& name = node.input(roles.weightZeroPoint); !name.empty()) {
        const Tensor zeroPoints = storedTensorOf(name, index);
        weight->zeroPoints = isFloating(zeroPoints.type())
                               ? builder.part(zeroPoints, blocks)
                               : builder.part(integersInBytes(zeroPoints, bits), paddedToBytes(blocks, bits));
    }
    if (const std::string& name = node.input(roles.weightZeroPoint + 1); !name.empty()) {
        weight->groups = storedTensorOf(name, index);
        if (!isInteger(weight->groups.type()) || weight->groups.size() < depth)
            return std::nullopt;
    }
    const std::optional<BlockWeight> stored = builder.finish();
    return stored ? std::optional(stored->transposed()) : std::nullopt;
}

/// Of a GatherBlockQuantized or a DequantizeLinear, whose tensors all have the weight's axes.
std::optional<BlockWeight> weightOfBlockTensor(const Node& node, const GraphIndex& index)
{
    const InputRoles& roles = operatorOf(node).inputs;
    const bool isTable = computes(node, op::LooksUp);
    const Tensor data = storedTensorOf(weightOf(node), index);
    const bool inBytes = isTable && data.type() == DataType::UInt8;
    const Tensor integers = inBytes ? integersInBytes(data, node.integer("bits", 4)) : data;
    BlockWeightBuilder builder(weightOf(node), integers.shape(), node.integer(isTable ? "quantize_axis" : "axis", 1),
                               node.integer("block_size", isTable ? 128 : 0), integers.type());
    BlockWeight* weight = builder.weight();
    if (!weight || (inBytes && weight->axis != data.rank() - 1))
        return std::nullopt;
    const int bits = weight->format.bits();
    const std::int64_t blocks = weight->blocksPerChannel();
    weight->integers = builder.part(integers, weight->shape[weight->axis]);
    weight->scales = builder.part(storedTensorOf(node.input(roles.weightScale), index), blocks);
    weight->commonZeroPoint = inBytes ? static_cast<float>(1 << (bits - 1)) : 0;
    if (const std::string& name = node.input(roles.weightZeroPoint); !name.empty()) {
        const Tensor zeroPoints = storedTensorOf(name, index);
        weight->zeroPoints = inBytes ? builder.part(integersInBytes(zeroPoints, bits), paddedToBytes(blocks, bits))
                                     : builder.part(zeroPoints, blocks);
    }
    return builder.finish();
}

/// A table that shares a product's bytes has its rows filled up to whole blocks, and a Slice takes that off again.
void dropSlicedFilling(BlockWeight& table, const Node& lookUp, const GraphIndex& index)
{
    const Node* slice = index.soleReader(lookUp.output(0));
    if (!slice || !slice->is("Slice") || slice->inputs.size() != 4 || table.shape.size() != 2 || table.axis != 1)
        return;
    const auto number = [&](size_t input) {
        const std::optional<std::vector<float>> values = smallConstant(index, slice->input(input), 1);
        return values ? std::optional(saturatingInteger(values->front())) : std::nullopt;
    };
    const std::int64_t end = number(2).value_or(0);
    if (number(1) == 0 && number(3) == -1 && end > 0 && end < table.shape[1]
        && table.shape[1] - end < table.format.size)
        table.shape[1] = end;
}

/// DequantizeLinear(Gather(integers, i), Gather(scales, i)), which spares turning the whole table into floats.
std::optional<BlockWeight> weightOfDequantizedRows(const Node& lookUp, const GraphIndex& index)
{
    const Node* rows = index.soleReader(lookUp.output(0));
    if (!hasTrait(rows, op::Dequantizes) || rows->input(0) != lookUp.output(0))
        return std::nullopt;
    const std::optional<Shape> shape = knownShape(index, lookUp.output(0));
    if (const std::int64_t axis = rows->integer("axis", 1); axis != -1 && !(shape && axis == std::ssize(*shape) - 1))
        return std::nullopt;

    const bool turned = swapsMatrixAxes(producerInScope(weightOf(lookUp), index));
    Node whole = *rows;
    whole.attributes["axis"] = std::int64_t{turned ? 0 : 1};
    for (std::string& input : whole.inputs) {
        if (input.empty())
            continue;
        const Node* source = index.producer(input);
        if (!hasTrait(source, op::LooksUp) || source->input(1) != lookUp.input(1) || source->integer("axis", 0) != 0)
            return std::nullopt;
        const Node* turn = producerInScope(weightOf(*source), index);
        if (swapsMatrixAxes(turn) != turned)
            return std::nullopt;
        input = turned ? turn->input(0) : weightOf(*source);
    }
    const std::optional<BlockWeight> table = weightOfBlockTensor(whole, index);
    if (!table || table->shape.size() != 2)
        return std::nullopt;
    return turned ? table->transposed() : table;
}

} // namespace

std::optional<BlockWeight> blockWeightOf(const Node& node, const GraphIndex& index)
{
    if (hasTrait(node, op::Weighted | op::LooksUp)) {
        const std::optional<BlockWeight> given = blockWeightBehind(weightOf(node), index);
        return given || !hasTrait(node, op::LooksUp) ? given : weightOfDequantizedRows(node, index);
    }
    if (!hasTrait(node, op::UnpacksWeights | op::Dequantizes) || operatorOf(node).inputs.weightScale == noInput)
        return std::nullopt;
    if (computes(node, op::MatrixProduct))
        return weightOfBlockProduct(node, index);
    std::optional<BlockWeight> weight = weightOfBlockTensor(node, index);
    if (weight && computes(node, op::LooksUp) && weightAxesOf(node, 2).output == 0)
        dropSlicedFilling(*weight, node, index);
    return weight;
}

std::optional<BlockWeight> blockWeightBehind(const std::string& value, const GraphIndex& index)
{
    constexpr int mostSteps = 4;
    const Node* source = producerInScope(value, index);
    int turns = 0;
    for (int step = 0; source && step < mostSteps; ++step) {
        const bool staysFloat =
            hasTrait(source, op::Casts) && isFloating(static_cast<DataType>(source->integer("to", 0)));
        if (swapsMatrixAxes(source))
            ++turns;
        else if (!staysFloat && !hasTrait(source, op::PassesThrough))
            break;
        source = producerInScope(source->input(0), index);
    }
    std::optional<BlockWeight> weight =
        hasTrait(source, op::Dequantizes) ? weightOfBlockTensor(*source, index) : std::nullopt;
    if (!weight || (turns > 0 && weight->shape.size() != 2))
        return std::nullopt;
    return turns % 2 == 1 ? weight->transposed() : weight;
}

BlockWeight blockWeightOf(const QuantizedWeight& weight)
{
    const Blocks blocks = weight.blocks.value();
    const Shape& shape = weight.values.shape();
    BlockWeight result{.shape = shape,
                       .axis = 1 - weight.axis.value_or(0),
                       .format = {blocks.bits == 4 ? DataType::Int4 : DataType::Int8, blocks.size}};
    std::vector<float> scales(weight.channels.size());
    std::ranges::transform(weight.channels, scales.begin(), &Affine::scale);
    const std::int64_t perChannel = result.blocksPerChannel();
    result.integers = {weight.values, shape[1], result.axis == 0 ? shape[1] : 1, 1};
    result.scales = {Tensor::from({std::ssize(weight.channels)}, std::move(scales)), perChannel, 1, perChannel};
    return result;
}

} // namespace ql
