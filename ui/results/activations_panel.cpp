#include "ui/results/activations_panel.h"

#include "core/base/format.h"
#include "ui/common/labels.h"
#include "ui/common/layouts.h"
#include "ui/document/document.h"
#include "ui/draw/layer_charts.h"
#include "ui/plots/plot_widget.h"
#include "ui/results/feature_map_view.h"
#include "ui/results/panel_widgets.h"
#include "ui/results/range_editor.h"

#include <QActionGroup>
#include <QCheckBox>
#include <QComboBox>
#include <QStackedWidget>
#include <QToolButton>

namespace ql {
namespace {

/// What a rule must match to set the range of the layer's value: a node's output, or a graph input.
QString ruleMatchForRange(const Analysis& analysis, const LayerFigures& layer)
{
    QString last = layer.nodes.empty() ? toQString(layer.tensor) : QString();
    for (const NodeOutcome& node : analysis.nodes) {
        if (std::ranges::count(layer.nodes, node.id) == 0)
            continue;
        last = toQString(node.output);
        if (node.output == layer.tensor)
            break;
    }
    return last;
}

} // namespace

ActivationsPanel::ActivationsPanel(Document& document)
    : ResultPanel(document, u"histogram", tr("Press Quantize to see any layer's values before and after."))
    , m_layers(new QComboBox)
    , m_figures(new ElidedLabel)
    , m_logarithmic(new QCheckBox(tr("Log scale")))
    , m_range(new RangeEditor(document))
    , m_views(new QStackedWidget)
    , m_values(new PlotWidget)
    , m_scatter(new PlotWidget)
    , m_errors(new PlotWidget)
    , m_channels(new PlotWidget)
    , m_maps(new FeatureMapView(document))
{
    auto* first = new PaneGroup({{m_values, 3}, {m_scatter, 2}});
    auto* second = new PaneGroup({{m_channels, 3}, {m_errors, 2}});
    m_views->addWidget(new PaneGroup({{first, 6}, {second, 5}}, PaneGroup::StacksWhenTall));
    m_views->addWidget(m_maps);

    addToolRow();
    contentLayout().addWidget(m_views);

    connect(m_layers, &QComboBox::activated, this, &ActivationsPanel::showLayer);
    connect(m_logarithmic, &QCheckBox::toggled, this, &ActivationsPanel::drawLayer);
    connect(m_values, &PlotWidget::bandEdited, m_range, &RangeEditor::setManualRange);
}

void ActivationsPanel::addToolRow()
{
    m_layers->setAccessibleName(tr("Layer"));
    m_layers->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_layers->setMinimumContentsLength(16);
    m_layers->setMaximumWidth(420);
    m_figures->setForegroundRole(QPalette::PlaceholderText);
    m_figures->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_logarithmic->setChecked(true);
    m_logarithmic->setToolTip(plainToolTip(tr("A logarithmic count shows rare values, such as outliers.")));

    QHBoxLayout* row = makeRow({{m_layers, 4}, {m_figures, 5}, {m_range}, {m_logarithmic}}, toolRowGaps);
    auto* views = new QActionGroup(this);
    for (int index = 0; const QString& title : {tr("Distributions"), tr("Feature maps")}) {
        QAction* view = views->addAction(title);
        view->setCheckable(true);
        view->setChecked(index == 0);
        connect(view, &QAction::triggered, this, [this, index] {
            m_views->setCurrentIndex(index);
            m_logarithmic->setEnabled(index == 0);
        });
        row->addWidget(makeActionButton(view));
        ++index;
    }
    contentLayout().addLayout(row);
}

void ActivationsPanel::showLayer(size_t layer)
{
    m_layers->setCurrentIndex(static_cast<int>(layer));
    document().selection.reveal(currentLayer().nodes);
    drawLayer();
}

void ActivationsPanel::fill()
{
    const std::vector<LayerFigures>& layers = bundle()->analysis.layers;
    if (layers.empty()) {
        showNotMeasured(tr("The activations were not compared"));
        return;
    }
    QStringList names;
    for (const LayerFigures& layer : layers)
        names.append(u"%1 (%2)"_s.arg(toQString(layer.name), toQString(layer.op)));
    // After another run the same layer stays on show, so that a change can be judged.
    const qsizetype before = names.indexOf(m_layers->currentText());
    const std::vector<size_t> worstFirst = layersWorstFirst(layers);
    m_layers->clear();
    m_layers->addItems(names);
    m_layers->setCurrentIndex(before >= 0 ? static_cast<int>(before)
                                          : static_cast<int>(worstFirst.empty() ? 0 : worstFirst.front()));
    drawLayer();
}

void ActivationsPanel::followDocument()
{
    const std::vector<LayerFigures>& layers = bundle()->analysis.layers;
    const size_t current = m_layers->currentIndex();
    const size_t wanted =
        selectedRow(layers.size(), current, [&](size_t layer) { return layers[layer].nodes; }).value_or(current);
    if (wanted == current) {
        drawValues();
        return;
    }
    m_layers->setCurrentIndex(static_cast<int>(wanted));
    drawLayer();
}

void ActivationsPanel::drawLayer()
{
    const LayerFigures& layer = currentLayer();
    QStringList figures{tr("%1 accumulated").arg(formatDecibels(layer.accumulated.sqnrDb))};
    if (layer.own && layer.own->sqnrDb < exactSqnrDb)
        figures.append(tr("%1 alone").arg(formatDecibels(layer.own->sqnrDb)));
    if (layer.encoding)
        figures.append(tr("%1 clipped").arg(formatPercent(layer.clippedShare, 2)));
    m_figures->setText(figures.join(u" · "_s));
    m_figures->setToolTip(plainToolTip(m_figures->text()));
    m_layers->setToolTip(plainToolTip(m_layers->currentText()));

    drawValues();
    const QString otherName = bundle()->result.otherName().text();
    m_scatter->setChart(scatterChart(layer, otherName));
    m_errors->setChart(errorChart(layer, m_logarithmic->isChecked(), otherName));
    m_channels->setChart(channelRangeChart(layer.channels, otherName));
    m_maps->setLayer(bundle(), m_layers->currentIndex());
}

void ActivationsPanel::drawValues()
{
    const LayerFigures& layer = currentLayer();
    const QString match = ruleMatchForRange(bundle()->analysis, layer);
    const bool editable = layer.encoding && canEditRules() && !match.isEmpty();
    m_range->setVisible(editable);
    m_values->setBandEditable(editable);

    Chart chart = activationChart(layer, m_logarithmic->isChecked(), bundle()->result.otherName().text());
    if (editable) {
        m_range->setTarget(match, layer.encoding->range);
        if (const std::optional<Range> manual = m_range->manualRange()) {
            chart.guides = {{Qt::Vertical, chart.band->low, {}}, {Qt::Vertical, chart.band->high, {}}};
            chart.band = manual;
            chart.bandLabel = tr("Your range");
        }
    }
    m_values->setChart(std::move(chart));
}

const LayerFigures& ActivationsPanel::currentLayer() const
{
    return bundle()->analysis.layers[m_layers->currentIndex()];
}

} // namespace ql
