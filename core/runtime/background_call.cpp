#include "core/runtime/background_call.h"

#include "core/runtime/session.h"

#include <QThreadPool>

#include <future>

namespace ql {
namespace {

QThreadPool& backgroundPool()
{
    // Never destroyed, which would wait for it. Abandoned work must not hold up new work, hence the many threads.
    static QThreadPool* const pool = [] {
        auto* made = new QThreadPool;
        made->setMaxThreadCount(16);
        made->setExpiryTimeout(0);
        return made;
    }();
    return *pool;
}

} // namespace

void runUnlessCancelled(std::function<void()> work, const Progress& progress)
{
    progress.throwIfCancelled();
    const auto task = std::make_shared<std::packaged_task<void()>>(std::move(work));
    std::future<void> done = task->get_future();
    backgroundPool().start([task] { (*task)(); });
    while (done.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready)
        progress.throwIfCancelled();
    done.get();
}

void releaseInBackground(std::shared_ptr<const void> object)
{
    backgroundPool().start([object = std::move(object)]() mutable { object.reset(); });
}

bool runtimeIsWindingDown()
{
    return backgroundPool().activeThreadCount() > 0;
}

} // namespace ql
