// Before: Resize(x, sizes=[1, 64, 40, 40]), Expand(x, [2, 8, 16]) or Slice(x, ends=[1]), for the old size of x.
// After:  the entries for axes that change follow them.

#include "core/edit/shapes/size_repairs.h"

#include <algorithm>
#include <numeric>

namespace ql {
namespace {

using SizeEntries = std::vector<std::optional<ResizedAxis>>;

bool hasAnyEntry(const SizeEntries& entries)
{
    return std::ranges::any_of(entries, [](const auto& entry) { return entry.has_value(); });
}

/// Whether this entry of a list is the same number at both sizes.
bool isBakedEntry(const ResizedValue& list, size_t at)
{
    const auto entryOf = [&](const ValueFacts& facts) {
        return facts.elements && at < facts.elements->size() ? (*facts.elements)[at] : Term();
    };
    return entryOf(list.before).isSameAs(entryOf(list.after));
}

void replaceEntries(Node& node, size_t input, const SizeEntries& entries, SizeScope& scope)
{
    if (hasAnyEntry(entries))
        node.inputs[input] = scope.addSizes(node, entries, node.input(input));
}

Shape axesOrAll(Shape axes, size_t count, std::int64_t rank)
{
    if (axes.empty()) {
        axes.resize(count);
        std::iota(axes.begin(), axes.end(), 0);
    }
    for (std::int64_t& axis : axes)
        axis += axis < 0 ? rank : 0;
    const bool areValid = std::ranges::all_of(axes, [&](std::int64_t axis) { return axis >= 0 && axis < rank; });
    return areValid && axes.size() == count ? axes : Shape();
}

/// A picture is resized to match another, or by a whole factor, or else to a size that is meant to be fixed.
void repairResize(Node& node, const Shape& output, SizeScope& scope)
{
    const ResizedAxes input = scope[node.input(0)].axes;
    const Shape given = node.integers("axes");
    const Shape axes = axesOrAll(given, given.empty() ? output.size() : given.size(), std::ssize(output));
    if (node.input(3).empty() || input.size() != output.size())
        return;
    SizeEntries kept(axes.size());
    SizeEntries matched(axes.size());
    SizeEntries scaled(axes.size());
    for (size_t at = 0; at < axes.size(); ++at) {
        const ResizedAxis& from = input[axes[at]];
        const std::int64_t size = output[axes[at]];
        if (!isBakedEntry(scope[node.input(3)], at) || from.before == 0)
            continue;
        if (from.before == size && from.changes())
            kept[at] = matched[at] = scaled[at] = from;
        if (from.before == size || scope.change().isBatch)
            continue;
        if (from.changes() && size % from.before == 0)
            matched[at] = scaled[at] = {size, size / from.before * from.after, from.factors};
        if (const ResizedAxis* other = scope.changedAxisOfSize(size, axes[at]))
            matched[at] = *other;
    }
    const std::array ways{&matched, &scaled, &kept};
    replaceEntries(node, 3, *ways[scope.choose(node, output, scope.change().isBatch ? 1 : ways.size())], scope);
}

void repairExpand(Node& node, const Shape& output, SizeScope& scope)
{
    const ResizedAxes input = scope[node.input(0)].axes;
    const ResizedValue& operand = scope[node.input(1)];
    const Shape target = operand.after.integers().value_or(Shape());
    if (target.size() > output.size() || input.size() > output.size())
        return;
    SizeEntries kept(target.size());
    SizeEntries matched(target.size());
    bool mayMatch = false;
    for (size_t at = 0; at < target.size(); ++at) {
        const size_t fromEnd = target.size() - at;
        const ResizedAxis from = fromEnd <= input.size() ? input[input.size() - fromEnd] : ResizedAxis();
        if (target[at] == 1 || !isBakedEntry(operand, at))
            continue;
        if (from.changes() && from.before == target[at]) {
            kept[at] = matched[at] = fixedEntry(1);
        } else if (const ResizedAxis* other = scope.changedAxisOfSize(target[at], output.size() - fromEnd);
                   other && from.after == 1) {
            matched[at] = *other;
            mayMatch = true;
        }
    }
    replaceEntries(node, 1, scope.choose(node, output, mayMatch ? 2 : 1) == 0 ? kept : matched, scope);
}

/// The operands of a Slice, which were attributes before opset 10.
Shape sliceOperand(const Node& node, size_t input, const char* attribute, SizeScope& scope)
{
    return node.input(input).empty() ? node.integers(attribute)
                                     : scope[node.input(input)].after.integers().value_or(Shape());
}

void writeSliceBounds(Node& node, size_t input, const char* attribute, const SizeEntries& entries, SizeScope& scope)
{
    if (!hasAnyEntry(entries))
        return;
    if (node.input(input).empty()) {
        Shape bounds = node.integers(attribute);
        for (size_t at = 0; at < bounds.size(); ++at)
            bounds[at] = entries[at] ? entries[at]->after : bounds[at];
        node.attributes[attribute] = bounds;
        return;
    }
    // All its operands must have one type.
    const DataType type = scope[node.input(input)].after.type.element;
    replaceEntries(node, input, entries, scope);
    if (type != DataType::Int64)
        node.inputs[input] = scope.addNode(
            node,
            {.op = "Cast", .inputs = {node.input(input)}, .attributes = {{"to", static_cast<std::int64_t>(type)}}});
}

void repairSlice(Node& node, const Shape& output, SizeScope& scope)
{
    const ResizedValue& data = scope[node.input(0)];
    const Shape starts = sliceOperand(node, 1, "starts", scope);
    const Shape ends = sliceOperand(node, 2, "ends", scope);
    const Shape steps = sliceOperand(node, 4, "steps", scope);
    const Shape axes = axesOrAll(sliceOperand(node, 3, "axes", scope), starts.size(), std::ssize(data.axes));
    constexpr std::int64_t toTheEnd = std::numeric_limits<std::int32_t>::max();
    constexpr std::int64_t beyondAnyBatch = 1 << 20;
    const bool hasOperands = !node.input(2).empty();
    SizeEntries newStarts(axes.size());
    SizeEntries newEnds(axes.size());
    for (size_t at = 0; at < axes.size() && ends.size() == axes.size(); ++at) {
        const ResizedAxis& axis = data.axes[axes[at]];
        if ((at < steps.size() && steps[at] < 0) || ends[at] > std::max(axis.before, beyondAnyBatch)
            || (hasOperands && !isBakedEntry(scope[node.input(2)], at)))
            continue;
        // A longer end on another axis is a limit that the author meant.
        if (axis.changes() && (ends[at] == axis.before || (ends[at] > axis.before && scope.change().isBatch))) {
            newEnds[at] = fixedEntry(toTheEnd);
            if (starts[at] > 0 && starts[at] + 1 == axis.before)
                newStarts[at] = fixedEntry(-1);
        } else if (const ResizedAxis* other = scope.changedAxisOfSize(ends[at], axes[at]);
                   other && hasOperands && !data.readsData && starts[at] == 0 && scope.choose(node, output, 2) == 1) {
            // As in a table of positions that is cut to the length of the text.
            newEnds[at] = *other;
        }
    }
    writeSliceBounds(node, 1, "starts", newStarts, scope);
    writeSliceBounds(node, 2, "ends", newEnds, scope);
}

} // namespace

void repairSizeOperands(Node& node, const Shape& output, SizeScope& scope)
{
    if (node.is("Resize"))
        repairResize(node, output, scope);
    else if (node.is("Expand"))
        repairExpand(node, output, scope);
    else if (node.is("Slice"))
        repairSlice(node, output, scope);
}

} // namespace ql
