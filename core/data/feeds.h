#pragma once

#include "core/data/model_inputs.h"

namespace ql {

/// The batch that the model insists on, judged from one sample; 1 where it takes the sample as it is.
int fixedBatchSize(const std::vector<ModelInput>& inputs, const NamedTensors& sample);

/// Joins up to `batchSize` samples, and repeats the last as filler. Padding at the end of a single text is cut off
/// where the model's length is open; any other is marked in the feed. `file` is named in errors.
Feed makeFeed(std::vector<NamedTensors> samples, int batchSize, const std::vector<ModelInput>& inputs,
              const QString& file);

} // namespace ql
