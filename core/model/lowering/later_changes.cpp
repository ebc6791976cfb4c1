// What opsets 22 to 29 changed in operators that were there before, besides their types.

#include "core/model/lowering/spellings.h"

#include <algorithm>
#include <array>

namespace ql {
namespace {

/// From opset 22 on, a window that would begin in the padding at the end is left out. Rounding down after more
/// padding gives the same windows at every size, and means the same in every opset.
bool undoCeilMode(NodeSpeller& out)
{
    Node& node = out.node;
    if (node.string("auto_pad").starts_with("SAME")) {
        node.attributes.erase("ceil_mode");
        return true;
    }
    const Shape window = node.integers("kernel_shape");
    const size_t count = window.size();
    const Shape strides = node.integers("strides", Shape(count, 1));
    const Shape dilations = node.integers("dilations", Shape(count, 1));
    const Shape pads = node.integers("pads", Shape(2 * count, 0));
    const auto isSane = [](std::int64_t size) { return size >= 0 && size < std::int64_t(1) << 31; };
    const auto areSane = [&](const Shape& sizes) { return std::ranges::all_of(sizes, isSane); };
    if (strides.size() != count || dilations.size() != count || pads.size() != 2 * count
        || !std::ranges::all_of(std::array{window, strides, dilations, pads}, areSane))
        return false;

    Shape wider = pads;
    bool mayLeaveOut = false;
    bool fitsRuntime = true;
    for (size_t axis = 0; axis < count; ++axis) {
        const std::int64_t reach = (window[axis] - 1) * dilations[axis];
        const std::int64_t rounding = pads[count + axis] + strides[axis] - 1;
        mayLeaveOut = mayLeaveOut || rounding > reach;
        wider[count + axis] = std::min(rounding, reach);
        fitsRuntime = fitsRuntime && wider[count + axis] < window[axis];
    }
    if (!mayLeaveOut || !fitsRuntime)
        return !mayLeaveOut;

    // Only the padding that the node asked for counts towards a mean.
    if (node.integer("count_include_pad", 0) != 0 && wider != pads) {
        Shape zeros{0, 0};
        zeros.insert(zeros.end(), pads.begin(), pads.end());
        zeros.insert(zeros.begin() + std::ssize(window) + 2, 2, 0);
        node.inputs = {out.add("Pad", {node.input(0), out.integers(zeros)})};
        node.attributes.erase("count_include_pad");
        std::ranges::transform(wider, pads, wider.begin(), std::minus());
    }
    node.attributes.erase("ceil_mode");
    node.attributes.erase("auto_pad");
    node.attributes["pads"] = wider;
    return true;
}

/// Before opset 23, the scale's type was that of the arithmetic and of the result.
void dropTypeOfScale(NodeSpeller& out, const char* attribute)
{
    const auto type = static_cast<DataType>(out.node.integer(attribute, 0));
    if (type == DataType::Undefined || type == out.elementOf(out.node.input(1)))
        out.node.attributes.erase(attribute);
}

/// Opset 28 added the order in which the blocks of one channel stay together.
bool undoBlockOrder(NodeSpeller& out)
{
    Node& node = out.node;
    const bool keepsChannelsTogether = node.string("mode") == "CRD";
    node.attributes.erase("mode");
    if (!keepsChannelsTogether)
        return true;
    const std::int64_t channels = out.knownSizeOf(node.input(0), 1);
    if (channels <= 0)
        return false;
    const std::string moved = out.add(node.op, node.inputs, node.attributes);
    const std::string shape = out.add("Shape", {moved});
    const std::string blocks = out.add("Shape", {moved}, {{"start", std::int64_t(2)}});
    const std::string parted =
        out.add("Concat", {out.integers({0, -1, channels}), blocks}, {{"axis", std::int64_t(0)}});
    const std::string ordered =
        out.add("Transpose", {out.add("Reshape", {moved, parted})}, {{"perm", Shape{0, 2, 1, 3, 4}}});
    out.give(0, out.add("Reshape", {ordered, shape}));
    return true;
}

/// Opset 28 defined shifts past the width of the type.
bool shiftsWithinType(const NodeSpeller& out)
{
    const Tensor* amounts = out.index.constant(out.node.input(1));
    return amounts != nullptr && std::ranges::all_of(amounts->toIntegers(), [&](std::int64_t amount) {
               return amount >= 0 && amount < bitsPerElement(amounts->type());
           });
}

/// From opset 29 on, the rows of a Gemm may have any rank.
bool undoBatchedGemm(NodeSpeller& out)
{
    const Node& node = out.node;
    if (out.rankOf(node.input(0)) == 2)
        return true;
    if (node.integer("transA", 0) != 0)
        return false;
    const auto scaled = [&](const std::string& value, const char* factor) {
        return node.real(factor, 1) == 1 ? value : out.add("Mul", {value, out.number(node.real(factor, 1))});
    };
    const std::string matrix = node.integer("transB", 0) != 0 ? out.add("Transpose", {node.input(1)}) : node.input(1);
    const std::string product = scaled(out.add("MatMul", {node.input(0), matrix}), "alpha");
    const bool hasBias = !node.input(2).empty() && node.real("beta", 1) != 0;
    out.give(0, hasBias ? out.add("Add", {product, scaled(node.input(2), "beta")}) : product);
    return true;
}

/// Opset 29 added int32 indices, and more reductions.
bool undoIndexing(NodeSpeller& out)
{
    Node& node = out.node;
    if (!node.is("ScatterElements") && out.elementOf(node.input(1)) == DataType::Int32)
        node.inputs[1] = out.cast(node.input(1), DataType::Int64);
    constexpr std::array<std::string_view, 5> reductions{"none", "add", "mul", "max", "min"};
    return std::ranges::count(reductions, node.string("reduction", "none")) > 0;
}

} // namespace

bool undoLaterChanges(NodeSpeller& speller, int from, int to)
{
    Node& node = speller.node;
    const auto crosses = [&](int opset) { return to < opset && opset <= from; };
    if (crosses(22) && node.isAnyOf({"MaxPool", "AveragePool", "LpPool"}) && node.integer("ceil_mode", 0) != 0)
        return undoCeilMode(speller);
    if (crosses(23) && node.isAnyOf({"QuantizeLinear", "DequantizeLinear"}))
        dropTypeOfScale(speller, node.is("QuantizeLinear") ? "precision" : "output_dtype");
    // These two count only for types that the older operator does not take.
    if (crosses(24) && node.isAnyOf({"Cast", "CastLike"}))
        node.attributes.erase("round_mode");
    if (crosses(27) && node.is("Range"))
        node.attributes.erase("stash_type");
    if (crosses(28) && node.is("SpaceToDepth"))
        return undoBlockOrder(speller);
    if (crosses(28) && node.is("BitShift"))
        return shiftsWithinType(speller);
    if (crosses(28) && node.is("Mod"))
        return node.integer("fmod", 0) != 0 || !isFloating(speller.elementOf(node.input(0)));
    if (crosses(29) && node.is("Gemm"))
        return undoBatchedGemm(speller);
    if (crosses(29) && node.isAnyOf({"GatherND", "ScatterND", "ScatterElements"}))
        return undoIndexing(speller);
    return true;
}

} // namespace ql
