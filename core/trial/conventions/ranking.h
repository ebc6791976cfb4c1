#pragma once

#include "core/trial/conventions/candidate_scores.h"

namespace ql {

struct RankedPreprocessing {
    /// One that is not ruled out cannot be told apart from the best on these pictures.
    enum class Standing : std::uint8_t { Best, NotRuledOut, Worse, Failed, Unranked };

    PreprocessingCandidate candidate;
    Standing standing = Standing::Unranked;
    /// A share, 0..1.
    std::optional<double> figure;
    /// Those that the figure rests on. They are fewer where it was dropped early.
    int pictures = 0;
    Message failure;
};
template <>
inline constexpr std::array enumNames<RankedPreprocessing::Standing>{"best", "not_ruled_out", "worse", "failed",
                                                                     "unranked"};

/// With fewer, a ranking is only a hint.
inline constexpr size_t fewestTellingPictures = 16;

struct PreprocessingRanking {
    /// Those that were chosen for it.
    SamplesPtr pictures;
    std::optional<FoundTask> task;
    RankingMeasure measure = RankingMeasure::None;
    /// The best first. Those that were dropped early come after those that were not.
    std::vector<RankedPreprocessing> rows;
    /// The best, or one that is not ruled out and is likelier in itself. Absent where the pictures speak for none.
    std::optional<size_t> suggested;
    Notices notices;
};

/// Fills in the rows and the suggestion.
void rankScores(std::span<const CandidateScore> scores, PreprocessingRanking& into);

/// "Top-1 accuracy"
Message measureTitle(RankingMeasure measure);
/// What the figures are, and what they rest on. Empty where nothing was measured.
Message explainRanking(const PreprocessingRanking& ranking);
/// "Suggested, best, in use"
Message remarksOn(const PreprocessingRanking& ranking, size_t row);

} // namespace ql
