#include "core/diff/value_runs.h"

#include "core/analysis/layer_probes.h"
#include "core/analysis/node_outcomes.h"
#include "core/base/parallel.h"
#include "core/data/filler.h"
#include "core/parity/axis_split.h"

#include <numeric>

namespace ql {
namespace {

/// A float in each model, and what the arenas round up.
constexpr std::int64_t bytesPerComparedValue = 12;

struct ValueTally {
    ErrorSums sums;
    bool hasNumbers = false;
    bool hasTexts = false;
    std::optional<BothSides<Shape>> shapes;

    void merge(const ValueTally& later)
    {
        sums.merge(later.sums);
        hasNumbers = hasNumbers || later.hasNumbers;
        hasTexts = hasTexts || later.hasTexts;
        shapes = shapes ? shapes : later.shapes;
    }
};

ValueTally tallyValues(const Tensor& before, const Tensor& after)
{
    ValueTally tally;
    if (before.isNull() || after.isNull())
        return tally;
    if (!sameLayout(before.shape(), after.shape())) {
        tally.shapes = {before.shape(), after.shape()};
    } else if (holdsNumbers(before) && holdsNumbers(after)) {
        tally.hasNumbers = true;
        tally.sums.add(before.castTo(DataType::Float).values<float>(), after.castTo(DataType::Float).values<float>());
    } else if (before.type() == DataType::String && after.type() == DataType::String) {
        tally.hasTexts = true;
        tally.sums.nonFinite =
            std::inner_product(before.strings().begin(), before.strings().end(), after.strings().begin(),
                               std::int64_t(), std::plus(), std::not_equal_to());
    }
    return tally;
}

/// Under the other model's names, and in its float type.
NamedTensors inputsForOther(const ValueRuns& runs, const NamedTensors& inputs)
{
    const DiffSide other = opposite(runs.side);
    const ValueLookup given(inputs.begin(), inputs.end());
    NamedTensors renamed;
    for (const BothSides<std::string>& names : runs.diff.inputs) {
        const Tensor* value = findIn(given, names[runs.side]);
        if (!value)
            continue;
        const DataType type = runs.diff.models[other]->graph.typeOf(names[other]).element;
        const bool converts = (isFloating(type) && isFloating(value->type()))
                           || (isInteger(type) && isInteger(value->type()) && bitsPerElement(type) >= 32);
        renamed.emplace_back(names[other], converts ? value->castTo(type) : *value);
    }
    return renamed;
}

void measureGroup(const ValueRuns& runs, std::span<ComparedValue> values, int threads,
                  SessionOptions::Optimization optimization, const Progress& progress)
{
    std::vector<Session> sessions;
    for (const DiffSide side : diffSides) {
        SessionOptions options{.optimization = optimization};
        for (const ComparedValue& value : values)
            options.probes.push_back(value.tensors[side]);
        sessions.emplace_back(*runs.diff.models[side], runs.runtime, options);
    }
    const AxisFollower follower(*runs.diff.models[runs.side]);
    const auto tallyFeed = [&](size_t index) {
        const Feed feed = runs.samples.feed(index);
        BothSides<ValueLookup> given;
        for (const DiffSide side : diffSides)
            given[side] =
                valuesOfRun(sessions[side], side == runs.side ? feed.inputs : inputsForOther(runs, feed.inputs));
        const std::shared_ptr<const MarkedValues> marks = follower.marksIn(feed);
        std::vector<ValueTally> tallies;
        for (const ComparedValue& value : values) {
            BothSides<Tensor> both{valueIn(given[OldSide], value.tensors[OldSide]),
                                   valueIn(given[NewSide], value.tensors[NewSide])};
            if (!both[OldSide].isNull() && !both[NewSide].isNull()
                && sameLayout(both[OldSide].shape(), both[NewSide].shape())) {
                const Shape shape = both[runs.side].shape();
                for (Tensor& one : both)
                    one = withoutFiller(one.reshaped(shape), valueIn(*marks, value.tensors[runs.side]), feed);
            }
            tallies.push_back(tallyValues(both[OldSide], both[NewSide]));
        }
        return tallies;
    };
    std::vector<ValueTally> totals(values.size());
    mapInOrder(runs.samples.feedCount(), threads, progress, tallyFeed,
               [&](size_t, const std::vector<ValueTally>& tallies) {
                   for (size_t at = 0; at < totals.size(); ++at)
                       totals[at].merge(tallies[at]);
               });
    for (size_t at = 0; at < totals.size(); ++at) {
        values[at].error = totals[at].hasNumbers ? std::optional(totals[at].sums.figures()) : std::nullopt;
        values[at].isCompared = totals[at].hasNumbers || totals[at].hasTexts || totals[at].shapes;
        values[at].shapes = totals[at].shapes;
        values[at].unequal = totals[at].sums.nonFinite;
    }
}

} // namespace

void ValueRuns::requireInputs() const
{
    const Model& other = *diff.models[opposite(side)];
    for (const std::string& input : other.graph.inputs) {
        const auto isFed = [&](const BothSides<std::string>& names) { return names[opposite(side)] == input; };
        if (!other.graph.inputDefaults.contains(input) && std::ranges::none_of(diff.inputs, isFed)) {
            throw Error(
                ErrorKind::InvalidData, other.path,
                Message::tr("Only one of the models has the input %1, so the samples hold nothing for it.").arg(input));
        }
    }
}

void ValueRuns::measure(std::span<ComparedValue> values, SessionOptions::Optimization optimization,
                        const Progress& progress) const
{
    const Model shaped = withShapesOf(*diff.models[side], samples.feed(0).inputs, progress);
    std::vector<std::int64_t> bytes;
    std::int64_t largest = 1;
    for (const ComparedValue& value : values) {
        // A value of unknown size counts as the largest before it.
        const std::optional<Shape> shape = shaped.graph.typeOf(value.tensors[side]).staticShape();
        bytes.push_back(shape ? elementCount(*shape) * bytesPerComparedValue : largest);
        largest = std::max(largest, bytes.back());
    }
    const auto shareAt = [&](size_t at) { return static_cast<double>(at) / static_cast<double>(values.size()); };
    for (size_t first = 0, end = 0; first < values.size(); first = end) {
        std::int64_t used = 1;
        while (end < values.size() && (end == first || used + bytes[end] <= memoryBytes))
            used += bytes[end++];
        const auto threads =
            static_cast<int>(std::clamp<std::int64_t>(memoryBytes / used, 1, threadCount(runtime.threads)));
        measureGroup(*this, values.subspan(first, end - first), threads, optimization,
                     progress.part(shareAt(first), shareAt(end)));
    }
}

} // namespace ql
