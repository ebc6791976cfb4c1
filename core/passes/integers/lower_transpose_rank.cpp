// Before: Reshape → Transpose of more than five axes → Reshape, as in a pixel shuffle or the windows of an attention.
// After:  the same without the axes of size 1, and with neighbours that move together as one. NPUs take five at most.

#include "core/passes/integers/graph_rewriter.h"

namespace ql {

void lowerTransposeRank(const Node& node, GraphRewriter& graph)
{
    constexpr size_t mostAxes = 5;
    const Node* transpose = node.is("Reshape") ? graph.index().producer(node.input(0)) : nullptr;
    const Node* first = transpose && transpose->is("Transpose") ? graph.index().producer(transpose->input(0)) : nullptr;
    if (!first || !first->is("Reshape"))
        return;
    const Shape shape = graph.shapeOf(first->output(0)).value_or(Shape());
    const std::optional<Shape> result = graph.shapeOf(node.output(0));
    Shape order = transpose->integers("perm");
    if (shape.size() <= mostAxes || order.size() != shape.size() || !result)
        return;

    std::erase_if(order, [&](std::int64_t axis) { return shape.at(axis) == 1; });
    Shape ascending = order;
    std::ranges::sort(ascending);
    // The size of each run of axes that stay neighbours, by its first axis.
    std::map<std::int64_t, std::int64_t> sizes;
    Shape runs;
    for (size_t at = 0; at < order.size(); ++at) {
        if (at == 0 || std::ranges::find(ascending, order[at]) - std::ranges::find(ascending, order[at - 1]) != 1)
            runs.push_back(order[at]);
        sizes.try_emplace(runs.back(), 1).first->second *= shape[order[at]];
    }
    Shape merged;
    for (const auto& [axis, size] : sizes)
        merged.push_back(size);
    for (std::int64_t& axis : runs)
        axis = std::distance(sizes.begin(), sizes.find(axis));

    graph.replace(node, {first, transpose});
    std::string value = first->input(0);
    if (runs.size() > 1)
        value = graph.add("Transpose", {graph.add("Reshape", {value, graph.integers(merged)})}, {{"perm", runs}});
    graph.add("Reshape", {value, graph.integers(*result)});
}

} // namespace ql
