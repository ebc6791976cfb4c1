#pragma once

#include "core/runtime/session.h"

namespace ql {

/// Turns the large float matrices that only products and lookups read into inputs, and returns their values. The
/// runtime copies every weight that its optimizers might rewrite, but reads an input where it lies. Nothing changes in
/// a model with quantizing nodes, whose kernels depend on which values are constant.
ValueLookup lendMatrices(Graph& graph);

/// Above this, a second copy of a model's weights decides how much memory a job needs.
inline constexpr std::int64_t mostRepackedBytes = 256 << 20;

/// For a session whose answers count, and not its speed. Repacked weights are a second copy, which must be small.
bool isWorthRepacking(const Model& model);

} // namespace ql
