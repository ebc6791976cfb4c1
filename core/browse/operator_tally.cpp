#include "core/browse/operator_tally.h"

namespace ql {

std::vector<OperatorTally> tallyOperators(const ModelStructure& structure)
{
    std::map<std::pair<std::string, std::string>, OperatorTally> byOperator;
    for (const Body& body : structure.bodies()) {
        for (const Node& node : body.graph->nodes) {
            OperatorTally& tally =
                byOperator.try_emplace({node.op, node.domain}, OperatorTally{node.domain, node.op}).first->second;
            tally.nodes.push_back(node.id);
            if (node.subgraphs().empty())
                tally.cost += body.costOfNode[body.positionOf(node)];
        }
    }
    std::vector<OperatorTally> tallies;
    for (auto& [key, tally] : byOperator)
        tallies.push_back(std::move(tally));
    std::ranges::stable_sort(tallies, std::greater(), [](const OperatorTally& tally) {
        return std::tuple(tally.cost.macs, tally.cost.parameters, tally.nodes.size());
    });
    return tallies;
}

int countAllNodes(const ModelStructure& structure)
{
    size_t count = 0;
    for (const Body& body : structure.bodies())
        count += body.graph->nodes.size();
    return static_cast<int>(count);
}

} // namespace ql
