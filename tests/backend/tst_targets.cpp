#include "core/model/graph_index.h"
#include "core/recipe/recipe.h"
#include "tests/support/paths.h"
#include "tests/support/plans.h"
#include "tests/support/saved_quantization.h"
#include "tests/write/tied_models.h"

using namespace ql;
using namespace ql::test;

namespace {

/// One of most things that targets treat differently.
Model mixedModel()
{
    return modelFromText(R"(g (float[1,4,6,6] x, float[4,4,1,1] w1, float[4] b1, float[4,4,1,1] w2, float[4,4,1,1] w3,
                                     float[4,8,1,1] w4, float[4,4,2,2] w5, float[3,4] w6, float[3] b6) => (float[1,3] y) {
        [first] a = Conv(x, w1, b1) [relu] b = Relu(a) [second] c = Conv(b, w2) [residual] d = Add(c, b) e = Relu(d)
        [pool] f = MaxPool<kernel_shape=[2,2]>(e) [third] h = Conv(f, w3) [sigmoid] i = Sigmoid(h) [join] j = Concat<axis=1>(i, f)
        [fourth] k = Conv(j, w4) [up] l = ConvTranspose(k, w5) m = GlobalAveragePool(l) n = Flatten(m)
        [head] y = Gemm<transB=1>(n, w6, b6) })",
                         {"w1", "b1", "w2", "w3", "w4", "w5", "w6", "b6"});
}

/// Reads the quantization of a written model, by the names of its nodes.
class WrittenGraph {
public:
    explicit WrittenGraph(SavedQuantization written)
        : saved(std::move(written))
        , m_index(saved.model.graph)
    {
    }
    WrittenGraph(const QString& backend, const NodeSettings& defaults = {})
        : WrittenGraph(
              quantizeAndSave(mixedModel(), {.backend = backend, .preset = Preset::Fast, .defaults = defaults}))
    {
    }

    const Node& node(std::string_view name) const
    {
        const std::vector<Node>& nodes = saved.model.graph.nodes;
        return nodes.at(std::ranges::find(nodes, name, &Node::name) - nodes.begin());
    }
    const Node* dequantizer(std::string_view name, size_t input) const
    {
        const Node* producer = m_index.producer(node(name).input(input));
        return producer && producer->is("DequantizeLinear") ? producer : nullptr;
    }
    const Node* quantizer(std::string_view name) const
    {
        const Node* reader = m_index.soleReader(node(name).output(0));
        return reader && reader->is("QuantizeLinear") ? reader : nullptr;
    }
    std::vector<float> operand(const Node* conversion, size_t input) const
    {
        const Tensor* constant = conversion ? m_index.constant(conversion->input(input)) : nullptr;
        return constant ? constant->toFloats() : std::vector<float>();
    }
    float scale(const Node* conversion) const { return operand(conversion, 1).at(0); }

    /// The type of each input, with "[]" where it has a scale for each channel, and "Q" where one follows.
    QString signature(std::string_view name) const
    {
        QStringList parts;
        for (size_t input = 0; input < node(name).inputs.size(); ++input) {
            const Node* source = dequantizer(name, input);
            parts << (source ? toQString(typeName(m_index.typeOf(source->input(0)).element)) : u"float"_s);
            if (operand(source, 1).size() > 1)
                parts.back() += u"[]"_s;
        }
        return parts.join(u' ') + (quantizer(name) ? u" Q"_s : QString());
    }

    SavedQuantization saved;

private:
    GraphIndex m_index;
};

/// `middle` makes z from a, between two convolutions of four channels. It may read the weight v.
WrittenGraph betweenConvolutions(const QString& backend, const QString& middle, const QString& weight = u"4,4,1,1"_s)
{
    const QString text = uR"(g (float[1,4,6,6] x, float[4,4,1,1] w, float[%1] v) => (float[1,4,H,W] y)
        <float[4] twice = {1, 1, 2, 2}> { a = Conv(x, w) %2 y = Conv(z, w) })"_s;
    const Model model = modelFromText(text.arg(weight, middle).toStdString(), {"w", "v"});
    return WrittenGraph(quantizeAndSave(model, plainSettings(Mode::Static, backend)));
}

QString examplePath(const QString& name)
{
    return sourcePath(u"resources/examples/custom-backend/"_s + name);
}

WrittenGraph writeExample(const QString& modelName)
{
    const Recipe recipe = loadRecipe(examplePath(u"recipe.json"_s));
    const Model model = loadModel(examplePath(modelName));
    const SamplesPtr samples = openSamples(recipe.calibrationPath, model, recipe.data);
    std::vector<NamedTensors> feeds;
    for (size_t index = 0; index < samples->feedCount(); ++index)
        feeds.push_back(samples->feed(index).inputs);
    return WrittenGraph(quantizeAndSave(model, recipe.settings, feeds));
}

} // namespace

class TestTargets : public QObject {
    Q_OBJECT

private slots:
    void onnxRuntimeGetsWholeGroups_data()
    {
        QTest::addColumn<QString>("type");
        QTest::newRow("ort-cpu") << u"uint8"_s;
        QTest::newRow("ort-cpu-vnni") << u"uint8"_s;
        QTest::newRow("ort-arm64") << u"int8"_s;
    }

    void onnxRuntimeGetsWholeGroups()
    {
        QFETCH(QString, type);
        WrittenGraph graph(QString::fromLatin1(QTest::currentDataTag()));
        QCOMPARE(graph.signature("first"), type + u" int8[] int32[] Q"_s);
        QCOMPARE(graph.signature("residual"), u"%1 %1 Q"_s.arg(type));
        QCOMPARE(graph.signature("head"), type + u" int8[] int32[]"_s);
        QCOMPARE(graph.scale(graph.dequantizer("pool", 0)), graph.scale(graph.quantizer("pool")));
        QVERIFY(!graph.dequantizer("up", 1));
        QCOMPARE(countOps(graph.saved.model, "Relu"), 0);
        QL_VERIFY_SQNR(graph.saved, 20);
        if (type == u"uint8")
            QCOMPARE(graph.saved.kernels["QLinearConv"] + graph.saved.kernels["QGemm"], 5);
    }

    void tensorRtGetsSymmetricInputsAndFloatBias()
    {
        const WrittenGraph graph(u"tensorrt"_s);
        QCOMPARE(graph.signature("first"), u"int8 int8[] float"_s);
        QCOMPARE(graph.signature("second"), u"int8 int8[]"_s);
        QCOMPARE(graph.signature("residual"), u"float int8"_s);
        QCOMPARE(graph.signature("up"), u"int8 int8[]"_s);
        QCOMPARE(graph.signature("head"), u"int8 int8[] float"_s);
        QCOMPARE(graph.signature("sigmoid"), u"float"_s);
        QCOMPARE(countOps(graph.saved.model, "Relu"), 2);
        for (const Node& node : graph.saved.model.graph.nodes) {
            QVERIFY(!node.op.starts_with("QLinear") && node.domain.empty());
            if (node.op.ends_with("uantizeLinear"))
                QVERIFY(std::ranges::all_of(graph.operand(&node, 2), [](float zeroPoint) { return zeroPoint == 0; }));
        }
        QL_VERIFY_SQNR(graph.saved, 20);
    }

    void openVinoGetsInputsNarrowWeightsAndOneScaleForAConcat()
    {
        const WrittenGraph graph(u"openvino"_s);
        QCOMPARE(graph.signature("first"), u"uint8 int8[] float"_s);
        QCOMPARE(graph.signature("residual"), u"uint8 uint8"_s);
        QCOMPARE(graph.scale(graph.dequantizer("join", 0)), graph.scale(graph.dequantizer("join", 1)));
        const auto [lowest, highest] = std::ranges::minmax(graph.operand(graph.dequantizer("first", 1), 0));
        QVERIFY(lowest >= -64 && highest <= 64);
        QL_VERIFY_SQNR(graph.saved, 20);
    }

    void openVinoGetsTransposedConvolutionsWithoutZeroPointsOrGroups()
    {
        const WrittenGraph plain =
            betweenConvolutions(u"openvino"_s, u"[up] b = ConvTranspose(a, v) [side] c = Conv(a, w) z = Add(b, c)"_s);
        QCOMPARE(plain.signature("up"), u"int8 int8[] Q"_s);
        QCOMPARE(plain.operand(plain.dequantizer("up", 0), 2), std::vector{0.F});
        QCOMPARE(plain.signature("side"), u"int8 int8[] Q"_s);
        QL_VERIFY_SQNR(plain.saved, 20);

        const WrittenGraph grouped =
            betweenConvolutions(u"openvino"_s, u"[up] z = ConvTranspose<group=2>(a, v)"_s, u"4,2,2,2"_s);
        QCOMPARE(grouped.signature("up"), u"float int8 Q"_s);
        QL_VERIFY_SQNR(grouped.saved, 20);
    }

    void openVinoGetsSignedScoresAndFloatProbabilities()
    {
        const Model model =
            modelFromText(R"(g (float[1,6,8] x, float[8,8] wq, float[8,8] wk, float[8,8] wv) => (float[1,6,8] y) {
            [query] q = MatMul(x, wq) k = MatMul(x, wk) v = MatMul(x, wv) t = Transpose<perm=[0,2,1]>(k)
            [scores] s = MatMul(q, t) p = Softmax(s) [values] o = MatMul(p, v) y = MatMul(o, wq) })",
                          {"wq", "wk", "wv"});
        const WrittenGraph graph(quantizeAndSave(model, {.backend = u"openvino"_s, .preset = Preset::Fast}));
        QCOMPARE(graph.signature("query"), u"uint8 int8[] Q"_s);
        QCOMPARE(graph.signature("scores"), u"int8 int8"_s);
        QCOMPARE(graph.operand(graph.dequantizer("scores", 1), 2), std::vector{0.F});
        QCOMPARE(graph.signature("values"), u"float float Q"_s);
        QL_VERIFY_SQNR(graph.saved, 20);
    }

    void openVinoGatesInFloat()
    {
        const WrittenGraph graph = betweenConvolutions(u"openvino"_s, u"b = Conv(x, v) [gate] z = Mul(a, b)"_s);
        QCOMPARE(graph.signature("gate"), u"float float Q"_s);
    }

    void openVinoGetsATiedHeadThatNoTableReads()
    {
        for (const std::optional<int> bits : {std::optional<int>(), std::optional(4), std::optional(8)}) {
            Settings settings = plainSettings(Mode::Weights, u"openvino"_s);
            settings.defaults.weightBits = bits;
            const SavedQuantization saved = quantizeAndSave(tiedModels(64).at("a Transpose"), settings);
            QCOMPARE(countOps(saved.model, "DequantizeLinear"), 2);
            QCOMPARE(countOps(saved.model, "Transpose"), 0);
            QL_VERIFY_SQNR(saved, 15);
        }
    }

    /// ONNX Runtime 1.24 would drop the conversions around it, and then find no kernel for int8.
    void armGetsNoDepthToSpaceBetweenConversions()
    {
        const WrittenGraph graph = betweenConvolutions(
            u"ort-arm64"_s, u"b = Conv(a, v) [spread] z = DepthToSpace<blocksize=2>(b)"_s, u"16,4,1,1"_s);
        QCOMPARE(graph.signature("spread"), u"float Q"_s);
        QL_VERIFY_SQNR(graph.saved, 20);
    }

    void armAndOpenVinoResizeIntegersOnlyToTheNearest()
    {
        for (const QString& backend : {u"ort-arm64"_s, u"openvino"_s}) {
            for (const QString& mode : {u"nearest"_s, u"linear"_s}) {
                const WrittenGraph graph =
                    betweenConvolutions(backend, uR"([resize] z = Resize<mode="%1">(a, , twice))"_s.arg(mode));
                QCOMPARE(graph.saved.plan.activations.at("z").owner == "a", mode == u"nearest");
                QL_VERIFY_SQNR(graph.saved, 20);
            }
        }
    }

    void qnnGetsAGroupOnEveryOperator()
    {
        for (const int bits : {8, 16}) {
            const WrittenGraph graph(u"qnn"_s, {.activationBits = bits});
            const QString type = u"uint%1"_s.arg(bits);
            QCOMPARE(graph.signature("first"), type + u" int8[] int32[] Q"_s);
            QCOMPARE(graph.signature("head"), type + u" int8[] int32[] Q"_s);
            QCOMPARE(graph.scale(graph.quantizer("sigmoid")), 1.F / static_cast<float>(1 << bits));
            QCOMPARE(graph.saved.model.opset(), 21);
            for (const Node& node : graph.saved.model.graph.nodes)
                QVERIFY2(node.op.ends_with("uantizeLinear")
                             || (graph.dequantizer(node.name, 0) && graph.quantizer(node.name)),
                         node.name.c_str());
            QL_VERIFY_SQNR(graph.saved, 20);
        }
    }

    void qnnWarnsOfOpenShapes()
    {
        const Model model =
            modelFromText("g (float[N,4] x, float[4,4] w) => (float[N,4] y) { y = MatMul(x, w) }", {"w"});
        QCOMPARE(planFor(model, {.backend = u"qnn"_s}).plan.notices.at(0).kind, "open_shape");
    }

    void xnnpackPairsItsTypes()
    {
        const WrittenGraph signedGraph(u"xnnpack"_s);
        QCOMPARE(signedGraph.signature("first"), u"int8 int8[] int32[] Q"_s);
        QCOMPARE(signedGraph.signature("up"), u"int8 int8 Q"_s);
        QL_VERIFY_SQNR(signedGraph.saved, 20);
        const WrittenGraph unsignedGraph(u"xnnpack"_s, {.activationRange = IntegerRange{0, 255}});
        QCOMPARE(unsignedGraph.signature("first"), u"uint8 uint8 int32 Q"_s);
        QL_VERIFY_SQNR(unsignedGraph.saved, 20);
    }

    void xnnpackTakesSoftmaxOnlyAsUnsignedWithItsFixedScale()
    {
        const Model model = modelFromText(R"(g (float[1,4,6,6] x, float[4,4,1,1] w) => (float[1,4,6,6] y) {
            a = Conv(x, w) b = Softmax(a) y = Conv(b, w) })",
                                          {"w"});
        QCOMPARE(planFor(model, {.backend = u"xnnpack"_s}).at("b").reason.message.english(),
                 u"Its input is quantized as int8, and xnnpack takes uint8 here."_s);
        const Plan plan =
            planFor(model, {.backend = u"xnnpack"_s, .defaults = {.activationRange = IntegerRange{0, 255}}}).plan;
        QCOMPARE(plan.activations.at("b").spec.exactScale, 1.F / 256);
    }

    void theExampleQuantizesLinearAndConvRelu()
    {
        const WrittenGraph graph = writeExample(u"model.onnx"_s);
        QCOMPARE(graph.signature("linear"), u"uint8 int8"_s);
        QCOMPARE(graph.signature("linear_bias"), u"float float Q"_s);
        QCOMPARE(graph.signature("conv"), u"uint8 int8 float"_s);
        QCOMPARE(graph.signature("relu"), u"float Q"_s);
        QVERIFY(!graph.quantizer("sigmoid"));
        QVERIFY(std::abs(graph.scale(graph.dequantizer("linear", 0)) * 127 - 1) < 0.02);
        QL_VERIFY_SQNR(graph.saved, 30);
    }

    void theExampleWithBatchNormQuantizesOnlyLinear()
    {
        const Planning planning =
            planFor(loadModel(examplePath(u"model-bn.onnx"_s)), loadRecipe(examplePath(u"recipe.json"_s)).settings);
        QCOMPARE(planning.outcomes(u"product features convolved output"_s), u"int8 int8 no_rule no_rule"_s);
        QCOMPARE(planning.at("convolved").reason.message.english(),
                 u"No rule of my-backend covers Conv+BatchNorm+Relu."_s);
        const WrittenGraph graph = writeExample(u"model-bn.onnx"_s);
        QCOMPARE(graph.signature("linear"), u"uint8 int8"_s);
        QVERIFY(!graph.dequantizer("conv", 1));
        QCOMPARE(countOps(graph.saved.model, "BatchNormalization"), 1);
    }

    void theExampleWithDefaultSettingsNamesTheConstraint()
    {
        const Model model = loadModel(examplePath(u"model.onnx"_s));
        const Settings settings{.backend = examplePath(u"backend.json"_s)};
        const Planning planning = planFor(model, settings);
        for (const char* output : {"product", "features", "convolved", "rectified"}) {
            QCOMPARE(
                planning.at(output).reason.message.english(),
                u"The smallest scale is set to 1.1920929e-07, and my-backend needs at least 0.000244140625 here."_s);
        }
        QCOMPARE(errorFrom([&] { quantizeAndSave(model, settings); }).value().kind(), ErrorKind::NothingToQuantize);
    }

    void aRequiredFoldIsMatchedBeforeAndAfterItIsMade()
    {
        const QString backend = extendDefaultBackend(
            R"("patterns": [{"name": "conv", "nodes": ["Conv", {"op": "BatchNormalization", "role": "fold"}]}])");
        QCOMPARE(planFor(loadModel(examplePath(u"model-bn.onnx"_s)), {.backend = backend})
                     .outcomes(u"convolved normalized"_s),
                 u"int8 int8"_s);
        QCOMPARE(planFor(loadModel(examplePath(u"model.onnx"_s)), {.backend = backend}).outcomes(u"convolved"_s),
                 u"no_rule"_s);
    }
};

QTEST_GUILESS_MAIN(TestTargets)
#include "tst_targets.moc"
