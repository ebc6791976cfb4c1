#include "core/model/shapes.h"
#include "core/runtime/graph_pieces.h"
#include "tests/support/saved_quantization.h"

#include <QTemporaryDir>
#include <QTest>

using namespace ql;
using namespace ql::test;

namespace {

/// Linear layers that each read the one before and, far back, the first. Every hundredth gives an output.
Model longChain(int layers, const QString& before = {}, const QString& after = {})
{
    QString outputs = u"float[1,4] x, float[4] b"_s;
    QString body = before;
    for (int layer = 1; layer <= layers; ++layer) {
        body +=
            u" m%1 = MatMul(v%2, w) a%1 = Add(m%1, b) r%1 = Relu(a%1) v%1 = Add(r%1, v0)"_s.arg(layer).arg(layer - 1);
        if (layer % 100 == 0)
            outputs += u", float[1,4] v%1"_s.arg(layer);
    }
    const QString text = u"g (float[1,4] x, float[4,4] w, float[4] b) => (%1, float[1,4] y) { v0 = Abs(x) %2 %3 }"_s;
    Model model = modelFromText(text.arg(outputs, body, after.isEmpty() ? u"y = Neg(v1)"_s : after).toStdString());
    fillWeights(model, {"w", "b"}, -0.3F, 0.3F);
    return model;
}

QString savedIn(const QTemporaryDir& folder, const Model& model)
{
    saveModel(model, folder.filePath(u"model.onnx"_s));
    return folder.filePath(u"model.onnx"_s);
}

} // namespace

class TestLargeGraphs : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { QTRY_VERIFY_WITH_TIMEOUT(!runtimeIsWindingDown(), 60'000); }

    void piecesGiveWhatTheWholeFileGives_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::newRow("tensors") << QString() << QString();
        QTest::newRow("a sequence across") << u"s = SequenceConstruct(x)"_s << u"y = ConcatFromSequence<axis=0>(s)"_s;
        QTest::newRow("a branch that reads far back")
            << u"c = Constant<value=bool {1}>()"_s
            << u"y = If(c) <then_branch = t () => (float[1,4] p) { p = Neg(v1) }, "
               "else_branch = e () => (float[1,4] q) { q = Neg(v2) }>"_s;
    }
    void piecesGiveWhatTheWholeFileGives()
    {
        QFETCH(QString, before);
        QFETCH(QString, after);
        const Model model = longChain(1100, before, after);
        QVERIFY(isLargeGraph(model.graph));
        const QTemporaryDir folder;
        const NamedTensors inputs = randomInputs(model);
        const std::vector<Tensor> whole = Session(savedIn(folder, model), {}).run(inputs);

        const Session pieces(model, {}, {.probes = {"r100", "v100"}});
        const std::vector<Tensor> outputs = pieces.run(inputs);
        QCOMPARE(outputs.size(), whole.size() + 1);
        for (size_t at = 0; at < whole.size(); ++at)
            QVERIFY(largestDifference(whole[at], outputs[at]) < 1e-5);
        QVERIFY(largestDifference(whole[3], pieces.run(inputs, {"v200"}).front()) < 1e-5);
    }

    void piecesKeepEveryIntegerKernel()
    {
        const SavedQuantization saved = quantizeAndSave(longChain(40, {}, u"y = Neg(v40)"_s), plainSettings());
        Model typed = saved.model;
        inferShapes(typed);
        std::vector<Model> pieces = cutIntoPieces(typed, 30, {});
        QVERIFY(pieces.size() > 5);
        std::map<std::string, int> kernels;
        for (Model& piece : pieces) {
            for (const std::string& input : piece.graph.inputs)
                piece.graph.types[input] = typed.graph.typeOf(input);
            for (const auto& [op, count] : readKernels(piece, {}, {}).operators)
                kernels[op] += count;
        }
        QCOMPARE(kernels["QGemm"], 40);
        QCOMPARE(kernels["QLinearAdd"], saved.kernels.at("QLinearAdd"));
    }

    void aLargeGraphIsVerifiedWhole()
    {
        const SavedQuantization saved = quantizeAndVerify(longChain(1100), plainSettings());
        for (const char* kind : {"layers_not_compared", "own_error_not_measured", "kernels_not_read"})
            QCOMPARE(std::ranges::count(saved.notices, kind, &Notice::kind), 0);
        QL_VERIFY_SQNR(saved, 30);
    }

    void loadingIsCancelled()
    {
        const Model model = longChain(1100);
        const QTemporaryDir folder;
        const RuntimeOptions runtime;
        const Session loaded(model, runtime);
        runtime.job.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, Session(model, runtime));
        QVERIFY_THROWS_EXCEPTION(Cancelled, Session(savedIn(folder, model), runtime));
        QVERIFY_THROWS_EXCEPTION(Cancelled, loaded.run(randomInputs(model)));
    }
};

QTEST_GUILESS_MAIN(TestLargeGraphs)
#include "tst_large_graphs.moc"
