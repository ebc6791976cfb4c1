#include "core/browse/hidden_nodes.h"

#include "core/ops/operator_table.h"

namespace ql {

bool isQuantizer(const Node& node)
{
    return hasTrait(node, op::Converts);
}

HiddenNodes::HiddenNodes(const Body& body, bool foldQuantizers)
    : m_hidden(body.graph->nodes.size())
{
    const GraphIndex& index = *body.index;
    const auto isFixed = [&](const std::string& input) { return input.empty() || index.constant(input) != nullptr; };
    for (const Node& node : body.graph->nodes) {
        const std::string& output = node.output(0);
        const bool isRead = !index.readers(output).empty();
        if (hasTrait(node, op::HoldsConstant)) {
            m_hidden[body.positionOf(node)] = isRead && !index.isOutput(output) && isFixed(output);
        } else if (foldQuantizers && isQuantizer(node) && isFixed(node.input(1)) && isFixed(node.input(2))) {
            Source source = sourceOf(node.input(0));
            if (index.isOutput(output) ? isFixed(*source.tensor) : !isRead)
                continue;
            const Tensor* zeroPoint = index.constant(node.input(2));
            source.quantizedAs = zeroPoint != nullptr
                                   ? zeroPoint->type()
                                   : index.typeOf(hasTrait(node, op::Quantizes) ? output : node.input(0)).element;
            m_sources.emplace(output, source);
            m_hidden[body.positionOf(node)] = true;
        }
    }
}

} // namespace ql
