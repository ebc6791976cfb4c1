#include "core/analysis/verify.h"
#include "core/refine/activation_curves.h"
#include "tests/quantize/quantizing.h"
#include "tests/support/plans.h"

#include <QTest>

using namespace ql;
using namespace ql::test;

namespace {

/// The channels of `a` differ a hundredfold in range, and the depthwise layer after `activation` makes up for it.
Model unevenAround(const std::string& activation)
{
    Model model = modelFromText(
        R"(g (float[1,6,16,16] x, float[16,6,3,3] w1, float[16,1,3,3] w2, float[8,16,1,1] w3) => (float[1,8,14,14] y) {
        half = Constant<value = float {0.5}>() one = Constant<value = float {1}>() root = Constant<value = float {1.41421}>()
        zero = Constant<value = float {0}>() six = Constant<value = float {6}>()
        a = Conv(x, w1) )"
            + activation + R"( d = Conv<group = 16, pads = [1,1,1,1]>(h, w2) y = Conv(d, w3) })",
        {"w1", "w2", "w3"}, 20);
    std::vector<float> small = model.graph.initializer("w1")->toFloats();
    std::ranges::transform(small, small.begin(), [](float weight) { return weight / 100; });
    setWeight(model, "w1", Tensor::from({16, 6, 3, 3}, std::move(small)));
    spreadChannels(model, "w1", 0, 100);
    spreadChannels(model, "w2", 0, 0.01);
    return model;
}

QuantizeRequest allIntegersWith(const Model& model, bool channelScales)
{
    QuantizeRequest request = requestFor(model, Preset::Fast, 48);
    request.settings.minIntegerShare = 1;
    request.settings.techniques = {{Technique::Equalization, true}, {Technique::ChannelScales, channelScales}};
    return request;
}

std::optional<Range> responsivePartOf(const std::string& activation, Range range)
{
    const Model model = modelFromText("g (float[1,4] a) => (float[1,4] h) { " + activation + " }", {}, 20);
    const ActivationNodes nodes = activationOf("a", GraphIndex(model.graph));
    return traceCurves(model, {{"a", 2, {-50, 50}, nodes.results}}, {}).front().responsivePart(range);
}

} // namespace

class TestChannelScales : public QObject {
    Q_OBJECT

private slots:
    void channelsGetTheirOwnRangesAcrossAnyActivation_data()
    {
        QTest::addColumn<QByteArray>("activation");
        QTest::newRow("HardSwish") << QByteArray("h = HardSwish(a)");
        QTest::newRow("SiLU") << QByteArray("s = Sigmoid(a) h = Mul(a, s)");
        QTest::newRow("GELU") << QByteArray(
            "q = Div(a, root) e = Erf(q) p = Add(e, one) m = Mul(a, p) h = Mul(m, half)");
        QTest::newRow("ReLU6") << QByteArray("h = Clip(a, zero, six)");
        QTest::newRow("a gate") << QByteArray("r = Relu(a) g = GlobalAveragePool(r) s = HardSigmoid(g) h = Mul(r, s)");
    }

    void channelsGetTheirOwnRangesAcrossAnyActivation()
    {
        QFETCH(QByteArray, activation);
        const Model model = unevenAround(activation.toStdString());
        const Quantized scaled = quantize(model, allIntegersWith(model, true));
        QVERIFY(outcomeOf(scaled, "channel_scales").applied);
        QVERIFY(compareOutputs(model, scaled.reference).sqnrDb > 90);
        const auto isIntegerConv = [&](const Node& node) {
            return node.is("Conv") && scaled.plan.nodes.at(node.id).precision == Precision::Int8;
        };
        QCOMPARE(std::ranges::count_if(scaled.reference.graph.nodes, isIntegerConv), 3);
        QCOMPARE_GT(fidelityDb(model, scaled), fidelityDb(model, quantize(model, allIntegersWith(model, false))) + 10);
    }

    void clippingAFlatEndIsNotReportedAsAFault()
    {
        Model model = unevenAround("h = HardSwish(a)");
        spreadChannels(model, "w1", 0, 10);
        std::vector<NamedTensors> samples;
        for (unsigned seed = 0; seed < 24; ++seed)
            samples.push_back(randomInputs(model, seed));
        const QTemporaryDir folder;
        saveModel(model, folder.filePath(u"float.onnx"_s));
        model = loadModel(folder.filePath(u"float.onnx"_s));
        const Quantized scaled = quantize(model, allIntegersWith(model, true));
        const QString path = folder.filePath(u"int8.onnx"_s);
        saveModel(scaled.model, path);
        const Verification checked =
            verifyQuantized(model, scaled, path, *loadBackend(u"ort-cpu"_s),
                            {.evaluation = samplesFromTensors(std::move(samples)), .timingSeconds = 0});
        const auto layer =
            std::ranges::find(checked.analysis.layers, scaled.flatBeyond.begin()->first, &LayerFigures::tensor);
        QVERIFY(std::isfinite(scaled.flatBeyond.begin()->second.low));
        QCOMPARE_LT(layer->clippedShare, 0.01);
        QCOMPARE_GT(layer->accumulated.sqnrDb, 30);
    }

    void aSymmetricBackendGainsToo()
    {
        const Model model = unevenAround("h = HardSwish(a)");
        const auto fidelityWith = [&](bool channelScales) {
            QuantizeRequest request = allIntegersWith(model, channelScales);
            request.settings.backend = extendDefaultBackend(
                R"( "formats": {"int8": {"activations": {"type": "int8", "symmetric": true},
                   "weight": {"type": "int8", "range": [-63, 63], "symmetric": true, "per_channel": true}, "bias": "int32"}})");
            return fidelityDb(model, quantize(model, request));
        };
        QCOMPARE_GT(fidelityWith(true), fidelityWith(false) + 10);
    }

    void noNodesAreAddedWhereTheThresholdsHoldWithout()
    {
        const Model model = unevenAround("s = Sigmoid(a) h = Mul(a, s)");
        QuantizeRequest request = allIntegersWith(model, true);
        request.settings.minIntegerShare.reset();
        request.taskChoice.task = Task::Regression;
        request.thresholds.minScore = -10;
        QCOMPARE(quantize(model, request).reference.graph.nodes.size(), 5);
        request.thresholds.minScore = 30;
        QVERIFY(outcomeOf(quantize(model, request), "channel_scales").applied);
    }

    void aLastLayerKeepsRoomForClassesThatCalibrationNeverSaw()
    {
        Model model = modelFromText(
            "g (float[1,4,8,8] x, float[8,4,1,1] w) => (float[1,8,8,8] y) { a = Conv(x, w) y = Sigmoid(a) }", {"w"});
        spreadChannels(model, "w", 0, 100);
        QVERIFY(!outcomeOf(quantize(model, allIntegersWith(model, true)), "channel_scales").applied);
    }

    void anActivationsFlatEndsAreFoundByRunningIt()
    {
        const Range hardSwish = responsivePartOf("h = HardSwish(a)", {-40, 10}).value();
        QVERIFY(hardSwish.low > -3.2 && hardSwish.low <= -2.99 && hardSwish.high == 10);
        const Range sigmoid = responsivePartOf("h = Sigmoid(a)", {-40, 40}).value();
        QVERIFY(sigmoid.low > -12 && sigmoid.low < -7 && sigmoid.high > 7 && sigmoid.high < 12);
        QVERIFY(!responsivePartOf("h = Relu(a)", {-9, -1}));
        // Each result depends on the other values too.
        QVERIFY(responsivePartOf("h = Softmax(a)", {-40, 10}) == (Range{-40, 10}));
    }

    void aTablesColumnsGetScalesAndShifts()
    {
        Model model =
            modelFromText(R"(g (float[1,16] raw, float[16] sizes, float[16,32] w, float[32] b) => (float[1,32] y) {
            far = Constant<value = float {20}>() moved = Add(raw, far) sized = Mul(moved, sizes) x = Abs(sized) y = Gemm(x, w, b) })",
                          {"w", "b"});
        setWeight(model, "sizes", randomTensor({16}, 1, 1, 2));
        spreadChannels(model, "sizes", 0, 1e5);
        spreadChannels(model, "w", 0, 1e-5);
        const Quantized quantized = quantize(model, allIntegersWith(model, false));
        QCOMPARE(countOps(quantized.reference, "Add"), 2);
        QVERIFY(compareOutputs(model, quantized.reference).sqnrDb > 90);
        // The offset alone is 30 dB of the signal.
        QCOMPARE_GT(fidelityDb(model, quantized), 60);
    }

    void aPaddedLayerGetsNoShift()
    {
        const Model model = modelFromText(R"(g (float[1,4,8,8] raw, float[4,4,3,3] w) => (float[1,4,8,8] y) {
            far = Constant<value = float {20}>() moved = Add(raw, far) x = Abs(moved) y = Conv<pads = [1,1,1,1]>(x, w) })",
                                          {"w"});
        const Quantized quantized = quantize(model, allIntegersWith(model, true));
        QCOMPARE(countOps(quantized.reference, "Add"), 1);
        QVERIFY(quantized.notices.empty());
    }

    void attentionOverManyTokensKeepsItsSmallProbabilities_data()
    {
        QTest::addColumn<int>("opset");
        QTest::newRow("axes as an attribute") << 17;
        QTest::newRow("axes as an input") << 18;
    }

    void attentionOverManyTokensKeepsItsSmallProbabilities()
    {
        QFETCH(int, opset);
        // The first query is so long that it attends to one token, and the others spread over all.
        Model model =
            modelFromText(R"(g (float[1,200,16] x, float[200,1] lengths, float[16,16] w) => (float[1,200,16] y) {
            q = Mul(x, lengths) k = Transpose<perm = [0,2,1]>(x) s = MatMul(q, k) p = Softmax(s) v = MatMul(x, w) y = MatMul(p, v) })",
                          {"w"}, opset);
        std::vector<float> lengths(200, 0.5F);
        lengths.front() = 4;
        setWeight(model, "lengths", Tensor::from({200, 1}, std::move(lengths)));
        const Quantized scaled = quantize(model, allIntegersWith(model, true));
        QCOMPARE(countOps(scaled.reference, "ReduceMax"), 1);
        QVERIFY(compareOutputs(model, scaled.reference).sqnrDb > 90);
        QCOMPARE_GT(fidelityDb(model, scaled), fidelityDb(model, quantize(model, allIntegersWith(model, false))) + 6);
    }
};

QTEST_GUILESS_MAIN(TestChannelScales)
#include "tst_channel_scales.moc"
