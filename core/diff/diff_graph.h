#pragma once

#include "core/diff/attribute_diff.h"
#include "core/diff/stored_values.h"
#include "core/model/graph_index.h"

namespace ql {

inline constexpr int noVertex = -1;

/// One output of a vertex.
struct VertexPort {
    int vertex = noVertex;
    int port = 0;
};

/// Where a value comes from.
struct ValueOrigin {
    /// No vertex for a stored tensor.
    VertexPort direct;
    /// The same, but from before any glue.
    VertexPort working;
    /// Set where it is a stored tensor, as it is or converted.
    std::shared_ptr<const StoredValues> constant;
    /// That, or else the largest of the stored tensors from which alone it is computed.
    std::shared_ptr<const StoredValues> madeFrom;
    /// A graph around this one has converted the stored tensor, which may round it.
    bool isConvertedOutside = false;
};

struct DiffOperand : ValueOrigin {
    /// Empty where it is omitted.
    std::string_view name;
    /// Among the node's inputs.
    size_t position = 0;
    /// A scale or a zero point of an integer kernel, which its float twin lacks.
    bool isEncoding = false;
};

/// A node, or a place where values enter or leave a graph.
struct DiffVertex {
    enum class Role : std::uint8_t { Node, Input, Captured, Output };
    Role role = Role::Node;
    const Node* node = nullptr;
    /// Of the value, where it is no node.
    std::string_view name;
    /// It converts a value or prepares a weight. Quantizers and exporters add such nodes freely, so the others are
    /// matched as if they were not there.
    bool isGlue = false;
    std::vector<DiffOperand> operands;
};

/// One graph as the diff sees it. Constant nodes are weights here, and have no vertex.
class DiffGraph {
public:
    /// All three must outlive it.
    DiffGraph(const Graph& graph, const OperatorDefaults& defaults, const DiffGraph* outer);
    Q_DISABLE_COPY_MOVE(DiffGraph)

    const Graph& graph() const { return m_index.graph(); }
    const GraphIndex& index() const { return m_index; }
    const OperatorDefaults& defaults() const { return m_defaults; }
    /// The inputs, the nodes in their order, the outputs, and then what is captured.
    const std::vector<DiffVertex>& vertices() const { return m_vertices; }
    int size() const { return static_cast<int>(m_vertices.size()); }
    std::vector<int> verticesOf(DiffVertex::Role role) const;
    /// Null for a name that this graph neither gives nor reads.
    const ValueOrigin* originOf(std::string_view value) const { return findIn(m_origins, value); }

private:
    const ValueOrigin& resolve(const std::string& value);
    void connect(int vertex);
    void lookThrough(int vertex);
    bool rescalesSums(const DiffVertex& vertex) const;
    std::shared_ptr<const StoredValues> convertedConstant(const DiffVertex& vertex) const;
    void decodeOperands(DiffVertex& vertex) const;

    const OperatorDefaults& m_defaults;
    const DiffGraph* m_outer;
    GraphIndex m_index;
    std::vector<DiffVertex> m_vertices;
    std::unordered_map<std::string_view, ValueOrigin> m_origins;
};

} // namespace ql
