#pragma once

#include "core/parity/class_counts.h"
#include "core/parity/task/detector.h"

namespace ql {

/// One object, as either model or both see it.
struct ObjectMatch {
    const Detection* reference = nullptr;
    const Detection* other = nullptr;
    /// Both see it, but one only just under the threshold or as its close second class. Or only one does, right
    /// where the model cuts its list.
    bool tied = false;
};

/// What the model itself drops.
struct ListCut {
    /// All but this many.
    size_t length = 0;
    /// All under the threshold, so that nothing shows how far under it an object fell.
    bool atThreshold = false;
};

/// Both lists are sorted best first and reach `scoreTieWidth` below the threshold. Objects match where they have one
/// class and an IoU of at least a half.
std::vector<ObjectMatch> matchObjects(const std::vector<Detection>& reference, const std::vector<Detection>& other,
                                      double threshold, ListCut cut);

ClassCounts countMatches(const std::vector<ObjectMatch>& matches, double threshold);

/// Of one of the two models. Empty where its outputs do not fit the layout.
Detector::Answer detectorAnswer(const Detector& detector, const SampleOutputs& sample, Tensor OutputPair::* side);
/// Where the sample's picture lies among the detector's boxes.
QRectF pictureAreaFor(const Detector& detector, const SampleOutputs& sample);
/// As fractions of the picture, which lies at `area`.
QRectF onPicture(const QRectF& box, const QRectF& area);
/// Absent for null.
std::optional<SeenObject> seenObject(const Detection* object, const QRectF& area);

} // namespace ql
