#include "core/calibrate/continuations.h"

#include "core/base/memory.h"
#include "core/base/parallel.h"
#include "core/data/amended_samples.h"
#include "core/data/decoding/likely_tokens.h"
#include "core/data/decoding/prompting.h"

#include <cmath>
#include <random>

namespace ql {
namespace {

constexpr size_t continuedTokens = 80;

struct GrowingText {
    Tokens tokens;
    size_t promptLength = 0;
    size_t wantedLength = 0;
    std::mt19937 random;
};

std::int64_t drawToken(std::span<const float> logits, std::mt19937& random)
{
    std::vector<std::pair<double, std::int64_t>> bounds;
    double total = 0;
    for (const LikelyToken token : likelyTokens(logits))
        bounds.emplace_back(total += std::exp(token.logShare), token.id);
    const double drawn = total * static_cast<double>(random()) / (static_cast<double>(std::mt19937::max()) + 1);
    const auto found = std::ranges::upper_bound(bounds, drawn, {}, &decltype(bounds)::value_type::first);
    return found == bounds.end() ? 0 : found->second;
}

/// `texts` are sorted by length. They step together, the longer ones along the rest of their prompts, so that none is
/// padded and the weights are read once for all.
void continueTogether(std::span<GrowingText> texts, Decoding decoding, const Progress& progress)
{
    for (size_t fed = 0, length = texts.front().promptLength; length < texts.back().wantedLength; fed = length++) {
        progress.throwIfCancelled();
        Tokens next;
        for (const GrowingText& text : texts)
            std::ranges::copy(std::span(text.tokens).subspan(fed, length - fed), std::back_inserter(next));
        const Shape shape{std::ssize(texts), static_cast<std::int64_t>(length - fed)};
        const Tensor logits = decoding.advance(Tensor::from(shape, std::move(next)));
        for (std::int64_t row = 0; GrowingText & text : texts) {
            if (text.tokens.size() == length)
                text.tokens.push_back(drawToken(logits.rows(row, 1).values<float>(), text.random));
            ++row;
        }
    }
    for (GrowingText& text : texts)
        text.tokens.resize(text.wantedLength);
}

/// Their caches, and the logits of their first pass, bound a batch. There are at least two, for two cores.
std::vector<std::span<GrowingText>> batchesOf(std::span<GrowingText> texts, bool takesBatches)
{
    constexpr size_t mostCachedTokens = 2400;
    constexpr size_t mostTokensInFirstPass = 600;
    const size_t mostRows = takesBatches ? (texts.size() + 1) / 2 : 1;
    std::vector<std::span<GrowingText>> batches;
    for (size_t count = 1; !texts.empty(); ++count) {
        if (count < std::min(texts.size(), mostRows) && (count + 1) * texts[count].wantedLength <= mostCachedTokens
            && (count + 1) * texts.front().promptLength <= mostTokensInFirstPass)
            continue;
        batches.push_back(texts.first(count));
        texts = texts.subspan(std::exchange(count, 0));
    }
    return batches;
}

std::vector<size_t> spreadPrompts(const Samples& prompts, const Decoder& decoder, size_t tokens)
{
    // Two of these are held out to check on.
    constexpr size_t fewest = 8;
    const auto spread = [&](size_t count) {
        std::vector<size_t> chosen(std::min(count, prompts.size()));
        for (size_t at = 0; at < chosen.size(); ++at)
            chosen[at] = at * prompts.size() / chosen.size();
        return chosen;
    };
    const std::vector<size_t> most = spread(std::max(tokens / continuedTokens, fewest));
    size_t total = 0;
    for (const size_t prompt : most)
        total += decoder.tokensIn(prompts.feed(prompt).inputs).size() + continuedTokens;
    return spread(std::max(tokens * most.size() / total, fewest));
}

} // namespace

SamplesPtr withContinuations(const SamplesPtr& prompts, const Model& model, size_t tokens,
                             const RuntimeOptions& runtime, const Progress& progress)
{
    const std::shared_ptr<const Prompting> prompting = prompts->prompting();
    const Decoder& decoder = prompting->decoder;
    const SamplesPtr chosen = prompts->subset(spreadPrompts(*prompts, decoder, tokens));

    std::vector<GrowingText> texts;
    for (size_t at = 0; at < chosen->size(); ++at) {
        Tokens prompt = decoder.tokensIn(chosen->feed(at).inputs);
        const size_t length = prompt.size();
        const size_t wanted = std::min<size_t>(length + continuedTokens, prompting->mostPositions);
        texts.push_back({std::move(prompt), length, std::max(wanted, length), std::mt19937(at)});
    }
    std::ranges::stable_sort(texts, {}, &GrowingText::promptLength);
    {
        const Session session(model, runtime, {.useArena = false});
        const auto batches = batchesOf(texts, decoder.takesBatches());
        parallelFor(batches.size(), runtime.threads, progress,
                    [&](size_t at) { continueTogether(batches[at], Decoding(decoder, session), progress); });
    }
    returnFreedMemory();

    const auto byPrompt = std::make_shared<std::map<Tokens, Tokens>>();
    for (GrowingText& text : texts) {
        Tokens prompt(text.tokens.begin(), text.tokens.begin() + static_cast<std::ptrdiff_t>(text.promptLength));
        byPrompt->emplace(std::move(prompt), std::move(text.tokens));
    }
    const auto appendContinuation = [decoder, byPrompt](Feed& feed) {
        const Tokens prompt = decoder.tokensIn(feed.inputs);
        feed = {.inputs = decoder.firstInputs(tokenRow(byPrompt->at(prompt))),
                .firstSample = feed.firstSample,
                .promptLength = static_cast<int>(prompt.size())};
    };
    return amended(chosen, {.editFeed = appendContinuation});
}

SamplesPtr endingsOf(const SamplesPtr& texts, size_t tokens)
{
    const auto shorten = [decoder = texts->prompting()->decoder, tokens](Feed& feed) {
        Tokens text = decoder.tokensIn(feed.inputs);
        if (text.size() > tokens)
            text.erase(text.begin() + 1, text.end() - static_cast<std::ptrdiff_t>(tokens - 1));
        feed = {.inputs = decoder.firstInputs(tokenRow(std::move(text))), .firstSample = feed.firstSample};
    };
    return amended(texts, {.editFeed = shorten});
}

} // namespace ql
