#include "core/data/arrays/npy_writer.h"
#include "core/data/arrays/stored_array.h"
#include "tests/support/models.h"
#include "tests/support/run_folder.h"

#include <QJsonArray>
#include <QTest>

using namespace ql;
using namespace ql::test;

namespace {

/// Sample 0 gives 2 and 3, and sample 1 a NaN.
void saveRootModel(const RunFolder& folder)
{
    Model model = modelFromText("g (float[N,K] x) => (float[1,2] y) { m = Neg(x)  r = Sqrt(m)  "
                                "s = Constant<value = int64[2] {1, 2}>()  y = Reshape(r, s) }");
    model.graph.nodes[1].name = "root";
    model.graph.nodes[3].name = "flatten";
    saveModel(model, folder.path(u"root.onnx"_s));
    saveNpy(Tensor::from<float>({2, 2}, {-4, -9, -1, 1}), folder.path(u"x.npy"_s));
    saveNpy(Tensor::from<float>({1, 3}, {1, 2, 3}), folder.path(u"wide.npy"_s));
}

} // namespace

class TestInfer : public QObject {
    Q_OBJECT

private slots:
    void arraysInTheModelsOwnShapeAreOneInference()
    {
        const RunFolder folder;
        saveModel(modelFromText("g (float[3] x) => (float[3] y) { y = Sqrt(x) }"), folder.path(u"m.onnx"_s));
        saveNpy(Tensor::from<float>({3}, {4, 9, -1}), folder.path(u"x.npy"_s));
        const QJsonValue whole = folder.run(u"infer m.onnx --input x.npy --json"_s).json();
        QCOMPARE(whole[u"outputs"][0][u"mean"], 2.5);
        QCOMPARE(whole[u"first_non_finite"][u"op"], u"Sqrt"_s);
        QCOMPARE(folder.run(u"infer m.onnx --input x.npy --sample 1 --json"_s).json()[u"outputs"][0][u"mean"], 3);
    }

    void savesOutputsAndNamedTensorsAndReplacesItsOwnFile()
    {
        const RunFolder folder;
        saveRootModel(folder);
        const ProgramResult first = folder.run(u"infer root.onnx --input x.npy --sample 1 --output v.npz"_s);
        QL_COMPARE_STATUS(first, 0);
        const ProgramResult result =
            folder.run(u"infer root.onnx --input x.npy --tensor m --tensor y --output v.npz --json"_s);
        QL_COMPARE_STATUS(result, 0);
        const QJsonValue json = result.json();
        QCOMPARE(json[u"outputs"][0][u"mean"], 2.5);
        QCOMPARE(json[u"tensors"][0][u"max"], 9);
        QVERIFY(json[u"first_non_finite"].isNull());

        std::map<QString, std::vector<float>> saved;
        for (const auto& array : openStoredArrays(folder.path(u"v.npz"_s)))
            saved[array->name()] = array->readAll().toFloats();
        QVERIFY(saved == (decltype(saved){{u"m"_s, {4, 9}}, {u"y"_s, {2, 3}}}));
    }

    void namesTheNodeThatMakesTheFirstNaN()
    {
        const RunFolder folder;
        saveRootModel(folder);
        const ProgramResult result = folder.run(u"infer root.onnx --input x.npy --sample 1 --json"_s);
        QL_COMPARE_STATUS(result, 0);
        const QJsonValue json = result.json();
        QCOMPARE(json[u"outputs"][0][u"nan_count"], 1);
        QCOMPARE(json[u"first_non_finite"][u"node"], u"root"_s);
    }

    void mistakesAreNamedAndWriteNothing_data()
    {
        QTest::addColumn<QString>("flags");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("words");
        QTest::newRow("tensor") << u"--input x.npy --output v.npz --tensor absent"_s << 2 << u"no tensor “absent”"_s;
        QTest::newRow("node") << u"--input x.npy --output v.npz --tensor root"_s << 2 << u"output is “r”"_s;
        QTest::newRow("sample") << u"--input x.npy --output v.npz --sample 2"_s << 1 << u"the last is 1"_s;
        QTest::newRow("size") << u"--input wide.npy --output v.npz"_s << 1 << u"flatten"_s;
        QTest::newRow("no data") << u"--output v.npz"_s << 2 << u"--input"_s;
        QTest::newRow("text") << u"--text tea --output v.npz"_s << 1 << u"text encoder"_s;
        QTest::newRow("user's file") << u"--input x.npy --output wide.npy"_s << 1 << u"--force"_s;
        QTest::newRow("own data") << u"--input x.npy --output x.npy --force"_s << 2 << u"written over"_s;
    }

    void mistakesAreNamedAndWriteNothing()
    {
        QFETCH(const QString, flags);
        QFETCH(const int, status);
        QFETCH(const QString, words);
        const RunFolder folder;
        saveRootModel(folder);
        const auto before = folder.snapshot();
        const ProgramResult result = folder.run(u"infer root.onnx "_s + flags);
        QL_COMPARE_STATUS(result, status);
        QVERIFY2(result.errors.contains(words), qPrintable(result.errors));
        QVERIFY(folder.snapshot() == before);
    }
};

QTEST_GUILESS_MAIN(TestInfer)
#include "tst_infer.moc"
