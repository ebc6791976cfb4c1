#pragma once

#include "core/refine/rescaling.h"

/// A scale for each row of an attention matrix:
///
///     P·V   becomes   ((P / m)·V)·m,   where m is the largest probability of each row.
///
/// A row that spreads over hundreds of tokens would otherwise round nearly all of them to zero.
namespace ql {

/// The integer products whose first input is a Softmax over its last axis.
std::vector<NodeId> findAttentionProducts(const Model& model, const Plan& plan);

Rescaled scaleAttentionRows(const Model& model, const std::vector<NodeId>& products);

} // namespace ql
