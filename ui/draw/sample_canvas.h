#pragma once

#include "ui/draw/sample_drawing.h"

#include <QPainter>

/// What the files behind sample_drawing.h share.
namespace ql {

/// Restores the painter when it ends.
class SampleCanvas {
public:
    SampleCanvas(QPainter& target, const SampleStyle& sampleStyle);
    Q_DISABLE_COPY_MOVE(SampleCanvas)
    ~SampleCanvas();

    QFont font(double factor = 1, QFont::Weight weight = QFont::Normal) const;
    double widthOf(const QString& text, const QFont& font) const;
    /// On one line, elided.
    void write(const QRectF& area, const QString& text, const QColor& colour, const QFont& font,
               Qt::Alignment alignment = Qt::AlignLeft) const;
    void fill(const QRectF& area, const QColor& colour) const;
    /// A faint wash of the colour, to put text on.
    QColor wash(const QColor& colour, double strength = 0.14) const;
    /// Frames the words on which the models differ.
    QPen changePen() const { return {style.colours.bad, line / 9}; }
    /// Stands where there is nothing to draw.
    void writeNote(const QRectF& area, const QString& text) const;

    QPainter& painter;
    const SampleStyle& style;
    /// The height of a line of text, which is the unit of all distances.
    double line = 0;
};

/// One entry of a legend: a box in this pen and brush, and what it means.
struct SampleKey {
    QString text;
    QPen pen = Qt::NoPen;
    QBrush brush;
    /// Written in the box.
    QString sign;
};
using SampleKeys = std::vector<SampleKey>;

/// `area` has the picture's shape in these three.
void drawBoxes(const SampleCanvas& canvas, const QRectF& area, const Disagreement& sample, Side side);
void drawMask(const SampleCanvas& canvas, const QRectF& area, const Disagreement& sample, Side side);
void drawOutputPicture(const SampleCanvas& canvas, const QRectF& area, const Disagreement& sample, Side side);
/// By how much the difference of the two output pictures is multiplied to be seen.
int differenceGain(const Disagreement& sample);

void drawTags(const SampleCanvas& canvas, const QRectF& area, const Disagreement& sample, Side side);
double tagsHeight(const SampleCanvas& canvas, double width, const Disagreement& sample);

/// Where it does not fit, its end is drawn.
void drawPrompt(const SampleCanvas& canvas, const QRectF& area, const Disagreement& sample);
double promptHeight(const SampleCanvas& canvas, double width, const Disagreement& sample);
void drawContinuation(const SampleCanvas& canvas, const QRectF& area, const Disagreement& sample, Side side);
double continuationHeight(const SampleCanvas& canvas, double width, const Disagreement& sample);

void drawList(const SampleCanvas& canvas, const QRectF& area, const Disagreement& sample, Task task, Side side);
double listHeight(const SampleCanvas& canvas, const Disagreement& sample);
void drawPrediction(const SampleCanvas& canvas, const QRectF& area, const Disagreement& sample, Side side);
inline constexpr double predictionLines = 6.5;

SampleKeys boxKeys(const SampleCanvas& canvas);
SampleKeys maskKeys(const SampleCanvas& canvas, const Disagreement& sample);
SampleKeys tagKeys(const SampleCanvas& canvas);
SampleKeys continuationKeys(const SampleCanvas& canvas, const Disagreement& sample);

} // namespace ql
