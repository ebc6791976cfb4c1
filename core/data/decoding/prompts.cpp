#include "core/data/decoding/prompts.h"

#include "core/data/decoding/decoder_inputs.h"

#include <algorithm>

namespace ql {
namespace {

class CopiedPrompts final : public PromptSource {
public:
    explicit CopiedPrompts(const Samples& prompts)
        : PromptSource(*prompts.prompting())
    {
        const Decoder& decoder = prompts.prompting()->decoder;
        for (size_t sample = 0; sample < prompts.size(); ++sample)
            m_prompts.emplace_back(prompts.name(sample), decoder.tokensIn(prompts.feed(sample).inputs));
    }

    size_t size() const override { return m_prompts.size(); }
    QString name(size_t sample) const override { return m_prompts.at(sample).first; }
    EncodedText encode(size_t sample) const override { return {m_prompts.at(sample).second}; }

private:
    std::vector<std::pair<QString, Tokens>> m_prompts;
};

Notice cutPromptsNotice(const PromptSettings& settings, size_t cut, size_t lookedAt, size_t count)
{
    const Message counts = (lookedAt == count ? Message::tr("Texts that were cut at %1 tokens: %2 of %3.")
                                              : Message::tr("Texts that were cut at %1 tokens: %2 of the %3 that were "
                                                            "looked at."))
                               .arg(settings.limit.most)
                               .arg(cut)
                               .arg(lookedAt);
    const Prompting& prompting = settings.prompting;
    const Message reason =
        std::cmp_less(settings.limit.most, prompting.mostPositions - prompting.newTokens)
            ? Message::tr("Set another length with --max-tokens, or under “Labels and text” in the window.")
            : Message::tr("The model takes %1 tokens, and %2 are left for it to generate.")
                  .arg(prompting.mostPositions)
                  .arg(prompting.newTokens);
    return {"texts_cut", Message::tr("%1 %2").arg(counts).arg(reason)};
}

} // namespace

void refuseEmptyPrompt(const QString& name, const QString& file)
{
    throw Error(ErrorKind::InvalidData, file, Message::tr("The prompt “%1” gives no tokens.").arg(name),
                Message::tr("A language model needs at least one to go on from."));
}

void adoptPrompts(OpenedData& data, std::shared_ptr<const PromptSource> prompts, PromptSettings settings,
                  const DataRequest& request)
{
    constexpr size_t mostLookedAt = 500;
    const size_t lookedAt = std::min(prompts->size(), mostLookedAt);
    size_t cut = 0;
    for (size_t at = 0; at < lookedAt; ++at) {
        request.progress.throwIfCancelled();
        cut += prompts->encode(at * prompts->size() / lookedAt).wasCut ? 1 : 0;
    }
    std::erase_if(data.notices, [](const Notice& notice) { return notice.kind == "labels_unused"; });
    if (cut > 0)
        data.notices.push_back(cutPromptsNotice(settings, cut, lookedAt, prompts->size()));
    if (!request.options.labelsPath.isEmpty() || !request.options.labelColumn.isEmpty()) {
        data.notices.push_back(
            {"labels_unused",
             Message::tr("The labels are not used: a language model is judged on the text that it generates.")});
    }
    data.source = std::move(prompts);
    data.prompting = std::make_shared<const Prompting>(std::move(settings.prompting));
}

SamplesPtr copiedPrompts(const Samples& prompts)
{
    return samplesFromSource({.source = std::make_shared<CopiedPrompts>(prompts),
                              .prompting = prompts.prompting(),
                              .notices = prompts.notices()});
}

void refuseUnfedDecoder(const DataRequest& request)
{
    const Message giveArrays = Message::tr("Save what the model is fed in use as an .npz file with one array for each "
                                           "input, or quantize it without data.");
    if (const auto input = std::ranges::find_if(request.inputs, isSequenceToSequenceInput);
        input != request.inputs.end()) {
        throw Error(
            ErrorKind::Unsupported, request.model.path,
            Message::tr("This is the decoder of a sequence-to-sequence model, as its input “%1” shows. It needs "
                        "its encoder's answer, so a text alone cannot run it.")
                .arg(input->name),
            giveArrays);
    }
    std::vector<ModelInput> others = request.inputs;
    const bool hasCaches = std::erase_if(others, isCacheInput) > 0;
    if (!hasCaches && !request.options.generates)
        return;
    throw Error(ErrorKind::Unsupported, request.model.path,
                Message::tr("To continue a text, a model must take token ids of any length, with nothing but a mask, "
                            "positions and caches whose sizes it or its config.json states, and give logits for each "
                            "token. Besides caches, this one takes: %1.")
                    .arg(Message::literal(inputNamesText(others))),
                giveArrays);
}

} // namespace ql
