#include "core/ops/pinned_noise.h"
#include "core/runtime/kernels.h"
#include "core/scheme/reductions.h"
#include "tests/support/models.h"

#include <QTemporaryDir>
#include <QTest>

#include <cmath>

using namespace ql;
using namespace ql::test;

namespace {

using Floats = std::vector<float>;

const std::string header = R"(<ir_version: 8, opset_import: ["" : 16, "ai.onnx.ml" : 1, "local" : 1]>)";

} // namespace

class TestSessionValues : public QObject {
    Q_OBJECT

private slots:
    void noiseIsTheSameForTheSameInput_data()
    {
        QTest::addColumn<QString>("body");
        QTest::addColumn<double>("mean");
        QTest::addColumn<double>("deviation");
        const auto row = [](const char* name, const char* body, double mean, double deviation) {
            QTest::newRow(name) << QString::fromLatin1(body) << mean << deviation;
        };
        row("normal", "y = RandomNormal<shape=[100,200], mean=3.0, scale=2.0>()", 3, 2);
        row("uniform like", "y = RandomUniformLike<low=-1.0, high=2.0>(x)", 0.5, 0.866);
        row("double", "d = Cast<to=11>(x) n = RandomNormalLike(d) s = Mul(n, d) y = Cast<to=1>(s)", 0, 0.2);
        row("bernoulli", "y = Bernoulli(x)", 0.2, 0.4);
        row("function", "y = local.draw(x)", 0, 1);
        row("branch",
            "c = Constant<value=bool {1}>() y = If(c) <then_branch = a () => (float[N,200] p) { p = "
            "RandomUniformLike(x) "
            "}, else_branch = b () => (float[N,200] q) { q = Neg(x) }>",
            0.5, 0.289);
    }

    void noiseIsTheSameForTheSameInput()
    {
        QFETCH(QString, body);
        QFETCH(double, mean);
        QFETCH(double, deviation);
        const std::string function =
            R"(<domain: "local", opset_import: ["" : 16]> draw (v) => (w) { w = RandomNormalLike(v) })";
        const Model model = modelFromText(header + "g (float[N,200] x) => (float[N,200] y) {" + body.toStdString() + '}'
                                          + (body.contains(u"local") ? function : ""));
        QVERIFY(hasPinnedNoise(model));
        const NamedTensors inputs{{"x", Tensor::from({100, 200}, Floats(20'000, 0.2F))}};
        const Session session(model, {});
        const Floats values = session.run(inputs)[0].toFloats();
        QCOMPARE(session.run(inputs)[0].toFloats(), values);
        const Moments moments = momentsOf(values);
        QVERIFY(std::abs(moments.sum / 20'000 - mean) < 0.05 * deviation);
        QVERIFY(std::abs(std::sqrt(moments.squares / 20'000 - mean * mean) / deviation - 1) < 0.05);

        const QTemporaryDir folder;
        const QString path = folder.filePath(u"model.onnx"_s);
        saveModel(model, path);
        QCOMPARE(Session(path, {}, {.rewritesFile = true}).run(inputs)[0].toFloats(), values);
        QVERIFY(Session(path, {}).run(inputs)[0].toFloats() != values);
    }

    void noiseIsPinnedInAnOldOpset()
    {
        const Model model = modelFromText("g (float[N,8] x) => (float[N,8] y) { y = RandomNormalLike(x) }", {}, 7);
        QCOMPARE(compareOutputs(model, model).largest, 0.0);
    }

    void eachSampleDrawsItsOwnNoise()
    {
        const Model model = modelFromText("g (float[1,8] x) => (float[1,8] y) { y = RandomNormalLike(x) }");
        const auto drawn = [&](unsigned sample, bool varies) {
            return runModel(model, randomInputs(model, sample), {.variesNoise = varies})[0].toFloats();
        };
        QVERIFY(drawn(1, true) != drawn(2, true));
        QCOMPARE(drawn(1, false), drawn(2, false));
    }

    void collectionsComeBackAsTensors()
    {
        const Model model = modelFromText(header + R"(g (float[2,2] x, float[1,2] row, string[1] t)
            => (table, stacked, joined, flat, none, some, absent, texts) <int64[1] zero = {0}> {
            table = ai.onnx.ml.ZipMap<classlabels_int64s=[5,3]>(x)
            stacked = SequenceConstruct(x, x)  joined = SequenceConstruct(x, row)
            u = Unsqueeze(row, zero)  flat = SequenceConstruct(x, u)  none = SequenceEmpty()
            some = Optional(row)  absent = Optional<type=float[1]>()  texts = SequenceConstruct(t, t) })");
        const auto results = runModel(model, {{"x", Tensor::from<float>({2, 2}, {1, 2, 3, 4})},
                                              {"row", Tensor::from<float>({1, 2}, {5, 6})},
                                              {"t", Tensor::fromStrings({1}, {"a"})}});
        const std::vector<Shape> shapes{{2, 2}, {2, 2, 2}, {3, 2}, {6}, {0}, {1, 2}, {0}, {2, 1}};
        for (size_t at = 0; at < shapes.size(); ++at)
            QCOMPARE(results[at].shape(), shapes[at]);
        QCOMPARE(results[0].toFloats(), (Floats{2, 1, 4, 3}));
        QCOMPARE(results[2].toFloats(), (Floats{1, 2, 3, 4, 5, 6}));
        QCOMPARE(results[7].strings()[1], "a");
    }

    void anInnerSequenceIsNotTakenForATensor()
    {
        Model model = modelFromText("g (float[2] x) => (float[2] y) { s = SequenceConstruct(x) "
                                    "y = ConcatFromSequence<axis=0>(s) }");
        const NamedTensors inputs = randomInputs(model);
        QVERIFY(runModel(model, inputs, {.probes = {"s"}})[1].isNull());
        model.graph.types.erase("s");
        learnTypes(model, inputs, {});
        QCOMPARE(model.graph.typeOf("s").element, DataType::Undefined);
    }
};

QTEST_GUILESS_MAIN(TestSessionValues)
#include "tst_session_values.moc"
