#pragma once

#include "core/parity/axis_split.h"
#include "core/parity/class_counts.h"
#include "core/parity/output_figures.h"
#include "core/parity/parity.h"

#include <array>

namespace ql {

/// How the two models chose for one sample.
struct SampleChoice {
    std::int64_t decisions = 0;
    std::int64_t agreeing = 0;
    /// The differing decision that fp32 was surest of; where all agree, the first.
    Prediction floatTop;
    Prediction otherTop;
};

/// The probability of the best class at one position, from probabilities or from logits.
double bestProbability(std::span<const float> scores, AxisSplit split, size_t position);
/// Likewise, of every class.
std::vector<double> classProbabilities(std::span<const float> scores, AxisSplit split, size_t position);

/// Adds both models' tags of the first `most` positions to the items of `entry`.
void listTags(Disagreement& entry, const OutputPair& pair, const OutputRole& role, const Decisions& decisions,
              size_t most);

/// Counts the decisions of one output that holds classes.
class ClassTally {
public:
    /// One sample's scores, with the classes along the split's axis.
    SampleChoice addScores(std::span<const float> reference, std::span<const float> other, AxisSplit split);
    /// One sample's chosen classes.
    SampleChoice addDecisions(const Decisions& decisions, bool tiesAgree = false);
    void merge(const ClassTally& other);

    /// Absent before the first decision.
    std::optional<Agreement> agreement() const;
    std::vector<MarginBin> margins() const;
    int classCount() const { return m_classCount; }

private:
    static constexpr std::array marginEdges{0.0, 0.02, 0.05, 0.1, 0.2, 0.4, 0.6, 0.8, 1.0};

    void countSample(const SampleChoice& choice);
    double effectiveDecisions() const;

    int m_classCount = 0;
    double m_samples = 0;
    double m_decisions = 0;
    double m_agreeing = 0;
    /// Sums over the samples, for the variance between them.
    double m_decisionsSquared = 0;
    double m_agreeingSquared = 0;
    double m_agreeingByDecisions = 0;
    double m_sharedOfFive = 0;
    std::array<MarginBin, marginEdges.size() - 1> m_margins{};
};

} // namespace ql
