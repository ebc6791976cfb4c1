#pragma once

#include "core/calibrate/statistics.h"
#include "core/calibrate/workload.h"
#include "core/data/samples.h"

namespace ql {

class CalibrationCache;
using Observations = std::map<std::string, Observation>;

/// Some of the calibration data, and how to run it.
struct CalibrationData {
    SamplesPtr samples;
    std::vector<size_t> feeds;
    RuntimeOptions runtime;
    /// Optional.
    std::shared_ptr<CalibrationCache> cache;

    /// At most `count` of the feeds, spread evenly, since data is often sorted by class.
    CalibrationData thinnedTo(size_t count) const;
    /// Every fourth feed. No weight is fitted to these, so they tell a real gain from a memorised one.
    CalibrationData forChecking() const;
    CalibrationData forFitting() const;
};

/// Runs the float model on all cores and folds each feed into fixed-size statistics, in order. A value in a
/// branch of an If counts the feeds that reach it.
Statistics calibrate(const Model& model, const Workload& workload, const Observations& observations,
                     const CalibrationData& data, const Progress& progress = {});

} // namespace ql
