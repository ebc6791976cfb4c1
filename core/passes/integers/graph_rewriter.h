#pragma once

// The rewrites for a target that runs the whole graph on integers, and what they share. They need inferred types, and
// leave bodies alone, which such a target does not run.

#include "core/passes/passes.h"

namespace ql {

/// What softenMask() leaves of a mask's huge value.
inline constexpr float softMask = -128;

/// Replaces nodes of the main graph by others. The graph changes only in finish(), so the index holds until then.
class GraphRewriter {
public:
    using Attributes = decltype(Node::attributes);

    explicit GraphRewriter(Model& model);

    const GraphIndex& index() const { return m_index; }
    /// Absent unless every size is known.
    std::optional<Shape> shapeOf(const std::string& value) const { return m_index.typeOf(value).staticShape(); }
    /// The value of a constant that holds one number.
    std::optional<double> numberIn(const std::string& value) const;

    /// The nodes that are added from here on take the place of `node`, and the last of them gives its output. They
    /// also stand for `others`, which go if nothing else reads them.
    void replace(const Node& node, const std::vector<const Node*>& others = {});
    /// Returns the name of the new node's output.
    std::string add(std::string op, std::vector<std::string> inputs, Attributes attributes = {});
    std::string constant(Tensor value);
    std::string integers(const Shape& values) { return constant(Tensor::from({std::ssize(values)}, values)); }

    void finish();

private:
    Model& m_model;
    GraphIndex m_index;
    NameMaker m_names;
    const Node* m_replaced = nullptr;
    std::vector<NodeId> m_origins;
    std::unordered_map<NodeId, std::vector<Node>> m_replacements;
    std::map<std::string, Tensor, std::less<>> m_constants;
};

void fuseLayerNorm(const Node& node, GraphRewriter& graph);
void fuseGelu(const Node& node, GraphRewriter& graph);
void spellOutOperator(const Node& node, GraphRewriter& graph);
void spellOutEinsum(const Node& node, GraphRewriter& graph);
void settleWindows(const Node& node, GraphRewriter& graph);
void lowerTransposeRank(const Node& node, GraphRewriter& graph);
void lowerOperatorRank(const Node& node, GraphRewriter& graph);
void castBytesInTwoSteps(const Node& node, GraphRewriter& graph);
void softenMask(const Node& node, GraphRewriter& graph);

bool isSpelledOut(const Node& node);
/// Whether the node is of a form that these rewrites usually take away.
bool isRewrittenForIntegers(const Node& node, const GraphIndex& index);

} // namespace ql
