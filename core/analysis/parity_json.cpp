#include "core/analysis/parity_json.h"

#include "core/analysis/analysis_json.h"
#include "core/parity/metric.h"
#include "core/recipe/settings_json.h"

#include <cmath>

namespace ql {

// JsonLink finds these by the types of their arguments, which it would not in an unnamed namespace.
// NOLINTBEGIN(misc-use-anonymous-namespace)

static void linkFields(JsonLink& link, Agreement& agreement)
{
    link("rate", agreement.rate);
    link("interval", agreement.interval);
    link("decisions", agreement.decisions);
    link("effective_decisions", agreement.effectiveDecisions);
    link("top5_overlap", agreement.top5Overlap);
}

static void linkFields(JsonLink& link, Figure& figure)
{
    link("metric", figure.metric);
    link("value", figure.value);
    link("interval", figure.interval);
    link("strict", figure.strict);
    link.unlessEmpty("output", figure.output);
}

/// For a figure that also has a key of its own. Bundles of release 0.1.0 have only that.
static void linkFigure(JsonLink& link, const char* key, Figures& figures, const char* metric)
{
    std::optional<double> value = valueOf(figures, metric);
    link(key, value);
    if (value && !valueOf(figures, metric))
        figures.push_back({metric, *value});
}

static void linkFields(JsonLink& link, OutputParity& output)
{
    link("name", output.name);
    linkFields(link, output.error);
    link("class_axis", output.classAxis);
    link("class_count", output.classCount);
    link("agreement", output.agreement);
    link("values", output.values);
    link("non_finite", output.nonFinite);
    link("collapsed_channels", output.collapsedChannels);
    link("shape_mismatches", output.shapeMismatches);
    link("entries_matched", output.entriesMatched);
}

static void linkFields(JsonLink& link, Accuracy& accuracy)
{
    link("samples", accuracy.samples);
    link("float", accuracy.floatRate);
    link("quantized", accuracy.quantizedRate);
    link.derived("drop", accuracy.drop());
}

static void linkFields(JsonLink& link, ParityCheck& check)
{
    link("kind", check.kind);
    link("verdict", check.verdict);
    link("title", check.title);
    link("required", check.required);
    link("measured", check.measured);
    link.unlessEmpty("explanation", check.explanation);
}

// NOLINTEND(misc-use-anonymous-namespace)

namespace {

void linkTask(JsonLink& link, Parity& parity)
{
    std::optional<Task> task = parity.task ? std::optional(parity.task->task) : std::nullopt;
    link("task", task);
    link("task_sentence", parity.sentence);
    if (!task) {
        link.custom("task_found", {});
        return;
    }
    FoundTask& found = parity.task ? *parity.task : parity.task.emplace(*task);
    link.group("task_found", [&](JsonLink& fields) {
        fields("source", found.source);
        fields("how", found.how);
        fields.unlessEmpty("layout", found.layout);
    });
}

/// The task's main figure with its limit, which scripts would otherwise have to pick from the list.
QJsonValue scoreJson(const RunResult& result)
{
    const Figure* main = result.parity ? figureOf(result.parity->figures, mainMetricOf(*result.parity).key) : nullptr;
    if (!main)
        return {};
    Figure figure = *main;
    figure.strict = figure.strict.value_or(figure.value);
    JsonLink link;
    linkFields(link, figure);
    link.derived("limit", result.judgement.thresholds.minScore);
    link.derived("lower_is_better", mainMetricOf(*result.parity).isCeiling);
    return link.written();
}

} // namespace

void linkFields(JsonLink& link, SearchPoint& point)
{
    link("layers_changed", point.layersChanged);
    link("metrics", point.figures);
    linkFigure(link, "sqnr_db", point.figures, metric_keys::sqnr);
    linkFigure(link, "agreement", point.figures, metric_keys::agreement);
    link("size_bytes", point.sizeBytes);
    std::optional<double> speedup = link.source() ? std::nullopt : std::optional(point.estimatedSpeedup);
    link("estimated_speedup", speedup);
    point.estimatedSpeedup = speedup.value_or(std::nan(""));
    link("meets_target", point.meetsTarget);
    link("lacks_margin", point.lacksMargin);
    link("chosen", point.chosen);
}

void linkParity(JsonLink& link, RunResult& result)
{
    Parity parity = result.parity.value_or(Parity());
    linkTask(link, parity);
    link.custom("score", scoreJson(result));
    link("agreement", parity.agreement);
    link("accuracy", parity.accuracy);
    link("metrics", parity.figures);
    const std::optional<Agreement>& agreement = parity.agreement;
    // Bundles of release 0.1.0 have no list.
    if (agreement && !valueOf(parity.figures, metric_keys::agreement))
        parity.figures.push_back({metric_keys::agreement, agreement->rate, agreement->interval});
    if (parity.accuracy && !valueOf(parity.figures, metric_keys::accuracyDrop))
        parity.figures.push_back({metric_keys::accuracyDrop, parity.accuracy->drop()});
    linkFigure(link, "worst_sqnr_db", parity.figures, metric_keys::sqnr);
    linkFigure(link, "max_abs_error", parity.figures, metric_keys::largestError);
    linkFigure(link, "mean_abs_error", parity.figures, metric_keys::meanError);
    link("outputs", parity.outputs);
    link.derived("top1_agreement_rate", valueOf(parity.figures, metric_keys::agreement));

    link.derived("top1_agreement_interval", agreement ? std::optional(agreement->interval) : std::nullopt);
    parity.samples = result.evaluation.samples;
    if (valueOf(parity.figures, metric_keys::largestError))
        result.parity = parity;
}

void linkJudgement(JsonLink& link, Judgement& judgement)
{
    link("verdict", judgement.verdict);
    link.derived("parity_passed", judgement.verdict == Verdict::Passed);
    link("verdict_reason", judgement.summary);
    link("thresholds", judgement.thresholds);
    link("checks", judgement.checks);
    link("samples_to_settle", judgement.samplesToSettle);
    judgement.figuresMeetThresholds =
        judgement.verdict == Verdict::Passed || judgement.verdict == Verdict::Inconclusive;
}

} // namespace ql
