#pragma once

#include "core/base/error.h"
#include "core/base/progress.h"
#include "ui/common/call_queue.h"

#include <QObject>
#include <QThreadPool>

#include <optional>
#include <type_traits>

namespace ql {

/// Runs one piece of work at a time off the UI thread, and hands its result back on the UI thread.
///
///     m_job.start([model](const Progress& progress) { return layOut(*model, progress); },
///                 [this](Layout layout) { show(std::move(layout)); });
///
/// Starting again cancels the earlier work and drops its result. Destroying the job cancels and waits, so declare it
/// as its owner's last member. The work must capture values, never widgets or the Document.
class Job : public QObject {
    Q_OBJECT

public:
    explicit Job(QObject* parent = nullptr);
    ~Job() override;

    /// `work(progress)` runs on another thread, once earlier work has stopped. `done(result)`, or `done()` where there
    /// is no result, runs on this one, unless the work threw or was cancelled.
    template <typename Work, typename Done> void start(Work work, Done done)
    {
        run([work = std::move(work), done = std::move(done)](const Progress& progress) mutable -> Delivery {
            using Result = std::invoke_result_t<Work&, const Progress&>;
            if constexpr (std::is_void_v<Result>) {
                work(progress);
                return done;
            } else {
                return
                    [done, result = std::make_shared<Result>(work(progress))]() mutable { done(std::move(*result)); };
            }
        });
    }

    /// For results on the way: the work calls this with its Progress, and `deliver` runs on the job's own thread
    /// unless that work has been cancelled by then.
    void post(const Progress& progress, std::function<void()> deliver);

    /// Takes effect at once: the work winds down unseen.
    void cancel();
    /// Asks a search to end and keep the best that it has found.
    void finishEarly();
    bool isRunning() const { return m_current.has_value(); }

signals:
    void started();
    /// At most twenty times a second, and at every new stage.
    void progressed(const ql::Message& stage, double fraction);
    void failed(const ql::Error& error);
    void cancelled();
    /// After the result, the failure or the cancellation.
    void finished();
    void deliveryWaiting(QPrivateSignal);

private:
    using Delivery = std::function<void()>;

    void run(std::function<Delivery(const Progress&)> work);
    Progress makeProgress();
    void callOnOwnThread(Delivery call);

    std::optional<Progress> m_current;
    std::uint64_t m_generation = 0;
    CallQueue m_work;
    CallQueue m_deliveries;
    QThreadPool m_pool;
};

} // namespace ql
