// Before: a MatMul, or a function of each value, on five axes or more.  After: the same on fewer, between Reshapes.
// Qualcomm's provider leaves these to the CPU, and gets such a product of two activations wrong.

#include "core/passes/integers/graph_rewriter.h"

namespace ql {
namespace {

void lowerProductRank(const Node& node, const Shape& result, GraphRewriter& graph)
{
    const Shape left = graph.shapeOf(node.input(0)).value_or(Shape());
    const Shape right = graph.shapeOf(node.input(1)).value_or(Shape());
    const auto isStored = [&](const std::string& input) { return graph.index().isConstant(input); };
    // Stored matrices are not repeated for each of a batch.
    if (left.size() < 2 || right.size() < 2 || (right.size() > 2 && std::ranges::any_of(node.inputs, isStored)))
        return;
    const auto matrices = [&](const std::string& value, const Shape& shape) {
        Shape whole = result;
        std::copy(shape.end() - 2, shape.end(), whole.end() - 2);
        return graph.add("Reshape", {graph.add("Expand", {value, graph.integers(whole)}),
                                     graph.integers({-1, shape[shape.size() - 2], shape.back()})});
    };
    graph.replace(node);
    const std::vector<std::string> inputs =
        right.size() == 2
            ? std::vector{graph.add("Reshape", {node.input(0), graph.integers({-1, left.back()})}), node.input(1)}
            : std::vector{matrices(node.input(0), left), matrices(node.input(1), right)};
    graph.add("Reshape", {graph.add(node.op, inputs), graph.integers(result)});
}

} // namespace

void lowerOperatorRank(const Node& node, GraphRewriter& graph)
{
    constexpr size_t mostAxes = 4;
    const Shape result = graph.shapeOf(node.output(0)).value_or(Shape());
    if (result.size() <= mostAxes || graph.index().typeOf(node.output(0)).element != DataType::Float)
        return;
    if (node.is("MatMul")) {
        lowerProductRank(node, result, graph);
    } else if (node.isAnyOf({"Tanh", "Elu", "HardSwish", "Gelu", "Softplus", "Neg", "Sqrt", "Log", "Sin", "Cos", "Atan",
                             "Floor", "Ceil", "Round", "Sign"})) {
        graph.replace(node);
        const std::string rows = graph.add("Reshape", {node.input(0), graph.integers({-1, result.back()})});
        graph.add("Reshape", {graph.add(node.op, {rows}, node.attributes), graph.integers(result)});
    }
}

} // namespace ql
