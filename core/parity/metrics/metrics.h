#pragma once

#include "core/parity/figure_arguments.h"
#include "core/parity/metric.h"

/// The entries of allMetrics(), and what their checks share.
namespace ql {

std::vector<Metric> generationMetrics();
std::vector<Metric> detectionMetrics();
std::vector<Metric> segmentationMetrics();
std::vector<Metric> taggingMetrics();
std::vector<Metric> classificationMetrics();
std::vector<Metric> multilabelMetrics();
std::vector<Metric> imageMetrics();
std::vector<Metric> rankingMetrics();
std::vector<Metric> embeddingMetrics();
std::vector<Metric> regressionMetrics();
std::vector<Metric> valueMetrics();
std::vector<Metric> accuracyMetrics();
Metric largestErrorMetric();
Metric meanErrorMetric();

/// Passes only where the figure's whole interval meets the limit, and notes how many samples would settle it.
ParityCheck scoreCheck(const Metric& metric, const Figure& figure, double limit, const Parity& parity,
                       Judgement& judgement);
/// The figure of each output that has one, the worst output's first.
Figures figuresOfOutputs(const Parity& parity, std::string_view metric);
/// Adds the first that failed, or else the first that is inconclusive, or else the first.
void addGravest(const std::vector<ParityCheck>& checks, Judgement& judgement);
/// The judge and the shortfall of a metric that has a default limit and none of its own.
void judgeScore(const Metric& metric, const Parity& parity, const Thresholds& asked, Judgement& judgement);
std::optional<double> scoreShortfallDb(const Metric& metric, const Parity& parity, const Thresholds& asked,
                                       SearchMargin margin);
/// For a limit on the share of decisions that differ.
double missShortfallDb(double missed, double allowed, SearchMargin margin);

/// For a limit that was asked for and could not be checked.
ParityCheck uncheckedLimit(std::string_view kind, const Message& title, const Message& required,
                           const Message& explanation);

} // namespace ql
