#include "core/passes/prepare.h"
#include "core/runtime/newer_opsets.h"
#include "tests/support/paths.h"
#include "tests/support/plans.h"
#include "tests/support/saved_quantization.h"

#include <QTemporaryDir>

using namespace ql;
using namespace ql::test;

namespace {

constexpr std::int64_t openSize = 5;

Model modelOf(const QString& inputs, const QString& body, int opset, const QString& outputs = u"y"_s)
{
    return modelFromText(u"g (%1) => (%2) %3"_s.arg(inputs, outputs, body).toStdString(), {}, opset);
}

/// Throws unless the checker passes it.
Prepared spelledOut(const Model& model)
{
    Prepared prepared = prepareModel(model, {.spellsOutLaterOperators = true}, {});
    const QTemporaryDir folder;
    saveModel(prepared.model, folder.filePath(u"m.onnx"_s));
    checkModelFile(folder.filePath(u"m.onnx"_s));
    return prepared;
}

/// A patch embedding, a pool and one block, with either the later operators or the nodes that exporters wrote for them.
Model smallTransformer(int opset)
{
    const QString older = uR"(p = Pow(t, two) m = ReduceMean(p, last) e = Add(m, tiny) r = Sqrt(e) d = Div(t, r)
        n = Mul(d, gain) %1 kt = Transpose<perm = [0, 1, 3, 2]>(k) qk = MatMul(q, kt) scaled = Mul(qk, quarter)
        weights = Softmax(scaled) mixed = MatMul(weights, v) %2 gate = Sigmoid(h) s = Mul(h, gate))"_s;
    const QString later = u"n = RMSNormalization(t, gain) %1 mixed = Attention(q, k, v) %2 "_s
                        + (opset < 24 ? u"gate = Sigmoid(h) s = Mul(h, gate)"_s : u"s = Swish(h)"_s);
    QString projections;
    for (const QChar each : u"qkv"_s) {
        projections +=
            u"%1a = MatMul(n, w%1) %1b = Add(%1a, bias) %1c = Reshape(%1b, heads) %1 = Transpose<perm = [0, 2, 1, 3]>(%1c) "_s
                .arg(each);
    }
    const QString block =
        (opset < 23 ? older : later)
            .arg(projections, u"back = Transpose<perm = [0, 2, 1, 3]>(mixed) rows = Reshape(back, flat) "
                              u"o = MatMul(rows, wo) h = Add(o, bias)"_s);
    return modelFromText(
        uR"(g (float[1,4,8,8] x, float[32,4,1,1] w1, float[32,32,1,1] w2, float[32] gain, float[32] bias, float[32,32] wq,
               float[32,32] wk, float[32,32] wv, float[32,32] wo, float[32,32] wy) => (float[1,16,32] y)
            <float two = {2}, float tiny = {0.00001}, float quarter = {0.25}, int64[1] last = {-1},
             int64[3] tokens = {1, 32, 16}, int64[4] heads = {1, 16, 2, 16}, int64[3] flat = {1, 16, 32}> {
            a = Conv(x, w1) b = Relu(a) c = MaxPool<kernel_shape = [2, 2], strides = [2, 2]>(b) f = Conv(c, w2)
            u = Reshape(f, tokens) t = Transpose<perm = [0, 2, 1]>(u) %1 y = MatMul(s, wy) })"_s.arg(block)
            .toStdString(),
        {"w1", "w2", "gain", "bias", "wq", "wk", "wv", "wo", "wy"}, opset);
}

} // namespace

class TestLaterOpsets : public QObject {
    Q_OBJECT

private slots:
    void aSpellingGivesWhatTheRuntimesKernelGives_data()
    {
        QTest::addColumn<QString>("inputs");
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("outputs");
        const auto row = [](const char* name, const QString& inputs, const char* body, const char* outputs = "y") {
            QTest::newRow(name) << inputs << u"{ %1 }"_s.arg(QLatin1String(body)) << QString::fromLatin1(outputs);
        };
        const QString heads = u"float[2,4,S,6] q, float[2,2,S,6] k, float[2,2,S,3] v"_s;
        row("attention", u"float[2,4,3,6] q"_s, "y = Attention(q, q, q)");
        row("shared keys", heads, "y = Attention<scale = 0.7>(q, k, v)");
        row("open heads", u"float[2,H,3,D] q, float[2,1,4,D] k"_s, "y = Attention(q, k, k)");
        row("causal", heads, "y = Attention<is_causal = 1>(q, k, v)");
        row("capped", heads, "y = Attention<softcap = 0.5>(q, k, v)");
        row("bias", heads + ", float[2,1,S,S] m"_L1, "y = Attention<is_causal = 1>(q, k, v, m)");
        row("mask", heads + ", bool[2,1,S,S] m"_L1, "y = Attention(q, k, v, m)");
        row("mask with empty rows", heads + ", bool[S,S] m"_L1, "y = Attention<is_causal = 1>(q, k, v, m)");
        row("cache", heads + ", float[2,2,3,6] pk, float[2,2,3,3] pv"_L1,
            "y, nk, nv = Attention<is_causal = 1>(q, k, v, , pk, pv)", "y, nk, nv");
        row("flat, with scores", u"float[2,S,24] q, float[2,7,12] k, float[2,2,3,6] p"_s,
            "y, nk, nv, s = Attention<q_num_heads = 4, kv_num_heads = 2, qk_matmul_output_mode = 3>(q, k, k, , p, p)",
            "y, nk, nv, s");

        const QString tables = u", float[9,3] c, float[9,3] s, int64[2,S] at"_s;
        row("rotary", "float[2,4,S,6] x"_L1 + tables, "y = RotaryEmbedding(x, c, s, at)");
        row("rotary on pairs", "float[2,4,S,6] x"_L1 + tables, "y = RotaryEmbedding<interleaved = 1>(x, c, s, at)");
        row("rotary on a part", "float[2,S,20] x"_L1 + tables,
            "y = RotaryEmbedding<num_heads = 2, rotary_embedding_dim = 6>(x, c, s, at)");
        row("rotary by rows", u"float[2,4,S,6] x, float[2,S,3] c, float[2,S,3] s"_s, "y = RotaryEmbedding(x, c, s)");
        row("rms", u"float[2,3,4] x, float[3,4] g"_s, "y = RMSNormalization<axis = 1, epsilon = 0.1>(x, g)");

        const QString image = u"float[1,2,H,6] x"_s;
        row("max pool", image,
            "y = MaxPool<kernel_shape = [2, 2], strides = [2, 3], pads = [1, 1, 1, 0], ceil_mode = 1>(x)");
        row("same pool", image,
            R"(y = MaxPool<kernel_shape = [2, 2], strides = [2, 2], auto_pad = "SAME_UPPER", ceil_mode = 1>(x))");
        row("mean", image,
            "y = AveragePool<kernel_shape = [3, 2], strides = [3, 3], pads = [1, 0, 1, 0], ceil_mode = 1>(x)");
        row("mean with its padding", image,
            "y = AveragePool<kernel_shape = [3, 3], strides = [3, 3], pads = [1, 1, 1, 0], ceil_mode = 1, "
            "count_include_pad = 1>(x)");
        row("types of scales", u"float[4] x"_s,
            "s = Constant<value = float {0.01}>() q = QuantizeLinear<precision = 1>(x, s) "
            "y = DequantizeLinear<output_dtype = 1>(q, s)");
    }
    void aSpellingGivesWhatTheRuntimesKernelGives()
    {
        QFETCH(QString, inputs);
        QFETCH(QString, body);
        QFETCH(QString, outputs);
        const Model original = modelOf(inputs, body, 24, outputs);
        QVERIFY(!needsLowering(original));
        const Model lowered = spelledOut(original).model;
        QCOMPARE(lowered.opset(), 21);
        QCOMPARE_GT(compareOutputs(original, lowered, randomInputs(original, 3, openSize)).sqnrDb, 110);
    }

    void whatTheRuntimeLacksIsComputedAsTheStandardSays_data()
    {
        QTest::addColumn<int>("opset");
        QTest::addColumn<QString>("inputs");
        QTest::addColumn<QString>("later");
        QTest::addColumn<QString>("older");
        const auto row = [](const char* name, int opset, const QString& inputs, const char* later, const char* older) {
            QTest::newRow(name) << opset << inputs << QString::fromLatin1(later) << QString::fromLatin1(older);
        };
        const QString heads = u"float[1,1,2,4] q, float[1,1,3,4] k, float[2,3] m"_s;
        row("padded keys", 24, heads, "<int64[1] n = {2}> { y = Attention<is_causal = 1>(q, k, k, , , , n) }",
            "<bool[2,3] b = {1, 0, 0, 1, 1, 0}> { y = Attention(q, k, k, b) }");
        row("window", 25, heads, "{ y = Attention<left_window_size = 0, right_window_size = 1>(q, k, k) }",
            "<bool[2,3] b = {1, 1, 0, 0, 1, 1}> { y = Attention(q, k, k, b) }");
        row("mask after the cap", 23, heads, "{ y = Attention<softcap = 1.0, scale = 1.0>(q, k, k, m) }",
            "{ t = Transpose<perm = [0, 1, 3, 2]>(k) s = MatMul(q, t) c = Tanh(s) a = Add(c, m) p = Softmax(a) "
            "y = MatMul(p, k) }");
        row("cache in a ring", 24, u"float[1,3,2] c, float[1,2,2] u"_s,
            R"(<int64[1] at = {2}> { y = TensorScatter<mode = "circular">(c, u, at) })",
            "<int64[3] from = {4, 1, 3}> { both = Concat<axis = 1>(c, u) y = Gather<axis = 1>(both, from) }");
        row("causal convolution", 27, u"float[1,2,S] x, float[2,1,3] w, float[2] b"_s,
            R"({ y, state = CausalConvWithState<activation = "silu">(x, w, b) })",
            "{ c = Conv<group = 2, pads = [2, 0]>(x, w, b) s = Sigmoid(c) y = Mul(c, s) }");
        row("linear attention", 27, u"float[1,S,4] q, float[1,S,4] k, float[1,S,4] v"_s,
            R"({ y, state = LinearAttention<q_num_heads = 1, kv_num_heads = 1, scale = 1.0, update_rule = "linear">(q, k, v) })",
            "{ t = Transpose<perm = [0, 2, 1]>(k) s = MatMul(q, t) p = Trilu<upper = 0>(s) y = MatMul(p, v) }");
        const QString pair = u"float[2,3] a, float[2,3] b"_s;
        row("swish", 25, pair, "{ y = Swish<alpha = 2.0>(a) }", "{ d = Add(a, a) s = Sigmoid(d) y = Mul(a, s) }");
        row("swiglu", 28, pair, "{ y = SwiGLU(a, b) }", "{ s = Sigmoid(a) g = Mul(a, s) y = Mul(g, b) }");
        row("geglu", 29, pair, R"({ y = GeGLU<approximate = "tanh">(a, b) })",
            R"({ g = Gelu<approximate = "tanh">(a) y = Mul(g, b) })");
        row("blocks by channel", 28, u"float[1,8,H,3] x"_s,
            R"({ d = DepthToSpace<blocksize = 2, mode = "CRD">(x) y = SpaceToDepth<blocksize = 2, mode = "CRD">(d) })",
            "{ y = Identity(x) }");
        row("gemm on a batch", 29, u"float[2,3,4] x, float[5,4] w, float[5] b"_s,
            "{ y = Gemm<transB = 1, beta = 2.0>(x, w, b) }", "{ t = Transpose(w) p = MatMul(x, t) y = Sum(p, b, b) }");
        row("narrow indices", 29, u"float[2,3] x"_s, "<int32[1,1] at = {1}> { y = GatherND(x, at) }",
            "<int64[1,1] at = {1}> { y = GatherND(x, at) }");
    }
    void whatTheRuntimeLacksIsComputedAsTheStandardSays()
    {
        QFETCH(int, opset);
        QFETCH(QString, inputs);
        QFETCH(QString, later);
        QFETCH(QString, older);
        const Model original = modelOf(inputs, later, opset);
        const Model twin = modelOf(inputs, older, 24);
        const NamedTensors values = randomInputs(original, 3, openSize);
        const Prepared lowered = spelledOut(original);
        QCOMPARE(lowered.model.opset(), 21);
        QCOMPARE(lowered.notices.size(), 1U);
        QCOMPARE_GT(compareOutputs(twin, lowered.model, values).sqnrDb, 110);
        QCOMPARE_GT(compareOutputs(twin, original, values).sqnrDb, 110);
    }

    void whatHasNoExactFormNamesTheNodeAndAnotherRuntime_data()
    {
        QTest::addColumn<int>("opset");
        QTest::addColumn<QString>("body");
        QTest::newRow("CumProd") << 26 << u"<int64 axis = {0}> { y = CumProd(x, axis) }"_s;
        QTest::newRow("Mod") << 28 << u"{ y = Mod(x, x) }"_s;
        QTest::newRow("Log1p") << 29 << u"{ y = Log1p(x) }"_s;
        QTest::newRow("MeanVarianceNormalization") << 29 << u"{ y = MeanVarianceNormalization<axes = [0]>(x) }"_s;
    }
    void whatHasNoExactFormNamesTheNodeAndAnotherRuntime()
    {
        QFETCH(int, opset);
        QFETCH(QString, body);
        const Error error = errorFrom([&] { spelledOut(modelOf(u"float[4] x"_s, body, opset)); }).value();
        QCOMPARE(error.kind(), ErrorKind::Unsupported);
        QVERIFY2(error.text().contains(QLatin1String(QTest::currentDataTag()) + " node"_L1), error.what());
        QVERIFY2(error.text().contains("--runtime"_L1), error.what());
    }

    void aLaterRuntimeGetsTheLowestOpsetThatServes()
    {
        for (const auto& [last, expected] : {std::pair(u"SwiGLU(c, x)"_s, 26), {u"Mod(c, x)"_s, 28}}) {
            Model model =
                modelOf(u"float[4] x"_s, u"<int64 axis = {0}> { c = CumProd(x, axis) y = %1 }"_s.arg(last), 28);
            lowerForLaterRuntime(model);
            QCOMPARE(model.opset(), expected);
            QCOMPARE(countOps(model, "SwiGLU"), 0);
        }
    }

    void aNodeThatHoldsTheOpsetIsNamed()
    {
        const Prepared prepared = spelledOut(
            modelOf(u"float[1,1,2,4] q"_s,
                    u"{ n = RMSNormalization(q, q) y, a, b, s = Attention<qk_matmul_output_mode = 2>(n, q, q) }"_s, 24,
                    u"y, s"_s));
        QCOMPARE(prepared.model.opset(), 24);
        QCOMPARE(countOps(prepared.model, "RMSNormalization"), 1);
        QCOMPARE(prepared.notices.at(0).kind, "opset_kept");
        QCOMPARE(prepared.notices.at(0).nodes, std::vector<NodeId>{1});
    }

    void functionsAndBranchesAreLoweredToo()
    {
        const Model original = modelFromText(R"(<ir_version: 10, opset_import: ["" : 24, "own" : 1]>
            g (float[2,4] x, float[4] g, bool c) => (float[2,4] y) {
                n = own.Block(x, g)
                y = If(c) <then_branch = a () => (p) { p = Swish(n) }, else_branch = b () => (q) { q = own.Block(n, g) }> }
            <domain: "own", opset_import: ["" : 24]> Block (x, g) => (y) { y = RMSNormalization(x, g) })");
        const Model lowered = spelledOut(original).model;
        QCOMPARE(lowered.opset(), 21);
        for (const unsigned seed : {1, 2, 3, 4})
            QCOMPARE_GT(compareOutputs(original, lowered, randomInputs(original, seed)).sqnrDb, 110);
    }

    void laterOperatorsGetTheKernelsOfOpset21()
    {
        for (const Mode mode : {Mode::Static, Mode::Dynamic, Mode::Weights}) {
            const SavedQuantization usual = quantizeAndSave(smallTransformer(21), plainSettings(mode));
            for (const int opset : {23, 25}) {
                const SavedQuantization saved = quantizeAndVerify(smallTransformer(opset), plainSettings(mode));
                QCOMPARE(saved.kernels, usual.kernels);
                QL_VERIFY_SQNR(saved, usual.sqnrDb() - 1);
            }
        }
    }

    void aRuleForAttentionHoldsItsProducts()
    {
        const Model model = smallTransformer(23);
        QCOMPARE(planFor(model).at("mixed").precision, Precision::Int8);
        Settings settings;
        settings.rules.push_back(
            {.selector = Rule::Selector::OperatorType, .match = u"Attention"_s, .settings = {.keepFloat = true}});
        QCOMPARE(planFor(model, settings).at("mixed").precision, Precision::Float);
    }

    void fusedOperatorsStayWhereNoKernelIsLost()
    {
        const Model model = modelFromText(R"(g (float[1,2,4,32] x, float[32,32] w) => (float[1,2,4,32] y) {
            q = MatMul(x, w) y = Attention(q, x, x) })",
                                          {"w"}, 23);
        SavedQuantization saved = quantizeAndSave(model, plainSettings(Mode::Dynamic));
        QCOMPARE(saved.kernels["Attention"], 1);
        QCOMPARE(saved.kernels["DynamicQuantizeMatMul"], 1);
        QCOMPARE(countOps(quantizeAndSave(model, plainSettings(Mode::Static, u"tensorrt"_s)).model, "Attention"), 1);
    }
};

QTEST_GUILESS_MAIN(TestLaterOpsets)
#include "tst_later_opsets.moc"
