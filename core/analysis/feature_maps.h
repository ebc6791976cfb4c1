#pragma once

#include "core/analysis/analysis.h"

namespace ql {

/// One layer's value for one sample, in both models.
struct FeatureMaps {
    /// A value that is no picture, such as tokens × features, is one channel.
    int channels = 0;
    int height = 0;
    int width = 0;
    /// channels × height × width
    std::vector<float> reference;
    std::vector<float> quantized;
};

/// Runs both models as far as `layer`, so call it off the UI thread. Both come from loadModel(): the user's float
/// model and the bundle's. Where equalization rescaled the layer's channels, the float values are rescaled alike.
FeatureMaps computeFeatureMaps(const Model& floatModel, const Model& quantizedModel, const LayerFigures& layer,
                               const Samples& samples, size_t sample, const RuntimeOptions& runtime,
                               const Progress& progress = {});

} // namespace ql
