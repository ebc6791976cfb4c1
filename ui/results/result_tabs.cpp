#include "ui/results/result_tabs.h"

#include "ui/common/icons.h"
#include "ui/document/document.h"
#include "ui/results/activations_panel.h"
#include "ui/results/layers_panel.h"
#include "ui/results/outputs_panel.h"
#include "ui/results/problems_panel.h"
#include "ui/results/runs_panel.h"
#include "ui/results/speed_panel.h"
#include "ui/results/weights_panel.h"

#include <QTabBar>

namespace ql {
namespace {

/// Kept on the Document, which outlives the widgets when the language changes.
constexpr const char* shownPanelProperty = "shownResultPanel";

} // namespace

ResultTabs::ResultTabs(Document& document)
{
    setDocumentMode(true);
    tabBar()->setAccessibleName(tr("Results"));
    auto* layers = new LayersPanel(document);
    auto* activations = new ActivationsPanel(document);
    addTab(layers, lineIcon(u"layers"), tr("Layers"));
    addTab(activations, lineIcon(u"histogram"), tr("Activations"));
    addTab(new WeightsPanel(document), lineIcon(u"table"), tr("Weights"));
    addTab(new OutputsPanel(document), lineIcon(u"compare"), tr("Outputs"));
    addTab(new SpeedPanel(document), lineIcon(u"speed"), tr("Speed and size"));
    addTab(new RunsPanel(document), lineIcon(u"history"), tr("Runs"));
    addTab(new ProblemsPanel(document), QString());

    connect(layers, &LayersPanel::layerOpened, this, [this, activations](size_t layer) {
        showPanel(Panel::Activations);
        activations->showLayer(layer);
    });
    setCurrentIndex(document.property(shownPanelProperty).toInt());
    connect(this, &QTabWidget::currentChanged, tabBar(), [this, &document](int index) {
        if (isVisible())
            document.setProperty(shownPanelProperty, index);
    });
    connect(&document.result, &ResultState::changed, this,
            [this, &document] { countProblems(document.result.bundle().get()); });
    countProblems(document.result.bundle().get());
}

void ResultTabs::countProblems(const Bundle* bundle)
{
    const auto count = !bundle ? 0 : std::ranges::count_if(bundle->analysis.findings, [](const Finding& finding) {
        return finding.notice.severity != Severity::Information;
    });
    const int tab = static_cast<int>(Panel::Problems);
    setTabText(tab, count > 0 ? tr("Problems (%1)").arg(count) : tr("Problems"));
    setTabIcon(tab, lineIcon(u"warning", count > 0 ? std::optional(Tone::Warning) : std::nullopt));
}

} // namespace ql
