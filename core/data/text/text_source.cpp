#include "core/base/json_file.h"
#include "core/data/arrays/array_fitting.h"
#include "core/data/beside_model.h"
#include "core/data/sample_source.h"
#include "core/data/text/text_rows.h"
#include "core/data/text/tokenizer.h"

#include <QJsonObject>

#include <algorithm>
#include <array>

namespace ql {
namespace {

/// How the files beside a model, and the user, say that its texts are prepared.
struct TextSettings {
    /// With the special ones.
    size_t mostTokens = 0;
    /// The name of the file that states it, where one does.
    std::string_view statedIn;
    /// The length that every text is padded to, or 0.
    size_t paddedLength = 0;
    /// Whether a long text loses its start, and not its end.
    bool keepsEnd = false;
    bool lowersCase = false;
};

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

/// `tokenizer` is the content of tokenizer.json. Throws Error where the user asks for more than the model can take.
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

class TokenizedTexts final : public SampleSource {
public:
    TokenizedTexts(QStringList texts, Tokenizer tokenizer, std::vector<ModelInput> inputs, const TextSettings& settings)
        : m_texts(std::move(texts))
        , m_tokenizer(std::move(tokenizer))
        , m_inputs(std::move(inputs))
        , m_settings(settings)
    {
    }

    size_t size() const override { return m_texts.size(); }
    QString name(size_t sample) const override { return m_texts.at(static_cast<qsizetype>(sample)); }
    QStringList tokens(size_t sample) const override { return m_tokenizer.wordPieces(encode(sample).ids); }

    NamedTensors inputs(size_t sample) const override
    {
        std::vector<std::int64_t> ids = encode(sample).ids;
        std::vector<std::int64_t> mask(ids.size(), 1);
        if (m_settings.paddedLength > 0) {
            ids.resize(m_settings.paddedLength, m_tokenizer.paddingId());
            mask.resize(m_settings.paddedLength, 0);
        }
        const Shape shape{1, std::ssize(ids)};
        const Tensor tokens = Tensor::from(shape, std::move(ids));
        NamedTensors tensors;
        for (const ModelInput& input : m_inputs) {
            Tensor value = isTokenCompanion(input) ? defaultValueFor(input, tokens) : tokens;
            if (isTokenMask(input.name))
                value = Tensor::from(shape, mask);
            tensors.emplace_back(input.name, value.castTo(input.type));
        }
        return tensors;
    }

    size_t cutCount(const Progress& progress) const
    {
        size_t cut = 0;
        for (size_t sample = 0; sample < size(); ++sample) {
            progress.throwIfCancelled();
            cut += encode(sample).wasCut ? 1 : 0;
        }
        return cut;
    }

private:
    EncodedText encode(size_t sample) const
    {
        return m_tokenizer.encode(m_settings.lowersCase ? name(sample).toLower() : name(sample),
                                  {m_settings.mostTokens, m_settings.keepsEnd});
    }

    QStringList m_texts;
    Tokenizer m_tokenizer;
    std::vector<ModelInput> m_inputs;
    TextSettings m_settings;
};

const ModelInput& tokenInputOf(const DataRequest& request)
{
    const auto takesTokens = [](const ModelInput& input) { return !isTokenCompanion(input); };
    const auto isSequence = [](const ModelInput& input) { return !input.dimensions || input.rank() == 2; };
    const auto tokens = std::ranges::find_if(request.inputs, takesTokens);
    if (std::ranges::count_if(request.inputs, takesTokens) != 1 || !isInteger(tokens->type)
        || !std::ranges::all_of(request.inputs, isSequence)) {
        throw Error(ErrorKind::InvalidData, request.path,
                    Message::tr("This is text, but the model's inputs are not those of a text encoder: %1.")
                        .arg(inputNamesText(request.inputs)),
                    Message::tr("Give pictures, or an .npz file with one array for each input."));
    }
    return *tokens;
}

Notice cutTextsNotice(const TextSettings& settings, size_t cut, size_t count)
{
    Message message =
        Message::tr("Texts that were cut at %1 tokens: %2 of %3.").arg(settings.mostTokens).arg(cut).arg(count);
    if (!settings.statedIn.empty()) {
        message = Message::tr("%1 %2").arg(message).arg(
            Message::tr(
                "That length is from %1. Set another with --max-tokens, or under “Labels and text” in the window.")
                .arg(settings.statedIn));
    }
    return {"texts_cut", message};
}

} // namespace

OpenedData openTextFile(const DataRequest& request)
{
    const ModelInput& tokens = tokenInputOf(request);
    const QString tokenizerPath = fileBesideModel(request.model.path, u"tokenizer.json"_s);
    if (tokenizerPath.isEmpty()) {
        throw Error(ErrorKind::InvalidData, request.path,
                    Message::tr("This is text, but there is no tokenizer.json beside the model."),
                    Message::tr("Copy it there, or save the token ids as an .npz file with one array for each input."));
    }
    const QJsonObject description = readJsonObject(tokenizerPath, ErrorKind::InvalidData);
    Tokenizer tokenizer(description, tokenizerPath);
    const TextSettings settings = textSettingsFor(request, tokens, description);

    OpenedData data;
    if (settings.paddedLength > 0 && std::ranges::none_of(request.inputs, isTokenMask, &ModelInput::name)) {
        data.notices.push_back({"padding_counts", Message::tr("The model fixes the length of a text and takes no "
                                                              "attention mask, so padding is part of its input.")});
    }
    TextRows rows =
        request.typedText ? TextRows{{*request.typedText}} : readTextRows(request.path, request.options, data.notices);
    data.labels = std::move(rows.labels);
    const auto texts =
        std::make_shared<TokenizedTexts>(std::move(rows.texts), std::move(tokenizer), request.inputs, settings);
    if (const size_t cut = texts->cutCount(request.progress))
        data.notices.push_back(cutTextsNotice(settings, cut, texts->size()));
    data.source = texts;
    return data;
}

} // namespace ql
