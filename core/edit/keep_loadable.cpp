// Before: If(c), whose branches read x.  After: they read Reshape(x, Shape(x) + c − c).
// A runtime that knows the sizes of x works out both branches when it loads the model, and may refuse it for one that
// is never taken at these sizes. This leaves the sizes to the run, as they were in the original.

#include "core/edit/edits.h"
#include "core/model/graph_edit.h"
#include "core/model/graph_index.h"
#include "core/model/shapes.h"

#include <algorithm>
#include <utility>

namespace ql {
namespace {

void hideSizesFromBranches(Model& model)
{
    const Graph whole = model.graph;
    const GraphIndex index(whole);
    NameMaker names(model);
    for (Node& node : std::exchange(model.graph.nodes, {})) {
        const auto add = [&](const char* op, std::vector<std::string> inputs) -> Node& {
            const std::string name = names.make(node.mainOutput() + '/' + op);
            return model.graph.nodes.emplace_back(Node{.id = model.newNodeId(),
                                                       .name = name,
                                                       .op = op,
                                                       .inputs = std::move(inputs),
                                                       .outputs = {names.make(name + "_output")}});
        };
        Renames hidden;
        std::string zero;
        for (const std::string& name : node.is("If") ? capturedValues(node) : std::vector<std::string>()) {
            if (index.isConstant(name) || index.typeOf(name).dimensions.value_or(std::vector<Dimension>()).empty())
                continue;
            if (zero.empty()) {
                Node& cast = add("Cast", {node.input(0)});
                cast.attributes["to"] = static_cast<std::int64_t>(DataType::Int64);
                zero = add("Sub", {cast.output(0), cast.output(0)}).output(0);
            }
            const std::string sizes = add("Add", {add("Shape", {name}).output(0), zero}).output(0);
            hidden[name] = add("Reshape", {name, sizes}).output(0);
        }
        Graph alone{.nodes = {std::move(node)}};
        redirectReaders(alone, hidden);
        model.graph.nodes.push_back(std::move(alone.nodes.front()));
    }
    forgetInnerSizes(model);
    for (const std::string& output : whole.outputs)
        model.graph.types[output] = whole.typeOf(output);
}

} // namespace

void keepLoadable(Model& edited, const Model& original, const EditContext& context)
{
    if (std::ranges::none_of(edited.graph.nodes, [](const Node& node) { return node.is("If"); })
        || !failureToOptimize(edited, context) || failureToOptimize(original, context))
        return;
    const TrialRuns before = runOnMadeUpInputs(edited, {}, context);
    hideSizesFromBranches(edited);
    inferShapes(edited, {}, context.progress);
    if (const std::optional<RunFailure> failure = failureToOptimize(edited, context))
        throw brokenByEditError(edited, *failure);
    if (!before.failure)
        compareRuns(edited, before.values.front(), runEach(edited, before.inputs, context));
}

} // namespace ql
