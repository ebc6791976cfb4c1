#include "core/parity/object_matching.h"

namespace ql {
namespace {

bool isCloseSecond(const Detection& object, int classIndex)
{
    return object.runnerUp == classIndex && object.score - object.runnerUpScore <= scoreTieWidth;
}

} // namespace

std::vector<ObjectMatch> matchObjects(const std::vector<Detection>& reference, const std::vector<Detection>& other,
                                      double threshold, ListCut cut)
{
    std::vector<ObjectMatch> matches;
    std::vector<bool> referenceUsed(reference.size());
    std::vector<bool> otherUsed(other.size());
    const auto matchWhere = [&](bool tied, const auto& mayMatch) {
        for (size_t at = 0; at < reference.size(); ++at) {
            constexpr double leastOverlap = 0.5;
            std::optional<size_t> best;
            double bestOverlap = std::nextafter(leastOverlap, 0.0);
            for (size_t candidate = 0; !referenceUsed[at] && candidate < other.size(); ++candidate) {
                if (otherUsed[candidate] || !mayMatch(reference[at], other[candidate]))
                    continue;
                if (const double overlap = overlapOf(reference[at].box, other[candidate].box); overlap > bestOverlap) {
                    bestOverlap = overlap;
                    best = candidate;
                }
            }
            if (best) {
                referenceUsed[at] = otherUsed[*best] = true;
                matches.push_back({&reference[at], &other[*best], tied});
            }
        }
    };
    matchWhere(false, [&](const Detection& first, const Detection& second) {
        return first.classIndex == second.classIndex && std::min(first.score, second.score) >= threshold;
    });
    matchWhere(true, [&](const Detection& first, const Detection& second) {
        const auto [low, high] = std::minmax(first.score, second.score);
        const bool sameClass = first.classIndex == second.classIndex || isCloseSecond(first, second.classIndex);
        return sameClass && high >= threshold && (low >= threshold || high <= threshold + scoreTieWidth);
    });

    // Where both lists are full, their last tenths hold whatever just made the cut.
    const size_t length = std::min(cut.length, Detector::mostObjects);
    const size_t tiedFrom = reference.size() == length && other.size() == length ? length - length / 10 : length;
    const auto atCut = [&](const Detection& object, size_t position) {
        return position >= tiedFrom || (cut.atThreshold && object.score <= threshold + scoreTieWidth / 2);
    };
    for (size_t at = 0; at < reference.size(); ++at) {
        if (!referenceUsed[at] && reference[at].score >= threshold)
            matches.push_back({&reference[at], nullptr, atCut(reference[at], at)});
    }
    for (size_t at = 0; at < other.size(); ++at) {
        if (!otherUsed[at] && other[at].score >= threshold)
            matches.push_back({nullptr, &other[at], atCut(other[at], at)});
    }
    return matches;
}

ClassCounts countMatches(const std::vector<ObjectMatch>& matches, double threshold)
{
    ClassCounts counts;
    for (const auto& [reference, other, tied] : matches) {
        if (reference && other && !tied) {
            ++counts.classes[reference->classIndex].kept;
            continue;
        }
        if (reference && reference->score >= threshold)
            ++(counts.classes[reference->classIndex].*(tied ? &ClassCount::lostInTie : &ClassCount::lost));
        if (other && other->score >= threshold)
            ++(counts.classes[other->classIndex].*(tied ? &ClassCount::gainedInTie : &ClassCount::gained));
    }
    return counts;
}

Detector::Answer detectorAnswer(const Detector& detector, const SampleOutputs& sample, Tensor OutputPair::* side)
{
    std::vector<Tensor> outputs;
    for (const OutputPair& pair : sample.unmatched)
        outputs.push_back(pair.*side);
    return detector.read(outputs, sample.canvas.size).value_or(Detector::Answer());
}

QRectF pictureAreaFor(const Detector& detector, const SampleOutputs& sample)
{
    // A model that is told where the picture ends gives fractions of the picture itself.
    const bool ofPicture = !sample.source || (sample.canvas.masked && detector.givesFractions());
    return ofPicture ? QRectF(0, 0, 1, 1) : sample.source->pictureArea(sample.sample);
}

QRectF onPicture(const QRectF& box, const QRectF& area)
{
    const auto point = [&](QPointF at) {
        return QPointF(std::clamp((at.x() - area.left()) / area.width(), 0.0, 1.0),
                       std::clamp((at.y() - area.top()) / area.height(), 0.0, 1.0));
    };
    return {point(box.topLeft()), point(box.bottomRight())};
}

std::optional<SeenObject> seenObject(const Detection* object, const QRectF& area)
{
    if (!object)
        return {};
    return SeenObject{onPicture(object->box, area), {object->classIndex, {}, object->score}};
}

} // namespace ql
