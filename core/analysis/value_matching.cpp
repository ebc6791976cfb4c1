#include "core/analysis/value_matching.h"

#include "core/analysis/stored_weights.h"
#include "core/base/lookup.h"
#include "core/ops/operators.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace ql {
namespace {

std::string withoutQuantizerEnding(std::string name)
{
    for (const std::string_view ending : {"_QuantizeLinear_Input", "_QuantizeLinear_Output", "_DequantizeLinear_Output",
                                          "_quantized", "_quant", "_matmul_Q4", "_Q2", "_Q4", "_Q8"}) {
        if (name.ends_with(ending))
            return name.erase(name.size() - ending.size());
    }
    return name;
}

std::optional<ValueEncoding> encodingOfOutput(const Node& node, const GraphIndex& index)
{
    const int at = operatorOf(node).inputs.outputScale;
    const Tensor* scale = index.constant(node.input(at));
    if (!scale || scale->size() != 1 || !(scale->valueAt(0) > 0) || !std::isfinite(scale->valueAt(0)))
        return std::nullopt;
    ValueEncoding encoding{.scale = scale->valueAt(0)};
    if (const Tensor* zero = index.constant(node.input(at + 1)); zero && zero->size() == 1) {
        encoding.type = zero->type();
        encoding.zeroPoint = static_cast<std::int32_t>(zero->valueAt(0));
    } else if (const std::int64_t declared = node.integer("output_dtype", 0); declared != 0) {
        encoding.type = static_cast<DataType>(declared);
    }
    if (!isInteger(encoding.type))
        return std::nullopt;
    const double levels = std::ldexp(1.0, bitsPerElement(encoding.type));
    const double lowest = typeName(encoding.type).starts_with('u') ? 0 : -levels / 2;
    encoding.range = {(lowest - encoding.zeroPoint) * encoding.scale,
                      (lowest + levels - 1 - encoding.zeroPoint) * encoding.scale};
    return encoding;
}

bool computesTheSame(const Node& quantized, const Node& reference)
{
    return floatTypeOf(quantized) == reference.op
        || (computes(quantized, op::MatrixProduct) && hasTrait(reference, op::MatrixProduct));
}

/// Walks the quantized graph in order, and finds the float value that each of its values stands for.
class GraphMatcher {
public:
    GraphMatcher(const GraphIndex& reference, const GraphIndex& quantized, const GraphMatcher* outer = nullptr)
        : m_reference(reference)
        , m_quantized(quantized)
        , m_outer(outer)
    {
    }

    GraphMatching match() &&
    {
        // A body takes its inputs by position.
        const std::vector<std::string>& expected = m_reference.graph().inputs;
        for (size_t at = 0; const std::string& input : m_quantized.graph().inputs)
            note(input, m_outer && at < expected.size() ? expected[at++] : input);
        for (const Node& node : m_quantized.graph().nodes) {
            if (m_quantized.isConstant(node.output(0)))
                continue;
            if (hasTrait(node, op::AnyConversion))
                matchConversion(node);
            else if (!continuesIntegerProduct(node))
                matchComputation(node);
        }
        return std::move(m_result);
    }

private:
    const std::string* meaningOf(const std::string& value) const
    {
        const std::string* own = findIn(m_meanings, value);
        return own || !m_outer ? own : m_outer->meaningOf(value);
    }

    void note(const std::string& value, const std::string& meaning)
    {
        m_meanings[value] = meaning;
        Counterpart& counterpart = m_result.values[meaning];
        if (const auto found = m_encodings.find(value); found == m_encodings.end()) {
            counterpart.real = value;
        } else if (counterpart.rounded.empty()) {
            counterpart.rounded = value;
            counterpart.encoding = found->second;
        }
    }

    void matchConversion(const Node& node)
    {
        const std::string* meaning = meaningOf(node.input(0));
        const std::optional<ValueEncoding> encoding = encodingOfOutput(node, m_quantized);
        if (encoding)
            m_encodings[node.output(0)] = *encoding;
        // Integers that were looked up in a table are real values only from here on.
        const bool makesReal =
            meaning && hasTrait(node, op::Dequantizes) && valueIn(m_result.values, *meaning).real == node.input(0);
        if (meaning && (encoding || makesReal))
            note(node.output(0), *meaning);
        else if (meaning)
            m_meanings[node.output(0)] = *meaning;
        else if (const std::string* named = namedMeaning(node.output(0)); named && hasTrait(node, op::Dequantizes))
            note(node.output(0), *named);
        else if (hasTrait(node, op::Quantizes))
            m_result.unmatched.push_back(node.input(0));
    }

    /// The Cast and the Mul that turn a kernel's int32 sums into real values.
    bool continuesIntegerProduct(const Node& node)
    {
        const auto sums = std::ranges::find_if(node.inputs, [&](const auto& input) { return m_sums.contains(input); });
        if (sums == node.inputs.end() || !hasTrait(node, op::Casts | op::Scales))
            return false;
        const std::string meaning = m_sums.at(*sums);
        if (hasTrait(node, op::Casts))
            m_sums[node.output(0)] = meaning;
        else if (const std::string* named = namedMeaning(node.output(0)))
            note(node.output(0), *named);
        else if (!isNamedInQuantized(meaning))
            note(node.output(0), meaning);
        return true;
    }

    bool isNamedInQuantized(const std::string& meaning) const { return m_quantized.producer(meaning) != nullptr; }

    /// The float value named like `value`, or like what Q and DQ make of it.
    const std::string* namedMeaning(const std::string& value) const
    {
        for (const Node* reader : m_quantized.readers(value)) {
            const bool converts = hasTrait(reader, op::Converts) && reader->input(0) == value;
            if (const std::string* later = converts ? namedMeaning(reader->output(0)) : nullptr)
                return later;
        }
        for (const std::string& name : {value, withoutQuantizerEnding(value)}) {
            if (const Node* producer = m_reference.producer(name))
                return &*std::ranges::find(producer->outputs, name);
        }
        return nullptr;
    }

    /// Whether something reads `value`, directly or through Q and DQ, and does what `tail` does.
    bool isFollowedBy(const std::string& value, const Node& tail) const
    {
        return std::ranges::any_of(m_quantized.readers(value), [&](const Node* reader) {
            return hasTrait(reader, op::AnyConversion) ? isFollowedBy(reader->output(0), tail)
                                                       : computesTheSame(*reader, tail);
        });
    }

    /// Goes on over the float nodes that the quantized graph has left out or merged.
    std::string pastMergedNodes(std::string meaning, const std::string& value, bool onlyClamps) const
    {
        for (const Node* tail = m_reference.soleReader(meaning); tail; tail = m_reference.soleReader(meaning)) {
            const bool merges = onlyClamps ? hasTrait(tail, op::Clamps) : isLayerTail(*tail, m_reference);
            if (!merges || isFollowedBy(value, *tail))
                break;
            meaning = tail->output(0);
        }
        return meaning;
    }

    /// Tells apart branches of one shape, such as an attention's query, key and value. Lower is more alike.
    double weightDistance(const Node& node, const Node& candidate) const
    {
        std::optional<QuantizedWeight> stored = storedWeightOf(node, m_quantized);
        const Tensor* weight = floatWeightOf(candidate, m_reference);
        const std::optional<FloatWeight> twin = floatWeightBehind(candidate, m_reference);
        if (const std::optional<BlockWeight> blocks = blockWeightOf(node, m_quantized); blocks && twin) {
            const std::optional<BlockWeight> laidOut = laidOutLike(*twin, *blocks, node);
            if (!laidOut)
                return std::numeric_limits<double>::infinity();
            stored = {laidOut->realValues(), {Affine()}};
            weight = &twin->values;
        }
        if (!stored || !weight)
            return 0;
        if (stored->values.size() != weight->size())
            return std::numeric_limits<double>::infinity();
        std::vector<float> expected(std::min<std::int64_t>(weight->size(), 256));
        std::vector<float> actual(expected.size());
        weight->readFloats(0, expected);
        readRealValues(*stored, 0, actual);
        ErrorSums sums;
        sums.add(expected, actual);
        return 1 - sums.figures().cosine;
    }

    bool readsTheSame(const Node& node, const Node& candidate) const
    {
        return std::ranges::all_of(node.inputs, [&](const std::string& input) {
            const std::string* meaning = meaningOf(input);
            return !meaning || std::ranges::find(candidate.inputs, *meaning) != candidate.inputs.end();
        });
    }

    const Node* partnerByStructure(const Node& node) const
    {
        const auto known = std::ranges::find_if(node.inputs, [&](const auto& input) { return meaningOf(input); });
        if (known == node.inputs.end())
            return nullptr;
        const Node* best = nullptr;
        double nearest = std::numeric_limits<double>::infinity();
        for (const Node* candidate : m_reference.readers(*meaningOf(*known))) {
            if (m_claimed.contains(candidate->id) || !computesTheSame(node, *candidate)
                || !readsTheSame(node, *candidate))
                continue;
            if (!candidate->name.empty() && candidate->name == withoutQuantizerEnding(node.name))
                return candidate;
            if (const double distance = weightDistance(node, *candidate); distance < nearest) {
                best = candidate;
                nearest = distance;
            }
        }
        return best;
    }

    /// The float nodes that end in `meaning`, from the one that does what `node` does. Empty where there is none.
    std::vector<NodeId> chainEndingIn(const std::string& meaning, const Node& node) const
    {
        std::vector<NodeId> chain;
        for (const Node* link = m_reference.producer(meaning); link;
             link = m_reference.producer(firstVariableInput(*link, m_reference))) {
            chain.insert(chain.begin(), link->id);
            if (computesTheSame(node, *link))
                return chain;
            if (!isLayerTail(*link, m_reference))
                break;
        }
        return {};
    }

    void matchComputation(const Node& node)
    {
        const Node* partner = partnerByStructure(node);
        std::optional<ValueEncoding> encoding = encodingOfOutput(node, m_quantized);
        if (const auto found = m_encodings.find(node.input(0));
            found != m_encodings.end() && !encoding
            && (copiesInputValues(node) || hasTrait(node, op::Clamps | op::Pads)))
            encoding = found->second;

        for (size_t at = 0; at < node.outputs.size(); ++at) {
            const std::string& value = node.outputs[at];
            if (encoding)
                m_encodings[value] = *encoding;
            std::string meaning;
            const std::string* named = value.empty() ? nullptr : namedMeaning(value);
            if (named)
                meaning = pastMergedNodes(*named, value, true);
            else if (partner && !partner->output(at).empty())
                meaning = pastMergedNodes(partner->output(at), value, false);

            if (hasTrait(node, op::LeavesSums) && partner)
                meaning = m_sums[value] = partner->output(0);
            else if (!meaning.empty() && (named || !isNamedInQuantized(meaning)))
                note(value, meaning);
            else if (encoding)
                m_result.unmatched.push_back(value);

            if (std::vector<NodeId> chain = chainEndingIn(meaning, node); at == 0 && !chain.empty()) {
                m_claimed.insert(chain.front());
                matchBodies(node, *m_reference.node(chain.front()));
                m_result.nodes[node.id] = std::move(chain);
            }
        }
    }

    void matchBodies(const Node& node, const Node& partner)
    {
        const auto expected = partner.subgraphs();
        for (const auto& [attribute, body] : node.subgraphs()) {
            const auto twin = std::ranges::find(expected, attribute, [](const auto& entry) { return entry.first; });
            if (twin == expected.end())
                continue;
            const GraphIndex reference(*twin->second, &m_reference);
            const GraphIndex quantized(*body, &m_quantized);
            m_result.nodes.merge(GraphMatcher(reference, quantized, this).match().nodes);
        }
    }

    const GraphIndex& m_reference;
    const GraphIndex& m_quantized;
    const GraphMatcher* m_outer;
    GraphMatching m_result;
    /// These three are by the quantized graph's names.
    std::unordered_map<std::string, std::string> m_meanings;
    std::unordered_map<std::string, std::string> m_sums;
    std::unordered_map<std::string, ValueEncoding> m_encodings;
    std::unordered_set<NodeId> m_claimed;
};

} // namespace

GraphMatching matchGraphs(const GraphIndex& reference, const GraphIndex& quantized)
{
    return GraphMatcher(reference, quantized).match();
}

} // namespace ql
