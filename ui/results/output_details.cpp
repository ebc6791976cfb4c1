#include "ui/results/output_details.h"

#include "core/base/format.h"
#include "core/parity/metric.h"
#include "core/parity/task/generation_task.h"
#include "ui/common/labels.h"
#include "ui/common/layouts.h"
#include "ui/document/document.h"
#include "ui/draw/layer_charts.h"
#include "ui/draw/sample_drawing.h"
#include "ui/plots/plot_widget.h"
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
        {OutputDetails::tr("Output"), Name, {}, [=](size_t row) { return textCell(output(row).name); }},
        {OutputDetails::tr("SQNR"), Bar, sqnrExplanation(),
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

OutputDetails::OutputDetails(Document& document)
    : m_document(document)
    , m_table(new FigureTable(tr("Outputs")))
    , m_facts(new FactList)
    , m_classAxis(new QComboBox)
    , m_channels(new PlotWidget)
    , m_ranges(new PlotWidget)
{
    auto* plots = new PaneGroup({{m_channels, 1}, {m_ranges, 1}}, PaneGroup::StacksWhenTall);
    setLayout(makeColumn({{new PaneGroup({{makeSummary(), 5}, {plots, 5}})}}, noGaps));

    connect(m_table, &FigureTable::rowChosen, this, &OutputDetails::showOutput);
    connect(m_classAxis, &QComboBox::activated, this, &OutputDetails::chooseClassAxis);
}

QWidget* OutputDetails::makeSummary()
{
    m_classAxis->setToolTip(plainToolTip(tr("The axis of this output that holds one score for each class. Agreement "
                                            "is counted along it, for every token or pixel.")));
    m_classAxis->setAccessibleName(tr("Class axis"));
    m_classAxis->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    QLabel* caption = makeHintLabel(m_classAxis->accessibleName());
    caption->setWordWrap(false);
    caption->setBuddy(m_classAxis);
    QWidget* axisRow = makePane(makeRow({{caption}, {m_classAxis}, {Stretch()}}));

    QVBoxLayout* below = makeColumn({{m_facts}, {axisRow}}, {panelMargins, spacing::normal});

    m_table->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    m_table->setMinimumHeight(3 * fontMetrics().height());
    return makeScrollPane(makePane(makeColumn({{m_table, 1}, {below}, {Stretch()}}, noGaps)));
}

void OutputDetails::showBundle(BundlePtr bundle)
{
    m_bundle = std::move(bundle);
    const std::optional<Parity>& parity = m_bundle->result.parity;
    // A decoder's logits are read in one way only, and their channels are a whole vocabulary.
    const bool generates = shownTask(*parity) == Task::Generation;
    m_classAxis->parentWidget()->setVisible(!generates);
    m_channels->parentWidget()->setVisible(!generates);
    m_table->setTable(parity->outputs.size(), outputColumns(m_bundle));
    m_table->setMaximumHeight(std::max(m_table->minimumHeight(), m_table->heightOfRows()));
    const auto worst = std::ranges::min_element(parity->outputs, {}, [](const OutputParity& output) {
        return std::pair(output.agreement ? output.agreement->rate : 2, output.error.sqnrDb);
    });
    showOutput(worst - parity->outputs.begin());
}

void OutputDetails::showOutput(size_t row)
{
    m_table->chooseRow(row);
    const std::vector<OutputFigures>& all = m_bundle->analysis.outputs;
    const OutputFigures figures = row < all.size() ? all[row] : OutputFigures();
    m_channels->setChart(channelErrorChart(figures.channels));
    m_ranges->setChart(channelRangeChart(figures.channels, m_bundle->result.otherName().text()));
    listFacts(currentOutput());
    listClassAxes(currentOutput(), figures.shape);
    followDocument();
}

void OutputDetails::listFacts(const OutputParity& output)
{
    m_facts->clear();
    if (const std::optional<Agreement>& agreement = output.agreement) {
        const bool generates = isOfGeneration(*m_bundle->result.parity);
        m_facts->add(metricOf(generates ? metric_keys::sameTopToken : metric_keys::agreement).title.text(),
                     tr("%1 (95% interval: %2)")
                         .arg(formatPercent(agreement->rate),
                              formatPercentInterval(agreement->interval.low, agreement->interval.high)),
                     tr("How often both models choose the same class, over %1 decisions.")
                         .arg(formatCount(agreement->decisions)));
        if (agreement->top5Overlap) {
            m_facts->add(tr("Top-5 overlap"), formatPercent(*agreement->top5Overlap),
                         tr("The share of fp32's five best classes that are among the other model's five best."));
        }
    }
    if (output.entriesMatched) {
        m_facts->add(tr("Entries matched"), formatPercent(*output.entriesMatched),
                     tr("This output is a list, whose entries are matched before they are compared."));
    }
    if (output.nonFinite > 0)
        m_facts->add(tr("NaN or infinite"), tr("%1 values").arg(formatCount(output.nonFinite)));
    if (!output.collapsedChannels.empty()) {
        m_facts->add(tr("Collapsed channels"), formatCount(std::ssize(output.collapsedChannels)),
                     tr("Channels that vary in fp32 and have become constant."));
    }
}

void OutputDetails::listClassAxes(const OutputParity& output, const Shape& shape)
{
    QString found = tr("Automatic");
    if (!m_bundle->recipe.taskChoice.classAxes.contains(output.name))
        found = output.classAxis ? tr("Automatic: axis %1").arg(*output.classAxis) : tr("Automatic: no classes");
    m_classAxis->clear();
    m_classAxis->addItems({found, tr("No classes")});
    for (size_t axis = 0; axis < shape.size(); ++axis)
        m_classAxis->addItem(tr("Axis %1, of size %2").arg(axis).arg(formatCount(shape[axis])));
}

void OutputDetails::followDocument()
{
    const ClassAxes& axes = m_document.recipe.current().taskChoice.classAxes;
    int entry = FoundEntry;
    if (const auto chosen = axes.find(currentOutput().name); chosen != axes.end()) {
        const std::optional<int> axis = chosen->second;
        entry = axis ? *axis + (*axis < 0 ? m_classAxis->count() : static_cast<int>(FirstAxisEntry))
                     : static_cast<int>(NoClassesEntry);
    }
    m_classAxis->setCurrentIndex(entry);
    m_classAxis->setEnabled(m_document.model.current() != nullptr);
}

void OutputDetails::chooseClassAxis(int entry)
{
    m_document.recipe.edit(tr("Set class axis"), [entry, name = currentOutput().name](Recipe& recipe) {
        if (entry == FoundEntry)
            recipe.taskChoice.classAxes.erase(name);
        else
            recipe.taskChoice.classAxes[name] =
                entry == NoClassesEntry ? std::nullopt : std::optional(entry - FirstAxisEntry);
    });
}

const OutputParity& OutputDetails::currentOutput() const
{
    return m_bundle->result.parity->outputs[m_table->chosenRow().value_or(0)];
}

} // namespace ql
