#pragma once

#include "core/data/stored_array.h"

#include <QStringList>

namespace ql {

/// The titles of a column of labels, for columnTitled().
inline constexpr QStringView labelColumnTitles =
    u"label labelid classid classindex class target truelabel groundtruth y "
    u"categoryid category classname labelname intent sentiment labels";

/// One label for each sample as the file spells it, empty where it has none. Rows are matched to `sampleFiles`,
/// which are relative paths, where the file names any; otherwise they must be `sampleCount` in order. Throws Error.
QStringList readLabelFile(const QString& path, const QStringList& sampleFiles, qsizetype sampleCount);

/// From class numbers, or one-hot rows. Empty where the array is neither.
QStringList labelsInArray(const StoredArray& array);

} // namespace ql
