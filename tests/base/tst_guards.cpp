#include "tests/support/paths.h"
#include "tests/support/run_folder.h"

using namespace ql;
using namespace ql::test;

/// The scripts that keep the layers apart and the tests honest.
class TestGuards : public QObject {
    Q_OBJECT

    static ProgramResult runScript(const QString& script, const QStringList& arguments, bool underCi = false)
    {
        QProcess process;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(u"CI"_s, underCi ? u"true"_s : QString());
        process.setProcessEnvironment(environment);
        process.start(sourcePath(script), arguments);
        const bool ended = process.waitForFinished() && process.exitStatus() == QProcess::NormalExit;
        return {ended ? process.exitCode() : -1, {}, QString::fromUtf8(process.readAllStandardError())};
    }

private slots:
    void layersIncludeOnlyEarlierOnes_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("line");
        QTest::addColumn<QString>("complaint");
        const auto row = [](const char* name, const char* file, const char* line, const char* complaint) {
            QTest::newRow(name) << QString::fromUtf8(file) << QByteArray(line) << QString::fromUtf8(complaint);
        };
        row("downward", "core/plan/a.cpp", R"(#include "core/data/pictures/b.h")", "");
        row("upward", "core/data/pictures/a.cpp", R"(#include "core/plan/b.h")", "later layer core/plan");
        row("engine to window", "core/run/a.h", "#include <ui/draw/b.h>", "later layer ui/draw");
        row("by a detour", "core/base/a.h", R"(#include "../plan/b.h")", "from the top of the tree");
        row("in no layer", "core/misc/a.h", "#pragma once", "no place among the layers");
        row("protobuf", "core/plan/a.cpp", "#include <onnx/onnx_pb.h>", "stay in core/model");
        row("the runtime", "core/search/a.cpp", "#include <onnxruntime_cxx_api.h>", "stays in core/runtime");
        row("an operator in a pass", "core/passes/a.cpp", R"(if (node.is("Conv")))", "");
        row("an operator elsewhere", "core/plan/a.cpp", R"(if (node.is("Conv")))", "operator table");
        row("an operator compared", "ui/graph/a.cpp", R"(if (node->op == "Conv"))", "operator table");
    }
    void layersIncludeOnlyEarlierOnes()
    {
        QFETCH(QString, file);
        QFETCH(QByteArray, line);
        QFETCH(QString, complaint);
        const RunFolder tree;
        for (const QString& sound : {u"core/base/base.h"_s, u"ui/draw/draw.h"_s, u"app/main.cpp"_s})
            tree.write(sound, "#include <vector>\n");
        tree.write(file, line + '\n');
        const ProgramResult result = runScript(u"scripts/check-layers"_s, {tree.path()});
        QL_COMPARE_STATUS(result, (complaint.isEmpty() ? 0 : 1));
        QVERIFY2(result.errors.contains(complaint), qPrintable(result.errors));
    }

    void aSkipIsNeverAPass()
    {
        const QTemporaryDir shared;
        const auto statusOf = [](const QString& program, const QString& folder, bool underCi) {
            return runScript(u"tests/run-test"_s, {folder, u"sh"_s, u"-c"_s, program}, underCi).status;
        };
        const QString skips = u"echo 'SKIP   : Some::test()'"_s;
        QCOMPARE(statusOf(u"echo 'PASS   : Some::test()'"_s, shared.path(), true), 0);
        QCOMPARE(statusOf(skips, shared.path(), false), 77);
        QCOMPARE(statusOf(skips, shared.filePath(u"absent"_s), true), 77);
        QCOMPARE(statusOf(skips, shared.path(), true), 1);
        // Qt Test exits with the number of failures.
        QCOMPARE(statusOf(skips + u"; exit 77"_s, shared.path(), false), 1);
    }
};

QTEST_GUILESS_MAIN(TestGuards)
#include "tst_guards.moc"
