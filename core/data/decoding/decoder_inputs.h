#pragma once

#include "core/data/model_inputs.h"

namespace ql {

/// What a decoder takes through one of its inputs.
struct DecoderInput {
    enum class Role : std::uint8_t {
        Tokens,
        /// Ones, for the cached tokens and the new ones.
        Mask,
        Positions,
        /// Token types, and the number of logits to keep, where 0 means all.
        Zeros,
        /// Whether the caches are filled.
        Branch,
        Cache,
    };

    ModelInput declared;
    Role role = Role::Tokens;
    /// These three are for a cache. Its shape is that for one text before the first pass.
    std::string cacheOutput;
    Shape emptyShape;
    std::optional<size_t> batchAxis;
};

/// Absent where an input without a default is none of those, or the model fixes a text's length or a batch of several.
std::optional<std::vector<DecoderInput>> decoderInputsOf(const Model& model);

/// These two are for new `tokens`, batch × length, that follow `past` cached ones. A cache is all zeros.
Shape decoderShapeFor(const DecoderInput& input, const Shape& tokens, std::int64_t past);
Tensor decoderValueFor(const DecoderInput& input, const Tensor& tokens, std::int64_t past);

/// Whether it is named as the keys and values of earlier tokens are.
bool isCacheInput(const ModelInput& input);
/// Whether it is named as a part of a sequence-to-sequence model, whose decoder also attends to an encoder's answer.
bool isSequenceToSequenceInput(const ModelInput& input);

} // namespace ql
