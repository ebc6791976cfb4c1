#pragma once

#include "core/data/sample_source.h"

namespace ql {

/// Throws Error where the model has no inputs, or one that no file can fill.
void requireFeedableInputs(const DataRequest& request);

/// Looks at a few samples, and adds notices where they do not look like what a model expects.
void noticeOddValues(OpenedData& data);

} // namespace ql
