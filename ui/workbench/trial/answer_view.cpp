#include "ui/workbench/trial/answer_view.h"

#include "core/scheme/reductions.h"

#include <QPainter>
#include <QtMath>

namespace ql {
namespace {

constexpr int answerPictureLines = 15;
constexpr int answerVectorLines = 4;

bool hasAnswerSides(const Answer& answer)
{
    return isDrawnOnSample(answer.task) || answer.task == Task::Generation;
}

/// A bar for each value, up or down from the middle. Values that share a pixel share a bar.
void drawAnswerVector(QPainter& painter, const QRectF& area, std::span<const float> vector, double reach,
                      const QColor& colour)
{
    const double step = area.width() / static_cast<double>(vector.size());
    const auto perBar = static_cast<size_t>(std::max(1 / step, 1.0));
    const auto heightOf = [&](double value) { return area.center().y() - value / reach * area.height() / 2; };
    for (size_t first = 0; first < vector.size(); first += perBar) {
        const Extremes bar = extremesOf(vector.subspan(first, std::min(perBar, vector.size() - first)));
        const QPointF top(area.left() + step * static_cast<double>(first), heightOf(std::fmax(bar.high, 0)));
        const QPointF bottom(top.x() + std::max(step * 0.8, 1.0), heightOf(std::fmin(bar.low, 0)));
        painter.fillRect(QRectF(top, bottom), colour);
    }
}

void drawAnswerVectors(QPainter& painter, QRectF area, const Answer& answer, const SampleStyle& style)
{
    const Extremes range = extremesOf(answer.vector);
    const auto reach = std::max<double>({std::numeric_limits<float>::min(), -range.low, range.high});
    if (!answer.compared) {
        drawAnswerVector(painter, area, answer.vector, reach, style.colours.reference);
        return;
    }
    area.setHeight(area.height() / 2);
    drawAnswerVector(painter, area, answer.vector, reach, style.colours.reference);
    painter.setPen(style.colours.text);
    painter.drawText(area, u"fp32"_s);
    area.translate(0, area.height());
    drawAnswerVector(painter, area, answer.otherVector, reach, style.colours.quantized);
    painter.drawText(area, style.otherName);
}

} // namespace

AnswerView::AnswerView(Size size)
    : m_size(size)
{
    setSizePolicy(QSizePolicy::Expanding, size == Size::Page ? QSizePolicy::Preferred : QSizePolicy::Expanding);
}

bool AnswerView::hasSomethingToDraw(const Answer& answer)
{
    return hasAnswerSides(answer) || !answer.vector.empty() || !answer.drawn.thumbnail.isNull();
}

void AnswerView::setAnswer(std::shared_ptr<const ShownAnswer> shown)
{
    m_shown = std::move(shown);
    m_object.reset();
    m_reduced = {};
    setAccessibleName(m_shown ? sampleTitle(m_shown->answer.drawn) : QString());
    setAccessibleDescription(!m_shown ? QString()
                             : m_shown->answer.task == Task::Generation
                                 ? continuationText(m_shown->answer.drawn.floatItems)
                                 : m_shown->answer.summary.text());
    updateGeometry();
    update();
}

void AnswerView::singleOut(std::optional<size_t> object)
{
    m_object = object;
    update();
}

SampleStyle AnswerView::sampleStyle() const
{
    const Answer& answer = m_shown->answer;
    SampleStyle style{PlotColours::of(palette()), font(), answer.backgroundClass, m_shown->otherName.text()};
    style.alone = !answer.compared;
    for (const AnswerEntry& entry : answer.entries)
        style.classNames.insert(entry.index, entry.name);
    return style;
}

Disagreement AnswerView::drawnSample()
{
    const Answer& answer = m_shown->answer;
    Disagreement drawn = answer.drawn;
    const int columns = answer.compared && hasAnswerSides(answer) ? 2 : 1;
    const QSize room = QSize(width() / columns, height()) * devicePixelRatio();
    const QSize wanted = drawn.thumbnail.size().scaled(room, Qt::KeepAspectRatio);
    if (!wanted.isEmpty() && wanted.width() < drawn.thumbnail.width()) {
        if (m_reduced.size() != wanted)
            m_reduced = drawn.thumbnail.scaled(wanted, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        drawn.thumbnail = m_reduced;
    }
    if (m_object && *m_object < drawn.objects.size())
        drawn.objects = {answer.drawn.objects[*m_object]};
    return drawn;
}

int AnswerView::heightForWidth(int width) const
{
    if (!m_shown)
        return 0;
    const Answer& answer = m_shown->answer;
    const int line = fontMetrics().height();
    if (hasAnswerSides(answer)) {
        QPixmap device(1, 1);
        QPainter painter(&device);
        const int needed = qCeil(sidesHeight(painter, width, answer.drawn, answer.task, sampleStyle()));
        if (answer.task == Task::Generation)
            return needed;
        // Two pictures side by side are low already, and grow when the page is widened.
        const bool mayBeTall = answer.task == Task::Tagging || answer.compared;
        return std::min(needed, (mayBeTall ? 2 : 1) * answerPictureLines * line);
    }
    const QSize room(width, 2 * answerPictureLines / 3 * line);
    const int picture =
        answer.drawn.thumbnail.isNull() ? 0 : answer.drawn.thumbnail.size().scaled(room, Qt::KeepAspectRatio).height();
    return picture + (answer.vector.empty() ? 0 : (answer.compared ? 2 : 1) * answerVectorLines * line);
}

void AnswerView::paintEvent(QPaintEvent* /*event*/)
{
    if (!m_shown)
        return;
    const Answer& answer = m_shown->answer;
    const Disagreement drawn = drawnSample();
    QPainter painter(this);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    if (hasAnswerSides(answer)) {
        if (m_size == Size::Large && answer.compared)
            drawSample(painter, rect(), drawn, answer.task, sampleStyle());
        else
            drawSides(painter, rect(), drawn, answer.task, sampleStyle());
        return;
    }
    QRectF room = rect();
    if (!answer.vector.empty()) {
        const int strips = (answer.compared ? 2 : 1) * answerVectorLines * fontMetrics().height();
        room.setHeight(drawn.thumbnail.isNull() ? 0 : height() - strips);
        drawAnswerVectors(painter, {room.bottomLeft(), QPointF(width(), height())}, answer, sampleStyle());
    }
    if (!drawn.thumbnail.isNull()) {
        QRectF place({}, QSizeF(drawn.thumbnail.size()).scaled(room.size(), Qt::KeepAspectRatio));
        place.moveCenter(room.center());
        painter.drawImage(place, drawn.thumbnail);
    }
}

void AnswerView::mouseDoubleClickEvent(QMouseEvent* /*event*/)
{
    emit doubleClicked();
}

} // namespace ql
