// Evens out the channels, and keeps the result where it is more faithful.

#include "core/passes/prepare.h"
#include "core/quantize/steps/steps.h"
#include "core/refine/rescaling.h"

namespace ql {
namespace {

void tryRescaling(Tuning& tuning, const Progress& progress)
{
    Draft& draft = tuning.draft;
    std::vector<ChannelGroup> groups = findChannelGroups(draft.model, draft.workload, draft.widestPlan());
    std::erase_if(groups, [&](const ChannelGroup& group) {
        return !tuning.uses(group.beforeProducts ? Technique::OutlierMigration : Technique::Equalization);
    });
    if (groups.empty())
        return;

    Observations wanted = observationsFor(tuning, false);
    observeChannels(groups, wanted);
    // Without the trials' own feeds, so that they show it where a stretched channel clips on new data.
    const CalibrationData data = tuning.within(tuning.data.forFitting(), tuning.budget.channels);
    adoptStatistics(tuning, calibrate(draft.model, draft.workload, wanted, data, progress.part(0, 0.4)), false);

    Rescaled rescaled =
        rescaleChannels(draft.model, draft.widestPlan(), groups, draft.statistics, tuning.weightNoise(), progress);
    if (rescaled.equalizedGroups + rescaled.migratedGroups == 0)
        return;
    Draft changed = draft;
    changed.model = std::move(rescaled.model);
    changed.statistics = std::move(rescaled.statistics);
    for (const NodeId node : rescaled.addedNodes)
        changed.revisions.keepFloat[node] = {"rescaling",
                                             Message::tr("Added to even out the channels before they are quantized.")};
    changed.workload = measureWorkload(changed.model, *draft.example, data.runtime);

    const double before = tuning.noiseOf(draft, progress.part(0.4, 0.7));
    const double gain = gainDb(before, tuning.noiseOf(changed, progress.part(0.7, 0.9)));
    if (gain > 0) {
        requireSameOutputs(draft.model, changed.model, *draft.example, data.runtime, progress.part(0.9, 1));
        draft = std::move(changed);
    }
    for (const auto& [technique, count] : {std::pair(Technique::Equalization, rescaled.equalizedGroups),
                                           {Technique::OutlierMigration, rescaled.migratedGroups}}) {
        const Message applied = Message::tr(
            "Rescaled the channels in %n place(s). All rescaling together gained %1 dB on calibration data.", nullptr,
            count);
        if (count > 0)
            tuning.note(technique, gain > 0, gain > 0 ? applied.arg(gain, 'f', 1) : droppedForLoss(gain));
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

} // namespace ql
