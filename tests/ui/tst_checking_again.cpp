#include "core/bundle/history.h"
#include "core/data/arrays/npy_writer.h"
#include "tests/support/models.h"
#include "tests/ui/support/window_driver.h"
#include "ui/common/preferences.h"
#include "ui/document/confirmed_preprocessing.h"
#include "ui/results/result_tabs.h"
#include "ui/results/verdict_note.h"
#include "ui/shell/application.h"
#include "ui/shell/main_window.h"
#include "ui/status/banner.h"

#include <QtTest>
#include <QtWidgets>

using namespace ql;
using namespace ql::test;

namespace {

constexpr int runTimeout = 60'000;
constexpr int sampleCount = 80;
constexpr int pictureValues = 3 * 8 * 8;

std::vector<std::uint8_t> randomBytes(int count, unsigned seed)
{
    const std::vector<float> values = randomTensor({count}, seed, 0, 255).toFloats();
    return {values.begin(), values.end()};
}

} // namespace

class CheckingAgainTest : public QObject {
    Q_OBJECT

    std::optional<PrivateHome> m_home;
    std::optional<Application> m_app;
    /// Every task that was started, in order.
    std::vector<Runner::Task> m_tasks;

    MainWindow& window() { return m_app->window(); }
    Document& document() { return m_app->document(); }
    BundlePtr bundle() { return document().result.bundle(); }
    void edit(const std::function<void(Recipe&)>& change) { document().recipe.edit({}, change); }
    QString bannerText() { return visibleText(*window().findChild<Banner*>()); }

    bool becomesCurrent()
    {
        return QTest::qWaitFor(
            [this] { return bundle() && document().runner.isIdle() && !document().result.isStale(); }, runTimeout);
    }

    QString savedFloats(const QString& name, int count, unsigned seed)
    {
        saveNpy(randomTensor({count, 3, 8, 8}, seed), m_home->path(name));
        return m_home->path(name);
    }

    bool quantize(const QString& data)
    {
        saveModel(modelFromText("g (float[1,3,8,8] x, float[192,16] w) => (float[1,16] y) "
                                "{ f = Flatten(x)\n y = MatMul(f, w) }",
                                {"w"}),
                  m_home->path(u"model.onnx"_s));
        Recipe recipe{.modelPath = m_home->path(u"model.onnx"_s), .calibrationPath = data};
        recipe.settings.preset = Preset::Fast;
        recipe.taskChoice.task = Task::Regression;
        document().openRecipe(recipe);
        document().runner.startRun();
        const bool done = becomesCurrent();
        m_tasks.clear();
        return done;
    }

    bool quantize() { return quantize(savedFloats(u"samples.npy"_s, sampleCount, 1)); }

private slots:
    void init()
    {
        QLoggingCategory::setFilterRules(u"*.debug=false"_s);
        m_home.emplace();
        writePreference(Preference::Language, u"en"_s);
        m_app.emplace();
        window().resize(1280, 800);
        QVERIFY(QTest::qWaitForWindowExposed(&window()));
        connect(&document().runner, &Runner::taskChanged, this, [this] {
            if (!document().runner.isIdle())
                m_tasks.push_back(document().runner.task());
        });
    }

    void cleanup() { m_app.reset(); }

    void aLimitIsCheckedByItselfAndUndoNeedsNoCheck()
    {
        QVERIFY(quantize());
        const BundlePtr first = bundle();
        QCOMPARE(first->result.judgement.verdict, Verdict::Passed);
        edit([](Recipe& recipe) { recipe.thresholds.minScore = 150; });
        edit([](Recipe& recipe) { recipe.thresholds.minScore = 160; });
        QVERIFY(document().result.isStale() && !document().result.isModelStale());
        QVERIFY(becomesCurrent());
        QCOMPARE(bundle()->result.judgement.verdict, Verdict::Failed);
        QCOMPARE(bundle()->result.quantizedModel.sha256, first->result.quantizedModel.sha256);
        QCOMPARE(RunHistory().runsOf(first->recipe.modelPath).size(), 2U);

        document().recipe.undoStack()->setIndex(0);
        QCOMPARE(bundle(), first);
        document().recipe.undoStack()->setIndex(2);
        QCOMPARE(bundle()->result.judgement.verdict, Verdict::Failed);
        QVERIFY(m_tasks == std::vector{Runner::Task::Checking});
    }

    void otherEvaluationDataAndTasksNeedNoQuantizing()
    {
        QVERIFY(quantize());
        edit([&](Recipe& recipe) { recipe.evaluationPath = savedFloats(u"more.npy"_s, 30, 2); });
        document().runner.startRun();
        QVERIFY(becomesCurrent());
        QCOMPARE(bundle()->result.parity->samples, 30);

        // The samples that were held out at first are still unseen.
        edit([](Recipe& recipe) {
            recipe.evaluationPath.clear();
            recipe.taskChoice.task = Task::Embedding;
        });
        QVERIFY(becomesCurrent());
        QCOMPARE(bundle()->result.parity->task->task, Task::Embedding);
        QCOMPARE(std::ranges::count(bundle()->result.notices, kinds::evaluatedOnCalibration, &Notice::kind), 0);
        QVERIFY(m_tasks == std::vector(2, Runner::Task::Checking));
    }

    void quantizingAfterANewLimitLetsTheSearchAimAtIt()
    {
        QVERIFY(quantize());
        edit([](Recipe& recipe) { recipe.settings.preset = Preset::Balanced; });
        document().runner.startRun();
        QVERIFY(becomesCurrent());
        edit([](Recipe& recipe) { recipe.thresholds.minScore = 10; });
        QVERIFY(becomesCurrent());
        QCOMPARE(bundle()->result.searchAim, SearchAim::EarlierLimits);

        edit([](Recipe& recipe) { recipe.thresholds.minScore = 11; });
        document().runner.startRun();
        QCOMPARE(document().runner.task(), Runner::Task::Quantizing);
        QVERIFY(becomesCurrent());
        QCOMPARE(bundle()->result.searchAim, SearchAim::TheseLimits);
    }

    void aSettingOfTheModelEndsACheck()
    {
        QVERIFY(quantize());
        edit([](Recipe& recipe) { recipe.thresholds.minScore = 10; });
        document().runner.startCheck();
        edit([](Recipe& recipe) { recipe.settings.mode = Mode::Weights; });
        QVERIFY(document().runner.isIdle() && !document().result.bundleToCheck());
        QVERIFY(clickButton(window(), u"Run again"_s));
        QVERIFY(becomesCurrent());
        QCOMPARE(bundle()->result.mode, Mode::Weights);
    }

    void aCheckThatFailsIsNotRepeated()
    {
        QVERIFY(quantize());
        edit([&](Recipe& recipe) { recipe.taskChoice = {.layout = m_home->write(u"layout.json"_s, "{")}; });
        QTRY_VERIFY_WITH_TIMEOUT(!bannerText().isEmpty(), runTimeout);
        QVERIFY(!QTest::qWaitFor([this] { return m_tasks.size() > 1; }, 1000));
        document().runner.startRun();
        QCOMPARE(document().runner.task(), Runner::Task::Quantizing);
        QTRY_VERIFY_WITH_TIMEOUT(document().runner.isIdle(), runTimeout);

        document().recipe.undoStack()->undo();
        QVERIFY(!document().result.isStale());
        QCOMPARE(bannerText(), QString());
    }

    void aComparisonIsOnTheHeldOutSamplesAndIsCheckedAgain()
    {
        QVERIFY(quantize());
        const BundlePtr run = bundle();
        document().runner.startComparison(run->result.quantizedModel.path);
        QVERIFY(becomesCurrent());
        QCOMPARE(bundle()->result.evaluation.fingerprint, run->result.evaluation.fingerprint);
        edit([](Recipe& recipe) { recipe.thresholds.minScore = 150; });
        QVERIFY(becomesCurrent());
        QVERIFY(bundle()->isComparison());
        QCOMPARE(bundle()->result.judgement.verdict, Verdict::Failed);
    }

    void aGuessIsConfirmedWithOneClick_data()
    {
        QTest::addColumn<bool>("pictures");
        QTest::newRow("pictures") << true;
        QTest::newRow("raw bytes") << false;
    }

    void aGuessIsConfirmedWithOneClick()
    {
        QFETCH(const bool, pictures);
        const QString data = m_home->path(pictures ? u"photos"_s : u"bytes.npy"_s);
        QVERIFY(QDir().mkpath(m_home->path(u"photos"_s)));
        for (int sample = 0; pictures && sample < sampleCount; ++sample) {
            const std::vector<std::uint8_t> bytes = randomBytes(pictureValues, sample + 1);
            QVERIFY(QImage(bytes.data(), 8, 8, QImage::Format_RGB888).save(u"%1/%2.png"_s.arg(data).arg(sample)));
        }
        if (!pictures)
            saveNpy(Tensor::from({sampleCount, 3, 8, 8}, randomBytes(sampleCount * pictureValues, 1)), data);
        QVERIFY(quantize(data));
        const RunResult before = bundle()->result;
        QCOMPARE(before.judgement.verdict, Verdict::Inconclusive);
        auto* note = window().findChild<VerdictNote*>();
        QTRY_VERIFY(visibleText(*note).contains(preprocessingDoubtOf(before)->explanation.text()));

        QVERIFY(clickButton(*note, u"Confirm this preprocessing"_s));
        QVERIFY(becomesCurrent());
        QCOMPARE(bundle()->result.judgement.verdict, Verdict::Passed);
        QCOMPARE(bundle()->result.parity->figure("sqnr"), before.parity->figure("sqnr"));
        QVERIFY(m_tasks == std::vector{Runner::Task::Checking});
        QVERIFY(!note->isVisible());
    }

    void theOutputsTabTakesTheWindowAndHandsItBack()
    {
        QVERIFY(quantize());
        auto* tabs = window().findChild<ResultTabs*>();
        auto* details = window().findChild<QDockWidget*>(u"details"_s);
        QTRY_VERIFY(tabs->isVisible());
        QVERIFY(triggerAction(window(), u"Show Details"_s));
        QCoreApplication::processEvents();
        const QRect before = details->geometry();
        tabs->showPanel(ResultTabs::Panel::Outputs);
        QTRY_VERIFY(tabs->height() > 550 && !details->isVisible());
        tabs->showPanel(ResultTabs::Panel::Layers);
        QTRY_COMPARE(details->geometry(), before);

        tabs->showPanel(ResultTabs::Panel::Outputs);
        QVERIFY(clickButton(window(), u"Show Graph"_s));
        QTRY_VERIFY(details->isVisible());
        QVERIFY(triggerAction(window(), u"Enlarge Results"_s));
        QVERIFY(triggerAction(window(), u"Settings"_s));
        QTRY_VERIFY(details->isVisible());
        QCOMPARE(window().size(), QSize(1280, 800));
    }
};

QTEST_MAIN(CheckingAgainTest)
#include "tst_checking_again.moc"
