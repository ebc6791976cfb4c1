#pragma once

#include "core/trial/conventions/candidates.h"

#include <mutex>

namespace ql {

/// The part of a picture that its close-up shows, as fractions.
inline constexpr QRectF closeUpPart(0.1, 0.1, 0.8, 0.8);

/// The pictures of one inference, whole or as close-ups. They are resized once for all candidates that resize alike.
class PictureBatch {
public:
    /// `pattern` is any feed of the model, for all that is no picture. `pictures` are the samples from `first` on.
    PictureBatch(Feed pattern, size_t first, std::vector<QImage> pictures);

    PictureBatch closeUps() const;
    Feed feedFor(const PreprocessingCandidate& candidate);
    /// As Samples::pictureArea().
    QRectF areaOf(size_t row, const PreprocessingCandidate& candidate) const;

private:
    const std::vector<FittedPicture>& fittedFor(const Preprocessing& preprocessing);

    Feed m_pattern;
    std::vector<QImage> m_pictures;
    std::vector<std::pair<Preprocessing, std::vector<FittedPicture>>> m_fitted;
};

/// Some samples' pictures as in their files. They stay decoded while a budget lasts. Safe to share between threads.
class DecodedPictures {
public:
    explicit DecodedPictures(SamplesPtr samples);

    const Samples& samples() const { return *m_samples; }
    size_t batchSize() const { return m_pattern.batchSize; }
    /// Those of the inference that begins with this sample.
    PictureBatch batchAt(size_t first);

private:
    QImage picture(size_t sample);

    SamplesPtr m_samples;
    Feed m_pattern;
    std::mutex m_mutex;
    std::vector<QImage> m_kept;
    qsizetype m_keptBytes = 0;
};

} // namespace ql
