#include "core/data/arrays/stored_array.h"

#include "core/base/error.h"
#include "core/data/data_limits.h"

#include <QDir>
#include <QStorageInfo>
#include <QStringDecoder>
#include <QTemporaryFile>

#include <zip.h>

#include <algorithm>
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

/// Unpacks each array to a temporary file that goes with it. The limits are checked first.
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

} // namespace

StoredArray::StoredArray(std::unique_ptr<QFile> file, QString path, QString name)
    : m_file(std::move(file))
    , m_path(std::move(path))
    , m_name(std::move(name))
    , m_header(readNpyHeader(*m_file, m_path))
{
    // In Fortran order one sample is spread over the whole file, so it cannot be read in one piece.
    if (m_header.fortranOrder) {
        m_mapped = m_file->map(0, m_file->size());
        if (!m_mapped)
            refuseUnreadable();
    }
}

Tensor StoredArray::read(std::int64_t first, const Shape& shape) const
{
    if (type() == DataType::Undefined) {
        throw Error(ErrorKind::InvalidData, m_path, Message::tr("The array does not hold plain numbers."),
                    Message::tr("Save integers or floating-point numbers."));
    }
    const std::int64_t width = bitsPerElement(type()) / 8;
    const std::int64_t byteCount = elementCount(shape) * width;
    if (byteCount > data_limits::sampleBytes) {
        throw Error(ErrorKind::LimitExceeded, m_path,
                    Message::tr("A sample of shape %1 is above the limit of %2 GiB.")
                        .arg(shapeText(shape))
                        .arg(data_limits::sampleBytes >> 30),
                    Message::tr("Let the first axis count the samples."));
    }
    std::vector<char> bytes(byteCount);
    if (m_mapped) {
        gatherFromFortranOrder(first, bytes);
    } else if (byteCount > 0) {
        const std::scoped_lock lock(m_reading);
        if (!m_file->seek(m_header.dataOffset + first * width) || m_file->read(bytes.data(), byteCount) != byteCount)
            refuseUnreadable();
    }
    if (m_header.bigEndian) {
        for (auto element = bytes.begin(); element != bytes.end(); element += width)
            std::reverse(element, element + width);
    }
    return Tensor::fromVector(type(), shape, std::move(bytes));
}

QStringList StoredArray::readTexts() const
{
    const std::int64_t width = 4 * m_header.textLength;
    const std::scoped_lock lock(m_reading);
    if (!m_file->seek(m_header.dataOffset))
        refuseUnreadable();
    QStringList texts;
    for (std::int64_t left = elementCount(shape()); width > 0 && left > 0; --left) {
        const QByteArray bytes = m_file->read(width);
        if (bytes.size() != width)
            refuseUnreadable();
        const QString padded =
            QStringDecoder(m_header.bigEndian ? QStringConverter::Utf32BE : QStringConverter::Utf32LE)(bytes);
        texts << padded.left(padded.indexOf(QChar::Null)).trimmed();
    }
    return texts;
}

void StoredArray::gatherFromFortranOrder(std::int64_t first, std::span<char> into) const
{
    const std::int64_t width = bitsPerElement(type()) / 8;
    for (auto target = into.begin(); target != into.end(); target += width) {
        std::int64_t rest = first++;
        std::int64_t stored = 0;
        for (auto size = shape().rbegin(); size != shape().rend(); ++size) {
            stored = stored * *size + rest % *size;
            rest /= *size;
        }
        std::copy_n(m_mapped + m_header.dataOffset + stored * width, width, target);
    }
}

void StoredArray::refuseUnreadable() const
{
    throw Error(ErrorKind::CannotRead, m_path, Message::tr("It cannot be read: %1.").arg(m_file->errorString()),
                Message::tr("Check that it has not changed, and open it again."));
}

StoredArrays openStoredArrays(const QString& path, const Progress& progress)
{
    auto file = std::make_unique<QFile>(path);
    if (!file->open(QIODevice::ReadOnly)) {
        throw Error(ErrorKind::CannotRead, path, Message::tr("It cannot be read: %1.").arg(file->errorString()),
                    Message::tr("Check the path and its permissions."));
    }
    if (file->peek(2) == "PK")
        return unpackNpz(path, progress);
    return {std::make_shared<StoredArray>(std::move(file), path, QString())};
}

} // namespace ql
