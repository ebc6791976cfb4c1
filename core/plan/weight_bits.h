#pragma once

#include "core/backend/backend.h"
#include "core/model/model.h"

namespace ql {

/// Whether any node may get weights in blocks.
bool asksForBlocks(const Settings& settings, const Backend& backend, Mode mode);

/// A decoder whose mode and bits are left open gets 8-bit weights in blocks, or else dynamic kernels, where the target
/// has them. Static ranges suit it badly, since a few tokens have values many times those of the rest.
/// `assumed` is as for Decoder::of().
Settings withDefaultsOfDecoder(const Model& model, bool assumed, const Backend& backend, Settings settings);

/// Throws Error where the settings ask for 4 bits together with integer kernels, or of a target that has none.
void requireUsableWeightBits(const Settings& settings, const Backend& backend, const QString& file);

/// The oldest opset in which the target's form can be written.
int opsetForBlocks(const Backend& backend);

/// For channels of `length` values. Absent where the target has no such blocks, or where they would save nothing.
std::optional<Blocks> blocksFor(std::int64_t length, int bits, const Backend& backend);

inline bool hasFourBits(const WeightPlan& weight)
{
    return weight.blocks && weight.blocks->bits == 4;
}

bool hasFourBits(const Plan& plan, NodeId node);

QuantSpec specOf(Blocks blocks);

std::int64_t blockCount(std::int64_t length, Blocks blocks);

/// What a weight of this shape takes in the file: its integers, and with blocks their padding and scales.
std::int64_t plannedBytes(const WeightPlan& weight, const Shape& shape);

} // namespace ql
