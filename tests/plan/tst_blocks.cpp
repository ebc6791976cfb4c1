#include "core/backend/backend.h"
#include "core/backend/backend_files.h"
#include "core/plan/groups.h"
#include "core/plan/planner.h"
#include "tests/support/plans.h"

#include <QTest>

using namespace ql;
using namespace ql::test;

namespace {

/// Nodes that compute y from x and z.
Model modelOf(const QByteArray& nodes)
{
    return modelFromText(R"(g (float[1,4,4,4] x, float[1,4,4,4] z, bool[4,4] mask, float[4,4,1,1] w, float[4] p,
        float[4,4] m, float[4,8] wide) => (float[1,4,4,4] y)
        <float half = {0.5}, float one = {1}, float two = {2}, float three = {3}, float six = {6}, float zero = {0},
         float root2 = {1.4142135}, float low = {-10000}, int64[1] at0 = {0}, int64[1] at2 = {2}, int64[1] at4 = {4},
         int64[1] last = {-1}, int64[2] space = {2, 3}, int64[3] cube = {4, 4, 4}, int64[4] whole = {1, 4, 4, 4}> {)"
                             + nodes.toStdString() + "}",
                         {"w", "p", "m", "wide"}, 24);
}

PatternGroups groupsIn(const Model& model, Mode mode, const QString& backendName = u"ort-cpu"_s)
{
    const auto backend = loadBackend(backendName);
    const Plan plan = provisionalPlan(model, *backend, {}, mode);
    return findGroups(model, *backend, &plan);
}

/// "Attention 4": the outermost groups that the backend has a title for, with their sizes.
QString titledGroups(const PatternGroups& found, const QString& backendName = u"ort-cpu"_s)
{
    const auto backend = loadBackend(backendName);
    QStringList titles;
    for (const PatternGroup& group : found.groups) {
        if (!group.block && !std::ranges::find(backend->patterns, group.pattern, &Pattern::name)->title.isEmpty())
            titles << group.title + u' ' + QString::number(group.nodes.size());
    }
    return titles.join(u", ");
}

void addCase(const char* name, const QByteArray& nodes, const char* expected)
{
    QTest::newRow(name) << nodes << QString::fromUtf8(expected);
}

void addConvolutionCases()
{
    addCase("SiLU", "c = Conv(x, w) s = Sigmoid(c) y = Mul(c, s)", "Conv+SiLU 3");
    addCase("Swish", "c = Conv(x, w) b = BatchNormalization(c, p, p, p, p) y = Swish(b)", "Conv+SiLU 3");
    addCase("gate of another value", "c = Conv(x, w) s = Sigmoid(c) y = Mul(z, s)", "");
    addCase("HardSwish", "c = Conv(x, w) y = HardSwish(c)", "Conv+HardSwish 2");
    addCase("HardSigmoid", "c = Conv(x, w) s = HardSigmoid(c) y = Mul(s, c)", "Conv+HardSwish 3");
    addCase("Clip", "c = Conv(x, w) a = Add(c, three) b = Clip(a, zero, six) d = Mul(c, b) y = Div(d, six)",
            "Conv+HardSwish 5");
    addCase("HardSwish of a sum", "c = Conv(x, w) a = Add(c, z) y = HardSwish(a)", "");

    const QByteArray excite = "a = GlobalAveragePool(x) b = Conv(a, w) c = Relu(b) d = Conv(c, w) e = HardSigmoid(d) ";
    addCase("squeeze-and-excite", excite + "y = Mul(x, e)", "Squeeze-and-excite 6");
    addCase("excite of another value", excite + "y = Mul(z, e)", "");
    addCase("squeeze-and-excite by products",
            "a = ReduceMean<keepdims=0>(x, space) b = Gemm(a, m, p) s = Sigmoid(b) c = Mul(b, s) d = MatMul(c, m) "
            "e = Add(d, p) f = Sigmoid(e) h = Unsqueeze(f, space) i = Expand(h, whole) y = Mul(i, x)",
            "Squeeze-and-excite 10");
}

void addDecoderCases()
{
    const QByteArray root = "a = Pow(x, two) b = ReduceMean(a, last) c = Add(b, half) d = Sqrt(c) ";
    addCase("RMSNorm", root + "e = Div(one, d) f = Mul(x, e) h = Cast<to=1>(f) y = Mul(p, h)", "RMSNorm 8");
    addCase("RMSNorm by Reciprocal", root + "e = Reciprocal(d) y = Mul(x, e)", "RMSNorm 6");
    addCase("RMSNorm operator", "y = RMSNormalization(x, p)", "RMSNorm 1");
    addCase("root of another value", root + "y = Div(z, d)", "");
    addCase("LayerNorm is no RMSNorm",
            "n = ReduceMean(x, last) o = Sub(x, n) a = Mul(o, o) b = ReduceMean(a, last) c = Add(b, half) d = Sqrt(c) "
            "e = Reciprocal(d) y = Mul(o, e)",
            "LayerNorm 8");

    const QByteArray turn = "c = Concat<axis=-1>(n, a) d = Mul(c, m) e = Mul(x, m) y = Add(e, d)";
    const QByteArray halves = "a = Slice(x, at0, at2, last) b = Slice(x, at2, at4, last) ";
    addCase("rotary", halves + "n = Neg(b) " + turn, "Rotary embedding 7");
    addCase("rotary by Split", "a, b = Split<axis=-1, num_outputs=2>(x) n = Neg(b) " + turn, "Rotary embedding 6");
    addCase("halves swapped without a sign", halves + "n = Abs(b) " + turn, "");
    addCase("rotary in pairs",
            halves
                + "c = Mul(a, half) d = Mul(b, two) e = Sub(c, d) f = Mul(b, half) h = Mul(a, two) i = Add(f, h) "
                  "y = Concat<axis=-1>(e, i)",
            "Rotary embedding 7");

    const QByteArray down = "h = Mul(act, u) y = MatMul(h, m)";
    const QByteArray silu = "s = Sigmoid(a) act = Mul(a, s) ";
    addCase("SwiGLU", "a = MatMul(x, m) u = MatMul(x, m) " + silu + down, "Gated MLP 6");
    addCase("GeGLU",
            "l = MatMul(x, m) a = Add(l, p) b = Div(a, root2) c = Erf(b) d = Add(c, one) e = Mul(a, d) "
            "act = Mul(e, half) v = MatMul(x, m) u = Add(v, p) "
                + down,
            "Gated MLP 11");
    addCase("one product for both", "l = MatMul(x, wide) u, a = Split<axis=-1, num_outputs=2>(l) act = Gelu(a) " + down,
            "Gated MLP 5");
    addCase("gate of another input", "a = MatMul(x, m) u = MatMul(z, m) " + silu + down, "SiLU 2");
    addCase("plain MLP", "a = MatMul(x, m) " + silu + "y = MatMul(act, m)", "SiLU 2");
}

void addAttentionCases()
{
    const QByteArray weigh = "f = Softmax(s) y = MatMul(f, z)";
    addCase("scaled operands", "q = Mul(x, half) k = Mul(z, half) s = MatMul(q, k) " + weigh, "Attention 3");
    addCase("masked", "a = MatMul(x, z) b = Div(a, two) c = Where(mask, b, low) s = Add(m, c) " + weigh, "Attention 6");
    addCase("guarded",
            "s = MatMul(x, z) f = Softmax(s) n = IsNaN(f) o = Where(n, zero, f) c = Cast<to=1>(o) y = MatMul(c, z)",
            "Attention 6");
    addCase("capped", "a = MatMul(x, z) b = Div(a, six) c = Tanh(b) s = Mul(c, six) " + weigh, "Attention 6");
    addCase("largest score taken off", "a = MatMul(x, z) b = ReduceMax(a, last) s = Sub(a, b) " + weigh, "Attention 5");
    addCase("heads in the batch",
            "q = Reshape(x, cube) a = MatMul(q, q) size = Shape(a) b = Reshape(a, whole) c = Add(b, m) "
            "s = Reshape(c, size) f = Softmax(s) o = MatMul(f, q) y = Reshape(o, whole)",
            "Attention 7");
    addCase("weights given out",
            "s = MatMul(x, z) f = Softmax(s) a = ReduceMean(f, at0) o = MatMul(f, z) y = Add(o, a)", "Attention 3");
    addCase("values first", "s = MatMul(x, z) f = Softmax(s) t = Transpose<perm=[0,1,3,2]>(f) y = MatMul(z, t)",
            "Attention 4");
    addCase("learned queries", "s = MatMul(m, z) " + weigh, "Attention 3");
    addCase("all constant", "k = MatMul(m, m) s = MatMul(k, k) f = Softmax(s) o = MatMul(f, k) y = Add(x, o)",
            "Attention 3");
    addCase("Attention operator", "y = Attention(x, z, z)", "Attention 1");
    addCase("scores of a layer", "s = MatMul(x, m) " + weigh, "");
    addCase("expected value", "s = MatMul(x, z) f = Softmax(s) y = MatMul(f, m)", "");
}

} // namespace

class TestBlocks : public QObject {
    Q_OBJECT

private slots:
    void areFoundInEveryMode_data()
    {
        QTest::addColumn<QByteArray>("nodes");
        QTest::addColumn<QString>("expected");
        addConvolutionCases();
        addDecoderCases();
        addAttentionCases();
    }

    void areFoundInEveryMode()
    {
        QFETCH(QByteArray, nodes);
        const Model model = modelOf(nodes);
        for (const Mode mode : {Mode::Static, Mode::Dynamic, Mode::Weights})
            QTEST(titledGroups(groupsIn(model, mode)), "expected");
        QTEST(titledGroups(groupsIn(model, Mode::Static, u"qnn"_s), u"qnn"_s), "expected");
    }

    void holdWholeKernels()
    {
        const Model model =
            modelOf("c = Conv(x, w) b = BatchNormalization(c, p, p, p, p) s = Sigmoid(b) o = Mul(b, s) y = Conv(o, w)");
        const std::vector<PatternGroup> groups = groupsIn(model, Mode::Static).groups;
        QStringList seen;
        for (const PatternGroup& group : groups)
            seen << nameOf(group.kind) + u' ' + group.title + (group.block == 0 ? u" inside"_s : QString());
        QCOMPARE(seen, QStringList({u"recognised Conv+SiLU"_s, u"integer_kernel Conv+BatchNorm inside"_s,
                                    u"integer_kernel Sigmoid inside"_s, u"integer_kernel Mul inside"_s,
                                    u"integer_kernel Conv"_s}));
        QVERIFY(groups[0].root != groups[1].root);
    }

    void noLayerIsEnclosedByChance()
    {
        const Model model = modelOf("a = MatMul(x, z) b = Conv(a, w) s = Add(a, b) f = Softmax(s) y = MatMul(f, z)");
        QCOMPARE(titledGroups(groupsIn(model, Mode::Static)), QString());
    }

    void staticKernelsAreShownBeforeThereAreSamples()
    {
        const Model model = modelOf("c = Conv(x, w) y = Relu(c)");
        const auto backend = loadBackend(u"ort-cpu"_s);
        const auto shown = [&](const Settings& settings, bool hasData) {
            const Plan plan =
                provisionalPlan(model, *backend, settings, effectiveMode(model, *backend, settings, hasData));
            const PatternGroups found = groupsBeforeRun(model, *backend, settings, plan);
            return std::pair(found.basis, found.groups.at(0).kind);
        };
        QVERIFY(shown({}, false) == std::pair(GroupBasis::StaticPreview, GroupKind::IntegerKernel));
        QVERIFY(shown({}, true) == std::pair(GroupBasis::Plan, GroupKind::IntegerKernel));
        QVERIFY(shown({.mode = Mode::Weights}, false) == std::pair(GroupBasis::Plan, GroupKind::FloatFusion));
    }

    void aRepeatedNodeHasItsLimit()
    {
        const auto backendWith = [](const QByteArray& node) {
            return extendDefaultBackend(
                R"("patterns": [{"name": "p", "title": "P", "fusion": "recognised", "nodes": ["Cos", )" + node
                + R"(, "Sin"]}])");
        };
        const QString backend = backendWith(R"({"op": "Abs", "repeat": 2})");
        const auto found = [&](const char* nodes) {
            return titledGroups(groupsIn(modelOf(nodes), Mode::Static, backend), backend);
        };
        QCOMPARE(found("a = Cos(x) y = Sin(a)"), QString());
        QCOMPARE(found("a = Cos(x) b = Abs(a) c = Abs(b) y = Sin(c)"), u"P 4"_s);
        QCOMPARE(found("a = Cos(x) b = Abs(a) c = Abs(b) d = Abs(c) y = Sin(d)"), QString());
        for (const char* wrong :
             {R"({"op": "Abs", "repeat": 0})", R"({"op": "Relu", "repeat": 2, "role": "activation"})"})
            QVERIFY(errorFrom([&] { loadBackend(backendWith(wrong)); }).value().text().contains(u"nodes[1].repeat"));
    }
};

QTEST_GUILESS_MAIN(TestBlocks)
#include "tst_blocks.moc"
