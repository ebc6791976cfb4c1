#pragma once

#include "core/model/graph_edit.h"
#include "core/model/graph_index.h"

namespace ql {

/// Collects the nodes that stand for one node. Constants are nodes too, since a function has no initializers.
class NodeSpeller {
public:
    using Attributes = decltype(Node::attributes);

    NodeSpeller(Node source, const GraphIndex& index, Model& model, NameMaker& names);

    /// Appends a node, and returns its output.
    std::string add(std::string op, std::vector<std::string> inputs, Attributes attributes = {});
    std::pair<std::string, std::string> halvesOfLastAxis(const std::string& value);
    std::string constant(const Tensor& value);
    std::string integers(Shape values);
    /// A scalar of the type of the node's first input.
    std::string number(float value);
    std::string cast(const std::string& value, DataType type);
    /// An axis of one of the model's own values, as a list of one size.
    std::string sizeOf(const std::string& value, int axis);

    /// These two are −1 where unknown.
    int rankOf(const std::string& value) const;
    std::int64_t knownSizeOf(const std::string& value, int axis) const;
    DataType elementOf(const std::string& value) const { return index.typeOf(value).element; }

    /// Has `value` become that output of the node, unless it is omitted.
    void give(size_t output, const std::string& value);
    bool isReplaced() const { return !m_given.empty(); }
    /// Those that were added, and then the node itself unless it is replaced.
    std::vector<Node> takeNodes();

    /// It may be edited.
    Node node;
    const GraphIndex& index;
    Model& model;

private:
    NameMaker& m_names;
    std::vector<Node> m_added;
    Renames m_given;
};

} // namespace ql
