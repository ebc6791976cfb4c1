#include "core/data/decoding/likely_tokens.h"

namespace ql {

std::vector<LikelyToken> likelyTokens(std::span<const float> logits)
{
    constexpr float leastLogShare = -12;
    const float best = extremesOf(logits).high;
    std::vector<LikelyToken> likely;
    for (std::int64_t id = 0; const float logit : logits) {
        if (logit - best > leastLogShare)
            likely.push_back({id, logit - best});
        ++id;
    }
    return likely;
}

} // namespace ql
