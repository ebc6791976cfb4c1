#include "core/model/mapped_file.h"

#include "core/base/error.h"

#include <QFileInfo>

#ifdef Q_OS_UNIX
#include <atomic>
#include <csignal>
#include <sys/mman.h>
#include <unistd.h>
// ONNX uses this name too, and may be compiled in the same unit.
#undef MAP_TYPE
#endif

namespace ql {
namespace {

#ifdef Q_OS_UNIX

/// Entries are reused and never freed, so that the signal handler can walk them without a lock.
struct GuardedRange {
    std::atomic<std::byte*> begin;
    std::atomic<size_t> length;
    GuardedRange* next = nullptr;
};

std::atomic<GuardedRange*> guardedRanges;
std::mutex guardedRangesMutex;
struct sigaction previousBusAction;
const auto pageSize = static_cast<size_t>(sysconf(_SC_PAGESIZE));

void onBusError(int /*signal*/, siginfo_t* info, void* /*context*/)
{
    const auto* address = static_cast<const std::byte*>(info->si_addr);
    for (const GuardedRange* range = guardedRanges; range; range = range->next) {
        std::byte* begin = range->begin;
        if (begin && address >= begin && address < begin + range->length
            && mmap(begin, range->length, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED, -1, 0) != MAP_FAILED)
            return;
    }
    // Not ours: the access is tried again, and goes where it would have gone without us.
    sigaction(SIGBUS, &previousBusAction, nullptr);
}

void guardMapping(std::byte* begin, size_t length)
{
    const std::scoped_lock lock(guardedRangesMutex);
    if (!guardedRanges) {
        struct sigaction action = {};
        action.sa_sigaction = onBusError;
        action.sa_flags = SA_SIGINFO;
        sigaction(SIGBUS, &action, &previousBusAction);
    }
    GuardedRange* range = guardedRanges;
    while (range && range->begin)
        range = range->next;
    if (!range)
        guardedRanges = range = new GuardedRange{.next = guardedRanges};
    range->length = length;
    range->begin = begin;
}

void unguardMapping(const std::byte* begin)
{
    const std::scoped_lock lock(guardedRangesMutex);
    for (GuardedRange* range = guardedRanges; range; range = range->next) {
        if (range->begin == begin)
            range->begin = nullptr;
    }
}

void dropPages(std::byte* mapping, size_t offset, size_t length)
{
    madvise(mapping + (offset - offset % pageSize), length + offset % pageSize, MADV_DONTNEED);
}

#else

// Windows does not let anyone shorten a file that is mapped, and trims a process's pages by itself.
void guardMapping(std::byte*, size_t) {}
void unguardMapping(const std::byte*) {}
void dropPages(std::byte*, size_t, size_t) {}

#endif

} // namespace

MappedFile::MappedFile(const QString& path)
    : m_path(path)
    , m_size(QFileInfo(path).size())
    , m_modified(QFileInfo(path).lastModified())
    , m_file(path)
{
}

MappedFile::~MappedFile()
{
    if (m_data)
        unguardMapping(m_data);
}

void MappedFile::requireUnchanged() const
{
    const QFileInfo now(m_path);
    if (now.size() != m_size || now.lastModified() != m_modified) {
        throw Error(ErrorKind::MissingWeights, m_path,
                    Message::tr("This weights file has changed since the model was opened."),
                    Message::tr("Open the model again."));
    }
}

std::span<const std::byte> MappedFile::bytes()
{
    const std::scoped_lock lock(m_mutex);
    // Reading one element at a time should not ask the file system each time.
    if (const auto now = std::chrono::steady_clock::now(); now - m_lastCheck > std::chrono::milliseconds(1)) {
        requireUnchanged();
        m_lastCheck = now;
    }
    if (!m_data && m_size > 0) {
        if (m_file.open(QIODevice::ReadOnly))
            m_data = reinterpret_cast<std::byte*>(m_file.map(0, m_size));
        const QString problem = m_file.errorString();
        // A model may have a file for each tensor, and the mapping needs no descriptor.
        m_file.close();
        if (!m_data) {
            throw Error(ErrorKind::CannotRead, m_path,
                        Message::tr("This weights file cannot be read: %1.").arg(problem),
                        Message::tr("Check that you have permission to read it."));
        }
        guardMapping(m_data, static_cast<size_t>(m_size));
    }
    return {m_data, static_cast<size_t>(m_size)};
}

void MappedFile::releasePages(std::int64_t offset, std::int64_t length)
{
    const std::scoped_lock lock(m_mutex);
    if (m_data)
        dropPages(m_data, static_cast<size_t>(offset), static_cast<size_t>(length));
}

} // namespace ql
