#pragma once

#include "core/data/samples.h"
#include "core/parity/error_sums.h"
#include "core/parity/output_figures.h"

/// What the logits of one position say of the token that follows.
namespace ql {

/// Two models' distributions over the next token.
struct TokenComparison {
    /// False where a model's logits hold NaN, or are infinite in more than a mask's way.
    bool floatIsSound = false;
    bool otherIsSound = false;
    /// KL(float ‖ other), in nats. It and all that follows hold only where both are sound.
    double divergence = 0;
    Prediction floatTop;
    Prediction otherTop;
    /// Of the token that follows in the text.
    double floatLogProbability = 0;
    double otherLogProbability = 0;
    /// Of the logits themselves.
    ErrorSums error;
};

/// Both are of one length. Without `next`, the text goes on with the float model's top token.
TokenComparison compareNextToken(std::span<const float> reference, std::span<const float> other,
                                 std::optional<int> next = {});

/// The likeliest token but those that are barred, with its probability among all. Of equal ones the first wins.
Prediction likeliestToken(std::span<const float> logits, std::span<const std::int64_t> barred = {});

/// Of logits that are batch × tokens × vocabulary, the positions that `feed` has judged, as a copy in float32.
Tensor judgedLogits(const Tensor& logits, const Feed& feed);

} // namespace ql
