#include "core/bundle/bundle.h"
#include "core/data/arrays/npy_writer.h"
#include "tests/support/models.h"
#include "tests/support/paths.h"
#include "tests/ui/support/window_driver.h"
#include "ui/files/runtime_dialog.h"
#include "ui/shell/application.h"
#include "ui/shell/main_window.h"
#include "ui/status/banner.h"

#include <QtTest>
#include <QtWidgets>

using namespace ql;
using namespace ql::test;

class ChoosingATargetTest : public QObject {
    Q_OBJECT

    std::optional<PrivateHome> m_home;
    std::optional<Application> m_app;
    TargetChoice m_target;

    MainWindow& window() { return m_app->window(); }
    Document& document() { return m_app->document(); }
    const TargetChoice& inUse() { return document().runtime.options().target; }
    QString bannerText() { return visibleText(*window().findChild<Banner*>()); }
    QString sign() { return fieldNamed<QToolButton>(window(), u"Runtime and provider"_s)->text(); }

    bool becomesCurrent()
    {
        return QTest::qWaitFor(
            [this] { return document().result.bundle() && document().runner.isIdle() && !document().result.isStale(); },
            60'000);
    }

    Recipe savedRecipe()
    {
        Recipe recipe{.modelPath = m_home->path(u"model.onnx"_s), .calibrationPath = m_home->path(u"samples.npy"_s)};
        saveModel(modelFromText("g (float[1,64] x, float[64,16] w) => (float[1,16] y) "
                                "{ [layer] a = MatMul(x, w) [negate] y = Neg(a) }",
                                {"w"}),
                  recipe.modelPath);
        saveNpy(randomTensor({80, 64}, 1), recipe.calibrationPath);
        recipe.settings.preset = Preset::Fast;
        recipe.taskChoice.task = Task::Regression;
        return recipe;
    }

    void confirm(const TargetChoice& target)
    {
        const DialogAnswer load(QMessageBox::AcceptRole);
        m_app->target.confirmAndUse(target);
    }

private slots:
    void init()
    {
        m_target = {.provider = binaryPath(u"libmock_provider.so"_s), .providerOptions = {{"gain", "1"}}};
        m_home.emplace();
        m_app.emplace();
    }

    void cleanup()
    {
        m_app.reset();
        m_home.reset();
    }

    void aRecipesTargetLoadsOnlyOnceConfirmed()
    {
        Recipe recipe = savedRecipe();
        recipe.mentionedTarget = m_target;
        document().openRecipe(recipe);
        QTRY_VERIFY(bannerText().contains("libmock_provider.so"_L1));
        const DialogAnswer refuse(QMessageBox::RejectRole);
        QVERIFY(clickButton(window(), u"Use the Recipe's Libraries…"_s));
        QTRY_VERIFY(refuse.question().contains(m_target.provider) && refuse.question().contains("gain=1"_L1));
        QVERIFY(!inUse().isNamed() && sign().contains("this CPU"_L1));

        confirm(m_target);
        QTRY_VERIFY(inUse() == m_target);
        QCOMPARE(bannerText(), QString());
        m_app.emplace();
        QVERIFY(inUse() == m_target && sign().contains("libmock_provider.so"_L1));
    }

    void oneThatCannotLoadIsNotKept()
    {
        confirm({.runtime = m_home->write(u"broken.so"_s, "text")});
        QTRY_VERIFY(bannerText().startsWith("broken.so"_L1));
        QVERIFY(!inUse().isNamed());
    }

    void aNewTargetOutdatesTheVerdictAndANewLimitIsCheckedOnIt()
    {
        document().openRecipe(savedRecipe());
        document().runner.startRun();
        QVERIFY(becomesCurrent());
        confirm(m_target);
        QTRY_VERIFY(document().result.isStale());
        QVERIFY(!document().result.bundleToCheck());

        document().runner.startRun();
        QVERIFY(becomesCurrent());
        QVERIFY(document().result.bundle()->result.ranOnProvider());
        document().recipe.edit({}, [](Recipe& recipe) { recipe.thresholds.minScore = 200; });
        QVERIFY(becomesCurrent());
        const RunResult& again = document().result.bundle()->result;
        QCOMPARE(again.judgement.verdict, Verdict::Failed);
        QCOMPARE(again.target->cpuNodes.at(0).name, "layer");
        QCOMPARE(std::ranges::count(again.notices, "cpu_fallback", &Notice::kind), 1);
    }

    void theDialogRefusesAnOptionWithoutAValue()
    {
        const RuntimeDialog dialog(m_target, nullptr);
        QVERIFY(dialog.choice() == m_target);
        dialog.findChild<QPlainTextEdit*>()->appendPlainText(u"verbose"_s);
        QVERIFY(!dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok)->isEnabled());
    }
};

QTEST_MAIN(ChoosingATargetTest)
#include "tst_choosing_a_target.moc"
