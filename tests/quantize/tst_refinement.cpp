#include "core/refine/input_covariance.h"
#include "core/refine/layer_inputs.h"
#include "core/runtime/kernels.h"
#include "tests/quantize/quantizing.h"

#include <QTemporaryDir>
#include <QTest>

using namespace ql;
using namespace ql::test;

namespace {

/// The hidden channels differ a hundredfold in range, and the next layers make up for it.
Model unevenNetwork()
{
    Model model = modelFromText(
        R"(g (float[1,6,12,12] x, float[16,6,3,3] w1, float[16,1,3,3] w2, float[8,16,1,1] w3) => (float[1,8,8,8] y) {
        a = Conv(x, w1) r = Relu(a) d = Conv<group = 16>(r, w2) s = Relu(d) y = Conv(s, w3) })",
        {"w1", "w2", "w3"});
    spreadChannels(model, "w1", 0, 100);
    spreadChannels(model, "w2", 0, 0.01);
    return model;
}

/// A deep one, in which only the first hidden value is uneven.
Model networkWithOneWeakSpot()
{
    Model model = modelFromText(
        R"(g (float[1,4,16,16] x, float[8,4,1,1] w1, float[32,8,1,1] w2, float[32,32,3,3] w3, float[32,32,3,3] w4)
        => (float[1,32,12,12] y) { a = Conv(x, w1) b = Conv(a, w2) r = Relu(b) c = Conv(r, w3) s = Relu(c) y = Conv(s, w4) })",
        {"w1", "w2", "w3", "w4"});
    spreadChannels(model, "w1", 0, 60);
    spreadChannels(model, "w2", 1, 1.0 / 60);
    return model;
}

QuantizeRequest fastWith(const Model& model, const TechniqueSwitches& techniques)
{
    QuantizeRequest request = requestFor(model, Preset::Fast);
    request.settings.techniques = techniques;
    return request;
}

/// Over neighbours in the order in which a kernel sums them: input channels within each tap.
int largestNeighbourSum(const Tensor& convWeight)
{
    const Shape& shape = convWeight.shape();
    const std::int64_t taps = shape[2] * shape[3];
    double largest = 0;
    for (std::int64_t filter = 0; filter < shape[0]; ++filter) {
        const auto at = [&](std::int64_t step) {
            return convWeight.valueAt((filter * shape[1] + step % shape[1]) * taps + step / shape[1]);
        };
        for (std::int64_t step = 0; step + 1 < shape[1] * taps; step += 2)
            largest = std::max(largest, std::abs(at(step) + at(step + 1)));
    }
    return static_cast<int>(largest);
}

} // namespace

class TestRefinement : public QObject {
    Q_OBJECT

private slots:
    void equalizationKeepsTheFloatOutputsAndGainsFidelity()
    {
        const Model model = unevenNetwork();
        const Quantized plain = quantize(model, fastWith(model, {}));
        const Quantized equalized = quantize(model, fastWith(model, {{Technique::Equalization, true}}));
        QVERIFY(outcomeOf(equalized, "equalization").applied);
        QVERIFY(!outcomeOf(plain, "equalization").applied);
        QVERIFY(compareOutputs(model, equalized.reference).sqnrDb > 100);
        QVERIFY(fidelityDb(model, equalized) > fidelityDb(model, plain) + 10);
    }

    void equalizationLeavesAValueThatIsAlsoReadElsewhere()
    {
        Model model = modelFromText(
            R"(g (float[1,4,6,6] x, float[8,4,1,1] w1, float[8,1,3,3] w2) => (float[1,8,4,4] y, float[1,8,6,6] z) {
            a = Conv(x, w1) y = Conv<group = 8>(a, w2) z = Tanh(a) })",
            {"w1", "w2"});
        spreadChannels(model, "w1", 0, 100);
        const Quantized quantized = quantize(model, fastWith(model, {{Technique::Equalization, true}}));
        QCOMPARE(quantized.reference.graph.initializer("w1")->toFloats(), model.graph.initializer("w1")->toFloats());
    }

    void equalizationFollowsResidualsConcatsAndGroups()
    {
        Model model = modelFromText(
            R"(g (float[1,4,8,8] x, float[8,4,1,1] w1, float[8,4,1,1] w2, float[4,4,1,1] w3, float[12,4,3,3] w4) => (float[1,12,2,2] y) {
            a = Conv(x, w1) b = Conv(x, w2) sum = Add(a, b) c = Conv(x, w3) both = Concat<axis = 1>(sum, c)
            p = MaxPool<kernel_shape = [2,2], strides = [2,2]>(both) y = Conv<group = 3>(p, w4) })",
            {"w1", "w2", "w3", "w4"});
        spreadChannels(model, "w1", 0, 30);
        spreadChannels(model, "w2", 0, 30);
        spreadChannels(model, "w4", 0, 0.03);
        const Quantized quantized = quantize(model, fastWith(model, {{Technique::Equalization, true}}));
        QVERIFY(quantized.reference.graph.initializer("w3")->toFloats() != model.graph.initializer("w3")->toFloats());
        QVERIFY(compareOutputs(model, quantized.reference).sqnrDb > 100);
    }

    void outliersMigrateIntoTheWeights_data()
    {
        QTest::addColumn<QByteArray>("between");
        QTest::addColumn<int>("addedMuls");
        QTest::newRow("into the normalization") << QByteArray("m = Identity(n)") << 0;
        QTest::newRow("through a new Mul") << QByteArray("m = Softplus(n)") << 1;
    }

    void outliersMigrateIntoTheWeights()
    {
        QFETCH(QByteArray, between);
        QFETCH(int, addedMuls);
        const QByteArray text = "g (float[1,20,32] x, float[32] gamma, float[32,16] w) => (float[1,20,16] y) { n = "
                                "LayerNormalization(x, gamma) "
                              + between + " y = MatMul(m, w) }";
        Model model = modelFromText(text.toStdString(), {"gamma", "w"}, 17);
        spreadChannels(model, "gamma", 0, 200);
        spreadChannels(model, "w", 0, 0.005);
        const Quantized migrated = quantize(model, fastWith(model, {{Technique::OutlierMigration, true}}));
        QCOMPARE(countOps(migrated.reference, "Mul"), addedMuls);
        QVERIFY(compareOutputs(model, migrated.reference).sqnrDb > 100);
        QVERIFY(fidelityDb(model, migrated) > fidelityDb(model, quantize(model, fastWith(model, {}))) + 10);
    }

    void sampledInputsReproduceTheConv_data()
    {
        QTest::addColumn<QByteArray>("attributes");
        QTest::newRow("padded") << QByteArray("<pads = [1,0,2,1]>");
        QTest::newRow("strided and dilated") << QByteArray("<strides = [2,3], dilations = [2,1]>");
        QTest::newRow("same, lower") << QByteArray("<auto_pad = \"SAME_LOWER\", strides = [2,2]>");
    }

    void sampledInputsReproduceTheConv()
    {
        QFETCH(QByteArray, attributes);
        const Model model = modelFromText("g (float[1,3,8,9] x, float[4,3,3,2] w) => (float[1,4,H,W] y) { y = Conv"
                                              + attributes.toStdString() + "(x, w) }",
                                          {"w"});
        const NamedTensors inputs = randomInputs(model);
        const WeightPlan plan;
        const WeightSite site{&plan, &model.graph.nodes.front(), *model.graph.initializer("w")};
        const InputPair feed{inputs.front().second, inputs.front().second};
        const LayerInputs sampled = sampleLayerInputs(site, {&feed, 1}, 10'000, 1, {});

        Matrix product = multiply({site.weight.values<float>().data(), 4, 18}, sampled.rounded.view());
        const Tensor expected = runModel(model, inputs).front();
        QCOMPARE(std::ssize(product.all()), expected.size());
        QVERIFY(largestDifference(
                    expected, Tensor::from(expected.shape(), std::vector(product.all().begin(), product.all().end())))
                < 1e-5);
    }

    void theCovarianceSolvesLeastSquares()
    {
        const Tensor inputs = randomTensor({130, 20'000}, 1);
        const Tensor truth = randomTensor({130, 5}, 2);
        const MatrixView features{inputs.values<float>().data(), 130, 20'000};
        const Matrix outputs = multiply({truth.values<float>().data(), 130, 5}, features, Transpose::Left);
        Matrix solved =
            factorCovariance(features, 2, {}).front().solve(multiply(features, outputs.view(), Transpose::Right));
        QVERIFY(sqnrOf(truth, Tensor::from({130, 5}, std::vector(solved.all().begin(), solved.all().end()))) > 40);
    }

    void compensationBeatsNearestRoundingOnCorrelatedInputs()
    {
        Model model = modelFromText("g (float[64,6] x, float[6,96] v, float[96,24] w) => (float[64,24] y) { h = "
                                    "MatMul(x, v) y = MatMul(h, w) }",
                                    {"v", "w"});
        QuantizeRequest request = fastWith(model, {});
        request.settings.mode = Mode::Weights;
        const double nearest = fidelityDb(model, quantize(model, request));
        request.settings.techniques[Technique::ErrorCompensation] = true;
        const Quantized compensated = quantize(model, request);
        QVERIFY(outcomeOf(compensated, "error_compensation").applied);
        QVERIFY(fidelityDb(model, compensated) > nearest + 8);
    }

    void biasCorrectionRemovesTheMeanError()
    {
        Model model = modelFromText(R"(g (float[1,32,8,8] x, float[8,32,3,3] w, float[8] b) => (float[1,8,6,6] y) {
            five = Constant<value = float {5}>() shifted = Add(x, five) y = Conv(shifted, w, b) })",
                                    {"w", "b"});
        QuantizeRequest request = fastWith(model, {});
        request.settings.mode = Mode::Weights;
        const double plain = fidelityDb(model, quantize(model, request));
        request.settings.techniques[Technique::BiasCorrection] = true;
        QVERIFY(fidelityDb(model, quantize(model, request)) > plain + 10);
    }

    void neighbouringWeightsCannotSaturate()
    {
        Model model = modelFromText(
            R"(g (float[1,3,10,10] x, float[8,3,3,3] w1, float[8,8,3,3] w2, float[8,1,3,3] w3) => (float[1,8,4,4] y) {
            a = Conv(x, w1) b = Conv(a, w2) y = Conv<group = 8>(b, w3) })",
            {"w1", "w2", "w3"});
        const auto integers = [](const Quantized& quantized, const char* output) {
            return quantized.parameters.weights.at({nodeWriting(quantized.reference, output).id, 1}).values;
        };
        for (const bool compensating : {false, true}) {
            QuantizeRequest request = fastWith(model, {{Technique::ErrorCompensation, compensating}});
            const Quantized safe = quantize(model, request);
            QVERIFY(largestNeighbourSum(integers(safe, "a")) <= 128);
            QVERIFY(largestNeighbourSum(integers(safe, "b")) <= 128);
            QVERIFY(largestNeighbourSum(integers(safe, "b")) > 120);
            QVERIFY(largestNeighbourSum(integers(safe, "y")) > 128);
            request.settings.backend = u"ort-cpu-vnni"_s;
            QVERIFY(largestNeighbourSum(integers(quantize(model, request), "b")) > 128);
        }
    }

    void aResidualBlocksLastLayerMakesUpForItsShortcut()
    {
        Model model = modelFromText(R"(g (float[64,32] x, float[32,32] v, float[32,32] w) => (float[64,32] y) {
            shortcut = MatMul(x, v) branch = MatMul(x, w) y = Add(branch, shortcut) })",
                                    {"v", "w"});
        QuantizeRequest request = fastWith(model, {{Technique::ErrorCompensation, true}});
        request.settings.mode = Mode::Weights;
        const double fine = fidelityDb(model, quantize(model, request));
        // By itself, this would cost 24 dB.
        request.settings.rules.push_back({Rule::Selector::Node, u"shortcut"_s, {.weightRange = IntegerRange{-7, 7}}});
        QVERIFY(fidelityDb(model, quantize(model, request)) > fine - 10);
    }

    void aFloatPoolBeforeAnIntegerLayerStaysFloat()
    {
        const Model model =
            modelFromText(R"(g (float[1,3,16,16] x, float[8,3,1,1] w1, float[8,8,1,1] w2) => (float[1,8,8,8] y) {
            a = Conv(x, w1) p = MaxPool<kernel_shape = [2,2], strides = [2,2]>(a) y = Conv(p, w2) })",
                          {"w1", "w2"});
        QuantizeRequest request = fastWith(model, {});
        request.settings.rules.push_back({Rule::Selector::Node, u"a"_s, {.keepFloat = true}});
        const Quantized quantized = quantize(model, request);
        const QTemporaryDir folder;
        const QString path = folder.filePath(u"model.onnx"_s);
        saveModel(quantized.model, path);
        const std::set<NodeId> integers = readKernels(quantized.model, path, {}).integerNodes;
        QVERIFY(!integers.contains(nodeWriting(model, "p").id));
        QVERIFY(integers.contains(nodeWriting(model, "y").id));
    }

    void theSearchMeetsATargetAndItsChoicesRepeatTheRun()
    {
        const Model model = networkWithOneWeakSpot();
        QuantizeRequest request = fastWith(model, {{Technique::Search, true}});
        request.thresholds.minSqnrDb = 30;
        size_t livePoints = 0;
        request.onSearchPoint = [&](const SearchPoint&) { ++livePoints; };
        const Quantized found = quantize(model, request);
        QCOMPARE(livePoints, found.search.size());
        QVERIFY(!found.search.front().meetsTarget);
        QVERIFY(fidelityDb(model, found) > 30);
        QVERIFY(found.settings.rules.size() <= 2);

        request.settings = found.settings;
        const Quantized repeated = quantize(model, request);
        QVERIFY(repeated.search.empty());
        QCOMPARE(bytesOf(repeated), bytesOf(found));
    }

    void theSearchWidensWhereTheBackendHas16Bits()
    {
        const Model model = unevenNetwork();
        QuantizeRequest request = fastWith(model, {{Technique::Search, true}});
        request.settings.backend = u"qnn"_s;
        request.settings.defaults.activationBits = 8;
        request.thresholds.minSqnrDb = 28;
        const Quantized found = quantize(model, request);
        QVERIFY(
            std::ranges::any_of(found.plan.units, [](const Unit& unit) { return unit.precision == Precision::Int16; }));
        QVERIFY(fidelityDb(model, found) > 28);
    }

    void anImpossibleTargetGivesTheClosestAndSaysSo()
    {
        const Model model = networkWithOneWeakSpot();
        QuantizeRequest request = fastWith(model, {{Technique::Search, true}});
        request.thresholds.minSqnrDb = 90;
        const Quantized found = quantize(model, request);
        QCOMPARE(std::ranges::count(found.notices, "target_not_met", &Notice::kind), 1);
        QVERIFY(std::ranges::max(found.search, {}, [](const SearchPoint& point) {
                    return valueOf(point.figures, "sqnr");
                }).chosen);
    }

    void theBytesAreTheSameAtAnyThreadCount()
    {
        const Model model = networkWithOneWeakSpot();
        QuantizeRequest request = requestFor(model, Preset::Balanced);
        request.runtime.threads = 1;
        const QByteArray alone = bytesOf(quantize(model, request));
        QVERIFY(!alone.isEmpty());
        request.runtime.threads = 5;
        QCOMPARE(bytesOf(quantize(model, request)), alone);
    }
};

QTEST_GUILESS_MAIN(TestRefinement)
#include "tst_refinement.moc"
