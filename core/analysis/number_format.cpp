#include "core/analysis/number_format.h"

#include "core/model/saturating_arithmetic.h"
#include "core/ops/block_weight.h"
#include "core/ops/existing_quantization.h"
#include "core/ops/operators.h"

#include <algorithm>

namespace ql {
namespace {

NumberFormat numberFormatOfType(DataType type)
{
    const int bits = bitsPerElement(type);
    if (type == DataType::Float16 || type == DataType::BFloat16)
        return type == DataType::Float16 ? NumberFormat::Float16 : NumberFormat::BFloat16;
    if (!isInteger(type))
        return bits == 8 ? NumberFormat::Float8 : NumberFormat::Unchanged;
    if (bits <= 4 || bits == 16)
        return bits <= 4 ? NumberFormat::Int4 : NumberFormat::Int16;
    return bits == 8 ? NumberFormat::Int8 : NumberFormat::Unchanged;
}

using ValuesByFormat = std::map<NumberFormat, std::int64_t>;

/// Of the layers, and of the tables in blocks. A weight with several readers counts once.
ValuesByFormat weightValuesByFormat(const Model& model)
{
    ValuesByFormat values;
    std::unordered_set<std::shared_ptr<const Storage>> counted;
    const auto count = [&](const Tensor& stored, NumberFormat format, std::int64_t size) {
        if (counted.insert(stored.storage()).second)
            values[format] = saturatingSum(values[format], size);
    };
    forEachGraph(GraphIndex(model.graph), [&](const GraphIndex& index) {
        for (const Node& node : index.graph().nodes) {
            if (const std::optional<BlockWeight> weight = blockWeightOf(node, index)) {
                count(weight->integers.numbers, numberFormatOfType(weight->format.type), elementCount(weight->shape));
            } else if (computes(node, op::Weighted)) {
                const std::vector<const Tensor*> sources = constantSources(weightOf(node), index);
                const auto stored = std::ranges::max_element(sources, {}, &Tensor::size);
                const bool packed = hasTrait(node, op::UnpacksWeights) && node.integer("bits", 4) <= 4;
                if (stored != sources.end())
                    count(**stored, packed ? NumberFormat::Int4 : numberFormatOfType((*stored)->type()),
                          (*stored)->size());
            }
        }
    });
    return values;
}

/// Among the quantized formats, or among the others. Absent where no layer has such weights.
std::optional<NumberFormat> leadingFormat(ValuesByFormat values, bool quantized)
{
    std::erase_if(values, [&](const auto& entry) { return isQuantizedFormat(entry.first) != quantized; });
    double all = 0;
    for (const auto& [format, count] : values)
        all += static_cast<double>(count);
    // A 4-bit weight has 256 times the squared error of an 8-bit one, so a minority of them makes most of the error.
    constexpr double materialShare = 0.1;
    if (static_cast<double>(valueIn(values, NumberFormat::Int4)) > materialShare * all)
        return NumberFormat::Int4;
    const auto most = std::ranges::max_element(values, {}, [](const auto& entry) { return entry.second; });
    return most == values.end() ? std::nullopt : std::optional(most->first);
}

} // namespace

NumberFormat numberFormatOf(const Model& other, const Model& floatModel)
{
    const ValuesByFormat values = weightValuesByFormat(other);
    if (const std::optional<NumberFormat> quantized = leadingFormat(values, true))
        return *quantized;
    if (isAlreadyQuantized(other))
        return NumberFormat::Int8;
    const std::optional<NumberFormat> format = leadingFormat(values, false);
    return format && format != leadingFormat(weightValuesByFormat(floatModel), false) ? *format
                                                                                      : NumberFormat::Unchanged;
}

} // namespace ql
