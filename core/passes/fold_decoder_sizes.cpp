// Before: each layer of a decoder works out its sizes, with Shape, Gather, Unsqueeze, Concat and the like, which are
//         most of its nodes and run again for every token.
// After:  fixed sizes are stored, open ones are worked out once, a Reshape or an Expand that only keeps open sizes has
//         a stored shape, and Casts that change nothing are gone.
// Exporters give one name to sizes that differ, so no declared name is trusted: sizes are equal only where the
// operators make them so.

#include "core/data/decoding/decoder.h"
#include "core/model/value_facts.h"
#include "core/passes/passes.h"

#include <algorithm>
#include <cmath>
#include <deque>
#include <ranges>

namespace ql {
namespace {

/// Terms are doubles, which hold no more than this exactly.
constexpr double largestExactSize = 0x1p53;

std::optional<Tensor> fixedSizesIn(const ValueFacts& facts)
{
    const auto isExact = [](const Term& term) {
        return std::abs(term.number().value_or(largestExactSize)) < largestExactSize;
    };
    const std::optional<Shape> shape = facts.type.staticShape();
    const std::optional<Shape> sizes = facts.integers();
    if (!shape || !sizes || !facts.elements || !std::ranges::all_of(*facts.elements, isExact))
        return std::nullopt;
    return Tensor::from(*shape, *sizes);
}

/// The same for values that are always equal. Absent where an element is unknown.
std::optional<std::string> spellingOfSizes(const ValueFacts& facts)
{
    if (!facts.elements)
        return std::nullopt;
    std::string text = facts.type.text();
    for (const Term& term : *facts.elements) {
        const std::optional<double> number = term.number();
        if (number ? std::abs(*number) >= largestExactSize : term.dimension().symbol.empty())
            return std::nullopt;
        text += ',' + (number ? std::to_string(*number) : term.dimension().symbol);
    }
    return text;
}

bool isSizeOfAxis(const Term& size, const std::vector<Dimension>& dimensions, std::ptrdiff_t axis)
{
    return axis >= 0 && axis < std::ssize(dimensions) && size.isSameAs(Term(dimensions[axis]));
}

/// With 1 for each open size that the input has already.
std::optional<Shape> fixedExpansion(const Terms& sizes, const std::vector<Dimension>& before)
{
    Shape target;
    for (std::ptrdiff_t axis = std::ssize(before) - std::ssize(sizes); const Term& size : sizes) {
        if (!isSizeOfAxis(size, before, axis++) && !size.integer())
            return std::nullopt;
        target.push_back(size.integer().value_or(1));
    }
    return target;
}

/// With 0 for each open size that stays on its axis, and -1 for one other.
std::optional<Shape> fixedReshaping(const Terms& sizes, const std::vector<Dimension>& before)
{
    Shape target;
    bool leavesOneOpen = false;
    for (const Term& size : sizes) {
        const bool stays = isSizeOfAxis(size, before, std::ssize(target));
        if (size.integer() == 0)
            return std::nullopt;
        leavesOneOpen = leavesOneOpen || (!stays && !size.integer());
        target.push_back(size.integer().value_or(stays ? 0 : -1));
    }
    // Nothing follows for -1 where another size is 0, as that of a cache is at first. A batch is never empty.
    const bool mayBeEmpty = leavesOneOpen && std::ranges::count(target | std::views::drop(1), 0) > 0;
    return mayBeEmpty || std::ranges::count(target, -1) > 1 ? std::nullopt : std::optional(target);
}

class SizeFolder {
public:
    explicit SizeFolder(Preparation& prepared)
        : m_prepared(prepared)
        , m_names(prepared.model)
    {
    }

    void fold(Graph& graph)
    {
        m_scopes.emplace_back();
        for (const auto& [name, tensor] : graph.initializers)
            m_scopes.back()[name] = factsOfTensor(tensor);
        for (const std::string& input : graph.inputs)
            m_scopes.back()[input] = {withSymbols(graph.typeOf(input), true)};

        const std::unordered_set<std::string> outputs(graph.outputs.begin(), graph.outputs.end());
        std::unordered_map<std::string, std::string> firstBySpelling;
        Renames equals;
        for (Node& node : graph.nodes) {
            m_prepared.progress.throwIfCancelled();
            foldBranchesOf(node);
            follow(node, graph);
            const std::string& value = node.output(0);
            const ValueFacts& facts = factsOf(value);
            if (node.outputs.size() != 1 || outputs.contains(value))
                continue;
            const bool holdsSizes = facts.type.element == DataType::Int64;
            if (const std::optional<Tensor> sizes = holdsSizes ? fixedSizesIn(facts) : std::nullopt) {
                graph.initializers[value] = *sizes;
            } else if (const auto spelling = holdsSizes ? spellingOfSizes(facts) : std::nullopt) {
                if (const auto [first, isNew] = firstBySpelling.emplace(*spelling, value); !isNew)
                    equals[value] = first->second;
            } else if (castsToOwnType(node)) {
                equals[value] = valueIn(equals, node.input(0), node.input(0));
            }
        }
        std::erase_if(graph.nodes, [&](const Node& node) { return graph.initializer(node.output(0)); });
        redirectReaders(graph, equals);
        m_scopes.pop_back();
    }

private:
    ValueFacts& factsOf(const std::string& value)
    {
        for (auto& scope : std::views::reverse(m_scopes)) {
            if (const auto found = scope.find(value); found != scope.end())
                return found->second;
        }
        return m_scopes.back()[value];
    }

    /// Gives a new symbol to each open size that has none, and with `anew` to the others too.
    ValueType withSymbols(ValueType type, bool anew)
    {
        for (size_t axis = 0; type.dimensions && axis < type.dimensions->size(); ++axis) {
            if (Dimension& size = (*type.dimensions)[axis]; !size.isKnown() && (anew || size.symbol.empty()))
                size.symbol = 's' + std::to_string(m_symbolCount++);
        }
        return type;
    }

    bool castsToOwnType(const Node& node)
    {
        const DataType before = factsOf(node.input(0)).type.element;
        return node.is("Cast") && before != DataType::Undefined && node.integer("to", 0) == static_cast<int>(before);
    }

    void foldBranchesOf(Node& node)
    {
        if (!node.is("If"))
            return;
        for (const auto& [attribute, body] : node.subgraphs()) {
            auto branch = std::make_shared<Graph>(*body);
            fold(*branch);
            node.attributes[attribute] = std::move(branch);
        }
    }

    /// Stores the shape of a Reshape or an Expand where it can.
    void fixTarget(Node& node, Graph& graph)
    {
        const ValueFacts& sizes = factsOf(node.input(1));
        const auto before = factsOf(node.input(0)).type.dimensions.value_or(std::vector<Dimension>());
        if (!sizes.elements || sizes.integers())
            return;
        const std::optional<Shape> target =
            node.is("Expand") ? fixedExpansion(*sizes.elements, before) : fixedReshaping(*sizes.elements, before);
        if (!target)
            return;
        const Tensor stored = Tensor::from({std::ssize(*target)}, *target);
        node.inputs[1] = addInitializer(graph, m_names, node.output(0) + "_shape", stored);
        node.attributes.erase("allowzero");
        m_scopes.back()[node.inputs[1]] = factsOfTensor(stored);
    }

    /// Finds the facts of the node's outputs.
    void follow(Node& node, Graph& graph)
    {
        if (node.isAnyOf({"Reshape", "Expand"}))
            fixTarget(node, graph);
        InputFacts inputs;
        for (const std::string& name : node.inputs)
            inputs.push_back(name.empty() ? nullptr : &factsOf(name));
        // Inference would take an open end for the length of the slice, which a shorter input does not have.
        ValueFacts unknownEnds;
        if (node.is("Slice") && !node.input(2).empty() && !inputs[2]->integers()) {
            unknownEnds.type = inputs[2]->type;
            inputs[2] = &unknownEnds;
        }

        const auto types =
            node.subgraphs().empty() ? inferBySchema(node, m_prepared.model.opsets, inputs) : std::nullopt;
        for (size_t at = 0; at < node.outputs.size(); ++at) {
            ValueFacts facts{types ? (*types)[at] : ValueType()};
            if (at == 0 && node.domain.empty()) {
                refineSymbolicShape(node, inputs, facts.type);
                // Open sizes are not followed through floats, which round them.
                if (facts.type.element == DataType::Int64 || facts.type.element == DataType::Bool)
                    facts.elements = followElements(node, inputs, facts.type);
            }
            facts.type = withSymbols(std::move(facts.type), false);
            m_scopes.back()[node.outputs[at]] = std::move(facts);
        }
    }

    Preparation& m_prepared;
    NameMaker m_names;
    /// Of the graph that is being folded, and before it those around it.
    std::deque<std::unordered_map<std::string, ValueFacts>> m_scopes;
    size_t m_symbolCount = 0;
};

} // namespace

void foldDecoderSizes(Preparation& prepared)
{
    // Other models run once for a sample, and a runtime's fusions for encoders look for these nodes.
    if (!Decoder::of(prepared.model))
        return;
    SizeFolder(prepared).fold(prepared.model.graph);
    removeUnused(prepared.model.graph);
}

} // namespace ql
