#pragma once

#include "core/trial/conventions/picture_batches.h"
#include "core/trial/conventions/steady_confidence.h"

namespace ql {

enum class RankingMeasure : std::uint8_t { None, Accuracy, MeanAveragePrecision, MeanIou, SteadyConfidence };
template <>
inline constexpr std::array enumNames<RankingMeasure>{"none", "accuracy", "map", "iou", "steady_confidence"};

/// How one candidate has done on the pictures so far.
struct CandidateScore {
    PreprocessingCandidate candidate;
    /// For each picture in turn. NaN where it has no label.
    std::vector<double> ofPictures;
    /// Of them all.
    std::optional<double> figure;
    /// Why the labels say nothing: the model is at chance on them, or they name classes that it lacks.
    Message labelFault;
    /// Why the model does not run on it.
    Message failure;
    /// It is not run on further pictures.
    bool dropped = false;
    std::unique_ptr<MetricTally> againstLabels;

    /// Figures only compare where they are of the same pictures.
    auto merit() const { return std::tuple(!dropped, ofPictures.size(), figure); }
};

/// By how many standard deviations `first` leads on the pictures that both have, if the sign of each difference were
/// a coin's toss. For right and wrong answers that is McNemar's test. It is at most the root of their number.
double pairedLead(std::span<const double> first, std::span<const double> second);

/// Runs the float model under candidates, and measures its answers.
struct CandidateScorer {
    const Session& session;
    DecodedPictures& pictures;
    const TaskSetup& setup;
    RankingMeasure measure = RankingMeasure::None;
    int threads = 0;

    /// Adds the pictures from `first` up to `end`, which must follow those that the scores have.
    void add(std::span<CandidateScore* const> scores, size_t first, size_t end, const Progress& progress) const;
};

} // namespace ql
