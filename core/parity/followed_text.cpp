#include "core/parity/followed_text.h"

namespace ql {
namespace {

bool isEndToken(int token, const Prompting& prompting)
{
    return std::ranges::count(prompting.endTokens, token) > 0;
}

ListedItem choiceAfter(const std::vector<ListedItem>& earlier, std::span<const float> logits,
                       const Prompting& prompting)
{
    return {likeliestToken(logits, std::ssize(earlier) < fewestNewTokens ? prompting.endTokens : Tokens())};
}

double chanceOfEnding(std::span<const float> logits, const Prediction& top, const Prompting& prompting)
{
    double chance = 0;
    for (const std::int64_t token : prompting.endTokens) {
        if (token < std::ssize(logits))
            chance += top.confidence * std::exp(logits[token] - logits[top.index]);
    }
    return chance;
}

bool isWholeContinuation(const std::vector<ListedItem>& choices, const Prompting& prompting)
{
    return std::ssize(choices) >= prompting.newTokens || isEndToken(choices.back().prediction.index, prompting);
}

} // namespace

FollowedText::FollowedText(Tokens prompt, const Prompting& prompting, const GeneratingModel& other)
    : m_prompting(prompting)
    , m_other(other.decoder, other.session)
    , m_tokens(std::move(prompt))
{
}

void FollowedText::extend(std::span<const float> logits)
{
    const bool isFirst = m_compared.empty();
    const Tensor answer = m_other.advance(tokenRow(isFirst ? m_tokens : Tokens{m_tokens.back()}));
    m_vocabulary = std::ssize(logits);
    m_ended = m_vocabulariesDiffer = answer.size() != m_vocabulary;
    if (m_ended)
        return;
    m_floatChoices.push_back(choiceAfter(m_floatChoices, logits, m_prompting));
    m_otherChoices.push_back(choiceAfter(m_otherChoices, answer.values<float>(), m_prompting));
    const int next = m_floatChoices.back().prediction.index;
    const TokenComparison& compared = m_compared.emplace_back(compareNextToken(logits, answer.values<float>(), next));
    m_tokens.push_back(next);
    if (compared.floatIsSound && compared.otherIsSound) {
        m_wouldEndAtOnce |= isFirst && compared.floatTop.index != next;
        m_ending.note(chanceOfEnding(logits, compared.floatTop, m_prompting),
                      chanceOfEnding(answer.values<float>(), compared.otherTop, m_prompting));
    }
    m_ended = !compared.floatIsSound || isWholeContinuation(m_floatChoices, m_prompting);
}

Disagreement FollowedText::addTo(GenerationTally& tally, size_t sample) const
{
    if (m_vocabulariesDiffer)
        tally.addMismatch();
    Disagreement entry = tally.addText(sample, m_compared, m_vocabulary);
    entry.floatItems = m_floatChoices;
    entry.quantizedItems = m_otherChoices;
    int differing = 0;
    for (size_t at = 0; at < m_floatChoices.size(); ++at) {
        const Prediction& expected = m_floatChoices[at].prediction;
        if (expected.index != m_otherChoices[at].prediction.index && ++differing == 1) {
            entry.floatTop = expected;
            entry.quantizedTop = m_otherChoices[at].prediction;
        }
    }
    entry.share = differing > 0 ? differing / static_cast<double>(m_floatChoices.size()) : 0;
    return entry;
}

std::vector<ListedItem> ownContinuation(const Tokens& prompt, const Prompting& prompting, const GeneratingModel& model,
                                        const Progress& progress)
{
    Decoding decoding(model.decoder, model.session);
    std::vector<ListedItem> choices;
    while (choices.empty() || !isWholeContinuation(choices, prompting)) {
        progress.throwIfCancelled();
        const Tensor logits =
            decoding.advance(tokenRow(choices.empty() ? prompt : Tokens{choices.back().prediction.index}));
        choices.push_back(choiceAfter(choices, logits.values<float>(), prompting));
    }
    return choices;
}

} // namespace ql
