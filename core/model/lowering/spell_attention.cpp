// Before: y = Attention(q, k, v, mask, …).  After: y = Softmax(q·kᵀ × scale + bias)·v, as exporters write it in
// opset 21. Query heads that share keys become more rows of one product. ONNX's own body repeats the keys and values
// instead, which copies the whole cache for every token.

#include "core/model/lowering/spellings.h"
#include "core/model/operand_types.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace ql {
namespace {

constexpr size_t maskInput = 3;
constexpr size_t pastKeysInput = 4;
constexpr size_t pastValuesInput = 5;
constexpr size_t keyCountsInput = 6;
constexpr size_t scoresOutput = 3;
constexpr std::int64_t scoresAfterSoftmax = 3;

bool hasWindow(const Node& node)
{
    return node.integer("left_window_size", -1) >= 0 || node.integer("right_window_size", -1) >= 0;
}

class AttentionSpeller {
public:
    explicit AttentionSpeller(NodeSpeller& speller)
        : m_out(speller)
        , m_node(speller.node)
        , m_isFlat(m_node.attributes.contains("q_num_heads") && speller.rankOf(m_node.input(0)) != 4)
        , m_maskType(speller.elementOf(m_node.input(maskInput)))
    {
    }

    bool isExact() const
    {
        // Editions of the standard differ in what the other modes give.
        const std::int64_t mode = m_node.integer("qk_matmul_output_mode", 0);
        const bool givesKnownScores = m_node.output(scoresOutput).empty() || mode == 0 || mode == scoresAfterSoftmax;
        const bool hasKnownMask =
            m_node.input(maskInput).empty() || m_maskType == DataType::Bool || isFloating(m_maskType);
        const bool hasHeads = !m_isFlat || (headsOf(0) > 0 && headsOf(1) > 0);
        return givesKnownScores && hasKnownMask && hasHeads && isFloating(m_out.elementOf(m_node.input(0)));
    }

    void spell()
    {
        const std::string keys = withPast(1, pastKeysInput);
        const std::string values = withPast(2, pastValuesInput);
        const std::string turned = m_out.add("Transpose", {keys}, {{"perm", Shape{0, 1, 3, 2}}});
        const std::string product = m_out.add("MatMul", {inHeadsOf(1, byHead(0)), turned});
        const std::string scores = inHeadsOf(0, m_out.add("Mul", {product, scale()}));

        const std::string allowed = allowedKeys();
        std::string weights = m_out.add("Softmax", {masked(capped(scores), allowed)}, {{"axis", std::int64_t(-1)}});
        // For a row without keys the standard gives zeros. The runtime's kernel gives the mean of the values, and its
        // answer stands wherever it runs the node.
        if (!allowed.empty() && isLateFormOfAttention(m_node))
            weights = m_out.add("Where", {allowed, weights, m_out.number(0)});
        m_out.give(scoresOutput, m_node.integer("qk_matmul_output_mode", 0) == 0 ? scores : weights);

        std::string result = inHeadsOf(0, m_out.add("MatMul", {inHeadsOf(1, weights), values}));
        if (m_isFlat)
            result = m_out.add("Reshape", {swapped(result), m_out.integers({0, 0, -1})});
        m_out.give(0, result);
    }

private:
    /// Of the queries, keys or values. It is −1 where unknown.
    std::int64_t headsOf(size_t input) const
    {
        return m_isFlat ? m_node.integer(input == 0 ? "q_num_heads" : "kv_num_heads", -1)
                        : m_out.knownSizeOf(m_node.input(input), 1);
    }

    std::string lengthOf(size_t input)
    {
        return m_out.sizeOf(m_node.input(input), m_isFlat && input < maskInput ? 1 : 2);
    }

    std::string swapped(const std::string& value)
    {
        return m_out.add("Transpose", {value}, {{"perm", Shape{0, 2, 1, 3}}});
    }

    /// Batch × heads × length × head size.
    std::string byHead(size_t input)
    {
        if (!m_isFlat)
            return m_node.input(input);
        const std::int64_t width = m_out.knownSizeOf(m_node.input(input), 2);
        const Shape shape{0, 0, headsOf(input), width > 0 ? width / headsOf(input) : -1};
        return swapped(m_out.add("Reshape", {m_node.input(input), m_out.integers(shape)}));
    }

    std::string withPast(size_t input, size_t past)
    {
        std::string all = byHead(input);
        if (!m_node.input(past).empty())
            all = m_out.add("Concat", {m_node.input(past), all}, {{"axis", std::int64_t(2)}});
        m_out.give(input, all);
        return all;
    }

    /// With as many heads as that input has, and the rows shared out among them.
    std::string inHeadsOf(size_t input, const std::string& value)
    {
        if (headsOf(0) > 0 && headsOf(0) == headsOf(1))
            return value;
        if (headsOf(input) > 0)
            return m_out.add("Reshape", {value, m_out.integers({0, headsOf(input), -1, 0})});
        const std::vector parts{m_out.integers({0}), m_out.sizeOf(m_node.input(input), 1), m_out.integers({-1, 0})};
        return m_out.add("Reshape", {value, m_out.add("Concat", parts, {{"axis", std::int64_t(0)}})});
    }

    std::string scale()
    {
        if (const auto* given = m_node.find<float>("scale"))
            return m_out.number(*given);
        const std::string& queries = m_node.input(0);
        const int axis = m_isFlat ? 2 : 3;
        const auto heads = static_cast<float>(m_isFlat ? headsOf(0) : 1);
        if (const std::int64_t width = m_out.knownSizeOf(queries, axis); width > 0)
            return m_out.number(1 / std::sqrt(static_cast<float>(width) / heads));
        const std::string width = m_out.cast(m_out.sizeOf(queries, axis), m_out.elementOf(queries));
        return m_out.add("Sqrt", {m_out.add("Div", {m_out.number(heads), width})});
    }

    std::string capped(const std::string& scores)
    {
        if (m_node.real("softcap", 0) <= 0)
            return scores;
        const std::string cap = m_out.number(m_node.real("softcap", 0));
        return m_out.add("Mul", {m_out.add("Tanh", {m_out.add("Div", {scores, cap})}), cap});
    }

    std::string integer(std::int64_t value) { return m_out.constant(Tensor::scalar(value)); }

    std::string countUpTo(const std::string& length)
    {
        return m_out.add("Range", {integer(0), m_out.add("Squeeze", {length}), integer(1)});
    }

    std::string keyCounts()
    {
        return m_out.add("Unsqueeze", {m_node.input(keyCountsInput), m_out.integers({1, 2, 3})});
    }

    std::string keyPositions()
    {
        const bool hasPast = !m_node.input(pastKeysInput).empty();
        return countUpTo(hasPast ? m_out.add("Add", {lengthOf(pastKeysInput), lengthOf(1)}) : lengthOf(1));
    }

    /// A column with the place of each query among the keys.
    std::string queryPositions()
    {
        std::string rows = m_out.add("Unsqueeze", {countUpTo(lengthOf(0)), m_out.integers({1})});
        if (!m_node.input(pastKeysInput).empty())
            return m_out.add("Add", {rows, lengthOf(pastKeysInput)});
        if (!m_node.input(keyCountsInput).empty())
            return m_out.add("Add", {rows, m_out.add("Sub", {keyCounts(), lengthOf(0)})});
        return rows;
    }

    /// Booleans that broadcast against the scores. Empty where every key is allowed.
    std::string allowedKeys()
    {
        std::string allowed = m_maskType == DataType::Bool ? m_node.input(maskInput) : "";
        const auto require = [&](const std::string& condition) {
            allowed = allowed.empty() ? condition : m_out.add("And", {allowed, condition});
        };
        if (!m_node.input(keyCountsInput).empty())
            require(m_out.add("Less", {keyPositions(), keyCounts()}));
        const bool isCausal = m_node.integer("is_causal", 0) != 0;
        if (!isCausal && !hasWindow(m_node))
            return allowed;
        const std::string keys = keyPositions();
        const std::string queries = queryPositions();
        if (isCausal)
            require(m_out.add("LessOrEqual", {keys, queries}));
        if (const std::int64_t left = m_node.integer("left_window_size", -1); left >= 0)
            require(m_out.add("GreaterOrEqual", {keys, m_out.add("Sub", {queries, integer(left)})}));
        if (const std::int64_t right = m_node.integer("right_window_size", -1); right >= 0)
            require(m_out.add("LessOrEqual", {keys, m_out.add("Add", {queries, integer(right)})}));
        return allowed;
    }

    /// One Add, since the bias is the same for all heads, and a Where on the scores would be much slower.
    std::string masked(const std::string& scores, const std::string& allowed)
    {
        std::string bias = isFloating(m_maskType) ? m_node.input(maskInput) : "";
        if (!allowed.empty()) {
            const DataType type = m_out.elementOf(m_node.input(0));
            const float lowest = bitsPerElement(type) < 32 ? -largestFloat16 : std::numeric_limits<float>::lowest();
            bias = m_out.add("Where", {allowed, bias.empty() ? m_out.number(0) : bias, m_out.number(lowest)});
        }
        return bias.empty() ? scores : m_out.add("Add", {scores, bias});
    }

    NodeSpeller& m_out;
    const Node& m_node;
    /// Whether the heads lie side by side in the last of three axes.
    bool m_isFlat;
    DataType m_maskType;
};

} // namespace

bool isLateFormOfAttention(const Node& node)
{
    const bool masks = !node.input(maskInput).empty() || node.integer("is_causal", 0) != 0;
    const auto isOfWindow = [](const auto& attribute) { return attribute.first.ends_with("window_size"); };
    return !node.input(keyCountsInput).empty() || std::ranges::any_of(node.attributes, isOfWindow)
        || (masks && node.real("softcap", 0) > 0);
}

bool spellAttention(NodeSpeller& speller)
{
    AttentionSpeller attention(speller);
    const bool isExact = attention.isExact();
    if (isExact)
        attention.spell();
    return isExact;
}

} // namespace ql
