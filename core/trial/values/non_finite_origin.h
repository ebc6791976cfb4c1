#pragma once

#include "core/base/message.h"
#include "core/model/graph_index.h"
#include "core/model/tensor_summary.h"

namespace ql {

/// By the value's name. A tensor of integers or strings has an empty one, and a sequence or a map has none.
using ValueExtents = std::unordered_map<std::string, ValueExtent>;

/// Where a NaN, or an infinity that is no mask, comes from.
struct NonFiniteOrigin {
    enum class Source : std::uint8_t { Node, Input, Weight };

    Source source = Source::Node;
    /// The node that makes it, or first spreads the weight's. noNode for an input.
    NodeId node = noNode;
    /// That node's output, or the input.
    std::string tensor;
    bool reachesOutputs = false;
    /// Whole sentences that say all this.
    Message description;
};

struct NonFiniteTrace {
    /// Where some reach the outputs, the first of those; and the first NaN goes before a harmless infinity.
    std::optional<NonFiniteOrigin> origin;
    /// The values whose infinities are meant: the model spells them out, or a Softmax takes them as a mask.
    std::unordered_set<std::string> masks;
};

NonFiniteTrace traceNonFinite(const GraphIndex& index, const ValueExtents& extents);

} // namespace ql
