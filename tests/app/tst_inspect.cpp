#include "core/model/model_io.h"
#include "tests/support/browsing.h"
#include "tests/support/run_folder.h"

#include <QJsonArray>
#include <QTest>

using namespace ql;
using namespace ql::test;

class TestInspect : public QObject {
    Q_OBJECT

private slots:
    void printsTextOrJsonAndDrawsWithoutADisplay()
    {
        const RunFolder folder;
        saveModel(branchingModel(), folder.path(u"if.onnx"_s));
        const ProgramResult text = folder.run(u"inspect if.onnx"_s);
        QL_COMPARE_STATUS(text, 0);
        QVERIFY2(text.output.contains(u"1 × MatMul") && text.output.contains(u"16 parameters"),
                 qPrintable(text.output));

        const ProgramResult drawn = folder.run(u"inspect if.onnx --json --export-graph graph.svg"_s);
        QL_COMPARE_STATUS(drawn, 0);
        const QJsonValue json = drawn.json();
        QCOMPARE(json[u"model"][u"node_count"], 4);
        QCOMPARE(json[u"graph_path"], folder.path(u"graph.svg"_s));
        for (const char* title : {"› then_branch", "› else_branch"})
            QVERIFY(folder.read(u"graph.svg"_s).contains(title));
    }

    void aModelWithoutItsWeightsFileIsStillShown()
    {
        const RunFolder folder;
        saveModel(loadModel(folder.path(u"model.onnx"_s)), folder.path(u"split.onnx"_s), {.externalAboveBytes = 0});
        QVERIFY(QFile::remove(folder.path(u"split.onnx.data"_s)));
        const ProgramResult result = folder.run(u"inspect split.onnx --export-graph graph.png"_s);
        QL_COMPARE_STATUS(result, 0);
        QVERIFY2(result.errors.contains(u"split.onnx.data"), qPrintable(result.errors));
        QVERIFY(folder.read(u"graph.png"_s).startsWith("\x89PNG"));
    }

    void mistakesAreUsageErrorsAndWriteNothing()
    {
        const RunFolder folder;
        const auto before = folder.snapshot();
        for (const QString& flags : {u"--export-graph graph.gif"_s, u"--input-shape absent=1,2"_s}) {
            const ProgramResult result = folder.run(u"inspect model.onnx "_s + flags);
            QL_COMPARE_STATUS(result, 2);
        }
        QVERIFY(folder.snapshot() == before);
    }
};

QTEST_GUILESS_MAIN(TestInspect)
#include "tst_inspect.moc"
