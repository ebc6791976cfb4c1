#pragma once

#include "core/analysis/value_matching.h"

namespace ql {

/// One layer's value for one sample, in both models.
struct FeatureMaps {
    /// A value that is no picture, such as tokens × features, is one channel.
    int channels = 0;
    int height = 0;
    int width = 0;
    /// channels × height × width
    std::vector<float> reference;
    /// Empty where there is only one model.
    std::vector<float> quantized;
    /// A cell of a huge picture stands for a block of values, and holds the one that is largest in the float model.
    std::int64_t rowsPerCell = 1;
    std::int64_t columnsPerCell = 1;
};

/// The axis to leaf through, so that two or more remain for each picture. Absent where the value is one picture.
std::optional<int> pictureAxisOf(const Shape& shape, std::optional<int> channelAxis);
/// One picture for each entry along `axis`. `reference` is not empty, and `quantized` has its shape or is null.
FeatureMaps arrangeAsPictures(const Tensor& reference, const Tensor& quantized, std::optional<int> axis);
int channelWithMostError(const FeatureMaps& maps);

/// Runs the quantized model as far as `counterpart`, with its kernels intact, and gives the real values in that
/// `shape`. Null where they do not fit it.
Tensor probeCounterpart(const Model& quantizedModel, const Counterpart& counterpart, const Shape& shape,
                        const Feed& feed, const RuntimeOptions& runtime);

/// Runs both models as far as `layer`, so call it off the UI thread. Both come from loadModel(): the user's float
/// model and the bundle's. Where equalization rescaled the layer's channels, the float values are rescaled alike.
FeatureMaps computeFeatureMaps(const Model& floatModel, const Model& quantizedModel, const LayerFigures& layer,
                               const Samples& samples, size_t sample, const RuntimeOptions& runtime,
                               const Progress& progress = {});

} // namespace ql
