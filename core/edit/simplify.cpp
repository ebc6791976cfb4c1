// Runs those float rewrites that keep the opset, the precision and the open dimensions, until they gain nothing more.

#include "core/edit/edits.h"
#include "core/model/shapes.h"
#include "core/passes/passes.h"

#include <algorithm>

namespace ql {
namespace {

/// Each may fix the sizes or the condition that the next one needs.
constexpr int maxSimplifyingRounds = 8;

int nodeCountOf(const Model& model)
{
    int count = 0;
    forEachNode(model.graph, [&](const Node&, const Graph&) { ++count; });
    return count;
}

/// Not where the layer's weights are shared, since the folded ones would be a second copy.
std::set<NodeId> foldableBatchNorms(const Model& model)
{
    std::set<NodeId> found;
    forEachGraph(GraphIndex(model.graph), [&](const GraphIndex& index) {
        for (const Node& node : index.graph().nodes) {
            const Node* layer = node.is("BatchNormalization") ? index.producer(node.input(0)) : nullptr;
            if (layer && index.soleReader(layer->input(1)) && !node.origins.empty())
                found.insert(node.origins.back());
        }
    });
    return found;
}

Model simplified(const Model& original, const EditContext& context)
{
    PrepareOptions options;
    Preparation prepared{{original}, options, context.runtime, context.progress.part(0.2, 0.2)};
    Model& model = prepared.model;
    forgetInnerSizes(model);
    hoistConstants(prepared);
    removeUnused(model.graph);
    for (int round = 0, count = -1; round < maxSimplifyingRounds && count != nodeCountOf(model); ++round) {
        count = nodeCountOf(model);
        inferShapes(model, {}, prepared.progress);
        foldShapes(prepared);
        dropNoOps(prepared);
        resolveConstantsCompactly(prepared);
        inlineKnownBranches(prepared);
    }
    options.fold = foldableBatchNorms(model);
    foldIntoLayers(prepared);
    mergeDuplicates(prepared);
    for (const std::string& output : model.graph.outputs)
        model.graph.types[output] = original.graph.typeOf(output);
    inferShapes(model, {}, prepared.progress);
    return std::move(model);
}

/// With every open size doubled. Absent where there is none.
std::optional<InputShapes> otherOpenSizes(const Model& model, const NamedTensors& inputs)
{
    InputShapes shapes;
    bool isOpen = false;
    for (const auto& [name, tensor] : inputs) {
        Shape& shape = shapes[name] = tensor.shape();
        const auto declared = model.graph.typeOf(name).dimensions.value_or(std::vector<Dimension>());
        for (size_t axis = 0; axis < std::min(declared.size(), shape.size()); ++axis) {
            shape[axis] *= declared[axis].isKnown() ? 1 : 2;
            isOpen = isOpen || !declared[axis].isKnown();
        }
    }
    return isOpen ? std::optional(shapes) : std::nullopt;
}

EditCheck checkSimplified(const Model& original, const Model& edited, const EditContext& context)
{
    const TrialRuns first = runOnMadeUpInputs(original, {}, context);
    if (first.failure)
        return uncheckedFor(*first.failure);
    EditCheck check = compareRuns(edited, first.values.front(), runEach(edited, first.inputs, context));
    context.progress.report(0.7);
    if (const std::optional<InputShapes> shapes = otherOpenSizes(original, first.inputs.front())) {
        if (const TrialRuns second = runOnMadeUpInputs(original, *shapes, context); !second.failure)
            compareRuns(edited, second.values.front(), runEach(edited, second.inputs, context));
    }
    return check;
}

} // namespace

EditCheck applyEdit(Model& model, const Simplify& /*edit*/, const EditContext& context)
{
    Model edited = simplified(model, context);
    context.progress.report(0.5);
    EditCheck check = checkSimplified(model, edited, context);
    check.finding = joinedSentences(
        Message::tr("Nodes: %1 before, %2 after.").arg(nodeCountOf(model)).arg(nodeCountOf(edited)), check.finding);
    model = std::move(edited);
    return check;
}

} // namespace ql
