#include "core/passes/node_upgrades.h"

#include <algorithm>

namespace ql {
namespace {

/// Before opset 13 these worked on all the axes from `axis` on, as one.
std::vector<Node> upgradeSoftmax(Node node, const GraphIndex& index, NameMaker& names)
{
    const std::int64_t axis = node.integer("axis", 1);
    const std::vector<Dimension> dimensions = index.typeOf(node.input(0)).dimensions.value_or(std::vector<Dimension>());
    const std::int64_t rank = std::ssize(dimensions);
    const auto isOne = [](const Dimension& dimension) { return dimension.size == 1; };
    if (axis == -1
        || (axis >= -rank && axis < rank
            && std::all_of(dimensions.begin() + (axis + rank) % rank + 1, dimensions.end(), isOne))) {
        node.attributes["axis"] = axis;
        return {node};
    }

    const std::string input = node.input(0);
    const std::string output = node.output(0);
    const std::string shape = names.make(output + "_shape");
    node.inputs = {names.make(input + "_rows")};
    node.outputs = {names.make(output + "_rows")};
    node.attributes["axis"] = std::int64_t{1};
    return {{.op = "Shape", .inputs = {input}, .outputs = {shape}},
            {.op = "Flatten", .inputs = {input}, .outputs = node.inputs, .attributes = {{"axis", axis}}},
            node,
            {.op = "Reshape", .inputs = {node.output(0), shape}, .outputs = {output}}};
}

bool shrinks(const Node& resize, const GraphIndex& index)
{
    const Tensor* scales = index.constant(resize.input(1));
    return scales && std::ranges::any_of(scales->toFloats(), [](float scale) { return scale < 1; });
}

} // namespace

std::vector<Node> upgradeByHand(const Node& node, const GraphIndex& index, OpsetStep step, NameMaker& names)
{
    if (step.crosses(13) && (node.is("Softmax") || node.is("LogSoftmax") || node.is("Hardmax")))
        return upgradeSoftmax(node, index, names);
    return {};
}

void keepOldDefaults(Node& converted, const Node& original, const GraphIndex& index, OpsetStep step)
{
    if (converted.is("Resize") && step.crosses(11)) {
        converted.attributes["coordinate_transformation_mode"] = std::string("asymmetric");
        converted.attributes["nearest_mode"] = std::string(shrinks(original, index) ? "ceil" : "floor");
    }
    if (converted.is("Split") && step.crosses(18) && converted.input(1).empty())
        converted.attributes["num_outputs"] = static_cast<std::int64_t>(converted.outputs.size());
}

} // namespace ql
