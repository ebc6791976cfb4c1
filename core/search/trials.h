#pragma once

#include "core/calibrate/calibration.h"
#include "core/parity/paired_runs.h"
#include "core/search/trial.h"

namespace ql {

/// Calibration feeds with the float model's answers, on which written candidates are tried in the real runtime.
class Trials {
public:
    /// Takes fewer feeds where the answers would not fit its memory budget.
    Trials(const Model& reference, const Workload& workload, const CalibrationData& data, const TaskChoice& choice,
           bool exactIntegerProducts, const Progress& progress);

    size_t size() const { return m_data.feeds.size(); }
    /// For each output of the model.
    std::vector<bool> holdProbabilities() const;
    /// Those that are judged: all, or only the logits of a decoder.
    const std::vector<std::string>& outputs() const { return m_outputs; }

    Trial compare(const Model& candidate, const Progress& progress) const;
    /// `candidate` gives one whole tensor for each of outputs(), and is called from several threads at once.
    Trial compare(const Inference& candidate, const Progress& progress) const;

    struct Views {
        Parity plain;
        /// On the feeds that no weight is fitted to. Absent where those are all, or none.
        std::optional<Parity> heldOut;
        /// With the errors multiplied by each factor. Empty in generation, and where an output holds anything but
        /// scores or values.
        std::vector<Parity> magnified;
    };
    /// Runs the candidate once for all of them.
    Views compareInViews(const Model& candidate, std::span<const float> factors, const Progress& progress) const;

    /// The feeds that hold most of the candidate's error, at most `count` of them.
    CalibrationData worstFeeds(const Model& candidate, size_t count, const Progress& progress) const;

private:
    bool generates() const { return m_setup->found.task == Task::Generation; }
    Inference inferenceOf(const Model& candidate) const;

    /// One for each feed. A decoder's answers are too large to be kept.
    std::vector<OutputComparison> compareLogits(const Inference& candidate, const Progress& progress) const;
    Trial trialOfLogits(const Inference& candidate, const Progress& progress) const;
    Views viewsOfLogits(const Inference& candidate, const Progress& progress) const;

    /// Shows `look` each of the candidate's answers, from any thread.
    Parity run(const Inference& candidate, const std::function<void(size_t position, const std::vector<Tensor>&)>& look,
               const Progress& progress) const;
    /// No output is a list or a decision, whose values do not line up.
    bool areAligned() const;
    bool canMagnify(const std::vector<std::vector<Tensor>>& answers) const;

    CalibrationData m_data;
    bool m_exactIntegerProducts;
    size_t m_outputCount;
    std::vector<std::string> m_outputs;
    /// Of a decoder, only the logits that are judged.
    std::vector<std::vector<Tensor>> m_answers;
    /// Without their inputs, for what they say of filler.
    std::vector<Feed> m_feeds;
    std::shared_ptr<const TaskSetup> m_setup;
};

} // namespace ql
