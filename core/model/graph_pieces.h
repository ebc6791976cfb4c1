#pragma once

#include "core/base/progress.h"
#include "core/model/model.h"

namespace ql {

/// Cuts a model into models of about `nodesPerPiece` nodes that, run in order, compute its outputs. Cuts fall between
/// layers where there are any, and each piece gets its own copy of the nodes that make its weights or dequantize its
/// inputs, so that a runtime fuses it as it would the whole. An input that an earlier piece gives has no type yet.
std::vector<Model> cutIntoPieces(const Model& model, size_t nodesPerPiece, const Progress& progress);

/// How a part of a model declares a value that it is fed. Known sizes are often stale, so they are left open, but for
/// a picture's channels where they are asked for: the runtime's layouts need those.
ValueType typeAtCut(ValueType type, bool keepsChannels);

} // namespace ql
