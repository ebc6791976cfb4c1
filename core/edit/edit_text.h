#pragma once

#include "core/scheme/model_edit.h"

namespace ql {

/// One line, for a list, an undo step or the report.
Message describeEdit(const ModelEdit& edit);

/// "images = N×3×224×224", for each input.
Message shapesText(const SetShapes& edit);

/// Reads "N,3,224,224", "1x3x224x224" or "[batch, 128]". A name opens its dimension, and so does ? or -1, without
/// naming it. Names that hold an x need commas between them. Absent where the text is none of these.
std::optional<std::vector<Dimension>> parseDimensions(const QString& text);

/// "N,3,224,224", which parseDimensions() reads back. An open dimension without a name is "?".
QString dimensionsText(const std::vector<Dimension>& dimensions, QStringView separator = u",");

} // namespace ql
