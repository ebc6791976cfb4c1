#include "core/analysis/speed_wording.h"
#include "core/base/format.h"
#include "core/base/quoted_name.h"
#include "core/parity/task/generation_task.h"
#include "ui/draw/layer_charts.h"
#include "ui/draw/result_charts.h"
#include "ui/report/report_sections.h"
#include "ui/report/report_table.h"
#include "ui/report/report_wording.h"

#include <algorithm>

namespace ql {
namespace {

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
    if (figures->channels.size() > 2) {
        charts.push_back(channelErrorChart(figures->channels));
        charts.back().title =
            withShortNames(Message::tr("SQNR of each channel of %1").arg(quotedName(figures->name)).text());
    }
    pages.advance(12);
    if (!charts.empty())
        pages.addCharts(charts, 170);
}

void addTimingTable(ReportPages& pages, const RunResult& result)
{
    TableContent table{{{result.generation ? Message::tr("One new token") : Message(), 1.5}}};
    for (const Latency* latency : latenciesOf(result)) {
        table.columns.push_back({Message::literal(threadsText(*latency)), 1, Qt::AlignRight});
        table.columns.push_back({{}, 2.3});
    }
    for (const TimingRow& timings : timingRows(result)) {
        ReportRow& row = table.rows.emplace_back(ReportRow{{timings.title}});
        for (const TimingCell& cell : timings.cells) {
            row.push_back({.text = cell.text, .bold = true});
            row.push_back({.text = cell.detail, .colour = ink::muted});
        }
    }
    addTable(pages, table);
}

void addGenerationTable(ReportPages& pages, const RunResult& result)
{
    TableContent table{{{{}, 2},
                        {Message::literal(u"fp32"_s), 1, Qt::AlignRight},
                        {result.otherName(), 1, Qt::AlignRight},
                        {Message::tr("Gain"), 1.2, Qt::AlignRight},
                        {{}, 2.3}}};
    for (const TimingRow& costs : generationRows(result)) {
        ReportRow& row = table.rows.emplace_back(ReportRow{{costs.title}});
        for (const TimingCell& cell : costs.cells)
            row.push_back({.text = cell.text, .bold = true});
        if (row.size() + 1 == table.columns.size())
            row.push_back({.text = costs.cells.back().detail, .colour = ink::muted});
        row.resize(table.columns.size());
    }
    pages.addParagraph(generationCostsNote().text());
    addTable(pages, table);
    pages.advance(12);
}

} // namespace

void addOutputSection(ReportPages& pages, const Bundle& bundle)
{
    if (!bundle.result.parity)
        return;
    const Parity& parity = *bundle.result.parity;
    constexpr size_t mostRows = 8;
    std::vector<OutputParity> outputs = parity.outputs;
    pages.addHeading(Message::tr("Error in each output"), outputs.size() < 4 ? 260 : 110);
    if (outputs.size() > mostRows) {
        pages.addParagraph(Message::tr("These are the %1 with the lowest SQNR, of %2 outputs.")
                               .arg(mostRows)
                               .arg(outputs.size())
                               .text());
        std::ranges::stable_sort(outputs, {},
                                 [](const OutputParity& one) { return std::pair(one.values == 0, one.error.sqnrDb); });
        outputs.resize(mostRows);
    }
    const auto figure = [](const Message& title, double weight) { return ReportColumn{title, weight, Qt::AlignRight}; };
    std::vector<ReportColumn> columns{{Message::tr("Output"), 2.4, Qt::AlignLeft, 2},
                                      figure(Message::tr("SQNR"), 1),
                                      figure(Message::tr("Cosine"), 1),
                                      figure(Message::tr("Largest error"), 1.25),
                                      figure(Message::tr("Mean error"), 1.15)};
    if (parity.agreement) {
        const bool generates = isOfGeneration(parity);
        columns.push_back(figure(metricOf(generates ? metric_keys::sameTopToken : metric_keys::agreement).title, 1.5));
        columns.push_back(figure(Message::tr("Top-5 overlap"), 1.3));
    }
    ReportTable table(pages, columns);
    for (const OutputParity& output : outputs) {
        const QString name = withShortNames(toQString(output.name));
        const std::optional<Agreement>& agreement = output.agreement;
        if (output.values == 0) {
            table.addRow({{name, Message::tr("Held no numbers to compare").text()}});
            continue;
        }
        table.addRow({{name},
                      {metricOf(metric_keys::sqnr).text(output.error.sqnrDb)},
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
    constexpr double chartHeight = 200;
    const std::optional<Latency>& latency = bundle.result.latency;
    pages.addHeading(Message::tr("Speed and size"), latency ? 240 : chartHeight + 30);
    if (latency) {
        if (const std::optional<TargetRecord>& target = bundle.result.target)
            pages.addParagraph(Message::tr("The times are those of %1.").arg(target->facts.title()).text());
        pages.addParagraph(
            Message::tr("The models were timed in turn after a warm-up, on %1 (rounds: %2). Each time is "
                        "the median of one inference. Other CPUs will differ.")
                .arg(bundle.result.cpu.name)
                .arg(latency->rounds)
                .text());
        if (bundle.result.generation)
            addGenerationTable(pages, bundle.result);
        addTimingTable(pages, bundle.result);
        pages.advance(8);
    } else {
        const Message& why = bundle.result.whyNoSpeed;
        pages.addParagraph((why.isEmpty() ? Message::tr("The models were not timed.") : why).text());
    }
    const QString otherName = bundle.result.otherName().text();
    std::vector<Chart> charts{sizeChart(bundle.analysis.sizes, otherName)};
    if (!bundle.analysis.operatorTimes.empty())
        charts.insert(charts.begin(), operatorTimeChart(bundle.analysis.operatorTimes, otherName));
    pages.addCharts(charts, chartHeight);
}

} // namespace ql
