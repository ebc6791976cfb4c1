#include "core/passes/prepare.h"
#include "tests/edit/editing.h"
#include "tests/support/paths.h"

#include <QDir>

using namespace ql;
using namespace ql::test;

namespace {

/// Runs the original on each part of a batch that lies on the first axis of all inputs and outputs.
double worstSqnrByParts(const Model& original, const Model& edited, const NamedTensors& batch, std::int64_t oldSize)
{
    const std::vector<Tensor> whole = runModel(edited, batch);
    const Session session(original, {});
    double worst = std::numeric_limits<double>::infinity();
    for (std::int64_t first = 0; first < batch.front().second.shape().front(); first += oldSize) {
        NamedTensors part = batch;
        for (auto& [name, tensor] : part)
            tensor = tensor.rows(first, oldSize);
        const std::vector<Tensor> outputs = session.run(part);
        for (size_t output = 0; output < outputs.size(); ++output)
            worst = std::min(worst, sqnrOf(outputs[output], whole[output].rows(first, oldSize)));
    }
    return worst;
}

SetShapes withBatch(const Model& model, const Dimension& batch)
{
    SetShapes edit;
    for (const std::string& input : model.graph.inputs)
        (edit.inputs[input] = model.graph.typeOf(input).dimensions.value()).front() = batch;
    return edit;
}

} // namespace

class SetShapesTest : public QObject {
    Q_OBJECT

private slots:
    void changesBakedBatch_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("opset");
        const auto row = [](const char* name, const char* text, int opset = 17) {
            QTest::newRow(name) << QString::fromUtf8(text) << opset;
        };
        row("shared constant", R"(g (float[1,2,3] x, float[6] w) => (float[1,6] y) <int64[2] s = {1,6}> {
            a = Reshape(x, s)  b = Reshape(w, s)  y = Add(a, b) })");
        row("Constant node, free axis elsewhere", R"(g (float[1,2,3] x) => (float[1,6] y) {
            s = Constant<value = int64[2] {1,-1}>()  y = Reshape(x, s) })",
            9);
        row("declared open", R"(g (float[B,2,3] x) => (float[B,6] y) <int64[2] s = {1,-1}> { y = Reshape(x, s) })");
        row("computed shape with a baked entry",
            R"(g (float[1,2,3] x) => (float[1,3,2] y) <int64[1] one = {1}, int64[1] two = {2}> {
            d = Shape<start = 2>(x)  s = Concat<axis = 0>(one, d, two)  y = Reshape(x, s) })");
        row("batch × heads", R"(g (float[2,5,8] x) => (float[2,5,8] y)
            <int64[4] s = {2,5,2,4}, int64[3] m = {4,5,4}, int64[4] u = {2,2,5,4}, int64[3] o = {2,5,8}> {
            a = Reshape(x, s)  b = Transpose<perm = [0,2,1,3]>(a)  c = Reshape(b, m)  k = Transpose<perm = [0,2,1]>(c)
            p = MatMul(c, k)  q = Softmax(p)  d = MatMul(q, c)  e = Reshape(d, u)  f = Transpose<perm = [0,2,1,3]>(e)
            y = Reshape(f, o) })");
        row("steps first, with a mask for each head",
            R"(g (float[1,5,8] x, float[8,8] w, float[2,5,5] wMask) => (float[1,5,8] y)
            <int64[3] heads = {5,2,4}, int64[2] flat = {5,8}, int64[3] back = {5,1,8}> {
            t = Transpose<perm = [1,0,2]>(x)  a = Reshape(t, heads)  b = Transpose<perm = [1,0,2]>(a)
            k = Transpose<perm = [0,2,1]>(b)  p = MatMul(b, k)  m = Add(p, wMask)  c = MatMul(m, b)
            d = Transpose<perm = [1,0,2]>(c)  e = Reshape(d, flat)  f = Gemm(e, w)  h = Reshape(f, back)
            y = Transpose<perm = [1,0,2]>(h) })");
        row("Reshape for Transpose, and a first state",
            R"(g (float[1,5,3] x, float[1,16,3] w, float[1,16,4] wr, float[1,1,4] wh)
            => (float[1,4] y) <int64[3] s = {5,1,3}, int64[2] o = {1,4}> {
            a = Reshape(x, s)  all, h = LSTM<hidden_size = 4>(a, w, wr, , , wh, wh)  y = Reshape(h, o) })");
        row("Resize",
            R"(g (float[1,2,3,3] x) => (float[1,2,6,6] y) <int64[4] s = {1,2,6,6}> { y = Resize(x, , , s) })");
        row("class token", R"(g (float[1,3,4] x, float[4] w) => (float[1,4,4] y) <int64[3] s = {1,1,4}> {
            t = Expand(w, s)  y = Concat<axis = 1>(t, x) })");
        row("Tile and ConstantOfShape",
            R"(g (float[2,3] x, float[1,3] w) => (float[2,6] y) <int64[2] r = {2,1}, int64[2] s = {2,3}> {
            t = Tile(w, r)  a = Add(x, t)  z = ConstantOfShape(s)  y = Concat<axis = -1>(a, z) })");
        row("Expand of data", R"(g (float[2,1,3] x) => (float[2,2,3] y) <int64[3] s = {2,2,3}> { y = Expand(x, s) })");
        row("Slice",
            R"(g (float[1,6] x) => (float[1,3] y) <int32[2] a = {0,0}, int32[2] b = {1,3}> { y = Slice(x, a, b) })");
        row("Slice with attributes",
            R"(g (float[1,6] x) => (float[1,3] y) { y = Slice<starts = [0,0], ends = [1,3]>(x) })", 9);
        row("Squeeze without axes", R"(g (float[2,3,1] x) => (float[2,3] y) { y = Squeeze(x) })");
        row("indices with the sample's number",
            R"(g (float[2,3] x) => (float[2,2] y) <int64[2,2,2] i = {0,2,0,1,1,2,1,1}> {
            y = GatherND(x, i) })");
        row("stored places in a flattened batch", R"(g (float[2,3] x) => (float[2,2] y)
            <int64[1] s = {-1}, int64[2,2] i = {2,1,5,4}> { f = Reshape(x, s)  y = Gather(f, i) })");
        row("float16", R"(g (float[1,2,3] x) => (float[1,6] y) <int64[2] s = {1,6}> {
            h = Cast<to = 10>(x)  r = Reshape(h, s)  y = Cast<to = 1>(r) })");
        row("If", R"(g (float[1,2,3] x) => (float[1,6] y) <int64[2] s = {1,6}, bool c = {1}> {
            y = If<then_branch = a () => (float[1,6] p) { p = Reshape(x, s) },
                   else_branch = b () => (float[1,6] q) { n = Neg(x)  q = Reshape(n, s) }>(c) })");
        row("Loop",
            R"(g (float[1,6] x) => (float[1,6] y) <int64 n = {2}, bool c = {1}, int64[3] s = {1,2,3}, int64[2] f = {1,6}> {
            l = Loop<body = b (int64 i, bool go, float[1,6] v) => (bool on, float[1,6] u) {
                on = Identity(go)  a = Reshape(v, s)  e = Softmax(a)  u = Reshape(e, f) }>(n, c, x)
            y = Reshape(l, f) })");
        row("function",
            R"(<ir_version: 8, opset_import: ["" : 17, "own" : 1]> g (float[1,2,3] x) => (float[1,6] y) { y = own.Flat(x) }
            <domain: "own", opset_import: ["" : 17]> Flat (a) => (b) { s = Constant<value = int64[2] {1,6}>()  b = Reshape(a, s) })");
    }

    void changesBakedBatch()
    {
        QFETCH(QString, text);
        QFETCH(int, opset);
        const Model original = modelWithWeights(text, opset);
        const std::int64_t oldSize = randomInputs(original).front().second.shape().front();
        for (const Dimension& batch : {Dimension{.size = 4}, Dimension{.symbol = "N"}}) {
            const SetShapes edit = withBatch(original, batch);
            QCOMPARE(refusalOf(original, edit), QString());
            const Edited edited = editedBy(original, edit);
            QVERIFY(edited.checks.front().outputsEqual);
            QCOMPARE(outputText(edited.model).section(u',', 0, 0), dimensionsText({batch}));
            QVERIFY(worstSqnrByParts(original, edited.model, randomInputs(edited.model, 3, 6), oldSize) > 90);

            const Edited back = editedBy(edited.model, withBatch(original, {.size = 1}));
            QVERIFY(back.checks.front().outputsEqual);
            QVERIFY(worstSqnrByParts(back.model, original, randomInputs(original), 1) > 90);
        }
    }

    void changesOtherSizes_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("shapes");
        QTest::addColumn<QString>("output");
        QTest::addColumn<bool>("isCompared");
        const QString steps =
            uR"(g (float[5,1,3] x, float[1,16,3] w, float[1,16,4] wr) => (float[5,1,4] y) <int64[3] s = {5,1,4}> {
            all = LSTM<hidden_size = 4>(x, w, wr)  y = Reshape(all, s) })"_s;
        QTest::newRow("batch on the second axis") << steps << u"x=5,4,3"_s << u"5,4,4"_s << true;
        QTest::newRow("steps on the first axis") << steps << u"x=9,1,3"_s << u"9,1,4"_s << false;
        QTest::newRow("both open") << steps << u"x=T,B,3"_s << u"T,B,4"_s << true;
        const QString shared = u"g (float[B,T] x, float[B,T] m) => (float[B,T] y) { y = Mul(x, m) }"_s;
        QTest::newRow("names bind other inputs") << shared << u"x=2,7"_s << u"2,7"_s << true;
        QTest::newRow("new names") << shared << u"x=batch,length"_s << u"batch,length"_s << true;
        const QString table =
            uR"(g (float[1,4,2] x, float[1,6,2] w) => (float[1,4,2] y) <int64[1] a = {0}, int64[1] b = {4}, int64[1] c = {1}> {
            p = Slice(w, a, b, c)  y = Add(x, p) })"_s;
        QTest::newRow("longer slice of a table") << table << u"x=1,6,2"_s << u"1,6,2"_s << false;
        QTest::newRow("open up to a table's length") << table << u"x=1,T,2"_s << u"1,T,2"_s << true;
    }

    void changesOtherSizes()
    {
        QFETCH(QString, text);
        QFETCH(QString, shapes);
        const Model original = modelWithWeights(text);
        QCOMPARE(refusalOf(original, shapesFrom(shapes)), QString());
        const Edited edited = editedBy(original, shapesFrom(shapes));
        QTEST(outputText(edited.model), "output");
        QTEST(edited.checks.front().outputsEqual, "isCompared");
    }

    void givesWhatAnExportAtThatSizeWould()
    {
        const auto exported = [](int height, int width) {
            return modelWithWeights(uR"(g (float[1,2,%1,%2] x) => (float[1,2,%1,%2] y)
                <int64[4] up = {1,2,%1,%2}, int64[3] flat = {1,2,%3}, int64[6] windows = {1,2,%4,2,%5,2}> {
                p = MaxPool<kernel_shape = [2,2], strides = [2,2]>(x)  r = Resize(p, , , up)  a = Add(r, x)
                f = Reshape(a, flat)  s = Softmax(f)  v = Reshape(s, windows)  m = Softmax(v)  y = Reshape(m, up) })"_s
                                        .arg(height)
                                        .arg(width)
                                        .arg(height * width)
                                        .arg(height / 2)
                                        .arg(width / 2));
        };
        const Model expected = exported(6, 10);
        for (const QString& shapes : {u"x=1,2,6,10"_s, u"x=1,2,H,W"_s, u"x=N,2,H,10"_s, u"x=N,2,?,?"_s}) {
            QCOMPARE(refusalOf(exported(4, 4), shapesFrom(shapes)), QString());
            QVERIFY(compareOutputs(expected, editedBy(exported(4, 4), shapesFrom(shapes)).model).largest < 1e-6);
        }
    }

    void namesWhatPreventsIt_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("shapes");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const char* text, const char* shapes, const char* expected) {
            QTest::newRow(name) << QString::fromUtf8(text) << QString::fromUtf8(shapes) << QString::fromUtf8(expected);
        };
        row("mean over the batch", R"(g (float[1,4] x) => (float[1,4] y) {
            a = Relu(x)  m = ReduceMean<axes = [0]>(a)  b = Add(a, m)  y = Tanh(b) })",
            "x=4,4", "(ReduceMean)");
        row("mixing that barely shows", R"(g (float[1,4] x) => (float[1,4] y) <float big = {3000}> {
            m = ReduceMean<axes = [0]>(x)  a = Add(x, m)  y = Add(a, big) })",
            "x=4,4", "(ReduceMean)");
        row("first sample only", "g (float[1,4] x) => (float[4] y) <int64 i = {0}> { a = Gather(x, i)  y = Relu(a) }",
            "x=N,4", "(Gather)");
        row("a weight for each row", "g (float[2,4] x, float[2,4] w) => (float[2,4] y) { a = Mul(x, w)  y = Relu(a) }",
            "x=4,4", "(Mul)");
        row("squeezed batch", "g (float[1,4] x) => (float[4] y) <int64[1] i = {0}> { y = Squeeze(x, i) }", "x=4,4",
            "(Squeeze)");
        const char* dense =
            R"(g (float[1,2,2] x, float[4,3] w) => (float[1,3] y) <int64[2] s = {-1,4}> { f = Reshape(x, s)  y = MatMul(f, w) })";
        row("dense layer", dense, "x=1,4,2", "(MatMul)");
        row("dense layer, open", dense, "x=1,H,2", "(MatMul)");
        row("picture that would turn into samples", R"(g (float[1,2,2,3] x, float[3,2] w) => (float[1,2] y)
            <int64[2] s = {-1,3}> { c = Transpose<perm = [0,3,1,2]>(x)
            p = AveragePool<kernel_shape = [2,2], strides = [2,2]>(c)  l = Transpose<perm = [0,2,3,1]>(p)
            f = Reshape(l, s)  y = MatMul(f, w) })",
            "x=1,4,4,3", "(MatMul)");
        row("batch too large to run", "g (float[1,4] x) => (float[1,4] y) { y = Softmax<axis = 0>(x) }",
            "x=100000000,4", "(Softmax)");
        row("rank", dense, "x=1,4", "each of its axes");
        row("misspelt", dense, "X=1,2,2", "Did you mean “x”");
        row("absurd", dense, "x=2000000000,2000000000,2000000000", "too large");
        row("input left behind", "g (float[2,4] x, float[2,4] m) => (float[2,4] y) { y = Mul(x, m) }", "x=4,4",
            "together");
    }

    void namesWhatPreventsIt()
    {
        QFETCH(QString, text);
        QFETCH(QString, shapes);
        QFETCH(QString, expected);
        const QString refusal = refusalOf(modelWithWeights(text), shapesFrom(shapes));
        QVERIFY2(refusal.contains(expected), qPrintable(refusal));
    }

    void fixesAnOpenBatchThatIsMixedByDesign()
    {
        const Edited edited =
            editedBy(modelWithWeights(u"g (float[N,4] x) => (float[N,4] y) { y = Softmax<axis = 0>(x) }"_s),
                     shapesFrom(u"x=4,4"_s));
        QCOMPARE(outputText(edited.model), u"4,4"_s);
        QVERIFY(edited.checks.front().finding.english().contains("(Softmax)"_L1));
    }

    void saysWhatItCouldNotCheck_data()
    {
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("finding");
        QTest::newRow("noise") << u"r = RandomNormalLike(x)  a = Add(x, r)"_s << u"random"_s;
        QTest::newRow("NaN") << u"n = Neg(x)  a = Log(n)"_s << u"no finite values"_s;
        QTest::newRow("custom operator") << u"a = own.Thing(x)"_s << u"own:Thing"_s;
    }

    void saysWhatItCouldNotCheck()
    {
        QFETCH(QString, body);
        QFETCH(QString, finding);
        const Model original = modelWithWeights(uR"(<ir_version: 8, opset_import: ["" : 17, "own" : 1]>
            g (float[1,2,3] x) => (float[1,6] y) <float[1,2,3] a, int64[2] s = {1,6}> { %1  y = Reshape(a, s) })"_s.arg(
            body));
        const Edited edited = editedBy(original, shapesFrom(u"x=4,2,3"_s));
        QVERIFY(!edited.checks.front().outputsEqual);
        QVERIFY2(edited.checks.front().finding.english().contains(finding),
                 qPrintable(edited.checks.front().finding.english()));
        QCOMPARE(outputText(edited.model), u"4,6"_s);
    }

    void realModelsTakeABatchOfFour()
    {
        QL_REQUIRE_SHARED_DATA();
        for (const QFileInfo& file : QDir(sharedPath(u"models"_s)).entryInfoList({u"*.onnx"_s})) {
            const Model original = loadModel(file.filePath());
            const bool hasState = original.graph.inputs.size() == 3;
            for (const Dimension& batch : {Dimension{.size = 4}, Dimension{.symbol = "N"}}) {
                const Edited edited = editedBy(
                    original, hasState ? shapesFrom(u"input=%1,576 state=2,%1,128"_s.arg(dimensionsText({batch})))
                                       : withBatch(original, batch));
                QVERIFY2(edited.checks.front().outputsEqual, qPrintable(file.fileName()));
                QVERIFY2(edited.checks.front().finding.english().contains("each row equals"_L1),
                         qPrintable(file.fileName()));
                const std::string& first = original.graph.inputs.front();
                Shape shape(edited.model.graph.typeOf(first).dimensions.value().size(), -1);
                shape.front() = 4;
                const NamedTensors inputs = syntheticInputs(edited.model, {{first, shape}});
                QCOMPARE(runModel(edited.model, inputs).front().shape().front(), 4);
            }
        }
    }
};

QTEST_GUILESS_MAIN(SetShapesTest)
#include "tst_set_shapes.moc"
