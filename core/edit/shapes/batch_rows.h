#pragma once

#include "core/edit/trial_runs.h"
#include "core/passes/same_outputs.h"

namespace ql {

/// The axis that counts the samples, by input. An input that is not listed is the same for all samples.
using BatchAxes = std::map<std::string, size_t>;

InputShapes withBatchOf(InputShapes shapes, const BatchAxes& axes, std::int64_t size);

/// Distinct made-up samples, and what the original gives for each alone. An original with a fixed batch above 1 is
/// given copies of the sample.
class BatchRows {
public:
    /// `shapes` are those that the original takes, and `largest` is the largest batch that will be asked for.
    BatchRows(const Model& original, const InputShapes& shapes, BatchAxes axes, std::int64_t largest,
              const EditContext& context);

    const TrialRuns& alone() const { return m_alone; }
    NamedTensors batchOf(std::int64_t size) const;

    /// The first output of a batch of this size whose rows differ from what their samples give alone.
    std::optional<size_t> differingOutput(const std::vector<Tensor>& outputs, std::int64_t size) const;
    /// Where samples give nearly the same, one could pass for another. Two batches of one size round alike, so a far
    /// smaller difference counts between a batch and copies of its last row.
    NamedTensors copiesOfLastRow(std::int64_t size) const;
    std::optional<size_t> outputSwayedByOtherRows(const std::vector<Tensor>& outputs,
                                                  const std::vector<Tensor>& ofCopies, std::int64_t size) const;
    /// For outputs whose rows match. Absent unless that proves nothing, because the samples give the same.
    std::optional<EditCheck> uncheckedForLikeSamples(const std::vector<Tensor>& outputs, std::int64_t size) const;
    /// Empty unless an output cannot simply be split into one part for each sample.
    Message noteOnInterleaving(const std::vector<Tensor>& outputs, std::int64_t size) const;
    /// A node that leads to this output, whose inputs have the right rows and whose own rows are wrong.
    NodeId nodeThatMixes(const Model& edited, size_t output, std::int64_t size) const;

private:
    void runAlone();
    NamedTensors feedOf(const Shape& samples) const;
    /// What `alone` gave for the sample in each row of a batch.
    std::vector<Tensor> expectedRows(const TrialRuns& alone, size_t value, std::int64_t size) const;
    bool rowsMatch(const Tensor& batch, const std::vector<Tensor>& expected, const std::string& name) const;
    bool rowsMatchIn(std::int64_t outer, const Tensor& batch, const std::vector<Tensor>& expected,
                     const std::string& name) const;

    const Model& m_original;
    const EditContext& m_context;
    BatchAxes m_axes;
    std::int64_t m_oldSize;
    std::int64_t m_distinct;
    RoundingTolerances m_tolerances;
    NamedTensors m_samples;
    TrialRuns m_alone;
};

} // namespace ql
