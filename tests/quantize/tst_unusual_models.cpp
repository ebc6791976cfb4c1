#include "core/backend/backend_files.h"
#include "core/data/arrays/npy_writer.h"
#include "core/ops/costs.h"
#include "tests/support/saved_quantization.h"

#include <QTemporaryDir>
#include <QTest>

using namespace ql;
using namespace ql::test;

namespace {

/// Conv, Relu, `middle`, which makes b from a, and Conv.
Model betweenConvs(const QString& middle, int opset, const QString& constants = {})
{
    const QString text = uR"(g (float[1,3,8,8] x, float[8,3,3,3] w1, float[4,8,3,3] w2) => (float[1,4,H,W] y) <%1> {
        c = Conv<pads=[1,1,1,1]>(x, w1) a = Relu(c) %2 y = Conv<pads=[1,1,1,1]>(b, w2) })"_s;
    return modelFromText(text.arg(constants, middle).remove(u"<>"_s).toStdString(), {"w1", "w2"}, opset);
}

Settings balanced(const QString& backend = u"ort-cpu"_s)
{
    return {.backend = backend, .mode = Mode::Static, .techniques = {{Technique::CostModel, false}}};
}

const NodePlan& decisionFor(const SavedQuantization& saved, const Model& original, std::string_view output)
{
    return saved.plan.nodes.at(nodeWriting(original, output).id);
}

bool hasNotice(const SavedQuantization& saved, std::string_view kind)
{
    return std::ranges::count(saved.notices, kind, &Notice::kind) > 0;
}

void addModes()
{
    QTest::addColumn<Mode>("mode");
    QTest::newRow("static") << Mode::Static;
    QTest::newRow("dynamic") << Mode::Dynamic;
    QTest::newRow("weights") << Mode::Weights;
}

} // namespace

class TestUnusualModels : public QObject {
    Q_OBJECT

private slots:
    void weightsMadeFromSmallerConstantsAreQuantized_data() { addModes(); }
    void weightsMadeFromSmallerConstantsAreQuantized()
    {
        QFETCH(Mode, mode);
        const Model model = modelFromText(R"(g (float[1,96] x, float[96,96] base, float[96,4] down, float[4,96] up,
            float[96,1] column) => (float[1,96] y) <int64[2] square = {96,96}> {
                update = MatMul(down, up) w = Add(base, update) a = MatMul(x, w)
                same = ConstantOfShape<value = float[1] {0.02}>(square) spread = Expand(column, square)
                b = MatMul(x, same) c = MatMul(x, spread) y = Sum(a, b, c) })",
                                          {"base", "down", "up", "column"});
        const SavedQuantization saved = quantizeAndSave(model, plainSettings(mode));
        QCOMPARE(saved.plan.weights.size(), 3U);
        QL_VERIFY_SQNR(saved, 30);
    }

    void largeComputedOperandsStayRecipes()
    {
        const Model model = betweenConvs(u"e = Expand(one, many) s = Add(a, e) b = ReduceMax<axes=[0]>(s)"_s, 13,
                                         u"float one = {1}, int64[4] many = {64,8,8,8}"_s);
        const SavedQuantization saved = quantizeAndSave(model, balanced());
        QCOMPARE(countOps(saved.model, "Expand"), 1);
        QL_VERIFY_SQNR(saved, 28);
    }

    void anglesOfRotaryEmbeddingsStayFloat_data() { addModes(); }
    void anglesOfRotaryEmbeddingsStayFloat()
    {
        QFETCH(Mode, mode);
        Model model = modelFromText(R"(g (float[1,8,32] x, int64[1,8] places, float[1,32,1] speeds,
            float[32,32] w1, float[32,32] w2) => (float[1,8,32] y) <int64[1] one = {1}> {
                row = Unsqueeze(places, one) real = Cast<to=1>(row) angles = MatMul(speeds, real)
                turned = Transpose<perm=[0,2,1]>(angles) cos = Cos(turned)
                q = MatMul(x, w1) rotated = Mul(q, cos) y = MatMul(rotated, w2) })",
                                    {"w1", "w2"});
        fillWeights(model, {"speeds"}, 0, 4);
        const SavedQuantization saved = quantizeAndSave(model, plainSettings(mode));
        QCOMPARE(decisionFor(saved, model, "angles").reason.kind, "angles");
        NamedTensors late = randomInputs(model, 1);
        late[1].second = Tensor::from<std::int64_t>({1, 8}, {500, 501, 502, 503, 504, 505, 506, 507});
        QVERIFY(compareOutputs(model, saved.model, late).sqnrDb > 25);
    }

    void laterLayersBeforeASineAreQuantized()
    {
        const Model model = modelFromText(R"(g (float[1,16] x, float[16,16] w1, float[16,16] w2) => (float[1,16] y) {
            a = MatMul(x, w1) s = Sin(a) b = MatMul(s, w2) y = Sin(b) })",
                                          {"w1", "w2"});
        QCOMPARE(decisionFor(quantizeAndSave(model, plainSettings()), model, "b").precision, Precision::Int8);
    }

    void formsThatTheRuntimeMishandlesStayFloat_data()
    {
        QTest::addColumn<QString>("middle");
        QTest::addColumn<bool>("integer");
        QTest::newRow("plain dilations") << u"b = AveragePool<kernel_shape=[2,2], dilations=[1,1]>(a)"_s << true;
        QTest::newRow("dilations") << u"b = AveragePool<kernel_shape=[2,2], dilations=[2,2]>(a)"_s << false;
        const QString ceiling =
            u"b = AveragePool<kernel_shape=[3,3], strides=[2,2], pads=[1,1,1,1], ceil_mode=1%1>(a)"_s;
        QTest::newRow("ceil_mode") << ceiling.arg(QString()) << true;
        QTest::newRow("ceil_mode with padding") << ceiling.arg(u", count_include_pad=1") << false;
        QTest::newRow("axes") << u"b = Resize<axes=[2,3]>(a, , two)"_s << false;
        QTest::newRow("cubic") << u"b = Resize<mode=\"cubic\">(a, , four)"_s << false;
        QTest::newRow("computed size") << u"s = Shape(a) l = Slice(s, from, to) z = Concat<axis=0>(l, sides) "
                                          "b = Resize<mode=\"linear\">(a, none, none, z)"_s
                                       << true;
    }
    void formsThatTheRuntimeMishandlesStayFloat()
    {
        QFETCH(QString, middle);
        QFETCH(bool, integer);
        const Model model = betweenConvs(middle, 19,
                                         u"float[2] two = {2,2}, float[4] four = {1,1,2,2}, float[0] none = {}, "
                                         "int64[1] from = {0}, int64[1] to = {2}, int64[2] sides = {16,16}"_s);
        Settings settings = balanced();
        settings.techniques[Technique::Sensitivity] = false;
        const SavedQuantization saved = quantizeAndVerify(model, settings);
        QCOMPARE(decisionFor(saved, model, "b").precision, integer ? Precision::Int8 : Precision::Float);
        QCOMPARE(saved.kernels.at("QLinearConv"), 2);
        QVERIFY(!hasNotice(saved, "runtime_refused") && !hasNotice(saved, "layers_not_compared"));
        QL_VERIFY_SQNR(saved, 28);
    }

    void aFormThatTheBackendWronglyAllowsIsFoundByTrying()
    {
        const QTemporaryDir folder;
        QFile file(folder.filePath(u"bold.json"_s));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(R"({"format_version": 1, "name": "bold", "extends": "ort-cpu",
                       "patterns": [{"name": "average-pool", "nodes": "AveragePool"}]})");
        file.close();
        Model model = betweenConvs(u"p = AveragePool<kernel_shape=[2,2]>(a) q = Conv(p, w3) "
                                   "b = AveragePool<kernel_shape=[2,2], dilations=[2,2]>(q)"_s,
                                   19);
        setWeight(model, "w3", randomTensor({8, 8, 1, 1}, 3));
        for (const Preset preset : {Preset::Fast, Preset::Balanced, Preset::Best}) {
            Settings settings = balanced(file.fileName());
            settings.preset = preset;
            settings.techniques[Technique::Sensitivity] = false;
            const SavedQuantization saved = quantizeAndSave(model, settings);
            QCOMPARE(decisionFor(saved, model, "b").reason.kind, "runtime_refused");
            QCOMPARE(decisionFor(saved, model, "p").precision, Precision::Int8);
            QVERIFY(hasNotice(saved, "runtime_refused") && !hasNotice(saved, "technique_dropped"));
            QL_VERIFY_SQNR(saved, 28);
        }
    }

    void aModelThatDoesNotLoadIsBlamedItself()
    {
        const Model model = modelFromText(R"(g (float[1,8] x, float[8,8] w) => (double[1,8] y) {
            a = MatMul(x, w) d = Cast<to=11>(a) y = Selu(d) })",
                                          {"w"});
        const std::optional<Error> error = errorFrom([&] { quantizeModel(model, *loadBackend(u"ort-cpu"_s), {}); });
        QCOMPARE(error.value().kind(), ErrorKind::Unsupported);
        QVERIFY(error->cause().english().contains("Selu"_L1));
    }

    void aTechniqueThatCannotRunIsDropped()
    {
        // The position is 0 for the float model, and out of bounds as soon as the two products differ at all.
        const Model model = modelFromText(R"(g (float[1,16] x, float[16,16] w, float[4,1] table) => (float[1,16] y)
            <float huge = {1e9}> {
                a = MatMul(x, w) b = MatMul(x, w) d = Sub(a, b) e = Abs(d) m = ReduceMax<keepdims=0>(e)
                far = Mul(m, huge) at = Cast<to=7>(far) row = Gather(table, at) y = Add(a, row) })",
                                          {"w", "table"});
        const SavedQuantization saved = quantizeAndSave(model, balanced());
        const auto ranking = std::ranges::find(saved.techniques, "sensitivity", &TechniqueOutcome::technique);
        QVERIFY(!ranking->applied && ranking->detail.english().contains("out of data bounds"_L1));
        QVERIFY(hasNotice(saved, "technique_dropped"));
        QL_VERIFY_SQNR(saved, 30);
    }

    void dropoutInTrainingModeIsRandom()
    {
        const Model model = betweenConvs(u"r = Constant<value=float {0.3}>() t = Constant<value=bool {1}>() "
                                         "b, mask = Dropout(a, r, t)"_s,
                                         17);
        const SavedQuantization saved = quantizeAndSave(model, balanced());
        QCOMPARE(decisionFor(saved, model, "b").reason.kind, "random");
        QVERIFY(hasNotice(saved, "preparation_not_checked") && !hasNotice(saved, "technique_dropped"));
    }

    void recurrentLayersThatGiveOnlyTheirLastState_data() { addModes(); }
    void recurrentLayersThatGiveOnlyTheirLastState()
    {
        QFETCH(Mode, mode);
        const Model model = modelFromText(R"(g (float[3,1,16] x, float[1,32,16] w, float[1,32,8] r, float[1,24,16] u,
            float[1,24,8] v) => (float[1,1,8] cell, float[1,1,8] last) {
                "", "", cell = LSTM<hidden_size=8>(x, w, r) "", last = GRU<hidden_size=8>(x, u, v) })",
                                          {"w", "r", "u", "v"});
        const SavedQuantization saved = quantizeAndSave(model, plainSettings(mode));
        QCOMPARE(saved.plan.weights.size(), 4U);
        QL_VERIFY_SQNR(saved, 25);
    }

    void anInputWithADefaultStaysAnInput()
    {
        Model model = modelFromText(R"(g (float[1,3,8,8] x, float[1] gain, float[4,3,3,3] w) => (float[1,4,6,6] y) {
            h = Conv(x, w) y = Mul(h, gain) })",
                                    {"w"});
        model.graph.inputDefaults["gain"] = Tensor::from<float>({1}, {2});
        const SavedQuantization saved = quantizeAndVerify(model, balanced());
        QL_VERIFY_SQNR(saved, 30);
        QCOMPARE(saved.model.graph.inputs, model.graph.inputs);
        NamedTensors inputs{randomInputs(model).front()};
        const Tensor byDefault = Session(saved.model.path, {}).run(inputs).front();
        inputs.emplace_back("gain", Tensor::from<float>({1}, {-2}));
        QCOMPARE(Session(saved.model.path, {}).run(inputs).front().valueAt(0), -byDefault.valueAt(0));

        const QTemporaryDir folder;
        saveNpy(inputs.front().second, folder.filePath(u"x.npy"_s));
        QImage picture(8, 8, QImage::Format_RGB32);
        picture.fill(Qt::red);
        QVERIFY(picture.save(folder.filePath(u"x.png"_s)));
        for (const QString& data : {u"x.npy"_s, u"x.png"_s}) {
            const NamedTensors fed = openSamples(folder.filePath(data), model, {})->feed(0).inputs;
            QCOMPARE(fed.back().first, "gain");
            QCOMPARE(fed.back().second.valueAt(0), 2.0);
        }
    }

    void weightsListedAsInputsAreFrozenAndTold()
    {
        Model model = betweenConvs(u"b = Tanh(a)"_s, 13);
        model.graph.inputs.emplace_back("w1");
        const SavedQuantization saved = quantizeAndVerify(model, balanced(), {{{"x", randomTensor({1, 3, 8, 8}, 1)}}});
        QCOMPARE(saved.model.graph.inputs, std::vector<std::string>{"x"});
        QVERIFY(hasNotice(saved, "weights_listed_as_inputs"));
    }

    void fusedAttentionCountsItsWork()
    {
        const Model model = modelFromText(R"(g (float[1,4,64] x, float[64,192] qkv, float[192] bias)
            => (float[1,4,64] y) { y = com.microsoft.Attention<num_heads=4>(x, qkv, bias) })",
                                          {"qkv", "bias"});
        QCOMPARE(graphCost(model.graph).macs, 4 * 64 * 192 + 2 * 4 * 4 * 64);
    }

    void newerOpsetsAreConvertedDown()
    {
        for (const int opset : {26, 27, 29}) {
            const SavedQuantization saved = quantizeAndVerify(betweenConvs(u"b = Tanh(a)"_s, opset), balanced());
            QCOMPARE(saved.model.opset(), 21);
            QL_VERIFY_SQNR(saved, 25);
        }
        for (const auto& [middle, opset] : {std::pair(u"b = CumProd(a, axis)"_s, 26), {u"b = Tanh(a)"_s, 30}}) {
            const Model model = betweenConvs(middle, opset, u"int64 axis = {1}"_s);
            const Error error = errorFrom([&] { quantizeAndSave(model, balanced()); }).value();
            QCOMPARE(error.kind(), ErrorKind::Unsupported);
            QVERIFY2(error.text().contains(u"opset %1"_s.arg(opset)), error.what());
        }
    }

    void oldFormsAreRaisedExactly_data()
    {
        QTest::addColumn<QString>("middle");
        QTest::addColumn<int>("opset");
        QTest::newRow("groups") << u"b = GroupNormalization<num_groups=2>(a, pair, pair)"_s << 18;
        QTest::newRow("both ways") << u"b = Resize(a, scales)"_s << 10;
        QTest::newRow("computed scales") << u"s = Shape(a) f = Cast<to=1>(s) o = Div(f, f) m = Mul(o, scales) "
                                            "b = Resize(a, m)"_s
                                         << 10;
    }
    void oldFormsAreRaisedExactly()
    {
        QFETCH(QString, middle);
        QFETCH(int, opset);
        const Model model = betweenConvs(middle, opset, u"float[2] pair = {0.5,2}, float[4] scales = {1,1,0.7,1.6}"_s);
        Settings settings = balanced(u"qnn-fp16"_s);
        const SavedQuantization saved = quantizeAndSave(model, settings);
        QCOMPARE(saved.model.opset(), 21);
        QL_VERIFY_SQNR(saved, 25);
    }

    void theRestOfAPartlyQuantizedModelIsQuantized_data() { addModes(); }
    void theRestOfAPartlyQuantizedModelIsQuantized()
    {
        QFETCH(Mode, mode);
        const Model original = modelFromText(R"(g (float[1,32] x, float[32,32] w1, float[32,32] w2) => (float[1,32] y) {
            a = MatMul(x, w1) b = Relu(a) y = MatMul(b, w2) })",
                                             {"w1", "w2"});
        for (const Mode earlier : {Mode::Weights, Mode::Dynamic}) {
            Settings half = plainSettings(earlier);
            half.rules.push_back({.match = u"y"_s, .settings = {.keepFloat = true}});
            const Model partly = quantizeAndSave(original, half).model;
            const SavedQuantization saved = quantizeAndVerify(
                partly, {.mode = mode, .techniques = {{Technique::CostModel, false}, {Technique::Sensitivity, false}}});
            QVERIFY(hasNotice(saved, "partly_quantized"));
            QCOMPARE(saved.plan.weights.size(), 1U);
            QVERIFY(std::ranges::none_of(saved.model.graph.initializers, [](const auto& entry) {
                return entry.second.type() == DataType::Float && entry.second.size() == 32 * 32;
            }));
            QL_VERIFY_SQNR(saved, 30);
        }
    }
};

QTEST_GUILESS_MAIN(TestUnusualModels)
#include "tst_unusual_models.moc"
