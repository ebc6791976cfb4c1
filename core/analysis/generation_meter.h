#pragma once

#include "core/analysis/model_pair.h"
#include "core/analysis/verify.h"

namespace ql {

inline constexpr const char* slowerPrefillKind = "slower_prefill";

/// Measures what generating takes with both models of a decoder, on one prompt.
class GenerationMeter {
public:
    /// Absent for any other model. The prompt is a typical one of the request's, or is made from `example`.
    static std::optional<GenerationMeter> of(const ModelPair& models, const VerifyRequest& request,
                                             const NamedTensors& example);

    /// Each generates with the session that `open` gives, and notes how much the process grew. The float model is
    /// first.
    Session openFloat(const std::function<Session()>& open);
    Session openQuantized(const std::function<Session()>& open);

    /// Why the float model could not take a step. Nothing is measured then.
    const Message& failure() const { return m_failure; }
    /// For one new token, with the float model's caches of the prompt.
    const NamedTensors& stepInputs() const { return m_step; }
    /// Times the first pass for about `seconds`.
    GenerationCosts costs(const Session& floatModel, const Session& quantized, double seconds,
                          const Progress& progress) const;

private:
    GenerationMeter(Decoder decoder, Decoder quantizedDecoder, Tokens prompt);

    Decoder m_decoder;
    Decoder m_quantizedDecoder;
    Tokens m_prompt;
    NamedTensors m_step;
    Message m_failure;
    GenerationCosts m_costs;
};

/// Empty unless the first pass is measurably slower than in float.
Notices warningsAboutPrefill(const RunResult& result);

} // namespace ql
