#pragma once

#include "core/analysis/layers.h"
#include "core/diff/model_diff.h"

namespace ql {

/// Above this, values differ only as much as another order of the same float32 operations makes them.
inline constexpr double roundingSqnrDb = 100;

/// One value in both models, over all samples.
struct ComparedValue {
    std::string name;
    std::string op;
    BothSides<std::string> tensors;
    /// Null for an input, and where a model has no node for it.
    BothSides<const Node*> nodes{};
    /// False for a value that is no tensor, or text in only one model.
    bool isCompared = false;
    /// Absent where the two do not have the same shape, or are no numbers.
    std::optional<ErrorFigures> error;
    /// Set where they do not have the same shape.
    std::optional<BothSides<Shape>> shapes;
    /// Entries that differ and that the figures leave out: those that are text, NaN or infinite.
    std::int64_t unequal = 0;

    bool hasParted() const { return shapes || unequal > 0 || (error && error->sqnrDb < roundingSqnrDb); }
};

struct LayerDiff {
    std::int64_t samples = 0;
    /// In execution order.
    std::vector<ComparedValue> layers;
    std::vector<ComparedValue> outputs;
    Notices notices;

    /// The first layer that has parted, or null.
    const ComparedValue* firstParted() const;
};

/// Runs both models on samples that were opened for the one of `side`. A quantized model is compared with a float one
/// layer by layer, as `compare` does it; any other two at every matched value. Throws Error where they cannot both
/// run on those samples.
LayerDiff diffLayers(const ModelDiff& diff, DiffSide side, const Samples& samples, RuntimeOptions runtime,
                     const Progress& progress = {}, std::int64_t memoryBytes = layerMemoryBytes);

} // namespace ql
