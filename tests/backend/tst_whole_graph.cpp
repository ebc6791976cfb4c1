// Backends that quantize every operator, as for Qualcomm's NPUs.

#include "core/backend/backend_files.h"
#include "core/model/graph_index.h"
#include "core/model/shapes.h"
#include "core/plan/planner.h"
#include "tests/support/plans.h"
#include "tests/support/saved_quantization.h"

#include <cmath>

using namespace ql;
using namespace ql::test;

namespace {

/// `middle` makes b from a, which is 1×8×6×6.
Model afterConv(const QString& middle)
{
    const QString text = uR"(g (float[1,4,6,6] x, float[8,4,1,1] w, float[6] gain, float[6] shift, float[8] each,
                                float[8,1,1] slope, float[6,6] matrix) => (float[N] y)
        <float one = {1}, float two = {2}, float three = {3}, float half = {0.5}, float root = {1.4142135},
         float small = {0.00001}, float cubed = {0.044715}, float inner = {0.7978845}, float far = {40},
         float[8] spread = {1,2,1,2,1,2,1,2}, float[4] twice = {1,1,2,2}, float[4] odd = {1,1,1.5,0.5},
         float[6] mask = {0,0,0,0,-3.4e38,-3.4e38}, float zero = {0}, int64[1] last = {-1},
         int64[6] blocks = {1,2,2,2,6,6}, int64[4] large = {1,2,12,12}, int64[8] edges = {0,0,1,1,0,0,1,1}>
        { a = Conv(x, w) %1 y = Reshape(b, last) })"_s;
    return modelFromText(text.arg(middle).toStdString(), {"w", "gain", "shift", "each", "slope", "matrix"}, 21);
}

Settings forNpu(const QString& backend = u"qnn"_s)
{
    return {.backend = backend, .preset = Preset::Fast};
}

/// The operators that lack a Q/DQ group of their own.
QStringList operatorsInFloat(const Model& model)
{
    const GraphIndex index(model.graph);
    const auto isQuantized = [&](const std::string& value) {
        const Node* producer = index.producer(value);
        return !isFloating(index.typeOf(value).element) || (producer && producer->is("DequantizeLinear"));
    };
    QStringList found;
    for (const Node& node : model.graph.nodes) {
        const Node* reader = index.soleReader(node.output(0));
        const bool givesTruth = index.typeOf(node.output(0)).element == DataType::Bool;
        if (!node.op.ends_with("uantizeLinear")
            && !(isQuantized(node.input(0)) && (givesTruth || (reader && reader->is("QuantizeLinear")))))
            found << toQString(node.op);
    }
    return found;
}

/// The scale or the zero point of the DequantizeLinear that gives `value`.
const Tensor& encodingBehind(const Model& model, const std::string& value, size_t input)
{
    return model.graph.initializers.at(nodeWriting(model, value).input(input));
}

} // namespace

class TestWholeGraph : public QObject {
    Q_OBJECT

private slots:
    void everyOperatorIsQuantized_data()
    {
        QTest::addColumn<QString>("middle");
        QTest::addColumn<QString>("gone");
        const auto row = [](const char* name, const char* gone, const char* middle) {
            QTest::newRow(name) << QString::fromUtf8(middle) << QString::fromUtf8(gone);
        };
        row("layer norm", "Sqrt", R"(m = ReduceMean(a, last) d = Sub(a, m) s = Pow(d, two) v = ReduceMean(s, last)
            e = Add(v, small) r = Sqrt(e) n = Div(d, r) o = Mul(n, gain) b = Add(o, shift))");
        row("bare layer norm", "Sqrt", R"(m = ReduceMean(a, last) d = Sub(a, m) s = Mul(d, d) v = ReduceMean(s, last)
            e = Add(small, v) r = Sqrt(e) b = Div(d, r))");
        row("gelu", "Erf", R"(d = Div(a, root) e = Erf(d) s = Add(e, one) p = Mul(a, s) b = Mul(p, half))");
        row("gelu with tanh", "Tanh", R"(h = Mul(a, half) p = Pow(a, three) c = Mul(p, cubed) s = Add(a, c)
            i = Mul(s, inner) t = Tanh(i) o = Add(t, one) b = Mul(h, o))");
        row("batch norm", "BatchNormalization", R"(r = Abs(a) b = BatchNormalization(r, each, each, each, spread))");
        row("group norm", "GroupNormalization", R"(b = GroupNormalization<num_groups=2>(a, spread, each))");
        row("instance norm", "", R"(b = InstanceNormalization(a, spread, each))");
        row("instance norm of five axes", "", R"(r = Unsqueeze(a, last) b = InstanceNormalization(r, spread, each))");
        row("layer norm of two axes", "", R"(b = LayerNormalization<axis=2>(a, matrix, shift))");
        row("layer norm with a computed shift", "", R"(b = LayerNormalization(a, gain, a))");
        row("einsum of activations", "Einsum", R"(b = Einsum<equation="bhid,bhjd->bihj">(a, a))");
        row("einsum with weights", "Einsum", R"(b = Einsum<equation="...d, kd -> k...">(a, matrix))");
        row("gemm of activations", "Gemm", R"(f = Flatten<axis=3>(a) b = Gemm<alpha=0.5, transA=1>(f, f, gain))");
        row("gemm with a computed bias", "Gemm",
            R"(f = Flatten<axis=3>(a) b = Gemm<beta=2.0, transB=1>(f, matrix, f))");
        row("no lower bound", "Max", R"(n = Neg(one) i = Div(n, zero) b = Max(i, a))");
        row("reciprocal", "Reciprocal", R"(r = Abs(a) s = Add(r, one) b = Reciprocal(s))");
        row("inverse root", "Pow", R"(r = Abs(a) s = Add(r, one) n = Neg(half) b = Pow(s, n))");
        row("prelu", "PRelu", R"(b = PRelu(a, slope))");
        row("cube", "Pow", R"(b = Pow(a, three))");
        row("mean", "Mean", R"(r = Abs(a) b = Mean(a, r, r))");
        row("length", "ReduceL2", R"(b = ReduceL2(a, last))");
        row("mish", "Mish", R"(b = Mish(a))");
        row("ceil mode", "", R"(b = AveragePool<kernel_shape=[3,3], strides=[2,2], ceil_mode=1>(a))");
        row("nearest", "Gather", R"(b = Resize(a, , twice))");
        row("uneven nearest", "Resize", R"(b = Resize<nearest_mode="ceil">(a, , odd))");
        row("nearest that keeps its aspect", "", R"(s = Constant<value_ints=[9,4]>()
            b = Resize<axes=[2,3], keep_aspect_ratio_policy="not_larger">(a, , , s))");
        row("nearest along the channels", "Resize",
            R"(s = Constant<value_floats=[1.0,2.0,1.0,1.0]>() b = Resize(a, , s))");
        row("pixel shuffle", "",
            R"(r = Reshape(a, blocks) t = Transpose<perm=[0,1,4,2,5,3]>(r) b = Reshape(t, large))");
        row("computed shape", "Shape", R"(s = Shape(a) f = Flatten(a) r = Abs(f) b = Reshape(r, s))");
        row("padding beyond the range", "", R"(b = Pad(a, edges, far))");
        row("clip above zero", "Clip", R"(s = Add(a, a) b = Clip(s, half, two))");
        row("lone clip", "", R"(r = Abs(a) s = Sub(r, a) b = Clip(s, zero, half))");
        row("two scalars", "", R"(h = Mul(a, half) s = Abs(h) b = Div(s, three))");
        row("mask of floats", "Cast", R"(r = Add(a, far) g = Sign(r) h = Sub(one, g) c = Cast<to=9>(h)
            m = Where(c, mask, a) b = Softmax(m))");
        row("masked attention", "IsNaN", R"(t = Transpose<perm=[0,1,3,2]>(a) s = MatMul(a, t) m = Add(s, mask)
            p = Softmax(m) n = IsNaN(p) g = Where(n, zero, p) v = MatMul(g, a) b = MatMul(v, matrix))");
    }
    void everyOperatorIsQuantized()
    {
        QFETCH(QString, middle);
        QFETCH(QString, gone);
        for (const auto& [bits, leastDb] : {std::pair(16, 28), {8, 14}}) {
            Settings settings = forNpu();
            settings.defaults.activationBits = bits;
            const SavedQuantization saved = quantizeAndSave(afterConv(middle), settings);
            QCOMPARE(operatorsInFloat(saved.model), QStringList());
            QCOMPARE(countOps(saved.model, gone.toStdString()), 0);
            QL_VERIFY_SQNR(saved, leastDb);
        }
    }

    void whatHasNoIntegerFormIsRefusedByName_data()
    {
        QTest::addColumn<QString>("middle");
        QTest::addColumn<QString>("named");
        QTest::newRow("no rule") << u"b = Selu(a)"_s << u"Selu"_s;
        QTest::newRow("nearly a GELU") << u"d = Div(a, two) e = Erf(d) s = Add(e, one) p = Mul(a, s) b = Mul(p, half)"_s
                                       << u"Erf"_s;
        QTest::newRow("no floats given") << u"c = IsInf(a) b = Where(c, one, a)"_s << u"IsInf"_s;
        QTest::newRow("a diagonal") << uR"(b = Einsum<equation="bcii,bcij->bcj">(a, a))"_s << u"Einsum"_s;
        QTest::newRow("six axes") << u"r = Reshape(a, blocks) b = Abs(r)"_s << u"Abs"_s;
    }
    void whatHasNoIntegerFormIsRefusedByName()
    {
        QFETCH(QString, middle);
        QFETCH(QString, named);
        const Model model = afterConv(middle);
        const Error error = errorFrom([&] { quantizeAndSave(model, forNpu()); }).value();
        QCOMPARE(error.kind(), ErrorKind::Unsupported);
        QVERIFY2(error.cause().english().contains(named), error.what());
        QL_VERIFY_SQNR(quantizeAndSave(model, forNpu(u"qnn-fp16"_s)), 18);
    }

    void productsAndFunctionsGetFewerThanFiveAxes()
    {
        const Model model = modelFromText(R"(g (float[2,1,3,4,4] x, float[1,2,3,4,4] z, float[4,5] w)
            => (float[2,2,3,4,5] y) { t = Tanh(x) p = MatMul(t, z) y = MatMul(p, w) })",
                                          {"w"});
        SavedQuantization saved = quantizeAndSave(model, forNpu());
        QL_VERIFY_SQNR(saved, 30);
        QCOMPARE(operatorsInFloat(saved.model), QStringList());
        inferShapes(saved.model);
        for (const Node& node : saved.model.graph.nodes) {
            if (node.isAnyOf({"Tanh", "MatMul"}))
                QVERIFY(saved.model.graph.typeOf(node.output(0)).staticShape().value().size() < 5);
        }
    }

    void aLaterOpsetIsRewrittenToo()
    {
        Model model = afterConv(u"b = PRelu(a, slope)"_s);
        model.opsets[""] = 24;
        QCOMPARE(countOps(quantizeAndSave(model, forNpu()).model, "PRelu"), 0);
    }

    void anExcludedLayerNeedsTheBackendWithFloat16()
    {
        const Model model = afterConv(u"b = MatMul(a, matrix)"_s);
        Settings settings = forNpu();
        settings.rules = {{.match = u"b"_s, .settings = {.keepFloat = true}}};
        QVERIFY(errorFrom([&] { quantizeAndSave(model, settings); }).value().cause().english().contains(u"MatMul"));
        settings.backend = u"qnn-fp16"_s;
        const Model written = quantizeAndSave(model, settings).model;
        QCOMPARE(written.graph.initializers.at(nodesOfType(written, "MatMul").front()->input(1)).type(),
                 DataType::Float);
    }

    void aFloatLayerKeepsItsWeightsWhenItIsLoaded()
    {
        Model model = modelFromText(R"(g (float[1,4,6,6] x, float[2,4,1,1] w) => (float[1,2,6,6] y)
            <float[2,1,1] back = {1,1000}> { a = Abs(x) b = Conv(a, w) c = Neg(b) y = Mul(c, back) })");
        // With one scale for both, nothing would be left of the second channel.
        setWeight(model, "w", Tensor::from<float>({2, 4, 1, 1}, {1, 1, 1, 1, 2e-3F, 1e-3F, 2e-3F, 1e-3F}));
        Settings settings = forNpu(u"qnn-fp16"_s);
        settings.rules = {{.match = u"b"_s, .settings = {.keepFloat = true}}};
        QL_VERIFY_SQNR(quantizeAndSave(model, settings), 25);
    }

    void openSizesAreFixedToThoseOfTheSamples()
    {
        const Model model =
            modelFromText("g (float[N,L,4] x, float[4,4] w) => (float[N,L,4] y) { y = MatMul(x, w) }", {"w"});
        const NamedTensors sample{{"x", randomTensor({1, 5, 4}, 1)}};
        const SavedQuantization saved = quantizeAndSave(model, forNpu(), {sample});
        QCOMPARE(saved.model.graph.typeOf("x").staticShape(), (Shape{1, 5, 4}));
        QCOMPARE(std::ranges::count(saved.notices, "shape_fixed", &Notice::kind), 1);
        QCOMPARE(std::ranges::count(saved.notices, "open_shape", &Notice::kind), 0);

        const NamedTensors longer{{"x", randomTensor({1, 7, 4}, 2)}};
        const Error error = errorFrom([&] { quantizeAndSave(model, forNpu(), {sample, longer}); }).value();
        QVERIFY2(error.cause().english().contains(u"1×7×4"), error.what());
    }

    void aProductReadsItsSecondInputInEightBits()
    {
        const Model written = quantizeAndSave(afterConv(u"b = MatMul(a, a)"_s), forNpu()).model;
        const Node& product = *nodesOfType(written, "MatMul").front();
        QCOMPARE(encodingBehind(written, product.input(0), 2).type(), DataType::UInt16);
        QCOMPARE(encodingBehind(written, product.input(1), 2).type(), DataType::UInt8);
    }

    void faintScoresGetCoarseSteps()
    {
        const Model model = afterConv(u"t = Tanh(a) s = Mul(t, cubed) f = Flatten(s) b = Softmax(f)"_s);
        const SavedQuantization saved = quantizeAndSave(model, forNpu());
        QVERIFY(encodingBehind(saved.model, nodesOfType(saved.model, "Softmax").front()->input(0), 1).valueAt(0)
                >= 0x1p-16);
        QL_VERIFY_SQNR(saved, 40);
    }

    void theProvisionalPlanForeseesTheRun()
    {
        const Model model =
            afterConv(u"r = Reshape(a, blocks) t = Transpose<perm=[0,1,4,2,5,3]>(r) b = Reshape(t, large)"_s);
        const Plan plan = provisionalPlan(model, *loadBackend(u"qnn"_s), forNpu(), Mode::Static);
        for (const Node& node : model.graph.nodes)
            QCOMPARE(plan.nodes.at(node.id).precision, Precision::Int16);
    }

    void noIntegersAreReadWithTwoScales()
    {
        const Model written = quantizeAndSave(afterConv(u"h = Mul(a, half) b = Div(h, three)"_s), forNpu()).model;
        std::map<std::string, std::string> scales;
        for (const Node* node : nodesOfType(written, "DequantizeLinear"))
            QCOMPARE(scales.emplace(node->input(0), node->input(1)).first->second, node->input(1));
    }

    void aLayersMultipliersHaveElevenBits()
    {
        const Model written = quantizeAndSave(afterConv(u"b = Abs(a)"_s), forNpu()).model;
        const Node& conv = *nodesOfType(written, "Conv").front();
        const double ratio = encodingBehind(written, conv.input(0), 1).valueAt(0)
                           / encodingBehind(written, nodesOfType(written, "Abs").front()->input(0), 1).valueAt(0);
        for (const float scale : encodingBehind(written, conv.input(1), 1).toFloats()) {
            const double digits = std::ldexp(ratio * scale, 10 - std::ilogb(ratio * scale));
            QVERIFY(std::abs(digits - std::round(digits)) < 1e-3);
        }
    }

    void lookedUpRowsKeepTheirTablesScale()
    {
        const Model model = modelFromText(R"(g (int64[1,5] ids, float[20,16] table, float[16,4] w) => (float[1,5,4] y) {
            rows = Gather(table, ids) y = MatMul(rows, w) })",
                                          {"table", "w"});
        const SavedQuantization saved = quantizeAndSave(model, forNpu());
        QCOMPARE(operatorsInFloat(saved.model), QStringList());
        const std::string& table = nodesOfType(saved.model, "Gather").front()->input(0);
        const std::string& rows = nodesOfType(saved.model, "MatMul").front()->input(0);
        for (const size_t input : {1, 2})
            QCOMPARE(encodingBehind(saved.model, table, input).toFloats(),
                     encodingBehind(saved.model, rows, input).toFloats());
        QL_VERIFY_SQNR(saved, 35);
    }

    void aMaskWorksThoughCalibrationSawNoPadding_data()
    {
        QTest::addColumn<QString>("scores");
        QTest::addColumn<QString>("masking");
        const QString added = u"k = Cast<to=1>(kept) off = Sub(one, k) mask = Mul(off, lowest) m = Add(s, mask)"_s;
        QTest::newRow("attention") << u"Identity"_s << added;
        QTest::newRow("added to other scores") << u"Sin"_s << added;
        QTest::newRow("filled into other scores") << u"Sin"_s << u"k = Cast<to=9>(kept) m = Where(k, s, lowest)"_s;
    }
    void aMaskWorksThoughCalibrationSawNoPadding()
    {
        QFETCH(QString, scores);
        QFETCH(QString, masking);
        const QString text = uR"(g (float[1,6,4] x, int64[1,1,6] kept, float[4,4] w) => (float[1,6,6] y)
            <float one = {1}, float lowest = {-3.4e38}> {
            q = MatMul(x, w) t = Transpose<perm=[0,2,1]>(x) p = MatMul(q, t) s = %1(p) %2 y = Softmax(m) })"_s;
        const Model model = modelFromText(text.arg(scores, masking).toStdString(), {"w"});
        const auto inputsWith = [](const Shape& kept) {
            return NamedTensors{{"x", randomTensor({1, 6, 4}, 1)}, {"kept", Tensor::from({1, 1, 6}, kept)}};
        };
        const Model written = quantizeAndSave(model, forNpu(), {inputsWith({1, 1, 1, 1, 1, 1})}).model;
        QCOMPARE(operatorsInFloat(written), QStringList());
        QVERIFY(compareOutputs(model, written, inputsWith({1, 1, 1, 0, 0, 0})).sqnrDb > 35);
    }

    void bytesReachALayerThroughInt32()
    {
        const Model model = modelFromText(R"(g (uint8[1,6,6,4] x, float[8,4,1,1] w) => (float[1,8,6,6] y) {
            f = Cast<to=1>(x) t = Transpose<perm=[0,3,1,2]>(f) y = Conv(t, w) })",
                                          {"w"});
        const NamedTensors sample{{"x", Tensor::from({1, 6, 6, 4}, std::vector<std::uint8_t>(144, 200))}};
        const Model written = quantizeAndSave(model, forNpu(), {sample}).model;
        QCOMPARE(nodesOfType(written, "Cast").front()->integer("to", 0), static_cast<int>(DataType::Int32));
        QVERIFY(compareOutputs(model, written, sample).sqnrDb > 35);
    }

    void sizesStayOpenWhereTheyWouldBreakABranch()
    {
        const Model model = modelFromText(R"(g (float[N,4] x, bool wide, float[4,4] w) => (float[M] y)
            <int64[1] first = {0}, int64[1] all = {-1}> { a = MatMul(x, w)
            y = If(wide) <then_branch = t () => (float[M] p) { p = Reshape(a, all) },
                          else_branch = e () => (float[M] q) { q = Squeeze(a, first) }> })",
                                          {"w"});
        const NamedTensors sample{{"x", randomTensor({3, 4}, 1)},
                                  {"wide", Tensor::scalar(1.0F).castTo(DataType::Bool)}};
        const Error error = errorFrom([&] { quantizeAndSave(model, forNpu(), {sample}); }).value();
        QCOMPARE(error.kind(), ErrorKind::Unsupported);
        const SavedQuantization saved = quantizeAndSave(model, forNpu(u"qnn-fp16"_s), {sample});
        QCOMPARE(std::ranges::count(saved.notices, "open_shape", &Notice::kind), 1);
        QVERIFY(compareOutputs(model, saved.model, sample).sqnrDb > 35);
    }

    void aFloat16InterfaceNeedsNoCast()
    {
        const Model model = modelFromText(
            "g (float16[1,4,6,6] x, float16[8,4,1,1] w) => (float16[1,8,6,6] y) { a = Conv(x, w) y = Sigmoid(a) }",
            {"w"});
        const SavedQuantization saved = quantizeAndSave(model, forNpu());
        QCOMPARE(operatorsInFloat(saved.model), QStringList());
        QCOMPARE(saved.model.graph.typeOf("x").element, DataType::Float16);
        QCOMPARE(saved.model.graph.typeOf("y").element, DataType::Float16);
        QL_VERIFY_SQNR(saved, 35);
    }
};

QTEST_GUILESS_MAIN(TestWholeGraph)
#include "tst_whole_graph.moc"
