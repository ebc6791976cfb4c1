#include "core/parity/output_comparison.h"

#include "core/parity/axis_split.h"
#include "core/parity/list_matching.h"
#include "core/parity/output_pairs.h"

namespace ql {

OutputComparison::OutputComparison(std::shared_ptr<const TaskSetup> setup, const std::vector<Metric>& metrics)
    : m_setup(std::move(setup))
    , m_shapes(m_setup->roles.size())
{
    for (const Metric& metric : metrics) {
        // A vocabulary is too large for the tallies of channels and classes.
        if (m_setup->found.task == Task::Generation && metric.mainOf != Task::Generation)
            continue;
        if (std::unique_ptr<MetricTally> tally = metric.tally ? metric.tally(*m_setup) : nullptr)
            m_tallies.push_back(std::move(tally));
    }
}

void OutputComparison::add(const std::vector<Tensor>& reference, const std::vector<Tensor>& other, const Feed& feed,
                           const Samples* samples)
{
    const std::vector<OutputRole>& roles = m_setup->roles;
    m_samples += feed.sampleCount;
    for (size_t at = 0; at < roles.size(); ++at) {
        if (m_shapes[at].empty() && !reference.at(at).isNull())
            m_shapes[at] = reference[at].shape();
    }
    for (SampleOutputs& sample : pairSamples(roles, reference, other, feed)) {
        sample.source = m_setup->inFull ? samples : nullptr;
        sample.label = sample.source ? sample.source->label(sample.sample) : std::nullopt;
        sample.canvas = canvasOf(feed);
        sample.unmatched = sample.outputs;
        for (size_t at = 0; at < roles.size(); ++at) {
            if (roles[at].listAxis && !roles[at].holdsDecisions && holdsNumbers(sample.outputs[at].reference))
                matchEntries(sample.outputs[at], *roles[at].listAxis);
        }
        for (const auto& tally : m_tallies)
            tally->add(sample);
    }
}

void OutputComparison::merge(const OutputComparison& later)
{
    m_samples += later.m_samples;
    for (size_t at = 0; at < m_shapes.size(); ++at) {
        if (m_shapes[at].empty())
            m_shapes[at] = later.m_shapes[at];
    }
    for (size_t at = 0; at < m_tallies.size(); ++at)
        m_tallies[at]->merge(*later.m_tallies[at]);
}

Comparison OutputComparison::result() const
{
    Comparison result{.parity = {.samples = m_samples, .task = m_setup->found}};
    for (size_t at = 0; const OutputRole& role : m_setup->roles) {
        result.parity.outputs.push_back({.name = role.name, .classAxis = role.classAxis});
        result.outputs.push_back({role.name, m_shapes[at++], role.channelAxis});
    }
    for (const auto& tally : m_tallies)
        tally->report(result);
    return result;
}

} // namespace ql
