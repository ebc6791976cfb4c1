#include "core/diff/diff_json.h"
#include "core/diff/merged_model.h"
#include "tests/support/models.h"

#include <QJsonArray>
#include <QTemporaryDir>
#include <QTest>

#include <cmath>

using namespace ql;
using namespace ql::test;
using Aspect = Difference::Aspect;

namespace {

ModelDiff diffOf(const Model& before, const Model& after)
{
    return diffModels(std::make_shared<Model>(before), std::make_shared<Model>(after));
}

/// "+Relu −Add ≠Conv(strides)", without what is only renamed.
QString outline(const ModelDiff& diff)
{
    QStringList parts;
    for (const NodeDiff& entry : diff.nodes) {
        QStringList details;
        for (const Difference& detail : entry.details) {
            if (entry.kind == DiffKind::Changed && detail.kind() != DiffKind::Renamed)
                details << nameOf(detail.aspect)
                               + (detail.subject.empty() ? QString() : u' ' + toQString(detail.subject));
        }
        if (entry.kind != DiffKind::Renamed) {
            parts << u"+−≠"_s.at(static_cast<int>(entry.kind)) + toQString(entry.node(OldSide).op)
                         + (details.isEmpty() ? QString() : u'(' + details.join(u',') + u')');
        }
    }
    return parts.join(u' ');
}

/// With `w` and `v` as weights.
Model layers(const std::string& body, int opset = 13)
{
    Model model = modelFromText("g (float[1,4] x) => (float[1,4] y) {" + body + '}', {}, opset);
    for (const auto& [name, seed] : {std::pair("w", 1), {"v", 2}}) {
        if (body.find(std::string(" ") + name + ')') != std::string::npos
            || body.find(std::string("(") + name + ',') != std::string::npos)
            setWeight(model, name, randomTensor({4, 4}, seed));
    }
    return model;
}

/// Each operator reads the one before it, and is named by a counter of its kind, as exporters do it.
Model numberedChain(const std::vector<std::string>& operators)
{
    Model model = layers("y = Relu(x)");
    model.graph.nodes.clear();
    std::map<std::string, int> counters;
    for (std::string last = "x"; const std::string& op : operators) {
        const std::string name = op + '_' + std::to_string(counters[op]++);
        const NodeId id = model.newNodeId();
        model.graph.nodes.push_back({id, {id}, "node_" + name, op, {}, {std::exchange(last, name)}, {name}});
    }
    model.graph.nodes.back().outputs = {"y"};
    return model;
}

SamplesPtr samplesFor(const Model& model)
{
    return samplesFromTensors({randomInputs(model, 1), randomInputs(model, 2)});
}

} // namespace

class TestModelDiff : public QObject {
    Q_OBJECT

private slots:
    void aBodyThatReadsAWeightBeforeOrAfterItsRoundingDiffers()
    {
        const auto reading = [](const std::string& weight) {
            return modelFromText(R"(g (float[2] x, bool k) => (float[2] y, float[2] z)
                <float[2] w = {1.3, 2.7}, float s = {1.0}, uint8 p = {0}> {
                q = QuantizeLinear(w, s, p)
                c = DequantizeLinear(q, s, p)
                z = Add(c, w)
                y = If(k) <else_branch = e () => (float[2] v) { v = Neg(x) },
                           then_branch = t () => (float[2] u) { u = Sub(x, )"
                                 + weight + ") }> }");
        };
        QCOMPARE(outline(diffOf(reading("c"), reading("c"))), QString());
        QVERIFY(outline(diffOf(reading("c"), reading("w"))).contains(u"≠Sub(wiring"));
    }

    void smallChangesOfMeaningAreListed_data()
    {
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<QString>("listed");
        const QString constant = u"k = Constant<value_floats = [0.0, 1.5, 2.0, 3.0]>() "_s;
        const QString readers = u" r = Sub(x, %1) z = Add(p, k) y = Add(r, z)"_s;
        QTest::newRow("a constant before and after a cast")
            << constant + u"i = Cast<to = 6>(k) p = Cast<to = 1>(i)"_s + readers << "p" << "k" << "≠Sub(wiring B)";
        QTest::newRow("a constant before and after Q/DQ")
            << constant + u"s = Constant<value_float = 1.0>() i = QuantizeLinear(k, s) p = DequantizeLinear(i, s)"_s
                   + readers
            << "k" << "p" << "≠Sub(wiring B)";
        QTest::newRow("the sign of a zero")
            << "k = Constant<value_float = %1>() y = Div(x, k)" << "0.0" << "-0.0" << "≠Div(weight B)";
        QTest::newRow("another optional output") << constant + u"y, %1 = LayerNormalization(x, k)"_s << "m"
                                                 << "\"\", m" << "≠LayerNormalization(output_order)";
    }

    void smallChangesOfMeaningAreListed()
    {
        QFETCH(QString, body);
        QFETCH(QString, before);
        QFETCH(QString, after);
        QTEST(outline(diffOf(layers(body.arg(before).toStdString(), 17), layers(body.arg(after).toStdString(), 17))),
              "listed");
    }

    void structure_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<QString>("expected");
        const QString plain = u"a = MatMul(x, w) b = Relu(a) y = MatMul(b, v)"_s;
        QTest::newRow("inserted") << plain << "a = MatMul(x, w) b = Neg(a) c = Relu(b) y = MatMul(c, v)" << "+Neg";
        QTest::newRow("removed") << plain << "a = MatMul(x, w) y = MatMul(a, v)" << "−Relu";
        QTest::newRow("replaced") << plain << "p = MatMul(x, w) q = Elu<alpha = 2.0>(p) y = MatMul(q, v)"
                                  << "≠Relu(operator,attribute alpha)";
        QTest::newRow("weights exchanged") << plain << "a = MatMul(x, v) b = Relu(a) y = MatMul(b, w)"
                                           << "≠MatMul(weight B) ≠MatMul(weight B)";
        QTest::newRow("rewired") << "a = Relu(x) b = Neg(a) y = Sub(b, a)" << "a = Relu(x) b = Neg(a) y = Sub(b, x)"
                                 << "≠Sub(wiring B)";
        QTest::newRow("commuted") << "a = Relu(x) y = Add(a, x)" << "a = Relu(x) y = Add(x, a)" << "≠Add(input_order)";
        QTest::newRow("branches reordered") << "a = MatMul(x, w) b = MatMul(x, v) y = Sub(a, b)"
                                            << "a = MatMul(x, v) b = MatMul(x, w) y = Sub(b, a)" << "";
        QTest::newRow("default spelled out") << "y = LeakyRelu(x)" << "y = LeakyRelu<alpha = 0.01>(x)" << "";
        QTest::newRow("default left") << "y = LeakyRelu(x)" << "y = LeakyRelu<alpha = 0.2>(x)"
                                      << "≠LeakyRelu(attribute alpha)";
        QTest::newRow("largest integers") << "c = Constant<value_ints = [9223372036854775807]>() y = Slice(x, c, c)"
                                          << "c = Constant<value_ints = [9223372036854775806]>() y = Slice(x, c, c)"
                                          << "≠Slice(weight starts,weight ends)";
    }

    void structure()
    {
        QFETCH(QString, before);
        QFETCH(QString, after);
        QTEST(outline(diffOf(layers(before.toStdString()), layers(after.toStdString()))), "expected");
    }

    void aCounterThatMovesOnChangesNothingBehindIt()
    {
        std::vector<std::string> operators;
        for (int block = 0; block < 300; ++block)
            operators.insert(operators.end(), {"Sigmoid", "Relu", "Tanh"});
        const Model before = numberedChain(operators);
        for (const int place : {700, 400, 3})
            operators.insert(operators.begin() + place, place == 3 ? "Relu" : "Neg");
        QCOMPARE(outline(diffOf(before, numberedChain(operators))), u"+Relu +Neg +Neg"_s);
    }

    void lastingNamesTellWhichOfTwinsIsNew()
    {
        const ModelDiff diff = diffOf(layers("a = Relu(x) b = Relu(a) y = Neg(b)"),
                                      layers("n = Relu(x) a = Relu(n) b = Relu(a) y = Neg(b)"));
        QCOMPARE(diff.nodes.size(), 1U);
        QCOMPARE(diff.nodes.front().nodes[NewSide]->output(0), "n");
    }

    void aRenamedModelDiffersInNamesOnly()
    {
        const Model before = layers("a = Relu(x) b = Relu(x) c = MatMul(a, w) d = MatMul(b, w) y = Sub(c, d)");
        Model after = modelFromText("h (float[1,4] i) => (float[1,4] o) { p = Relu(i) q = Relu(i) r = MatMul(p, k) "
                                    "s = MatMul(q, k) o = Sub(s, r) }");
        setWeight(after, "k", *before.graph.initializer("w"));
        QVERIFY(diffOf(before, after).differsInNamesOnly());
        QVERIFY(diffOf(before, before).isEqual());
    }

    void aConstantNodeEqualsAnInitializer()
    {
        Model stored = layers("y = Mul(x, c)");
        setWeight(stored, "c", Tensor::scalar(2.0F));
        const ModelDiff diff = diffOf(layers("c = Constant<value_float = 2.0>() y = Mul(x, c)"), stored);
        QVERIFY(diff.isEqual());
        QCOMPARE(diff.notices.at(0).kind, "constants_held_otherwise");
    }

    void aDefaultThatTheOpsetChangesIsReported()
    {
        const ModelDiff diff = diffOf(layers("y = Softmax(x)", 11), layers("y = Softmax(x)", 13));
        QCOMPARE(outline(diff), u"≠Softmax(attribute axis)"_s);
        QCOMPARE(diff.general.at(0).aspect, Aspect::Opset);
    }

    void weightsAreMeasuredAndNanEqualsNan()
    {
        Model before = layers("y = Mul(x, c)");
        Model after = before;
        setWeight(before, "c", Tensor::from<float>({4}, {NAN, 3, 4, 1}));
        setWeight(after, "c", Tensor::from<float>({4}, {NAN, 3, 4.5F, NAN}).castTo(DataType::Float16));
        QVERIFY(diffOf(before, before).isEqual());
        const ValueChange change = diffOf(before, after).nodes.at(0).details.at(0).values.value();
        QCOMPARE(change.changed, 2);
        QCOMPARE(change.nonFinite, 1);
        QCOMPARE(change.largest.value(), 0.5);
        QCOMPARE(change.sqnrDb.value(), 20.0);
    }

    void aQuantizedCopyIsComparedByItsRealValues()
    {
        Model before = layers("a = MatMul(x, w) y = Exp(a)");
        std::vector<float> real(16, 0.5F);
        real[0] = 0.6F;
        setWeight(before, "w", Tensor::from({4, 4}, real));
        Model after = layers("q = QuantizeLinear(x, s, z) d = DequantizeLinear(q, s, z) r = DequantizeLinear(i, s) "
                             "a = MatMul(d, r) y = Exp(a)");
        setWeight(after, "i", Tensor::from({4, 4}, std::vector<std::int8_t>(16, 32)));
        setWeight(after, "s", Tensor::scalar(1.0F / 64));
        setWeight(after, "z", Tensor::scalar<std::uint8_t>(128));
        const ModelDiff diff = diffOf(before, after);
        QCOMPARE(outline(diff), u"+QuantizeLinear +DequantizeLinear +DequantizeLinear ≠MatMul(weight B)"_s);
        QCOMPARE(diff.nodes.back().details.at(0).values->changed, 1);

        const LayerDiff compared = diffLayers(diff, OldSide, *samplesFor(before), {});
        QVERIFY(compared.firstParted());
        QVERIFY(compared.outputs.at(0).error->sqnrDb > 10);
    }

    void aTableThatIsLookedUpFirstIsComparedByItsRealValues()
    {
        const std::string header = "g (int64[2] x) => (float[2,2] y) {";
        Model before = modelFromText(header + "y = Gather(t, x) }");
        setWeight(before, "t", Tensor::from<float>({2, 2}, {1, 2, 6, 9}));
        Model after = modelFromText(header + "g = Gather(t, x) f = Cast<to = 1>(g) r = Gather(s, x) y = Mul(f, r) }");
        setWeight(after, "t", Tensor::from<std::int8_t>({2, 2}, {2, 4, 3, 4}));
        setWeight(after, "s", Tensor::from<float>({2, 1}, {0.5F, 2}));
        const ModelDiff diff = diffOf(before, after);
        const auto lookUp = std::ranges::find(diff.nodes, DiffKind::Changed, &NodeDiff::kind);
        QVERIFY(lookUp != diff.nodes.end());
        QCOMPARE(lookUp->details.at(0).values->changed, 1);
        QCOMPARE(lookUp->details.at(0).values->largest.value(), 1.0);
    }

    void bodiesAndFunctionsAreComparedAndMerged()
    {
        const auto model = [](const std::string& branch, const std::string& function) {
            return modelFromText(R"(<ir_version: 8, opset_import: ["" : 13, "my" : 1]>
                g (bool c, float[4] x) => (float[4] y) { a = my.F(x)
                    y = If<then_branch = t () => (float[4] p) {)"
                                 + branch + R"(}, else_branch = e () => (float[4] q) { q = Abs(a) }>(c) }
                <domain: "my", opset_import: ["" : 13]> F (i) => (o) {)"
                                 + function + '}');
        };
        const Model before = model("p = Relu(a)", "o = Exp(i)");
        const ModelDiff diff = diffOf(before, model("n = Neg(a) p = Relu(n)", "o = Log(i)"));
        QCOMPARE(outline(diff), u"+Neg ≠Exp(operator)"_s);
        QVERIFY(diff.nodes.front().scope.ends_with("/then_branch"));
        QCOMPARE(diff.holders.size(), 2U);

        const Model merged = mergeModels(before, diff, OldSide);
        QCOMPARE(nodeWriting(merged, "n").id, mergedId(diff.nodes.front().nodes, diff, OldSide));
        QCOMPARE(nodeWriting(merged, "p").inputs, std::vector<std::string>{"n"});
        QCOMPARE(nodeWriting(merged, "n").inputs, std::vector<std::string>{"a"});
    }

    void whatBelongsToNoNodeIsListed()
    {
        const Model before = layers("a = Relu(x) y = Neg(a)");
        Model after = before;
        after.graph.outputs.emplace_back("a");
        after.graph.types["x"].dimensions->front() = {.symbol = "N"};
        after.irVersion += 1;
        after.metadata = {{"licence", "MIT"}};
        setWeight(after, "spare", Tensor::scalar(1.0F));
        QStringList aspects;
        for (const Difference& difference : diffOf(before, after).general)
            aspects << nameOf(difference.aspect);
        QCOMPARE(aspects.join(u' '), u"input output ir_version metadata unused_weight"_s);
    }

    void missingWeightsAreNotCalledEqual()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath(u"split.onnx"_s);
        saveModel(modelFromText("g (float[1,64] x, float[64,64] w) => (y) { y = MatMul(x, w) }", {"w"}), path,
                  {.externalAboveBytes = 0});
        QVERIFY(diffOf(loadModel(path), loadModel(path)).isEqual());
        QVERIFY(QFile::remove(path + u".data"_s));
        const QJsonValue json = diffToJson(diffOf(loadModel(path), loadModel(path)), nullptr);
        QCOMPARE(json[u"equal"], false);
        QCOMPARE(json[u"unread_weights"], 1);
        QCOMPARE(json[u"warnings"][0][u"kind"], u"missing_weights"_s);
    }

    void layersPartWhereTheModelsDoWhateverTheMemory()
    {
        const ModelDiff diff = diffOf(layers("a = MatMul(x, w) b = Sigmoid(a) y = MatMul(b, v)"),
                                      layers("b = MatMul(x, w) a = Tanh(b) y = MatMul(a, v)"));
        const SamplesPtr samples = samplesFor(*diff.models[OldSide]);
        const LayerDiff whole = diffLayers(diff, OldSide, *samples, {});
        QCOMPARE(whole.layers.size(), 3U);
        QCOMPARE(whole.firstParted()->op, "Sigmoid");
        QVERIFY(whole.outputs.at(0).hasParted());
        QCOMPARE(diffLayers(diff, OldSide, *samples, {}, {}, 1).layers.back().error->sqnrDb,
                 whole.layers.back().error->sqnrDb);
    }

    void aFoldedScaleDoesNotPartTheLayers()
    {
        Model before = layers("a = MatMul(x, w) b = Mul(a, c) y = Relu(b)");
        setWeight(before, "c", Tensor::scalar(2.0F));
        Model after = layers("a = MatMul(x, w) y = Relu(a)");
        std::vector<float> doubled = after.graph.initializer("w")->toFloats();
        std::ranges::transform(doubled, doubled.begin(), [](float value) { return 2 * value; });
        setWeight(after, "w", Tensor::from({4, 4}, doubled));
        const LayerDiff compared = diffLayers(diffOf(before, after), OldSide, *samplesFor(before), {});
        QCOMPARE(compared.layers.size(), 2U);
        QVERIFY(!compared.firstParted());
    }
};

QTEST_GUILESS_MAIN(TestModelDiff)
#include "tst_model_diff.moc"
