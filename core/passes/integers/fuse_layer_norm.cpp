// Before: d = x - mean(x), d / sqrt(mean(d²) + ε), and perhaps a gain and a shift, along the last axis.
// After:  LayerNormalization. Spelled out on integers, the squares of all but the loudest rows would round to nothing.

#include "core/passes/integers/graph_rewriter.h"

namespace ql {
namespace {

const Node* madeBy(const std::string& value, std::string_view op, const GraphRewriter& graph)
{
    const Node* producer = graph.index().producer(value);
    return producer && producer->is(op) ? producer : nullptr;
}

const Node* meanOfLastAxis(const std::string& value, const GraphRewriter& graph)
{
    const Node* mean = madeBy(value, "ReduceMean", graph);
    const std::optional<Shape> shape = mean ? graph.shapeOf(mean->input(0)) : std::nullopt;
    if (!shape || mean->integer("keepdims", 1) == 0)
        return nullptr;
    const Tensor* given = graph.index().constant(mean->input(1));
    const Shape axes = given ? given->toIntegers() : mean->integers("axes");
    return axes == Shape{-1} || axes == Shape{std::ssize(*shape) - 1} ? mean : nullptr;
}

/// The value that `square` is the square of, or an empty name.
std::string squaredBy(const Node* square, const GraphRewriter& graph)
{
    const bool squares = square
                      && ((square->is("Pow") && graph.numberIn(square->input(1)) == 2)
                          || (square->is("Mul") && square->input(0) == square->input(1)));
    return squares ? square->input(0) : std::string();
}

struct SpelledLayerNorm {
    std::string input;
    float epsilon = 0;
    /// In graph order.
    std::vector<const Node*> nodes;
};

/// The value from which `centred` has had its mean taken, or an empty name. Its nodes are appended.
std::string uncentred(const std::string& centred, const GraphRewriter& graph, std::vector<const Node*>& nodes)
{
    const Node* difference = madeBy(centred, "Sub", graph);
    const Node* mean = difference ? meanOfLastAxis(difference->input(1), graph) : nullptr;
    if (!mean || mean->input(0) != difference->input(0))
        return {};
    for (const Node* node : {mean, difference}) {
        if (std::ranges::count(nodes, node) == 0)
            nodes.push_back(node);
    }
    return mean->input(0);
}

std::optional<SpelledLayerNorm> layerNormEndingIn(const Node& division, const GraphRewriter& graph)
{
    const Node* root = division.is("Div") ? madeBy(division.input(1), "Sqrt", graph) : nullptr;
    const Node* sum = root ? madeBy(root->input(0), "Add", graph) : nullptr;
    if (!sum)
        return std::nullopt;
    const size_t small = graph.numberIn(sum->input(0)) ? 0 : 1;
    const std::optional<double> epsilon = graph.numberIn(sum->input(small));
    const Node* variance = meanOfLastAxis(sum->input(1 - small), graph);
    if (!epsilon || !variance)
        return std::nullopt;
    const Node* square = graph.index().producer(variance->input(0));
    SpelledLayerNorm found{.epsilon = static_cast<float>(*epsilon)};
    found.input = uncentred(division.input(0), graph, found.nodes);
    // Some exporters take the mean off twice.
    if (found.input.empty() || uncentred(squaredBy(square, graph), graph, found.nodes) != found.input
        || graph.shapeOf(division.output(0)) != graph.shapeOf(found.input))
        return std::nullopt;
    found.nodes.insert(found.nodes.end(), {square, variance, sum, root, &division});
    return found;
}

/// The constant that the next node applies along the last axis by `op`, which then joins `found`. Else `neutral`.
Tensor takeOperand(SpelledLayerNorm& found, std::string_view op, std::int64_t width, float neutral,
                   const GraphRewriter& graph)
{
    const std::string& value = found.nodes.back()->output(0);
    const Node* next = graph.index().soleReader(value);
    const Tensor* operand =
        next && next->is(op) ? graph.index().constant(next->input(next->input(0) == value ? 1 : 0)) : nullptr;
    if (!operand || operand->size() != width || operand->rank() == 0 || operand->shape().back() != width
        || graph.shapeOf(next->output(0)) != graph.shapeOf(value))
        return Tensor::from({width}, std::vector<float>(width, neutral));
    found.nodes.push_back(next);
    return operand->reshaped({width});
}

} // namespace

void fuseLayerNorm(const Node& node, GraphRewriter& graph)
{
    std::optional<SpelledLayerNorm> found = layerNormEndingIn(node, graph);
    const Shape shape = found ? graph.shapeOf(found->input).value_or(Shape()) : Shape();
    if (!found || shape.empty() || graph.index().typeOf(found->input).element != DataType::Float)
        return;
    Tensor gain = takeOperand(*found, "Mul", shape.back(), 1, graph);
    Tensor shift = takeOperand(*found, "Add", shape.back(), 0, graph);
    const Node& last = *found->nodes.back();
    found->nodes.pop_back();
    graph.replace(last, found->nodes);
    graph.add("LayerNormalization", {found->input, graph.constant(std::move(gain)), graph.constant(std::move(shift))},
              {{"axis", std::int64_t{-1}}, {"epsilon", found->epsilon}});
}

} // namespace ql
