#include "core/backend/backend.h"
#include "core/base/thread_locale.h"
#include "core/bundle/bundle.h"
#include "core/scheme/plan.h"
#include "tests/support/models.h"
#include "tests/ui/support/window_driver.h"
#include "ui/common/job.h"
#include "ui/document/document.h"
#include "ui/files/dropped_files.h"
#include "ui/forms/field_formats.h"

#include <QSemaphore>
#include <QTest>
#include <QUndoStack>

using namespace ql;
using namespace ql::test;

namespace {

constexpr std::string_view oneLayer = "g (float[N,64] x, float[64,64] w) => (float[N,64] y) { y = MatMul(x, w) }";
constexpr std::string_view twoNodes =
    "g (float[N,64] x, float[64,64] w) => (float[N,64] y) { h = MatMul(x, w)\n y = Tanh(h) }";

[[noreturn]] void workUntilCancelled(const Progress& progress)
{
    for (;;) {
        progress.report(0.5);
        QThread::msleep(1);
    }
}

} // namespace

class DocumentTest : public QObject {
    Q_OBJECT

    std::optional<PrivateHome> m_home;

    QString saved(std::string_view text, const QString& name = u"model.onnx"_s)
    {
        saveModel(modelFromText(text, {"w"}), m_home->path(name));
        return m_home->path(name);
    }

private slots:
    void init() { m_home.emplace(); }

    void jobDropsOutdatedResults()
    {
        Job job;
        QSemaphore computed;
        std::vector<int> delivered;
        const auto deliver = [&](int value) { delivered.push_back(value); };
        job.start([&](const Progress&) { return computed.release(), 1; }, deliver);
        computed.acquire();
        job.start([](const Progress&) { return 2; }, deliver);
        QTRY_VERIFY(!job.isRunning());
        QCOMPARE(delivered, std::vector{2});
    }

    void jobTellsCancellingFromFailing()
    {
        Job job;
        QStringList events;
        connect(&job, &Job::failed, this, [&](const Error& error) { events << error.file(); });
        connect(&job, &Job::cancelled, this, [&] { events << u"cancelled"_s; });
        job.start(workUntilCancelled, [&] { events << u"done"_s; });
        job.cancel();
        job.start([](const Progress&) { throw Error(ErrorKind::CannotRead, u"a file"_s, {}); },
                  [&] { events << u"done"_s; });
        QTRY_VERIFY(!job.isRunning());
        QCOMPARE(events, QStringList({u"cancelled"_s, u"a file"_s}));
    }

    void destroyingAJobStopsItsWorkAndWaits()
    {
        QSemaphore running;
        std::atomic<bool> unwound = false;
        {
            Job job;
            job.start(
                [&](const Progress& progress) {
                    const auto mark = qScopeGuard([&] { unwound = true; });
                    running.release();
                    workUntilCancelled(progress);
                },
                [] {});
            running.acquire();
        }
        QVERIFY(unwound);
    }

    void editsMergeAndNoOpsAreDropped()
    {
        Document document;
        const auto setSeed = [&](std::uint32_t seed) {
            document.recipe.edit({}, [=](Recipe& recipe) { recipe.seed = seed; }, u"seed"_s);
        };
        setSeed(0);
        QCOMPARE(document.recipe.undoStack()->count(), 0);
        setSeed(1);
        setSeed(2);
        QCOMPARE(document.recipe.undoStack()->count(), 1);
        document.recipe.undoStack()->undo();
        QCOMPARE(document.recipe.current().seed, 0U);
        document.recipe.undoStack()->redo();
        setSeed(0);
        QVERIFY(document.recipe.undoStack()->isClean());
    }

    void thePlanFollowsRulesAndUndo()
    {
        Document document;
        document.openModel(saved(oneLayer));
        QTRY_VERIFY(document.plan.current());
        const NodeId id = document.model.current()->graph.nodes[0].id;
        const Precision planned = document.plan.current()->nodes.at(id).precision;
        QVERIFY(planned != Precision::Float);

        document.recipe.applyRules({}, document.recipe.rulesFor({id}, {.percentile = 99}));
        document.recipe.applyRules({}, document.recipe.rulesFor({id}, {.keepFloat = true}));
        QVERIFY(document.recipe.current().settings.rules
                == std::vector({Rule{.match = u"y"_s, .settings = {.keepFloat = true, .percentile = 99}}}));
        QTRY_COMPARE(document.plan.current()->nodes.at(id).precision, Precision::Float);
        document.recipe.undoStack()->undo();
        QTRY_COMPARE(document.plan.current()->nodes.at(id).precision, planned);
    }

    void bindingsChangeOnlyTheShownShapes()
    {
        Document document;
        document.openModel(saved(twoNodes));
        QTRY_VERIFY(document.model.current());
        document.recipe.edit({}, [](Recipe& recipe) { recipe.data.inputShapes["x"] = {5, 64}; });
        QTRY_VERIFY(document.model.current()->graph.typeOf("h").staticShape() == Shape({5, 64}));
        QVERIFY(!document.model.source()->graph.typeOf("h").staticShape());
    }

    void allPartsChangeBeforeAnySaysSo()
    {
        Document document;
        document.openModel(saved(oneLayer));
        document.runner.startRun();
        QTRY_VERIFY_WITH_TIMEOUT(document.result.bundle() && document.plan.current(), 60000);
        document.selection.select({document.model.current()->graph.nodes[0].id});

        const QString other = saved(twoNodes, u"other.onnx"_s);
        QStringList heard;
        const auto hear = [&](const QString& part) {
            return [&, part] {
                const bool fresh = !document.plan.current() && !document.plan.groups() && !document.result.bundle()
                                && document.selection.nodes().empty() && document.recipe.current().modelPath == other;
                heard << (fresh ? part : u"stale "_s + part);
            };
        };
        const QObject listener;
        connect(&document.result, &ResultState::changed, &listener, hear(u"result"_s));
        connect(&document.recipe, &RecipeEditor::changed, &listener, hear(u"recipe"_s));
        connect(&document.selection, &Selection::changed, &listener, hear(u"selection"_s));
        connect(&document.model, &ModelState::changed, &listener, hear(u"model"_s));
        document.openModel(other);
        QTRY_COMPARE(heard.join(u' '), u"model selection recipe result"_s);
    }

    void aBadFileLeavesTheOpenModel()
    {
        Document document;
        document.openModel(saved(oneLayer));
        QTRY_VERIFY(document.model.current());
        const auto before = document.model.current();
        QString blamed;
        connect(&document.reporter, &Reporter::errorReported, this, [&](const Error& error) { blamed = error.file(); });
        document.openModel(m_home->write(u"page.onnx"_s, "<html></html>"));
        document.runner.startRun();
        QTRY_COMPARE(blamed, m_home->path(u"page.onnx"_s));
        QCOMPARE(document.model.current(), before);
        QCOMPARE(document.runner.task(), Runner::Task::None);
    }

    void aChangedModelReloadsAndKeepsItsSettings()
    {
        Document document;
        document.openModel(saved(oneLayer));
        QTRY_VERIFY(document.model.current());
        document.recipe.edit({}, [](Recipe& recipe) { recipe.settings.mode = Mode::Weights; });
        saved(twoNodes);
        QTRY_COMPARE(document.model.current()->graph.nodes.size(), 2U);
        QVERIFY(document.recipe.current().settings.mode == Mode::Weights);
        QVERIFY(document.recipe.undoStack()->canUndo());
    }

    void aBackendFileReloadsWhenMended()
    {
        Document document;
        QTRY_VERIFY(document.backend.current());
        std::optional<ErrorKind> kind;
        connect(&document.reporter, &Reporter::errorReported, this, [&](const Error& error) { kind = error.kind(); });
        const QString path = m_home->write(u"mine.json"_s, R"({"format_version": 1, "extends": )");
        document.recipe.edit({}, [&](Recipe& recipe) { recipe.settings.backend = path; });
        QTRY_VERIFY(kind == ErrorKind::InvalidBackend);
        QCOMPARE(document.backend.current()->name, "ort-cpu");

        for (const QByteArray name : {"first", "second"}) {
            m_home->write(u"mine.json"_s,
                          "{\"format_version\": 1, \"extends\": \"ort-cpu\", \"name\": \"" + name + "\"}");
            QTRY_COMPARE(document.backend.current()->name, name.toStdString());
        }
    }

    void aResultIsStaleWhileTheSettingsDiffer()
    {
        Document document;
        document.openModel(saved(oneLayer));
        document.runner.startRun();
        QTRY_VERIFY_WITH_TIMEOUT(document.result.bundle(), 60000);
        QVERIFY(!document.result.isStale());
        document.recipe.edit({}, [](Recipe& recipe) { recipe.settings.timings.speedups["earlier"] = 2; });
        QVERIFY(!document.result.isStale());
        document.recipe.edit({}, [](Recipe& recipe) { recipe.settings.preset = Preset::Fast; });
        QVERIFY(document.result.isStale());
        document.recipe.undoStack()->undo();
        QVERIFY(!document.result.isStale());
    }

    void aRunOfEarlierWeightsIsStale()
    {
        Document first;
        first.openModel(saved(oneLayer));
        first.runner.startRun();
        QTRY_VERIFY_WITH_TIMEOUT(first.result.bundle(), 60000);
        const QString folder = first.result.bundle()->folder;
        const qint64 size = QFileInfo(saved(oneLayer)).size();
        first.close();
        Model retrained = modelFromText(oneLayer, {"w"});
        retrained.graph.initializers.at("w") = Tensor::from({64, 64}, std::vector<float>(4096, 0.5F));
        saveModel(retrained, m_home->path(u"model.onnx"_s));
        QCOMPARE(QFileInfo(m_home->path(u"model.onnx"_s)).size(), size);

        Document document;
        document.openBundle(folder);
        QTRY_VERIFY(document.result.bundle() && document.model.current());
        QTRY_VERIFY(document.result.isStale());
    }

    void aBundleOpensWithoutItsModelAndTakesItBack()
    {
        Document first;
        first.openModel(saved(oneLayer));
        first.runner.startRun();
        QTRY_VERIFY_WITH_TIMEOUT(first.result.bundle(), 60000);
        QVERIFY(QFile::rename(m_home->path(u"model.onnx"_s), m_home->path(u"moved.onnx"_s)));

        Document second;
        second.openBundle(first.result.bundle()->folder);
        QTRY_VERIFY(second.result.bundle());
        QVERIFY(!second.model.current());
        second.openModel(m_home->path(u"moved.onnx"_s));
        QTRY_VERIFY(second.model.current());
        QVERIFY(second.result.bundle());
    }

    void droppedFilesAreToldApart_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("contents");
        QTest::addColumn<QString>("role");
        const auto row = [](const char* name, const QByteArray& contents, const QString& role) {
            QTest::newRow(name) << QString::fromUtf8(name) << contents << role;
        };
        row("NET.ONNX", {}, u"model"_s);
        row("samples.npz", {}, u"data"_s);
        row("y_test.npy", {}, u"labels"_s);
        row("truth.csv", "file,class\r\na.JPG,3\r\nb.png,4\r\n", u"labels"_s);
        row("truth.txt", "3\n1\n4\n", u"labels"_s);
        row("labels.txt", "tench\ngreat white shark or man eater\n", u"classes"_s);
        row("queries.txt", "how do i top up my card\nwhat is the time in oslo\n", u"data"_s);
        row("config.json", R"({"id2label": {"0": "cat"}})", u"classes"_s);
        row("target.json", "\xef\xbb\xbf{\"format_version\": 1, \"patterns\": [", u"backend"_s);
        row("job.json", R"({"format_version": 1, "preset": "fast"})", u"recipe"_s);
        row("instances.json", R"({"info": {"model": "x"}, "images": [{"id": 1}]})", u"labels"_s);
        row("head.json", R"({"format_version": 1, "boxes": {}, "scores": {}})", u"layout"_s);
        row("libops.so.1", {}, u"library"_s);
    }

    void droppedFilesAreToldApart()
    {
        QFETCH(const QString, name);
        QFETCH(const QByteArray, contents);
        const QString path = m_home->write(name, contents);
        const DroppedFiles files = sortDroppedFiles({path}, {});
        const QMap<QString, QString> roles{{u"model"_s, files.models.value(0)},
                                           {u"data"_s, files.data.value(0)},
                                           {u"labels"_s, files.labels},
                                           {u"classes"_s, files.classNames},
                                           {u"backend"_s, files.backend},
                                           {u"recipe"_s, files.recipePath},
                                           {u"library"_s, files.libraries.value(0)},
                                           {u"layout"_s, files.detectorLayout}};
        QTEST(roles.keys(path).join(u','), "role");
    }

    void aFolderOfLabelsIsNoData()
    {
        const QString folder = QFileInfo(m_home->write(u"labels/val/a.txt"_s, "0 0.5 0.5 0.1 0.1")).path();
        QCOMPARE(sortDroppedFiles({folder}, {}).labels, folder);
    }

    void dataFindsItsRoleInAnyOrder()
    {
        const QString calibration = u"/data/photos"_s;
        const QString evaluation = u"/data/photos_val"_s;
        const std::vector<std::vector<QStringList>> orders{{{calibration}, {evaluation}},
                                                           {{evaluation}, {calibration}},
                                                           {{calibration, evaluation}},
                                                           {{evaluation, calibration}}};
        for (const auto& drops : orders) {
            Recipe recipe;
            for (const QStringList& drop : drops)
                DroppedFiles{.data = drop}.applyTo(recipe);
            QCOMPARE(recipe.calibrationPath, calibration);
            QCOMPARE(recipe.evaluationPath, evaluation);
        }
    }

    void typedValuesAreReadAsPeopleWriteThem()
    {
        QVERIFY(channelValuesFormat().read(u"[123.675, 116.28,103.53]"_s) == std::vector({123.675, 116.28, 103.53}));
        QVERIFY(!channelValuesFormat().read(u"1, 2"_s));
        QVERIFY(*pictureSizeFormat().read(u"320 x 240"_s) == QSize(320, 240));
        QVERIFY(*integerRangeFormat().read(u"-64..64"_s) == IntegerRange({-64, 64}));
        QVERIFY(!integerRangeFormat().read(u"5..1"_s));
        QVERIFY(*percentFormat().read(u"97.5 %"_s) == 0.975);
        QVERIFY(!numberFormat(0, 1).read(u"nan"_s));

        const LocaleScope german{QLocale(QLocale::German)};
        QCOMPARE(numberFormat(0, 9).write(1.5), u"1,5"_s);
        QVERIFY(*numberFormat(0, 9).read(u"1,5"_s) == 1.5);
        QVERIFY(*numberFormat(0, 9).read(u"1.500"_s) == 1.5);
    }
};

QTEST_MAIN(DocumentTest)
#include "tst_document.moc"
