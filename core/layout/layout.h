#pragma once

#include "core/base/progress.h"

#include <QRectF>

#include <vector>

namespace ql {

enum class Flow : std::uint8_t { Down, Right };

inline constexpr int noCluster = -1;

struct LayoutNode {
    QSizeF size;
    /// Room beside the edges that leave it.
    QSizeF caption{0, 0};
    /// Extra length of the straight piece that each edge arrives on.
    double lead = 0;
    int cluster = noCluster;
};

struct LayoutEdge {
    int from = 0;
    int to = 0;
    /// Edges from one port carry one value, and share a lane.
    int port = 0;
    /// The path of greatest total weight is kept straight.
    double weight = 1;
};

/// A frame that holds its own nodes and no others.
struct LayoutCluster {
    /// An earlier cluster.
    int parent = noCluster;
    QSizeF title{0, 0};
};

struct LayoutGraph {
    std::vector<LayoutNode> nodes;
    std::vector<LayoutEdge> edges;
    std::vector<LayoutCluster> clusters;
};

struct Route {
    /// Along the flow. Neighbours that are not in line are joined by an S-curve that stays within their rectangle.
    /// Empty for an edge from a node to itself.
    std::vector<QPointF> points;
    /// The part before this point is also part of other routes, and need not be drawn again.
    int firstOwnPoint = 0;
    /// It closes a cycle, so it points against the flow: its target is at the first point.
    bool reversed = false;
};

/// In the order of the LayoutGraph. A cluster without nodes has a null rectangle.
struct Layout {
    std::vector<QRectF> nodes;
    std::vector<QRectF> captions;
    std::vector<QRectF> clusters;
    std::vector<Route> routes;
    QRectF bounds;
};

/// A layered drawing in which nothing overlaps and no edge passes through a node. It takes O(n log n) time however
/// long the edges are, uses no recursion, and gives the same result every time.
Layout layOut(LayoutGraph graph, Flow flow, const Progress& progress = {});

} // namespace ql
