#include "core/parity/output_pairs.h"

#include "core/data/filler.h"
#include "core/parity/axis_split.h"

namespace ql {
namespace {

/// The first sample of a batch that cannot be told apart gets all of it.
OutputPair pairOutputs(const Tensor& reference, const Tensor& other, const OutputRole& role, const Feed& feed, int row)
{
    const bool strings = reference.type() == DataType::String && other.type() == DataType::String;
    const AxisMarks marks = valueIn(feed.axes, role.name);
    const bool apart = holdsSamplesApart(reference, marks, feed) && holdsSamplesApart(other, marks, feed);
    if ((!strings && !(holdsNumbers(reference) && holdsNumbers(other))) || (!apart && row > 0))
        return {};
    const auto partOf = [&](const Tensor& value) {
        const Tensor part = apart || feed.batchSize == 1 ? partOfSample(value, marks, feed, row) : value;
        return strings ? part : part.castTo(DataType::Float);
    };
    OutputPair pair{partOf(reference), partOf(other), {}, apart ? 1 : feed.sampleCount};
    if (!strings && pair.reference.shape() == pair.other.shape())
        pair.channelAxis = axisAfterTrimming(role.channelAxis, reference, pair.reference);
    return pair;
}

} // namespace

std::vector<SampleOutputs> pairSamples(const std::vector<OutputRole>& roles, const std::vector<Tensor>& reference,
                                       const std::vector<Tensor>& other, const Feed& feed)
{
    std::vector<SampleOutputs> samples;
    for (int row = 0; row < feed.sampleCount; ++row) {
        SampleOutputs sample{.sample = feed.firstSample + row};
        for (size_t at = 0; at < roles.size(); ++at)
            sample.outputs.push_back(pairOutputs(reference.at(at), other.at(at), roles[at], feed, row));
        samples.push_back(std::move(sample));
    }
    return samples;
}

} // namespace ql
