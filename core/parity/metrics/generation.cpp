// A language model's next token. The whole distribution counts, since text is sampled from it.

#include "core/parity/generation_tally.h"

namespace ql {
namespace {

/// Rounding puts the 99th percentile at five to ten times the mean. Far more than that is a fault of another kind.
constexpr double tailOverMeanLimit = 20;

double meanDivergenceLimit(const Thresholds& asked)
{
    return asked.minScore.value_or(defaultDivergenceLimit(8));
}

/// A dozen positions decide it, so its interval is too wide to hold a verdict up.
void judgeDivergenceTail(const Parity& parity, const Thresholds& asked, Judgement& judgement)
{
    if (const std::optional<double> tail = valueOf(parity.figures, metric_keys::klTail)) {
        judgement.checks.push_back(scoreCheck(metricOf(metric_keys::klTail), {metric_keys::klTail, *tail},
                                              tailOverMeanLimit * meanDivergenceLimit(asked), parity, judgement));
    }
}

/// The divergence grows with the noise's power.
std::optional<double> divergenceShortfall(const Parity& parity, const Thresholds& asked, SearchMargin margin)
{
    const std::optional<double> mean = valueOf(parity.figures, metric_keys::klDivergence);
    if (!mean)
        return std::nullopt;
    const double worse = std::max(*mean, parity.figure(metric_keys::klTail) / tailOverMeanLimit);
    return amplitudeDb(worse, meanDivergenceLimit(asked)) / 2 + margin.db;
}

} // namespace

double defaultDivergenceLimit(int weightBits)
{
    return weightBits <= 4 ? 0.1 : 0.02;
}

std::vector<Metric> generationMetrics()
{
    return {
        {.key = metric_keys::klDivergence,
         .title = Message::tr("KL divergence"),
         .explanation = Message::tr("The KL divergence is how far the probabilities of the next token lie from "
                                    "fp32's, on average. Lower is better, and 0 means that they are the same."),
         .isCeiling = true,
         .mainOf = Task::Generation,
         .defaultLimit = defaultDivergenceLimit(8),
         .tally =
             [](const TaskSetup& setup) {
                 return setup.found.task == Task::Generation ? makeTally<GenerationTally>(setup) : nullptr;
             },
         .shortfallDb = divergenceShortfall},
        {.key = metric_keys::klTail,
         .title = Message::tr("KL, 99th percentile"),
         .explanation = Message::tr("One position in a hundred has a greater KL divergence than this."),
         .isCeiling = true,
         .judge = judgeDivergenceTail},
        {.key = metric_keys::sameTopToken,
         .title = Message::tr("Same top token"),
         .explanation = Message::tr("How often both find the same token likeliest."),
         .unit = Metric::Unit::Share},
        {.key = metric_keys::floatPerplexity,
         .title = Message::tr("Perplexity, fp32"),
         .explanation =
             Message::tr("Perplexity is the number of tokens that a model in effect chooses among, here on the "
                         "text that fp32 generates. The closer the two are, the better."),
         .isCeiling = true},
        {.key = metric_keys::quantizedPerplexity, .title = Message::tr("Perplexity, quantized"), .isCeiling = true}};
}

} // namespace ql
