// Scores that serve to put samples in order. One score a sample ranks the samples, and several rank a sample's own
// list.

#include "core/parity/metrics/task_tally.h"

namespace ql {
namespace {

constexpr const char* kendallTauKey = "kendall_tau";

struct RankedItem {
    /// The sample, or the position in a sample's list.
    size_t index = 0;
    float reference = 0;
    float other = 0;
};

struct PairCounts {
    /// Of the pairs that fp32 puts in an order.
    double same = 0;
    double swapped = 0;
    double swappedInTie = 0;
    double level = 0;
    double levelInTie = 0;
    /// Pairs that only the other model puts in an order.
    double invented = 0;

    void add(const RankedItem& first, const RankedItem& second, double tieWidth)
    {
        const double before = first.reference - second.reference;
        const double after = first.other - second.other;
        const bool tied = std::abs(before) < tieWidth;
        if (before == 0)
            invented += after != 0 ? 1 : 0;
        else if (after == 0)
            ++(tied ? levelInTie : level);
        else
            ++(before * after > 0 ? same : tied ? swappedInTie : swapped);
    }
    void merge(const PairCounts& later)
    {
        *this = {same + later.same,   swapped + later.swapped,       swappedInTie + later.swappedInTie,
                 level + later.level, levelInTie + later.levelInTie, invented + later.invented};
    }
    double ordered() const { return same + swapped + swappedInTie + level + levelInTie; }
    static double tau(const PairCounts& pairs) { return 1 - (2 * pairs.swapped + pairs.level) / pairs.ordered(); }
    double tauB() const
    {
        const double lengths = std::sqrt(ordered() * (same + swapped + swappedInTie + invented));
        return lengths > 0 ? (same - swapped - swappedInTie) / lengths : 0;
    }
};

/// For each item, its pairs with all the others.
std::vector<PairCounts> pairsOfEach(const std::vector<RankedItem>& items)
{
    double mean = 0;
    double variance = 0;
    for (const RankedItem& item : items)
        mean += item.reference / static_cast<double>(items.size());
    for (const RankedItem& item : items)
        variance += std::pow(item.reference - mean, 2) / static_cast<double>(items.size());
    const double tieWidth = tieShareOfSpread * std::sqrt(variance);
    std::vector<PairCounts> pairs(items.size());
    for (size_t at = 0; at < items.size(); ++at) {
        for (const RankedItem& partner : items)
            pairs[at].add(items[at], partner, tieWidth);
    }
    return pairs;
}

/// The item with those that it swapped with and that lay farthest from it, in each model's order.
void listSwaps(Disagreement& entry, const RankedItem& item, std::vector<RankedItem> all)
{
    constexpr size_t mostListed = 7;
    std::erase_if(
        all, [&](const RankedItem& one) { return !((item.reference - one.reference) * (item.other - one.other) < 0); });
    std::ranges::stable_sort(all, std::greater(),
                             [&](const RankedItem& one) { return std::abs(item.reference - one.reference); });
    all.resize(std::min(all.size(), mostListed));
    all.push_back(item);
    for (const auto& [side, list] :
         {std::pair(&RankedItem::reference, &entry.floatItems), std::pair(&RankedItem::other, &entry.quantizedItems)}) {
        std::ranges::stable_sort(all, std::greater(), side);
        for (const RankedItem& one : all)
            list->push_back({{static_cast<int>(one.index), {}, one.*side}, {}, one.index == item.index});
    }
}

using RankedItems = Thinned<RankedItem, 2000>;

class OrderTally {
public:
    explicit OrderTally(const TalliedOutput& output)
        : m_output(output)
    {
    }

    void add(const OutputPair& pair, const SampleOutputs& sample)
    {
        if (!pair.isComparable() || pair.reference.size() == 0)
            return;
        const std::span before = pair.reference.values<float>();
        const std::span after = pair.other.values<float>();
        // Two scores are those of "no" and "yes".
        if (before.size() <= 2) {
            const auto score = [](std::span<const float> of) { return of.size() == 2 ? of[1] - of[0] : of[0]; };
            addFinite(m_samples, {sample.sample, score(before), score(after)});
            return;
        }
        RankedItems list;
        for (size_t at = 0; at < before.size(); ++at)
            addFinite(list, {at, before[at], after[at]});
        addList(list.items(), sample.sample);
    }

    void merge(const OrderTally& later)
    {
        m_samples.merge(later.m_samples);
        m_lists.merge(later.m_lists);
        m_scores.merge(later.m_scores);
        m_worst.merge(later.m_worst);
    }

    TaskReport report() const
    {
        const std::vector<RankedItem>& items = m_samples.items();
        const std::vector<PairCounts> pairs = pairsOfEach(items);
        Folds<PairCounts> folds = m_lists;
        WorstSamples worst = m_worst;
        for (size_t at = 0; at < items.size(); ++at) {
            folds.of(items[at].index, m_output.setup).merge(pairs[at]);
            noteSwaps(worst, items[at].index, pairs[at], items[at], items);
        }
        const PairCounts total = folds.total();
        if (total.ordered() == 0) {
            return {.idle = sameAnswerThroughout()};
        }
        Figure tau = folds.estimate(kendallTauKey, {-1, 1}, PairCounts::tau);
        // A sample that is left out takes its partners' halves of its pairs along too, which doubles the spread.
        if (const Range half = tau.interval.value_or(Range()); !items.empty())
            tau.interval = {std::max(2 * half.low - tau.value, -1.0), std::min(2 * half.high - tau.value, 1.0)};
        tau.strict = total.tauB();
        TaskReport report{.figures = {tau},
                          .sentence =
                              Message::tr("The quantized model keeps the order of %1 of the %2 pairs that fp32 ranks.")
                                  .arg(percentPhrase(1 - (total.swapped + total.level) / total.ordered()))
                                  .arg(wholeCount(total.ordered() / 2)),
                          .evidence = {.scores = m_scores.items()}};
        worst.report(report.evidence);
        return report;
    }

private:
    void addFinite(RankedItems& items, const RankedItem& item)
    {
        if (std::isfinite(item.reference) && std::isfinite(item.other)) {
            items.add(item);
            m_scores.add({item.reference, item.other});
        }
    }

    void addList(const std::vector<RankedItem>& list, size_t sample)
    {
        const std::vector<PairCounts> pairs = pairsOfEach(list);
        for (const PairCounts& ofItem : pairs)
            m_lists.of(sample, m_output.setup).merge(ofItem);
        if (const auto most = std::ranges::max_element(pairs, {}, &PairCounts::swapped); most != pairs.end())
            noteSwaps(m_worst, sample, *most, list[most - pairs.begin()], list, true);
    }

    void noteSwaps(WorstSamples& worst, size_t sample, const PairCounts& pairs, const RankedItem& item,
                   const std::vector<RankedItem>& all, bool ownList = false) const
    {
        if (!m_output.isShown() || pairs.swapped == 0)
            return;
        Disagreement entry{.sample = sample,
                           .output = m_output.role.name,
                           .share = pairs.swapped / pairs.ordered(),
                           .summary = Message::tr("Swaps places with %1 of the %2 others.")
                                          .arg(wholeCount(pairs.swapped))
                                          .arg(all.size() - 1)};
        listSwaps(entry, item, all);
        for (std::vector<ListedItem>* items : {&entry.floatItems, &entry.quantizedItems}) {
            for (ListedItem& listed : *items)
                listed.text = ownList ? u"[%1]"_s.arg(listed.prediction.index) : QString();
        }
        worst.add(std::move(entry));
    }

    TalliedOutput m_output;
    RankedItems m_samples;
    Folds<PairCounts> m_lists;
    ScoreCloud m_scores;
    WorstSamples m_worst;
};

} // namespace

std::vector<Metric> rankingMetrics()
{
    return {{.key = kendallTauKey,
             .title = Message::tr("Kendall's tau"),
             .explanation = Message::tr("Kendall's tau is 1 where both models put every pair of samples in the same "
                                        "order, and 0.95 where one pair in forty is swapped. Near ties do not count."),
             .mainOf = Task::Ranking,
             .defaultLimit = 0.95,
             .tally = EachOutput<OrderTally, Task::Ranking>::make}};
}

} // namespace ql
