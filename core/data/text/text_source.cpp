#include "core/base/json_file.h"
#include "core/data/arrays/array_fitting.h"
#include "core/data/beside_model.h"
#include "core/data/sample_source.h"
#include "core/data/text/text_rows.h"
#include "core/data/text/text_settings.h"
#include "core/data/text/word_piece.h"

#include <algorithm>

namespace ql {
namespace {

class TokenizedTexts final : public SampleSource {
public:
    TokenizedTexts(QStringList texts, WordPieceTokenizer tokenizer, std::vector<ModelInput> inputs,
                   const TextSettings& settings)
        : m_texts(std::move(texts))
        , m_tokenizer(std::move(tokenizer))
        , m_inputs(std::move(inputs))
        , m_settings(settings)
    {
    }

    size_t size() const override { return m_texts.size(); }
    QString name(size_t sample) const override { return m_texts.at(static_cast<qsizetype>(sample)); }

    NamedTensors inputs(size_t sample) const override
    {
        std::vector<std::int64_t> ids = encode(sample, m_settings.mostTokens);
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
            cut += encode(sample, m_settings.mostTokens + 1).size() > m_settings.mostTokens ? 1 : 0;
        }
        return cut;
    }

private:
    std::vector<std::int64_t> encode(size_t sample, size_t most) const
    {
        return m_tokenizer.encode(m_settings.lowersCase ? name(sample).toLower() : name(sample), most,
                                  m_settings.keepsEnd);
    }

    QStringList m_texts;
    WordPieceTokenizer m_tokenizer;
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
    WordPieceTokenizer tokenizer(description, tokenizerPath);
    const TextSettings settings = textSettingsFor(request, tokens, description);

    OpenedData data;
    if (settings.paddedLength > 0 && std::ranges::none_of(request.inputs, isTokenMask, &ModelInput::name)) {
        data.notices.push_back({"padding_counts", Message::tr("The model fixes the length of a text and takes no "
                                                              "attention mask, so padding is part of its input.")});
    }
    TextRows rows = readTextRows(request.path, request.options, data.notices);
    data.labels = std::move(rows.labels);
    const auto texts =
        std::make_shared<TokenizedTexts>(std::move(rows.texts), std::move(tokenizer), request.inputs, settings);
    if (const size_t cut = texts->cutCount(request.progress))
        data.notices.push_back(cutTextsNotice(settings, cut, texts->size()));
    data.source = texts;
    return data;
}

} // namespace ql
