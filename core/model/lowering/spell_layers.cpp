// The smaller operators that came after opset 21, in the spellings that ONNX Runtime fuses again where it can.

#include "core/model/lowering/spellings.h"
#include "core/model/model_limits.h"

#include <limits>
#include <numeric>

namespace ql {
namespace {

std::string swishOfFirstInput(NodeSpeller& out)
{
    const std::string& gate = out.node.input(0);
    const float alpha = out.node.real("alpha", 1);
    return out.add("Mul", {gate, out.add("Sigmoid", {alpha == 1 ? gate : out.add("Mul", {gate, out.number(alpha)})})});
}

bool spellSwish(NodeSpeller& out)
{
    out.give(0, swishOfFirstInput(out));
    return true;
}

bool spellGatedUnit(NodeSpeller& out)
{
    const std::string gate =
        out.node.is("SwiGLU") ? swishOfFirstInput(out) : out.add("Gelu", {out.node.input(0)}, out.node.attributes);
    out.give(0, out.add("Mul", {gate, out.node.input(1)}));
    return true;
}

bool spellRmsNormalization(NodeSpeller& out)
{
    const Node& node = out.node;
    const std::int64_t axis = node.integer("axis", -1);
    const std::int64_t first = axis < 0 ? axis : axis - out.rankOf(node.input(0));
    const DataType type = out.elementOf(node.input(0));
    if (first >= 0 || first < -maxTensorRank || !isFloating(type) || type != out.elementOf(node.input(1)))
        return false;
    Shape axes(-first);
    std::iota(axes.begin(), axes.end(), first);

    // Squares overflow in 16 bits.
    const DataType wide = type == DataType::Double ? type : DataType::Float;
    const std::string values = type == wide ? node.input(0) : out.cast(node.input(0), wide);
    const auto number = [&](float value) { return out.constant(Tensor::scalar(value).castTo(wide)); };
    const std::string mean = out.add("ReduceMean", {out.add("Pow", {values, number(2)}), out.integers(axes)});
    const std::string root = out.add("Sqrt", {out.add("Add", {mean, number(node.real("epsilon", 1e-5F))})});
    const std::string normalized = out.add("Div", {values, root});
    out.give(0, out.add("Mul", {type == wide ? normalized : out.cast(normalized, type), node.input(1)}));
    return true;
}

constexpr std::int64_t endOfAxis = std::numeric_limits<std::int64_t>::max();

std::string sliceOfLastAxis(NodeSpeller& out, const std::string& value, std::int64_t start, std::int64_t end,
                            std::int64_t step = 1)
{
    return out.add("Slice",
                   {value, out.integers({start}), out.integers({end}), out.integers({-1}), out.integers({step})});
}

std::string joinedOnLastAxis(NodeSpeller& out, const std::string& first, const std::string& second)
{
    return out.add("Concat", {first, second}, {{"axis", std::int64_t(-1)}});
}

/// `heads` has four axes, of which `headAxis` counts the heads.
std::string rotatedPairs(NodeSpeller& out, const std::string& heads, std::int64_t headAxis)
{
    const Node& node = out.node;
    const auto factors = [&](const std::string& table) {
        const std::string rows = node.input(3).empty() ? table : out.add("Gather", {table, node.input(3)});
        return out.add("Unsqueeze", {rows, out.integers({headAxis})});
    };
    const std::string cosines = factors(node.input(1));
    const std::string sines = factors(node.input(2));
    const bool alternates = node.integer("interleaved", 0) != 0;
    const auto [real, imaginary] = alternates ? std::pair{sliceOfLastAxis(out, heads, 0, endOfAxis, 2),
                                                          sliceOfLastAxis(out, heads, 1, endOfAxis, 2)}
                                              : out.halvesOfLastAxis(heads);
    const std::string first = out.add("Sub", {out.add("Mul", {real, cosines}), out.add("Mul", {imaginary, sines})});
    const std::string second = out.add("Add", {out.add("Mul", {real, sines}), out.add("Mul", {imaginary, cosines})});
    if (!alternates)
        return joinedOnLastAxis(out, first, second);
    const std::string last = out.integers({-1});
    const std::string evens = out.add("Unsqueeze", {first, last});
    const std::string odds = out.add("Unsqueeze", {second, last});
    return out.add("Reshape", {joinedOnLastAxis(out, evens, odds), out.integers({0, 0, 0, -1})});
}

bool spellRotaryEmbedding(NodeSpeller& out)
{
    const Node& node = out.node;
    const int rank = out.rankOf(node.input(0));
    const std::int64_t headCount = node.integer("num_heads", 0);
    if (rank < 0 && headCount > 0)
        return false;
    const bool isFlat = rank == 3;
    const std::string heads =
        isFlat ? out.add("Reshape", {node.input(0), out.integers({0, 0, headCount, -1})}) : node.input(0);
    const std::int64_t width = node.integer("rotary_embedding_dim", 0);
    const bool isWhole = width == 0 || out.knownSizeOf(node.input(0), rank - 1) == width * (isFlat ? headCount : 1);
    std::string result = rotatedPairs(out, isWhole ? heads : sliceOfLastAxis(out, heads, 0, width), isFlat ? 2 : 1);
    if (!isWhole)
        result = joinedOnLastAxis(out, result, sliceOfLastAxis(out, heads, width, endOfAxis));
    out.give(0, isFlat ? out.add("Reshape", {result, out.integers({0, 0, -1})}) : result);
    return true;
}

bool spellTensorScatter(NodeSpeller& out)
{
    const Node& node = out.node;
    const std::string& update = node.input(1);
    const int rank = std::max(out.rankOf(node.input(0)), out.rankOf(update));
    const std::int64_t given = node.integer("axis", -2);
    if (given < 1 - rank || given == 0 || given >= rank)
        return false;
    const auto axis = static_cast<int>(given < 0 ? given + rank : given);
    const auto along = [&](int kept, const std::string& list) {
        Shape shape(rank, 1);
        shape[kept] = -1;
        return out.add("Reshape", {list, out.integers(shape)});
    };
    const auto integer = [&](std::int64_t value) { return out.constant(Tensor::scalar(value)); };

    std::string places =
        along(axis, out.add("Range", {integer(0), out.add("Squeeze", {out.sizeOf(update, axis)}), integer(1)}));
    if (!node.input(2).empty())
        places = out.add("Add", {places, along(0, node.input(2))});
    if (node.string("mode") == "circular")
        places = out.add("Mod", {places, out.sizeOf(node.input(0), axis)});
    places = out.add("Expand", {places, out.add("Shape", {update})});
    out.give(0, out.add("ScatterElements", {node.input(0), places, update}, {{"axis", std::int64_t(axis)}}));
    return true;
}

} // namespace

bool spellLayer(NodeSpeller& speller)
{
    static const std::map<std::string_view, bool (*)(NodeSpeller&)> spellings{
        {"RMSNormalization", spellRmsNormalization},
        {"RotaryEmbedding", spellRotaryEmbedding},
        {"Swish", spellSwish},
        {"TensorScatter", spellTensorScatter},
        {"SwiGLU", spellGatedUnit},
        {"GeGLU", spellGatedUnit},
    };
    const auto found = spellings.find(speller.node.op);
    return found != spellings.end() && found->second(speller);
}

} // namespace ql
