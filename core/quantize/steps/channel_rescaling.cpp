// Evens out the channels, and keeps the result where it is more faithful.

#include "core/plan/whole_graph.h"
#include "core/quantize/steps/steps.h"

namespace ql {
namespace {

void tryRescaling(Tuning& tuning, const Progress& progress)
{
    Draft& draft = tuning.draft;
    std::vector<ChannelGroup> groups = findChannelGroups(draft.model, draft.workload, draft.widestPlan());
    std::erase_if(groups, [&](const ChannelGroup& group) {
        // An added Mul would round the very values that it is to even out.
        return (group.needsMul && quantizesWholeGraph(*draft.backend))
            || !tuning.uses(group.beforeProducts ? Technique::OutlierMigration : Technique::Equalization);
    });
    if (groups.empty())
        return;
    if (!draft.mayRescale) {
        tuning.note(Technique::OutlierMigration, false,
                    Message::tr("The two passes of this model do not read their weights alike."));
        return;
    }

    Observations wanted = observationsFor(draft, false);
    observeChannels(groups, wanted);
    adoptStatistics(tuning, observeForRescaling(tuning, draft, wanted, progress.part(0, 0.4)), false);

    Rescaled rescaled = rescaleChannels(draft.model, draft.widestPlan(), groups, draft.statistics,
                                        rescalingOptions(tuning), progress.part(0.4, 0.4));
    const std::array counts{std::pair(Technique::Equalization, rescaled.equalizedGroups),
                            std::pair(Technique::OutlierMigration, rescaled.migratedGroups)};
    if (rescaled.equalizedGroups + rescaled.migratedGroups == 0)
        return;
    const Gain gain = tuning.adoptUnlessWorse(withRescaled(draft, std::move(rescaled)), progress.part(0.4, 1));
    for (const auto& [technique, count] : counts) {
        const Message done = Message::tr("Rescaled the channels in %n place(s).", nullptr, count);
        if (count > 0)
            tuning.note(technique, gain.isKept(), outcomeWith(done, gain));
    }
}

} // namespace

TuningStep rescalingStep()
{
    return {.title = Message::tr("Evening out the channels"),
            .techniques = {Technique::Equalization, Technique::OutlierMigration},
            .timeShare = 4,
            .run = tryRescaling};
}

Statistics observeForRescaling(const Tuning& tuning, const Draft& draft, const Observations& wanted,
                               const Progress& progress)
{
    return calibrate(draft.model, draft.workload, wanted,
                     tuning.within(tuning.data.forFitting(), tuning.budget.channels), progress);
}

RescalingOptions rescalingOptions(const Tuning& tuning)
{
    return {tuning.weightNoise(), tuning.holdsShare()};
}

Draft withRescaled(Draft draft, Rescaled rescaled)
{
    draft.model = std::move(rescaled.model);
    for (auto& [value, seen] : rescaled.statistics)
        draft.statistics[value] = std::move(seen);
    draft.ranges.settled.merge(rescaled.settledRanges);
    draft.flatBeyond.merge(rescaled.flatBeyond);
    for (const NodeId node : rescaled.addedNodes)
        draft.revisions.keepFloat[node] = {"rescaling",
                                           Message::tr("Added to even out the channels where they are quantized.")};
    if (!rescaled.addedNodes.empty())
        draft.workload = measureWorkload(draft.model, draft.example.value(), draft.runtime);
    return draft;
}

} // namespace ql
