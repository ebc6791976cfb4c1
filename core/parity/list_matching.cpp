#include "core/parity/list_matching.h"

#include "core/parity/axis_split.h"

#include <algorithm>
#include <cmath>

namespace ql {
namespace {

struct ListEntries {
    std::span<const float> values;
    AxisSplit split;

    size_t fields() const { return split.outer * split.inner; }
    float at(size_t entry, size_t field) const { return values[firstOf(split, field) + entry * split.inner]; }

    Tensor taken(Shape shape, int axis, const std::vector<size_t>& entries) const
    {
        shape[axis] = std::ssize(entries);
        const AxisSplit shorter = splitAround(shape, axis);
        std::vector<float> kept(entries.size() * fields());
        for (size_t field = 0; field < fields(); ++field) {
            for (size_t entry = 0; entry < entries.size(); ++entry)
                kept[firstOf(shorter, field) + entry * split.inner] = at(entries[entry], field);
        }
        return Tensor::from(std::move(shape), std::move(kept));
    }
};

/// One over each field's variance, so that a coordinate and a score weigh alike.
std::vector<double> fieldWeights(const ListEntries& list)
{
    std::vector<double> weights;
    const auto count = static_cast<double>(list.split.length);
    for (size_t field = 0; field < list.fields(); ++field) {
        double sum = 0;
        double squares = 0;
        for (size_t entry = 0; entry < list.split.length; ++entry) {
            sum += list.at(entry, field);
            squares += std::pow(list.at(entry, field), 2);
        }
        // A short list, or one whose entries are alike, says little of the spread.
        constexpr double shareOfSize = 0.01;
        weights.push_back(count / std::max({squares - sum * sum / count, shareOfSize * squares, 1e-30}));
    }
    return weights;
}

} // namespace

void matchEntries(OutputPair& pair, int axis)
{
    Shape shape = pair.reference.shape();
    if (pair.other.rank() != pair.reference.rank() || shape.empty())
        return;
    const auto differing = std::ranges::mismatch(shape, pair.other.shape()).in1 - shape.begin();
    axis =
        static_cast<int>(differing < std::ssize(shape) ? differing : std::min<qsizetype>(axis, std::ssize(shape) - 1));
    const ListEntries expected{pair.reference.values<float>(), splitAround(shape, axis)};
    const ListEntries actual{pair.other.values<float>(), splitAround(pair.other.shape(), axis)};
    shape[axis] = pair.other.shape()[axis];
    constexpr double mostWork = 2e8;
    if (shape != pair.other.shape()
        || static_cast<double>(expected.values.size()) * static_cast<double>(actual.split.length) > mostWork)
        return;

    // In spreads of the fields, as a root of the mean square.
    constexpr double farthest = 0.25;
    const std::vector<double> weights = fieldWeights(expected);
    std::vector<bool> used(actual.split.length);
    std::vector<size_t> references;
    std::vector<size_t> others;
    for (size_t entry = 0; entry < expected.split.length; ++entry) {
        double nearest = farthest * farthest * static_cast<double>(expected.fields());
        std::optional<size_t> match;
        for (size_t candidate = 0; candidate < used.size(); ++candidate) {
            double distance = 0;
            for (size_t field = 0; !used[candidate] && field < weights.size() && distance < nearest; ++field)
                distance += weights[field] * std::pow(expected.at(entry, field) - actual.at(candidate, field), 2);
            if (!used[candidate] && distance < nearest) {
                nearest = distance;
                match = candidate;
            }
        }
        if (match) {
            used[*match] = true;
            references.push_back(entry);
            others.push_back(*match);
        }
    }
    pair.matchedEntries = std::ssize(references);
    pair.unmatchedEntries = static_cast<std::int64_t>(expected.split.length + used.size()) - 2 * pair.matchedEntries;
    const Tensor reference = expected.taken(shape, axis, references);
    pair.other = actual.taken(shape, axis, others);
    pair.reference = reference;
}

} // namespace ql
