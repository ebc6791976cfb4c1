#include "core/base/json_file.h"
#include "core/parity/task/detector.h"
#include "tests/analysis/task_support.h"
#include "tests/data/data_fixtures.h"

#include <QTemporaryDir>
#include <QTest>

using namespace ql;
using namespace ql::test;

namespace {

/// In the pixels of a picture of 64×64.
struct Thing {
    QRectF box;
    int classIndex = 0;
    float score = 0;
};
using Things = std::vector<Thing>;
using Fields = std::vector<float>;
constexpr int classCount = 3;

Things thingsOf(unsigned sample)
{
    return {{{2.0 + sample % 5, 4, 12, 18}, 1, 0.9F}, {{36, 30.0 + sample % 3, 20, 16}, 2, 0.7F}};
}

Fields numbers(std::initializer_list<double> values)
{
    return {values.begin(), values.end()};
}

Fields operator+(Fields first, const Fields& second)
{
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

Fields corners(const Thing& thing, double unit = 1)
{
    const QRectF box = thing.box;
    return numbers({box.left() / unit, box.top() / unit, box.right() / unit, box.bottom() / unit});
}

Fields centred(const Thing& thing, double unit = 1)
{
    const QRectF box = thing.box;
    return numbers({box.center().x() / unit, box.center().y() / unit, box.width() / unit, box.height() / unit});
}

Fields oneOfClasses(const Thing& thing, float own, float others = 0)
{
    Fields scores(classCount, others);
    scores[thing.classIndex] = own;
    return scores;
}

Fields scoreAndClass(const Thing& thing)
{
    return {thing.score, static_cast<float>(thing.classIndex)};
}

Fields scoreAlone(const Thing& thing)
{
    return {thing.score};
}

Fields classAlone(const Thing& thing)
{
    return {static_cast<float>(thing.classIndex)};
}

double logit(double probability)
{
    return std::log(probability / (1 - probability));
}

/// The things in the first rows, and nothing worth a look in the others.
Tensor table(Things things, size_t places, const std::function<Fields(const Thing&)>& fieldsOf,
             bool fieldsFirst = false)
{
    things.resize(places, {{10, 10, 4, 4}, 0, 0.001F});
    const size_t fields = fieldsOf(thingsOf(0)[0]).size();
    Fields values(places * fields);
    for (size_t place = 0; place < places; ++place) {
        for (size_t at = 0; const float value : fieldsOf(things[place]))
            values[fieldsFirst ? at++ * places + place : place * fields + at++] = value;
    }
    const auto rows = static_cast<std::int64_t>(places);
    return Tensor::from(fieldsFirst ? Shape{1, std::ssize(values) / rows, rows}
                                    : Shape{1, rows, static_cast<std::int64_t>(fields)},
                        values);
}

/// Each thing at the cell of its centre in the first grid, of 8×8, with its box from that cell's corner.
Things onGrid(const Things& things, size_t places)
{
    Things all(places, {{-2, -2, 4, 4}, 0, 0.001F});
    for (Thing thing : things) {
        const QPoint cell(static_cast<int>(thing.box.center().x() / 8), static_cast<int>(thing.box.center().y() / 8));
        thing.box.translate(-8 * cell);
        all[cell.y() * 8 + cell.x()] = thing;
    }
    return all;
}

struct Family {
    QString title;
    std::vector<std::string> outputs;
    std::function<Answer(const Things&)> encode;
};

Answer asYoloV8(const Things& things)
{
    return {table(things, 40, [](const Thing& one) { return centred(one) + oneOfClasses(one, one.score); }, true)};
}

Answer asLists(const Things& things)
{
    const auto count = std::ssize(things);
    const auto column = [&](const std::function<Fields(const Thing&)>& fieldsOf, const Shape& shape) {
        Fields all;
        for (const Thing& thing : things)
            all = all + fieldsOf(thing);
        return Tensor::from(shape, all);
    };
    return {column([](const Thing& one) { return corners(one); }, {count, 4}),
            column([](const Thing& one) { return numbers({double(one.classIndex)}); }, {count}).castTo(DataType::Int64),
            column([](const Thing& one) { return Fields{one.score}; }, {count})};
}

std::vector<Family> families()
{
    const auto one = [](size_t places, const std::function<Fields(const Thing&)>& fieldsOf) {
        return [=](const Things& things) { return Answer{table(things, places, fieldsOf)}; };
    };
    const auto two = [](const std::function<Fields(const Thing&)>& first,
                        const std::function<Fields(const Thing&)>& second) {
        return [=](const Things& things) { return Answer{table(things, 20, first), table(things, 20, second)}; };
    };
    const auto withMasks = [](const Things& things) {
        const auto fields = [](const Thing& it) {
            return centred(it) + oneOfClasses(it, it.score) + Fields(32, -it.score - 1);
        };
        return Answer{table(things, 50, fields, true), randomTensor({1, 32, 16, 16}, 3)};
    };
    const auto rawYolox = [](const Things& things) {
        return Answer{table(onGrid(things, 84), 84, [](const Thing& it) {
            const Fields box = centred(it, 8);
            return Fields{box[0], box[1], std::log(box[2]), std::log(box[3]), it.score} + oneOfClasses(it, 1);
        })};
    };
    const auto yolov7 = [](const Things& things) {
        const auto fields = [](const Thing& it) {
            return Fields{0} + corners(it) + numbers({double(it.classIndex), it.score});
        };
        return Answer{table(things, 30, fields).reshaped({30, 7})};
    };
    const auto tensorflow = [](const Things& things) {
        const auto yFirst = [](const Thing& it) {
            const Fields box = corners(it, 64);
            return Fields{box[1], box[0], box[3], box[2]};
        };
        return Answer{table(things, 20, yFirst), table(things, 20, scoreAlone), table(things, 20, classAlone)};
    };
    const auto fastest = [](const Things& things) {
        const auto fields = [](const Thing& it) {
            const Fields box = centred(it, 8);
            return numbers({it.score, std::atanh(box[0]), std::atanh(box[1]), logit(box[2] / 8), logit(box[3] / 8)})
                 + oneOfClasses(it, it.score);
        };
        return Answer{table(onGrid(things, 64), 64, fields, true).reshaped({1, 8, 8, 8})};
    };
    return {
        {u"YOLOv5, YOLOX decoded"_s,
         {"output"},
         one(40, [](const Thing& it) { return centred(it) + Fields{it.score} + oneOfClasses(it, 1); })},
        {u"YOLOv8, YOLO11"_s, {"output0"}, asYoloV8},
        {u"YOLOv8, YOLO11"_s, {"output0", "output1"}, withMasks},
        {u"YOLOv8, transposed"_s,
         {"y"},
         one(40, [](const Thing& it) { return centred(it) + oneOfClasses(it, it.score); })},
        {u"YOLO end to end"_s, {"output0"}, one(30, [](const Thing& it) { return corners(it) + scoreAndClass(it); })},
        {u"Ultralytics RT-DETR"_s,
         {"output0"},
         one(30, [](const Thing& it) { return centred(it, 64) + scoreAndClass(it); })},
        {u"torchvision, RT-DETR v2"_s, {"boxes", "labels", "scores"}, asLists},
        {u"torchvision, RT-DETR v2"_s, {"1", "2", "3"}, asLists},
        {u"DETR"_s,
         {"logits", "pred_boxes"},
         two([](const Thing& it) { return oneOfClasses(it, float(logit(it.score)), -30) + Fields{0}; },
             [](const Thing& it) { return centred(it, 64); })},
        {u"Deformable DETR, RT-DETR"_s,
         {"logits", "pred_boxes"},
         two([](const Thing& it) { return oneOfClasses(it, float(logit(it.score)), -30); },
             [](const Thing& it) { return centred(it, 64); })},
        {u"SSD, UltraFace"_s,
         {"scores", "boxes"},
         two(
             [](const Thing& it) {
                 return Fields{1 - it.score, it.classIndex == 1 ? it.score : 0, it.classIndex == 2 ? it.score : 0};
             },
             [](const Thing& it) { return corners(it, 64); })},
        {u"YOLOX, not decoded"_s, {"output"}, rawYolox},
        {u"YOLOv7 end to end"_s, {"output"}, yolov7},
        {u"TensorFlow Object Detection"_s, {"detection_boxes", "detection_scores", "detection_classes"}, tensorflow},
        {u"MMDetection"_s,
         {"dets", "labels"},
         two([](const Thing& it) { return corners(it) + scoreAlone(it); }, classAlone)},
        {u"Boxes and scores"_s,
         {"boxes", "scores"},
         two([](const Thing& it) { return corners(it); }, [](const Thing& it) { return oneOfClasses(it, it.score); })},
        {u"FastestDet"_s, {"758"}, fastest},
    };
}

using Damage = std::function<void(Things&, unsigned sample)>;

Comparison damaged(const Family& family, const Damage& damage, const Damage& both = {}, const TaskChoice& choice = {})
{
    const auto answers = [&](const Damage& own) {
        return [&, own](unsigned sample) {
            Things things = thingsOf(sample);
            for (const Damage& change : {both, own}) {
                if (change)
                    change(things, sample);
            }
            return family.encode(things);
        };
    };
    return compared(taskOfAnswers(modelWithOutputs(family.outputs), answers({}), choice), 60, answers({}),
                    answers(damage));
}

Family yoloV8()
{
    return {{}, {"output0"}, asYoloV8};
}

} // namespace

class TestDetection : public QObject {
    Q_OBJECT

private slots:
    void everyFamilyIsRecognizedAndDecoded()
    {
        for (const Family& family : families()) {
            const auto answers = [&](unsigned sample) { return family.encode(thingsOf(sample)); };
            const TaskSetup setup = taskOfAnswers(modelWithOutputs(family.outputs), answers);
            QCOMPARE(setup.found.layout, family.title);
            const Detector& detector = *setup.detector;
            const std::vector<Detection> found = detector.objects(detector.read(answers(1), {64, 64}).value(), 0.25);
            QCOMPARE(found.size(), 2U);
            for (size_t at = 0; const Thing& thing : thingsOf(1)) {
                const Detection& seen = found[at++];
                QVERIFY2(overlapOf({seen.box.topLeft() * 64, seen.box.size() * 64}, thing.box) > 0.999,
                         qPrintable(family.title));
                QCOMPARE(seen.classIndex, thing.classIndex);
                QCOMPARE_LT(std::abs(seen.score - thing.score), 1e-4);
            }
        }
    }

    void lostObjectsFailAndAnotherOrderPasses()
    {
        for (const Family& family : families()) {
            const Comparison lost =
                damaged(family, [](Things& things, unsigned sample) { things.resize(sample % 3 == 0 ? 0 : 2); });
            QVERIFY2(verdictOn(lost) == Verdict::Failed, qPrintable(family.title));
            QCOMPARE(lost.parity.figure("object_f1"), 0.8);
            QCOMPARE(lost.parity.sentence.english(),
                     u"The quantized model keeps 66.7% of the 120 objects that fp32 finds, and adds 0."_s);
            QCOMPARE(lost.evidence.disagreeingSamples, 20);
            QVERIFY(lost.evidence.disagreements[0].objects[0].reference
                    && !lost.evidence.disagreements[0].objects[0].quantized);
        }
        const Comparison swapped = damaged(yoloV8(), [](Things& things, unsigned) { std::swap(things[0], things[1]); });
        QCOMPARE(verdictOn(swapped), Verdict::Passed);
        QCOMPARE(swapped.parity.figure("map_against_float"), 1.0);
    }

    void movedBoxesAndOtherClassesAreLostAndNew()
    {
        for (const Damage& damage : {Damage([](Things& things, unsigned) { things[0].box.translate(5, 0); }),
                                     Damage([](Things& things, unsigned) { things[0].classIndex = 0; })}) {
            const Parity parity = damaged(yoloV8(), damage).parity;
            QCOMPARE(parity.figure("objects_lost"), 60.0);
            QCOMPARE(parity.figure("objects_new"), 60.0);
            QCOMPARE(verdictOfCheck(judgeParity(parity, {.minScore = 0.1}), "lost_class"), Verdict::Failed);
        }
    }

    void scoresThatStayNearTheThresholdDoNotDecide()
    {
        const auto scored = [](float score) { return [=](Things& things, unsigned) { things[1].score = score; }; };
        const Comparison near = damaged(yoloV8(), scored(0.24F), scored(0.26F));
        QCOMPARE(verdictOn(near), Verdict::Passed);
        QCOMPARE(figureOf(near.parity.figures, "object_f1")->strict.value(), 2.0 / 3);
        QCOMPARE(verdictOn(damaged(yoloV8(), scored(0.1F), scored(0.26F))), Verdict::Failed);
        QCOMPARE(verdictOn(damaged(yoloV8(), scored(0.24F), scored(0.6F))), Verdict::Failed);
    }

    void aListThatIsCutAtTheThresholdHasNearTiesToo()
    {

        const auto droppingAt = [](float score) {
            const auto answers = [=](size_t count) {
                return [=](unsigned sample) {
                    Things things = thingsOf(sample);
                    things[1].score = score;
                    things.resize(count);
                    return asLists(things);
                };
            };
            TaskSetup setup = taskOfAnswers(modelWithOutputs({"boxes", "labels", "scores"}), answers(2));
            for (OutputRole& role : setup.roles)
                role.listAxis = 0;
            return verdictOn(compared(setup, 60, answers(2), answers(1)));
        };
        QCOMPARE(droppingAt(0.26F), Verdict::Passed);
        QCOMPARE(droppingAt(0.4F), Verdict::Failed);
    }

    void keypointsAreMeasuredAgainstTheirBox()
    {
        const auto answers = [](double shift) {
            return [=](unsigned sample) {
                const auto fields = [&](const Thing& it) {
                    return centred(it) + oneOfClasses(it, it.score)
                         + numbers({it.box.left() + shift, it.box.top() + shift});
                };
                return Answer{table(thingsOf(sample), 40, fields, true)};
            };
        };
        const TaskSetup setup = taskOfAnswers(modelWithOutputs({"output0"}), answers(0));
        QCOMPARE(verdictOn(compared(setup, 60, answers(0), answers(0.1))), Verdict::Passed);
        QCOMPARE(verdictOfCheck(judgeParity(compared(setup, 60, answers(0), answers(1)).parity, {}), "keypoint_sqnr"),
                 Verdict::Failed);
    }

    void labelsGiveBothModelsPrecision()
    {
        const DataFolder folder;
        for (unsigned sample = 0; sample < 10; ++sample) {
            folder.writePicture(u"images/%1.png"_s.arg(sample));
            QByteArray lines;
            for (const Thing& thing : thingsOf(sample)) {
                lines += QByteArray::number(thing.classIndex);
                for (const float number : centred(thing, 64))
                    lines += ' ' + QByteArray::number(number);
                lines += '\n';
            }
            folder.write(u"labels/%1.txt"_s.arg(sample), lines);
        }
        const SamplesPtr samples = openSamples(folder.path(u"images"_s), modelTaking({{"x", {1, 3, 64, 64}}}),
                                               {.labelsPath = folder.path(u"labels"_s)});
        const auto all = [](unsigned sample) { return asYoloV8(thingsOf(sample)); };
        const auto firstOnly = [](unsigned sample) { return asYoloV8({thingsOf(sample)[0]}); };
        const Parity parity =
            compared(taskOfAnswers(modelWithOutputs({"output0"}), all), 10, all, firstOnly, samples.get()).parity;
        QCOMPARE(parity.figure("map_float"), 1.0);
        QCOMPARE(parity.figure("map_quantized"), 0.5);
        QCOMPARE(verdictOfCheck(judgeParity(parity, {.maxAccuracyDrop = 0.4}), "accuracy_drop"), Verdict::Failed);
    }

    void aDetectorThatFindsNothingProvesNothing()
    {
        const Judgement judgement =
            judgeParity(damaged(yoloV8(), {}, [](Things& things, unsigned) { things.clear(); }).parity, {});
        QCOMPARE(judgement.verdict, Verdict::Inconclusive);
        QVERIFY(judgement.summary.english().contains(u"finds nothing"));
    }

    void aUsersLayoutReadsAPrivateHead()
    {
        const Family backwards{{}, {"head"}, [](const Things& things) {
                                   return Answer{table(things, 30, [](const Thing& it) {
                                       return oneOfClasses(it, it.score) + corners(it);
                                   })};
                               }};
        const Damage halved = [](Things& things, unsigned) { things.pop_back(); };
        const Parity byPlace = damaged(backwards, halved, {}, {Task::Detection}).parity;
        QVERIFY(byPlace.task->how.english().contains(u"place by place"));
        QCOMPARE(byPlace.figure("objects_lost"), 60.0);

        const QTemporaryDir folder;
        const QString path = folder.filePath(u"mine.json"_s);
        writeFileAtomically(path, R"({"format_version": 1, "title": "Mine", "scores": {"field": 0},
                                      "boxes": {"field": 3, "form": "corners", "units": "pixels"}})");
        const Comparison read = damaged(backwards, halved, {}, {.layout = path});
        QCOMPARE(read.parity.task->layout, u"Mine"_s);
        QCOMPARE(read.evidence.disagreements[0].objects[0].reference->box,
                 QRectF(2.0 / 64, 4.0 / 64, 12.0 / 64, 18.0 / 64));

        writeFileAtomically(
            path,
            R"({"format_version": 1, "title": "Mine", "scores": {}, "boxes": {"form": "corner", "units": "pixels"}})");
        const Error error = errorFrom([&] { loadLayout(path); }).value();
        QCOMPARE(error.file(), path);
        QVERIFY(error.cause().english().contains(u"boxes.form"));
    }
};

QTEST_GUILESS_MAIN(TestDetection)
#include "tst_detection.moc"
