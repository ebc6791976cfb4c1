#pragma once

#include "core/data/decoding/prompting.h"
#include "core/parity/generation_tally.h"
#include "core/parity/paired_generation.h"
#include "core/parity/text_habits.h"

namespace ql {

/// A greedy continuation. It does not end at once, and after a loop it repeats nothing more: a model that only copies
/// itself is sure of every token, however badly it was quantized.
class UnloopingText {
public:
    const std::vector<ListedItem>& choices() const { return m_choices; }
    /// The tokens with which the text would repeat three of its own in a row.
    Tokens repeatingTokens() const;
    /// The likeliest token that may follow.
    ListedItem choiceFrom(std::span<const float> logits, const Prompting& prompting) const;
    void append(ListedItem choice);
    bool isWhole(const Prompting& prompting) const;

private:
    std::vector<ListedItem> m_choices;
    bool m_hasLooped = false;
};

/// One prompt that the float model continues, and that the other model follows.
class FollowedText {
public:
    /// `prompting` must outlive it.
    FollowedText(Tokens prompt, const Prompting& prompting, const GeneratingModel& other);

    /// The prompt and all that has been generated.
    const Tokens& tokens() const { return m_tokens; }
    bool hasEnded() const { return m_ended; }
    /// The float model's very first choice would have been an end token.
    bool wouldEndAtOnce() const { return m_wouldEndAtOnce; }
    const TextEnding& ending() const { return m_ending; }

    /// Takes the float model's logits after all of tokens(), compares the other's with them, and adds one token.
    void extend(std::span<const float> logits);
    /// Returns the float model's continuation beside the other's choices along it, without their texts.
    Disagreement addTo(GenerationTally& tally, size_t sample) const;

private:
    const Prompting& m_prompting;
    Decoding m_other;
    Tokens m_tokens;
    std::int64_t m_vocabulary = 0;
    /// Without the positions at which the float model would repeat itself.
    std::vector<TokenComparison> m_compared;
    UnloopingText m_floatText;
    std::vector<ListedItem> m_otherChoices;
    TextEnding m_ending;
    bool m_ended = false;
    bool m_wouldEndAtOnce = false;
    bool m_vocabulariesDiffer = false;
};

/// What a model writes by itself, under the same rules. Where its logits are no numbers, a token has no confidence.
std::vector<ListedItem> ownContinuation(const Tokens& prompt, const Prompting& prompting, const GeneratingModel& model,
                                        const Progress& progress);

} // namespace ql
