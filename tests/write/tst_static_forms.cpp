#include "tests/support/saved_quantization.h"

#include "core/model/graph_index.h"
#include "core/write/activation_bounds.h"

#include <QTest>

#include <cmath>

using namespace ql;
using namespace ql::test;

namespace {

Model convolutionChain(const std::string& middle)
{
    return modelFromText(R"(g (float[1,4,8,8] x, float[8,4,3,3] w1, float[8] b1, float[8,8,1,1] w2, float[4,8,1,1] w3)
        => (float[1,4,6,6] y) <float zero = {0}, float six = {6}, float minus = {-1}> {
            a = Conv(x, w1, b1) )"
                             + middle + " c = Conv(b, w2) y = Conv(c, w3) }",
                         {"w1", "b1", "w2", "w3"});
}

Settings keepingInFloat(const QString& output)
{
    Settings settings = plainSettings();
    settings.rules.push_back({.match = output, .settings = {.keepFloat = true}});
    return settings;
}

/// Input `index` of the DequantizeLinear that writes `value`.
const Tensor& behindDequantize(const Model& model, const std::string& value, size_t index)
{
    return model.graph.initializers.at(nodeWriting(model, value).input(index));
}

} // namespace

class TestStaticForms : public QObject {
    Q_OBJECT

private slots:
    void convolutionsBecomeIntegerKernels_data()
    {
        QTest::addColumn<QString>("activation");
        QTest::addColumn<bool>("dropped");
        QTest::newRow("relu") << u"b = Relu(a)"_s << true;
        QTest::newRow("relu6") << u"b = Clip(a, zero, six)"_s << true;
        QTest::newRow("only a lower bound") << u"b = Clip(a, zero)"_s << true;
        QTest::newRow("a second reader") << u"r = Relu(a) b = Add(r, a)"_s << false;
    }
    void convolutionsBecomeIntegerKernels()
    {
        QFETCH(QString, activation);
        QFETCH(bool, dropped);
        SavedQuantization saved = quantizeAndSave(convolutionChain(activation.toStdString()), plainSettings());
        QCOMPARE(saved.kernels["QLinearConv"], 3);
        QCOMPARE(countOps(saved.model, "Relu") + countOps(saved.model, "Clip"), dropped ? 0 : 1);
        QL_VERIFY_SQNR(saved, 25);
    }

    void clipsAwayFromZeroKeepTheirBounds()
    {
        for (const char* clip :
             {"b = Clip(a, minus, six)", "b = Clip(a, , minus)", "one = Neg(minus) b = Clip(a, one, six)"}) {
            SavedQuantization saved = quantizeAndSave(convolutionChain(clip), plainSettings());
            QCOMPARE(saved.kernels["QLinearConv"], 3);
            QL_VERIFY_SQNR(saved, 25);
        }
    }

    void saturationStandsInOnlyForTheSameBounds()
    {
        const Range relu{0, INFINITY};
        QVERIFY(saturationEnforces(relu, {0.1F, 0}, DataType::UInt8));
        QVERIFY(saturationEnforces(relu, {0.1F, -128}, DataType::Int8));
        QVERIFY(!saturationEnforces(relu, {0.1F, 0}, DataType::Int8));
        QVERIFY(saturationEnforces({0, 6}, {6.0F / 255, 0}, DataType::UInt8));
        QVERIFY(!saturationEnforces({0, 6}, {6.0F / 127, 0}, DataType::UInt8));
    }

    void symmetricTargetsKeepReluAndFloatBias()
    {
        const SavedQuantization saved =
            quantizeAndSave(convolutionChain("b = Relu(a)"), plainSettings(Mode::Static, u"tensorrt"_s));
        QCOMPARE(countOps(saved.model, "Relu"), 1);
        QCOMPARE(saved.model.graph.initializers.at(nodesOfType(saved.model, "Conv").front()->input(2)).type(),
                 DataType::Float);
        for (const Node* node : nodesOfType(saved.model, "DequantizeLinear")) {
            const Tensor& zeroPoints = saved.model.graph.initializers.at(node->input(2));
            QCOMPARE(zeroPoints.type(), DataType::Int8);
            QCOMPARE(zeroPoints.toIntegers(), std::vector<std::int64_t>(zeroPoints.size()));
        }
        QL_VERIFY_SQNR(saved, 25);
    }

    void eachWeightHasItsOwnZeroPoints()
    {
        const SavedQuantization saved = quantizeAndSave(convolutionChain("b = Conv(a, w2)"), plainSettings());
        std::map<std::string, std::string> weightsByZeroPoint;
        for (const Node* node : nodesOfType(saved.model, "DequantizeLinear")) {
            if (saved.model.graph.typeOf(node->input(2)).element == DataType::Int8)
                QVERIFY(weightsByZeroPoint.emplace(node->input(2), node->input(0)).second);
        }
        QVERIFY(weightsByZeroPoint.size() >= 3);
    }

    void anExcludedNodeRunsInFloat_data()
    {
        QTest::addColumn<QString>("middle");
        QTest::addColumn<QString>("excluded");
        QTest::addColumn<QString>("kernel");
        QTest::addColumn<int>("count");
        QTest::newRow("conv") << u"b = Relu(a)"_s << u"c"_s << u"QLinearConv"_s << 2;
        QTest::newRow("conv after a pool")
            << u"b = MaxPool<kernel_shape=[3,3], pads=[1,1,1,1]>(a)"_s << u"c"_s << u"QLinearConv"_s << 2;
        QTest::newRow("conv and relu") << u"d = Conv(a, w2) b = Relu(d)"_s << u"d"_s << u"QLinearConv"_s << 3;
        QTest::newRow("add") << u"d = Conv(a, w2) b = Add(a, d)"_s << u"b"_s << u"QLinearAdd"_s << 0;
        QTest::newRow("sigmoid") << u"b = Sigmoid(a)"_s << u"b"_s << u"QLinearSigmoid"_s << 0;
    }
    void anExcludedNodeRunsInFloat()
    {
        QFETCH(QString, middle);
        QFETCH(QString, excluded);
        QFETCH(QString, kernel);
        QFETCH(int, count);
        SavedQuantization saved = quantizeAndSave(convolutionChain(middle.toStdString()), keepingInFloat(excluded));
        QCOMPARE(saved.kernels[kernel.toStdString()], count);
        QL_VERIFY_SQNR(saved, 25);
    }

    void floatReadersKeepTheFloatValue()
    {
        const Model model = modelFromText(
            "g (float[2,64] x, float[64,32] w) => (float[2,32] y, float[2,64] z) { y = MatMul(x, w) z = Tanh(x) }",
            {"w"});
        const SavedQuantization saved = quantizeAndSave(model, plainSettings());
        QCOMPARE(largestDifference(saved.expected[1], saved.outputs[1]), 0.0);
    }

    void eachUserOfASharedBiasGetsItsOwnScale()
    {
        const Model model =
            modelFromText(R"(g (float[1,4,4,4] x, float[4,4,1,1] w, float[4] b) => (float[1,4,4,4] y, float[1,4,4,4] z)
            <float k = {100}> { b_q = Mul(x, k) y = Conv(x, w, b) z = Conv(b_q, w, b) })",
                          {"w", "b"});
        const SavedQuantization saved = quantizeAndSave(model, plainSettings());
        const std::vector<const Node*> convolutions = nodesOfType(saved.model, "Conv");
        QCOMPARE(convolutions[0]->input(1), convolutions[1]->input(1));
        for (const Node* node : convolutions) {
            const float input = behindDequantize(saved.model, node->input(0), 1).toFloats().front();
            std::vector<float> products = behindDequantize(saved.model, node->input(1), 1).toFloats();
            for (float& scale : products)
                scale *= input;
            QCOMPARE(behindDequantize(saved.model, node->input(2), 0).type(), DataType::Int32);
            QCOMPARE(behindDequantize(saved.model, node->input(2), 1).toFloats(), products);
        }
        QL_VERIFY_SQNR(saved, 30);
    }

    void aLargeBiasOnTinyWeightsSurvives()
    {
        Model model = modelFromText(
            "g (float[1,2,4,4] x, float[2,2,1,1] w, float[2] b) => (float[1,2,4,4] y) { y = Conv(x, w, b) }");
        setWeight(model, "w", Tensor::from<float>({2, 2, 1, 1}, {0.5F, -0.25F, 1e-7F, 1e-7F}));
        setWeight(model, "b", Tensor::from<float>({2}, {0, 1}));
        const SavedQuantization saved = quantizeAndSave(model, plainSettings());
        QVERIFY(std::abs(saved.outputs[0].valueAt(31) - 1) < 0.02);
    }

    void transposedConvolutionsScaleTheirSecondAxis_data()
    {
        QTest::addColumn<int>("groups");
        QTest::newRow("plain") << 1;
        QTest::newRow("grouped") << 2;
    }
    void transposedConvolutionsScaleTheirSecondAxis()
    {
        QFETCH(int, groups);
        const Model model = modelFromText(
            u"g (float[1,4,4,4] x, float[4,%1,2,2] w, float[6] b) => (float[1,6,5,5] y) { y = ConvTranspose<group=%2>(x, w, b) }"_s
                .arg(6 / groups)
                .arg(groups)
                .toStdString(),
            {"w", "b"});
        for (const QString& backend : {u"openvino"_s, u"qnn"_s, u"xnnpack"_s})
            QL_VERIFY_SQNR(quantizeAndSave(model, plainSettings(Mode::Static, backend)), 30);
    }

    void productsOfEveryShapeRun_data()
    {
        QTest::addColumn<QString>("graph");
        const auto row = [](const char* name, const QString& x, const QString& w, const QString& b, const QString& y,
                            const QString& body) {
            QTest::newRow(name) << u"g (float[%1] x, float[%2] w, %3 b) => (float[%4] y) { %5 }"_s.arg(x, w, b, y,
                                                                                                       body);
        };
        row("matrix", u"3,32"_s, u"32,16"_s, u"float[16]"_s, u"3,16"_s, u"p = MatMul(x, w) y = Add(p, b)"_s);
        row("tokens", u"1,3,32"_s, u"32,16"_s, u"float[16]"_s, u"1,3,16"_s, u"p = MatMul(x, w) y = Add(b, p)"_s);
        row("open tokens", u"B,T,32"_s, u"32,16"_s, u"float[1,1,16]"_s, u"B,T,16"_s,
            u"p = MatMul(x, w) y = Add(p, b)"_s);
        row("stack", u"2,3,32"_s, u"2,32,16"_s, u"float"_s, u"2,3,16"_s, u"y = MatMul(x, w)"_s);
        row("vector", u"9,32"_s, u"32"_s, u"float"_s, u"9"_s, u"y = MatMul(x, w)"_s);
        row("constant on the left", u"32,3"_s, u"16,32"_s, u"float"_s, u"16,3"_s, u"y = MatMul(w, x)"_s);
        row("gemm", u"3,32"_s, u"32,16"_s, u"float[16]"_s, u"3,16"_s, u"y = Gemm(x, w, b)"_s);
        row("transB", u"3,32"_s, u"16,32"_s, u"float[1,16]"_s, u"3,16"_s, u"y = Gemm<transB=1>(x, w, b)"_s);
        row("transA", u"32,3"_s, u"32,16"_s, u"float"_s, u"3,16"_s, u"y = Gemm<transA=1>(x, w, b)"_s);
        row("alpha and beta", u"3,32"_s, u"16,32"_s, u"float[16]"_s, u"3,16"_s,
            u"y = Gemm<transB=1, alpha=2.0, beta=0.5>(x, w, b)"_s);
        row("bias by row", u"3,32"_s, u"32,16"_s, u"float[3,1]"_s, u"3,16"_s, u"y = Gemm(x, w, b)"_s);
        row("whole bias", u"3,32"_s, u"32,16"_s, u"float[3,16]"_s, u"3,16"_s, u"y = Gemm(x, w, b)"_s);
    }
    void productsOfEveryShapeRun()
    {
        QFETCH(QString, graph);
        // A plain product beside it keeps the run from being refused where the first stays in float.
        graph.replace(u") => ("_s, u", float[2,64] u, float[64,32] v) => (float[2,32] z, "_s)
            .replace(u" }"_s, u" z = MatMul(u, v) }"_s);
        const Model model = modelFromText(graph.toStdString(), {"w", "b", "v"});
        for (const Mode mode : {Mode::Static, Mode::Dynamic, Mode::Weights})
            QL_VERIFY_SQNR(quantizeAndSave(model, plainSettings(mode)), 28);
    }

    void aLinearLayerWithKnownShapesIsOneIntegerKernel()
    {
        const Model model = modelFromText(
            "g (float[1,3,32] x, float[32,16] w, float[16] b) => (float[1,3,16] y) { p = MatMul(x, w) y = Add(p, b) }",
            {"w", "b"});
        SavedQuantization saved = quantizeAndSave(model, plainSettings());
        QCOMPARE(saved.kernels["Gemm"] + saved.kernels["MatMul"], 0);
    }

    void resizeKeepsItsScales()
    {
        const Model model = modelFromText(
            R"(g (float[1,4,4,4] x, float[4,4,1,1] w, float[1,4,8,8] big, float[4,8,1,1] v) => (float[1,4,8,8] y)
            <float[4] scales = {1, 1, 2, 2}> { a = Conv(x, w) r = Resize(a, , scales) c = Concat<axis=1>(r, big) y = Conv(c, v) })",
            {"w", "v"});
        const SavedQuantization saved = quantizeAndSave(model, plainSettings());
        QCOMPARE(saved.model.graph.initializers.at(nodesOfType(saved.model, "Resize").front()->input(2)).toFloats(),
                 (std::vector<float>{1, 1, 2, 2}));
        QL_VERIFY_SQNR(saved, 28);
    }

    void sixteenBitActivationsAreWritten()
    {
        Settings settings = plainSettings(Mode::Static, u"qnn"_s);
        settings.defaults.activationBits = 16;
        const SavedQuantization saved = quantizeAndSave(convolutionChain("b = Relu(a)"), settings);
        QCOMPARE(saved.model.graph.initializers.at(nodeWriting(saved.model, "y").input(2)).type(), DataType::UInt16);
        QL_VERIFY_SQNR(saved, 35);
    }

    void eightBitKernelsConvertSixteenBitNeighbours()
    {
        Settings settings = plainSettings(Mode::Static, u"qnn"_s);
        settings.defaults.activationBits = 8;
        settings.rules.push_back({.match = u"c"_s, .settings = {.activationBits = 16}});
        const SavedQuantization saved = quantizeAndSave(convolutionChain("b = Relu(a)"), settings);
        const GraphIndex index(saved.model.graph);
        std::vector<DataType> types;
        for (const Node* node : nodesOfType(saved.model, "Conv")) {
            types.push_back(behindDequantize(saved.model, node->input(0), 2).type());
            const Node* next = index.soleReader(node->output(0));
            types.push_back(
                index.constant((next->is("Relu") ? index.soleReader(next->output(0)) : next)->input(2))->type());
        }
        using enum DataType;
        QCOMPARE(types, (std::vector{UInt8, UInt8, UInt16, UInt16, UInt8, UInt8}));
        QL_VERIFY_SQNR(saved, 28);
    }

    void shapesAreReadFromTheIntegers()
    {
        const Model model = modelFromText(
            R"(g (float[N,4,H,W] x, float[4,4,1,1] w, float[4,4,1,1] v) => (float[N,4,H,W] y, int64[4] s) {
            a = Conv(x, w) s = Shape(a) y = Conv(a, v) })",
            {"w", "v"});
        SavedQuantization saved = quantizeAndSave(model, plainSettings());
        QCOMPARE(saved.kernels["QLinearConv"], 2);
        QCOMPARE(saved.kernels["DequantizeLinear"], 1);
        QL_VERIFY_SQNR(saved, 28);
    }

    void namesAreUniqueAndTheInterfaceStays()
    {
        Model model = convolutionChain("a_q = Relu(a) a_dq = Sigmoid(a_q) b = Mul(a_q, a_dq)");
        for (Node& node : model.graph.nodes)
            node.name = node.is("Conv") ? "" : "twin";
        const SavedQuantization saved = quantizeAndSave(model, plainSettings());
        std::set<std::string> names;
        for (const Node& node : saved.model.graph.nodes)
            QVERIFY(!node.name.empty() && names.insert(node.name).second);
        QCOMPARE(saved.model.graph.inputs, model.graph.inputs);
        QCOMPARE(saved.model.graph.outputs, model.graph.outputs);
        QL_VERIFY_SQNR(saved, 25);
    }
};

QTEST_GUILESS_MAIN(TestStaticForms)
#include "tst_static_forms.moc"
