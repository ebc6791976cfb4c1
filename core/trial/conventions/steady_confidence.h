#pragma once

#include "core/parity/average_precision.h"
#include "core/parity/metric.h"

/// A figure for how well a model understands pictures that have no labels: the score that a picture's best answer gets
/// in a close-up of the same picture, and the other way round, less the score that it gets in other pictures.
///
/// Plain confidence would not do. Values that are far too large saturate a softmax and make a detector fire everywhere.
/// But those answers either change with the close-up, or are the same for every picture.
namespace ql {

/// What a model says of one picture. Boxes are fractions of the whole picture, or else only tell places apart.
struct PictureClaims {
    /// The best class, the best object, or the best class at each of some places.
    std::vector<ScoredBox> claims;
    /// Those, and whatever else could bear out another answer's.
    std::vector<ScoredBox> seen;
};

/// Whether the task's answers have scores that say how sure the model is.
bool hasConfidence(const TaskSetup& setup);

/// `shown` is the part of the picture that the model was given. `sample` needs its source.
PictureClaims readClaims(const TaskSetup& setup, const SampleOutputs& sample, const QRectF& shown);

struct AnswerPair {
    PictureClaims whole;
    PictureClaims closeUp;
};
/// One figure for each picture, from −1 to 1. A single picture has no others to be set against.
std::vector<double> steadyConfidences(std::span<const AnswerPair> pictures);

} // namespace ql
