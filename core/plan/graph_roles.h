#pragma once

#include "core/model/graph_index.h"

namespace ql {

/// What the nodes of one graph are there for, as far as the graph alone tells.
class GraphRoles {
public:
    explicit GraphRoles(const GraphIndex& index);

    /// It depends on the values of the graph's inputs, and not just on their shapes or on constants.
    bool readsData(const Node& node) const { return has(node, ReadsData); }
    /// No operator with weights lies between it and the outputs.
    bool isInTail(const Node& node) const { return !has(node, LeadsToWeights); }
    /// A Softmax or Sigmoid whose result is an output, at most rearranged.
    bool isFinalActivation(const Node& node) const;
    /// It computes a mask, adds one to scores, or is the Softmax that reads them.
    bool isOnMaskPath(const Node& node) const { return has(node, OnMaskPath); }
    /// It is a Softmax of the product of two activations, or lies between the two.
    bool isInsideAttention(const Node& node) const { return has(node, InsideAttention); }
    /// It lies on the way from positions or coordinates, through one product at most, to a sine or cosine.
    bool computesAngles(const Node& node) const { return has(node, LeadsToSine) && !has(node, IsDeep); }
    /// Its values, at most moved or scaled, only multiply the terms of sums, as the cosines and sines of a rotation do.
    bool givesRotationFactors(const Node& node) const { return has(node, OnlyRotates); }
    bool isTransformer() const { return m_isTransformer; }

private:
    enum Flag : std::uint16_t {
        ReadsData = 1,
        LeadsToWeights = 2,
        OnMaskPath = 4,
        InsideAttention = 8,
        GivesOutput = 16,
        /// For walks that visit each node once.
        MaskSource = 32,
        /// With no weights in between.
        LeadsToSine = 64,
        /// It is, or follows, a matrix product.
        HasProduct = 128,
        /// It is, or follows, a second product or another layer with weights.
        IsDeep = 256,
        OnlyRotates = 512,
    };

    size_t position(const Node& node) const { return &node - m_index.graph().nodes.data(); }
    bool has(const Node& node, Flag flag) const { return (m_flags[position(node)] & flag) != 0; }
    void set(const Node& node, Flag flag) { m_flags[position(node)] |= flag; }

    void findData();
    void findTail();
    void findAngles();
    void findRotationFactors();
    bool rotatesBy(const Node& reader, const std::string& factors) const;
    /// Walks back from a Softmax to the matrix product that gives its scores.
    void followScores(const Node& softmax);
    void markAttention(const std::vector<const Node*>& path);
    void markMaskSources(const Node& masking, const std::string& scores);
    const std::string* scoresOf(const Node& node, int depth) const;
    bool appliesMask(const Node& node) const;
    bool countsAsWeighted(const Node& node) const;

    const GraphIndex& m_index;
    std::vector<std::uint16_t> m_flags;
    bool m_isTransformer = false;
};

} // namespace ql
