#pragma once

#include "core/base/message.h"

#include <exception>
#include <functional>
#include <memory>

namespace ql {

/// Thrown by Progress once the user has cancelled. It is not an Error.
class Cancelled : public std::exception {
public:
    const char* what() const noexcept override { return "cancelled"; }
};

/// The one handle that long calls take, to report how far they are and to learn that they should stop.
/// Copies share their state, and every method may be called from any thread.
class Progress {
public:
    /// Called on the working thread, with the share of the whole job that is done.
    using Listener = std::function<void(const Message& stage, double fraction)>;

    Progress();
    explicit Progress(Listener listener);

    /// A handle whose 0..1 covers `from`..`to` of this one.
    [[nodiscard]] Progress part(double from, double to) const;
    /// Names the stage, and returns its part.
    [[nodiscard]] Progress stage(const Message& name, double from, double to) const;

    /// Throws Cancelled after cancel().
    void report(double fraction) const;
    void throwIfCancelled() const;

    /// Safe in a signal handler.
    void cancel() const noexcept;
    bool isCancelled() const noexcept;

    /// Asks a search to end early and keep the best that it has found.
    void finishEarly() const noexcept;
    bool shouldFinishEarly() const noexcept;

private:
    struct State;
    std::shared_ptr<State> m_state;
    double m_from = 0;
    double m_to = 1;
};

} // namespace ql
