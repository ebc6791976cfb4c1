// Top-1 agreement: how often both models choose the same class. It is counted for every output that has classes,
// and decides for a classifier.

#include "core/parity/metrics/label_tally.h"
#include "core/parity/metrics/task_tally.h"

namespace ql {
namespace {

class ChoiceTally {
public:
    explicit ChoiceTally(const TalliedOutput& output)
        : m_output(output)
    {
    }

    void add(const OutputPair& pair, const SampleOutputs& sample)
    {
        const OutputRole& role = m_output.role;
        const bool scored = role.classAxis && pair.channelAxis && pair.isComparable();
        const bool classifies = role.task == Task::Classification;
        const Decisions decisions = classifies || role.holdsDecisions ? decisionsOf(pair, role) : Decisions();
        const SampleChoice choice = scored
                                      ? m_classes.addScores(pair.reference.values<float>(), pair.other.values<float>(),
                                                            splitAround(pair.reference.shape(), pair.channelAxis))
                                      : m_classes.addDecisions(decisions);
        if (!classifies || choice.decisions == 0)
            return;
        m_withoutTies.addDecisions(decisions, true);
        m_counts.mergeSample(decisions.counts());
        const std::optional<int> label =
            choice.decisions == 1 && choice.floatTop.index >= 0 ? sample.label : std::nullopt;
        if (label)
            m_labels.add(*label, choice);
        if (!m_output.isShown())
            return;
        if (scored)
            m_scores.add(
                {static_cast<float>(choice.floatTop.confidence), static_cast<float>(choice.otherTop.confidence)});
        if (choice.agreeing < choice.decisions) {
            m_worst.add({.sample = sample.sample,
                         .output = role.name,
                         .share = 1 - static_cast<double>(choice.agreeing) / static_cast<double>(choice.decisions),
                         .floatTop = choice.floatTop,
                         .quantizedTop = choice.otherTop,
                         .label = label});
        }
    }

    void merge(const ChoiceTally& later)
    {
        m_classes.merge(later.m_classes);
        m_withoutTies.merge(later.m_withoutTies);
        m_counts.merge(later.m_counts);
        m_labels.merge(later.m_labels);
        m_scores.merge(later.m_scores);
        m_worst.merge(later.m_worst);
    }

    const OutputRole& role() const { return m_output.role; }
    const ClassTally& classes() const { return m_classes; }
    const LabelTally& labels() const { return m_labels; }
    bool labelsFit() const { return !role().classAxis || m_labels.highest < m_classes.classCount(); }

    TaskReport report(std::int64_t samples, const std::string& output) const
    {
        const std::optional<Agreement> all = m_classes.agreement();
        const std::optional<Agreement> decided = m_withoutTies.agreement();
        if (!all || !decided)
            return {};
        const Message sentence =
            all->decisions == samples
                ? Message::tr("The quantized model chooses the same class as fp32 for %1 of the %2 samples.")
                : Message::tr("The quantized model chooses the same class as fp32 in %1 of the %2 decisions.");
        TaskReport report{
            .figures = {{metric_keys::agreement, all->rate, all->interval, {}, output},
                        {metric_keys::agreementWithoutTies, decided->rate, decided->interval, all->rate, output}},
            .sentence = sentence.arg(percentPhrase(all->rate)).arg(all->decisions),
            .checks = {lostClassCheck(m_counts)},
            .evidence = {.classes = m_counts.figures(&ClassCount::keptShare), .scores = m_scores.items()}};
        if (decided->rate > all->rate) {
            report.sentence =
                Message::tr("%1 Without near ties it is %2.").arg(report.sentence).arg(percentPhrase(decided->rate));
        }
        m_worst.report(report.evidence);
        if (std::ranges::count_if(m_counts.classes, [](const auto& entry) { return entry.second.samples > 0; }) == 1) {
            report.idle =
                Message::tr("The float model gives every sample the same class, so agreeing with it proves "
                            "nothing. Evaluate on samples of several classes, prepared as the model expects.");
        }
        return report;
    }

private:
    TalliedOutput m_output;
    ClassTally m_classes;
    ClassTally m_withoutTies;
    ClassCounts m_counts;
    LabelTally m_labels;
    ScoreCloud m_scores;
    WorstSamples m_worst;
};

class DecisionTally : public MetricTally {
public:
    explicit DecisionTally(const TaskSetup& setup)
    {
        for (const OutputRole& role : setup.roles)
            m_outputs.emplace_back(TalliedOutput{setup, role});
    }

    void add(const SampleOutputs& sample) override
    {
        for (size_t at = 0; at < m_outputs.size(); ++at)
            m_outputs[at].add(sample.outputs[at], sample);
    }

    void merge(const MetricTally& later) override
    {
        for (size_t at = 0; const ChoiceTally& from : dynamic_cast<const DecisionTally&>(later).m_outputs)
            m_outputs[at++].merge(from);
    }

    void report(Comparison& into) const override
    {
        Parity& parity = into.parity;
        std::vector<TaskReport> reports;
        for (size_t at = 0; at < m_outputs.size(); ++at) {
            const ClassTally& classes = m_outputs[at].classes();
            const std::optional<Agreement> agreement = parity.outputs[at].agreement = classes.agreement();
            parity.outputs[at].classCount = classes.classCount();
            into.outputs[at].margins = classes.margins();
            if (agreement && (!parity.agreement || agreement->rate < parity.agreement->rate))
                parity.agreement = agreement;
            if (agreement && m_outputs[at].role().task == Task::Classification)
                reports.push_back(m_outputs[at].report(parity.samples,
                                                       m_outputs.size() > 1 ? parity.outputs[at].name : std::string()));
        }
        if (!reports.empty())
            adoptWorst(std::move(reports), Task::Classification, into);
        else if (parity.agreement)
            parity.figures.push_back({metric_keys::agreement, parity.agreement->rate, parity.agreement->interval});

        const ChoiceTally* output = labelledOutput();
        if (!output)
            return;
        const LabelTally& labels = output->labels();
        std::ranges::move(labelNotices(labels, output->classes().classCount(), output->labelsFit()),
                          std::back_inserter(into.notices));
        if (output->labelsFit()) {
            parity.accuracy = {labels.labelled, labels.share(labels.floatRight), labels.share(labels.otherRight)};
            parity.figures.push_back({metric_keys::accuracyDrop, parity.accuracy->drop()});
        }
    }

private:
    /// Labels belong to the first output that makes one decision a sample and has a class for each of them.
    const ChoiceTally* labelledOutput() const
    {
        const ChoiceTally* misfit = nullptr;
        for (const ChoiceTally& output : m_outputs) {
            if (output.labels().labelled > 0 && output.labelsFit())
                return &output;
            if (output.labels().labelled > 0 && !misfit)
                misfit = &output;
        }
        return misfit;
    }

    std::vector<ChoiceTally> m_outputs;
};

/// The user's own limit on agreement holds for every output with classes, and counts near ties too.
void judgeAskedAgreement(const Parity& parity, double limit, Judgement& judgement)
{
    const Metric& metric = metricOf(metric_keys::agreement);
    const auto classified = std::ranges::count_if(parity.outputs, [](const auto& one) { return !!one.agreement; });
    if (classified == 0) {
        judgement.checks.push_back(uncheckedLimit(
            metric_keys::agreement, metric.title, atLeast(percentPhrase(limit)),
            Message::tr("Top-1 agreement has a limit, but no output has classes. Set the limit on the task's score "
                        "in its place, or set the task.")));
    }
    for (const OutputParity& output : parity.outputs) {
        if (!output.agreement)
            continue;
        const Figure figure{metric_keys::agreement,
                            output.agreement->rate,
                            output.agreement->interval,
                            {},
                            classified > 1 ? output.name : std::string()};
        judgement.checks.push_back(scoreCheck(metric, figure, limit, parity, judgement));
    }
}

void judgeAgreement(const Parity& parity, const Thresholds& asked, Judgement& judgement)
{
    const Metric& metric = metricOf(metric_keys::agreement);
    const std::optional<double> limit = limitOf(metric, parity, asked);
    const Figures decided = figuresOfOutputs(parity, metric_keys::agreementWithoutTies);
    if (&metric == &mainMetricOf(parity))
        judgement.thresholds.minScore = limit;
    if (asked.minAgreement) {
        judgeAskedAgreement(parity, limit.value_or(0), judgement);
    } else if (limit && !decided.empty()) {
        judgement.thresholds.minAgreement = limit;
        const Figures plain = figuresOfOutputs(parity, metric.key);
        std::vector<ParityCheck> checks;
        for (const Figure& one : decided) {
            const Figure& all = plain.at(checks.size());
            const bool tiesDecide = all.interval.value_or(Range()).low < *limit && one.value > all.value;
            checks.push_back(scoreCheck(tiesDecide ? metricOf(one.metric) : metric, tiesDecide ? one : all, *limit,
                                        parity, judgement));
            checks.back().kind = metric.key;
        }
        addGravest(checks, judgement);
    } else if (&metric == &mainMetricOf(parity)) {
        judgeScore(metric, parity, asked, judgement);
    }
}

std::optional<double> agreementShortfall(const Parity& parity, const Thresholds& asked, SearchMargin margin)
{
    const std::optional<double> limit = limitOf(metricOf(metric_keys::agreement), parity, asked);
    const std::optional<double> rate =
        valueOf(parity.figures, asked.minAgreement ? metric_keys::agreement : metric_keys::agreementWithoutTies);
    return limit && rate ? std::optional(missShortfallDb(1 - *rate, 1 - *limit, margin)) : std::nullopt;
}

} // namespace

std::vector<Metric> classificationMetrics()
{
    return {
        {.key = metric_keys::agreement,
         .title = Message::tr("Top-1 agreement"),
         .explanation = Message::tr("Top-1 agreement is how often both choose the same class. Its interval says "
                                    "where the true rate probably lies, given the number of samples."),
         .unit = Metric::Unit::Share,
         .mainOf = Task::Classification,
         .limit = &Thresholds::minAgreement,
         .defaultLimit = 0.95,
         .tally = makeTally<DecisionTally>,
         .judge = judgeAgreement,
         .shortfallDb = agreementShortfall},
        {.key = metric_keys::agreementWithoutTies,
         .title = Message::tr("Agreement without near ties"),
         .explanation = Message::tr("It counts as agreeing where fp32 itself could hardly tell the two classes apart."),
         .unit = Metric::Unit::Share}};
}

} // namespace ql
