// Objects with boxes, judged by whether the same ones are found.

#include "core/parity/average_precision.h"
#include "core/parity/axis_split.h"
#include "core/parity/centred_sums.h"
#include "core/parity/metrics/task_tally.h"
#include "core/parity/object_matching.h"

namespace ql {
namespace {

constexpr const char* objectF1Key = "object_f1";
constexpr const char* objectsKeptKey = "objects_kept";
constexpr const char* objectsLostKey = "objects_lost";
constexpr const char* objectsNewKey = "objects_new";
constexpr const char* mapAgainstFloatKey = "map_against_float";
constexpr const char* boxOverlapKey = "box_iou";
constexpr const char* scoreDriftKey = "score_drift";
constexpr const char* keypointsKey = "keypoint_sqnr";
constexpr const char* objectValuesKey = "object_values_sqnr";

// Ultralytics' settings for validation serve for all, so that figures compare with published ones.
constexpr double leastValidatedScore = 0.001;
constexpr double validationNmsIou = 0.7;

std::vector<ScoredBox> scoredBoxes(const std::vector<Detection>& objects, const std::optional<QRectF>& area = {})
{
    std::vector<ScoredBox> boxes;
    for (const Detection& object : objects)
        boxes.push_back({area ? onPicture(object.box, *area) : object.box, object.classIndex, object.score});
    return boxes;
}

double meanPrecision(const AveragePrecision& sums)
{
    return sums.value().value_or(std::nan(""));
}

class ObjectTally : public MetricTally {
public:
    explicit ObjectTally(const TaskSetup& setup)
        : m_setup(setup)
    {
    }

    void add(const SampleOutputs& sample) override
    {
        ClassCounts counts = m_setup.detector ? addObjects(sample) : addPlaces(sample);
        m_samplesWithObjects += counts.sum().inFloat() > 0 ? 1 : 0;
        m_counts.of(sample.sample, m_setup).mergeSample(std::move(counts));
    }

    void merge(const MetricTally& later) override
    {
        const auto& from = dynamic_cast<const ObjectTally&>(later);
        m_counts.merge(from.m_counts);
        m_samplesWithObjects += from.m_samplesWithObjects;
        m_overlap.merge(from.m_overlap);
        m_drift.merge(from.m_drift);
        m_extras.merge(from.m_extras);
        m_keypoints.merge(from.m_keypoints);
        m_againstFloat.merge(from.m_againstFloat);
        m_floatAgainstLabels.merge(from.m_floatAgainstLabels);
        m_otherAgainstLabels.merge(from.m_otherAgainstLabels);
        m_scores.merge(from.m_scores);
        m_worst.merge(from.m_worst);
    }

    void report(Comparison& into) const override
    {
        const ClassCounts total = m_counts.total();
        const ClassCount all = total.sum();
        TaskReport report{.evidence = {.classes = total.figures(&ClassCount::f1), .scores = m_scores.items()}};
        m_worst.report(report.evidence);
        if (all.inFloat() > 0)
            reportObjects(total, report);
        constexpr int fewestWithObjects = 10;
        if (m_samplesWithObjects < fewestWithObjects) {
            report.idle =
                (m_samplesWithObjects == 0
                     ? Message::tr("The float model finds nothing in these samples. %2")
                     : Message::tr("The float model finds something in only %1 of the samples. %2"))
                    .arg(m_samplesWithObjects)
                    .arg(Message::tr(
                        "Evaluate on pictures in which there is something to find, prepared as the model expects."));
        }
        if (m_floatAgainstLabels.total().value()) {
            constexpr double byLuck = 0.01;
            const Figure ofFloat = m_floatAgainstLabels.estimate(metric_keys::floatMap, {0, 1}, meanPrecision);
            report.figures.push_back(ofFloat);
            report.figures.push_back(m_otherAgainstLabels.estimate(metric_keys::quantizedMap, {0, 1}, meanPrecision));
            if (ofFloat.value < byLuck)
                report.notices.push_back(floatAtChance(metricOf(metric_keys::floatMap), ofFloat.value));
        }
        adoptWorst({std::move(report)}, Task::Detection, into);
    }

private:
    void reportObjects(const ClassCounts& total, TaskReport& report) const
    {
        const ClassCount all = total.sum();
        const auto count = [](const char* key, double value, double strict) { return Figure{key, value, {}, strict}; };
        report.figures = {f1Figure(objectF1Key, m_counts), count(objectsKeptKey, all.kept + all.lostInTie, all.kept),
                          count(objectsLostKey, all.lost, all.strict().lost),
                          count(objectsNewKey, all.gained, all.strict().gained)};
        if (m_againstFloat.total().value())
            report.figures.push_back(m_againstFloat.estimate(mapAgainstFloatKey, {0, 1}, meanPrecision));
        if (m_overlap.total().whole > 0) {
            report.figures.push_back(m_overlap.estimate(boxOverlapKey, {0, 1}, RatioSums::ratio));
            report.figures.push_back(m_drift.estimate(scoreDriftKey, {0, 1}, RatioSums::ratio));
        }
        if (const std::optional<Figure> extras = centredSqnrFigure(objectValuesKey, m_extras, false))
            report.figures.push_back(*extras);
        if (m_keypoints.total().whole > 0) {
            // Points that lie anywhere in a box vary by a twelfth of its area along each side.
            const auto sqnrInBox = [](const RatioSums& sums) { return sqnrDb(sums.whole / 12, sums.part); };
            report.figures.push_back(m_keypoints.estimate(keypointsKey, {-exactSqnrDb, exactSqnrDb}, sqnrInBox));
        }
        report.checks = {lostClassCheck(total)};
        const Message sentence =
            m_setup.detector
                ? Message::tr("The quantized model keeps %1 of the %2 objects that fp32 finds, and adds %3.")
                : Message::tr("The quantized model keeps %1 of the %2 places where fp32 sees an object, and adds %3.");
        report.sentence =
            sentence.arg(percentPhrase(all.keptShare())).arg(wholeCount(all.inFloat())).arg(wholeCount(all.gained));
    }

    ClassCounts addPlaces(const SampleOutputs& sample)
    {
        const double threshold = DetectorLayout().threshold;
        ClassCounts counts;
        for (size_t output = 0; output < m_setup.roles.size(); ++output) {
            const OutputRole& role = m_setup.roles[output];
            const OutputPair& pair = sample.outputs[output];
            if (role.task != Task::Detection || !pair.isComparable())
                continue;
            const AxisSplit split = splitAround(pair.reference.shape(), pair.channelAxis);
            const std::span actual = pair.other.values<float>();
            ClassCounts own;
            for (size_t at = 0; const float value : pair.reference.values<float>()) {
                const auto channel = static_cast<int>(channelAt(split, at));
                const float before = probabilityOf(value, role);
                const float after = probabilityOf(actual[at++], role);
                if (std::max(before, after) > threshold
                    && (!role.holdsProbabilities || isWithinUnit(role.rangeOf(channel)))) {
                    countSwitch(own.classes[channel], before, after, threshold);
                    m_scores.add({before, after});
                }
            }
            // A channel that is on in most places stands for the background.
            std::erase_if(own.classes, [&](const auto& entry) {
                return 2 * entry.second.inFloat() > static_cast<double>(split.outer * split.inner);
            });
            counts.merge(own);
        }
        noteSample(counts, sample.sample, {});
        return counts;
    }

    ClassCounts addObjects(const SampleOutputs& sample)
    {
        const Detector& detector = *m_setup.detector;
        const Detector::Answer before = detectorAnswer(detector, sample, &OutputPair::reference);
        const Detector::Answer after = detectorAnswer(detector, sample, &OutputPair::other);
        const double threshold = detector.layout().threshold;
        const std::vector<Detection> expected = detector.objects(before, threshold - scoreTieWidth);
        const std::vector<Detection> actual = detector.objects(after, threshold - scoreTieWidth);
        const bool sorted = std::ranges::any_of(m_setup.roles, [](const OutputRole& role) { return !!role.listAxis; });
        const auto showsWeakOnes = [&](const Detector::Answer& answer) {
            const std::vector<Detection> all = detector.objects(answer, std::numeric_limits<float>::min());
            return !all.empty() && all.back().score < threshold;
        };
        const ListCut cut{sorted ? before.places() : Detector::mostObjects,
                          sorted && !showsWeakOnes(before) && !showsWeakOnes(after)};
        const std::vector<ObjectMatch> matches = matchObjects(expected, actual, threshold, cut);

        const QRectF area = pictureAreaFor(detector, sample);
        std::vector<ObjectPair> objects;
        for (const auto& [reference, other, tied] : matches) {
            objects.push_back({seenObject(reference, area), seenObject(other, area)});
            // Without a match, the same place shows where the score has gone.
            const auto scoreOf = [&](const Detection* own, const Detector::Answer& answer, const Detection* partner) {
                return own ? own->score : sorted ? 0 : detector.scoreAt(answer, partner->place).score;
            };
            if (before.places() == after.places() || sorted)
                m_scores.add({scoreOf(reference, before, other), scoreOf(other, after, reference)});
            if (!reference || !other)
                continue;
            m_overlap.of(sample.sample, m_setup).merge({overlapOf(reference->box, other->box), 1});
            m_drift.of(sample.sample, m_setup).merge({std::abs(reference->score - other->score), 1});
            const bool samePlaces = !sorted && before.places() == after.places();
            addExtras(detector.extras(before, reference->place),
                      detector.extras(after, samePlaces ? reference->place : other->place),
                      detector.inOwnUnits(reference->box, before), sample.sample);
        }
        if (m_setup.inFull)
            addPrecisions(sample, before, after, expected, area);
        ClassCounts counts = countMatches(matches, threshold);
        noteSample(counts, sample.sample, std::move(objects));
        return counts;
    }

    void addExtras(const std::vector<float>& expected, const std::vector<float>& actual, const QRectF& box,
                   size_t sample)
    {
        std::vector<float> before;
        std::vector<float> after;
        for (size_t at = 0; at < expected.size() && expected.size() == actual.size(); ++at) {
            if (m_setup.detector->isKeypoint(at)) {
                m_keypoints.of(sample, m_setup)
                    .merge({std::pow(actual[at] - expected[at], 2), box.width() * box.height()});
            } else {
                before.push_back(expected[at]);
                after.push_back(actual[at]);
            }
        }
        m_extras.of(sample, m_setup).add(before, after, {.length = before.size()});
    }

    void addPrecisions(const SampleOutputs& sample, const Detector::Answer& before, const Detector::Answer& after,
                       const std::vector<Detection>& expected, const QRectF& area)
    {
        const Detector& detector = *m_setup.detector;
        std::vector<LabelledBox> found;
        for (const Detection& object : expected) {
            if (object.score >= detector.layout().threshold)
                found.push_back({object.box, object.classIndex});
        }
        m_againstFloat.of(sample.sample, m_setup).add(scoredBoxes(detector.objects(after, leastValidatedScore)), found);

        const std::optional<std::vector<LabelledBox>> labels =
            sample.source ? sample.source->labelledBoxes(sample.sample) : std::nullopt;
        // Rows of a whole batch cannot be set against one picture's labels.
        const auto ofOnePicture = [](const OutputPair& pair) { return !pair.reference.isNull() && pair.samples == 1; };
        if (!labels || !std::ranges::all_of(sample.unmatched, ofOnePicture))
            return;
        const std::vector<LabelledBox> truth = withModelClasses(*labels, detector.classCount());
        for (const auto& [answer, sums] :
             {std::pair(&before, &m_floatAgainstLabels), std::pair(&after, &m_otherAgainstLabels)}) {
            sums->of(sample.sample, m_setup)
                .add(scoredBoxes(detector.objects(*answer, leastValidatedScore, validationNmsIou), area), truth);
        }
    }

    void noteSample(const ClassCounts& counts, size_t sample, std::vector<ObjectPair> objects)
    {
        const ClassCount all = counts.sum();
        if (!m_setup.inFull || all.lost + all.gained == 0)
            return;
        // One more in the divisor puts three lost of four before one lost of one.
        m_worst.add({.sample = sample,
                     .share = (all.lost + all.gained) / (all.inFloat() + all.gained + 1),
                     .summary = Message::tr("Objects kept: %1. Lost: %2. New: %3.")
                                    .arg(wholeCount(all.kept + all.lostInTie))
                                    .arg(wholeCount(all.lost))
                                    .arg(wholeCount(all.gained)),
                     .objects = std::move(objects)});
    }

    const TaskSetup& m_setup;
    Folds<ClassCounts> m_counts;
    int m_samplesWithObjects = 0;
    Folds<RatioSums> m_overlap;
    Folds<RatioSums> m_drift;
    Folds<CentredSums> m_extras;
    /// Squared errors, over the areas of their boxes.
    Folds<RatioSums> m_keypoints;
    Folds<AveragePrecision> m_againstFloat;
    Folds<AveragePrecision> m_floatAgainstLabels;
    Folds<AveragePrecision> m_otherAgainstLabels;
    ScoreCloud m_scores;
    WorstSamples m_worst;
};

} // namespace

std::vector<Metric> detectionMetrics()
{
    using Unit = Metric::Unit;
    const Message againstLabels =
        Message::tr("COCO's mean average precision at IoUs from 0.5 to 0.95, against the labels.");
    return {
        {.key = objectF1Key,
         .title = Message::tr("Object F1"),
         .explanation = Message::tr("Object F1 is 100% where both models find the same objects, and falls with each "
                                    "that is lost or new. Scores that stay near the threshold do not count."),
         .unit = Unit::Share,
         .mainOf = Task::Detection,
         .defaultLimit = 0.90,
         .tally =
             [](const TaskSetup& setup) {
                 return setup.found.task == Task::Detection ? makeTally<ObjectTally>(setup) : nullptr;
             }},
        {objectsKeptKey, Message::tr("Objects kept"), {}, Unit::Count},
        {objectsLostKey, Message::tr("Objects lost"), {}, Unit::Count},
        {objectsNewKey, Message::tr("New objects"), {}, Unit::Count},
        {metric_keys::floatMap, Message::tr("mAP of fp32"), againstLabels, Unit::Share},
        {metric_keys::quantizedMap, Message::tr("mAP of the quantized model"), againstLabels, Unit::Share},
        {mapAgainstFloatKey, Message::tr("mAP against fp32"),
         Message::tr("COCO's mean average precision, with the objects that fp32 finds as the labels."), Unit::Share},
        {boxOverlapKey, Message::tr("Overlap of the boxes"),
         Message::tr("The mean IoU of the objects that both models find."), Unit::Share},
        {scoreDriftKey, Message::tr("Drift of the scores"),
         Message::tr("How far the score of such an object moves, on average.")},
        {.key = keypointsKey,
         .title = Message::tr("SQNR of the keypoints"),
         .explanation = Message::tr("At 20 dB a keypoint moves by 3% of its object's size."),
         .unit = Unit::Decibels,
         .defaultLimit = 20},
        {.key = objectValuesKey,
         .title = Message::tr("SQNR of the objects' other values"),
         .explanation = Message::tr("Masks and the like, for the objects that both models find."),
         .unit = Unit::Decibels,
         .defaultLimit = 20}};
}

} // namespace ql
