#include "core/weights/short_multipliers.h"

#include <cmath>

namespace ql {

Parameters withShortMultipliers(const Plan& plan, Parameters parameters)
{
    constexpr int keptBits = 11;
    for (const Unit& unit : plan.units) {
        const auto weight = parameters.weights.find({unit.root, 1});
        if (unit.precision != Precision::Int16 || !unit.quantizesOutputs || unit.inputs.size() != 1
            || weight == parameters.weights.end() || weight->second.values.type() != DataType::Int8)
            continue;
        const double ratio = double(parameters.activations.at(unit.inputs.front()).scale)
                           / parameters.activations.at(unit.outputs.front()).scale;
        for (Affine& channel : weight->second.channels) {
            const double multiplier = ratio * channel.scale;
            const double step = std::ldexp(1.0, std::ilogb(multiplier) + 1 - keptBits);
            channel.scale = static_cast<float>(std::nearbyint(multiplier / step) * step / ratio);
        }
    }
    return parameters;
}

} // namespace ql
