#include "core/base/parallel.h"
#include "core/model/shapes.h"
#include "core/passes/prepare.h"
#include "core/runtime/kernels.h"
#include "tests/support/models.h"
#include "tests/support/paths.h"

#include <QTemporaryDir>

using namespace ql;
using namespace ql::test;

namespace {

/// s and z quantize activations, and the int8 weights w are read with s alone.
Model quantizedModel(const std::string& input, const Shape& weight, const std::string& body)
{
    Model model = modelFromText(
        "g (" + input
        + " x) => (y) <float s = {0.02}, uint8 z = {0}, int8 wz = {0}, float[4] b = {1, 2, 3, 4}, int8[1] w = {0}> {"
        + body + '}');
    setWeight(model, "w", randomTensor(weight, 1, -60, 60).castTo(DataType::Int8));
    model.graph.types["y"] = {};
    inferShapes(model);
    return model;
}

QString integerOutputs(const Model& model, const KernelReport& report)
{
    QStringList names;
    forEachNode(model.graph, [&](const Node& node, const Graph&) {
        if (report.integerNodes.contains(node.id))
            names.append(toQString(node.output(0)));
    });
    return names.join(u' ');
}

std::string roundTrip(const std::string& value)
{
    return ' ' + value + "q = QuantizeLinear(" + value + ", s, z) " + value + "d = DequantizeLinear(" + value
         + "q, s, z) ";
}

} // namespace

class TestRuntime : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString saved(const Model& model) const
    {
        saveModel(model, m_folder.filePath(u"m.onnx"_s));
        return m_folder.filePath(u"m.onnx"_s);
    }

private slots:
    void runsWithProbesFromSeveralThreads()
    {
        const Model model = modelFromText("g (float[N] x) => (float[N] y) { a = Neg(x) y = Relu(a) }");
        const Session session(model, {}, {.probes = {"a", "y", "a"}});
        QCOMPARE(session.outputNames(), (std::vector<std::string>{"y", "a"}));
        std::vector<double> results(16);
        parallelFor(results.size(), 4, {}, [&](size_t index) {
            results[index] =
                session.run({{"x", Tensor::from<float>({1}, {float(index)})}, {"other", {}}}, {"a"})[0].valueAt(0);
        });
        for (size_t index = 0; index < results.size(); ++index)
            QCOMPARE(results[index], -double(index));
    }

    void computesOnTheModelsOwnWeightsWhenNotOptimizing()
    {
        Model model = modelFromText("g (float[1024] x, float[1024] w) => (float[1024] y) { y = Add(x, w) }", {"w"});
        const Session session(model, {}, {.optimization = SessionOptions::Optimization::None});
        const_cast<float&>(model.graph.initializer("w")->values<float>()[0]) = 42;
        QCOMPARE(session.run({{"x", Tensor::from({1024}, std::vector<float>(1024))}})[0].valueAt(0), 42);
    }

    void resultsOutliveTheSessionAndTheInputs()
    {
        std::vector<Tensor> results;
        {
            const Model model =
                modelFromText("g (float[2] x, float[512] w) => (float[2] y) { y = Neg(x) v = Identity(w) }", {"w"});
            results = runModel(model, {{"x", Tensor::from<float>({2}, {1, 2})}},
                               {.optimization = SessionOptions::Optimization::None, .probes = {"x", "w"}});
            results.push_back(Tensor::from({512}, model.graph.initializer("w")->toFloats()));
        }
        const Tensor reusedMemory = randomTensor({512}, 9);
        QCOMPARE(results[0].toFloats(), (std::vector<float>{-1, -2}));
        QCOMPARE(results[1].toFloats(), (std::vector<float>{1, 2}));
        QCOMPARE(largestDifference(results[2], results[3]), 0);
    }

    void carriesStringsEmptyTensorsAndSequences()
    {
        const Model model = modelFromText(
            "g (string[1] t, float[N] x) => (u, y, list) { u = Identity(t) y = Neg(x) list = SequenceConstruct(x) }");
        QCOMPARE(model.graph.typeOf("list").text(), "sequence<float32 N>");
        const auto results =
            runModel(model, {{"t", Tensor::fromStrings({1}, {"é"})}, {"x", Tensor::from<float>({0}, {})}});
        QCOMPARE(results[0].strings()[0], "é");
        QCOMPARE(results[1].shape(), Shape{0});
        QCOMPARE(results[2].shape(), (Shape{1, 0}));
    }

    void errorsNameTheInputOrTheNode()
    {
        const Model model = modelFromText(
            "g (float[N,2] x) => (y) <int64[1] size = {4}> { flattened = Reshape(x, size) y = Neg(flattened) }");
        const auto failure = [&](const NamedTensors& inputs) {
            return errorFrom([&] { runModel(model, inputs); }).value();
        };
        QVERIFY(failure({}).text().contains(u"no data for the input “x”"_s));
        QCOMPARE(failure({{"x", randomTensor({2, 3}, 1)}}).kind(), ErrorKind::InvalidData);
        const Error inside = failure({{"x", randomTensor({3, 2}, 1)}});
        QVERIFY2(inside.text().contains("'flattened'"_L1) && !inside.text().contains("onnxruntime::"_L1),
                 inside.what());
    }

    void namesMissingOperators()
    {
        const Model model =
            parseModelText(R"(<ir_version: 8, opset_import: ["" : 13, "com.microsoft" : 1, "acme" : 1, "local" : 1]>
            g (float[2] x) => (float[2] y) { a = acme.Odd(x) b = com.microsoft.Gelu(a) c = local.Own(b) d = Invented(c)
                                             e = com.microsoft.QLinearAdd(d) y = acme.Odd(e) }
            <domain: "local", opset_import: ["" : 13]> Own (p) => (q) { q = Relu(p) })");
        const std::vector<MissingOperator> missing = missingOperators(model, {});
        QCOMPARE(missing.size(), 2U);
        QCOMPARE(missing[0].nodes, (std::vector<NodeId>{0, 5}));
        QCOMPARE(missing[1].op, "Invented");
        QVERIFY(errorFrom([&] { requireOperators(model, {}); }).value().text().contains("acme:Odd, Invented"_L1));
        QCOMPARE(errorFrom([&] { Session(model, {}); }).value().kind(), ErrorKind::MissingOperator);

        const RuntimeOptions absent{.customOpLibraries = {m_folder.filePath(u"absent.so"_s)}};
        QCOMPARE(errorFrom([&] { missingOperators(model, absent); }).value().file(), absent.customOpLibraries[0]);
    }

    void learnsTypesButNoSizeThatMayChange()
    {
        Model model = modelFromText(R"(g (float[N,3,3] x, int64[K] target) => (a, b) {
            inverse = com.microsoft.Inverse(x) a = Relu(inverse) b = Reshape(x, target) })");
        learnTypes(model, {{"x", randomTensor({2, 3, 3}, 1)}, {"target", Tensor::from<std::int64_t>({2}, {2, 9})}}, {});
        QCOMPARE(model.graph.typeOf("a").text(), "float32 N×3×3");
        QCOMPARE(model.graph.typeOf("b").text(), "float32 ?×?");
    }

    void tellsWhichNodesRunOnIntegers_data()
    {
        QTest::addColumn<Model>("model");
        QTest::addColumn<QString>("kernel");
        QTest::addColumn<QString>("expected");
        const std::string start = roundTrip("x") + "wd = DequantizeLinear(w, s, wz) ";
        QTest::newRow("convolutions") << quantizedModel(
            "float[1,4,8,8]", {4, 4, 1, 1},
            start + "conv = Conv(xd, wd) relu = Relu(conv)" + roundTrip("relu") + "sum = Add(relud, xd)"
                + roundTrip("sum") + "pool = MaxPool<kernel_shape = [2, 2]>(sumd)" + roundTrip("pool")
                + "tanh = Tanh(poold)" + roundTrip("tanh") + "last = Conv(tanhd, wd) y = Relu(last)")
                                      << "QLinearConv" << "conv relu sum pool";
        QTest::newRow("gemm") << quantizedModel("float[2,4]", {4, 4}, start + "gemm = Gemm(xd, wd) y = Tanh(gemm)")
                              << "QGemm" << "gemm";
        QTest::newRow("matmul into float")
            << quantizedModel("float[N,T,4]", {4, 4}, start + "product = MatMul(xd, wd) y = Erf(product)")
            << "MatMulIntegerToFloat" << "product";
        const std::string dynamic =
            "q, t, qz = DynamicQuantizeLinear(x) m = MatMulInteger(q, w, qz, wz) f = Cast<to = 1>(m) "
            "st = Mul(t, s) scaled = Mul(f, st) biased = Add(scaled, b) ";
        QTest::newRow("dynamic") << quantizedModel(
            "float[N,T,4]", {4, 4},
            "r = Neg(x) " + QString::fromStdString(dynamic).replace("(x)"_L1, "(r)"_L1).toStdString()
                + "y = Erf(biased)")
                                 << "DynamicQuantizeMatMul" << "q m f st scaled biased";
        QTest::newRow("in a branch") << quantizedModel(
            "bool c, float[2,4]", {4, 4},
            "y = If(c) <then_branch = a () => (e) {" + dynamic
                + "e = Erf(biased) }, else_branch = o () => (n) { n = Neg(x) }>")
                                     << "If" << "q m f st scaled biased";
        QTest::newRow("weights only") << quantizedModel("float[1,4,8,8]", {4, 4, 1, 1},
                                                        "f = Cast<to = 1>(w) k = Mul(f, s) y = Conv(x, k)")
                                      << "Conv" << "";
    }
    void tellsWhichNodesRunOnIntegers()
    {
        QFETCH(Model, model);
        QFETCH(QString, kernel);
        QFETCH(QString, expected);
        QCOMPARE(integerOutputs(model, readKernels(model, saved(model), {})), expected);
        makeNodeNamesUnique(model);
        const KernelReport report = readKernels(model, saved(model), {});
        QCOMPARE(integerOutputs(model, report), expected);
        QVERIFY(report.operators.contains(kernel.toStdString()));
    }

    void readsOtherToolsFiles()
    {
        QL_REQUIRE_SHARED_DATA();
        for (const QString& name : {u"shufflenet_v2_int8"_s, u"kws_dscnn_qdq_int8"_s}) {
            const Model model = loadModel(sharedPath(u"models/%1.onnx"_s.arg(name)));
            KernelReport report = readKernels(model, model.path, {});
            const auto integerConvs = std::ranges::count_if(model.graph.nodes, [&](const Node& node) {
                return node.isAnyOf({"Conv", "QLinearConv"}) && report.integerNodes.contains(node.id);
            });
            QVERIFY(integerConvs > 0);
            QCOMPARE(integerConvs, report.operators["QLinearConv"]);
        }
    }

    void timesEveryLayerOfAFloatModel()
    {
        QL_REQUIRE_SHARED_DATA();
        const Model model = loadModel(sharedPath(u"models/ultraface_rfb_320.onnx"_s));
        std::set<NodeId> timed;
        double total = 0;
        for (const KernelTime& kernel : profileKernels(model, model.path, syntheticInputs(model), 3, {})) {
            timed.insert(kernel.nodes.begin(), kernel.nodes.end());
            total += kernel.milliseconds;
        }
        QVERIFY(total > 0);
        for (const Node& node : model.graph.nodes)
            QVERIFY2(!node.isAnyOf({"Conv", "Relu", "BatchNormalization"}) || timed.contains(node.id),
                     node.label().c_str());
    }

    void givesTheSameWithoutFoldingConstants()
    {
        const Model model = modelFromText(R"(g (float[2] x) => (y) <int8[2] w = {3, -4}, float s = {0.5}> {
            r = Relu(x)
            steps = Cast<to=1>(w)
            real = Mul(steps, s)
            y = Mul(r, real) })");
        const NamedTensors inputs{{"x", Tensor::from({2}, std::vector<float>{2, 1})}};
        QCOMPARE(runModel(model, inputs, {.foldConstants = false})[0].toFloats(), std::vector<float>({3, -2}));
    }

    void knowsWhetherThisCpuSaturates()
    {
        Model model = modelFromText("g (uint8[4,64] x, int8[64,16] w) => (y) { y = MatMulInteger(x, w) }");
        setWeight(model, "w", Tensor::from({64, 16}, std::vector<std::int8_t>(1024, 127)));
        const NamedTensors inputs{{"x", Tensor::from({4, 64}, std::vector<std::uint8_t>(256, 255))}};
        constexpr double exact = 64 * 127 * 255;
        QVERIFY(cpuInfo().saturates || runModel(model, inputs)[0].valueAt(0) == exact);
        QCOMPARE(runModel(model, inputs, {.exactIntegerProducts = true})[0].valueAt(0), exact);
    }

    void productsAreExactWithSharedWeightsAndOmittedZeroPoints()
    {
        Model model = modelFromText(R"(g (uint8[4,64] x, uint8[4,64] u, int8[64,16] w) => (a, b, c, d, e)
            <int8 zero = {0}, uint8 none = {0}, float one = {1}> {
            a = MatMulInteger(x, w, none, zero)
            b = MatMulInteger(u, w, none, zero)
            real = DequantizeLinear(w, one, zero)
            xr = DequantizeLinear(x, one, none)
            ur = DequantizeLinear(u, one, none)
            c = MatMul(xr, real)
            d = MatMul(ur, real)
            bare = DequantizeLinear(w, one)
            e = MatMul(ur, bare) })");
        setWeight(model, "w", Tensor::from({64, 16}, std::vector<std::int8_t>(1024, 127)));
        const Tensor bright = Tensor::from({4, 64}, std::vector<std::uint8_t>(256, 255));
        const QTemporaryDir folder;
        saveModel(model, folder.filePath(u"shared.onnx"_s));
        const Session session(folder.filePath(u"shared.onnx"_s), {}, {.exactIntegerProducts = true});
        const std::vector<Tensor> outputs = session.run({{"x", bright}, {"u", bright}});
        QCOMPARE(outputs.size(), 5U);
        for (const Tensor& output : outputs)
            QCOMPARE(output.valueAt(0), 64.0 * 127 * 255);
    }
};

QTEST_GUILESS_MAIN(TestRuntime)
#include "tst_runtime.moc"
