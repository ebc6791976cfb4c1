#include "core/data/pictures/picture_store.h"

#include "core/data/pictures/picture_file.h"

#include <QCryptographicHash>

#include <algorithm>

namespace ql {
namespace {

QImage thumbnailOf(const QImage& picture)
{
    constexpr int side = 160;
    const auto within = [](const QImage& image, int limit, Qt::TransformationMode mode) {
        const QSize size = image.size().scaled(limit, limit, Qt::KeepAspectRatio).expandedTo({1, 1});
        return std::max(image.width(), image.height()) <= limit ? image
                                                                : image.scaled(size, Qt::IgnoreAspectRatio, mode);
    };
    // Smoothing all of a large photograph would cost a good part of decoding it.
    const QImage coarse = within(picture, 4 * side, Qt::FastTransformation).convertToFormat(QImage::Format_RGB32);
    return within(coarse, side, Qt::SmoothTransformation).convertToFormat(QImage::Format_RGB888);
}

/// Changes when a file is added, removed or written to.
QByteArray stampOf(const PictureStore::Paths& files)
{
    QCryptographicHash hash(QCryptographicHash::Sha256);
    std::error_code ignored;
    for (const std::filesystem::path& file : files) {
        const qint64 written = std::filesystem::last_write_time(file, ignored).time_since_epoch().count();
        hash.addData(QByteArray::fromStdString(file.string()) + '\0' + QByteArray::number(written) + ' '
                     + QByteArray::number(qulonglong{std::filesystem::file_size(file, ignored)}) + ' ');
    }
    return hash.result();
}

} // namespace

PictureStore::PictureStore(Paths files, std::vector<Preprocessing> ways, CacheBudget budget)
    : m_files(std::move(files))
    , m_ways(std::move(ways))
    , m_entries(m_files.size())
    , m_cache(budget)
{
}

std::shared_ptr<PictureStore> PictureStore::shared(Paths files, std::vector<Preprocessing> ways)
{
    static std::mutex mutex;
    static std::vector<std::pair<QByteArray, std::weak_ptr<PictureStore>>> open;

    std::ranges::transform(ways, ways.begin(), fittingPartOf);
    const QByteArray stamp = stampOf(files);
    const std::scoped_lock lock(mutex);
    std::erase_if(open, [](const auto& entry) { return entry.second.expired(); });
    for (const auto& [otherStamp, other] : open) {
        if (std::shared_ptr<PictureStore> store = other.lock(); store && otherStamp == stamp && store->m_ways == ways)
            return store;
    }
    auto store = std::make_shared<PictureStore>(std::move(files), std::move(ways));
    open.emplace_back(stamp, store);
    return store;
}

void PictureStore::check(size_t file)
{
    if (const std::optional<QSize> size = PictureFile(m_files.at(file)).checkCheaply()) {
        for (const Preprocessing& way : m_ways)
            checkedGeometryOf(*size, way);
        const std::scoped_lock lock(m_entries[file].mutex);
        m_entries[file].originalSize = *size;
    } else {
        imagesOf(file);
    }
}

std::vector<FittedPicture> PictureStore::fitted(size_t file)
{
    const Images kept = imagesOf(file);
    std::vector<FittedPicture> pictures;
    for (size_t way = 0; way < m_ways.size(); ++way)
        pictures.push_back({kept.images[way], geometryOf(kept.originalSize, m_ways[way])});
    return pictures;
}

QImage PictureStore::thumbnail(size_t file)
{
    return imagesOf(file).images.back();
}

QSize PictureStore::originalSize(size_t file)
{
    Entry& entry = m_entries.at(file);
    if (const std::scoped_lock lock(entry.mutex); entry.originalSize.isValid())
        return entry.originalSize;
    return imagesOf(file).originalSize;
}

QImage PictureStore::original(size_t file) const
{
    ++m_decodeCount;
    return PictureFile(m_files.at(file)).decode();
}

QByteArray PictureStore::digest(size_t file)
{
    Entry& entry = m_entries.at(file);
    const std::scoped_lock lock(entry.mutex);
    if (entry.digest.isEmpty())
        entry.digest = QCryptographicHash::hash(PictureFile(m_files[file]).bytes(), QCryptographicHash::Md5);
    return entry.digest;
}

PictureStore::Images PictureStore::imagesOf(size_t file)
{
    Entry& entry = m_entries.at(file);
    const std::scoped_lock lock(entry.mutex);
    Images result{entry.originalSize};
    for (const PictureCache::Place& place : entry.places)
        result.images.push_back(m_cache.get(place));
    if (result.images.size() == m_ways.size() + 1 && std::ranges::none_of(result.images, &QImage::isNull))
        return result;

    const QImage picture = original(file);
    result = {picture.size()};
    for (const Preprocessing& way : m_ways)
        result.images.push_back(fittedPicture(picture, way).pixels);
    result.images.push_back(thumbnailOf(picture));

    entry.originalSize = picture.size();
    for (size_t index = entry.places.size(); index < result.images.size(); ++index) {
        const std::optional<PictureCache::Place> place = m_cache.put(result.images[index]);
        if (!place)
            break;
        entry.places.push_back(*place);
    }
    return result;
}

} // namespace ql
