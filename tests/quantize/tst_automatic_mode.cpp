#include "core/scheme/techniques.h"
#include "tests/quantize/quantizing.h"
#include "tests/support/plans.h"

#include <QTest>

using namespace ql;
using namespace ql::test;

namespace {

Model denseNetwork()
{
    return modelFromText(R"(g (float[1,64,16,16] x, float[64,64,3,3] w1, float[64,64,3,3] w2) => (float[1,64,12,12] y) {
        a = Conv(x, w1) r = Relu(a) y = Conv(r, w2) })",
                         {"w1", "w2"});
}

/// A backend with rates of its own is never timed, so nothing depends on the clock.
QuantizeRequest automaticFor(const Model& model, const QByteArray& rates = "{}")
{
    QuantizeRequest request = requestFor(model, Preset::Balanced);
    request.settings = {.backend = extendDefaultBackend(R"("rates": )" + rates)};
    request.taskChoice.task = Task::Regression;
    return request;
}

constexpr const char* slowIntegers = R"({"integer_conv_mac": 0.02})";

bool saysNoSpeed(const Quantized& quantized)
{
    return std::ranges::count(quantized.notices, kinds::noSpeedFromIntegers, &Notice::kind) == 1;
}

} // namespace

class TestAutomaticMode : public QObject {
    Q_OBJECT

    Model m_model = denseNetwork();

private slots:
    void fastKernelsThatMeetTheLimitNeedNoSearch()
    {
        const Quantized quantized = quantize(m_model, automaticFor(m_model));
        QCOMPARE(planOf(quantized, "y").precision, Precision::Int8);
        QVERIFY(!saysNoSpeed(quantized));
        QVERIFY(quantized.search.empty());
        QVERIFY(isSwitchedOn(Technique::Search, quantized.settings));
    }

    void slowKernelsGiveTheMoreFaithfulFileAndSaySo()
    {
        QuantizeRequest request = automaticFor(m_model, slowIntegers);
        const Quantized stored = quantize(m_model, request);
        QCOMPARE(planOf(stored, "y").precision, Precision::WeightsOnly);
        QVERIFY(saysNoSpeed(stored));
        QCOMPARE_GT(fidelityDb(m_model, stored), fidelityDb(m_model, quantize(m_model, automaticFor(m_model))) + 3);

        request.settings = stored.settings;
        QCOMPARE(bytesOf(quantize(m_model, request)), bytesOf(stored));
    }

    void integerKernelsThatWereAskedForAreGiven_data()
    {
        QTest::addColumn<QByteArray>("by");
        for (const char* by : {"mode", "share", "speed-up", "preset"})
            QTest::newRow(by) << QByteArray(by);
    }

    void integerKernelsThatWereAskedForAreGiven()
    {
        QFETCH(QByteArray, by);
        QuantizeRequest request = automaticFor(m_model, slowIntegers);
        if (by == "mode")
            request.settings.mode = Mode::Static;
        if (by == "share")
            request.settings.minIntegerShare = 0.9;
        if (by == "speed-up")
            request.thresholds.minSpeedup = 1.5;
        if (by == "preset")
            request.settings.preset = Preset::Fast;
        const Quantized quantized = quantize(m_model, request);
        QCOMPARE(planOf(quantized, "a").precision, Precision::Int8);
        QCOMPARE(planOf(quantized, "y").precision, Precision::Int8);
    }

    void aLimitThatOnlyFloatArithmeticMeetsIsMet()
    {
        QuantizeRequest request = automaticFor(m_model);
        request.thresholds.minScore = 42;
        const Quantized quantized = quantize(m_model, request);
        QVERIFY(saysNoSpeed(quantized));
        QCOMPARE(quantized.plan.mode, Mode::Weights);
        QCOMPARE_GT(fidelityDb(m_model, quantized), 42);
    }

    void theFinalistsTimingDecidesAndIsSavedForTheNextRun()
    {
        QuantizeRequest request = requestFor(m_model, Preset::Balanced);
        request.settings.mode.reset();
        request.taskChoice.task = Task::Regression;
        request.settings.timings = quantize(m_model, request).settings.timings;
        QCOMPARE(request.settings.timings.speedups.size(), 1);

        double& speedup = request.settings.timings.speedups.begin()->second;
        speedup = 0.9;
        QVERIFY(saysNoSpeed(quantize(m_model, request)));
        speedup = 2;
        const Quantized faster = quantize(m_model, request);
        QCOMPARE(faster.plan.mode, Mode::Static);
        request.settings = faster.settings;
        QCOMPARE(bytesOf(quantize(m_model, request)), bytesOf(faster));
    }

    void aLayerThatIsSlowerAsIntegersKeepsOnlyItsWeightsSo()
    {
        const Model model =
            modelFromText(R"(g (float[1,64,32,32] x, float[64,64,3,3] w1, float[64,1,1,1] w2) => (float[1,64,30,30] y) {
            a = Conv(x, w1) t = Tanh(a) d = Conv<group = 64>(t, w2) y = Tanh(d) })",
                          {"w1", "w2"});
        QuantizeRequest request = automaticFor(model);
        request.thresholds.minScore = 0;
        request.settings.techniques[Technique::Sensitivity] = false;
        const Quantized automatic = quantize(model, request);
        QCOMPARE(planOf(automatic, "d").reason.kind, "too_slow");
        QCOMPARE(planOf(automatic, "d").precision, Precision::WeightsOnly);
        QCOMPARE(planOf(automatic, "a").precision, Precision::Int8);
        request.settings.mode = Mode::Static;
        QCOMPARE(planOf(quantize(model, request), "d").precision, Precision::Int8);
    }

    void aModelWithoutWeightsHasNothingToFallBackOn()
    {
        const Model model = modelFromText("g (float[4,4] x, float[4,4] z) => (float[4,4] y) { y = MatMul(x, z) }");
        QCOMPARE(quantize(model, automaticFor(model)).plan.mode, Mode::Static);
    }
};

QTEST_GUILESS_MAIN(TestAutomaticMode)
#include "tst_automatic_mode.moc"
