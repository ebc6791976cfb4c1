#pragma once

#include "core/analysis/analysis.h"
#include "core/analysis/model_pair.h"

namespace ql {

struct LayerComparison {
    /// Without their precision, and whether they ran on integers.
    std::vector<LayerFigures> layers;
    std::int64_t samples = 0;
    std::vector<std::string> unmatched;
    Notices notices;
};

/// What the probed values of all threads together should not exceed.
inline constexpr std::int64_t layerMemoryBytes = 700'000'000;

/// Streams the samples through both models. Where one sample's values would not fit in `memoryBytes`, the layers
/// are taken in groups. Of prompts it takes promptsForLayers(), and a decoder's caches are no layers.
LayerComparison compareLayers(const ModelPair& models, const Samples& samples, const Progress& progress = {},
                              std::int64_t memoryBytes = layerMemoryBytes);

} // namespace ql
