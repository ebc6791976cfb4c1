#include "core/parity/output_comparison.h"

#include "core/parity/axis_split.h"

namespace ql {
namespace {

Feed feedOfRow(const Feed& feed, int row)
{
    Feed one{.firstSample = feed.firstSample + row};
    const size_t tokens = feed.tokenMask.size() / feed.batchSize;
    const std::span mask = std::span(feed.tokenMask).subspan(row * tokens, tokens);
    one.tokenMask.assign(mask.begin(), mask.end());
    return one;
}

OutputPair pairOutputs(const Tensor& reference, const Tensor& other, const OutputRole& role, const Feed& feed)
{
    if (reference.shape() != other.shape())
        return {reference.castTo(DataType::Float), other.castTo(DataType::Float), {}, feed.sampleCount};
    const Tensor trimmed = withoutFiller(reference, feed).castTo(DataType::Float);
    return {trimmed, withoutFiller(other, feed).castTo(DataType::Float),
            axisAfterTrimming(role.channelAxis, reference, trimmed), feed.sampleCount};
}

} // namespace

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
    for (int row = 0; row < feed.sampleCount; ++row) {
        const size_t index = feed.firstSample + row;
        SampleOutputs sample{index, samples ? samples->label(index) : std::nullopt,
                             std::vector<OutputPair>(m_roles.size())};
        for (size_t at = 0; at < m_roles.size(); ++at) {
            const Tensor& expected = reference.at(at);
            const Tensor& actual = other.at(at);
            if (!holdsNumbers(expected) || !holdsNumbers(actual))
                continue;
            if (m_shapes[at].empty())
                m_shapes[at] = expected.shape();
            const bool hasRows = feed.batchSize > 1 && expected.rank() > 0 && expected.shape()[0] == feed.batchSize
                              && expected.shape() == actual.shape() && m_roles[at].classAxis != 0;
            if (hasRows)
                sample.outputs[at] =
                    pairOutputs(expected.rows(row, 1), actual.rows(row, 1), m_roles[at], feedOfRow(feed, row));
            else if (row == 0)
                sample.outputs[at] = pairOutputs(expected, actual, m_roles[at], feed);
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
