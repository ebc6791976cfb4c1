#pragma once

#include <QImage>

namespace ql {

/// By its suffix, in any case.
bool isPictureFile(const QString& path);

/// Upright, as its EXIF data says. Throws Error where it is broken or too large.
QImage readPicture(const QString& path);

/// Throws as readPicture() would, at less cost where the format allows.
void checkPicture(const QString& path);

} // namespace ql
