#pragma once

#include <QDateTime>
#include <QFile>

#include <chrono>
#include <mutex>
#include <span>

namespace ql {

/// A weights file that is mapped when it is first read. Its owner may export the model again while we have it open,
/// so a change is an Error at the next call, and reading a part that was cut off gives zeros instead of a crash.
class MappedFile {
public:
    explicit MappedFile(const QString& path);
    ~MappedFile();
    Q_DISABLE_COPY_MOVE(MappedFile)

    std::int64_t size() const { return m_size; }
    /// Throws Error where the file cannot be mapped or has changed.
    std::span<const std::byte> bytes();
    void releasePages(std::int64_t offset, std::int64_t length);

private:
    void requireUnchanged() const;

    QString m_path;
    std::int64_t m_size;
    QDateTime m_modified;
    std::mutex m_mutex;
    QFile m_file;
    std::byte* m_data = nullptr;
    std::chrono::steady_clock::time_point m_lastCheck;
};

} // namespace ql
