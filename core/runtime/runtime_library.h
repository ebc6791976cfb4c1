#pragma once

#include "core/base/error.h"

#include <onnxruntime_c_api.h>

#include <filesystem>
#include <memory>
#include <stdexcept>

class QLibrary;

namespace ql {

/// A call into a runtime failed, in its words.
class RuntimeFailure : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
    QString text() const { return QString::fromUtf8(what()); }
};

template <typename Object> struct RuntimeReleaser {
    void(ORT_API_CALL* release)(Object*) = nullptr;
    void operator()(Object* object) const { release(object); }
};
template <typename Object> using RuntimeObject = std::unique_ptr<Object, RuntimeReleaser<Object>>;

/// One ONNX Runtime in this process, with its environment. Its objects must never reach another, which rules out the
/// runtime's C++ wrappers: they all call through one global table. A library stays until the program ends, since
/// tensors and sessions on other threads may outlive static objects.
class RuntimeLibrary {
public:
    /// The one that QuantLens is linked with.
    static const RuntimeLibrary& own();
    /// Loads it, the first time. An empty path gives own(). Throws Error.
    static const RuntimeLibrary& at(const QString& path);

    const QString& version() const { return m_version; }
    /// The table ends with the functions of ONNX Runtime 1.N for this N.
    int apiVersion() const { return m_apiVersion; }
    const OrtApiBase* base() const { return m_base; }
    const OrtApi* operator->() const { return m_api; }
    OrtEnv* environment() const { return m_environment; }
    const OrtMemoryInfo* cpuMemory() const { return m_cpuMemory; }
    OrtAllocator* allocator() const { return m_allocator; }

    /// These three throw RuntimeFailure.
    void check(OrtStatus* status) const;
    /// For a function that gives its result through its last parameter.
    template <typename Result, typename Function, typename... Arguments>
    Result get(Function function, Arguments... arguments) const
    {
        Result result{};
        check(function(arguments..., &result));
        return result;
    }
    template <typename Object, typename Function, typename... Arguments>
    RuntimeObject<Object> make(void(ORT_API_CALL* release)(Object*), Function function, Arguments... arguments) const
    {
        return {get<Object*>(function, arguments...), {release}};
    }
    /// Frees a text that came from allocator().
    std::string take(char* text) const;

private:
    RuntimeLibrary(const OrtApiBase* base, int apiVersion);

    const OrtApiBase* m_base;
    const OrtApi* m_api;
    QString m_version;
    int m_apiVersion;
    OrtEnv* m_environment = nullptr;
    OrtMemoryInfo* m_cpuMemory = nullptr;
    OrtAllocator* m_allocator = nullptr;
};

/// Collects the errors that a runtime logs on this thread. A provider often gives its reasons only there.
class LoggedErrors {
public:
    LoggedErrors();
    Q_DISABLE_COPY_MOVE(LoggedErrors)
    ~LoggedErrors();

    QStringList lines;
};

/// Loads a library that the user named, for good. Throws Error with `remedy` where the file is missing or no library.
void loadNamedLibrary(QLibrary& library, const QString& path, const Message& remedy);

/// Wide on Windows, as the runtime wants it.
std::filesystem::path runtimePath(const QString& path);

} // namespace ql
