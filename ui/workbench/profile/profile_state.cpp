#include "ui/workbench/profile/profile_state.h"

#include "core/profile/int8_estimate.h"
#include "ui/common/run_turn.h"
#include "ui/document/document.h"
#include "ui/document/trial_state.h"
#include "ui/graph/graph_browser.h"

namespace ql {

ProfileState::ProfileState(Document& document)
    : QObject(&document)
    , m_document(document)
{
    m_document.reporter.watchProgress(m_job);
    connect(&m_job, &Job::failed, this, [this](const Error& error) { m_error = error; });
    connect(&m_job, &Job::finished, this, &ProfileState::changed);
    connect(&document.model, &ModelState::changed, this, &ProfileState::discard);
    connect(&document.recipe, &RecipeEditor::edited, this, [this](const Recipe& before) {
        if (before.data.inputShapes != m_document.recipe.current().data.inputShapes)
            discard();
    });
}

void ProfileState::measure(int threads)
{
    const std::shared_ptr<const Model> model = m_document.model.source();
    if (!model)
        return;
    const Recipe& recipe = m_document.recipe.current();
    ProfileRequest request{
        .inputShapes = recipe.data.inputShapes, .threads = threads, .runtime = m_document.runtime.options()};
    if (const auto tried = m_document.part<TrialState>().sample())
        request.sample = tried->feed.inputs;
    const SampleState& data = m_document.samples;
    const SamplesPtr samples = data.calibration() ? data.calibration() : data.evaluation();

    m_job.start(
        [this, model, request, samples, settings = recipe.settings](const Progress& progress) mutable {
            const auto turn = takeRunTurn(progress);
            if (!request.sample && samples)
                request.sample = samples->feed(0).inputs;
            const auto timed = std::make_shared<const Profile>(profileModel(*model, request, progress.part(0, 0.4)));
            m_job.post(progress, [this, timed] {
                show(timed);
                GraphBrowser::of(m_document).colourBy(ColourMode::Profile);
            });
            return withInt8Estimate(*timed, *model, settings, request.runtime, progress.part(0.4, 1));
        },
        [this](Profile estimated) { show(std::make_shared<const Profile>(std::move(estimated))); });
    m_threads = threads;
    m_error.reset();
    show(nullptr);
}

void ProfileState::show(std::shared_ptr<const Profile> profile)
{
    m_profile = std::move(profile);
    GraphBrowser::of(m_document).editMarks([this](NodeMarks& marks) {
        marks.milliseconds.clear();
        for (size_t at = 0; m_profile && at < m_profile->rows.size(); ++at) {
            if (const ProfileRow& row = m_profile->rows[at]; !row.nodes.empty() && row.milliseconds)
                marks.milliseconds[row.nodes.front()] = *row.milliseconds;
        }
    });
    emit changed();
}

void ProfileState::discard()
{
    m_job.cancel();
    m_error.reset();
    if (m_profile)
        show(nullptr);
    else
        emit changed();
}

} // namespace ql
