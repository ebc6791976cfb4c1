#include "core/data/arrays/stored_array.h"

#include "core/base/error.h"
#include "core/data/arrays/npz_archive.h"
#include "core/data/data_limits.h"

#include <QStringDecoder>

#include <algorithm>

namespace ql {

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
