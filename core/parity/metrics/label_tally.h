#pragma once

#include "core/parity/class_tally.h"

namespace ql {

/// Counts how often each model chose the labelled class, for one output.
struct LabelTally {
    std::int64_t labelled = 0;
    std::int64_t floatRight = 0;
    std::int64_t otherRight = 0;
    /// Where fp32's class is the label plus or minus one, as with an extra background class.
    std::int64_t floatOneAbove = 0;
    std::int64_t floatOneBelow = 0;
    int highest = -1;

    void add(int label, const SampleChoice& choice)
    {
        const int offset = choice.floatTop.index - label;
        merge({1, offset == 0, choice.otherTop.index == label, offset == 1, offset == -1, label});
    }
    void merge(const LabelTally& other)
    {
        labelled += other.labelled;
        floatRight += other.floatRight;
        otherRight += other.otherRight;
        floatOneAbove += other.floatOneAbove;
        floatOneBelow += other.floatOneBelow;
        highest = std::max(highest, other.highest);
    }
    double share(std::int64_t count) const { return static_cast<double>(count) / static_cast<double>(labelled); }
};

/// Labels that do not `fit` the model's classes, and fp32 accuracy near chance.
Notices labelNotices(const LabelTally& labels, int classes, bool fit);

} // namespace ql
