// Where float is no way out, gives a range to the values that other backends leave unquantized.

#include "core/calibrate/value_checks.h"
#include "core/ops/operator_table.h"
#include "core/passes/integers/graph_rewriter.h"
#include "core/plan/graph_roles.h"
#include "core/plan/whole_graph.h"
#include "core/quantize/steps/steps.h"

#include <cmath>
#include <ranges>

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

/// The NPU's Softmax is wrong on steps much finer than 1/65536, as those of scores that are all near zero.
void coarsenScores(const Node& softmax, const GraphIndex& index, Draft& draft)
{
    // A value that is only moved has the range of its source.
    const std::string* scores = &softmax.input(0);
    while (!draft.statistics.contains(*scores) && hasTrait(index.producer(*scores), op::MovesValues))
        scores = &index.producer(*scores)->input(0);
    const ValueStatistics* seen = findIn(draft.statistics, *scores);
    if (!seen)
        return;
    const double low = std::min(seen->range().low, 0.0);
    if (std::max(seen->range().high, 0.0) - low < 0.25)
        draft.ranges.settled.try_emplace(*scores, Range{-0.5, 0.5});
}

bool carriesMask(const Node& node)
{
    return hasTrait(node, op::MovesValues | op::Adds | op::Subtracts | op::Selects | op::Casts);
}

/// The values that reach a Softmax as they are, or with something added.
std::unordered_set<std::string> scoresBeforeSoftmax(const Graph& graph)
{
    std::unordered_set<std::string> scores;
    for (const Node& node : std::views::reverse(graph.nodes)) {
        if (hasTrait(node, op::SharesOutScores | op::GivesLogProbabilities)
            || (carriesMask(node) && scores.contains(node.output(0))))
            scores.insert(node.inputs.begin(), node.inputs.end());
    }
    return scores;
}

/// The nodes that give a mask, or add it to a Softmax's scores, whether or not those are an attention's.
std::unordered_set<NodeId> nodesWithMasks(const GraphIndex& index, const Statistics& statistics)
{
    const auto isHuge = [&](const std::string& input) {
        const Tensor* stored = index.constant(input);
        return stored && stored->size() == 1 && std::abs(stored->valueAt(0)) >= -softMask;
    };
    const std::unordered_set<std::string> scores = scoresBeforeSoftmax(index.graph());
    std::unordered_set<NodeId> found;
    const auto isMasked = [&](const std::string& input) {
        const Node* producer = index.producer(input);
        return producer && found.contains(producer->id);
    };
    for (const Node& node : index.graph().nodes) {
        const ValueStatistics* seen = findIn(statistics, node.output(0));
        const bool scalesFlags =
            hasTrait(node, op::Scales) && seen && seen->range() == Range() && std::ranges::any_of(node.inputs, isHuge);
        const bool fills = hasTrait(node, op::Selects) && std::ranges::any_of(node.inputs, isHuge);
        const bool passesOn = carriesMask(node) && std::ranges::any_of(node.inputs, isMasked);
        if (scalesFlags || ((fills || passesOn) && scores.contains(node.output(0))))
            found.insert(node.id);
    }
    return found;
}

} // namespace

void settleRangesOfWholeGraph(Draft& draft, ValueFindings& findings)
{
    if (!quantizesWholeGraph(*draft.backend))
        return;
    const GraphIndex index(draft.model.graph);
    const GraphRoles roles(index);
    const std::unordered_set<NodeId> masked = nodesWithMasks(index, draft.statistics);
    for (const Node& node : draft.model.graph.nodes) {
        if (draft.backend->floatLayers == FloatLayers::None)
            widenUnlikeRanges(node, draft, findings);
        if (hasTrait(node, op::SharesOutScores))
            coarsenScores(node, index, draft);
        if (roles.isOnMaskPath(node)) {
            coverMask(node, draft, findings);
        } else if (masked.contains(node.id)) {
            coverMask(node, draft, findings);
            findings.revisions.widen[node.id] = {
                "sensitive", Message::tr("Uses 16-bit activations, because its range has to hold a mask.")};
        }
    }
}

} // namespace ql
