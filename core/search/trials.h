#pragma once

#include "core/calibrate/calibration.h"
#include "core/parity/output_comparison.h"
#include "core/search/trial.h"

namespace ql {

/// Calibration feeds with the float model's answers, on which written candidates are tried in the real runtime.
class Trials {
public:
    /// Takes fewer feeds where the answers would not fit its memory budget.
    Trials(const Model& reference, const Workload& workload, const CalibrationData& data, const TaskChoice& choice,
           bool exactIntegerProducts, const Progress& progress);

    size_t size() const { return m_data.feeds.size(); }
    /// For each output.
    std::vector<bool> holdProbabilities() const;
    Trial compare(const Model& candidate, const Progress& progress) const;

    struct Views {
        Parity plain;
        /// On the feeds that no weight is fitted to. Absent where those are all, or none.
        std::optional<Parity> heldOut;
        /// With the errors multiplied by each factor. Empty where an output holds anything but scores or values.
        std::vector<Parity> magnified;
    };
    /// Runs the candidate once for all of them.
    Views compareInViews(const Model& candidate, std::span<const float> factors, const Progress& progress) const;

    /// The feeds that hold most of the candidate's error, at most `count` of them.
    CalibrationData worstFeeds(const Model& candidate, size_t count, const Progress& progress) const;

private:
    /// Shows `look` each of the candidate's answers, from any thread.
    Parity run(const Model& candidate, const std::function<void(size_t position, const std::vector<Tensor>&)>& look,
               const Progress& progress) const;
    /// No output is a list or a decision, whose values do not line up.
    bool areAligned() const;
    bool canMagnify(const std::vector<std::vector<Tensor>>& answers) const;

    CalibrationData m_data;
    bool m_exactIntegerProducts;
    std::vector<std::vector<Tensor>> m_answers;
    /// Without their inputs, for what they say of filler.
    std::vector<Feed> m_feeds;
    std::shared_ptr<const TaskSetup> m_setup;
};

} // namespace ql
