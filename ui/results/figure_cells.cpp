#include "ui/results/figure_cells.h"

#include "core/base/format.h"
#include "core/browse/captions.h"
#include "core/parity/metric.h"
#include "ui/common/icons.h"
#include "ui/draw/colours.h"

#include <algorithm>
#include <array>

namespace ql {

FigureCell textCell(std::string_view name)
{
    return {toQString(name)};
}

FigureCell nodeNameCell(std::string_view shortName, std::string_view fullName)
{
    FigureCell cell = textCell(shortName);
    if (!fullName.empty() && fullName != shortName)
        cell.toolTip = cell.text + u'\n' + displayText(fullName);
    return cell;
}

FigureCell numberCell(double value)
{
    return {formatNumber(value), value};
}

FigureCell countCell(std::int64_t count)
{
    return {formatCount(count), static_cast<double>(count)};
}

FigureCell sqnrCell(double sqnrDb)
{
    // The worst figures keep a stub of a bar, for its colour.
    constexpr double fullBarDb = 60;
    return {.text = metricOf(metric_keys::sqnr).text(sqnrDb),
            .value = sqnrDb,
            .bar = std::clamp(sqnrDb / fullBarDb, 0.04, 1.0),
            .barColour = errorColour(sqnrDb)};
}

std::optional<double> mainLimitOf(const RunResult& result)
{
    return limitOf(mainMetricOf(*result.parity), *result.parity, result.judgement.thresholds);
}

QString scoreText(const Metric& metric, double value, std::optional<double> limit)
{
    const bool mayNeedDigits = metric.isCeiling || (metric.unit == Metric::Unit::Share && value < 1);
    return mayNeedDigits ? metric.phrase(value, limit).text() : metric.text(value);
}

Tone verdictTone(Verdict verdict)
{
    constexpr std::array tones{Tone::Success, Tone::Failure, Tone::Warning, Tone::Muted};
    return tones.at(static_cast<size_t>(verdict));
}

QIcon verdictIcon(Verdict verdict)
{
    constexpr std::array names{u"success", u"failure", u"warning", u"help"};
    return lineIcon(names.at(static_cast<size_t>(verdict)), verdictTone(verdict));
}

QString sqnrExplanation()
{
    return Message::tr("SQNR sets the signal against the error, and higher is better: at 40 dB the error is a "
                       "hundredth of the signal, and at 20 dB a tenth.")
        .text();
}

void addErrorColumns(std::vector<FigureColumn>& columns, const std::function<ErrorFigures(size_t row)>& errorOf)
{
    columns.push_back(
        {.title = Message::tr("Cosine").text(),
         .toolTip = Message::tr("1 means that both models' values point the same way.").text(),
         .cell = [errorOf](size_t row) { return FigureCell{formatCosine(errorOf(row).cosine), errorOf(row).cosine}; }});
    columns.push_back(
        {.title = Message::tr("Max error").text(),
         .toolTip = Message::tr("The largest difference between a value of fp32 and the other model's.").text(),
         .cell = [errorOf](size_t row) { return numberCell(errorOf(row).maxAbsError); }});
    columns.push_back({.title = Message::tr("Mean error").text(),
                       .toolTip = Message::tr("The average difference between the two models' values.").text(),
                       .cell = [errorOf](size_t row) { return numberCell(errorOf(row).meanAbsError); }});
}

} // namespace ql
