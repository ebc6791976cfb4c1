#include "core/analysis/weight_pairs.h"

#include "core/analysis/stored_weights.h"
#include "core/ops/operators.h"
#include "core/weights/same_values.h"

#include <algorithm>
#include <bit>

namespace ql {
namespace {

WeightPair pairWithBlocks(const FloatWeight& twin, const BlockWeight& blocks)
{
    return {twin.name, twin.reader, twin.values, {blocks.realValues(), {Affine()}}, blocks};
}

bool holdSameBytes(const Tensor& one, const Tensor& other)
{
    return one.storage() == other.storage() || std::ranges::equal(one.bytes(), other.bytes());
}

bool areTiedPairs(const WeightPair& one, const WeightPair& other)
{
    return one.blocks->format == other.blocks->format
        && holdSameBytes(one.blocks->scales.numbers, other.blocks->scales.numbers)
        && (sameContent(one.original, other.original) || isTransposeOf(one.original, other.original));
}

/// Of a table and a product, what stays is the table's tensor, which is the one in the user's file, with the product's
/// node, which is the one that does the work.
std::vector<WeightPair> withTiedOnesOnce(std::vector<WeightPair> pairs)
{
    std::vector<WeightPair> kept;
    // Transposing moves neither the first value nor the last.
    std::map<std::pair<std::uint64_t, std::uint64_t>, size_t> byEnds;
    for (WeightPair& pair : pairs) {
        if (pair.blocks) {
            const auto bitsAt = [&](std::int64_t at) {
                return std::bit_cast<std::uint64_t>(pair.original.valueAt(at));
            };
            const auto [found, isNew] = byEnds.try_emplace({bitsAt(0), bitsAt(pair.original.size() - 1)}, kept.size());
            if (!isNew && areTiedPairs(kept[found->second], pair)) {
                WeightPair& first = kept[found->second];
                if (hasTrait(first.reader, op::LooksUp) && !hasTrait(pair.reader, op::LooksUp))
                    first.reader = pair.reader;
                continue;
            }
        }
        kept.push_back(std::move(pair));
    }
    return kept;
}

std::optional<QuantizedWeight> floatsAsStoredWeight(const Node& node, const GraphIndex& index)
{
    const Node* cast = index.producer(weightOf(node));
    const Tensor* weight = isWeightedNode(node, index) && hasTrait(cast, op::Casts) ? index.constant(cast->input(0))
                                                                                    : floatWeightOf(node, index);
    return weight ? std::optional(QuantizedWeight{*weight, {Affine()}}) : std::nullopt;
}

/// The weights of a float model, by the user's nodes that their readers stand for.
class FloatTwins {
public:
    explicit FloatTwins(const Model& model)
    {
        forEachGraph(GraphIndex(model.graph), [&](const GraphIndex& index) {
            for (const Node& node : index.graph().nodes) {
                if (std::optional<FloatWeight> weight = floatWeightBehind(node, index); weight && !node.origins.empty())
                    m_byOrigin[node.origins.front()].push_back(std::move(*weight));
            }
        });
    }

    std::optional<WeightPair> pairWith(const Node& node, const BlockWeight& weight) const
    {
        const FloatWeight* twin = twinOf(node);
        const std::optional<BlockWeight> laidOut = twin ? laidOutLike(*twin, weight, node) : std::nullopt;
        return laidOut ? std::optional(pairWithBlocks(*twin, *laidOut)) : std::nullopt;
    }

    std::optional<WeightPair> pairWith(const Node& node, const QuantizedWeight& weight) const
    {
        const FloatWeight* twin = twinOf(node);
        if (!twin || twin->isTransposed || twin->values.shape() != weight.values.shape()
            || twin->reader->integer("transB", 0) != node.integer("transB", 0))
            return std::nullopt;
        return WeightPair{twin->name, twin->reader, twin->values, weight};
    }

private:
    /// Either node may have taken in more of the nodes after it than the other has.
    const FloatWeight* twinOf(const Node& node) const
    {
        const auto* candidates = node.origins.empty() ? nullptr : findIn(m_byOrigin, node.origins.front());
        if (!candidates)
            return nullptr;
        const auto found = std::ranges::find_if(*candidates, [&](const FloatWeight& weight) {
            const auto [own, other] = std::ranges::mismatch(weight.reader->origins, node.origins);
            return own == weight.reader->origins.end() || other == node.origins.end();
        });
        return found == candidates->end() ? nullptr : &*found;
    }

    /// The layers of one function call all begin with the same origin.
    std::map<NodeId, std::vector<FloatWeight>> m_byOrigin;
};

} // namespace

std::vector<WeightPair> pairPlannedWeights(const Quantized& quantized)
{
    std::map<std::pair<NodeId, int>, FloatWeight> originals;
    forEachGraph(GraphIndex(quantized.reference.graph), [&](const GraphIndex& index) {
        for (const Node& node : index.graph().nodes) {
            for (int input = 0; input < std::ssize(node.inputs); ++input) {
                const Tensor* constant = index.constant(node.inputs[input]);
                if (constant && quantized.parameters.weights.contains({node.id, input}))
                    originals[{node.id, input}] = {&node, node.inputs[input], *constant};
            }
        }
    });

    constexpr std::int64_t fewestValues = 8;
    std::vector<WeightPair> pairs;
    for (const WeightPlan& plan : quantized.plan.weights) {
        const FloatWeight* twin = findIn(originals, std::pair(plan.node, plan.input));
        if (!twin || twin->values.size() < fewestValues)
            continue;
        const QuantizedWeight& stored = quantized.parameters.weights.at({plan.node, plan.input});
        if (twin->values.shape() == stored.values.shape()) {
            pairs.push_back(stored.blocks ? pairWithBlocks(*twin, blockWeightOf(stored))
                                          : WeightPair{twin->name, twin->reader, twin->values, stored});
        }
    }
    return withTiedOnesOnce(std::move(pairs));
}

std::vector<WeightPair> pairStoredWeights(const Model& reference, const Model& other, bool floats,
                                          std::vector<std::string>& unmatched)
{
    const FloatTwins twins(reference);
    std::vector<WeightPair> pairs;
    forEachGraph(GraphIndex(other.graph), [&](const GraphIndex& index) {
        for (const Node& node : index.graph().nodes) {
            if (hasTrait(node, op::Dequantizes))
                continue;
            const auto blocks = floats ? std::nullopt : blockWeightOf(node, index);
            const auto stored = floats ? floatsAsStoredWeight(node, index) : storedWeightOf(node, index);
            std::optional<WeightPair> pair;
            if (blocks)
                pair = twins.pairWith(node, *blocks);
            else if (stored && stored->values.size() > 0 && stored->values.rank() > 0)
                pair = twins.pairWith(node, *stored);
            else if (!hasTrait(node, op::UnpacksWeights))
                continue;
            if (pair)
                pairs.push_back(std::move(*pair));
            else
                unmatched.push_back(weightOf(node));
        }
    });
    return withTiedOnesOnce(std::move(pairs));
}

} // namespace ql
