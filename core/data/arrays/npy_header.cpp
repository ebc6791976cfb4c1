#include "core/data/arrays/npy_header.h"

#include "core/base/error.h"

#include <QRegularExpression>
#include <QtEndian>

#include <algorithm>
#include <array>

namespace ql {
namespace {

constexpr QByteArrayView npyMagic = "\x93NUMPY";
constexpr qint64 longestNpyHeader = 1 << 20;
/// Class names are shorter, and longer strings are never read.
constexpr std::int64_t longestNpyText = 1000;
constexpr size_t mostNpyAxes = 64;

struct NumpyType {
    std::string_view code;
    DataType type;
};
constexpr std::array<NumpyType, 12> numpyTypes{{
    {"f4", DataType::Float},
    {"f8", DataType::Double},
    {"f2", DataType::Float16},
    {"b1", DataType::Bool},
    {"i1", DataType::Int8},
    {"i2", DataType::Int16},
    {"i4", DataType::Int32},
    {"i8", DataType::Int64},
    {"u1", DataType::UInt8},
    {"u2", DataType::UInt16},
    {"u4", DataType::UInt32},
    {"u8", DataType::UInt64},
}};

[[noreturn]] void refuseNpy(const QString& file, const Message& cause)
{
    throw Error(ErrorKind::InvalidData, file, cause, Message::tr("Save it again with numpy.save or numpy.savez."));
}

QString npyDictionary(QIODevice& device, const QString& file)
{
    const QByteArray start = device.read(npyMagic.size() + 2);
    if (start.size() < npyMagic.size() + 2 || !start.startsWith(npyMagic))
        refuseNpy(file, Message::tr("It is not a NumPy array."));
    const QByteArray lengthBytes = device.read(start[npyMagic.size()] == 1 ? 2 : 4).leftJustified(4, '\0');
    const qint64 length = qFromLittleEndian<quint32>(lengthBytes.constData());
    if (length > longestNpyHeader || length > device.size() - device.pos())
        refuseNpy(file, Message::tr("The array's header is damaged."));
    return QString::fromLatin1(device.read(length));
}

std::optional<Shape> npyShape(const QString& dictionary)
{
    static const QRegularExpression pattern(uR"('shape':\s*\(([^)]*)\))"_s);
    const QRegularExpressionMatch match = pattern.match(dictionary);
    if (!match.hasMatch())
        return {};
    Shape shape;
    // Python 2 wrote "3L".
    for (const QString& size : match.captured(1).remove(u' ').remove(u'L').split(u',', Qt::SkipEmptyParts)) {
        bool valid = false;
        shape.push_back(size.toLongLong(&valid));
        if (!valid || shape.back() < 0 || shape.size() > mostNpyAxes)
            return {};
    }
    return shape;
}

void requireNpyLength(QIODevice& device, const NpyHeader& header, const QString& file)
{
    const std::int64_t width = header.textLength > 0 ? 4 * header.textLength : bitsPerElement(header.type) / 8;
    const std::int64_t end = header.dataOffset + elementCount(header.shape) * width;
    if (end > device.size())
        refuseNpy(file, Message::tr("It is cut off: too short for an array of shape %1.").arg(shapeText(header.shape)));
    if (width == 0 || end == device.size())
        return;
    if (device.seek(end) && device.read(npyMagic.size()) == npyMagic) {
        throw Error(
            ErrorKind::InvalidData, file,
            Message::tr("It holds several arrays, one after another. The first has shape %1.")
                .arg(shapeText(header.shape)),
            Message::tr("Join them with numpy.concatenate and save them once, or save each as a file in one folder."));
    }
    refuseNpy(file, Message::tr("It has %1 bytes more than its header says, which declares an array of shape %2.")
                        .arg(device.size() - end)
                        .arg(shapeText(header.shape)));
}

} // namespace

NpyHeader readNpyHeader(QIODevice& device, const QString& file)
{
    static const QRegularExpression typePattern(uR"('descr':\s*'([<>|=]?)(\w+))"_s);
    static const QRegularExpression fortranPattern(uR"('fortran_order':\s*True)"_s);
    const QString dictionary = npyDictionary(device, file);
    const QRegularExpressionMatch description = typePattern.match(dictionary);
    if (description.captured(2).startsWith(u'O')) {
        throw Error(ErrorKind::InvalidData, file,
                    Message::tr("It holds pickled Python objects, which are never loaded."),
                    Message::tr("Save arrays of numbers. For samples of different shapes, use one file for each."));
    }
    const std::optional<Shape> shape = npyShape(dictionary);
    if (!shape)
        refuseNpy(file, Message::tr("The array's header is damaged."));

    const auto known = std::ranges::find(numpyTypes, description.captured(2).toStdString(), &NumpyType::code);
    NpyHeader header{.type = known == numpyTypes.end() ? DataType::Undefined : known->type,
                     .shape = *shape,
                     .bigEndian = description.captured(1) == u">",
                     .fortranOrder = dictionary.contains(fortranPattern),
                     .dataOffset = device.pos()};

    // In floating point, and with empty axes counted as one, so that no later product can overflow.
    double elements = 1;
    for (const std::int64_t size : header.shape)
        elements *= static_cast<double>(std::max<std::int64_t>(size, 1));
    if (elements > 1e15)
        refuseNpy(file, Message::tr("The array's header is damaged."));
    if (description.captured(2).startsWith(u'U'))
        header.textLength = std::min<std::int64_t>(description.captured(2).sliced(1).toUInt(), longestNpyText + 1);
    if (header.textLength > longestNpyText)
        header.textLength = 0;
    requireNpyLength(device, header, file);
    return header;
}

QByteArray npyHeaderBytes(DataType type, const Shape& shape)
{
    const auto known = std::ranges::find(numpyTypes, type, &NumpyType::type);
    return known == numpyTypes.end() ? QByteArray() : npyHeaderBytes(known->code, shape);
}

QByteArray npyHeaderBytes(std::string_view code, const Shape& shape)
{
    QByteArray dictionary =
        "{'descr': '<" + QByteArray::fromStdString(std::string(code)) + "', 'fortran_order': False, 'shape': (";
    for (const std::int64_t size : shape)
        dictionary += QByteArray::number(static_cast<qlonglong>(size)) + ", ";
    dictionary += ")}";

    constexpr qsizetype alignment = 64;
    QByteArray bytes = npyMagic.toByteArray() + QByteArray("\x01\0\0\0", 4);
    const qsizetype start = bytes.size();
    bytes += dictionary;
    bytes += QByteArray(alignment - 1 - bytes.size() % alignment, ' ') + '\n';
    qToLittleEndian(static_cast<quint16>(bytes.size() - start), bytes.data() + start - 2);
    return bytes;
}

} // namespace ql
