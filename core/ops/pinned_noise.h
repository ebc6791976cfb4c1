#pragma once

#include "core/model/model.h"

namespace ql {

/// The domain of the one operator that pinNoise() adds, and its type. It gives float32 noise of the shape in its input:
/// `shift` + `scale` × a standard normal draw where `normal` is set, or else a uniform one in 0..1.
inline constexpr const char* pinnedNoiseDomain = "quantlens";
inline constexpr const char* pinnedNoiseType = "PinnedNoise";

/// Whether the model draws noise that every Session makes the same in each run. Multinomial and Dropout stay random.
bool hasPinnedNoise(const Model& model);

/// Replaces those draws, in subgraphs and functions too, with ones that depend only on their shape, their `seed` and
/// the session's choice. Only our own sessions can run the result.
void pinNoise(Model& model);

} // namespace ql
