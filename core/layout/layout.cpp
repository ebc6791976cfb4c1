#include "core/layout/layout.h"

#include "core/layout/arrangement.h"

namespace ql {
namespace {

void swapAxes(LayoutGraph& graph)
{
    for (LayoutNode& node : graph.nodes) {
        node.size.transpose();
        node.caption.transpose();
    }
    for (LayoutCluster& cluster : graph.clusters)
        cluster.title.transpose();
}

void swapAxes(QRectF& box)
{
    box = {box.topLeft().transposed(), box.size().transposed()};
}

void swapAxes(Layout& layout)
{
    for (std::vector<QRectF>* boxes : {&layout.nodes, &layout.captions, &layout.clusters}) {
        for (QRectF& box : *boxes)
            swapAxes(box);
    }
    for (Route& route : layout.routes) {
        for (QPointF& point : route.points)
            point = point.transposed();
    }
    swapAxes(layout.bounds);
}

} // namespace

Layout layOut(LayoutGraph graph, Flow flow, const Progress& progress)
{
    if (flow == Flow::Right)
        swapAxes(graph);
    const layout::Arrangement arrangement = layout::arrange(graph, flow, progress);
    progress.report(0.8);
    Layout result = layout::route(graph, arrangement, flow);
    if (flow == Flow::Right)
        swapAxes(result);
    return result;
}

} // namespace ql
