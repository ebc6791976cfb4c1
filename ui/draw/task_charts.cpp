#include "ui/draw/task_charts.h"

#include "core/base/format.h"
#include "core/parity/metric.h"
#include "ui/draw/result_charts.h"
#include "ui/draw/sample_drawing.h"

#include <algorithm>

namespace ql {
namespace {

Message classChartTitle(Task task, bool all)
{
    if (task == Task::Regression)
        return all ? Message::tr("Each channel") : Message::tr("The worst %1 of %2 channels");
    if (task == Task::Tagging)
        return all ? Message::tr("Each tag") : Message::tr("The worst %1 of %2 tags");
    if (task == Task::Multilabel)
        return all ? Message::tr("Each label") : Message::tr("The worst %1 of %2 labels");
    return all ? Message::tr("Each class") : Message::tr("The worst %1 of %2 classes");
}

/// Worst first. Where objects or samples are counted, a class that loses many comes before one that loses its only one.
std::vector<ClassFigure> classesWorthShowing(std::vector<ClassFigure> classes, Task task, size_t most)
{
    if (task != Task::Regression && task != Task::Segmentation) {
        std::ranges::stable_sort(classes, std::greater(), [](const ClassFigure& figure) {
            return (1 - figure.score) * static_cast<double>(figure.floatCount + figure.quantizedCount);
        });
    }
    classes.resize(std::min(most, classes.size()));
    std::ranges::stable_sort(classes, {}, &ClassFigure::score);
    return classes;
}

struct ScoreWords {
    Message title;
    /// Takes a model's name.
    Message axis;
    bool isShare = false;
};

ScoreWords scoreWordsOf(Task task)
{
    switch (task) {
    case Task::Detection:
        return {Message::tr("Each object's score"), Message::tr("Score in %1"), true};
    case Task::Multilabel:
        return {Message::tr("Each label's score"), Message::tr("Score in %1"), true};
    case Task::Classification:
    case Task::Tagging:
        return {Message::tr("Confidence in the first choice"), Message::tr("Confidence of %1"), true};
    case Task::Ranking:
        return {Message::tr("The scores that are ranked"), Message::tr("Score in %1")};
    case Task::Embedding:
        return {Message::tr("Similarity of neighbours"), Message::tr("Cosine in %1")};
    case Task::Segmentation:
    case Task::Image:
        return {Message::tr("Values of some pixels"), Message::tr("Value in %1")};
    case Task::Generation:
        return {Message::tr("Log-probabilities of the generated tokens"), Message::tr("Log-probability in %1")};
    case Task::Regression:
        break;
    }
    return {Message::tr("Output values"), Message::tr("Value in %1")};
}

} // namespace

Chart classChart(const RunResult& result, const TaskEvidence& evidence, size_t most)
{
    Chart chart{.sideways = true, .emptyText = Message::tr("This task has no figure for each class.").text()};
    if (!result.parity || evidence.classes.empty())
        return chart;
    const Task task = shownTask(*result.parity);
    const Metric& metric = mainMetricOf(task);
    const size_t shown = std::min(most, evidence.classes.size());
    chart.title =
        classChartTitle(task, shown == evidence.classes.size()).arg(shown).arg(evidence.classes.size()).text();
    chart.x.title = (task == Task::Regression ? Message::tr("Channel") : Message::tr("Class")).text();
    chart.y = metricAxis(metric);
    if (task == Task::Segmentation)
        chart.y.title = u"IoU"_s;
    if (metric.unit == Metric::Unit::Share)
        chart.y.range = {-0.01, 1.04};
    // A few bars would otherwise grow as thick as the plot is high.
    const double rows = std::max(static_cast<double>(shown), 0.5 * static_cast<double>(most));
    const double spare = (rows - static_cast<double>(shown)) / 2;
    chart.x.range = {-0.6 - spare, rows - spare - 0.4};

    ChartSeries bars{.name = chart.y.title, .style = ChartSeries::Style::Bars, .role = ChartSeries::Role::Quantized};
    for (const ClassFigure& figure : classesWorthShowing(evidence.classes, task, most)) {
        bars.add(static_cast<double>(bars.x.size()), figure.score);
        if (task == Task::Regression) {
            chart.x.categories.append(Message::tr("Channel %1").arg(figure.index).text());
            continue;
        }
        // How often a class occurs says how much its figure weighs. A count of pixels says little.
        const QString name = classTitle(figure.index, figure.name);
        chart.x.categories.append(task == Task::Segmentation ? name
                                                             : u"%1 (%2)"_s.arg(name, formatCount(figure.floatCount)));
        bars.labels.append(Message::tr("%1: %2 in fp32, %3 in %4")
                               .arg(name)
                               .arg(formatCount(figure.floatCount))
                               .arg(formatCount(figure.quantizedCount))
                               .arg(result.otherName())
                               .text());
    }
    chart.series = {bars};
    if (const std::optional<double> limit = limitOf(metric, *result.parity, result.judgement.thresholds))
        chart.guides.push_back({Qt::Horizontal, *limit, Message::tr("Limit").text()});
    return chart;
}

Chart scoreChart(const RunResult& result, const TaskEvidence& evidence)
{
    const ScoreWords words = scoreWordsOf(result.parity ? shownTask(*result.parity) : Task::Regression);
    ChartSeries points{.name = words.title.text(), .style = ChartSeries::Style::Points};
    for (const ScatterPoint& point : evidence.scores)
        points.add(point.reference, point.quantized);
    const auto axisOf = [&](const Message& model) {
        const QString title = words.axis.arg(model).text();
        return words.isShare ? ChartAxis{title, ChartAxis::Scale::Percent, {}, {{-0.03, 1.03}}} : ChartAxis{title};
    };
    return {.title = words.title.text(),
            .x = axisOf(Message::literal(u"fp32"_s)),
            .y = axisOf(result.otherName()),
            .series = {points},
            .diagonal = true,
            .emptyText = Message::tr("This result holds no scores.").text()};
}

} // namespace ql
