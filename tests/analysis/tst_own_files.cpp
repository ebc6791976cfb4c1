#include "tests/analysis/analysis_support.h"
#include "tests/quantize/quantizing.h"

#include <QTemporaryDir>
#include <QTest>

using namespace ql;
using namespace ql::test;

namespace {

/// One file, as the run that made it reports it and as a comparison does.
struct BothReports {
    Verification verified;
    Verification compared;

    BothReports(const Model& model, const Settings& settings, double timingSeconds = 0)
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath(u"int8.onnx"_s);
        saveModel(model, folder.filePath(u"float.onnx"_s));
        const Model original = loadModel(folder.filePath(u"float.onnx"_s));
        const Quantized quantized = quantize(original, {settings, randomSamples(model, 24, 1)});
        saveModel(quantized.model, path);
        const VerifyRequest request{.evaluation = randomSamples(model, 12, 500), .timingSeconds = timingSeconds};
        verified = verifyQuantized(original, quantized, path, *loadBackend(settings.backend), request);
        compared = compareModels(original, loadModel(path), request);
    }
};

Model branchingModel()
{
    return modelFromText(R"(g (float[1,64] x, float[64,64] w1, float[64,64] w2, float[64,64] w3) => (float[1,64] y)
        <float zero = {0}> {
        h = MatMul(x, w1) top = ReduceMax<keepdims = 0>(h) positive = Greater(top, zero)
        y = If(positive) <then_branch = t () => (float[1,64] a) { m = MatMul(h, w2) a = Tanh(m) },
                          else_branch = e () => (float[1,64] b) { b = MatMul(h, w3) }> })",
                         {"w1", "w2", "w3"});
}

} // namespace

/// A file of our own making is the one whose true figures are known, so comparing it must find them again.
class TestOwnFiles : public QObject {
    Q_OBJECT

private slots:
    void kernelsAndWeightsAgree_data()
    {
        QTest::addColumn<Mode>("mode");
        QTest::addColumn<bool>("branches");
        for (const auto& [name, mode] :
             {std::pair("static", Mode::Static), {"dynamic", Mode::Dynamic}, {"weights", Mode::Weights}}) {
            QTest::addRow("%s", name) << mode << false;
            QTest::addRow("%s, inside an If", name) << mode << true;
        }
    }

    void kernelsAndWeightsAgree()
    {
        QFETCH(Mode, mode);
        QFETCH(bool, branches);
        const auto [verified, compared] =
            BothReports(branches ? branchingModel() : linearModel(), {.mode = mode, .preset = Preset::Fast});
        QCOMPARE(verified.result.integerMacShare.value(), mode == Mode::Weights ? 0.0 : 1.0);
        QCOMPARE(compared.result.integerMacShare, verified.result.integerMacShare);
        QCOMPARE(compared.result.otherName().english(), u"int8"_s);
        for (size_t at = 0; const NodeOutcome& node : verified.analysis.nodes) {
            const NodeOutcome& read = compared.analysis.nodes.at(at++);
            QVERIFY(node.macs == 0 || read.precision == node.precision);
        }
        QCOMPARE(compared.analysis.weights.size(), branches ? 3 : 2);
        for (const WeightFigures& weight : compared.analysis.weights)
            QVERIFY(weight.error.sqnrDb > 35 && weight.error.sqnrDb < 60);
        QVERIFY(!findingOf(compared.analysis, "rescaled_layers") && !findingOf(compared.analysis, "rescaled_weights"));
    }

    void equalizedLayersGetTheirTrueFigures()
    {
        Model model = modelFromText(
            R"(g (float[1,6,12,12] x, float[16,6,3,3] w1, float[16,1,3,3] w2, float[8,16,1,1] w3) => (float[1,8,8,8] y) {
            a = Conv(x, w1) r = Relu(a) d = Conv<group = 16>(r, w2) s = Relu(d) y = Conv(s, w3) })",
            {"w1", "w2", "w3"});
        spreadChannels(model, "w1", 0, 100);
        spreadChannels(model, "w3", 1, 0.01);
        const auto [verified, compared] =
            BothReports(model, {.preset = Preset::Fast, .techniques = {{Technique::Equalization, true}}});
        QVERIFY(findingOf(compared.analysis, "rescaled_layers") && findingOf(compared.analysis, "rescaled_weights"));
        for (const char* tensor : {"r", "s", "y"}) {
            const LayerFigures& expected = layerOf(verified.analysis, tensor);
            const LayerFigures& actual = layerOf(compared.analysis, tensor);
            QVERIFY2(std::abs(actual.own->sqnrDb - expected.own->sqnrDb) < 1.5, tensor);
            QVERIFY2(std::abs(actual.accumulated.sqnrDb - expected.accumulated.sqnrDb) < 1.5, tensor);
            QCOMPARE(actual.channelGains.size(), expected.channelGains.size());
        }
        for (size_t at = 0; const WeightFigures& weight : verified.analysis.weights)
            QVERIFY(std::abs(compared.analysis.weights.at(at++).error.sqnrDb - weight.error.sqnrDb) < 1.5);
    }

    void onlyARunTimesThePreparedModel()
    {
        const auto [verified, compared] = BothReports(linearModel(), {.preset = Preset::Fast}, 0.02);
        QVERIFY(!compared.result.latency->prepared);
        const Latency reread = resultFromJson(resultToJson(verified.result), {}, {}).latency.value();
        QVERIFY(reread.prepared.value().timing.medianMs > 0);
        QCOMPARE(reread.speedupInterval, verified.result.latency->speedupInterval);
    }
};

QTEST_GUILESS_MAIN(TestOwnFiles)
#include "tst_own_files.moc"
