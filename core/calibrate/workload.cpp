#include "core/calibrate/workload.h"

#include "core/model/graph_edit.h"
#include "core/model/shapes.h"
#include "core/ops/costs.h"
#include "core/runtime/kernels.h"

namespace ql {
namespace {

bool hasUnknownShapes(const Graph& graph)
{
    return std::ranges::any_of(graph.nodes, [&](const Node& node) {
        const ValueType type = graph.typeOf(node.output(0));
        return !node.output(0).empty() && type.compound.empty() && !type.staticShape();
    });
}

void adoptRanks(Graph& graph, const Graph& sized)
{
    const std::unordered_set<std::string> outputs(graph.outputs.begin(), graph.outputs.end());
    for (const Node& node : graph.nodes) {
        for (const std::string& value : node.outputs) {
            const ValueType* type = findIn(sized.types, value);
            if (!type || outputs.contains(value))
                continue;
            ValueType& known = graph.types[value];
            if (known.element == DataType::Undefined)
                known.element = type->element;
            if (!known.dimensions && type->dimensions)
                known.dimensions = std::vector<Dimension>(type->dimensions->size());
        }
    }
}

} // namespace

std::int64_t Workload::elements(const std::string& value) const
{
    const auto found = shapes.find(value);
    return found == shapes.end() ? 0 : elementCount(found->second);
}

const Shape& Workload::shape(const std::string& value) const
{
    static const Shape unknown;
    const auto found = shapes.find(value);
    return found == shapes.end() ? unknown : found->second;
}

Workload measureWorkload(Model& model, const NamedTensors& inputs, const RuntimeOptions& runtime)
{
    Workload workload{.branches = BranchWatcher(model, runtime).takenBy(inputs)};
    Model sized = withBranches(model, workload.branches);
    ShapeBindings bindings;
    for (const auto& [name, value] : inputs)
        bindings.inputs[name] = value.shape();
    inferShapes(sized, bindings, runtime.job);
    if (hasUnknownShapes(sized.graph))
        learnTypes(sized, inputs, runtime);

    const GraphIndex index(sized.graph);
    for (const Node& node : sized.graph.nodes)
        workload.macs[node.id] = nodeCost(node, index).macs;
    for (const auto& [value, type] : sized.graph.types) {
        if (const std::optional<Shape> shape = type.staticShape())
            workload.shapes[value] = *shape;
    }
    editGraphs(model.graph, [&](Graph& graph) {
        const auto wasRun = [&](const Node& node) { return index.node(node.id) != nullptr; };
        if (&graph == &model.graph || std::ranges::any_of(graph.nodes, wasRun))
            adoptRanks(graph, sized.graph);
    });
    return workload;
}

} // namespace ql
