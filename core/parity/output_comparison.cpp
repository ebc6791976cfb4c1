#include "core/parity/output_comparison.h"

#include "core/parity/axis_split.h"
#include "core/parity/output_pairs.h"

namespace ql {

OutputComparison::OutputComparison(std::vector<OutputRole> roles, const std::vector<Metric>& metrics)
    : m_roles(std::move(roles))
    , m_shapes(m_roles.size())
{
    for (const Metric& metric : metrics) {
        if (metric.tally)
            m_tallies.push_back(metric.tally(m_roles));
    }
}

void OutputComparison::add(const std::vector<Tensor>& reference, const std::vector<Tensor>& other, const Feed& feed,
                           const Samples* samples)
{
    m_samples += feed.sampleCount;
    for (size_t at = 0; at < m_roles.size(); ++at) {
        if (m_shapes[at].empty() && holdsNumbers(reference.at(at)))
            m_shapes[at] = reference[at].shape();
    }
    for (SampleOutputs& sample : pairSamples(m_roles, reference, other, feed)) {
        sample.label = samples ? samples->label(sample.sample) : std::nullopt;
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
    Comparison result{.parity = {.samples = m_samples}};
    for (size_t at = 0; const OutputRole& role : m_roles) {
        result.parity.outputs.push_back({.name = role.name, .classAxis = role.classAxis});
        result.outputs.push_back({role.name, m_shapes[at++], role.channelAxis});
    }
    for (const auto& tally : m_tallies)
        tally->report(result);
    return result;
}

} // namespace ql
