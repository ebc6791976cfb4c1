#include "ui/document/document_private.h"

namespace ql {

Document::Private::Private(Document& document)
    : document(document)
{
    for (Job* job : {&openJob, &shapesJob, &operatorsJob, &backendJob, &planJob, &taskJob})
        document.watchJob(*job);

    connect(&openJob, &Job::started, &document, &Document::openingChanged);
    connect(&openJob, &Job::failed, &document, [this] { waitingTask = {}; });
    connect(&openJob, &Job::cancelled, &document, [this] { waitingTask = {}; });
    connect(&openJob, &Job::finished, &document, [this] {
        emit this->document.openingChanged();
        if (const auto launch = std::exchange(waitingTask, {}))
            launch();
        else if (!taskJob.isRunning())
            setTask(Task::None);
    });

    connect(&samplesJob, &Job::failed, &document, [this](const Error& error) { failSamples(error); });
    connect(&samplesJob, &Job::finished, &document, &Document::samplesChanged);

    connect(&taskJob, &Job::progressed, &document, &Document::taskProgressed);
    connect(&taskJob, &Job::finished, &document, [this] {
        setTask(Task::None);
        if (std::exchange(reloadAfterTask, false) && !openJob.isRunning())
            this->document.reloadModel();
    });

    connect(&modelWatcher, &FileWatcher::changed, &document, [this] {
        if (taskJob.isRunning())
            reloadAfterTask = true;
        else if (!openJob.isRunning())
            this->document.reloadModel();
    });
    connect(&backendWatcher, &FileWatcher::changed, &document, [this] {
        filesChanged = true;
        updateStale();
        updateBackend();
    });
}

Document::Document(QObject* parent)
    : QObject(parent)
    , m_private(std::make_unique<Private>(*this))
{
    m_private->updateBackend();
}

Document::~Document()
{
    // Children that keep view state may still read the document as they go.
    while (!children().isEmpty())
        delete children().last();
}

const std::vector<NodeId>& Document::selection() const
{
    return m_private->selection;
}

void Document::select(std::vector<NodeId> nodes)
{
    if (nodes == m_private->selection)
        return;
    m_private->selection = std::move(nodes);
    emit selectionChanged();
}

void Document::reveal(std::vector<NodeId> nodes)
{
    const std::vector<NodeId> revealed = std::move(nodes);
    select(revealed);
    emit revealRequested(revealed);
}

void Document::reportError(const Error& error)
{
    qInfo("Shown to the user: %s", error.what());
    emit errorReported(error);
}

void Document::reportStatus(const QString& text)
{
    emit statusReported(text);
}

void Document::watchJob(Job& job)
{
    connect(&job, &Job::failed, this, &Document::reportError);
    connect(&job, &Job::progressed, this,
            [this, &job](const Message& stage, double fraction) { emit jobProgressed(&job, stage, fraction); });
}

} // namespace ql
