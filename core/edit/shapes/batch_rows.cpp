#include "core/edit/shapes/batch_rows.h"

#include "core/model/graph_edit.h"
#include "core/model/graph_index.h"
#include "core/ops/operator_table.h"
#include "core/passes/prepare.h"
#include "core/runtime/collections.h"

#include <algorithm>
#include <random>
#include <ranges>

namespace ql {
namespace {

/// Larger batches repeat them. A prime, so that the repeats line up with no axis.
constexpr std::int64_t mostDistinctSamples = 11;
constexpr size_t mostRowLayouts = 24;
constexpr size_t probesPerRound = 16;

std::int64_t elementsBefore(const Shape& shape, size_t axis)
{
    return elementCount({shape.begin(), shape.begin() + static_cast<std::ptrdiff_t>(axis)});
}

/// Takes the tensor as `outer` × `count` × the rest, and gives these entries of the middle axis, flattened.
Tensor pickedRows(const Tensor& tensor, std::int64_t outer, std::int64_t count, const Shape& rows)
{
    const auto pick = [&]<typename T>(std::span<const T> all) {
        std::vector<T> picked;
        const size_t length = all.empty() ? 0 : all.size() / static_cast<size_t>(outer * count);
        for (std::int64_t block = 0; block < outer; ++block) {
            for (const std::int64_t row : rows) {
                const std::span<const T> run = all.subspan(static_cast<size_t>(block * count + row) * length, length);
                picked.insert(picked.end(), run.begin(), run.end());
            }
        }
        return picked;
    };
    const Shape shape{tensor.size() / count * std::ssize(rows)};
    return tensor.type() == DataType::String ? Tensor::fromStrings(shape, pick(tensor.strings()))
                                             : Tensor::fromVector(tensor.type(), shape, pick(tensor.bytes()));
}

/// Noise looks alike to a network, and masks of ones hide a mix-up. So each sample gets its own gain or length.
/// Every other one is lowered by `offset` first.
Tensor withRowsSetApart(const Tensor& tensor, size_t axis, float offset)
{
    if (bitsPerElement(tensor.type()) == 0 || tensor.size() == 0)
        return tensor;
    std::vector<float> values = tensor.toFloats();
    const bool isMask = std::ranges::count(values, 1.0F) == std::ssize(values);
    if (!isMask && !isFloating(tensor.type()))
        return tensor;
    const std::int64_t count = tensor.shape()[axis];
    const std::int64_t length = tensor.size() / elementsBefore(tensor.shape(), axis + 1);
    for (std::int64_t start = 0; start < tensor.size(); start += length) {
        const std::int64_t row = start / length % count;
        const std::span<float> run = std::span(values).subspan(start, length);
        const float gain = 1 + static_cast<float>(row) / 2;
        if (isMask)
            std::ranges::fill(run.last((row + 1) * length / (count + 2)), 0.0F);
        else
            std::ranges::for_each(run,
                                  [&](float& value) { value = row % 2 == 0 ? value * gain : (value - offset) / gain; });
    }
    return Tensor::from(tensor.shape(), std::move(values)).castTo(tensor.type());
}

/// Integers of which nothing is known are made up as ones. A text of one token can be so ill-conditioned that rounding
/// alone changes the outputs, so this gives it others. Null for any other input.
Tensor withVariedTokens(const std::string& name, const Tensor& tensor)
{
    constexpr unsigned tokenCount = 100;
    if (!isInteger(tensor.type()) || tensor.rank() < 2 || toQString(name).contains("mask"_L1, Qt::CaseInsensitive))
        return {};
    Shape values = tensor.toIntegers();
    if (std::ranges::count(values, 1) < std::ssize(values))
        return {};
    std::mt19937 random(1); // NOLINT(cert-msc32-c,cert-msc51-cpp): runs must repeat
    std::ranges::generate(values, [&] { return static_cast<std::int64_t>(random() % tokenCount); });
    return Tensor::from(tensor.shape(), std::move(values)).castTo(tensor.type());
}

/// The products of what may come before the samples, judging by a value's shape for two sizes of the batch.
Shape rowLayouts(const Shape& batch, std::int64_t size, const Shape& alone, std::int64_t oldSize)
{
    Shape layouts;
    if (batch.size() != alone.size())
        return oldSize == 1 && elementCount(batch) == elementCount(alone) * size ? Shape{1} : Shape();
    for (size_t axis = 0; axis < batch.size(); ++axis) {
        const std::int64_t merged = alone[axis] / oldSize;
        Shape expected = alone;
        expected[axis] = merged * size;
        if (alone[axis] % oldSize != 0 || expected != batch)
            continue;
        // The batch may be merged with other axes, as their first, their last or between them.
        const std::int64_t before = elementsBefore(batch, axis);
        layouts.push_back(before * merged);
        for (std::int64_t outer = 1; outer < merged && layouts.size() < mostRowLayouts; ++outer) {
            if (merged % outer == 0)
                layouts.push_back(before * outer);
        }
    }
    return layouts;
}

/// The values of `part` that depend on those of the inputs in `carryData`, and that the original has too.
std::vector<std::string> comparableValues(const Graph& part, std::unordered_set<std::string> carryData,
                                          const GraphIndex& original)
{
    std::vector<std::string> values;
    for (const Node& node : part.nodes) {
        if (hasTrait(node, op::ReadsShape) || std::ranges::none_of(valuesReadBy(node), [&](const std::string& name) {
                return carryData.contains(name);
            }))
            continue;
        for (const std::string& name : node.outputs) {
            if (!name.empty() && carryData.insert(name).second && original.producer(name))
                values.push_back(name);
        }
    }
    return values;
}

EditCheck uncheckedForSameValues(const std::string& output)
{
    return {false, Message::tr("The edited model runs, but all made-up samples give the same “%1”, so a mix-up of "
                               "samples would not show.")
                       .arg(output)};
}

} // namespace

InputShapes withBatchOf(InputShapes shapes, const BatchAxes& axes, std::int64_t size)
{
    for (const auto& [input, axis] : axes)
        shapes[input][axis] = size;
    return shapes;
}

BatchRows::BatchRows(const Model& original, const InputShapes& shapes, BatchAxes axes, std::int64_t largest,
                     const EditContext& context)
    : m_original(original)
    , m_context(context)
    , m_axes(std::move(axes))
    , m_oldSize(shapes.at(m_axes.begin()->first)[m_axes.begin()->second])
    , m_distinct(std::clamp<std::int64_t>(largest, 2, mostDistinctSamples))
    , m_tolerances(original)
{
    try {
        m_samples = syntheticInputs(original, withBatchOf(shapes, m_axes, m_distinct));
    } catch (const Error& error) {
        m_alone.failure = {.reason = error.cause()};
        return;
    }
    // Negative numbers and other tokens show more, but not every model takes them.
    NamedTensors cautious = m_samples;
    for (size_t at = 0; at < m_samples.size(); ++at) {
        auto& [name, tensor] = m_samples[at];
        if (const size_t* axis = findIn(m_axes, name)) {
            cautious[at].second = withRowsSetApart(tensor, *axis, 0);
            const Tensor tokens = withVariedTokens(name, tensor);
            tensor = tokens.isNull() ? withRowsSetApart(tensor, *axis, 0.5F) : tokens;
        }
    }
    runAlone();
    const auto lacksValues = [&](const std::vector<Tensor>& run) {
        return uncheckedForLackOfValues(original.graph.outputs, run).has_value();
    };
    if (m_alone.failure || std::ranges::any_of(m_alone.values, lacksValues)) {
        m_samples = std::move(cautious);
        runAlone();
    }
}

void BatchRows::runAlone()
{
    std::vector<NamedTensors> feeds;
    for (std::int64_t sample = 0; sample < m_distinct; ++sample)
        feeds.push_back(feedOf(Shape(m_oldSize, sample)));
    m_alone = runEach(m_original, std::move(feeds), m_context);
}

NamedTensors BatchRows::feedOf(const Shape& samples) const
{
    NamedTensors feed = m_samples;
    for (auto& [name, tensor] : feed) {
        if (const size_t* axis = findIn(m_axes, name)) {
            Shape shape = tensor.shape();
            shape[*axis] = std::ssize(samples);
            tensor = pickedRows(tensor, elementsBefore(shape, *axis), m_distinct, samples).reshaped(shape);
        }
    }
    return feed;
}

NamedTensors BatchRows::batchOf(std::int64_t size) const
{
    Shape samples;
    for (std::int64_t row = 0; row < size; ++row)
        samples.push_back(row % m_distinct);
    return feedOf(samples);
}

std::vector<Tensor> BatchRows::expectedRows(const TrialRuns& alone, size_t value, std::int64_t size) const
{
    std::vector<Tensor> expected;
    for (std::int64_t row = 0; row < size; ++row)
        expected.push_back(alone.values[row % m_distinct][value]);
    return expected;
}

bool BatchRows::rowsMatchIn(std::int64_t outer, const Tensor& batch, const std::vector<Tensor>& expected,
                            const std::string& name) const
{
    const std::int64_t size = std::ssize(expected);
    for (std::int64_t row = 0; row < size; ++row) {
        if (expected[row].shape() != expected.front().shape()
            || !agreeWithin(pickedRows(expected[row], outer, m_oldSize, {row % m_oldSize}),
                            pickedRows(batch, outer, size, {row}), m_tolerances.of(name)))
            return false;
    }
    return true;
}

bool BatchRows::rowsMatch(const Tensor& batch, const std::vector<Tensor>& expected, const std::string& name) const
{
    if (batch.isNull())
        return true;
    const std::int64_t size = std::ssize(expected);
    const auto matchesIn = [&](std::int64_t outer) { return rowsMatchIn(outer, batch, expected, name); };
    const auto equals = [&](const Tensor& value) { return agreeWithin(value, batch, m_tolerances.of(name)); };
    if (size == 1 && m_oldSize == 1)
        return equals(expected.front()) || (sameLayout(batch.shape(), expected.front().shape()) && matchesIn(1));
    // A value may also be the same for all samples, or a list whose length they decide, such as detections.
    return std::ranges::any_of(rowLayouts(batch.shape(), size, expected.front().shape(), m_oldSize), matchesIn)
        || std::ranges::all_of(expected, equals) || (m_oldSize == 1 && equals(joinedElements(expected)));
}

std::optional<size_t> BatchRows::differingOutput(const std::vector<Tensor>& outputs, std::int64_t size) const
{
    for (size_t output = 0; output < outputs.size(); ++output) {
        m_context.progress.throwIfCancelled();
        if (!rowsMatch(outputs[output], expectedRows(m_alone, output, size), m_original.graph.outputs[output]))
            return output;
    }
    return std::nullopt;
}

NamedTensors BatchRows::copiesOfLastRow(std::int64_t size) const
{
    return feedOf(Shape(size, (size - 1) % m_distinct));
}

std::optional<size_t> BatchRows::outputSwayedByOtherRows(const std::vector<Tensor>& outputs,
                                                         const std::vector<Tensor>& ofCopies, std::int64_t size) const
{
    for (size_t output = 0; output < outputs.size(); ++output) {
        const Tensor& batch = outputs[output];
        if (batch.isNull() || batch.shape() != ofCopies[output].shape())
            continue;
        const Shape layouts = rowLayouts(batch.shape(), size, m_alone.values.front()[output].shape(), m_oldSize);
        RoundingTolerance tolerance = m_tolerances.of(m_original.graph.outputs[output]);
        tolerance.error /= 100;
        const auto staysIn = [&](std::int64_t outer) {
            return agreeWithin(pickedRows(ofCopies[output], outer, size, {size - 1}),
                               pickedRows(batch, outer, size, {size - 1}), tolerance);
        };
        if (!layouts.empty() && std::ranges::none_of(layouts, staysIn))
            return output;
    }
    return std::nullopt;
}

std::optional<EditCheck> BatchRows::uncheckedForLikeSamples(const std::vector<Tensor>& outputs, std::int64_t size) const
{
    const Graph& graph = m_original.graph;
    const auto batched = std::views::keys(m_axes);
    const std::vector<std::string> computed =
        comparableValues(graph, {batched.begin(), batched.end()}, GraphIndex(graph));
    const std::unordered_set<std::string> readSamples(computed.begin(), computed.end());
    std::optional<size_t> alike;
    bool anyDiffers = false;
    for (size_t output = 0; size > 1 && output < outputs.size(); ++output) {
        const Tensor& first = m_alone.values.front()[output];
        const bool differs = std::ranges::any_of(
            m_alone.values, [&](const std::vector<Tensor>& run) { return !agreeWithin(first, run[output], {}); });
        anyDiffers = anyDiffers || differs;
        if (differs || !readSamples.contains(graph.outputs[output]))
            continue;
        // A label may be the same beside scores that differ, but it must have a row for each sample.
        if (size != m_oldSize && outputs[output].shape() == first.shape())
            return uncheckedForSameValues(graph.outputs[output]);
        alike = output;
    }
    return alike && !anyDiffers ? std::optional(uncheckedForSameValues(graph.outputs[*alike])) : std::nullopt;
}

Message BatchRows::noteOnInterleaving(const std::vector<Tensor>& outputs, std::int64_t size) const
{
    for (size_t output = 0; size > 1 && size != m_oldSize && output < outputs.size(); ++output) {
        const std::string& name = m_original.graph.outputs[output];
        const std::vector<Tensor> expected = expectedRows(m_alone, output, size);
        const Shape layouts = rowLayouts(outputs[output].shape(), size, expected.front().shape(), m_oldSize);
        const auto matchesIn = [&](std::int64_t outer) { return rowsMatchIn(outer, outputs[output], expected, name); };
        if (layouts.size() > 1 && !matchesIn(std::ranges::min(layouts)) && std::ranges::any_of(layouts, matchesIn))
            return Message::tr("In the output “%1”, the samples are interleaved along one axis.").arg(name);
    }
    return {};
}

NodeId BatchRows::nodeThatMixes(const Model& edited, size_t output, std::int64_t size) const
{
    const GraphIndex original(m_original.graph);
    std::string wrong = edited.graph.outputs[output];
    std::vector<std::string> right;
    // All values at once may not fit in memory, so each round tries a few between the right ones and the wrong one.
    while (true) {
        const Graph part = extractPart(edited, right, {wrong}).graph;
        std::vector<std::string> suspects = comparableValues(part, {part.inputs.begin(), part.inputs.end()}, original);
        std::erase_if(suspects,
                      [&](const std::string& name) { return original.producer(name) == original.producer(wrong); });
        std::vector<std::string> probes;
        for (size_t at = 0; at < suspects.size(); at += suspects.size() / probesPerRound + 1)
            probes.push_back(suspects[at]);
        if (probes.empty())
            break;
        const TrialRuns alone = runEach(extractPart(m_original, {}, probes), m_alone.inputs, m_context);
        const TrialRuns batch = runEach(extractPart(edited, {}, probes), {batchOf(size)}, m_context);
        if (alone.failure || batch.failure)
            break;
        for (size_t at = 0; at < probes.size(); ++at) {
            if (!rowsMatch(batch.values.front()[at], expectedRows(alone, at, size), probes[at])) {
                wrong = probes[at];
                break;
            }
            right.push_back(probes[at]);
        }
    }
    const Node* node = original.producer(wrong);
    return node ? node->id : noNode;
}

} // namespace ql
