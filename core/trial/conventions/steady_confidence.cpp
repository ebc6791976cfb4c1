#include "core/trial/conventions/steady_confidence.h"

#include "core/parity/class_tally.h"
#include "core/parity/object_matching.h"
#include "core/parity/pixel_grid.h"
#include "core/trial/conventions/picture_batches.h"

#include <QTransform>

namespace ql {
namespace {

constexpr int claimGridSide = 8;

/// From fractions of the part to fractions of what holds it.
QTransform outOfPart(const QRectF& part)
{
    return {part.width(), 0, 0, part.height(), part.x(), part.y()};
}

/// The output that the task is read from: one with scores, where the model also gives the classes that it chose.
std::optional<size_t> outputToRankBy(const TaskSetup& setup)
{
    std::optional<size_t> found;
    for (size_t at = 0; at < setup.roles.size(); ++at) {
        if (setup.roles[at].task == setup.found.task && (!found || setup.roles[*found].holdsDecisions))
            found = at;
    }
    return found;
}

PictureClaims answerOfObjects(const Detector& detector, const SampleOutputs& sample, const QTransform& toPicture)
{
    constexpr double faintest = 0.05;
    PictureClaims answer;
    for (const Detection& object :
         detector.objects(detectorAnswer(detector, sample, &OutputPair::reference), faintest)) {
        if (const QRectF box = toPicture.mapRect(object.box) & closeUpPart; !box.isEmpty())
            answer.seen.push_back({box, object.classIndex, object.score});
    }
    if (!answer.seen.empty())
        answer.claims = {answer.seen.front()};
    return answer;
}

PictureClaims answerOfSeparateScores(const OutputPair& pair, const OutputRole& role)
{
    PictureClaims answer;
    for (int index = 0; const float value : pair.reference.values<float>())
        answer.seen.push_back({closeUpPart, index++, probabilityOf(value, role)});
    // One score stands for two classes.
    if (answer.seen.size() == 1)
        answer.seen.push_back({closeUpPart, 1, 1 - answer.seen.front().score});
    if (!answer.seen.empty())
        answer.claims = {std::ranges::max(answer.seen, {}, &ScoredBox::score)};
    return answer;
}

/// The decisions that are looked at, each with a box of its own.
using ClaimPlaces = std::vector<std::pair<size_t, QRectF>>;

ClaimPlaces placesInTurn(size_t count)
{
    ClaimPlaces places;
    for (size_t at = 0; at < std::min<size_t>(count, size_t{claimGridSide} * claimGridSide); ++at)
        places.emplace_back(at, QRectF(static_cast<double>(at), 0, 1, 1));
    return places;
}

ClaimPlaces placesOnPicture(const OutputPair& pair, const OutputRole& role, const QTransform& toInput)
{
    const QSize size = gridSizeOf(pair, role);
    ClaimPlaces places;
    for (int cell = 0; !size.isEmpty() && cell < claimGridSide * claimGridSide; ++cell) {
        const QPointF corner(cell % claimGridSide, std::div(cell, claimGridSide).quot);
        const QRectF box = outOfPart(closeUpPart).mapRect(QRectF(corner / claimGridSide, QSizeF(1, 1) / claimGridSide));
        if (const QPointF at = toInput.map(box.center()); at.x() >= 0 && at.x() < 1 && at.y() >= 0 && at.y() < 1) {
            places.emplace_back(static_cast<size_t>(at.y() * size.height()) * size.width()
                                    + static_cast<size_t>(at.x() * size.width()),
                                box);
        }
    }
    return places;
}

float confidenceOfDecision(const OutputPair& pair, const OutputRole& role, size_t position)
{
    if (role.holdsDecisions)
        return 1;
    const std::span scores = pair.reference.values<float>();
    if (role.classAxis)
        return static_cast<float>(
            bestProbability(scores, splitAround(pair.reference.shape(), pair.channelAxis), position));
    const float on = probabilityOf(scores[position], role);
    return std::max(on, 1 - on);
}

PictureClaims answerOfChoices(const OutputPair& pair, const OutputRole& role, const QTransform& toInput)
{
    const std::vector<Decisions::One> decisions = decisionsOf(pair, role).positions;
    PictureClaims answer;
    for (const auto& [position, box] :
         role.task == Task::Segmentation ? placesOnPicture(pair, role, toInput) : placesInTurn(decisions.size())) {
        if (position < decisions.size())
            answer.claims.push_back({box, decisions[position].reference, confidenceOfDecision(pair, role, position)});
    }
    answer.seen = answer.claims;
    return answer;
}

/// The mean score that `witness` gives to the claims of `answer`.
double supportOfClaims(const PictureClaims& answer, const PictureClaims& witness)
{
    constexpr double sameObject = 0.5;
    double sum = 0;
    for (const ScoredBox& claim : answer.claims) {
        float best = 0;
        for (const ScoredBox& seen : witness.seen) {
            if (seen.classIndex == claim.classIndex && seen.score > best && overlapOf(seen.box, claim.box) > sameObject)
                best = std::min(seen.score, 1.0F);
        }
        sum += best;
    }
    return answer.claims.empty() ? 0 : sum / static_cast<double>(answer.claims.size());
}

} // namespace

bool hasConfidence(const TaskSetup& setup)
{
    if (setup.found.task == Task::Detection)
        return setup.detector != nullptr;
    const std::array choosing{Task::Classification, Task::Multilabel, Task::Tagging, Task::Segmentation};
    return std::ranges::count(choosing, setup.found.task) > 0 && outputToRankBy(setup);
}

PictureClaims readClaims(const TaskSetup& setup, const SampleOutputs& sample, const QRectF& shown)
{
    const QRectF area =
        setup.detector ? pictureAreaFor(*setup.detector, sample) : sample.source->pictureArea(sample.sample);
    const QTransform toPicture = outOfPart(area).inverted() * outOfPart(shown);
    if (setup.detector)
        return answerOfObjects(*setup.detector, sample, toPicture);
    const size_t output = outputToRankBy(setup).value_or(0);
    const OutputPair& pair = sample.outputs[output];
    if (setup.found.task == Task::Multilabel && pair.isComparable())
        return answerOfSeparateScores(pair, setup.roles[output]);
    return answerOfChoices(pair, setup.roles[output], toPicture.inverted());
}

std::vector<double> steadyConfidences(std::span<const AnswerPair> pictures)
{
    std::vector<double> figures;
    for (const AnswerPair& own : pictures) {
        const auto supportFrom = [&](const AnswerPair& other) {
            return (supportOfClaims(own.whole, other.closeUp) + supportOfClaims(own.closeUp, other.whole)) / 2;
        };
        double ofOthers = 0;
        for (const AnswerPair& other : pictures)
            ofOthers += &other == &own ? 0 : supportFrom(other);
        figures.push_back(supportFrom(own) - ofOthers / std::max(static_cast<double>(pictures.size()) - 1, 1.0));
    }
    return figures;
}

} // namespace ql
