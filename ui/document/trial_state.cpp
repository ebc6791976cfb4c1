#include "ui/document/trial_state.h"

#include "core/data/typed_text.h"
#include "ui/document/document.h"

namespace ql {

TrialState::TrialState(Document& document)
    : QObject(&document)
    , m_document(document)
{
    m_document.reporter.watchProgress(m_job);
    connect(&m_job, &Job::failed, this, &TrialState::fail);
    connect(&m_job, &Job::cancelled, this, [this] { setSample(nullptr); });
    connect(&m_job, &Job::finished, this, &TrialState::changed);
    connect(&document.model, &ModelState::changed, this, [this] {
        m_sample.reset();
        m_opened.reset();
    });
    connect(&document.model, &ModelState::announced, this, &TrialState::followModel);
    connect(&document.recipe, &RecipeEditor::changed, this, &TrialState::followRecipe);
    connect(&document.samples, &SampleState::changed, this, &TrialState::followRecipeSamples);
}

void TrialState::tryData(const QString& path, size_t sample)
{
    tryOwn({path}, {}, sample);
}

void TrialState::tryFiles(const QStringList& paths)
{
    tryOwn(paths, {}, 0);
}

void TrialState::tryText(const QString& text)
{
    tryOwn({}, text, 0);
}

void TrialState::tryOwn(QStringList paths, QString text, size_t sample)
{
    m_paths = std::move(paths);
    m_text = std::move(text);
    m_modelPath = m_document.recipe.current().modelPath;
    m_source = Source::None;
    goTo(Source::Own, sample);
}

void TrialState::forgetOwn()
{
    m_paths.clear();
    m_text.clear();
    if (m_source == Source::Own)
        goTo(Source::None);
}

void TrialState::goTo(Source source, size_t sample)
{
    if (std::exchange(m_source, source) != source) {
        m_opened.reset();
        m_count = 0;
    }
    m_index = sample;
    prepare();
}

bool TrialState::isPreparing() const
{
    return m_job.isRunning() || (triesRecipeSamples() && m_document.samples.isOpening());
}

void TrialState::followModel()
{
    emit sampleChanged();
    if (!m_document.model.source())
        forgetOwn();
    else if (m_modelPath.isEmpty())
        m_modelPath = m_document.recipe.current().modelPath;
    prepare();
}

void TrialState::followRecipe()
{
    if (m_source == Source::Own && m_options != optionsForTrying(m_document.recipe.current(), path())) {
        m_opened.reset();
        prepare();
    }
}

void TrialState::followRecipeSamples()
{
    if (triesRecipeSamples() && (!m_opened || m_opened != recipeSamples()))
        prepare();
    else
        emit changed();
}

SamplesPtr TrialState::recipeSamples() const
{
    return m_source == Source::Calibration ? m_document.samples.calibration() : m_document.samples.evaluation();
}

QString TrialState::path() const
{
    return m_paths.value(m_paths.size() > 1 ? static_cast<qsizetype>(m_index) : 0);
}

void TrialState::prepare()
{
    m_error.reset();
    if (triesRecipeSamples()) {
        m_opened = recipeSamples();
        m_count = m_opened ? m_opened->size() : 0;
        if (m_opened)
            m_index = std::min(m_index, m_count - 1);
        else if (!m_document.samples.isOpening())
            m_source = Source::None;
    }
    const std::shared_ptr<const Model> model = m_document.model.source();
    if (!model || m_source == Source::None || (triesRecipeSamples() && !m_opened)) {
        m_job.cancel();
        setSample(nullptr);
        emit changed();
        return;
    }

    const bool severalFiles = m_source == Source::Own && m_paths.size() > 1;
    if (severalFiles) {
        m_opened.reset();
        m_count = m_paths.size();
    }
    m_options = optionsForTrying(m_document.recipe.current(), path());
    const auto work = [model, opened = m_opened, path = path(), text = m_text, index = severalFiles ? 0 : m_index,
                       options = m_options, given = m_document.runtime.options()](const Progress& progress) {
        const Progress stage = progress.stage(Message::tr("Preparing the sample"), 0, 1);
        RuntimeOptions runtime = given;
        runtime.job = stage;
        const SamplesPtr all = opened         ? opened
                             : path.isEmpty() ? openTypedText(text, *model, options)
                                              : openDataToTry(path, *model, options, runtime, stage);
        requireSample(*all, index, path);
        return pickSample(all, index, *model, options, runtime, stage);
    };
    m_job.start(work, [this, severalFiles](TriedSample picked) {
        m_opened = picked.origin;
        m_count = severalFiles ? m_count : m_opened->size();
        if (m_source == Source::Own)
            m_modelPath = m_document.recipe.current().modelPath;
        setSample(std::make_shared<const TriedSample>(std::move(picked)));
    });
    emit changed();
}

void TrialState::fail(const Error& error)
{
    if (m_source == Source::Own && m_modelPath != m_document.recipe.current().modelPath) {
        forgetOwn();
        return;
    }
    m_error = error;
    setSample(nullptr);
}

void TrialState::setSample(std::shared_ptr<const TriedSample> sample)
{
    if (sample == m_sample)
        return;
    m_sample = std::move(sample);
    emit sampleChanged();
}

} // namespace ql
