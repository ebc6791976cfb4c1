#include "core/backend/backend_files.h"
#include "core/plan/groups.h"
#include "core/plan/planner.h"
#include "tests/support/paths.h"
#include "tests/support/plans.h"

using namespace ql;
using namespace ql::test;

namespace {

PatternGroups groupsOf(const Model& model, const QString& backendName = u"ort-cpu"_s, Mode mode = Mode::Static)
{
    const auto backend = loadBackend(backendName);
    const Plan plan = provisionalPlan(model, *backend, {}, mode);
    return findGroups(model, *backend, &plan);
}

/// "2 integer Conv+Relu, 1 float GELU"
QString tally(const PatternGroups& found)
{
    const QStringList kinds{u"integer"_s, u"float"_s, u"recognised"_s, u"reference"_s};
    std::map<QString, int> counts;
    for (const PatternGroup& group : found.groups)
        ++counts[kinds[static_cast<int>(group.kind)] + u' ' + group.title];
    QStringList parts;
    for (const auto& [name, count] : counts)
        parts << QString::number(count) + u' ' + name;
    return parts.join(u", ");
}

/// Nodes that compute y from x, with constants for the usual formulas.
Model formula(const std::string& nodes)
{
    return modelFromText(R"(g (float[1,4,4,4] x, float[4,4,1,1] w, float[4] p, float[4,4] m) => (float[1,4,4,4] y)
        <float half = {0.5}, float one = {1}, float two = {2}, float three = {3}, float six = {6}, float zero = {0},
         float root2 = {1.4142135}, float cubic = {0.044715}, float slope = {0.7978846}> {)"
                             + nodes + "}",
                         {"w", "p", "m"});
}

QString recognising(const QByteArray& nodes)
{
    return extendDefaultBackend(R"("patterns": [{"name": "p", "title": "P", "fusion": "recognised", "nodes": )" + nodes
                                + "}]");
}

} // namespace

class TestGroups : public QObject {
    Q_OBJECT

private slots:
    void recognisesTheUsualShapes_data()
    {
        QTest::addColumn<QByteArray>("nodes");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const char* nodes, const char* expected) {
            QTest::newRow(name) << QByteArray(nodes) << QString::fromUtf8(expected);
        };
        row("conv", "a = Conv(x, w) b = BatchNormalization(a, p, p, p, p) y = Clip(b, zero, six)",
            "1 integer Conv+BatchNorm+Clip");
        row("linear", "a = MatMul(x, m) y = Add(p, a)", "1 integer MatMul+Add");
        row("residual", "a = Conv(x, w) b = Add(a, x) c = Relu(b) y = Conv(c, w)",
            "1 integer Add+Relu, 2 integer Conv");
        row("residual in the tail", "a = Conv(x, w) b = Add(a, x) y = Relu(b)",
            "1 integer Conv, 1 recognised Add+Relu");
        row("gelu", "a = Div(x, root2) b = Erf(a) c = Add(b, one) d = Mul(x, c) y = Mul(d, half)", "1 float GELU");
        row("gelu, halved first", "h = Mul(half, x) a = Div(x, root2) b = Erf(a) c = Add(one, b) y = Mul(h, c)",
            "1 float GELU");
        row("not gelu", "a = Div(x, three) b = Erf(a) c = Add(b, one) d = Mul(x, c) y = Mul(d, half)", "");
        row("gelu by tanh",
            "a = Pow(x, three) b = Mul(a, cubic) c = Add(x, b) d = Mul(c, slope) e = Tanh(d) f = Add(e, one) h = "
            "Mul(x, half) y = Mul(h, f)",
            "1 float GELU (tanh)");
        row("silu", "a = Sigmoid(x) y = Mul(x, a)", "1 float SiLU");
        row("gate of another value", "n = Neg(x) a = Sigmoid(n) y = Mul(x, a)", "");
        row("hard swish", "a = Add(x, three) b = Clip(a, zero, six) c = Mul(x, b) y = Div(c, six)",
            "1 recognised HardSwish");
        row("layer norm",
            "a = ReduceMean<axes=[-1]>(x) b = Sub(x, a) c = Pow(b, two) d = ReduceMean<axes=[-1]>(c) e = Add(d, half) "
            "f = Sqrt(e) "
            "n = Div(b, f) h = Mul(n, p) y = Add(h, p)",
            "1 float LayerNorm");
        row("attention", "a = MatMul(x, x) b = Div(a, two) c = Add(x, b) d = Softmax(c) y = MatMul(d, x)",
            "2 integer MatMul, 1 recognised Attention");
    }

    void recognisesTheUsualShapes()
    {
        QFETCH(QByteArray, nodes);
        QTEST(tally(groupsOf(formula(nodes.toStdString()))), "expected");
    }

    void saysWhatAGroupBecomes()
    {
        const Model model = formula("a = Conv(x, w) y = Relu(a)");
        const PatternGroup integer = groupsOf(model).groups.at(0);
        QCOMPARE(integer.becomes, "QLinearConv");
        QCOMPARE(integer.nodes, std::vector({nodeWriting(model, "a").id, nodeWriting(model, "y").id}));
        const PatternGroup stored = groupsOf(model, u"ort-cpu"_s, Mode::Weights).groups.at(0);
        QCOMPARE(stored.kind, GroupKind::FloatFusion);
        QCOMPARE(stored.becomes, "Conv");
    }

    void explainsNearMisses()
    {
        const Model model = formula("a = Conv(x, w) b = BatchNormalization(a, p, p, p, p) c = Relu(b) y = Sub(c, a)");
        const PatternGroups found = groupsOf(model);
        QCOMPARE(tally(found), u"1 integer Conv"_s);
        QCOMPARE(found.nearMisses.size(), 1U);
        QCOMPARE(found.nearMisses[0].title, u"Conv+BatchNorm+Relu"_s);
        QCOMPARE(found.nearMisses[0].node, nodeWriting(model, "a").id);
        QCOMPARE(found.nearMisses[0].cause.english(), u"Not fused: the Conv’s output has a second reader."_s);

        QVERIFY(groupsOf(formula("a = Conv(x, w) y = Add(a, p)"))
                    .nearMisses.at(0)
                    .cause.english()
                    .contains(u"varies within a channel"));
    }

    void matchesBranchesWildcardsAndOtherDomains()
    {
        const QString backend =
            recognising(R"([{"op": "*", "id": "left", "inputs": ["$x"]}, {"op": "Abs", "inputs": ["$x"]},
            {"op": "BiasGelu", "domain": "com.microsoft", "inputs": ["left", "previous"], "commutative": true}])");
        QCOMPARE(tally(groupsOf(formula("a = Abs(x) b = Cos(x) y = com.microsoft.BiasGelu(a, b)"), backend)),
                 u"1 recognised P"_s);
        QCOMPARE(tally(groupsOf(formula("a = Abs(x) b = Cos(m) y = com.microsoft.BiasGelu(a, b)"), backend)),
                 QString());
    }

    void checksAttributes()
    {
        const QString backend =
            recognising(R"([{"op": "Elu", "attributes": {"alpha": {"one_of": [0.1, 1], "default": 1}}},
            {"op": "MaxPool", "attributes": {"kernel_shape": {"max": 2}, "auto_pad": "SAME_UPPER"}}])");
        const auto found = [&](const std::string& elu, const std::string& kernel) {
            return groupsOf(
                formula("a = Elu" + elu + "(x) y = MaxPool<auto_pad=\"SAME_UPPER\", kernel_shape=" + kernel + ">(a)"),
                backend);
        };
        QCOMPARE(found("", "[2,2]").groups.size(), 1U);
        QCOMPARE(found("<alpha=0.1>", "[1,2]").groups.size(), 1U);
        QCOMPARE(found("", "[2,3]").nearMisses.at(0).cause.english(),
                 u"Not fused: the MaxPool’s kernel_shape is [2, 3], where the rule asks for “kernel_shape: ≤ 2”."_s);
        QVERIFY(found("<alpha=0.3>", "[2,2]").groups.empty());
    }

    void looksIntoBodies()
    {
        const Model model = modelFromText(R"(g (bool c, float[1,4] x) => (float[1,4] y) {
            y = If(c) <then_branch = t () => (float[1,4] a) { s = Sigmoid(x) a = Mul(s, x) },
                       else_branch = e () => (float[1,4] b) { b = Neg(x) }> })");
        QCOMPARE(tally(groupsOf(model)), u"1 float SiLU"_s);
    }

    void copesWithFiftyThousandNodesThatShareAValue()
    {
        constexpr int blocks = 12'500;
        Model model = formula("y = Identity(x)");
        model.graph.nodes.clear();
        std::string last = "x";
        const auto append = [&](const char* op, std::vector<std::string> inputs) {
            const NodeId id = model.newNodeId();
            last = "v" + std::to_string(id);
            model.graph.nodes.push_back(
                {.id = id, .origins = {id}, .op = op, .inputs = std::move(inputs), .outputs = {last}});
        };
        for (int block = 0; block < blocks; ++block) {
            append("Add", {last, "x"});
            append("Relu", {last});
            append("Conv", {last, "w"});
            append("Relu", {last});
        }
        model.graph.outputs = {last};
        QCOMPARE(tally(groupsOf(model)), u"12499 integer Add+Relu, 12500 integer Conv+Relu, 1 recognised Add+Relu"_s);
    }

    void findsThePatternsOfRealModels_data()
    {
        QTest::addColumn<QString>("expected");
        QTest::newRow("vittrack") << u"3 float GELU, 6 float LayerNorm, 11 integer Conv, 12 integer Conv+Relu, "
                                     "6 integer MatMul, 12 integer MatMul+Add, 3 recognised Attention, "
                                     "6 recognised Conv+HardSwish, 1 recognised LayerNorm"_s;
        QTest::newRow("ppocr_cls") << u"7 integer Add, 9 integer Conv, 29 integer Conv+BatchNorm, "
                                      "6 integer Conv+BatchNorm+Relu, 9 integer Conv+Relu, "
                                      "1 integer GlobalAveragePool, 1 integer MatMul+Add, 1 integer Mul, "
                                      "18 recognised Conv+HardSwish, 9 recognised Squeeze-and-excite"_s;
        QTest::newRow("yolox_nano") << u"7 integer Add, 13 integer Concat, 113 integer Conv, 3 integer MaxPool, "
                                       "104 integer Mul, 2 integer Resize, 104 integer Sigmoid, "
                                       "104 recognised Conv+SiLU"_s;
        QTest::newRow("kws_dscnn_qdq_int8") << u"1 reference DQ → AveragePool → Q, 9 reference DQ → Conv+Relu → Q, "
                                               "1 reference DQ → Gemm → Q, 1 reference DQ → Softmax → Q"_s;
        QTest::newRow("mnist_cntk") << u"2 integer Conv+Add+Relu, 1 integer MatMul+Add, 2 integer MaxPool"_s;
        QTest::newRow("magika_v3_3") << u"1 integer Conv, 1 integer MatMul, 1 integer MatMul+Add, "
                                        "2 recognised GELU (tanh), 1 recognised MatMul+Add"_s;
        QTest::newRow("silero_vad") << u"4 integer Conv, 8 integer Conv+Relu, 4 integer LSTM"_s;
    }

    void findsThePatternsOfRealModels()
    {
        QL_REQUIRE_SHARED_DATA();
        const Model model = loadModel(sharedPath(u"models/%1.onnx"_s.arg(QLatin1StringView(QTest::currentDataTag()))));
        QTEST(tally(groupsOf(model)), "expected");
    }
};

QTEST_GUILESS_MAIN(TestGroups)
#include "tst_groups.moc"
