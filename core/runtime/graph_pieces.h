#pragma once

#include "core/base/progress.h"
#include "core/model/model.h"

namespace ql {

/// Cuts a model into models of about `nodesPerPiece` nodes that, run in order, compute its outputs. Cuts fall between
/// layers where there are any, and each piece gets its own copy of the nodes that make its weights or dequantize its
/// inputs, so that a runtime fuses it as it would the whole. Its inputs have no types yet.
std::vector<Model> cutIntoPieces(const Model& model, size_t nodesPerPiece, const Progress& progress);

} // namespace ql
