#pragma once

#include "core/layout/layout.h"

namespace ql::layout {

// Everything in this namespace flows downwards. Flow::Right is the same with the axes swapped.

inline constexpr double portPitch = 26;
inline constexpr double captionIndent = 5;
inline constexpr double framePadding = 9;

/// A node, a cluster or a lane.
struct Element {
    /// The cluster's element, or -1.
    int parent = -1;
    int layer = 0;
    /// 0 for a cluster that holds nothing.
    int layerCount = 0;
    double x = 0;
    /// How far it reaches on each side of x.
    double left = 0;
    double right = 0;
};

/// An edge, turned so that it points downwards.
struct Wire {
    int upper = 0;
    int lower = 0;
    bool reversed = false;
    /// The same for wires that carry one value.
    int net = 0;
    double priority = 0;
    /// The elements that it runs along, from the lowest up: one for each cluster that it enters, at most.
    std::vector<int> lanes;

    /// What it goes to from `upper`.
    int firstStop() const { return lanes.empty() ? lower : lanes.back(); }
};

/// Layers and positions across the flow.
struct Arrangement {
    /// The graph's nodes, then its clusters, then lanes.
    std::vector<Element> elements;
    /// One for each edge.
    std::vector<Wire> wires;
    int layers = 0;
};

/// Arranges each cluster by itself, innermost first, and then treats it as one block of the cluster around it.
Arrangement arrange(const LayoutGraph& graph, Flow flow, const Progress& progress);

/// Gives the layers their heights, and draws the wires.
Layout route(const LayoutGraph& graph, const Arrangement& arrangement, Flow flow);

} // namespace ql::layout
