// Before: Reshape(x, [1, 12, 64]).  After: Reshape(x, [4, 12, 64]), or for an open size -1, 0 or one read from a shape.

#include "core/edit/shapes/reshape_placements.h"
#include "core/edit/shapes/size_repairs.h"

#include <algorithm>
#include <numeric>

namespace ql {
namespace {

Shape newShapeOf(const ResizedAxes& axes)
{
    Shape shape;
    std::ranges::transform(axes, std::back_inserter(shape), &ResizedAxis::after);
    return shape;
}

/// Without axes, it would also drop an axis that happens to have the size 1 now.
void nameSqueezedAxes(Node& node, const ResizedAxes& input, SizeScope& scope)
{
    Shape axes;
    for (std::int64_t axis = 0; axis < std::ssize(input); ++axis) {
        if (input[axis].before == 1 && !input[axis].changes())
            axes.push_back(axis);
    }
    if (axes.empty()) {
        node.op = "Identity";
        node.inputs.resize(1);
    } else if (scope.opset() < 13) {
        node.attributes["axes"] = axes;
    } else {
        node.inputs = {node.input(0),
                       scope.addConstant(node.output(0) + "_axes", Tensor::from({std::ssize(axes)}, axes))};
    }
}

void transposeAhead(Node& node, const ResizedAxes& axes, std::pair<size_t, size_t> move, SizeScope& scope)
{
    Shape order(axes.size());
    std::iota(order.begin(), order.end(), 0);
    order.erase(order.begin() + static_cast<std::ptrdiff_t>(move.second));
    order.insert(order.begin() + static_cast<std::ptrdiff_t>(move.first), static_cast<std::int64_t>(move.second));
    std::vector<std::optional<ResizedAxis>> entries;
    Shape permutation(order.size());
    for (const std::int64_t axis : order) {
        permutation[axis] = std::ssize(entries);
        entries.emplace_back(axes[axis]);
    }
    const std::string split =
        scope.addNode(node, {.op = "Reshape", .inputs = {node.input(0), scope.addSizes(node, entries)}});
    node.op = "Transpose";
    node.inputs = {split};
    node.attributes = {{"perm", permutation}};
}

void writeTarget(Node& node, const ResizedAxes& input, const ResizedAxes& output, const Shape& target, SizeScope& scope)
{
    const SizeChange& change = scope.change();
    std::vector<std::optional<ResizedAxis>> entries(output.size());
    size_t freeAxis = std::ranges::find(target, -1) - target.begin();
    for (size_t axis = 0; axis < output.size(); ++axis) {
        const bool isCopied = axis < input.size() && input[axis].changesLike(output[axis]);
        if (target[axis] == -1 || target[axis] == output[axis].after || (target[axis] == 0 && isCopied))
            continue;
        entries[axis] = output[axis];
        if (!change.opens || !output[axis].changes())
            continue;
        const bool hasFreeAxis = freeAxis < output.size();
        if (hasFreeAxis && isCopied) {
            entries[axis] = fixedEntry(0);
            node.attributes.erase("allowzero");
        } else if (!hasFreeAxis || (!output[freeAxis].changes() && !change.othersAreOpen)) {
            if (hasFreeAxis)
                entries[freeAxis] = output[freeAxis];
            entries[axis] = fixedEntry(-1);
            freeAxis = axis;
        }
    }
    if (std::ranges::any_of(entries, [](const auto& entry) { return entry.has_value(); }))
        node.inputs[1] = scope.addSizes(node, entries, node.input(1));
}

} // namespace

ResizedAxes repairReshape(Node& node, const Shape& output, SizeScope& scope)
{
    const ResizedAxes input = scope[node.input(0)].axes;
    if (std::ranges::none_of(input, &ResizedAxis::changes))
        return {};
    if (node.is("Squeeze") && node.input(1).empty() && !node.attributes.contains("axes"))
        nameSqueezedAxes(node, input, scope);

    const ResizedValue& operand = scope[node.input(1)];
    const Shape target = node.is("Reshape") ? operand.after.integers().value_or(Shape()) : Shape();
    const auto free = std::ranges::find(target, -1);
    std::vector<ReshapePlacement> placements = reshapePlacements(
        input, output, free == target.end() ? std::nullopt : std::optional<size_t>(free - target.begin()));
    // A larger picture must not turn into more samples, as Reshape(pooled, [-1, channels]) would have it.
    const bool keepsBatch = !scope.change().isBatch && input.size() > 3 && !input.front().changes() && !output.empty()
                         && input.front().before == output.front();
    std::erase_if(placements, [&](const ReshapePlacement& way) {
        return (way.move && scope.change().othersAreOpen) || (keepsBatch && way.axes.front().changes());
    });

    // A shape that is computed from the new sizes, and fits them, is what the model's author meant.
    const std::optional<Shape> asItIs = scope.infer(node, &ResizedValue::after).front().type.staticShape();
    const bool followsInput =
        asItIs && elementCount(*asItIs) == elementCount(newShapeOf(input)) && operand.before.integers() != target;
    if (followsInput || target.empty() || target.size() != output.size()) {
        const auto same = std::ranges::find_if(
            placements, [&](const ReshapePlacement& way) { return newShapeOf(way.axes) == asItIs; });
        return same == placements.end() ? ResizedAxes() : same->axes;
    }
    if (placements.empty())
        return {};
    const ReshapePlacement& chosen = placements[scope.choose(node, output, placements.size())];
    if (chosen.move)
        transposeAhead(node, chosen.axes, *chosen.move, scope);
    else
        writeTarget(node, input, chosen.axes, target, scope);
    return chosen.axes;
}

} // namespace ql
