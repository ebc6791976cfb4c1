// Gives up the fixed ranges in the branches of Ifs where they miss the thresholds, and the mode was left open.
//
// Layers there are neither evened out nor fitted, and only those that the example runs are ranked. Without this step a
// model that could have had dynamic kernels might thus end with none.

#include "core/ops/branches.h"
#include "core/quantize/steps/steps.h"

namespace ql {
namespace {

std::vector<NodeId> calibratedRootsInBranches(const Model& model, const Plan& plan)
{
    const std::unordered_set<NodeId> inBranches = nodesInBranches(model.graph);
    std::vector<NodeId> roots;
    for (const Unit& unit : plan.units) {
        if (isCalibrated(unit.precision) && inBranches.contains(unit.root))
            roots.push_back(unit.root);
    }
    return roots;
}

void reviseBranchRanges(Tuning& tuning, const Progress& progress)
{
    Draft& draft = tuning.draft;
    const std::vector<NodeId> roots = calibratedRootsInBranches(draft.model, draft.plan());
    if (roots.empty() || tuning.standingOfDraft(progress).shortfallDb <= 0)
        return;

    PlanRevisions revisions = draft.revisions;
    const Reason dynamic{"sensitive",
                         Message::tr("Finds its input's range at run time: fixed ranges in the branches of "
                                     "an If did not safely meet the thresholds.")};
    for (const NodeId root : roots)
        revisions.dynamic[root] = dynamic;

    // The search can still revise the layers that are ranked.
    const Plan plan = draft.planWith(revisions);
    const TwinLayers twins = twinLayers(draft.model.graph);
    const auto isRanked = [&](NodeId layer) {
        return plan.units.size() <= Budget::mostRankedLayers && draft.workload.macs.contains(layer);
    };
    const Reason inFloat{"sensitive", Message::tr("Computes in float: fixed ranges in the branches of an If did not "
                                                  "safely meet the thresholds.")};
    for (const NodeId root : calibratedRootsInBranches(draft.model, plan)) {
        if (std::ranges::none_of(withTwins({root}, twins), isRanked))
            revisions.weightsOnly[root] = inFloat;
    }
    draft.revisions = std::move(revisions);
}

} // namespace

TuningStep branchRangesStep()
{
    return {.title = Message::tr("Choosing ranges"),
            .applies =
                [](const Tuning& tuning) {
                    return tuning.mayFallBack && tuning.draft.mode == Mode::Static
                        && !tuning.draft.workload.branches.empty();
                },
            .run = reviseBranchRanges};
}

CalibrationData feedsLikeExample(const Draft& draft, CalibrationData data)
{
    if (draft.workload.branches.empty())
        return data;
    const BranchWatcher watcher(draft.model, data.runtime);
    std::erase_if(data.feeds, [&](size_t feed) {
        data.runtime.job.throwIfCancelled();
        return watcher.takenBy(data.samples->feed(feed).inputs) != draft.workload.branches;
    });
    // The example itself.
    if (data.feeds.empty())
        data.feeds = {0};
    return data;
}

} // namespace ql
