#pragma once

#include "core/parity/output_figures.h"
#include "core/parity/parity.h"

#include <memory>

namespace ql {

/// One output of both models as float32. Filler rows and padded tokens are gone.
struct OutputPair {
    /// Null where the output holds no numbers, or came whole with the first sample of its batch.
    Tensor reference;
    Tensor other;
    /// Where the role's channel axis has come to lie.
    std::optional<int> channelAxis;
    /// More than one for a batch that cannot be told apart.
    int samples = 1;
    /// Of a list: the entries that found no match and are left out, in both models together, and those that did.
    std::int64_t unmatchedEntries = 0;
    std::int64_t matchedEntries = 0;

    /// Both hold numbers, in one shape.
    bool isComparable() const
    {
        return !reference.isNull() && reference.type() == DataType::Float && reference.shape() == other.shape();
    }
};

struct SampleOutputs {
    size_t sample = 0;
    std::optional<int> label;
    /// One for each role.
    std::vector<OutputPair> outputs;
    /// Those before any list was matched.
    std::vector<OutputPair> unmatched;
    Canvas canvas;
    /// For labels of other kinds. Null where they are not to be used.
    const Samples* source = nullptr;
};

/// All that comparing the outputs has shown.
struct Comparison {
    Parity parity;
    std::vector<OutputFigures> outputs;
    /// Without names or thumbnails.
    TaskEvidence evidence;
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

template <typename Tally> std::unique_ptr<MetricTally> makeTally(const TaskSetup& setup)
{
    return std::make_unique<Tally>(setup);
}

/// How far beyond the thresholds a search aims.
struct SearchMargin {
    double db = 0;
    /// An interval must clear a threshold on a rate too, so only this share of the allowed misses is used.
    double missShare = 1;
};

/// One way to tell how faithful a model is.
struct Metric {
    enum class Unit : std::uint8_t { Share, Decibels, Number, Points, Count };

    /// Of its figure, and the kind of its checks.
    std::string_view key;
    Message title;
    /// For someone who has not met it before.
    Message explanation;
    Unit unit = Unit::Number;
    /// Lower is better, so its limit is the most that is allowed, also where that is Thresholds::minScore.
    bool isCeiling = false;
    /// The task whose main figure it is.
    std::optional<Task> mainOf;
    /// Null where the user can set none.
    std::optional<double> Thresholds::* limit = nullptr;
    /// Where it may decide without a limit of the user's.
    std::optional<double> defaultLimit;

    // Each of these four may be null.

    /// Not needed where another metric's tally gives its figure too. It may give null. `setup` outlives the tally.
    std::unique_ptr<MetricTally> (*tally)(const TaskSetup& setup) = nullptr;
    /// A few words beside the figure, or why there is none.
    QString (*detail)(const Parity& parity) = nullptr;
    /// Adds its checks, and notes a default limit that it applies. A task's main figure needs neither of these two.
    void (*judge)(const Parity& parity, const Thresholds& asked, Judgement& judgement) = nullptr;
    /// How many dB quieter the noise must become for it to hold with that margin. Absent where it has no say.
    std::optional<double> (*shortfallDb)(const Parity& parity, const Thresholds& asked, SearchMargin margin) = nullptr;

    /// In the language of the calling thread.
    QString text(double value) const;
    /// For a stored message, with enough digits to tell it from `limit`.
    Message phrase(double value, std::optional<double> limit = {}) const;
    /// "96.9–98.9%". Empty where there is none, or it has no width.
    QString intervalText(const std::optional<Range>& interval) const;
    /// Its own, or else its interval.
    QString detailText(const Parity& parity) const;
};

/// In the order in which they are checked and shown.
const std::vector<Metric>& allMetrics();
const Metric& mainMetricOf(Task task);
/// That of its task. Without one: the agreement where there are classes, and otherwise the SQNR.
const Metric& mainMetricOf(const Parity& parity);
/// The user's limit on a metric, or else the default that applies to it here.
std::optional<double> limitOf(const Metric& metric, const Parity& parity, const Thresholds& asked);
/// The limit on a decoder's mean KL divergence, where the user sets none.
double defaultDivergenceLimit(int weightBits);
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

/// `more` are checks of other things than the outputs, which count too.
Judgement judgeParity(const Parity& parity, const Thresholds& thresholds, const std::vector<ParityCheck>& more = {},
                      const std::vector<Metric>& metrics = allMetrics());

/// How many dB quieter the noise must become for every metric to hold with that margin.
double shortfallDb(const Parity& parity, const Thresholds& thresholds, SearchMargin margin,
                   const std::vector<Metric>& metrics = allMetrics());

} // namespace ql
