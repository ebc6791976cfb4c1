#pragma once

#include "core/scheme/parameters.h"

namespace ql {

/// Moves the weight scales of 16-bit layers by less than a two-thousandth, so that input scale × weight scale / output
/// scale has 11 significant bits. Qualcomm's v68 keeps no more of that factor, and applies it to the output's zero
/// point too. Any other factor shifts a whole channel by up to 16 steps, which is much of a narrow channel's range.
Parameters withShortMultipliers(const Plan& plan, Parameters parameters);

} // namespace ql
