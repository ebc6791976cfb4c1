// The loss of top-1 accuracy against the labels, which the tally of agreement counts.

#include "core/base/format.h"
#include "core/parity/metrics/label_tally.h"
#include "core/parity/metrics/metrics.h"

#include <algorithm>

namespace ql {
namespace {

/// Of top-1 accuracy, or of the usual figure of a detector or a segmenter.
std::optional<double> lossAgainstLabels(const Parity& parity)
{
    using namespace metric_keys;
    for (const auto& [before, after] : {std::pair(floatMap, quantizedMap), std::pair(floatIou, quantizedIou)}) {
        if (figureOf(parity.figures, before))
            return parity.figure(before) - parity.figure(after);
    }
    return valueOf(parity.figures, accuracyDrop);
}

void judgeAccuracy(const Parity& parity, const Thresholds& asked, Judgement& judgement)
{
    if (!asked.maxAccuracyDrop)
        return;
    const Message limit = pointsPhrase(*asked.maxAccuracyDrop);
    ParityCheck check =
        uncheckedLimit(metric_keys::accuracyDrop, Message::tr("Loss of accuracy"), atMost(limit),
                       Message::tr("The loss of accuracy has a limit, but there are no labels that fit the model. Give "
                                   "labels for the evaluation data, or remove the limit."));
    if (const std::optional<double> loss = lossAgainstLabels(parity)) {
        // The difference of two shares is inexact, and a loss of exactly the limit is within it.
        constexpr double rounding = 1e-12;
        const double drop = *loss;
        check.verdict = passedIf(drop <= *asked.maxAccuracyDrop + rounding);
        check.measured = pointsPhrase(drop);
        check.explanation =
            Message::tr("Accuracy falls by %1, more than the limit of %2.").arg(check.measured).arg(limit);
    }
    judgement.checks.push_back(check);
}

/// A search uses no labels. Accuracy can drop by no more than the disagreement, and changes go both ways.
std::optional<double> accuracyShortfall(const Parity& parity, const Thresholds& asked, SearchMargin margin)
{
    const Metric& main = mainMetricOf(parity);
    const std::optional<double> score = valueOf(parity.figures, main.key);
    if (!asked.maxAccuracyDrop || !score || main.unit != Metric::Unit::Share)
        return std::nullopt;
    return missShortfallDb(1 - *score, 2 * *asked.maxAccuracyDrop, margin);
}

QString accuracyDetail(const Parity& parity)
{
    const std::optional<Accuracy>& accuracy = parity.accuracy;
    return accuracy ? formatPercent(accuracy->floatRate) + u" → "_s + formatPercent(accuracy->quantizedRate)
                    : QString();
}

} // namespace

std::vector<Metric> accuracyMetrics()
{
    return {{.key = metric_keys::accuracyDrop,
             .title = Message::tr("Loss of accuracy"),
             .unit = Metric::Unit::Points,
             .isCeiling = true,
             .limit = &Thresholds::maxAccuracyDrop,
             .detail = accuracyDetail,
             .judge = judgeAccuracy,
             .shortfallDb = accuracyShortfall}};
}

Notices labelNotices(const LabelTally& labels, int classes, bool fit)
{
    if (!fit) {
        return {{"labels_do_not_fit",
                 Message::tr("The labels name %1 classes or more, but the model has %2, so accuracy was not measured. "
                             "Agreement does not depend on labels.")
                     .arg(labels.highest + 1)
                     .arg(classes)}};
    }

    constexpr std::int64_t fewestLabels = 10;
    const double chance = 1.0 / std::max({classes, labels.highest + 1, 2});
    const double nearChance = chance + (1 - chance) / 10;
    if (labels.labelled < fewestLabels || labels.share(labels.floatRight) >= nearChance)
        return {};
    const double shifted = labels.share(std::max(labels.floatOneAbove, labels.floatOneBelow));
    if (classes > 2 && shifted > 2 * nearChance) {
        return {{kinds::labelsShifted,
                 Message::tr("The float model is right on only %1 of the samples, but would be on %2 if the labels "
                             "were moved by one. Check where the labels start, and whether the model has a background "
                             "class.")
                     .arg(percentPhrase(labels.share(labels.floatRight)))
                     .arg(percentPhrase(shifted))}};
    }
    return {{kinds::floatNearChance,
             Message::tr("The float model itself is right on only %1 of the samples, which is little better than "
                         "guessing. Correct the preprocessing or the labels.")
                 .arg(percentPhrase(labels.share(labels.floatRight)))}};
}

} // namespace ql
