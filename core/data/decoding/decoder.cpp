#include "core/data/decoding/decoder.h"

#include "core/data/decoding/decoder_inputs.h"
#include "core/data/model_statements.h"

#include <QRegularExpression>

#include <algorithm>

namespace ql {
namespace {

/// The output that could hold a score for each token of the vocabulary, at each position. Empty where there is none.
std::string vocabularyOutputOf(const Graph& graph, const std::vector<DecoderInput>& inputs)
{
    static const QRegularExpression features(u"hidden|embed|state"_s, QRegularExpression::CaseInsensitiveOption);
    std::vector<std::string> outputs = graph.outputs;
    std::erase_if(outputs, [&](const std::string& output) {
        const ValueType type = graph.typeOf(output);
        return !isFloating(type.element) || (type.dimensions && type.dimensions->size() != 3)
            || toQString(output).contains(features)
            || std::ranges::count(inputs, output, &DecoderInput::cacheOutput) > 0;
    });
    std::ranges::stable_partition(outputs, [](const std::string& output) { return output.ends_with("logits"); });
    return outputs.empty() ? std::string() : outputs.front();
}

bool isStatedToBeCausal(const Model& model, const std::string& logits)
{
    // XLMWithLMHeadModel fills in masked words.
    static const QRegularExpression causal(u"(ForCausalLM|(?<!With)LMHeadModel)$"_s);
    const QJsonValue config = modelConfigOf(model.path).value();
    // The same checkpoint may have been exported with another head, or with none.
    const auto dimensions = model.graph.typeOf(logits).dimensions;
    if (dimensions && dimensions->back().isKnown() && dimensions->back().size < config[u"vocab_size"].toInteger())
        return false;
    return !config[u"architectures"].toVariant().toStringList().filter(causal).isEmpty();
}

Tensor withTokensAppended(const Tensor& earlier, const Tensor& tokens)
{
    if (earlier.isNull())
        return tokens;
    Tokens all;
    for (std::int64_t row = 0; row < tokens.shape()[0]; ++row) {
        for (const Tensor& part : {earlier.rows(row, 1), tokens.rows(row, 1)})
            std::ranges::copy(part.values<std::int64_t>(), std::back_inserter(all));
    }
    return Tensor::from({tokens.shape()[0], earlier.shape()[1] + tokens.shape()[1]}, std::move(all));
}

Tensor lastPositionOf(const Tensor& logits, std::int64_t batch)
{
    const std::int64_t vocabulary = logits.rank() < 2 ? 0 : logits.shape().back();
    if (vocabulary == 0 || logits.size() == 0 || logits.shape().front() != batch) {
        throw Error(ErrorKind::Unsupported, {},
                    Message::tr("The model's logits have the shape %1, which is not batch × tokens × vocabulary.")
                        .arg(shapeText(logits.shape())));
    }
    std::vector<float> last(batch * vocabulary);
    for (std::int64_t row = 0; row < batch; ++row) {
        logits.readFloats((row + 1) * (logits.size() / batch) - vocabulary,
                          std::span(last).subspan(row * vocabulary, vocabulary));
    }
    return Tensor::from({batch, vocabulary}, std::move(last));
}

} // namespace

struct Decoder::Interface {
    std::vector<DecoderInput> inputs;
    std::string tokens;
    std::string branch;
    /// The logits, and then one for each cache among the inputs.
    std::vector<std::string> outputs;
    bool takesBatches = true;
};

std::optional<Decoder> Decoder::of(const Model& model, bool assumed)
{
    std::optional<std::vector<DecoderInput>> inputs = decoderInputsOf(model);
    const std::string logits = inputs ? vocabularyOutputOf(model.graph, *inputs) : std::string();
    if (!inputs || logits.empty())
        return {};
    Interface found{.inputs = std::move(*inputs), .outputs = {logits}};
    for (const DecoderInput& input : found.inputs) {
        if (input.role == DecoderInput::Role::Tokens) {
            found.tokens = input.declared.name;
            found.takesBatches = found.takesBatches && input.declared.sizeOf(0) == openSize;
        } else if (input.role == DecoderInput::Role::Branch) {
            found.branch = input.declared.name;
        } else if (input.role == DecoderInput::Role::Cache) {
            found.outputs.push_back(input.cacheOutput);
            found.takesBatches = found.takesBatches && input.batchAxis;
        }
    }
    if (found.outputs.size() == 1 && !assumed && !isStatedToBeCausal(model, logits))
        return {};
    Decoder decoder;
    decoder.m_interface = std::make_shared<const Interface>(std::move(found));
    return decoder;
}

const std::string& Decoder::logits() const
{
    return m_interface->outputs.front();
}

bool Decoder::takesBatches() const
{
    return m_interface->takesBatches;
}

const std::string& Decoder::branchInput() const
{
    return m_interface->branch;
}

const std::string& Decoder::tokenInput() const
{
    return m_interface->tokens;
}

bool Decoder::hasCaches() const
{
    return m_interface->outputs.size() > 1;
}

NamedTensors Decoder::firstInputs(const Tensor& tokens) const
{
    NamedTensors inputs;
    for (const DecoderInput& input : m_interface->inputs)
        inputs.emplace_back(input.declared.name, decoderValueFor(input, tokens, 0));
    return inputs;
}

Tokens Decoder::tokensIn(const NamedTensors& inputs) const
{
    const auto tokens = std::ranges::find(inputs, tokenInput(), &NamedTensors::value_type::first);
    return tokens == inputs.end() ? Tokens() : tokens->second.rows(0, 1).toIntegers();
}

Decoding::Decoding(Decoder decoder, const Session& session)
    : m_decoder(std::move(decoder))
    , m_session(&session)
{
}

Tensor Decoding::advance(const Tensor& tokens)
{
    std::vector<Tensor> results = m_session->run(inputsFor(tokens), m_decoder.m_interface->outputs);
    m_tokens = withTokensAppended(m_tokens, tokens);
    m_caches.assign(results.begin() + 1, results.end());
    return lastPositionOf(results.front(), tokens.shape()[0]);
}

NamedTensors Decoding::inputsFor(const Tensor& tokens) const
{
    if (m_caches.empty())
        return m_decoder.firstInputs(withTokensAppended(m_tokens, tokens));
    NamedTensors inputs;
    auto cache = m_caches.begin();
    for (const DecoderInput& input : m_decoder.m_interface->inputs) {
        inputs.emplace_back(input.declared.name, input.role == DecoderInput::Role::Cache
                                                     ? *cache++
                                                     : decoderValueFor(input, tokens, m_tokens.shape()[1]));
    }
    return inputs;
}

} // namespace ql
