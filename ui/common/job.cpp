#include "ui/common/job.h"

#include <QDeadlineTimer>

#include <chrono>

namespace ql {
namespace {
constexpr std::chrono::milliseconds progressInterval{50};
// Some systems give other threads only half a megabyte, and protobuf's parser recurses.
constexpr uint workerStackBytes = 8U << 20U;
} // namespace

Job::Job(QObject* parent)
    : QObject(parent)
{
    m_pool.setMaxThreadCount(1);
    m_pool.setStackSize(workerStackBytes);
    connect(this, &Job::deliveryWaiting, this, [this] { m_deliveries.runOldest(); }, Qt::QueuedConnection);
}

Job::~Job()
{
    if (m_current)
        m_current->cancel();
    m_pool.waitForDone();
    // Under the lock, so that the thread sanitizer sees that the worker has ended.
    m_deliveries.clear();
}

void Job::callOnOwnThread(Delivery call)
{
    m_deliveries.add(std::move(call));
    emit deliveryWaiting(QPrivateSignal());
}

void Job::post(const Progress& progress, std::function<void()> deliver)
{
    callOnOwnThread([progress, deliver = std::move(deliver)] {
        if (!progress.isCancelled())
            deliver();
    });
}

void Job::cancel()
{
    if (!m_current)
        return;
    m_current->cancel();
    m_current.reset();
    emit cancelled();
    emit finished();
}

void Job::finishEarly()
{
    if (m_current)
        m_current->finishEarly();
}

Progress Job::makeProgress()
{
    return Progress([this, generation = ++m_generation, lastStage = Message(),
                     silence = QDeadlineTimer()](const Message& stage, double fraction) mutable {
        if (stage == lastStage && !silence.hasExpired())
            return;
        lastStage = stage;
        silence.setRemainingTime(progressInterval);
        callOnOwnThread([this, generation, stage, fraction] {
            if (isRunning() && generation == m_generation)
                emit progressed(stage, fraction);
        });
    });
}

void Job::run(std::function<Delivery(const Progress&)> work)
{
    if (m_current)
        m_current->cancel();
    m_current = makeProgress();

    m_work.add([this, work = std::move(work), progress = *m_current] {
        Delivery outcome;
        try {
            progress.throwIfCancelled();
            outcome = work(progress);
        } catch (const Cancelled&) {
            outcome = [this] { emit cancelled(); };
        } catch (...) {
            outcome = [this, error = currentError()] { emit failed(error); };
        }
        post(progress, [this, outcome = std::move(outcome)] {
            m_current.reset();
            outcome();
            // The outcome may have started more work.
            if (!isRunning())
                emit finished();
        });
    });
    m_pool.start([this] { m_work.runOldest(); });
    emit started();
}

} // namespace ql
