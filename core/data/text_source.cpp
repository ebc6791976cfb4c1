#include "core/base/json_file.h"
#include "core/data/array_fitting.h"
#include "core/data/sample_source.h"
#include "core/data/text_file.h"
#include "core/data/word_piece.h"

#include <algorithm>

namespace ql {
namespace {

struct TextLength {
    size_t most = 0;
    /// Whether every text is padded to `most`.
    bool fixed = false;
};

class TokenizedTexts final : public SampleSource {
public:
    TokenizedTexts(QStringList texts, WordPieceTokenizer tokenizer, std::vector<ModelInput> inputs, TextLength length)
        : m_texts(std::move(texts))
        , m_tokenizer(std::move(tokenizer))
        , m_inputs(std::move(inputs))
        , m_length(length)
    {
    }

    size_t size() const override { return m_texts.size(); }
    QString name(size_t sample) const override { return m_texts.at(static_cast<qsizetype>(sample)); }

    NamedTensors inputs(size_t sample) const override
    {
        std::vector<std::int64_t> ids = m_tokenizer.encode(name(sample), m_length.most);
        std::vector<std::int64_t> mask(ids.size(), 1);
        if (m_length.fixed) {
            ids.resize(m_length.most, m_tokenizer.paddingId());
            mask.resize(m_length.most, 0);
        }
        const Shape shape{1, std::ssize(ids)};
        const Tensor tokens = Tensor::from(shape, std::move(ids));
        NamedTensors tensors;
        for (const ModelInput& input : m_inputs) {
            Tensor value = isTokenCompanion(input) ? defaultValueFor(input, tokens) : tokens;
            if (isAttentionMask(input.name))
                value = Tensor::from(shape, mask);
            tensors.emplace_back(input.name, value.castTo(input.type));
        }
        return tensors;
    }

private:
    QStringList m_texts;
    WordPieceTokenizer m_tokenizer;
    std::vector<ModelInput> m_inputs;
    TextLength m_length;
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

TextLength textLengthFor(const ModelInput& tokens, const WordPieceTokenizer& tokenizer, const Model& model)
{
    if (tokens.sizeOf(1) != openSize)
        return {static_cast<size_t>(tokens.sizeOf(1)), true};
    int positions = 512;
    if (const QString config = fileBesideModel(model, u"config.json"_s); !config.isEmpty())
        positions = readJsonObject(config, ErrorKind::InvalidData).value(u"max_position_embeddings").toInt(positions);
    // MPNet and RoBERTa count two positions that no token can take.
    const size_t usable = positions == 514 ? 512 : std::max(positions, 2);
    return {tokenizer.maxLength().value_or(usable), tokens.sizeOf(0) > 1};
}

} // namespace

OpenedData openTextFile(const DataRequest& request)
{
    const ModelInput& tokens = tokenInputOf(request);
    const QString tokenizerPath = fileBesideModel(request.model, u"tokenizer.json"_s);
    if (tokenizerPath.isEmpty()) {
        throw Error(ErrorKind::InvalidData, request.path,
                    Message::tr("This is text, but there is no tokenizer.json beside the model."),
                    Message::tr("Copy it there, or save the token ids as an .npz file with one array for each input."));
    }
    WordPieceTokenizer tokenizer(readJsonObject(tokenizerPath, ErrorKind::InvalidData), tokenizerPath);
    const TextLength length = textLengthFor(tokens, tokenizer, request.model);

    OpenedData data;
    if (length.fixed && std::ranges::none_of(request.inputs, isAttentionMask, &ModelInput::name)) {
        data.notices.push_back({"padding_counts", Message::tr("The model fixes the length of a text and takes no "
                                                              "attention mask, so padding is part of its input.")});
    }
    TextRows rows = readTextRows(request.path, request.options.textColumn, data.notices);
    data.labels = std::move(rows.labels);
    data.source = std::make_shared<TokenizedTexts>(std::move(rows.texts), std::move(tokenizer), request.inputs, length);
    return data;
}

} // namespace ql
