#include "core/base/format.h"
#include "core/base/language.h"
#include "core/base/thread_locale.h"
#include "core/bundle/history.h"
#include "core/data/arrays/npy_writer.h"
#include "core/runtime/kernels.h"
#include "tests/support/models.h"
#include "tests/support/paths.h"
#include "tests/ui/support/screenshot.h"
#include "tests/ui/support/window_driver.h"
#include "ui/common/preferences.h"
#include "ui/draw/theme.h"
#include "ui/graph/search_field.h"
#include "ui/report/report.h"
#include "ui/settings/data_panel.h"
#include "ui/settings/path_field.h"
#include "ui/settings/settings_panel.h"
#include "ui/shell/application.h"
#include "ui/shell/main_window.h"
#include "ui/status/banner.h"
#include "ui/status/job_status.h"

#include <QAbstractItemModelTester>
#include <QApplication>

#include <QClipboard>
#include <QDockWidget>
#include <QLoggingCategory>
#include <QProcess>
#include <QUndoStack>

#include <thread>

using namespace ql;
using namespace ql::test;

namespace {

constexpr int runTimeout = 300'000;
constexpr QLatin1StringView editAndWaitFlag("--edit-and-wait");

QString examplePath(const QString& name)
{
    return sourcePath("resources/examples/fashion-mnist/"_L1 + name);
}

void chooseFastPreset(Document& document)
{
    document.recipe.edit(u"Preset"_s, [](Recipe& recipe) { recipe.settings.preset = Preset::Fast; });
}

/// The program that the test of crash recovery kills.
int editAndWait(const QString& dataFolder)
{
    // Every test program starts with a folder of its own.
    qputenv("QUANTLENS_DATA_DIR", QFile::encodeName(dataFolder));
    Application app;
    app.opener.open({examplePath(u"model.onnx"_s)});
    if (QTest::qWaitFor([&] { return !app.opener.isBusy(); }, runTimeout))
        chooseFastPreset(app.document());
    QTimer::singleShot(runTimeout, qApp, [] { QCoreApplication::exit(1); });
    return QApplication::exec();
}

} // namespace

class WindowTest : public QObject {
    Q_OBJECT

    std::optional<PrivateHome> m_home;
    std::optional<Application> m_app;

    MainWindow& window() { return m_app->window(); }
    Document& document() { return m_app->document(); }
    QString bannerText() { return visibleText(*window().findChild<Banner*>()); }

    void restart()
    {
        m_app.emplace();
        window().resize(1280, 800);
        QVERIFY(QTest::qWaitForWindowExposed(&window()));
    }

    bool settle()
    {
        return QTest::qWaitFor([this] { return !m_app->opener.isBusy() && !document().samples.isOpening(); },
                               runTimeout);
    }

    bool drop(const QStringList& paths) { return dropFiles(window(), paths) && settle(); }

    bool finishTask()
    {
        return QTest::qWaitFor([this] { return document().runner.isIdle(); }, runTimeout) && document().result.bundle();
    }

    QString savedLayer(const QString& name)
    {
        saveModel(modelFromText("g (float[1,64] x, float[64,64] w) => (float[1,64] y) { y = MatMul(x, w) }", {"w"}),
                  m_home->path(name));
        return m_home->path(name);
    }

    void type(const QString& fieldName, const QString& text)
    {
        auto* field = fieldNamed<QLineEdit>(window(), fieldName);
        QVERIFY(field);
        field->selectAll();
        QTest::keyClicks(field, text);
        QTest::keyClick(field, Qt::Key_Return);
    }

    void startLongRun()
    {
        QVERIFY(drop({examplePath(u"recipe.json"_s)}));
        bool underWay = false;
        const QObject receiver;
        connect(&document().runner, &Runner::progressed, &receiver,
                [&](const Message&, double fraction) { underWay = fraction > 0.05; });
        QVERIFY(clickButton(window(), u"Quantize"_s));
        QTRY_VERIFY_WITH_TIMEOUT(underWay, runTimeout);
    }

    size_t runsKept() { return RunHistory().runsOf(examplePath(u"model.onnx"_s)).size(); }

private slots:
    void init()
    {
        m_home.emplace();
        writePreference(Preference::Language, u"en"_s);
        restart();
    }

    void cleanup() { m_app.reset(); }

    void theExampleRunsAndItsResultsLeaveAndComeBack()
    {
        saveScreenshot(window(), u"welcome"_s);
        QVERIFY(clickButton(window(), u"Try the example"_s));
        QTRY_VERIFY2_WITH_TIMEOUT(document().result.bundle() || !bannerText().isEmpty(), "no result", runTimeout);
        QCOMPARE(bannerText(), QString());
        const RunResult result = document().result.bundle()->result;
        QCOMPARE(result.judgement.verdict, Verdict::Passed);
        QTRY_VERIFY(visibleText(window()).contains(formatPercent(result.parity->agreement->rate)));

        m_app->exporter.exportReport(m_home->path(u"report.pdf"_s), {});
        QTRY_VERIFY_WITH_TIMEOUT(bannerText().contains("report.pdf"_L1), runTimeout);
        QVERIFY(QFileInfo(m_home->path(u"report.pdf"_s)).size() > 10'000);
        m_app->exporter.saveBundle(m_home->path(u"saved"_s));
        QTRY_VERIFY(isBundle(m_home->path(u"saved"_s)));

        restart();
        QVERIFY(drop({m_home->path(u"saved"_s)}));
        QCOMPARE(document().result.bundle()->result.quantizedModel.sha256, result.quantizedModel.sha256);
        QVERIFY(document().model.current());
        QVERIFY(!document().result.isStale());
    }

    void aRealModelPassesByDragAndDrop()
    {
        QL_REQUIRE_SHARED_DATA();
        QVERIFY(drop({sharedPath(u"models/vww_mobilenetv1_96.onnx"_s)}));
        QVERIFY(drop({sharedPath(u"photos/calibration"_s)}));
        QVERIFY(drop({sharedPath(u"photos/evaluation"_s)}));
        type(u"Mean"_s, u"0"_s);
        type(u"Divide by (std)"_s, u"255"_s);
        QTRY_VERIFY(fieldNamed<QWidget>(window(), u"Prepared, 96×96"_s));
        QVERIFY(clickButton(window(), u"Quantize"_s));
        QVERIFY2(finishTask(), qPrintable(bannerText()));

        const RunResult& result = document().result.bundle()->result;
        QCOMPARE(result.judgement.verdict, Verdict::Passed);
        QCOMPARE(result.calibration.samples, 200);
        QCOMPARE(result.evaluation.samples, 800);
        QCOMPARE(document().result.bundle()->recipe.data.preprocessing.at({}).deviation, std::vector{255.0});
        saveScreenshot(window(), u"vww"_s);
    }

    void filesMayComeInAnyOrder_data()
    {
        QTest::addColumn<QList<QStringList>>("drops");
        const QString model = examplePath(u"model.onnx"_s);
        const QString calibration = examplePath(u"calibration.npz"_s);
        const QString evaluation = examplePath(u"evaluation.npz"_s);
        QTest::newRow("model first") << QList<QStringList>{{model}, {calibration}, {evaluation}};
        QTest::newRow("model last") << QList<QStringList>{{evaluation}, {calibration}, {model}};
        QTest::newRow("together") << QList<QStringList>{{evaluation, model, calibration}};
    }

    void filesMayComeInAnyOrder()
    {
        QFETCH(const QList<QStringList>, drops);
        for (const QStringList& paths : drops)
            QVERIFY(dropFiles(window(), paths));
        QVERIFY(settle());
        QCOMPARE(bannerText(), QString());
        QCOMPARE(document().samples.calibration()->size(), 200U);
        QCOMPARE(document().samples.evaluation()->size(), 1000U);
        QCOMPARE(recentFiles(), QStringList(examplePath(u"model.onnx"_s)));
    }

    void textFieldsPassDropsOnAndPathFieldsTakeThem()
    {
        QVERIFY(drop({examplePath(u"model.onnx"_s)}));
        auto* search = window().findChild<SearchField*>();
        QVERIFY(dropFiles(*search, {examplePath(u"evaluation.npz"_s)}) && settle());
        QCOMPARE(search->text(), QString());
        QVERIFY(dropFiles(*fieldNamed<PathField>(window(), u"Evaluation data"_s), {examplePath(u"calibration.npz"_s)}));
        QCOMPARE(document().recipe.current().calibrationPath, examplePath(u"evaluation.npz"_s));
        QCOMPARE(document().recipe.current().evaluationPath, examplePath(u"calibration.npz"_s));
    }

    void dataThatFitsOnlyTheEarlierModelIsLetGo()
    {
        QVERIFY(drop({examplePath(u"recipe.json"_s)}));
        QVERIFY(drop({savedLayer(u"layer.onnx"_s)}));
        QVERIFY(document().recipe.current() == Recipe{.modelPath = m_home->path(u"layer.onnx"_s)});
        QCOMPARE(bannerText(), QString());
    }

    void settingsUndoAndRejectNonsense()
    {
        QVERIFY(drop({savedLayer(u"layer.onnx"_s)}));
        type(u"Min. agreement"_s, u"99"_s);
        type(u"Min. agreement"_s, u"lots"_s);
        QCOMPARE(document().recipe.current().thresholds.minAgreement, 0.99);
        QVERIFY(window().isWindowModified());
        QVERIFY(triggerAction(window(), u"Copy as Command Line"_s));
        QVERIFY(QApplication::clipboard()->text().contains("--min-agreement 0.99"_L1));

        QVERIFY(triggerAction(window(), u"Undo Min. agreement"_s));
        QCOMPARE(fieldNamed<QLineEdit>(window(), u"Min. agreement"_s)->text(), QString());
        QVERIFY(!window().isWindowModified());
    }

    void everySettingIsNamedAndExplained()
    {
        QVERIFY(drop({examplePath(u"recipe.json"_s)}));
        int fields = 0;
        for (const QWidget* panel :
             QWidgetList{window().findChild<DataPanel*>(), window().findChild<SettingsPanel*>()}) {
            for (const QWidget* field : panel->findChildren<QWidget*>()) {
                const bool isSetting = field->inherits("QComboBox") || field->inherits("QCheckBox")
                                    || (field->inherits("QLineEdit") && !field->parent()->inherits("QSpinBox"));
                if (isSetting) {
                    QVERIFY(!field->accessibleName().isEmpty());
                    QVERIFY2(!field->toolTip().isEmpty(), qPrintable(field->accessibleName()));
                    ++fields;
                }
            }
        }
        QVERIFY(fields > 30);
    }

    void noTwoActionsShareAShortcut()
    {
        QMap<QKeySequence, QString> taken;
        for (const QAction* action : window().findChildren<QAction*>()) {
            if (action->shortcutContext() != Qt::WindowShortcut)
                continue;
            for (const QKeySequence& keys : action->shortcuts()) {
                QVERIFY2(!taken.contains(keys), qPrintable(action->text() + u'/' + taken.value(keys)));
                taken[keys] = action->text();
            }
        }
        QVERIFY(taken.size() > 20);
    }

    void cancellingLeavesNoResultAndNoComplaint()
    {
        startLongRun();
        auto* status = window().findChild<JobStatus*>();
        QTRY_VERIFY(status->isVisible());
        QVERIFY(clickButton(*status, u"Cancel"_s));
        QCOMPARE(document().runner.task(), Runner::Task::None);
        QVERIFY(!document().result.bundle());
        QCOMPARE(bannerText(), QString());
        m_app.reset();
        QCOMPARE(runsKept(), 0U);
    }

    void closingInMidJobIsSafe()
    {
        startLongRun();
        const DialogAnswer stay(QMessageBox::RejectRole);
        QVERIFY(!window().close());
        QVERIFY(stay.question().contains("A run on fashion-mnist"_L1));
        QCOMPARE(document().runner.task(), Runner::Task::Quantizing);
        const DialogAnswer quit(QMessageBox::DestructiveRole);
        QVERIFY(window().close());
        m_app.reset();
        QCOMPARE(runsKept(), 0U);
    }

    void openingAnotherModelInMidJobDropsTheJob()
    {
        startLongRun();
        QVERIFY(drop({savedLayer(u"layer.onnx"_s)}));
        QCOMPARE(document().runner.task(), Runner::Task::None);
        QVERIFY(triggerAction(window(), u"Quantize"_s));
        QVERIFY2(finishTask(), qPrintable(bannerText()));
        QCOMPARE(document().result.bundle()->recipe.modelPath, m_home->path(u"layer.onnx"_s));
    }

    void unsavedEditsPrompt()
    {
        QVERIFY(drop({savedLayer(u"layer.onnx"_s)}));
        QVERIFY(m_app->recipeFile.saveTo(m_home->path(u"job.json"_s)));
        chooseFastPreset(document());

        const DialogAnswer stay(QMessageBox::RejectRole);
        QVERIFY(drop({savedLayer(u"other.onnx"_s)}));
        QVERIFY(stay.question().contains("layer.onnx"_L1));
        QCOMPARE(document().recipe.current().modelPath, m_home->path(u"layer.onnx"_s));
        const DialogAnswer stayAgain(QMessageBox::RejectRole);
        QVERIFY(!window().close());

        const DialogAnswer save(QMessageBox::AcceptRole);
        QVERIFY(window().close());
        QCOMPARE(loadRecipe(m_home->path(u"job.json"_s)).settings.preset, Preset::Fast);
        restart();
        QCOMPARE(bannerText(), QString());
    }

    void editsComeBackAfterACrash()
    {
        const auto copies = [this] { return QDir(m_home->path(u"data/recovery"_s)).entryList({u"*.json"_s}); };
        QProcess other;
        other.start(QCoreApplication::applicationFilePath(), {editAndWaitFlag, m_home->path(u"data"_s)});
        QTRY_COMPARE_WITH_TIMEOUT(copies().size(), 1, runTimeout);
        restart();
        QVERIFY2(bannerText().isEmpty(), "The edits of a window that is still open are its own.");

        other.kill();
        QVERIFY(other.waitForFinished());
        const QStringList left = copies();
        restart();
        QVERIFY(clickButton(window(), u"Restore"_s));
        QTRY_COMPARE(document().recipe.current().settings.preset, Preset::Fast);
        QCOMPARE(document().model.current()->path, examplePath(u"model.onnx"_s));
        QVERIFY(window().isWindowModified());
        QTRY_VERIFY(copies().size() == 1 && copies() != left);
        m_app.reset();
        QCOMPARE(copies(), QStringList());
    }

    void badInputSaysWhatToDoNext_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("contents");
        QTest::newRow("no model") << u"<b>page.onnx"_s << QByteArray("<!DOCTYPE html><html></html>");
        QTest::newRow("another format") << u"weights.pt"_s << QByteArray("PK");
        QTest::newRow("no array") << u"samples.npy"_s << QByteArray("\x93NUMPY");
        QTest::newRow("broken recipe") << u"job.json"_s << QByteArray(R"({"format_version": 1, "preset": )");
        QTest::newRow("broken backend") << u"target.json"_s << QByteArray(R"({"format_version": 1, "patterns": 3})");
    }

    void badInputSaysWhatToDoNext()
    {
        QFETCH(const QString, name);
        QFETCH(const QByteArray, contents);
        QVERIFY(drop({savedLayer(u"layer.onnx"_s)}));
        QVERIFY(drop({m_home->write(name, contents)}));
        QTRY_VERIFY(bannerText().startsWith(name));
        QVERIFY(!m_app->context.messages.messages().back().remedy.isEmpty());
        QCOMPARE(document().model.current()->path, m_home->path(u"layer.onnx"_s));
        saveScreenshot(window(), u"banner"_s);
        if (document().recipe.undoStack()->canUndo()) {
            document().recipe.undoStack()->undo();
            QTRY_COMPARE(bannerText(), QString());
        }
    }

    void missingWeightsAreNamedUntilTheyAppear()
    {
        const QString path = m_home->path(u"split.onnx"_s);
        saveModel(loadModel(savedLayer(u"layer.onnx"_s)), path, {.externalAboveBytes = 0});
        QVERIFY(QFile::rename(path + ".data"_L1, m_home->path(u"aside"_s)));
        QVERIFY(drop({path}));
        QVERIFY(document().model.current());
        QVERIFY(bannerText().contains("split.onnx.data"_L1));
        QVERIFY(QFile::rename(m_home->path(u"aside"_s), path + ".data"_L1));
        QTRY_COMPARE(bannerText(), QString());
    }

    void aLibraryLoadsOnlyOnceConfirmed()
    {
        const QString library = binaryPath(u"libexample_ops.so"_s);
        QVERIFY(QFileInfo::exists(library));
        const Recipe recipe{.modelPath = sourcePath(u"examples/custom-op/model.onnx"_s),
                            .mentionedOpLibraries = {library}};
        saveRecipe(recipe, m_home->path(u"job.json"_s));
        QVERIFY(drop({m_home->path(u"job.json"_s)}));
        QTRY_VERIFY(bannerText().contains("SoftClip"_L1));
        const DialogAnswer refuse(QMessageBox::RejectRole);
        QVERIFY(drop({library}));
        QVERIFY(refuse.question().contains(library));
        QVERIFY(document().runtime.options().customOpLibraries.isEmpty());

        const DialogAnswer load(QMessageBox::AcceptRole);
        QVERIFY(clickButton(window(), u"Use the Recipe's Library…"_s));
        QTRY_COMPARE(bannerText(), QString());
        QVERIFY(document().model.missingOperators().empty());
        restart();
        QCOMPARE(document().runtime.options().customOpLibraries, QStringList(library));
    }

    void aLibraryThatCannotLoadIsNotKept()
    {
        const DialogAnswer load(QMessageBox::AcceptRole);
        QVERIFY(drop({m_home->write(u"broken.so"_s, "text")}));
        QTRY_VERIFY(bannerText().startsWith("broken.so"_L1));
        QVERIFY(document().runtime.options().customOpLibraries.isEmpty());
    }

    void aFloatAndAQuantizedModelAreCompared()
    {
        const QString floatModel = savedLayer(u"layer.onnx"_s);
        QVERIFY(drop({floatModel}) && triggerAction(window(), u"Quantize"_s) && finishTask());
        const QString quantized = m_home->path(u"int8.onnx"_s);
        QVERIFY(QFile::copy(document().result.bundle()->result.quantizedModel.path, quantized));
        saveNpy(randomTensor({20, 64}, 1), m_home->path(u"samples.npy"_s));

        restart();
        QVERIFY(drop({quantized, floatModel}));
        QTRY_VERIFY(bannerText().contains("Drop samples"_L1));
        QVERIFY(drop({m_home->path(u"samples.npy"_s)}));
        QVERIFY2(finishTask(), qPrintable(bannerText()));
        QVERIFY(document().result.bundle()->isComparison());
        QCOMPARE(document().result.bundle()->result.floatModel.path, floatModel);
        QCOMPARE(document().result.bundle()->result.parity->samples, 20);
    }

    void severalModelsAreQueued()
    {
        ModelQueue& queue = m_app->queue;
        const QAbstractItemModelTester tester(&queue);
        QVERIFY(drop({savedLayer(u"a.onnx"_s), m_home->write(u"b.onnx"_s, {}), savedLayer(u"c.onnx"_s)}));
        QVERIFY(clickButton(window(), u"Quantize All"_s));
        QTRY_VERIFY_WITH_TIMEOUT(!queue.isRunning(), runTimeout);
        QCOMPARE(queue.bundles().size(), 2U);
        QCOMPARE(queue.bundle(2)->recipe.modelPath, m_home->path(u"c.onnx"_s));
        QVERIFY(queue.index(1, ModelQueue::Status).data().toString().contains("empty"_L1));
        QCOMPARE(queue.index(0, ModelQueue::Size).data(ModelQueue::sortRole).toLongLong(),
                 QFileInfo(queue.bundle(0)->result.quantizedModel.path).size());
        saveScreenshot(*window().findChild<QDialog*>(), u"queue"_s);
    }

    void themeAndDocksAreRememberedUntilReset()
    {
        const auto navigation = [this] { return window().findChild<QDockWidget*>(u"navigation"_s); };
        QVERIFY(drop({savedLayer(u"layer.onnx"_s)}));
        QVERIFY(triggerAction(window(), u"Dark"_s));
        QVERIFY(triggerAction(window(), u"Show Workbench"_s));
        QVERIFY(window().close());
        QApplication::setPalette(lightPalette());

        restart();
        QVERIFY(drop({m_home->path(u"layer.onnx"_s)}));
        QVERIFY(isDark(window().palette()));
        QVERIFY(!navigation()->isVisible());
        QVERIFY(triggerAction(window(), u"Reset Layout"_s));
        QVERIFY(navigation()->isVisible());
        QVERIFY(triggerAction(window(), u"Light"_s));
    }

    void theLanguageChangesInMidJobAndKeepsEdits()
    {
        startLongRun();
        chooseFastPreset(document());
        const QPointer<MainWindow> before = &window();
        QVERIFY(triggerAction(window(), u"日本語"_s));
        QTRY_VERIFY(!before);
        QVERIFY(window().isVisible() && window().isWindowModified());
        QCOMPARE(QCoreApplication::translate("QPlatformTheme", "Cancel"), u"キャンセル"_s);
        QVERIFY(document().runner.task() == Runner::Task::Quantizing || document().result.bundle());
    }

    void eachThreadHasItsOwnLanguage()
    {
        const auto cancel = [] { return QCoreApplication::translate("QPlatformTheme", "Cancel"); };
        const LocaleScope korean{QLocale(u"ko"_s)};
        QString elsewhere;
        std::thread([&] { elsewhere = cancel(); }).join();
        QCOMPARE(cancel(), u"취소"_s);
        QCOMPARE(elsewhere, u"Cancel"_s);
    }
};

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    QLoggingCategory::setFilterRules(u"*.debug=false"_s);
    if (QApplication::arguments().contains(editAndWaitFlag))
        return editAndWait(QApplication::arguments().last());
    WindowTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "tst_window.moc"
