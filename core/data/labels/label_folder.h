#pragma once

#include "core/base/progress.h"
#include "core/data/labels/label_file.h"

namespace ql {

/// For each picture, the path of the file that is named after it, or an empty one. A list is empty where no picture
/// has such a file.
struct LabelFolder {
    QStringList texts;
    QStringList masks;
};

/// The folder may repeat the pictures' folders, have some more above them, or have none. Throws Error.
LabelFolder matchLabelFolder(const QString& folder, const LabelledSamples& pictures, const Progress& progress);

/// The folders that data sets keep such files in, as far as they exist. The first is the pictures' own.
QStringList labelFoldersNearby(const QString& pictureFolder);

} // namespace ql
