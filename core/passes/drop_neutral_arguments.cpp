// Before: AveragePool<dilations=[1,1]>(x), or Resize(x, empty, empty, sizes) as TensorFlow's converter writes it.
// After:  AveragePool(x), and Resize(x, , , sizes).
// The runtime's integer pool rejects the attribute, and it takes an empty tensor for a given one wherever it cannot
// see the values. A Resize may omit these inputs only from opset 13.

#include "core/passes/passes.h"

#include <algorithm>

namespace ql {

void dropNeutralArguments(Preparation& prepared)
{
    rewriteGraphs(prepared.model.graph, [&](Graph& graph, const GraphIndex* outer) {
        const GraphIndex index(graph, outer);
        for (Node& node : graph.nodes) {
            if (node.is("AveragePool")
                && std::ranges::all_of(node.integers("dilations"), [](std::int64_t step) { return step == 1; }))
                node.attributes.erase("dilations");
            if (!node.is("Resize") || prepared.model.opset() < 13)
                continue;
            for (std::string& input : std::span(node.inputs).subspan(std::min<size_t>(node.inputs.size(), 1))) {
                if (const Tensor* value = index.constant(input); value && value->size() == 0)
                    input.clear();
            }
        }
    });
}

} // namespace ql
