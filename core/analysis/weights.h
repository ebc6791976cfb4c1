#pragma once

#include "core/analysis/analysis.h"

namespace ql {

/// The plan's weights against those of the float model that was quantized. Tiny constants are left out.
std::vector<WeightFigures> comparePlannedWeights(const Quantized& quantized, int threads,
                                                 const Progress& progress = {});

struct WeightComparison {
    std::vector<WeightFigures> weights;
    /// Those that have no counterpart of the same shape and order, or whose scale cannot be found.
    std::vector<std::string> unmatched;
    Notices notices;
    /// False where all have their counterparts, and no gains account for what differs.
    bool mayBeRescaled = false;
};

/// The weights of another tool's file, whose nodes have their origins, against those of the same nodes in `reference`:
/// its integer weights, or with `floats` its float ones. Where it has rescaled channels, on its own scale.
WeightComparison compareStoredWeights(const Model& reference, const Model& other, bool floats, int threads,
                                      const Progress& progress = {});

/// Where the bytes of both files are.
std::vector<SizePart> sizeParts(const Model& floatModel, std::int64_t floatBytes, const Model& quantized,
                                std::int64_t quantizedBytes);

} // namespace ql
