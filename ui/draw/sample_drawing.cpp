#include "ui/draw/sample_drawing.h"

#include "core/base/format.h"
#include "ui/draw/sample_canvas.h"

#include <algorithm>

namespace ql {
namespace {

constexpr double sideHeadingLines = 1.6;
constexpr double sampleLegendLines = 1.7;
constexpr double sideGapLines = 0.9;
constexpr double promptGapLines = 0.5;

/// Width over height, where the task's sides are pictures.
std::optional<double> sideAspect(const Disagreement& sample, Task task)
{
    if (task != Task::Detection && !hasDifferenceView(task))
        return {};
    const QImage& picture = task == Task::Image || sample.thumbnail.isNull() ? sample.floatPicture : sample.thumbnail;
    return picture.isNull() ? 4.0 / 3 : static_cast<double>(picture.width()) / picture.height();
}

/// A classifier's text is shown in full. Elsewhere the name above the sample says enough.
bool showsInputApart(const Disagreement& sample, Task task)
{
    const bool classifies = task == Task::Classification || task == Task::Multilabel;
    return !sideAspect(sample, task) && (!sample.thumbnail.isNull() || (classifies && sample.name.contains(u' ')));
}

int sampleColumnCount(const Disagreement& sample, Task task)
{
    return hasDifferenceView(task) || showsInputApart(sample, task) ? 3 : 2;
}

/// The first of `count` equal columns, heading included. Pictures keep their shape, and lie together in the middle.
QRectF firstSampleColumn(const SampleCanvas& canvas, const QRectF& area, int count, std::optional<double> aspect)
{
    const double gaps = (count - 1) * sideGapLines * canvas.line;
    const double heading = sideHeadingLines * canvas.line;
    QSizeF size((area.width() - gaps) / count, area.height() - heading);
    if (aspect)
        size = QSizeF(*aspect, 1).scaled(size.expandedTo({1, 1}), Qt::KeepAspectRatio);
    return {area.left() + (area.width() - gaps - count * size.width()) / 2, area.top(), size.width(),
            size.height() + heading};
}

QRectF nextSampleColumn(const SampleCanvas& canvas, const QRectF& column)
{
    return column.translated(column.width() + sideGapLines * canvas.line, 0);
}

QRectF belowSideHeading(const SampleCanvas& canvas, const QRectF& column)
{
    return column.adjusted(0, sideHeadingLines * canvas.line, 0, 0);
}

void drawSideHeading(const SampleCanvas& canvas, const QRectF& column, const QString& text, const QColor& colour,
                     Qt::Alignment alignment = Qt::AlignLeft)
{
    const QRectF place(column.topLeft(), QSizeF(column.width(), (sideHeadingLines - 0.35) * canvas.line));
    canvas.write(place, text, canvas.style.colours.text, canvas.font(1, QFont::DemiBold), alignment);
    canvas.painter.fillRect(QRectF(place.bottomLeft(), QSizeF(place.width(), canvas.line / 8)), colour);
}

void drawSide(const SampleCanvas& canvas, const QRectF& area, const Disagreement& sample, Task task, Side side)
{
    if (task == Task::Detection)
        drawBoxes(canvas, area, sample, side);
    else if (task == Task::Segmentation)
        drawMask(canvas, area, sample, side);
    else if (task == Task::Image)
        drawOutputPicture(canvas, area, sample, side);
    else if (task == Task::Tagging)
        drawTags(canvas, area, sample, side);
    else if (task == Task::Generation)
        drawContinuation(canvas, area, sample, side);
    else if (task == Task::Classification)
        drawPrediction(canvas, area, sample, side);
    else
        drawList(canvas, area, sample, task, side);
}

void drawSideColumn(const SampleCanvas& canvas, const QRectF& column, const Disagreement& sample, Task task, Side side)
{
    const PlotColours& colours = canvas.style.colours;
    if (side == Side::Float)
        drawSideHeading(canvas, column, u"fp32"_s, colours.reference);
    else if (side == Side::Other)
        drawSideHeading(canvas, column, canvas.style.otherName, colours.quantized);
    else if (const int gain = task == Task::Image ? differenceGain(sample) : 1; gain > 1)
        drawSideHeading(canvas, column, Message::tr("Difference, amplified %1×").arg(gain).text(), colours.neutral);
    else
        drawSideHeading(canvas, column, Message::tr("Difference").text(), colours.neutral);

    drawSide(canvas, belowSideHeading(canvas, column), sample, task, side);
}

void drawInputColumn(const SampleCanvas& canvas, const QRectF& column, const Disagreement& sample)
{
    drawSideHeading(canvas, column, Message::tr("Sample").text(), canvas.style.colours.neutral);
    QRectF area = belowSideHeading(canvas, column);
    if (sample.thumbnail.isNull()) {
        canvas.painter.setFont(canvas.font());
        canvas.painter.drawText(area, Qt::TextWordWrap, sample.name);
        return;
    }
    area.setSize(QSizeF(sample.thumbnail.size()).scaled(area.size(), Qt::KeepAspectRatio));
    canvas.painter.drawImage(area, sample.thumbnail);
}

/// What the prompt takes above the sides, with its heading and a gap. A long one leaves most of the room to them.
double promptRowHeight(const SampleCanvas& canvas, double width, const Disagreement& sample, Task task)
{
    constexpr double mostLines = 8;
    if (task != Task::Generation || sample.name.isEmpty())
        return 0;
    return (sideHeadingLines + promptGapLines) * canvas.line
         + std::min(promptHeight(canvas, width, sample), mostLines * canvas.line);
}

/// Returns the area that it leaves to the sides.
QRectF drawPromptRow(const SampleCanvas& canvas, const QRectF& area, const Disagreement& sample, Task task)
{
    const double wanted = promptRowHeight(canvas, area.width(), sample, task);
    if (wanted == 0)
        return area;
    const double sides = sideHeadingLines * canvas.line
                       + continuationHeight(canvas, firstSampleColumn(canvas, area, 2, {}).width(), sample);
    const double height = std::min(wanted, std::max(area.height() - sides, 0.4 * area.height()));
    if (height < (sideHeadingLines + 1 + promptGapLines) * canvas.line)
        return area;
    const QRectF row(area.topLeft(), QSizeF(area.width(), height - promptGapLines * canvas.line));
    drawSideHeading(canvas, row, Message::tr("Prompt").text(), canvas.style.colours.neutral);
    drawPrompt(canvas, belowSideHeading(canvas, row), sample);
    return area.adjusted(0, height, 0, 0);
}

/// Of one side, where that is running text.
std::optional<double> sideTextHeight(const SampleCanvas& canvas, double width, const Disagreement& sample, Task task)
{
    if (task == Task::Generation)
        return continuationHeight(canvas, width, sample);
    return task == Task::Tagging ? std::optional(tagsHeight(canvas, width, sample)) : std::nullopt;
}

/// An output picture says little without the one that it was made from.
int narrowColumnCount(const Disagreement& sample, Task task, const SampleStyle& style)
{
    return !style.alone || (task == Task::Image && !sample.thumbnail.isNull()) ? 2 : 1;
}

SampleKeys keysOfSample(const SampleCanvas& canvas, const Disagreement& sample, Task task)
{
    return task == Task::Detection    ? boxKeys(canvas)
         : task == Task::Segmentation ? maskKeys(canvas, sample)
         : task == Task::Tagging      ? tagKeys(canvas)
         : task == Task::Generation   ? continuationKeys(canvas, sample)
                                      : SampleKeys();
}

/// As many keys as fit on the line, from `left` or as far before it as they need.
void drawSampleKeys(const SampleCanvas& canvas, QRectF area, double left, const SampleKeys& keys)
{
    const double line = canvas.line;
    double all = 0;
    for (const SampleKey& key : keys)
        all += 3 * line + canvas.widthOf(key.text, canvas.font());
    area.setLeft(std::max(area.left(), std::min(left, area.right() - all)));
    for (const SampleKey& key : keys) {
        const double width = canvas.widthOf(key.text, canvas.font());
        if (1.9 * line + width > area.width())
            return;
        const QRectF swatch(area.left(), area.center().y() - 0.45 * line, 1.5 * line, 0.9 * line);
        canvas.painter.fillRect(swatch, key.brush);
        canvas.painter.setPen(key.pen);
        canvas.painter.setBrush(Qt::NoBrush);
        canvas.painter.drawRect(swatch.adjusted(line / 7, line / 7, -line / 7, -line / 7));
        canvas.write(swatch, key.sign, canvas.style.colours.text, canvas.font(), Qt::AlignHCenter);
        canvas.write(area.adjusted(1.9 * line, 0, 0, 0), key.text, canvas.style.colours.mutedText, canvas.font());
        area.setLeft(area.left() + 3 * line + width);
    }
}

} // namespace

SampleStyle sampleStyleOf(const RunResult& result, const TaskEvidence& evidence, const PlotColours& colours,
                          const QFont& font)
{
    SampleStyle style{colours, font, evidence.backgroundClass, result.otherName().text()};
    for (const ClassFigure& figure : evidence.classes)
        style.classNames.insert(figure.index, figure.name);
    return style;
}

Task shownTask(const Parity& parity)
{
    return parity.task ? parity.task->task : Task::Classification;
}

bool hasDifferenceView(Task task)
{
    return task == Task::Segmentation || task == Task::Image;
}

QString sampleTitle(const Disagreement& sample)
{
    return sample.name.isEmpty() ? Message::tr("Sample %1").arg(sample.sample + 1).text() : sample.name.simplified();
}

QString sampleHeading(const Disagreement& sample, Task task)
{
    return task == Task::Generation ? sampleTitle({.sample = sample.sample}) : sampleTitle(sample);
}

QString sampleSummary(const Disagreement& sample)
{
    if (!sample.summary.isEmpty())
        return sample.summary.text();
    return u"%1 → %2"_s.arg(classTitle(sample.floatTop.index, sample.floatTop.className),
                            classTitle(sample.quantizedTop.index, sample.quantizedTop.className));
}

QString classTitle(int index, const QString& name)
{
    return name.isEmpty() ? Message::tr("Class %1").arg(index).text() : name;
}

void drawSample(QPainter& painter, const QRectF& area, const Disagreement& sample, Task task, const SampleStyle& style)
{
    const SampleCanvas canvas(painter, style);
    const SampleKeys keys = keysOfSample(canvas, sample, task);
    const double legend = keys.empty() ? 0 : sampleLegendLines * canvas.line;
    const QRectF sides = drawPromptRow(canvas, area.adjusted(0, 0, 0, -legend), sample, task);
    QRectF column = firstSampleColumn(canvas, sides, sampleColumnCount(sample, task), sideAspect(sample, task));
    if (const std::optional<double> text = sideTextHeight(canvas, column.width(), sample, task))
        column.setHeight(std::min(column.height(), sideHeadingLines * canvas.line + *text));
    drawSampleKeys(canvas, {area.left(), column.bottom(), area.width(), legend}, column.left(), keys);
    if (showsInputApart(sample, task)) {
        drawInputColumn(canvas, column, sample);
        column = nextSampleColumn(canvas, column);
    }
    for (const Side side : {Side::Float, Side::Other, Side::Difference}) {
        if (side != Side::Difference || hasDifferenceView(task))
            drawSideColumn(canvas, column, sample, task, side);
        column = nextSampleColumn(canvas, column);
    }
}

double sampleHeight(QPainter& painter, double width, const Disagreement& sample, Task task, const SampleStyle& style)
{
    const SampleCanvas canvas(painter, style);
    const double column = firstSampleColumn(canvas, {0, 0, width, 0}, sampleColumnCount(sample, task), {}).width();
    const std::optional<double> aspect = sideAspect(sample, task);
    const std::optional<double> text = sideTextHeight(canvas, column, sample, task);
    double body = aspect                       ? column / *aspect
                : text                         ? *text
                : task == Task::Classification ? predictionLines * canvas.line
                                               : listHeight(canvas, sample);
    if (showsInputApart(sample, task))
        body = std::max(body, predictionLines * canvas.line);
    return promptRowHeight(canvas, width, sample, task) + body
         + (sideHeadingLines + (keysOfSample(canvas, sample, task).empty() ? 0 : sampleLegendLines)) * canvas.line;
}

bool isDrawnOnSample(Task task)
{
    return task == Task::Detection || task == Task::Tagging || hasDifferenceView(task);
}

void drawSides(QPainter& painter, const QRectF& area, const Disagreement& sample, Task task, const SampleStyle& style)
{
    const SampleCanvas canvas(painter, style);
    const int count = narrowColumnCount(sample, task, style);
    const QRectF headed = count == 1 ? area.adjusted(0, -sideHeadingLines * canvas.line, 0, 0) : area;
    const QRectF first = firstSampleColumn(canvas, headed, count, sideAspect(sample, task));
    const QRectF last = count == 1 ? first : nextSampleColumn(canvas, first);
    if (!style.alone) {
        drawSideColumn(canvas, first, sample, task, Side::Float);
        drawSideColumn(canvas, last, sample, task, Side::Other);
        return;
    }
    if (count > 1) {
        drawInputColumn(canvas, first, sample);
        drawSideHeading(canvas, last, Message::tr("Output").text(), style.colours.reference);
    }
    drawSide(canvas, belowSideHeading(canvas, last), sample, task, Side::Float);
}

double sidesHeight(QPainter& painter, double width, const Disagreement& sample, Task task, const SampleStyle& style)
{
    const SampleCanvas canvas(painter, style);
    const int count = narrowColumnCount(sample, task, style);
    const double column = firstSampleColumn(canvas, {0, 0, width, 0}, count, {}).width();
    const std::optional<double> aspect = sideAspect(sample, task);
    return (aspect ? column / *aspect : sideTextHeight(canvas, column, sample, task).value_or(canvas.line))
         + (count == 1 ? 0 : sideHeadingLines * canvas.line);
}

QRectF dividedPictureArea(QPainter& painter, const QRectF& area, const Disagreement& sample, const SampleStyle& style)
{
    const SampleCanvas canvas(painter, style);
    return belowSideHeading(canvas, firstSampleColumn(canvas, area, 2, sideAspect(sample, Task::Image)));
}

void drawDividedPictures(QPainter& painter, const QRectF& area, const Disagreement& sample, double divider,
                         const SampleStyle& style)
{
    const SampleCanvas canvas(painter, style);
    const QRectF column = firstSampleColumn(canvas, area, 2, sideAspect(sample, Task::Image));
    drawSideColumn(canvas, nextSampleColumn(canvas, column), sample, Task::Image, Side::Difference);

    const QRectF picture = belowSideHeading(canvas, column);
    const double x = std::lerp(column.left(), column.right(), divider);
    const QRectF left(column.topLeft(), QPointF(x, column.bottom()));
    drawSideHeading(canvas, left, u"fp32"_s, style.colours.reference);
    drawSideHeading(canvas, {left.topRight(), column.bottomRight()}, style.otherName, style.colours.quantized,
                    Qt::AlignRight);
    drawOutputPicture(canvas, picture, sample, Side::Other);
    painter.save();
    painter.setClipRect(left, Qt::IntersectClip);
    drawOutputPicture(canvas, picture, sample, Side::Float);
    painter.restore();

    const QPointF grip(x, picture.center().y());
    const double radius = 0.8 * canvas.line;
    painter.setPen(QPen(QColor(0, 0, 0, 140), 1));
    painter.setBrush(Qt::white);
    painter.drawRect(QRectF(x - 1.5, picture.top(), 3, picture.height()));
    painter.drawEllipse(grip, radius, radius);
    painter.setBrush(Qt::black);
    for (const double reach : {-radius, radius}) {
        painter.drawPolygon(QPolygonF{grip + QPointF(0.65 * reach, 0), grip + QPointF(0.2 * reach, 0.35 * radius),
                                      grip + QPointF(0.2 * reach, -0.35 * radius)});
    }
}

} // namespace ql
