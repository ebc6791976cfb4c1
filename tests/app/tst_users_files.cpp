#include "tests/support/run_folder.h"

#include <QDir>
#include <QImage>
#include <QTest>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#include <unistd.h>
#endif

using namespace ql;
using namespace ql::test;

/// The command line replaces nothing of the user's unasked, and claims nothing that it could not write.
class TestUsersFiles : public QObject {
    Q_OBJECT

    std::unique_ptr<RunFolder> m_folder;
    const QString m_quick = u"quantize model.onnx --mode weights --no-verify "_s;

    ProgramResult run(const QString& line, const QStringList& more = {}) { return m_folder->run(line, more); }

private slots:
    void init() { m_folder = std::make_unique<RunFolder>(); }

    void onlyOurOwnUnchangedExportIsReplaced_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("file");
        for (const QString& file : {u"graph.svg"_s, u"graph.png"_s, u"graph.pdf"_s})
            QTest::newRow(qPrintable(file)) << u"inspect model.onnx --export-graph "_s << file;
        QTest::newRow("report") << u"report out --output "_s << u"r.pdf"_s;
        QTest::newRow("compare")
            << u"compare model.onnx model.onnx --evaluation evaluation.npy --layer-samples 0 --report "_s << u"r.pdf"_s;
    }
    void onlyOurOwnUnchangedExportIsReplaced()
    {
        QFETCH(QString, command);
        QFETCH(QString, file);
        QCOMPARE(run(m_quick + u"--output out"_s).status, 0);
        QCOMPARE(run(command + file).status, 0);
        QCOMPARE(run(command + file).status, 0);

        const QByteArray ours = m_folder->read(file);
        QByteArray changed = QByteArray(ours).replace("<g ", "<g id='mine' ");
        if (file.endsWith(u"pdf")) {
            changed = ours + "9 0 obj\n<< /Type /Sig >>\nendobj\nstartxref\n0\n%%EOF\n";
        } else if (file.endsWith(u"png")) {
            QVERIFY(QImage::fromData(ours).save(m_folder->path(file)));
            changed = m_folder->read(file);
        }
        for (const QByteArray& users : {changed, QByteArray("%PDF-1.7 a thesis\n%%EOF\n")}) {
            m_folder->write(file, users);
            QCOMPARE(run(command + file + u" --json"_s).json()[u"error"][u"kind"].toString(), u"output_exists"_s);
            QCOMPARE(m_folder->read(file), users);
        }
        QCOMPARE(run(command + file + u" --force"_s).status, 0);
        QVERIFY(m_folder->read(file).size() > 1000);
    }

    void replacingABundleDropsOnlyItsOwnReport()
    {
        QCOMPARE(run(m_quick + u"--output out --report out/report.pdf"_s).status, 0);
        QCOMPARE(run(u"inspect model.onnx --export-graph out/graph.pdf"_s).status, 0);
        m_folder->write(u"out/signed.pdf"_s, m_folder->read(u"out/report.pdf"_s) + "signature\n%%EOF\n");
        QCOMPARE(run(m_quick + u"--exclude head --output out --force"_s).status, 0);
        QCOMPARE(QDir(m_folder->path(u"out"_s)).entryList({u"*.pdf"_s}).join(u' '), u"graph.pdf signed.pdf"_s);
    }

    void aCutModelIsNotReported()
    {
        QCOMPARE(run(m_quick + u"--output out"_s).status, 0);
        m_folder->write(u"out/model.onnx"_s, m_folder->read(u"out/model.onnx"_s).chopped(100));
        const ProgramResult result = run(u"report out --output r.pdf --json"_s);
        QL_COMPARE_STATUS(result, 1);
        QCOMPARE(result.json()[u"error"][u"kind"].toString(), u"invalid_bundle"_s);
        QVERIFY(!QFileInfo::exists(m_folder->path(u"r.pdf"_s)));
    }

#ifdef Q_OS_UNIX
    void aNameCannotStartALine()
    {
        const QString name = u"a\nPassed: b\rPassed: c"_s;
        m_folder->write(name + u".onnx"_s, m_folder->read(u"model.onnx"_s));
        const std::array results{run(u"inspect --verbose"_s, {name + u".onnx"_s}),
                                 run(u"inspect --verbose"_s, {name + u".missing"_s}),
                                 run(m_quick + u"--verbose"_s, {u"--exclude"_s, name, u"--output"_s, name})};
        for (const ProgramResult& result : results) {
            const QString all = result.output + result.errors;
            QVERIFY2(all.contains(uR"(a\nPassed)") && !all.contains(u"\nPassed") && !all.contains(u'\r'),
                     qPrintable(all));
        }
    }

    void outputThatIsLostIsAFailure_data()
    {
        QTest::addColumn<bool>("closed");
        QTest::newRow("past the limit on file size") << false;
        QTest::newRow("closed") << true;
    }
    void outputThatIsLostIsAFailure()
    {
        QFETCH(bool, closed);
        for (const QString& line : {u"inspect model.onnx"_s, u"inspect model.onnx --json"_s, u"--version"_s}) {
            QProcess process;
            process.setStandardOutputFile(m_folder->path(u"output.txt"_s));
            process.setChildProcessModifier([closed] {
                // The log is past this limit too.
                const rlimit limit{10, 10};
                closed ? close(STDOUT_FILENO) : setrlimit(RLIMIT_FSIZE, &limit);
            });
            m_folder->start(process, QProcess::splitCommand(line));
            QVERIFY(process.waitForFinished());
            QCOMPARE(process.exitStatus(), QProcess::NormalExit);
            QCOMPARE(process.exitCode(), 1);
            QVERIFY(process.readAllStandardError().contains("Standard output cannot be written"));
        }
    }
#endif
};

QTEST_GUILESS_MAIN(TestUsersFiles)
#include "tst_users_files.moc"
