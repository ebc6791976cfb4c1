#include "ui/results/speed_panel.h"

#include "core/analysis/speed_wording.h"
#include "core/analysis/target_scope.h"
#include "core/base/format.h"
#include "ui/common/labels.h"
#include "ui/common/layouts.h"
#include "ui/document/document.h"
#include "ui/draw/result_charts.h"
#include "ui/plots/plot_widget.h"
#include "ui/results/figure_cells.h"
#include "ui/results/figure_table.h"
#include "ui/results/panel_widgets.h"
#include "ui/results/timing_grid.h"

namespace ql {
namespace {

constexpr int timeChangeColumn = 3;

FigureCell timeCell(double milliseconds)
{
    return {formatMilliseconds(milliseconds), milliseconds};
}

std::vector<FigureColumn> layerTimeColumns(const BundlePtr& bundle)
{
    using enum FigureColumn::Kind;
    const auto time = [bundle](size_t row) -> const LayerTime& { return bundle->analysis.layerTimes[row]; };
    return {{SpeedPanel::tr("Layer"),
             Name,
             {},
             [=](size_t row) { return nodeNameCell(time(row).name, time(row).fullName); }},
            {u"fp32"_s, Number, {}, [=](size_t row) { return timeCell(time(row).floatMs); }},
            {bundle->result.otherName().text(), Number, SpeedPanel::tr("With the conversions to and from integers."),
             [=](size_t row) { return timeCell(time(row).quantizedMs); }},
            {SpeedPanel::tr("Change"), Number, SpeedPanel::tr("Layers with a plus take longer than in fp32."),
             [=](size_t row) {
                 // To the nanosecond, so that equal sums do not differ by their rounding.
                 const qint64 nanoseconds = qRound64((time(row).quantizedMs - time(row).floatMs) * 1e6);
                 FigureCell cell = timeCell(static_cast<double>(nanoseconds) / 1e6);
                 if (cell.value > 0)
                     cell.text.prepend(u'+');
                 return cell;
             }}};
}

} // namespace

SpeedPanel::SpeedPanel(Document& document)
    : ResultPanel(document, u"speed", tr("Press Quantize to time both models, and to see where the bytes went."))
    , m_headlineBox(new ToneBox)
    , m_headline(makeHeadingLabel({}, 1.1))
    , m_explanation(makePlainLabel())
    , m_timings(new TimingGrid)
    , m_facts(new FactList)
    , m_layers(new FigureTable(tr("Time by layer")))
    , m_operators(new PlotWidget)
    , m_sizes(new PlotWidget)
{
    auto* plots = new PaneGroup({{m_operators, 1}, {m_sizes, 1}}, PaneGroup::StacksWhenTall);
    auto* figures = new PaneGroup({{makeSummary(), 7}, {m_layers, 8}}, PaneGroup::StacksWhenTall);
    contentLayout().addWidget(new PaneGroup({{figures, 15}, {plots, 11}}));

    connect(m_layers, &FigureTable::rowChosen, this,
            [this](size_t row) { this->document().selection.reveal(bundle()->analysis.layerTimes[row].nodes); });
}

QWidget* SpeedPanel::makeSummary()
{
    m_headline->setWordWrap(true);
    m_explanation->setWordWrap(true);
    m_headlineBox->setLayout(makeColumn({{m_headline}, {m_explanation}}, {stripMargins, 0}));

    return makeScrollPane(makePane(makeColumn({{m_headlineBox}, {m_timings}, {m_facts}, {Stretch()}}, {panelMargins})));
}

void SpeedPanel::fill()
{
    const Analysis& analysis = bundle()->analysis;
    const std::optional<Latency>& latency = bundle()->result.latency;
    showHeadline();
    m_timings->showTimings(bundle()->result);
    listFacts();
    m_layers->setTable(analysis.layerTimes.size(), layerTimeColumns(bundle()));
    m_layers->sortByColumn(timeChangeColumn, latency && latency->change() == SpeedChange::Slower ? Qt::DescendingOrder
                                                                                                 : Qt::AscendingOrder);
    m_layers->setVisible(!analysis.layerTimes.empty());
    const QString otherName = bundle()->result.otherName().text();
    m_operators->setChart(operatorTimeChart(analysis.operatorTimes, otherName));
    m_operators->setVisible(!analysis.operatorTimes.empty());
    m_sizes->setChart(sizeChart(analysis.sizes, otherName));
}

void SpeedPanel::showHeadline()
{
    const std::optional<Latency>& latency = bundle()->result.latency;
    if (!latency) {
        m_headlineBox->setTone(Tone::Muted);
        const Message& why = bundle()->result.whyNoSpeed;
        m_headline->setText(why.isEmpty() ? tr("Not timed") : tr("Speed is unchecked"));
        m_explanation->setText(why.isEmpty() ? tr("The models were not timed in this run.") : why.text());
        return;
    }
    const bool slower = latency->change() == SpeedChange::Slower;
    m_headlineBox->setTone(slower                                     ? Tone::Warning
                           : latency->change() == SpeedChange::Faster ? Tone::Accent
                                                                      : Tone::Muted);
    m_headline->setText(slower ? tr("%1 is slower than fp32 on this CPU").arg(bundle()->result.otherName().text())
                               : speedText(*latency));
    m_explanation->setText(slower ? tr("It takes %1 as long. The layers at the top of the table lose most.")
                                        .arg(formatRatio(1 / latency->speedup))
                                  : speedIntervalText(*latency));
    if (bundle()->result.ranOnProvider()) {
        m_headline->setText(speedText(*latency));
        m_explanation->setText(speedIntervalText(*latency));
    }
    if (const std::optional<GenerationCosts>& costs = bundle()->result.generation) {
        m_headline->setText(tr("New tokens: %1").arg(speedText(*latency)));
        m_explanation->setText(tr("Prefill: %1").arg(speedText(costs->prefill)));
    }
}

void SpeedPanel::listFacts()
{
    const RunResult& result = bundle()->result;
    m_facts->clear();
    if (const std::optional<TargetRecord>& target = result.target) {
        QStringList lines{target->facts.title().text(), target->placement().text()};
        std::ranges::transform(target->figures, std::back_inserter(lines), targetFigureText);
        lines.removeAll(QString());
        m_facts->add(tr("Target"), lines.join(u'\n'));
    }
    if (result.whyNoSpeed.isEmpty())
        m_facts->add(tr("CPU"), result.cpu.name, result.cpu.features.join(u", "_s));
    if (result.integerMacShare) {
        m_facts->add(tr("Integer"), tr("%1 of the arithmetic").arg(formatPercent(*result.integerMacShare)),
                     result.ranOnProvider()
                         ? tr("The share of all multiply-adds in quantized nodes that the provider took.")
                         : tr("The share of all multiply-adds that really ran in integer kernels."));
    } else if (!result.whyNoKernels.isEmpty()) {
        m_facts->add(tr("Integer"), tr("Unchecked"), result.whyNoKernels.text());
    }
    m_facts->add(tr("Size"), formatSizeChange(result.floatModel.sizeBytes, result.quantizedModel.sizeBytes));
}

void SpeedPanel::followDocument()
{
    const std::vector<LayerTime>& times = bundle()->analysis.layerTimes;
    m_layers->chooseRow(selectedRow(times.size(), m_layers->chosenRow(), [&](size_t row) { return times[row].nodes; }));
}

} // namespace ql
