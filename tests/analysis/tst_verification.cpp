#include "core/analysis/deployment_warnings.h"
#include "core/analysis/feature_maps.h"
#include "core/analysis/layers.h"
#include "core/analysis/verify.h"
#include "core/backend/backend.h"
#include "core/backend/backend_files.h"
#include "core/write/writer.h"
#include "tests/analysis/analysis_support.h"

#include <QCryptographicHash>
#include <QTemporaryDir>
#include <QTest>

#include <cmath>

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
        , request{.evaluation = randomSamples(model, 24, 500),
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
        QVERIFY(std::abs(result.parity->figure("max_abs_error") - largest) < largest * 1e-5);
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
        QCOMPARE(std::reduce(layer.floatValues.counts.begin(), layer.floatValues.counts.end()), 24 * 8 * 8 * 8);
        QCOMPARE(layer.channels.size(), 8);
        QCOMPARE(analysis.weights.size(), 4);
        // The probes have left the kernels as they are in the file.
        QVERIFY(std::abs(layerOf(analysis, "y").accumulated.sqnrDb - result.parity->figure("sqnr")) < 1e-3);
        std::int64_t bytes = 0;
        for (const SizePart& part : analysis.sizes)
            bytes += part.quantizedBytes;
        QCOMPARE(bytes, result.quantizedModel.sizeBytes);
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
        QCOMPARE(analysisToJson({.layers = layersWith(3, layerMemoryBytes)}), analysisToJson({.layers = whole}));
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
        Trial trial(model, {.preset = Preset::Fast, .techniques = {{Technique::Equalization, true}}});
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
            std::ranges::transform(warningsAboutData(*randomSamples(model, 40, 1), calibration.get(), {}),
                                   std::back_inserter(found), &Notice::kind);
            return found;
        };
        QVERIFY(kinds(randomSamples(model, 40, 100)).empty());
        QCOMPARE(kinds(randomSamples(model, 40, 100, 255)), std::vector<std::string>({"data_ranges_differ"}));
        QCOMPARE(kinds(randomSamples(model, 40, 1)), std::vector<std::string>({"evaluated_on_calibration_data"}));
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
        QVERIFY(warningsAboutTarget(*loadBackend(u"ort-cpu"_s), avx2).empty());
        QVERIFY(needsExactArithmetic(*loadBackend(u"ort-cpu-vnni"_s), avx2));
        QCOMPARE(warningsAboutTarget(*loadBackend(u"ort-cpu-vnni"_s), avx2).at(0).kind, "exact_arithmetic");
        QVERIFY(needsExactArithmetic(*loadBackend(u"tensorrt"_s), avx2));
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

        const QJsonObject plain = analysisToJson(analysis);
        const Analysis reread = analysisFromJson(plain, {});
        QCOMPARE(analysisToJson(reread), plain);
        QVERIFY(reread.nodes.back().reason.message == analysis.nodes.back().reason.message);
        analysis.disagreements = {{.thumbnail = QImage(8, 4, QImage::Format_RGB32)}};
        QCOMPARE(analysisFromJson(analysisToJson(analysis), {}).disagreements[0].thumbnail.size(), QSize(8, 4));

        QJsonObject damaged = plain;
        damaged[u"layers"] = 3;
        QCOMPARE(errorFrom([&] { analysisFromJson(damaged, {}); }).value().kind(), ErrorKind::InvalidBundle);
    }
};

QTEST_GUILESS_MAIN(TestVerification)
#include "tst_verification.moc"
