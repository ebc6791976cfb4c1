#pragma once

#include "core/parity/parity.h"

/// What a run reports of how it came to its model.
namespace ql {

/// How much one unit's quantization disturbs the outputs, on calibration data.
struct LayerSensitivity {
    /// Nodes of the user's model.
    std::vector<NodeId> nodes;
    /// The outputs' SQNR if only this unit were quantized.
    double sqnrDb = 0;
    /// Its share of the output error of all units, 0..1.
    double errorShare = 0;
    /// The part of that which its weights cause, 0..1.
    double weightShare = 0;
    /// Its share of the output error that is expected to remain in the chosen model, 0..1.
    double remainingShare = 0;
};

/// One candidate of the search, measured on calibration data.
struct SearchPoint {
    int layersChanged = 0;
    Figures figures;
    /// Of the file as it would be saved.
    std::int64_t sizeBytes = 0;
    /// Over fp32, from the cost model.
    double estimatedSpeedup = 1;
    /// Its figures are within the user's limits.
    bool meetsTarget = false;
    /// It meets them, but by less than the margin that the search keeps for samples that it has not seen.
    bool lacksMargin = false;
    bool chosen = false;
};

/// What became of one technique.
struct TechniqueOutcome {
    /// Its key in the recipe.
    std::string technique;
    bool applied = false;
    Message detail;
};

} // namespace ql
