#pragma once

#include "core/calibrate/calibration.h"
#include "core/parity/output_comparison.h"

namespace ql {

/// The outputs' noise over their signal, as a mean over the outputs. Infinite where one is not finite.
double outputNoise(const Parity& parity);

/// Calibration feeds with the float model's answers, on which written candidates are tried in the real runtime.
class Trials {
public:
    /// Takes fewer feeds where the answers would not fit its memory budget.
    Trials(const Model& reference, const Workload& workload, const CalibrationData& data, const TaskChoice& choice,
           bool exactIntegerProducts, const Progress& progress);

    size_t size() const { return m_data.feeds.size(); }
    Parity compare(const Model& candidate, const Progress& progress) const;
    /// The feeds that hold most of the candidate's error, at most `count` of them.
    CalibrationData worstFeeds(const Model& candidate, size_t count, const Progress& progress) const;

private:
    CalibrationData m_data;
    bool m_exactIntegerProducts;
    std::vector<std::vector<Tensor>> m_answers;
    std::shared_ptr<const TaskSetup> m_setup;
};

} // namespace ql
