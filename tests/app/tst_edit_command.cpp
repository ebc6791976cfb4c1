#include "tests/support/models.h"
#include "tests/support/run_folder.h"

#include <QJsonArray>
#include <QTest>

using namespace ql;
using namespace ql::test;

namespace {

/// With its weights in baked.onnx.data.
void writeBakedModel(const RunFolder& folder)
{
    const Model model = modelFromText(R"(g (float[1,4,8] x, float[32,16] w) => (float[1,16] y) <int64[2] s = {1,32}> {
        flat = Reshape(x, s)  same = Identity(flat)  scores = MatMul(same, w)  y = Softmax(scores) })",
                                      {"w"});
    saveModel(model, folder.path(u"baked.onnx"_s), {.externalAboveBytes = 0});
}

} // namespace

class EditCommandTest : public QObject {
    Q_OBJECT

private slots:
    void makesAllEditsAndCanBeRunAgain()
    {
        const RunFolder folder;
        writeBakedModel(folder);
        const QString line =
            u"edit baked.onnx --output new.onnx --rename x=image --simplify --input-shape x=Nx4x8 --outputs scores --add-output flat"_s;
        QL_COMPARE_STATUS(folder.run(line), 0);
        const QByteArray first = folder.read(u"new.onnx"_s);
        const ProgramResult again = folder.run(line + u" --json"_s);
        QL_COMPARE_STATUS(again, 0);
        QCOMPARE(folder.read(u"new.onnx"_s), first);

        const QJsonValue json = again.json();
        QCOMPARE(json[u"edits"].toArray().size(), 5);
        for (const QJsonValue edit : json[u"edits"].toArray())
            QCOMPARE(edit[u"outputs_equal"], true);
        QCOMPARE(json[u"inputs"][0][u"name"], u"image"_s);
        QCOMPARE(json[u"outputs"][0][u"shape"], (QJsonArray{u"N"_s, 16}));
        QCOMPARE(json[u"nodes_after"], 2);
        const Session session(folder.path(u"new.onnx"_s), {});
        QCOMPARE(session.run({{"image", randomTensor({3, 4, 8}, 1)}}).back().shape(), (Shape{3, 32}));
    }

    void shapesGoWithAnyCut_data()
    {
        QTest::addColumn<QString>("flags");
        QTest::addColumn<int>("rows");
        QTest::newRow("an input is dropped") << u"--outputs h"_s << 4;
        QTest::newRow("an input is replaced") << u"--inputs h,b"_s << 4;
        QTest::newRow("the new input too") << u"--inputs h --outputs r --input-shape h=2,8"_s << 2;
    }

    void shapesGoWithAnyCut()
    {
        QFETCH(QString, flags);
        QFETCH(int, rows);
        const RunFolder folder;
        saveModel(
            modelFromText("g (float[1,8] a, float[1,8] b) => (float[1,8] y) { h = Neg(a) r = Tanh(h) y = Add(r, b) }"),
            folder.path(u"two.onnx"_s));
        const ProgramResult result =
            folder.run(u"edit two.onnx --output new.onnx --json --input-shape a=4,8 --input-shape b=4,8 "_s + flags);
        QL_COMPARE_STATUS(result, 0);
        QCOMPARE(result.json()[u"outputs"][0][u"shape"], (QJsonArray{rows, 8}));
    }

    void badInputWritesNothing_data()
    {
        QTest::addColumn<QString>("flags");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("complaint");
        const auto row = [](const char* flags, int status, const char* complaint) {
            QTest::newRow(flags) << QString::fromUtf8(flags) << status << QString::fromUtf8(complaint);
        };
        row("--output new.onnx", 2, "no edit");
        row("--output new.onnx --input-shape x=0,4,8", 2, "a name and sizes");
        row("--output new.onnx --rename x", 2, "an old and a new name");
        row("--output new.onnx --outputs y,", 2, "with commas");
        row("--output new.onnx --input-shape x=1,5,8", 1, "(MatMul)");
        row("--output new.onnx --inputs scores --outputs flat", 1, "without a source");
        row("--output baked.onnx --simplify --force", 1, "source model");
        row("--output baked.onnx.data --simplify --force", 1, "source model");
        row("--output model.onnx --simplify", 1, "--force");
        row("--output absent/new.onnx --simplify", 1, "cannot be written");
    }

    void badInputWritesNothing()
    {
        QFETCH(QString, flags);
        QFETCH(int, status);
        QFETCH(QString, complaint);
        const RunFolder folder;
        writeBakedModel(folder);
        const auto before = folder.snapshot();
        const ProgramResult result = folder.run(u"edit baked.onnx "_s + flags);
        QL_COMPARE_STATUS(result, status);
        QVERIFY2(result.errors.contains(complaint), qPrintable(result.errors));
        QVERIFY(folder.snapshot() == before);
    }
};

QTEST_GUILESS_MAIN(EditCommandTest)
#include "tst_edit_command.moc"
