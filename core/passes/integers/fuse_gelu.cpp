// Before: x/2 × (1 + Erf(x/√2)), or the like with Tanh, with its factors in any order.  After: Gelu.
// An integer target has a table for Gelu, but none for Erf, and x³ would leave no steps for small values.

#include "core/passes/integers/graph_rewriter.h"

#include <cmath>
#include <numbers>

namespace ql {
namespace {

/// Works out the nodes that lead from one value to another, for a single number.
class ScalarChain {
public:
    ScalarChain(const GraphRewriter& graph, std::string input)
        : m_graph(graph)
        , m_input(std::move(input))
    {
    }

    /// NaN where the value depends on anything but the input and single numbers.
    double at(const std::string& value, double x, int stepsLeft = longestChain)
    {
        if (value == m_input)
            return x;
        const Node* node = m_graph.index().producer(value);
        if (!node || stepsLeft == 0 || !node->isAnyOf({"Add", "Mul", "Div", "Pow", "Erf", "Tanh"}))
            return m_graph.numberIn(value).value_or(NAN);
        const double left = at(node->input(0), x, stepsLeft - 1);
        const double right = node->inputs.size() > 1 && !std::isnan(left) ? at(node->input(1), x, stepsLeft - 1) : 0;
        if (std::ranges::count(m_nodes, node) == 0)
            m_nodes.push_back(node);
        if (node->isAnyOf({"Erf", "Tanh"}))
            return node->is("Erf") ? std::erf(left) : std::tanh(left);
        if (node->isAnyOf({"Add", "Mul"}))
            return node->is("Add") ? left + right : left * right;
        return node->is("Div") ? left / right : std::pow(left, right);
    }

    /// Those that have been worked out, in graph order.
    const std::vector<const Node*>& nodes() const { return m_nodes; }

private:
    static constexpr int longestChain = 10;

    const GraphRewriter& m_graph;
    std::string m_input;
    std::vector<const Node*> m_nodes;
};

double geluAt(double x, bool withTanh)
{
    const double inner = std::sqrt(2 / std::numbers::pi) * (x + 0.044715 * x * x * x);
    return x / 2 * (1 + (withTanh ? std::tanh(inner) : std::erf(x / std::numbers::sqrt2)));
}

/// The value, and those before it along the first inputs that are not constant.
std::vector<std::string> valuesLeadingTo(std::string value, const GraphIndex& index)
{
    constexpr size_t mostSteps = 6;
    std::vector<std::string> values{value};
    for (const Node* node = index.producer(value); node && values.size() <= mostSteps; node = index.producer(value)) {
        value = node->input(index.isConstant(node->input(0)) ? 1 : 0);
        values.push_back(value);
    }
    return values;
}

bool replaceIfGelu(const std::string& input, const Node& last, bool withTanh, GraphRewriter& graph)
{
    ScalarChain chain(graph, input);
    // Exporters round the constants, and float16 models to three digits.
    constexpr double tolerance = 2e-4;
    const auto agrees = [&](double x) {
        return std::abs(chain.at(last.output(0), x) - geluAt(x, withTanh)) < tolerance;
    };
    if (!std::ranges::all_of(std::array{-3.0, -1.7, -0.6, 0.3, 1.1, 2.4, 9.0}, agrees)
        || graph.shapeOf(input) != graph.shapeOf(last.output(0)))
        return false;
    graph.replace(last, {chain.nodes().begin(), chain.nodes().end() - 1});
    graph.add("Gelu", {input}, {{"approximate", std::string(withTanh ? "tanh" : "none")}});
    return true;
}

} // namespace

void fuseGelu(const Node& node, GraphRewriter& graph)
{
    if (!node.isAnyOf({"Erf", "Tanh"}))
        return;
    // The Add of one, and then the two products.
    constexpr int mostStepsAfter = 3;
    const Node* last = graph.index().soleReader(node.output(0));
    for (int step = 0; last && step < mostStepsAfter; ++step, last = graph.index().soleReader(last->output(0))) {
        for (const std::string& input : valuesLeadingTo(node.input(0), graph.index())) {
            if (!input.empty() && replaceIfGelu(input, *last, node.is("Tanh"), graph))
                return;
        }
    }
}

} // namespace ql
