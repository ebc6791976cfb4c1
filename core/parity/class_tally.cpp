#include "core/parity/class_tally.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace ql {
namespace {

constexpr int rankedClasses = 5;

/// The best classes of one decision. Of equal scores the first wins, as in ArgMax; NaN never does.
struct ClassRanking {
    std::array<int, rankedClasses> classes{-1, -1, -1, -1, -1};
    double best = 0;
    double second = 0;
    bool ofProbabilities = false;
};

ClassRanking rankClasses(const float* scores, size_t count, size_t stride)
{
    ClassRanking ranking;
    std::array<float, rankedClasses> top{};
    top.fill(-std::numeric_limits<float>::infinity());
    double sum = 0;
    bool negative = false;
    for (size_t at = 0; at < count; ++at) {
        const float score = scores[at * stride];
        sum += score;
        negative = negative || score < 0;
        for (int place = rankedClasses - 1; place >= 0 && score > top[place]; --place) {
            if (place + 1 < rankedClasses) {
                top[place + 1] = top[place];
                ranking.classes[place + 1] = ranking.classes[place];
            }
            top[place] = score;
            ranking.classes[place] = static_cast<int>(at);
        }
    }

    // Quantized probabilities lose their smallest entries, so their sum is only roughly 1.
    constexpr double sumTolerance = 0.25;
    if (!negative && top[0] <= 1 && std::abs(sum - 1) < sumTolerance) {
        ranking.ofProbabilities = true;
        ranking.best = top[0];
        ranking.second = std::max(top[1], 0.0F);
        return ranking;
    }
    double total = 0;
    for (size_t at = 0; at < count; ++at)
        total += std::exp(scores[at * stride] - top[0]);
    if (std::isfinite(total) && total > 0) {
        ranking.best = 1 / total;
        ranking.second = std::exp(top[1] - top[0]) / total;
    }
    return ranking;
}

void noteDecision(SampleChoice& choice, const Prediction& reference, const Prediction& other)
{
    const bool agrees = reference.index == other.index;
    const bool firstToDiffer = !agrees && choice.agreeing == choice.decisions;
    if (choice.decisions == 0 || firstToDiffer || (!agrees && reference.confidence > choice.floatTop.confidence)) {
        choice.floatTop = reference;
        choice.otherTop = other;
    }
    ++choice.decisions;
    choice.agreeing += agrees ? 1 : 0;
}

} // namespace

double bestProbability(std::span<const float> scores, AxisSplit split, size_t position)
{
    return rankClasses(&scores[firstOf(split, position)], split.length, split.inner).best;
}

std::vector<double> classProbabilities(std::span<const float> scores, AxisSplit split, size_t position)
{
    const float* first = &scores[firstOf(split, position)];
    const ClassRanking ranking = rankClasses(first, split.length, split.inner);
    const double top = first[std::max(ranking.classes[0], 0) * split.inner];
    std::vector<double> probabilities;
    for (size_t at = 0; at < split.length; ++at) {
        const double score = first[at * split.inner];
        // Logits that are not finite leave no probability to any class.
        const double ofLogit = ranking.best > 0 ? ranking.best * std::exp(score - top) : std::nan("");
        probabilities.push_back(ranking.ofProbabilities ? score : ofLogit);
    }
    return probabilities;
}

void listTags(Disagreement& entry, const OutputPair& pair, const OutputRole& role, const Decisions& decisions,
              size_t most)
{
    for (size_t position = 0; position < std::min(decisions.positions.size(), most); ++position) {
        const auto [reference, other, tied] = decisions.positions[position];
        const auto confidenceIn = [&](const Tensor& scores) {
            return role.classAxis
                     ? bestProbability(scores.values<float>(), splitAround(scores.shape(), pair.channelAxis), position)
                     : 1;
        };
        entry.floatItems.push_back({{reference, {}, confidenceIn(pair.reference)}, {}, reference != other});
        entry.quantizedItems.push_back({{other, {}, confidenceIn(pair.other)}, {}, reference != other});
    }
}

SampleChoice ClassTally::addScores(std::span<const float> reference, std::span<const float> other, AxisSplit split)
{
    m_classCount = std::max(m_classCount, static_cast<int>(split.length));
    SampleChoice choice;
    for (size_t position = 0; split.length > 0 && position < split.outer * split.inner; ++position) {
        const size_t first = firstOf(split, position);
        const ClassRanking expected = rankClasses(&reference[first], split.length, split.inner);
        const ClassRanking actual = rankClasses(&other[first], split.length, split.inner);
        noteDecision(choice, {expected.classes[0], {}, expected.best}, {actual.classes[0], {}, actual.best});
        for (const int candidate : expected.classes)
            m_sharedOfFive += std::ranges::find(actual.classes, candidate) != actual.classes.end() ? 1 : 0;

        const auto edge =
            std::upper_bound(marginEdges.begin() + 1, marginEdges.end() - 1, expected.best - expected.second);
        MarginBin& bin = m_margins[edge - marginEdges.begin() - 1];
        ++bin.decisions;
        bin.agreeing += expected.classes[0] == actual.classes[0] ? 1 : 0;
    }
    countSample(choice);
    return choice;
}

SampleChoice ClassTally::addDecisions(const Decisions& decisions, bool tiesAgree)
{
    SampleChoice choice;
    for (const auto& [reference, other, tied] : decisions.positions)
        noteDecision(choice, {reference, {}, 1}, {tied && tiesAgree ? reference : other, {}, 1});
    countSample(choice);
    return choice;
}

void ClassTally::countSample(const SampleChoice& choice)
{
    const auto decisions = static_cast<double>(choice.decisions);
    const auto agreeing = static_cast<double>(choice.agreeing);
    m_samples += decisions > 0 ? 1 : 0;
    m_decisions += decisions;
    m_agreeing += agreeing;
    m_decisionsSquared += decisions * decisions;
    m_agreeingSquared += agreeing * agreeing;
    m_agreeingByDecisions += agreeing * decisions;
}

void ClassTally::merge(const ClassTally& other)
{
    m_classCount = std::max(m_classCount, other.m_classCount);
    m_samples += other.m_samples;
    m_decisions += other.m_decisions;
    m_agreeing += other.m_agreeing;
    m_decisionsSquared += other.m_decisionsSquared;
    m_agreeingSquared += other.m_agreeingSquared;
    m_agreeingByDecisions += other.m_agreeingByDecisions;
    m_sharedOfFive += other.m_sharedOfFive;
    for (size_t at = 0; at < m_margins.size(); ++at) {
        m_margins[at].decisions += other.m_margins[at].decisions;
        m_margins[at].agreeing += other.m_margins[at].agreeing;
    }
}

/// The pixels of a picture err together, so they count for as many independent trials as would give the variance
/// that is seen between samples.
double ClassTally::effectiveDecisions() const
{
    // Fewer samples say too little of that variance.
    constexpr double fewestSamples = 10;
    if (m_decisions == m_samples || m_samples < fewestSamples)
        return m_samples;
    const double rate = m_agreeing / m_decisions;
    const double squares = m_agreeingSquared - 2 * rate * m_agreeingByDecisions + rate * rate * m_decisionsSquared;
    const double variance = squares / (m_decisions * m_decisions) * m_samples / (m_samples - 1);
    return variance > 0 ? std::clamp(rate * (1 - rate) / variance, m_samples, m_decisions) : m_decisions;
}

std::optional<Agreement> ClassTally::agreement() const
{
    if (m_decisions == 0)
        return std::nullopt;
    Agreement agreement{.decisions = static_cast<std::int64_t>(m_decisions),
                        .rate = m_agreeing / m_decisions,
                        .effectiveDecisions = effectiveDecisions()};
    agreement.interval = wilsonInterval(agreement.rate, agreement.effectiveDecisions);
    if (m_classCount > rankedClasses)
        agreement.top5Overlap = m_sharedOfFive / rankedClasses / m_decisions;
    return agreement;
}

std::vector<MarginBin> ClassTally::margins() const
{
    std::vector<MarginBin> bins;
    for (size_t at = 0; m_classCount > 0 && at < m_margins.size(); ++at)
        bins.push_back({{marginEdges[at], marginEdges[at + 1]}, m_margins[at].decisions, m_margins[at].agreeing});
    return bins;
}

} // namespace ql
