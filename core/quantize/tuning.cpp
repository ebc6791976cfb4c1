#include "core/quantize/tuning.h"

#include "core/backend/backend.h"
#include "core/base/memory.h"
#include "core/passes/prepare.h"
#include "core/quantize/speed_choice.h"
#include "core/quantize/steps/steps.h"
#include "core/quantize/test_run.h"

#include <QDebug>
#include <QScopeGuard>

#include <cmath>
#include <numeric>
#include <ranges>

namespace ql {

const std::vector<TuningStep>& tuningSteps()
{
    static const std::vector steps{
        rescalingStep(),    channelScalesStep(), calibrationStep(), rangeSearchStep(), branchRangesStep(),
        planRevisionStep(), eightBitsStep(),     fittingStep(),     roundingStep(),    searchStep(),
    };
    return steps;
}

void runSteps(Tuning& tuning, const Progress& progress, const std::vector<TuningStep>& steps)
{
    const auto uses = std::bind_front(&Tuning::uses, &tuning);
    std::vector<TuningStep> due;
    std::ranges::copy_if(steps, std::back_inserter(due), [&](const TuningStep& step) {
        return step.applies ? step.applies(tuning) : std::ranges::any_of(step.techniques, uses);
    });
    double total = 0;
    for (const TuningStep& step : due)
        total += step.timeShare;

    const auto release = qScopeGuard([&] { tuning.releaseTrials(); });
    for (double done = 0; const TuningStep& step : due) {
        releasePages(tuning.draft.model);
        returnFreedMemory();
        qDebug().noquote() << step.title.english();
        const Progress own = progress.stage(step.title, done / total, (done + step.timeShare) / total);
        done += step.timeShare;
        if (!step.droppable) {
            step.run(tuning, own);
        } else if (const Message failure = tuning.attempt(step.title, [&] { step.run(tuning, own); });
                   !failure.isEmpty()) {
            for (const Technique technique : step.techniques | std::views::filter(uses))
                tuning.note(technique, false, failure);
        }
    }
}

Tuning::Tuning(Draft& draft, const QuantizeRequest& request, Quantized& result, const Progress& progress)
    : draft(draft)
    , request(request)
    , result(result)
    , budget(budgetOf(request.settings))
    , data{request.calibration, std::vector<size_t>(request.calibration ? request.calibration->feedCount() : 0),
           request.runtime, request.cache}
{
    std::iota(data.feeds.begin(), data.feeds.end(), 0);
    draft.willCorrectBiases = uses(Technique::BiasCorrection);
    if (!uses(Technique::Search))
        std::ranges::copy_if(request.settings.rules, std::back_inserter(searchRules), &Rule::fromSearch);
    if (draft.mode == Mode::Weights)
        return;
    if (isSwitchedOn(Technique::CostModel, request.settings))
        target = ratesFor(*draft.backend, draft.settings.timings, progress);
    mayFallBack = leavesKernelsOpen(request) && target.describeTarget && hasWeightsToStore(draft);
}

bool Tuning::uses(Technique technique) const
{
    return isSwitchedOn(technique, request.settings) && draft.suits(technique) && data.samples;
}

void Tuning::note(Technique technique, bool applied, const Message& detail)
{
    const std::string key = infoOf(technique).key;
    std::erase_if(result.techniques, [&](const TechniqueOutcome& earlier) { return earlier.technique == key; });
    result.techniques.push_back({key, applied, detail});
}

Message Tuning::attempt(const Message& name, const std::function<void()>& step)
{
    try {
        step();
        return {};
    } catch (const std::exception&) {
        const Message cause = causeOfOwnFailure();
        const Notice notice{"technique_dropped", Message::tr("The step “%1” was left out. %2").arg(name).arg(cause)};
        // A search fits the weights of each candidate.
        if (std::ranges::count(result.notices, notice) == 0)
            result.notices.push_back(notice);
        return Message::tr("Dropped, because it could not run. %1").arg(cause);
    }
}

CalibrationData Tuning::within(const CalibrationData& some, const FeedBudget& feeds, double runs) const
{
    const size_t affordable = costs().inferencesWithin(std::min(feeds.seconds, 1e6) / runs, feeds.fewest);
    return some.thinnedTo(std::min(affordable, FeedBudget::mostFeeds)).thinnedTo(feeds.most);
}

Trials Tuning::makeTrials(const CalibrationData& some, const Progress& progress) const
{
    // A decoder's original is in memory anyway, and its rescaled weights need not be.
    return {draft.decoder ? *draft.original : draft.model,
            draft.workload,
            some,
            request.taskChoice,
            !draft.backend->saturates,
            progress};
}

CalibrationData Tuning::standingData() const
{
    const size_t count = within(data, budget.standing).feeds.size();
    CalibrationData chosen = data.forChecking().thinnedTo(count);
    std::ranges::copy(data.forFitting().thinnedTo(count - chosen.feeds.size()).feeds, std::back_inserter(chosen.feeds));
    std::ranges::sort(chosen.feeds);
    return chosen;
}

const Trials& Tuning::heldOutTrials(const Progress& progress)
{
    if (!m_trials) {
        const CalibrationData checking = data.forChecking();
        m_trials = makeTrials(within(checking.feeds.empty() ? data : checking, budget.trials), progress);
    }
    return *m_trials;
}

Trial Tuning::tried(const Model& written, const Progress& progress)
{
    const Trials& trials = heldOutTrials(progress.part(0, 0.5));
    returnFreedMemory();
    return trials.compare(written, progress);
}

Trial Tuning::tried(const Draft& other, const Progress& progress)
{
    return tried(other.written(progress.part(0, 0.2)), progress.part(0.2, 1));
}

Standing Tuning::standingOfDraft(const Progress& progress)
{
    const Model written = draft.written(progress.part(0, 0.2));
    return standingOf(written, heldOutTrials(progress.part(0.2, 0.5)), request.thresholds, progress.part(0.5, 1));
}

Gain Tuning::adoptUnlessWorse(Draft rewritten, const Progress& progress)
{
    const Trial before = tried(draft, progress.part(0, 0.45));
    const Gain gain = gainFrom(before, tried(rewritten, progress.part(0.45, 0.85)));
    if (!gain.isKept())
        return gain;
    returnFreedMemory();
    requireSameOutputs(draft.model, rewritten.model, draft.example.value(), data.runtime, progress.part(0.85, 1));
    if (mayFallBack && !unrescaled && rewritten.model.graph.nodes.size() > draft.model.graph.nodes.size())
        unrescaled = draft.model;
    draft = std::move(rewritten);
    return gain;
}

Allowance Tuning::allowanceFrom(const PlanCost& start, const CostModel& costs, Spending spending,
                                double integerShareKept) const
{
    const auto shareOf = [](std::int64_t whole, double share) {
        return static_cast<std::int64_t>(std::ceil(static_cast<double>(whole) * share));
    };
    Allowance allowance{.mostSeconds = start.seconds * (1 + spending.time),
                        .mostBytes = start.bytes + shareOf(costs.ofFloat().bytes - start.bytes, spending.savedBytes)};
    if (holdsShare())
        allowance.leastIntegerMacs = shareOf(
            costs.totalMacs(), 1 - Budget::spentOfFreeMacs * (1 - request.settings.minIntegerShare.value_or(0)));
    else if (!mayFallBack)
        allowance.leastIntegerMacs = shareOf(start.integerMacs, integerShareKept);
    if (const double speedup = request.thresholds.minSpeedup.value_or(mayFallBack ? Budget::leastSpeedup : 0);
        speedup > 0)
        allowance.mostSeconds = std::min(allowance.mostSeconds, costs.ofFloat().seconds / speedup);
    return allowance;
}

Message outcomeWith(const Message& done, Gain gain)
{
    if (!gain.isKept()) {
        return gain.db >= 0 ? Message::tr("Dropped: it lowered the task's figure on calibration data.")
                            : Message::tr("Dropped: it lost %1 dB on calibration data.").arg(-gain.db, 'f', 1);
    }
    return gain.finding == Gain::Finding::Better && gain.db > 0
             ? Message::tr("%1 That gained %2 dB on calibration data.").arg(done).arg(gain.db, 'f', 1)
             : Message::tr("%1 Calibration data did not show a clear gain or loss.").arg(done);
}

} // namespace ql
