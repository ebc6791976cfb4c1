#include "core/edit/edit_text.h"
#include "core/edit/edits.h"
#include "core/edit/shapes/size_steps.h"

#include <algorithm>

namespace ql {
namespace {

using DimensionFilter = std::function<bool(const Dimension& before, const Dimension& after)>;

/// The model's own dimensions, with those of `wanted` that pass the filter and are not the batch.
InputDimensions withSomeChanged(const Model& model, const InputDimensions& wanted, const BatchAxes& batch,
                                const DimensionFilter& passes)
{
    InputDimensions dimensions = declaredDimensions(model);
    for (auto& [input, sizes] : dimensions) {
        for (size_t axis = 0; axis < sizes.size(); ++axis) {
            const Dimension& after = wanted.at(input)[axis];
            if (axis != valueIn(batch, input, sizes.size()) && passes(sizes[axis], after))
                sizes[axis] = after;
        }
    }
    return dimensions;
}

/// An input that the edit leaves out, and whose batch is open without a name, is checked with the others' batch.
void giveBatchToFollowers(InputDimensions& wanted, const BatchAxes& batch, const SetShapes& edit)
{
    const auto leader =
        std::ranges::find_if(batch, [&](const auto& entry) { return edit.inputs.contains(entry.first); });
    for (const auto& [input, axis] : batch) {
        if (leader != batch.end() && !edit.inputs.contains(input) && wanted[input][axis] == Dimension())
            wanted[input][axis] = wanted[leader->first][leader->second];
    }
}

NodeRefusal refusedSizeError(const ResizedModel& resized, const RunFailure& failure, const SetShapes& edit,
                             const Model& original)
{
    const Message request = shapesText(edit);
    const auto ownNodes = nodesById(original);
    const Node* node = valueIn(ownNodes, failure.node, valueIn(nodesById(resized.model), failure.node));
    // The user knows nothing of a node that a repair or an inlined function has added.
    if (node && !ownNodes.contains(node->id) && !node->origins.empty())
        node = valueIn(ownNodes, node->origins.front(), node);
    const auto isLeftBehind = [&](const std::string& input) {
        return !edit.inputs.contains(input) && original.graph.typeOf(input).staticShape().value_or(Shape()).size() > 1;
    };
    const Message cause = node ? Message::tr("The node %1 prevents the shape %2. %3")
                                     .arg(quotedNode(*node))
                                     .arg(request)
                                     .arg(failure.reason)
                               : Message::tr("The model cannot take the shape %1. %2").arg(request).arg(failure.reason);
    const Message remedy =
        std::ranges::any_of(original.graph.inputs, isLeftBehind)
            ? Message::tr("Change the inputs that share a dimension together, choose another size, or cut the model "
                          "before this node.")
            : Message::tr("Choose another size, cut the model before this node, or export it again with this shape.");
    return {editRefusal(original, cause, remedy), node};
}

} // namespace

EditCheck applyEdit(Model& model, const SetShapes& edit, const EditContext& context)
{
    InputDimensions wanted = wantedDimensions(model, edit);
    for (const auto& [input, dimensions] : wanted) {
        if (auto& declared = model.graph.types[input].dimensions; !declared)
            declared.emplace(dimensions.size());
    }
    const Model original = model;
    const BatchAxes batch = batchAxesToChange(model, wanted, context);
    giveBatchToFollowers(wanted, batch, edit);
    const auto during = [&](double from, double to) {
        return EditContext{context.runtime, context.progress.part(from, to)};
    };
    std::optional<EditCheck> check;
    const auto adopt = [&](ResizedModel resized) {
        if (const std::optional<RunFailure>& failure = resized.verdict.failure)
            throw refusedSizeError(resized, *failure, edit, original);
        const EditCheck earlier = check.value_or(EditCheck{true});
        check = {earlier.outputsEqual && resized.verdict.check.outputsEqual,
                 joinedSentences(earlier.finding, resized.verdict.check.finding)};
        model = std::move(resized.model);
    };

    const InputDimensions fixed =
        withSomeChanged(model, wanted, batch, [](const Dimension& before, const Dimension& after) {
            return after.isKnown() || !before.isKnown();
        });
    if (fixed != declaredDimensions(model) || (batch.empty() && fixed == wanted))
        adopt(fixLengths(model, fixed, during(0, 0.3)));
    const InputDimensions opened =
        withSomeChanged(model, wanted, batch, [](const Dimension&, const Dimension&) { return true; });
    if (opened != fixed)
        adopt(openLengths(model, opened, during(0.3, 0.5)));
    if (!batch.empty())
        adopt(changeBatch(model, wanted, batch, fixed, during(0.5, 1)));
    return check.value_or(EditCheck());
}

} // namespace ql
