#include "core/analysis/generation_meter.h"

#include "core/analysis/deployment_warnings.h"
#include "core/analysis/speed.h"
#include "core/base/memory.h"
#include "core/data/decoding/prompting.h"
#include "core/parity/figure_arguments.h"

namespace ql {
namespace {

Tokens promptOfMiddlingLength(const Samples& samples, const Decoder& decoder)
{
    constexpr size_t enoughPrompts = 15;
    const SamplesPtr some = spreadSubset(samples, enoughPrompts);
    std::vector<Tokens> prompts;
    for (size_t feed = 0; feed < some->feedCount(); ++feed)
        prompts.push_back(decoder.tokensIn(some->feed(feed).inputs));
    std::ranges::stable_sort(prompts, {}, &Tokens::size);
    return prompts[prompts.size() / 2];
}

/// The tokens may be one step's, or may fill all the model's positions.
Tokens promptMadeFrom(Tokens tokens)
{
    constexpr size_t shortest = 16;
    tokens.resize(std::max<size_t>(tokens.size(), 2) - 1);
    for (size_t at = 0; tokens.size() < shortest; ++at)
        tokens.push_back(tokens[at]);
    return tokens;
}

/// Takes in the prompt and one more token, and gives the inputs of that step in memory of their own.
NamedTensors takeFirstStep(const Decoder& decoder, const Session& session, const Tokens& prompt)
{
    Decoding decoding(decoder, session);
    decoding.advance(tokenRow(prompt));
    const Tensor next = tokenRow({prompt.back()});
    NamedTensors inputs = decoding.inputsFor(next);
    decoding.advance(next);
    for (auto& [name, value] : inputs)
        value =
            Tensor::fromVector(value.type(), value.shape(), std::vector(value.bytes().begin(), value.bytes().end()));
    return inputs;
}

class ProcessGrowth {
public:
    std::optional<std::int64_t> bytes() const
    {
        const std::optional<std::int64_t> now = bytesInUse();
        return m_before && now > m_before ? std::optional(*now - *m_before) : std::nullopt;
    }

private:
    static std::optional<std::int64_t> bytesInUse()
    {
        returnFreedMemory();
        return residentBytes();
    }

    std::optional<std::int64_t> m_before = bytesInUse();
};

} // namespace

GenerationMeter::GenerationMeter(Decoder decoder, Decoder quantizedDecoder, Tokens prompt)
    : m_decoder(std::move(decoder))
    , m_quantizedDecoder(std::move(quantizedDecoder))
    , m_prompt(std::move(prompt))
{
    // The time of a token changes little beyond this, and each round of a longer prefill takes seconds.
    constexpr size_t longestTimed = 128;
    m_prompt.resize(std::min(m_prompt.size(), longestTimed));
}

std::optional<GenerationMeter> GenerationMeter::of(const ModelPair& models, const VerifyRequest& request,
                                                   const NamedTensors& example)
{
    const SamplesPtr& samples = request.evaluation ? request.evaluation : request.calibration;
    const std::shared_ptr<const Prompting> prompting = samples ? samples->prompting() : nullptr;
    const std::optional<Decoder> decoder =
        prompting ? prompting->decoder : Decoder::of(models.original, request.taskChoice.task == Task::Generation);
    if (!decoder || example.empty())
        return std::nullopt;
    return GenerationMeter(*decoder, models.quantizedDecoder(*decoder),
                           prompting ? promptOfMiddlingLength(*samples, *decoder)
                                     : promptMadeFrom(decoder->tokensIn(example)));
}

Session GenerationMeter::openFloat(const std::function<Session()>& open)
{
    const ProcessGrowth growth;
    Session session = open();
    try {
        m_step = takeFirstStep(m_decoder, session, m_prompt);
        m_costs.floatMemoryBytes = growth.bytes();
    } catch (const Error& error) {
        m_failure = error.cause();
    }
    return session;
}

Session GenerationMeter::openQuantized(const std::function<Session()>& open)
{
    const ProcessGrowth growth;
    Session session = open();
    takeFirstStep(m_quantizedDecoder, session, m_prompt);
    m_costs.quantizedMemoryBytes = growth.bytes();
    return session;
}

GenerationCosts GenerationMeter::costs(const Session& floatModel, const Session& quantized, double seconds,
                                       const Progress& progress) const
{
    GenerationCosts costs = m_costs;
    costs.promptTokens = static_cast<int>(m_prompt.size());
    costs.prefill = latencyOf(
        timeInTurn(floatModel, quantized, nullptr, m_decoder.firstInputs(tokenRow(m_prompt)), seconds, progress));
    return costs;
}

Notices warningsAboutPrefill(const RunResult& result)
{
    if (!result.generation || result.generation->prefill.change() != SpeedChange::Slower)
        return {};
    const Latency& prefill = result.generation->prefill;
    return {
        {slowerPrefillKind,
         Message::tr("The %1 model takes in a prompt more slowly than fp32 on this CPU: %2 against %3 for %4 tokens. "
                     "That counts where prompts are long and answers short.")
             .arg(result.otherName())
             .arg(durationPhrase(prefill.quantizedModel.medianMs))
             .arg(durationPhrase(prefill.floatModel.medianMs))
             .arg(result.generation->promptTokens)}};
}

} // namespace ql
