// Observes every value that is quantized, and keeps in float what the numbers forbid.

#include "core/calibrate/unreached_branches.h"
#include "core/calibrate/value_checks.h"
#include "core/plan/planner.h"
#include "core/plan/whole_graph.h"
#include "core/quantize/steps/steps.h"
#include "core/refine/mean_errors.h"

namespace ql {
namespace {

/// Weights alone are not what was asked for, so the reasons for float are given as if nothing were left.
void requireIntegerKernels(Plan plan, const Model& model)
{
    std::erase_if(plan.units, [](const Unit& unit) { return unit.precision == Precision::WeightsOnly; });
    for (auto& [id, node] : plan.nodes)
        node.precision = node.precision == Precision::WeightsOnly ? Precision::Float : node.precision;
    requireSomethingQuantized(plan, model);
}

void calibrateRanges(Tuning& tuning, const Progress& progress)
{
    Draft& draft = tuning.draft;
    Statistics statistics =
        calibrate(draft.model, draft.workload, observationsFor(draft, tuning.uses(Technique::RangeSearch)), tuning.data,
                  progress);
    ValueFindings findings{draft.revisions};
    settleUnreachedBranches(draft.model, tuning.mayFallBack, statistics, findings);
    draft.revisions = std::move(findings.revisions);
    std::ranges::move(findings.notices, std::back_inserter(tuning.result.notices));
    const Plan plan = adoptStatistics(tuning, std::move(statistics), true);
    const auto kept = std::ranges::count_if(plan.nodes, [](const auto& entry) {
        return entry.second.reason.kind == kinds::decodeTail || entry.second.reason.kind == kinds::unlikeRanges;
    });
    if (kept > 0 && tuning.uses(Technique::Structure)) {
        tuning.note(Technique::Structure, true,
                    Message::tr("Kept %n node(s) in float, in decode tails and where unlike ranges are joined.",
                                nullptr, static_cast<int>(kept)));
    }
}

} // namespace

TuningStep calibrationStep()
{
    return {.title = Message::tr("Calibrating"),
            .techniques = {Technique::Structure},
            .applies = [](const Tuning& tuning) { return tuning.draft.mode == Mode::Static; },
            .droppable = false,
            .timeShare = 5,
            .run = calibrateRanges};
}

Observations observationsFor(const Draft& draft, bool searchesRanges)
{
    const Plan plan = draft.plan();
    const bool named = std::ranges::any_of(plan.activations, [](const auto& entry) {
        return entry.second.method.value_or(CalibrationMethod::MinMax) != CalibrationMethod::MinMax;
    });
    Observations wanted;
    const auto observe = [&](const Plan& each) {
        for (const auto& [value, activation] : each.activations)
            wanted[value].histogram = named || searchesRanges;
        observeBranches(draft.model, each, wanted);
    };
    observe(plan);
    if (!draft.settings.rules.empty())
        observe(draft.widestPlan());
    if (draft.willCorrectBiases)
        observeLayerInputs(draft.model, wanted);
    return wanted;
}

Plan adoptStatistics(Tuning& tuning, Statistics statistics, bool report)
{
    Draft& draft = tuning.draft;
    draft.statistics = std::move(statistics);
    ValueFindings findings{draft.revisions};
    Plan plan = draft.plan();
    checkActivations(draft.model, plan, draft.statistics, *tuning.data.samples,
                     report && tuning.uses(Technique::Structure), findings);
    const bool revised = findings.revisions.floatValues.size() != draft.revisions.floatValues.size();
    settleRangesOfWholeGraph(draft, findings);
    draft.revisions = std::move(findings.revisions);
    if (revised)
        plan = draft.plan();
    for (Notice& notice : findings.notices) {
        if (report || notice.severity != Severity::Information)
            tuning.result.notices.push_back(std::move(notice));
    }
    requireWholeGraph(plan, draft.model, *draft.backend);
    if (revised && !tuning.mayFallBack)
        requireIntegerKernels(plan, draft.model);
    requireSomethingQuantized(plan, draft.model);
    return plan;
}

} // namespace ql
