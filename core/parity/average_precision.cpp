#include "core/parity/average_precision.h"

#include <algorithm>
#include <cmath>

namespace ql {
namespace {

constexpr int iouThresholdCount = 10;
constexpr int recallSteps = 100;
constexpr size_t mostBoxesOfClass = 100;

/// From 0.5 to 0.95. An IoU that meets one exactly in pixels may fall short of it in fractions of the picture.
double iouThreshold(int index)
{
    return 0.5 + 0.05 * index - 1e-12;
}

/// The IoU; for a crowd, the share of `found` that lies in it.
double overlapWithLabel(const QRectF& found, const LabelledBox& label)
{
    const double width = std::min(found.right(), label.box.right()) - std::max(found.left(), label.box.left());
    const double height = std::min(found.bottom(), label.box.bottom()) - std::max(found.top(), label.box.top());
    if (!(width > 0 && height > 0))
        return 0;
    const double shared = width * height;
    const double own = found.width() * found.height();
    return shared / (label.crowd ? own : own + label.box.width() * label.box.height() - shared);
}

/// `precisions` has the precision at each right box, by rank.
double interpolatedPrecision(std::vector<double> precisions, size_t objects)
{
    for (size_t rank = precisions.size(); rank > 1; --rank)
        precisions[rank - 2] = std::max(precisions[rank - 2], precisions[rank - 1]);
    double sum = 0;
    size_t rank = 0;
    for (int step = 0; step <= recallSteps; ++step) {
        // Multiplied, as in the reference: there, 35 of 100 objects do not reach the recall 35 × 0.01.
        const double recall = step * (1.0 / recallSteps);
        while (rank < precisions.size() && static_cast<double>(rank + 1) / static_cast<double>(objects) < recall)
            ++rank;
        sum += rank < precisions.size() ? precisions[rank] : 0;
    }
    return sum / (recallSteps + 1);
}

} // namespace

void AveragePrecision::add(std::span<const ScoredBox> found, std::span<const LabelledBox> truth)
{
    std::map<int, std::vector<LabelledBox>> labels;
    for (const LabelledBox& label : truth) {
        labels[label.classIndex].push_back(label);
        m_classes[label.classIndex].objects += label.crowd ? 0 : 1;
    }
    std::map<int, std::vector<ScoredBox>> boxes;
    for (const ScoredBox& box : found) {
        if (!std::isnan(box.score))
            boxes[box.classIndex].push_back(box);
    }
    for (auto& [classIndex, ofClass] : boxes) {
        std::ranges::stable_sort(ofClass, std::greater(), &ScoredBox::score);
        match(std::span(ofClass).first(std::min(ofClass.size(), mostBoxesOfClass)), labels[classIndex],
              m_classes[classIndex]);
    }
}

void AveragePrecision::match(std::span<const ScoredBox> found, std::span<const LabelledBox> truth, ClassRecord& record)
{
    std::vector<std::uint16_t> taken(truth.size());
    std::vector<double> overlaps(truth.size());
    for (const ScoredBox& box : found) {
        for (size_t label = 0; label < truth.size(); ++label)
            overlaps[label] = overlapWithLabel(box.box, truth[label]);
        Outcome outcome{box.score};
        for (int threshold = 0; threshold < iouThresholdCount; ++threshold) {
            const auto bit = static_cast<std::uint16_t>(1U << threshold);
            const double least = iouThreshold(threshold);
            std::optional<size_t> best;
            bool inCrowd = false;
            for (size_t label = 0; label < truth.size(); ++label) {
                if (truth[label].crowd)
                    inCrowd = inCrowd || overlaps[label] >= least;
                else if ((taken[label] & bit) == 0 && overlaps[label] >= (best ? overlaps[*best] : least))
                    best = label;
            }
            if (best) {
                taken[*best] |= bit;
                outcome.right |= bit;
            } else if (inCrowd) {
                outcome.inCrowd |= bit;
            }
        }
        record.outcomes.push_back(outcome);
    }
}

void AveragePrecision::merge(const AveragePrecision& later)
{
    for (const auto& [classIndex, added] : later.m_classes) {
        ClassRecord& record = m_classes[classIndex];
        record.outcomes.insert(record.outcomes.end(), added.outcomes.begin(), added.outcomes.end());
        record.objects += added.objects;
    }
}

double AveragePrecision::meanPrecision(const ClassRecord& record)
{
    std::vector<Outcome> ranked = record.outcomes;
    std::ranges::stable_sort(ranked, std::greater(), &Outcome::score);
    double sum = 0;
    for (int threshold = 0; threshold < iouThresholdCount; ++threshold) {
        const unsigned bit = 1U << threshold;
        std::vector<double> precisions;
        double counted = 0;
        for (const Outcome& outcome : ranked) {
            counted += (outcome.inCrowd & bit) == 0 ? 1 : 0;
            if ((outcome.right & bit) != 0)
                precisions.push_back(static_cast<double>(precisions.size() + 1) / counted);
        }
        sum += interpolatedPrecision(std::move(precisions), record.objects);
    }
    return sum / iouThresholdCount;
}

std::optional<double> AveragePrecision::value() const
{
    double sum = 0;
    int classes = 0;
    for (const auto& [classIndex, record] : m_classes) {
        if (record.objects > 0) {
            sum += meanPrecision(record);
            ++classes;
        }
    }
    return classes > 0 ? std::optional(sum / classes) : std::nullopt;
}

} // namespace ql
