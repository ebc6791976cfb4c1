// Finishes the model: rounds the weights, and fits them layer by layer where that is more faithful.

#include "core/plan/planner.h"
#include "core/plan/whole_graph.h"
#include "core/quantize/steps/steps.h"
#include "core/refine/layer_by_layer.h"

namespace ql {
namespace {

/// One in four checks the fit, so with fewer there is none to check on.
constexpr size_t fewestFeedsToFit = 4;

bool fitsWeights(const Tuning& tuning)
{
    return tuning.uses(Technique::ErrorCompensation) || tuning.uses(Technique::BiasCorrection);
}

/// Most of the error of 8-bit blocks is in how the kernel rounds its input, which no weight makes up for.
bool hasLittleToGain(const Plan& plan, const Settings& settings)
{
    const bool isAskedFor =
        settings.preset == Preset::Best || settings.techniques.contains(Technique::ErrorCompensation);
    return !isAskedFor && std::ranges::all_of(plan.weights, [](const WeightPlan& weight) {
        return weight.blocks && weight.blocks->bits == 8;
    });
}

void fitWeights(Tuning& tuning, const Draft& draft, Candidate& candidate, const Progress& progress)
{
    const auto note = [&](Technique technique, bool applied, const Message& detail) {
        if (tuning.uses(technique))
            candidate.techniques.push_back({infoOf(technique).key, applied, detail});
    };
    const auto noteUnused = [&](const Message& why) {
        note(Technique::ErrorCompensation, false, why);
        note(Technique::BiasCorrection, false, why);
    };
    if (tuning.data.feeds.size() < fewestFeedsToFit) {
        noteUnused(Message::tr("It needs at least %1 calibration batches.").arg(fewestFeedsToFit));
        return;
    }

    if (hasLittleToGain(candidate.plan, tuning.request.settings)) {
        noteUnused(Message::tr("Not needed: 8 bits in blocks leave almost no error in the weights."));
        return;
    }

    CalibrationData data = tuning.within(tuning.data.forFitting(), tuning.budget.fitting);
    std::ranges::copy(tuning.within(tuning.data.forChecking(), tuning.budget.checkingFit).feeds,
                      std::back_inserter(data.feeds));
    const FitOptions options{tuning.uses(Technique::ErrorCompensation), tuning.uses(Technique::BiasCorrection),
                             data.runtime.threads};
    RefinedWeights refined;
    Model written;
    Gain gain{.finding = Gain::Finding::Worse};
    const Message failure = tuning.attempt(Message::tr("Fitting the weights"), [&] {
        // Rounding again, should the fit be dropped, costs less than holding every weight twice.
        refined = refineLayerByLayer(draft.judgedPart(), draft.workload, candidate.plan,
                                     std::move(candidate.parameters), data, options, progress.part(0, 0.85));
        if (!refined.obstacle.isEmpty())
            return;
        written = draft.write(candidate.plan, refined.parameters);
        const Trial before = tuning.tried(candidate.written, progress.part(0.85, 0.93));
        gain = gainFrom(before, tuning.tried(written, progress.part(0.93, 1)));
    });
    if (!gain.isKept()) {
        const Message obstacle = failure.isEmpty() ? refined.obstacle : failure;
        noteUnused(obstacle.isEmpty() ? outcomeWith({}, gain) : obstacle);
        candidate.parameters = draft.nearestParameters(candidate.plan, progress.part(1, 1));
        return;
    }
    candidate.parameters = std::move(refined.parameters);
    candidate.written = std::move(written);
    for (const auto& [technique, layers] : {std::pair(Technique::ErrorCompensation, refined.compensatedLayers),
                                            {Technique::BiasCorrection, refined.correctedBiases}}) {
        note(technique, layers > 0,
             outcomeWith(Message::tr("Applied to %n layer(s), as a part of fitting the weights.", nullptr, layers),
                         gain));
    }
}

void finishModel(Tuning& tuning, const Progress& progress)
{
    tuning.finished = buildCandidate(tuning, tuning.searchRules, progress);
}

} // namespace

TuningStep fittingStep()
{
    return {.title = Message::tr("Fitting the weights"),
            .techniques = {Technique::ErrorCompensation, Technique::BiasCorrection},
            .droppable = false,
            .timeShare = 9,
            .run = finishModel};
}

TuningStep roundingStep()
{
    return {.title = Message::tr("Rounding the weights"),
            .applies = [](const Tuning& tuning) { return !fitsWeights(tuning); },
            .droppable = false,
            .timeShare = 0.5,
            .run = finishModel};
}

Candidate buildCandidate(Tuning& tuning, const std::vector<Rule>& rules, const Progress& progress)
{
    Draft draft = tuning.draft.withRules(rules);
    Candidate candidate{.plan = draft.plan()};
    requireWholeGraph(candidate.plan, draft.model, *draft.backend);
    requireSomethingQuantized(candidate.plan, draft.model);

    // A revised plan seldom quantizes a value that the first did not, but then it needs a range.
    Observations missing;
    for (const auto& [value, activation] : candidate.plan.activations) {
        if (!draft.statistics.contains(value))
            missing[value].histogram = true;
    }
    if (!missing.empty())
        draft.statistics.merge(calibrate(draft.model, draft.workload, missing, tuning.data, progress.part(0, 0.05)));

    candidate.parameters = draft.nearestParameters(candidate.plan, progress.part(0, fitsWeights(tuning) ? 0.05 : 1));
    candidate.written = draft.write(candidate.plan, candidate.parameters);
    if (fitsWeights(tuning))
        fitWeights(tuning, draft, candidate, progress.part(0.05, 1));
    candidate.reference = std::move(draft.model);
    return candidate;
}

} // namespace ql
