#include "core/data/pictures/picture_cache.h"

#include "core/base/text.h"

#include <QDir>
#include <QStandardPaths>
#include <QStorageInfo>

#include <atomic>

namespace ql {
namespace {

std::atomic<qint64> cachedInMemory = 0;
std::atomic<qint64> cachedInFiles = 0;

bool reserveWithin(std::atomic<qint64>& used, qint64 bytes, qint64 budget)
{
    if (used.fetch_add(bytes) + bytes <= budget)
        return true;
    used -= bytes;
    return false;
}

} // namespace

PictureCache::PictureCache(CacheBudget budget)
    : m_budget(budget)
{
}

PictureCache::~PictureCache()
{
    cachedInMemory -= m_memoryBytes;
    cachedInFiles -= m_fileBytes;
}

std::optional<PictureCache::Place> PictureCache::put(const QImage& image)
{
    const qint64 bytes = image.sizeInBytes();
    const std::scoped_lock lock(m_mutex);
    if (reserveWithin(cachedInMemory, bytes, m_budget.memoryBytes)) {
        m_memoryBytes += bytes;
        return Place{image};
    }
    if (!m_file)
        openFile();
    if (m_fileBytes + bytes > m_fileRoom || !reserveWithin(cachedInFiles, bytes, m_budget.fileBytes))
        return {};
    Place place{.size = image.size(), .offset = m_fileBytes};
    m_fileBytes += bytes;
    if (m_file->seek(place.offset) && m_file->write(reinterpret_cast<const char*>(image.constBits()), bytes) == bytes
        && m_file->flush())
        return place;
    // The room is needed for the result.
    m_file->resize(0);
    m_file->close();
    m_fileRoom = 0;
    return {};
}

QImage PictureCache::get(const Place& place)
{
    if (!place.image.isNull())
        return place.image;
    QImage image(place.size, QImage::Format_RGB888);
    const std::scoped_lock lock(m_mutex);
    const bool read = m_file->isOpen() && m_file->seek(place.offset)
                   && m_file->read(reinterpret_cast<char*>(image.bits()), image.sizeInBytes()) == image.sizeInBytes();
    return read ? image : QImage();
}

void PictureCache::openFile()
{
    // A temporary folder that lives in memory would defeat the budget.
    const bool inMemory = QStorageInfo(QDir::tempPath()).fileSystemType() == "tmpfs";
    const QDir folder(inMemory ? QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation)
                               : QDir::tempPath());
    m_file.emplace(folder.filePath(u"quantlens-pictures"_s));
    if (m_file->open())
        m_fileRoom = QStorageInfo(folder).bytesAvailable() / 4;
}

} // namespace ql
