#include "core/passes/taken_branches.h"

#include "core/passes/passes.h"
#include "core/passes/same_outputs.h"

#include <algorithm>

namespace ql {
namespace {

/// A switch or a setting, as opposed to data, from which each sample may take another branch.
bool isSetting(const ValueType& input)
{
    const std::optional<Shape> shape = input.staticShape();
    return shape && elementCount(*shape) == 1 && !isFloating(input.element);
}

/// Gives the main graph's Ifs stored conditions where it can, and returns whether there were any.
bool storeConditions(Model& model, const NamedTensors& inputs, const RuntimeOptions& runtime)
{
    NameMaker names(model);
    const ValueLookup given(inputs.begin(), inputs.end());
    bool stored = false;
    for (Node& node : model.graph.nodes) {
        if (!node.is("If"))
            continue;
        const std::string& condition = node.input(0);
        const Model part = extractPart(model, {}, {condition});
        if (!std::ranges::all_of(part.graph.inputs, [&](const std::string& input) {
                return given.contains(input) && isSetting(model.graph.typeOf(input));
            }))
            continue;
        const Tensor value = given.contains(condition)          ? given.at(condition)
                           : model.graph.initializer(condition) ? *model.graph.initializer(condition)
                                                                : plainSession(part, runtime).run(inputs).front();
        node.inputs[0] = addInitializer(model.graph, names, condition, value);
        stored = true;
    }
    return stored;
}

} // namespace

Model withBranchesTaken(const Model& prepared, const NamedTensors& inputs, const RuntimeOptions& runtime)
{
    const PrepareOptions options;
    Preparation flat{{prepared}, options, runtime};
    // Each round brings the Ifs of one more level into the main graph.
    for (bool changed = true; changed && storeConditions(flat.model, inputs, runtime);) {
        const NodeId before = flat.model.nextNodeId;
        inlineKnownBranches(flat);
        removeUnused(flat.model.graph);
        changed = flat.model.nextNodeId != before;
    }
    return std::move(flat.model);
}

} // namespace ql
