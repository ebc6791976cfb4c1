#include "tests/data/colour_classes.h"
#include "tests/support/run_folder.h"

#include <QJsonArray>
#include <QTest>

using namespace ql;
using namespace ql::test;

class PreprocessingCommandTest : public QObject {
    Q_OBJECT

private slots:
    void printsOptionsThatConfirmTheSuggestion()
    {
        const RunFolder folder;
        saveColourPictures(folder.path());
        saveModel(colourClassifier({.preset = u"symmetric"_s, .channelOrder = ChannelOrder::Bgr}),
                  folder.path(u"colours.onnx"_s));
        const QString line = u"preprocessing colours.onnx --input photos --labels labels.csv"_s;
        const ProgramResult text = folder.run(line);
        QL_COMPARE_STATUS(text, 0);
        const QString flags = text.output.trimmed().section(u'\n', -1).trimmed();
        QCOMPARE(flags, u"--preprocess symmetric --channel-order bgr"_s);

        const QJsonValue json = folder.run(line + u" --json --pictures 20 "_s + flags).json();
        QCOMPARE(json[u"measure"], u"accuracy"_s);
        const QJsonValue suggested = json[u"candidates"][json[u"suggested"].toInt(-1)];
        QCOMPARE(suggested[u"in_use"], true);
        QCOMPARE(suggested[u"figure"], 1);
        QCOMPARE(suggested[u"pictures"], 20);
        QCOMPARE(suggested[u"preprocessing"][u"*"][u"channel_order"], u"bgr"_s);
    }

    void needsPictures()
    {
        const RunFolder folder;
        const ProgramResult nothing = folder.run(u"preprocessing model.onnx"_s);
        QL_COMPARE_STATUS(nothing, 2);
        const ProgramResult floats = folder.run(u"preprocessing model.onnx --input evaluation.npy"_s);
        QL_COMPARE_STATUS(floats, 1);
        QVERIFY2(floats.errors.contains(u"evaluation.npy") && floats.errors.contains(u"no preprocessing to find"),
                 qPrintable(floats.errors));
    }
};

QTEST_GUILESS_MAIN(PreprocessingCommandTest)
#include "tst_preprocessing_command.moc"
