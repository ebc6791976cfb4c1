#include "core/data/filler.h"

#include "core/runtime/collections.h"

#include <algorithm>
#include <numeric>

namespace ql {
namespace {

using Positions = std::vector<std::int64_t>;

std::int64_t countOf(const AxisMark& mark, const Feed& feed)
{
    return mark.counts == AxisMark::Batch ? feed.batchSize : std::ssize(feed.tokenMask) / feed.batchSize;
}

/// Outermost first, so that cutting along one leaves the `inner` of the later ones true. Of several batch axes, as in a
/// matrix of similarities, the first tells the samples apart.
AxisMarks marksThatFit(const Tensor& value, AxisMarks marks, const Feed& feed)
{
    if (value.isNull() || (value.type() != DataType::String && bitsPerElement(value.type()) < 8))
        return {};
    std::erase_if(marks, [&](const AxisMark& mark) {
        const std::int64_t count = countOf(mark, feed);
        return count < 2 || mark.axis >= value.rank() || value.shape()[mark.axis] != mark.outer * count * mark.inner;
    });
    std::ranges::sort(marks, {}, [](const AxisMark& mark) { return std::pair(mark.axis, -mark.inner); });
    int batchAxes = 0;
    std::erase_if(marks, [&](const AxisMark& mark) { return mark.counts == AxisMark::Batch && ++batchAxes > 1; });
    return marks;
}

template <typename T> std::vector<T> runsAt(std::span<const T> all, size_t blocks, size_t count, const Positions& kept)
{
    const size_t run = all.empty() ? 0 : all.size() / (blocks * count);
    std::vector<T> taken(blocks * kept.size() * run);
    auto target = taken.begin();
    for (size_t block = 0; run > 0 && block < blocks; ++block) {
        for (const std::int64_t position : kept)
            target = std::copy_n(all.data() + (block * count + position) * run, run, target);
    }
    return taken;
}

Tensor takenAlong(const Tensor& value, const AxisMark& mark, std::int64_t count, const Positions& kept)
{
    Shape shape = value.shape();
    const std::int64_t outer = shape[mark.axis] / (count * mark.inner);
    const std::int64_t blocks = elementCount({shape.begin(), shape.begin() + mark.axis}) * outer;
    shape[mark.axis] = outer * std::ssize(kept) * mark.inner;
    return value.type() == DataType::String
             ? Tensor::fromStrings(shape, runsAt(value.strings(), blocks, count, kept))
             : Tensor::fromVector(value.type(), shape, runsAt(value.bytes(), blocks, count, kept));
}

Positions realTokens(const Feed& feed, int row)
{
    const std::int64_t tokens = std::ssize(feed.tokenMask) / feed.batchSize;
    Positions positions;
    for (std::int64_t position = 0; position < tokens; ++position) {
        if (feed.tokenMask[row * tokens + position])
            positions.push_back(position);
    }
    return positions;
}

/// Keeps every other axis, so that channels stay channels.
Tensor joinedAlong(const std::vector<Tensor>& parts, int axis)
{
    Shape shape = parts.front().shape();
    const std::int64_t blocks = elementCount({shape.begin(), shape.begin() + axis});
    std::vector<Tensor> runs;
    for (std::int64_t block = 0; block < blocks; ++block) {
        for (const Tensor& part : parts)
            runs.push_back(part.reshaped({blocks, part.size() / blocks}).rows(block, 1));
    }
    shape[axis] = 0;
    for (const Tensor& part : parts)
        shape[axis] += part.shape()[axis];
    return joinedElements(runs).reshaped(shape);
}

} // namespace

bool holdsSamplesApart(const Tensor& value, const AxisMarks& marks, const Feed& feed)
{
    return std::ranges::count(marksThatFit(value, marks, feed), AxisMark::Batch, &AxisMark::counts) > 0;
}

Tensor partOfSample(const Tensor& value, const AxisMarks& marks, const Feed& feed, int row)
{
    Tensor part = value;
    for (const AxisMark& mark : marksThatFit(value, marks, feed)) {
        part = takenAlong(part, mark, countOf(mark, feed),
                          mark.counts == AxisMark::Batch ? Positions{row} : realTokens(feed, row));
    }
    return part;
}

Tensor withoutFiller(const Tensor& value, const AxisMarks& marks, const Feed& feed)
{
    if (feed.batchSize == 1)
        return partOfSample(value, marks, feed, 0);
    AxisMarks tokens = marksThatFit(value, marks, feed);
    const auto batch = std::ranges::find(tokens, AxisMark::Batch, &AxisMark::counts);
    if (batch == tokens.end() || value.size() == 0)
        return value;
    if (tokens.size() == 1) {
        Positions rows(feed.sampleCount);
        std::iota(rows.begin(), rows.end(), 0);
        return feed.sampleCount == feed.batchSize ? value : takenAlong(value, *batch, feed.batchSize, rows);
    }
    tokens.erase(batch);

    std::vector<Tensor> parts;
    for (int row = 0; row < feed.sampleCount; ++row)
        parts.push_back(partOfSample(value, marks, feed, row));
    const int last = tokens.back().axis;
    if (tokens.front().axis == last || parts.size() == 1)
        return joinedAlong(parts, last);
    // Attention scores are squares of different sizes, of which only the axes after the tokens keep their meaning.
    const Tensor joined = joinedElements(parts);
    Shape shape = parts.front().shape();
    std::fill_n(shape.begin(), last + 1, 1);
    shape[last] = joined.size() / elementCount(shape);
    return joined.reshaped(shape);
}

std::shared_ptr<const MarkedValues> AxisFollower::marksIn(const Feed& feed) const
{
    if (feed.axes.empty())
        return std::make_shared<MarkedValues>();
    InputShapes shapes;
    for (const auto& [name, value] : feed.inputs)
        shapes[name] = value.shape();
    const std::pair key(shapes, !feed.tokenMask.empty());

    const std::scoped_lock lock(m_mutex);
    if (const auto* known = findIn(m_found, key))
        return *known;
    constexpr size_t mostShapesKept = 32;
    if (m_found.size() == mostShapesKept)
        m_found.clear();
    return m_found[key] = std::make_shared<MarkedValues>(followAxes(m_model, shapes, feed.axes));
}

} // namespace ql
