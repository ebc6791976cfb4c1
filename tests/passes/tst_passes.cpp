#include "core/ops/costs.h"
#include "core/passes/prepare.h"
#include "tests/support/models.h"
#include "tests/support/paths.h"

#include <QTemporaryDir>

using namespace ql;
using namespace ql::test;

namespace {

const SessionOptions asWritten{.optimization = SessionOptions::Optimization::None};

/// Asks for every fold, and throws unless the saved file is valid and gives the same outputs.
Prepared prepareAndCheck(const Model& original, int opset = 13, double leastSqnrDb = 100)
{
    PrepareOptions options{.minimumOpset = opset};
    forEachNode(original.graph, [&](const Node& node, const Graph&) {
        if (node.isAnyOf({"BatchNormalization", "Add", "Sub", "Mul", "Div"}))
            options.fold.insert(node.id);
    });
    Prepared prepared = prepareModel(original, options, {});
    const QTemporaryDir folder;
    saveModel(prepared.model, folder.filePath(u"m.onnx"_s));
    checkModelFile(folder.filePath(u"m.onnx"_s));
    const NamedTensors inputs = syntheticInputs(original);
    requireSameOutputs(original, prepared.model, inputs, {});
    if (const double sqnr = compareOutputs(original, prepared.model, inputs, asWritten).sqnrDb; sqnr < leastSqnrDb)
        throw std::runtime_error("the outputs differ: " + std::to_string(sqnr) + " dB");
    return prepared;
}

QString opsOf(const Model& model)
{
    QStringList ops;
    forEachNode(model.graph, [&](const Node& node, const Graph&) { ops.append(toQString(node.op)); });
    return ops.join(u' ');
}

const Notice* noticeOf(const Prepared& prepared, std::string_view kind)
{
    const auto found = std::ranges::find(prepared.notices, kind, &Notice::kind);
    return found == prepared.notices.end() ? nullptr : &*found;
}

/// Every input but x and c is a weight, and positive so that it can be a variance.
Model weighted(const QString& text, int opset = 13)
{
    Model model = modelFromText(text.toStdString(), {}, opset);
    std::vector<std::string> weights = model.graph.inputs;
    std::erase_if(weights, [](const std::string& name) { return name == "x" || name == "c"; });
    fillWeights(model, weights, 0.1F, 1);
    return model;
}

} // namespace

class TestPasses : public QObject {
    Q_OBJECT

private slots:
    void rewrites_data()
    {
        QTest::addColumn<int>("opset");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const QString& inputs, const QString& body, const char* expected,
                            int opset = 13) {
            QTest::newRow(name) << opset << u"g (%1) => (y) %2"_s.arg(inputs, body) << expected;
        };
        const QString image = u"float[1,4,4,4] x, float[4] g, float[4] s, float[4] m, float[4] v, "_s;
        const QString norm = u" y = BatchNormalization(a, g, s, m, v) }"_s;
        row("conv without bias", image + "float[4,4,3,3] w"_L1, "{ a = Conv(x, w)"_L1 + norm, "Conv");
        row("depthwise", image + "float[4,1,3,3] w, float[4] b"_L1, "{ a = Conv<group = 4>(x, w, b)"_L1 + norm, "Conv");
        row("transposed", image + "float[4,4,2,2] w"_L1, "{ a = ConvTranspose(x, w)"_L1 + norm, "ConvTranspose");
        row("transposed groups", image + "float[4,2,2,2] w"_L1, "{ a = ConvTranspose<group = 2>(x, w)"_L1 + norm,
            "ConvTranspose");
        row("chain", image + "float[4,4,1,1] w, float[4,1,1] b, float k"_L1,
            "{ p = Conv(x, w) q = Add(b, p) r = Mul(q, k) t = Sub(r, b) a = Div(t, b)"_L1 + norm, "Conv");
        row("shared weight", image + "float[4,4,1,1] w"_L1,
            u"{ a = Conv(x, w) n = BatchNormalization(a, g, s, m, v) y = Conv(n, w) }"_s, "Conv Conv");
        row("second reader", image + "float[4,4,1,1] w"_L1,
            u"{ a = Conv(x, w) n = BatchNormalization(a, g, s, m, v) y = Max(a, n) }"_s, "Conv BatchNormalization Max");
        row("add along the width", image + "float[4,4,1,1] w"_L1, u"{ a = Conv(x, w) y = Add(a, s) }"_s, "Conv Add");
        row("constant minus layer", image + "float[4,4,1,1] w, float k"_L1, u"{ a = Conv(x, w) y = Sub(k, a) }"_s,
            "Conv Sub");

        const QString rows = u"float[2,3] x, float[4] g, float[4] s, float[4] m, float[4] v, "_s;
        row("gemm", rows + "float[4,3] w, float[1,4] b"_L1,
            "{ a = Gemm<transB = 1, alpha = 2.0, beta = 0.5>(x, w, b)"_L1 + norm, "Gemm");
        row("gemm, scalar bias", rows + "float[3,4] w, float b"_L1, "{ a = Gemm(x, w, b)"_L1 + norm, "Gemm");
        row("gemm, bias by row", rows + "float[3,4] w, float[2,1] b"_L1, "{ a = Gemm(x, w, b)"_L1 + norm,
            "Gemm BatchNormalization");
        row("matmul", rows + "float[3,4] w"_L1, "{ p = MatMul(x, w) a = Add(p, s)"_L1 + norm, "Gemm");
        row("matmul of rank 3", u"float[1,2,3] x, float[3,4] w, float[4] s"_s,
            u"{ p = MatMul(x, w) a = Mul(p, s) y = Add(a, s) }"_s, "MatMul Add");

        row("constant chain", u"float[1,2] x"_s,
            u"{ k = Constant<value = double[1,2] {1, 2}>() i = Identity(k) f = Cast<to = 1>(i) t = Transpose(f) y = MatMul(x, t) }"_s,
            "MatMul");
        row("large mask", u"float[256,256] x, float k"_s,
            u"<int64[2] size = {256, 256}> { e = Expand(k, size) y = Max(x, e) }"_s, "Expand Max");
        row("inside branches", u"float[1,2] x, bool c, float[3,2] w, float[3] b"_s,
            uR"({ y = If(c) <then_branch = a () => (p) { t = Transpose(w) m = MatMul(x, t) p = Add(m, b) },
                            else_branch = e () => (q) { q = Gemm<transB = 1>(x, w, b) }> })"_s,
            "If Gemm Gemm", 11);

        const QString plain = u"float[N,3,4,4] x"_s;
        const QString gate = u"<float three = {3}, float zero = {0}, float six = {6}, float sixth = {0.16666667}> "
                             u"{ l = Mul(x, six) a = Add(three, l) c = Clip(a, zero, six) "_s;
        row("hard sigmoid", plain, gate + "y = Mul(sixth, c) }"_L1, "Mul HardSigmoid");
        row("hard swish", plain, gate + "p = Mul(l, c) y = Div(p, six) }"_L1, "Mul HardSigmoid Mul");
        row("two gates", plain, gate + "b = Add(x, three) d = Clip(b, zero, six) p = Mul(d, c) y = Div(p, six) }"_L1,
            "Mul HardSigmoid Add Clip Mul");
        row("squared gate", plain, gate + "p = Mul(c, c) y = Div(p, six) }"_L1, "Mul Add Clip Mul Div");
        row("gate over three", plain, gate + "y = Div(c, three) }"_L1, "Mul Add Clip Div");
        row("gate with a second reader", plain, gate + "d = Div(c, six) y = Max(d, a) }"_L1, "Mul Add Clip Div Max");

        row("slice", plain, u"{ y = Slice<starts = [1], ends = [3], axes = [2]>(x) }"_s, "Slice", 9);
        row("clip, pad and squeeze", plain,
            u"{ a = Clip<min = 0.2, max = 0.7>(x) b = Pad<pads = [0,0,1,1,0,0,1,1], value = 2.0>(a) u = Unsqueeze<axes = [0]>(b) y = ReduceSum<axes = [2]>(u) }"_s,
            "Clip Pad Unsqueeze ReduceSum", 9);
        row("split", plain, u"{ a, b = Split<axis = 1, split = [1, 2]>(x) y = Max(a, b) }"_s, "Split Max", 11);
        row("upsample", plain, uR"({ y = Upsample<mode = "linear", scales = [1.0, 1.0, 2.0, 2.0]>(x) })"_s, "Resize",
            7);
        row("resize up", plain, u"<float[4] k = {1, 1, 1.5, 3}> { y = Resize(x, k) }"_s, "Resize", 10);
        row("resize down", plain, u"<float[4] k = {1, 1, 0.75, 0.6}> { y = Resize(x, k) }"_s, "Resize", 10);
        row("softmax of many axes", u"float[N,3,H,W] x"_s, u"{ y = Softmax<axis = 1>(x) }"_s,
            "Shape Flatten Softmax Reshape", 11);
        row("softmax of one axis", u"float[N,3,1,1] x"_s, u"{ y = Softmax(x) }"_s, "Softmax", 11);
        row("beside a runtime operator", plain, u"{ a = com.microsoft.Gelu(x) y = Unsqueeze<axes = [0]>(a) }"_s,
            "Gelu Unsqueeze", 11);
    }
    void rewrites()
    {
        QFETCH(int, opset);
        QFETCH(QString, text);
        QFETCH(QString, expected);
        const Model prepared = prepareAndCheck(weighted(text, opset)).model;
        QCOMPARE(opsOf(prepared), expected);
        QCOMPARE(prepared.opset(), 13);
    }

    void aLaterOpsetIsLoweredUnlessItIsUsed_data()
    {
        QTest::addColumn<QString>("body");
        QTest::addColumn<int>("opset");
        QTest::addColumn<int>("expected");
        QTest::newRow("conv") << u"y = Conv(x, w)"_s << 22 << 21;
        QTest::newRow("in a branch")
            << u"y = If(c) <then_branch = a () => (p) { p = Conv(x, w) }, else_branch = e () => (q) { q = Relu(x) }>"_s
            << 25 << 21;
        QTest::newRow("overlapping windows")
            << u"y = MaxPool<kernel_shape = [3, 3], strides = [2, 2], ceil_mode = 1>(x)"_s << 23 << 21;
        QTest::newRow("a window in the padding")
            << u"y = MaxPool<kernel_shape = [1, 1], strides = [2, 2], ceil_mode = 1>(x)"_s << 22 << 21;
        QTest::newRow("a new operator") << u"y = RMSNormalization(x, g)"_s << 23 << 23;
        QTest::newRow("a new operator in a branch")
            << u"y = If(c) <then_branch = a () => (p) { p = RMSNormalization(x, g) }, else_branch = e () => (q) { q = Relu(x) }>"_s
            << 23 << 23;
        QTest::newRow("a new attribute") << uR"(y = Cast<to = 11, round_mode = "up">(x))"_s << 24 << 21;
    }
    void aLaterOpsetIsLoweredUnlessItIsUsed()
    {
        QFETCH(QString, body);
        QFETCH(int, opset);
        QFETCH(int, expected);
        const Prepared prepared = prepareAndCheck(
            weighted(u"g (float[1,4,4,4] x, bool c, float[4,4,1,1] w, float[4] g) => (y) { %1 }"_s.arg(body), opset),
            opset);
        QCOMPARE(prepared.model.opset(), expected);
        QCOMPARE(noticeOf(prepared, "opset_lowered") != nullptr, expected < opset);
    }

    void foldsOnlyWhatIsAskedAndKeepsIdentity()
    {
        const Model original = weighted(
            u"g (float[1,2,3,3] x, float[2,2,1,1] w, float[2,1,1] b) => (y) { a = Conv(x, w) s = Add(a, b) r = Relu(s) y = Mul(r, b) }"_s);
        QCOMPARE(opsOf(prepareModel(original, {}, {}).model), opsOf(original));

        const Prepared prepared = prepareAndCheck(original);
        const Node& conv = nodeWriting(prepared.model, "s");
        QCOMPARE(conv.id, 0);
        QCOMPARE(conv.origins, (std::vector<NodeId>{0, 1}));
        QCOMPARE(prepared.model.graph.initializer("w")->storage(), original.graph.initializer("w")->storage());
        QCOMPARE(noticeOf(prepared, "not_folded")->nodes, std::vector<NodeId>{3});
    }

    void gemmFactorsGoIntoPrivateCopies()
    {
        const Model prepared = prepareAndCheck(weighted(uR"(g (float[3,3] x, float[3,3] w) => (y) {
            a = Gemm<alpha = 2.0>(x, w) b = Gemm(a, w) y = Gemm<alpha = 3.0>(b, x) })"_s))
                                   .model;
        QCOMPARE(nodeWriting(prepared, "a").real("alpha", 1), 1.0F);
        QCOMPARE(nodeWriting(prepared, "b").input(1), "w");
        QCOMPARE(nodeWriting(prepared, "y").real("alpha", 1), 3.0F);
    }

    void anAliasOfAWeightIsNotASecondCopy()
    {
        const Model original = weighted(
            u"g (float[1,4] x, float[4,4] w) => (y) { i = Identity(w) j = Identity(i) a = MatMul(x, w) y = MatMul(a, j) }"_s);
        const Model prepared = prepareAndCheck(original).model;
        QCOMPARE(prepared.graph.initializers.size(), 1U);
        QCOMPARE(graphCost(prepared.graph).parameters, graphCost(original.graph).parameters);
    }

    void raisesTheOpsetOnlyAsNeeded()
    {
        const Model original = weighted(
            u"g (float[2,4] x) => (y) { a, b = Split<axis = 1>(x) m = Max(a, b) y = ReduceMean<axes = [1]>(m) }"_s, 17);
        QVERIFY(prepareAndCheck(original).notices.empty());
        const Model raised = prepareAndCheck(original, 21).model;
        QCOMPARE(raised.opset(), 21);
        QCOMPARE(nodeWriting(raised, "y").origins, nodeWriting(original, "y").origins);
        QCOMPARE(nodeWriting(raised, "y").id, nodeWriting(original, "y").id);
    }

    void keepsAnOpsetThatCannotBeRaised()
    {
        const Model original = weighted(uR"(g (float[1,4,2,2] x) => (y) { r = Relu(x) y = Transpose(r) })"_s, 18);
        const Prepared prepared = prepareModel(original, {.minimumOpset = 1000}, {});
        QCOMPARE(prepared.model.opset(), 18);
        QCOMPARE(opsOf(prepared.model), opsOf(original));
        QVERIFY(noticeOf(prepared, "opset_kept"));
    }

    void namesTheNodeThatBlocksAnOldModel()
    {
        const Model original = weighted(uR"(g (float[1,2,2,2] x, float[2,2,2] k) => (y) {
            r = Relu(x) odd = BatchNormalization<spatial = 0>(r, k, k, k, k) y = Sigmoid(odd) })"_s,
                                        7);
        const Error error = errorFrom([&] { prepareModel(original, {}, {}); }).value();
        QVERIFY2(error.text().contains(u"BatchNormalization node “odd”"_s), error.what());
    }

    void acceptsAnyWayOfImportingTheStandardOpset()
    {
        for (const std::string imports : {R"("ai.onnx" : 11)", R"("" : 11, "ai.onnx" : 11)", R"("" : 9, "" : 11)"}) {
            const Model original = parseModelText("<ir_version: 7, opset_import: [" + imports
                                                  + "]> g (float[2] x) => (y) { y = Unsqueeze<axes = [0]>(x) }");
            QVERIFY(original.opsets == (Opsets{{"", 11}}));
            QCOMPARE(prepareAndCheck(original).model.opset(), 13);
        }
    }

    void widensHalfFloatsBehindTheSameInterface()
    {
        for (const int opset : {13, 19}) {
            const Prepared prepared = prepareAndCheck(
                weighted(u"g (float16[1,2,3,3] x, float16[2,2,1,1] w) => (y) { y = Conv(x, w) }"_s, opset), 13, 50);
            const Graph& graph = prepared.model.graph;
            QCOMPARE(opsOf(prepared.model), "Cast Conv Cast"_L1);
            QCOMPARE(graph.initializer("w")->type(), DataType::Float);
            QVERIFY(graph.typeOf("x").element == DataType::Float16 && graph.typeOf("y").element == DataType::Float16);
            QVERIFY(noticeOf(prepared, "widened_to_float32"));
        }
        const Model inside = weighted(uR"(g (float[1,2,3,3] x, float16[2,2,1,1] w) => (y) {
            h = Cast<to = 10>(x) a = Conv(h, w) f = Cast<to = 1>(a) y = Relu(f) })"_s);
        QCOMPARE(opsOf(prepareAndCheck(inside, 13, 50).model), "Conv Relu"_L1);
    }

    void inlinesFunctionsAndRemembersTheCall()
    {
        const Model original = weighted(uR"(<ir_version: 9, opset_import: ["" : 13, "local" : 1]>
            g (float[1,2] x, float[2,2] w) => (y) { t = local.Block<slope = 0.5>(x, w) y = local.Block(t, w) }
            <domain: "local", opset_import: ["" : 13, "local" : 1]> Block <slope: float = 0.1> (a, k) => (b) {
                t = MatMul(a, k) n = Neg(t) b = local.Leak<by: float = @slope>(n) }
            <domain: "local", opset_import: ["" : 13]> Leak <by> (a) => (b) { b = LeakyRelu<alpha: float = @by>(a) })"_s);
        const Model prepared = prepareAndCheck(original).model;
        QCOMPARE(opsOf(prepared), "MatMul Neg LeakyRelu MatMul Neg LeakyRelu"_L1);
        QVERIFY(prepared.functions.empty() && !prepared.opsets.contains("local"));
        QCOMPARE(nodeWriting(prepared, "t").real("alpha", 0), 0.5F);
        QCOMPARE(nodeWriting(prepared, "y").origins, (std::vector<NodeId>{1, 4, 5}));
    }

    void refusesAFunctionThatCallsItself()
    {
        const Model original = parseModelText(R"(<ir_version: 8, opset_import: ["" : 13, "local" : 1]>
            g (float[2] x) => (float[2] y) { y = local.Forever(x) }
            <domain: "local", opset_import: ["local" : 1]> Forever (a) => (b) { b = local.Forever(a) })");
        QCOMPARE(errorFrom([&] { prepareModel(original, {}, {}); }).value().kind(), ErrorKind::LimitExceeded);
    }

    void noticesARewriteThatChangesTheOutputs()
    {
        const Model original = weighted(u"g (float[1,4] x, float[4,4] w) => (y) { y = MatMul(x, w) }"_s);
        Model damaged = original;
        std::vector<float> values = original.graph.initializer("w")->toFloats();
        values[0] += 0.1F;
        setWeight(damaged, "w", Tensor::from({4, 4}, values));
        QVERIFY(errorFrom([&] { requireSameOutputs(original, damaged, syntheticInputs(original), {}); }));
    }

    void realModelsKeepTheirOutputs_data()
    {
        QL_REQUIRE_SHARED_DATA();
        QTest::addColumn<QString>("path");
        for (const QFileInfo& file : QDir(sharedPath(u"models"_s)).entryInfoList({u"*.onnx"_s})) {
            if (!file.baseName().endsWith("int8"_L1))
                QTest::newRow(qPrintable(file.baseName())) << file.filePath();
        }
    }
    void realModelsKeepTheirOutputs()
    {
        QFETCH(QString, path);
        const Model prepared = prepareAndCheck(loadModel(path), 13, path.contains("fp16"_L1) ? 35 : 80).model;
        QVERIFY(prepared.opset() >= 13);
        QCOMPARE(countOps(prepared, "BatchNormalization"), 0);
    }
};

QTEST_GUILESS_MAIN(TestPasses)
#include "tst_passes.moc"
