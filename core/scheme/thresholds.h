#pragma once

#include <array>
#include <limits>
#include <optional>

namespace ql {

/// The limits that the user has set. The metrics say where their defaults apply.
struct Thresholds {
    std::optional<double> minAgreement;
    std::optional<double> minSqnrDb;
    std::optional<double> maxAbsError;
    std::optional<double> maxMeanAbsError;
    std::optional<double> maxAccuracyDrop;
    std::optional<double> minSpeedup;
    /// On the main figure of the model's task.
    std::optional<double> minScore;

    bool operator==(const Thresholds&) const = default;
};

struct ThresholdField {
    std::optional<double> Thresholds::* member;
    /// In recipes and results, and on the command line.
    const char* key;
    const char* flag;
    double lowest = 0;
    double highest = std::numeric_limits<float>::max();
};

inline constexpr std::array thresholdFields{
    ThresholdField{&Thresholds::minScore, "min_score", "min-score", -200, 200},
    ThresholdField{&Thresholds::minAgreement, "min_agreement", "min-agreement", 0, 1},
    ThresholdField{&Thresholds::minSqnrDb, "min_sqnr_db", "min-sqnr", -200, 200},
    ThresholdField{&Thresholds::maxAbsError, "max_abs_error", "max-abs-error"},
    ThresholdField{&Thresholds::maxMeanAbsError, "max_mean_abs_error", "max-mean-abs-error"},
    ThresholdField{&Thresholds::maxAccuracyDrop, "max_accuracy_drop", "max-accuracy-drop", 0, 1},
    ThresholdField{&Thresholds::minSpeedup, "min_speedup", "min-speedup", 0, 1000},
};

} // namespace ql
