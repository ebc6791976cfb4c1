#include "core/data/pictures/picture_file.h"

#include "core/base/error.h"
#include "core/data/data_limits.h"
#include "core/data/pictures/exif.h"
#include "core/data/pictures/picture_signatures.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImageReader>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <mutex>
#include <span>

namespace ql {
namespace {

/// A reader of bytes that lie elsewhere.
class BytesReader {
public:
    explicit BytesReader(QByteArrayView bytes)
    {
        // Qt's own limit would refuse a 50-megapixel photograph. Pixels take up to 16 bytes.
        static std::once_flag once;
        std::call_once(once, [] { QImageReader::setAllocationLimit(data_limits::picturePixels * 16 >> 20); });

        m_buffer.setData(QByteArray::fromRawData(bytes.data(), bytes.size()));
        m_reader.setDecideFormatFromContent(true);
        m_reader.setAutoTransform(true);
        m_reader.setDevice(&m_buffer);
    }

    QImageReader& reader() { return m_reader; }

private:
    QBuffer m_buffer;
    QImageReader m_reader;
};

/// A copy of a TIFF with plain alpha that calls the channel unspecified; otherwise empty. libtiff would multiply the
/// colours by the alpha, which cannot be undone where that is small.
QByteArray tiffWithAlphaUnnamed(QByteArrayView file)
{
    constexpr int extraSamplesTag = 338;
    constexpr int unassociatedAlpha = 2;
    const std::optional<TiffValue> extra = firstTiffValue(file, extraSamplesTag);
    if (!extra || extra->value != unassociatedAlpha)
        return {};
    return file.toByteArray().replace(extra->offset, 2, QByteArray(2, 0));
}

constexpr int floatPixelBits = 128;

/// Floats outside 0..1 would be clipped, and the file does not say what their range is.
bool staysWithinUnit(const QImage& floats)
{
    const std::span values(reinterpret_cast<const float*>(floats.constBits()), floats.sizeInBytes() / sizeof(float));
    return std::ranges::all_of(values, [](float value) { return value > -0.01F && value < 1.01F; });
}

} // namespace

bool isPictureFile(const QString& path)
{
    static const QStringList suffixes =
        u"jpg jpeg jpe jfif png bmp gif webp tif tiff ppm pgm pbm heic heif avif jxl jp2"_s.split(u' ');
    return suffixes.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

PictureFile::PictureFile(const std::filesystem::path& path)
    : m_path(QFile::decodeName(path.string().c_str()))
{
    std::FILE* const handle = std::fopen(path.string().c_str(), "rb");
    if (handle == nullptr || !m_file.open(handle, QIODevice::ReadOnly, QFileDevice::AutoCloseHandle))
        refuse(Message::tr("It cannot be read: %1.").arg(Message::literal(qt_error_string(errno))));
    if (const qint64 size = m_file.size(); size > 0) {
        const uchar* mapped = m_file.map(0, size);
        if (mapped == nullptr)
            refuse(Message::tr("It cannot be read: %1.").arg(Message::literal(m_file.errorString())));
        m_bytes = {mapped, size};
    }
}

QImage PictureFile::decode() const
{
    const QByteArray changed = tiffWithAlphaUnnamed(m_bytes);
    BytesReader bytes(changed.isEmpty() ? m_bytes : QByteArrayView(changed));
    checkedSize(bytes.reader());
    // Of the TIFFs with other depths, Qt reads only colours as floats. It would print a complaint about the rest.
    const bool holdsFloats = QImage::toPixelFormat(bytes.reader().imageFormat()).bitsPerPixel() == floatPixelBits;
    const bool readable = holdsFloats || bytes.reader().format() != "tiff" || unsupportedPictureForm(m_bytes).isEmpty();
    const QImage picture = readable ? bytes.reader().read() : QImage();
    if (picture.isNull() || (holdsFloats && !staysWithinUnit(picture)))
        refuseUndecoded(Message::tr("The picture is damaged or cut off."));
    return uprightByExifChunk(picture, m_bytes);
}

std::optional<QSize> PictureFile::checkCheaply() const
{
    if (!isJpeg(m_bytes))
        return {};
    BytesReader bytes(m_bytes);
    const QSize size = checkedSize(bytes.reader());
    return bytes.reader().transformation().testFlag(QImageIOHandler::TransformationRotate90) ? size.transposed() : size;
}

QSize PictureFile::checkedSize(QImageReader& reader) const
{
    const QSize size = reader.size();
    if (size.isEmpty())
        refuseUndecoded(Message::tr("It is not a picture in a known format, or it is damaged."));
    if (qint64{size.width()} * size.height() > data_limits::picturePixels) {
        refuse(Message::tr("It has %1 × %2 pixels, and the limit is %3 million.")
                   .arg(size.width())
                   .arg(size.height())
                   .arg(data_limits::picturePixels / 1'000'000));
    }
    if (pictureIsCutOff(m_bytes))
        refuse(Message::tr("The picture is damaged or cut off."));
    return size;
}

void PictureFile::refuse(const Message& cause) const
{
    throw Error(ErrorKind::InvalidData, m_path, cause, Message::tr("Replace the picture, or remove it."));
}

void PictureFile::refuseUndecoded(const Message& otherwise) const
{
    const Message form = unsupportedPictureForm(m_bytes);
    if (form.isEmpty())
        refuse(otherwise);
    throw Error(ErrorKind::InvalidData, m_path, Message::tr("Its format is not supported: %1.").arg(form),
                Message::tr("Convert the pictures to PNG or JPEG, or save them as arrays."));
}

} // namespace ql
