// Before: s = Shape(x), n = Gather(s, i), or Reshape(x, Concat(n, …)).
// After:  s and n are stored where their sizes are fixed, and the Reshape has a stored shape, with 0 for an open size
//         that stays on its axis and -1 for one other. Open sizes stay open.

#include "core/passes/passes.h"

#include <algorithm>

namespace ql {
namespace {

using ListedSizes = std::vector<Dimension>;

std::optional<ListedSizes> sizesListedBy(const Node* node, const GraphIndex& index)
{
    const auto dimensions = node && node->is("Shape") ? index.typeOf(node->input(0)).dimensions : std::nullopt;
    if (!dimensions)
        return std::nullopt;
    const std::int64_t rank = std::ssize(*dimensions);
    const auto bound = [&](std::int64_t axis) {
        return std::clamp<std::int64_t>(axis < 0 ? axis + rank : axis, 0, rank);
    };
    const std::int64_t first = bound(node->integer("start", 0));
    return ListedSizes(dimensions->begin() + first,
                       dimensions->begin() + std::max(first, bound(node->integer("end", rank))));
}

/// Null unless the node gives only fixed sizes.
Tensor fixedSizesOf(const Node& node, const GraphIndex& index)
{
    if (node.is("Size")) {
        const std::optional<Shape> shape = index.typeOf(node.input(0)).staticShape();
        return shape ? Tensor::scalar(elementCount(*shape)) : Tensor();
    }
    const Tensor* picks = node.is("Gather") ? index.constant(node.input(1)) : nullptr;
    const std::optional<ListedSizes> listed = sizesListedBy(picks ? index.producer(node.input(0)) : &node, index);
    if (!listed)
        return {};
    ListedSizes given = picks ? ListedSizes() : *listed;
    const std::int64_t count = std::ssize(*listed);
    for (const std::int64_t pick : picks ? picks->toIntegers() : Shape())
        given.push_back(pick >= -count && pick < count ? (*listed)[(pick + count) % count] : Dimension());
    const std::optional<Shape> sizes = ValueType{.dimensions = given}.staticShape();
    return sizes ? Tensor::from(picks ? picks->shape() : Shape{count}, *sizes) : Tensor();
}

std::optional<Shape> storableTarget(const Node& reshape, const GraphIndex& index)
{
    const auto before = index.typeOf(reshape.input(0)).dimensions.value_or(ListedSizes());
    const auto after = index.typeOf(reshape.output(0)).dimensions;
    if (!after || reshape.input(1).empty() || index.isConstant(reshape.input(1)))
        return std::nullopt;
    Shape target;
    for (const Dimension& size : *after) {
        if (size.size == 0)
            return std::nullopt;
        // Some exporters give all open sizes one name.
        const bool stays = !size.symbol.empty() && target.size() < before.size() && before[target.size()] == size
                        && std::ranges::count(before, size) == 1;
        target.push_back(stays ? 0 : size.size);
    }
    return std::ranges::count(target, -1) <= 1 ? std::optional(target) : std::nullopt;
}

} // namespace

void foldShapes(Preparation& prepared)
{
    NameMaker names(prepared.model);
    rewriteGraphs(prepared.model.graph, [&](Graph& graph, const GraphIndex* outer) {
        const GraphIndex index(graph, outer);
        for (Node& node : graph.nodes) {
            if (Tensor sizes = fixedSizesOf(node, index); !sizes.isNull() && !index.isOutput(node.output(0))) {
                graph.initializers[node.output(0)] = std::move(sizes);
            } else if (const auto target = node.is("Reshape") ? storableTarget(node, index) : std::nullopt) {
                node.inputs[1] = addInitializer(graph, names, node.output(0) + "_shape",
                                                Tensor::from({std::ssize(*target)}, *target));
                node.attributes.erase("allowzero");
            }
        }
        std::erase_if(graph.nodes, [&](const Node& node) { return graph.initializer(node.output(0)); });
    });
}

} // namespace ql
