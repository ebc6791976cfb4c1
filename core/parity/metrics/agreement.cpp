// Top-1 agreement: how often both models choose the same class.

#include "core/base/format.h"
#include "core/parity/metrics/label_tally.h"
#include "core/parity/metrics/metrics.h"

#include <algorithm>

namespace ql {
namespace {

class DecisionTally : public MetricTally {
public:
    explicit DecisionTally(const std::vector<OutputRole>& roles)
    {
        for (const OutputRole& role : roles)
            m_outputs.push_back({role});
    }

    void add(const SampleOutputs& sample) override
    {
        bool listed = false;
        for (size_t at = 0; at < m_outputs.size(); ++at) {
            Output& output = m_outputs[at];
            const SampleChoice choice = output.add(sample.outputs[at]);
            const std::optional<int> label = choice.decisions == 1 ? sample.label : std::nullopt;
            if (label)
                output.labels.add(*label, choice);
            if (choice.agreeing == choice.decisions || std::exchange(listed, true))
                continue;
            const double share = 1 - static_cast<double>(choice.agreeing) / static_cast<double>(choice.decisions);
            keepSurest({{.sample = sample.sample,
                         .output = output.role.name,
                         .floatTop = choice.floatTop,
                         .quantizedTop = choice.otherTop,
                         .share = share,
                         .label = label}});
            ++m_disagreeingSamples;
        }
    }

    void merge(const MetricTally& later) override
    {
        const auto& from = dynamic_cast<const DecisionTally&>(later);
        for (size_t at = 0; at < m_outputs.size(); ++at) {
            m_outputs[at].classes.merge(from.m_outputs[at].classes);
            m_outputs[at].labels.merge(from.m_outputs[at].labels);
        }
        m_disagreeingSamples += from.m_disagreeingSamples;
        keepSurest(from.m_disagreements);
    }

    void report(Comparison& into) const override
    {
        Parity& parity = into.parity;
        for (size_t at = 0; at < m_outputs.size(); ++at) {
            const ClassTally& classes = m_outputs[at].classes;
            const std::optional<Agreement> agreement = parity.outputs[at].agreement = classes.agreement();
            parity.outputs[at].classCount = classes.classCount();
            into.outputs[at].margins = classes.margins();
            if (agreement && (!parity.agreement || agreement->rate < parity.agreement->rate))
                parity.agreement = agreement;
        }
        if (parity.agreement)
            parity.figures.push_back({metric_keys::agreement, parity.agreement->rate, parity.agreement->interval});
        into.disagreements = m_disagreements;
        into.disagreeingSamples = m_disagreeingSamples;

        const Output* output = labelledOutput();
        if (!output)
            return;
        const LabelTally& labels = output->labels;
        std::ranges::move(labelNotices(labels, output->classes.classCount(), output->labelsFit()),
                          std::back_inserter(into.notices));
        if (output->labelsFit()) {
            parity.accuracy = {labels.labelled, labels.share(labels.floatRight), labels.share(labels.otherRight)};
            parity.figures.push_back({metric_keys::accuracyDrop, parity.accuracy->drop()});
        }
    }

private:
    struct Output {
        OutputRole role;
        ClassTally classes;
        LabelTally labels;

        bool labelsFit() const { return role.holdsDecisions || labels.highest < classes.classCount(); }

        SampleChoice add(const OutputPair& pair)
        {
            if (pair.reference.isNull() || pair.reference.shape() != pair.other.shape())
                return {};
            const std::span<const float> expected = pair.reference.values<float>();
            if (role.holdsDecisions)
                return classes.addDecisions(expected, pair.other.values<float>());
            if (!role.classAxis || !pair.channelAxis)
                return {};
            return classes.addScores(expected, pair.other.values<float>(),
                                     splitAround(pair.reference.shape(), pair.channelAxis));
        }
    };

    void keepSurest(const std::vector<Disagreement>& more)
    {
        constexpr size_t kept = 48;
        m_disagreements.insert(m_disagreements.end(), more.begin(), more.end());
        std::ranges::stable_sort(m_disagreements, std::greater(), [](const Disagreement& entry) {
            return std::pair(entry.share, entry.floatTop.confidence);
        });
        m_disagreements.resize(std::min(m_disagreements.size(), kept));
    }

    /// Labels belong to the first output that makes one decision a sample and has a class for each of them.
    const Output* labelledOutput() const
    {
        const Output* misfit = nullptr;
        for (const Output& output : m_outputs) {
            if (output.labels.labelled > 0 && output.labelsFit())
                return &output;
            if (output.labels.labelled > 0 && !misfit)
                misfit = &output;
        }
        return misfit;
    }

    std::vector<Output> m_outputs;
    std::int64_t m_disagreeingSamples = 0;
    std::vector<Disagreement> m_disagreements;
};

std::optional<std::int64_t> samplesThatSettle(const Agreement& agreement, double threshold, std::int64_t samples)
{
    // Wilson's lower bound reaches t at n = z² t (1 − t) / (rate − t)².
    const double lead = agreement.rate - threshold;
    const double decisions = zOf95Percent * zOf95Percent * threshold * (1 - threshold) / (lead * lead);
    const double needed = std::ceil(decisions * static_cast<double>(samples) / agreement.effectiveDecisions);
    constexpr double beyondReach = 1e9;
    if (!(needed < beyondReach))
        return std::nullopt;
    return std::max(static_cast<std::int64_t>(needed), samples + 1);
}

void checkAgreement(Judgement& judgement, const Parity& parity, const OutputParity& output, const Message& title)
{
    const Agreement& agreement = *output.agreement;
    const double threshold = *judgement.thresholds.minAgreement;
    const Message needed = percentPhrase(threshold);
    const Message rate = percentPhrase(agreement.rate, decimalsToTellApart(agreement.rate * 100, threshold * 100));
    const Message low =
        percentPhrase(agreement.interval.low, decimalsToTellApart(agreement.interval.low * 100, threshold * 100));
    ParityCheck check{metric_keys::agreement, passedIf(agreement.rate >= threshold), title, atLeast(needed), rate};
    if (check.verdict == Verdict::Failed) {
        check.explanation = Message::tr("Top-1 agreement is %1, below the required %2.").arg(rate).arg(needed);
    } else if (agreement.interval.low < threshold) {
        check.verdict = Verdict::Inconclusive;
        const std::optional<std::int64_t> settle = samplesThatSettle(agreement, threshold, parity.samples);
        judgement.samplesToSettle = std::max(judgement.samplesToSettle, settle);
        const Message sentence =
            settle ? Message::tr("Top-1 agreement is %1, but on %2 samples it could truly be as low as %3, below the "
                                 "required %4. About %5 samples would settle it.")
                   : Message::tr("Top-1 agreement is %1, but on %2 samples it could truly be as low as %3, below the "
                                 "required %4. No number of samples settles an agreement so close to the threshold.");
        check.explanation = sentence.arg(rate).arg(parity.samples).arg(low).arg(needed).arg(settle.value_or(0));
    }
    judgement.checks.push_back(check);
}

/// The default applies to a classifier, unless a limit on SQNR speaks for its scores.
std::optional<double> agreementLimit(const Parity& parity, const Thresholds& asked)
{
    const bool onlyDecisions = std::ranges::all_of(parity.outputs, &OutputParity::holdsDecisions);
    const bool byDefault = parity.agreement && !asked.minAgreement && (!asked.minSqnrDb || onlyDecisions);
    return byDefault ? defaultMinAgreement : asked.minAgreement;
}

void judgeAgreement(const Parity& parity, const Thresholds& asked, Judgement& judgement)
{
    judgement.thresholds.minAgreement = agreementLimit(parity, asked);
    if (!judgement.thresholds.minAgreement)
        return;
    const auto classified = std::ranges::count_if(parity.outputs, [](const auto& one) { return !!one.agreement; });
    if (classified == 0) {
        judgement.checks.push_back({metric_keys::agreement, Verdict::NotChecked, Message::tr("Top-1 agreement"),
                                    atLeast(percentPhrase(*judgement.thresholds.minAgreement)),
                                    Message::tr("no output has classes"),
                                    Message::tr("The threshold on agreement does not apply, because no output has a "
                                                "class axis. SQNR decides in its place.")});
    }
    for (const OutputParity& output : parity.outputs) {
        if (output.agreement) {
            checkAgreement(judgement, parity, output,
                           classified == 1 ? Message::tr("Top-1 agreement")
                                           : Message::tr("Top-1 agreement of %1").arg(output.name));
        }
    }
}

std::optional<double> agreementShortfall(const Parity& parity, const Thresholds& asked, SearchMargin margin)
{
    return disagreementShortfallDb(parity, 1 - agreementLimit(parity, asked).value_or(0), margin);
}

QString agreementDetail(const Parity& parity)
{
    if (!parity.agreement)
        return Message::tr("No output has classes").text();
    const Range interval = parity.agreement->interval;
    return Message::tr("95% interval: %1").arg(formatPercentInterval(interval.low, interval.high)).text();
}

} // namespace

std::optional<double> disagreementShortfallDb(const Parity& parity, double allowed, SearchMargin margin)
{
    constexpr double largestGuessDb = 12;
    if (!parity.agreement)
        return std::nullopt;
    return std::min(amplitudeDb(1 - parity.agreement->rate, margin.missShare * allowed), largestGuessDb);
}

Metric agreementMetric()
{
    return {.key = metric_keys::agreement,
            .title = Message::tr("Top-1 agreement"),
            .explanation = Message::tr("Top-1 agreement is how often both choose the same class. Its interval says "
                                       "where the true rate probably lies, given the number of samples."),
            .unit = Metric::Unit::Share,
            .isHeadline = true,
            .limit = &Thresholds::minAgreement,
            .defaultLimit = defaultMinAgreement,
            .tally = makeTally<DecisionTally>,
            .detail = agreementDetail,
            .judge = judgeAgreement,
            .shortfallDb = agreementShortfall};
}

} // namespace ql
