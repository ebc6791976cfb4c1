#include "core/base/json_file.h"
#include "core/data/arrays/array_fitting.h"
#include "core/data/beside_model.h"
#include "core/data/sample_source.h"
#include "core/data/text/text_rows.h"
#include "core/data/text/tokenizer.h"
#include "core/data/text/tokenizer_files.h"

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
    /// Empty where only tokenizer.json can tell.
    QString paddingToken;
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
            .lowersCase = sentences[u"do_lower_case"].toBool(),
            .paddingToken = specialTokenText(usage[u"pad_token"])};
}

/// It parts the texts of a pair in a sample's name. In a typed text, so does a tab.
constexpr QStringView pairSeparator = u" || ";

class TokenizedTexts final : public SampleSource {
public:
    TokenizedTexts(TextRows rows, Tokenizer tokenizer, std::vector<ModelInput> inputs, TextSettings settings)
        : m_rows(std::move(rows))
        , m_tokenizer(std::move(tokenizer))
        , m_inputs(std::move(inputs))
        , m_settings(std::move(settings))
        , m_paddingId(m_tokenizer.idOf(m_settings.paddingToken).value_or(m_tokenizer.paddingId()))
    {
    }

    size_t size() const override { return m_rows.texts.size(); }
    QString name(size_t sample) const override { return textsOf(sample).join(pairSeparator); }
    QStringList tokens(size_t sample) const override { return m_tokenizer.wordPieces(encode(sample).ids); }

    NamedTensors inputs(size_t sample) const override
    {
        const EncodedText encoded = encode(sample);
        const auto padded = [&](std::vector<std::int64_t> values, std::int64_t filler) {
            values.resize(std::max(values.size(), m_settings.paddedLength), filler);
            const Shape shape{1, std::ssize(values)};
            return Tensor::from(shape, std::move(values));
        };
        const Tensor tokens = padded(encoded.ids, m_paddingId);
        NamedTensors tensors;
        for (const ModelInput& input : m_inputs) {
            Tensor value = isTokenCompanion(input) ? defaultValueFor(input, tokens) : tokens;
            if (isTokenMask(input.name))
                value = padded(std::vector<std::int64_t>(encoded.ids.size(), 1), 0);
            else if (input.name.starts_with("token_type_ids") || input.name.starts_with("segment_ids"))
                value = padded(encoded.typeIds, 0);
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
    QStringList textsOf(size_t sample) const
    {
        const auto row = static_cast<qsizetype>(sample);
        return m_rows.seconds.isEmpty() ? QStringList{m_rows.texts.at(row)}
                                        : QStringList{m_rows.texts.at(row), m_rows.seconds.at(row)};
    }

    EncodedText encode(size_t sample) const
    {
        QStringList texts = textsOf(sample);
        for (QString& text : texts)
            text = m_settings.lowersCase ? text.toLower() : text;
        return m_tokenizer.encode(texts.first(), {m_settings.mostTokens, m_settings.keepsEnd},
                                  texts.size() > 1 ? std::optional(texts.last()) : std::nullopt);
    }

    TextRows m_rows;
    Tokenizer m_tokenizer;
    std::vector<ModelInput> m_inputs;
    TextSettings m_settings;
    std::int64_t m_paddingId;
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

TextRows rowsOfTypedText(const QString& text, bool mayBePair)
{
    const QStringList texts = text.split(text.contains(u'\t') ? u"\t"_s : pairSeparator.toString());
    if (!mayBePair || texts.size() != 2)
        return {.texts = {text}};
    return {.texts = {texts[0].trimmed()}, .seconds = {texts[1].trimmed()}};
}

Notice pairsExpectedNotice(bool typed)
{
    const Message cause = Message::tr("This model seems to compare two texts, such as a query and a passage, but each "
                                      "sample is a single text. It may then behave otherwise than in use.");
    const Message remedy = typed ? Message::tr("Type both, with “ || ” between them.")
                                 : Message::tr("Give two texts on each line with a tab between them, or name a "
                                               "table's second column with --pair-column.");
    return {"pairs_expected", Message::tr("%1 %2").arg(cause).arg(remedy)};
}

TextRows textRowsFor(const DataRequest& request, Notices& notices)
{
    const PairUse use = pairUseOf(request.model);
    const bool mayBePair = use != PairUse::OnRequest || !request.options.pairColumn.isEmpty();
    TextRows rows = request.typedText ? rowsOfTypedText(*request.typedText, mayBePair)
                                      : readTextRows(request.path, request.options, notices, use, request.progress);
    if (use == PairUse::Expected && rows.seconds.isEmpty())
        notices.push_back(pairsExpectedNotice(request.typedText.has_value()));
    return rows;
}

} // namespace

OpenedData openTextFile(const DataRequest& request)
{
    const ModelInput& tokens = tokenInputOf(request);
    const QString tokenizerPath = tokenizerFileFor(request.model.path, request.path);
    const QJsonObject description = readJsonObject(tokenizerPath, ErrorKind::InvalidData);
    Tokenizer tokenizer(description, tokenizerPath);
    const TextSettings settings = textSettingsFor(request, tokens, description);

    OpenedData data;
    if (settings.paddedLength > 0 && std::ranges::none_of(request.inputs, isTokenMask, &ModelInput::name)) {
        data.notices.push_back({"padding_counts", Message::tr("The model fixes the length of a text and takes no "
                                                              "attention mask, so padding is part of its input.")});
    }
    TextRows rows = textRowsFor(request, data.notices);
    data.labels = std::exchange(rows.labels, {});
    const auto texts =
        std::make_shared<TokenizedTexts>(std::move(rows), std::move(tokenizer), request.inputs, settings);
    if (const size_t cut = texts->cutCount(request.progress))
        data.notices.push_back(cutTextsNotice(settings, cut, texts->size()));
    data.source = texts;
    return data;
}

} // namespace ql
