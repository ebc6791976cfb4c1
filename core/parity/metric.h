#pragma once

#include "core/parity/output_figures.h"
#include "core/parity/parity.h"

#include <memory>

namespace ql {

/// What is known of one graph output before comparing.
struct OutputRole {
    std::string name;
    /// From 0, where the output holds scores of classes.
    std::optional<int> classAxis;
    /// The axis that per-channel figures follow.
    std::optional<int> channelAxis;
    /// The output holds the chosen classes themselves, from an ArgMax.
    bool holdsDecisions = false;
};

/// One output of both models as float32. Filler rows and padded tokens are gone, unless the two differ in shape.
struct OutputPair {
    /// Null where the output holds no numbers, or came whole with the first sample of its batch.
    Tensor reference;
    Tensor other;
    /// Where the role's channel axis has come to lie.
    std::optional<int> channelAxis;
    /// More than one for a batch that cannot be told apart.
    int samples = 1;
};

struct SampleOutputs {
    size_t sample = 0;
    std::optional<int> label;
    /// One for each role.
    std::vector<OutputPair> outputs;
};

/// All that comparing the outputs has shown.
struct Comparison {
    Parity parity;
    std::vector<OutputFigures> outputs;
    /// Those that fp32 was surest of, without names or thumbnails.
    std::vector<Disagreement> disagreements;
    std::int64_t disagreeingSamples = 0;
    Notices notices;
};

/// A metric's running sums, in bounded memory. Each feed gets one of its own, and they are merged in order.
class MetricTally {
public:
    MetricTally() = default;
    Q_DISABLE_COPY_MOVE(MetricTally)
    virtual ~MetricTally() = default;

    virtual void add(const SampleOutputs& sample) = 0;
    /// `later` is of the same class.
    virtual void merge(const MetricTally& later) = 0;
    /// Adds its figures. `into` has its entries for the outputs already.
    virtual void report(Comparison& into) const = 0;
};

template <typename Tally> std::unique_ptr<MetricTally> makeTally(const std::vector<OutputRole>& roles)
{
    return std::make_unique<Tally>(roles);
}

/// How far beyond the thresholds a search aims.
struct SearchMargin {
    double db = 0;
    /// An interval must clear a threshold on a rate too, so only this share of the allowed misses is used.
    double missShare = 1;
};

/// One way to tell how faithful a model is.
struct Metric {
    enum class Unit : std::uint8_t { Share, Decibels, Number, Points };

    /// Of its figure, and the kind of its checks.
    std::string_view key;
    Message title;
    /// For someone who has not met it before.
    Message explanation;
    Unit unit = Unit::Number;
    /// It has a place among the readouts.
    bool isHeadline = false;
    /// Null where the user can set none.
    std::optional<double> Thresholds::* limit = nullptr;
    /// Where it may decide without a limit of the user's.
    std::optional<double> defaultLimit;

    // Each of these four may be null.

    /// Not needed where another metric's tally gives its figure too.
    std::unique_ptr<MetricTally> (*tally)(const std::vector<OutputRole>& roles) = nullptr;
    /// A few words beside the figure, or why there is none.
    QString (*detail)(const Parity& parity) = nullptr;
    /// Adds its checks, and notes a default limit that it applies.
    void (*judge)(const Parity& parity, const Thresholds& asked, Judgement& judgement) = nullptr;
    /// How many dB quieter the noise must become for it to hold with that margin. Absent where it has no say.
    std::optional<double> (*shortfallDb)(const Parity& parity, const Thresholds& asked, SearchMargin margin) = nullptr;

    /// In the language of the calling thread.
    QString text(double value) const;
    std::optional<double> limitIn(const Thresholds& thresholds) const
    {
        return limit ? thresholds.*limit : std::nullopt;
    }
    QString detailText(const Parity& parity) const { return detail ? detail(parity) : QString(); }
};

/// In the order in which they are checked and shown.
const std::vector<Metric>& allMetrics();
std::vector<const Metric*> headlineMetrics();
/// `key` must be that of one of them.
const Metric& metricOf(std::string_view key);

struct MeasuredMetric {
    const Metric* metric = nullptr;
    double value = 0;

    QString text() const { return metric->text(value); }
    /// "Max error: 0.12"
    QString titledText() const { return Message::tr("%1: %2").arg(metric->title).arg(text()).text(); }
};
/// Those that have a figure, in their order.
std::vector<MeasuredMetric> measuredMetrics(const Figures& figures);

/// Errors and misses both grow with the noise's amplitude.
double amplitudeDb(double measured, double allowed);

/// `speedup` is absent where the models were not timed; a threshold on it is then left out.
Judgement judgeParity(const Parity& parity, const Thresholds& thresholds, std::optional<double> speedup = {},
                      const std::vector<Metric>& metrics = allMetrics());

/// How many dB quieter the noise must become for every metric to hold with that margin.
double shortfallDb(const Parity& parity, const Thresholds& thresholds, SearchMargin margin,
                   const std::vector<Metric>& metrics = allMetrics());

} // namespace ql
