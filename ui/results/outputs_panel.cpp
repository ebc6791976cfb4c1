#include "ui/results/outputs_panel.h"

#include "core/base/format.h"
#include "ui/common/labels.h"
#include "ui/common/layouts.h"
#include "ui/document/document.h"
#include "ui/draw/layer_charts.h"
#include "ui/draw/result_charts.h"
#include "ui/plots/plot_widget.h"
#include "ui/results/disagreement_gallery.h"
#include "ui/results/figure_cells.h"
#include "ui/results/figure_table.h"
#include "ui/results/panel_widgets.h"

#include <QComboBox>

namespace ql {
namespace {

/// The entries of the class axis list; the axes follow from the first.
enum ClassAxisEntry : std::uint8_t { FoundEntry, NoClassesEntry, FirstAxisEntry };

std::vector<FigureColumn> outputColumns(const BundlePtr& bundle)
{
    using enum FigureColumn::Kind;
    const auto output = [bundle](size_t row) -> const OutputParity& { return bundle->result.parity->outputs[row]; };
    std::vector<FigureColumn> columns{
        {OutputsPanel::tr("Output"), Name, {}, [=](size_t row) { return textCell(output(row).name); }},
        {OutputsPanel::tr("SQNR"), Bar, sqnrExplanation(),
         [=](size_t row) { return sqnrCell(output(row).error.sqnrDb); }}};
    addErrorColumns(columns, [=](size_t row) { return output(row).error; });
    // An output that held no numbers was not compared, and must not read as exact.
    for (size_t column = 1; column < columns.size(); ++column) {
        columns[column].cell = [output, measured = columns[column].cell](size_t row) {
            return output(row).values > 0 ? measured(row) : FigureCell();
        };
    }
    return columns;
}

} // namespace

OutputsPanel::OutputsPanel(Document& document)
    : ResultPanel(document, u"compare", tr("Press Quantize to see where the two models' answers differ."))
    , m_table(new FigureTable(tr("Outputs")))
    , m_facts(new FactList)
    , m_classAxis(new QComboBox)
    , m_margins(new PlotWidget)
    , m_channels(new PlotWidget)
    , m_ranges(new PlotWidget)
    , m_plots(new PaneGroup({{m_margins, 1}, {m_channels, 1}, {m_ranges, 1}}, PaneGroup::StacksWhenTall))
    , m_disagreements(new DisagreementModel(this))
    , m_galleryTitle(new ElidedLabel)
    , m_gallery(makeGallery())
    , m_panes(new PaneGroup({{makeSummary(), 45}, {m_plots, 54}, {m_gallery, 29}}))
{
    contentLayout().addWidget(m_panes);

    connect(m_table, &FigureTable::rowChosen, this, &OutputsPanel::showOutput);
    connect(m_classAxis, &QComboBox::activated, this, &OutputsPanel::chooseClassAxis);
    connect(&document.samples, &SampleState::changed, this, &OutputsPanel::refill);
}

QWidget* OutputsPanel::makeSummary()
{
    m_classAxis->setToolTip(plainToolTip(tr("The axis of this output that holds one score for each class. Agreement "
                                            "is counted along it, for every token or pixel. A change takes effect "
                                            "in the next run.")));
    m_classAxis->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    QLabel* caption = makeHintLabel(tr("Class axis"));
    caption->setWordWrap(false);
    caption->setBuddy(m_classAxis);
    QHBoxLayout* axisRow = makeRow({{caption}, {m_classAxis}, {Stretch()}});

    QVBoxLayout* below = makeColumn({{m_facts}, {axisRow}}, {panelMargins, spacing::normal});

    m_table->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    m_table->setMinimumHeight(3 * fontMetrics().height());
    return makeScrollPane(makePane(makeColumn({{m_table, 1}, {below}, {Stretch()}}, noGaps)));
}

QWidget* OutputsPanel::makeGallery()
{
    m_galleryTitle->setFont(scaledFont(font(), 0.92, QFont::DemiBold));
    m_galleryTitle->setContentsMargins(stripMargins);
    auto* gallery = new QWidget;
    gallery->setBackgroundRole(QPalette::Base);
    gallery->setAutoFillBackground(true);
    gallery->setLayout(makeColumn({{m_galleryTitle}, {new GalleryView(*m_disagreements)}}, noGaps));
    return gallery;
}

void OutputsPanel::fill()
{
    const std::optional<Parity>& parity = bundle()->result.parity;
    if (!parity || parity->outputs.empty()) {
        showNotMeasured(tr("The outputs were not compared"));
        return;
    }
    const Analysis& analysis = bundle()->analysis;
    m_disagreements->setDisagreements(bundle(), document().samples.evaluation());
    const auto disagreeing = static_cast<int>(analysis.disagreeingSamples);
    m_galleryTitle->setText(
        std::ssize(analysis.disagreements) < disagreeing
            ? tr("%1 of %n sample(s) that disagree", nullptr, disagreeing).arg(analysis.disagreements.size())
            : tr("%n sample(s) on which they disagree", nullptr, disagreeing));
    m_gallery->setVisible(!analysis.disagreements.empty());
    m_panes->shareRoom();

    m_table->setTable(parity->outputs.size(), outputColumns(bundle()));
    m_table->setMaximumHeight(std::max(m_table->minimumHeight(), m_table->heightOfRows()));
    const auto worst = std::ranges::min_element(parity->outputs, {}, [](const OutputParity& output) {
        return std::pair(output.agreement ? output.agreement->rate : 2, output.error.sqnrDb);
    });
    showOutput(worst - parity->outputs.begin());
}

void OutputsPanel::showOutput(size_t row)
{
    m_table->chooseRow(row);
    const std::vector<OutputFigures>& all = bundle()->analysis.outputs;
    const OutputFigures figures = row < all.size() ? all[row] : OutputFigures();
    m_margins->setChart(marginChart(figures.margins));
    m_channels->setChart(channelErrorChart(figures.channels));
    m_ranges->setChart(channelRangeChart(figures.channels));
    m_margins->setVisible(!figures.margins.empty());
    m_ranges->setVisible(figures.margins.empty());
    m_plots->shareRoom();
    listFacts(currentOutput());
    listClassAxes(currentOutput(), figures.shape);
    followDocument();
}

void OutputsPanel::listFacts(const OutputParity& output)
{
    const Parity& parity = *bundle()->result.parity;
    m_facts->clear();
    if (const std::optional<Agreement>& agreement = output.agreement) {
        m_facts->add(tr("Top-1 agreement"),
                     tr("%1 (95% interval: %2)")
                         .arg(formatPercent(agreement->rate),
                              formatPercentInterval(agreement->interval.low, agreement->interval.high)),
                     tr("How often both models choose the same class, over %1 decisions.")
                         .arg(formatCount(agreement->decisions)));
        if (agreement->top5Overlap) {
            m_facts->add(tr("Top-5 overlap"), formatPercent(*agreement->top5Overlap),
                         tr("The share of fp32's five best classes that are among int8's five best."));
        }
    }
    if (parity.accuracy) {
        m_facts->add(tr("Accuracy"),
                     tr("%1 in fp32, %2 in int8")
                         .arg(formatPercent(parity.accuracy->floatRate), formatPercent(parity.accuracy->quantizedRate)),
                     tr("Against the labels of %n sample(s).", nullptr, static_cast<int>(parity.accuracy->samples)));
    }
    if (output.nonFinite > 0)
        m_facts->add(tr("NaN or infinite"), tr("%1 values").arg(formatCount(output.nonFinite)));
    if (!output.collapsedChannels.empty()) {
        m_facts->add(tr("Collapsed channels"), formatCount(std::ssize(output.collapsedChannels)),
                     tr("Channels that vary in fp32 and have become constant in int8."));
    }
    m_facts->add(tr("Samples"), bundle()->result.heldOut
                                    ? tr("%1, held out from the calibration data").arg(formatCount(parity.samples))
                                    : formatCount(parity.samples));
}

void OutputsPanel::listClassAxes(const OutputParity& output, const Shape& shape)
{
    QString found = tr("Automatic");
    if (!bundle()->recipe.taskChoice.classAxes.contains(output.name))
        found = output.classAxis ? tr("Automatic: axis %1").arg(*output.classAxis) : tr("Automatic: no classes");
    m_classAxis->clear();
    m_classAxis->addItems({found, tr("No classes")});
    for (size_t axis = 0; axis < shape.size(); ++axis)
        m_classAxis->addItem(tr("Axis %1, of size %2").arg(axis).arg(formatCount(shape[axis])));
}

void OutputsPanel::followDocument()
{
    const ClassAxes& axes = document().recipe.current().taskChoice.classAxes;
    int entry = FoundEntry;
    if (const auto chosen = axes.find(currentOutput().name); chosen != axes.end()) {
        const std::optional<int> axis = chosen->second;
        entry = axis ? *axis + (*axis < 0 ? m_classAxis->count() : static_cast<int>(FirstAxisEntry))
                     : static_cast<int>(NoClassesEntry);
    }
    m_classAxis->setCurrentIndex(entry);
    m_classAxis->setEnabled(document().model.current() != nullptr);
}

void OutputsPanel::chooseClassAxis(int entry)
{
    document().recipe.edit(tr("Set class axis"), [entry, name = currentOutput().name](Recipe& recipe) {
        if (entry == FoundEntry)
            recipe.taskChoice.classAxes.erase(name);
        else
            recipe.taskChoice.classAxes[name] =
                entry == NoClassesEntry ? std::nullopt : std::optional(entry - FirstAxisEntry);
    });
}

const OutputParity& OutputsPanel::currentOutput() const
{
    return bundle()->result.parity->outputs[m_table->chosenRow().value_or(0)];
}

} // namespace ql
