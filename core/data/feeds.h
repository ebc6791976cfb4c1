#pragma once

#include "core/data/model_inputs.h"

namespace ql {

/// The batch that the model insists on, judged from one sample; 1 where it takes the sample as it is.
int fixedBatchSize(const std::vector<ModelInput>& inputs, const NamedTensors& sample);

/// Whether a mask of this name, with one row for each sample, tells padding from tokens or from patches.
bool marksPadding(const std::string& inputName);

/// Joins up to `batchSize` samples, and repeats the last as filler. Padding stays, and is marked in the feed, as are
/// the axes of the inputs. `file` is named in errors.
Feed makeFeed(std::vector<NamedTensors> samples, int batchSize, const std::vector<ModelInput>& inputs,
              const QString& file);

/// Saves time by cutting the padding off the end of a single text, where the model's length is open. That moves the
/// ranges of a dynamically quantized model, so it is only for static calibration.
void cutPadding(Feed& feed, const std::vector<ModelInput>& inputs);

} // namespace ql
