#pragma once

#include "core/data/decoding/decoder.h"

namespace ql {

/// What it takes to continue the prompts that some samples are.
struct Prompting {
    Decoder decoder;
    /// Each ends a continuation.
    Tokens endTokens;
    /// How many are generated after a prompt that is judged. Every prompt leaves room for them.
    int newTokens = 32;
    /// The longest text that the model takes.
    int mostPositions = 0;
    /// One piece for each token, such that the pieces joined are the text. Without a tokenizer they show the ids. It
    /// may be called from several threads at once.
    std::function<QStringList(std::span<const std::int64_t>)> spell;
};

} // namespace ql
