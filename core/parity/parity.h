#pragma once

#include "core/base/enum_names.h"
#include "core/base/notice.h"
#include "core/parity/error_sums.h"
#include "core/parity/task/task_setup.h"
#include "core/scheme/settings.h"
#include "core/scheme/thresholds.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace ql {

/// How often both models choose the same class.
struct Agreement {
    /// One for each sample of a classifier; one for each token or pixel where those are classified.
    std::int64_t decisions = 0;
    double rate = 0;
    /// 95%, Wilson's.
    Range interval;
    /// How many independent decisions the interval rests on: the tokens or pixels of a sample err together.
    double effectiveDecisions = 0;
    /// The mean share of fp32's five best classes that are among the other's five. Absent with five or fewer.
    std::optional<double> top5Overlap;
};

struct OutputParity {
    std::string name;
    ErrorFigures error;
    /// From 0. Absent where the output holds no classes.
    std::optional<int> classAxis;
    int classCount = 0;
    std::optional<Agreement> agreement;
    /// How many were compared: none where the output is no tensor of numbers.
    std::int64_t values = 0;
    /// Values that are NaN or infinite in one model and differ in the other.
    std::int64_t nonFinite = 0;
    /// Channels that vary materially in float and have become constant.
    std::vector<int> collapsedChannels;
    /// Samples for which the two models gave different shapes, so that only the common part was compared.
    std::int64_t shapeMismatches = 0;

    /// For a list that is sorted or varies in length: the F1 of the entries that found a match.
    std::optional<double> entriesMatched;

    /// It holds class numbers, between which a distance means nothing.
    bool holdsDecisions() const { return agreement && !classAxis; }
};

/// Top-1 accuracy against the labels.
struct Accuracy {
    std::int64_t samples = 0;
    double floatRate = 0;
    double quantizedRate = 0;

    double drop() const { return floatRate - quantizedRate; }
};

/// The metrics that other code picks out.
namespace metric_keys {
inline constexpr const char* agreement = "agreement";
inline constexpr const char* sqnr = "sqnr";
inline constexpr const char* largestError = "max_abs_error";
inline constexpr const char* meanError = "mean_abs_error";
inline constexpr const char* accuracyDrop = "accuracy_drop";
inline constexpr const char* agreementWithoutTies = "agreement_without_ties";
inline constexpr const char* floatMap = "map_float";
inline constexpr const char* quantizedMap = "map_quantized";
inline constexpr const char* floatIou = "iou_float";
inline constexpr const char* quantizedIou = "iou_quantized";
inline constexpr const char* centredSqnr = "centred_sqnr";
inline constexpr const char* klDivergence = "kl_divergence";
inline constexpr const char* klTail = "kl_divergence_p99";
inline constexpr const char* sameTopToken = "same_top_token";
inline constexpr const char* floatPerplexity = "perplexity_float";
inline constexpr const char* quantizedPerplexity = "perplexity_quantized";
} // namespace metric_keys

/// What one metric came to.
struct Figure {
    std::string metric;
    double value = 0;
    /// 95%.
    std::optional<Range> interval;
    /// Where `value` sets near ties aside: the figure with all of them counted as differences.
    std::optional<double> strict;
    /// The output that it is of, where the model has several and one alone gives it.
    std::string output;
};
using Figures = std::vector<Figure>;

/// Null where it was not measured.
inline const Figure* figureOf(const Figures& figures, std::string_view metric)
{
    const auto found = std::ranges::find(figures, metric, &Figure::metric);
    return found == figures.end() ? nullptr : &*found;
}

inline std::optional<double> valueOf(const Figures& figures, std::string_view metric)
{
    const Figure* figure = figureOf(figures, metric);
    return figure ? std::optional(figure->value) : std::nullopt;
}

enum class Verdict : std::uint8_t { Passed, Failed, Inconclusive, NotChecked };
template <> inline constexpr std::array enumNames<Verdict>{"passed", "failed", "inconclusive", "not_checked"};

inline Verdict passedIf(bool holds)
{
    return holds ? Verdict::Passed : Verdict::Failed;
}

/// One threshold, or one rule that always holds, against what was measured.
struct ParityCheck {
    /// A metric's key, or another stable word such as "speedup", "finite" or "lost_class".
    std::string kind;
    Verdict verdict = Verdict::NotChecked;
    /// Such as "Top-1 agreement", "at least 95%" and "98.1%".
    Message title;
    Message required;
    Message measured;
    /// Unless it passed: what is wrong, and if it is inconclusive, the step that would settle it.
    Message explanation;
};

struct Parity {
    std::int64_t samples = 0;
    Figures figures;
    std::vector<OutputParity> outputs;

    /// That of the output with classes that agrees least. Absent where none has classes.
    std::optional<Agreement> agreement;
    std::optional<Accuracy> accuracy;

    /// Absent in a bundle of release 0.1.0.
    std::optional<FoundTask> task;
    /// What the task's main figure means here: "The quantized model keeps 97% of the 435 objects that fp32 finds…"
    Message sentence;
    /// What the tallies found to stand against a pass, whatever the limits. They are stored with the verdict.
    std::vector<ParityCheck> objections;
    /// Where several outputs share a task, `figures` has those of the worst, and this the others'. They are judged too.
    Figures furtherFigures;

    /// NaN where it was not measured, which meets no limit.
    double figure(std::string_view metric) const { return valueOf(figures, metric).value_or(std::nan("")); }
};

struct Judgement {
    Verdict verdict = Verdict::NotChecked;
    /// One sentence that says why.
    Message summary;
    /// Those that were applied, defaults filled in.
    Thresholds thresholds;
    std::vector<ParityCheck> checks;
    /// Where inconclusive: how many samples would settle it, if the figures stayed as they are.
    std::optional<std::int64_t> samplesToSettle;
    /// No figure is on the wrong side of its threshold, whatever the intervals say. A search can aim at this.
    bool figuresMeetThresholds = false;
};

inline constexpr double zOf95Percent = 1.959963984540054;
/// The 95% interval of a rate that was seen in `count` independent trials.
Range wilsonInterval(double rate, double count);
/// The 95% interval of `value`, from what it comes to with each group of samples left out in turn.
Range jackknifeInterval(double value, const std::vector<double>& partial, Range bounds);

/// "Passed", "Not checked" and so on.
Message verdictTitle(Verdict verdict);

} // namespace ql
