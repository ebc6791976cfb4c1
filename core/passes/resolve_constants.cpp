// Before: w2 = Transpose(Cast(w)), with w stored.  After: w2 is an initializer, so that it is seen as a weight.
// A node is resolved where it leads to a layer's weights, or its result is small, or no larger than what it reads: a
// mask made by Expand stays a recipe, and so do weights that are stored as bytes. Readers of an Identity read its
// source, and a Reshape shares its source's bytes.

#include "core/base/error.h"
#include "core/model/saturating_arithmetic.h"
#include "core/model/shapes.h"
#include "core/ops/operator_table.h"
#include "core/passes/passes.h"

#include <algorithm>
#include <ranges>

namespace ql {
namespace {

constexpr std::int64_t smallConstantBytes = 16 << 10;
/// About what a node takes in a file, with its names.
constexpr std::int64_t storedNodeBytes = 256;
/// A few bytes of a file can ask for any size.
constexpr std::int64_t largestComputedWeightBytes = std::int64_t(2) << 30;
/// Each round may reveal the sizes that the next one needs.
constexpr int maxResolutionRounds = 8;

std::optional<std::int64_t> knownByteSize(const ValueType& type)
{
    const std::optional<Shape> shape = type.staticShape();
    if (!shape || bitsPerElement(type.element) == 0)
        return std::nullopt;
    return Tensor(type.element, *shape, nullptr).byteSize();
}

bool decodesWeights(const Node& node, const GraphIndex& index)
{
    const Tensor* stored = index.constant(node.input(0));
    return hasTrait(node, op::AnyConversion)
        || (node.is("Cast") && stored && stored->rank() > 1 && isInteger(stored->type())
            && bitsPerElement(stored->type()) <= 8 && isFloating(index.typeOf(node.output(0)).element));
}

using ValueNames = std::unordered_set<std::string>;

/// Adds the constants that layers read as weights or biases, in subgraphs too, and those that they are made from.
void collectWeightRecipes(const GraphIndex& index, ValueNames& recipes)
{
    for (const Node& node : std::views::reverse(index.graph().nodes)) {
        for (const auto& [attribute, body] : node.subgraphs())
            collectWeightRecipes(GraphIndex(*body, &index), recipes);
        const bool isLayer = hasTrait(node, op::Weighted) && !index.isConstant(node.output(0));
        if (!isLayer && std::ranges::none_of(node.outputs, [&](const auto& name) { return recipes.contains(name); }))
            continue;
        for (size_t input = isLayer ? 1 : 0; input < node.inputs.size(); ++input) {
            if (index.isConstant(node.inputs[input]))
                recipes.insert(node.inputs[input]);
        }
    }
}

/// What the file sheds once nothing needs the node's inputs.
std::int64_t bytesReadOnlyBy(const Node& node, const GraphIndex& index)
{
    std::int64_t bytes = 0;
    for (const std::string& name : std::set(node.inputs.begin(), node.inputs.end())) {
        if (index.soleReader(name) == &node && (index.graph().initializer(name) || index.producer(name)))
            bytes = saturatingSum(bytes, knownByteSize(index.typeOf(name)).value_or(0));
    }
    return bytes;
}

bool isWorthResolving(const Node& node, const GraphIndex& index, const ValueNames& weightRecipes, bool compactly)
{
    if (!node.domain.empty() || node.inputs.empty() || !index.isConstant(node.output(0)) || decodesWeights(node, index))
        return false;
    std::int64_t read = 0;
    for (const std::string& name : node.inputs)
        read = saturatingSum(read, knownByteSize(index.typeOf(name)).value_or(0));
    std::int64_t written = 0;
    for (const std::string& name : node.outputs) {
        const auto size = knownByteSize(index.typeOf(name));
        if (!size || index.isOutput(name))
            return false;
        written = saturatingSum(written, *size);
    }
    if (compactly)
        return written <= saturatingSum(bytesReadOnlyBy(node, index), storedNodeBytes);
    const bool makesWeights =
        std::ranges::any_of(node.outputs, [&](const auto& name) { return weightRecipes.contains(name); });
    return written <= std::max(read, makesWeights ? largestComputedWeightBytes : smallConstantBytes);
}

class ConstantResolver {
public:
    ConstantResolver(const Model& model, RuntimeOptions runtime, Progress progress, bool compactly)
        : m_opsets(model.opsets)
        , m_runtime(std::move(runtime))
        , m_progress(std::move(progress))
        , m_compactly(compactly)
    {
        // Only standard operators are run.
        m_runtime.customOpLibraries.clear();
        std::erase_if(m_opsets, [](const auto& entry) { return !entry.first.empty(); });
    }

    /// Returns whether it resolved anything.
    bool resolve(Graph& graph, const GraphIndex* outer) const
    {
        const GraphIndex index(graph, outer);
        ValueNames weightRecipes;
        collectWeightRecipes(index, weightRecipes);
        Renames aliases;
        std::vector<const Node*> computed;
        std::unordered_set<std::string> coming{""};
        const auto isAtHand = [&](const std::string& name) { return coming.contains(name) || index.constant(name); };
        for (Node& node : graph.nodes) {
            applyRenames(node.inputs, aliases);
            if (!std::ranges::all_of(node.inputs, isAtHand)
                || !isWorthResolving(node, index, weightRecipes, m_compactly))
                continue;
            const Tensor* source = index.constant(node.input(0));
            const Shape shape = index.typeOf(node.output(0)).staticShape().value_or(Shape());
            if (node.op == "Identity") {
                aliases[node.output(0)] = node.input(0);
            } else if (source && hasTrait(node, op::Reshapes) && elementCount(shape) == source->size()) {
                graph.initializers[node.output(0)] = source->reshaped(shape);
            } else {
                computed.push_back(&node);
                coming.insert(node.outputs.begin(), node.outputs.end());
            }
        }
        if (!compute(computed, graph, index)) {
            // A branch that never runs may hold a node that cannot.
            for (const Node* node : computed)
                compute({node}, graph, index);
        }
        redirectReaders(graph, aliases);
        return 0 < std::erase_if(graph.nodes, [&](const Node& node) {
                   return aliases.contains(node.output(0)) || graph.initializer(node.output(0));
               });
    }

private:
    /// Stores the nodes' outputs as initializers, or returns false.
    bool compute(const std::vector<const Node*>& nodes, Graph& graph, const GraphIndex& index) const
    {
        m_progress.throwIfCancelled();
        Model part{.opsets = m_opsets};
        for (const Node* node : nodes) {
            part.graph.nodes.push_back(*node);
            part.graph.outputs.insert(part.graph.outputs.end(), node->outputs.begin(), node->outputs.end());
            for (const std::string& name : node->inputs) {
                if (const Tensor* stored = index.constant(name))
                    part.graph.initializers.emplace(name, *stored);
            }
        }
        if (nodes.empty())
            return true;
        try {
            const SessionOptions options{
                .optimization = SessionOptions::Optimization::None, .prepackWeights = false, .useArena = false};
            std::vector<Tensor> values = Session(part, m_runtime, options).run({});
            for (size_t position = 0; position < values.size(); ++position)
                graph.initializers[part.graph.outputs[position]] = std::move(values[position]);
        } catch (const Error& error) {
            if (error.kind() == ErrorKind::LimitExceeded || error.kind() == ErrorKind::MissingWeights)
                throw;
            return false;
        }
        for (const auto& [name, tensor] : part.graph.initializers)
            tensor.storage()->releasePages();
        return true;
    }

    Opsets m_opsets;
    RuntimeOptions m_runtime;
    Progress m_progress;
    bool m_compactly;
};

void resolveInRounds(Preparation& prepared, bool compactly)
{
    Model& model = prepared.model;
    const ConstantResolver resolver(model, prepared.runtime, prepared.progress, compactly);
    bool changed = true;
    for (int round = 0; changed && round < maxResolutionRounds; ++round) {
        changed = false;
        inferShapes(model, {}, prepared.progress);
        rewriteGraphs(model.graph,
                      [&](Graph& graph, const GraphIndex* outer) { changed |= resolver.resolve(graph, outer); });
        removeUnused(model.graph);
    }
}

} // namespace

void resolveConstantsCompactly(Preparation& prepared)
{
    resolveInRounds(prepared, true);
}

void resolveConstants(Preparation& prepared)
{
    const std::int64_t before = storedBytes(prepared.model);
    resolveInRounds(prepared, false);
    if (storedBytes(prepared.model) > 4 * before + (1 << 20)) {
        prepared.notices.push_back(
            {"weights_computed", Message::tr("The file computes its weights when it is loaded. They must be stored "
                                             "to be quantized, so the quantized file is the larger one.")});
    }
}

} // namespace ql
