#include "ui/draw/shown_precisions.h"

#include "core/analysis/block_outcomes.h"
#include "core/base/lookup.h"

#include <functional>

namespace ql {

std::unordered_map<NodeId, ShownPrecision> shownPrecisions(const GraphIndex& index, const Analysis* run,
                                                           const Plan* plan)
{
    std::unordered_map<NodeId, ShownPrecision> shown;
    const auto show = [&](NodeId id, Precision precision, const std::function<int(const Node&)>& bitsOf) {
        if (const Node* node = index.node(id)) {
            const int bits = precision == Precision::WeightsOnly ? bitsOf(*node) : 8;
            shown.emplace(id, ShownPrecision{precision, bits < 8 ? std::optional(bits) : std::nullopt});
        }
    };
    if (run != nullptr) {
        const BlocksInRun blocks(*run);
        const auto bitsOf = [&](const Node& node) {
            return blocks.of(node).value_or(BlockFormat{DataType::Int8}).bits();
        };
        for (const NodeOutcome& node : run->nodes)
            show(node.id, node.precision, bitsOf);
    } else if (plan != nullptr) {
        std::unordered_map<NodeId, int> planned;
        for (const WeightPlan& weight : plan->weights)
            planned.emplace(weight.node, weight.blocks ? weight.blocks->bits : 8);
        const auto bitsOf = [&](const Node& node) {
            const std::optional<BlockWeight> stored = blockWeightOf(node, index);
            return stored ? stored->format.bits() : valueIn(planned, node.id, 8);
        };
        for (const auto& [id, node] : plan->nodes)
            show(id, node.precision, bitsOf);
    }
    return shown;
}

} // namespace ql
