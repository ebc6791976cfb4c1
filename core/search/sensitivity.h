#pragma once

#include "core/calibrate/calibration.h"

namespace ql {

/// The noise at the outputs, over their signal, when one unit alone is quantized; split by where it arises.
struct UnitNoise {
    NodeId root = noNode;
    double weights = 0;
    /// From inputs that are rounded on their way in.
    double entry = 0;
    double output = 0;

    double total() const { return weights + entry + output; }
};

/// Whether the unit's outputs hold the very integers of its inputs, as after a MaxPool or a Concat with one scale.
bool onlyMovesIntegers(const Unit& unit, const Plan& plan);

struct RankingData {
    CalibrationData data;
    /// After so many feeds only the loudest units go on, since only their order matters.
    size_t feedsForAll = 0;
    /// For each output.
    std::vector<bool> holdProbabilities;
    /// The one output is a decoder's logits.
    bool ofNextTokens = false;
};

/// Quantizes one unit at a time, and runs only what comes after it. Empty where the model cannot be run in stages.

std::vector<UnitNoise> measureSensitivity(const Model& model, const Workload& workload, const Plan& plan,
                                          const Parameters& parameters, const RankingData& ranking,
                                          const Progress& progress = {});

} // namespace ql
