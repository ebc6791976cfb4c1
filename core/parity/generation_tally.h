#pragma once

#include "core/parity/class_tally.h"
#include "core/parity/metrics/task_tally.h"
#include "core/parity/next_token.h"
#include "core/parity/quantile_bins.h"

namespace ql {

/// All figures of a decoder's logits, which are its setup's only role.
class GenerationTally final : public MetricTally {
public:
    explicit GenerationTally(const TaskSetup& setup)
        : m_setup(setup)
    {
    }

    /// Judges every position, as if the text went on with the float model's top token.
    void add(const SampleOutputs& sample) override;
    /// One sample's positions. Returns what is to be shown of it, for the caller to keep or drop.
    Disagreement addText(size_t sample, std::span<const TokenComparison> tokens, std::int64_t vocabulary);
    /// For a sample on which the two models' logits do not line up.
    void addMismatch() { ++m_mismatches; }

    void merge(const MetricTally& later) override;
    void report(Comparison& into) const override;

private:
    struct Sums {
        RatioSums divergence;
        QuantileBins divergences;
        /// The negative log-probabilities of the text's tokens.
        RatioSums floatSurprise;
        RatioSums otherSurprise;

        void merge(const Sums& later);
    };

    void addToken(const TokenComparison& token, Sums& sums);
    TaskReport taskReport(std::int64_t samples) const;

    const TaskSetup& m_setup;
    Folds<Sums> m_sums;
    ClassTally m_choices;
    ErrorSums m_error;
    std::int64_t m_vocabulary = 0;
    std::int64_t m_mismatches = 0;
    /// Positions at which the float model itself gives no distribution.
    std::int64_t m_unsound = 0;
    /// The lowest and the highest probability of the float model's top token.
    Range m_confidence{1, 0};
    ScoreCloud m_scores;
    WorstSamples m_worst;
};

} // namespace ql
