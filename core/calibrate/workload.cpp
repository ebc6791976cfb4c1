#include "core/calibrate/workload.h"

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
    Model sized = model;
    ShapeBindings bindings;
    for (const auto& [name, value] : inputs)
        bindings.inputs[name] = value.shape();
    inferShapes(sized, bindings, runtime.job);
    if (hasUnknownShapes(sized.graph))
        learnTypes(sized, inputs, runtime);

    Workload workload;
    const GraphIndex index(sized.graph);
    for (const Node& node : sized.graph.nodes)
        workload.macs[node.id] = nodeCost(node, index).macs;
    for (const auto& [value, type] : sized.graph.types) {
        if (const std::optional<Shape> shape = type.staticShape())
            workload.shapes[value] = *shape;
        if (index.isOutput(value) || index.producer(value) == nullptr)
            continue;
        ValueType& known = model.graph.types[value];
        if (known.element == DataType::Undefined)
            known.element = type.element;
        if (!known.dimensions && type.dimensions)
            known.dimensions = std::vector<Dimension>(type.dimensions->size());
    }
    return workload;
}

} // namespace ql
