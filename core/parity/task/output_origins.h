#pragma once

#include "core/model/graph_index.h"

namespace ql {

/// What the graph says of an output. It holds in every branch of an If that the output comes through.
struct OutputOrigin {
    /// It comes from a linear layer, perhaps through its bias, a pooling or an upsampling.
    bool fromLinearHead = false;
    /// Each value went through a Sigmoid, and was at most pooled or resized after that.
    bool squashed = false;
    /// It holds the chosen classes, perhaps looked up in a table.
    bool decided = false;
    /// It holds the best few values, or their positions, in order.
    bool ranked = false;
    /// The data decide which entries it has, or their order.
    bool listed = false;
};

OutputOrigin originOf(const GraphIndex& index, const std::string& value);

/// The axis of `value`'s channels, judged from its shape and from the node that makes it.
std::optional<int> findChannelAxis(const GraphIndex& index, const std::string& value, const Shape& shape);

/// Embeddings come in round widths, and sets of classes hardly ever do.
bool isEmbeddingWidth(std::int64_t width);

} // namespace ql
