#include "tests/support/run_folder.h"

#include <QJsonArray>
#include <QTest>

using namespace ql;
using namespace ql::test;

class TestProfileCommand : public QObject {
    Q_OBJECT

private slots:
    void printsTextOrJsonAndWritesNothing()
    {
        const RunFolder folder;
        const auto before = folder.snapshot();
        const ProgramResult text = folder.run(u"profile model.onnx"_s);
        QL_COMPARE_STATUS(text, 0);
        QVERIFY2(text.output.contains(u"made-up inputs") && text.output.contains(u"Estimate for int8"),
                 qPrintable(text.output));

        const ProgramResult result = folder.run(u"profile model.onnx --input calibration.npy --threads 2 --json"_s);
        QL_COMPARE_STATUS(result, 0);
        const QJsonValue json = result.json();
        QCOMPARE(json[u"threads"], 2);
        QCOMPARE(json[u"made_up_inputs"], false);
        double shares = 0;
        for (const QJsonValue node : json[u"nodes"].toArray())
            shares += node[u"share"].toDouble();
        QCOMPARE(shares, 1.0);
        QVERIFY(folder.snapshot() == before);
    }

    void missingDataIsNamed()
    {
        const ProgramResult result = RunFolder().run(u"profile model.onnx --input absent.npy"_s);
        QVERIFY(result.status != 0);
        QVERIFY2(result.errors.contains(u"absent.npy"), qPrintable(result.errors));
    }
};

QTEST_GUILESS_MAIN(TestProfileCommand)
#include "tst_profile_command.moc"
