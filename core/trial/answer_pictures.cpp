// Answers that lie on a picture, or are one.

#include "core/base/format.h"
#include "core/parity/metrics/task_tally.h"
#include "core/parity/object_matching.h"
#include "core/parity/pixel_grid.h"
#include "core/parity/task/planes.h"
#include "core/trial/answer_readers.h"

#include <QTransform>

namespace ql {
namespace {

AnswerEntry entryOfObject(const ObjectPair& object, QSizeF picture)
{
    const auto scoreOf = [](const std::optional<SeenObject>& seen) {
        return seen ? std::optional(seen->prediction.confidence) : std::nullopt;
    };
    const auto [box, prediction] = object.reference.value_or(object.quantized.value_or(SeenObject()));
    return {prediction.index, prediction.className, scoreOf(object.reference), scoreOf(object.quantized),
            QTransform::fromScale(picture.width(), picture.height()).mapRect(box)};
}

/// Of the pixels that show the sample's picture, so that a letterbox's border does not count.
ClassCounts countsOnPicture(const PixelGrid& grid, QSize extent)
{
    Decisions seen;
    for (int y = 0; y < extent.height(); ++y) {
        for (int x = 0; x < extent.width(); ++x) {
            if (const Decisions::One* one = grid.at(x, y, extent))
                seen.positions.push_back(*one);
        }
    }
    return seen.counts();
}

} // namespace

void readObjectAnswer(const AnswerSource& source, const SampleOutputs& sample, Answer& answer)
{
    const Detector& detector = *source.setup.detector;
    const double threshold = detector.layout().threshold;
    const std::vector<Detection> found =
        detector.objects(detectorAnswer(detector, sample, &OutputPair::reference), threshold);
    const std::vector<Detection> other =
        source.otherOutputs ? detector.objects(detectorAnswer(detector, sample, &OutputPair::other), threshold) : found;
    std::vector<ObjectMatch> matches = matchObjects(found, other, threshold, {Detector::mostObjects});
    std::ranges::stable_sort(matches, std::greater(), [](const ObjectMatch& match) {
        return (match.reference ? match.reference : match.other)->score;
    });

    const QRectF area = pictureAreaFor(detector, sample);
    const auto named = [&](const Detection* object) {
        std::optional<SeenObject> seen = seenObject(object, area);
        if (seen)
            seen->prediction.className = source.classNames.value(seen->prediction.index);
        return seen;
    };
    const QSize size = source.pictureSize.isEmpty() ? sample.canvas.size.expandedTo({1, 1}) : source.pictureSize;
    size_t kept = 0;
    for (const ObjectMatch& match : matches) {
        const ObjectPair object{named(match.reference), named(source.otherOutputs ? match.other : match.reference)};
        if (!object.reference && !object.quantized)
            continue;
        kept += match.reference && match.other ? 1 : 0;
        answer.drawn.objects.push_back(object);
        answer.entries.push_back(entryOfObject(object, size));
    }
    answer.summary = Message::tr("%n object(s) with a score of at least %1.", nullptr, static_cast<int>(found.size()))
                         .arg(Message::literal(formatPercent(threshold, 0)));
    answer.difference =
        Message::tr("Objects kept: %1. Lost: %2. New: %3.").arg(kept).arg(found.size() - kept).arg(other.size() - kept);
}

void readMaskAnswer(const AnswerOutput& output, Answer& answer)
{
    const auto& [source, role, pair] = output;
    const Decisions decisions = decisionsOf(pair, role);
    const QSize size = gridSizeOf(pair, role);
    if (size.isEmpty() || std::ssize(decisions.positions) < std::int64_t{size.width()} * size.height()) {
        answer.task = Task::Regression;
        return;
    }
    const PixelGrid grid{decisions, size, source.sample.samples->pictureArea(source.sample.sample)};
    answer.drawn.floatPicture = grid.mask(&Decisions::One::reference, answerPictureSide);
    answer.drawn.quantizedPicture = grid.mask(&Decisions::One::other, answerPictureSide);
    answer.backgroundClass = backgroundAmong(source.classNames, 0);

    const ClassCounts counts = countsOnPicture(grid, answer.drawn.floatPicture.size());
    const ClassCount all = counts.sum();
    int present = 0;
    for (const auto& [index, count] : counts.classes) {
        present += count.inFloat() > 0 ? 1 : 0;
        answer.entries.push_back(
            {index, source.classNames.value(index), count.inFloat() / all.inFloat(), count.inOther() / all.inFloat()});
    }
    std::ranges::stable_sort(answer.entries, std::greater(), &AnswerEntry::value);
    answer.summary =
        Message::tr("A mask of %1×%2. Classes in it: %3.").arg(size.width()).arg(size.height()).arg(present);
    answer.difference = Message::tr("Pixels that differ: %1.").arg(percentPhrase(1 - all.strict().keptShare()));
}

bool readPictureAnswer(const AnswerOutput& output, Answer& answer)
{
    constexpr int mostColours = 4;
    constexpr int smallestSide = 8;
    const std::optional<Planes> planes = planesOf(output.pair.reference);
    const std::optional<Planes> other = planesOf(output.pair.other);
    if (!planes || !other)
        return false;
    // Such as a map of depths. Rows of tokens or of boxes have three axes too, but no channel axis.
    const bool looksLikeOne = output.pair.reference.rank() == 4 && planes->channels <= mostColours
                           && std::min(planes->width, planes->height) >= smallestSide;
    if (answer.task != Task::Image && !looksLikeOne)
        return false;

    const Range range = output.role.range;
    answer.drawn.floatPicture = fitToShow(pictureOf(*planes, range), answerPictureSide);
    answer.drawn.quantizedPicture =
        answer.compared ? fitToShow(pictureOf(*other, range), answerPictureSide) : answer.drawn.floatPicture;
    answer.summary = Message::tr("A picture of %1×%2 with %n channel(s).", nullptr, planes->channels)
                         .arg(planes->width)
                         .arg(planes->height);
    ErrorSums error;
    error.add(planes->values, other->values);
    answer.difference = Message::tr("PSNR %1.")
                            .arg(decibelPhrase(sqnrDb(
                                std::pow(range.high - range.low, 2) * static_cast<double>(error.count), error.noise)));
    return true;
}

} // namespace ql
