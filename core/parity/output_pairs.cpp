#include "core/parity/output_pairs.h"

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

std::vector<SampleOutputs> pairSamples(const std::vector<OutputRole>& roles, const std::vector<Tensor>& reference,
                                       const std::vector<Tensor>& other, const Feed& feed)
{
    std::vector<SampleOutputs> samples;
    for (int row = 0; row < feed.sampleCount; ++row) {
        SampleOutputs sample{.sample = feed.firstSample + row, .outputs = std::vector<OutputPair>(roles.size())};
        for (size_t at = 0; at < roles.size(); ++at) {
            const Tensor& expected = reference.at(at);
            const Tensor& actual = other.at(at);
            if (row == 0 && expected.type() == DataType::String && actual.type() == DataType::String)
                sample.outputs[at] = {expected, actual};
            if (!holdsNumbers(expected) || !holdsNumbers(actual))
                continue;
            const bool hasRows = feed.batchSize > 1 && expected.rank() > 0 && expected.shape()[0] == feed.batchSize
                              && expected.shape() == actual.shape() && roles[at].classAxis != 0;
            if (hasRows)
                sample.outputs[at] =
                    pairOutputs(expected.rows(row, 1), actual.rows(row, 1), roles[at], feedOfRow(feed, row));
            else if (row == 0)
                sample.outputs[at] = pairOutputs(expected, actual, roles[at], feed);
        }
        samples.push_back(std::move(sample));
    }
    return samples;
}

} // namespace ql
