#pragma once

#include "core/data/samples.h"

namespace ql {

/// One sample, prepared as a line of a text file is. Throws Error, naming the model, where that takes no text.
SamplesPtr openTypedText(const QString& text, const Model& model, const DataOptions& options);

} // namespace ql
