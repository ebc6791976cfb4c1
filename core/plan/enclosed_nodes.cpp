#include "core/plan/enclosed_nodes.h"

#include "core/ops/operator_table.h"

#include <algorithm>
#include <ranges>

namespace ql {
namespace {

/// Far more than the size arithmetic of any exporter needs. It keeps the time linear in the number of blocks.
constexpr int mostEdgesAroundBlock = 1000;

} // namespace

bool addEnclosedNodes(std::set<const Node*>& nodes, const GraphIndex& index)
{
    // The nodes lie in one vector, so their addresses give the graph's order, in which nothing after the last leads
    // back.
    const Node* last = *nodes.rbegin();
    std::set<const Node*> reached = nodes;
    std::map<const Node*, std::vector<const Node*>> readersOf;
    int edgesLeft = mostEdgesAroundBlock;
    for (auto node = reached.begin(); *node != last; ++node) {
        for (const std::string& output : (*node)->outputs) {
            for (const Node* reader : index.readers(output)) {
                if (reader > last)
                    break;
                if (--edgesLeft < 0)
                    return false;
                reached.insert(reader);
                readersOf[*node].push_back(reader);
            }
        }
    }
    for (const auto& [node, readers] : std::views::reverse(readersOf)) {
        const bool leadsBack = std::ranges::any_of(readers, [&](const Node* reader) { return nodes.contains(reader); });
        if (leadsBack && nodes.insert(node).second && hasTrait(node, op::Weighted))
            return false;
    }
    return true;
}

} // namespace ql
