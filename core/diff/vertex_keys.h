#pragma once

#include "core/diff/diff_graph.h"

namespace ql {

/// What vertices can be told by, from the closest likeness to the loosest. Each is 0 where a vertex has none.
struct VertexKeys {
    /// `look`, with the values of its constants.
    DiffHash content = 0;
    /// `kind`, with its attributes and the shapes of its constants.
    DiffHash look = 0;
    /// The operator. Its integer forms have the same, and so have MatMul and Gemm.
    DiffHash kind = 0;
    /// `content`, where that holds real weights, which are seldom alike by chance.
    DiffHash weights = 0;
    /// Of its largest constant.
    DiffHash sketch = 0;
    DiffHash name = 0;
    DiffHash outputName = 0;
    /// The name without its digits, which is what renumbering leaves alone.
    DiffHash stem = 0;
};

std::vector<VertexKeys> keysOfVertices(const DiffGraph& graph);

enum Towards : std::uint8_t { Sources, Readers };
inline constexpr std::array bothWays{Sources, Readers};

/// An edge, seen from one of its ends.
struct Neighbour {
    int vertex = noVertex;
    /// Among the outputs of the source, and the operands of the reader.
    int port = 0;
    int slot = 0;
};

/// The edges of a graph, and what lies a few steps along them.
struct Neighbourhoods {
    struct Beyond {
        DiffHash content = 0;
        DiffHash look = 0;
    };

    /// Without `withGlue`, edges pass through the glue, which then has none.
    Neighbourhoods(const DiffGraph& graph, const std::vector<VertexKeys>& keys, bool withGlue);

    /// By Towards, and then by vertex.
    std::array<std::vector<std::vector<Neighbour>>, 2> edges;
    std::array<std::vector<Beyond>, 2> beyond;
};

} // namespace ql
