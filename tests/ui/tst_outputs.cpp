#include "core/base/language.h"
#include "core/bundle/bundle.h"
#include "core/parity/metric.h"
#include "tests/ui/support/screenshot.h"
#include "tests/ui/support/window_driver.h"
#include "ui/common/empty_state.h"
#include "ui/document/document.h"
#include "ui/draw/task_charts.h"
#include "ui/draw/theme.h"
#include "ui/results/outputs_panel.h"
#include "ui/results/sample_strip.h"
#include "ui/results/sample_view.h"

#include <QtTest>
#include <QtWidgets>

using namespace ql;
using namespace ql::test;

namespace {

QImage filled(QImage::Format format, const QColor& colour)
{
    QImage picture(40, 30, format);
    picture.fill(colour);
    return picture;
}

/// Class 1 up to that column, and the background beyond it.
QImage maskUpTo(int column)
{
    QImage mask = filled(QImage::Format_Grayscale8, Qt::black);
    for (int y = 0; y < mask.height(); ++y)
        std::fill_n(mask.scanLine(y), column, 1);
    return mask;
}

/// A sample on which the models differ, or with `differs` off the same one on which they agree.
Disagreement sampleOf(Task task, bool differs = true)
{
    Disagreement sample{.name = u"<b>first</b> sample"_s, .floatTop = {0, u"cat"_s, 0.6}, .label = 0};
    sample.quantizedTop = differs ? Prediction{1, u"dog"_s, 0.7} : sample.floatTop;
    if (task == Task::Detection) {
        const SeenObject object{{0.1, 0.2, 0.5, 0.6}, sample.floatTop};
        sample.objects = {{object, differs ? std::nullopt : std::optional(object)}};
    } else if (task == Task::Segmentation) {
        sample.floatPicture = maskUpTo(20);
        sample.quantizedPicture = maskUpTo(differs ? 10 : 20);
    } else if (task == Task::Image) {
        sample.thumbnail = sample.floatPicture = filled(QImage::Format_RGB888, QColor(100, 100, 100));
        sample.quantizedPicture = filled(QImage::Format_RGB888, QColor(100, differs ? 104 : 100, 100));
    } else if (task != Task::Classification) {
        for (const QString& text : {u"Ott"_s, u"##awa"_s, u"is"_s}) {
            const bool changed = differs && text.startsWith(u'#');
            sample.floatItems.push_back({{1, u"LOC"_s, 0.9}, text, changed});
            sample.quantizedItems.push_back(
                {changed ? Prediction{0, u"O"_s, 0.2} : Prediction{1, u"LOC"_s, 0.9}, text, changed});
        }
    }
    return sample;
}

QImage drawn(const Disagreement& sample, Task task, QSize size = {1230, 380})
{
    QImage picture(size, QImage::Format_RGB32);
    picture.fill(Qt::white);
    QPainter painter(&picture);
    drawSample(painter, picture.rect(), sample, task, {.backgroundClass = 0, .otherName = u"int8"_s});
    painter.end();
    return picture;
}

/// The last of the three columns.
QImage drawnDifference(Task task)
{
    return drawn(sampleOf(task), task).copy(830, 0, 400, 380);
}

std::shared_ptr<Bundle> bundleOf(Task task)
{
    auto bundle = std::make_shared<Bundle>();
    bundle->result.parity = Parity{.samples = 50,
                                   .figures = {{std::string(mainMetricOf(task).key), 0.8, Range{0.7, 0.9}}},
                                   .outputs = {{.name = "y"}},
                                   .task = FoundTask{.task = task, .how = Message::literal(u"So it seems."_s)},
                                   .sentence = Message::literal(u"It keeps most."_s)};
    bundle->analysis.disagreements = {sampleOf(task), sampleOf(task)};
    bundle->analysis.disagreements[1].sample = 7;
    bundle->analysis.disagreements[1].name.clear();
    bundle->analysis.disagreeingSamples = 9;
    return bundle;
}

} // namespace

class OutputsTest : public QObject {
    Q_OBJECT

    PrivateHome m_home;
    Document m_document;
    std::optional<OutputsPanel> m_panel;

    SampleView& view() { return *m_panel->findChild<SampleView*>(); }

    static void addEveryTask()
    {
        QTest::addColumn<int>("index");
        for (int index = 0; const char* name : enumNames<Task>)
            QTest::newRow(name) << index++;
    }

private slots:
    void initTestCase()
    {
        installTranslations();
        setLanguage(u"en"_s);
        QApplication::setPalette(lightPalette());
    }

    void init()
    {
        m_panel.emplace(m_document);
        new QAbstractItemModelTester(m_panel->findChild<DisagreementModel*>(), &*m_panel);
        m_panel->resize(1280, 600);
        m_panel->show();
        QVERIFY(QTest::qWaitForWindowExposed(&*m_panel));
    }

    void cleanup() { m_panel.reset(); }

    void aDifferenceShows_data() { addEveryTask(); }
    void aDifferenceShows()
    {
        QFETCH(const int, index);
        const auto task = static_cast<Task>(index);
        QVERIFY(drawn(sampleOf(task), task) != drawn(sampleOf(task, false), task));
        // What a bundle leaves out, and no room at all, must do no harm.
        QVERIFY(drawn({}, task) != drawn(sampleOf(task), task));
        QCOMPARE(drawn(sampleOf(task), task, {1, 1}).size(), QSize(1, 1));
    }

    void theTabLeadsWithTheSentenceAndStepsThroughTheSamples_data() { addEveryTask(); }
    void theTabLeadsWithTheSentenceAndStepsThroughTheSamples()
    {
        QFETCH(const int, index);
        const auto task = static_cast<Task>(index);
        m_document.showBundle(bundleOf(task));
        QCoreApplication::processEvents();
        // A prompt is drawn with its continuations.
        const QString heading = task == Task::Generation ? u"Sample 1"_s : u"<b>first</b> sample"_s;
        for (const QString& text : {u"It keeps most."_s, u"So it seems."_s, mainMetricOf(task).title.text(), heading,
                                    u"1 of the worst 2 (9 differ)"_s})
            QVERIFY2(visibleText(*m_panel).contains(text), qPrintable(text));
        QCOMPARE(fieldNamed<QComboBox>(*m_panel, u"Task"_s)->currentText(), u"Auto: "_s + taskTitle(task).text());
        QCOMPARE(fieldNamed<QComboBox>(*m_panel, u"Detector layout"_s)->isVisible(), task == Task::Detection);
        saveScreenshot(*m_panel, u"outputs-%1"_s.arg(index));

        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Right}) {
            QTest::keyClick(&view(), key);
            QCOMPARE(view().accessibleName(), u"Sample 8"_s);
        }
        fieldNamed<QToolButton>(*m_panel, u"Previous sample"_s)->click();
        QCOMPARE(view().sample().sample, 0U);
    }

    void onlyThePixelsThatDifferAreMarked()
    {
        const QImage picture = drawnDifference(Task::Segmentation);
        const auto isRed = [&](int x) {
            return picture.pixelColor(x, 200).red() > 2 * picture.pixelColor(x, 200).blue();
        };
        QVERIFY(!isRed(50) && isRed(150) && !isRed(300));
    }

    void aFaintDifferenceIsAmplified()
    {
        QCOMPARE(drawnDifference(Task::Image).pixelColor(200, 200), QColor(0, 200, 0));
    }

    void wordPiecesJoinTheirWord()
    {
        Disagreement whole = sampleOf(Task::Tagging, false);
        for (std::vector<ListedItem>* items : {&whole.floatItems, &whole.quantizedItems}) {
            items->erase(items->begin());
            items->front().text = u"Ottawa"_s;
        }
        QCOMPARE(drawn(sampleOf(Task::Tagging, false), Task::Tagging), drawn(whole, Task::Tagging));
    }

    void aChangeAtTheEndOfALongTextIsShown()
    {
        const auto longText = [](const QString& last) {
            Disagreement sample;
            sample.floatItems.assign(500, {{}, u"word"_s});
            sample.floatItems.back() = {{}, last, true};
            sample.quantizedItems = sample.floatItems;
            return drawn(sample, Task::Tagging);
        };
        QVERIFY(longText(u"Paris"_s) != longText(u"Rome"_s));
    }

    void theDividerSlides()
    {
        m_document.showBundle(bundleOf(Task::Image));
        QCoreApplication::processEvents();
        const QPoint place(view().width() / 8, view().height() / 3);
        QCOMPARE(view().grab().toImage().pixelColor(place).green(), 100);
        QTest::mouseClick(&view(), Qt::LeftButton, {}, {view().width() / 16, place.y()});
        QCOMPARE(view().grab().toImage().pixelColor(place).green(), 104);
        const double before = view().divider();
        QTest::keyClick(&view(), Qt::Key_Right, Qt::ShiftModifier);
        QVERIFY(view().divider() > before);
        QCOMPARE(view().sample().sample, 0U);
    }

    void anEmptyListSaysWhy()
    {
        const auto reason = [this](const std::function<void(Parity&)>& alter) {
            const std::shared_ptr<Bundle> bundle = bundleOf(Task::Detection);
            bundle->analysis = {};
            alter(*bundle->result.parity);
            m_document.showBundle(bundle);
            return visibleText(*m_panel);
        };
        QVERIFY(reason([](Parity&) {}).contains(u"No sample differs"_s));
        QVERIFY(reason([](Parity& parity) { parity.sentence = {}; }).contains(u"There is nothing to compare"_s));
        QVERIFY(reason([](Parity& parity) { parity.task.reset(); }).contains(u"An earlier release made it."_s));
    }

    void theChartsShowTheWorstClassesAndBothScores()
    {
        const std::shared_ptr<Bundle> bundle = bundleOf(Task::Detection);
        bundle->result.otherFormat = NumberFormat::Float16;
        bundle->analysis.classes = {{3, u"cat"_s, 12, 5, 0.5}, {4, {}, 7, 7, 0.9}, {5, {}, 1, 1, 1}};
        bundle->analysis.scores = {{0.5F, 0.25F}};
        const Chart classes = classChart(bundle->result, bundle->analysis, 2);
        QCOMPARE(classes.title, u"The worst 2 of 3 classes"_s);
        QCOMPARE(classes.x.categories, (QStringList{u"cat (12)"_s, u"Class 4 (7)"_s}));
        QCOMPARE(classes.guides.at(0).value, *mainMetricOf(Task::Detection).defaultLimit);
        const Chart scores = scoreChart(bundle->result, bundle->analysis);
        QCOMPARE(scores.y.title, u"Score in fp16"_s);
        QCOMPARE(scores.series.at(0).y, QList<double>{0.25});
    }

    void theMinimumScoreIsTypedInTheUnitOfTheTask()
    {
        auto* field = fieldNamed<QLineEdit>(*m_panel, u"Min. score"_s);
        const auto typed = [&](Task task, const QString& text) {
            m_document.showBundle(bundleOf(task));
            field->setText(text);
            field->setModified(true);
            emit field->editingFinished();
            return std::pair(m_document.recipe.current().thresholds.minScore.value_or(0), field->text());
        };
        for (const QString& text : {u"80"_s, u"80 %"_s, u"0.8"_s})
            QCOMPARE(typed(Task::Detection, text), std::pair(0.8, u"80%"_s));
        QCOMPARE(field->placeholderText(), u"90% (Object F1)"_s);
        QCOMPARE(typed(Task::Ranking, u"0.9"_s), std::pair(0.9, u"0.9"_s));
        QCOMPARE(typed(Task::Image, u"35dB"_s), std::pair(35.0, u"35 dB"_s));

        emit fieldNamed<QComboBox>(*m_panel, u"Task"_s)->activated(1);
        QVERIFY(!m_document.recipe.current().thresholds.minScore);
        m_document.recipe.undoStack()->undo();
        QCOMPARE(field->text(), u"35 dB"_s);
    }
};

QTEST_MAIN(OutputsTest)
#include "tst_outputs.moc"
