#pragma once

#include "core/analysis/result.h"
#include "core/parity/output_figures.h"
#include "ui/draw/colours.h"

#include <QFont>
#include <QHash>

class QPainter;

/// What both models made of one sample, for the window and the report. All sizes follow the font's.
namespace ql {

enum class Side : std::uint8_t { Float, Other, Difference };

struct SampleStyle {
    PlotColours colours = PlotColours::light();
    QFont font;
    /// It is left unmarked in masks and tagged text.
    std::optional<int> backgroundClass;
    /// Such as "int8".
    QString otherName;
    /// For the legend of a mask.
    QHash<int, QString> classNames;
    /// There is no second model, so a box has the colour of its class.
    bool alone = false;
};
SampleStyle sampleStyleOf(const RunResult& result, const TaskEvidence& evidence, const PlotColours& colours,
                          const QFont& font);

/// The task whose evidence a result holds. Older bundles name none, and hold a classifier's.
Task shownTask(const Parity& parity);
bool hasDifferenceView(Task task);
/// Whether a continuation's pieces are there. A saved bundle leaves them out.
bool keepsWords(const Disagreement& sample);
/// Its name on one line, or else its number.
QString sampleTitle(const Disagreement& sample);
/// To stand above drawSample(), which shows a prompt itself.
QString sampleHeading(const Disagreement& sample, Task task);
/// How it differs, in a few words.
QString sampleSummary(const Disagreement& sample);
/// Its name, or else its number.
QString classTitle(int index, const QString& name);

/// The same in every picture and text.
QColor colourOfClass(int index);

/// All sides next to each other, with the sample's own picture where they do not show it, and a legend.
void drawSample(QPainter& painter, const QRectF& area, const Disagreement& sample, Task task, const SampleStyle& style);
/// The least height at which drawSample() shortens nothing and pictures fill the width.
double sampleHeight(QPainter& painter, double width, const Disagreement& sample, Task task, const SampleStyle& style);

/// Whether a task's answer is boxes, a mask, a picture or tagged text, which drawSides() can draw.
bool isDrawnOnSample(Task task);
/// For a narrow place: the models' sides without legend or difference, or one model's without its heading.
void drawSides(QPainter& painter, const QRectF& area, const Disagreement& sample, Task task, const SampleStyle& style);
double sidesHeight(QPainter& painter, double width, const Disagreement& sample, Task task, const SampleStyle& style);

/// Where drawDividedPictures() puts the pictures.
QRectF dividedPictureArea(QPainter& painter, const QRectF& area, const Disagreement& sample, const SampleStyle& style);
/// Both output pictures in one, fp32's to the left of `divider` (0..1), beside their difference.
void drawDividedPictures(QPainter& painter, const QRectF& area, const Disagreement& sample, double divider,
                         const SampleStyle& style);

} // namespace ql
