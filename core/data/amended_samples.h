#pragma once

#include "core/data/samples.h"

namespace ql {

/// What is changed in some samples, and in every subset of them.
struct Amendment {
    /// Optional. It may be called from several threads at once.
    std::function<void(Feed&)> editFeed;
    Notices added;
    Notices withdrawn;
    std::vector<CarriedState> carriedStates;
    /// Of every sample.
    std::optional<QRectF> pictureArea;
};

SamplesPtr amended(SamplesPtr samples, Amendment amendment);

} // namespace ql
