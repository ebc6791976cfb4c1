// Operators that ONNX has no rule for, but whose shapes are those of one that it has.

#include "core/model/value_facts.h"

#include <deque>

namespace ql {
namespace {

struct Likeness {
    std::string_view standardOp;
    /// The positions of the standard operator's inputs.
    std::vector<size_t> inputs;
    /// The input that has the output's type. Where that is omitted, the output is float.
    size_t typedLike = 0;
};

constexpr size_t alwaysFloat = 1000;

const Likeness* findLikeness(const Node& node)
{
    static const Likeness sameShape{"Identity", {0}};
    static const std::map<std::string_view, Likeness> table{
        {"QLinearAdd", {"Add", {0, 3}}},
        {"QLinearMul", {"Mul", {0, 3}}},
        {"QLinearSigmoid", sameShape},
        {"QLinearLeakyRelu", sameShape},
        {"QLinearSoftmax", sameShape},
        {"QLinearAveragePool", {"AveragePool", {0}}},
        {"QLinearGlobalAveragePool", {"GlobalAveragePool", {0}}},
        {"QLinearConcat", {"Concat", {}, 1}},
        {"QLinearWhere", {"Where", {0, 1, 4}, 1}},
        {"QLinearConv", {"Conv", {0, 3}, 7}},
        {"QGemm", {"Gemm", {0, 3}, 8}},
        {"QuantizeLinear", {"Identity", {0}, 2}},
        {"DequantizeLinear", {"Identity", {0}, 1}},
        {"MatMulIntegerToFloat", {"MatMul", {0, 1}, 2}},
        {"DynamicQuantizeMatMul", {"MatMul", {0, 1}, alwaysFloat}},
        {"DynamicQuantizeLSTM", {"LSTM", {0, 0, 0}}},
        {"MatMulNBits", sameShape},
        {"GatherBlockQuantized", {"Gather", {0, 1}, 2}},
        {"Attention", {"MatMul", {0, 1}}},
        {"QAttention", {"MatMul", {0, 1}, alwaysFloat}},
        {"EmbedLayerNormalization", {"Gather", {2, 0}, 2}},
        {"NhwcMaxPool", {"MaxPool", {}}},
        {"FusedConv", {"Conv", {0, 1}}},
        {"FusedGemm", {"Gemm", {0, 1}}},
        {"Gelu", sameShape},
        {"FastGelu", sameShape},
        {"BiasGelu", sameShape},
        {"QuickGelu", sameShape},
        {"SwiGLU", sameShape},
        {"GeGLU", sameShape},
        {"BiasSoftmax", sameShape},
        {"RotaryEmbedding", sameShape},
        {"GroupNorm", sameShape},
        {"GroupNormalization", sameShape},
        {"MeanVarianceNormalization", sameShape},
        {"LayerNormalization", sameShape},
        {"SimplifiedLayerNormalization", sameShape},
        {"SkipLayerNormalization", sameShape},
        {"SkipSimplifiedLayerNormalization", sameShape},
    };
    const auto found = table.find(node.op);
    return found == table.end() || (!node.domain.empty() && node.domain != "com.microsoft") ? nullptr : &found->second;
}

void correctLastAxis(const Node& node, const InputFacts& inputs, ValueType& output)
{
    if (!output.dimensions || output.dimensions->empty())
        return;
    Dimension& last = output.dimensions->back();
    if (node.op == "MatMulNBits") {
        last = {.size = node.integer("N", -1)};
    } else if (node.op == "GatherBlockQuantized" && inputs[0]->type.element == DataType::UInt8) {
        const Term bits(static_cast<double>(node.integer("bits", 4)));
        last = (Term(last) * Term(8)).dividedExactly(bits).dimension();
    } else if (node.op.ends_with("Attention")) {
        // The weight holds the projections for query, key and value side by side.
        const std::vector<std::int64_t> sizes = node.integers("qkv_hidden_sizes");
        last = sizes.empty() ? Term(last).dividedExactly(Term(3)).dimension() : Dimension{.size = sizes.back()};
    }
}

/// It gives the attended values, and the caches of keys and values as batch × heads × tokens × size.
std::vector<ValueType> inferGroupQueryAttention(const Node& node, const InputFacts& inputs)
{
    enum Input : std::uint8_t { Query, Key, PastKey = 3, TotalLength = 6 };
    const auto given = [&](size_t position) { return position < inputs.size() ? inputs[position] : nullptr; };
    if (!given(Query))
        return {};
    ValueType output = given(Query)->type;
    ValueType cache{.element = output.element};
    if (!output.dimensions || output.dimensions->size() != 3)
        return {cache, cache, cache};

    const auto heads = static_cast<double>(node.integer("num_heads", 0));
    const auto cachedHeads = static_cast<double>(node.integer("kv_num_heads", 0));
    // Without keys of its own, its first input holds queries, keys and values side by side.
    const Term size =
        Term(output.dimensions->back()).dividedExactly(Term(given(Key) ? heads : heads + 2 * cachedHeads));
    output.dimensions->back() = (size * Term(heads)).dimension();

    const ValueFacts* total = given(TotalLength);
    Dimension length =
        total && total->elements && total->elements->size() == 1 ? total->elements->front().dimension() : Dimension();
    // A cache that was made with room to spare keeps its length.
    const auto* past = given(PastKey) && given(PastKey)->type.dimensions ? &*given(PastKey)->type.dimensions : nullptr;
    if (past && past->size() == 4 && length.isKnown())
        length.size = std::max(length.size, (*past)[2].size);
    cache.dimensions = {output.dimensions->front(), Term(cachedHeads).dimension(), length, size.dimension()};
    return {output, cache, cache};
}

} // namespace

std::vector<ValueType> inferVendorOperator(const Node& node, const InputFacts& inputs)
{
    if (node.op == "GroupQueryAttention" && node.domain == "com.microsoft")
        return inferGroupQueryAttention(node, inputs);
    const Likeness* likeness = findLikeness(node);
    if (!likeness || node.outputs.empty())
        return {};
    const auto inputAt = [&](size_t position) { return position < inputs.size() ? inputs[position] : nullptr; };
    InputFacts chosen;
    for (const size_t position : likeness->inputs)
        chosen.push_back(inputAt(position));
    for (size_t position = 2; node.op == "QLinearConcat" && position < inputs.size(); position += 3)
        chosen.push_back(inputs[position]);
    // The standard operator's inputs share a type, which an untyped one must not take from an integer weight.
    std::deque<ValueFacts> copies;
    for (ValueFacts*& input : chosen) {
        if (input && likeness->typedLike != 0)
            input = &copies.emplace_back(*input);
    }

    Node standard{.op = std::string(likeness->standardOp), .outputs = node.outputs, .attributes = node.attributes};
    if (const auto* axis = node.find<std::int64_t>("gather_axis"))
        standard.attributes["axis"] = *axis;
    if (standard.op != "LSTM")
        standard.outputs.resize(1);
    std::vector<ValueType> outputs = inferBySchema(standard, {{"", 13}}, chosen).value_or(std::vector<ValueType>(1));

    const DataType fallback = node.op == "QuantizeLinear" ? DataType::UInt8 : DataType::Float;
    const ValueFacts* typed = inputAt(likeness->typedLike);
    for (ValueType& output : outputs) {
        output.element = typed ? typed->type.element : fallback;
        if (node.integer("channels_last", 0) != 0)
            output.dimensions.reset();
    }
    correctLastAxis(node, inputs, outputs.front());
    // The sum of input and skip, which the next layer reads.
    if (node.op.starts_with("Skip") && node.outputs.size() == 4)
        return {outputs.front(), {}, {}, outputs.front()};
    return outputs;
}

} // namespace ql
