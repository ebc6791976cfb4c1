#include "core/runtime/runtime_library.h"

#include "core/runtime/session.h"

#include <QFileInfo>
#include <QLibrary>
#include <QLoggingCategory>
#include <QVersionNumber>

#include <map>
#include <mutex>

#ifdef Q_OS_UNIX
#include <dlfcn.h>
#endif

namespace ql {
namespace {

/// It has all the functions that are called without asking for the version.
constexpr int oldestRuntimeApi = 14;

Q_LOGGING_CATEGORY(runtimeLog, "quantlens.runtime")

/// Official builds otherwise report to their maker, from the moment that they are loaded.
void switchTelemetryOff()
{
    if (qgetenv("ORT_DISABLE_TELEMETRY") != "1")
        qputenv("ORT_DISABLE_TELEMETRY", "1");
}
// Also before there are threads, which may read the environment while it changes.
Q_CONSTRUCTOR_FUNCTION(switchTelemetryOff)

LoggedErrors*& errorsOfThisThread()
{
    thread_local LoggedErrors* errors = nullptr;
    return errors;
}

void ORT_API_CALL forwardRuntimeLog(void* /*context*/, OrtLoggingLevel level, const char* /*category*/,
                                    const char* /*id*/, const char* /*place*/, const char* message)
{
    if (level >= ORT_LOGGING_LEVEL_ERROR && errorsOfThisThread())
        errorsOfThisThread()->lines.append(QString::fromUtf8(message).simplified());
    // Its errors also reach the user as an Error, and its warnings are about its own workings.
    if (level == ORT_LOGGING_LEVEL_FATAL)
        qCWarning(runtimeLog).noquote() << message;
    else
        qCDebug(runtimeLog).noquote() << message;
}

/// Another build of our own version has the same versioned symbols, and would call into ours for its table of
/// functions. The sanitizers refuse the remedy.
QLibrary::LoadHints hintsForRuntime([[maybe_unused]] const QString& path)
{
#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
    constexpr qint64 symbolsLieWithin = 1 << 20;
    QFile file(path);
    if (QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly)
        && file.read(symbolsLieWithin).contains("VERS_" + runtimeVersion().toLatin1()))
        return QLibrary::DeepBindHint;
#endif
    return {};
}

/// A symbol is also found in the libraries that this one links to.
bool isDefinedIn([[maybe_unused]] QFunctionPointer function, [[maybe_unused]] const QString& path)
{
#ifdef Q_OS_UNIX
    Dl_info place{};
    std::error_code unreadable;
    return dladdr(reinterpret_cast<const void*>(function), &place) != 0
        && std::filesystem::equivalent(place.dli_fname, runtimePath(path), unreadable);
#else
    return true;
#endif
}

Message runtimeLibraryRemedy()
{
    return Message::tr("Name the libonnxruntime library of version 1.%1 or later, built for this computer.")
        .arg(oldestRuntimeApi);
}

const OrtApiBase* apiBaseIn(const QString& path)
{
    QLibrary library;
    library.setLoadHints(hintsForRuntime(path));
    loadNamedLibrary(library, path, runtimeLibraryRemedy());
    const QFunctionPointer entry = library.resolve("OrtGetApiBase");
    if (!entry || !isDefinedIn(entry, path))
        throw Error(ErrorKind::CannotRead, path, Message::tr("This library is no ONNX Runtime."),
                    runtimeLibraryRemedy());
    return reinterpret_cast<decltype(&OrtGetApiBase)>(entry)();
}

/// Asking for a table that it lacks would make it print a complaint, so its version tells.
int apiVersionOf(const OrtApiBase& base, const QString& path)
{
    const QString text = QString::fromUtf8(base.GetVersionString());
    const QVersionNumber version = QVersionNumber::fromString(text);
    const int api = version.majorVersion() > 1 ? ORT_API_VERSION : std::min(version.minorVersion(), ORT_API_VERSION);
    if (api < oldestRuntimeApi || !base.GetApi(api)) {
        throw Error(ErrorKind::Unsupported, path,
                    Message::tr("This is ONNX Runtime %1, which is too old.").arg(Message::literal(text)),
                    runtimeLibraryRemedy());
    }
    return api;
}

} // namespace

RuntimeLibrary::RuntimeLibrary(const OrtApiBase* base, int apiVersion)
    : m_base(base)
    , m_api(base->GetApi(apiVersion))
    , m_version(QString::fromUtf8(base->GetVersionString()))
    , m_apiVersion(apiVersion)
{
    check(m_api->CreateEnvWithCustomLogger(forwardRuntimeLog, nullptr, ORT_LOGGING_LEVEL_WARNING, "quantlens",
                                           &m_environment));
    check(m_api->DisableTelemetryEvents(m_environment));
    check(m_api->CreateCpuMemoryInfo(OrtDeviceAllocator, OrtMemTypeDefault, &m_cpuMemory));
    check(m_api->GetAllocatorWithDefaultOptions(&m_allocator));
}

const RuntimeLibrary& RuntimeLibrary::own()
{
    static const auto* const library = new RuntimeLibrary(OrtGetApiBase(), ORT_API_VERSION);
    return *library;
}

const RuntimeLibrary& RuntimeLibrary::at(const QString& path)
{
    if (path.isEmpty())
        return own();
    static auto& byPath = *new std::map<QString, const RuntimeLibrary*>;
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    if (const auto found = byPath.find(path); found != byPath.end())
        return *found->second;

    const OrtApiBase* base = apiBaseIn(path);
    // One file may have several names.
    const RuntimeLibrary* library = base == own().base() ? &own() : nullptr;
    for (const auto& [name, known] : byPath)
        library = known->base() == base ? known : library;
    try {
        library = library ? library : new RuntimeLibrary(base, apiVersionOf(*base, path));
    } catch (const RuntimeFailure& failure) {
        throw Error(ErrorKind::CannotRead, path,
                    Message::tr("This ONNX Runtime does not start: %1").arg(failure.text()));
    }
    return *(byPath[path] = library);
}

void RuntimeLibrary::check(OrtStatus* status) const
{
    if (const RuntimeObject<OrtStatus> failed{status, {m_api->ReleaseStatus}})
        throw RuntimeFailure(m_api->GetErrorMessage(status));
}

std::string RuntimeLibrary::take(char* text) const
{
    std::string copy = text;
    check(m_api->AllocatorFree(m_allocator, text));
    return copy;
}

LoggedErrors::LoggedErrors()
{
    errorsOfThisThread() = this;
}

LoggedErrors::~LoggedErrors()
{
    errorsOfThisThread() = nullptr;
}

void loadNamedLibrary(QLibrary& library, const QString& path, const Message& remedy)
{
    // For a name that is no file, Qt would try others.
    if (const QFileInfo file(path); !file.isFile()) {
        throw Error(ErrorKind::CannotRead, path,
                    file.isDir() ? Message::tr("This is a folder, and not a library.")
                                 : Message::tr("There is no such library."),
                    remedy);
    }
    switchTelemetryOff();
    library.setFileName(QFileInfo(path).absoluteFilePath());
    if (!library.load()) {
        QString reason = library.errorString().section(": "_L1, 1).remove(library.fileName() + ": "_L1);
        if (reason.startsWith(u'(') && reason.endsWith(u')'))
            reason = reason.sliced(1).chopped(1);
        throw Error(ErrorKind::CannotRead, path,
                    Message::tr("This file cannot be loaded as a library: %1.").arg(reason), remedy);
    }
}

std::filesystem::path runtimePath(const QString& path)
{
    return QFileInfo(path).filesystemAbsoluteFilePath();
}

QString runtimeVersion()
{
    return QString::fromUtf8(OrtGetApiBase()->GetVersionString());
}

} // namespace ql
