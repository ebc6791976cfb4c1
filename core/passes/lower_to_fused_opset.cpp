// Before: a model in opset 22 or later that uses nothing of it.  After: the same nodes in opset 21.
// ONNX Runtime's rewrites list the versions of the operators that they know. Past 21 it neither fuses nor blocks a
// float Conv, which then runs at as little as a third of the speed, and it leaves integer pools and linear layers in
// float. Those opsets added operators, attributes and types, and changed only where a pool with ceil_mode ends.

#include "core/model/older_opsets.h"
#include "core/ops/operator_table.h"
#include "core/passes/passes.h"
#include "core/runtime/newer_opsets.h"

#include <algorithm>

namespace ql {
namespace {

/// From opset 22 on, a window that would begin in the padding at the end is left out.
bool mayBeginWindowInPadding(const Node& node)
{
    if (!hasTrait(node, op::Pools) || node.integer("ceil_mode", 0) == 0)
        return false;
    const Shape window = node.integers("kernel_shape");
    const Shape strides = node.integers("strides", Shape(window.size(), 1));
    const Shape pads = node.integers("pads", Shape(2 * window.size(), 0));
    if (strides.size() != window.size() || pads.size() != 2 * window.size()
        || node.string("auto_pad").starts_with("SAME"))
        return true;
    for (size_t axis = 0; axis < window.size(); ++axis) {
        if (strides[axis] > window[axis] - pads[window.size() + axis])
            return true;
    }
    return false;
}

bool usesLaterType(const Node& node, const GraphIndex& index)
{
    const auto isLater = [&](const std::string& value) {
        const DataType type = index.typeOf(value).element;
        return type > DataType::Int4 || (type == DataType::BFloat16 && !hasTrait(node, op::Casts));
    };
    return std::ranges::any_of(node.inputs, isLater) || std::ranges::any_of(node.outputs, isLater);
}

} // namespace

void lowerToFusedOpset(Preparation& prepared)
{
    Model& model = prepared.model;
    if (model.opset() <= lastFusedOpset || !model.functions.empty())
        return;
    bool fits = true;
    forEachGraph(GraphIndex(model.graph), [&](const GraphIndex& index) {
        fits = fits && std::ranges::all_of(index.graph().nodes, [&](const Node& node) {
                   return isSpelledAlikeIn(lastFusedOpset, node, model.opset()) && !usesLaterType(node, index)
                       && !mayBeginWindowInPadding(node);
               });
    });
    if (fits)
        model.opsets[""] = lastFusedOpset;
}

} // namespace ql
