#include "core/analysis/number_format.h"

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
    if (bits == 4 || bits == 16)
        return bits == 4 ? NumberFormat::Int4 : NumberFormat::Int16;
    return bits == 8 ? NumberFormat::Int8 : NumberFormat::Unchanged;
}

/// Among the quantized formats, or among the others. Absent where no layer has such weights.
std::optional<NumberFormat> commonestWeightFormat(const Model& model, bool quantized)
{
    std::map<NumberFormat, std::int64_t> bytes;
    forEachGraph(GraphIndex(model.graph), [&](const GraphIndex& index) {
        for (const Node& node : index.graph().nodes) {
            if (!computes(node, op::Weighted))
                continue;
            const std::vector<const Tensor*> sources = constantSources(weightOf(node), index);
            const auto stored = std::ranges::max_element(sources, {}, &Tensor::size);
            if (stored == sources.end())
                continue;
            const bool packed = hasTrait(node, op::UnpacksWeights) && node.integer("bits", 4) == 4;
            const NumberFormat format = packed ? NumberFormat::Int4 : numberFormatOfType((*stored)->type());
            if (isQuantizedFormat(format) == quantized)
                bytes[format] += (*stored)->byteSize();
        }
    });
    const auto most = std::ranges::max_element(bytes, {}, [](const auto& entry) { return entry.second; });
    return most == bytes.end() ? std::nullopt : std::optional(most->first);
}

} // namespace

NumberFormat numberFormatOf(const Model& other, const Model& floatModel)
{
    if (const std::optional<NumberFormat> quantized = commonestWeightFormat(other, true))
        return *quantized;
    if (isAlreadyQuantized(other))
        return NumberFormat::Int8;
    const std::optional<NumberFormat> format = commonestWeightFormat(other, false);
    return format && format != commonestWeightFormat(floatModel, false) ? *format : NumberFormat::Unchanged;
}

} // namespace ql
