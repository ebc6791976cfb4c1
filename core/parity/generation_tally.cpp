#include "core/parity/generation_tally.h"

namespace ql {
namespace {

double perplexityOf(const RatioSums& surprise)
{
    // It stays a number that a file can hold.
    constexpr double greatestSurprise = 80;
    return std::exp(std::min(RatioSums::ratio(surprise), greatestSurprise));
}

} // namespace

void GenerationTally::Sums::merge(const Sums& later)
{
    divergence.merge(later.divergence);
    divergences.merge(later.divergences);
    floatSurprise.merge(later.floatSurprise);
    otherSurprise.merge(later.otherSurprise);
}

void GenerationTally::add(const SampleOutputs& sample)
{
    const OutputPair& pair = sample.outputs.front();
    if (!pair.reference.isNull() && pair.reference.shape() != pair.other.shape())
        addMismatch();
    if (!pair.isComparable() || pair.reference.rank() == 0)
        return;
    const std::span reference = pair.reference.values<float>();
    const std::span other = pair.other.values<float>();
    const std::int64_t vocabulary = pair.reference.shape().back();
    std::vector<TokenComparison> tokens;
    for (size_t first = 0; first < reference.size(); first += vocabulary)
        tokens.push_back(compareNextToken(reference.subspan(first, vocabulary), other.subspan(first, vocabulary)));
    if (Disagreement entry = addText(sample.sample, tokens, vocabulary); m_setup.inFull && entry.share > 0)
        m_worst.add(std::move(entry));
}

void GenerationTally::addToken(const TokenComparison& token, Sums& sums)
{
    sums.divergence.merge({token.divergence, 1});
    sums.divergences.add(token.divergence);
    sums.floatSurprise.merge({-token.floatLogProbability, 1});
    sums.otherSurprise.merge({-token.otherLogProbability, 1});
    m_confidence = {std::min(m_confidence.low, token.floatTop.confidence),
                    std::max(m_confidence.high, token.floatTop.confidence)};
    if (m_setup.inFull)
        m_scores.add({static_cast<float>(token.floatLogProbability), static_cast<float>(token.otherLogProbability)});
}

Disagreement GenerationTally::addText(size_t sample, std::span<const TokenComparison> tokens, std::int64_t vocabulary)
{
    m_vocabulary = vocabulary;
    Disagreement entry{.sample = sample, .output = m_setup.roles.front().name, .share = 0};
    Sums sums;
    Decisions decisions;
    for (const TokenComparison& token : tokens) {
        m_error.merge(token.error);
        m_unsound += token.floatIsSound ? 0 : 1;
        if (token.floatIsSound && !token.otherIsSound && token.error.nonFinite == 0)
            ++m_error.nonFinite;
        if (!token.floatIsSound || !token.otherIsSound)
            continue;
        addToken(token, sums);
        decisions.positions.push_back({token.floatTop.index, token.otherTop.index});
        if (token.floatTop.index != token.otherTop.index && token.floatTop.confidence > entry.floatTop.confidence) {
            entry.floatTop = token.floatTop;
            entry.quantizedTop = token.otherTop;
        }
    }
    if (decisions.positions.empty())
        return entry;
    m_sums.of(sample, m_setup).merge(sums);
    const SampleChoice choice = m_choices.addDecisions(decisions);
    entry.share = 1 - static_cast<double>(choice.agreeing) / static_cast<double>(choice.decisions);
    entry.summary = Message::tr("Top tokens that differ: %1 of %2. Mean KL divergence: %3.")
                        .arg(choice.decisions - choice.agreeing)
                        .arg(choice.decisions)
                        .arg(numberPhrase(RatioSums::ratio(sums.divergence), 2));
    return entry;
}

void GenerationTally::merge(const MetricTally& later)
{
    const auto& from = dynamic_cast<const GenerationTally&>(later);
    m_sums.merge(from.m_sums);
    m_choices.merge(from.m_choices);
    m_error.merge(from.m_error);
    m_vocabulary = std::max(m_vocabulary, from.m_vocabulary);
    m_mismatches += from.m_mismatches;
    m_unsound += from.m_unsound;
    m_confidence = {std::min(m_confidence.low, from.m_confidence.low),
                    std::max(m_confidence.high, from.m_confidence.high)};
    m_scores.merge(from.m_scores);
    m_worst.merge(from.m_worst);
}

TaskReport GenerationTally::taskReport(std::int64_t samples) const
{
    TaskReport report{.evidence = {.scores = m_scores.items()}};
    m_worst.report(report.evidence);
    if (m_unsound > 0) {
        report.idle = Message::tr("The float model's own logits are NaN or infinite at %n position(s). Check that it "
                                  "is given what it expects.",
                                  nullptr, static_cast<int>(m_unsound));
    } else if (samples > 1 && m_confidence.low == m_confidence.high && m_confidence.high < 1) {
        report.idle = sameAnswerThroughout();
    }
    const std::optional<Agreement> all = m_choices.agreement();
    if (!all)
        return report;

    using namespace metric_keys;
    const auto estimate = [&](const char* key, double lowest, const std::function<double(const Sums&)>& measure) {
        // A search needs only the main figure's interval, and one sample has none.
        if (!m_setup.inFull && key != std::string_view(klDivergence))
            return Figure{key, measure(m_sums.total())};
        Figure figure = m_sums.estimate(key, {lowest, HUGE_VAL}, measure);
        if (std::isinf(figure.interval->high))
            figure.interval.reset();
        return figure;
    };
    report.figures = {
        estimate(klDivergence, 0, [](const Sums& sums) { return RatioSums::ratio(sums.divergence); }),
        estimate(klTail, 0, [](const Sums& sums) { return sums.divergences.quantile(0.99); }),
        {sameTopToken, all->rate, all->interval},
        estimate(floatPerplexity, 1, [](const Sums& sums) { return perplexityOf(sums.floatSurprise); }),
        estimate(quantizedPerplexity, 1, [](const Sums& sums) { return perplexityOf(sums.otherSurprise); }),
        {agreement, all->rate, all->interval}};
    report.sentence = Message::tr("The quantized model chooses the same next token as fp32 at %1 of the %2 positions, "
                                  "and their mean KL divergence is %3.")
                          .arg(percentPhrase(all->rate))
                          .arg(all->decisions)
                          .arg(numberPhrase(report.figures.front().value));
    return report;
}

void GenerationTally::report(Comparison& into) const
{
    Parity& parity = into.parity;
    adoptWorst({taskReport(parity.samples)}, Task::Generation, into);
    OutputParity& logits = parity.outputs.front();
    logits.error = m_error.figures();
    logits.classCount = static_cast<int>(m_vocabulary);
    logits.agreement = parity.agreement = m_choices.agreement();
    logits.values = m_error.count + m_error.nonFinite;
    logits.nonFinite = m_error.nonFinite;
    logits.shapeMismatches = m_mismatches;
    parity.figures.insert(parity.figures.end(), {{metric_keys::sqnr, logits.error.sqnrDb},
                                                 {metric_keys::largestError, logits.error.maxAbsError},
                                                 {metric_keys::meanError, logits.error.meanAbsError}});
}

} // namespace ql
