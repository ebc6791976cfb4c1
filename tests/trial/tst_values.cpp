#include "core/trial/values/value_report.h"
#include "core/trial/values/value_survey.h"
#include "tests/support/models.h"
#include "tests/support/paths.h"

#include <QtTest>

using namespace ql;
using namespace ql::test;

namespace {

constexpr float infinity = std::numeric_limits<float>::infinity();

Feed feedOf(std::vector<float> x)
{
    const Shape shape{1, std::ssize(x)};
    return {.inputs = {{"x", Tensor::from(shape, std::move(x))}}};
}

ValueSurvey surveyOf(const Model& model, std::vector<float> x)
{
    return surveyValues(model, feedOf(std::move(x)), 0, {});
}

/// With a shortcut and a sequence that both span several nodes.
Model branchedModel()
{
    return modelFromText(R"(g (float[1,4] x) => (float[1,4] y) {
        a = Neg(x) list = SequenceConstruct(a, x) b = Exp(a) c = Mul(b, b) d = Relu(c) size = Shape(d)
        e = Reshape(d, size) zero = Constant<value = int64 {0}>() first = SequenceAt(list, zero)
        f = Add(e, first) y = Add(f, a) })");
}

Model maskedAttention(std::vector<float> mask)
{
    Model model = modelFromText(
        "g (float[1,4] x, float[1,4] mask) => (float[1,4] y) { scores = Add(x, mask) y = Softmax(scores) }");
    setWeight(model, "mask", Tensor::from({1, 4}, std::move(mask)));
    return model;
}

ValueReader readerOf(Model model, Feed feed, std::int64_t memoryBytes = heldValueBytes, int row = 0)
{
    return {std::make_shared<const Model>(std::move(model)), std::move(feed), row, {}, {}, memoryBytes};
}

} // namespace

class TestValues : public QObject {
    Q_OBJECT

private slots:
    void aSurveyInPartsEqualsOneInOnePiece()
    {
        const Model model = branchedModel();
        const Feed feed = feedOf({-2, -1, 0, 1});
        const ValueSurvey whole = surveyValues(model, feed, 0, {});
        QCOMPARE(whole.extents.at("a").lowest, -1);
        QVERIFY(std::abs(whole.ranges.at(nodeWriting(model, "c").id) - std::exp(4.0)) < 1e-3);
        QVERIFY(!whole.ranges.contains(nodeWriting(model, "size").id) && !whole.extents.contains("list"));
        QCOMPARE(whole.verdict().english(), u"No NaN or infinity."_s);
        QVERIFY(surveyValues(model, feed, 0, {}, {}, 1).ranges == whole.ranges);
    }

    void aNanIsTracedToItsMaker()
    {
        const Model model =
            modelFromText("g (float[1,4] x) => (float[1,4] y) { a = Neg(x) root = Sqrt(a) y = Add(root, x) }");
        const ValueSurvey survey = surveyOf(model, {-1, 1, 2, -4});
        QCOMPARE(survey.origin->node, nodeWriting(model, "root").id);
        QVERIFY(survey.origin->reachesOutputs);
        QCOMPARE(survey.extents.at("root").nans, 2);
        QCOMPARE(survey.extents.at("root").highest, 2);
        QVERIFY(std::isinf(survey.ranges.at(nodeWriting(model, "y").id)));
        QCOMPARE(survey.ranges.at(nodeWriting(model, "a").id), 4);
    }

    void anOverflowIsTheCauseOfItsNan()
    {
        const Model model = modelFromText(R"(g (float[1,2] x) => (float[1,2] y) {
            big = Exp(x) sum = ReduceSum(big) y = Div(big, sum) })");
        const ValueSurvey survey = surveyOf(model, {1, 200});
        QCOMPARE(survey.origin->tensor, "big");
        QVERIFY(survey.verdict().english().contains("turns into NaN"_L1));
    }

    void aNanThatIsReplacedGivesWayToOneThatSpoilsTheOutput()
    {
        const Model model = modelFromText(R"(g (float[1,2] x) => (float[1,2] y) {
            root = Sqrt(x) bad = IsNaN(root) mended = Where(bad, x, root) y = Acos(mended) })");
        QCOMPARE(surveyOf(model, {-1, 9}).origin->tensor, "y");
        const ValueSurvey harmless = surveyOf(model, {-1, 1});
        QVERIFY(harmless.origin->tensor == "root" && !harmless.origin->reachesOutputs);
    }

    void aMaskIsNoFaultUnlessItCoversARow()
    {
        const Model model = maskedAttention({0, 0, -infinity, -infinity});
        const ValueSurvey survey = surveyOf(model, {1, -3, 5, 7});
        QVERIFY(!survey.origin && survey.masks.contains("scores"));
        QCOMPARE(survey.ranges.at(nodeWriting(model, "scores").id), 3);
        QCOMPARE(surveyOf(maskedAttention(std::vector(4, -infinity)), {1, 2, 3, 4}).origin->tensor, "y");

        const Model computed = modelFromText("g (float[1,2] x) => (float[1,2] y) { mask = Log(x) y = Softmax(mask) }");
        QVERIFY(!surveyOf(computed, {0, 1}).origin);
        const Model unmeant = modelFromText("g (float[1,2] x) => (float[1,2] y) { log = Log(x) y = Neg(log) }");
        QCOMPARE(surveyOf(unmeant, {0, 1}).origin->tensor, "log");
    }

    void anInputOrAWeightMayHoldIt()
    {
        using enum NonFiniteOrigin::Source;
        Model model = modelFromText("g (float[1,2] x, float[2,2] w) => (float[1,2] y) { y = MatMul(x, w) }", {"w"});
        const NonFiniteOrigin fed = *surveyOf(model, {1, std::nanf("")}).origin;
        QVERIFY(fed.source == Input && fed.tensor == "x" && fed.node == noNode);
        for (const float fault : {std::nanf(""), infinity}) {
            setWeight(model, "w", Tensor::from<float>({2, 2}, {0, 0, fault, 0}));
            const NonFiniteOrigin stored = *surveyOf(model, {1, 1}).origin;
            QVERIFY(stored.source == Weight && stored.description.english().contains(u"“w”"));
        }
    }

    void onlyTheSamplesRowOfABatchCounts()
    {
        const Model model = modelFromText("g (float[2,2] x) => (float[2,2] y) { y = Div(x, x) }");
        const Feed feed{
            .inputs = {{"x", Tensor::from<float>({2, 2}, {1, 2, 0, 0})}}, .batchSize = 2, .axes = {{"x", {{}}}}};
        QVERIFY(!surveyValues(model, feed, 0, {}).origin);
        QVERIFY(surveyValues(model, feed, 1, {}).origin);
        ValueReader reader = readerOf(model, feed);
        const ValueReport report = reportValue(reader, "y");
        QVERIFY(report.isTrimmed && report.own.tensor.shape() == (Shape{1, 2}) && report.own.summary.nans == 0);
    }

    void aReaderGivesTheModelsValuesWhateverItHasKept()
    {
        const Model model = branchedModel();
        const Feed feed = feedOf({-2, -1, 0, 1});
        const std::vector<std::string> names{"d", "b", "first", "f", "size", "a"};
        const std::vector<Tensor> expected = runModel(model, feed.inputs, {.probes = names});
        for (const std::int64_t memoryBytes : {heldValueBytes, std::int64_t{40}}) {
            ValueReader reader = readerOf(model, feed, memoryBytes);
            QCOMPARE(largestDifference(expected[0], reader.read("y")), 0);
            QCOMPARE(reader.holds("c"), memoryBytes > 40);
            for (size_t at = 0; at < names.size(); ++at)
                QCOMPARE(largestDifference(expected[at + 1], reader.read(names[at])), 0);
            QVERIFY(reader.read("list").isNull());
            QVERIFY(errorFrom([&] { reader.read("absent"); }));
        }
    }

    void mapsFollowTheChannelsIntoEitherLayout()
    {
        const Model model = modelFromText(R"(g (float[1,3,6,9] x, float[8,3,1,1] w) => (y) {
            first = Conv(x, w) turned = Transpose<perm = [0, 2, 3, 1]>(first) last = Relu(turned)
            shape = Constant<value = int64[3] {1, 54, 8}>() y = Reshape(last, shape) })",
                                          {"w"});
        ValueReader reader = readerOf(model, {.inputs = randomInputs(model)});
        const FeatureMaps first = reportValue(reader, "first").maps;
        QVERIFY(first.channels == 8 && first.height == 6 && first.width == 9);
        QVERIFY(reportValue(reader, "turned").maps.reference == first.reference);
        QCOMPARE(reportValue(reader, "last").mapAxis, 3);
        QCOMPARE(reportValue(reader, "last", 1).maps.channels, 6);
        const FeatureMaps tokens = reportValue(reader, "y").maps;
        QVERIFY(tokens.channels == 1 && tokens.height == 54 && tokens.width == 8);
        QCOMPARE(pictureAxisOf({8, 100, 100}, 2), 0);
    }

    void realModelsGiveTheSameInParts()
    {
        QL_REQUIRE_SHARED_DATA();
        for (const QString& name : {u"silero_vad"_s, u"kws_dscnn_qdq_int8"_s, u"squeezenet_fp16"_s, u"mnist_cntk"_s,
                                    u"shufflenet_v2_int8"_s, u"magika_v3_3"_s}) {
            const Model model = loadModel(sharedPath(u"models/%1.onnx"_s.arg(name)));
            Feed feed{.inputs = randomInputs(model)};
            if (name == "silero_vad"_L1) {
                feed.inputs = {{"input", randomTensor({1, 576}, 1)},
                               {"state", randomTensor({2, 1, 128}, 2)},
                               {"sr", Tensor::scalar<std::int64_t>(16000)}};
            }
            const Tensor expected =
                runModel(model, feed.inputs, {.optimization = SessionOptions::Optimization::None}).front();
            const ValueSurvey survey = surveyValues(model, feed, 0, {}, {}, 100'000);
            const double highest = survey.extents.at(model.graph.outputs.front()).highest;
            QVERIFY2(!survey.origin && !survey.ranges.empty(), qPrintable(name));
            const double wanted = isFloating(expected.type()) ? measureExtent(expected).highest : 0;
            QVERIFY2(std::abs(highest - wanted) <= 0.02 * std::abs(highest), qPrintable(name));
        }
    }

    void aHugeMapKeepsItsPeaks()
    {
        std::vector<float> values(600 * 1100, 1);
        values[599 * 1100 + 7] = -9;
        const FeatureMaps maps = arrangeAsPictures(Tensor::from({600, 1100}, std::move(values)), {}, {});
        QVERIFY(maps.height == 300 && maps.width == 367);
        QCOMPARE(maps.reference[299 * 367 + 2], -9);
    }
};

QTEST_GUILESS_MAIN(TestValues)
#include "tst_values.moc"
