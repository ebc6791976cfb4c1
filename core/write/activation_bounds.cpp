#include "core/write/activation_bounds.h"

#include <cmath>

namespace ql {

bool saturationEnforces(Range bounds, Affine affine, DataType type)
{
    const double steps = std::exp2(bitsPerElement(type));
    const double lowest = type == DataType::Int8 || type == DataType::Int16 ? -steps / 2 : 0;
    const auto quantize = [&](double real) { return std::nearbyint(real / affine.scale) + affine.zeroPoint; };
    return quantize(bounds.low) <= lowest && quantize(bounds.high) >= lowest + steps - 1;
}

} // namespace ql
