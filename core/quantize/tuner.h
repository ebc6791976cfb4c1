#pragma once

#include "core/scheme/active_techniques.h"
#include "core/search/target_search.h"

namespace ql {

/// The steps that improve a draft with calibration data, in the order in which they are called. Each says in the
/// result what it did. What changes the numbers is tried in the real runtime, and dropped where it is worse
/// or cannot run.
///
/// How many feeds a step takes follows from the cost model, never from the clock, so that runs repeat.
class Tuner {
public:
    /// `draft` is changed; techniques, sensitivities and notices are added to `result`.
    Tuner(Draft& draft, const QuantizeRequest& request, Quantized& result);

    void rescaleChannels(const Progress& progress);
    void calibrateRanges(const Progress& progress);
    void searchRanges(const Progress& progress);
    void revisePlan(const Progress& progress);

    /// The finished model, with `rules` added to the user's.
    Candidate build(const std::vector<Rule>& rules, const Progress& progress);
    /// Absent where it is switched off, or could not run.
    std::optional<SearchOutcome> search(const Progress& progress);

private:
    /// Empty where the step succeeds. Where it fails on a graph of our own, why it was dropped.
    Message attempt(const Message& name, const std::function<void()>& step);
    void tryRescaling(const Progress& progress);
    void tryRanges(const Progress& progress);
    /// Empty, or why there is no ranking.
    Message rankLayers(const Progress& progress);
    Observations observations(bool histograms) const;
    /// Gives the plan that follows from them.
    Plan adoptStatistics(Statistics statistics, bool report);
    /// The feeds of `data` that the float model gets through in about `seconds` of one core.
    CalibrationData within(const CalibrationData& data, double seconds, size_t least) const;
    Trials makeTrials(const CalibrationData& data, const Progress& progress) const;
    double noiseOf(const Model& written, const Progress& progress);
    /// With weights rounded to the nearest.
    double noiseOf(const Draft& draft, const Progress& progress);
    CalibrationData sensitivityData(const Plan& plan) const;
    /// The sensitivities on the feeds with most error, since a few samples often hold nearly all of it.
    std::vector<UnitNoise> noisesWhereItHurts(const Trials& trials, const Progress& progress) const;
    void refineWeights(const Draft& draft, Candidate& candidate, const Progress& progress);
    void note(const char* technique, bool applied, Message detail);

    Draft& m_draft;
    const QuantizeRequest& m_request;
    Quantized& m_result;
    ActiveTechniques m_techniques;
    CalibrationData m_data;
    std::optional<Trials> m_trials;
    std::vector<UnitNoise> m_noises;
};

} // namespace ql
