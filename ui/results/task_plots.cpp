#include "ui/results/task_plots.h"

#include "ui/draw/result_charts.h"
#include "ui/draw/sample_drawing.h"
#include "ui/draw/task_charts.h"
#include "ui/plots/plot_widget.h"
#include "ui/results/panel_widgets.h"

namespace ql {
namespace {

/// Those of the output that agrees least.
std::vector<MarginBin> marginsOfClassifier(const Bundle& bundle)
{
    const Parity& parity = *bundle.result.parity;
    const auto worst = std::ranges::min_element(
        parity.outputs, {}, [](const OutputParity& output) { return output.agreement ? output.agreement->rate : 2; });
    const auto row = static_cast<size_t>(worst - parity.outputs.begin());
    const bool has = shownTask(parity) == Task::Classification && row < bundle.analysis.outputs.size();
    return has ? bundle.analysis.outputs[row].margins : std::vector<MarginBin>();
}

} // namespace

TaskPlots::TaskPlots()
    : m_classes(new PlotWidget)
    , m_scores(new PlotWidget)
    , m_margins(new PlotWidget)
    , m_panes(new PaneGroup(
          {{m_classes, 5}, {new PaneGroup({{m_scores, 5}, {m_margins, 5}}, PaneGroup::StacksWhenTall), 5}}))
{
    setLayout(makeColumn({{m_panes}}, noGaps));
}

void TaskPlots::showEvidence(BundlePtr bundle, const TaskEvidence& evidence)
{
    m_bundle = std::move(bundle);
    m_evidence = evidence;
    drawClasses();
    m_scores->setChart(scoreChart(m_bundle->result, evidence));
    m_margins->setChart(marginChart(marginsOfClassifier(*m_bundle)));
    m_classes->setVisible(!m_classes->chart().isEmpty());
    m_margins->setVisible(!m_margins->chart().isEmpty());
    m_scores->setVisible(!m_scores->chart().isEmpty() || m_margins->isHidden());
    m_panes->shareRoom();
}

void TaskPlots::drawClasses()
{
    const int line = fontMetrics().height();
    const int room = std::max(3, (height() - 5 * line) / (line + spacing::tight));
    if (m_bundle)
        m_classes->setChart(classChart(m_bundle->result, m_evidence, static_cast<size_t>(room)));
}

void TaskPlots::resizeEvent(QResizeEvent* /*event*/)
{
    drawClasses();
}

} // namespace ql
