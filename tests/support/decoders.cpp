#include "tests/support/decoders.h"

#include "core/base/json_file.h"
#include "core/data/sample_source.h"
#include "core/model/shapes.h"
#include "tests/support/models.h"

#include <QDir>
#include <QJsonArray>

#include <cmath>

namespace ql::test {
namespace {

constexpr int tinyLayers = 2;
constexpr int tinyHidden = 64;
constexpr int tinyVocabulary = 257;

// In these texts a name that starts with "$" belongs to the branch, and one with "@" to the layer in it.

QString normText(const QString& input, const QString& gain, const QString& output)
{
    return uR"(
        %3_square = Pow(%1, two)
        %3_mean = ReduceMean<axes = [-1]>(%3_square)
        %3_safe = Add(%3_mean, epsilon)
        %3_root = Sqrt(%3_safe)
        %3_unit = Div(%1, %3_root)
        %3 = Mul(%2, %3_unit))"_s.arg(input, gain, output);
}

QString headsText(const QString& name, bool rotated)
{
    const QString split = uR"(
        @%1_split = Reshape(@%1, head_shape)
        @%1_heads = Transpose<perm = [0, 2, 1, 3]>(@%1_split))"_s;
    const QString rotation = uR"(
        @%1_low, @%1_high = Split<axis = -1>(@%1_heads)
        @%1_minus = Neg(@%1_high)
        @%1_turned = Concat<axis = -1>(@%1_minus, @%1_low)
        @%1_cos = Mul(@%1_heads, $cos)
        @%1_sin = Mul(@%1_turned, $sin)
        @%1_rotated = Add(@%1_cos, @%1_sin))"_s;
    return (rotated ? split + rotation : split).arg(name);
}

QString attentionText(DecoderForm form, bool readsCaches)
{
    if (form == DecoderForm::GroupQuery) {
        return uR"(
            @mixed, "$present.#.key", "$present.#.value" =
                com.microsoft.GroupQueryAttention<num_heads = 4, kv_num_heads = 4, do_rotary = 1>(
                    @q, @k, @v, "past_key_values.#.key", "past_key_values.#.value", lengths, total, cos_table,
                    sin_table))"_s;
    }
    const QString caches = readsCaches ? uR"(
        "$present.#.key" = Concat<axis = 2>("past_key_values.#.key", @k_rotated)
        "$present.#.value" = Concat<axis = 2>("past_key_values.#.value", @v_heads))"_s
                                       : uR"(
        "$present.#.key" = Identity(@k_rotated)
        "$present.#.value" = Identity(@v_heads))"_s;
    return headsText(u"q"_s, true) + headsText(u"k"_s, true) + headsText(u"v"_s, false) + caches + uR"(
        @keys = Transpose<perm = [0, 1, 3, 2]>("$present.#.key")
        @scores = MatMul(@q_rotated, @keys)
        @scaled = Mul(@scores, quarter)
        @masked = Add(@scaled, $mask)
        @shares = Softmax<axis = -1>(@masked)
        @context = MatMul(@shares, "$present.#.value")
        @joined = Transpose<perm = [0, 2, 1, 3]>(@context)
        @mixed = Reshape(@joined, hidden_shape))"_s;
}

QString layerText(int layer, DecoderForm form, bool readsCaches)
{
    QString text = normText(u"$h#"_s, u"gain#_a"_s, u"@a"_s) + uR"(
        [@q] @q = MatMul(@a, w#_q)
        [@k] @k = MatMul(@a, w#_k)
        [@v] @v = MatMul(@a, w#_v))"_s
                 + attentionText(form, readsCaches) + uR"(
        [@o] @o = MatMul(@mixed, w#_o)
        @sum = Add($h#, @o))"_s
                 + normText(u"@sum"_s, u"gain#_b"_s, u"@b"_s) + uR"(
        [@gate] @gate = MatMul(@b, w#_gate)
        [@up] @up = MatMul(@b, w#_up)
        @open = Sigmoid(@gate)
        @silu = Mul(@gate, @open)
        @gated = Mul(@silu, @up)
        [@down] @down = MatMul(@gated, w#_down)
        $h%1 = Add(@sum, @down))"_s.arg(layer + 1);
    return text.replace(u'@', u"$l#_"_s).replace(u'#', QString::number(layer));
}

QString positionsText(DecoderForm form)
{
    if (form == DecoderForm::GroupQuery) {
        return uR"(
            counts = ReduceSum<keepdims = 0>(attention_mask, second_axis)
            lasts = Sub(counts, one)
            lengths = Cast<to = 6>(lasts)
            mask_shape = Shape(attention_mask)
            width = Gather(mask_shape, one)
            total = Cast<to = 6>(width))"_s;
    }
    return uR"(
        $places = Unsqueeze(position_ids, second_axis)
        $cos_half = Gather(cos_table, $places)
        $sin_half = Gather(sin_table, $places)
        $cos = Concat<axis = -1>($cos_half, $cos_half)
        $sin = Concat<axis = -1>($sin_half, $sin_half)
        $mask_shape = Shape(attention_mask)
        $total = Gather($mask_shape, one)
        $ids_shape = Shape(input_ids)
        $length = Gather($ids_shape, one)
        $past = Sub($total, $length)
        $columns = Range(zero, $total, one)
        $row_numbers = Range($past, $total, one)
        $rows = Unsqueeze($row_numbers, second_axis)
        $earlier = LessOrEqual($columns, $rows)
        $wide_mask = Unsqueeze(attention_mask, middle_axes)
        $real = Cast<to = 9>($wide_mask)
        $seen = And($earlier, $real)
        $mask = Where($seen, nothing, lowest))"_s;
}

QString passText(const DecoderOptions& options, const QString& prefix, bool readsCaches)
{
    QString text = u"$h0 = Gather(embeddings, input_ids)"_s + positionsText(options.form);
    for (int layer = 0; layer < tinyLayers; ++layer)
        text += layerText(layer, options.form, readsCaches);
    text += normText(u"$h%1"_s.arg(tinyLayers), u"gain_last"_s, u"$last"_s);
    text += options.tiedHead ? u"\n$head = Transpose(embeddings)\n[$logits] $logits = MatMul($last, $head)\n"_s
                             : u"\n[$logits] $logits = MatMul($last, w_head)\n"_s;
    return text.replace(u'$', prefix);
}

/// `pattern` for the keys and the values of each layer.
QString cachesText(DecoderForm form, const QString& pattern)
{
    QString text;
    for (int layer = 0; form != DecoderForm::NoCache && layer < tinyLayers; ++layer)
        text += u", "_s + pattern.arg(u"%1.key"_s.arg(layer)) + u", "_s + pattern.arg(u"%1.value"_s.arg(layer));
    return text;
}

QString decoderText(const DecoderOptions& options)
{
    const DecoderForm form = options.form;
    const QString size = form == DecoderForm::GroupQuery ? u"kv_cache_dim"_s : u"16"_s;
    QString inputs = u"int64[batch_size, sequence_length] input_ids, int64[batch_size, %1] attention_mask"_s.arg(
        form == DecoderForm::NoCache ? u"sequence_length"_s : u"total_length"_s);
    if (form != DecoderForm::GroupQuery)
        inputs += u", int64[batch_size, sequence_length] position_ids"_s;
    inputs += cachesText(form, u"float[batch_size, 4, past_length, "_s + size + u"] \"past_key_values.%1\""_s);
    const auto outputs = [&](const QString& prefix) {
        return u"float[batch_size, sequence_length, 257] %1logits"_s.arg(prefix)
             + cachesText(form,
                          u"float[batch_size, 4, total_length, "_s + size + u"] \""_s + prefix + u"present.%1\""_s);
    };
    QString body = passText(options, {}, form != DecoderForm::NoCache);
    if (form == DecoderForm::Merged) {
        inputs += u", bool[1] use_cache_branch"_s;
        body = u"logits%1 = If<then_branch = later () => (%2) {%3}, else_branch = first () => (%4) {%5}>"
               "(use_cache_branch)"_s.arg(cachesText(form, u"\"present.%1\""_s), outputs(u"later_"_s),
                                          passText(options, u"later_"_s, true), outputs(u"first_"_s),
                                          passText(options, u"first_"_s, false));
    }
    return u"tiny (%1) => (%2) {%3}"_s.arg(inputs, outputs({}), body);
}

/// The rows of tokens that are not printable are small, so that those are never the likeliest.
Tensor tokenTable(unsigned seed, bool transposed)
{
    const std::vector<float> drawn = randomTensor({tinyVocabulary, tinyHidden}, seed, -0.5F, 0.5F).toFloats();
    std::vector<float> table(drawn.size());
    for (int token = 0; token < tinyVocabulary; ++token) {
        for (int column = 0; column < tinyHidden; ++column) {
            table[transposed ? column * tinyVocabulary + token : token * tinyHidden + column] =
                drawn[token * tinyHidden + column] * (token >= ' ' && token <= '~' ? 1.0F : 0.25F);
        }
    }
    return Tensor::from(transposed ? Shape{tinyHidden, tinyVocabulary} : Shape{tinyVocabulary, tinyHidden}, table);
}

std::map<std::string, Tensor> decoderConstants()
{
    constexpr int frequencies = 8;
    std::vector<float> cosines;
    std::vector<float> sines;
    for (int position = 0; position < tinyPositions; ++position) {
        for (int at = 0; at < frequencies; ++at) {
            const double angle = position * std::pow(1e4, -static_cast<double>(at) / frequencies);
            cosines.push_back(static_cast<float>(std::cos(angle)));
            sines.push_back(static_cast<float>(std::sin(angle)));
        }
    }
    std::map<std::string, Tensor> constants{
        {"cos_table", Tensor::from({tinyPositions, frequencies}, cosines)},
        {"sin_table", Tensor::from({tinyPositions, frequencies}, sines)},
        {"embeddings", tokenTable(1, false)},
        {"w_head", tokenTable(2, true)},
        {"gain_last", randomTensor({tinyHidden}, 3, 1.5F, 2.5F)},
        {"two", Tensor::scalar(2.0F)},
        {"epsilon", Tensor::scalar(1e-5F)},
        {"quarter", Tensor::scalar(0.25F)},
        {"nothing", Tensor::scalar(0.0F)},
        {"lowest", Tensor::scalar(std::numeric_limits<float>::lowest())},
        {"zero", Tensor::scalar<std::int64_t>(0)},
        {"one", Tensor::scalar<std::int64_t>(1)},
        {"second_axis", Tensor::from<std::int64_t>({1}, {1})},
        {"middle_axes", Tensor::from<std::int64_t>({2}, {1, 2})},
        {"head_shape", Tensor::from<std::int64_t>({4}, {0, 0, 4, 16})},
        {"hidden_shape", Tensor::from<std::int64_t>({3}, {0, 0, tinyHidden})},
    };
    unsigned seed = 10;
    for (int layer = 0; layer < tinyLayers; ++layer) {
        const std::string number = std::to_string(layer);
        for (const char* name : {"_a", "_b"})
            constants["gain" + number + name] = randomTensor({tinyHidden}, ++seed, 0.8F, 1.2F);
        for (const char* name : {"_q", "_k", "_v", "_o"})
            constants["w" + number + name] = randomTensor({tinyHidden, tinyHidden}, ++seed, -0.2F, 0.2F);
        for (const char* name : {"_gate", "_up"})
            constants["w" + number + name] = randomTensor({tinyHidden, 128}, ++seed, -0.2F, 0.2F);
        constants["w" + number + "_down"] = randomTensor({128, tinyHidden}, ++seed, -0.2F, 0.2F);
    }
    return constants;
}

QJsonObject byteTokenizer()
{
    QJsonObject vocabulary;
    char16_t standIn = 0x100;
    for (char16_t byte = 0; byte < 256; ++byte) {
        const bool printable = (byte > ' ' && byte <= '~') || (byte > 0xa0 && byte != 0xad);
        vocabulary[QString(QChar(printable ? byte : standIn++))] = static_cast<int>(byte);
    }
    QJsonObject tokenizer = QJsonDocument::fromJson(R"({
        "version": "1.0", "normalizer": null, "post_processor": null,
        "added_tokens": [{"id": 256, "content": "<|end|>", "special": true, "normalized": false, "single_word": false,
                          "lstrip": false, "rstrip": false}],
        "pre_tokenizer": {"type": "ByteLevel", "add_prefix_space": false, "trim_offsets": true, "use_regex": true},
        "decoder": {"type": "ByteLevel", "add_prefix_space": false, "trim_offsets": true, "use_regex": true}})")
                                .object();
    tokenizer[u"model"] = QJsonObject{{u"type"_s, u"BPE"_s}, {u"vocab"_s, vocabulary}, {u"merges"_s, QJsonArray()}};
    return tokenizer;
}

class TinyPrompts final : public SampleSource {
public:
    TinyPrompts(Decoder decoder, QStringList texts)
        : m_decoder(std::move(decoder))
        , m_texts(std::move(texts))
    {
    }
    size_t size() const override { return m_texts.size(); }
    QString name(size_t sample) const override { return m_texts.at(static_cast<qsizetype>(sample)); }
    NamedTensors inputs(size_t sample) const override
    {
        return m_decoder.firstInputs(tokenRow(tinyTokens(name(sample))));
    }

private:
    Decoder m_decoder;
    QStringList m_texts;
};

} // namespace

Model tinyDecoder(const DecoderOptions& options)
{
    const std::map<std::string, Tensor> constants = decoderConstants();
    Model model = modelFromText(decoderText(options).toStdString(), {}, 17);
    std::vector<std::string> read;
    forEachNode(model.graph,
                [&](const Node& node, const Graph&) { std::ranges::copy(node.inputs, std::back_inserter(read)); });
    for (const auto& [name, value] : constants) {
        if (std::ranges::count(read, name) > 0)
            setWeight(model, name, value);
    }
    inferShapes(model);
    return model;
}

QString saveTinyDecoder(const QString& folder, const DecoderOptions& options)
{
    const QDir place(folder);
    place.mkpath(u"."_s);
    writeJsonFile(place.filePath(u"tokenizer.json"_s), byteTokenizer());
    writeJsonFile(place.filePath(u"config.json"_s), {{u"architectures"_s, QJsonArray{u"LlamaForCausalLM"_s}},
                                                     {u"model_type"_s, u"llama"_s},
                                                     {u"vocab_size"_s, tinyVocabulary},
                                                     {u"hidden_size"_s, tinyHidden},
                                                     {u"num_attention_heads"_s, 4},
                                                     {u"num_hidden_layers"_s, tinyLayers},
                                                     {u"max_position_embeddings"_s, tinyPositions},
                                                     {u"eos_token_id"_s, static_cast<int>(tinyEndToken)}});
    saveModel(tinyDecoder(options), place.filePath(u"model.onnx"_s));
    return place.filePath(u"model.onnx"_s);
}

QStringList tinyPromptTexts(int count)
{
    const QStringList subjects = u"The cat,A dog,My aunt,Nobody,The river,Our team,Winter"_s.split(u',');
    const QStringList verbs = u"saw,wants,is far from,likes,follows"_s.split(u',');
    QStringList texts;
    for (int at = 0; at < count; ++at)
        texts << u"%1 %2 %3"_s.arg(subjects[at % subjects.size()], verbs[at % verbs.size()]).arg(at * 37 + 5);
    return texts;
}

Tokens tinyTokens(const QString& text)
{
    Tokens tokens;
    for (const char byte : text.toUtf8())
        tokens.push_back(static_cast<unsigned char>(byte));
    return tokens;
}

SamplesPtr tinyPrompts(const Model& model, int count, int newTokens, const Tokens& endTokens)
{
    const std::optional<Decoder> decoder = Decoder::of(model, true);
    if (!decoder)
        throw std::invalid_argument("the model is no decoder");
    const auto spell = [](std::span<const std::int64_t> ids) {
        QStringList pieces;
        for (const std::int64_t id : ids)
            pieces << (id == tinyEndToken ? u"<|end|>"_s : QString(QChar(static_cast<char16_t>(id))));
        return pieces;
    };
    return samplesFromSource(
        {.source = std::make_shared<TinyPrompts>(*decoder, tinyPromptTexts(count)),
         .prompting = std::make_shared<Prompting>(Prompting{*decoder, endTokens, newTokens, tinyPositions, spell})});
}

} // namespace ql::test
