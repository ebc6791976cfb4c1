#pragma once

#include "core/base/message.h"

#include <QByteArrayView>

#include <optional>

/// What the bytes of a picture file tell, where Qt's decoders do not.
namespace ql {

/// 0 past the end.
qint64 unsignedAt(QByteArrayView bytes, qint64 at, int width, bool bigEndian);

/// A 16-bit value of a TIFF or EXIF directory, and where in the bytes it stands.
struct TiffValue {
    int value = 0;
    qint64 offset = 0;
};
/// From the first directory. Absent where the tag is, or the bytes are no TIFF.
std::optional<TiffValue> firstTiffValue(QByteArrayView tiff, int tag);

bool isJpeg(QByteArrayView file);

/// For JPEG, BMP and GIF, whose decoders fill in what is missing and report success. The others fail by themselves.
bool pictureIsCutOff(QByteArrayView file);

/// For a file that was not decoded: the name of its form, such as "HEIC", where that is the reason. Otherwise empty.
Message unsupportedPictureForm(QByteArrayView file);

} // namespace ql
