#include "ui/results/task_summary.h"

#include "core/analysis/result.h"
#include "core/base/format.h"
#include "core/parity/metric.h"
#include "ui/common/labels.h"
#include "ui/document/document.h"
#include "ui/forms/settings_form.h"
#include "ui/forms/task_fields.h"
#include "ui/results/figure_cells.h"
#include "ui/results/panel_widgets.h"

namespace ql {
namespace {

QString howTaskWasFound(const Parity& parity)
{
    if (!parity.task)
        return TaskSummary::tr("An earlier release made this result, and looked for no task.");
    QString text = parity.task->how.text();
    if (!parity.task->layout.isEmpty() && !text.contains(parity.task->layout))
        text += u' ' + TaskSummary::tr("Layout: %1.").arg(parity.task->layout);
    return text;
}

void listTaskFigure(FactList& list, const Metric& metric, const Figure& figure)
{
    const QString interval = metric.intervalText(figure.interval);
    QStringList tip{metric.explanation.text()};
    if (!interval.isEmpty())
        tip << TaskSummary::tr("95% interval: %1").arg(interval);
    if (figure.strict && metric.text(*figure.strict) != metric.text(figure.value))
        tip << TaskSummary::tr("With near ties counted as differences: %1").arg(metric.text(*figure.strict));
    list.add(metric.title.text(),
             interval.isEmpty() ? metric.text(figure.value) : u"%1 (%2)"_s.arg(metric.text(figure.value), interval),
             tip.join(u'\n').trimmed());
}

} // namespace

TaskSummary::TaskSummary(Document& document)
    : m_form(new SettingsForm)
    , m_how(narrowable(makeHintLabel()))
    , m_figures(new FactList)
{
    addTaskFields(document, *m_form);
    addScoreLimitField(document, *m_form);
    setLayout(
        makeColumn({{m_form}, {m_how}, {makeHeadingLabel(tr("Figures, with 95% intervals"))}, {m_figures}, {Stretch()}},
                   {panelMargins, spacing::normal}));

    const auto followModel = [this, &document] { m_form->setEnabled(document.model.current() != nullptr); };
    followModel();
    connect(&document.model, &ModelState::changed, this, followModel);
}

void TaskSummary::showResult(const RunResult& result)
{
    const Parity& parity = *result.parity;
    m_how->setText(howTaskWasFound(parity));
    m_figures->clear();
    std::vector<MeasuredMetric> measured = measuredMetrics(parity.figures);
    std::ranges::stable_partition(measured,
                                  [&](const MeasuredMetric& one) { return one.metric == &mainMetricOf(parity); });
    for (const MeasuredMetric& one : measured) {
        // The readouts and the table of outputs have these.
        if (one.metric->key != metric_keys::largestError && one.metric->key != metric_keys::meanError)
            listTaskFigure(*m_figures, *one.metric, *figureOf(parity.figures, one.metric->key));
    }
    if (const std::optional<Accuracy>& accuracy = parity.accuracy) {
        const QString tip = tr("Against the labels of %n sample(s).", nullptr, static_cast<int>(accuracy->samples));
        m_figures->add(tr("Accuracy of %1").arg(u"fp32"_s), formatPercent(accuracy->floatRate), tip);
        m_figures->add(tr("Accuracy of %1").arg(result.otherName().text()), formatPercent(accuracy->quantizedRate),
                       tip);
    }
    m_figures->add(tr("Samples"), result.heldOut
                                      ? tr("%1, held out from the calibration data").arg(formatCount(parity.samples))
                                      : formatCount(parity.samples));
}

} // namespace ql
