#include "core/diff/quantized_constants.h"

#include "core/analysis/stored_weights.h"
#include "core/base/error.h"
#include "core/ops/operators.h"

namespace ql {
namespace {

/// Where the scales lie in a missing file, the integers are all that there is.
template <typename Find> std::shared_ptr<const StoredValues> foundOrNull(const Find& find)
{
    try {
        std::optional<QuantizedWeight> weight = find();
        return weight ? std::make_shared<StoredValues>(std::move(*weight)) : nullptr;
    } catch (const Error&) {
        return nullptr;
    }
}

/// Where there is one for each row, they are looked up like the rows.
const Tensor* numbersOfRows(const std::string& value, const GraphIndex& index)
{
    const Node* lookUp = index.producer(value);
    return index.constant(hasTrait(lookUp, op::LooksUp) ? weightOf(*lookUp) : value);
}

std::optional<QuantizedWeight> tableWithScales(const Tensor& table, const Node& lookUp, const GraphIndex& index)
{
    const Node* next = index.soleReader(lookUp.output(0));
    const Tensor* zeroPoints = hasTrait(next, op::Dequantizes) ? numbersOfRows(next->input(2), index) : nullptr;
    if (hasTrait(next, op::Casts)) {
        next = index.soleReader(next->output(0));
        if (hasTrait(next, op::Subtracts)) {
            zeroPoints = numbersOfRows(next->input(1), index);
            next = index.soleReader(next->output(0));
        }
    }
    const Tensor* scales =
        hasTrait(next, op::Dequantizes | op::Scales) ? numbersOfRows(next->input(1), index) : nullptr;
    if (!scales || !isFloating(scales->type()) || scales->size() == 0
        || (zeroPoints && zeroPoints->size() != 1 && zeroPoints->size() != scales->size()))
        return std::nullopt;
    QuantizedWeight weight{.values = table};
    if (scales->size() > 1) {
        const auto fromEnd = scales->shape().end() - std::ranges::find(scales->shape(), scales->size());
        weight.axis = table.rank() - static_cast<int>(fromEnd);
        if (!hasTrait(next, op::Scales) || fromEnd == 0 || *weight.axis < 0
            || table.shape()[*weight.axis] != scales->size())
            return std::nullopt;
    }
    for (std::int64_t row = 0; row < scales->size(); ++row) {
        weight.channels.push_back(
            {static_cast<float>(scales->valueAt(row)),
             zeroPoints ? static_cast<std::int32_t>(zeroPoints->valueAt(row % zeroPoints->size())) : 0});
    }
    return weight;
}

/// Its scale is the input's times the weight's.
std::optional<QuantizedWeight> biasWithScales(const Tensor& bias, const Node& kernel, const GraphIndex& index)
{
    const std::optional<QuantizedWeight> weight = storedWeightOf(kernel, index);
    const std::optional<std::vector<float>> inputScale = smallConstant(index, kernel.input(1), 1);
    if (!weight || !inputScale || (weight->axis && std::ssize(weight->channels) != bias.size()))
        return std::nullopt;
    QuantizedWeight scaled{.values = bias, .axis = weight->axis ? std::optional(0) : std::nullopt};
    for (const Affine& channel : weight->channels)
        scaled.channels.push_back({channel.scale * inputScale->front()});
    return scaled;
}

} // namespace

std::shared_ptr<const StoredValues> dequantizedConstant(const std::string& value, const GraphIndex& index)
{
    if (const std::optional<BlockWeight> blocks = blockWeightBehind(value, index))
        return std::make_shared<StoredValues>(*blocks);
    // Whatever reads it, it is decoded as a layer's weight would be.
    return foundOrNull([&] { return storedWeightOf({.op = "MatMul", .inputs = {"", value}}, index); });
}

std::shared_ptr<const StoredValues> dequantizedTable(const Node& lookUp, const GraphIndex& index)
{
    const Tensor* table = index.constant(weightOf(lookUp));
    if (!table || !isInteger(table->type()) || bitsPerElement(table->type()) > 16 || table->rank() == 0
        || table->size() == 0)
        return nullptr;
    return foundOrNull([&] { return tableWithScales(*table, lookUp, index); });
}

std::shared_ptr<const StoredValues> dequantizedKernelInput(const Node& kernel, size_t position, const GraphIndex& index)
{
    const Tensor* stored = index.constant(kernel.input(position));
    const bool isWeight = std::cmp_equal(position, operatorOf(kernel).inputs.weight);
    if (!stored || (!isWeight && (stored->type() != DataType::Int32 || stored->rank() != 1)))
        return nullptr;
    const auto real =
        foundOrNull([&] { return isWeight ? storedWeightOf(kernel, index) : biasWithScales(*stored, kernel, index); });
    return real ? real : std::make_shared<StoredValues>(StoredValues::packed(*stored));
}

} // namespace ql
