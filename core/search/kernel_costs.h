#pragma once

#include "core/calibrate/workload.h"
#include "core/model/graph_index.h"
#include "core/scheme/timings.h"

namespace ql {

/// How the runtime lays out a batch of pictures: as ONNX says, for its float convolutions, and for its integer ones.
enum class PictureLayout : std::uint8_t { Plain, Blocks, ChannelsLast };

/// One node as one kind of kernel.
struct KernelCost {
    double nanoseconds = 0;
    /// Where it takes its inputs with the channels last.
    double channelsLastNanoseconds = 0;
    /// Absent where it follows its inputs, as far as it takes their layout.
    std::optional<PictureLayout> reads;
    /// Absent where that is what it reads.
    std::optional<PictureLayout> writes;
    bool takesBlocks = false;
    bool takesChannelsLast = false;
};

struct NodeKernels {
    KernelCost asFloat;
    KernelCost asInteger;
};

/// Without conversions, changes of layout and fusions, which depend on the neighbours.
NodeKernels kernelsOf(const Node& node, const GraphIndex& index, const Workload& workload, const KernelRates& rates);

} // namespace ql
