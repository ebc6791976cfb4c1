#pragma once

#include "core/refine/layer_inputs.h"

namespace ql {

struct FitOptions {
    bool errorCompensation = true;
    bool biasCorrection = true;
    int threads = 0;
    /// Off for a weight that is a table too, whose rows must stay near what they were.
    bool refits = true;
};

struct FittedLayer {
    QuantizedWeight weight;
    /// Whether any channel did better on the checking inputs than with rounding to the nearest.
    bool compensated = false;
    /// The weight's bias, further corrected for the mean error that the inputs bring along. That helps most layers.
    /// Before a Relu that is mostly off it does harm, since the mean is then that of values which are cut away.
    Tensor biasWithInherited;
};

/// Finds the integers with which a layer, given the inputs that the quantized model will give it, comes closest
/// to what the float layer makes of the float inputs:
///
/// 1. The weights are refitted by least squares, which undoes some of the error of earlier layers. Where the layer
///    ends a residual block, it is fitted to the block's output, and so makes up for the shortcut's error too.
/// 2. Each channel, or each block, gets the scale with the least error, weighing each weight by its input's energy.
/// 3. Rounding errors are made up for in the weights that are not yet rounded.
/// 4. The mean of the error that this adds goes into the bias.
///
/// `checking` is not fitted to. It sets how far the refit is followed, and channels that it shows to be worse keep
/// their integers from `nearest`.
FittedLayer fitLayer(const WeightSite& site, const QuantizedWeight& nearest, LayerInputs fitting, LayerInputs checking,
                     const std::vector<double>& scaleFloors, const FitOptions& options, const Progress& progress);

} // namespace ql
