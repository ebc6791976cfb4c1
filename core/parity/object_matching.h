#pragma once

#include "core/parity/class_counts.h"
#include "core/parity/task/detector.h"

namespace ql {

/// One object, as either model or both see it.
struct ObjectMatch {
    const Detection* reference = nullptr;
    const Detection* other = nullptr;
    /// Both see it, but one only just under the threshold or as its close second class. Or only one does, at the very
    /// end of a list of fixed length.
    bool tied = false;
};

/// Both lists are sorted best first and reach `scoreTieWidth` below the threshold. Objects match where they have one
/// class and an IoU of at least a half. `listLength` is that of a list from which the model drops all but the best.
std::vector<ObjectMatch> matchObjects(const std::vector<Detection>& reference, const std::vector<Detection>& other,
                                      double threshold, size_t listLength);

ClassCounts countMatches(const std::vector<ObjectMatch>& matches, double threshold);

} // namespace ql
