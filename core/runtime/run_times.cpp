#include "core/runtime/run_times.h"

#include <algorithm>
#include <chrono>
#include <ctime>
#include <limits>

namespace ql {
namespace {

/// Where the system tells it, without the time that other programs held the core. A session runs on its caller's
/// thread.
double secondsOfThisThread()
{
#ifdef Q_OS_UNIX
    timespec now{};
    if (clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now) == 0)
        return static_cast<double>(now.tv_sec) + static_cast<double>(now.tv_nsec) * 1e-9;
#endif
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

} // namespace

std::vector<double> fastestRunSeconds(std::span<const TimedRun> runs, double seconds, const Progress& progress)
{
    constexpr int fewestRounds = 3;
    constexpr int mostRounds = 20;
    // A turn begins with the caches full of another model, which a quick one would otherwise never get over.
    constexpr int mostRunsInTurn = 3;
    constexpr double longTurn = 0.01;
    constexpr double finestTick = 1e-7;

    std::vector<double> fastest(runs.size(), std::numeric_limits<double>::infinity());
    double spent = 0;
    for (int round = 0; round < fewestRounds || (round < mostRounds && spent < seconds); ++round) {
        progress.report(std::min({spent / seconds, static_cast<double>(round) / fewestRounds, 1.0}));
        for (size_t at = 0; at < runs.size(); ++at) {
            const double turnEnd = spent + longTurn;
            for (int run = 0; run < mostRunsInTurn && spent < turnEnd; ++run) {
                progress.throwIfCancelled();
                const double start = secondsOfThisThread();
                runs[at].session->run(*runs[at].inputs);
                const double taken = std::max(secondsOfThisThread() - start, finestTick);
                fastest[at] = std::min(fastest[at], taken);
                spent += taken;
            }
        }
    }
    return fastest;
}

} // namespace ql
