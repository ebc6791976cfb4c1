#include "core/parity/task/output_evidence.h"

#include "core/parity/axis_split.h"
#include "core/parity/task/planes.h"

#include <Eigen/Core>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <ranges>

namespace ql {
namespace {

constexpr double evidenceInfinity = std::numeric_limits<double>::infinity();

void widen(Range& range, float value)
{
    if (std::isfinite(value))
        range = {std::min<double>(range.low, value), std::max<double>(range.high, value)};
}

std::optional<int> batchAxisOf(const Feed& feed, const std::string& output)
{
    for (const AxisMark& mark : valueIn(feed.axes, output)) {
        if (mark.counts == AxisMark::Batch)
            return mark.axis;
    }
    return std::nullopt;
}

constexpr int sketchSide = 16;

/// The mean of the channels on a coarse grid, about its own mean.
std::vector<double> sketchOf(const Planes& planes)
{
    std::vector<double> sketch;
    for (int row = 0; row < sketchSide; ++row) {
        for (int column = 0; column < sketchSide; ++column) {
            const int y = (2 * row + 1) * planes.height / (2 * sketchSide);
            const int x = (2 * column + 1) * planes.width / (2 * sketchSide);
            double& sum = sketch.emplace_back();
            for (int channel = 0; channel < planes.channels; ++channel)
                sum += planes.at(channel, y, x);
        }
    }
    const double mean = std::reduce(sketch.begin(), sketch.end()) / static_cast<double>(sketch.size());
    for (double& value : sketch)
        value -= mean;
    return sketch;
}

} // namespace

OutputEvidence::OutputEvidence(const GraphIndex& index, std::span<const ProbedFeed> probes, size_t output)
    : m_probes(probes)
    , m_output(output)
    , m_name(index.graph().outputs.at(output))
    , m_origin(originOf(index, m_name))
    , m_range{evidenceInfinity, -evidenceInfinity}
{
    for (const ProbedFeed& probe : probes) {
        const Tensor& answer = probe.outputs.at(output);
        if (m_example.isNull() || (!answer.isNull() && answer.size() > m_example.size()))
            m_example = answer;
        if (!holdsNumbers(answer))
            continue;
        for (const float value : m_answers.emplace_back(answer.castTo(DataType::Float)).values<float>())
            widen(m_range, value);
    }
    std::erase_if(m_answers, [&](const Tensor& answer) { return answer.rank() != m_example.rank(); });
    if (m_range.low > m_range.high)
        m_range = {};
    m_channelAxis = findChannelAxis(index, m_name, shape());
    const Feed& feed = probes.front().feed;
    const bool beginsWithBatch = !shape().empty() && shape()[0] == feed.batchSize;
    const int batchAxis = batchAxisOf(feed, m_name).value_or(beginsWithBatch ? 0 : -1);
    for (int axis = 0; axis < m_example.rank(); ++axis) {
        if (shape()[axis] > 1 && axis != batchAxis)
            m_longAxes.push_back(axis);
    }
}

bool OutputEvidence::isNamedLike(QStringView words) const
{
    return toQString(m_name).contains(QRegularExpression(words.toString(), QRegularExpression::CaseInsensitiveOption));
}

std::optional<int> OutputEvidence::varyingAxis() const
{
    for (int axis = m_example.rank() - 1; axis >= 0; --axis) {
        if (std::ranges::any_of(m_answers, [&](const Tensor& one) { return one.shape()[axis] != shape()[axis]; }))
            return axis;
    }
    return std::nullopt;
}

bool OutputEvidence::liesWithinUnit() const
{
    return isWithinUnit(m_range);
}

double OutputEvidence::shareOutside(Range middle) const
{
    double outside = 0;
    double count = 0;
    for (const Tensor& answer : m_answers) {
        outside += static_cast<double>(std::ranges::count_if(
            answer.values<float>(), [&](float value) { return value < middle.low || value > middle.high; }));
        count += static_cast<double>(answer.size());
    }
    return outside / std::max(count, 1.0);
}

std::vector<Range> OutputEvidence::channelRanges() const
{
    std::vector<Range> ranges(splitAround(shape(), m_channelAxis).length, {evidenceInfinity, -evidenceInfinity});
    for (const Tensor& answer : m_answers) {
        const AxisSplit split = splitAround(answer.shape(), m_channelAxis);
        for (size_t at = 0; const float value : answer.values<float>())
            widen(ranges[channelAt(split, at++) % ranges.size()], value);
    }
    return ranges;
}

bool OutputEvidence::sumsToOne(int axis, bool logarithms) const
{
    constexpr double tolerance = 5e-3;
    constexpr size_t mostPositions = 64;
    const AxisSplit split = splitAround(shape(), axis);
    for (size_t position = 0; position < std::min(split.outer * split.inner, mostPositions); ++position) {
        double sum = 0;
        for (size_t at = 0; at < split.length; ++at) {
            const double value =
                m_example.valueAt(static_cast<std::int64_t>(firstOf(split, position) + at * split.inner));
            if (logarithms ? value > 0 : value < 0)
                return false;
            sum += logarithms ? std::exp(value) : value;
        }
        if (!(std::abs(sum - 1) < tolerance))
            return false;
    }
    return true;
}

bool OutputEvidence::hasUnitLength() const
{
    return std::ranges::all_of(m_answers, [&](const Tensor& answer) {
        const std::span values = answer.values<float>();
        const double squares = std::inner_product(values.begin(), values.end(), values.begin(), 0.0);
        return std::abs(squares / m_probes.front().feed.batchSize - 1) < 1e-2;
    });
}

bool OutputEvidence::resemblesInput() const
{
    constexpr double likeness = 0.7;
    double sum = 0;
    for (const ProbedFeed& probe : m_probes) {
        const Tensor* input = pictureIn(probe.feed);
        const std::optional<Planes> given = input ? planesOf(*input) : std::nullopt;
        const std::optional<Planes> made = planesOf(probe.outputs[m_output]);
        if (!given || !made)
            return false;
        const std::vector<double> first = sketchOf(*given);
        const std::vector<double> second = sketchOf(*made);
        const auto product = [](const std::vector<double>& left, const std::vector<double>& right) {
            return std::inner_product(left.begin(), left.end(), right.begin(), 0.0);
        };
        const double lengths = std::sqrt(product(first, first) * product(second, second));
        sum += lengths > 0 ? product(first, second) / lengths : 0;
    }
    return sum / static_cast<double>(m_probes.size()) > likeness;
}

OutputEvidence::Choices OutputEvidence::choices(std::optional<int> classAxis) const
{
    // Of a large picture, some thousand pixels tell enough.
    constexpr size_t mostPositions = 4096;
    constexpr float leastProbability = 1e-9F;
    constexpr double clearLead = 2;
    const bool probabilities = classAxis && liesWithinUnit();
    std::map<double, double> counts;
    Choices sums;
    double positions = 0;
    for (const Tensor& answer : m_answers) {
        const std::span values = answer.values<float>();
        const AxisSplit split = splitAround(answer.shape(), classAxis);
        const size_t count = values.empty() ? 0 : split.outer * split.inner;
        Eigen::ArrayXd logits(split.length);
        for (size_t position = 0; position < count; position += 1 + count / mostPositions) {
            for (Eigen::Index at = 0; at < logits.size(); ++at) {
                const float value = values[firstOf(split, position) + at * split.inner];
                logits[at] = probabilities ? std::log(std::max(value, leastProbability)) : value;
            }
            if (!logits.allFinite())
                logits = logits.isFinite().select(logits, m_range.low);
            Eigen::Index best = 0;
            const double highest = logits.maxCoeff(&best);
            const double lead = highest - logits.mean();
            ++counts[classAxis ? static_cast<double>(best) : highest];
            sums.lead += lead;
            sums.standing += lead > 0 ? lead / std::sqrt((logits - logits.mean()).square().mean()) : 0;
            sums.clearShare += (logits > highest - clearLead).count() == 1 ? 1 : 0;
            ++positions;
        }
    }
    if (counts.empty())
        return {};
    return {std::ranges::max(counts | std::views::values) / positions, sums.lead / positions, sums.standing / positions,
            sums.clearShare / positions};
}

} // namespace ql
