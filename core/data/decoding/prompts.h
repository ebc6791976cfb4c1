#pragma once

#include "core/data/decoding/prompt_settings.h"

namespace ql {

/// The texts of a file, or the typed one. They are tokenized only when they are asked for.
OpenedData openPromptTexts(const DataRequest& request, const Decoder& decoder);

/// Token ids without their padding, from whatever `open` reads. Absent where the data holds filled caches or batches,
/// and so is to be fed as it is.
std::optional<OpenedData> openPromptArrays(const DataRequest& request, const Decoder& decoder,
                                           const std::function<OpenedData(const DataRequest&)>& open);

/// For text, and a model that is no Decoder. Throws Error, saying why, where it was meant to be one.
void refuseUnfedDecoder(const DataRequest& request);

/// Copies of some prompts, so that the memory of a long file can be let go.
SamplesPtr copiedPrompts(const Samples& prompts);

/// Samples that are first passes over some tokens.
class PromptSource : public SampleSource {
public:
    explicit PromptSource(Prompting prompting)
        : m_prompting(std::move(prompting))
    {
    }

    NamedTensors inputs(size_t sample) const final
    {
        return m_prompting.decoder.firstInputs(tokenRow(encode(sample).ids));
    }
    QStringList tokens(size_t sample) const final { return m_prompting.spell(encode(sample).ids); }
    /// Never empty.
    virtual EncodedText encode(size_t sample) const = 0;

private:
    Prompting m_prompting;
};

[[noreturn]] void refuseEmptyPrompt(const QString& name, const QString& file);

/// Makes `data` those prompts, and tells how many are cut, to judge by some hundred.
void adoptPrompts(OpenedData& data, std::shared_ptr<const PromptSource> prompts, PromptSettings settings,
                  const DataRequest& request);

} // namespace ql
