#include "core/trial/conventions/ranking.h"

#include "core/data/pictures/preprocessing_presets.h"

namespace ql {
namespace {

using RankStanding = RankedPreprocessing::Standing;

RankStanding standingBeside(const CandidateScore& best, const CandidateScore& score)
{
    if (!score.failure.isEmpty())
        return RankStanding::Failed;
    if (!score.figure)
        return RankStanding::Unranked;
    if (&score == &best)
        return RankStanding::Best;
    return score.dropped || pairedLead(best.ofPictures, score.ofPictures) > zOf95Percent ? RankStanding::Worse
                                                                                         : RankStanding::NotRuledOut;
}

bool beatsNothing(const CandidateScore& score)
{
    const std::vector<double> zeros(score.ofPictures.size());
    return score.figure > 0 && pairedLead(score.ofPictures, zeros) > zOf95Percent;
}

/// Where the pictures do not decide, what is known beforehand does.
size_t likeliestRow(const std::vector<RankedPreprocessing>& rows)
{
    const auto firstThat = [&](const auto& holds) {
        const auto isOne = [&](const RankedPreprocessing& row) {
            return row.standing <= RankStanding::NotRuledOut && holds(row);
        };
        return static_cast<size_t>(std::ranges::find_if(rows, isOne) - rows.begin());
    };
    // A few pictures rule nothing out, and yet other values that do far worse than the best are none to suggest.
    const auto reaches = [&](const RankedPreprocessing& row, double share) {
        return row.figure >= share * rows.front().figure.value_or(0);
    };
    constexpr double half = 0.5;
    constexpr double nearlyAll = 0.9;
    for (const auto known : {&PreprocessingCandidate::statedByFiles, &PreprocessingCandidate::setByUser}) {
        const size_t found = firstThat([&](const auto& row) { return row.candidate.*known && reaches(row, half); });
        if (found < rows.size())
            return found;
    }
    const size_t common = firstThat([&](const auto& row) { return !row.candidate.rare && reaches(row, nearlyAll); });
    const size_t best = common < rows.size() ? common : 0;
    const Preprocessing& values = rows[best].candidate.lead();
    const auto hasTheValues = [&](const RankedPreprocessing& row) {
        return row.candidate.lead().channelOrder == values.channelOrder
            && describeValueRange(row.candidate.lead()) == describeValueRange(values);
    };
    const size_t kept = firstThat([&](const auto& row) { return hasTheValues(row) && row.candidate.inUse; });
    const size_t named = firstThat([&](const auto& row) { return hasTheValues(row) && row.candidate.isNamed(); });
    return kept < rows.size() ? kept : named < rows.size() ? named : best;
}

} // namespace

void rankScores(std::span<const CandidateScore> scores, PreprocessingRanking& into)
{
    std::vector<const CandidateScore*> order;
    for (const CandidateScore& score : scores)
        order.push_back(&score);
    std::ranges::stable_sort(order, std::greater(), &CandidateScore::merit);
    into.rows.clear();
    for (const CandidateScore* score : order) {
        const auto counted = std::ranges::count_if(score->ofPictures, [](double one) { return !std::isnan(one); });
        into.rows.push_back({score->candidate, standingBeside(*order.front(), *score), score->figure,
                             static_cast<int>(counted), score->failure});
    }
    into.suggested.reset();
    if (beatsNothing(*order.front()))
        into.suggested = likeliestRow(into.rows);
}

Message measureTitle(RankingMeasure measure)
{
    switch (measure) {
    case RankingMeasure::Accuracy:
        return Message::tr("Top-1 accuracy");
    case RankingMeasure::MeanAveragePrecision:
        return Message::literal(u"mAP"_s);
    case RankingMeasure::MeanIou:
        return Message::tr("Mean IoU");
    case RankingMeasure::SteadyConfidence:
        return Message::tr("Confidence");
    case RankingMeasure::None:
        break;
    }
    return {};
}

Message explainRanking(const PreprocessingRanking& ranking)
{
    if (ranking.measure == RankingMeasure::None)
        return {};
    Message measure =
        ranking.measure == RankingMeasure::SteadyConfidence
            ? Message::tr("Ranked without labels, by how sure the float model is of the same answer in a close-up of "
                          "each picture, and not in other pictures.")
            : Message::tr("Ranked by how the float model does against the labels: %1.")
                  .arg(measureTitle(ranking.measure));
    const auto undecided = std::ranges::count(ranking.rows, RankStanding::NotRuledOut, &RankedPreprocessing::standing);
    if (undecided == 0)
        return measure;
    return Message::tr("%1 %2").arg(measure).arg(
        ranking.suggested
            ? Message::tr("Those that are not ruled out differ from the best by no more than chance could explain.")
            : Message::tr("These pictures are not enough to suggest one."));
}

Message remarksOn(const PreprocessingRanking& ranking, size_t row)
{
    const RankedPreprocessing& ranked = ranking.rows.at(row);
    Message remarks;
    const auto addIf = [&](bool holds, const Message& remark) {
        if (holds)
            remarks = remarks.isEmpty() ? remark : Message::tr("%1, %2").arg(remarks).arg(remark);
    };
    addIf(ranking.suggested == row, Message::tr("suggested"));
    addIf(ranking.suggested && ranked.standing == RankStanding::Best, Message::tr("best"));
    addIf(ranking.suggested && ranked.standing == RankStanding::NotRuledOut, Message::tr("not ruled out"));
    addIf(ranked.standing == RankStanding::Failed, Message::tr("does not run"));
    addIf(ranked.candidate.statedByFiles, Message::tr("from the model's files"));
    addIf(ranked.candidate.inUse, Message::tr("in use"));
    return remarks;
}

} // namespace ql
