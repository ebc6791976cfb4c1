#include "core/data/pictures/exif.h"

#include "core/data/pictures/picture_signatures.h"

#include <QTransform>

namespace ql {
namespace {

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
    constexpr int orientationTag = 0x112;
    if (exif.startsWith(jpegPrefix))
        exif = exif.sliced(jpegPrefix.size());
    const std::optional<TiffValue> orientation = firstTiffValue(exif, orientationTag);
    return orientation ? orientation->value : 1;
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
