#include "ui/draw/graph_sheets.h"

#include "core/browse/captions.h"

#include <QFileInfo>
#include <QPainter>

#include <cmath>

namespace ql {
namespace {

constexpr double sheetMargin = 24;
constexpr double partLabel = 20;
constexpr double narrowestSheet = 420;
/// A cut moves back by at most this much to pass between nodes.
constexpr double cutSearch = 400;

} // namespace

GraphSheets::GraphSheets(const ScenePicture& picture, double length, double breadth)
    : m_picture(picture)
    , m_down(picture.scene->flow == Flow::Down)
    , m_bounds(turned(picture.scene->layout.bounds.adjusted(-10, -10, 10, 10)))
{
    const double legendHeight = picture.colouring->legend.size(*picture.marks, narrowestSheet).height();
    m_heading = box::header + legendHeight + sheetMargin / 2;
    m_pitch = m_bounds.width() + (m_down ? sheetMargin : sheetMargin + partLabel);
    const QSizeF extra = turned({0, 0, 2 * sheetMargin, 2 * sheetMargin + m_heading + partLabel}).size();

    cut(length - extra.height());
    m_partsPerSheet =
        static_cast<int>(std::clamp((breadth - extra.width() + sheetMargin) / m_pitch, 1.0, 1.0 * parts()));
    const double partLength = parts() == 1 ? m_bounds.height() : length - extra.height();
    m_size =
        turned({0, 0, m_partsPerSheet * m_pitch - sheetMargin + extra.width(), partLength + extra.height()}).size();
    m_size.setWidth(std::max(m_size.width(), narrowestSheet + 2 * sheetMargin));
}

QString GraphSheets::title() const
{
    const ModelStructure& structure = *m_picture.scene->structure;
    const Body& body = m_picture.scene->body();
    QStringList steps{displayText(QFileInfo(structure.model().path).fileName().toStdString())};
    if (body.owner != nullptr)
        steps << displayText(body.owner->label());
    if (m_picture.scene->options.body != mainBody)
        steps << body.title;
    return steps.join(u" › "_s);
}

void GraphSheets::paint(QPainter& painter, int sheet, const Progress& progress) const
{
    const GraphMarks& marks = *m_picture.marks;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(QRectF({}, m_size), marks.style.canvas);
    const QRectF heading(sheetMargin, sheetMargin, m_size.width() - 2 * sheetMargin, box::header);
    GraphMarks::drawText(painter, marks.title, heading, title(), marks.style.text);
    m_picture.colouring->legend.paint(painter, marks, heading.bottomLeft(), heading.width());

    const int first = sheet * m_partsPerSheet;
    for (int part = first; part < std::min(first + m_partsPerSheet, parts()); ++part) {
        progress.report(static_cast<double>(part) / parts());
        const QPointF offset = turned({(part - first) * m_pitch, 0, 0, 0}).topLeft();
        paintPart(painter, part, QPointF(sheetMargin, sheetMargin + m_heading + partLabel) + offset);
    }
}

QRectF GraphSheets::turned(const QRectF& rect) const
{
    return m_down ? rect : QRectF(rect.topLeft().transposed(), rect.size().transposed());
}

void GraphSheets::cut(double length)
{
    const auto isFree = [this](double place) {
        return m_picture.scene->itemIndex.find(turned({m_bounds.left(), place - 2, m_bounds.width(), 4})).empty();
    };
    m_cuts = {m_bounds.top()};
    while (m_bounds.bottom() - m_cuts.back() > length) {
        const double ideal = m_cuts.back() + length;
        int back = 0;
        while (back < cutSearch && !isFree(ideal - back))
            back += 3;
        m_cuts.push_back(back < std::min(cutSearch, length / 2) ? ideal - back : ideal);
    }
    m_cuts.push_back(m_bounds.bottom());
}

void GraphSheets::paintPart(QPainter& painter, int part, const QPointF& corner) const
{
    const QRectF area = turned({m_bounds.left(), m_cuts[part], m_bounds.width(), m_cuts[part + 1] - m_cuts[part]});
    painter.save();
    if (parts() > 1) {
        const QRectF label(corner - QPointF(0, partLabel), QSizeF(area.width(), partLabel));
        GraphMarks::drawText(painter, m_picture.marks->smallBold, label,
                             Message::tr("Part %1 of %2").arg(part + 1).arg(parts()).text(),
                             m_picture.marks->style.muted);
        painter.setClipRect(QRectF(corner, area.size()));
    }
    painter.translate(corner - area.topLeft());
    paintScene(painter, m_picture, area, 1);
    painter.restore();
}

GraphPoster::GraphPoster(std::vector<GraphSheets> graphs)
    : m_graphs(std::move(graphs))
{
    double area = 0;
    for (const GraphSheets& graph : m_graphs)
        area += graph.size().width() * graph.size().height();
    QPointF corner;
    for (const GraphSheets& graph : m_graphs) {
        if (corner.x() > std::sqrt(area))
            corner = {0, m_size.height()};
        m_corners.push_back(corner);
        corner.rx() += graph.size().width();
        m_size = m_size.expandedTo({corner.x(), corner.y() + graph.size().height()});
    }
}

void GraphPoster::paint(QPainter& painter, const Progress& progress) const
{
    const auto count = static_cast<double>(m_graphs.size());
    for (size_t at = 0; at < m_graphs.size(); ++at) {
        const auto done = static_cast<double>(at);
        painter.save();
        painter.translate(m_corners[at]);
        m_graphs[at].paint(painter, 0, progress.part(done / count, (done + 1) / count));
        painter.restore();
    }
}

} // namespace ql
