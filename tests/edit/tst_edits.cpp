#include "core/base/export_signature.h"
#include "core/base/output_file.h"
#include "core/edit/save_edited.h"
#include "tests/edit/editing.h"

#include <QTemporaryDir>
#include <QTest>

using namespace ql;
using namespace ql::test;

namespace {

using Names = std::vector<std::string>;

Model residualModel()
{
    return modelWithWeights(uR"(g (float[N,4] x, float[N,4] extra, float[4,4] w1, float[4,4] w2) => (float[N,4] y) {
        stem = MatMul(x, w1)  hidden = Relu(stem)  branch = MatMul(hidden, w2)  sum = Add(branch, stem)  y = Mul(sum, extra) })"_s);
}

} // namespace

class EditsTest : public QObject {
    Q_OBJECT

private slots:
    void readsDimensions()
    {
        const auto read = [](const QString& text) {
            return dimensionsText(parseDimensions(text).value_or(std::vector<Dimension>()));
        };
        for (const QString& text : {u"N,3,8"_s, u"Nx3X8"_s, u"N×3×8"_s, u"[N, 3, 8]"_s, u"(N,3x8)"_s})
            QCOMPARE(read(text), u"N,3,8"_s);
        QCOMPARE(read(u"-1,max_len,?"_s), u"?,max_len,?"_s);
        for (const QString& text : {u""_s, u"1,,3"_s, u"0,3"_s, u"-2"_s, u"1.5"_s, u"99999999999"_s, u"3x"_s})
            QVERIFY2(!parseDimensions(text), qPrintable(text));
    }

    void cutsBetweenTensors()
    {
        const Model original = residualModel();
        const Edited edited = editedBy(original, CutGraph{{"stem"}, {"sum", "hidden"}});
        QVERIFY(edited.checks.front().outputsEqual);
        const Graph& graph = edited.model.graph;
        QCOMPARE(graph.inputs, Names{"stem"});
        QCOMPARE(graph.typeOf("stem").text(), "float32 N×4");
        QCOMPARE(graph.initializers.size(), 1U);
        QCOMPARE(nodeWriting(edited.model, "sum").id, nodeWriting(original, "sum").id);
        const NamedTensors inputs = randomInputs(original, 1, 3);
        const std::vector<Tensor> values = runModel(original, inputs, {.probes = {"stem", "sum"}});
        QVERIFY(largestDifference(values[2], runModel(edited.model, {{"stem", values[1]}}).front()) < 1e-6);

        const Edited front = editedBy(original, CutGraph{{}, {"hidden"}});
        QCOMPARE(front.model.graph.inputs, Names{"x"});
        QVERIFY(front.checks.front().finding.english().contains("extra"_L1));
    }

    void refusesBadCuts()
    {
        const Model model = residualModel();
        const QString skipped = refusalOf(model, CutGraph{{"hidden"}, {"sum"}});
        QVERIFY2(skipped.contains("(Add)"_L1) && skipped.contains(u"“stem”"), qPrintable(skipped));
        QVERIFY(refusalOf(model, CutGraph{{"sum"}, {}}).contains(u"“extra”"));
        QVERIFY(refusalOf(model, CutGraph{{"sum"}, {"hidden"}}).contains("without a source"_L1));
        QVERIFY(refusalOf(model, CutGraph{{}, {"hiden"}}).contains(u"Did you mean “hidden”"));
        QVERIFY(refusalOf(model, AddOutput{"y"}).contains("already"_L1));
    }

    void addsAnOutput()
    {
        const Edited edited = editedBy(residualModel(), AddOutput{"hidden"});
        QVERIFY(edited.checks.front().outputsEqual);
        QCOMPARE(edited.model.graph.outputs, (Names{"y", "hidden"}));
        QCOMPARE(outputText(edited.model, 1), u"N,4"_s);
    }

    void renamesAtOnceAndInBodies()
    {
        Model original = modelWithWeights(uR"(g (float[2] a, float[2] b, bool c) => (float[2] y, float[2] a) {
            y = If<then_branch = t () => (float[2] p) { p = Sub(a, b) }, else_branch = e () => (float[2] q) { q = Div(a, b) }>(c) })"_s);
        original.metadata = {{"output_names", "[\"y\", \"a\"]"}, {"author", "y"}};
        const Edited edited = editedBy(original, RenameValues{{{"a", "b"}, {"b", "a"}, {"y", "result"}}});
        QVERIFY(edited.checks.front().outputsEqual);
        QCOMPARE(edited.model.graph.inputs, (Names{"b", "a", "c"}));
        QCOMPARE(edited.model.graph.outputs, (Names{"result", "b"}));
        QCOMPARE(nodeWriting(edited.model, "p").inputs, (Names{"b", "a"}));
        QCOMPARE(edited.model.metadata, (Metadata{{"output_names", "[\"result\", \"b\"]"}, {"author", "y"}}));
        for (const RenameValues& clash :
             {RenameValues{{{"a", "b"}}}, RenameValues{{{"a", "p"}}}, RenameValues{{{"a", "z"}, {"b", "z"}}}})
            QVERIFY(refusalOf(original, clash).contains("another tensor"_L1));
        QVERIFY(refusalOf(original, RenameValues{{{"p", "z"}}}).contains("no input or output"_L1));
    }

    void simplifies_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("left");
        const auto row = [](const char* name, const char* text, const char* left) {
            QTest::newRow(name) << QString::fromUtf8(text) << QString::fromUtf8(left);
        };
        row("no-ops and dead nodes", R"(g (float[N,4] x) => (float[N,4] y) <float one = {1}> {
            dead = Exp(x)  a = Dropout(x)  b = Cast<to = 1>(a)  c = Mul(one, b)  d = Relu(c)  y = Identity(d) })",
            "Relu");
        row("input straight to output", "g (float[4] x) => (float[4] y) { y = Identity(x) }", "Identity");
        row("broadcast by zeros",
            "g (float[1] x) => (float[3] y) <float[3] z = {0,0,0}> { a = Add(x, z)  y = Relu(a) }", "Add Relu");
        row("reversal", R"(g (float[3] x) => (float[3] y) <int64[1] m = {-1}, int64[1] e = {-9}, int64[1] z = {0}> {
            a = Slice(x, m, e, z, m)  y = Relu(a) })",
            "Slice Relu");
        row("open shape arithmetic", R"(g (float[N,T,6] x) => (float[N,T,2,3] y) <int64[2] t = {2,3}> {
            s = Shape<end = 2>(x)  n = Concat<axis = 0>(s, t)  y = Reshape(x, n) })",
            "Reshape");
        row("outdated inner shape",
            R"(g (float[N,4] x) => (int64[2] y) <float[1,4] a> { a = Relu(x)  s = Shape(a)  y = Neg(s) })",
            "Relu Shape Neg");
        row("BatchNorm",
            R"(g (float[N,2,3,3] x, float[2,2,1,1] w, float[2] wg, float[2] wb) => (float[N,2,3,3] y) <float[2] v = {1,2}> {
            c = Conv(x, w)  y = BatchNormalization(c, wg, wb, wb, v) })",
            "Conv");
        row("twins", R"(g (float[2] x) => (float[2] y) <float[2] p = {2,3}, float[2] q = {2,3}> {
            a = Mul(x, p)  b = Mul(x, q)  y = Add(a, b) })",
            "Mul Add");
        row("known branch", R"(g (float[2] x) => (float[2] y) <int64 two = {2}> { n = Size(x)  c = Equal(n, two)
            y = If<then_branch = t () => (float[2] p) { p = Abs(x) }, else_branch = e () => (float[2] q) { q = Neg(x) }>(c) })",
            "Abs");
        row("large constant", R"(g (float[1,64] x) => (float[1,64] y) <int64[2] s = {64,64}> {
            m = ConstantOfShape<value = float[1] {2}>(s)  y = MatMul(x, m) })",
            "ConstantOfShape MatMul");
        row("tied weights", R"(g (float[1,32] x, float[32,32] w) => (float[1,32] y) {
            a = MatMul(x, w)  t = Transpose(w)  y = MatMul(a, t) })",
            "MatMul Transpose MatMul");
    }

    void simplifies()
    {
        QFETCH(QString, text);
        const Model original = modelWithWeights(text);
        const Edited edited = editedBy(original, Simplify());
        QStringList left;
        for (const Node& node : edited.model.graph.nodes)
            left << toQString(node.op);
        QTEST(left.join(u' '), "left");
        QVERIFY(edited.checks.front().outputsEqual);
        QCOMPARE(edited.model.opsets, original.opsets);
        QCOMPARE(edited.model.graph.outputs, original.graph.outputs);
        QVERIFY(compareOutputs(original, edited.model, randomInputs(original, 1, 5)).largest < 1e-5);
    }

    void savesOnlyWhereNothingIsLost()
    {
        const QTemporaryDir folder;
        const QString sourcePath = folder.filePath(u"source.onnx"_s);
        const QString path = folder.filePath(u"edited.onnx"_s);
        saveModel(residualModel(), sourcePath);
        Model model = loadModel(sourcePath);
        model.irVersion = 10;
        model.metadata = {{"author", "someone"}};
        saveEditedModel(model, path);
        QCOMPARE(loadModel(path).irVersion, 10);
        QCOMPARE(loadModel(path).metadata, model.metadata);
        QVERIFY(!errorFrom([&] { checkModelFile(path); }));
        QVERIFY(!errorFrom([&] { requireNothingToLose(path); }));
        QVERIFY(errorFrom([&] { requireNothingToLose(sourcePath); }));
        QVERIFY(errorFrom([&] { saveEditedModel(model, sourcePath); }));

        writeFileAtomically(folder.filePath(u"notes.txt"_s), "mine");
        QVERIFY(errorFrom([&] { saveEditedModel(model, folder.filePath(u"notes.txt"_s)); }));
        model.graph.nodes.front().inputs.front() = "absent";
        QVERIFY(errorFrom([&] { saveEditedModel(model, folder.filePath(u"broken.onnx"_s)); }));
        QCOMPARE(QDir(folder.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
                 (QStringList{u"edited.onnx"_s, u"notes.txt"_s, u"source.onnx"_s}));
    }
};

QTEST_GUILESS_MAIN(EditsTest)
#include "tst_edits.moc"
