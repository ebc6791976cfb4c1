#include "core/data/pictures/picture_signatures.h"

#include <algorithm>

namespace ql {
namespace {

bool jpegIsWhole(QByteArrayView bytes)
{
    constexpr QByteArrayView startOfScan = "\xff\xda";
    // Steps over the segments first, since a thumbnail among them has an end marker of its own.
    qsizetype at = 2;
    while (at + 4 <= bytes.size() && !bytes.sliced(at).startsWith(startOfScan)) {
        const bool segment = bytes[at] == '\xff' && bytes[at + 1] != '\xff' && bytes[at + 1] != 0;
        at += segment ? 2 + unsignedAt(bytes, at + 2, 2, true) : 1;
    }
    return at < bytes.size() && bytes.sliced(at).lastIndexOf("\xff\xd9") >= 0;
}

bool bmpIsWhole(QByteArrayView bytes)
{
    const auto read = [&](qint64 at, int width) { return unsignedAt(bytes, at, width, false); };
    const qint64 pixelsStart = read(10, 4);
    const bool shortHeader = read(14, 4) == 12;
    const bool runLengths = !shortHeader && (read(30, 4) == 1 || read(30, 4) == 2);
    if (runLengths)
        return bytes.size() >= pixelsStart + read(34, 4);
    const qint64 width = shortHeader ? read(18, 2) : read(18, 4);
    // A negative height means that the rows run downwards.
    const qint64 height = shortHeader ? read(20, 2) : std::abs(qint64{static_cast<qint32>(read(22, 4))});
    const qint64 rowBits = width * read(shortHeader ? 24 : 28, 2);
    const qint64 rowBytes = (rowBits + 31) / 32 * 4;
    return rowBytes > 0 && (bytes.size() - pixelsStart) / rowBytes >= height;
}

/// Only the first frame is read, so only it must be whole.
bool gifIsWhole(QByteArrayView bytes)
{
    const auto byte = [&](qint64 at) { return unsignedAt(bytes, at, 1, false); };
    const auto paletteBytes = [](qint64 flags) { return (flags & 0x80) != 0 ? 6 << (flags & 7) : 0; };
    qint64 at = 13 + paletteBytes(byte(10));
    while (at < bytes.size()) {
        const bool frame = bytes[at] == ',';
        at += frame ? 11 + paletteBytes(byte(at + 9)) : 2;
        while (byte(at) != 0)
            at += 1 + byte(at);
        if (frame)
            return at < bytes.size();
        ++at;
    }
    return false;
}

} // namespace

qint64 unsignedAt(QByteArrayView bytes, qint64 at, int width, bool bigEndian)
{
    qint64 value = 0;
    for (int index = 0; index < width && at >= 0 && at <= bytes.size() - width; ++index)
        value = value << 8 | static_cast<uchar>(bytes[at + (bigEndian ? index : width - 1 - index)]);
    return value;
}

std::optional<TiffValue> firstTiffValue(QByteArrayView tiff, int tag)
{
    if (!tiff.startsWith("II") && !tiff.startsWith("MM"))
        return {};
    const auto read = [&](qint64 at, int width) { return unsignedAt(tiff, at, width, tiff.startsWith("MM")); };
    const auto isInside = [&](qint64 at) { return at >= 0 && at <= tiff.size() - 2; };
    // BigTIFF widens offsets and counts. An entry is a tag, a type, a count, and the values or their offset.
    const int word = read(2, 2) == 43 ? 8 : 4;
    const int countBytes = word == 8 ? 8 : 2;
    const qint64 directory = read(word, word);
    if (!isInside(directory))
        return {};
    qint64 at = directory + countBytes;
    for (qint64 left = read(directory, countBytes); left > 0 && isInside(at); --left, at += 4 + 2 * word) {
        if (read(at, 2) != tag)
            continue;
        const qint64 offset = read(at + 4, word) <= word / 2 ? at + 4 + word : read(at + 4 + word, word);
        return isInside(offset) ? std::optional(TiffValue{static_cast<int>(read(offset, 2)), offset}) : std::nullopt;
    }
    return {};
}

bool isJpeg(QByteArrayView file)
{
    return file.startsWith("\xff\xd8");
}

bool pictureIsCutOff(QByteArrayView file)
{
    return (isJpeg(file) && !jpegIsWhole(file)) || (file.startsWith("BM") && !bmpIsWhole(file))
        || (file.startsWith("GIF8") && !gifIsWhole(file));
}

Message unsupportedPictureForm(QByteArrayView file)
{
    constexpr int bitsPerSampleTag = 258;
    const QByteArrayView start = file.first(std::min<qsizetype>(file.size(), 32));
    if (start.indexOf("ftyp") == 4 && (start.contains("avif") || start.contains("avis")))
        return Message::literal(u"AVIF"_s);
    if (start.indexOf("ftyp") == 4 && (start.contains("hei") || start.contains("mif1") || start.contains("msf1")))
        return Message::literal(u"HEIC"_s);
    if (start.startsWith("\xff\x0a") || start.indexOf("JXL ") == 4)
        return Message::literal(u"JPEG XL"_s);
    if (start.startsWith("\xff\x4f\xff\x51") || start.indexOf("jP  ") == 4)
        return Message::literal(u"JPEG 2000"_s);
    const std::optional<TiffValue> bits = firstTiffValue(file, bitsPerSampleTag);
    if (bits && bits->value > 8 && bits->value != 16)
        return Message::tr("TIFF with %1 bits for each colour").arg(bits->value);
    return {};
}

} // namespace ql
