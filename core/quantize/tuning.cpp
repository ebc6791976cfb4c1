#include "core/quantize/tuning.h"

#include "core/backend/backend.h"
#include "core/base/memory.h"
#include "core/quantize/steps/steps.h"
#include "core/quantize/test_run.h"

#include <QDebug>

#include <cmath>
#include <numeric>
#include <ranges>

namespace ql {

const std::vector<TuningStep>& tuningSteps()
{
    static const std::vector steps{
        rescalingStep(), calibrationStep(), rangeSearchStep(), planRevisionStep(),
        searchStep(),    fittingStep(),     roundingStep(),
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

    for (double done = 0; const TuningStep& step : due) {
        if (tuning.finished)
            break;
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

Tuning::Tuning(Draft& draft, const QuantizeRequest& request, Quantized& result)
    : draft(draft)
    , request(request)
    , result(result)
    , budget(budgetOf(request.settings.preset))
    , data{request.calibration, std::vector<size_t>(request.calibration ? request.calibration->feedCount() : 0),
           request.runtime, request.cache}
{
    std::iota(data.feeds.begin(), data.feeds.end(), 0);
    std::ranges::copy_if(request.settings.rules, std::back_inserter(searchRules), &Rule::fromSearch);
}

bool Tuning::uses(Technique technique) const
{
    return isSwitchedOn(technique, request.settings) && draft.mode <= infoOf(technique).lastMode && data.samples;
}

void Tuning::note(Technique technique, bool applied, const Message& detail)
{
    result.techniques.push_back({infoOf(technique).key, applied, detail});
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
    const size_t affordable =
        CostModel(draft.model, draft.workload).inferencesWithin(feeds.seconds / runs, feeds.fewest);
    return some.thinnedTo(std::min(affordable, FeedBudget::mostFeeds)).thinnedTo(feeds.most);
}

Trials Tuning::makeTrials(const CalibrationData& some, const Progress& progress) const
{
    return {draft.model, draft.workload, some, request.taskChoice, !draft.backend->saturates, progress};
}

double Tuning::noiseOf(const Model& written, const Progress& progress)
{
    if (!m_trials) {
        const CalibrationData checking = data.forChecking();
        m_trials = makeTrials(within(checking.feeds.empty() ? data : checking, budget.trials), progress.part(0, 0.5));
    }
    return outputNoise(m_trials->compare(written, progress));
}

double Tuning::noiseOf(const Draft& tried, const Progress& progress)
{
    return noiseOf(tried.written(progress.part(0, 0.2)), progress.part(0.2, 1));
}

double gainDb(double noiseBefore, double noiseAfter)
{
    return noiseBefore == noiseAfter ? 0 : 10 * std::log10(noiseBefore / noiseAfter);
}

Message droppedForLoss(double gain)
{
    return Message::tr("Dropped: it lost %1 dB on calibration data.").arg(std::abs(gain), 'f', 1);
}

} // namespace ql
