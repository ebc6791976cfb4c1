#include "ui/report/summary_figures.h"

#include "core/analysis/speed_wording.h"
#include "core/base/format.h"
#include "core/parity/metric.h"
#include "ui/draw/colours.h"
#include "ui/report/report_wording.h"

#include <algorithm>
#include <array>

namespace ql {
namespace {

const ParityCheck* mainCheckOf(const RunResult& result)
{
    const std::vector<ParityCheck>& checks = result.judgement.checks;
    const auto found = std::ranges::find(checks, mainMetricOf(*result.parity).key, &ParityCheck::kind);
    return found == checks.end() ? nullptr : &*found;
}

/// The figure that was held against the limit: for a classifier that may be the one without near ties.
const Metric& leadingMetricOf(const RunResult& result)
{
    const Metric& withoutTies = metricOf(metric_keys::agreementWithoutTies);
    const ParityCheck* check = mainCheckOf(result);
    return check && check->title == withoutTies.title ? withoutTies : mainMetricOf(*result.parity);
}

/// An agreement without near ties is left out where there were none.
std::vector<MeasuredMetric> reportedMetricsOf(const RunResult& result)
{
    if (!result.parity)
        return {};
    std::vector<MeasuredMetric> measured = measuredMetrics(result.parity->figures);
    std::erase_if(measured, [&](const MeasuredMetric& one) {
        return one.metric->key == metric_keys::agreementWithoutTies
            && one.value == result.parity->figure(metric_keys::agreement);
    });
    return measured;
}

std::vector<MeasuredMetric> otherMetricsOf(const RunResult& result)
{
    std::vector<MeasuredMetric> others = reportedMetricsOf(result);
    std::erase_if(others, [&](const MeasuredMetric& one) { return one.metric == &leadingMetricOf(result); });
    return others;
}

QString explanationText(const QString& title, const Metric& metric)
{
    const QString text = metric.explanation.text();
    return text.contains(title) ? text : Message::tr("%1: %2").arg(title).arg(text).text();
}

struct HeadlineTile {
    Message caption;
    QString figure;
    QStringList details;
    bool measured = true;
};

HeadlineTile mainTile(const RunResult& result)
{
    if (!result.parity)
        return {Message::tr("Outputs"), verdictTitle(Verdict::NotChecked).text(), {}, false};
    const Metric& metric = leadingMetricOf(result);
    const std::optional<double> value = valueOf(result.parity->figures, metric.key);
    const ParityCheck* check = mainCheckOf(result);
    const QString samples = sampleCountText(result.parity->samples);
    if (!value)
        return {metric.title, Message::tr("Not measured").text(), {samples}, false};
    return {metric.title,
            metric.text(*value),
            {metric.detailText(*result.parity),
             check ? Message::tr("Required: %1  ·  %2").arg(check->required).arg(samples).text() : samples}};
}

HeadlineTile sizeTile(const RunResult& result)
{
    const std::int64_t before = result.floatModel.sizeBytes;
    const std::int64_t after = result.quantizedModel.sizeBytes;
    return {Message::tr("File size"),
            formatBytes(after),
            {formatCompression(before, after), Message::tr("fp32: %1").arg(formatBytes(before)).text()}};
}

HeadlineTile speedTile(const RunResult& result)
{
    const std::optional<Latency>& latency = result.latency;
    if (!result.whyNoSpeed.isEmpty())
        return {Message::tr("Speed"),
                Message::tr("Unchecked").text(),
                {Message::tr("Not timed on the device").text()},
                false};
    if (!latency)
        return {Message::tr("Speed"), Message::tr("Not measured").text(), {}, false};
    if (result.generation) {
        return {Message::tr("Speed of new tokens"),
                speedText(*latency),
                {speedIntervalText(*latency), Message::tr("%1 tokens a second; fp32: %2")
                                                  .arg(tokensASecondText(latency->quantizedModel))
                                                  .arg(tokensASecondText(latency->floatModel))
                                                  .text()}};
    }
    return {Message::tr("Speed"),
            speedText(*latency),
            {speedIntervalText(*latency), Message::tr("%1 an inference; fp32: %2")
                                              .arg(formatMilliseconds(latency->quantizedModel.medianMs))
                                              .arg(formatMilliseconds(latency->floatModel.medianMs))
                                              .text()}};
}

void drawTile(ReportPages& pages, HeadlineTile tile, const QRectF& box)
{
    constexpr double padding = 12;
    const double width = box.width() - 2 * padding;
    pages.drawBox(box, ink::wash, 4);
    const auto write = [&](const QString& text, double top, const TextStyle& style) {
        const TextStyle fitted = shrunkToFit(text, width, style);
        const double shift = (style.lineHeight() - fitted.lineHeight()) / 2;
        pages.drawText({text, width, fitted}, box.topLeft() + QPointF(padding, top + shift));
    };
    write(tile.caption.text(), 7, {.size = 11, .colour = ink::muted});
    write(tile.figure, 22, {.size = 21, .bold = tile.measured, .colour = tile.measured ? ink::text : ink::muted});
    tile.details.removeAll(QString());
    for (qsizetype line = 0; line < tile.details.size(); ++line)
        write(tile.details[line], 53 + 14 * static_cast<double>(line), {.size = 10, .colour = ink::muted});
}

ReportRow figureCells(const Message& title, const Metric& metric, double value, const std::optional<Range>& interval)
{
    return {{title.text()},
            {.text = metric.text(value), .bold = true},
            {.text = metric.intervalText(interval), .colour = ink::muted}};
}

std::vector<ReportRow> accuracyCells(const RunResult& result)
{
    std::vector<ReportRow> cells;
    if (!result.parity || !result.parity->accuracy)
        return cells;
    const Accuracy& accuracy = *result.parity->accuracy;
    for (const auto& [model, rate] : {std::pair(Message::literal(u"fp32"_s), accuracy.floatRate),
                                      std::pair(result.otherName(), accuracy.quantizedRate)}) {
        cells.push_back(figureCells(Message::tr("Accuracy of %1").arg(model), metricOf(metric_keys::agreement), rate,
                                    wilsonInterval(rate, static_cast<double>(accuracy.samples))));
        if (accuracy.samples != result.parity->samples)
            cells.back().front().note = sampleCountText(accuracy.samples);
    }
    return cells;
}

} // namespace

QColor colourOfVerdict(Verdict verdict)
{
    const PlotColours colours = PlotColours::light();
    if (verdict == Verdict::NotChecked)
        return ink::muted;
    return verdict == Verdict::Passed ? colours.good : verdict == Verdict::Failed ? colours.bad : colours.warning;
}

void addHeadlineTiles(ReportPages& pages, const RunResult& result)
{
    constexpr double height = 90;
    constexpr double gap = 10;
    const std::array tiles{std::pair(mainTile(result), 0.4), std::pair(sizeTile(result), 0.26),
                           std::pair(speedTile(result), 0.34)};
    for (double left = 0; const auto& [tile, share] : tiles) {
        const double step = share * (pages.width() + gap);
        drawTile(pages, tile, {left, pages.top(), step - gap, height});
        left += step;
    }
    pages.advance(height + 6);
}

TableContent otherFigureTable(const RunResult& result)
{
    std::vector<ReportRow> figures;
    for (const auto& [metric, value] : otherMetricsOf(result)) {
        if (metric->key == metric_keys::accuracyDrop)
            std::ranges::move(accuracyCells(result), std::back_inserter(figures));
        figures.push_back(
            figureCells(metric->title, *metric, value, figureOf(result.parity->figures, metric->key)->interval));
    }
    const bool hasIntervals = std::ranges::any_of(figures, [](const ReportRow& one) { return !one[2].text.isEmpty(); });
    const ReportColumn value{Message::tr("Value"), 66, Qt::AlignRight, 2};
    const ReportColumn interval{hasIntervals ? Message::tr("95% interval") : Message(), 105, Qt::AlignLeft, 2};
    TableContent table{{{Message::tr("Other figures"), 170}, value, interval, {{}, 170}, value, interval}};
    const size_t rows = (figures.size() + 1) / 2;
    for (size_t at = 0; at < figures.size(); ++at)
        std::ranges::move(figures[at],
                          std::back_inserter(at < rows ? table.rows.emplace_back() : table.rows[at - rows]));
    return table;
}

QString nearTieNote(const RunResult& result)
{
    QStringList titles;
    QStringList strict;
    for (const auto& [metric, value] : reportedMetricsOf(result)) {
        const std::optional<double> withTies = figureOf(result.parity->figures, metric->key)->strict;
        if (!withTies)
            continue;
        titles.append(metric->title.text());
        // That of the agreement has a name of its own.
        const Metric& named =
            metric->key == metric_keys::agreementWithoutTies ? metricOf(metric_keys::agreement) : *metric;
        if (metric->text(*withTies) != metric->text(value))
            strict.append(MeasuredMetric{&named, *withTies}.titledText());
    }
    if (titles.isEmpty())
        return {};
    const Message sentence = strict.isEmpty()
                               ? Message::tr("Near ties, which any noise can tip, are set aside in: %1. Counting them "
                                             "as differences changes none of these figures.")
                               : Message::tr("Near ties, which any noise can tip, are set aside in: %1. Counting them "
                                             "as differences gives %2.");
    return sentence.arg(titles.join(u", ")).arg(strict.join(u"; ")).text();
}

TableContent checkTable(const Judgement& judgement)
{
    // A limit may say where it comes from.
    constexpr qsizetype longestPlainLimit = 32;
    const bool hasLongLimit = std::ranges::any_of(
        judgement.checks, [](const ParityCheck& check) { return check.required.english().size() > longestPlainLimit; });
    TableContent table{{{Message::tr("Check"), 4, Qt::AlignLeft, 2},
                        {Message::tr("Required"), hasLongLimit ? 4.0 : 2.0},
                        {Message::tr("Measured"), 2},
                        {Message::tr("Result"), 1.4}}};
    for (const Verdict verdict : {Verdict::Failed, Verdict::Inconclusive, Verdict::NotChecked, Verdict::Passed}) {
        for (const ParityCheck& check : judgement.checks) {
            if (check.verdict != verdict)
                continue;
            table.rows.push_back(
                {{withShortNames(check.title.text())},
                 {check.required.text()},
                 {check.measured.text()},
                 {.text = verdictTitle(verdict).text(), .colour = colourOfVerdict(verdict), .bold = true}});
        }
    }
    return table;
}

QStringList figureExplanations(const RunResult& result)
{
    if (!result.parity)
        return {};
    const Metric& leading = leadingMetricOf(result);
    QStringList lines{explanationText(leading.title.text(), leading),
                      Message::tr("The saved file and the original float (fp32) model were given the same samples in "
                                  "ONNX Runtime, and their outputs were compared. An interval says where the figure "
                                  "for all data of this kind probably lies.")
                          .text()};
    std::vector<MeasuredMetric> explained = otherMetricsOf(result);
    std::erase_if(explained, [](const MeasuredMetric& one) { return one.metric->explanation.isEmpty(); });
    for (const auto& alike : groupedBy(explained, [](const auto& one) { return one.metric->explanation.text(); })) {
        QStringList titles;
        for (const MeasuredMetric* one : alike)
            titles.append(one->metric->title.text());
        lines.append(explanationText(titles.join(u", "), *alike.front()->metric));
    }
    return lines;
}

} // namespace ql
