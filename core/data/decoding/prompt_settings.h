#pragma once

#include "core/data/decoding/prompting.h"
#include "core/data/sample_source.h"
#include "core/data/text/tokenizer.h"

namespace ql {

/// The time of a first pass, and the memory of its logits, grow with the prompt.
inline constexpr int usualPromptTokens = 256;

/// How the files beside a decoder, and the user, say that its prompts are prepared and continued.
struct PromptSettings {
    Prompting prompting;
    TokenLimit limit;
};

/// Without `spell`. `tokenizer` may be null. Throws Error where the user asks for more than the model can take.
PromptSettings promptSettingsFor(const DataRequest& request, const Decoder& decoder, const Tokenizer* tokenizer);

/// The ids that the model's files give under that key, such as "eos_token_id".
Tokens statedTokens(const QString& modelPath, QStringView key);

/// Empty where the model has none.
QString chatTemplateOf(const QString& modelPath);

} // namespace ql
