#pragma once

#include "core/data/decoding/prompting.h"
#include "core/data/samples.h"

namespace ql::test {

enum class DecoderForm : std::uint8_t {
    /// As Optimum exports one: input_ids, attention_mask, position_ids and past_key_values.N.key and .value.
    Plain,
    /// The same inside an If on use_cache_branch, whose branches read the weights of the main graph.
    Merged,
    /// With GroupQueryAttention, no position_ids, and a head size that is a symbol.
    GroupQuery,
    NoCache,
};

struct DecoderOptions {
    DecoderForm form = DecoderForm::Plain;
    /// The head reads the table of embeddings through a Transpose.
    bool tiedHead = false;
};

/// Its tokens are the 256 bytes, and this one, which is spelled "<|end|>".
inline constexpr std::int64_t tinyEndToken = 256;
inline constexpr int tinyPositions = 256;

/// Like Llama, with two layers, a hidden size of 64 and seeded weights. All forms compute the same, and continue a text
/// with printable ASCII that never ends. The products are the nodes l0_q, _k, _v, _o, _gate, _up and _down, the same
/// for l1, and logits; a merged one has them twice, after "first_" and "later_".
Model tinyDecoder(const DecoderOptions& options = {});

/// Saves it as model.onnx, with tokenizer.json and config.json, and gives the model's path.
QString saveTinyDecoder(const QString& folder, const DecoderOptions& options = {});

/// Short sentences that all differ.
QStringList tinyPromptTexts(int count);
Tokens tinyTokens(const QString& text);
/// Those sentences as prompts for `model`, which needs no files for it.
SamplesPtr tinyPrompts(const Model& model, int count, int newTokens = 8, const Tokens& endTokens = {tinyEndToken});

} // namespace ql::test
