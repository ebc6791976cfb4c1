#include "ui/results/readout_strip.h"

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
    if (judgement.verdict == Verdict::NotChecked || !result.parity)
        return ReadoutStrip::tr("Accuracy is unknown");
    if (judgement.verdict == Verdict::Inconclusive && judgement.samplesToSettle)
        return ReadoutStrip::tr("About %1 samples would settle it").arg(formatCount(*judgement.samplesToSettle));
    const auto decisive = std::ranges::find(judgement.checks, judgement.verdict, &ParityCheck::verdict);
    if (judgement.verdict == Verdict::Passed || decisive == judgement.checks.end())
        return ReadoutStrip::tr("On %n sample(s)", nullptr, static_cast<int>(result.parity->samples));
    if (judgement.verdict == Verdict::Inconclusive && decisive->kind == metric_keys::agreement)
        return ReadoutStrip::tr("Too close to the threshold to tell");
    return ReadoutStrip::tr("%1: needs %2").arg(decisive->title.text(), decisive->required.text());
}

} // namespace

ReadoutStrip::ReadoutStrip(Document& document)
    : m_document(document)
    , m_verdict(new Readout(tr("Parity"), tr("Whether the saved model met your thresholds on samples that were not "
                                             "used to tune it.")))
    , m_size(new Readout(tr("Size"), tr("Both files on disk, with their external weights.")))
    , m_speed(new Readout(tr("Speed"),
                          tr("Both models were timed in turn on this computer; other processors differ. "
                             "The ratio is the median over the rounds, so it need not be that of the two times.")))
    , m_stale(new ToneBox(Tone::Warning))
    , m_runAgain(new QPushButton(lineIcon(u"run"), tr("Run again")))
{
    m_stale->setAccessibleName(tr("Out of date"));
    m_stale->setToolTip(plainToolTip(tr("The settings or the files have changed since these figures were measured.")));
    m_stale->setLayout(makeColumn({{new ElidedLabel(tr("Changed since this run"))}, {m_runAgain}},
                                  {{spacing::normal, 3, spacing::normal, spacing::tight}, 2}));

    setAccessibleName(tr("Readouts"));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    QBoxLayout* row = makeRow({{m_size}, {m_speed}, {m_verdict}, {m_stale}}, {stripMargins, spacing::normal});
    for (const Metric* metric : std::vector{&metricOf(metric_keys::agreement), &metricOf(metric_keys::sqnr),
                                            &metricOf(metric_keys::largestError)}) {
        m_metrics.emplace_back(metric, new Readout(metric->title.text(), metric->explanation.text()));
        row->insertWidget(row->indexOf(m_speed), m_metrics.back().second);
    }
    setLayout(row);
    m_stale->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Preferred);

    connect(m_runAgain, &QPushButton::clicked, &document.runner, &Runner::startRun);
    connect(&document.result, &ResultState::changed, this, &ReadoutStrip::showResult);
    connect(&document.result, &ResultState::staleChanged, this, &ReadoutStrip::showStaleness);
    connect(&document.runner, &Runner::taskChanged, this, &ReadoutStrip::showStaleness);
    showResult();
}

void ReadoutStrip::showResult()
{
    showStaleness();
    const BundlePtr bundle = m_document.result.bundle();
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
    showParity(result);
    showSpeed(result);
    const Verdict verdict = result.judgement.verdict;
    m_verdict->setFigure(verdictTitle(verdict).text(), verdictDetail(result));
    m_verdict->setSign(verdictTone(verdict), verdictIcon(verdict));
    m_verdict->setToolTip(plainToolTip(result.judgement.summary.text()));
}

void ReadoutStrip::showStaleness()
{
    const BundlePtr bundle = m_document.result.bundle();
    m_stale->setVisible(m_document.result.isStale());
    m_runAgain->setVisible(bundle && !bundle->isComparison());
    m_runAgain->setEnabled(m_document.runner.isIdle() && m_document.model.current());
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
    m_speed->setSign(latency && latency->speedup < 1 ? std::optional(Tone::Warning) : std::nullopt,
                     lineIcon(u"warning", Tone::Warning));
    if (!latency) {
        m_speed->setFigure(noFigure(), tr("Not timed"));
        return;
    }
    m_speed->setFigure(formatSpeedup(latency->speedup),
                       u"%1 → %2"_s.arg(formatMilliseconds(latency->floatModel.medianMs),
                                        formatMilliseconds(latency->quantizedModel.medianMs)));
}

} // namespace ql
