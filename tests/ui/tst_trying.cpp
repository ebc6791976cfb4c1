#include "core/data/arrays/npy_writer.h"
#include "tests/support/decoders.h"
#include "tests/support/models.h"
#include "tests/ui/support/screenshot.h"
#include "tests/ui/support/window_driver.h"
#include "ui/document/trial_state.h"
#include "ui/results/figure_table.h"
#include "ui/shell/application.h"
#include "ui/shell/drop_overlay.h"
#include "ui/shell/main_window.h"
#include "ui/workbench/diff/diff_panel.h"
#include "ui/workbench/diff/diff_state.h"
#include "ui/workbench/trial/answer_state.h"
#include "ui/workbench/trial/trial_panel.h"

#include <QDragEnterEvent>
#include <QLineEdit>
#include <QMimeData>
#include <QSpinBox>
#include <QTest>
#include <QWindow>

using namespace ql;
using namespace ql::test;

class TryingTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 120'000;
    std::optional<PrivateHome> m_home;
    std::optional<Application> m_app;

    Document& document() { return m_app->document(); }
    TrialPanel& page() { return *m_app->window().findChild<TrialPanel*>(); }
    std::shared_ptr<const ShownAnswer> shown() { return document().part<AnswerState>().shown(); }
    int bestClass() { return shown() ? shown()->answer.entries.at(0).index : -1; }
    QString path(const char* name) { return m_home->path(QString::fromUtf8(name)); }

    bool settle()
    {
        return QTest::qWaitFor(
            [this] {
                return !m_app->opener.isBusy() && !document().samples.isOpening() && document().runner.isIdle()
                    && !document().part<TrialState>().isPreparing() && !document().part<AnswerState>().isRunning();
            },
            patience);
    }

    bool drop(const QStringList& paths) { return dropFiles(m_app->window(), paths) && settle(); }

    void savePicture(const char* name, const QColor& colour)
    {
        QImage picture(8, 8, QImage::Format_RGB32);
        picture.fill(colour);
        QVERIFY(picture.save(path(name)));
    }

    template <typename Event> bool sendDrag(const QMimeData& mime, std::optional<QPoint> at = {})
    {
        Event event(at.value_or(m_app->window().rect().center()), Qt::CopyAction, &mime, Qt::LeftButton,
                    Qt::NoModifier);
        QCoreApplication::sendEvent(m_app->window().windowHandle(), &event);
        return event.isAccepted();
    }

private slots:
    /// The model's class is the strongest colour.
    void init()
    {
        m_home.emplace();
        saveModel(modelFromText("g (float[1,3,8,8] x) => (float[1,3] logits) "
                                "{ p = GlobalAveragePool(x)  logits = Flatten(p) }"),
                  path("colours.onnx"));
        QVERIFY(QDir().mkpath(path("set")));
        savePicture("red.png", Qt::red);
        savePicture("set/1.png", Qt::green);
        savePicture("set/2.png", Qt::blue);
        m_app.emplace();
        m_app->window().resize(1280, 800);
        QVERIFY(QTest::qWaitForWindowExposed(&m_app->window()));
    }

    void cleanup()
    {
        m_app.reset();
        m_home.reset();
    }

    void oneDroppedSampleIsTriedAndTheRecipeStays()
    {
        QVERIFY(drop({path("colours.onnx"), path("set")}));
        const Recipe before = document().recipe.current();
        QCOMPARE(before.calibrationPath, path("set"));
        QVERIFY(!shown());

        QVERIFY(drop({path("red.png")}));
        QVERIFY(page().isVisible());
        QCOMPARE(bestClass(), 0);
        saveNpy(Tensor::from<float>({3, 8, 8}, std::vector<float>(192, 7)), path("one.npy"));
        QVERIFY(drop({path("one.npy")}));
        QCOMPARE(shown()->digests.at(0).mean, 7.0);
        QVERIFY(document().recipe.current() == before);

        saveNpy(randomTensor({4, 3, 8, 8}, 1), path("many.npy"));
        QVERIFY(drop({path("many.npy")}));
        QCOMPARE(document().recipe.current().calibrationPath, path("many.npy"));
    }

    void aDecodersFolderIsDroppedWithItsPromptsAndContinuesATypedOne()
    {
        const QString model = saveTinyDecoder(path("chat"));
        const QString prompts = m_home->write(u"prompts.txt"_s, tinyPromptTexts(12).join(u'\n').toUtf8());
        QVERIFY(drop({prompts, path("chat")}));
        QCOMPARE(document().recipe.current().modelPath, model);
        QCOMPARE(document().recipe.current().calibrationPath, prompts);
        QVERIFY(document().samples.calibration()->prompting());

        emit document().toolRequested(Tool::Try);
        auto* field = fieldNamed<QLineEdit>(page(), u"Text to try"_s);
        QVERIFY(field->isVisible());
        QTest::keyClicks(field, u"Dear"_s);
        QTest::keyClick(field, Qt::Key_Return, Qt::ShiftModifier);
        QTest::keyClick(field, Qt::Key_Return);
        QVERIFY(settle());
        QCOMPARE(shown()->answer.drawn.name, u"Dear\n"_s);
        QCOMPARE(shown()->answer.drawn.floatItems.size(), 32U);
        saveScreenshot(m_app->window(), u"try-prompt"_s);
    }

    void theAnswerFollowsTheSettings()
    {
        QVERIFY(drop({path("red.png"), path("colours.onnx")}));
        QCOMPARE(bestClass(), 0);
        document().recipe.edit(u"BGR"_s,
                               [](Recipe& recipe) { recipe.data.preprocessing[""].channelOrder = ChannelOrder::Bgr; });
        QVERIFY(settle());
        QCOMPARE(bestClass(), 2);
        QVERIFY(drop({m_home->write(u"classes.txt"_s, "first\nsecond\nthird\n")}));
        QVERIFY2(visibleText(page()).contains(u"third ("), qPrintable(visibleText(page())));
        document().recipe.edit(u"Task"_s, [](Recipe& recipe) { recipe.taskChoice.task = Task::Regression; });
        QVERIFY(settle());
        QCOMPARE(shown()->answer.task, Task::Regression);

        auto* outputs = fieldNamed<FigureTable>(page(), u"Outputs"_s);
        QTest::keyClick(outputs, Qt::Key_Down);
        QCOMPARE(document().selection.value(), "logits");

        document().recipe.edit(u"Rename"_s,
                               [](Recipe& recipe) { recipe.edits.emplace_back(RenameValues{{{"logits", "colour"}}}); });
        QTRY_VERIFY(shown() && shown()->digests.at(0).name == "colour");
    }

    void aFolderOnThePageIsSteppedThrough()
    {
        QVERIFY(drop({path("red.png")}) && drop({path("colours.onnx")}));
        QCOMPARE(bestClass(), 0);
        QVERIFY(dropFiles(page(), {path("set")}) && settle());
        QCOMPARE(bestClass(), 1);
        QTest::keyClick(fieldNamed<QSpinBox>(page(), u"Sample number"_s), Qt::Key_Up);
        QVERIFY(settle());
        QCOMPARE(bestClass(), 2);
        QVERIFY(document().recipe.current().calibrationPath.isEmpty());
    }

    void theOverlaySaysWhatADropWillDo()
    {
        QVERIFY(drop({path("colours.onnx")}));
        const DropOverlay& overlay = *m_app->window().findChild<DropOverlay*>();
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(path("set"))});
        QVERIFY(sendDrag<QDragEnterEvent>(files));
        QTRY_COMPARE(overlay.caption(), u"Calibration data: set."_s);
        files.setUrls({QUrl::fromLocalFile(path("red.png"))});
        QVERIFY(sendDrag<QDragMoveEvent>(files));
        QTRY_COMPARE(overlay.caption(), u"Try red.png."_s);
        saveScreenshot(m_app->window(), u"drop-overlay"_s);

        QMimeData text;
        text.setText(u"green tea"_s);
        QVERIFY(sendDrag<QDragMoveEvent>(text) && sendDrag<QDropEvent>(text) && settle());
        QVERIFY2(visibleText(page()).contains(u"This is text"), qPrintable(visibleText(page())));
        saveScreenshot(m_app->window(), u"try-failure"_s);
    }

    void aSecondSetVerifiesWhereItIsDroppedOnTheBand()
    {
        QVERIFY(QDir().mkpath(path("night")) && QFile::copy(path("red.png"), path("night/red.png")));
        QVERIFY(drop({path("colours.onnx"), path("set")}));
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(path("night"))});
        QVERIFY(sendDrag<QDragEnterEvent>(files));
        QTRY_COMPARE(m_app->window().findChild<DropOverlay*>()->caption(), u"Calibration data: night."_s);
        const QPoint band(50, m_app->window().height() - 50);
        QVERIFY(sendDrag<QDragMoveEvent>(files, band));
        saveScreenshot(m_app->window(), u"drop-band"_s);
        QVERIFY(sendDrag<QDropEvent>(files, band) && settle());
        QCOMPARE(document().recipe.current().calibrationPath, path("set"));
        QCOMPARE(document().recipe.current().evaluationPath, path("night"));
    }

    void aModelOnTheDiffPageDoesNotReplaceTheOpenOne()
    {
        QVERIFY(QFile::copy(path("colours.onnx"), path("other.onnx")) && drop({path("colours.onnx")}));
        emit document().toolRequested(Tool::Diff);
        QVERIFY(dropFiles(*m_app->window().findChild<DiffPanel*>(), {path("other.onnx")}) && settle());
        QCOMPARE(document().part<DiffState>().otherPath(), path("other.onnx"));
        QCOMPARE(document().recipe.current().modelPath, path("colours.onnx"));
    }

    void int8StandsBesideItAfterARunUntilAnotherModelOpens()
    {
        saveModel(
            modelFromText("g (float[1,64] x, float[64,64] w) => (float[1,64] logits) { logits = MatMul(x, w) }", {"w"}),
            path("layer.onnx"));
        saveNpy(randomTensor({1, 64}, 2), path("row.npy"));
        QVERIFY(drop({path("layer.onnx"), path("row.npy")}));
        QVERIFY(shown() && !shown()->answer.compared);
        document().runner.startRun();
        QVERIFY(settle() && document().result.bundle());
        emit document().toolRequested(Tool::Try);
        QVERIFY(settle() && shown()->answer.compared);
        const double sqnr = shown()->digests.at(0).error.value().sqnrDb;
        QVERIFY(sqnr > 25 && sqnr < 80);

        document().openModel(path("colours.onnx"));
        QTRY_COMPARE(document().part<TrialState>().source(), TrialState::Source::None);
        QVERIFY(!shown() && !document().part<TrialState>().error());
    }
};

QTEST_MAIN(TryingTest)
#include "tst_trying.moc"
