// Before: a Cast of bytes to float, which a layer with weights reads.  After: a Cast to int32, and then to float.
// Qualcomm's NPU fails to load the first form where the layer is a MatMul or a 1×1 Conv on 16 bits.

#include "core/ops/operator_table.h"
#include "core/passes/integers/graph_rewriter.h"

namespace ql {
namespace {

bool reachesLayerUnchanged(const std::string& value, const GraphIndex& index)
{
    return std::ranges::any_of(index.readers(value), [&](const Node* reader) {
        return hasTrait(reader, op::Weighted)
            || (hasTrait(reader, op::Rearranges) && reachesLayerUnchanged(reader->output(0), index));
    });
}

} // namespace

void castBytesInTwoSteps(const Node& node, GraphRewriter& graph)
{
    const GraphIndex& index = graph.index();
    if (!node.is("Cast") || index.typeOf(node.output(0)).element != DataType::Float)
        return;
    const DataType from = index.typeOf(node.input(0)).element;
    if ((from != DataType::UInt8 && from != DataType::Int8) || index.isConstant(node.input(0))
        || !reachesLayerUnchanged(node.output(0), index))
        return;
    graph.replace(node);
    const std::string wide = graph.add("Cast", node.inputs, {{"to", static_cast<std::int64_t>(DataType::Int32)}});
    graph.add("Cast", {wide}, node.attributes);
}

} // namespace ql
