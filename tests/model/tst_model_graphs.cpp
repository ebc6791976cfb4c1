#include "core/model/graph_edit.h"
#include "core/model/operator_docs.h"
#include "core/model/shapes.h"
#include "core/ops/costs.h"
#include "core/ops/existing_quantization.h"
#include "core/passes/prepare.h"
#include "tests/support/models.h"
#include "tests/support/paths.h"

using namespace ql;
using namespace ql::test;

namespace {

using Names = std::vector<std::string>;

QString typeText(const Model& model, const std::string& value)
{
    return toQString(model.graph.typeOf(value).text());
}

Model nestedBranches()
{
    return modelFromText(R"(g (float[1,4] x, bool c, float[4,4] w, float[4,4] unused) => (float[1,4] y) {
        y = If(c) <then_branch = a () => (p) { p = If(c) <then_branch = aa () => (q) { q = MatMul(r, w) },
                                                          else_branch = ab () => (s) { s = Neg(r) }> },
                   else_branch = b () => (t) { t = Abs(x) }>
        r = Relu(x)
        dead = MatMul(x, unused) })",
                         {"w", "unused"});
}

} // namespace

class TestModelGraphs : public QObject {
    Q_OBJECT

private slots:
    void tensorsConvertAndShareRows()
    {
        const Tensor tensor = Tensor::from<float>({3, 2}, {1, -2, 3.5, 4, 5, -6});
        QCOMPARE(tensor.rows(1, 2).bytes().data(), tensor.bytes().data() + 8);
        QCOMPARE(tensor.castTo(DataType::Float16).toFloats(), tensor.toFloats());
        QCOMPARE(tensor.castTo(DataType::BFloat16).toFloats(), tensor.toFloats());
        QCOMPARE(tensor.castTo(DataType::Int4).toIntegers(), (Shape{1, -2, 3, 4, 5, -6}));
        QCOMPARE(Tensor::scalar<std::int64_t>(INT64_MAX - 1).toIntegers()[0], INT64_MAX - 1);
        QVERIFY(errorFrom([&] { tensor.values<double>(); }));
        QVERIFY(errorFrom([&] { tensor.rows(2, 2); }));
    }

    void capturedValuesAreRealUses()
    {
        Model model = nestedBranches();
        QCOMPARE(model.graph.nodes[0].op, "Relu");
        QCOMPARE(GraphIndex(model.graph).soleReader("r")->op, "If");
        removeUnused(model.graph);
        QCOMPARE(model.graph.nodes.size(), 2U);
        QVERIFY(model.graph.initializer("w") && !model.graph.initializer("unused"));
        QCOMPARE(graphCost(model.graph).macs, 16);

        redirectReaders(model.graph, {{"r", "x"}});
        QCOMPARE(nodeWriting(model, "q").input(0), "x");
    }

    void loopsAndScansCaptureAndAreInferred()
    {
        Model model = modelFromText(R"(g (float[3,4] x, float[4,2] w, int64 n, bool go) => (looped, scanned) {
            r = Relu(x)
            looped = Loop(n, go) <body = l (int64 i, bool c) => (d, p) { d = Identity(c) p = MatMul(r, w) }>
            scanned = Scan(x) <num_scan_inputs = 1, body = s (row) => (q) { q = MatMul(row, w) }> })",
                                    {"w"});
        removeUnused(model.graph);
        QCOMPARE(capturedValues(nodeWriting(model, "looped")), (Names{"r", "w"}));
        QCOMPARE(countOps(model, "Relu"), 1);
        QCOMPARE(typeText(model, "looped"), u"float32 ?×3×2"_s);
        QCOMPARE(typeText(model, "scanned"), u"float32 3×2"_s);
        QVERIFY(!graphCost(model.graph).macsKnown);
    }

    void anOmittedInputIsNoEdge()
    {
        const Model model = modelFromText(R"(g (float[2] x) => (y) <int64[2] pads = {1, 1}> {
            a = Pad(x, pads, "") y = Pad(a, pads, "") })");
        const GraphIndex index(model.graph);
        QVERIFY(index.readers("").empty() && !index.producer(""));
        QCOMPARE(typeText(model, "y"), u"float32 6"_s);
        QCOMPARE(extractPart(model, {}, {"y"}).graph.inputs, Names{"x"});
    }

    void aCycleIsReportedAndLeftAlone()
    {
        const Model model = modelFromText("g (float[2] x) => (float[2] y) { a = Add(x, y) y = Relu(a) }");
        QCOMPARE(model.notices.at(0).kind, "cycle");
        QCOMPARE(model.graph.nodes[0].op, "Add");
    }

    void aPartGivesWhatTheWholeGives()
    {
        const Model model = modelFromText(R"(g (float[2,4] x, float[2,3] w, float[2,3] z) => (float[2,3] y) {
            a, b = Split<axis = 1>(x) c = Add(a, b) d = MatMul(c, w) y = Add(d, z) })",
                                          {"w"});
        NamedTensors inputs = randomInputs(model);
        const std::vector<Tensor> whole = runModel(model, inputs, {.probes = {"a", "c", "d"}});
        inputs.insert(inputs.end(), {{"a", whole[1]}, {"c", whole[2]}});

        const Model layer = extractPart(model, {"a", "c"}, {"d"});
        QCOMPARE(layer.graph.inputs, Names{"c"});
        QCOMPARE(typeText(layer, "c"), u"float32 ?×?"_s);
        QCOMPARE(largestDifference(runModel(layer, inputs)[0], whole[3]), 0);
        QCOMPARE(largestDifference(runModel(extractPart(model, {"a"}, {"d"}), inputs)[0], whole[3]), 0);
    }

    void followsShapeArithmeticWithSymbols()
    {
        Model model = modelFromText(R"(g (float[B,T,8] x, float[1,512,8] table) => (float[B,T,8] y)
            <int64[1] zero = {0}, int64[1] one = {1}, int64[1] two = {2}, int64[2] heads = {2, -1}, int64[2] rows = {-1, 8}> {
            s = Shape(x) lead = Slice(s, zero, two) target = Concat<axis = 0>(lead, heads) split = Reshape(x, target)
            flat = Reshape(split, rows) length = Gather(s, one) positions = Slice(table, zero, length, one)
            back = Reshape(flat, s) y = Add(back, positions) })",
                                    {"table"});
        QCOMPARE(typeText(model, "split"), u"float32 B×T×2×4"_s);
        QCOMPARE(typeText(model, "flat"), u"float32 B*T×8"_s);
        QCOMPARE(typeText(model, "positions"), u"float32 1×T×8"_s);
        QCOMPARE(symbolicDimensions(model), (Names{"B", "T"}));

        inferShapes(model, {.symbols = {{"B", 3}}, .inputs = {{"x", {-1, 5, 8}}}});
        QCOMPARE(typeText(model, "flat"), u"float32 15×8"_s);
        QCOMPARE(typeText(model, "y"), u"float32 3×5×8"_s);
    }

    void getsPastWhatItCannotKnow()
    {
        const Model model = modelFromText(R"(<ir_version: 8, opset_import: ["" : 13, "com.microsoft" : 1, "acme" : 1]>
            g (float[B,T,8] x, int64[K] target, float[8,4] w) => (a, b, c) {
            open = Reshape(x, target) a = MatMul(open, w)
            smooth = com.microsoft.Gelu(x) b = MatMul(smooth, w)
            odd = acme.Odd(x) c = MatMul(odd, w) })",
                                          {"w"});
        QCOMPARE(typeText(model, "a"), u"float32"_s);
        QCOMPARE(typeText(model, "b"), u"float32 B×T×4"_s);
        QCOMPARE(typeText(model, "odd"), u"float32"_s);
        QVERIFY(!graphCost(model.graph).macsKnown);
    }

    void anUntypedInputDoesNotTakeTheTypeOfAnIntegerWeight()
    {
        const Model model = modelFromText(R"(<ir_version: 8, opset_import: ["" : 13, "com.microsoft" : 1, "acme" : 1]>
            g (float[1,2] x) => (y) <int8[2,1] w = {1, 2}, float s = {0.5}> {
            odd = acme.Odd(x) y = com.microsoft.DynamicQuantizeMatMul(odd, w, s) })");
        QCOMPARE(typeText(model, "odd"), u"?"_s);
        QCOMPARE(typeText(model, "y"), u"float32"_s);
    }

    void infersThroughFunctionsAndEndsOnRecursion()
    {
        const Model model = parseModelText(R"(<ir_version: 8, opset_import: ["" : 13, "local" : 1]>
            g (float[2,3] x) => (y, z) { y = local.Twice<along = 1>(x) z = local.Forever(x) }
            <domain: "local", opset_import: ["" : 13]> Twice <along> (a) => (b) { b = Concat<axis: int = @along>(a, a) }
            <domain: "local", opset_import: ["local" : 1]> Forever (a) => (b) { b = local.Forever(a) })");
        QCOMPARE(typeText(model, "y"), u"float32 2×6"_s);
        QCOMPARE(typeText(model, "z"), u"?"_s);
    }

    void countsWeightsWhereverTheyAreHeld()
    {
        const Model model = modelFromText(R"(g (float[N,4,8,8] x, float[6,2,3,3] w, float[N,5,2] t) => (a, b, c, e) {
            a = Conv<group = 2>(x, w)
            held = Constant<value = float[3,2] {1, 2, 3, 4, 5, 6}>() turned = Transpose(held)
            b = MatMul(t, turned) c = MatMul(t, turned) e = Einsum<equation = "...ik,jk->...ij">(t, held) })",
                                          {"w"});
        const GraphIndex index(model.graph);
        QCOMPARE(nodeCost(nodeWriting(model, "a"), index).macs, 6 * 6 * 6 * 2 * 3 * 3);
        QCOMPARE(nodeCost(nodeWriting(model, "b"), index).parameters, 6);
        QCOMPARE(nodeCost(nodeWriting(model, "b"), index).macs, 30);
        QCOMPARE(nodeCost(nodeWriting(model, "e"), index).macs, 30);
        QCOMPARE(graphCost(model.graph).parameters, 108 + 6);
        QVERIFY(graphCost(model.graph).macsKnown);
    }

    void recognisesEachFormOfQuantization()
    {
        const auto examine = [](const std::string& body) {
            return existingQuantization(modelFromText(
                "g (float[1,2] x, float[2,2] f) => (y) <int8[2,2] w = {1, 2, 3, 4}, float s = {0.5}> {" + body + '}',
                {"f"}));
        };
        QVERIFY(!examine("y = MatMul(x, f)").any());
        const auto qdq =
            examine("q = QuantizeLinear(x, s) d = DequantizeLinear(q, s) v = DequantizeLinear(w, s) y = MatMul(d, v)");
        QVERIFY(qdq.qdq && !qdq.weightsOnly && !qdq.isPartial());
        const auto partial = examine("c = Cast<to = 1>(w) v = Mul(c, s) m = MatMul(x, v) y = MatMul(m, f)");
        QVERIFY(partial.weightsOnly && partial.isPartial());
        QVERIFY(partial.description().english().contains("1 of 2 layers"_L1));
        QVERIFY(examine("q, t, z = DynamicQuantizeLinear(x) y = MatMulInteger(q, w, z)").dynamic);
    }

    void documentsOperatorsAtTheModelsOpset()
    {
        const Node clip{.op = "Clip"};
        QCOMPARE(operatorDoc(clip, {{"", 9}}).value().attributes.size(), 2U);
        const OperatorDoc recent = operatorDoc(clip, {{"", 13}}).value();
        QVERIFY(operandAt(recent.inputs, 1)->optional && !operandAt(recent.inputs, 3));
        QVERIFY(recent.description.find("interval") != std::string::npos);
        QVERIFY(!operatorDoc({.op = "Clip", .domain = "acme"}, {{"acme", 1}}));
    }

    void inferredShapesAreThoseOfARealRun_data()
    {
        QL_REQUIRE_SHARED_DATA();
        QTest::addColumn<QString>("path");
        for (const QFileInfo& file : QDir(sharedPath(u"models"_s)).entryInfoList({u"*.onnx"_s}))
            QTest::newRow(qPrintable(file.baseName())) << file.filePath();
    }
    void inferredShapesAreThoseOfARealRun()
    {
        QFETCH(QString, path);
        Model model = loadModel(path);
        QCOMPARE(isAlreadyQuantized(model), path.endsWith("int8.onnx"_L1));
        const NamedTensors inputs = syntheticInputs(model);
        SessionOptions options{.optimization = SessionOptions::Optimization::None};
        for (const Node& node : model.graph.nodes) {
            // What an If gives depends on the branch.
            if (!node.subgraphs().empty())
                break;
            options.probes.push_back(node.output(0));
        }
        const Session session(model, {}, options);
        const std::vector<Tensor> values = session.run(inputs, options.probes);

        ShapeBindings bindings;
        for (const auto& [name, tensor] : inputs)
            bindings.inputs[name] = tensor.shape();
        inferShapes(model, bindings);
        for (size_t probe = 0; probe < values.size(); ++probe) {
            const std::string& name = options.probes[probe];
            QCOMPARE(name + ' ' + model.graph.typeOf(name).text(), name + ' ' + typeOfTensor(values[probe]).text());
        }
    }
};

QTEST_GUILESS_MAIN(TestModelGraphs)
#include "tst_model_graphs.moc"
