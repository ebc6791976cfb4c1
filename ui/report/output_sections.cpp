#include "core/base/format.h"
#include "ui/draw/layer_charts.h"
#include "ui/draw/result_charts.h"
#include "ui/report/report_sections.h"
#include "ui/report/report_table.h"

#include <QPainter>

#include <algorithm>

namespace ql {
namespace {

QString predictionText(const Prediction& prediction)
{
    const QString name =
        prediction.className.isEmpty() ? Message::tr("Class %1").arg(prediction.index).text() : prediction.className;
    return u"%1 (%2)"_s.arg(name, formatPercent(prediction.confidence, 0));
}

void addDisagreement(ReportPages& pages, const Disagreement& entry, const QRectF& box)
{
    double left = box.left();
    if (!entry.thumbnail.isNull()) {
        const QSizeF size = QSizeF(entry.thumbnail.size()).scaled(box.height(), box.height(), Qt::KeepAspectRatio);
        pages.draw([picture = entry.thumbnail, target = QRectF(box.topLeft(), size)](QPainter& painter) {
            painter.drawImage(target, picture);
        });
        left += box.height() + 8;
    }
    std::vector<Message> lines{entry.name.isEmpty() ? Message::tr("Sample %1").arg(entry.sample + 1)
                                                    : Message::literal(entry.name),
                               Message::tr("fp32: %1").arg(predictionText(entry.floatTop)),
                               Message::tr("Quantized: %1").arg(predictionText(entry.quantizedTop))};
    if (entry.share < 1)
        lines.push_back(Message::tr("Positions that differ: %1").arg(formatPercent(entry.share)));
    else if (entry.label)
        lines.push_back(
            Message::tr("Label: %1").arg(entry.labelName.isEmpty() ? formatCount(*entry.label) : entry.labelName));
    for (size_t line = 0; line < lines.size(); ++line) {
        const TextStyle style{
            .size = 10, .bold = line == 0, .colour = line == 3 ? ink::muted : ink::text, .mostLines = 1};
        pages.drawText({lines[line].text(), box.right() - left, style},
                       {left, box.top() + style.lineHeight() * static_cast<double>(line)});
    }
}

/// For the output that fares worst: its channels, and where it holds classes, its margins.
void addOutputCharts(ReportPages& pages, const Parity& parity, const std::vector<OutputFigures>& outputs)
{
    const auto worst =
        std::ranges::min_element(parity.outputs, {}, [](const OutputParity& one) { return one.error.sqnrDb; });
    const auto figures =
        worst == parity.outputs.end() ? outputs.end() : std::ranges::find(outputs, worst->name, &OutputFigures::name);
    if (figures == outputs.end())
        return;
    std::vector<Chart> charts;
    if (!figures->margins.empty())
        charts.push_back(marginChart(figures->margins));
    if (figures->channels.size() > 1) {
        charts.push_back(channelErrorChart(figures->channels));
        charts.back().title = Message::tr("SQNR of each channel of %1").arg(figures->name).text();
    }
    pages.advance(12);
    if (!charts.empty())
        pages.addCharts(charts, 190);
}

QString spreadText(const Range& milliseconds)
{
    return Message::tr("%1 to %2")
        .arg(formatMilliseconds(milliseconds.low))
        .arg(formatMilliseconds(milliseconds.high))
        .text();
}

} // namespace

void addOutputSection(ReportPages& pages, const Bundle& bundle)
{
    if (!bundle.result.parity)
        return;
    const Parity& parity = *bundle.result.parity;
    pages.addHeading(Message::tr("Outputs"), parity.outputs.size() < 4 ? 290 : 110);
    const auto figure = [](const Message& title, double weight) { return ReportColumn{title, weight, Qt::AlignRight}; };
    std::vector<ReportColumn> columns{{Message::tr("Output"), 2.4, Qt::AlignLeft, 2},
                                      figure(Message::tr("SQNR"), 1),
                                      figure(Message::tr("Cosine"), 1),
                                      figure(Message::tr("Largest error"), 1.25),
                                      figure(Message::tr("Mean error"), 1.15)};
    if (parity.agreement) {
        columns.push_back(figure(Message::tr("Top-1 agreement"), 1.5));
        columns.push_back(figure(Message::tr("Top-5 overlap"), 1.3));
    }
    ReportTable table(pages, columns);
    for (const OutputParity& output : parity.outputs) {
        const std::optional<Agreement>& agreement = output.agreement;
        if (output.values == 0) {
            table.addRow({{toQString(output.name), Message::tr("Held no numbers to compare").text()}});
            continue;
        }
        const QString classes =
            output.classAxis ? Message::tr("%1 classes on axis %2").arg(output.classCount).arg(*output.classAxis).text()
                             : QString();
        table.addRow({{toQString(output.name), classes},
                      {formatDecibels(output.error.sqnrDb)},
                      {formatCosine(output.error.cosine)},
                      {formatNumber(output.error.maxAbsError)},
                      {formatNumber(output.error.meanAbsError)},
                      {agreement ? formatPercent(agreement->rate) : noFigure()},
                      {agreement && agreement->top5Overlap ? formatPercent(*agreement->top5Overlap) : noFigure()}});
    }
    addOutputCharts(pages, parity, bundle.analysis.outputs);
}

void addSpeedSection(ReportPages& pages, const Bundle& bundle)
{
    constexpr double chartHeight = 220;
    const std::optional<Latency>& latency = bundle.result.latency;
    pages.addHeading(Message::tr("Speed and size"), chartHeight + (latency ? 140 : 30));
    if (latency) {
        pages.addParagraph(
            Message::tr("Both models were timed in turn after a warm-up, on %1 (rounds: %2, threads: %3). "
                        "The spread runs from the 10th to the 90th percentile. Other CPUs will differ.")
                .arg(bundle.result.cpu.name)
                .arg(latency->rounds)
                .arg(latency->threads)
                .text());
        ReportTable table(pages, {{Message::tr("Model"), 1.4},
                                  {Message::tr("Median time"), 1, Qt::AlignRight},
                                  {Message::tr("Spread"), 1.4, Qt::AlignRight},
                                  {Message::tr("File size"), 1, Qt::AlignRight}});
        const auto addModel = [&](const QString& title, const Timing& timing, const ModelFileFacts& file) {
            table.addRow({{title},
                          {formatMilliseconds(timing.medianMs)},
                          {spreadText(timing.spreadMs)},
                          {formatBytes(file.sizeBytes)}});
        };
        addModel(u"fp32"_s, latency->floatModel, bundle.result.floatModel);
        addModel(Message::tr("Quantized").text(), latency->quantizedModel, bundle.result.quantizedModel);
        pages.advance(12);
    } else {
        pages.addParagraph(Message::tr("The models were not timed.").text());
    }
    std::vector<Chart> charts{sizeChart(bundle.analysis.sizes, bundle.result.otherName().text())};
    if (!bundle.analysis.operatorTimes.empty())
        charts.insert(charts.begin(),
                      operatorTimeChart(bundle.analysis.operatorTimes, bundle.result.otherName().text()));
    pages.addCharts(charts, chartHeight);
}

void addSampleSection(ReportPages& pages, const Bundle& bundle, bool showSamples)
{
    constexpr size_t mostShown = 12;
    constexpr double height = 58;
    const Analysis& analysis = bundle.analysis;
    if (analysis.disagreeingSamples == 0)
        return;
    pages.addHeading(Message::tr("Samples that disagree"), showSamples ? 110 : 40);
    const size_t shown = showSamples ? std::min(analysis.disagreements.size(), mostShown) : 0;
    const Message lead = showSamples
                           ? Message::tr("The models disagree on %1 of the %2 samples. Those that fp32 was surest "
                                         "of come first, with each model's confidence.")
                           : Message::tr("The models disagree on %1 of the %2 samples. They are left out of this "
                                         "report, since they may be private.");
    pages.addParagraph(lead.arg(analysis.disagreeingSamples).arg(bundle.result.evaluation.samples).text());
    const double step = (pages.width() + ReportPages::gutter) / 2;
    for (size_t first = 0; first < shown; first += 2) {
        pages.makeRoom(height);
        for (size_t at = first; at < std::min(first + 2, shown); ++at)
            addDisagreement(pages, analysis.disagreements[at],
                            {at == first ? 0 : step, pages.top(), step - ReportPages::gutter, height});
        pages.advance(height + 10);
    }
}

} // namespace ql
