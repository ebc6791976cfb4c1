// "Meet my target": finishes the model with the fewest further changes that meet the thresholds.

#include "core/quantize/steps/steps.h"

namespace ql {
namespace {

/// The sensitivities on the feeds with most error, since a few samples often hold nearly all of it.
std::vector<UnitNoise> noisesWhereItHurts(const Tuning& tuning, const Trials& trials, const Progress& progress)
{
    const Draft& draft = tuning.draft;
    const Plan plan = draft.plan();
    const size_t count = sensitivityData(tuning, plan).feeds.size();
    // A very few of the worst would say little about the rest.
    constexpr size_t fewestWorstFeeds = 8;
    if (tuning.noises.empty() || count < fewestWorstFeeds || count >= trials.size())
        return tuning.noises;
    const Parameters parameters = draft.nearestParameters(plan, progress.part(0, 0.1));
    const CalibrationData worst = trials.worstFeeds(draft.write(plan, parameters), count, progress.part(0.1, 0.2));
    return measureSensitivity(draft.model, draft.workload, plan, parameters, worst, progress.part(0.2, 1));
}

void searchThresholds(Tuning& tuning, const Progress& progress)
{
    const CostModel costs(tuning.draft.model, tuning.draft.workload);
    const Trials trials =
        tuning.makeTrials(tuning.within(tuning.data, tuning.budget.searchTrials), progress.part(0, 0.1));
    Tradeoff tradeoff(tuning.draft, costs, noisesWhereItHurts(tuning, trials, progress.part(0.1, 0.2)),
                      tuning.weightNoise());
    const SearchRequest request{tuning.request.thresholds, tuning.request.settings.searchSeconds,
                                tuning.budget.wideMarginAllowance, std::bind_front(buildCandidate, std::ref(tuning)),
                                tuning.request.onSearchPoint};
    SearchOutcome search = searchForTarget(tuning.draft, costs, tradeoff, trials, request, progress.part(0.2, 1));

    const Message met = Message::tr("Met the target on calibration data by changing %n layer(s).", nullptr,
                                    static_cast<int>(search.rules.size()));
    const Message missed = search.stoppedEarly ? Message::tr("The search was stopped before it met the target with a "
                                                             "safe margin. This is the closest model that it found.")
                                               : Message::tr("No model with integer layers met the target with a safe "
                                                             "margin on calibration data. This is the closest.");
    tuning.note(Technique::Search, true, search.met ? met : missed);
    if (!search.met)
        tuning.result.notices.push_back({kinds::targetNotMet, missed});
    tuning.result.search = std::move(search.points);
    tuning.searchRules = std::move(search.rules);
    tuning.finished = std::move(search.chosen);
}

} // namespace

TuningStep searchStep()
{
    return {.title = Message::tr("Searching for a model that meets the target"),
            .techniques = {Technique::Search},
            .timeShare = 30,
            .run = searchThresholds};
}

} // namespace ql
