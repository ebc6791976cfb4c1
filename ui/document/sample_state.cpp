#include "ui/document/sample_state.h"

#include "core/recipe/data_options.h"
#include "core/run/run.h"

namespace ql {
namespace {

auto sampleSettings(const Recipe& recipe)
{
    return std::tuple(recipe.calibrationPath, recipe.evaluationPath, dataOptionsOf(recipe), recipe.verify,
                      recipe.heldOutShare, recipe.seed);
}

} // namespace

SampleState::SampleState(Reporter& reporter, const RuntimeState& runtime, const ModelState& model, RecipeEditor& recipe)
    : m_reporter(reporter)
    , m_runtime(runtime)
    , m_model(model)
    , m_recipe(recipe)
{
    connect(&m_job, &Job::failed, this, &SampleState::fail);
    connect(&m_job, &Job::finished, this, &SampleState::changed);
    connect(&model, &ModelState::changed, this, &SampleState::clear);
    connect(&model, &ModelState::announced, this, &SampleState::update);
    connect(&runtime, &RuntimeState::librariesChanged, this, &SampleState::update);
    connect(&recipe, &RecipeEditor::edited, this, [this](const Recipe& before) {
        if (sampleSettings(before) != sampleSettings(m_recipe.current())) {
            m_inherited = false;
            // The settings may be meant for an edit of the model that is still being made.
            m_model.afterOpening(this, [this] { update(); });
        }
    });
}

void SampleState::update()
{
    const Recipe& recipe = m_recipe.current();
    const std::shared_ptr<const Model> source = m_model.source();
    m_error.reset();
    if (source && !(recipe.calibrationPath.isEmpty() && recipe.evaluationPath.isEmpty())) {
        const auto open = [recipe, source, runtime = m_runtime.options()](const Progress& progress) {
            return openRunData(recipe, *source, runtime, progress);
        };
        m_job.start(open, [this](const RunData& opened) {
            m_calibration = opened.calibration;
            m_evaluation = opened.evaluation;
        });
    } else {
        clear();
        m_job.cancel();
    }
    emit changed();
}

void SampleState::fail(const Error& error)
{
    clear();
    if (!m_inherited) {
        m_error = error;
        m_reporter.reportError(error);
        return;
    }
    const bool wasModified = m_recipe.isModified();
    m_recipe.edit(tr("Remove Data"), [](Recipe& edited) {
        edited.calibrationPath.clear();
        edited.evaluationPath.clear();
        edited.data = {};
    });
    if (!wasModified)
        m_recipe.undoStack()->setClean();
    m_reporter.reportStatus(tr("The earlier data does not fit this model, and is no longer used."));
}

} // namespace ql
