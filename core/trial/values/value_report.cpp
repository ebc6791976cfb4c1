#include "core/trial/values/value_report.h"

#include "core/analysis/layer_tally.h"
#include "core/ops/operators.h"
#include "core/parity/task/output_origins.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace ql {
namespace {

/// Where the channels of the last convolution or pooling lie by now, in a model that changes its layout on the way.
std::optional<int> channelsAfterTransposes(const GraphIndex& index, const std::string& name, int rank)
{
    std::vector<Shape> permutations;
    const Node* node = index.producer(name);
    for (; node && !hasTrait(node, op::Convolution | op::Pools);
         node = index.producer(firstVariableInput(*node, index))) {
        if (hasTrait(node, op::Permutes))
            permutations.push_back(node->integers("perm"));
        else if (!isPointwise(*node) && !hasTrait(node, op::Joins | op::Pads | op::Resamples))
            return std::nullopt;
    }
    int axis = 1;
    for (const Shape& permutation : std::views::reverse(permutations)) {
        axis = static_cast<int>(std::ranges::find(permutation, axis) - permutation.begin());
        if (std::ssize(permutation) != rank)
            return std::nullopt;
    }
    return node && axis < rank ? std::optional(axis) : std::nullopt;
}

std::optional<int> mapAxisOfValue(const GraphIndex& index, const std::string& name, const Shape& shape)
{
    const std::optional<int> followed = channelsAfterTransposes(index, name, static_cast<int>(shape.size()));
    return pictureAxisOf(shape, followed ? followed : findChannelAxis(index, name, shape));
}

MeasuredValue measuredValueOf(const Tensor& tensor, const Progress& progress)
{
    if (!holdsNumbers(tensor))
        return {tensor};
    return {tensor, summarizeTensor(tensor, -1, progress)};
}

} // namespace

ValueReport reportValue(ValueReader& reader, const std::string& name, std::optional<int> mapAxis,
                        const Progress& progress)
{
    const Tensor whole = reader.read(name, progress.part(0, 0.8));
    const Tensor tensor = reader.samplesPart(name, whole);
    ValueReport report{name, measuredValueOf(tensor, progress.part(0.8, 1)), tensor.shape() != whole.shape()};
    if (!holdsNumbers(tensor) || tensor.size() == 0)
        return report;
    report.mapAxis =
        mapAxis && *mapAxis < tensor.rank() ? mapAxis : mapAxisOfValue(reader.index(), name, tensor.shape());
    report.maps = arrangeAsPictures(tensor, {}, report.mapAxis);
    const std::vector<float>& cells = report.maps.reference;
    if (report.own.summary.nonFinite() > 0) {
        const auto first = std::ranges::find_if(cells, [](float cell) { return !std::isfinite(cell); }) - cells.begin();
        report.notableChannel =
            static_cast<int>(first % std::ssize(cells) / (std::ssize(cells) / report.maps.channels));
    }
    return report;
}

bool canCompareValue(const ValueReport& report, const ValueReader& reader)
{
    return isFloating(report.own.tensor.type()) && report.own.tensor.size() > 0
        && !reader.index().isConstant(report.name);
}

void addQuantizedValue(ValueReport& report, const ValueReader& reader, const QuantizedValue& value,
                       const Progress& progress)
{
    report.otherNote = value.note;
    report.nextInBoth = value.next;
    if (value.tensor.isNull())
        return;
    report.other = measuredValueOf(reader.samplesPart(report.name, value.tensor), progress);
    const Tensor reference = report.own.tensor.castTo(DataType::Float);
    LayerTally tally(value.encoding);
    tally.add(reference.values<float>(), report.other.tensor.values<float>(), splitAround(reference.shape(), {}));
    tally.finish(report.comparison);
    report.maps = arrangeAsPictures(reference, report.other.tensor, report.mapAxis);
    report.worstChannel = channelWithMostError(report.maps);
}

} // namespace ql
