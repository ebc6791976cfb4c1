// Before: an AveragePool with ceil_mode, or a nearest Resize that rounds in any way.
// After:  the pool with its padding written out; a Resize that rounds down, or else a Gather along each axis.
// Qualcomm's NPU takes the other forms without complaint, and reads the wrong values.

#include "core/passes/integers/graph_rewriter.h"

#include <cmath>

namespace ql {
namespace {

void settlePool(const Node& node, const Shape& before, const Shape& after, GraphRewriter& graph)
{
    const Shape window = node.integers("kernel_shape");
    const Shape strides = node.integers("strides", Shape(window.size(), 1));
    const Shape unpadded(2 * window.size(), 0);
    const Shape given = node.integers("pads", unpadded);
    if (node.string("auto_pad", "NOTSET") != "NOTSET" || window.size() + 2 != before.size()
        || strides.size() != window.size() || given.size() != unpadded.size())
        return;
    Shape pads = given;
    for (size_t axis = 0; axis < window.size(); ++axis) {
        std::int64_t& end = pads[window.size() + axis];
        end = std::max(end, (after[axis + 2] - 1) * strides[axis] + window[axis] - before[axis + 2] - pads[axis]);
    }
    // The NPU averages wrongly over padding that is added to padding.
    if (given != unpadded && pads != given)
        return;
    GraphRewriter::Attributes attributes = node.attributes;
    attributes.erase("ceil_mode");
    attributes["pads"] = pads;
    // What a window reaches beyond the padding never counts.
    if (given == unpadded)
        attributes.erase("count_include_pad");
    graph.replace(node);
    graph.add(node.op, node.inputs, attributes);
}

/// The position that each output of an axis is read from. Empty for a way of resizing that is not known here.
Shape nearestSources(std::string_view mapping, std::string_view rounding, std::int64_t from, std::int64_t to,
                     float scale)
{
    Shape sources;
    for (std::int64_t output = 0; output < to; ++output) {
        const auto at = static_cast<float>(output);
        float place = 0;
        if (mapping == "asymmetric")
            place = at / scale;
        else if (mapping == "half_pixel" || (mapping == "pytorch_half_pixel" && to > 1))
            place = (at + 0.5F) / scale - 0.5F;
        else if (mapping == "tf_half_pixel_for_nn")
            place = (at + 0.5F) / scale;
        else if (mapping == "align_corners" && to > 1)
            place = at * static_cast<float>(from - 1) / static_cast<float>(to - 1);
        else if (to > 1)
            return {};
        const float whole = rounding == "floor"             ? std::floor(place)
                          : rounding == "ceil"              ? std::ceil(place)
                          : rounding == "round_prefer_ceil" ? std::floor(place + 0.5F)
                                                            : std::ceil(place - 0.5F);
        sources.push_back(std::clamp<std::int64_t>(static_cast<std::int64_t>(whole), 0, from - 1));
    }
    return sources;
}

/// For each axis, as the node works them out. That is not always the ratio of the sizes.
std::vector<float> resizeFactors(const Node& node, const Shape& before, const Shape& after, const GraphIndex& index)
{
    std::vector<float> factors;
    Shape all;
    for (size_t axis = 0; axis < before.size(); ++axis) {
        factors.push_back(static_cast<float>(after[axis]) / static_cast<float>(before[axis]));
        all.push_back(static_cast<std::int64_t>(axis));
    }
    const Shape axes = node.integers("axes", all);
    const auto place = [&](size_t at) { return (axes[at] + std::ssize(before)) % std::ssize(before); };
    const Tensor* scales = index.constant(node.input(2));
    const Tensor* sizes = index.constant(node.input(3));
    const std::string policy = node.string("keep_aspect_ratio_policy", "stretch");
    std::vector<float> given = scales ? scales->toFloats() : std::vector<float>();
    if (sizes && policy != "stretch" && sizes->size() == std::ssize(axes) && !axes.empty()) {
        given = sizes->toFloats();
        for (size_t at = 0; at < axes.size(); ++at)
            given[at] /= static_cast<float>(before[place(at)]);
        given.assign(axes.size(), policy == "not_larger" ? std::ranges::min(given) : std::ranges::max(given));
    }
    for (size_t at = 0; at < std::min(given.size(), axes.size()); ++at)
        factors[place(at)] = given[at];
    return factors;
}

void settleResize(const Node& node, const Shape& before, const Shape& after, GraphRewriter& graph)
{
    const std::vector<float> factors = resizeFactors(node, before, after, graph.index());
    const std::string mapping = node.string("coordinate_transformation_mode", "half_pixel");
    const std::string rounding = node.string("nearest_mode", "round_prefer_floor");
    std::map<std::int64_t, Shape> picks;
    bool roundsDown = true;
    for (std::int64_t axis = 0; axis < std::ssize(before); ++axis) {
        const float ratio = static_cast<float>(after[axis]) / static_cast<float>(before[axis]);
        const float scale = factors[axis];
        if (scale == 1)
            continue;
        picks[axis] = nearestSources(mapping, rounding, before[axis], after[axis], scale);
        if (picks[axis].empty())
            return;
        // The kernel leaves the batch and the channels as they are.
        roundsDown &=
            axis > 1 && picks[axis] == nearestSources("asymmetric", "floor", before[axis], after[axis], ratio);
    }
    graph.replace(node);
    if (roundsDown) {
        graph.add(
            node.op, {node.input(0), {}, {}, graph.integers(after)},
            {{"coordinate_transformation_mode", std::string("asymmetric")}, {"nearest_mode", std::string("floor")}});
        return;
    }
    std::string value = node.input(0);
    for (const auto& [axis, sources] : picks)
        value = graph.add("Gather", {value, graph.integers(sources)}, {{"axis", axis}});
}

} // namespace

void settleWindows(const Node& node, GraphRewriter& graph)
{
    const bool isPool = node.is("AveragePool") && node.integer("ceil_mode", 0) != 0;
    if (!isPool && !(node.is("Resize") && node.string("mode", "nearest") == "nearest"))
        return;
    const std::optional<Shape> before = graph.shapeOf(node.input(0));
    const std::optional<Shape> after = graph.shapeOf(node.output(0));
    if (before && after && before->size() == after->size() && elementCount(*before) > 0)
        (isPool ? settlePool : settleResize)(node, *before, *after, graph);
}

} // namespace ql
