#include "core/base/progress.h"

#include <algorithm>
#include <atomic>
#include <mutex>

namespace ql {

struct Progress::State {
    std::atomic<bool> cancelled = false;
    std::atomic<bool> finishEarly = false;
    std::mutex mutex;
    Listener listener;
    Message stage;
    double done = 0;
};

Progress::Progress()
    : m_state(std::make_shared<State>())
{
}

Progress::Progress(Listener listener)
    : Progress()
{
    m_state->listener = std::move(listener);
}

Progress Progress::part(double from, double to) const
{
    Progress inner = *this;
    inner.m_from = m_from + from * (m_to - m_from);
    inner.m_to = m_from + to * (m_to - m_from);
    return inner;
}

Progress Progress::stage(const Message& name, double from, double to) const
{
    {
        const std::scoped_lock lock(m_state->mutex);
        m_state->stage = name;
    }
    Progress inner = part(from, to);
    inner.report(0);
    return inner;
}

void Progress::report(double fraction) const
{
    throwIfCancelled();
    if (!m_state->listener)
        return;
    const std::scoped_lock lock(m_state->mutex);
    m_state->done = std::max(m_state->done, m_from + std::clamp(fraction, 0.0, 1.0) * (m_to - m_from));
    m_state->listener(m_state->stage, m_state->done);
}

void Progress::throwIfCancelled() const
{
    if (isCancelled())
        throw Cancelled();
}

void Progress::cancel() const noexcept
{
    m_state->cancelled = true;
}

bool Progress::isCancelled() const noexcept
{
    return m_state->cancelled;
}

void Progress::finishEarly() const noexcept
{
    m_state->finishEarly = true;
}

bool Progress::shouldFinishEarly() const noexcept
{
    return m_state->finishEarly;
}

} // namespace ql
