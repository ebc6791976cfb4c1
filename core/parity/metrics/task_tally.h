#pragma once

#include "core/parity/folds.h"
#include "core/parity/metrics/metrics.h"

namespace ql {

/// The samples that differ most.
class WorstSamples {
public:
    void add(Disagreement entry);
    void merge(const WorstSamples& later);
    void report(TaskEvidence& into) const;

private:
    void keepWorst();

    std::vector<Disagreement> m_entries;
    std::int64_t m_count = 0;
};

using ScoreCloud = Thinned<ScatterPoint, 2000>;
/// A few evenly spread values of a comparable pair.
void addSomeValues(ScoreCloud& cloud, const OutputPair& pair);

/// Two scores are a near tie where they lie closer than this share of the scores' standard deviation.
inline constexpr double tieShareOfSpread = 0.02;

/// For a float model that does no better on the labels than guessing would.
Notice floatAtChance(const Metric& metric, double value);

/// What a task's tally has found in one output, or in a detector's outputs together.
struct TaskReport {
    /// The main one first. Empty where there was nothing to measure.
    Figures figures;
    Message sentence;
    /// Why the float model's answers prove nothing, where they do not.
    Message idle;
    std::vector<ParityCheck> checks;
    TaskEvidence evidence;
    Notices notices;
};

/// Takes the figures of the report whose main figure is lowest, and any check that fails in another. The sentence and
/// the evidence are taken where `task` is the model's own.
void adoptWorst(std::vector<TaskReport> reports, Task task, Comparison& into);

inline constexpr const char* idleFloatKind = "float_shows_nothing";
/// The float model shows too little on these samples for any agreement with it to prove something.
ParityCheck idleFloatCheck(const Message& reason, const FoundTask& found);
Message sameAnswerThroughout();

/// What each output's tally is made from.
struct TalliedOutput {
    const TaskSetup& setup;
    const OutputRole& role;

    /// Its samples and scores will be shown.
    bool isShown() const { return setup.inFull && role.task == setup.found.task; }
};

/// Gives each output of a task a `Tally` of its own, which has add(pair, sample), merge() and report().
template <typename Tally, Task task> class EachOutput final : public MetricTally {
public:
    static std::unique_ptr<MetricTally> make(const TaskSetup& setup)
    {
        auto made = std::make_unique<EachOutput>();
        for (size_t at = 0; at < setup.roles.size(); ++at) {
            const OutputRole& role = setup.roles[at];
            if (role.task == task || (task == Task::Regression && role.task && role.guessed))
                made->m_tallies.emplace_back(at, Tally(TalliedOutput{setup, role}));
        }
        return made->m_tallies.empty() ? nullptr : std::move(made);
    }

    void add(const SampleOutputs& sample) override
    {
        for (auto& [output, tally] : m_tallies)
            tally.add(sample.outputs[output], sample);
    }

    void merge(const MetricTally& later) override
    {
        for (size_t at = 0; const auto& [output, tally] : dynamic_cast<const EachOutput&>(later).m_tallies)
            m_tallies[at++].second.merge(tally);
    }

    void report(Comparison& into) const override
    {
        std::vector<TaskReport> reports;
        for (const auto& [output, tally] : m_tallies) {
            for (Figure& figure : reports.emplace_back(tally.report()).figures)
                figure.output = into.outputs.size() > 1 ? into.outputs[output].name : std::string();
        }
        adoptWorst(std::move(reports), task, into);
    }

private:
    std::vector<std::pair<size_t, Tally>> m_tallies;
};

/// A count for a sentence.
inline std::int64_t wholeCount(double count)
{
    return std::llround(count);
}

/// The longest side of a picture that is kept to be shown.
inline constexpr int shownPictureSide = 512;
QImage fitToShow(const QImage& picture, int longestSide = shownPictureSide);

} // namespace ql
