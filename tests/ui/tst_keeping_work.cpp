#include "core/base/json_file.h"
#include "core/bundle/history.h"
#include "tests/support/models.h"
#include "tests/support/run_folder.h"
#include "tests/ui/support/screenshot.h"
#include "tests/ui/support/window_driver.h"
#include "ui/common/preferences.h"
#include "ui/common/save_dialogs.h"
#include "ui/shell/application.h"
#include "ui/shell/main_window.h"
#include "ui/status/banner.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QTest>

using namespace ql;
using namespace ql::test;

/// The window loses nothing of the user's without asking.
class KeepingWorkTest : public QObject {
    Q_OBJECT

    static constexpr int runTimeout = 120'000;
    std::optional<PrivateHome> m_home;
    std::optional<RunFolder> m_folder;
    std::optional<Application> m_app;

    MainWindow& window() { return m_app->window(); }
    Document& document() { return m_app->document(); }
    QString bannerText() { return visibleText(*window().findChild<Banner*>()); }
    size_t runsKept() { return RunHistory().runsOf(m_folder->path(u"model.onnx"_s)).size(); }

    bool open(const QString& name)
    {
        m_app->opener.open({m_folder->path(name)});
        return QTest::qWaitFor([this] { return !m_app->opener.isBusy(); }, runTimeout);
    }

    BundlePtr run()
    {
        document().runner.startRun();
        const bool ended = QTest::qWaitFor([this] { return document().runner.isIdle(); }, runTimeout);
        return ended ? document().result.bundle() : nullptr;
    }

private slots:
    void init()
    {
        m_home.emplace();
        m_folder.emplace();
        writePreference(Preference::Language, u"en"_s);
        m_app.emplace();
        window().resize(1280, 800);
        m_folder->write(
            u"job.json"_s,
            R"({"format_version": 1, "comment": "For the release", "model": "model.onnx", "verify": false})");
        QVERIFY(open(u"job.json"_s));
    }

    void cleanup() { m_app.reset(); }

    void aFullHistoryLosesRunsOnlyOnRequestAndNoneInUse()
    {
        m_app->historyCleaner.setCap(1);
        m_app->queue.add({m_folder->path(u"model.onnx"_s)});
        m_app->queue.start();
        QTRY_VERIFY_WITH_TIMEOUT(!m_app->queue.isRunning(), runTimeout);
        const BundlePtr first = run();
        const BundlePtr second = run();
        const BundlePtr third = run();
        QTRY_VERIFY2(bannerText().contains(u"2 oldest runs"), qPrintable(bannerText()));
        QCOMPARE(runsKept(), 4U);
        saveScreenshot(window(), u"full-history"_s);

        document().showBundle(first);
        QVERIFY(clickButton(window(), u"Delete Oldest Runs"_s));
        QTRY_VERIFY(!QFileInfo::exists(second->folder));
        for (const BundlePtr& kept : {first, third, m_app->queue.bundle(0)})
            QVERIFY(loadBundle(kept->folder));
    }

    void savingABundleListsItsCopies()
    {
        m_folder->write(u"config.json"_s, "{}");
        QVERIFY(run());
        m_app->exporter.saveBundle(m_home->path(u"saved"_s));
        QTRY_VERIFY2(bannerText().contains(u"config.json"), qPrintable(bannerText()));
        saveScreenshot(window(), u"saved-bundle"_s);
    }

    void aBundleWithAnotherModelDoesNotOpen()
    {
        QVERIFY(run());
        saveBundleCopy(*document().result.bundle(), m_folder->path(u"out"_s), false);
        document().close();
        m_folder->write(u"out/model.onnx"_s, m_folder->read(u"model.onnx"_s));
        QVERIFY(open(u"out"_s));
        QVERIFY(!document().result.bundle() && bannerText().contains(u"not the model that was measured"));
    }

    void savingKeepsCommentsAndAsksAboutOtherEdits()
    {
        document().recipe.edit(u"Seed"_s, [](Recipe& recipe) { recipe.seed = 7; });
        QVERIFY(triggerAction(window(), u"Save Recipe"_s));
        const QJsonObject saved = readJsonObject(m_folder->path(u"job.json"_s), ErrorKind::InvalidRecipe);
        QVERIFY(saved[u"seed"] == 7 && saved[u"comment"] == u"For the release"_s);

        m_folder->write(u"job.json"_s, "half edited");
        QFile edited(m_folder->path(u"job.json"_s));
        QVERIFY(edited.open(QIODevice::ReadWrite)
                && edited.setFileTime(QDateTime::currentDateTime().addSecs(5), QFile::FileModificationTime));
        const DialogAnswer keep(QMessageBox::RejectRole);
        QVERIFY(!m_app->recipeFile.save());
        QCOMPARE(m_folder->read(u"job.json"_s), "half edited");
    }

    void aNameThatGainsASuffixIsAskedAbout()
    {
        m_folder->write(u"table.csv"_s, "mine");
        for (const QMessageBox::ButtonRole role : {QMessageBox::RejectRole, QMessageBox::DestructiveRole}) {
            QWidget parent;
            askAndExport(&parent, u"Table"_s, u"CSV (*.csv)"_s,
                         [](const QString& path) { writeCsvFile(path, u"ours"_s); });
            const DialogAnswer answer(role);
            auto* dialog = parent.findChild<QFileDialog*>();
            dialog->findChild<QLineEdit*>(u"fileNameEdit"_s)->setText(m_folder->path(u"table"_s));
            static_cast<QDialog*>(dialog)->accept();
            QTRY_VERIFY(answer.question().contains(u"table.csv"));
            QCOMPARE(m_folder->read(u"table.csv"_s) == "mine", role == QMessageBox::RejectRole);
        }
    }
};

QTEST_MAIN(KeepingWorkTest)
#include "tst_keeping_work.moc"
