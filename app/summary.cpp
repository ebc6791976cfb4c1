#include "app/summary.h"

#include "app/text_table.h"
#include "core/analysis/speed_wording.h"
#include "core/analysis/target_scope.h"
#include "core/base/format.h"
#include "core/parity/metric.h"
#include "core/parity/task/generation_task.h"
#include "core/scheme/setting_names.h"
#include "ui/common/weight_wording.h"
#include "ui/draw/sample_drawing.h"

namespace ql {
namespace {

constexpr size_t findingsShown = 8;

void addSummaryRow(TextRows& rows, const Message& title, const Message& value)
{
    rows.emplace_back(title.text(), value.text());
}

/// A decoder's logits may all move together and change nothing, so their figures are shown only beside a limit.
bool isWorthARow(const Metric& metric, const Parity& parity, const Thresholds& thresholds)
{
    // The largest error's detail gives it.
    if (metric.key == metric_keys::meanError)
        return false;
    return !isOfGeneration(parity) || !metric.limit || thresholds.*metric.limit;
}

void addParityRows(TextRows& rows, const Parity& parity, const Thresholds& thresholds, bool heldOut)
{
    if (const std::optional<FoundTask>& found = parity.task) {
        const QString layout = found->layout.isEmpty() ? QString() : u" (%1)"_s.arg(found->layout);
        rows.emplace_back(Message::tr("Task").text(),
                          taskTitle(found->task).text() + layout + ". "_L1 + found->how.text());
    }
    addSummaryRow(rows, Message::tr("Samples"),
                  (heldOut ? Message::tr("%1, held out from the calibration data") : Message::tr("%1 for evaluation"))
                      .arg(formatCount(parity.samples)));
    for (const auto& [metric, value] : measuredMetrics(parity.figures)) {
        if (!isWorthARow(*metric, parity, thresholds))
            continue;
        const QString detail = metric->detailText(parity);
        rows.emplace_back(metric->title.text(),
                          metric->text(value) + (detail.isEmpty() ? detail : u" (%1)"_s.arg(detail)));
    }
}

void addGenerationRows(TextRows& rows, const GenerationCosts& costs, const Message& otherName)
{
    addSummaryRow(rows, Message::tr("Prefill, %n token(s)", nullptr, costs.promptTokens),
                  Message::literal(speedStagesText(costs.prefill, otherName)));
    if (costs.floatMemoryBytes && costs.quantizedMemoryBytes)
        rows.emplace_back(Message::tr("Memory").text(),
                          formatSizeChange(*costs.floatMemoryBytes, *costs.quantizedMemoryBytes));
}

QString markedContinuation(const std::vector<ListedItem>& items)
{
    QString text;
    for (bool marked = false; const ListedItem& item : items)
        text += item.changed && !std::exchange(marked, true) ? u'►' + item.text : item.text;
    return text;
}

/// Those of the prompt on which the models differ most.
QStringList continuationLines(const Bundle& bundle)
{
    const std::optional<Parity>& parity = bundle.result.parity;
    const std::vector<Disagreement>& entries = bundle.analysis.disagreements;
    if (!parity || !isOfGeneration(*parity) || entries.empty() || !keepsWords(entries.front()))
        return {};
    constexpr qsizetype longestPrompt = 240;
    const Disagreement& entry = entries.front();
    const Message title = entry.share > 0
                            ? Message::tr("The continuations differ for %1 of the %2 prompts, and most for this "
                                          "one. ► marks the first difference.")
                                  .arg(bundle.analysis.disagreeingSamples)
                                  .arg(parity->samples)
                            : Message::tr("The continuations are the same for every prompt, such as this one.");
    const TextRows rows{{Message::tr("Prompt").text(),
                         entry.name.size() > longestPrompt ? u'…' + entry.name.right(longestPrompt) : entry.name},
                        {u"fp32"_s, markedContinuation(entry.floatItems)},
                        {bundle.result.otherName().text(), markedContinuation(entry.quantizedItems)}};
    return QStringList{{}, title.text()} + twoColumns(rows).split(u'\n');
}

void addTargetRows(TextRows& rows, const TargetRecord& target)
{
    addSummaryRow(rows, Message::tr("Target"), target.facts.title());
    if (const Message placement = target.placement(); !placement.isEmpty())
        addSummaryRow(rows, {}, placement);
    for (const TargetFigure& figure : target.figures) {
        if (const QString text = targetFigureText(figure); !text.isEmpty())
            rows.emplace_back(QString(), text);
    }
}

TextRows figureRows(const Bundle& bundle)
{
    const RunResult& result = bundle.result;
    TextRows rows;
    for (const EditRecord& edit : result.edits)
        addSummaryRow(rows, Message::tr("Edited first"), Message::tr("%1. %2").arg(edit.description).arg(edit.finding));
    const std::int64_t before = result.floatModel.sizeBytes;
    const std::int64_t after = result.quantizedModel.sizeBytes;
    rows.emplace_back(Message::tr("Size").text(),
                      formatSizeChange(before, after) + ", "_L1 + formatCompression(before, after));
    if (result.parity)
        addParityRows(rows, *result.parity, result.judgement.thresholds, result.heldOut);
    if (result.target)
        addTargetRows(rows, *result.target);
    if (!result.whyNoSpeed.isEmpty()) {
        // Otherwise the verdict or a warning says why.
        const bool isTold = result.whyNoSpeed == result.whyNoKernels && (result.parity || result.target);
        addSummaryRow(rows, Message::tr("Speed"), isTold ? Message::tr("Unchecked") : result.whyNoSpeed);
    }
    if (const std::optional<Latency>& latency = result.latency) {
        addSummaryRow(rows, Message::tr("Speed"),
                      Message::tr("%1 (%2)").arg(speedText(*latency)).arg(speedIntervalText(*latency)));
    }
    for (const Latency* latency : latenciesOf(result)) {
        const QString threads = threadsText(*latency);
        rows.emplace_back(result.generation ? Message::tr("New token, %1").arg(threads).text() : threads,
                          speedStagesText(*latency, result.otherName()));
    }
    if (result.generation)
        addGenerationRows(rows, *result.generation, result.otherName());
    if (const auto& held = result.integerShareLimit; held && held->share && !held->readBack)
        addSummaryRow(rows, Message::tr("Integer kernels"),
                      Message::tr("%1 of the multiply-accumulates, as planned").arg(formatPercent(*held->share)));
    else if (!result.whyNoKernels.isEmpty())
        addSummaryRow(rows, Message::tr("Integer kernels"), Message::tr("Unchecked"));
    else if (result.integerMacShare && result.otherIsQuantized() && noSpeedNote(result).isEmpty())
        addSummaryRow(rows, Message::tr("Integer kernels"),
                      Message::tr("%1 of the multiply-accumulates").arg(formatPercent(*result.integerMacShare)));
    if (result.mode && result.preset) {
        const QString mode = result.mode == Mode::Weights ? runModeTitle(bundle).text() : QString(nameOf(*result.mode));
        rows.emplace_back(Message::tr("Settings").text(),
                          u"%1, %2, %3"_s.arg(mode, nameOf(*result.preset), result.backend));
    }
    return rows;
}

Message severityWord(Severity severity)
{
    if (severity == Severity::Information)
        return Message::tr("Note");
    return severity == Severity::Warning ? Message::tr("Warning") : Message::tr("Failure");
}

TextRows findingRows(std::vector<Finding> findings)
{
    // The first stands under the verdict, and the second is about operator times, which the summary never shows.
    std::erase_if(findings, [](const Finding& one) {
        return one.notice.kind == kinds::noSpeedFromIntegers || one.notice.kind == "large_graph";
    });
    TextRows rows;
    for (const Finding& finding : findings) {
        // Notes give way first; no warning is ever left out.
        if (rows.size() < findingsShown || finding.notice.severity != Severity::Information)
            rows.emplace_back(severityWord(finding.notice.severity).text(),
                              QString(finding.notice.message.text() + u' ' + finding.remedy.text()).trimmed());
    }
    if (const size_t rest = findings.size() - rows.size(); rest > 0)
        addSummaryRow(rows, Message::tr("Note"), Message::tr("More notes in the report and the window: %1.").arg(rest));
    return rows;
}

} // namespace

QStringList summaryLines(const Bundle& bundle, const QString& reportPath)
{
    const Judgement& judgement = bundle.result.judgement;
    QStringList lines{verdictTitle(judgement.verdict).text() + ": "_L1 + judgement.summary.text()};
    if (const std::optional<Parity>& parity = bundle.result.parity; parity && !parity->sentence.isEmpty())
        lines << parity->sentence.text();
    if (const Message noSpeed = noSpeedNote(bundle.result); !noSpeed.isEmpty())
        lines << noSpeed.text();
    lines << QString() << twoColumns(figureRows(bundle)).split(u'\n') << continuationLines(bundle);
    if (const TextRows rows = findingRows(bundle.analysis.findings); !rows.empty())
        lines << QString() << twoColumns(rows).split(u'\n');
    if (!bundle.folder.isEmpty())
        lines << QString() << Message::tr("Bundle").text() + ": "_L1 + QDir::toNativeSeparators(bundle.folder);
    if (!bundle.result.copiedFiles.empty())
        lines << copiedFilesNote(bundle.result).text();
    if (!reportPath.isEmpty())
        lines << QString() << Message::tr("Report").text() + ": "_L1 + QDir::toNativeSeparators(reportPath);
    return lines;
}

} // namespace ql
