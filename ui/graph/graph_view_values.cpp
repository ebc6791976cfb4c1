#include "core/trial/values/value_place.h"
#include "ui/document/document.h"
#include "ui/graph/graph_view.h"

#include <QScopedValueRollback>

namespace ql {

/// Finds the edge and the box for the selected value, keeping those that already fit it.
void GraphView::followValue()
{
    const Diagram& diagram = m_picture.scene->diagram;
    const std::string& value = m_browser.document().selection.value();
    m_choices.clear();
    if (m_currentEdge >= 0 && diagram.edges[m_currentEdge].tensor == value)
        return;
    m_currentEdge = -1;
    m_edgeClickedAt.reset();
    if (m_current != noItem && diagram.items[m_current].tensor == value)
        return;

    // A link on a node's page leads to that node's own edge.
    for (int edge = 0; edge < std::ssize(diagram.edges); ++edge) {
        if (diagram.edges[edge].tensor == value && (m_currentEdge < 0 || diagram.edges[edge].to == m_current))
            m_currentEdge = edge;
    }
    if (m_currentEdge >= 0) {
        const DiagramEdge& edge = diagram.edges[m_currentEdge];
        m_current = edge.to == m_current ? edge.to : edge.from;
    } else if (const Node* producer = m_picture.scene->body().index->producer(value)) {
        m_current = valueIn(diagram.itemOfNode, producer->id, noItem);
    } else {
        const auto box = std::ranges::find(diagram.items, value, &DiagramItem::tensor);
        m_current = box == diagram.items.end() ? noItem : static_cast<int>(box - diagram.items.begin());
    }
}

/// For a value that was selected elsewhere. One that has no edge here lies in a collapsed box, or in another body.
void GraphView::revealValue()
{
    Selection& selection = m_browser.document().selection;
    if (m_isSelecting || selection.value().empty() || !m_picture.scene)
        return;
    const Body* body = bodyOfValue(*m_picture.scene->structure, selection.value(), m_picture.scene->options.body);
    const Node* producer = body ? body->index->producer(selection.value()) : nullptr;
    if (m_currentEdge < 0 && producer)
        emit selection.revealRequested({producer->id});
    else if (const QRectF area = selectionArea(); !area.isNull())
        moveTo(m_camera.showing(area), GraphCamera::Motion::Glide);
}

void GraphView::selectEdge(int edge, int from, std::optional<QPointF> clickedAt)
{
    const QScopedValueRollback selecting(m_isSelecting, true);
    m_current = from;
    m_currentEdge = edge;
    m_edgeClickedAt = clickedAt;
    m_browser.document().selection.selectValue(m_picture.scene->diagram.edges[edge].tensor);
    updateEmphasis();
}

void GraphView::stepThroughEdges(Trace direction)
{
    const Diagram& diagram = m_picture.scene->diagram;
    const DiagramItem& item = diagram.items[m_current];
    std::vector<int> edges;
    std::unordered_set<std::string_view> values;
    std::ranges::copy_if(direction == Trace::Upstream ? item.incoming : item.outgoing, std::back_inserter(edges),
                         [&](int edge) { return values.insert(diagram.edges[edge].tensor).second; });
    if (edges.empty())
        return;
    const auto shown = std::ranges::find(edges, m_browser.document().selection.value(),
                                         [&](int edge) { return diagram.edges[edge].tensor; });
    selectEdge(shown == edges.end() || shown + 1 == edges.end() ? edges.front() : shown[1], m_current);
    moveTo(m_camera.showing(selectionArea()), GraphCamera::Motion::Glide);
}

QRectF GraphView::selectionArea() const
{
    if (m_current == noItem)
        return {};
    const GraphScene& scene = *m_picture.scene;
    const QRectF& box = scene.layout.nodes[m_current];
    if (m_currentEdge < 0)
        return box;
    constexpr double stub = 28;
    return (m_edgeClickedAt ? QRectF(*m_edgeClickedAt, QSizeF(1, 1)) : box).adjusted(-stub, -stub, stub, stub);
}

} // namespace ql
