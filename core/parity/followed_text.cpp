#include "core/parity/followed_text.h"

namespace ql {
namespace {

bool isEndToken(int token, const Prompting& prompting)
{
    return std::ranges::count(prompting.endTokens, token) > 0;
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

} // namespace

Tokens UnloopingText::repeatingTokens() const
{
    const auto tokenAt = [this](size_t at) { return m_choices[at].prediction.index; };
    const size_t size = m_choices.size();
    Tokens tokens;
    for (size_t at = 2; at < size; ++at) {
        if (tokenAt(at - 2) == tokenAt(size - 2) && tokenAt(at - 1) == tokenAt(size - 1))
            tokens.push_back(tokenAt(at));
    }
    return tokens;
}

ListedItem UnloopingText::choiceFrom(std::span<const float> logits, const Prompting& prompting) const
{
    Tokens barred = m_hasLooped ? repeatingTokens() : Tokens();
    // Ending would be the easiest way out of a loop, and leave nothing to judge.
    if (std::ssize(m_choices) < fewestNewTokens || !barred.empty())
        barred.insert(barred.end(), prompting.endTokens.begin(), prompting.endTokens.end());
    return {likeliestToken(logits, barred)};
}

void UnloopingText::append(ListedItem choice)
{
    m_choices.push_back(std::move(choice));
    m_hasLooped = m_hasLooped || endsInLoop(m_choices);
}

bool UnloopingText::isWhole(const Prompting& prompting) const
{
    return !m_choices.empty()
        && (std::ssize(m_choices) >= prompting.newTokens || isEndToken(m_choices.back().prediction.index, prompting));
}

FollowedText::FollowedText(Tokens prompt, const Prompting& prompting, const GeneratingModel& other)
    : m_prompting(prompting)
    , m_other(other.decoder, other.session)
    , m_tokens(std::move(prompt))
{
}

void FollowedText::extend(std::span<const float> logits)
{
    const bool isFirst = m_floatText.choices().empty();
    const Tensor answer = m_other.advance(tokenRow(isFirst ? m_tokens : Tokens{m_tokens.back()}));
    m_vocabulary = std::ssize(logits);
    m_ended = m_vocabulariesDiffer = answer.size() != m_vocabulary;
    if (m_ended)
        return;
    const ListedItem choice = m_floatText.choiceFrom(logits, m_prompting);
    m_otherChoices.push_back(m_floatText.choiceFrom(answer.values<float>(), m_prompting));
    const int next = choice.prediction.index;
    const TokenComparison compared = compareNextToken(logits, answer.values<float>(), next);
    const bool areSound = compared.floatIsSound && compared.otherIsSound;
    if (!areSound || std::ranges::count(m_floatText.repeatingTokens(), compared.floatTop.index) == 0)
        m_compared.push_back(compared);
    m_floatText.append(choice);
    m_tokens.push_back(next);
    if (areSound) {
        m_wouldEndAtOnce |= isFirst && compared.floatTop.index != next;
        m_ending.note(chanceOfEnding(logits, compared.floatTop, m_prompting),
                      chanceOfEnding(answer.values<float>(), compared.otherTop, m_prompting));
    }
    m_ended = !compared.floatIsSound || m_floatText.isWhole(m_prompting);
}

Disagreement FollowedText::addTo(GenerationTally& tally, size_t sample) const
{
    if (m_vocabulariesDiffer)
        tally.addMismatch();
    Disagreement entry = tally.addText(sample, m_compared, m_vocabulary);
    entry.floatItems = m_floatText.choices();
    entry.quantizedItems = m_otherChoices;
    int differing = 0;
    for (size_t at = 0; at < entry.floatItems.size(); ++at) {
        const Prediction& expected = entry.floatItems[at].prediction;
        if (expected.index != m_otherChoices[at].prediction.index && ++differing == 1) {
            entry.floatTop = expected;
            entry.quantizedTop = m_otherChoices[at].prediction;
        }
    }
    entry.share = differing > 0 ? differing / static_cast<double>(entry.floatItems.size()) : 0;
    return entry;
}

std::vector<ListedItem> ownContinuation(const Tokens& prompt, const Prompting& prompting, const GeneratingModel& model,
                                        const Progress& progress)
{
    Decoding decoding(model.decoder, model.session);
    UnloopingText text;
    for (Tokens fed = prompt; !text.isWhole(prompting); fed = {text.choices().back().prediction.index}) {
        progress.throwIfCancelled();
        const Tensor logits = decoding.advance(tokenRow(fed));
        text.append(text.choiceFrom(logits.values<float>(), prompting));
    }
    return text.choices();
}

} // namespace ql
