#include "core/calibrate/value_checks.h"

#include "core/base/quoted_name.h"
#include "core/calibrate/unreached_branches.h"
#include "core/model/graph_index.h"
#include "core/ops/branches.h"
#include "core/ops/masks.h"
#include "core/ops/operator_table.h"
#include "core/weights/weight_site.h"

namespace ql {
namespace {

std::vector<NodeId> originsOfProducer(const GraphIndex& index, const std::string& value)
{
    const Node* producer = index.producer(value);
    return producer != nullptr ? producer->origins : std::vector<NodeId>();
}

/// Masks push scores far below zero, while the rest stay small.
bool looksLikeMask(Range range)
{
    constexpr double dwarfing = 30;
    return range.low <= mildestMask && range.high < -range.low / dwarfing;
}

double spanOf(const Statistics& statistics, const std::string& value)
{
    const auto found = statistics.find(value);
    if (found == statistics.end())
        return 0;
    return std::max(found->second.range().high, 0.0) - std::min(found->second.range().low, 0.0);
}

void checkConcat(const Node& concat, const Statistics& statistics, ValueFindings& findings)
{
    // Past this, the narrow input is left with four of the 256 levels.
    constexpr double largestRatio = 64;
    const double whole = spanOf(statistics, concat.output(0));
    for (const std::string& input : concat.inputs) {
        const double own = spanOf(statistics, input);
        if (own > 0 && whole > own * largestRatio) {
            findings.revisions.floatValues[concat.output(0)] = {
                kinds::unlikeRanges,
                Message::tr("%1 joins values that span %2 with values that span %3. One scale would erase the smaller.")
                    .arg(quotedName(concat.label()))
                    .arg(whole)
                    .arg(own)};
            return;
        }
    }
}

} // namespace

void checkWeights(const Model& model, const Plan& plan, ValueFindings& findings)
{
    for (const WeightSite& site : weightSites(model, plan)) {
        std::uint64_t nonFinite = extremesOf(site.weight.values<float>()).nonFinite;
        site.weight.storage()->releasePages();
        if (!site.bias.isNull())
            nonFinite += extremesOf(site.bias.toFloats()).nonFinite;
        if (nonFinite == 0)
            continue;
        const Message message =
            Message::tr("The weights of %1 hold values that are not finite (%2 of them), so it stays in float.")
                .arg(quotedName(site.node->label()))
                .arg(nonFinite);
        findings.revisions.keepFloat[site.node->id] = {"non_finite", message};
        findings.notices.push_back({"non_finite_weights", message, Severity::Warning, site.node->origins});
    }
}

void checkActivations(const Model& model, const Plan& plan, const Statistics& statistics, const Samples& samples,
                      bool unlikeRanges, ValueFindings& findings)
{
    bool nonFiniteReported = false;
    const auto check = [&](const std::string& value, const GraphIndex& index) {
        const auto found = statistics.find(value);
        if (found == statistics.end() || !plan.activations.contains(value))
            return;
        const ValueStatistics& seen = found->second;
        std::map<std::string, Reason>& floatValues = findings.revisions.floatValues;
        if (seen.firstNonFiniteSample) {
            const Message message =
                Message::tr(
                    "%1 held values that are not finite (%2 of them, first in sample %3), so it stays in float.")
                    .arg(value)
                    .arg(seen.extremes.nonFinite)
                    .arg(samples.name(*seen.firstNonFiniteSample));
            floatValues[value] = {"non_finite", message};
            // The later ones only inherit the fault.
            if (!std::exchange(nonFiniteReported, true))
                findings.notices.push_back(
                    {"non_finite_values", message, Severity::Warning, originsOfProducer(index, value)});
        } else if (seen.count == 0) {
            floatValues[value] = {
                "never_observed",
                Message::tr("%1 was empty in every calibration sample, so it has no range.").arg(value)};
        } else if (looksLikeMask(seen.range())) {
            floatValues[value] = {
                "mask",
                Message::tr("%1 goes down to %2, as masked scores do. No 8-bit scale holds both that and the rest.")
                    .arg(value)
                    .arg(seen.range().low)};
        } else if (seen.range() == Range() && plan.activations.at(value).observed) {
            findings.notices.push_back({"dead_tensor",
                                        Message::tr("%1 was zero in every calibration sample.").arg(value),
                                        Severity::Information, originsOfProducer(index, value)});
        }
    };

    const auto checkGraph = [&](const GraphIndex& index) {
        if (index.outer() && isUnreached(index.graph(), statistics))
            return;
        for (const std::string& input : index.graph().inputs)
            check(input, index);
        for (const Node& node : index.graph().nodes) {
            for (const std::string& output : node.outputs)
                check(output, index);
            if (unlikeRanges && hasTrait(node, op::Joins) && plan.activations.contains(node.output(0)))
                checkConcat(node, statistics, findings);
        }
    };
    const GraphIndex main(model.graph);
    checkGraph(main);
    forEachBranch(main, checkGraph);
}

} // namespace ql
