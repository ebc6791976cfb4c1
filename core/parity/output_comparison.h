#pragma once

#include "core/data/samples.h"
#include "core/parity/output_figures.h"
#include "core/parity/parity.h"

namespace ql {

class GraphIndex;

/// What is known of one graph output before comparing.
struct OutputRole {
    std::string name;
    /// From 0, where the output holds scores of classes.
    std::optional<int> classAxis;
    /// The axis that per-channel figures follow.
    std::optional<int> channelAxis;
    /// The output holds the chosen classes themselves, from an ArgMax.
    bool holdsDecisions = false;
};

/// One for each output of the float model, from its structure and from `outputs`, its answer to any one feed.
/// Throws Error where `chosen` names an output or an axis that does not exist.
std::vector<OutputRole> findOutputRoles(const Model& model, const std::vector<Tensor>& outputs,
                                        const ClassAxes& chosen = {});

/// The axis of `value`'s channels, judged from its shape and from the node that makes it.
std::optional<int> findChannelAxis(const GraphIndex& index, const std::string& value, const Shape& shape);

/// Compares two models' outputs, feed by feed, in bounded memory. Filler rows and padded tokens do not count.
///
///     OutputComparison total(roles);
///     mapInOrder(samples.feedCount(), threads, progress,
///                [&](size_t index) { OutputComparison one(roles); one.add(…); return one; },
///                [&](size_t, const OutputComparison& one) { total.merge(one); });
///     judgeParity(total.parity(), thresholds);
class OutputComparison {
public:
    explicit OutputComparison(std::vector<OutputRole> roles);
    OutputComparison(OutputComparison&&) noexcept;
    OutputComparison& operator=(OutputComparison&&) noexcept;
    ~OutputComparison();

    /// Both begin with one tensor for each role. `samples`, where given, supplies the labels.
    void add(const std::vector<Tensor>& reference, const std::vector<Tensor>& other, const Feed& feed,
             const Samples* samples = nullptr);
    void merge(const OutputComparison& later);

    Parity parity() const;
    std::vector<OutputFigures> details() const;
    /// Those that fp32 was surest of, without names or thumbnails.
    std::vector<Disagreement> disagreements() const;
    std::int64_t disagreeingSamples() const;
    /// Labels that do not fit the model, and fp32 accuracy near chance.
    Notices labelNotices() const;

private:
    struct Private;
    std::unique_ptr<Private> m_private;
};

} // namespace ql
