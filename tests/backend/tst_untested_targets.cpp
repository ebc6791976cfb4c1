#include "core/model/graph_index.h"
#include "core/model/shapes.h"
#include "tests/support/paths.h"
#include "tests/support/plans.h"
#include "tests/support/saved_quantization.h"

#include <cmath>

using namespace ql;
using namespace ql::test;

namespace {

Settings tensorRt(Mode mode = Mode::Static)
{
    return plainSettings(mode, u"tensorrt"_s);
}

bool hasNotice(const Notices& notices, std::string_view kind)
{
    return std::ranges::count(notices, kind, &Notice::kind) > 0;
}

/// What TensorRT's parser would refuse, or could not fuse.
QStringList faultsForTensorRt(const Model& model)
{
    QStringList faults;
    forEachGraph(GraphIndex(model.graph), [&](const GraphIndex& index) {
        for (const Node& node : index.graph().nodes) {
            const Tensor* stored = index.constant(node.input(0));
            const Node* before = index.producer(node.input(0));
            if (stored && stored->type() == DataType::Int8 && !node.is("DequantizeLinear"))
                faults << u"integers before "_s + toQString(node.op);
            if (node.is("Cast") && before && before->is("DequantizeLinear"))
                faults << u"Cast after DequantizeLinear"_s;
            if (node.op.ends_with("uantizeLinear") && std::ranges::min(index.constant(node.input(1))->toFloats()) <= 0)
                faults << u"scale of zero"_s;
        }
    });
    return faults;
}

/// The types of the first outputs of the nodes with these names.
QString typesOf(Model model, const QString& names)
{
    inferShapes(model);
    QStringList types;
    for (const QString& name : names.split(u' ')) {
        forEachNode(model.graph, [&](const Node& node, const Graph& graph) {
            if (toQString(node.name) == name)
                types << toQString(typeName(graph.typeOf(node.output(0)).element));
        });
    }
    return types.join(u' ');
}

} // namespace

class TestUntestedTargets : public QObject {
    Q_OBJECT

private slots:
    void bothSayThatTheyAreUntested()
    {
        const Model model = modelFromText("g (float[1,4,4,4] x, float[4,4,1,1] w) => (y) { y = Conv(x, w) }", {"w"});
        for (const QString& backend : {u"tensorrt"_s, u"xnnpack"_s, u"ort-cpu"_s}) {
            QCOMPARE(
                hasNotice(quantizeAndSave(model, plainSettings(Mode::Static, backend)).notices, "untested_backend"),
                backend != u"ort-cpu");
        }
    }

    void tensorRtReadsTiedWeightsDirectly()
    {
        const Model model = modelFromText(R"(g (float[2,16] x, float[16,8] w) => (float[2,16] y) {
            a = MatMul(x, w) t = Transpose(w) y = MatMul(a, t) })",
                                          {"w"});
        for (const Mode mode : {Mode::Static, Mode::Weights}) {
            Settings settings = tensorRt(mode);
            settings.defaults.granularity = Granularity::PerTensor;
            const SavedQuantization saved = quantizeAndSave(model, settings);
            QCOMPARE(faultsForTensorRt(saved.model), QStringList());
            QCOMPARE(hasNotice(saved.notices, "no_gain_from_weights"), mode == Mode::Weights);
            QL_VERIFY_SQNR(saved, 30);
        }
    }

    void aLayerThatLeavesTensorRtsKernelsKeepsItsFloatWeights()
    {
        const Model model = modelFromText("g (float[2,8] x, float[8,8] w) => (y) { y = MatMul(x, w) }", {"w"});
        const PlanRevisions revised{.weightsOnly = {{0, Reason{"noisy"}}}};
        QCOMPARE(planFor(model, {}, revised).at("y").precision, Precision::WeightsOnly);
        QCOMPARE(planFor(model, tensorRt(), revised).at("y").precision, Precision::Float);
    }

    void aFloat16ModelStaysInFloat16()
    {
        const Model model = modelFromText(
            R"(g (float16[1,4,6,6] x, float16[4,4,3,3] w1, float16[4] b1, float16[4,4,1,1] w2, float16[4,4,1,1] w3,
                  float16[3,4] w4, float16[3] b4) => (float16[1,3] y) <float[4] twice = {1, 1, 2, 2}> {
                [first] a = Conv(x, w1, b1) [relu] b = Relu(a) c = Conv(b, w2) [residual] d = Add(c, b)
                [up] e = Resize(d, , twice) f = Conv(e, w3) h = Conv(f, w2) [pool] p = GlobalAveragePool(h) r = Flatten(p)
                [head] s = Gemm<transB = 1>(r, w4, b4) [end] y = Sigmoid(s) })",
            {"w1", "b1", "w2", "w3", "w4", "b4"});
        for (const Mode mode : {Mode::Static, Mode::Weights}) {
            const SavedQuantization saved = quantizeAndVerify(model, tensorRt(mode));
            QVERIFY(hasNotice(saved.notices, "float16_kept") && !hasNotice(saved.notices, "widened_to_float32"));
            QCOMPARE(saved.model.opset(), 19);
            QCOMPARE(countOps(saved.model, "Cast"), 0);
            QCOMPARE(typesOf(saved.model, u"first relu residual up pool head end"_s).count(u"float16"), 7);
            QCOMPARE(faultsForTensorRt(saved.model), QStringList());
            QL_VERIFY_SQNR(saved, 25);
        }
        QCOMPARE(typesOf(quantizeAndSave(model, plainSettings()).model, u"end"_s), u"float32"_s);
    }

    void float16IsQuantizedToTheNearestInteger()
    {
        Model model =
            modelFromText("g (float16[3] x, float16 s) => (y) <int8 z = {0}> { y = QuantizeLinear(x, s, z) }", {}, 19);
        setWeight(model, "s", Tensor::scalar(1.F).castTo(DataType::Float16));
        const Tensor values = Tensor::from<float>({3}, {0.7F, -0.7F, 2.5F}).castTo(DataType::Float16);
        QCOMPARE(runModel(model, {{"x", values}}).at(0).toIntegers(), (Shape{1, -1, 2}));
    }

    void whatWasFloat32StaysSo()
    {
        const Model model = modelFromText(
            R"(g (float[2,8] x, bool c, float16[8,8] u, float[8,8] v, float16[8,8] w) => (float[2,8] y, float16[2,8] z)
               <float tiny = {1e-12}> {
                h = Cast<to = 10>(x) [narrow] a = MatMul(h, u) f = Cast<to = 1>(a) [shift] s = Add(f, tiny)
                [wide] b = MatMul(f, v) [sum] t = Add(s, b) n = Cast<to = 10>(t) [again] e = MatMul(a, w)
                z = If(c) <then_branch = one () => (float16[2,8] p) { [inner] k = MatMul(n, w) p = Relu(k) },
                           else_branch = other () => (float16[2,8] q) { q = Abs(n) }>
                [last] l = Tanh(e) y = Cast<to = 1>(l) })",
            {"u", "v", "w"}, 17);
        const SavedQuantization saved = quantizeAndVerify(model, tensorRt());
        QCOMPARE(typesOf(saved.model, u"narrow shift wide sum again inner last"_s),
                 u"float16 float32 float32 float32 float16 float16 float16"_s);
        QCOMPARE(saved.outputs.at(0).type(), DataType::Float);
        QCOMPARE(saved.outputs.at(1).type(), DataType::Float16);
        QCOMPARE(faultsForTensorRt(saved.model), QStringList());
        QL_VERIFY_SQNR(saved, 22);
    }

    void scalesBelowFloat16sNormalRangeKeepTheirWeights()
    {
        Model model = modelFromText(R"(g (float16[8,64] x, float16[64,4] w) => (float16[8,4] y) <float gain = {1000}> {
            k = Cast<to = 10>(gain) a = Mul(x, k) y = MatMul(a, w) })");
        // The scales lie between two float16 values that are a third apart.
        setWeight(model, "w", randomTensor({64, 4}, 1, -2e-5F, 2e-5F).castTo(DataType::Float16));
        const SavedQuantization saved = quantizeAndSave(model, tensorRt(Mode::Weights));
        QVERIFY(hasNotice(saved.notices, "float16_kept"));
        QL_VERIFY_SQNR(saved, 35);
    }

    void rangesPastFloat16LeaveTheFileInFloat32()
    {
        const Model model =
            modelFromText("g (float16[1,2] x, float16[2,2] w) => (float16[1,2] y) { y = MatMul(x, w) }", {"w"});
        const Tensor largest = Tensor::from<float>({1, 2}, {65504, 0}).castTo(DataType::Float16);
        const SavedQuantization saved = quantizeAndSave(model, tensorRt(), {{{"x", largest}}});
        QVERIFY(hasNotice(saved.notices, "widened_to_float32"));
        QL_VERIFY_SQNR(saved, 30);
    }

    void xnnpackTakesOnlyWhatItsChecksPass_data()
    {
        QTest::addColumn<QString>("shape");
        QTest::addColumn<QString>("middle");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const char* middle, const char* expected, const char* shape = "N,4,6,6") {
            QTest::newRow(name) << QString::fromLatin1(shape) << QString::fromLatin1(middle)
                                << QString::fromLatin1(expected);
        };
        row("pool", "MaxPool<kernel_shape = [2, 1]>(a)", "quantized");
        row("pool of one", "MaxPool<kernel_shape = [1, 1], strides = [2, 2]>(a)", "not_fused");
        row("ceil_mode", "MaxPool<kernel_shape = [2, 2], ceil_mode = 1>(a)", "not_fused");
        row("linear", R"(Resize<mode = "linear">(a, , twice))", "quantized");
        row("nearest", "Resize(a, , twice)", "not_fused");
        row("sizes at run time", R"(Resize<mode = "linear">(a, , , sizes))", "open_shape");
        row("padded below", R"(Conv<auto_pad = "SAME_LOWER">(a, w))", "not_fused");
        row("open height", "Conv(a, w)", "open_shape", "1,4,H,6");
        row("softmax", "Softmax<axis = 3>(a)", "quantized");
        row("softmax of channels", "Softmax<axis = 1>(a)", "not_fused");
    }
    void xnnpackTakesOnlyWhatItsChecksPass()
    {
        QFETCH(QString, shape);
        QFETCH(QString, middle);
        QFETCH(QString, expected);
        const Model model = modelFromText(
            u"g (float[%1] x, int64[4] sizes, float[4,4,1,1] w) => (y) "
            u"<float[4] twice = {1, 1, 2, 2}> { a = Conv(x, w) b = %2 y = Conv(b, w) }"_s.arg(shape, middle)
                .toStdString(),
            {"w"});
        const Planning planning =
            planFor(model, {.backend = u"xnnpack"_s, .defaults = {.activationRange = IntegerRange{0, 255}}});
        QCOMPARE(toQString(planning.at("b").reason.kind), expected);
        QCOMPARE(hasNotice(planning.provisional.notices, "open_shape"), expected == u"open_shape");
    }

    void xnnpackStoresTheWeightsOfAConvThatItDeclines()
    {
        const Model model =
            modelFromText("g (float[1,2,3,3,3] x, float[2,2,1,1,1] w) => (y) { y = Conv(x, w) }", {"w"});
        const NodePlan decision = planFor(model, {.backend = u"xnnpack"_s}).at("y");
        QCOMPARE(decision.precision, Precision::WeightsOnly);
        QCOMPARE(decision.reason.kind, "rank");
    }
};

QTEST_GUILESS_MAIN(TestUntestedTargets)
#include "tst_untested_targets.moc"
