#pragma once

#include "core/base/lookup.h"
#include "core/model/graph.h"

#include <functional>
#include <unordered_set>

namespace ql {

/// Who writes and who reads each value of one graph. It points into the graph, so any edit outdates it.
class GraphIndex {
public:
    /// `outer` is the index of the enclosing graph, for a subgraph's view of outer constants and types.
    explicit GraphIndex(const Graph& graph, const GraphIndex* outer = nullptr);

    const Graph& graph() const { return *m_graph; }
    const GraphIndex* outer() const { return m_outer; }
    const Node* node(NodeId id) const { return valueIn(m_nodes, id); }
    /// Null for inputs, initializers and outer values.
    const Node* producer(const std::string& tensor) const { return valueIn(m_producers, tensor); }
    /// Each once, in graph order. A node whose subgraph captures the value reads it.
    std::span<const Node* const> readers(const std::string& tensor) const;
    /// Null unless there is exactly one reader and the value is no graph output.
    const Node* soleReader(const std::string& tensor) const;
    bool isOutput(const std::string& tensor) const;

    /// An initializer or a Constant node's value, here or in an enclosing graph; otherwise null.
    const Tensor* constant(const std::string& tensor) const;
    /// True also for what is computed from constants alone, such as a Transpose of a weight.
    bool isConstant(const std::string& tensor) const;
    ValueType typeOf(const std::string& tensor) const;

private:
    bool seesOuter(const std::string& tensor) const;

    const Graph* m_graph;
    const GraphIndex* m_outer;
    std::unordered_map<NodeId, const Node*> m_nodes;
    std::unordered_map<std::string, const Node*> m_producers;
    std::unordered_map<std::string, std::vector<const Node*>> m_readers;
    std::unordered_map<std::string, Tensor> m_nodeConstants;
    std::unordered_set<std::string> m_derivedConstants;
    std::unordered_set<std::string> m_outputs;
};

/// Visits the index of a graph, and then those of the graphs nested in it.
void forEachGraph(const GraphIndex& index, const std::function<void(const GraphIndex&)>& visit);

/// Dropout is random only in training mode, which an input gives.
bool isRandom(const Node& node, const GraphIndex& index);

/// The values of enclosing graphs that a node's subgraphs read.
std::vector<std::string> capturedValues(const Node& node);
/// Those, and then its inputs.
std::vector<std::string> valuesReadBy(const Node& node);

/// The stored tensors that a constant value is, or is computed from, each once. Empty where it is not constant.
std::vector<const Tensor*> constantSources(const std::string& tensor, const GraphIndex& index);

/// The value of a Constant node, in whichever attribute it is held; otherwise a null tensor.
Tensor constantValue(const Node& node);

} // namespace ql
