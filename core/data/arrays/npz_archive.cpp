#include "core/data/arrays/npz_archive.h"

#include "core/base/error.h"
#include "core/data/data_limits.h"

#include <QDir>
#include <QStorageInfo>
#include <QTemporaryFile>

#include <zip.h>

#include <cerrno>

namespace ql {
namespace {

[[noreturn]] void refuseDamagedNpz(const QString& path)
{
    throw Error(ErrorKind::InvalidData, path, Message::tr("The archive is damaged or cut off."),
                Message::tr("Save it again with numpy.save or numpy.savez."));
}

[[noreturn]] void refuseNpzWithoutRoom(const QString& path, const QString& reason)
{
    throw Error(ErrorKind::CannotWrite, path,
                Message::tr("The archive cannot be unpacked in %1: %2.")
                    .arg(QDir::toNativeSeparators(QDir::tempPath()))
                    .arg(Message::literal(reason)),
                Message::tr("Make room there, or use .npy files, which are read in place."));
}

std::vector<zip_stat_t> npzEntries(zip_t* archive, const QString& path)
{
    const zip_int64_t count = zip_get_num_entries(archive, 0);
    std::vector<zip_stat_t> entries;
    double bytes = 0;
    for (zip_int64_t index = 0; index < std::min(count, data_limits::archiveEntries); ++index) {
        zip_stat_t entry;
        if (zip_stat_index(archive, index, 0, &entry) != 0)
            refuseDamagedNpz(path);
        const std::string_view name = entry.name;
        if (name.ends_with(".npy") && !name.starts_with("__MACOSX/")) {
            entries.push_back(entry);
            bytes += static_cast<double>(entry.size);
        }
    }
    if (count > data_limits::archiveEntries || bytes > data_limits::unpackedArchiveBytes) {
        throw Error(ErrorKind::LimitExceeded, path,
                    Message::tr("An archive may hold up to %1 arrays, and %2 GiB when unpacked.")
                        .arg(data_limits::archiveEntries)
                        .arg(data_limits::unpackedArchiveBytes >> 30),
                    Message::tr("Save one array for each input; a few hundred samples are enough."));
    }
    constexpr double worthAsking = 64 << 20;
    if (bytes > worthAsking && bytes > static_cast<double>(QStorageInfo(QDir::tempPath()).bytesAvailable()))
        refuseNpzWithoutRoom(path, qt_error_string(ENOSPC));
    return entries;
}

std::unique_ptr<QFile> unpackNpzEntry(zip_t* archive, const zip_stat_t& entry, const QString& path,
                                      const Progress& progress)
{
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> packed(zip_fopen_index(archive, entry.index, 0),
                                                                    zip_fclose);
    if (!packed)
        refuseDamagedNpz(path);
    // It has no name, so even a kill leaves nothing of the samples behind.
    auto unpacked = std::make_unique<QTemporaryFile>();
    if (!unpacked->open())
        refuseNpzWithoutRoom(path, unpacked->errorString());

    std::vector<char> chunk(256 << 10);
    zip_uint64_t done = 0;
    // Reads on to the end, where the checksum is compared.
    while (const zip_int64_t count = zip_fread(packed.get(), chunk.data(), chunk.size())) {
        done += count;
        if (count < 0 || done > entry.size)
            refuseDamagedNpz(path);
        for (qint64 at = 0; at < count;) {
            const qint64 written = unpacked->write(chunk.data() + at, count - at);
            if (written <= 0)
                refuseNpzWithoutRoom(path, unpacked->errorString());
            at += written;
        }
        progress.report(static_cast<double>(done) / static_cast<double>(entry.size));
    }
    // A flush that is cut short has no cause yet; the next one tells it.
    if (!unpacked->flush() && !unpacked->flush())
        refuseNpzWithoutRoom(path, unpacked->errorString());
    unpacked->seek(0);
    return unpacked;
}

} // namespace

StoredArrays unpackNpz(const QString& path, const Progress& progress)
{
#ifdef Q_OS_WIN
    const QByteArray nativePath = path.toUtf8(); // libzip widens it there.
#else
    const QByteArray nativePath = QFile::encodeName(path);
#endif
    const std::unique_ptr<zip_t, decltype(&zip_discard)> archive(zip_open(nativePath.constData(), ZIP_RDONLY, nullptr),
                                                                 zip_discard);
    if (!archive)
        refuseDamagedNpz(path);

    const std::vector<zip_stat_t> entries = npzEntries(archive.get(), path);
    const double share = 1.0 / static_cast<double>(std::max<size_t>(entries.size(), 1));
    StoredArrays arrays;
    for (const zip_stat_t& entry : entries) {
        const double from = share * static_cast<double>(arrays.size());
        arrays.push_back(
            std::make_shared<StoredArray>(unpackNpzEntry(archive.get(), entry, path, progress.part(from, from + share)),
                                          path, QString::fromUtf8(entry.name).chopped(4)));
    }
    return arrays;
}

} // namespace ql
