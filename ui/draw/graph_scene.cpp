#include "ui/draw/graph_scene.h"

#include "ui/draw/graph_style.h"
#include "ui/draw/text_measurer.h"

#include <QLineF>
#include <QPolygonF>

#include <cmath>

namespace ql {
namespace {

constexpr double narrowestItem = 72;
constexpr double widestItem = 250;
constexpr double widestCaption = 230;
constexpr double widestFrameTitle = 300;
/// Kept free beside a title, for the figure that a colouring shows there.
constexpr double noteRoom = 38;
constexpr double sideEdgeWeight = 0.01;

class SceneMeasurer {
public:
    LayoutNode measure(const GraphScene& scene, int index) const
    {
        const DiagramItem& item = scene.diagram.items[index];
        double width = m_title.width(item.title) + (scene.canOpen(index) ? box::opener : 0);
        if (!item.nodes.empty())
            width += box::columnGap + std::max(noteRoom, m_small.width(item.detail));
        else
            width += box::padding;
        for (const DiagramRow& row : item.rows)
            width = std::max(width, m_small.width(row.label) + box::columnGap + m_small.width(row.value));

        LayoutNode node{.cluster = item.frame};
        node.size.setWidth(2 * std::ceil(std::clamp(width + 2 * box::padding, narrowestItem, widestItem) / 2));
        const auto rows = static_cast<double>(item.rows.size());
        node.size.setHeight(box::header + (item.rows.empty() ? 0 : rows * box::row + 2 * box::rowsPadding));
        if (!item.caption.isEmpty())
            node.caption = {std::min(m_small.width(item.caption), widestCaption) + (scene.flow == Flow::Down ? 2 : 7),
                            box::caption};
        for (const int edge : item.incoming) {
            if (!scene.diagram.edges[edge].badge.isEmpty())
                node.lead = scene.flow == Flow::Down ? box::badge + 2 : 2 * box::badge;
        }
        return node;
    }

    LayoutCluster measure(const DiagramFrame& frame) const
    {
        const double width =
            m_smallBold.width(frame.title) + box::columnGap + m_small.width(frame.detail) + box::opener;
        return {frame.parent, {std::min(width, widestFrameTitle), box::frameTitle}};
    }

private:
    GraphFonts m_fonts;
    TextMeasurer m_title{m_fonts.title};
    TextMeasurer m_small{m_fonts.small};
    TextMeasurer m_smallBold{m_fonts.smallBold};
};

LayoutGraph layoutGraphOf(const GraphScene& scene)
{
    const SceneMeasurer measurer;
    LayoutGraph graph;
    for (int item = 0; item < std::ssize(scene.diagram.items); ++item)
        graph.nodes.push_back(measurer.measure(scene, item));
    for (const DiagramEdge& edge : scene.diagram.edges) {
        // A collapsed box counts as the path that it hides, and a weighted layer as more than a reshaping.
        const DiagramItem& to = scene.diagram.items[edge.to];
        const double weight = std::sqrt(to.nodes.size() + 1) + (to.family == OperatorFamily::Layer ? 1 : 0);
        const auto carriesData = [&](int next) { return scene.diagram.edges[next].carriesData; };
        const bool leadsOn = edge.carriesData && (to.outgoing.empty() || std::ranges::any_of(to.outgoing, carriesData));
        graph.edges.push_back({edge.from, edge.to, edge.port, leadsOn ? weight : sideEdgeWeight});
    }
    for (const DiagramFrame& frame : scene.diagram.frames)
        graph.clusters.push_back(measurer.measure(frame));
    return graph;
}

void indexScene(GraphScene& scene)
{
    std::vector<QRectF> boxes;
    for (size_t item = 0; item < scene.layout.nodes.size(); ++item)
        boxes.push_back(scene.layout.nodes[item] | scene.layout.captions[item]);
    scene.itemIndex = SpatialIndex(boxes);

    boxes.clear();
    for (const Route& route : scene.layout.routes)
        boxes.push_back(
            QPolygonF(QList<QPointF>(route.points.begin() + route.firstOwnPoint, route.points.end())).boundingRect());
    scene.edgeIndex = SpatialIndex(boxes);
    scene.frameIndex = SpatialIndex(scene.layout.clusters);
}

double distanceToLine(const QPointF& point, const QPointF& from, const QPointF& to)
{
    const QPointF along = to - from;
    const double squared = QPointF::dotProduct(along, along);
    const double share = squared > 0 ? std::clamp(QPointF::dotProduct(point - from, along) / squared, 0.0, 1.0) : 0;
    return QLineF(point, from + share * along).length();
}

} // namespace

ScenePtr makeScene(const SceneRequest& request, const Progress& progress)
{
    auto scene = std::make_shared<GraphScene>(GraphScene{request});
    scene->diagram = makeDiagram(*request.structure, *request.groups, request.options, progress.part(0, 0.5));
    scene->layout = layOut(layoutGraphOf(*scene), request.flow, progress.part(0.5, 0.95));
    indexScene(*scene);
    return scene;
}

QRectF rowRect(const QRectF& item, int row)
{
    return {item.left(), item.top() + box::header + box::rowsPadding + row * box::row, item.width(), box::row};
}

QRectF openerRect(const QRectF& itemOrFrame, double headerHeight)
{
    return {itemOrFrame.left() + 3, itemOrFrame.top(), box::opener + 3, headerHeight};
}

SceneHit GraphScene::hitAt(const QPointF& point, double reach) const
{
    SceneHit hit;
    const QRectF around(point - QPointF(reach, reach), point + QPointF(reach, reach));
    for (const int item : itemIndex.find(around)) {
        const QRectF& rect = layout.nodes[item];
        if (!rect.contains(point))
            continue;
        hit.item = item;
        hit.onOpener = canOpen(item) && openerRect(rect, box::header).contains(point);
        for (int row = 0; row < std::ssize(diagram.items[item].rows); ++row)
            hit.row = rowRect(rect, row).contains(point) ? row : hit.row;
        return hit;
    }

    if (const std::vector<int> frames = frameIndex.find({point, point}); !frames.empty()) {
        hit.frame = frames.back();
        const QRectF& rect = layout.clusters[hit.frame];
        hit.onFrameTitle = point.y() < rect.top() + box::frameTitle;
        hit.onOpener = openerRect(rect, box::frameTitle).contains(point);
        if (hit.onFrameTitle)
            return hit;
    }
    for (const int edge : edgeIndex.find(around)) {
        const Route& route = layout.routes[edge];
        for (size_t end = route.firstOwnPoint + 1; end < route.points.size(); ++end) {
            if (const double distance = distanceToLine(point, route.points[end - 1], route.points[end]);
                distance < reach) {
                reach = distance;
                hit.edge = edge;
            }
        }
    }
    return hit;
}

std::vector<int> GraphScene::itemsOf(const std::vector<NodeId>& nodes) const
{
    std::vector<int> items;
    std::vector<bool> seen(diagram.items.size());
    for (const NodeId node : nodes) {
        if (const auto found = diagram.itemOfNode.find(node);
            found != diagram.itemOfNode.end() && !seen[found->second]) {
            seen[found->second] = true;
            items.push_back(found->second);
        }
    }
    return items;
}

std::vector<NodeId> GraphScene::nodesInFrame(int frame) const
{
    std::vector<NodeId> nodes;
    for (const int index : itemIndex.find(layout.clusters[frame])) {
        const DiagramItem& item = diagram.items[index];
        if (layout.clusters[frame].contains(layout.nodes[index].center()))
            nodes.insert(nodes.end(), item.nodes.begin(), item.nodes.end());
    }
    return nodes;
}

bool GraphScene::canOpen(int item) const
{
    const DiagramItem& shown = diagram.items[item];
    return shown.kind == DiagramItem::Kind::CollapsedScope || shown.kind == DiagramItem::Kind::CollapsedGroup
        || !structure->bodiesOf(shown.root).empty();
}

} // namespace ql
