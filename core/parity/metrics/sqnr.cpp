// The signal-to-noise ratio of the worst output.

#include "core/base/format.h"
#include "core/parity/channel_sums.h"
#include "core/parity/metrics/metrics.h"

#include <algorithm>

namespace ql {
namespace {

class ValueTally : public MetricTally {
public:
    explicit ValueTally(const std::vector<OutputRole>& roles)
    {
        for (const OutputRole& role : roles)
            m_outputs.push_back({role.holdsDecisions});
    }

    void add(const SampleOutputs& sample) override
    {
        for (size_t at = 0; at < m_outputs.size(); ++at) {
            const auto& [reference, other, axis, samples] = sample.outputs[at];
            if (reference.isNull())
                continue;
            Output& output = m_outputs[at];
            output.error.add(reference.values<float>(), other.values<float>());
            if (reference.shape() != other.shape())
                output.shapeMismatches += samples;
            else if (!output.holdsDecisions)
                output.channels.add(reference.values<float>(), other.values<float>(),
                                    splitAround(reference.shape(), axis));
        }
    }

    void merge(const MetricTally& later) override
    {
        for (size_t at = 0; const Output& from : dynamic_cast<const ValueTally&>(later).m_outputs) {
            Output& output = m_outputs[at++];
            output.error.merge(from.error);
            output.channels.merge(from.channels);
            output.shapeMismatches += from.shapeMismatches;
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
            all.merge(output.error);
            if (!output.holdsDecisions)
                worst = std::min(worst, one.error.sqnrDb);
        }

        parity.figures.insert(parity.figures.end(), {{metric_keys::sqnr, worst},
                                                     {metric_keys::largestError, all.maxAbsError},
                                                     {metric_keys::meanError, all.figures().meanAbsError}});
    }

private:
    struct Output {
        bool holdsDecisions = false;
        ErrorSums error;
        ChannelSums channels;
        std::int64_t shapeMismatches = 0;
    };
    std::vector<Output> m_outputs;
};

/// A threshold of the user's covers scores of classes too; the default one leaves those to the agreement.
const OutputParity* noisiestOutput(const Parity& parity, const Thresholds& asked)
{
    const OutputParity* worst = nullptr;
    for (const OutputParity& output : parity.outputs) {
        const bool covered = output.values > 0 && (!output.agreement || (asked.minSqnrDb && output.classAxis));
        if (covered && (!worst || output.error.sqnrDb < worst->error.sqnrDb))
            worst = &output;
    }
    return worst;
}

void judgeSqnr(const Parity& parity, const Thresholds& asked, Judgement& judgement)
{
    const OutputParity* worst = noisiestOutput(parity, asked);
    if (!worst)
        return;
    const double threshold = asked.minSqnrDb.value_or(defaultMinSqnrDb);
    judgement.thresholds.minSqnrDb = threshold;
    const Message measured = decibelPhrase(worst->error.sqnrDb, decimalsToTellApart(worst->error.sqnrDb, threshold));
    judgement.checks.push_back({metric_keys::sqnr, passedIf(worst->error.sqnrDb >= threshold),
                                parity.outputs.size() == 1 ? Message::tr("Output SQNR")
                                                           : Message::tr("Lowest output SQNR (%1)").arg(worst->name),
                                atLeast(decibelPhrase(threshold)), measured,
                                Message::tr("The output %1 has an SQNR of %2, below the required %3.")
                                    .arg(worst->name)
                                    .arg(measured)
                                    .arg(decibelPhrase(threshold))});
}

std::optional<double> sqnrShortfall(const Parity& parity, const Thresholds& asked, SearchMargin margin)
{
    const OutputParity* worst = noisiestOutput(parity, asked);
    const double aim = asked.minSqnrDb.value_or(defaultMinSqnrDb) + margin.db;
    return worst ? std::optional(aim - worst->error.sqnrDb) : std::nullopt;
}

QString sqnrDetail(const Parity& parity)
{
    const auto outputs = static_cast<int>(parity.outputs.size());
    return outputs == 1 ? Message::tr("Cosine %1").arg(formatCosine(parity.outputs.front().error.cosine)).text()
                        : Message::tr("Lowest of %n output(s)", nullptr, outputs).text();
}

} // namespace

Metric sqnrMetric()
{
    return {.key = metric_keys::sqnr,
            .title = Message::tr("Output SQNR"),
            .explanation =
                Message::tr("SQNR sets the size of the values against the size of their error. Higher is better: at 20 "
                            "dB the error is a tenth of the values, and at 40 dB a hundredth."),
            .unit = Metric::Unit::Decibels,
            .isHeadline = true,
            .limit = &Thresholds::minSqnrDb,
            .defaultLimit = defaultMinSqnrDb,
            .tally = makeTally<ValueTally>,
            .detail = sqnrDetail,
            .judge = judgeSqnr,
            .shortfallDb = sqnrShortfall};
}

} // namespace ql
