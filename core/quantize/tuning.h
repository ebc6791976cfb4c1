#pragma once

#include "core/quantize/budgets.h"
#include "core/quantize/quantizer.h"
#include "core/scheme/techniques.h"
#include "core/search/measured_speed.h"
#include "core/search/target_search.h"

namespace ql {

/// What the steps that improve a draft share. Each says in the result what it did. What changes the numbers is tried
/// in the real runtime, and dropped where it is worse or cannot run.
class Tuning {
public:
    Tuning(Draft& draft, const QuantizeRequest& request, Quantized& result, const Progress& progress = {});

    /// It is switched on, suits the mode, and has data to work on.
    bool uses(Technique technique) const;
    void note(Technique technique, bool applied, const Message& detail);
    /// Empty where `step` succeeds. Where it fails on a graph of our own, why it was dropped.
    Message attempt(const Message& name, const std::function<void()>& step);

    /// The feeds of `some` that the float model gets through in the budget's time, shared out among `runs` each.
    CalibrationData within(const CalibrationData& some, const FeedBudget& feeds, double runs = 1) const;
    /// The held-out feeds, and as many others as the budget allows.
    CalibrationData standingData() const;
    Trials makeTrials(const CalibrationData& some, const Progress& progress) const;
    const Trials& heldOutTrials(const Progress& progress);
    /// On held-out feeds.
    Trial tried(const Model& written, const Progress& progress);
    /// With weights rounded to the nearest.
    Trial tried(const Draft& other, const Progress& progress);
    Standing standingOfDraft(const Progress& progress);
    /// They hold the float model's answers.
    void releaseTrials() { m_trials.reset(); }
    /// For a draft whose float model was rewritten. Throws where that changed its outputs.
    Gain adoptUnlessWorse(Draft rewritten, const Progress& progress);

    CostModel costs() const { return {draft.model, draft.workload, target.rates}; }
    /// The general settings ask for them, which sets a budget of bytes.
    bool hasFourBits() const { return draft.mode == Mode::Weights && draft.settings.defaults.weightBits == 4; }
    bool holdsShare() const { return request.settings.minIntegerShare.value_or(0) > 0; }
    /// `integerShareKept` is of the integer MACs at the `start`, where integer kernels are required but no share is
    /// set.
    Allowance allowanceFrom(const PlanCost& start, const CostModel& costs, Spending spending,
                            double integerShareKept) const;
    /// The share of plain rounding's weight noise that is expected to remain in the end.
    double weightNoise() const { return uses(Technique::ErrorCompensation) ? 0.3 : 1; }

    Draft& draft;
    const QuantizeRequest& request;
    /// Techniques, sensitivities and notices are added to it.
    Quantized& result;
    const Budget& budget;
    CalibrationData data;
    TargetRates target;
    /// Integer kernels are used only if they turn out faster than float.
    bool mayFallBack = false;
    /// The float model as it was prepared, where the draft's has had nodes added since.
    std::optional<Model> unrescaled;
    /// Empty until the layers are ranked.
    NoiseLedger ranking;
    /// Added to the user's: a search's, or those of an earlier one where it is off.
    std::vector<Rule> searchRules;
    std::optional<Candidate> finished;
    enum class SearchEnd : std::uint8_t { NotNeeded, Met, Missed, Stopped };
    SearchEnd searchEnd = SearchEnd::NotNeeded;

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
/// Runs those that apply, which leaves a finished model.
void runSteps(Tuning& tuning, const Progress& progress, const std::vector<TuningStep>& steps = tuningSteps());

/// `done` and what it gained, or why it was dropped.
Message outcomeWith(const Message& done, Gain gain);

} // namespace ql
