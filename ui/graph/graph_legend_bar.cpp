#include "ui/graph/graph_legend_bar.h"

#include "ui/common/icons.h"
#include "ui/graph/graph_view.h"

#include <QEvent>
#include <QPainter>

namespace ql {
namespace {

constexpr int legendSideMargin = 8;
constexpr int legendTopMargin = 4;
constexpr int legendArrowSide = 16;
/// Of the room that it shares with the view.
constexpr double greatestLegendShare = 0.08;

} // namespace

GraphLegendBar::GraphLegendBar(GraphView& view)
    : m_view(view)
{
    setAccessibleName(tr("Legend"));
    view.installEventFilter(this);
    connect(&view, &GraphView::pictureChanged, this, &GraphLegendBar::fit);
    connect(this, &QAbstractButton::clicked, this, [this] {
        m_isOpen = !isWhole();
        fit();
    });
    fit();
}

bool GraphLegendBar::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        QMetaObject::invokeMethod(this, &GraphLegendBar::fit, Qt::QueuedConnection);
    return false;
}

double GraphLegendBar::rowWidth() const
{
    return width() - 2 * legendSideMargin - legendArrowSide;
}

bool GraphLegendBar::isWhole() const
{
    return m_isOpen.value_or(m_wholeHeight <= greatestLegendShare * (m_view.height() + height()));
}

void GraphLegendBar::fit()
{
    const ScenePicture& picture = m_view.picture();
    const GraphLegend& legend = picture.colouring->legend;
    m_lineHeight = qRound(legend.size(*picture.marks, HUGE_VAL).height());
    m_wholeHeight = qRound(legend.size(*picture.marks, rowWidth()).height());
    setFixedHeight((isWhole() ? m_wholeHeight : m_lineHeight) + 2 * legendTopMargin);
    setFocusPolicy(m_wholeHeight > m_lineHeight ? Qt::TabFocus : Qt::NoFocus);

    QStringList texts{legend.title};
    for (const LegendEntry& entry : legend.entries)
        texts << entry.text;
    setAccessibleDescription(texts.join(u'\n'));
    update();
}

void GraphLegendBar::paintEvent(QPaintEvent*)
{
    const ScenePicture& picture = m_view.picture();
    const GraphStyle& style = picture.marks->style;
    QPainter painter(this);
    painter.fillRect(rect(), style.card);
    painter.setPen(style.neutralFill);
    painter.drawLine({}, rect().topRight());
    if (hasFocus()) {
        painter.setPen(style.accent);
        painter.drawRect(rect().adjusted(0, 0, -1, -1));
    }
    if (m_wholeHeight > m_lineHeight) {
        lineIcon(isWhole() ? u"down" : u"up")
            .paint(&painter,
                   {width() - legendSideMargin - legendArrowSide, legendTopMargin, legendArrowSide, legendArrowSide});
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipRect(rect().adjusted(0, 0, 0, -legendTopMargin));
    picture.colouring->legend.paint(painter, *picture.marks, {legendSideMargin, legendTopMargin}, rowWidth());
}

} // namespace ql
