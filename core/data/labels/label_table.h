#pragma once

#include "core/data/arrays/stored_array.h"
#include "core/data/labels/sample_finder.h"
#include "core/data/tables/table.h"

namespace ql {

/// A label file of any form, with its titles taken where it has any. `choice` is the column that the user gave, or
/// empty. Throws Error.
Table readLabelTable(const QString& path, const QString& choice, const SampleFinder& finder);

/// From class numbers, class names or one-hot rows. Empty where the array is none of these.
QStringList labelsInArray(const StoredArray& array);

/// Whether the cell ends as a picture's or an array's name does.
bool looksLikeSampleFile(const QString& cell);

} // namespace ql
