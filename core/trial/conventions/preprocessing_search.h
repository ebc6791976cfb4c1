#pragma once

#include "core/trial/conventions/ranking.h"

namespace ql {

inline constexpr int usualRankingPictures = 64;
inline constexpr int mostRankingPictures = 4096;

struct PreprocessingSearch {
    /// The settings that the samples were opened with.
    DataOptions data;
    TaskChoice task;
    RuntimeOptions runtime;
    /// The most that a candidate is run on.
    int pictures = usualRankingPictures;
    /// Of the samples, to name in errors.
    QString path;
    /// Optional. It is called on the working thread with the ranking so far.
    std::function<void(const PreprocessingRanking&)> onRanking;
};

/// The evaluation samples where they have labels, and otherwise the calibration samples. Either may be null.
SamplesPtr samplesToRankOn(const SamplesPtr& calibration, const SamplesPtr& evaluation);

/// Runs the float model under each range of values and channel order, and then the likeliest of those under each way of
/// resizing. Throws Error where the samples are no pictures to prepare, or the model does not run.
PreprocessingRanking rankPreprocessing(const Model& model, const Samples& samples, const PreprocessingSearch& search,
                                       const Progress& progress = {});

} // namespace ql
