#pragma once

#include <QImage>
#include <QTemporaryFile>

#include <mutex>
#include <optional>

namespace ql {

/// The most that all caches of the process hold together.
struct CacheBudget {
    qint64 memoryBytes = qint64{32} << 20;
    qint64 fileBytes = qint64{4} << 30;
};

/// Keeps RGB888 images: in memory while the budget lasts, and then in a temporary file without a name.
///
/// Nothing is ever put out for something newer. A run goes through its samples in cycles, so the image that was used
/// longest ago is the one that is needed next. Safe to share between threads.
class PictureCache {
public:
    /// Where an image was put.
    struct Place {
        /// Null where it is in the file.
        QImage image;
        QSize size;
        qint64 offset = 0;
    };

    explicit PictureCache(CacheBudget budget);
    Q_DISABLE_COPY_MOVE(PictureCache)
    ~PictureCache();

    /// Absent where there is no room.
    std::optional<Place> put(const QImage& image);
    /// Null where the file cannot be read back.
    QImage get(const Place& place);

private:
    void openFile();

    CacheBudget m_budget;
    std::mutex m_mutex;
    qint64 m_memoryBytes = 0;
    qint64 m_fileBytes = 0;
    qint64 m_fileRoom = 0;
    std::optional<QTemporaryFile> m_file;
};

} // namespace ql
