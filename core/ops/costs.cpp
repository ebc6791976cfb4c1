#include "core/ops/costs.h"

#include "core/model/saturating_arithmetic.h"
#include "core/ops/block_weight.h"
#include "core/ops/operators.h"

#include <algorithm>

namespace ql {
namespace {

/// A product of dimensions, in which an unknown one counts as 1.
class MacCount {
public:
    void times(std::int64_t factor) { m_macs = saturatingProduct(m_macs, factor); }

    /// The axes `from` up to `to`, where a negative one counts from the end.
    void timesAxes(const ValueType& type, std::int64_t from, std::int64_t to = maxAxis, size_t batchAxis = 0)
    {
        if (!type.dimensions) {
            m_known = false;
            return;
        }
        const std::int64_t rank = std::ssize(*type.dimensions);
        const auto place = [&](std::int64_t axis) {
            return static_cast<size_t>(std::clamp<std::int64_t>(axis < 0 ? axis + rank : axis, 0, rank));
        };
        for (size_t axis = place(from); axis < place(to); ++axis) {
            const Dimension& dimension = (*type.dimensions)[axis];
            if (dimension.isKnown())
                times(dimension.size);
            else if (axis != batchAxis || dimension.symbol.find('*') != std::string::npos)
                m_known = false;
        }
    }

    Cost cost() const { return {.macs = m_macs, .macsKnown = m_known}; }

    static constexpr std::int64_t maxAxis = 1000;
    static constexpr size_t noBatch = maxAxis;

private:
    std::int64_t m_macs = 1;
    bool m_known = true;
};

Cost einsumMacs(const Node& node, const GraphIndex& index)
{
    std::string equation = node.string("equation");
    std::erase(equation, ' ');
    MacCount count;
    std::string seen;
    size_t operand = 0;
    std::int64_t axis = 0;
    ValueType type = index.typeOf(node.input(0));
    const std::string terms = equation.substr(0, equation.find('-'));
    for (size_t position = 0; position < terms.size(); ++position) {
        const char letter = terms[position];
        std::int64_t end = axis + 1;
        if (letter == ',') {
            type = index.typeOf(node.input(++operand));
            axis = 0;
            continue;
        }
        if (letter == '.') {
            position += 2;
            const size_t after = std::min(terms.find(',', position), terms.size()) - position - 1;
            end = type.dimensions ? static_cast<std::int64_t>(type.dimensions->size() - after) : axis;
        }
        if (seen.find(letter) == std::string::npos)
            count.timesAxes(type, axis, end);
        seen += letter;
        axis = end;
    }
    return count.cost();
}

/// Fused attention. The runtime's own Attention also projects its input to queries, keys and values.
Cost attentionMacs(const Node& node, const GraphIndex& index)
{
    const ValueType input = index.typeOf(node.input(0));
    const bool splitsHeads = input.dimensions && input.dimensions->size() == 4;
    const bool projects = !weightOf(node).empty();
    const ValueType keys = projects || node.input(1).empty() ? input : index.typeOf(node.input(1));
    // Scores, and their product with the values.
    MacCount mixing;
    mixing.times(2);
    mixing.timesAxes(index.typeOf(node.output(0)).dimensions ? index.typeOf(node.output(0)) : input, 0);
    mixing.timesAxes(keys, splitsHeads ? 2 : 1, splitsHeads ? 3 : 2);
    Cost cost = mixing.cost();
    if (projects) {
        MacCount projection;
        projection.timesAxes(input, 0, -1);
        projection.timesAxes(index.typeOf(node.input(1)), 0, MacCount::maxAxis, MacCount::noBatch);
        cost += projection.cost();
    }
    return cost;
}

Cost ownMacs(const Node& node, const GraphIndex& index)
{
    const auto input = [&](size_t position) { return index.typeOf(node.input(position)); };
    const auto output = [&] { return index.typeOf(node.output(0)); };
    const size_t weight = operatorOf(node).inputs.weight;
    constexpr std::int64_t end = MacCount::maxAxis;
    MacCount count;
    if (computes(node, op::Convolution)) {
        count.timesAxes(computes(node, op::ConvolvesTransposed) ? input(0) : output(), 0);
        count.timesAxes(input(weight), 1);
    } else if (computes(node, op::MultipliesBatches)) {
        count.timesAxes(output(), 0);
        if (hasTrait(node, op::UnpacksWeights))
            count.times(node.integer("K", 1));
        else if (const ValueType right = input(weight); right.staticShape() && right.dimensions->size() > 1)
            count.timesAxes(right, -2, -1);
        else
            count.timesAxes(input(0), -1, end, MacCount::noBatch);
    } else if (computes(node, op::MultipliesMatrices)) {
        count.timesAxes(output(), 0, 1);
        count.timesAxes(input(weight), 0, end, MacCount::noBatch);
    } else if (computes(node, op::Recurs)) {
        count.timesAxes(input(0), 0, 2, node.integer("layout", 0) == 0 ? 1 : 0);
        count.times(saturatingSum(elementCount(input(1).staticShape().value_or(Shape{0})),
                                  elementCount(input(2).staticShape().value_or(Shape{0}))));
    } else if (computes(node, op::Contracts) && node.inputs.size() > 1) {
        return einsumMacs(node, index);
    } else if (computes(node, op::Attends)) {
        return attentionMacs(node, index);
    } else {
        return {};
    }
    return count.cost();
}

/// Adds up costs, and counts each stored tensor once.
class CostTally {
public:
    Cost ofGraph(const GraphIndex& index)
    {
        Cost cost;
        for (const Node& node : index.graph().nodes)
            cost += ofNode(node, index);
        return cost;
    }

    Cost ofNode(const Node& node, const GraphIndex& index)
    {
        // Whatever prepares a weight is charged to the node that uses it.
        if (index.isConstant(node.output(0)))
            return {};
        Cost cost = ownMacs(node, index);
        if (const std::optional<BlockWeight> weight = blockWeightOf(node, index))
            cost += ofBlocks(*weight);
        for (const std::string& name : node.inputs) {
            for (const Tensor* tensor : constantSources(name, index))
                cost += ofTensor(*tensor);
        }
        return cost += ofBodies(node, index);
    }

private:
    Cost ofTensor(const Tensor& tensor)
    {
        // Shapes, axes and indices are not parameters.
        if (tensor.type() == DataType::Int64 || !m_counted.insert(tensor.storage()).second)
            return {};
        return {.parameters = tensor.size(), .parameterBytes = tensor.byteSize()};
    }

    /// As many parameters as the float weight has. Scales and zero points add only bytes.
    Cost ofBlocks(const BlockWeight& weight)
    {
        Cost cost{.parameters = m_counted.contains(weight.integers.numbers.storage()) ? 0 : elementCount(weight.shape)};
        for (const Tensor& tensor : weight.storedTensors())
            cost += {.parameterBytes = ofTensor(tensor).parameterBytes};
        return cost;
    }

    Cost ofBodies(const Node& node, const GraphIndex& index)
    {
        Cost cost;
        std::int64_t mostMacs = 0;
        for (const auto& [attribute, body] : node.subgraphs()) {
            const Cost inside = ofGraph(GraphIndex(*body, &index));
            mostMacs = std::max(mostMacs, inside.macs);
            cost += inside;
        }
        // One branch of an If runs, and a loop runs an unknown number of times.
        cost.macs = mostMacs;
        cost.macsKnown = cost.macsKnown && (mostMacs == 0 || hasTrait(node, op::Branches));
        return cost;
    }

    std::unordered_set<std::shared_ptr<const Storage>> m_counted;
};

} // namespace

Cost& Cost::operator+=(const Cost& other)
{
    parameters = saturatingSum(parameters, other.parameters);
    parameterBytes = saturatingSum(parameterBytes, other.parameterBytes);
    macs = saturatingSum(macs, other.macs);
    macsKnown = macsKnown && other.macsKnown;
    return *this;
}

Cost nodeCost(const Node& node, const GraphIndex& index)
{
    return CostTally().ofNode(node, index);
}

Cost graphCost(const Graph& graph)
{
    return CostTally().ofGraph(GraphIndex(graph));
}

} // namespace ql
