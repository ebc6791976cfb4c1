#include "core/calibrate/calibration.h"
#include "core/calibrate/calibration_cache.h"
#include "tests/quantize/quantizing.h"

#include <QTest>

using namespace ql;
using namespace ql::test;

namespace {

const char* const twoConvs =
    R"(g (float[1,4,8,8] x, float[8,4,3,3] w1, float[8] b1, float[4,8,1,1] w2) => (float[1,4,6,6] y) {
    a = Conv(x, w1, b1) r = Relu(a) y = Conv(r, w2) })";

bool hasNotice(const Quantized& quantized, std::string_view kind, const QString& mentioning)
{
    return std::ranges::any_of(quantized.notices, [&](const Notice& notice) {
        return notice.kind == kind && notice.message.english().contains(mentioning);
    });
}

/// Counts how often the data is read.
class CountedSamples final : public Samples {
public:
    explicit CountedSamples(SamplesPtr inner)
        : m_inner(std::move(inner))
    {
    }
    size_t size() const override { return m_inner->size(); }
    size_t feedCount() const override { return m_inner->feedCount(); }
    Feed feed(size_t index) const override
    {
        ++reads;
        return m_inner->feed(index);
    }
    QString name(size_t sample) const override { return m_inner->name(sample); }
    std::optional<int> label(size_t) const override { return {}; }
    QImage picture(size_t) const override { return {}; }
    QStringList classNames() const override { return {}; }
    std::map<std::string, Preprocessing> preprocessing() const override { return {}; }
    Notices notices() const override { return {}; }
    QString fingerprint(const Progress& progress) const override { return m_inner->fingerprint(progress); }
    SamplesPtr subset(std::vector<size_t> samples) const override { return m_inner->subset(std::move(samples)); }

    mutable std::atomic<int> reads = 0;

private:
    SamplesPtr m_inner;
};

} // namespace

class TestCalibration : public QObject {
    Q_OBJECT

private slots:
    void everyMethodGivesAFaithfulModel()
    {
        const Model model = modelFromText(twoConvs, {"w1", "b1", "w2"});
        std::set<float> scales;
        for (const CalibrationMethod method : {CalibrationMethod::MinMax, CalibrationMethod::Percentile,
                                               CalibrationMethod::Entropy, CalibrationMethod::Mse}) {
            QuantizeRequest request = requestFor(model, Preset::Fast, 100);
            request.settings.defaults = {.method = method, .percentile = 99.95};
            const Quantized quantized = quantize(model, request);
            QVERIFY(fidelityDb(model, quantized) > 25);
            scales.insert(quantized.parameters.activations.at("r").scale);
        }
        QVERIFY(scales.size() >= 3);
    }

    void samplesMayDifferInShape()
    {
        const Model model =
            modelFromText("g (float[1,T,8] x, float[8,4] w) => (float[1,T,4] y) { y = MatMul(x, w) }", {"w"});
        std::vector<NamedTensors> samples;
        for (unsigned seed = 0; seed < 12; ++seed)
            samples.push_back(randomInputs(model, seed, 5 + seed));
        const Quantized quantized =
            quantize(model, {.settings = {.mode = Mode::Static}, .calibration = samplesFromTensors(samples)});
        QCOMPARE(quantized.model.graph.typeOf("x").dimensions->at(1).symbol, "T");
        QVERIFY(compareOutputs(model, quantized.model, randomInputs(model, 99, 31)).sqnrDb > 35);
    }

    void aNonFiniteValueIsNamedAndStaysFloat()
    {
        const Model model =
            modelFromText(R"(g (float[2,8] x, float[8,4] v, float[8,4] w) => (float[2,4] y, float[2,4] z) {
            logs = Log(x) y = MatMul(logs, v) z = MatMul(x, w) })",
                          {"v", "w"});
        const Quantized quantized = quantize(model, requestFor(model, Preset::Balanced));
        QCOMPARE(planOf(quantized, "y").precision, Precision::WeightsOnly);
        QCOMPARE(planOf(quantized, "y").reason.kind, "non_finite");
        QVERIFY(planOf(quantized, "z").precision != Precision::Float);
        QVERIFY(hasNotice(quantized, "non_finite_values", u"logs"_s));
    }

    void requiredIntegerKernelsThatTheDataForbidsAreRefused()
    {
        const Model model = modelFromText(
            "g (float[2,8] x, float[8,4] v) => (float[2,4] y) { logs = Log(x) y = MatMul(logs, v) }", {"v"});
        const std::optional<Error> error = errorFrom([&] { quantize(model, requestFor(model, Preset::Balanced)); });
        QVERIFY(error && error->cause().english().contains(u"not finite"));
    }

    void aNonFiniteWeightStaysFloat()
    {
        Model model = modelFromText("g (float[2,2] x, float[2,2] v, float[2,2] w) => (float[2,2] y, float[2,2] z) { y "
                                    "= MatMul(x, v) z = MatMul(x, w) }",
                                    {"w"});
        setWeight(model, "v", Tensor::from<float>({2, 2}, {1, NAN, 0, 2}));
        const Quantized quantized = quantize(model, requestFor(model, Preset::Fast));
        QCOMPARE(planOf(quantized, "y").reason.kind, "non_finite");
        QCOMPARE(planOf(quantized, "z").precision, Precision::Int8);
    }

    void deadChannelsStillGiveTheirBias()
    {
        Model model = modelFromText(
            "g (float[1,2,4,4] x, float[3,2,1,1] w, float[3] b) => (float[1,3,4,4] y) { y = Conv(x, w, b) }");
        setWeight(model, "w", Tensor::from<float>({3, 2, 1, 1}, {0.5F, -0.5F, 0, 0, 1e-40F, 1e-6F}));
        setWeight(model, "b", Tensor::from<float>({3}, {0, 0.75F, 1}));
        for (const Preset preset : {Preset::Fast, Preset::Balanced}) {
            const Quantized quantized = quantize(model, requestFor(model, preset));
            for (const Affine& channel : quantized.parameters.weights.begin()->second.channels)
                QVERIFY(std::isnormal(channel.scale) && channel.scale > 0);
            const Tensor output = runModel(quantized.model, randomInputs(model)).front();
            QVERIFY(std::abs(output.valueAt(16) - 0.75) < 0.01);
            QVERIFY(std::abs(output.valueAt(32) - 1) < 0.01);
        }
    }

    void aValueThatIsAlwaysZeroIsListed()
    {
        Model model = modelFromText(twoConvs, {"w1", "w2"});
        setWeight(model, "b1", Tensor::from({8}, std::vector<float>(8, -100)));
        const Quantized quantized = quantize(model, requestFor(model, Preset::Fast));
        QVERIFY(hasNotice(quantized, "dead_tensor", u"r was zero"_s));
        QCOMPARE(compareOutputs(model, quantized.model).largest, 0);
    }

    void aValueThatIsAlwaysEmptyStaysFloat()
    {
        const Model model =
            modelFromText(R"(g (float[4,8] x, float[8,4] v, float[8,4] w) => (float[K,4] y, float[4,4] z) {
            limit = Constant<value = float {5}>() best = ReduceMax<axes = [1], keepdims = 0>(x) keep = Greater(best, limit)
            chosen = Compress<axis = 0>(x, keep) y = MatMul(chosen, v) z = MatMul(x, w) })",
                          {"v", "w"});
        const Quantized quantized = quantize(model, requestFor(model, Preset::Balanced));
        QCOMPARE(planOf(quantized, "y").reason.kind, "never_observed");
    }

    void aMaskIsFoundFromTheData()
    {
        const Model model =
            modelFromText(R"(g (float[4,8] x, float[8,4] v, float[8,4] w) => (float[4,4] y, float[4,4] z) {
            y = MatMul(x, v) clean = Relu(x) z = MatMul(clean, w) })",
                          {"v", "w"});
        std::vector<float> masked = randomTensor({4, 8}, 1).toFloats();
        masked[3] = -10000;
        const Quantized quantized =
            quantize(model, {.settings = {.preset = Preset::Fast},
                             .calibration = samplesFromTensors({{{"x", Tensor::from({4, 8}, masked)}}})});
        QCOMPARE(planOf(quantized, "y").reason.kind, "mask");
    }

    void changingThePlanDoesNotCalibrateAgain()
    {
        const Model model = modelFromText(twoConvs, {"w1", "b1", "w2"});
        QuantizeRequest request = requestFor(model, Preset::Fast, 60);
        const auto counted = std::make_shared<CountedSamples>(request.calibration);
        request.calibration = counted;
        request.cache = std::make_shared<CalibrationCache>();
        quantize(model, request);
        QVERIFY(counted->reads >= 60);

        counted->reads = 0;
        request.settings.rules.push_back({Rule::Selector::Node, u"y"_s, {.keepFloat = true}});
        const Quantized again = quantize(model, request);
        QVERIFY(counted->reads < 10);
        request.cache.reset();
        QVERIFY(quantize(model, request).parameters.activations == again.parameters.activations);
    }

    void staticModeWithoutDataIsRefused()
    {
        const Model model = modelFromText(twoConvs, {"w1", "b1", "w2"});
        QCOMPARE(errorFrom([&] { quantize(model, {.settings = {.mode = Mode::Static}}); }).value().kind(),
                 ErrorKind::Usage);
    }
};

QTEST_GUILESS_MAIN(TestCalibration)
#include "tst_calibration.moc"
