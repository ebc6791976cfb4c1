#pragma once

#include "core/browse/diagram.h"
#include "core/layout/layout.h"
#include "core/layout/spatial_index.h"

namespace ql {

/// What to draw.
struct SceneRequest {
    std::shared_ptr<const ModelStructure> structure;
    /// Never null.
    std::shared_ptr<const PatternGroups> groups = std::make_shared<PatternGroups>();
    DiagramOptions options;
    Flow flow = Flow::Down;
};

/// What lies under a point. All but one or two are absent.
struct SceneHit {
    int item = noItem;
    /// Into the item's rows.
    int row = -1;
    int edge = -1;
    /// The innermost one.
    int frame = noFrame;
    bool onFrameTitle = false;
    /// On the sign that opens a box or closes a frame.
    bool onOpener = false;
};

/// A diagram with its geometry. It is immutable, and any thread may make or paint one.
struct GraphScene : SceneRequest {
    Diagram diagram;
    Layout layout;
    /// Items count with their captions.
    SpatialIndex itemIndex;
    SpatialIndex edgeIndex;
    SpatialIndex frameIndex;

    /// The graph that it shows.
    const Body& body() const { return structure->bodies()[options.body]; }
    /// Edges count within `reach`.
    SceneHit hitAt(const QPointF& point, double reach) const;
    /// Each once, in the order of `nodes`.
    std::vector<int> itemsOf(const std::vector<NodeId>& nodes) const;
    std::vector<NodeId> nodesInFrame(int frame) const;
    /// Whether it is collapsed, or has bodies.
    bool canOpen(int item) const;
};
using ScenePtr = std::shared_ptr<const GraphScene>;

ScenePtr makeScene(const SceneRequest& request, const Progress& progress = {});

QRectF rowRect(const QRectF& item, int row);
/// Where the sign is on a box, or on a frame.
QRectF openerRect(const QRectF& itemOrFrame, double headerHeight);

} // namespace ql
