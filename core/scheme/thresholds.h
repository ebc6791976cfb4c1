#pragma once

#include <optional>

namespace ql {

/// With neither of the first two set: agreement ≥ 0.95 for a classifier, otherwise SQNR ≥ 20 dB on every output.
struct Thresholds {
    std::optional<double> minAgreement;
    std::optional<double> minSqnrDb;
    std::optional<double> maxAbsError;
    std::optional<double> maxMeanAbsError;
    std::optional<double> maxAccuracyDrop;
    std::optional<double> minSpeedup;

    bool operator==(const Thresholds&) const = default;
};

inline constexpr double defaultMinAgreement = 0.95;
inline constexpr double defaultMinSqnrDb = 20;

} // namespace ql
