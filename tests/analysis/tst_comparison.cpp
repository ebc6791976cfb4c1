#include "core/analysis/deployment_warnings.h"
#include "tests/analysis/analysis_support.h"

#include <QTemporaryDir>
#include <QTest>

#include <cmath>
#include <numeric>

using namespace ql;
using namespace ql::test;

namespace {

Verification compareWith(const Model& floatModel, const Model& other, float size = 1)
{
    const QTemporaryDir folder;
    saveModel(floatModel, folder.filePath(u"a.onnx"_s));
    saveModel(other, folder.filePath(u"b.onnx"_s));
    return compareModels(loadModel(folder.filePath(u"a.onnx"_s)), loadModel(folder.filePath(u"b.onnx"_s)),
                         {.evaluation = randomSamples(floatModel, 8, 9, size), .timingSeconds = 0});
}

Tensor roundedWeights(const Tensor& weights, float scale)
{
    std::vector<std::int8_t> integers;
    for (const float value : weights.toFloats())
        integers.push_back(static_cast<std::int8_t>(std::lround(value / scale)));
    return Tensor::from(weights.shape(), integers);
}

using Row = std::vector<double>;

Row product(const Row& input, const Tensor& weights, double scale = 1)
{
    Row output(weights.shape()[1]);
    for (std::int64_t at = 0; at < weights.size(); ++at)
        output[at % output.size()] += input[at / output.size()] * weights.valueAt(at) * scale;
    return output;
}

Row roundedRow(Row row, double scale, int zeroPoint)
{
    for (double& value : row)
        value = (std::clamp(std::nearbyint(value / scale) + zeroPoint, 0.0, 255.0) - zeroPoint) * scale;
    return row;
}

Row rectified(Row row)
{
    std::ranges::for_each(row, [](double& value) { value = std::max(value, 0.0); });
    return row;
}

struct PlainSqnr {
    double signal = 0;
    double noise = 0;
    void add(const Row& expected, const Row& actual)
    {
        for (size_t at = 0; at < expected.size(); ++at) {
            signal += expected[at] * expected[at];
            noise += std::pow(expected[at] - actual[at], 2);
        }
    }
    bool isNear(double decibels) const { return std::abs(10 * std::log10(signal / noise) - decibels) < 0.05; }
};

/// twoProducts() as another tool might quantize it, with `nodes` over the constants below.
Model otherToolsModel(const std::string& nodes)
{
    Model model = modelFromText(R"(g (float[1,16] x, int8[16,64] v1, int8[64,64] v2) => (float[1,64] y)
        <float sx = {0.0079}, float sr = {0.0101}, float sy = {0.1013}, float sw = {0.016},
         uint8 mid = {128}, uint8 low = {0}, int8 zw = {0}> {)"
                                + nodes + "}");
    const Model source = twoProducts();
    setWeight(model, "v1", roundedWeights(*source.graph.initializer("w1"), 0.016F));
    setWeight(model, "v2", roundedWeights(*source.graph.initializer("w2"), 0.016F));
    return model;
}

} // namespace

/// A float model beside one that another tool quantized.
class TestComparison : public QObject {
    Q_OBJECT

private slots:
    void otherToolsLayersMatchAPlainComputation_data()
    {
        QTest::addColumn<QString>("nodes");
        QTest::newRow("QDQ, with the Relu left to the range") << uR"(
            xq = QuantizeLinear(x, sx, mid) xd = DequantizeLinear(xq, sx, mid)
            d1 = DequantizeLinear(v1, sw, zw) m = MatMul(xd, d1)
            mq = QuantizeLinear(m, sr, low) md = DequantizeLinear(mq, sr, low)
            d2 = DequantizeLinear(v2, sw, zw) last = MatMul(md, d2)
            yq = QuantizeLinear(last, sy, mid) y = DequantizeLinear(yq, sy, mid))"_s;
        QTest::newRow("QOperator, by name") << uR"(
            x_quantized = QuantizeLinear(x, sx, mid)
            r_quantized = QLinearMatMul(x_quantized, sx, mid, v1, sw, zw, sr, low)
            y_quantized = QLinearMatMul(r_quantized, sr, low, v2, sw, zw, sy, mid)
            y = DequantizeLinear(y_quantized, sy, mid))"_s;
        QTest::newRow("QOperator, by structure") << uR"(
            t0 = QuantizeLinear(x, sx, mid)
            t1 = QLinearMatMul(t0, sx, mid, v1, sw, zw, sr, low)
            t2 = QLinearMatMul(t1, sr, low, v2, sw, zw, sy, mid)
            y = DequantizeLinear(t2, sy, mid))"_s;
    }

    void otherToolsLayersMatchAPlainComputation()
    {
        QFETCH(QString, nodes);
        const Model model = twoProducts();
        const Model other = otherToolsModel(nodes.toStdString());
        const Analysis analysis = compareWith(model, other).analysis;

        const Tensor& w1 = *model.graph.initializer("w1");
        const Tensor& w2 = *model.graph.initializer("w2");
        std::array<PlainSqnr, 4> plain;
        double clipped = 0;
        const SamplesPtr samples = randomSamples(model, 8, 9);
        for (size_t at = 0; at < samples->size(); ++at) {
            const std::vector<float> floats = samples->feed(at).inputs[0].second.toFloats();
            const Row x(floats.begin(), floats.end());
            const Row r = rectified(product(x, w1));
            const Row xq = roundedRow(x, 0.0079, 128);
            const Row rq = roundedRow(product(xq, *other.graph.initializer("v1"), 0.016), 0.0101, 0);
            const Row yq = roundedRow(product(rq, *other.graph.initializer("v2"), 0.016), 0.1013, 128);
            plain[0].add(r, rq);
            plain[1].add(rectified(product(xq, w1)), rq);
            plain[2].add(product(r, w2), yq);
            plain[3].add(product(rq, w2), yq);
            clipped += double(std::ranges::count_if(r, [](double value) { return value > 255.5 * 0.0101; })) / (8 * 64);
        }

        QCOMPARE(tensorsOf(analysis.layers), std::vector<std::string>({"x", "r", "y"}));
        QVERIFY(plain[0].isNear(analysis.layers[1].accumulated.sqnrDb));
        QVERIFY(plain[1].isNear(analysis.layers[1].own->sqnrDb));
        QVERIFY(plain[2].isNear(analysis.layers[2].accumulated.sqnrDb));
        QVERIFY(plain[3].isNear(analysis.layers[2].own->sqnrDb));
        QVERIFY(clipped > 0);
        QCOMPARE(analysis.layers[1].clippedShare, clipped);
        QCOMPARE(analysis.layers[1].op, "MatMul+Relu");
        QVERIFY(analysis.layers[1].integerKernel);
        QCOMPARE(analysis.weights.size(), 2);
        QVERIFY(analysis.weights[1].error.maxAbsError <= 0.00801);
        QVERIFY(analysis.unmatchedTensors.empty());
    }

    void weightsAreComparedAfterTheBatchNormThatTheOtherToolFolded()
    {
        const Model model = modelFromText(R"(g (float[1,1,4,4] x) => (float[1,2,4,4] y)
            <float[2,1,1,1] w = {0.25, -0.125}, float[2] gain = {4, 4}, float[2] zero = {0, 0}, float[2] one = {1, 1}> {
            c = Conv(x, w) y = BatchNormalization(c, gain, one, zero, one) })");
        const Model other = modelFromText(R"(g (float[1,1,4,4] x) => (float[1,2,4,4] y)
            <uint8[2,1,1,1] v = {228, 78}, uint8 zv = {128}, float sv = {0.01}, float[1] bias = {1}> {
            xq, sx, zx = DynamicQuantizeLinear(x) sums = ConvInteger(xq, v, zx, zv) wide = Cast<to=1>(sums)
            scale = Mul(sx, sv) real = Mul(wide, scale) y = Add(real, bias) })");
        const Analysis analysis = compareWith(model, other).analysis;
        QVERIFY(analysis.weights.at(0).error.sqnrDb > 80);
        QVERIFY(layerOf(analysis, "y").precision == Precision::Dynamic);
    }

    void layersThatTheOtherModelRescaledAreNotBlamed()
    {
        Model other = twoProducts();
        for (const auto& [name, gain] : {std::pair("w1", 4.0F), std::pair("w2", 0.25F)}) {
            const Tensor weight = *other.graph.initializer(name);
            std::vector<float> values = weight.toFloats();
            for (float& value : values)
                value *= gain;
            setWeight(other, name, Tensor::from(weight.shape(), values));
        }
        const Analysis analysis = compareWith(twoProducts(), other).analysis;
        QVERIFY(findingOf(analysis, "rescaled_layers"));
        QVERIFY(!findingOf(analysis, "noisy_layer"));
        QVERIFY(std::abs(std::ranges::max(layerOf(analysis, "r").channelGains) - 4) < 1e-3);
        for (const LayerFigures& layer : analysis.layers)
            QVERIFY(layer.own->sqnrDb > 80 && layer.accumulated.sqnrDb > 80);
        QVERIFY(analysis.weights.at(0).error.sqnrDb > 80 && analysis.weights.at(1).error.sqnrDb > 80);
    }

    void coarselyRoundedWeightsAreNoRescaling()
    {
        // On values that are alike at every tap, the error of a filter's sum acts as a gain of its channel.
        const std::string ends = "g (float[1,16,1,1] x) => (float[1,16,1,1] y) <int64[4] s = {1, 16, 3, 3}";
        const std::string layers = "e = Expand(x, s) c = Conv<group = 16>(e, w) y = Sin(c) }";
        const Tensor weights = randomTensor({16, 1, 3, 3}, 1);
        Model model = modelFromText(ends + "> {" + layers);
        setWeight(model, "w", weights);
        Model other = modelFromText(ends + ", float k = {0.125}> { w = DequantizeLinear(v, k) " + layers);
        setWeight(other, "v", roundedWeights(weights, 0.125F));
        const Analysis analysis = compareWith(model, other).analysis;
        QVERIFY(!findingOf(analysis, "rescaled_layers"));
        QVERIFY(layerOf(analysis, "c").accumulated.sqnrDb < 40);
    }

    void layersWhoseChannelsWereReorderedGetNoFigures()
    {
        Model other = twoProducts();
        // The hidden channels are reversed: the columns of one weight, and the rows of the other.
        for (const auto& [name, flip] : {std::pair("w1", 63), std::pair("w2", 63 * 64)}) {
            const Tensor weight = *other.graph.initializer(name);
            std::vector<float> values(weight.size());
            for (int at = 0; at < weight.size(); ++at)
                values[at] = static_cast<float>(weight.valueAt(at ^ flip));
            setWeight(other, name, Tensor::from(weight.shape(), values));
        }
        const Analysis analysis = compareWith(twoProducts(), other).analysis;
        QVERIFY(findingOf(analysis, "incomparable_layers"));
        QCOMPARE(tensorsOf(analysis.layers), std::vector<std::string>({"y"}));
        QVERIFY(!analysis.layers[0].own);
    }

    void aSecondFloatModelIsNotCalledInt8AndHasItsWeightsCompared()
    {
        Model other = twoProducts();
        setWeight(other, "w2", randomTensor({64, 64}, 77));
        const auto [result, analysis] = compareWith(twoProducts(), other);
        QCOMPARE(result.otherName().english(), u"other"_s);
        QCOMPARE(analysis.weights.at(0).error.sqnrDb, exactSqnrDb);
        QVERIFY(analysis.weights.at(1).error.sqnrDb < 0);
        QVERIFY(layerOf(analysis, "y").own->sqnrDb < 0);
        for (const char* kind : {"coarse_weights", "little_saved", "rescaled_weights", "incomparable_layers"})
            QVERIFY2(!findingOf(analysis, kind), kind);

        Model halved = modelFromText(R"(g (float[1,16] x, float16[16,64] h1, float16[64,64] h2) => (float[1,64] y) {
            w1 = Cast<to = 1>(h1) w2 = Cast<to = 1>(h2) m = MatMul(x, w1) r = Relu(m) y = MatMul(r, w2) })");
        setWeight(halved, "h1", twoProducts().graph.initializer("w1")->castTo(DataType::Float16));
        setWeight(halved, "h2", twoProducts().graph.initializer("w2")->castTo(DataType::Float16));
        const Verification half = compareWith(twoProducts(), halved);
        QCOMPARE(resultFromJson(resultToJson(half.result), {}, {}).otherName().english(), u"fp16"_s);
        QVERIFY(half.analysis.weights.at(1).error.sqnrDb > 60 && half.analysis.weights.at(1).error.sqnrDb < 90);
    }

    void integerKernelsCountThoughTheirNodesAreNotMatched()
    {
        const RunResult result = compareWith(twoProducts(), otherToolsModel(R"(
            turned = Neg(x) back = Neg(turned) t0 = QuantizeLinear(back, sx, mid)
            t1 = QLinearMatMul(t0, sx, mid, v1, sw, zw, sr, low) t2 = QLinearMatMul(t1, sr, low, v2, sw, zw, sy, mid)
            y = DequantizeLinear(t2, sy, mid))"))
                                     .result;
        QCOMPARE(result.integerMacShare, 1.0);
    }

    void valuesWithoutACounterpartAreListed()
    {
        const Analysis analysis = compareWith(twoProducts(), otherToolsModel(R"(
            turned = Neg(x) tq = QuantizeLinear(turned, sx, mid) td = DequantizeLinear(tq, sx, mid) back = Neg(td)
            d1 = DequantizeLinear(v1, sw, zw) m = MatMul(back, d1) r = Relu(m)
            d2 = DequantizeLinear(v2, sw, zw) y = MatMul(r, d2))"))
                                      .analysis;
        QCOMPARE(analysis.unmatchedTensors, std::vector<std::string>({"turned"}));
        QCOMPARE(tensorsOf(analysis.layers), std::vector<std::string>({"r", "y"}));
    }

    void modelsWithOtherInputsAreRefused()
    {
        const std::optional<Error> error = errorFrom([] { compareWith(twoProducts(), linearModel()); });
        QVERIFY(error && error->text().contains(u"1×5×64"));
    }

    void anotherToolsWideWeightsMaySaturate()
    {
        Model other = otherToolsModel(R"(t0 = QuantizeLinear(x, sx, mid)
            t1 = QLinearMatMul(t0, sx, mid, v1, sw, zw, sr, low) y = DequantizeLinear(t1, sr, low))");
        QVERIFY(warningsAboutSaturation(other, {}).empty());
        setWeight(other, "v1", Tensor::from({16, 64}, std::vector<std::int8_t>(1024, 127)));
        QCOMPARE(warningsAboutSaturation(other, {}).at(0).kind, "may_saturate");
    }

    void aGapBetweenOptimizationLevelsIsFlagged()
    {
        // Fusion takes the bias to have the scale of input times weight, whatever scale the file gives it.
        const auto withBiasScale = [](const std::string& scale) {
            return modelFromText(R"(g (float[1,1,8,8] x) => (float[1,1,8,8] y)
                <float s = {0.02}, uint8 z = {128}, int8[1,1,1,1] w = {50}, int8 zw = {0}, int32[1] b = {1000},
                 float sb = {)" + scale
                                 + R"(}> {
                xq = QuantizeLinear(x, s, z) xd = DequantizeLinear(xq, s, z) wd = DequantizeLinear(w, s, zw)
                bd = DequantizeLinear(b, sb) c = Conv(xd, wd, bd) cq = QuantizeLinear(c, s, z)
                y = DequantizeLinear(cq, s, z) })");
        };
        const Model model = modelFromText("g (float[1,1,8,8] x) => (float[1,1,8,8] y) <float[1,1,1,1] w = {1}, "
                                          "float[1] b = {0.4}> { y = Conv(x, w, b) }");
        QVERIFY(!findingOf(compareWith(model, withBiasScale("0.0004")).analysis, "optimization_changes_outputs"));
        QVERIFY(findingOf(compareWith(model, withBiasScale("0.001")).analysis, "optimization_changes_outputs"));
    }
};

QTEST_GUILESS_MAIN(TestComparison)
#include "tst_comparison.moc"
