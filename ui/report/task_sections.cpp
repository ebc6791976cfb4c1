#include "ui/draw/sample_drawing.h"
#include "ui/draw/task_charts.h"
#include "ui/report/report_sections.h"

#include <QImage>
#include <QPainter>

#include <algorithm>
#include <functional>

namespace ql {
namespace {

/// Three of the tallest fit on a page.
double heightOnPaper(const Disagreement& sample, Task task, double width, const SampleStyle& style)
{
    constexpr double tallest = 250;
    QImage scratch(1, 1, QImage::Format_RGB32);
    QPainter painter(&scratch);
    return std::min(sampleHeight(painter, width, sample, task, style), tallest);
}

/// Returns the height that it took.
double addWorstSample(ReportPages& pages, const Disagreement& sample, Task task, const SampleStyle& style)
{
    constexpr double gap = 14;
    const TextBlock title(sampleHeading(sample, task), pages.width(), {.size = 11, .bold = true, .mostLines = 1});
    const TextBlock summary(sampleSummary(sample), pages.width(), {.size = 10, .colour = ink::muted, .mostLines = 1});
    const double above = title.height() + summary.height();
    const double height = heightOnPaper(sample, task, pages.width(), style);
    pages.makeRoom(above + height);
    pages.drawText(title, {0, pages.top()});
    pages.drawText(summary, {0, pages.top() + title.height()});
    pages.draw([=, area = QRectF(0, pages.top() + above, pages.width(), height)](QPainter& painter) {
        drawSample(painter, area, sample, task, style);
    });
    pages.advance(above + height + gap);
    return above + height + gap;
}

Message sampleSectionLead(const TaskEvidence& evidence, bool shows)
{
    if (evidence.disagreeingSamples == 0)
        return Message::tr("The models differ on none of the %2 samples. These are some of them.");
    return shows ? Message::tr("The models differ on %1 of the %2 samples. These differ most.")
                 : Message::tr("The models differ on %1 of the %2 samples. They are left out of this "
                               "report, since they may be private.");
}

} // namespace

void addTaskCharts(ReportPages& pages, const Bundle& bundle)
{
    constexpr double height = 250;
    std::vector<Chart> charts{classChart(bundle.result, bundle.analysis), scoreChart(bundle.result, bundle.analysis)};
    std::erase_if(charts, std::mem_fn(&Chart::isEmpty));
    if (!bundle.result.parity || charts.empty())
        return;
    pages.addHeading(Message::tr("The task in detail"), height + 65);
    if (!bundle.analysis.classes.empty()) {
        pages.addParagraph(
            Message::tr("The bars begin with the worst, and a figure of 0 has none. A number in brackets "
                        "says how often fp32 gives that class; the fewer, the less its bar says.")
                .text());
    }
    if (!bundle.analysis.scores.empty()) {
        pages.addParagraph(
            Message::tr("Each dot is one score or value, as both models give it. On the diagonal they agree.").text());
    }
    pages.addCharts(charts, height);
}

void addSampleSection(ReportPages& pages, const Bundle& bundle, bool showSamples)
{
    const Analysis& analysis = bundle.analysis;
    const bool shows = showSamples && !analysis.disagreements.empty();
    if (!bundle.result.parity || (analysis.disagreeingSamples == 0 && !shows))
        return;
    const Task task = shownTask(*bundle.result.parity);
    const SampleStyle style =
        sampleStyleOf(bundle.result, analysis, PlotColours::light(), TextStyle{.size = 10}.font());
    pages.addHeading(Message::tr("The worst samples"),
                     shows ? heightOnPaper(analysis.disagreements.front(), task, pages.width(), style) + 65 : 30);
    pages.addParagraph(sampleSectionLead(analysis, shows)
                           .arg(analysis.disagreeingSamples)
                           .arg(bundle.result.evaluation.samples)
                           .text());
    if (!shows)
        return;
    // With the last one they fill about a page and a half.
    constexpr double budget = 1200;
    double used = 0;
    for (const Disagreement& sample : analysis.disagreements) {
        if (used < budget)
            used += addWorstSample(pages, sample, task, style);
    }
}

} // namespace ql
