#pragma once

#include "core/calibrate/calibration.h"
#include "core/refine/layer_fit.h"

namespace ql {

struct RefinedWeights {
    Parameters parameters;
    int compensatedLayers = 0;
    int correctedBiases = 0;
    /// Why no layer could be looked at, where that is so.
    Message obstacle;
};

/// Walks the model once, carrying some feeds through both the float layers and the quantized ones, and fits each
/// layer's integers on the way (see fitLayer). It takes fewer feeds where their activations would not fit its
/// memory budget. `nearest` is the plain rounding that it starts from.
RefinedWeights refineLayerByLayer(const Model& model, const Workload& workload, const Plan& plan, Parameters nearest,
                                  const CalibrationData& data, const FitOptions& options,
                                  const Progress& progress = {});

} // namespace ql
