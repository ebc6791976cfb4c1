// Checks the first attempt against the thresholds. Where it falls short, finds the fastest model that does not.

#include "core/base/memory.h"
#include "core/quantize/steps/steps.h"

namespace ql {
namespace {

/// On the feeds with most error, since a few samples often hold nearly all of it.
NoiseLedger rankingWhereItHurts(Tuning& tuning, const Trials& trials, const Model& written, const Progress& progress)
{
    const Plan plan = tuning.draft.plan();
    const CalibrationData usual = rankingData(tuning, plan);
    // A very few of the worst would say little about the rest.
    const bool picksWorst =
        usual.feeds.size() > tuning.budget.rankingLoudest.fewest && usual.feeds.size() < trials.size();
    if (!tuning.ranking.isEmpty() && (!picksWorst || tuning.holdsShare()))
        return tuning.ranking;
    NoiseLedger ranking =
        rankLayers(tuning, tuning.draft,
                   picksWorst ? trials.worstFeeds(written, usual.feeds.size(), progress.part(0, 0.1)) : usual,
                   progress.part(0.1, 1));
    if (tuning.ranking.isEmpty() && !ranking.isEmpty()) {
        tuning.ranking = ranking;
        if (tuning.uses(Technique::Sensitivity))
            tuning.note(Technique::Sensitivity, true, Message::tr("Ranked the layers for the search."));
    }
    return ranking;
}

SearchRequest searchRequestFor(Tuning& tuning, const CostModel& costs, const PlanCost& start)
{
    constexpr double unlimited = std::numeric_limits<double>::infinity();
    // Where the arithmetic is float already, bytes are all that there is to give.
    double bytes = tuning.draft.mode == Mode::Weights ? Budget::bytesForMarginOfWeights : Budget::bytesForMargin;
    // Who asks for 4 bits wants a small file, so only the thresholds themselves may make it larger.
    if (tuning.hasFourBits())
        bytes = 0;
    return {.thresholds = tuning.request.thresholds,
            .seconds = tuning.request.settings.searchSeconds,
            .forMargin = tuning.allowanceFrom(start, costs, {unlimited, bytes}, Budget::integerShareBesideSearch),
            .forLimits = tuning.allowanceFrom(start, costs, {unlimited, 1}, Budget::integerShareBesideSearch),
            .hasFallback = tuning.mayFallBack,
            .fitFlatters = tuning.hasFourBits(),
            .build = std::bind_front(buildCandidate, std::ref(tuning)),
            .onPoint = tuning.request.onSearchPoint};
}

void searchThresholds(Tuning& tuning, const Progress& progress)
{
    const Candidate& first = tuning.finished.value();
    tuning.releaseTrials();
    const Trials trials = tuning.makeTrials(tuning.standingData(), progress.part(0, 0.15));
    returnFreedMemory();
    const Standing standing = standingOf(first.written, trials, tuning.request.thresholds, progress.part(0.15, 0.3));
    if ((tuning.hasFourBits() ? standing.narrowHeldOutShortfallDb : standing.shortfallDb) <= 0) {
        tuning.note(
            Technique::Search, false,
            Message::tr("Not needed: the first attempt met the thresholds with a margin on %n calibration sample(s).",
                        nullptr, static_cast<int>(standing.parity.samples)));
        return;
    }

    const Progress searching = progress.stage(Message::tr("Searching for a model that meets the target"), 0.3, 1);
    const CostModel costs = tuning.costs();
    const NoiseLedger ranking = rankingWhereItHurts(tuning, trials, first.written, searching.part(0, 0.2));
    Tradeoff tradeoff(tuning.draft, costs, ranking);
    SearchOutcome search = searchForTarget(tuning.draft, first, standing, costs, tradeoff, trials,
                                           searchRequestFor(tuning, costs, tradeoff.cost()), searching.part(0.2, 1));

    const Message met = search.rules.empty()
                          ? Message::tr("The first attempt met the target on calibration data by a narrow margin, and "
                                        "no change widened that.")
                          : Message::tr("Met the target on calibration data by changing %n layer(s).", nullptr,
                                        static_cast<int>(search.rules.size()));
    const Message missed = search.stoppedEarly ? Message::tr("The search was stopped before it met the target with a "
                                                             "safe margin. This is the closest model that it found.")
                                               : Message::tr("No model with integer layers met the target with a safe "
                                                             "margin on calibration data. This is the closest.");
    tuning.note(Technique::Search, true, search.met ? met : missed);
    if (!search.met)
        tuning.result.notices.push_back({kinds::targetNotMet, missed});
    using enum Tuning::SearchEnd;
    tuning.searchEnd = search.met ? Met : search.stoppedEarly ? Stopped : Missed;
    tuning.result.search = std::move(search.points);
    tuning.searchRules = std::move(search.rules);
    tuning.finished = std::move(search.chosen);
}

} // namespace

TuningStep searchStep()
{
    return {.title = Message::tr("Checking the thresholds"),
            .techniques = {Technique::Search},
            .timeShare = 8,
            .run = searchThresholds};
}

} // namespace ql
