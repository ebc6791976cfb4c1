#include "ui/results/sample_view.h"

#include <QMouseEvent>
#include <QPainter>

#include <algorithm>

namespace ql {

SampleView::SampleView()
{
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void SampleView::setSample(Disagreement sample, Task task, SampleStyle style)
{
    m_sample = std::move(sample);
    m_task = task;
    m_style = std::move(style);
    setAccessibleName(sampleTitle(m_sample));
    setAccessibleDescription(sampleSummary(m_sample));
    update();
}

QSize SampleView::minimumSizeHint() const
{
    return {16 * fontMetrics().height(), 4 * fontMetrics().height()};
}

bool SampleView::isDivided() const
{
    return m_task == Task::Image && !m_sample.floatPicture.isNull();
}

void SampleView::moveDivider(double share)
{
    m_divider = std::clamp(share, 0.0, 1.0);
    update();
}

void SampleView::paintEvent(QPaintEvent* /*event*/)
{
    m_style.colours = PlotColours::of(palette());
    m_style.font = font();
    QPainter painter(this);
    // Outlines reach a little beyond what they enclose.
    const QRectF area = QRectF(rect()).adjusted(2, 0, -2, -2);
    m_dividedArea = isDivided() ? dividedPictureArea(painter, area, m_sample, m_style) : QRectF();
    if (isDivided())
        drawDividedPictures(painter, area, m_sample, m_divider, m_style);
    else
        drawSample(painter, area, m_sample, m_task, m_style);
}

void SampleView::mousePressEvent(QMouseEvent* event)
{
    m_isDragging = event->button() == Qt::LeftButton && m_dividedArea.contains(event->position());
    mouseMoveEvent(event);
}

void SampleView::mouseMoveEvent(QMouseEvent* event)
{
    m_isDragging &= event->buttons().testFlag(Qt::LeftButton) && !m_dividedArea.isEmpty();
    setCursor(m_isDragging || m_dividedArea.contains(event->position()) ? Qt::SplitHCursor : Qt::ArrowCursor);
    if (m_isDragging)
        moveDivider((event->position().x() - m_dividedArea.left()) / m_dividedArea.width());
}

void SampleView::keyPressEvent(QKeyEvent* event)
{
    constexpr double step = 0.05;
    const bool isArrow = event->key() == Qt::Key_Left || event->key() == Qt::Key_Right;
    if (isDivided() && isArrow && event->modifiers().testFlag(Qt::ShiftModifier))
        moveDivider(m_divider + (event->key() == Qt::Key_Left ? -step : step));
    else
        QWidget::keyPressEvent(event);
}

} // namespace ql
