#pragma once

#include <QImage>

namespace ql {

/// `picture` turned as the EXIF chunk of its PNG or WebP `file` says. Qt reads that of JPEG and TIFF only.
QImage uprightByExifChunk(const QImage& picture, QByteArrayView file);

} // namespace ql
