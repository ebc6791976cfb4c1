#include "ui/results/run_table.h"

#include "core/analysis/speed_wording.h"
#include "core/base/format.h"
#include "core/base/thread_locale.h"
#include "core/parity/metric.h"
#include "core/scheme/setting_titles.h"
#include "ui/common/icons.h"
#include "ui/common/weight_wording.h"
#include "ui/results/figure_cells.h"

namespace ql {
namespace {

FigureCell runSettingsCell(const Bundle& run)
{
    QStringList lines{runSettingsText(run)};
    for (const TechniqueOutcome& outcome : run.result.techniques) {
        if (!outcome.detail.isEmpty())
            lines.append(outcome.detail.text());
    }
    if (run.result.calibration.samples > 0)
        lines.append(Message::tr("Calibration samples: %1").arg(run.result.calibration.samples).text());
    return {.text = lines.first(), .toolTip = lines.join(u'\n')};
}

FigureCell runSizeCell(const Bundle& run)
{
    const std::int64_t bytes = run.result.quantizedModel.sizeBytes;
    return {.text = formatBytes(bytes),
            .value = static_cast<double>(bytes),
            .toolTip = formatCompression(run.result.floatModel.sizeBytes, bytes)};
}

FigureCell speedCellOf(const std::optional<Latency>& latency)
{
    if (!latency)
        return {};
    return {.text = speedText(*latency), .value = latency->speedup, .toolTip = speedIntervalText(*latency)};
}

FigureCell runSpeedCell(const Bundle& run)
{
    const Message& why = run.result.whyNoSpeed;
    return why.isEmpty() ? speedCellOf(run.result.latency)
                         : FigureCell{.text = Message::tr("Unchecked").text(), .toolTip = why.text()};
}

FigureCell runPrefillCell(const Bundle& run)
{
    return speedCellOf(run.result.generation ? std::optional(run.result.generation->prefill) : std::nullopt);
}

FigureCell runMemoryCell(const Bundle& run)
{
    const auto bytes = run.result.generation ? run.result.generation->quantizedMemoryBytes : std::nullopt;
    return bytes ? FigureCell{formatBytes(*bytes), static_cast<double>(*bytes)} : FigureCell();
}

FigureCell runLimitCell(const Bundle& run)
{
    const std::optional<double> limit = run.result.parity ? mainLimitOf(run.result) : std::nullopt;
    if (!limit)
        return {};
    const Metric& metric = mainMetricOf(*run.result.parity);
    const Message text =
        metric.isCeiling ? Message::tr("At most %1").arg(metric.phrase(*limit)) : metric.phrase(*limit);
    return {.text = text.text(), .value = limit, .toolTip = metric.title.text()};
}

/// The main figures of the runs' tasks, and those that help to choose between runs.
std::vector<const Metric*> metricsOfRuns(const std::vector<BundlePtr>& runs, bool main)
{
    constexpr std::array<std::string_view, 8> telling{
        metric_keys::klTail,       metric_keys::sameTopToken, metric_keys::quantizedPerplexity,
        metric_keys::quantizedMap, metric_keys::quantizedIou, metric_keys::accuracyDrop,
        metric_keys::sqnr,         metric_keys::largestError};
    std::vector<const Metric*> metrics;
    for (const Metric& metric : allMetrics()) {
        bool measured = false;
        bool leads = false;
        for (const BundlePtr& run : runs) {
            const std::optional<Parity>& parity = run->result.parity;
            measured |= parity && figureOf(parity->figures, metric.key) != nullptr;
            leads |= parity && &mainMetricOf(*parity) == &metric;
        }
        if (measured && (main ? leads : !leads && std::ranges::count(telling, metric.key) > 0))
            metrics.push_back(&metric);
    }
    return metrics;
}

FigureCell runDateCell(const Bundle& run)
{
    return {threadLocale().toString(run.result.created.toLocalTime(), QLocale::ShortFormat),
            static_cast<double>(run.result.created.toMSecsSinceEpoch())};
}

} // namespace

QString runSettingsText(const Bundle& run)
{
    if (run.isComparison())
        return Message::tr("Comparison with another model").text();
    QStringList parts{presetTitle(run.result.preset.value_or(run.recipe.settings.preset)).text(),
                      runModeTitle(run).text(), QFileInfo(run.result.backend).fileName()};
    if (const std::optional<TargetRecord>& target = run.result.target)
        parts.append(target->facts.provider.empty() ? u"ONNX Runtime "_s + target->facts.runtimeVersion
                                                    : toQString(target->facts.provider));
    if (const auto edits = static_cast<int>(run.recipe.edits.size()); edits > 0)
        parts.append(Message::tr("%n edit(s)", nullptr, edits).text());
    if (const auto rules = static_cast<int>(run.recipe.settings.rules.size()); rules > 0)
        parts.append(Message::tr("%n rule(s)", nullptr, rules).text());
    return parts.join(u" · "_s);
}

std::vector<FigureColumn> runColumns(const std::vector<BundlePtr>& runs, std::optional<size_t> onShow)
{
    using enum FigureColumn::Kind;
    std::vector<FigureColumn> columns{{Message::tr("Run").text(), Number,
                                       Message::tr("The arrow marks the run whose results are on show.").text(),
                                       [count = runs.size(), onShow](size_t row) {
                                           FigureCell cell = countCell(static_cast<std::int64_t>(count - row));
                                           cell.icon = row == onShow ? lineIcon(u"right", Tone::Accent) : QIcon();
                                           return cell;
                                       }}};
    const auto add = [&](const Message& title, FigureColumn::Kind kind,
                         const std::function<FigureCell(const Bundle&)>& cell) {
        columns.push_back({title.text(), kind, {}, [runs, cell](size_t row) { return cell(*runs[row]); }});
    };
    add(Message::tr("Verdict"), Text, [](const Bundle& run) {
        const Verdict verdict = run.result.judgement.verdict;
        return FigureCell{.text = verdictTitle(verdict).text(), .icon = verdictIcon(verdict)};
    });
    add(Message::tr("Settings"), Name, runSettingsCell);
    const auto addMetrics = [&](bool main) {
        for (const Metric* metric : metricsOfRuns(runs, main)) {
            add(metric->title, Number, [metric, main](const Bundle& run) {
                const auto value = run.result.parity ? valueOf(run.result.parity->figures, metric->key) : std::nullopt;
                if (!value)
                    return FigureCell();
                return FigureCell{main ? scoreText(*metric, *value, mainLimitOf(run.result)) : metric->text(*value),
                                  value};
            });
        }
    };
    addMetrics(true);
    add(Message::tr("Limit"), Number, runLimitCell);
    add(Message::tr("Size"), Number, runSizeCell);
    const bool generates =
        std::ranges::any_of(runs, [](const BundlePtr& run) { return run->result.generation.has_value(); });
    add(generates ? Message::tr("New tokens") : Message::tr("Speed"), Number, runSpeedCell);
    if (generates) {
        add(Message::tr("Prefill"), Number, runPrefillCell);
        add(Message::tr("Memory"), Number, runMemoryCell);
    }
    addMetrics(false);
    add(Message::tr("Samples"), Number,
        [](const Bundle& run) { return run.result.parity ? countCell(run.result.parity->samples) : FigureCell(); });
    add(Message::tr("When"), Text, runDateCell);
    return columns;
}

} // namespace ql
