// A detector's boxes. The line and a sign tell kept from lost and new, as well as the colour.

#include "core/base/format.h"
#include "ui/draw/sample_canvas.h"

#include <algorithm>

namespace ql {
namespace {

/// In the order in which boxes get a place for their label.
enum class BoxFate : std::uint8_t { Lost, New, Kept, Missing };

struct DrawnBox {
    BoxFate fate = BoxFate::Kept;
    QRectF place;
    const Prediction* prediction = nullptr;
};

/// Bright in either theme, since it lies on a photograph.
QPen boxPen(BoxFate fate, double line)
{
    const auto pen = [&](QRgb colour, double width, Qt::PenStyle dashes) {
        return QPen(QColor(colour), width * line, dashes, Qt::FlatCap, Qt::MiterJoin);
    };
    switch (fate) {
    case BoxFate::Lost:
        return pen(0xff5c47, 0.17, Qt::DashLine);
    case BoxFate::New:
        return pen(0xffd23f, 0.19, Qt::DotLine);
    case BoxFate::Missing:
        return pen(0xff5c47, 0.08, Qt::DashLine);
    case BoxFate::Kept:
        break;
    }
    return pen(0x3ecf9e, 0.09, Qt::SolidLine);
}

QPen boxPen(const DrawnBox& box, const SampleCanvas& canvas)
{
    QPen pen = boxPen(box.fate, canvas.line);
    if (canvas.style.alone)
        pen.setColor(colourOfClass(box.prediction->index));
    return pen;
}

QString boxSign(BoxFate fate)
{
    return fate == BoxFate::Lost ? u"− "_s : fate == BoxFate::New ? u"+ "_s : QString();
}

std::vector<DrawnBox> boxesOfSide(const Disagreement& sample, Side side, const QRectF& area)
{
    std::vector<DrawnBox> boxes;
    const auto add = [&](BoxFate fate, const SeenObject& object) {
        const QRectF& box = object.box;
        boxes.push_back({fate,
                         {area.left() + box.left() * area.width(), area.top() + box.top() * area.height(),
                          box.width() * area.width(), box.height() * area.height()},
                         &object.prediction});
    };
    for (const auto& [reference, other] : sample.objects) {
        if (reference && other)
            add(BoxFate::Kept, side == Side::Float ? *reference : *other);
        else if (reference)
            add(side == Side::Float ? BoxFate::Lost : BoxFate::Missing, *reference);
        else if (other && side != Side::Float)
            add(BoxFate::New, *other);
    }
    std::ranges::stable_sort(boxes, {},
                             [](const DrawnBox& box) { return std::pair(box.fate, -box.prediction->confidence); });
    return boxes;
}

/// At a corner of the box, clear of the labels that have a place already.
std::optional<QRectF> freeLabelPlace(const QRectF& box, QSizeF size, const QRectF& area,
                                     const std::vector<QRectF>& taken)
{
    for (const double left : {box.left(), box.right() - size.width()}) {
        for (const double top : {box.top() - size.height(), box.top(), box.bottom(), box.bottom() - size.height()}) {
            const QRectF place({std::max(area.left(), std::min(left, area.right() - size.width())), top}, size);
            if (area.adjusted(-1, -1, 1, 1).contains(place)
                && std::ranges::none_of(taken, [&](const QRectF& other) { return other.intersects(place); }))
                return place;
        }
    }
    return {};
}

void drawBoxLabels(const SampleCanvas& canvas, const QRectF& area, const std::vector<DrawnBox>& boxes)
{
    const QFont font = canvas.font(0.85, QFont::DemiBold);
    // Labels may hide only so much of the picture, and those of kept boxes less.
    double covered = 0;
    std::vector<QRectF> taken;
    for (const DrawnBox& box : boxes) {
        if (box.fate == BoxFate::Missing || covered > (box.fate == BoxFate::Kept && !canvas.style.alone ? 0.06 : 0.14))
            break;
        const QString text = boxSign(box.fate) + classTitle(box.prediction->index, box.prediction->className) + u" · "_s
                           + formatPercent(box.prediction->confidence, 0);
        const QSizeF size(std::min(canvas.widthOf(text, font) + canvas.line / 2, area.width()), canvas.line * 0.95);
        if (const std::optional<QRectF> place = freeLabelPlace(box.place, size, area, taken)) {
            const QColor colour = boxPen(box, canvas).color();
            canvas.painter.fillRect(*place, colour);
            canvas.write(*place, text, canvas.style.alone ? textColourOn(colour) : Qt::black, font, Qt::AlignHCenter);
            taken.push_back(*place);
            covered += size.width() * size.height() / (area.width() * area.height());
        }
    }
}

} // namespace

void drawBoxes(const SampleCanvas& canvas, const QRectF& area, const Disagreement& sample, Side side)
{
    QPainter& painter = canvas.painter;
    if (sample.thumbnail.isNull())
        painter.fillRect(area, QColor(0x3a3f4a));
    else
        painter.drawImage(area, sample.thumbnail);
    const std::vector<DrawnBox> boxes = boxesOfSide(sample, side, area);
    painter.setBrush(Qt::NoBrush);
    for (auto box = boxes.rbegin(); box != boxes.rend(); ++box) {
        const QPen pen = boxPen(*box, canvas);
        painter.setPen(QPen(QColor(0, 0, 0, 130), pen.widthF() + canvas.line / 10));
        painter.drawRect(box->place);
        painter.setPen(pen);
        painter.drawRect(box->place);
    }
    drawBoxLabels(canvas, area, boxes);
}

SampleKeys boxKeys(const SampleCanvas& canvas)
{
    const auto key = [&](BoxFate fate, const Message& text) {
        return SampleKey{boxSign(fate) + text.text(), boxPen(fate, canvas.line * 0.8), QColor(0x3a3f4a)};
    };
    return {key(BoxFate::Kept, Message::tr("Kept")), key(BoxFate::Lost, Message::tr("Lost: only fp32 finds it")),
            key(BoxFate::New, Message::tr("New: only %1 finds it").arg(canvas.style.otherName)),
            key(BoxFate::Missing, Message::tr("Where a lost one was"))};
}

} // namespace ql
