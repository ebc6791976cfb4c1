#pragma once

#include "core/model/graph.h"

namespace ql {

/// How ONNX Runtime's CPU kernels treat an operator that has no weights.
struct CpuKernel {
    /// The work for each value in float: passes like a Mul's, and functions like a Sigmoid.
    double passes = 1;
    double functions = 0;
    /// A float convolution before it does its work on the way.
    bool endsConvolution = false;
    /// It takes pictures as they come from float convolutions, with the channels in blocks.
    bool takesBlocks = false;
    /// It takes them as they come from integer convolutions.
    bool takesChannelsLast = false;
};

CpuKernel cpuKernelOf(const Node& node);

} // namespace ql
