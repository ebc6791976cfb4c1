#pragma once

#include "core/model/graph_index.h"

namespace ql {

/// Where the channels of a layer's output lie.
struct OutputChannels {
    std::int64_t count = 0;
    int rank = 0;
    int axis = 1;
};

/// y = scale × x + shift, with one entry for each channel.
struct ChannelAffine {
    std::vector<double> scale;
    std::vector<double> shift;
};

/// What `node` does to its input `data`, where it is a BatchNormalization, or an Add, Sub, Mul or Div by a constant
/// that varies along the channels alone and leaves the shape as it is.
std::optional<ChannelAffine> channelAffineOf(const Node& node, const std::string& data, const OutputChannels& channels,
                                             const GraphIndex& index);

} // namespace ql
