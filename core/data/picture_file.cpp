#include "core/data/picture_file.h"

#include "core/base/error.h"
#include "core/data/data_limits.h"
#include "core/data/exif.h"

#include <QFileInfo>
#include <QImageReader>
#include <QtEndian>

#include <mutex>

namespace ql {
namespace {

[[noreturn]] void refusePicture(const QString& path, const Message& cause)
{
    throw Error(ErrorKind::InvalidData, path, cause, Message::tr("Replace the picture, or remove it."));
}

void openPicture(QImageReader& reader, const QString& path)
{
    // Qt's own limit would refuse a 50-megapixel photograph. Pixels take up to 16 bytes.
    static std::once_flag once;
    std::call_once(once, [] { QImageReader::setAllocationLimit(data_limits::picturePixels * 16 >> 20); });

    reader.setDecideFormatFromContent(true);
    reader.setAutoTransform(true);
    reader.setFileName(path);
    const QSize size = reader.size();
    if (size.isEmpty())
        refusePicture(path, Message::tr("It is not a picture in a known format, or it is damaged."));
    if (qint64{size.width()} * size.height() > data_limits::picturePixels) {
        refusePicture(path, Message::tr("It has %1 × %2 pixels, and the limit is %3 million.")
                                .arg(size.width())
                                .arg(size.height())
                                .arg(data_limits::picturePixels / 1'000'000));
    }
}

/// A decoder fills a cut-off JPEG with grey and reports success, so look for the marker that ends it.
bool jpegIsWhole(QByteArrayView bytes)
{
    constexpr QByteArrayView startOfScan = "\xff\xda";
    // Steps over the segments first, since a thumbnail among them has an end marker of its own.
    qsizetype at = 2;
    while (at + 4 <= bytes.size() && !bytes.sliced(at).startsWith(startOfScan)) {
        const bool segment = bytes[at] == '\xff' && bytes[at + 1] != '\xff' && bytes[at + 1] != 0;
        at += segment ? 2 + qFromBigEndian<quint16>(bytes.data() + at + 2) : 1;
    }
    return at < bytes.size() && bytes.sliced(at).lastIndexOf("\xff\xd9") >= 0;
}

} // namespace

bool isPictureFile(const QString& path)
{
    static const QStringList suffixes =
        u"jpg jpeg jpe jfif png bmp gif webp tif tiff ppm pgm pbm heic heif avif"_s.split(u' ');
    return suffixes.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

QImage readPicture(const QString& path)
{
    QImageReader reader;
    openPicture(reader, path);
    const QImage picture = reader.read();
    if (picture.isNull())
        refusePicture(path, Message::tr("The picture is damaged or cut off."));
    QFile file(path);
    const uchar* bytes = file.open(QIODevice::ReadOnly) ? file.map(0, file.size()) : nullptr;
    return bytes ? uprightByExifChunk(picture, {bytes, file.size()}) : picture;
}

void checkPicture(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        refusePicture(path, Message::tr("It cannot be read: %1.").arg(file.errorString()));
    const uchar* jpeg = file.peek(2) == "\xff\xd8" ? file.map(0, file.size()) : nullptr;
    if (!jpeg) {
        readPicture(path);
        return;
    }
    QImageReader reader;
    openPicture(reader, path);
    if (!jpegIsWhole({jpeg, file.size()}))
        refusePicture(path, Message::tr("The picture is damaged or cut off."));
}

} // namespace ql
