#include "core/analysis/target_scope.h"
#include "core/backend/backend.h"
#include "core/base/json_file.h"
#include "core/bundle/bundle.h"
#include "tests/analysis/generation_support.h"
#include "tests/support/models.h"
#include "tests/support/paths.h"
#include "tests/support/run_folder.h"

#include <QJsonArray>

#include <dlfcn.h>

using namespace ql;
using namespace ql::test;

/// A copy of our own library is the other runtime, and the provider takes only Neg.
class TestJudgingOnTargets : public QObject {
    Q_OBJECT

    RunFolder m_folder;
    /// Outside the model's folder, so its name is private.
    QTemporaryDir m_libraries{QDir::temp().filePath(u"secret-sdk-XXXXXX"_s)};
    const QString m_runtime = m_libraries.filePath(u"libonnxruntime.so"_s);
    const QString m_provider = m_libraries.filePath(u"libmock.so"_s);
    const QString m_emulator = m_libraries.filePath(u"libonnxruntime_providers_qnn.so"_s);

    ProgramResult quantize(const QString& more, const QStringList& libraries = {}) const
    {
        return m_folder.run(u"quantize negated.onnx --calibration calibration.npy --evaluation evaluation.npy "
                            "--preset fast --layer-samples 2 --threads 2 --json --force "_s
                                + more,
                            libraries);
    }

    static QString warning(const QJsonObject& result, QStringView kind)
    {
        for (const QJsonValue one : result["warnings"_L1].toArray()) {
            if (one["kind"_L1].toString() == kind)
                return one["message"_L1]["text"_L1].toString();
        }
        return {};
    }

    static QString reason(const QJsonObject& result) { return result["verdict_reason"_L1]["text"_L1].toString(); }

private slots:
    void initTestCase()
    {
        Dl_info own{};
        QVERIFY(dladdr(dlsym(RTLD_DEFAULT, "OrtGetApiBase"), &own) != 0);
        QVERIFY(QFile::copy(QFile::decodeName(own.dli_fname), m_runtime));
        for (const QString& copy : {m_provider, m_emulator, m_libraries.filePath(u"libabsent.so"_s)})
            QVERIFY(QFile::copy(binaryPath(u"libmock_provider.so"_s), copy));
        saveModel(modelFromText("g (float[1,16,8,8] x, float[8,16,3,3] w) => (float[1,8,6,6] y) "
                                "{ [layer] a = Conv(x, w) [negate] y = Neg(a) }",
                                {"w"}),
                  m_folder.path(u"negated.onnx"_s));
        saveModel(modelFromText("g (float[1,16,8,8] x) => (float[1,16,8,8] y) { y = Neg(x) }"),
                  m_folder.path(u"neg.onnx"_s));
        const ProgramResult plain = quantize(u"--output plain"_s);
        QL_COMPARE_STATUS(plain, 0);
        QVERIFY(plain.json()["target"_L1].isNull());
    }

    void anotherRuntimeJudgesTheSameBytes()
    {
        const ProgramResult run = quantize(u"--output other --runtime"_s, {m_runtime});
        QL_COMPARE_STATUS(run, 0);
        QCOMPARE(m_folder.read(u"other/model.onnx"_s), m_folder.read(u"plain/model.onnx"_s));
        const RunResult result = loadBundle(m_folder.path(u"other"_s))->result;
        QVERIFY(result.target && result.target->loadedWholly() && result.target->matchesBackend == true);
        QCOMPARE(result.target->facts.runtimeVersion, runtimeVersion());
        QCOMPARE(result.target->figures.at(0).onTarget, result.target->figures.at(0).onReference);
        QVERIFY(result.latency && result.threadedLatency);
        QCOMPARE(result.integerMacShare, 1.0);
    }

    void aDecoderGeneratesOnTheTarget()
    {
        m_folder.write(u"prompts.txt"_s, tinyPromptTexts(20).join(u'\n').toUtf8());
        QDir(m_folder.path()).mkdir(u"lm"_s);
        saveModel(damagedDecoder(loadModel(saveTinyDecoder(m_folder.path(u"lm"_s))), 0.02F),
                  m_folder.path(u"close.onnx"_s));
        m_folder.run(
            u"compare lm close.onnx --evaluation prompts.txt --new-tokens 6 --layer-samples 0 --output texts --runtime"_s,
            {m_runtime});
        const RunResult result = loadBundle(m_folder.path(u"texts"_s))->result;
        const TargetFigure& divergence = result.target->figures.at(0);
        QCOMPARE(divergence.metric, "kl_divergence");
        QVERIFY(divergence.onTarget > 0 && divergence.onTarget == divergence.onReference);
        QVERIFY(result.generation);
    }

    void theVerdictIsTheProviders()
    {
        const ProgramResult run = quantize(u"--output wrong --provider-option gain=3 --provider"_s, {m_provider});
        QL_COMPARE_STATUS(run, 3);
        QVERIFY2(!run.json().isEmpty(), qPrintable(run.output));
        QCOMPARE(m_folder.read(u"wrong/model.onnx"_s), m_folder.read(u"plain/model.onnx"_s));
        const RunResult result = loadBundle(m_folder.path(u"wrong"_s))->result;
        // Three times the values, against an fp32 that the provider did not touch.
        QVERIFY(std::abs(result.parity->figure("sqnr") + 6.02) < 0.2);
        QVERIFY(result.target->figures.back().onReference > 30);
        QCOMPARE(result.target->matchesBackend, false);
        QVERIFY(result.latency && !result.threadedLatency);
    }

    void nodesLeftToTheCpuAreNamed()
    {
        const ProgramResult run = quantize(u"--output split --report split.pdf --provider"_s, {m_provider});
        QL_COMPARE_STATUS(run, 0);
        const QJsonValue target = run.json().value("target"_L1);
        QCOMPARE(target["loaded_wholly"_L1], false);
        QCOMPARE(target["cpu_nodes"_L1].toArray().size(), 1);
        QCOMPARE(target["cpu_nodes"_L1][0]["name"_L1], u"layer"_s);
        QCOMPARE(run.json()["integer_mac_share"_L1], 0);
        QVERIFY(warning(run.json(), u"cpu_fallback").contains(u"“layer”"));
        QVERIFY(reason(run.json()).contains(u"fell back"));

        const ProgramResult whole =
            m_folder.run(u"compare neg.onnx neg.onnx --evaluation evaluation.npy --json --provider"_s, {m_provider});
        QL_COMPARE_STATUS(whole, 0);
        QCOMPARE(whole.json().value("target"_L1)["loaded_wholly"_L1], true);
    }

    void aRefusedFileFailsAndIsKept_data()
    {
        QTest::addColumn<QString>("more");
        QTest::newRow("verified") << QString();
        QTest::newRow("not verified") << u"--no-verify"_s;
    }

    void aRefusedFileFailsAndIsKept()
    {
        QFETCH(QString, more);
        const ProgramResult run =
            quantize(more + u" --output refused --provider-option refuse=1 --provider"_s, {m_provider});
        QL_COMPARE_STATUS(run, 3);
        const RunResult result = loadBundle(m_folder.path(u"refused"_s))->result;
        QCOMPARE(result.judgement.verdict, Verdict::Failed);
        QVERIFY2(result.judgement.summary.english().contains(u"No room on chip"), qPrintable(reason(run.json())));
        QVERIFY(!result.target->runs() && !result.latency && !result.integerMacShare);
        QCOMPARE(result.parity.has_value(), more.isEmpty());
    }

    void aRefusalNamesNoFolder()
    {
        const QString option = u"refuse=Op:%1 and /no/such/libtwo.so"_s.arg(m_runtime);
        const ProgramResult run =
            quantize(u"--output secret --provider"_s, {m_provider, u"--provider-option"_s, option});
        QVERIFY2(reason(run.json()).contains(u"Op:libonnxruntime.so and libtwo.so"), qPrintable(reason(run.json())));
        for (const auto& [name, bytes] : m_folder.snapshot(u"secret"_s))
            QVERIFY2(!bytes.contains("secret-sdk"), qPrintable(name));
    }

    void aProviderThatTakesNothingDoesNotPass()
    {
        const ProgramResult run = m_folder.run(
            u"compare model.onnx model.onnx --evaluation evaluation.npy --json --provider"_s, {m_provider});
        QL_COMPARE_STATUS(run, 3);
        QVERIFY(reason(run.json()).contains(u"none of the nodes"));
    }

    void anEmulatorGetsTheBackendsChipAndIsNotTimed()
    {
        if (QSysInfo::currentCpuArchitecture() != "x86_64"_L1)
            QSKIP("Qualcomm's provider is an emulator only on x86.");
        m_folder.write(u"chip.json"_s, R"({"format_version": 1, "name": "chip", "extends": "ort-arm64",
            "provider": "QNNExecutionProvider", "emulated_chip": {"soc_model": 57, "htp_arch": 75}})");
        const QString command = u"--backend chip.json --output emulated --min-speedup 0.001 "_s;
        const ProgramResult run = quantize(command + u"--provider"_s, {m_emulator});
        QL_COMPARE_STATUS(run, 3);
        const RunResult result = loadBundle(m_folder.path(u"emulated"_s))->result;
        QCOMPARE(result.judgement.verdict, Verdict::Inconclusive);
        QVERIFY(result.target->facts.isEmulator && result.target->matchesBackend == true);
        QCOMPARE(result.target->facts.options.at("htp_arch"), 75);
        QVERIFY(!result.latency && result.whyNoSpeed.english().contains(u"emulator"));

        const QString refusing = command + u"--provider-option refuse=1 "_s;
        QVERIFY(reason(quantize(refusing + u"--provider"_s, {m_emulator}).json()).contains(u"chip 57"));
        QVERIFY(reason(quantize(refusing + u"--provider-option soc_model=43 --provider"_s, {m_emulator}).json())
                    .contains(u"chip 43"));
        QVERIFY(reason(quantize(refusing + u"--provider"_s, {m_provider}).json()).contains(u"chip unknown"));
    }

    void withoutTheTargetSpeedAndKernelsAreUnchecked_data()
    {
        QTest::addColumn<QStringList>("libraries");
        QTest::newRow("nothing named") << QStringList();
        QTest::newRow("a runtime for this CPU") << QStringList{u"--runtime"_s, m_runtime};
    }

    void withoutTheTargetSpeedAndKernelsAreUnchecked()
    {
        QFETCH(QStringList, libraries);
        const ProgramResult run = quantize(u"--backend tensorrt --output far"_s, libraries);
        QL_COMPARE_STATUS(run, 0);
        for (const auto field : {"latency"_L1, "threaded_latency"_L1, "integer_mac_share"_L1})
            QVERIFY2(run.json().value(field).isNull(), field.data());
        QVERIFY(reason(run.json()).contains(u"not on the target"));
        const Analysis analysis = loadBundle(m_folder.path(u"far"_s))->analysis;
        QVERIFY(!analysis.knowsKernels && analysis.operatorTimes.empty() && !analysis.layers.empty());
        QVERIFY(!m_folder.read(u"far/analysis.json"_s).replace(" ", "").contains("\"integer_kernel\":false"));
    }

    void anOlderBundleShowsNoSpeedOfAnotherDevice()
    {
        QL_COMPARE_STATUS(quantize(u"--output older"_s), 0);
        QVERIFY(loadBundle(m_folder.path(u"older"_s))->result.latency);
        QJsonObject recipe = readJsonObject(m_folder.path(u"older/recipe.json"_s), ErrorKind::InvalidBundle);
        recipe["backend"_L1] = u"qnn"_s;
        m_folder.write(u"older/recipe.json"_s, QJsonDocument(recipe).toJson());

        const BundlePtr bundle = loadBundle(m_folder.path(u"older"_s));
        QVERIFY(!bundle->result.latency && !bundle->result.integerMacShare && bundle->result.parity);
        QVERIFY(bundle->result.whyNoSpeed.english().contains(u"Qualcomm"));
        QVERIFY(!bundle->analysis.knowsKernels && bundle->analysis.layerTimes.empty());
        QVERIFY(std::ranges::none_of(bundle->analysis.layers, &LayerFigures::integerKernel));
        QVERIFY(!loadBundleSummary(m_folder.path(u"older"_s))->result.latency);
    }

    void floatNodesAreToldWhereTheTargetHasNoFloat()
    {
        const Model written = loadModel(m_folder.path(u"plain/model.onnx"_s));
        Backend backend;
        QVERIFY(warningsAboutFloatNodes(backend, written).empty());
        backend.floatLayers = FloatLayers::None;
        const QString told = warningsAboutFloatNodes(backend, written).at(0).message.english();
        QVERIFY2(told.contains(u": Neg."), qPrintable(told));
    }

    void aRecipeOnlyMentionsItsTarget()
    {
        const QString option = u"helper="_s + m_libraries.filePath(u"lib helper.so"_s);
        const ProgramResult first =
            quantize(u"--output named"_s,
                     {u"--runtime"_s, m_runtime, u"--provider"_s, m_provider, u"--provider-option"_s, option,
                      u"--provider-option"_s, u"list=Op:"_s + m_provider, u"--provider-option"_s, u"gain=1"_s});
        QL_COMPARE_STATUS(first, 0);
        for (const auto& [name, bytes] : m_folder.snapshot(u"named"_s))
            QVERIFY2(!bytes.contains("secret-sdk"), qPrintable(name));

        const ProgramResult again = m_folder.run(u"quantize --recipe named --output again --json"_s);
        QL_COMPARE_STATUS(again, 0);
        QVERIFY(again.json()["target"_L1].isNull());
        const QString told = warning(again.json(), u"target_not_loaded");
        QVERIFY2(told.contains(m_provider) && told.contains(u'\'' + option + u'\'') && told.contains(u"gain=1"),
                 qPrintable(told));
    }

    void customOperatorsServeBothRuntimes()
    {
        const ProgramResult run =
            m_folder.run(u"quantize --preset fast --output custom"_s,
                         {sourcePath(u"examples/custom-op/model.onnx"_s), u"--calibration"_s,
                          sourcePath(u"examples/custom-op/samples.npy"_s), u"--custom-op-library"_s,
                          binaryPath(u"libexample_ops.so"_s), u"--runtime"_s, m_runtime});
        QL_COMPARE_STATUS(run, 0);
        QVERIFY(loadBundle(m_folder.path(u"custom"_s))->result.target->figures.back().onTarget > 30);
    }

    void noiseIsTheSameInBothRuntimes()
    {
        const Model model =
            modelFromText("g (float[2,3] x) => (float[2,3] y) { n = RandomNormalLike(x) y = Add(x, n) }");
        const Session other(model, {.target = {.runtime = m_runtime}}, {.onTarget = true});
        QCOMPARE(largestDifference(runModel(model, randomInputs(model)).at(0), other.run(randomInputs(model)).at(0)),
                 0);
    }

    void inferRunsOnTheTarget()
    {
        const ProgramResult run = m_folder.run(
            u"infer negated.onnx --input evaluation.npy --json --provider-option gain=0 --provider"_s, {m_provider});
        QL_COMPARE_STATUS(run, 0);
        QCOMPARE(run.json().value("target"_L1)["provider"_L1], u"libmock"_s);
        QCOMPARE(run.json().value("outputs"_L1)[0]["max"_L1].toDouble(1), 0);
        QVERIFY(warning(run.json(), u"cpu_fallback").contains(u"Conv"));
    }

    void aWrongLibraryIsNamedWithItsFault_data()
    {
        QTest::addColumn<QString>("flag");
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("cause");
        for (const QString& flag : {u"--runtime"_s, u"--provider"_s}) {
            QTest::addRow("%s missing", qPrintable(flag))
                << flag << m_folder.path(u"none.so"_s) << u"no such library"_s;
            QTest::addRow("%s model", qPrintable(flag))
                << flag << m_folder.path(u"model.onnx"_s) << u"cannot be loaded"_s;
        }
        QTest::newRow("no runtime") << u"--runtime"_s << m_provider << u"no ONNX Runtime"_s;
        QTest::newRow("old") << u"--runtime"_s << binaryPath(u"libmock_runtime.so"_s) << u"too old"_s;
        QTest::newRow("no provider") << u"--provider"_s << m_runtime << u"no plugin"_s;
        QTest::newRow("no device") << u"--provider"_s << m_libraries.filePath(u"libabsent.so"_s) << u"no device"_s;
    }

    void aWrongLibraryIsNamedWithItsFault()
    {
        QFETCH(QString, flag);
        QFETCH(QString, path);
        QFETCH(QString, cause);
        const ProgramResult run = quantize(u"--output never"_s, {flag, path});
        QL_COMPARE_STATUS(run, 1);
        QVERIFY2(run.errors.contains(QFileInfo(path).fileName()) && run.errors.contains(cause), qPrintable(run.errors));
        QVERIFY(!QFileInfo::exists(m_folder.path(u"never"_s)));
    }

    void optionsNeedAProviderAndAValue()
    {
        QCOMPARE(quantize(u"--output never --provider-option gain=1"_s).status, 2);
        QCOMPARE(quantize(u"--output never --provider-option gain --provider"_s, {m_provider}).status, 2);
    }

    void telemetryIsOffBeforeARuntimeIsLoaded()
    {
        qputenv("ORT_DISABLE_TELEMETRY", "0");
        const ProgramResult run = quantize(u"--output never --runtime"_s, {binaryPath(u"libmock_runtime.so"_s)});
        QVERIFY2(run.errors.contains(u"telemetry_disabled=1"), qPrintable(run.errors));
        const auto error = errorFrom([] { describeTarget({.runtime = binaryPath(u"libmock_runtime.so"_s)}); });
        QVERIFY(error && error->text().contains(u"telemetry_disabled=1"));
    }
};

QTEST_GUILESS_MAIN(TestJudgingOnTargets)
#include "tst_judging_on_targets.moc"
