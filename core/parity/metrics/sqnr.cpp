// The signal-to-noise ratio of the worst output.

#include "core/base/format.h"
#include "core/parity/channel_sums.h"
#include "core/parity/metrics/task_tally.h"

#include <QHash>

#include <algorithm>
#include <set>

namespace ql {
namespace {

ParityCheck entriesCheck(const OutputParity& output)
{
    // Entries come and go as a detector's objects do.
    const double limit = mainMetricOf(Task::Detection).defaultLimit.value_or(1);
    const Message measured = percentPhrase(output.entriesMatched.value_or(0));
    return {"entries_matched",
            passedIf(output.entriesMatched >= limit),
            Message::tr("Matched entries of “%1”").arg(output.name),
            atLeast(percentPhrase(limit)),
            measured,
            Message::tr("Only %1 of the entries in the output “%2” have a match in the other model.")
                .arg(measured)
                .arg(output.name)};
}

class ValueTally : public MetricTally {
public:
    explicit ValueTally(const TaskSetup& setup)
    {
        for (const OutputRole& role : setup.roles)
            m_outputs.push_back({&role});
    }

    void add(const SampleOutputs& sample) override
    {
        size_t answer = 0;
        for (const OutputPair& pair : sample.unmatched) {
            if (holdsNumbers(pair.reference))
                answer = qHashBits(pair.reference.bytes().data(), pair.reference.bytes().size(), answer);
            for (const std::string& text : pair.reference.strings())
                answer = qHash(QByteArrayView(text), answer);
        }
        noteAnswers({answer});
        for (size_t at = 0; at < m_outputs.size(); ++at) {
            const OutputPair& pair = sample.outputs[at];
            Output& output = m_outputs[at];
            // A detector's objects are compared as such, however many there are.
            const bool mayDiffer = output.role->listAxis && output.role->task == Task::Detection;
            if (!pair.reference.isNull() && pair.reference.shape() != pair.other.shape() && !mayDiffer)
                output.shapeMismatches += pair.samples;
            output.matchedEntries += pair.matchedEntries;
            output.unmatchedEntries += pair.unmatchedEntries;
            if (!holdsNumbers(pair.reference))
                continue;
            const std::span reference = pair.reference.values<float>();
            output.error.add(reference, pair.other.values<float>());
            if (pair.isComparable() && !output.role->holdsDecisions)
                output.channels.add(reference, pair.other.values<float>(),
                                    splitAround(pair.reference.shape(), pair.channelAxis));
        }
    }

    void merge(const MetricTally& later) override
    {
        noteAnswers(dynamic_cast<const ValueTally&>(later).m_answers);
        for (size_t at = 0; const Output& from : dynamic_cast<const ValueTally&>(later).m_outputs) {
            Output& output = m_outputs[at++];
            output.error.merge(from.error);
            output.channels.merge(from.channels);
            output.shapeMismatches += from.shapeMismatches;
            output.matchedEntries += from.matchedEntries;
            output.unmatchedEntries += from.unmatchedEntries;
        }
    }

    void report(Comparison& into) const override
    {
        constexpr size_t keptChannels = 256;
        Parity& parity = into.parity;
        ErrorSums all;
        double worst = exactSqnrDb;
        for (size_t at = 0; const Output& output : m_outputs) {
            into.outputs[at].channels = output.channels.figures(keptChannels);
            OutputParity& one = parity.outputs[at++];
            one.error = output.error.figures();
            one.values = output.error.count + output.error.nonFinite;
            one.nonFinite = output.error.nonFinite;
            one.collapsedChannels = output.channels.collapsed();
            one.shapeMismatches = output.shapeMismatches;
            if (const std::int64_t entries = 2 * output.matchedEntries + output.unmatchedEntries; entries > 0)
                one.entriesMatched = static_cast<double>(2 * output.matchedEntries) / static_cast<double>(entries);
            if (one.entriesMatched && output.role->task && output.role->task != Task::Detection)
                parity.objections.push_back(entriesCheck(one));
            all.merge(output.error);
            if (!output.role->holdsDecisions)
                worst = std::min(worst, one.error.sqnrDb);
        }

        const bool saidAlready = std::ranges::count(parity.objections, idleFloatKind, &ParityCheck::kind) > 0;
        if (m_answers.size() == 1 && parity.samples > 1 && parity.task && !saidAlready)
            parity.objections.push_back(idleFloatCheck(sameAnswerThroughout(), *parity.task));
        parity.figures.insert(parity.figures.end(), {{metric_keys::sqnr, worst},
                                                     {metric_keys::largestError, all.maxAbsError},
                                                     {metric_keys::meanError, all.figures().meanAbsError}});
    }

private:
    void noteAnswers(const std::set<size_t>& more)
    {
        if (m_answers.size() < 2)
            m_answers.insert(more.begin(), more.end());
    }

    struct Output {
        const OutputRole* role = nullptr;
        ErrorSums error;
        ChannelSums channels;
        std::int64_t shapeMismatches = 0;
        std::int64_t matchedEntries = 0;
        std::int64_t unmatchedEntries = 0;
    };
    std::vector<Output> m_outputs;
    /// Hashes of the float model's first few different answers.
    std::set<size_t> m_answers;
};

const OutputParity* noisiestOutput(const Parity& parity)
{
    const OutputParity* worst = nullptr;
    for (const OutputParity& output : parity.outputs) {
        const bool covered = output.values > 0 && !output.holdsDecisions();
        if (covered && (!worst || output.error.sqnrDb < worst->error.sqnrDb))
            worst = &output;
    }
    return worst;
}

void judgeSqnr(const Parity& parity, const Thresholds& asked, Judgement& judgement)
{
    if (!asked.minSqnrDb)
        return;
    const double threshold = *asked.minSqnrDb;
    const OutputParity* worst = noisiestOutput(parity);
    if (!worst) {
        judgement.checks.push_back(
            uncheckedLimit(metric_keys::sqnr, Message::tr("Output SQNR"), atLeast(decibelPhrase(threshold)),
                           Message::tr("SQNR has a limit, but no output holds scores or values. Remove the limit.")));
        return;
    }
    const Message measured = decibelPhrase(worst->error.sqnrDb, decimalsToTellApart(worst->error.sqnrDb, threshold));
    judgement.checks.push_back({metric_keys::sqnr, passedIf(worst->error.sqnrDb >= threshold),
                                parity.outputs.size() == 1 ? Message::tr("Output SQNR")
                                                           : Message::tr("Lowest output SQNR (%1)").arg(worst->name),
                                atLeast(decibelPhrase(threshold)), measured,
                                Message::tr("The output “%1” has an SQNR of %2, below the required %3.")
                                    .arg(worst->name)
                                    .arg(measured)
                                    .arg(decibelPhrase(threshold))});
}

std::optional<double> sqnrShortfall(const Parity& parity, const Thresholds& asked, SearchMargin margin)
{
    const OutputParity* worst = noisiestOutput(parity);
    return worst && asked.minSqnrDb ? std::optional(*asked.minSqnrDb + margin.db - worst->error.sqnrDb) : std::nullopt;
}

QString sqnrDetail(const Parity& parity)
{
    const auto outputs = static_cast<int>(parity.outputs.size());
    return outputs == 1 ? Message::tr("Cosine %1").arg(formatCosine(parity.outputs.front().error.cosine)).text()
                        : Message::tr("Lowest of %n output(s)", nullptr, outputs).text();
}

} // namespace

std::vector<Metric> valueMetrics()
{
    const Metric sqnr{.key = metric_keys::sqnr,
                      .title = Message::tr("Output SQNR"),
                      .explanation = Message::tr(
                          "SQNR sets the size of the values against the size of their error. Higher is better: at 20 "
                          "dB the error is a tenth of the values, and at 40 dB a hundredth."),
                      .unit = Metric::Unit::Decibels,

                      .limit = &Thresholds::minSqnrDb,

                      .tally = makeTally<ValueTally>,
                      .detail = sqnrDetail,
                      .judge = judgeSqnr,
                      .shortfallDb = sqnrShortfall};
    return {sqnr, largestErrorMetric(), meanErrorMetric()};
}

} // namespace ql
