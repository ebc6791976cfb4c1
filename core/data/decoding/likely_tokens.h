#pragma once

#include "core/scheme/reductions.h"

namespace ql {

struct LikelyToken {
    std::int64_t id = 0;
    /// The logarithm of its probability over that of the likeliest.
    float logShare = 0;
};

/// Of one position, in the order of their ids. Those left out add up to little, and would be most of the work.
std::vector<LikelyToken> likelyTokens(std::span<const float> logits);

} // namespace ql
