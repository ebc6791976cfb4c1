#include "core/data/feeds.h"

#include "core/base/error.h"

#include <algorithm>

namespace ql {
namespace {

using Positions = std::vector<std::int64_t>;

bool isOneRow(const Tensor& value)
{
    return value.rank() > 0 && value.shape().front() == 1;
}

/// The bytes of `parts`, one after the other.
Tensor joinedAs(const Shape& shape, const std::vector<Tensor>& parts)
{
    std::vector<std::byte> bytes;
    for (const Tensor& part : parts)
        bytes.insert(bytes.end(), part.bytes().begin(), part.bytes().end());
    return Tensor::fromVector(parts.front().type(), shape, std::move(bytes));
}

Tensor takenAlong(const Tensor& value, int axis, const Positions& positions)
{
    Shape shape = value.shape();
    const std::int64_t outer = elementCount({shape.begin(), shape.begin() + axis});
    const std::int64_t run = value.byteSize() / (outer * shape[axis]);
    const std::byte* source = value.bytes().data();
    std::vector<std::byte> bytes(outer * positions.size() * run);
    auto target = bytes.begin();
    for (std::int64_t block = 0; block < outer; ++block) {
        for (const std::int64_t position : positions)
            target = std::copy_n(source + (block * shape[axis] + position) * run, run, target);
    }
    shape[axis] = std::ssize(positions);
    return Tensor::fromVector(value.type(), shape, std::move(bytes));
}

Positions realTokens(std::span<const std::uint8_t> mask)
{
    Positions positions;
    for (std::int64_t position = 0; position < std::ssize(mask); ++position) {
        if (mask[position])
            positions.push_back(position);
    }
    return positions;
}

/// The first axis after the batch that is as long as the text, and for attention scores the last one too.
std::vector<int> tokenAxesOf(const Shape& shape, std::int64_t tokens)
{
    if (shape.size() == 4 && shape[2] == tokens && shape[3] == tokens)
        return {2, 3};
    const auto axis = std::find(shape.begin() + 1, shape.end(), tokens);
    return axis == shape.end() ? std::vector<int>() : std::vector{static_cast<int>(axis - shape.begin())};
}

Tensor withoutPaddedTokens(const Tensor& value, const Feed& feed, const std::vector<int>& axes)
{
    const size_t tokens = feed.tokenMask.size() / feed.batchSize;
    std::vector<Tensor> rows;
    std::int64_t kept = 0;
    for (int row = 0; row < feed.sampleCount; ++row) {
        const Positions positions = realTokens(std::span(feed.tokenMask).subspan(row * tokens, tokens));
        Tensor part = value.rows(row, 1);
        for (const int axis : axes)
            part = part.size() > 0 ? takenAlong(part, axis, positions) : part;
        kept += part.size();
        rows.push_back(std::move(part));
    }
    if (rows.size() == 1)
        return rows.front();
    // Rows of different lengths become one long row; the axes after the tokens keep their meaning.
    Shape shape = value.shape();
    std::fill_n(shape.begin(), axes.back() + 1, 1);
    shape[axes.back()] = kept / elementCount(shape);
    return joinedAs(shape, rows);
}

NamedTensors stackedSamples(const std::vector<NamedTensors>& samples, const std::vector<ModelInput>& inputs,
                            const QString& file)
{
    NamedTensors stacked = samples.front();
    for (size_t input = 0; input < stacked.size(); ++input) {
        auto& [name, value] = stacked[input];
        if (!isOneRow(value) || inputs[input].sizeOf(0) == 1)
            continue;
        std::vector<Tensor> rows;
        for (const NamedTensors& sample : samples) {
            rows.push_back(sample[input].second);
            if (rows.back().shape() != value.shape()) {
                throw Error(ErrorKind::InvalidData, file,
                            Message::tr("The model takes batches of %1, but the samples for “%2” differ in shape.")
                                .arg(samples.size())
                                .arg(name),
                            Message::tr("Give the samples one shape, or export the model with an open batch size."));
            }
        }
        Shape shape = value.shape();
        shape.front() = std::ssize(rows);
        value = joinedAs(shape, rows);
    }
    return stacked;
}

/// Cuts the padding off the end, unless an input would then not fit.
bool cutPadding(Feed& feed, const std::vector<ModelInput>& inputs)
{
    const Positions positions = realTokens(feed.tokenMask);
    if (feed.batchSize != 1 || positions.empty() || positions.back() + 1 != std::ssize(positions))
        return false;
    NamedTensors shorter = feed.inputs;
    for (size_t input = 0; input < inputs.size(); ++input) {
        Tensor& value = shorter[input].second;
        if (value.rank() < 2 || value.size() == 0)
            continue;
        if (value.shape()[1] != std::ssize(feed.tokenMask) || inputs[input].sizeOf(1) != openSize)
            return false;
        value = takenAlong(value, 1, positions);
    }
    feed.inputs = std::move(shorter);
    return true;
}

void handlePadding(Feed& feed, const std::vector<ModelInput>& inputs)
{
    const auto mask = std::ranges::find_if(feed.inputs, [&](const auto& input) {
        // A pixel mask of this shape marks patches, which are padded as tokens are.
        return (isTokenMask(input.first) || isPixelMask(input.first)) && input.second.rank() == 2
            && input.second.shape()[0] == feed.batchSize;
    });
    if (mask == feed.inputs.end())
        return;
    for (const float value : mask->second.toFloats())
        feed.tokenMask.push_back(value != 0 ? 1 : 0);
    if (std::ranges::count(feed.tokenMask, 0) == 0 || (!inputs.empty() && cutPadding(feed, inputs)))
        feed.tokenMask.clear();
}

} // namespace

int fixedBatchSize(const std::vector<ModelInput>& inputs, const NamedTensors& sample)
{
    for (size_t input = 0; input < inputs.size(); ++input) {
        if (isOneRow(sample[input].second) && inputs[input].sizeOf(0) > 1)
            return static_cast<int>(std::min<std::int64_t>(inputs[input].sizeOf(0), std::numeric_limits<int>::max()));
    }
    return 1;
}

Feed makeFeed(std::vector<NamedTensors> samples, int batchSize, const std::vector<ModelInput>& inputs,
              const QString& file)
{
    Feed feed{.sampleCount = static_cast<int>(samples.size()), .batchSize = batchSize};
    samples.resize(batchSize, NamedTensors(samples.back()));
    feed.inputs = batchSize == 1 ? std::move(samples.front()) : stackedSamples(samples, inputs, file);
    handlePadding(feed, inputs);
    return feed;
}

Tensor withoutFiller(const Tensor& value, const Feed& feed)
{
    const bool hasFiller = feed.sampleCount < feed.batchSize;
    if ((!hasFiller && feed.tokenMask.empty()) || value.isNull() || value.rank() == 0 || value.size() == 0
        || bitsPerElement(value.type()) < 8)
        return value;

    const std::int64_t rows = value.shape().front();
    const std::int64_t tokens = std::ssize(feed.tokenMask) / feed.batchSize;
    if (rows == feed.batchSize) {
        const std::vector<int> axes = tokens > 0 ? tokenAxesOf(value.shape(), tokens) : std::vector<int>();
        return axes.empty() ? value.rows(0, feed.sampleCount) : withoutPaddedTokens(value, feed, axes);
    }
    // Batch and tokens in one axis, as before a Gemm.
    if (rows == std::ssize(feed.tokenMask))
        return takenAlong(value, 0, realTokens(std::span(feed.tokenMask).first(tokens * feed.sampleCount)));
    return value;
}

} // namespace ql
