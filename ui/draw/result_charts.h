#pragma once

#include "core/analysis/analysis.h"
#include "core/parity/metric.h"
#include "ui/draw/chart.h"

/// Charts of a whole run, for the window and the report.
namespace ql {

ChartAxis metricAxis(const Metric& metric);

/// Agreement against the lead of fp32's best class over its second.
Chart marginChart(const std::vector<MarginBin>& margins);

/// The operators that take longest; those past `most` are summed.
Chart operatorTimeChart(const std::vector<OperatorTime>& times, const QString& otherName, size_t most = 7);
/// Where the bytes of both files went.
Chart sizeChart(const std::vector<SizePart>& parts, const QString& otherName);

/// One run, or one candidate of a search.
struct TradeOffPoint {
    QString label;
    Verdict verdict = Verdict::NotChecked;
    Figures figures;
    std::int64_t sizeBytes = 0;
    std::optional<double> speedup;
};

struct TradeOff {
    enum class Cost : std::uint8_t { Size, Speed, EstimatedSpeed };

    Cost cost = Cost::Size;
    /// SQNR is the one that every model has.
    const Metric* metric = &metricOf(metric_keys::sqnr);
    /// The threshold on the metric.
    std::optional<double> target;
};

/// Parity against size or speed. A point's id is its index.
Chart tradeOffChart(const std::vector<TradeOffPoint>& points, const TradeOff& tradeOff);

} // namespace ql
