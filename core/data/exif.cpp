#include "core/data/exif.h"

#include <QTransform>

namespace ql {
namespace {

/// 0 past the end.
qint64 unsignedAt(QByteArrayView bytes, qint64 at, int width, bool bigEndian)
{
    qint64 value = 0;
    for (int index = 0; index < width && at + width <= bytes.size(); ++index)
        value = value << 8 | static_cast<uchar>(bytes[at + (bigEndian ? index : width - 1 - index)]);
    return value;
}

/// From the start of the chunk's content to the end of the file; empty where there is none.
QByteArrayView exifChunkOf(QByteArrayView file)
{
    const bool png = file.startsWith("\x89PNG");
    if (!png && !file.startsWith("RIFF"))
        return {};
    // A PNG chunk is length, name, content and checksum; a WebP chunk is name, length and content padded to even.
    for (qint64 at = png ? 8 : 12; at + 8 <= file.size();) {
        if (file.sliced(png ? at + 4 : at).startsWith(png ? "eXIf" : "EXIF"))
            return file.sliced(at + 8);
        const qint64 length = unsignedAt(file, png ? at : at + 4, 4, png);
        at += 8 + length + (png ? 4 : length % 2);
    }
    return {};
}

qint64 exifOrientation(QByteArrayView exif)
{
    constexpr QByteArrayView jpegPrefix("Exif\0\0", 6);
    constexpr qint64 orientationTag = 0x112;
    constexpr qint64 entryBytes = 12;
    if (exif.startsWith(jpegPrefix))
        exif = exif.sliced(jpegPrefix.size());
    const auto read = [&](qint64 at, int width) { return unsignedAt(exif, at, width, exif.startsWith("MM")); };
    const qint64 directory = read(4, 4);
    for (qint64 entry = 0; entry < read(directory, 2); ++entry) {
        const qint64 at = directory + 2 + entry * entryBytes;
        if (read(at, 2) == orientationTag)
            return read(at + 8, 2);
    }
    return 1;
}

} // namespace

QImage uprightByExifChunk(const QImage& picture, QByteArrayView file)
{
    const qint64 orientation = exifOrientation(exifChunkOf(file));
    if (orientation < 2 || orientation > 8)
        return picture;
    // 5 to 8 are 1 to 4 with rows and columns exchanged.
    const QImage turned =
        orientation > 4 ? picture.transformed(QTransform().rotate(90)).mirrored(true, false) : picture;
    const qint64 flips = (orientation - 1) % 4;
    return turned.mirrored(flips == 1 || flips == 2, flips >= 2);
}

} // namespace ql
