#include "ui/results/layers_panel.h"

#include "core/analysis/integer_share.h"
#include "core/analysis/remedies.h"
#include "core/backend/backend.h"
#include "ui/common/icons.h"
#include "ui/common/labels.h"
#include "ui/common/layouts.h"
#include "ui/document/document.h"
#include "ui/draw/layer_charts.h"
#include "ui/plots/plot_widget.h"
#include "ui/results/figure_cells.h"
#include "ui/results/figure_table.h"
#include "ui/results/layer_table.h"
#include "ui/results/panel_widgets.h"

#include <QLineEdit>
#include <QToolButton>

namespace ql {

LayersPanel::LayersPanel(Document& document)
    : ResultPanel(document, u"layers", tr("Press Quantize to see which layers add error, and how it builds up."))
    , m_table(new FigureTable(tr("Layers")))
    , m_unmatched(new FigureTable(tr("Unmatched tensors")))
    , m_depth(new PlotWidget)
    , m_tables(new PaneGroup({{m_table, 3}, {m_unmatched, 1}}))
    , m_note(new ElidedLabel)
    , m_showUnmatched(new QAction(lineIcon(u"warning", Tone::Warning), tr("Unmatched tensors"), this))
    , m_open(new QAction(lineIcon(u"histogram"), tr("Show activations"), this))
    , m_weightsOnly(new QAction(lineIcon(u"table"), tr("Weights only"), this))
    , m_keepFloat(new QAction(lineIcon(u"fix"), tr("Keep in float"), this))
{
    addToolRow();
    m_unmatched->hide();
    contentLayout().addWidget(new PaneGroup({{m_tables, 13}, {m_depth, 7}}, PaneGroup::StacksWhenTall));

    m_table->insertActions(m_table->actions().first(), {m_open, m_weightsOnly, m_keepFloat});
    connect(m_table, &FigureTable::rowChosen, this, &LayersPanel::choose);
    connect(m_table, &FigureTable::rowOpened, this, &LayersPanel::layerOpened);
    connect(m_depth, &PlotWidget::pointClicked, this, &LayersPanel::choose);
    connect(m_showUnmatched, &QAction::toggled, this, [this](bool shown) {
        m_unmatched->setVisible(shown);
        m_tables->shareRoom();
    });
    connect(m_open, &QAction::triggered, this, [this] { emit layerOpened(m_table->chosenRow().value_or(0)); });
    const auto applyOn = [this](QAction* action, const NodeSettings& settings) {
        connect(action, &QAction::triggered, this, [this, action, settings] {
            const LayerFigures& layer = bundle()->analysis.layers[m_table->chosenRow().value_or(0)];
            RecipeEditor& editor = this->document().recipe;
            editor.applyRules(action->text(), editor.rulesFor({layer.nodes.front()}, settings));
        });
    };
    applyOn(m_weightsOnly, {.weightsOnly = true});
    applyOn(m_keepFloat, {.keepFloat = true});
}

void LayersPanel::addToolRow()
{
    auto* filter = new QLineEdit;
    filter->setPlaceholderText(tr("Filter layers"));
    filter->setAccessibleName(filter->placeholderText());
    filter->setClearButtonEnabled(true);
    filter->setMaximumWidth(220);
    connect(filter, &QLineEdit::textChanged, m_table, &FigureTable::setFilter);

    m_note->setForegroundRole(QPalette::PlaceholderText);
    m_note->setToolTip(plainToolTip(tr("Reading a layer's values keeps the runtime from fusing it with the next, so "
                                       "these figures can differ a little from the headline ones, which come from the "
                                       "saved file as it is deployed.")));
    m_showUnmatched->setCheckable(true);
    m_showUnmatched->setToolTip(plainToolTip(tr("List the tensors that have no counterpart in the float model.")));
    m_weightsOnly->setToolTip(
        plainToolTip(tr("Compute this layer in float in the next run, and keep its weights as integers.")));
    m_keepFloat->setToolTip(plainToolTip(tr("Leave this layer and its weights in float in the next run.")));
    QToolButton* unmatched = makeActionButton(m_showUnmatched);
    connect(m_showUnmatched, &QAction::enabledChanged, unmatched, &QWidget::setVisible);

    QHBoxLayout* row = makeRow({{filter, 1}, {m_note, 1}, {unmatched}}, toolRowGaps);
    for (QAction* action : {m_open, m_weightsOnly, m_keepFloat, m_table->exportAction()})
        row->addWidget(makeActionButton(action));
    contentLayout().addLayout(row);
}

void LayersPanel::fill()
{
    const Analysis& analysis = bundle()->analysis;
    if (analysis.layers.empty() && analysis.unmatchedTensors.empty()) {
        showNotMeasured(tr("The layers were not compared"));
        return;
    }
    m_table->setTable(analysis.layers.size(), layerColumns(bundle()));
    m_table->setColumnHidden(static_cast<int>(LayerColumn::Sensitivity), analysis.sensitivity.empty());
    m_depth->setChart(depthChart(analysis.layers));
    const auto samples = static_cast<int>(analysis.layerSamples);
    m_note->setText(bundle()->result.target
                        ? tr("Measured on the reference CPU, with probes on %n sample(s)", nullptr, samples)
                        : tr("Measured with probes on %n sample(s)", nullptr, samples));

    m_unmatched->setTable(analysis.unmatchedTensors.size(),
                          {{tr("Unmatched tensors"), FigureColumn::Kind::Name, {}, [bundle = bundle()](size_t row) {
                                return textCell(bundle->analysis.unmatchedTensors[row]);
                            }}});
    m_showUnmatched->setText(tr("%n unmatched tensor(s)", nullptr, static_cast<int>(analysis.unmatchedTensors.size())));
    m_showUnmatched->setChecked(analysis.layers.empty());
    m_showUnmatched->setEnabled(!analysis.unmatchedTensors.empty());
}

void LayersPanel::followDocument()
{
    const std::vector<LayerFigures>& layers = bundle()->analysis.layers;
    std::optional<size_t> row = m_table->chosenRow();
    // A graph input has no node to select.
    if (!row || !layers[*row].nodes.empty() || !document().selection.nodes().empty())
        row = selectedRow(layers.size(), row, [&](size_t layer) { return layers[layer].nodes; });
    m_table->chooseRow(row);
    m_depth->setMarkedId(row);
    m_open->setEnabled(m_table->chosenRow().has_value());
    const bool canChange = m_open->isEnabled() && canEditRules() && !layers[*row].nodes.empty()
                        && layers[*row].precision != Precision::Float;
    const Backend* backend = document().backend.current().get();
    m_keepFloat->setEnabled(canChange && takesFloatLayers(backend));
    m_weightsOnly->setEnabled(canChange && gainsByWeightsOnly(backend) && multipliesIntegers(layers[*row].precision));
}

void LayersPanel::choose(size_t layer)
{
    m_table->chooseRow(layer);
    document().selection.reveal(bundle()->analysis.layers[layer].nodes);
    followDocument();
}

} // namespace ql
