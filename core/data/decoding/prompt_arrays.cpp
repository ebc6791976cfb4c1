#include "core/data/decoding/decoder_inputs.h"
#include "core/data/decoding/prompts.h"
#include "core/data/text/token_spelling.h"

#include <algorithm>

namespace ql {
namespace {

/// The tokens, a mask even where the model takes none, and the rest. All but the tokens may be left out.
std::vector<ModelInput> inputsOfPromptArrays(std::vector<ModelInput> inputs, const Decoder& decoder)
{
    if (std::ranges::none_of(inputs, isTokenMask, &ModelInput::name))
        inputs.push_back({"attention_mask", DataType::Int64, Shape{openSize, openSize}});
    const NamedTensors first = decoder.firstInputs(tokenRow({0}));
    const ValueLookup fallbacks(first.begin(), first.end());
    std::ranges::stable_partition(inputs, [&](const ModelInput& input) { return input.name == decoder.tokenInput(); });
    for (ModelInput& input : std::span(inputs).subspan(1)) {
        if (input.fallback.isNull())
            input.fallback = isTokenMask(input.name) ? tokenRow({}) : fallbacks.at(input.name);
    }
    return inputs;
}

/// A recorded generation begins with a first pass, so one sample does not tell.
bool holdsFirstPasses(const SampleSource& source, const std::vector<ModelInput>& inputs)
{
    constexpr size_t neighbours = 8;
    for (size_t at = 0; at < std::min(source.size(), 2 * neighbours); ++at) {
        const NamedTensors values = source.inputs(at < neighbours ? at : source.size() - 1 - (at - neighbours));
        if (values.front().second.rank() != 2 || values.front().second.shape()[0] != 1)
            return false;
        for (size_t input = 0; input < inputs.size(); ++input) {
            if (isCacheInput(inputs[input]) && inputs[input].fallback.size() == 0 && values[input].second.size() > 0)
                return false;
        }
    }
    return true;
}

class PromptArrays final : public PromptSource {
public:
    PromptArrays(std::shared_ptr<const SampleSource> arrays, const PromptSettings& settings, const DataRequest& request)
        : PromptSource(settings.prompting)
        , m_arrays(std::move(arrays))
        , m_limit(settings.limit)
        , m_padding(statedTokens(request.model.path, u"pad_token_id"))
        , m_opening(statedTokens(request.model.path, u"bos_token_id"))
        , m_path(request.path)
    {
        if (m_padding.empty())
            m_padding = settings.prompting.endTokens;
    }

    size_t size() const override { return m_arrays->size(); }
    QString name(size_t sample) const override
    {
        return m_arrays->name(sample) + u' ' + tokens(sample).join(QString());
    }

    EncodedText encode(size_t sample) const override
    {
        const NamedTensors values = m_arrays->inputs(sample);
        const Tokens all = values.front().second.toIntegers();
        const Tensor& mask = std::ranges::find_if(values, isTokenMask, &NamedTensors::value_type::first)->second;
        const Tokens ids = mask.size() == std::ssize(all) ? unmasked(all, mask) : withoutPaddingTokens(all);
        if (ids.empty())
            refuseEmptyPrompt(m_arrays->name(sample), m_path);
        const size_t count = std::min(ids.size(), m_limit.most);
        const auto kept = m_limit.keepsEnd ? std::span(ids).last(count) : std::span(ids).first(count);
        return {.ids = {kept.begin(), kept.end()}, .wasCut = count < ids.size()};
    }

private:
    static Tokens unmasked(const Tokens& all, const Tensor& mask)
    {
        Tokens ids;
        for (std::int64_t at = 0; at < std::ssize(all); ++at) {
            if (mask.valueAt(at) != 0)
                ids.push_back(all[at]);
        }
        return ids;
    }

    /// Many models open, end and pad a text with one and the same token.
    Tokens withoutPaddingTokens(const Tokens& all) const
    {
        const auto pads = [&](std::int64_t id) { return std::ranges::count(m_padding, id) > 0; };
        auto begin = std::ranges::find_if_not(all, pads);
        const auto end = std::find_if_not(all.rbegin(), std::reverse_iterator(begin), pads).base();
        if (begin != all.begin() && std::ranges::count(m_opening, *(begin - 1)) > 0)
            --begin;
        return {begin, end};
    }

    std::shared_ptr<const SampleSource> m_arrays;
    TokenLimit m_limit;
    Tokens m_padding;
    Tokens m_opening;
    QString m_path;
};

} // namespace

std::optional<OpenedData> openPromptArrays(const DataRequest& request, const Decoder& decoder,
                                           const std::function<OpenedData(const DataRequest&)>& open)
{
    DataRequest lenient = request;
    lenient.inputs = inputsOfPromptArrays(request.inputs, decoder);
    OpenedData data = open(lenient);
    if (!data.source || !holdsFirstPasses(*data.source, lenient.inputs))
        return {};
    PromptSettings settings = promptSettingsFor(request, decoder, nullptr);
    settings.prompting.spell = std::bind_front(&TokenSpelling::asText, TokenSpelling::besideModel(request.model.path));
    const auto prompts = std::make_shared<PromptArrays>(data.source, settings, request);
    adoptPrompts(data, prompts, std::move(settings), request);
    return data;
}

} // namespace ql
