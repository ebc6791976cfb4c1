#pragma once

#include "core/data/samples.h"
#include "core/parity/metric.h"

namespace ql {

/// Both models' answers to one feed, cut into its samples. Each begins with one tensor for each role. Strings stay
/// strings, and all else becomes float32. Feed::axes tells where the samples and the tokens lie, by the role's name.
std::vector<SampleOutputs> pairSamples(const std::vector<OutputRole>& roles, const std::vector<Tensor>& reference,
                                       const std::vector<Tensor>& other, const Feed& feed);

} // namespace ql
