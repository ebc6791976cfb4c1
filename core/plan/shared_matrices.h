#pragma once

#include "core/model/graph_index.h"

namespace ql {

/// The constant matrix that a product multiplies by, or whose rows a Gather looks up.
struct NodeMatrix {
    std::int64_t channels = 0;
    std::int64_t length = 0;
    /// That of the channels.
    int axis = 0;
    bool isTable = false;
};

/// Absent for any other node.
std::optional<NodeMatrix> matrixOf(const Node& node, const GraphIndex& index);

/// Whether the channels of `matrix`, along `axis`, are the table's rows, as far as a few of their values tell.
bool seemsTiedTo(const Tensor& table, const Tensor& matrix, int axis);

/// The nodes that read one matrix: a table and the product that is tied to it, the branches of an If, repeated layers.
/// It points into the graph.
class SharedMatrices {
public:
    struct Readers {
        /// In graph order, each with the bias and the activation that follow it.
        std::vector<const Node*> nodes;
        bool includeTable = false;
    };

    SharedMatrices() = default;
    explicit SharedMatrices(const Graph& graph);

    /// Null where no other node reads this one's matrix.
    const Readers* readersWith(NodeId node) const { return valueIn(m_readers, node).get(); }

private:
    std::unordered_map<NodeId, std::shared_ptr<const Readers>> m_readers;
};

} // namespace ql
