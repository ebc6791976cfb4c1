#include "ui/results/search_outcome.h"

#include "core/analysis/speed_wording.h"
#include "core/base/format.h"
#include "core/parity/metric.h"
#include "core/scheme/techniques.h"
#include "ui/results/figure_cells.h"

#include <cmath>

namespace ql {

QString searchPointText(const SearchPoint& point)
{
    QStringList parts{Message::tr("%n layer(s) changed", nullptr, point.layersChanged).text()};
    for (const MeasuredMetric& measured : measuredMetrics(point.figures)) {
        if (measured.metric->defaultLimit)
            parts.append(measured.titledText());
    }
    parts << formatBytes(point.sizeBytes);
    if (!std::isnan(point.estimatedSpeedup))
        parts << Message::tr("%1 the speed of fp32, by estimate").arg(formatRatio(point.estimatedSpeedup)).text();
    if (point.lacksMargin)
        parts.append(Message::tr("meets the target, without a safe margin").text());
    return parts.join(u" · "_s);
}

SearchVerdict searchOutcome(const RunResult& result, bool stoppedEarly)
{
    const Verdict verdict = result.judgement.verdict;
    const auto chosen = std::ranges::find(result.search, true, &SearchPoint::chosen);
    const bool missed = chosen != result.search.end() && !chosen->meetsTarget;

    Message headline = Message::tr("The result was not checked");
    if (verdict == Verdict::Passed)
        headline = Message::tr("The target is met");
    else if (missed && stoppedEarly)
        headline = Message::tr("The search was stopped before the target was met");
    else if (missed)
        headline = Message::tr("The target cannot be met with these settings and this time");
    else if (verdict == Verdict::Failed)
        headline = Message::tr("The target is missed on the evaluation samples");
    else if (verdict == Verdict::Inconclusive)
        headline = Message::tr("The target may be met, but the check was inconclusive");

    QStringList lines{result.judgement.summary.text()};
    if (chosen != result.search.end()) {
        const Message kept = missed ? Message::tr("The closest was kept. On calibration data: %1")
                                    : Message::tr("Chosen, on calibration data: %1");
        lines.append(kept.arg(searchPointText(*chosen)).text());
    }
    for (const TechniqueOutcome& outcome : result.techniques) {
        if (result.search.empty() && outcome.technique == infoOf(Technique::Search).key)
            lines.append(outcome.detail.text());
    }
    lines.append(noSpeedNote(result).text());
    lines.removeAll(QString());
    return {verdictTone(verdict), headline.text(), lines.join(u'\n')};
}

} // namespace ql
