// Before: w = Constant(value).  After: w is an initializer.
// Not for a graph's output, which needs a node to write it.

#include "core/passes/passes.h"

namespace ql {

void hoistConstants(Preparation& prepared)
{
    editGraphs(prepared.model.graph, [](Graph& graph) {
        const std::unordered_set<std::string> outputs(graph.outputs.begin(), graph.outputs.end());
        std::erase_if(graph.nodes, [&](const Node& node) {
            const Tensor value = constantValue(node);
            if (value.isNull() || outputs.contains(node.output(0)))
                return false;
            graph.initializers[node.output(0)] = value;
            return true;
        });
    });
}

} // namespace ql
