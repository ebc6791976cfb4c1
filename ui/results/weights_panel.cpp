#include "ui/results/weights_panel.h"

#include "core/base/format.h"
#include "ui/document/document.h"
#include "ui/draw/layer_charts.h"
#include "ui/plots/plot_widget.h"
#include "ui/results/figure_cells.h"
#include "ui/results/figure_table.h"
#include "ui/results/panel_widgets.h"

#include <QVBoxLayout>

namespace ql {
namespace {

std::vector<FigureColumn> weightColumns(const BundlePtr& bundle)
{
    using enum FigureColumn::Kind;
    const auto weight = [bundle](size_t row) -> const WeightFigures& { return bundle->analysis.weights[row]; };
    std::vector<FigureColumn> columns{
        {WeightsPanel::tr("Layer"),
         Name,
         {},
         [=](size_t row) { return nodeNameCell(weight(row).layerName, weight(row).fullName); }},
        {WeightsPanel::tr("SQNR"), Bar, sqnrExplanation(),
         [=](size_t row) { return sqnrCell(weight(row).error.sqnrDb); }},
        {WeightsPanel::tr("Shape"),
         Text,
         {},
         [=](size_t row) {
             return FigureCell{toQString(shapeText(weight(row).shape)),
                               static_cast<double>(elementCount(weight(row).shape))};
         }},
        {WeightsPanel::tr("Bits"), Number,
         WeightsPanel::tr("Of each stored value. Healthy weights keep about 20 dB with 4 bits, and 40 dB with 8."),
         [=](size_t row) {
             const int bits = bitsPerElement(weight(row).type);
             return FigureCell{formatCount(bits), static_cast<double>(bits)};
         }},
        {WeightsPanel::tr("Scales"), Text,
         WeightsPanel::tr("A scale for each channel keeps small channels from being rounded away."), [=](size_t row) {
             if (weight(row).blockSize > 0)
                 return FigureCell{WeightsPanel::tr("Blocks of %1").arg(weight(row).blockSize)};
             if (isFloating(weight(row).type) && !weight(row).axis)
                 return FigureCell();
             return FigureCell{weight(row).axis ? WeightsPanel::tr("Per channel") : WeightsPanel::tr("Per tensor")};
         }}};
    addErrorColumns(columns, [=](size_t row) { return weight(row).error; });
    columns.push_back({WeightsPanel::tr("Tensor"), Text, {}, [=](size_t row) { return textCell(weight(row).tensor); }});
    return columns;
}

} // namespace

WeightsPanel::WeightsPanel(Document& document)
    : ResultPanel(document, u"table", tr("Press Quantize to see what rounding does to each weight."))
    , m_table(new FigureTable(tr("Weights")))
    , m_values(new PlotWidget)
    , m_channels(new PlotWidget)
{
    auto* plots = new PaneGroup({{m_values, 1}, {m_channels, 1}}, PaneGroup::StacksWhenTall);
    contentLayout().addWidget(new PaneGroup({{m_table, 4}, {plots, 5}}));

    connect(m_table, &FigureTable::rowChosen, this, [this](size_t row) {
        drawWeight(row);
        const NodeId node = bundle()->analysis.weights[row].node;
        this->document().selection.reveal(node == noNode ? std::vector<NodeId>() : std::vector{node});
    });
}

void WeightsPanel::fill()
{
    const std::vector<WeightFigures>& weights = bundle()->analysis.weights;
    if (weights.empty()) {
        showNotMeasured(tr("The weights were not compared"));
        return;
    }
    m_table->setTable(weights.size(), weightColumns(bundle()));
    drawWeight(std::ranges::min_element(weights, {}, [](const WeightFigures& weight) { return weight.error.sqnrDb; })
               - weights.begin());
}

void WeightsPanel::followDocument()
{
    const std::vector<WeightFigures>& weights = bundle()->analysis.weights;
    const std::optional<size_t> row = selectedRow(weights.size(), m_table->chosenRow(),
                                                  [&](size_t index) { return std::vector{weights[index].node}; });
    if (row && row != m_table->chosenRow())
        drawWeight(*row);
}

void WeightsPanel::drawWeight(size_t row)
{
    const WeightFigures& weight = bundle()->analysis.weights[row];
    m_table->chooseRow(row);
    Chart values = weightChart(weight, bundle()->result.otherName().text());
    values.title = toQString(weight.layerName);
    m_values->setChart(std::move(values));
    m_channels->setChart(channelErrorChart(weight.channels));
}

} // namespace ql
