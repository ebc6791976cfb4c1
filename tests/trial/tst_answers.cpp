#include "core/analysis/result.h"
#include "core/data/arrays/npz_writer.h"
#include "core/data/arrays/stored_array.h"
#include "core/data/typed_text.h"
#include "core/parity/task/output_origins.h"
#include "core/trial/named_tensors.h"
#include "core/trial/sample_runner.h"
#include "tests/data/array_files.h"
#include "tests/support/models.h"
#include "tests/support/paths.h"

#include <QTest>

using namespace ql;
using namespace ql::test;

namespace {

SampleQuestion questionOn(const Model& model, const SamplesPtr& all, size_t sample = 0, std::optional<Task> task = {})
{
    return {std::make_shared<const Model>(model),
            std::make_shared<const TriedSample>(pickSample(all, sample, model, {}, {})),
            {task}};
}

SampleQuestion questionOn(const Model& model, const NamedTensors& inputs, std::optional<Task> task = {})
{
    return questionOn(model, samplesFromTensors({inputs}), 0, task);
}

/// Three queries with two classes and one for nothing, whatever the picture.
Model queryDetector(Floats logits)
{
    Model model = modelFromText("g (float[1,3,8,8] image, float[1,3,3] l, float[1,3,4] b) => (float[1,3,3] logits, "
                                "float[1,3,4] pred_boxes) { logits = Identity(l)  pred_boxes = Identity(b) }");
    setWeight(model, "l", Tensor::from({1, 3, 3}, std::move(logits)));
    setWeight(model, "b",
              Tensor::from({1, 3, 4}, Floats{0.5, 0.25, 0.5, 0.25, 0.2, 0.7, 0.1, 0.1, 0.8, 0.8, 0.2, 0.2}));
    return model;
}

SamplesPtr stretchedPicture(const DataFolder& folder, const Model& model)
{
    busyPattern(200, 80).save(folder.prepared(u"wide.png"_s));
    return openSamples(folder.path(u"wide.png"_s), model, forAllInputs({.resize = ResizeMode::Stretch}));
}

RunResult resultWith(const DataFolder& folder, const Model& other)
{
    RunResult result{.quantizedModel = {folder.prepared(u"other.onnx"_s)}};
    saveModel(other, result.quantizedModel.path);
    return result;
}

} // namespace

class TestAnswers : public QObject {
    Q_OBJECT

private slots:
    void classesComeBestFirstBesideTheSecondModels()
    {
        const DataFolder folder;
        const auto classifier = [](const std::string& op) {
            return modelFromText("g (float[1,3] x) => (float[1,3] logits) { logits = " + op + "(x) }");
        };
        SampleQuestion question = questionOn(classifier("Identity"),
                                             {{"x", Tensor::from({1, 3}, Floats{0, std::log(7.0F), std::log(2.0F)})}});
        question.classNames = {u"ant"_s, u"bee"_s, u"cat"_s};
        SampleRunner runner;
        const Answer alone = runner.ask(question).answer;
        QCOMPARE(alone.summary.english(), u"bee (70.0%)"_s);
        QCOMPARE(alone.entries.at(1).name, u"cat"_s);
        QVERIFY(!alone.entries[0].otherValue && alone.difference.isEmpty());

        const SampleReply both = runner.askBoth(question, resultWith(folder, classifier("Neg")));
        QCOMPARE(both.answer.difference.english(), u"The second model chooses ant."_s);
        QVERIFY(std::abs(both.answer.entries[0].otherValue.value() - 2.0 / 23) < 1e-6);
        QVERIFY(std::abs(both.digests[0].error.value().sqnrDb + 6.02) < 0.01);

        // Nearly sure reads as it does in the list below, and never as 100%.
        const SampleQuestion sure = questionOn(classifier("Identity"), {{"x", Tensor::from({1, 3}, Floats{0, 14, 0})}});
        QVERIFY(SampleRunner().ask(sure).answer.summary.english().endsWith(u"(99.9%)"));
    }

    void boxesLieInPixelsOfThePicture()
    {
        const DataFolder folder;
        const Model model = queryDetector({-4, 5, -4, -4, -4, 5, -4, -4, 5});
        const SampleQuestion question = questionOn(model, stretchedPicture(folder, model));
        const Answer answer =
            SampleRunner()
                .askBoth(question, resultWith(folder, queryDetector({-4, -4, 5, 5, -4, -4, -4, -4, 5})))
                .answer;
        QCOMPARE(answer.entries.size(), 2U);
        const AnswerEntry& found = *std::ranges::find(answer.entries, 1, &AnswerEntry::index);
        QCOMPARE(found.box, QRectF(50, 10, 100, 20));
        QVERIFY(found.value > 0.99 && !found.otherValue);
        QCOMPARE(answer.difference.english(), u"Objects kept: 0. Lost: 1. New: 1."_s);
    }

    void anEmptyPictureDoesNotMakeObjectsOfTheBackground()
    {
        const DataFolder folder;
        const Model model = queryDetector({-4, -4, 5, -4, -4, 5, -4, -4, 5});
        const Answer answer = SampleRunner().ask(questionOn(model, stretchedPicture(folder, model))).answer;
        QCOMPARE(answer.found.layout, u"DETR"_s);
        QVERIFY(answer.entries.empty());
    }

    void thingsOfNoClassDoNotHideARealDetectorsLayout()
    {
        QL_REQUIRE_SHARED_DATA();
        const Model model = loadModel(sharedPath(u"models/fastestdet.onnx"_s));
        const SamplesPtr picture = openSamples(sharedPath(u"photos/calibration/00c3cd597f1ee96f.jpg"_s), model, {});
        QCOMPARE(SampleRunner().ask(questionOn(model, picture)).answer.found.layout, u"FastestDet"_s);
    }

    void aMaskGivesEachClassItsArea()
    {
        const Model model = modelFromText("g (float[1,2,2,2] x) => (float[1,2,2,2] seg) { seg = Identity(x) }");
        const Tensor scores = Tensor::from({1, 2, 2, 2}, Floats{5, 0, 0, 0, 0, 5, 5, 5});
        const Answer answer = SampleRunner().ask(questionOn(model, {{"x", scores}}, Task::Segmentation)).answer;
        QCOMPARE(answer.entries.at(0).index, 1);
        QCOMPARE(answer.entries[0].value, 0.75);
        QCOMPARE(answer.drawn.floatPicture.constScanLine(0)[1], 1);
    }

    void typedTextIsTaggedTokenByToken()
    {
        const DataFolder folder;
        folder.write(u"tokenizer.json"_s, R"({"pre_tokenizer": {"type": "BertPreTokenizer"},
            "post_processor": {"type": "BertProcessing", "cls": ["[CLS]", 1], "sep": ["[SEP]", 2]},
            "model": {"type": "WordPiece", "vocab": {"[UNK]": 0, "[CLS]": 1, "[SEP]": 2, "in": 3, "oslo": 4}}})");
        Model model = modelFromText("g (int64[1,T] input_ids, float[5,2] w) => (float[1,T,2] logits) "
                                    "{ logits = Gather(w, input_ids) }");
        setWeight(model, "w", Tensor::from({5, 2}, Floats{5, -5, 5, -5, 5, -5, 5, -5, -5, 5}));
        model.path = folder.path(u"model.onnx"_s);
        SampleQuestion question = questionOn(model, openTypedText(u"in oslo"_s, model, {}));
        question.classNames = {u"O"_s, u"LOC"_s};
        const Answer answer = SampleRunner().ask(question).answer;
        QCOMPARE(answer.task, Task::Tagging);
        QCOMPARE(answer.entries.size(), 1U);
        QCOMPARE(answer.lineOf(answer.entries[0]).english(), u"oslo: LOC"_s);
    }

    void anEmbeddingIsSetAgainstEarlierOnes()
    {
        const Model model = modelFromText("g (float[1,2] x) => (float[1,2] y) { y = Identity(x) }");
        const SamplesPtr all = samplesFromTensors(
            {{{"x", Tensor::from({1, 2}, Floats{3, 4})}}, {{"x", Tensor::from({1, 2}, Floats{1, 0})}}});
        SampleQuestion question = questionOn(model, all, 0, Task::Embedding);
        SampleRunner runner;
        QCOMPARE(vectorLength(runner.ask(question).answer.vector), 5.0);
        QVERIFY(runner.ask(question).answer.entries.empty());
        question.sample = questionOn(model, all, 1).sample;
        QCOMPARE(runner.ask(question).answer.entries.at(0).value, 0.6);
    }

    void theCopiesInAFixedBatchAreLeftOut()
    {
        const DataFolder folder;
        const Model model = modelFromText("g (float[4,2] x) => (float[4,2] y) { t = Transpose(x)  y = Neg(x) }");
        const SampleQuestion question =
            questionOn(model, openDataToTry(writeNpz(folder, {{"x", counting({6, 2})}}), model, {}, {}), 5);
        QCOMPARE(SampleRunner().ask(question).outputs.at(0).second.toFloats(), (Floats{-10, -11}));
        const Tensor turned = computeTensors(model, *question.sample, {"t"}, {}).at(0).second;
        QCOMPARE(turned.shape(), (Shape{2, 1}));
        QCOMPARE(turned.toFloats(), (Floats{10, 11}));
    }

    void aRowOfArraysKeepsItsNeighbours()
    {
        const DataFolder folder;
        const Model model = modelFromText("g (float[3,2] x) => (float[3,2] y) "
                                          "{ axis = Constant<value = int64 {0}>()  y = CumSum(x, axis) }");
        const SamplesPtr rows = openDataToTry(writeNpz(folder, {{"x", counting({6, 2})}}), model, {}, {});
        const SampleReply reply = SampleRunner().ask(questionOn(model, rows, 4, Task::Regression));
        QCOMPARE(reply.outputs.at(0).second.toFloats(), (Floats{6 + 8, 7 + 9}));
        QCOMPARE(reply.answer.entries.at(0).value, 6 + 8);
    }

    void aQuantizedHeadIsStillLinear()
    {
        const Model model =
            modelFromText(R"(g (uint8[1,2] x) => (float[1,2] fixed, float[1,2] dynamic, float[1,2] square)
            <float s = {0.1}, uint8 z = {0}, uint8[2,2] w = {1, 2, 3, 4}, float[2] b = {1, 2}> {
                p = QLinearMatMul(x, s, z, w, s, z, s, z)  fixed = DequantizeLinear(p, s, z)
                i = MatMulInteger(x, w)  f = Cast<to = 1>(i)  m = Mul(f, s)  dynamic = Add(m, b)
                square = Mul(fixed, fixed) })");
        const GraphIndex index(model.graph);
        QVERIFY(originOf(index, "fixed").fromLinearHead && originOf(index, "dynamic").fromLinearHead);
        QVERIFY(!originOf(index, "square").fromLinearHead);
    }

    void aFrameGetsTheStateOfThoseBeforeIt()
    {
        const DataFolder folder;
        const Model model = modelFromText("g (float[1,1] x, float[1,1] state) => (float[1,1] y, float[1,1] state_out) "
                                          "{ state_out = Add(x, state)  y = Neg(state_out) }");
        const SamplesPtr frames = openDataToTry(writeNpz(folder, {{"x", counting({5, 1}, 1)}}), model, {}, {});
        QCOMPARE(SampleRunner().ask(questionOn(model, frames, 2)).outputs.at(0).second.toFloats(), Floats{-6});
    }

    void aDigestCountsWhatIsNotFinite()
    {
        constexpr double infinity = std::numeric_limits<double>::infinity();
        const ValueDigest digest = digestOfValue("d", Tensor::from<double>({4}, {1e300, std::nan(""), -infinity, 0}));
        QCOMPARE(digest.highest, 1e300);
        QCOMPARE(digest.mean, 5e299);
        QCOMPARE(digest.nans, 1);
        QCOMPARE(digest.infinities, 1);
    }

    void anArchiveKeepsNamesTypesAndScalars()
    {
        const DataFolder folder;
        const QString path = folder.prepared(u"values.npz"_s);
        saveNpz({{"/a/b:0", Tensor::scalar<std::int64_t>(7)},
                 {"한글", Tensor::fromStrings({2}, {"é", "tea"})},
                 {"brain", counting({2}).castTo(DataType::BFloat16)}},
                path);
        std::map<QString, std::shared_ptr<const StoredArray>> arrays;
        for (const auto& array : openStoredArrays(path))
            arrays[array->name()] = array;
        QCOMPARE(arrays.at(u"/a/b:0"_s)->shape(), Shape());
        QCOMPARE(arrays.at(u"/a/b:0"_s)->readAll().values<std::int64_t>()[0], 7);
        QCOMPARE(arrays.at(u"한글"_s)->readTexts(), (QStringList{u"é"_s, u"tea"_s}));
        QCOMPARE(arrays.at(u"brain"_s)->readAll().values<float>()[1], 1.0F);
        QVERIFY(isOwnNpz(path) && !isOwnNpz(writeNpz(folder, {{"x", counting({9})}})));
    }
};

QTEST_GUILESS_MAIN(TestAnswers)
#include "tst_answers.moc"
