#pragma once

#include "core/backend/backend.h"
#include "core/model/tensor.h"

namespace ql {

/// Whether any node may get weights in blocks.
bool asksForBlocks(const Settings& settings, const Backend& backend, Mode mode);

/// Throws Error where the settings ask for 4 bits together with integer kernels, or of a target that has none.
void requireUsableWeightBits(const Settings& settings, const Backend& backend, const QString& file);

/// The oldest opset in which the target's form can be written.
int opsetForBlocks(const Backend& backend);

/// For channels of `length` values. Absent where the target has no such blocks, or where they would save nothing.
std::optional<Blocks> blocksFor(std::int64_t length, int bits, const Backend& backend);

QuantSpec specOf(Blocks blocks);

std::int64_t blockCount(std::int64_t length, Blocks blocks);

/// What a weight of this shape takes in the file: its integers, and with blocks their padding and scales.
std::int64_t plannedBytes(const WeightPlan& weight, const Shape& shape);

} // namespace ql
