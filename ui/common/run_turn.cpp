#include "ui/common/run_turn.h"

namespace ql {

std::unique_lock<std::timed_mutex> takeRunTurn(const Progress& progress)
{
    constexpr std::chrono::milliseconds cancelDelay{50};
    static std::timed_mutex turn;
    std::unique_lock held(turn, std::defer_lock);
    // Against the system clock, because the thread sanitizer does not follow a wait against the steady one.
    while (!held.try_lock_until(std::chrono::system_clock::now() + cancelDelay))
        progress.stage(Message::tr("Waiting for another run to end"), 0, 0).report(0);
    return held;
}

} // namespace ql
