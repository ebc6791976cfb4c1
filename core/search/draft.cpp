#include "core/search/draft.h"

#include "core/plan/planner.h"
#include "core/plan/weight_bits.h"
#include "core/plan/whole_graph.h"
#include "core/refine/mean_errors.h"
#include "core/scheme/techniques.h"
#include "core/weights/short_multipliers.h"
#include "core/weights/weight_rounding.h"
#include "core/write/writer.h"

#include <algorithm>

namespace ql {
namespace {

bool excludesNodes(const Rule& rule)
{
    return rule.settings.keepFloat == true || rule.settings.weightsOnly == true;
}

Settings settingsWithoutExclusions(Settings settings)
{
    for (Rule& rule : settings.rules) {
        for (std::optional<bool>* exclusion : {&rule.settings.keepFloat, &rule.settings.weightsOnly}) {
            if (*exclusion == true)
                exclusion->reset();
        }
    }
    return settings;
}

} // namespace

bool Draft::suits(Technique technique) const
{
    const bool inBlocks = mode == Mode::Weights && asksForBlocks(settings, *backend, mode);
    return (inBlocks ? Mode::Dynamic : mode) <= infoOf(technique).lastMode;
}

Model Draft::judgedPart() const
{
    Model part = model;
    if (decoder)
        part.graph.outputs = {decoder->logits()};
    return part;
}

Plan Draft::planWith(const PlanRevisions& otherRevisions) const
{
    return makePlan(model, *original, *backend, settings, mode, otherRevisions, runtime.job);
}

bool Draft::hasExclusions() const
{
    return std::ranges::any_of(settings.rules, excludesNodes);
}

Draft Draft::withoutExclusions() const
{
    Draft draft = *this;
    draft.settings = settingsWithoutExclusions(settings);
    return draft;
}

Plan Draft::widestPlan() const
{
    return makePlan(model, *original, *backend, settingsWithoutExclusions(settings), mode, revisions, runtime.job);
}

Draft Draft::withRules(const std::vector<Rule>& rules) const
{
    Draft draft = *this;
    draft.settings.rules.insert(draft.settings.rules.end(), rules.begin(), rules.end());
    const int opset = minimumOpsetFor(*backend, draft.settings, mode);
    if (opset > std::max(model.opset(), minimumOpsetFor(*backend, settings, mode)))
        draft.model = prepareModel(model, {.minimumOpset = opset}, runtime, runtime.job.part(0, 0)).model;
    return draft;
}

Parameters Draft::nearestParameters(const Plan& plan, const Progress& progress) const
{
    Parameters parameters =
        roundWeights(model, plan, chooseActivations(plan, statistics, ranges), runtime.threads, progress);
    parameters.narrowActivations = chooseNarrowActivations(plan, statistics, ranges);
    return parameters;
}

Parameters Draft::trialParameters(const Plan& plan, const Progress& progress) const
{
    Parameters parameters = nearestParameters(plan, progress.part(0, 0.7));
    if (willCorrectBiases)
        removeMeanErrors(model, plan, statistics, parameters, runtime.threads, progress.part(0.7, 1));
    return parameters;
}

Model Draft::written(const Progress& progress) const
{
    const Plan own = plan();
    return write(own, trialParameters(own, progress));
}

Model Draft::write(const Plan& plan, const Parameters& parameters) const
{
    return writeQuantized(model, plan,
                          quantizesWholeGraph(*backend) ? withShortMultipliers(plan, parameters) : parameters, *backend,
                          runtime.job);
}

} // namespace ql
