#pragma once

#include "core/bundle/bundle.h"

/// How the window and the report name what a run made of the weights.
namespace ql {

/// "4-bit weights in blocks", or else the mode's title. `run` is no comparison.
Message runModeTitle(const Bundle& run);

/// The bits of each node's stored weights.
class StoredBits {
public:
    explicit StoredBits(const Bundle& run);
    /// For a node without figures of its own, such as a further reader of a tied weight, those that all
    /// weights have. Absent where they differ.
    std::optional<int> of(NodeId node) const;

private:
    std::map<NodeId, int> m_byNode;
    std::optional<int> m_common;
};

} // namespace ql
