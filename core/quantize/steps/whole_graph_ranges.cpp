// Where float is no way out, gives a range to the values that other backends leave unquantized.

#include "core/calibrate/value_checks.h"
#include "core/ops/operator_table.h"
#include "core/plan/graph_roles.h"
#include "core/plan/whole_graph.h"
#include "core/quantize/steps/steps.h"

namespace ql {
namespace {

/// Such a Concat gets all the steps that there are.
void widenUnlikeRanges(const Node& node, Draft& draft, ValueFindings& findings)
{
    const Reason* reason = findIn(findings.revisions.floatValues, node.output(0));
    if (!reason || reason->kind != kinds::unlikeRanges)
        return;
    findings.revisions.widen[node.id] = {
        "sensitive", Message::tr("Uses 16-bit activations, because it joins values of unlike ranges.")};
    draft.ranges.settled[node.output(0)] = draft.statistics.at(node.output(0)).range();
    findings.revisions.floatValues.erase(node.output(0));
}

/// Calibration leaves padding out, or has none, and so never sees a mask at work.
void coverMask(const Node& node, Draft& draft, ValueFindings& findings)
{
    // It holds a softened mask and the scores beneath it, in steps of 1/256, in which 1 is exact.
    constexpr Range masked{-192, 64 - 1.0 / 256};
    const ValueStatistics* seen = findIn(draft.statistics, node.output(0));
    if (!seen || hasTrait(node, op::SharesOutScores))
        return;
    draft.ranges.settled[node.output(0)] = {std::min(seen->range().low, masked.low),
                                            std::max(seen->range().high, masked.high)};
    std::erase_if(findings.notices, [&](const Notice& notice) {
        return notice.severity == Severity::Information && notice.nodes == node.origins;
    });
}

} // namespace

void settleRangesOfWholeGraph(Draft& draft, ValueFindings& findings)
{
    if (!quantizesWholeGraph(*draft.backend))
        return;
    const GraphIndex index(draft.model.graph);
    const GraphRoles roles(index);
    for (const Node& node : draft.model.graph.nodes) {
        if (draft.backend->floatLayers == FloatLayers::None)
            widenUnlikeRanges(node, draft, findings);
        if (roles.isOnMaskPath(node))
            coverMask(node, draft, findings);
    }
}

} // namespace ql
