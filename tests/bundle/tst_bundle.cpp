#include "core/base/json_file.h"
#include "core/run/run.h"
#include "tests/support/models.h"
#include "tests/support/paths.h"
#include "tests/support/run_folder.h"

using namespace ql;
using namespace ql::test;

class TestBundle : public QObject {
    Q_OBJECT

    std::unique_ptr<RunFolder> m_folder;
    QTemporaryDir m_userData;
    Recipe m_recipe;

    BundlePtr run(const QString& output, const RunOptions& options = {}, const Progress& progress = {})
    {
        return runQuantization(m_recipe, m_folder->path(output), options, progress);
    }

    /// The kind of error that the run ends in, provided that it changed no file.
    std::optional<ErrorKind> harmlessRefusal(const QString& output, bool force)
    {
        const auto before = m_folder->snapshot();
        const std::optional<Error> error = errorFrom([&] { run(output, {.force = force}); });
        return error && m_folder->snapshot() == before ? std::optional(error->kind()) : std::nullopt;
    }

private slots:
    void init()
    {
        m_folder = std::make_unique<RunFolder>();
        qputenv("QUANTLENS_DATA_DIR", m_userData.path().toUtf8());
        m_recipe = {.modelPath = m_folder->path(u"model.onnx"_s),
                    .calibrationPath = m_folder->path(u"calibration.npy"_s),
                    .settings = {.preset = Preset::Fast},
                    .verify = false};
    }

    void versionOneOpens()
    {
        const BundlePtr bundle = loadBundle(sourcePath(u"tests/fixtures/bundle/version-1"_s));
        QCOMPARE(bundle->result.judgement.verdict, Verdict::Passed);
        QCOMPARE(bundle->result.quantizedModel.sizeBytes, QFileInfo(bundle->result.quantizedModel.path).size());
        QCOMPARE(bundle->recipe.settings.mode, Mode::Static);
        QVERIFY(!bundle->analysis.layers.empty());
        // It has no list of metrics, only keys of their own.
        const QJsonObject stored = readJsonObject(bundle->folder + "/result.json"_L1, ErrorKind::InvalidBundle);
        QVERIFY(!stored.contains(u"metrics"));
        QCOMPARE(bundle->result.parity->figure("sqnr"), stored[u"worst_sqnr_db"].toDouble());
        QCOMPARE(bundle->result.parity->figure("mean_abs_error"), stored[u"mean_abs_error"].toDouble());
    }

    void aRunIsReadBackAsItWasMade()
    {
        m_recipe.verify = true;
        const BundlePtr made = run(u"out"_s);
        QVERIFY(made->result.heldOut);
        QCOMPARE(made->result.calibration.samples, 49);
        QCOMPARE(made->result.evaluation.samples, 21);

        const BundlePtr read = loadBundle(m_folder->path(u"out/result.json"_s));
        QVERIFY(read->recipe == made->recipe);
        QCOMPARE(resultToJson(read->result), resultToJson(made->result));
        QCOMPARE(read->analysis.layers.size(), made->analysis.layers.size());
        QVERIFY(!m_folder->read(u"out/result.json"_s).contains(m_folder->path().toUtf8()));
    }

    void anUncheckedRunUsesAllTheDataAndClaimsNothing()
    {
        m_recipe.evaluationPath = m_folder->path(u"never opened.npy"_s);
        const BundlePtr bundle = run(u"out"_s);
        QCOMPARE(bundle->result.judgement.verdict, Verdict::NotChecked);
        QCOMPARE(bundle->result.calibration.samples, 70);
        QVERIFY(!bundle->result.parity && !bundle->result.latency && bundle->analysis.layers.empty());
    }

    void aFaultOfTheSourceAgainstTheStandardIsOnlyAWarning()
    {
        // ONNX Runtime's own optimizer writes this operator into the standard domain.
        const Model model =
            modelFromText(R"(g (float[N,16,8,8] x, float[8,16,1,1] w, float[8] gain) => (float[N,8,8,8] y) {
            a = Conv(x, w) y = SimplifiedLayerNormalization(a, gain) })",
                          {"w", "gain"});
        saveModel(model, m_recipe.modelPath);
        QCOMPARE(std::ranges::count(run(u"out"_s)->result.notices, "checker_rejects", &Notice::kind), 1);
    }

    void onlyABundleIsEverReplaced()
    {
        m_folder->write(u"notes/result.json"_s, "{}");
        m_folder->write(u"notes/recipe.json"_s, "{}");
        QCOMPARE(harmlessRefusal(u"notes"_s, true), ErrorKind::OutputExists);
        QCOMPARE(harmlessRefusal(u"model.onnx"_s, true), ErrorKind::OutputExists);
        QCOMPARE(harmlessRefusal(u"."_s, true), ErrorKind::OutputExists);
        QCOMPARE(harmlessRefusal(u"model.onnx/below"_s, true), ErrorKind::CannotWrite);

        QDir(m_folder->path()).mkdir(u"out"_s);
        run(u"out"_s);
        QCOMPARE(harmlessRefusal(u"out"_s, false), ErrorKind::OutputExists);
        m_recipe.settings.mode = Mode::Weights;
        run(u"out"_s, {.force = true});
        QCOMPARE(loadBundle(m_folder->path(u"out"_s))->result.mode, Mode::Weights);
    }

    void aBundleThatHoldsTheSourceStays()
    {
        run(u"out"_s);
        m_folder->write(u"out/float.onnx"_s, m_folder->read(u"model.onnx"_s));
        QVERIFY(QFile::link(m_folder->path(u"out/float.onnx"_s), m_folder->path(u"link.onnx"_s)));
        for (const QString& source : {u"out/float.onnx"_s, u"link.onnx"_s}) {
            m_recipe.modelPath = m_folder->path(source);
            QCOMPARE(harmlessRefusal(u"out"_s, true), ErrorKind::OutputExists);
        }
    }

    void replacingKeepsWhatTheUserAddedAndDropsOldSideFiles()
    {
        m_folder->write(u"tokenizer.json"_s, "{}");
        m_folder->write(u"config.json"_s, "{ }");
        m_folder->write(u"diary.txt"_s, "private");
        run(u"out"_s);
        QCOMPARE(m_folder->read(u"out/tokenizer.json"_s), "{}");

        QFile::remove(m_folder->path(u"tokenizer.json"_s));
        m_folder->write(u"out/notes/signed.txt"_s, "approved");
        run(u"out"_s, {.force = true});
        QCOMPARE(
            QDir(m_folder->path(u"out"_s)).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot).join(u' '),
            u"analysis.json config.json model.onnx notes recipe.json result.json"_s);
        QCOMPARE(m_folder->read(u"out/notes/signed.txt"_s), "approved");
    }

    void aFailedRunLeavesNoFolders()
    {
        m_recipe.calibrationPath = m_folder->path(u"missing.npy"_s);
        QVERIFY(harmlessRefusal(u"deep/er/out"_s, false));
    }

    void cancellingAtAnyStageChangesNothing()
    {
        m_recipe.verify = true;
        QStringList stages;
        run(u"out"_s, {}, Progress([&](const Message& stage, double) { stages.append(stage.english()); }));
        stages.removeDuplicates();
        QVERIFY(stages.size() > 4);

        const auto before = m_folder->snapshot();
        for (const QString& last : std::as_const(stages)) {
            const Progress progress([&](const Message& stage, double) {
                if (stage.english() == last)
                    progress.cancel();
            });
            QVERIFY_THROWS_EXCEPTION(Cancelled, run(u"out"_s, {.force = true}, progress));
            QVERIFY2(m_folder->snapshot() == before, qPrintable(last));
        }
    }

    void twoRunsCannotWriteToOnePlace()
    {
        std::optional<Error> second;
        run(u"out"_s, {}, Progress([&](const Message&, double) {
                if (!second)
                    second = errorFrom([&] { run(u"out"_s); });
            }));
        QVERIFY(second && second->text().contains(u"Another run"));
        QVERIFY(isBundle(m_folder->path(u"out"_s)));
    }

    void aCopyFindsTheSameSources()
    {
        m_folder->write(u"labels.txt"_s, "cat");
        const BundlePtr made = run(u"out"_s);
        saveBundleCopy(*made, m_folder->path(u"far/away"_s), false);
        QCOMPARE(m_folder->read(u"far/away/model.onnx"_s), m_folder->read(u"out/model.onnx"_s));
        QCOMPARE(m_folder->read(u"far/away/labels.txt"_s), "cat");
        const BundlePtr copy = loadBundle(m_folder->path(u"far/away"_s));
        QVERIFY(copy->recipe == made->recipe);
        QCOMPARE(copy->result.floatModel.path, m_recipe.modelPath);
        QCOMPARE(copy->result.quantizedModel.path, m_folder->path(u"far/away/model.onnx"_s));
    }

    void theHistoryNamesItsSurplusAndDropsNothing()
    {
        const auto runIn = [&](const RunHistory& history) {
            return run(history.newRunFolder(m_recipe.modelPath), {.history = history})->folder;
        };
        const RunHistory roomy(m_folder->path(u"data"_s));
        const QString first = runIn(roomy);
        const QString second = runIn(roomy);
        QCOMPARE(roomy.runsOf(m_recipe.modelPath).size(), 2U);
        QCOMPARE(roomy.runsOf(m_recipe.modelPath).front()->folder, second);
        QVERIFY(roomy.runsOf(m_folder->path(u"other.onnx"_s)).empty());

        const RunHistory tight(m_folder->path(u"data"_s), 1);
        runIn(tight);
        QCOMPARE(tight.runsOf(m_recipe.modelPath).size(), 3U);
        QCOMPARE(tight.surplus({}).folders, QStringList({second, first}));
        QCOMPARE(tight.surplus({first}).folders, QStringList{second});
        QCOMPARE(roomy.surplus({}).folders, QStringList());

        run(u"mine"_s);
        roomy.remove(m_folder->path(u"mine"_s));
        QVERIFY(isBundle(m_folder->path(u"mine"_s)));
    }
};

QTEST_GUILESS_MAIN(TestBundle)
#include "tst_bundle.moc"
