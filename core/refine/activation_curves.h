#pragma once

#include "core/model/graph_index.h"
#include "core/runtime/session.h"
#include "core/scheme/settings.h"

namespace ql {

/// The nodes that compute a function of each number of one value: an activation, however it is spelled out.
struct ActivationNodes {
    std::vector<NodeId> nodes;
    /// What the rest of the model reads of them. Empty where it reads the value itself too.
    std::vector<std::string> results;
};

ActivationNodes activationOf(const std::string& value, const GraphIndex& index);

/// An activation's results at points all over a range.
struct ActivationCurve {
    /// Rising.
    std::vector<float> points;
    std::vector<std::vector<float>> results;

    /// `range` without the ends in which the results move by less than a part of a step of 8 bits. Values there
    /// may be clipped for free. Absent where nothing is left.
    std::optional<Range> responsivePart(Range range) const;
};

struct CurveRequest {
    std::string value;
    int rank = 0;
    Range range;
    std::vector<std::string> results;
};

/// Runs the activations, so that no list of operators is needed. One curve for each request.
std::vector<ActivationCurve> traceCurves(const Model& model, const std::vector<CurveRequest>& requests,
                                         const RuntimeOptions& runtime);

} // namespace ql
