#include "core/bundle/bundle.h"
#include "core/data/arrays/npy_writer.h"
#include "tests/support/models.h"
#include "tests/support/paths.h"
#include "tests/support/run_folder.h"

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

using namespace ql;
using namespace ql::test;

class TestCommandLine : public QObject {
    Q_OBJECT

    std::unique_ptr<RunFolder> m_folder;
    const QString m_quick = u"quantize model.onnx --calibration calibration.npy --preset fast "_s;

    ProgramResult run(const QString& line) { return m_folder->run(line); }

private slots:
    void init() { m_folder = std::make_unique<RunFolder>(); }

    void quantizesComparesAndReports()
    {
        const ProgramResult quantized = run(m_quick + u"--evaluation evaluation.npy --output out --json"_s);
        QL_COMPARE_STATUS(quantized, 0);
        QCOMPARE(quantized.errors, QString());
        const QJsonObject json = quantized.json();
        QCOMPARE(json[u"input_model_path"].toString(), m_folder->path(u"model.onnx"_s));
        QCOMPARE(json[u"output_model_path"].toString(), m_folder->path(u"out/model.onnx"_s));
        QCOMPARE(json[u"bundle_dir"].toString(), m_folder->path(u"out"_s));
        QCOMPARE(json[u"original_size_bytes"].toInteger(), m_folder->read(u"model.onnx"_s).size());
        QCOMPARE(json[u"quantized_size_bytes"].toInteger(), m_folder->read(u"out/model.onnx"_s).size());
        QVERIFY(json[u"compression_ratio"].toDouble() > 3);
        QVERIFY(json[u"parity_passed"].toBool() && json.contains(u"top1_agreement_rate"));

        const NamedTensors inputs{{"x", randomTensor({12, 16, 8, 8}, 2)}};
        const double largest = largestDifference(Session(m_folder->path(u"model.onnx"_s), {}).run(inputs).front(),
                                                 Session(m_folder->path(u"out/model.onnx"_s), {}).run(inputs).front());
        QVERIFY(std::abs(json[u"max_abs_error"].toDouble() / largest - 1) < 1e-3);

        const ProgramResult compared = run(
            u"compare model.onnx out/model.onnx --evaluation evaluation.npy --output both --report both/r.pdf --json"_s);
        QL_COMPARE_STATUS(compared, 0);
        QCOMPARE(compared.json()[u"mean_abs_error"], json[u"mean_abs_error"]);
        QCOMPARE(m_folder->read(u"both/model.onnx"_s), m_folder->read(u"out/model.onnx"_s));
        QVERIFY(m_folder->read(u"both/r.pdf"_s).startsWith("%PDF"));
        QCOMPARE(loadBundle(m_folder->path(u"out"_s))->result.earlierRuns, 0);
        QCOMPARE(loadBundle(m_folder->path(u"both"_s))->result.earlierRuns, 1);

        QFile::remove(m_folder->path(u"model.onnx"_s));
        const ProgramResult reported = run(u"report out --output out.pdf --paper letter --language ja"_s);
        QL_COMPARE_STATUS(reported, 0);
        QVERIFY(m_folder->read(u"out.pdf"_s).contains("/MediaBox [0 0 612"));
    }

    void aFailedParityStillWritesTheBundle()
    {
        const ProgramResult result = run(m_quick + u"--min-sqnr 90 --exclude nothing* --output out"_s);
        QL_COMPARE_STATUS(result, 3);
        QVERIFY2(result.output.startsWith(u"Failed") && result.output.contains(u"nothing*"), qPrintable(result.output));
        QCOMPARE(loadBundle(m_folder->path(u"out"_s))->result.judgement.verdict, Verdict::Failed);
    }

    void withoutDataNothingIsClaimed()
    {
        const ProgramResult result = run(u"quantize model.onnx --output out --json"_s);
        QL_COMPARE_STATUS(result, 0);
        QCOMPARE(result.json()[u"verdict"].toString(), u"not_checked"_s);
        QCOMPARE(result.json()[u"parity_passed"], QJsonValue(false));
        QVERIFY(result.json()[u"max_abs_error"].isNull());
    }

    void theSameBytesAtAnyThreadCountAndFromTheRecipe()
    {
        QCOMPARE(
            run(u"quantize model.onnx --calibration calibration.npy --exclude head --threads 1 --output one"_s).status,
            0);
        QCOMPARE(run(u"quantize --recipe one/recipe.json --threads 5 --output deep/five"_s).status, 0);
        QCOMPARE(m_folder->read(u"deep/five/model.onnx"_s), m_folder->read(u"one/model.onnx"_s));
        QCOMPARE(run(u"quantize model.onnx --recipe one --mode weights --no-verify --output other"_s).status, 0);
        const Settings overridden = loadBundle(m_folder->path(u"other"_s))->recipe.settings;
        QVERIFY(overridden.mode == Mode::Weights && overridden.rules.front().match == u"head");
    }

    void helpListsOnlyTheStatusesThatACommandGives()
    {
        for (const QString& command : {u"inspect"_s, u"report"_s, u"quantize"_s, u"compare"_s})
            QCOMPARE(run(command + u" --help"_s).output.contains(u"Parity failed"),
                     command == u"quantize" || command == u"compare");
    }

    void speedIsAlsoGivenForTheUsersThreads()
    {
        const QString timed = m_quick + u"--evaluation evaluation.npy --output out --force --json --threads "_s;
        const QJsonValue threaded = run(timed + u'2').json().value(u"threaded_latency");
        QCOMPARE(threaded[u"threads"].toInt(), 2);
        QVERIFY(threaded[u"clean_up_speedup"].toDouble() > 0 && threaded[u"quantizing_speedup"].toDouble() > 0);
        QVERIFY(run(timed + u'1').json().value(u"threaded_latency").isNull());
    }

    void pathsMayBeInAnyScript()
    {
        const QString folder = u"모델 폴더/データ é/"_s;
        m_folder->write(folder + u"표본.npy"_s, m_folder->read(u"calibration.npy"_s));
        saveModel(loadModel(m_folder->path(u"model.onnx"_s)), m_folder->path(folder + u"模型.onnx"_s),
                  {.externalAboveBytes = 0});
        const ProgramResult result = run(
            uR"(quantize "%1模型.onnx" --calibration "%1표본.npy" --output "%1結果" --report "%1보고서.pdf" --json)"_s
                .arg(folder));
        QL_COMPARE_STATUS(result, 0);
        QCOMPARE(result.json()[u"bundle_dir"].toString(), m_folder->path(folder + u"結果"_s));
        QVERIFY(result.json()[u"original_size_bytes"].toInteger() > 36'000);
        QVERIFY(m_folder->read(folder + u"보고서.pdf"_s).startsWith("%PDF"));
    }

    void refusalsNameTheCauseAndChangeNothing_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* line, int status, const char* message) {
            QTest::newRow(line) << status << QString::fromUtf8(message);
        };
        row("quantise model.onnx", 2, "Did you mean “quantize”?");
        row("quantize --output out", 2, "MODEL is missing");
        row("quantize model.onnx", 2, "--output is required");
        row("quantize model.onnx more.onnx --output out", 2, "too many");
        row("quantize model.onnx --output --force", 2, "--output needs a value");
        row("quantize model.onnx --output out --calibraton x", 2, "Did you mean “--calibration”?");
        row("quantize model.onnx --output out --mode int4", 2, "static, dynamic, weights");
        row("quantize model.onnx --output out --backend tensor-rt", 2, "tensorrt");
        row("quantize model.onnx --output out --min-agreement 95", 2, "from 0 to 1");
        row("quantize model.onnx --output out --mean 1,2", 2, "three with commas");
        row("quantize model.onnx --output out --std 0", 2, "cannot be zero");
        row("quantize model.onnx --output out --input-shape 1,3", 2, "a name and sizes");
        row("quantize model.onnx --output out --threads -1", 2, "whole number");
        row("quantize model.onnx --output out --language fr", 2, "en, ko, ja");
        row("quantize model.onnx --output out --min-sqnr 30 --no-verify", 2, "verification is off");
        row("quantize model.onnx --output out --min-sqnr 30", 2, "without data");
        row("quantize model.onnx --output out --min-integer-share 95", 2, "from 0 to 1");
        row("quantize model.onnx --output out --min-integer-share 0.9 --mode weights", 2, "weights mode");
        row("compare model.onnx model.onnx", 2, "--evaluation is required");
        row("quantize missing.onnx --output out", 1, "missing.onnx");
        row("quantize page.onnx --output out", 1, "page.onnx");
        row("quantize half.onnx --output out", 1, "half.onnx");
        row("quantize lonely.onnx --output out", 1, "lonely.onnx.data");
        row("quantize model.onnx --output out --calibration wrong.npy", 1, "wrong.npy");
        row("quantize model.onnx --output out --mode static", 2, "calibration");
        row("quantize model.onnx --output out --exclude *", 1, "model.onnx");
        row("quantize model.onnx --output out --recipe page.onnx", 1, "Line 1");
        row("quantize model.onnx --output out --report model.onnx", 1, "not a PDF");
        row("quantize model.onnx --output out --report nowhere/r.pdf", 1, "folder is missing");
        row("quantize model.onnx --output . --force", 1, "not a bundle");
        row("report . --output r.pdf", 1, "no result.json");
    }
    void refusalsNameTheCauseAndChangeNothing()
    {
        QFETCH(int, status);
        QFETCH(QString, message);
        m_folder->write(u"page.onnx"_s, "<!DOCTYPE html><html></html>");
        m_folder->write(u"half.onnx"_s, m_folder->read(u"model.onnx"_s).first(20'000));
        saveNpy(randomTensor({4, 5}, 1), m_folder->path(u"wrong.npy"_s));
        saveModel(loadModel(m_folder->path(u"model.onnx"_s)), m_folder->path(u"lonely.onnx"_s),
                  {.externalAboveBytes = 0});
        QFile::remove(m_folder->path(u"lonely.onnx.data"_s));

        const auto before = m_folder->snapshot();
        const ProgramResult result = run(QString::fromUtf8(QTest::currentDataTag()) + u" --json"_s);
        QL_COMPARE_STATUS(result, status);
        QVERIFY2(result.errors.contains(message), qPrintable(result.errors));
        QVERIFY(!result.json()[u"error"][u"cause"].toString().isEmpty());
        QVERIFY(status == 2 || !result.json()[u"error"][u"remedy"].toString().isEmpty());
        QVERIFY(m_folder->snapshot() == before);
    }

    void ourOwnOutputIsNotQuantizedAgain()
    {
        for (const QString& mode : {u"static"_s, u"weights"_s}) {
            QCOMPARE(run(m_quick + u"--no-verify --force --output out --mode "_s + mode).status, 0);
            QCOMPARE(run(u"quantize out/model.onnx --output twice --json"_s).json()[u"error"][u"kind"].toString(),
                     u"already_quantized"_s);
        }
    }

    void helpAndVersionNeedNoDisplay()
    {
        QVERIFY(run(u"--help"_s).output.contains(u"quantlens compare"));
        QVERIFY(run(u"quantize --help"_s).output.contains(u"--calibration DATA"));
        QVERIFY(run(u"--version"_s).output.contains(runtimeVersion()));
        const ProgramResult window = run(u"model.onnx"_s);
        QVERIFY(window.status == 1 && window.errors.contains(u"needs a display"));
    }

#ifdef Q_OS_UNIX
    void aSignalLeavesTheEarlierBundleWhole_data()
    {
        QTest::addColumn<int>("signal");
        QTest::newRow("interrupt") << SIGINT;
        QTest::newRow("terminate") << SIGTERM;
        QTest::newRow("kill") << SIGKILL;
    }
    void aSignalLeavesTheEarlierBundleWhole()
    {
        QFETCH(int, signal);
        QCOMPARE(run(m_quick + u"--no-verify --output out"_s).status, 0);
        const auto before = m_folder->snapshot(u"out"_s);

        QProcess process;
        process.setReadChannel(QProcess::StandardError);
        m_folder->start(process, QProcess::splitCommand(m_quick + u"--force --verbose --output out"_s));
        for (QByteArray log; !log.contains("Saving the model"); log += process.readAll())
            QVERIFY(process.waitForReadyRead(60'000));
        kill(static_cast<pid_t>(process.processId()), signal);
        QVERIFY(process.waitForFinished());
        QVERIFY(signal == SIGKILL || process.exitCode() == 130);
        QVERIFY(m_folder->snapshot(u"out"_s) == before);

        QCOMPARE(run(m_quick + u"--no-verify --force --output out"_s).status, 0);
        QCOMPARE(QDir(m_folder->path()).entryList({u".out*"_s}, QDir::AllEntries | QDir::Hidden), QStringList());
    }

    void aFullDiskLeavesTheEarlierBundleWhole()
    {
        QCOMPARE(run(m_quick + u"--no-verify --output out"_s).status, 0);
        const auto before = m_folder->snapshot();
        QProcess process;
        process.setChildProcessModifier([] {
            const rlimit limit{4096, 4096};
            setrlimit(RLIMIT_FSIZE, &limit);
        });
        m_folder->start(process, QProcess::splitCommand(m_quick + u"--force --output out"_s));
        QVERIFY(process.waitForFinished());
        QCOMPARE(process.exitCode(), 1);
        QVERIFY(process.readAllStandardError().contains("/out/model.onnx: The file cannot be written: File too large"));
        QVERIFY(m_folder->snapshot() == before);
    }
#endif
};

QTEST_GUILESS_MAIN(TestCommandLine)
#include "tst_command_line.moc"
