#include "core/model/graph_edit.h"
#include "core/model/shapes.h"
#include "core/runtime/kernels.h"

#include <algorithm>

namespace ql {
namespace {

using SeenValues = std::unordered_map<std::string, ValueType>;

bool lacksTypeOrRank(const Graph& graph, const std::string& name)
{
    const ValueType type = graph.typeOf(name);
    return !name.empty() && type.compound.empty() && (type.element == DataType::Undefined || !type.dimensions);
}

SeenValues observeValues(const Model& model, const std::vector<std::string>& names, const NamedTensors& inputs,
                         const RuntimeOptions& runtime)
{
    const Session session(
        extractPart(model, {}, names), runtime,
        {.optimization = SessionOptions::Optimization::None, .prepackWeights = false, .useArena = false});
    const std::vector<Tensor> values = session.run(inputs);
    SeenValues seen;
    for (size_t position = 0; position < values.size(); ++position) {
        if (!values[position].isNull())
            seen[session.outputNames()[position]] = typeOfTensor(values[position]);
    }
    return seen;
}

void learnRank(Graph& graph, const std::string& name, const ValueType& seen)
{
    ValueType& type = graph.types[name];
    type.element = seen.element;
    if (!type.dimensions && seen.dimensions)
        type.dimensions.emplace(seen.dimensions->size());
}

/// The dimensions that will hold for other inputs too, judging by the operator's first input in the same run.
std::optional<std::vector<Dimension>> lastingDimensions(const ValueType& output, const ValueType& input,
                                                        const ValueType& declaredInput)
{
    if (declaredInput.staticShape())
        return output.dimensions;
    if (!declaredInput.dimensions || !input.dimensions || !output.dimensions || output.dimensions->empty()
        || input.dimensions->empty())
        return std::nullopt;
    if (output.dimensions == input.dimensions)
        return declaredInput.dimensions;
    const std::vector<Dimension>& declared = *declaredInput.dimensions;
    if (!std::all_of(declared.begin() + 1, declared.end(), std::mem_fn(&Dimension::isKnown))
        || output.dimensions->front() != input.dimensions->front())
        return std::nullopt;
    std::vector<Dimension> dimensions = *output.dimensions;
    dimensions.front() = declared.front();
    return dimensions;
}

/// Returns whether any sizes were learnt.
bool learnCustomSizes(Graph& graph, SeenValues& seen, std::set<std::string>& pending)
{
    bool learnt = false;
    for (const Node& node : graph.nodes) {
        for (const std::string& name : node.outputs) {
            const auto dimensions = pending.contains(name)
                                      ? lastingDimensions(seen[name], seen[node.input(0)], graph.typeOf(node.input(0)))
                                      : std::nullopt;
            if (!dimensions)
                continue;
            graph.types[name] = {seen[name].element, dimensions};
            pending.erase(name);
            learnt = true;
        }
    }
    return learnt;
}

void learnCustomOutputs(Model& model, const NamedTensors& inputs, const RuntimeOptions& runtime)
{
    std::set<std::string> pending;
    std::vector<std::string> observed;
    for (const Node& node : model.graph.nodes) {
        for (const std::string& name : node.outputs) {
            if (node.domain.empty() || !lacksTypeOrRank(model.graph, name))
                continue;
            pending.insert(name);
            observed.push_back(name);
            if (!node.input(0).empty())
                observed.push_back(node.input(0));
        }
    }
    if (pending.empty())
        return;
    SeenValues seen = observeValues(model, observed, inputs, runtime);
    // Each custom operator's input may be known only once the one before it is.
    while (learnCustomSizes(model.graph, seen, pending))
        inferShapes(model, {}, runtime.job);
    for (const std::string& name : pending)
        learnRank(model.graph, name, seen[name]);
    inferShapes(model, {}, runtime.job);
}

} // namespace

void learnTypes(Model& model, const NamedTensors& inputs, const RuntimeOptions& runtime)
{
    learnCustomOutputs(model, inputs, runtime);
    std::vector<std::string> unknown;
    for (const Node& node : model.graph.nodes) {
        std::ranges::copy_if(node.outputs, std::back_inserter(unknown),
                             [&](const std::string& name) { return lacksTypeOrRank(model.graph, name); });
    }
    if (unknown.empty())
        return;
    for (const auto& [name, type] : observeValues(model, unknown, inputs, runtime))
        learnRank(model.graph, name, type);
    inferShapes(model, {}, runtime.job);
}

} // namespace ql
