#include "core/backend/backend_files.h"
#include "core/plan/planner.h"
#include "tests/support/plans.h"
#include "tests/support/saved_quantization.h"

#include <QTest>

using namespace ql;
using namespace ql::test;

namespace {

/// Nodes that compute y from an image x, with weights for 1×1 and depthwise Convs.
Model convNet(const std::string& nodes, const std::string& outputs = "float[?,?,?,?] y")
{
    return modelFromText(
        "g (float[1,4,6,6] x, float[4,4,1,1] w, float[4,4,1,1] v, float[4,1,3,3] dw, float[4,8,1,1] joint) => ("
            + outputs + R"() <float zero = {0}, float six = {6}, float low = {0.25}, float big = {640},
                             float[4] p = {1, 0.5, 2, 1}, float[4] twice = {1, 1, 2, 2}, int64[4] same = {1, 4, 6, 6}> {)"
            + nodes + "}",
        {"w", "v", "dw", "joint"});
}

Model attentionWith(const std::string& masking, float fill, const std::string& shape = "1,4,8")
{
    Model model = modelFromText(
        "g (float[" + shape + "] x, bool[1,1,4] keep, float[8,8] w, float[8] bias, float[8,8] v) => (float[" + shape
            + R"(] y) <float fill = {0}, float zero = {0}, float[4] fixed = {0, 0, 0, 0}> {
            q = MatMul(x, w) qb = Add(q, bias) k = Transpose<perm=[0,2,1]>(qb) s = MatMul(qb, k) )"
            + masking + R"( p = Softmax(m) c = MatMul(p, qb) r = Add(c, x) y = MatMul(r, v) })",
        {"w", "bias", "v"});
    setWeight(model, "fill", Tensor::scalar(fill));
    setWeight(model, "fixed", Tensor::from<float>({4}, {0, 0, fill, fill}));
    return model;
}

Model product(const std::string& signature, const std::string& nodes, const std::vector<std::string>& weights = {"w"})
{
    return modelFromText("g " + signature + " {" + nodes + "}", weights);
}

} // namespace

/// Where Q/DQ goes on the default backend, checked against what the runtime then does.
class TestPlanner : public QObject {
    Q_OBJECT

private slots:
    void aResidualBlockRunsWhollyOnIntegers()
    {
        const Model model = convNet(
            R"(a = Conv(x, w) b = BatchNormalization(a, p, p, p, p) c = Relu(b) d = Conv<group=4, pads=[1,1,1,1]>(c, dw)
            e = Add(d, c) f = Relu(e) h = MaxPool<kernel_shape=[2,2]>(f) y = Conv(h, v))");
        const Planning planning = planFor(model);
        QCOMPARE(planning.outcomes(u"a b c d e f h y"_s), u"int8 int8 int8 int8 int8 int8 int8 int8"_s);
        QCOMPARE(planning.quantizedValues(), u"c d f h x y"_s);
        QCOMPARE(planning.plan.activations.at("h").owner, "f");
        QVERIFY(!planning.plan.activations.at("h").observed);
        QVERIFY(planning.weight("w").canSaturate && !planning.weight("dw").canSaturate);
        QVERIFY(!planFor(model, {.backend = u"ort-cpu-vnni"_s}).weight("w").canSaturate);

        auto kernels = quantizeAndSave(model, plainSettings()).kernels;
        QCOMPARE(kernels["QLinearConv"], 3);
        QCOMPARE(kernels["QLinearAdd"], 1);
        QCOMPARE(kernels["QuantizeLinear"] + kernels["DequantizeLinear"] + kernels["Relu"], 2);
    }

    void cheapOperatorsNeedIntegersOnBothSides()
    {
        const Planning planning =
            planFor(convNet(R"(a = Mul(x, six) b = Reshape(a, same) c = Conv(b, w) d = Sigmoid(c) e = Tanh(d)
            f = Conv(e, v) h = Sigmoid(f) i = Mul(f, h) y = Conv(i, w))"));
        QCOMPARE(planning.outcomes(u"a b d e h i"_s),
                 u"float_neighbours float_neighbours float_neighbours no_rule int8 int8"_s);
        QCOMPARE(planning.quantizedValues(), u"b c e f h i y"_s);
    }

    void boxesAndScoresNeverShareAScale()
    {
        const Model model =
            convNet("a = Conv(x, w) b, c = Split<axis=1>(a) d = Mul(b, big) e = Sigmoid(c) y = Concat<axis=1>(d, e)");
        QCOMPARE(planFor(model).outcomes(u"a b d e y"_s),
                 u"int8 decode_tail decode_tail final_activation decode_tail"_s);
        const SavedQuantization saved = quantizeAndSave(model, plainSettings());
        const auto scores = [](const Tensor& output) { return output.reshaped({2, 72}).rows(1, 1); };
        QVERIFY(largestDifference(scores(saved.expected[0]), scores(saved.outputs[0])) < 0.02);

        QCOMPARE(planFor(model, {.techniques = {{Technique::Structure, false}}}).outcomes(u"b d e y"_s),
                 u"int8 int8 final_activation int8"_s);
        const Rule fix = planFor(model).at("e").reason.fix.value();
        QCOMPARE(planFor(model, {.rules = {fix}}).outcomes(u"d e"_s), u"decode_tail int8"_s);
    }

    void theRampAfterASoftmaxBelongsToTheTail()
    {
        Model model = product("(float[1,4,6,6] x, float[4,4,1,1] w, float[1,4,1,1] ramp) => (float[1,1,6,6] y)",
                              "a = Conv(x, w) b = Softmax<axis=1>(a) y = Conv(b, ramp)", {"w", "ramp"});
        QCOMPARE(planFor(model).outcomes(u"a b y"_s), u"int8 decode_tail decode_tail"_s);
    }

    void masksStayFloatUpToSoftmax_data()
    {
        QTest::addColumn<QByteArray>("masking");
        QTest::addColumn<float>("fill");
        for (const float fill :
             {-10000.F, std::numeric_limits<float>::lowest(), -std::numeric_limits<float>::infinity()}) {
            QTest::addRow("added %g", fill) << QByteArray("mask = Where(keep, zero, fill) m = Add(s, mask)") << fill;
            QTest::addRow("where %g", fill) << QByteArray("m = Where(keep, s, fill)") << fill;
            QTest::addRow("constant %g", fill) << QByteArray("m = Add(s, fixed)") << fill;
        }
    }

    void masksStayFloatUpToSoftmax()
    {
        QFETCH(QByteArray, masking);
        QFETCH(float, fill);
        const Model model = attentionWith(masking.toStdString(), fill);
        const Planning planning = planFor(model);
        QCOMPARE(planning.outcomes(u"q s m p c r y"_s),
                 u"int8 int8 attention_mask attention_mask int8 transformer int8"_s);
        QCOMPARE(planning.quantizedValues(), u"k p qb r x"_s);

        NamedTensors inputs = randomInputs(model);
        inputs.at(1).second = Tensor::fromVector<std::uint8_t>(DataType::Bool, {1, 1, 4}, {1, 1, 1, 0});
        QL_VERIFY_SQNR(quantizeAndSave(model, plainSettings(), {inputs}), 25);
    }

    void everyMatMulOfATransformerIsAnIntegerKernel()
    {
        for (const char* shape : {"1,4,8", "N,4,8"}) {
            auto kernels = quantizeAndSave(attentionWith("m = Add(s, fixed)", -10000, shape), plainSettings()).kernels;
            QCOMPARE(kernels["MatMul"] + kernels["Gemm"] + kernels["FusedMatMul"], 0);
            QCOMPARE(kernels["Softmax"], 1);
        }
    }

    void attentionIsStillSeenOnceItsOpsetIsRaised()
    {
        const Model model = modelFromText(R"(g (float[1,4,8] x, float[8,8] w) => (float[1,4,8] y) {
            q = MatMul(x, w) k = Transpose<perm=[0,2,1]>(q) s = MatMul(x, k) p = Softmax<axis=1>(s) y = MatMul(p, x) })",
                                          {"w"}, 11);
        QCOMPARE(planFor(model).outcomes(u"k s p y"_s), u"float_neighbours int8 transformer int8"_s);
    }

    void aProductStaysAnIntegerKernelBeforeAFloatActivation_data()
    {
        QTest::addColumn<QByteArray>("signature");
        QTest::addColumn<QByteArray>("nodes");
        for (const char* op : {"Relu", "Sigmoid", "Tanh", "Erf"}) {
            const QByteArray last = " c = " + QByteArray(op) + "(a) y = Neg(c)";
            const QByteArray weights = " x, float[8,8] w, float[8] b) => (float";
            QTest::addRow("gemm %s", op) << "(float[2,8]" + weights + "[2,8] y)" << "a = Gemm(x, w, b)" + last;
            QTest::addRow("fixed %s", op)
                << "(float[1,2,8]" + weights + "[1,2,8] y)" << "m = MatMul(x, w) a = Add(m, b)" + last;
            QTest::addRow("open %s", op) << "(float[N,T,8]" + weights + "[N,T,8] y)" << "a = MatMul(x, w)" + last;
        }
    }

    void aProductStaysAnIntegerKernelBeforeAFloatActivation()
    {
        QFETCH(QByteArray, signature);
        QFETCH(QByteArray, nodes);
        auto kernels =
            quantizeAndSave(product(signature.toStdString(), nodes.toStdString(), {"w", "b"}), plainSettings()).kernels;
        QCOMPARE(kernels["QGemm"] + kernels["QLinearMatMul"] + kernels["MatMulIntegerToFloat"], 1);
    }

    void dropoutDoesNotInterruptIntegers()
    {
        const Model model = convNet("a = Conv(x, w) b = Concat<axis=1>(a, a) c = Dropout(b) y = Conv(c, joint)");
        SavedQuantization saved = quantizeAndSave(model, plainSettings());
        QCOMPARE(saved.kernels["QuantizeLinear"] + saved.kernels["DequantizeLinear"], 2);
        QL_VERIFY_SQNR(saved, 28);
    }

    void weightsGetTheAxisOfTheirOutputChannels_data()
    {
        QTest::addColumn<QByteArray>("signature");
        QTest::addColumn<QByteArray>("nodes");
        QTest::addColumn<int>("axis");
        const auto row = [](const char* name, const QByteArray& inputs, const QByteArray& nodes, int rank, int axis) {
            QTest::newRow(name) << "(" + inputs + ") => (float[" + QByteArray("?,").repeated(rank).chopped(1) + "] y)"
                                << nodes << axis;
        };
        row("transposed conv", "float[1,3,4,4] x, float[3,5,2,2] w, float[5] b", "y = ConvTranspose(x, w, b)", 4, 1);
        row("square transposed conv", "float[1,4,4,4] x, float[4,4,2,2] w, float[4] b", "y = ConvTranspose(x, w, b)", 4,
            1);
        row("grouped transposed conv", "float[1,4,4,4] x, float[4,3,2,2] w, float[6] b",
            "y = ConvTranspose<group=2>(x, w, b)", 4, -1);
        row("matrix", "float[2,3,8] x, float[8,4] w", "y = MatMul(x, w)", 3, 1);
        row("stack of matrices", "float[2,3,8] x, float[2,8,4] w", "y = MatMul(x, w)", 3, -1);
        row("vector", "float[2,3,8] x, float[8] w", "y = MatMul(x, w)", 2, -1);
        row("constant on the left", "float[8,4] x, float[3,8] w", "y = MatMul(w, x)", 2, -1);
        row("gemm", "float[5,4] x, float[4,3] w, float[1,3] b", "y = Gemm(x, w, b)", 2, 1);
        row("gemm transposed", "float[5,4] x, float[3,4] w, float b", "y = Gemm<transB=1>(x, w, b)", 2, 0);
        row("gemm scaled", "float[5,4] x, float[3,4] w, float[3] b", "y = Gemm<transB=1, alpha=2.0, beta=0.5>(x, w, b)",
            2, 0);
    }

    void weightsGetTheAxisOfTheirOutputChannels()
    {
        QFETCH(QByteArray, signature);
        QFETCH(QByteArray, nodes);
        const Model model =
            product(signature.toStdString(), nodes.toStdString(),
                    nodes.contains(", b)") ? std::vector<std::string>{"w", "b"} : std::vector<std::string>{"w"});
        QTEST(planFor(model).weight("w").axis.value_or(-1), "axis");
        QL_VERIFY_SQNR(quantizeAndSave(model, plainSettings()), 28);
        QL_VERIFY_SQNR(quantizeAndSave(model, plainSettings(Mode::Dynamic)), 28);
        QL_VERIFY_SQNR(quantizeAndSave(model, plainSettings(Mode::Static, u"tensorrt"_s)), 28);
    }

    void aBiasThatTheKernelCannotAddLeavesGemmItsWeightsOnly()
    {
        const std::string signature = "(float[5,4] x, float[4,3] w, float[5,3] b) => (float[5,3] y)";
        QCOMPARE(planFor(product(signature, "y = Gemm(x, w, b)")).outcomes(u"y"_s), u"weights"_s);
        QCOMPARE(planFor(product(signature, "y = Gemm(x, w, b)", {"w", "b"})).outcomes(u"y"_s), u"weights"_s);
    }

    void anActivationGoesOnlyWhereTheRangeEnforcesIt_data()
    {
        QTest::addColumn<QByteArray>("activation");
        QTest::addColumn<QString>("backend");
        QTest::addColumn<int>("highest");
        QTest::addColumn<int>("kept");
        const QString cpu = u"ort-cpu"_s;
        QTest::newRow("relu") << QByteArray("Relu(a)") << cpu << 255 << 0;
        QTest::newRow("relu6") << QByteArray("Clip(a, zero, six)") << cpu << 255 << 0;
        QTest::newRow("no upper bound") << QByteArray("Clip(a, zero)") << cpu << 255 << 0;
        QTest::newRow("no lower bound") << QByteArray("Clip(a, , low)") << cpu << 255 << 0;
        QTest::newRow("bounds without zero") << QByteArray("Clip(a, low, six)") << cpu << 255 << 1;
        QTest::newRow("range short of the type") << QByteArray("Clip(a, zero, low)") << cpu << 127 << 1;
        QTest::newRow("second reader") << QByteArray("Sub(r, a)") << cpu << 255 << 1;
        QTest::newRow("symmetric") << QByteArray("Relu(a)") << u"tensorrt"_s << 0 << 1;
    }

    void anActivationGoesOnlyWhereTheRangeEnforcesIt()
    {
        QFETCH(QByteArray, activation);
        QFETCH(QString, backend);
        QFETCH(int, highest);
        const std::string branch = activation.contains("(r,") ? "r = Relu(a) " : "";
        const Model model = convNet("a = Conv(x, w) " + branch + "b = " + activation.toStdString() + " y = Conv(b, v)");
        Settings settings = plainSettings(Mode::Static, backend);
        if (highest > 0)
            settings.defaults.activationRange = {0, highest};
        SavedQuantization saved = quantizeAndSave(model, settings);
        QTEST(countOps(saved.model, "Relu") + countOps(saved.model, "Clip"), "kept");
        QL_VERIFY_SQNR(saved, 20);
        if (backend == u"ort-cpu")
            QCOMPARE(saved.kernels["QLinearConv"], 2);
    }

    void onlyDataIsQuantized()
    {
        const Model model =
            convNet(R"(a = Conv(x, w) half = MaxPool<kernel_shape=[2,2], strides=[2,2]>(a) up = Resize(half, , twice)
            s = Shape(half) f = Cast<to=1>(s) m = Mul(f, twice) sizes = Cast<to=7>(m) again = Resize(half, , , sizes)
            sum = Add(up, again) both = Concat<axis=1>(sum, a) y = Conv(both, joint))");
        const Planning planning = planFor(model);
        QCOMPARE(planning.outcomes(u"up again both"_s), u"int8 int8 int8"_s);
        QCOMPARE(planning.quantizedValues(), u"a again both half sum up x y"_s);
        QCOMPARE(planning.plan.weights.size(), 2U);
        QL_VERIFY_SQNR(quantizeAndSave(model, plainSettings()), 25);

        const Plan everywhere = provisionalPlan(model, *loadBackend(u"qnn"_s), {}, Mode::Static);
        QCOMPARE(everywhere.nodes.at(nodeWriting(model, "m").id).reason.kind, "not_float");
    }

    void aConcatLendsItsScaleOnlyToInputsOfLikeBounds()
    {
        const auto owners = [](const std::string& second) {
            const Plan plan = planFor(convNet("a = Conv(x, w) b = Relu(a) " + second
                                              + " e = Concat<axis=1>(b, d) y = Conv(e, joint)"))
                                  .plan;
            return plan.activations.at("b").owner + plan.activations.at("d").owner;
        };
        QCOMPARE(owners("c = Conv(x, v) d = Relu(c)"), "ee");
        QCOMPARE(owners("d = Conv(x, v)"), "be");
    }

    void revisionsMoveWholeUnits()
    {
        const Model model = convNet("a = Conv(x, w) b = Relu(a) c = MaxPool<kernel_shape=[2,2]>(b) y = Conv(c, v)");
        const Reason reason{"sensitive", Message::literal(u"Sensitive."_s)};
        QCOMPARE(planFor(model, {}, {.keepFloat = {{nodeWriting(model, "b").id, reason}}}).outcomes(u"a b c y"_s),
                 u"sensitive! sensitive! float_neighbours! int8"_s);
        QCOMPARE(planFor(model, {}, {.floatValues = {{"c", reason}}}).outcomes(u"a c y"_s),
                 u"int8 sensitive! weights!"_s);
        const auto revised = [&](const char* value) {
            return PlanRevisions{.weightsOnly = {{nodeWriting(model, value).id, reason}}};
        };
        QCOMPARE(planFor(model, {}, revised("a")).outcomes(u"a b y"_s), u"weights! float_activation! int8"_s);
        QCOMPARE(planFor(model, {}, revised("c")).outcomes(u"a c y"_s), u"int8 sensitive! int8"_s);
        const Rule insisting{.match = u"a"_s, .settings = {.keepFloat = false}};
        QCOMPARE(planFor(model, {.rules = {insisting}}, revised("a")).outcomes(u"a"_s), u"int8"_s);
    }

    void eachModeHasItsForms()
    {
        const Model model = product(
            R"((int64[4,1] ids, float[20,8] table, float[1,32,8] w, float[1,32,8] r, float[8,8] m,
                                       float[4,1,1,1] k) => (float[?,?,?,?] y))",
            "e = Gather(table, ids) l = LSTM<hidden_size=8>(e, w, r) c = Conv(l, k) a = Add(c, c) y = MatMul(a, m)",
            {"table", "w", "r", "m", "k"});
        const QString nodes = u"e l c a y"_s;
        QCOMPARE(planFor(model).outcomes(nodes), u"weights dynamic int8 int8 int8"_s);
        QCOMPARE(planFor(model, {.mode = Mode::Dynamic}).outcomes(nodes),
                 u"weights dynamic weights no_weights dynamic"_s);
        QCOMPARE(planFor(model, {.mode = Mode::Weights}).outcomes(nodes),
                 u"weights weights weights no_weights weights"_s);
        QCOMPARE(planFor(model, {.rules = {{.match = u"y"_s, .settings = {.dynamic = true}}}}).outcomes(u"a y"_s),
                 u"float_neighbours dynamic"_s);
        QCOMPARE(effectiveMode(model, *loadBackend(u"ort-cpu"_s), {}, false), Mode::Dynamic);
        QCOMPARE(effectiveMode(convNet("y = Conv(x, w)"), *loadBackend(u"ort-cpu"_s), {}, false), Mode::Weights);
        QCOMPARE(effectiveMode(model, *loadBackend(u"tensorrt"_s), {}, false), Mode::Weights);
        QCOMPARE(effectiveMode(model, *loadBackend(u"qnn"_s), {}, false), Mode::Static);
        QCOMPARE(effectiveMode(model, *loadBackend(u"ort-cpu"_s), {}, true), Mode::Static);
    }

    void branchesAreCalibratedAndLoopsAreNot()
    {
        const Model model = product("(bool c, float[2,8] x, float[8,8] w) => (float[2,8] y)", R"(h = MatMul(x, w)
            y = If(c) <then_branch = t () => (float[2,8] a) { a = MatMul(h, w) }, else_branch = e () => (float[2,8] b) {
                b = If(c) <then_branch = u () => (float[2,8] n) { n = Neg(h) }, else_branch = v () => (float[2,8] deep) { deep = MatMul(h, w) }> }>)");
        const Planning planning = planFor(model);
        QCOMPARE(planning.outcomes(u"h a deep"_s), u"int8 int8 int8"_s);
        const Planning looping =
            planFor(product("(int64 turns, bool c, float[2,8] x, float[8,8] w) => (float[2,8] y)", R"(
            y = Loop(turns, c, x) <body = l (int64 turn, bool go, float[2,8] h) => (bool on, float[2,8] a) { on = Identity(go)
                a = If(go) <then_branch = u () => (float[2,8] n) { n = Neg(h) }, else_branch = v () => (float[2,8] deep) { deep = MatMul(h, w) }> }>)"));
        QCOMPARE(looping.outcomes(u"deep n"_s), u"dynamic no_weights"_s);
        QCOMPARE(looping.at("deep").reason.kind, "in_body");
        QCOMPARE(planFor(model, {.mode = Mode::Weights}).outcomes(u"h a deep"_s), u"weights weights weights"_s);
        QL_VERIFY_SQNR(quantizeAndSave(model, plainSettings()), 28);
        QCOMPARE(planFor(model, {.backend = u"qnn"_s}).plan.notices.at(0).kind, "control_flow");
    }

    void anOldOpsetGetsOneScale()
    {
        const Model model =
            modelFromText("g (float[1,4,6,6] x, float[4,4,1,1] w) => (float[1,4,6,6] y) { y = Conv(x, w) }", {"w"}, 11);
        const auto backend = loadBackend(u"ort-cpu"_s);
        QCOMPARE(prepareOptionsFor(model, *backend, {}, Mode::Static).minimumOpset, 13);
        QVERIFY(prepareOptionsFor(model, *backend, {}, Mode::Dynamic).minimumOpset <= 11);
        QVERIFY(!makePlan(model, model, *backend, {}, Mode::Static).weights.at(0).axis);
        QCOMPARE(makePlan(model, model, *backend, {}, Mode::Weights).weights.at(0).axis, 0);
    }

    void nothingIsQuantizedTwice()
    {
        const Model original = product("(float[1,4,6,6] x, float[4,4,1,1] w, float[6,6] m) => (float[1,4,6,6] y)",
                                       "a = Conv(x, w) b = Relu(a) y = MatMul(b, m)", {"w", "m"});
        for (const Mode mode : {Mode::Static, Mode::Dynamic, Mode::Weights}) {
            const Model once = quantizeAndSave(original, plainSettings(mode)).model;
            const Plan plan = provisionalPlan(once, *loadBackend(u"ort-cpu"_s), {}, Mode::Static);
            QVERIFY(plan.units.empty());
            const Node& conv = *std::ranges::find(once.graph.nodes, "Conv", &Node::op);
            QCOMPARE(plan.nodes.at(conv.id).precision, mode == Mode::Static ? Precision::Int8 : Precision::WeightsOnly);
            QCOMPARE(errorFrom([&] { requireSomethingQuantized(plan, once); }).value().kind(),
                     ErrorKind::AlreadyQuantized);
        }
    }
};

QTEST_GUILESS_MAIN(TestPlanner)
#include "tst_planner.moc"
