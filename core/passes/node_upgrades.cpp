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

/// Before opset 21 its scale and bias had one value for each group, as an InstanceNormalization of the groups has.
std::vector<Node> upgradeGroupNormalization(const Node& node, NameMaker& names)
{
    const std::string& output = node.output(0);
    const std::string shape = names.make(output + "_shape");
    const std::string groupShape = names.make(output + "_group_shape");
    const std::string groups = names.make(output + "_groups");
    Node normalization = node;
    normalization.op = "InstanceNormalization";
    normalization.inputs[0] = groups;
    normalization.outputs = {names.make(output + "_normalized")};
    normalization.attributes.erase("num_groups");
    return {{.op = "Shape", .inputs = {node.input(0)}, .outputs = {shape}},
            {.op = "Constant",
             .outputs = {groupShape},
             .attributes = {{"value_ints", Shape{0, node.integer("num_groups", 1), -1}}}},
            {.op = "Reshape", .inputs = {node.input(0), groupShape}, .outputs = {groups}},
            normalization,
            {.op = "Reshape", .inputs = {normalization.output(0), shape}, .outputs = {output}}};
}

/// In opset 10 the nearest neighbour was rounded up along an axis that shrinks, and down along any other. Later opsets
/// round all axes alike, so a node that may do both becomes two.
std::vector<Node> upgradeNearestResize(const Node& node, const GraphIndex& index, NameMaker& names)
{
    std::vector<Node> nodes;
    const auto append = [&](std::string op, std::vector<std::string> inputs, const char* suffix) -> Node& {
        return nodes.emplace_back(
            Node{.op = std::move(op), .inputs = std::move(inputs), .outputs = {names.make(node.output(0) + suffix)}});
    };
    const auto constant = [&](const Tensor& value, const char* suffix) {
        Node& made = append("Constant", {}, suffix);
        made.attributes["value"] = value;
        return made.output(0);
    };
    const std::string roi = constant(Tensor::from<float>({0}, {}), "_roi");
    const auto resize = [&](const std::string& input, const std::string& scales, const char* rounding) {
        Node& made = append("Resize", {input, roi, scales}, "_shrunk");
        made.attributes = {{"coordinate_transformation_mode", std::string("asymmetric")},
                           {"nearest_mode", std::string(rounding)}};
        return made.output(0);
    };

    const Tensor* stored = index.constant(node.input(1));
    const bool shrinks = !stored || std::ranges::any_of(stored->toFloats(), [](float scale) { return scale < 1; });
    const bool enlarges = !stored || std::ranges::any_of(stored->toFloats(), [](float scale) { return scale > 1; });
    if (shrinks && enlarges) {
        const std::string one = constant(Tensor::scalar(1.0F), "_one");
        const std::string down = append("Min", {node.input(1), one}, "_down").output(0);
        const std::string up = append("Max", {node.input(1), one}, "_up").output(0);
        resize(resize(node.input(0), down, "ceil"), up, "floor");
    } else {
        resize(node.input(0), node.input(1), shrinks ? "ceil" : "floor");
    }
    nodes.back().outputs = node.outputs;
    return nodes;
}

} // namespace

std::vector<Node> upgradeByHand(const Node& node, const GraphIndex& index, OpsetStep step, NameMaker& names)
{
    if (step.crosses(13) && (node.is("Softmax") || node.is("LogSoftmax") || node.is("Hardmax")))
        return upgradeSoftmax(node, index, names);
    if (step.crosses(21) && node.is("GroupNormalization") && node.inputs.size() == 3)
        return upgradeGroupNormalization(node, names);
    if (step.crosses(11) && node.is("Resize") && node.string("mode", "nearest") == "nearest")
        return upgradeNearestResize(node, index, names);
    return {};
}

void keepOldDefaults(Node& converted, OpsetStep step)
{
    if (converted.is("Resize") && step.crosses(11)) {
        converted.attributes["coordinate_transformation_mode"] = std::string("asymmetric");
        converted.attributes["nearest_mode"] = std::string("floor");
    }
    if (converted.is("Split") && step.crosses(18) && converted.input(1).empty())
        converted.attributes["num_outputs"] = static_cast<std::int64_t>(converted.outputs.size());
}

} // namespace ql
