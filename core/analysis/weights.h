#pragma once

#include "core/analysis/analysis.h"
#include "core/analysis/model_pair.h"

namespace ql {

/// The plan's weights against those of the float model that was quantized. Tiny constants are left out.
std::vector<WeightFigures> comparePlannedWeights(const Quantized& quantized, int threads,
                                                 const Progress& progress = {});

/// The integer weights of another tool's file against the float weights of the same nodes.
/// Those that have no counterpart of the same shape are added to `unmatched`.
std::vector<WeightFigures> compareStoredWeights(const ModelPair& models, std::vector<std::string>& unmatched,
                                                const Progress& progress = {});

/// Where the bytes of both files are.
std::vector<SizePart> sizeParts(const Model& floatModel, std::int64_t floatBytes, const Model& quantized,
                                std::int64_t quantizedBytes);

} // namespace ql
