#pragma once

#include "core/data/labels/annotations.h"

#include <QRectF>

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <vector>

namespace ql {

struct ScoredBox {
    QRectF box;
    int classIndex = 0;
    float score = 0;
};

/// COCO's mean average precision, over objects of all sizes and the 100 best boxes of each picture and class.
class AveragePrecision {
public:
    /// One picture.
    void add(std::span<const ScoredBox> found, std::span<const LabelledBox> truth);
    /// Of boxes with equal scores, those that were added earlier rank first.
    void merge(const AveragePrecision& later);
    /// mAP50-95. Absent with no true box.
    std::optional<double> value() const;

private:
    /// A box that was found, with one bit for each IoU threshold.
    struct Outcome {
        float score = 0;
        std::uint16_t right = 0;
        std::uint16_t inCrowd = 0;
    };
    struct ClassRecord {
        std::vector<Outcome> outcomes;
        /// Without crowds.
        size_t objects = 0;
    };

    /// `found` is of one class and sorted, the best first.
    static void match(std::span<const ScoredBox> found, std::span<const LabelledBox> truth, ClassRecord& record);
    static double meanPrecision(const ClassRecord& record);

    std::map<int, ClassRecord> m_classes;
};

} // namespace ql
