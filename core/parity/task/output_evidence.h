#pragma once

#include "core/parity/task/output_origins.h"
#include "core/parity/task/task_setup.h"

namespace ql {

/// What one output's name, graph and values on the probes show of it.
class OutputEvidence {
public:
    OutputEvidence(const GraphIndex& index, std::span<const ProbedFeed> probes, size_t output);

    const std::string& name() const { return m_name; }
    /// `words` is a regular expression, and letter case is ignored.
    bool isNamedLike(QStringView words) const;
    const OutputOrigin& origin() const { return m_origin; }
    /// The largest of the answers.
    const Tensor& example() const { return m_example; }
    const Shape& shape() const { return m_example.shape(); }
    bool holdsFloats() const { return !m_example.isNull() && isFloating(m_example.type()); }
    std::optional<int> channelAxis() const { return m_channelAxis; }
    /// The axes with more than one entry, the batch aside.
    const std::vector<int>& longAxes() const { return m_longAxes; }
    /// The last axis whose length differs between the answers.
    std::optional<int> varyingAxis() const;

    /// Of the finite values.
    Range range() const { return m_range; }
    bool liesWithinUnit() const;
    /// The share of the values that lie outside `middle`.
    double shareOutside(Range middle) const;
    std::vector<Range> channelRanges() const;
    /// Whether the values along `axis` are probabilities, or their logarithms, however the graph computes them.
    bool sumsToOne(int axis, bool logarithms) const;
    bool hasUnitLength() const;
    /// Whether it looks like the picture that the model was given, as a restored or enlarged one does.
    bool resemblesInput() const;

    struct Choices {
        /// Of the class that is chosen most.
        double majorityShare = 0;
        /// How far the best logit lies above the mean one, on average.
        double lead = 0;
        /// That lead in standard deviations of the logits.
        double standing = 0;
        /// Of the positions where the best class is at least seven times as probable as the next.
        double clearShare = 0;
    };
    /// Without an axis, the values are the chosen classes themselves.
    Choices choices(std::optional<int> classAxis) const;

private:
    std::span<const ProbedFeed> m_probes;
    size_t m_output;
    std::string m_name;
    OutputOrigin m_origin;
    Tensor m_example;
    /// As float32. Empty where the output holds no numbers.
    std::vector<Tensor> m_answers;
    std::optional<int> m_channelAxis;
    std::vector<int> m_longAxes;
    Range m_range;
};

} // namespace ql
