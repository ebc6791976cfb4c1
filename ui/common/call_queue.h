#pragma once

#include <deque>
#include <functional>
#include <mutex>

namespace ql {

/// Calls that one thread leaves for another. Qt's own queues would do, but the thread sanitizer cannot see their locks.
class CallQueue {
public:
    void add(std::function<void()> call)
    {
        const std::scoped_lock lock(m_mutex);
        m_calls.push_back(std::move(call));
    }

    /// Once for each add(). The call may destroy the queue.
    void runOldest()
    {
        std::unique_lock lock(m_mutex);
        const std::function<void()> call = std::move(m_calls.front());
        m_calls.pop_front();
        lock.unlock();
        call();
    }

    void clear()
    {
        const std::scoped_lock lock(m_mutex);
        m_calls.clear();
    }

private:
    std::mutex m_mutex;
    std::deque<std::function<void()>> m_calls;
};

} // namespace ql
