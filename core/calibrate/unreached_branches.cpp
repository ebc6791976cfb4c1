#include "core/calibrate/unreached_branches.h"

#include "core/data/decoding/decoder.h"
#include "core/ops/branches.h"
#include "core/ops/operator_table.h"
#include "core/ops/operators.h"

#include <algorithm>

namespace ql {
namespace {

constexpr const char* unreachedKind = "branch_not_reached";

bool wasSeen(const std::string& value, const Statistics& statistics)
{
    const ValueStatistics* seen = findIn(statistics, value);
    return seen && seen->feeds > 0;
}

/// Its input, its output, and those of the bias and the activation that end it, each with the operator that tells them.
using LayerValues = std::vector<std::pair<std::string, std::string>>;

LayerValues valuesOfLayer(const Node& layer, const GraphIndex& index)
{
    LayerValues values{{"", layer.input(0)}, {layer.op, layer.output(0)}};
    for (const Node* next = index.soleReader(layer.output(0)); next && isLayerTail(*next, index);
         next = index.soleReader(next->output(0)))
        values.emplace_back(next->op, next->output(0));
    return values;
}

/// Returns whether the input has statistics that fit now.
bool borrowStatistics(const LayerValues& own, const LayerValues& twin, Statistics& statistics)
{
    if (!wasSeen(twin.front().second, statistics))
        return false;
    for (size_t at = 0; at < std::min(own.size(), twin.size()) && own[at].first == twin[at].first; ++at) {
        if (!wasSeen(own[at].second, statistics) && wasSeen(twin[at].second, statistics))
            statistics[own[at].second] = statistics.at(twin[at].second);
    }
    return true;
}

Message whatWasUnreached(size_t layers, bool isMergedDecoder)
{
    if (isMergedDecoder) {
        return Message::tr("Calibration ran one of this merged decoder’s two passes. The layers of the other take the "
                           "ranges of those with the same weights.");
    }
    return Message::tr("No calibration sample reached a branch of an If with %n layer(s). Add samples that take it, if "
                       "the model will take it in use.",
                       nullptr, static_cast<int>(layers));
}

} // namespace

void observeBranches(const Model& model, const Plan& plan, Observations& observations)
{
    const std::unordered_set<NodeId> inBranches = nodesInBranches(model.graph);
    for (const Unit& unit : plan.units) {
        if (isCalibrated(unit.precision) && inBranches.contains(unit.root) && !unit.outputs.empty())
            observations.try_emplace(unit.outputs.front());
    }
}

bool isUnreached(const Graph& branch, const Statistics& statistics)
{
    bool observed = false;
    for (const Node& node : branch.nodes) {
        for (const std::string& value : node.outputs) {
            if (wasSeen(value, statistics))
                return false;
            observed = observed || statistics.contains(value);
        }
    }
    return observed;
}

void settleUnreachedBranches(const Model& model, bool preferDynamic, Statistics& statistics, ValueFindings& findings)
{
    std::map<NodeId, LayerValues> reached;
    std::vector<std::pair<const Node*, LayerValues>> unreached;
    std::vector<std::string> unseenValues;
    forEachBranch(GraphIndex(model.graph), [&](const GraphIndex& branch) {
        const bool ran = !isUnreached(branch.graph(), statistics);
        for (const Node& node : branch.graph().nodes) {
            if (!ran)
                std::ranges::copy(node.outputs, std::back_inserter(unseenValues));
            if (!hasTrait(node, op::Weighted))
                continue;
            if (ran)
                reached[node.id] = valuesOfLayer(node, branch);
            else
                unreached.emplace_back(&node, valuesOfLayer(node, branch));
        }
    });

    const TwinLayers twins = twinLayers(model.graph);
    const Reason dynamic{unreachedKind, Message::tr("No calibration sample reached its branch of an If, so its input’s "
                                                    "range is found at run time.")};
    const std::optional<Decoder> decoder = Decoder::of(model);
    // Its passes compute the same for a token, so the ranges of one are known to fit the other.
    const bool isMergedDecoder = decoder && !decoder->branchInput().empty();
    Notice notice{unreachedKind, whatWasUnreached(unreached.size(), isMergedDecoder), Severity::Information};
    for (const auto& [layer, values] : unreached) {
        const bool borrowed = std::ranges::any_of(withTwins({layer->id}, twins), [&, &own = values](NodeId twin) {
            return reached.contains(twin) && borrowStatistics(own, reached.at(twin), statistics);
        });
        if (!borrowed || (preferDynamic && !isMergedDecoder))
            findings.revisions.dynamic[layer->id] = dynamic;
        std::ranges::copy(layer->origins, std::back_inserter(notice.nodes));
    }
    const Reason inFloat{unreachedKind,
                         Message::tr("No calibration sample reached its branch of an If, so it computes in float.")};
    for (const std::string& value : unseenValues) {
        if (!value.empty() && !wasSeen(value, statistics))
            findings.revisions.floatValues[value] = inFloat;
    }
    if (!unreached.empty())
        findings.notices.push_back(std::move(notice));
}

} // namespace ql
