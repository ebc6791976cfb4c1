#include "ui/document/plan_state.h"

#include "core/backend/backend.h"
#include "core/bundle/bundle.h"
#include "core/data/decoding/decoder.h"
#include "core/plan/groups.h"
#include "core/plan/planner.h"
#include "core/plan/weight_bits.h"

namespace ql {
namespace {

/// A run may leave layers in float that the structure alone would not, and their groups must then say so.
PatternGroups groupsOfRun(const Model& model, const Backend& backend, Plan plan, const Analysis& run)
{
    const bool kernelsAreKnown = run.knowsKernels && std::ranges::any_of(run.nodes, &NodeOutcome::integerKernel);
    for (const NodeOutcome& node : run.nodes) {
        const bool mayBeKernel = isCalibrated(node.precision) || node.precision == Precision::WeightsOnly;
        const bool wasRefused = kernelsAreKnown && mayBeKernel && !node.integerKernel;
        plan.nodes[node.id].precision = wasRefused ? Precision::Float : node.precision;
    }
    PatternGroups groups = findGroups(model, backend, &plan);
    groups.basis = run.knowsKernels ? GroupBasis::Run : GroupBasis::Plan;
    return groups;
}

} // namespace

PlanState::PlanState(Reporter& reporter, const ModelState& model, const RecipeEditor& recipe,
                     const BackendState& backend, const ResultState& result)
    : m_model(model)
    , m_recipe(recipe)
    , m_backend(backend)
    , m_result(result)
{
    reporter.watchJob(m_job);
    connect(&model, &ModelState::changed, this, [this] { m_planned = {}; });
    connect(&model, &ModelState::announced, this, &PlanState::changed);
    connect(&model, &ModelState::announced, this, &PlanState::update);
    connect(&model, &ModelState::shapesChanged, this, &PlanState::update);
    connect(&backend, &BackendState::changed, this, &PlanState::update);
    connect(&result, &ResultState::changed, this, &PlanState::update);
    connect(&result, &ResultState::weightsDiffer, this, &PlanState::update);
    connect(&recipe, &RecipeEditor::edited, this, [this](const Recipe& before) {
        const Recipe& now = m_recipe.current();
        if (before.settings.backend == now.settings.backend
            && (before.settings != now.settings || before.taskChoice.task != now.taskChoice.task
                || before.calibrationPath.isEmpty() != now.calibrationPath.isEmpty()))
            update();
    });
}

void PlanState::update()
{
    // A backend that is loading asks again once it is there.
    if (!m_model.current() || !m_backend.current() || m_backend.isLoading()) {
        m_job.cancel();
        return;
    }
    const auto work = [model = m_model.current(), source = m_model.source(), backend = m_backend.current(),
                       asked = m_recipe.current().settings,
                       generates = m_recipe.current().taskChoice.task == Task::Generation,
                       hasData = !m_recipe.current().calibrationPath.isEmpty(),
                       run = m_result.isModelStale() ? nullptr : m_result.bundle()](const Progress& progress) {
        const Settings settings = withDefaultsOfDecoder(*source, generates, *backend, asked);
        const auto made = std::make_shared<const Plan>(
            provisionalPlan(*model, *backend, settings, effectiveMode(*model, *backend, settings, hasData)));
        progress.throwIfCancelled();
        // The runtime fuses by the sizes in the file, whatever those of the samples are.
        const bool hasRun = run && run->result.mode && !run->analysis.nodes.empty();
        const bool inBlocks = asksForBlocks({.defaults = settings.defaults}, *backend, made->mode);
        return Planned{
            made,
            std::make_shared<const PatternGroups>(hasRun ? groupsOfRun(*source, *backend, *made, run->analysis)
                                                         : groupsBeforeRun(*source, *backend, settings, *made)),
            Decoder::of(*source, generates).has_value(), inBlocks ? settings.defaults.weightBits : std::nullopt};
    };
    m_job.start(work, [this](Planned planned) {
        // Panels may still point into the old ones until they hear of the new.
        std::swap(m_planned, planned);
        emit changed();
    });
}

} // namespace ql
