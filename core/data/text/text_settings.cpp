#include "core/data/text/text_settings.h"

#include "core/data/beside_model.h"

#include <algorithm>
#include <array>

namespace ql {
namespace {

constexpr int usualTokens = 512;

/// transformers writes 1e30 for no limit.
std::optional<int> statedLength(const QJsonValue& value)
{
    return value.toInt() > 0 && value.toInt() <= mostTokens ? std::optional(value.toInt()) : std::nullopt;
}

std::optional<int> usablePositions(const QJsonValue& config)
{
    const std::optional<int> positions = statedLength(config[u"max_position_embeddings"]);
    // MPNet and RoBERTa count two positions that no token can take.
    const bool offset = u"mpnet roberta xlm-roberta camembert"_s.split(u' ').contains(config[u"model_type"].toString());
    return positions > 2 && (offset || positions == 514) ? std::optional(*positions - 2) : positions;
}

} // namespace

TextSettings textSettingsFor(const DataRequest& request, const ModelInput& tokens, const QJsonObject& tokenizer)
{
    const QJsonValue sentences = jsonBesideModel(request.model.path, u"sentence_bert_config.json"_s).value();
    const QJsonValue usage = jsonBesideModel(request.model.path, u"tokenizer_config.json"_s).value();
    const bool fixed = tokens.sizeOf(1) != openSize;
    const std::optional<int> room = fixed
                                      ? std::optional(static_cast<int>(tokens.sizeOf(1)))
                                      : usablePositions(jsonBesideModel(request.model.path, u"config.json"_s).value());
    const std::optional<int> wanted = request.options.maxTokens;
    if (room && wanted > room) {
        throw Error(
            ErrorKind::InvalidData, request.model.path,
            Message::tr("The model takes at most %1 tokens, and the limit was set to %2.").arg(*room).arg(*wanted),
            Message::tr("Lower --max-tokens, or the token limit under “Labels and text” in the window."));
    }

    // The length in tokenizer.json is only that of the last call before it was saved, so it comes last.
    const std::array<std::pair<std::optional<int>, std::string_view>, 7> lengths{{
        {wanted, {}},
        {fixed ? room : std::nullopt, {}},
        {statedLength(sentences[u"max_seq_length"]), "sentence_bert_config.json"},
        {statedLength(usage[u"model_max_length"]), "tokenizer_config.json"},
        {room, "config.json"},
        {statedLength(tokenizer[u"truncation"][u"max_length"]), "tokenizer.json"},
        {usualTokens, {}},
    }};
    const auto& [length, file] = *std::ranges::find_if(
        lengths, [&](const auto& entry) { return entry.first && (!room || entry.first <= room); });

    const QString side = usage[u"truncation_side"].toString(tokenizer[u"truncation"][u"direction"].toString());
    const int batchLength = tokens.sizeOf(0) > 1 ? *length : 0;
    return {.mostTokens = static_cast<size_t>(*length),
            .statedIn = file,
            .paddedLength = static_cast<size_t>(fixed ? *room : batchLength),
            .keepsEnd = side.compare(u"left", Qt::CaseInsensitive) == 0,
            .lowersCase = sentences[u"do_lower_case"].toBool()};
}

} // namespace ql
