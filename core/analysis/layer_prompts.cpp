#include "core/analysis/layer_prompts.h"

#include "core/data/decoding/prompting.h"

#include <algorithm>

namespace ql {

SamplesPtr promptsForLayers(const Samples& samples)
{
    constexpr size_t mostTokensOfOne = 64;
    constexpr size_t mostTokensInAll = 320;
    const std::shared_ptr<const Prompting> prompting = samples.prompting();
    if (!prompting)
        return nullptr;

    // Every few are taken first, so that a file that is sorted by topic is covered.
    constexpr size_t rounds = 4;
    std::vector<Tokens> prompts;
    size_t taken = 0;
    for (size_t round = 0; round < rounds; ++round) {
        for (size_t at = round; at < samples.feedCount() && taken < mostTokensInAll; at += rounds) {
            Tokens& tokens = prompts.emplace_back(prompting->decoder.tokensIn(samples.feed(at).inputs));
            tokens.resize(std::min(tokens.size(), mostTokensOfOne));
            taken += tokens.size();
        }
    }
    std::ranges::stable_sort(prompts, std::greater(), &Tokens::size);
    std::vector<NamedTensors> feeds;
    for (Tokens& tokens : prompts)
        feeds.push_back(prompting->decoder.firstInputs(tokenRow(std::move(tokens))));
    return samplesFromTensors(std::move(feeds));
}

} // namespace ql
