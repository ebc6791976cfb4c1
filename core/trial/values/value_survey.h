#pragma once

#include "core/trial/values/non_finite_origin.h"
#include "core/trial/values/partial_runs.h"

namespace ql {

/// What every value of the main graph reaches for one sample.
struct ValueSurvey : NonFiniteTrace {
    ValueExtents extents;
    /// The largest magnitude of each node that computes floats from the sample, without padded tokens. Infinite where
    /// it gives a NaN, or an infinity that is no mask.
    std::unordered_map<NodeId, double> ranges;

    /// The origin's description, or that there is none.
    Message verdict() const;
};

/// Runs the model once for the sample in that `row` of the feed, in parts whose values fit in `memoryBytes`.
ValueSurvey surveyValues(const Model& model, const Feed& feed, int row, const RuntimeOptions& runtime,
                         const Progress& progress = {}, std::int64_t memoryBytes = heldValueBytes);

} // namespace ql
