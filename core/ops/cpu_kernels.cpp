#include "core/ops/cpu_kernels.h"

#include "core/ops/operator_table.h"

namespace ql {

CpuKernel cpuKernelOf(const Node& node)
{
    if (node.is("Relu"))
        return {.endsConvolution = true, .takesBlocks = true, .takesChannelsLast = true};
    if (node.isAnyOf({"Sigmoid", "Tanh"}))
        return {.passes = 0, .functions = 1, .endsConvolution = true, .takesBlocks = true, .takesChannelsLast = true};
    if (node.isAnyOf({"Clip", "LeakyRelu", "HardSigmoid"}))
        return {.endsConvolution = true, .takesChannelsLast = true};
    if (node.is("HardSwish"))
        return {.passes = 2, .takesChannelsLast = true};
    if (node.isAnyOf({"Erf", "Exp", "Log", "Sin", "Cos"}))
        return {.passes = 0, .functions = 1, .takesChannelsLast = true};
    if (node.isAnyOf({"Add", "Sum", "Mul", "Concat", "Resize", "Upsample"}))
        return {.takesBlocks = true, .takesChannelsLast = true};
    if (hasTrait(node, op::AffinePerChannel))
        return {.takesBlocks = true};
    if (node.isAnyOf({"Split", "Slice", "Pad", "Tile", "Cast"})
        || (node.op.starts_with("Reduce") && !node.is("ReduceMean")))
        return {.takesChannelsLast = true};

    switch (operatorOf(node).family) {
    case OperatorFamily::Activation:
        return hasTrait(node, op::KeepsScale) ? CpuKernel{.passes = 2}
                                              : CpuKernel{.functions = 2, .takesChannelsLast = true};
    case OperatorFamily::Normalization:
        return {.passes = 7};
    case OperatorFamily::Arithmetic:
        return {.takesChannelsLast = true};
    default:
        return {};
    }
}

} // namespace ql
