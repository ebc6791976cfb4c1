#include "core/write/half_interface.h"

#include "core/plan/whole_graph.h"

namespace ql {

void quantizeAtHalfInterface(ModelDraft& draft)
{
    Graph& graph = draft.model.graph;
    const GraphIndex index(graph);
    // False where the scale would change.
    const auto halveScale = [&](Node& conversion) {
        const Tensor* scale = index.constant(conversion.input(1));
        if (!scale || scale->castTo(DataType::Float16).toFloats() != scale->toFloats())
            return false;
        conversion.inputs[1] = draft.names.make(conversion.input(1) + "_half");
        graph.initializers[conversion.input(1)] = scale->castTo(DataType::Float16);
        return true;
    };
    for (Node& node : graph.nodes) {
        const Node* before = index.producer(node.input(0));
        if (before && node.is("QuantizeLinear") && castsHalfInterface(*before, index) && halveScale(node)) {
            node.inputs[0] = before->input(0);
        } else if (before && before->is("DequantizeLinear") && castsHalfInterface(node, index)) {
            if (Node conversion = *before; halveScale(conversion)) {
                node.op = conversion.op;
                node.inputs = conversion.inputs;
                node.attributes = conversion.attributes;
            }
        }
    }
}

} // namespace ql
