#include "ui/results/readout_strip.h"

#include "core/analysis/speed_wording.h"
#include "core/base/format.h"
#include "core/bundle/bundle.h"
#include "core/parity/metric.h"
#include "ui/common/icons.h"
#include "ui/common/labels.h"
#include "ui/common/layouts.h"
#include "ui/document/document.h"
#include "ui/results/figure_cells.h"
#include "ui/results/readout.h"

#include <QPushButton>

namespace ql {
namespace {

/// The few words under the verdict: the check that decided it.
QString verdictDetail(const RunResult& result)
{
    const Judgement& judgement = result.judgement;
    if (judgement.verdict != Verdict::Failed && (judgement.verdict == Verdict::NotChecked || !result.parity))
        return ReadoutStrip::tr("Accuracy is unknown");
    if (result.target && !result.target->runs())
        return ReadoutStrip::tr("The target refuses the file");
    if (judgement.verdict == Verdict::Passed && result.notice(kinds::otherRuntime) && !result.ranOnProvider())
        return ReadoutStrip::tr("On this CPU, not on the target");
    if (judgement.verdict == Verdict::Passed && result.target && !result.target->loadedWholly())
        return ReadoutStrip::tr("%n node(s) fell back to the CPU", nullptr,
                                static_cast<int>(result.target->cpuNodes.size()));
    if (judgement.verdict == Verdict::Passed && result.target)
        return ReadoutStrip::tr("On the target, with %n sample(s)", nullptr, static_cast<int>(result.parity->samples));
    if (judgement.verdict == Verdict::Inconclusive && judgement.samplesToSettle)
        return ReadoutStrip::tr("About %1 samples would settle it").arg(formatCount(*judgement.samplesToSettle));
    const auto decisive = std::ranges::find(judgement.checks, judgement.verdict, &ParityCheck::verdict);
    if (judgement.verdict == Verdict::Passed || decisive == judgement.checks.end())
        return ReadoutStrip::tr("On %n sample(s)", nullptr,
                                result.parity ? static_cast<int>(result.parity->samples) : 0);
    if (judgement.verdict == Verdict::Inconclusive)
        return decisive->kind == mainMetricOf(*result.parity).key && figureOf(result.parity->figures, decisive->kind)
                 ? ReadoutStrip::tr("Too close to the threshold to tell")
                 : ReadoutStrip::tr("%1: %2").arg(decisive->title.text(), decisive->measured.text());
    if (result.parity && decisive->kind == mainMetricOf(*result.parity).key)
        return ReadoutStrip::tr("Needs %1").arg(decisive->required.text());
    return ReadoutStrip::tr("%1: needs %2").arg(decisive->title.text(), decisive->required.text());
}

QString timeChangeText(const Latency& latency)
{
    return u"%1 → %2"_s.arg(formatMilliseconds(latency.floatModel.medianMs),
                            formatMilliseconds(latency.quantizedModel.medianMs));
}

void warnIfSlower(Readout& readout, const std::optional<Latency>& latency)
{
    readout.setSign(latency && latency->change() == SpeedChange::Slower ? std::optional(Tone::Warning) : std::nullopt,
                    lineIcon(u"warning", Tone::Warning));
}

} // namespace

ReadoutStrip::ReadoutStrip(Document& document)
    : m_document(document)
    , m_verdict(new Readout(tr("Parity"), tr("Whether the saved model met your thresholds on the evaluation samples.")))
    , m_size(new Readout(tr("Size"), tr("Both files on disk, with their external weights.")))
    , m_score(new Readout({}, {}))
    , m_speed(new Readout({}, {}))
    , m_prefill(new Readout({}, {}))
    , m_memory(new Readout(tr("Memory"), generationCostsNote().text()))
    , m_stale(new ToneBox(Tone::Warning))
    , m_staleReason(new ElidedLabel)
    , m_runAgain(new QPushButton(lineIcon(u"run"), {}))
{
    m_stale->setAccessibleName(tr("Out of date"));
    m_stale->setToolTip(plainToolTip(tr("The settings or the files have changed since these figures were measured.")));
    m_stale->setLayout(
        makeColumn({{m_staleReason}, {m_runAgain}}, {{spacing::normal, 3, spacing::normal, spacing::tight}, 2}));

    setAccessibleName(tr("Readouts"));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    QBoxLayout* row =
        makeRow({{m_verdict, 4}, {m_score, 5}, {m_size, 3}, {m_speed, 3}, {m_prefill, 3}, {m_memory, 3}, {m_stale}},
                {stripMargins, spacing::normal});
    for (const char* key : {metric_keys::sqnr, metric_keys::largestError}) {
        const Metric& metric = metricOf(key);
        m_metrics.emplace_back(&metric, new Readout(metric.title.text(), metric.explanation.text()));
        row->insertWidget(row->indexOf(m_stale), m_metrics.back().second, 3);
    }
    setLayout(row);
    m_stale->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Preferred);

    connect(m_runAgain, &QPushButton::clicked, this, &ReadoutStrip::runAgain);
    connect(&document.result, &ResultState::changed, this, &ReadoutStrip::showResult);
    connect(&document.result, &ResultState::staleChanged, this, &ReadoutStrip::showStaleness);
    connect(&document.runner, &Runner::taskChanged, this, &ReadoutStrip::showStaleness);
    showResult();
}

void ReadoutStrip::showResult()
{
    showStaleness();
    const BundlePtr bundle = m_document.result.bundle();
    m_score->setCaption(tr("Score"), tr("The figure that the model's task is judged by."));
    m_speed->setCaption(bundle && bundle->result.generation ? tr("New tokens") : tr("Speed"),
                        tr("Both models were timed in turn on this computer; other processors differ."));
    if (!bundle) {
        for (Readout* readout : findChildren<Readout*>()) {
            readout->setFigure(noFigure());
            readout->setSign({});
        }
        return;
    }
    const RunResult& result = bundle->result;
    m_size->setFigure(formatSizeChange(result.floatModel.sizeBytes, result.quantizedModel.sizeBytes),
                      formatCompression(result.floatModel.sizeBytes, result.quantizedModel.sizeBytes));
    showScore(result);
    showParity(result);
    showSpeed(result);
    showGenerationCosts(result);
    const Verdict verdict = result.judgement.verdict;
    m_verdict->setFigure(verdictTitle(verdict).text(), verdictDetail(result), result.judgement.summary.text());
    m_verdict->setSign(verdictTone(verdict), verdictIcon(verdict));
}

void ReadoutStrip::showStaleness()
{
    const BundlePtr bundle = m_document.result.bundle();
    const bool checking = m_document.runner.task() == Runner::Task::Checking;
    m_stale->setVisible(m_document.result.isStale());
    m_staleReason->setText(checking ? tr("Checking again…") : tr("Changed since this run"));
    m_runAgain->setText(m_document.result.bundleToCheck()  ? tr("Check again")
                        : bundle && bundle->isComparison() ? tr("Compare again")
                                                           : tr("Run again"));
    m_runAgain->setEnabled(m_document.runner.isIdle() && m_document.model.current());
    showWhatFits();
}

void ReadoutStrip::runAgain()
{
    const BundlePtr bundle = m_document.result.bundle();
    if (m_document.result.bundleToCheck())
        m_document.runner.startCheck();
    else if (bundle && bundle->isComparison())
        m_document.runner.startComparison(bundle->result.quantizedModel.path);
    else
        m_document.runner.startRun();
}

void ReadoutStrip::showWhatFits()
{
    const BundlePtr bundle = m_document.result.bundle();
    const Metric* main = bundle && bundle->result.parity ? &mainMetricOf(*bundle->result.parity) : nullptr;
    const int each = 10 * fontMetrics().height();
    const int room = width() - 5 * each - (m_document.result.isStale() ? each : 0);
    const bool generates = bundle && bundle->result.generation;
    for (int place = 0; const auto& [metric, readout] : m_metrics)
        readout->setVisible(room >= ++place * each && metric != main && !generates);
    for (int place = 0; Readout * readout : {m_prefill, m_memory})
        readout->setVisible(room >= ++place * each && generates);
}

void ReadoutStrip::resizeEvent(QResizeEvent* /*event*/)
{
    showWhatFits();
}

void ReadoutStrip::showScore(const RunResult& result)
{
    if (!result.parity) {
        m_score->setFigure(noFigure(), tr("Not measured"));
        return;
    }
    const Metric& metric = mainMetricOf(*result.parity);
    const std::optional<FoundTask>& found = result.parity->task;
    m_score->setCaption(found ? tr("%1: %2").arg(taskTitle(found->task).text(), metric.title.text())
                              : metric.title.text(),
                        metric.explanation.text());
    const Figure* figure = figureOf(result.parity->figures, metric.key);
    const QString interval = figure ? metric.intervalText(figure->interval) : QString();
    QStringList details{interval.isEmpty() ? metric.detailText(*result.parity) : tr("95% interval: %1").arg(interval)};
    const std::optional<double> limit = mainLimitOf(result);
    if (limit)
        details << (metric.isCeiling ? tr("At most %1") : tr("Limit: %1")).arg(metric.phrase(*limit).text());
    details.removeAll(QString());
    m_score->setFigure(figure ? scoreText(metric, figure->value, limit) : noFigure(), details.join(u" · "_s),
                       result.parity->sentence.text());
}

void ReadoutStrip::showParity(const RunResult& result)
{
    for (const auto& [metric, readout] : m_metrics) {
        const std::optional<double> value = result.parity ? valueOf(result.parity->figures, metric->key) : std::nullopt;
        readout->setFigure(value ? metric->text(*value) : noFigure(),
                           result.parity ? metric->detailText(*result.parity) : tr("Not measured"));
    }
}

void ReadoutStrip::showSpeed(const RunResult& result)
{
    const std::optional<Latency>& latency = result.latency;
    warnIfSlower(*m_speed, latency);
    if (!latency) {
        if (result.whyNoSpeed.isEmpty())
            m_speed->setFigure(noFigure(), tr("Not timed"));
        else
            m_speed->setFigure(tr("Unchecked"), tr("Not timed on the device"), result.whyNoSpeed.text());
        return;
    }
    QStringList notes{speedIntervalText(*latency)};
    for (const Latency* timed : latenciesOf(result))
        notes << tr("%1: %2").arg(threadsText(*timed), speedStagesText(*timed, result.otherName()));
    const QString times =
        result.generation ? tr("%1 → %2 a second")
                                .arg(tokensASecondText(latency->floatModel), tokensASecondText(latency->quantizedModel))
                          : timeChangeText(*latency);
    m_speed->setFigure(speedText(*latency),
                       cleanUpNote(*latency).isEmpty() ? times
                       : speedChangeWithin(latency->prepared->quantizingInterval) == SpeedChange::Faster
                           ? tr("Partly from graph clean-up")
                           : tr("From graph clean-up"),
                       notes.join(u'\n'));
}

void ReadoutStrip::showGenerationCosts(const RunResult& result)
{
    const std::optional<GenerationCosts>& costs = result.generation;
    if (!costs)
        return;
    m_prefill->setCaption(Message::tr("Prefill, %n token(s)", nullptr, costs->promptTokens).text(),
                          generationCostsNote().text());
    m_prefill->setFigure(speedText(costs->prefill), timeChangeText(costs->prefill), speedIntervalText(costs->prefill));
    warnIfSlower(*m_prefill, costs->prefill);
    if (costs->floatMemoryBytes && costs->quantizedMemoryBytes)
        m_memory->setFigure(formatSizeChange(*costs->floatMemoryBytes, *costs->quantizedMemoryBytes),
                            tr("While generating"));
    else
        m_memory->setFigure(noFigure(), tr("Not measured"));
}

} // namespace ql
