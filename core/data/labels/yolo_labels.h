#pragma once

#include "core/base/progress.h"
#include "core/data/labels/annotations.h"

#include <QStringList>

namespace ql {

/// The objects in each file; an empty path has none. Outlines and poses give their boxes. Throws Error.
PictureBoxes readYoloFiles(const QStringList& paths, const Progress& progress);

/// Whether the file starts with a class and a box in fractions.
bool looksLikeYoloFile(const QString& path);

} // namespace ql
