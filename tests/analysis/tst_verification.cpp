#include "core/analysis/doubts.h"
#include "core/analysis/feature_maps.h"
#include "core/analysis/layers.h"
#include "core/analysis/verify.h"
#include "core/backend/backend.h"
#include "core/backend/backend_files.h"
#include "core/write/writer.h"
#include "tests/support/models.h"

#include <QCryptographicHash>
#include <QTemporaryDir>
#include <QTest>

#include <cmath>
#include <numeric>

using namespace ql;
using namespace ql::test;

namespace {

Model convolutionalModel()
{
    return modelFromText(R"(g (float[1,4,8,8] x, float[8,4,3,3] w1, float[8,8,3,3] w2, float[8,8,1,1] w3,
                               float[8,8,3,3] w4) => (float[1,8,2,2] y) {
        c1 = Conv<pads=[1,1,1,1]>(x, w1)  r1 = Relu(c1)
        c2 = Conv<pads=[1,1,1,1]>(r1, w2) r2 = Relu(c2)
        pool = MaxPool<kernel_shape=[2,2], strides=[2,2]>(r2)
        c3 = Conv(pool, w3)
        sum = Add(c3, pool)
        y = Conv(sum, w4) })",
                         {"w1", "w2", "w3", "w4"});
}

Model linearModel()
{
    return modelFromText(R"(g (float[1,5,64] x, float[64,48] w1, float[48] b1, float[48,64] w2) => (float[1,5,64] y) {
        m1 = MatMul(x, w1) a1 = Add(m1, b1) t = Tanh(a1) m2 = MatMul(t, w2) y = Add(m2, x) })",
                         {"w1", "b1", "w2"});
}

SamplesPtr randomSamples(const Model& model, unsigned count, unsigned seed, float size = 1)
{
    std::vector<NamedTensors> samples;
    for (unsigned at = 0; at < count; ++at)
        samples.push_back({{"x", randomTensor(*model.graph.typeOf("x").staticShape(), seed + at, -size, size)}});
    return samplesFromTensors(samples);
}

/// A model on disk, quantized by the fast preset.
struct Trial {
    QTemporaryDir folder;
    Model original;
    std::shared_ptr<const Backend> backend;
    VerifyRequest request;
    Quantized quantized;

    explicit Trial(const Model& model, const Settings& settings = {.preset = Preset::Fast})
        : original(saved(model, u"float.onnx"_s))
        , backend(loadBackend(settings.backend))
        , request{.evaluation = randomSamples(model, 6, 500),
                  .calibration = randomSamples(model, 20, 1),
                  .timingSeconds = 0}
        , quantized(quantizeModel(original, *backend, {.settings = settings, .calibration = request.calibration}))
    {
    }

    Model saved(const Model& model, const QString& name = u"int8.onnx"_s) const
    {
        saveModel(model, folder.filePath(name));
        return loadModel(folder.filePath(name));
    }

    Verification verify() const
    {
        return verifyQuantized(original, quantized, saved(quantized.model).path, *backend, request);
    }

    void rewrite()
    {
        quantized.model = writeQuantized(quantized.reference, quantized.plan, quantized.parameters, *backend);
        makeNodeNamesUnique(quantized.model);
    }
};

Verification compareWith(const Model& floatModel, const Model& other, float size = 1)
{
    const QTemporaryDir folder;
    saveModel(floatModel, folder.filePath(u"a.onnx"_s));
    saveModel(other, folder.filePath(u"b.onnx"_s));
    return compareModels(loadModel(folder.filePath(u"a.onnx"_s)), loadModel(folder.filePath(u"b.onnx"_s)),
                         {.evaluation = randomSamples(floatModel, 8, 9, size), .timingSeconds = 0});
}

const LayerFigures& layerOf(const Analysis& analysis, const std::string& tensor)
{
    return analysis.layers.at(std::ranges::find(analysis.layers, tensor, &LayerFigures::tensor)
                              - analysis.layers.begin());
}

std::vector<std::string> tensorsOf(const std::vector<LayerFigures>& layers)
{
    std::vector<std::string> tensors;
    std::ranges::transform(layers, std::back_inserter(tensors), &LayerFigures::tensor);
    return tensors;
}

const Finding* findingOf(const Analysis& analysis, std::string_view kind)
{
    const auto found =
        std::ranges::find_if(analysis.findings, [&](const Finding& one) { return one.notice.kind == kind; });
    return found == analysis.findings.end() ? nullptr : &*found;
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

Model twoProducts()
{
    return modelFromText(R"(g (float[1,16] x, float[16,64] w1, float[64,64] w2) => (float[1,64] y) {
        m = MatMul(x, w1) r = Relu(m) y = MatMul(r, w2) })",
                         {"w1", "w2"});
}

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

class TestVerification : public QObject {
    Q_OBJECT

private slots:
    void headlineFiguresAreThoseOfTheSavedFile()
    {
        const Trial trial(convolutionalModel());
        const RunResult result = trial.verify().result;
        const Session file(result.quantizedModel.path, {}, {.exactIntegerProducts = result.exactArithmetic});
        double largest = 0;
        for (size_t at = 0; at < trial.request.evaluation->size(); ++at) {
            const NamedTensors inputs = trial.request.evaluation->feed(at).inputs;
            largest = std::max(largest, largestDifference(runModel(trial.original, inputs)[0], file.run(inputs)[0]));
        }
        QVERIFY(std::abs(result.parity->maxAbsError - largest) < largest * 1e-5);
        QCOMPARE(result.judgement.verdict, Verdict::Passed);
        QCOMPARE(result.integerMacShare.value(), 1.0);

        QFile saved(result.quantizedModel.path);
        QVERIFY(saved.open(QIODevice::ReadOnly));
        QCOMPARE(result.quantizedModel.sizeBytes, saved.size());
        QCOMPARE(result.quantizedModel.sha256.toLatin1(),
                 QCryptographicHash::hash(saved.readAll(), QCryptographicHash::Sha256).toHex());
    }

    void layersAreTheValuesThatAreRoundedAnew()
    {
        const auto [result, analysis] = Trial(convolutionalModel()).verify();
        QCOMPARE(tensorsOf(analysis.layers), std::vector<std::string>({"x", "r1", "r2", "c3", "sum", "y"}));
        const LayerFigures& layer = layerOf(analysis, "r2");
        QCOMPARE(layer.op, "Conv+Relu");
        QVERIFY(layer.integerKernel);
        QCOMPARE(std::reduce(layer.floatValues.counts.begin(), layer.floatValues.counts.end()), 6 * 8 * 8 * 8);
        QCOMPARE(layer.channels.size(), 8);
        QCOMPARE(analysis.weights.size(), 4);
        // The probes have left the kernels as they are in the file.
        QVERIFY(std::abs(layerOf(analysis, "y").accumulated.sqnrDb - result.parity->worstSqnrDb) < 1e-3);
        std::int64_t bytes = 0;
        for (const SizePart& part : analysis.sizes)
            bytes += part.quantizedBytes;
        QCOMPARE(bytes, result.quantizedModel.sizeBytes);
    }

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

    void aDamagedLayerRanksFirst_data()
    {
        QTest::addColumn<bool>("weights");
        QTest::newRow("a narrow range") << false;
        QTest::newRow("wrong weights") << true;
    }

    void aDamagedLayerRanksFirst()
    {
        QFETCH(bool, weights);
        Trial trial(convolutionalModel());
        if (weights) {
            auto& stored = trial.quantized.parameters.weights.at({nodeWriting(trial.quantized.reference, "c1").id, 1});
            stored.channels[2].scale *= 3;
        } else {
            trial.quantized.parameters.activations.at("r1").scale /= 6;
        }
        trial.rewrite();
        const auto [result, analysis] = trial.verify();
        const std::vector<size_t> order = layersWorstFirst(analysis.layers);
        QCOMPARE(analysis.layers[order[0]].tensor, "r1");
        // The layers after it inherit the error, but are not blamed for it.
        QVERIFY(analysis.layers[order[1]].own->sqnrDb > analysis.layers[order[0]].own->sqnrDb + 10);
        QVERIFY(layerOf(analysis, "r2").accumulated.sqnrDb < 15);
        QCOMPARE(result.judgement.verdict, Verdict::Failed);
        const Finding* finding = findingOf(analysis, weights ? "noisy_layer" : "clipping");
        QVERIFY(finding && finding->fix);
        QCOMPARE(finding->fix->match, u"c1"_s);
    }

    void dynamicAndWeightsOnlyLayersAreCompared()
    {
        for (const Mode mode : {Mode::Dynamic, Mode::Weights}) {
            const Analysis analysis = Trial(linearModel(), {.mode = mode, .preset = Preset::Fast}).verify().analysis;
            QCOMPARE(tensorsOf(analysis.layers), std::vector<std::string>({"a1", "m2", "y"}));
            const LayerFigures& layer = layerOf(analysis, "m2");
            QVERIFY(layer.own->sqnrDb > layer.accumulated.sqnrDb + 3 && layer.own->sqnrDb < 60);
            QCOMPARE(layer.integerKernel, mode == Mode::Dynamic);
            QVERIFY(layerOf(analysis, "y").own->sqnrDb > 100);
        }
    }

    void aBranchThatStaysFloatIsNotBlamedForItsSiblingsRounding()
    {
        const Model model = modelFromText(R"(g (float[1,16] x, float[16,64] w1) => (float[1,64] y, float[1,16] z) {
            y = MatMul(x, w1) z = Tanh(x) })",
                                          {"w1"});
        const auto [result, analysis] = Trial(model, {.backend = u"tensorrt"_s, .preset = Preset::Fast}).verify();
        QVERIFY(layerOf(analysis, "x").own->sqnrDb < 60);
        QVERIFY(layerOf(analysis, "z").own->sqnrDb > 100);
        QVERIFY(findingOf(analysis, "other_runtime"));
    }

    void layersAreTheSameInGroupsAndOnAnyThreads()
    {
        const Trial trial(convolutionalModel());
        const auto layersWith = [&](int threads, std::int64_t memory) {
            const ModelPair models{
                trial.original, trial.quantized.reference, trial.quantized.model, {}, {.threads = threads}};
            return compareLayers(models, *trial.request.evaluation, {}, memory).layers;
        };
        const std::vector<LayerFigures> whole = layersWith(1, layerMemoryBytes);
        QCOMPARE(analysisToJson({.layers = layersWith(3, layerMemoryBytes)}, false),
                 analysisToJson({.layers = whole}, false));
        const std::vector<LayerFigures> grouped = layersWith(3, 1);
        QCOMPARE(tensorsOf(grouped), tensorsOf(whole));
        for (size_t at = 0; at < whole.size(); ++at)
            QVERIFY(std::abs(grouped[at].own->sqnrDb - whole[at].own->sqnrDb) < 1e-3);
    }

    void featureMapsShowTheLayersOwnValues()
    {
        Model model = convolutionalModel();
        std::vector<float> weights = model.graph.initializer("w1")->toFloats();
        std::ranges::for_each(std::span(weights).first(36), [](float& value) { value *= 30; });
        setWeight(model, "w1", Tensor::from({8, 4, 3, 3}, weights));
        Trial trial(model, {.preset = Preset::Fast, .techniques = {.equalization = true}});
        trial.request.evaluation = trial.request.evaluation->subset({3});
        const Verification verification = trial.verify();
        const LayerFigures& layer = layerOf(verification.analysis, "r1");
        QCOMPARE(layer.channelGains.size(), 8);

        const FeatureMaps maps = computeFeatureMaps(trial.original, loadModel(verification.result.quantizedModel.path),
                                                    layer, *trial.request.evaluation, 0, {});
        QVERIFY(maps.channels == 8 && maps.height == 8 && maps.width == 8);
        const double sqnr = sqnrOf(Tensor::from({512}, maps.reference), Tensor::from({512}, maps.quantized));
        QVERIFY(std::abs(sqnr - layer.accumulated.sqnrDb) < 0.05);
    }

    void withoutDataNothingPassesButTheFileMustRun()
    {
        Trial trial(linearModel(), {.mode = Mode::Dynamic});
        trial.request = {.timingSeconds = 0.05};
        const QJsonObject json = resultToJson(trial.verify().result);
        QCOMPARE(json[u"verdict"].toString(), u"not_checked"_s);
        QCOMPARE(json[u"parity_passed"], QJsonValue(false));
        for (const QStringView key : {u"top1_agreement_rate", u"max_abs_error", u"mean_abs_error"})
            QVERIFY(json[key].isNull());
        QVERIFY(json[u"latency"][u"speedup"].toDouble() > 0);

        const QString broken = trial.saved(twoProducts()).path;
        QVERIFY(errorFrom(
            [&] { verifyQuantized(trial.original, trial.quantized, broken, *trial.backend, trial.request); }));
        const RunResult described =
            describeQuantized(trial.original, trial.quantized, broken, *trial.backend, {}).result;
        QVERIFY(described.judgement.verdict == Verdict::NotChecked && !described.latency && !described.integerMacShare);
    }

    void dataPreparedAnotherWayIsNoticed()
    {
        const Model model = twoProducts();
        const auto kinds = [&](const SamplesPtr& calibration) {
            std::vector<std::string> found;
            std::ranges::transform(doubtsAboutData(*randomSamples(model, 40, 1), calibration.get(), {}),
                                   std::back_inserter(found), &Notice::kind);
            return found;
        };
        QVERIFY(kinds(randomSamples(model, 40, 100)).empty());
        QCOMPARE(kinds(randomSamples(model, 40, 100, 255)), std::vector<std::string>({"data_ranges_differ"}));
        QCOMPARE(kinds(randomSamples(model, 40, 1)), std::vector<std::string>({"evaluated_on_calibration_data"}));
        QCOMPARE(doubtsAboutData(*randomSamples(model, 5, 1), nullptr, {}).at(0).kind, "too_few_samples");
    }

    void aSlowerModelIsSaidToBeSlower()
    {
        // So much more work that no disturbance of the clock can hide it.
        const QTemporaryDir folder;
        saveModel(modelFromText("g (float[64,256] x) => (float[64,256] y) { y = Relu(x) }"),
                  folder.filePath(u"a.onnx"_s));
        saveModel(modelFromText(R"(g (float[64,256] x, float[256,2048] v, float[2048,256] w) => (float[64,256] y) {
            wide = MatMul(x, v) m = MatMul(wide, w) y = Relu(m) })",
                                {"v", "w"}),
                  folder.filePath(u"b.onnx"_s));
        const auto [result, analysis] = compareModels(loadModel(folder.filePath(u"a.onnx"_s)),
                                                      loadModel(folder.filePath(u"b.onnx"_s)), {.timingSeconds = 0.05});
        QVERIFY(findingOf(analysis, "slower"));
        QVERIFY(result.latency->speedupSpread.low <= result.latency->speedup);
        QVERIFY(std::ranges::any_of(analysis.operatorTimes,
                                    [](const OperatorTime& time) { return time.quantizedCount > time.floatCount; }));
    }

    void arithmeticIsExactWhereOnlyThisCpuSaturates()
    {
        const CpuInfo avx2{.saturates = true};
        QVERIFY(!needsExactArithmetic(*loadBackend(u"ort-cpu"_s), avx2));
        QVERIFY(doubtsAboutTarget(*loadBackend(u"ort-cpu"_s), avx2).empty());
        QVERIFY(needsExactArithmetic(*loadBackend(u"ort-cpu-vnni"_s), avx2));
        QCOMPARE(doubtsAboutTarget(*loadBackend(u"ort-cpu-vnni"_s), avx2).at(0).kind, "exact_arithmetic");
        QVERIFY(needsExactArithmetic(*loadBackend(u"tensorrt"_s), avx2));
    }

    void anotherToolsWideWeightsMaySaturate()
    {
        Model other = otherToolsModel(R"(t0 = QuantizeLinear(x, sx, mid)
            t1 = QLinearMatMul(t0, sx, mid, v1, sw, zw, sr, low) y = DequantizeLinear(t1, sr, low))");
        QVERIFY(doubtsAboutSaturation(other, {}).empty());
        setWeight(other, "v1", Tensor::from({16, 64}, std::vector<std::int8_t>(1024, 127)));
        QCOMPARE(doubtsAboutSaturation(other, {}).at(0).kind, "may_saturate");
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

    void resultAndAnalysisSurviveJson()
    {
        Trial trial(convolutionalModel());
        trial.request.timingSeconds = 0.05;
        auto [result, analysis] = trial.verify();
        result.bundleDir = trial.folder.path();
        const QDir folder(trial.folder.path());
        const QJsonObject json = resultToJson(result, folder);
        QCOMPARE(json[u"output_model_path"].toString(), u"int8.onnx"_s);
        QCOMPARE(json[u"bundle_dir"].toString(), u"."_s);
        QCOMPARE(resultToJson(resultFromJson(json, folder, {})), resultToJson(result));

        analysis.disagreements.push_back({.thumbnail = QImage(8, 4, QImage::Format_RGB32)});
        const QJsonObject plain = analysisToJson(analysis, false);
        const Analysis reread = analysisFromJson(plain, {});
        QCOMPARE(analysisToJson(reread, true), plain);
        QVERIFY(reread.nodes.back().reason.message == analysis.nodes.back().reason.message);
        QCOMPARE(analysisFromJson(analysisToJson(analysis, true), {}).disagreements[0].thumbnail.size(), QSize(8, 4));

        QJsonObject damaged = plain;
        damaged[u"layers"] = 3;
        QCOMPARE(errorFrom([&] { analysisFromJson(damaged, {}); }).value().kind(), ErrorKind::InvalidBundle);
    }
};

QTEST_GUILESS_MAIN(TestVerification)
#include "tst_verification.moc"
