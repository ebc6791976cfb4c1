#include "ui/draw/scene_painter.h"

#include "ui/draw/colours.h"
#include "ui/draw/theme.h"

#include <QPainter>
#include <QPainterPath>

namespace ql {
namespace {

constexpr double fullDetailZoom = 0.5;
constexpr double titlesZoom = 0.24;
constexpr double fadedOpacity = 0.22;
/// How far rings, signs and badges reach beyond what is indexed.
constexpr double overhang = 24;
constexpr double arrowLength = 6.5;
constexpr double frameRadius = 8;

bool isFlagged(const std::vector<bool>& flags, int item)
{
    return !flags.empty() && flags[item];
}

QRectF grown(const QRectF& rect, double margin)
{
    return rect.adjusted(-margin, -margin, margin, margin);
}

class ScenePainter {
public:
    ScenePainter(QPainter& painter, const ScenePicture& picture, const QRectF& area, double zoom,
                 const SceneEmphasis& emphasis)
        : m_painter(painter)
        , m_scene(*picture.scene)
        , m_diagram(m_scene.diagram)
        , m_marks(*picture.marks)
        , m_style(m_marks.style)
        , m_colouring(*picture.colouring)
        , m_emphasis(emphasis)
        , m_area(grown(area, overhang))
        , m_zoom(zoom)
        , m_along(m_scene.flow == Flow::Down ? QPointF(0, 1) : QPointF(1, 0))
    {
    }

    void paint()
    {
        const double grain = isBare() ? 3 / m_zoom : 0;
        const std::vector<int> frames = m_scene.frameIndex.find(m_area, grain);
        const std::vector<int> edges = m_scene.edgeIndex.find(m_area, grain);
        const std::vector<int> items = m_scene.itemIndex.find(m_area, grain);

        m_painter.setRenderHint(QPainter::Antialiasing, !isBare());
        for (const int frame : frames)
            paintFrame(frame);
        for (const int edge : edges)
            paintPlainEdge(edge);
        m_painter.setOpacity(1);
        const QPen stress(m_style.accent, isBare() ? 0 : std::max(2.0, 1.5 / m_zoom));
        for (const int edge : m_emphasis.edges)
            paintEdge(edge, 0, stress);
        if (m_emphasis.hoveredEdge >= 0)
            paintGlowingEdges({m_emphasis.hoveredEdge}, stress, 0.18);
        paintGlowingEdges(m_emphasis.selectedEdges, stress, 0.38);
        for (const int item : items)
            paintItem(item);
        m_painter.setOpacity(1);
        if (m_zoom < fullDetailZoom)
            return;
        for (const int frame : frames)
            paintFrameTitle(frame);
        for (const int edge : edges)
            paintBadge(edge);
    }

private:
    bool isBare() const { return m_zoom < titlesZoom; }
    bool isFaded(int item) const { return !m_emphasis.traced.empty() && !m_emphasis.traced[item]; }
    GroupKind kindOf(int group) const { return m_scene.groups->groups[group].kind; }

    QColor tintOf(const DiagramFrame& frame) const
    {
        return frame.group == noGroup ? m_style.scopeTint : m_style.groupTint(kindOf(frame.group));
    }

    void paintFrame(int index)
    {
        const DiagramFrame& frame = m_diagram.frames[index];
        QRectF rect = m_scene.layout.clusters[index];
        // Cutting a frame would make its dashes crawl as the view moves, so only huge ones are cut.
        if (rect.height() + rect.width() > 3 * (m_area.height() + m_area.width()))
            rect &= m_area;
        const QPen pen = frame.group == noGroup ? QPen(m_style.faintEdge, 0.8) : m_style.groupPen(kindOf(frame.group));
        m_painter.setBrush(tintOf(frame));
        if (isBare()) {
            m_painter.setPen(rect.width() * m_zoom < 6 ? QPen(Qt::NoPen)
                                                       : QPen(blendColours(pen.color(), m_style.canvas, 0.4), 0));
            return m_painter.drawRect(rect);
        }
        m_painter.setPen(pen);
        m_painter.drawRoundedRect(rect, frameRadius, frameRadius);
    }

    /// Over the edges, which pass behind the words.
    void paintFrameTitle(int index)
    {
        const DiagramFrame& frame = m_diagram.frames[index];
        const QRectF& rect = m_scene.layout.clusters[index];
        const QRectF opener = openerRect(rect, box::frameTitle);
        QRectF line(opener.right(), rect.top() + 3.5, rect.right() - opener.right() - box::padding,
                    box::frameTitle - 6);
        if (!line.intersects(m_area))
            return;
        const double titleWidth = std::min(m_marks.smallBold.width(frame.title), line.width());
        const double detailWidth = m_marks.small.width(frame.detail);
        const bool showsDetail = !frame.detail.isEmpty() && titleWidth + box::padding + detailWidth <= line.width();
        const double width = titleWidth + (showsDetail ? box::padding + detailWidth : 0);
        m_painter.fillRect(QRectF(line.left() - 1, line.top(), width + 3, line.height()), tintOf(frame));

        const QColor ink = frame.group == noGroup ? m_style.muted : m_style.groupInk(kindOf(frame.group));
        GraphMarks::drawOpener(m_painter, {opener.center().x(), line.center().y()}, true, ink);
        GraphMarks::drawText(m_painter, m_marks.smallBold, line, frame.title, ink);
        line.setLeft(line.left() + titleWidth + box::padding);
        if (showsDetail)
            GraphMarks::drawText(m_painter, m_marks.small, line, frame.detail, ink);
    }

    /// All glows come first, since edges of one value share a lane.
    void paintGlowingEdges(const std::vector<int>& edges, const QPen& stress, double strength)
    {
        const QPen glow(blendColours(m_style.canvas, m_style.accent, strength), std::max(9.0, 6 / m_zoom));
        for (const QPen& pen : {glow, stress}) {
            for (const int edge : edges)
                paintEdge(edge, 0, pen);
        }
    }

    void paintPlainEdge(int index)
    {
        const DiagramEdge& edge = m_diagram.edges[index];
        const bool faded = isFaded(edge.from) || isFaded(edge.to);
        QPen pen(edge.carriesData && !isBare() ? m_style.edge : m_style.faintEdge,
                 isBare() ? 0 : std::max(1.1, 0.8 / m_zoom));
        if (edge.isCaptured && !isBare())
            pen.setDashPattern({4, 3});
        m_painter.setOpacity(faded ? fadedOpacity : 1);
        // A traced edge cannot count on the one that it shares a lane with, which may be faded.
        paintEdge(index, faded || m_emphasis.traced.empty() ? m_scene.layout.routes[index].firstOwnPoint : 0, pen);
    }

    QPointF clamped(const QPointF& point) const
    {
        return {std::clamp(point.x(), m_area.left(), m_area.right()),
                std::clamp(point.y(), m_area.top(), m_area.bottom())};
    }

    void paintEdge(int index, size_t first, QPen pen)
    {
        const Route& route = m_scene.layout.routes[index];
        QPainterPath path;
        for (size_t end = first + 1; end < route.points.size(); ++end) {
            QPointF from = route.points[end - 1];
            QPointF to = route.points[end];
            if (!grown(QRectF(from, to).normalized(), 1).intersects(m_area))
                continue;
            if (end + 1 == route.points.size() && !route.reversed && !isBare())
                to -= m_along * (arrowLength - 1);
            const QPointF advance = m_along * QPointF::dotProduct(to - from, m_along);
            const bool isStraight = (to - from - advance).manhattanLength() < 0.01;
            if (isStraight) {
                from = clamped(from);
                to = clamped(to);
            }
            if (path.elementCount() == 0 || path.currentPosition() != from)
                path.moveTo(from);
            if (isStraight || isBare())
                path.lineTo(to);
            else
                path.cubicTo(from + advance * 0.7, to - advance * 0.7, to);
        }
        if (path.isEmpty())
            return;
        pen.setCapStyle(Qt::FlatCap);
        m_painter.strokePath(path, pen);
        if (!isBare())
            paintArrow(route, pen.color());
    }

    void paintArrow(const Route& route, const QColor& colour)
    {
        const QPointF tip = route.reversed ? route.points.front() : route.points.back();
        if (!m_area.contains(tip))
            return;
        const QPointF base = tip - m_along * (route.reversed ? -arrowLength : arrowLength);
        const QPointF wing = m_along.transposed() * 3.2;
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(colour);
        m_painter.drawConvexPolygon(QPolygonF({tip, base + wing, base - wing}));
    }

    void paintBadge(int index)
    {
        const DiagramEdge& edge = m_diagram.edges[index];
        if (edge.badge.isEmpty() || isFaded(edge.to))
            return;
        const double length = m_scene.flow == Flow::Down ? box::badge : 1.8 * box::badge;
        m_marks.drawBadge(m_painter,
                          m_scene.layout.routes[index].points.back() - m_along * (arrowLength + 1 + length / 2),
                          edge.badge);
    }

    void paintItem(int index)
    {
        const DiagramItem& item = m_diagram.items[index];
        const QRectF& rect = m_scene.layout.nodes[index];
        m_painter.setOpacity(isFaded(index) ? fadedOpacity : 1);
        if (isBare())
            return paintBareItem(index, rect);

        const double radius = item.nodes.empty() ? rect.height() / 2 : box::radius;
        m_painter.setPen(Qt::NoPen);
        if (isFlagged(m_emphasis.matched, index)) {
            m_painter.setBrush(m_style.match);
            m_painter.drawRoundedRect(grown(rect, 4.5), radius + 4, radius + 4);
        }
        if (isWholeGroup(item))
            paintGroupOutline(item, rect);
        if (item.nodes.empty())
            paintValue(index, rect);
        else if (m_zoom < fullDetailZoom)
            paintTitleAlone(index, rect);
        else
            paintCard(index, rect);

        if (const bool selected = isFlagged(m_emphasis.selected, index); selected || index == m_emphasis.hoveredItem) {
            m_painter.setPen(QPen(m_style.accent, selected ? std::max(2.2, 1.6 / m_zoom) : 1));
            m_painter.setBrush(Qt::NoBrush);
            const double gap = isWholeGroup(item) ? 5.5 : 2.5;
            m_painter.drawRoundedRect(grown(rect, gap), radius + gap, radius + gap);
        }
        if (!item.nearMisses.empty())
            m_marks.drawNearMiss(m_painter, rect.topRight() + QPointF(-1, 1));
        if (item.isCustom)
            m_marks.drawCustom(m_painter, rect.topLeft() + QPointF(1, 1));
        if (m_zoom >= fullDetailZoom)
            GraphMarks::drawText(m_painter, m_marks.small, m_scene.layout.captions[index], item.caption, m_style.muted,
                                 m_scene.flow == Flow::Down ? Qt::AlignLeft : Qt::AlignRight);
    }

    /// Such a box has the group's frame close around it.
    bool isWholeGroup(const DiagramItem& item) const
    {
        return item.kind == DiagramItem::Kind::CollapsedGroup
            || (item.group != noGroup && m_scene.groups->groups[item.group].nodes.size() == 1);
    }

    void paintGroupOutline(const DiagramItem& item, const QRectF& rect)
    {
        QPen pen = m_style.groupPen(kindOf(item.group));
        pen.setWidthF(std::max(1.6, 1 / m_zoom));
        m_painter.setPen(pen);
        m_painter.setBrush(blendColours(m_style.canvas, pen.color(), 0.35));
        m_painter.drawRoundedRect(grown(rect, 3), box::radius + 3, box::radius + 3);
        m_painter.setPen(Qt::NoPen);
    }

    void paintBareItem(int index, QRectF rect)
    {
        rect.setSize(rect.size().expandedTo(QSizeF(1.5, 1.5) / m_zoom));
        if (isFlagged(m_emphasis.selected, index))
            m_painter.fillRect(grown(rect, 2.5 / m_zoom), m_style.accent);
        else if (isFlagged(m_emphasis.matched, index))
            m_painter.fillRect(grown(rect, 2.5 / m_zoom), m_style.match);
        const QColor& fill = m_colouring.fills[index];
        m_painter.fillRect(rect, fill == m_style.neutralFill ? m_style.faintEdge : fill);
    }

    void paintValue(int index, const QRectF& rect)
    {
        const DiagramItem& item = m_diagram.items[index];
        const bool isMarked = !m_colouring.notes.empty() && !m_colouring.notes[index].isEmpty();
        const QColor& plainFill = item.kind == DiagramItem::Kind::Output ? m_style.neutralFill : m_style.card;
        const QColor& plainInk = item.kind == DiagramItem::Kind::Captured ? m_style.muted : m_style.text;
        const bool captured = item.kind == DiagramItem::Kind::Captured;
        m_painter.setPen(QPen(m_style.edge, 1.2, captured ? Qt::DashLine : Qt::SolidLine));
        m_painter.setBrush(isMarked ? m_colouring.fills[index] : plainFill);
        m_painter.drawRoundedRect(rect, rect.height() / 2, rect.height() / 2);
        GraphMarks::drawText(m_painter, m_marks.title, rect.adjusted(box::padding, 0, -box::padding, 0), item.title,
                             isMarked ? textColourOn(m_colouring.fills[index]) : plainInk, Qt::AlignHCenter);
    }

    /// The title grows to fill the box, so that it can be read from further away.
    void paintTitleAlone(int index, const QRectF& rect)
    {
        const QString& title = m_diagram.items[index].title;
        const QColor& fill = m_colouring.fills[index];
        m_painter.setBrush(fill);
        m_painter.drawRoundedRect(rect, box::radius, box::radius);
        const double room = rect.width() - box::padding;
        const double scale =
            std::clamp(std::min(room / (m_marks.title.width(title) + 1), rect.height() / 13), 1.0, 2.4);
        m_painter.save();
        m_painter.translate(rect.center());
        m_painter.scale(scale, scale);
        GraphMarks::drawText(m_painter, m_marks.title, {-room / scale / 2, -1, room / scale, 2}, title,
                             textColourOn(fill), Qt::AlignHCenter);
        m_painter.restore();
    }

    void paintCard(int index, const QRectF& rect)
    {
        const DiagramItem& item = m_diagram.items[index];
        const QColor& fill = m_colouring.fills[index];
        const QRectF header(rect.topLeft(), QSizeF(rect.width(), box::header));
        if (!item.rows.empty()) {
            m_painter.setBrush(m_style.card);
            m_painter.drawRoundedRect(rect, box::radius, box::radius);
            m_painter.fillRect(header.adjusted(0, box::header / 2, 0, 0), fill);
        }
        m_painter.setBrush(fill);
        m_painter.drawRoundedRect(header, box::radius, box::radius);

        m_painter.setBrush(Qt::NoBrush);
        m_painter.setPen(QPen(blendColours(fill, m_style.text, 0.22), 1));
        m_painter.drawRoundedRect(rect, box::radius, box::radius);
        paintHeader(index, header, textColourOn(fill));

        for (int number = 0; const DiagramRow& row : item.rows) {
            QRectF line = rowRect(rect, number++).adjusted(box::padding, 0, -box::padding, 0);
            const double labelRoom = std::min(m_marks.small.width(row.label) + box::columnGap, line.width() / 3);
            const double taken = GraphMarks::drawText(m_painter, m_marks.small, line.adjusted(labelRoom, 0, 0, 0),
                                                      row.value, m_style.text, Qt::AlignRight);
            line.setWidth(line.width() - taken - (taken > 0 ? box::columnGap / 2 : 0));
            GraphMarks::drawText(m_painter, m_marks.small, line, row.label,
                                 row.body < 0 ? m_style.muted : m_style.accent);
        }
    }

    void paintHeader(int index, const QRectF& header, const QColor& ink)
    {
        const DiagramItem& item = m_diagram.items[index];
        QRectF line = header.adjusted(box::padding, 0, -box::padding, 0);
        if (m_scene.canOpen(index)) {
            GraphMarks::drawOpener(m_painter, openerRect(header, box::header).center(), false, ink);
            line.setLeft(line.left() + box::opener - 2);
        }
        const QString& detail = m_colouring.notes.empty() ? item.detail : m_colouring.notes[index];
        const double detailRoom = detail.isEmpty() ? 0 : std::min(m_marks.small.width(detail) + 3, line.width() / 2);
        const bool isAlone = detail.isEmpty() && item.rows.empty() && !m_scene.canOpen(index);
        const double taken = GraphMarks::drawText(m_painter, m_marks.title, line.adjusted(0, 0, -detailRoom, 0),
                                                  item.title, ink, isAlone ? Qt::AlignHCenter : Qt::AlignLeft);
        GraphMarks::drawText(m_painter, m_marks.small, line.adjusted(taken + 3, 0, 0, 0), detail, ink, Qt::AlignRight);
    }

    QPainter& m_painter;
    const GraphScene& m_scene;
    const Diagram& m_diagram;
    const GraphMarks& m_marks;
    const GraphStyle& m_style;
    const Colouring& m_colouring;
    const SceneEmphasis& m_emphasis;
    QRectF m_area;
    double m_zoom;
    /// One step along the flow.
    QPointF m_along;
};

} // namespace

void paintScene(QPainter& painter, const ScenePicture& picture, const QRectF& area, double zoom,
                const SceneEmphasis& emphasis)
{
    painter.save();
    ScenePainter(painter, picture, area, zoom, emphasis).paint();
    painter.restore();
}

} // namespace ql
