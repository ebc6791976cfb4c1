#pragma once

#include "core/trial/tried_sample.h"

namespace ql {

/// Throws Error unless each is an input, a stored tensor or a node's output in the main graph.
void requireTensors(const Model& model, const std::vector<std::string>& names);

/// Their values as TriedSample::ownRowsOf() gives them. They come from a session of their own, since asking for a
/// tensor keeps the runtime from fusing across it.
NamedTensors computeTensors(const Model& model, const TriedSample& tried, const std::vector<std::string>& names,
                            const RuntimeOptions& runtime);

} // namespace ql
