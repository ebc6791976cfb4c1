#pragma once

#include "core/quantize/budgets.h"
#include "core/quantize/quantizer.h"
#include "core/scheme/techniques.h"
#include "core/search/target_search.h"

namespace ql {

/// What the steps that improve a draft share. Each says in the result what it did. What changes the numbers is tried
/// in the real runtime, and dropped where it is worse or cannot run.
class Tuning {
public:
    Tuning(Draft& draft, const QuantizeRequest& request, Quantized& result);

    /// It is switched on, suits the mode, and has data to work on.
    bool uses(Technique technique) const;
    void note(Technique technique, bool applied, const Message& detail);
    /// Empty where `step` succeeds. Where it fails on a graph of our own, why it was dropped.
    Message attempt(const Message& name, const std::function<void()>& step);

    /// The feeds of `some` that the float model gets through in the budget's time, shared out among `runs` each.
    CalibrationData within(const CalibrationData& some, const FeedBudget& feeds, double runs = 1) const;
    Trials makeTrials(const CalibrationData& some, const Progress& progress) const;
    double noiseOf(const Model& written, const Progress& progress);
    /// With weights rounded to the nearest.
    double noiseOf(const Draft& tried, const Progress& progress);
    /// The share of plain rounding's weight noise that is expected to remain in the end.
    double weightNoise() const { return uses(Technique::ErrorCompensation) ? 0.3 : 1; }

    Draft& draft;
    const QuantizeRequest& request;
    /// Techniques, sensitivities and notices are added to it.
    Quantized& result;
    const Budget& budget;
    CalibrationData data;
    /// What each unit adds at the outputs, once the layers are ranked.
    std::vector<UnitNoise> noises;
    /// Added to the user's: those of an earlier search, until a new one replaces them.
    std::vector<Rule> searchRules;
    /// The first step that sets it is the last to run.
    std::optional<Candidate> finished;

private:
    std::optional<Trials> m_trials;
};

struct TuningStep {
    /// Shown while it runs.
    Message title;
    /// Those that it carries out. It runs where the tuning uses any of them, unless `applies` decides.
    std::vector<Technique> techniques;
    bool (*applies)(const Tuning& tuning) = nullptr;
    /// Should it fail, its techniques are reported as dropped and the run goes on.
    bool droppable = true;
    /// Its weight in the progress bar, by a rough guess.
    double timeShare = 1;
    void (*run)(Tuning& tuning, const Progress& progress) = nullptr;
};

/// In their order.
const std::vector<TuningStep>& tuningSteps();
/// Runs those that apply, until one has finished the model.
void runSteps(Tuning& tuning, const Progress& progress, const std::vector<TuningStep>& steps = tuningSteps());

double gainDb(double noiseBefore, double noiseAfter);
Message droppedForLoss(double gain);

} // namespace ql
