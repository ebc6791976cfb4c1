#pragma once

#include "core/data/pictures/picture_cache.h"
#include "core/data/pictures/pictures.h"

#include <atomic>
#include <filesystem>

namespace ql {

/// Picture files, each decoded once: what the inputs and a thumbnail need of it is kept in a cache.
/// Safe to share between threads. Everything throws Error for a picture that cannot be used.
class PictureStore {
public:
    using Paths = std::vector<std::filesystem::path>;

    /// `ways` has one resolved preprocessing for each input.
    PictureStore(Paths files, std::vector<Preprocessing> ways, CacheBudget budget = {});

    /// The store that is already open for the same unchanged files and the same geometry, or else a new one. So the
    /// window, a run, and calibration and evaluation on one folder all share their work.
    static std::shared_ptr<PictureStore> shared(Paths files, std::vector<Preprocessing> ways);

    /// Throws as fitted() would, at less cost where the format allows.
    void check(size_t file);
    /// One for each input.
    std::vector<FittedPicture> fitted(size_t file);
    QImage thumbnail(size_t file);
    /// Upright. It costs nothing after check().
    QSize originalSize(size_t file);
    /// Decoded anew.
    QImage original(size_t file) const;
    /// Of the file's bytes.
    QByteArray digest(size_t file);

    size_t decodeCount() const { return m_decodeCount; }

private:
    /// The thumbnail comes after the inputs' images.
    struct Images {
        QSize originalSize;
        std::vector<QImage> images;
    };
    struct Entry {
        std::mutex mutex;
        QSize originalSize;
        std::vector<PictureCache::Place> places;
        QByteArray digest;
    };

    Images imagesOf(size_t file);

    Paths m_files;
    std::vector<Preprocessing> m_ways;
    std::vector<Entry> m_entries;
    PictureCache m_cache;
    mutable std::atomic<size_t> m_decodeCount = 0;
};

} // namespace ql
