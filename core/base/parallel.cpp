#include "core/base/parallel.h"

#include <QThread>

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace ql {
namespace {

/// Runs `body(worker)` on this thread and `workers - 1` others. `body` must not throw.
void runWorkers(size_t workers, const std::function<void(int)>& body)
{
    std::vector<std::jthread> others;
    for (size_t worker = 1; worker < workers; ++worker)
        others.emplace_back(body, static_cast<int>(worker));
    body(0);
}

} // namespace

int threadCount(int requested)
{
    return requested > 0 ? requested : std::max(1, QThread::idealThreadCount());
}

void parallelFor(size_t count, int threads, const Progress& progress, const std::function<void(size_t)>& work)
{
    std::atomic<size_t> next = 0;
    std::atomic<size_t> done = 0;
    std::mutex mutex;
    std::exception_ptr failure;
    size_t failedIndex = count;

    runWorkers(std::min<size_t>(threadCount(threads), count), [&](int) {
        for (size_t index = next++; index < count; index = next++) {
            try {
                progress.throwIfCancelled();
                work(index);
                progress.report(static_cast<double>(++done) / static_cast<double>(count));
            } catch (...) {
                next = count;
                const std::scoped_lock lock(mutex);
                if (index < failedIndex) {
                    failedIndex = index;
                    failure = std::current_exception();
                }
            }
        }
    });
    if (failure)
        std::rethrow_exception(failure);
}

void parallelForInOrder(size_t count, int threads, const Progress& progress,
                        const std::function<void(size_t, int)>& work, const std::function<void(size_t, int)>& merge)
{
    std::atomic<size_t> next = 0;
    std::mutex mutex;
    std::condition_variable turnPassed;
    size_t turn = 0;
    std::exception_ptr failure;

    runWorkers(std::min<size_t>(threadCount(threads), count), [&](int worker) {
        for (size_t index = next++; index < count; index = next++) {
            std::exception_ptr own;
            try {
                progress.throwIfCancelled();
                work(index, worker);
            } catch (...) {
                own = std::current_exception();
            }
            // A failure also waits its turn, so that the error names the first bad sample.
            std::unique_lock lock(mutex);
            turnPassed.wait(lock, [&] { return turn == index; });
            if (!failure && !own) {
                try {
                    merge(index, worker);
                    progress.report(static_cast<double>(index + 1) / static_cast<double>(count));
                } catch (...) {
                    own = std::current_exception();
                }
            }
            if (!failure && own) {
                failure = own;
                next = count;
            }
            ++turn;
            turnPassed.notify_all();
        }
    });
    if (failure)
        std::rethrow_exception(failure);
}

} // namespace ql
