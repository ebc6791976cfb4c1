#include "core/plan/weight_bits.h"
#include "tests/quantize/quantizing.h"

#include <QTest>

using namespace ql;
using namespace ql::test;

namespace {

QuantizeRequest fourBitsWith(const Model& model, std::initializer_list<Technique> used)
{
    QuantizeRequest request = requestFor(model, Preset::Balanced);
    request.settings.mode.reset();
    request.settings.defaults.weightBits = 4;
    request.taskChoice.task = Task::Regression;
    for (const Technique technique : {Technique::Equalization, Technique::OutlierMigration, Technique::Sensitivity,
                                      Technique::ErrorCompensation, Technique::BiasCorrection, Technique::Search})
        request.settings.techniques[technique] = std::ranges::count(used, technique) > 0;
    return request;
}

double fidelityWith(const Model& model, std::initializer_list<Technique> used)
{
    return fidelityDb(model, quantize(model, fourBitsWith(model, used)));
}

/// A few channels of the product's input are many times as loud as the rest.
Tensor loudGains(std::int64_t channels)
{
    std::vector<float> gains(channels, 1);
    for (size_t at = 0; at < gains.size(); at += 16)
        gains[at] = 30;
    return Tensor::from({channels}, std::move(gains));
}

} // namespace

class TestBlockFitting : public QObject {
    Q_OBJECT

private slots:
    void compensationUsesHowInputsMoveTogether_data()
    {
        QTest::addColumn<int>("length");
        QTest::newRow("whole blocks") << 128;
        QTest::newRow("a short last block") << 120;
    }

    void compensationUsesHowInputsMoveTogether()
    {
        QFETCH(int, length);
        const QString text = uR"(g (float[32,8] x, float[8,%1] mix, float[%1,64] w) => (float[32,64] y) {
            a = MatMul(x, mix) r = Tanh(a) y = MatMul(r, w) })"_s.arg(length);
        const Model model = modelFromText(text.toStdString(), {"mix", "w"});
        QCOMPARE_GT(fidelityWith(model, {Technique::ErrorCompensation}), fidelityWith(model, {}) + 4);
    }

    void rescalingProtectsTheWeightsOfLoudChannels()
    {
        Model model = modelFromText(R"(g (float[32,128] x, float[128] gain, float[128,64] w) => (float[32,64] y) {
            a = Mul(x, gain) y = MatMul(a, w) })",
                                    {"w"});
        setWeight(model, "gain", Tensor::from({128}, std::vector<float>(128, 1)));
        spreadChannels(model, "gain", 0, 1e4);
        spreadChannels(model, "w", 0, 1e-4);
        QCOMPARE_GT(fidelityWith(model, {Technique::Equalization, Technique::OutlierMigration}),
                    fidelityWith(model, {}) + 4);
    }

    void rescalingPassesThroughAGate()
    {
        Model model = modelFromText(R"(g (float[32,64] x, float[64,128] wg, float[64,128] wu, float[128,64] wd)
            => (float[32,64] y) { a = MatMul(x, wg) s = Sigmoid(a) u = MatMul(x, wu) m = Mul(s, u) y = MatMul(m, wd) })",
                                    {"wg", "wu", "wd"});
        spreadChannels(model, "wu", 1, 200);
        spreadChannels(model, "wd", 0, 1.0 / 200);
        const Quantized quantized =
            quantize(model, fourBitsWith(model, {Technique::Equalization, Technique::OutlierMigration}));
        QCOMPARE(countOps(quantized.model, "Mul"), 1);
        QCOMPARE_GT(fidelityDb(model, quantized), fidelityWith(model, {}) + 1);
        QCOMPARE_GT(compareOutputs(model, quantized.reference).sqnrDb, 90);
    }

    void rescalingGoesIntoTheGainOfANormalizationThatAddsAResidual()
    {
        Model model = modelFromText(R"(g (float[1,32,128] x, float[1,32,128] skip, float[128] gain, float[128] bias,
            float[128,64] w) => (float[1,32,64] y) {
            a = com.microsoft.SkipSimplifiedLayerNormalization<epsilon = 0.00001>(x, skip, gain, bias) y = MatMul(a, w) })",
                                    {"bias", "w"});
        setWeight(model, "gain", Tensor::from({128}, std::vector<float>(128, 1)));
        spreadChannels(model, "gain", 0, 1e4);
        spreadChannels(model, "w", 0, 1e-4);
        const Quantized quantized = quantize(model, fourBitsWith(model, {Technique::OutlierMigration}));
        QCOMPARE_GT(compareOutputs(model, quantized.reference).sqnrDb, 90);
        QCOMPARE_GT(fidelityDb(model, quantized), fidelityWith(model, {}) + 4);
    }

    void aRescaledHeadStillSharesItsTable()
    {
        Model model = modelFromText(R"(g (int64[4] ids, float[4,128] x, float[2000,128] table, float[128] gain)
            => (float[4,2000] y) {
            e = Gather(table, ids) s = Add(e, x) a = Mul(s, gain) t = Transpose(table) y = MatMul(a, t) })",
                                    {"table"});
        setWeight(model, "gain", loudGains(128));
        const Quantized plain = quantize(model, fourBitsWith(model, {}));
        const Quantized rescaled =
            quantize(model, fourBitsWith(model, {Technique::Equalization, Technique::OutlierMigration}));
        QCOMPARE_GT(compareOutputs(model, rescaled.reference).sqnrDb, 90);
        QCOMPARE_GT(fidelityDb(model, rescaled), fidelityDb(model, plain));
        QCOMPARE_LT(bytesOf(rescaled).size(), bytesOf(plain).size() * 11 / 10);
    }

    void theLoudestMatrixKeepsEightBits_data()
    {
        QTest::addColumn<QByteArray>("loud");
        QTest::newRow("first") << QByteArray("a");
        QTest::newRow("third") << QByteArray("c");
    }

    void theLoudestMatrixKeepsEightBits()
    {
        QFETCH(QByteArray, loud);
        Model model = modelFromText(R"(g (float[8,64] x, float[64,64] wa, float[64,64] wb, float[64,64] wc,
            float[64,64] wd, float[64,64] we) => (float[8,64] y) {
            a = MatMul(x, wa) b = MatMul(x, wb) c = MatMul(x, wc) d = MatMul(x, wd) e = MatMul(x, we)
            y = Sum(a, b, c, d, e) })",
                                    {"wa", "wb", "wc", "wd", "we"});
        setWeight(model, "w" + loud.toStdString(), randomTensor({64, 64}, 7, -10, 10));
        const Quantized quantized = quantize(model, fourBitsWith(model, {Technique::Sensitivity}));
        for (const char* output : {"a", "b", "c", "d", "e"})
            QCOMPARE(hasFourBits(quantized.plan, nodeWriting(quantized.reference, output).id), loud != output);
    }
};

QTEST_GUILESS_MAIN(TestBlockFitting)
#include "tst_block_fitting.moc"
