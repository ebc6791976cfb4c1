#include "core/refine/attention_rows.h"

#include "core/ops/operators.h"

namespace ql {

std::vector<NodeId> findAttentionProducts(const Model& model, const Plan& plan)
{
    const GraphIndex index(model.graph);
    std::vector<NodeId> products;
    for (const Unit& unit : plan.units) {
        const Node* product = index.node(unit.root);
        if (unit.precision != Precision::Int8 || !hasTrait(product, op::MultipliesBatches) || unit.nodes.size() > 1
            || index.isConstant(product->input(1)))
            continue;
        const Node* softmax = index.producer(product->input(0));
        const auto rank = std::ssize(knownShape(index, product->input(0)).value_or(Shape()));
        if (hasTrait(softmax, op::SharesOutScores) && rank > 1
            && (softmax->integer("axis", -1) + rank) % rank == rank - 1
            && knownShape(index, product->input(1)).value_or(Shape()).size() > 1)
            products.push_back(product->id);
    }
    return products;
}

Rescaled scaleAttentionRows(const Model& model, const std::vector<NodeId>& products)
{
    Rescaled rescaled{.model = model};
    Graph& graph = rescaled.model.graph;
    NameMaker names(model);
    const auto append = [&](const char* op, std::vector<std::string> inputs, const std::string& output) -> Node& {
        const ValueType type = graph.typeOf(inputs.front());
        graph.types.emplace(output, ValueType{.element = type.element,
                                              .dimensions = std::vector<Dimension>(
                                                  type.dimensions.value_or(std::vector<Dimension>()).size())});
        rescaled.addedNodes.push_back(rescaled.model.newNodeId());
        return graph.nodes.emplace_back(Node{.id = rescaled.addedNodes.back(),
                                             .name = names.make(output + "_" + op),
                                             .op = op,
                                             .inputs = std::move(inputs),
                                             .outputs = {output}});
    };

    graph.nodes.clear();
    for (Node node : model.graph.nodes) {
        if (std::ranges::count(products, node.id) == 0) {
            graph.nodes.push_back(std::move(node));
            continue;
        }
        const std::string probabilities = node.input(0);
        const std::string result = node.output(0);
        const std::string peaks = names.make(probabilities + "_peaks");
        Node& reduce = append("ReduceMax", {probabilities}, peaks);
        constexpr int firstOpsetWithAxesInput = 18;
        if (model.opset() < firstOpsetWithAxesInput) {
            reduce.attributes["axes"] = Shape{-1};
        } else {
            reduce.inputs.push_back(names.make(peaks + "_axes"));
            graph.initializers[reduce.inputs.back()] = Tensor::from({1}, Shape{-1});
        }
        node.inputs[0] = append("Div", {probabilities, peaks}, names.make(probabilities + "_rows")).output(0);
        node.outputs[0] = names.make(result + "_rows");
        graph.types[node.output(0)] = graph.typeOf(result);
        rescaled.settledRanges[node.input(0)] = {0, 1};
        graph.nodes.push_back(node);
        append("Mul", {node.output(0), peaks}, result);
    }
    return rescaled;
}

} // namespace ql
