#include "tests/support/models.h"
#include "tests/support/run_folder.h"

#include <QJsonArray>
#include <QTest>

using namespace ql;
using namespace ql::test;

class TestDiffCommand : public QObject {
    Q_OBJECT

private slots:
    void differingModelsAreListedAndEndWell()
    {
        const RunFolder folder;
        const ProgramResult same = folder.run(u"diff model.onnx model.onnx"_s);
        QL_COMPARE_STATUS(same, 0);
        QVERIFY2(same.output.contains(u"The models are equal."), qPrintable(same.output));

        Model other = loadModel(folder.path(u"model.onnx"_s));
        Tensor& weight = other.graph.initializers.begin()->second;
        weight = randomTensor(weight.shape(), 99);
        other.metadata = {{"note", "\x1b[2J"}};
        saveModel(other, folder.path(u"other.onnx"_s));
        const ProgramResult text = folder.run(u"diff model.onnx other.onnx --input evaluation.npy"_s);
        QL_COMPARE_STATUS(text, 0);
        QVERIFY2(text.output.contains(u"1 changed") && text.output.contains(u"first part at"), qPrintable(text.output));
        QVERIFY(!text.output.contains(u'\x1b'));

        const QJsonValue json = folder.run(u"diff model.onnx other.onnx --input evaluation.npy --json"_s).json();
        QCOMPARE(json[u"equal"], false);
        QCOMPARE(json[u"nodes"][0][u"details"][0][u"aspect"], u"weight"_s);
        QCOMPARE(json[u"comparison"][u"first_parted"][u"name"], json[u"nodes"][0][u"short_name"]);
    }

    void modelsThatCannotShareSamplesAreStillListed()
    {
        const RunFolder folder;
        saveModel(modelFromText("g (float[2] p, float[2] q) => (float[2] r) { r = Add(p, q) }"),
                  folder.path(u"other.onnx"_s));
        const ProgramResult result = folder.run(u"diff model.onnx other.onnx --input evaluation.npy"_s);
        QL_COMPARE_STATUS(result, 0);
        QVERIFY2(result.output.contains(u"Removed") && result.errors.contains(u"The layers were not compared."),
                 qPrintable(result.output + result.errors));
    }

    void aFileThatIsNoModelIsNamed()
    {
        const RunFolder folder;
        const ProgramResult result = folder.run(u"diff model.onnx evaluation.npy"_s);
        QL_COMPARE_STATUS(result, 1);
        QVERIFY2(result.errors.contains(u"evaluation.npy"), qPrintable(result.errors));
    }
};

QTEST_GUILESS_MAIN(TestDiffCommand)
#include "tst_diff_command.moc"
