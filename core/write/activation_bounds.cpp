#include "core/write/activation_bounds.h"

#include <cmath>
#include <limits>

namespace ql {

std::optional<Range> clampBoundsOf(const Node& node, const GraphIndex& index)
{
    constexpr float infinity = std::numeric_limits<float>::infinity();
    if (node.is("Relu"))
        return Range{0, infinity};
    if (!node.is("Clip"))
        return std::nullopt;

    Range bounds{node.real("min", -infinity), node.real("max", infinity)};
    for (const auto& [input, bound] : {std::pair(1, &bounds.low), std::pair(2, &bounds.high)}) {
        if (node.input(input).empty())
            continue;
        const Tensor* value = index.constant(node.input(input));
        if (!value || value->size() != 1)
            return std::nullopt;
        *bound = value->valueAt(0);
    }
    return bounds;
}

bool saturationEnforces(Range bounds, Affine affine, DataType type)
{
    const double steps = std::exp2(bitsPerElement(type));
    const double lowest = type == DataType::Int8 || type == DataType::Int16 ? -steps / 2 : 0;
    const auto quantize = [&](double real) { return std::nearbyint(real / affine.scale) + affine.zeroPoint; };
    return quantize(bounds.low) <= lowest && quantize(bounds.high) >= lowest + steps - 1;
}

} // namespace ql
