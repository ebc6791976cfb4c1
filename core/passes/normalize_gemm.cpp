// Before: y = alpha × A·B + beta × C.  After: y = A·B' + C', with B' = alpha × B and C' = beta × C as private copies.
// A C that is the same for every row becomes a vector with one entry for each column, which is what integer kernels
// take. A factor whose operand is not a float constant stays.

#include "core/passes/passes.h"

namespace ql {
namespace {

const Tensor* floatConstant(const Node& node, size_t input, const GraphIndex& index)
{
    const Tensor* value = index.constant(node.input(input));
    return value && value->type() == DataType::Float ? value : nullptr;
}

void absorbFactor(Node& gemm, const char* factorName, size_t input, Graph& graph, const GraphIndex& index,
                  NameMaker& names)
{
    const float factor = gemm.real(factorName, 1);
    if (factor != 1 && !gemm.input(input).empty()) {
        const Tensor* operand = floatConstant(gemm, input, index);
        if (!operand)
            return;
        std::vector<float> values = operand->toFloats();
        for (float& value : values)
            value *= factor;
        gemm.inputs[input] = addInitializer(graph, names, gemm.input(input) + "_scaled",
                                            Tensor::from(operand->shape(), std::move(values)));
    }
    gemm.attributes.erase(factorName);
}

void flattenBias(Node& gemm, Graph& graph, const GraphIndex& index, NameMaker& names)
{
    const Tensor* weight = floatConstant(gemm, 1, index);
    const Tensor* bias = floatConstant(gemm, 2, index);
    if (!weight || !bias || weight->rank() != 2)
        return;
    const Shape columns{weight->shape()[gemm.integer("transB", 0) != 0 ? 0 : 1]};
    if (bias->shape() == columns || (bias->size() != 1 && bias->shape() != Shape{1, columns[0]}))
        return;
    const Tensor flat = bias->size() == 1
                          ? Tensor::from(columns, std::vector<float>(columns[0], bias->values<float>()[0]))
                          : bias->reshaped(columns);
    gemm.inputs[2] = addInitializer(graph, names, gemm.input(2) + "_row", flat);
}

} // namespace

void normalizeGemms(Preparation& prepared)
{
    NameMaker names(prepared.model);
    rewriteGraphs(prepared.model.graph, [&](Graph& graph, const GraphIndex* outer) {
        const GraphIndex index(graph, outer);
        for (Node& node : graph.nodes) {
            if (!node.is("Gemm"))
                continue;
            absorbFactor(node, "alpha", 1, graph, index, names);
            absorbFactor(node, "beta", 2, graph, index, names);
            flattenBias(node, graph, index, names);
        }
    });
}

} // namespace ql
