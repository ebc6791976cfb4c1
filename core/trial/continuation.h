#pragma once

#include "core/data/decoding/prompting.h"
#include "core/trial/answer.h"

namespace ql {

/// What one model writes after a prompt, always taking its likeliest token.
struct GreedyText {
    /// For the first new token.
    Tensor firstLogits;
    /// With the end token, where it came to one.
    std::vector<ListedItem> tokens;
    bool hasEnded = false;
};

GreedyText continueGreedily(const Prompting& prompting, const Session& session, const Tokens& prompt,
                            const Progress& progress);

/// `other` is null without a second model.
Answer readContinuationAnswer(const TriedSample& tried, const FoundTask& found, const GreedyText& text,
                              const GreedyText* other);

/// The pieces of such tokens, joined.
QString continuationText(const std::vector<ListedItem>& tokens);

} // namespace ql
