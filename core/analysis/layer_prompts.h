#pragma once

#include "core/data/samples.h"

namespace ql {

/// What a decoder's layers are compared on: the beginnings of some of the prompts, the longest first. Each token is a
/// sample of every layer and takes megabytes to probe, so a few hundred are both enough and all that there is room for.
/// Null unless the samples are prompts.
SamplesPtr promptsForLayers(const Samples& samples);

} // namespace ql
