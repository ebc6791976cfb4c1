#pragma once

#include "core/runtime/runtime_library.h"
#include "core/runtime/target.h"

#include <mutex>

namespace ql {

/// A plugin execution provider that is registered with one runtime, on the best of its devices.
class Provider {
public:
    /// Null where the choice names none. Loads it, the first time, and for good. Throws Error.
    static const Provider* of(const TargetChoice& target);

    TargetFacts facts(const TargetChoice& target) const;
    /// These two throw RuntimeFailure.
    void addTo(OrtSessionOptions* settings, const TargetChoice& target) const;
    /// The nodes of a session that it did not take. Absent where it took none at all.
    std::optional<std::vector<RuntimeNode>> nodesLeftOnCpu(const OrtSession* session) const;

    /// Held for every call on its sessions, since a driver need not be safe for threads.
    std::mutex& turn() const { return m_turn; }

private:
    Provider(const RuntimeLibrary& ort, const QString& path);

    std::map<std::string, std::string> optionsFor(const TargetChoice& target) const;

    const RuntimeLibrary& m_ort;
    QString m_path;
    const OrtEpDevice* m_device = nullptr;
    TargetFacts m_facts;
    mutable std::mutex m_turn;
};

} // namespace ql
