#pragma once

#include "core/data/samples.h"

namespace ql {

/// Some of a decoder's prompts, evenly spread, each followed by what the float model makes of it. A feed is one pass
/// over both. They hold about `tokens` in all, where there are prompts enough.
///
/// The continuations are drawn from the model's probabilities, with fixed seeds, and go on past an end token. That
/// leads away from the subject of the prompts, so what is fitted to them holds on other text too.
SamplesPtr withContinuations(const SamplesPtr& prompts, const Model& model, size_t tokens,
                             const RuntimeOptions& runtime, const Progress& progress = {});

/// Cuts each text to so many tokens: its first, which many models rely on, and its last ones.
SamplesPtr endingsOf(const SamplesPtr& texts, size_t tokens);

} // namespace ql
