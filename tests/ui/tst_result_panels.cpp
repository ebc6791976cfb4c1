#include "core/analysis/sample_descriptions.h"
#include "core/base/format.h"
#include "core/base/language.h"
#include "core/bundle/bundle.h"
#include "tests/support/paths.h"
#include "tests/ui/support/screenshot.h"
#include "ui/common/empty_state.h"
#include "ui/document/document.h"
#include "ui/look/flat_style.h"
#include "ui/plots/plot_widget.h"
#include "ui/results/figure_table.h"
#include "ui/results/finding_row.h"
#include "ui/results/layer_table.h"
#include "ui/results/no_speed_note.h"
#include "ui/results/readout.h"
#include "ui/results/readout_strip.h"
#include "ui/results/result_tabs.h"
#include "ui/results/sample_view.h"
#include "ui/results/search_outcome.h"
#include "ui/results/target_dialog.h"

#include <QtTest>
#include <QtWidgets>

using namespace ql;

namespace {

constexpr int runTimeoutMs = 300'000;

template <typename Widget> Widget& named(const QWidget& parent, const QString& name)
{
    for (Widget* widget : parent.findChildren<Widget*>()) {
        if (widget->accessibleName() == name || widget->property("text") == name)
            return *widget;
    }
    throw std::runtime_error("There is no widget named " + name.toStdString());
}

void clickRow(FigureTable& table, int row)
{
    const QModelIndex index = table.model()->index(row, 1);
    table.scrollTo(index);
    QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, table.visualRect(index).center());
}

} // namespace

class ResultPanelsTest : public QObject {
    Q_OBJECT

    using Panel = ResultTabs::Panel;

    QWidget& open(Panel panel)
    {
        m_tabs->showPanel(panel);
        QCoreApplication::processEvents();
        return *m_tabs->currentWidget();
    }

    QString readout(const QString& caption) { return named<Readout>(*m_window, caption).accessibleDescription(); }

    /// Shows the real run with one thing changed.
    void showAltered(const std::function<void(Bundle&)>& alter)
    {
        auto altered = std::make_shared<Bundle>(*m_run);
        alter(*altered);
        m_document.showBundle(altered);
    }

    bool finishTask()
    {
        return QTest::qWaitFor([this] { return m_document.runner.isIdle(); }, runTimeoutMs);
    }

    bool showFeatureMaps()
    {
        QWidget& panel = open(Panel::Activations);
        named<QToolButton>(panel, u"Feature maps"_s).click();
        const QList<PlotWidget*> plots = panel.findChildren<PlotWidget*>();
        return QTest::qWaitFor(
            [&] { return std::ranges::any_of(plots, [](auto* plot) { return !!plot->chart().image; }); }, runTimeoutMs);
    }

    QTemporaryDir m_data;
    Document m_document;
    BundlePtr m_run;
    std::unique_ptr<QWidget> m_window;
    ResultTabs* m_tabs = nullptr;

private slots:
    void initTestCase()
    {
        qputenv("QUANTLENS_DATA_DIR", QFile::encodeName(m_data.path()));
        installTranslations();
        setLanguage(u"en"_s);
        QApplication::setStyle(new FlatStyle);
        QApplication::setPalette(lightPalette());
        QLoggingCategory::setFilterRules(u"*.debug=false"_s);
        connect(&m_document.reporter, &Reporter::errorReported, [](const Error& error) { qWarning() << error.text(); });
        Recipe recipe = loadRecipe(test::sourcePath(u"resources/examples/fashion-mnist/recipe.json"_s));
        recipe.settings.preset = Preset::Fast;
        m_document.openRecipe(recipe);
        m_document.runner.startRun();
        QVERIFY(finishTask());
        m_run = m_document.result.bundle();
        QVERIFY(m_run);
        QTRY_VERIFY(m_document.samples.evaluation());
    }

    void init()
    {
        m_document.recipe.undoStack()->setIndex(0);
        m_document.selection.select({});
        m_document.showBundle(m_run);
        m_window = std::make_unique<QWidget>();
        m_tabs = new ResultTabs(m_document);
        auto* layout = new QVBoxLayout(m_window.get());
        layout->setContentsMargins({});
        layout->setSpacing(0);
        layout->addWidget(new ReadoutStrip(m_document));
        layout->addWidget(m_tabs);
        for (QAbstractItemModel* model : m_window->findChildren<QAbstractItemModel*>())
            new QAbstractItemModelTester(model, model);
        m_window->resize(1280, 320);
        m_window->show();
        QVERIFY(QTest::qWaitForWindowExposed(m_window.get()));
    }

    void cleanup() { m_window.reset(); }

    void readoutsGiveTheResultsFigures()
    {
        const RunResult& result = m_run->result;
        QVERIFY(readout(u"Size"_s).endsWith(
            formatCompression(result.floatModel.sizeBytes, result.quantizedModel.sizeBytes)));
        const QString score = readout(u"Classification: Top-1 agreement"_s);
        QVERIFY(score.startsWith(formatPercent(result.parity->agreement->rate)));
        QVERIFY2(score.contains(u"95% interval"_s) && score.contains(u"Limit: 95"_s), qPrintable(score));
        QVERIFY(readout(u"Max error"_s).startsWith(formatNumber(result.parity->figure("max_abs_error"))));
        QVERIFY(readout(u"Max error"_s).endsWith(formatNumber(result.parity->figure("mean_abs_error"))));
        QVERIFY(readout(u"Parity"_s).startsWith(u"Passed"_s));
    }

    void anUncheckedRunNeverLooksLikeAPass()
    {
        showAltered([](Bundle& bundle) {
            bundle.result.parity.reset();
            bundle.result.latency.reset();
            bundle.result.judgement = {};
            bundle.analysis = {};
        });
        QVERIFY(readout(u"Parity"_s).startsWith(u"Not checked"_s));
        QCOMPARE(readout(u"Score"_s), noFigure() + u"\nNot measured"_s);
        for (const Panel panel : {Panel::Layers, Panel::Activations, Panel::Weights, Panel::Outputs})
            QVERIFY(
                named<QLabel>(
                    open(panel),
                    u"This run had no samples. Drop a folder of pictures, an array or a text file on the window, and run again."_s)
                    .isVisible());
        QVERIFY(named<QLabel>(open(Panel::Speed), u"Not timed"_s).isVisible());
        test::saveScreenshot(*m_window, u"results-unchecked"_s);
    }

    void aSlowerModelIsCalledSlower()
    {
        showAltered([](Bundle& bundle) {
            bundle.result.latency->speedup = 0.5;
            bundle.result.latency->speedupInterval = Range{0.4, 0.6};
            bundle.analysis.layerTimes = {{"gains", {}, 2, 1}, {"loses", {}, 1, 5}};
        });
        QVERIFY(readout(u"Speed"_s).startsWith(u"2.0× slower"_s));
        QVERIFY(named<QLabel>(open(Panel::Speed), u"int8 is slower than fp32 on this CPU"_s).isVisible());
        QCOMPARE(named<FigureTable>(*m_window, u"Time by layer"_s).model()->index(0, 0).data(), u"loses"_s);
    }

    void aSpeedWithinTheNoiseIsNoDifference()
    {
        showAltered([](Bundle& bundle) {
            bundle.result.latency->speedup = 0.9;
            bundle.result.latency->speedupInterval = Range{0.7, 1.2};
        });
        QVERIFY(readout(u"Speed"_s).startsWith(u"No measurable difference"_s));
        QVERIFY(named<QLabel>(open(Panel::Speed), u"No measurable difference"_s).isVisible());
    }

    void changedSettingsMarkTheResultAsOld()
    {
        const QWidget& sign = named<QWidget>(*m_window, u"Out of date"_s);
        QVERIFY(!sign.isVisible());
        m_document.recipe.edit({}, [](Recipe& recipe) { recipe.settings.preset = Preset::Best; });
        QVERIFY(sign.isVisible());
        m_document.recipe.undoStack()->undo();
        QVERIFY(!sign.isVisible());
    }

    void hiddenPanelsAreNotFilled()
    {
        open(Panel::Layers);
        const FigureTable& weights = named<FigureTable>(*m_window, u"Weights"_s);
        QCOMPARE(weights.model()->rowCount(), 0);
        open(Panel::Weights);
        QCOMPARE(weights.model()->rowCount(), std::ssize(m_run->analysis.weights));
    }

    void layersSortByNumberWithUnmeasuredOnesLast()
    {
        showAltered([](Bundle& bundle) {
            bundle.analysis.layers[0].own.reset();
            bundle.analysis.layers[1].own = ErrorFigures{10};
            bundle.analysis.layers[2].own = ErrorFigures{9};
            bundle.analysis.layers[2].name = "=worst";
        });
        auto& table = named<FigureTable>(open(Panel::Layers), u"Layers"_s);
        const auto own = static_cast<int>(LayerColumn::Own);
        const auto ownAt = [&](int row) { return table.model()->index(row, own).data().toString(); };
        table.sortByColumn(own, Qt::DescendingOrder);
        QCOMPARE(ownAt(table.model()->rowCount() - 1), noFigure());
        table.sortByColumn(own, Qt::AscendingOrder);
        QCOMPARE(ownAt(0), u"9.0 dB"_s);
        QCOMPARE(ownAt(1), u"10.0 dB"_s);
        QCOMPARE(ownAt(table.model()->rowCount() - 1), noFigure());

        QTest::keyClicks(&named<QLineEdit>(*m_window, u"Filter layers"_s), u"WORST"_s);
        const QStringList lines = table.csv().split(u"\r\n"_s, Qt::SkipEmptyParts);
        QCOMPARE(lines.size(), 2);
        QVERIFY(lines[1].startsWith(u"3,'=worst,"_s));
    }

    void oneSelectionIsShared()
    {
        const std::vector<LayerFigures>& layers = m_run->analysis.layers;
        auto& table = named<FigureTable>(open(Panel::Layers), u"Layers"_s);
        clickRow(table, 2);
        QCOMPARE(m_document.selection.nodes(), layers[2].nodes);

        m_document.selection.select({layers[4].nodes.back()});
        QCOMPARE(table.chosenRow(), 4);
        QCOMPARE(named<QComboBox>(open(Panel::Activations), u"Layer"_s).currentIndex(), 4);

        m_document.selection.select({m_run->analysis.weights[1].node});
        QCOMPARE(named<FigureTable>(open(Panel::Weights), u"Weights"_s).chosenRow(), 1);
    }

    void aLayerCanBeKeptInFloat()
    {
        clickRow(named<FigureTable>(open(Panel::Layers), u"Layers"_s), 1);
        named<QToolButton>(*m_window, u"Keep in float"_s).click();
        QTRY_COMPARE(m_document.plan.current()->nodes.at(m_run->analysis.layers[1].nodes.front()).precision,
                     Precision::Float);
    }

    void aLayerCanKeepOnlyItsWeightsInIntegers()
    {
        clickRow(named<FigureTable>(open(Panel::Layers), u"Layers"_s), 1);
        named<QToolButton>(*m_window, u"Weights only"_s).click();
        QTRY_COMPARE(m_document.plan.current()->nodes.at(m_run->analysis.layers[1].nodes.front()).precision,
                     Precision::WeightsOnly);
    }

    void aFileWithoutIntegerKernelsSaysWhy()
    {
        const NoSpeedNote note(m_document);
        QVERIFY(note.isHidden());
        showAltered([](Bundle& bundle) {
            bundle.result.notices = {
                {kinds::noSpeedFromIntegers, Message::literal(u"No speed."_s), Severity::Information}};
        });
        QCOMPARE(note.findChild<QLabel*>()->text(), u"No speed."_s);
        QVERIFY(searchOutcome(m_document.result.bundle()->result, false).detail.endsWith(u"No speed."));
    }

    void aDraggedRangeIsUndoableAndReachesTheNextRun()
    {
        const LayerFigures& layer = m_run->analysis.layers[1];
        m_document.selection.select(layer.nodes);
        auto& plot = named<PlotWidget>(open(Panel::Activations), u"Values"_s);
        QWidget* canvas = plot.layout()->itemAt(0)->widget();
        const double high = layer.encoding->range.high;
        QTest::mousePress(canvas, Qt::LeftButton, {}, plot.positionOf(high, 100));
        QTest::mouseMove(canvas, plot.positionOf(high / 2, 100));
        QTest::mouseRelease(canvas, Qt::LeftButton, {}, plot.positionOf(high / 2, 100));

        const Range manual = m_document.recipe.current().settings.rules.at(0).settings.manualRange.value();
        QVERIFY(std::abs(manual.high / high - 0.5) < 0.02);
        QVERIFY(plot.chart().band == manual);
        test::saveScreenshot(*m_window, u"results-range"_s);
        m_document.recipe.undoStack()->undo();
        QVERIFY(plot.chart().band == layer.encoding->range);

        m_document.recipe.undoStack()->redo();
        named<QPushButton>(*m_window, u"Run again"_s).click();
        QVERIFY(finishTask());
        QVERIFY(std::abs(m_document.result.bundle()->analysis.layers[1].encoding->range.high / manual.high - 1) < 0.01);
        named<QToolButton>(*m_window, u"Use the calibrated range"_s).click();
        QVERIFY(m_document.recipe.current().settings.rules.empty());
    }

    void aTypedRangeMustBeInOrder()
    {
        m_document.selection.select(m_run->analysis.layers[1].nodes);
        auto& field = named<QLineEdit>(open(Panel::Activations), u"High end of the range"_s);
        for (const QString& typed : {u"-1"_s, u"x"_s, u"inf"_s, u"2"_s}) {
            QVERIFY(m_document.recipe.current().settings.rules.empty());
            field.selectAll();
            QTest::keyClicks(&field, typed);
            QTest::keyClick(&field, Qt::Key_Return);
        }
        QCOMPARE(m_document.recipe.current().settings.rules.at(0).settings.manualRange->high, 2.0);
    }

    void featureMapsAreComputedOnDemand()
    {
        const LayerFigures& layer = m_run->analysis.layers[1];
        m_document.selection.select(layer.nodes);
        QVERIFY(showFeatureMaps());
        const QWidget& panel = *m_tabs->currentWidget();
        const ChartImage& reference = *named<PlotWidget>(panel, u"fp32"_s).chart().image;
        const ChartImage& difference = *named<PlotWidget>(panel, u"int8 − fp32"_s).chart().image;
        QCOMPARE(reference.columns, layer.shape.back());
        QVERIFY(difference.scale.high > 0 && difference.scale.high < reference.scale.high / 4);
    }

    void theClassAxisCanBeSet()
    {
        named<QToolButton>(open(Panel::Outputs), u"Each output"_s).click();
        auto* axis = &named<QComboBox>(*m_window, u"Class axis"_s);
        QCOMPARE(axis->currentText(), u"Automatic: axis 1"_s);
        QTest::keyClick(axis, Qt::Key_End);
        QCOMPARE(m_document.recipe.current().taskChoice.classAxes.at(m_run->result.parity->outputs[0].name), 1);
        m_document.recipe.undoStack()->undo();
        QCOMPARE(axis->currentIndex(), 0);
    }

    void aReopenedBundleGetsItsThumbnailsFromTheData()
    {
        showAltered([](Bundle& bundle) { forgetSamples(bundle.analysis); });
        QVERIFY(m_document.result.bundle()->analysis.disagreements.at(0).thumbnail.isNull());
        const auto* view = open(Panel::Outputs).findChild<SampleView*>();
        QTRY_VERIFY(!view->sample().thumbnail.isNull());
        QCOMPARE(view->sample().name, m_run->analysis.disagreements.at(0).name);
        QCOMPARE(view->sample().quantizedTop.className, m_run->analysis.disagreements.at(0).quantizedTop.className);
    }

    void aProblemLeadsToItsNodeAndItsRemedy()
    {
        const LayerFigures& layer = m_run->analysis.layers[1];
        const Rule fix{.match = toQString(layer.tensor), .settings = {.keepFloat = true}};
        showAltered([&](Bundle& bundle) {
            bundle.analysis.findings = {{{"test", Message::literal(u"<b>Bad</b>"_s), Severity::Warning, layer.nodes},
                                         {},
                                         fix,
                                         Message::literal(u"Mend"_s)}};
        });
        QWidget& panel = open(Panel::Problems);
        QCOMPARE(m_tabs->tabText(m_tabs->currentIndex()), u"Problems (1)"_s);
        QCOMPARE(named<QLabel>(panel, u"<b>Bad</b>"_s).textFormat(), Qt::PlainText);
        QTest::mouseClick(panel.findChild<FindingRow*>(), Qt::LeftButton);
        QCOMPARE(m_document.selection.nodes(), layer.nodes);
        auto& button = named<QPushButton>(panel, u"Mend"_s);
        button.click();
        QVERIFY(m_document.recipe.current().settings.rules.at(0) == fix);
        QVERIFY(!button.isEnabled());
    }

    void thereIsAWayBackToAnEarlierRun()
    {
        m_document.recipe.edit({}, [](Recipe& recipe) { recipe.settings.mode = Mode::Weights; });
        m_document.runner.startRun();
        QVERIFY(finishTask());
        auto& table = named<FigureTable>(open(Panel::Runs), u"Runs"_s);
        QTRY_VERIFY(table.model()->rowCount() >= 2);
        QCOMPARE(table.chosenRow(), 0);
        test::saveScreenshot(*m_window, u"results-runs"_s);

        clickRow(table, table.model()->rowCount() - 1);
        named<QToolButton>(*m_window, u"Go back to this run"_s).click();
        QTRY_COMPARE(m_document.result.bundle()->result.quantizedModel.sha256, m_run->result.quantizedModel.sha256);
        QCOMPARE(m_document.recipe.current().settings.mode, Mode::Static);
    }

    void aComparisonOffersNoRules()
    {
        m_document.runner.startComparison(m_run->result.quantizedModel.path);
        QVERIFY(finishTask());
        QVERIFY(m_document.result.bundle()->isComparison());
        clickRow(named<FigureTable>(open(Panel::Layers), u"Layers"_s), 1);
        QVERIFY(!m_document.selection.nodes().empty());
        QVERIFY(!named<QToolButton>(*m_window, u"Keep in float"_s).isEnabled());
        QVERIFY(!named<QLineEdit>(open(Panel::Activations), u"High end of the range"_s).isVisible());

        showAltered([](Bundle& bundle) { bundle.analysis.unmatchedTensors = {"stray"}; });
        named<QToolButton>(open(Panel::Layers), u"Unmatched tensors"_s).click();
        QCOMPARE(named<FigureTable>(*m_window, u"Unmatched tensors"_s).model()->index(0, 0).data(), u"stray"_s);
    }

    void aSearchIsPlottedAndJudgedOnTheEvaluationData()
    {
        TargetDialog dialog(m_document);
        dialog.show();
        test::saveScreenshot(dialog, u"target-before"_s);
        const double target = m_run->result.parity->figure("sqnr") + 6;
        m_document.recipe.edit({}, [&](Recipe& recipe) { recipe.thresholds.minSqnrDb = target; });
        named<QPushButton>(dialog, u"Search"_s).click();
        QVERIFY(named<QPushButton>(dialog, u"Stop and keep the best"_s).isVisible());
        QVERIFY(finishTask());
        QCoreApplication::processEvents();
        test::saveScreenshot(dialog, u"target-after"_s);

        QCOMPARE(m_document.recipe.current().settings.preset, Preset::Fast);
        const Chart& chart = named<PlotWidget>(dialog, u"Parity against size"_s).chart();
        QCOMPARE(chart.series[0].x.size() + chart.series[1].x.size(),
                 std::ssize(m_document.result.bundle()->result.search));
        QCOMPARE(chart.guides.at(0).value, target);
        QVERIFY(!chart.series[0].x.isEmpty());
        const bool met = m_document.result.bundle()->result.parity->figure("sqnr") >= target;
        const QString headline = met ? u"The target is met"_s : u"The target is missed on the evaluation samples"_s;
        QVERIFY(named<QLabel>(dialog, headline).isVisible());
        QCOMPARE(searchOutcome(m_run->result, false).headline, u"The target is met"_s);
    }

    void aSearchCanBeStoppedOrCancelled()
    {
        TargetDialog dialog(m_document);
        dialog.show();
        m_document.recipe.edit({}, [](Recipe& recipe) { recipe.thresholds.minSqnrDb = 190; });
        named<QPushButton>(dialog, u"Search"_s).click();
        named<QPushButton>(dialog, u"Cancel search"_s).click();
        QVERIFY(named<QLabel>(dialog, u"The search was cancelled"_s).isVisible());
        QCOMPARE(m_document.result.bundle(), m_run);

        named<QPushButton>(dialog, u"Search"_s).click();
        named<QPushButton>(dialog, u"Stop and keep the best"_s).click();
        QVERIFY(finishTask());
        QVERIFY(named<QLabel>(dialog, u"The search was stopped before the target was met"_s).isVisible());

        const SearchVerdict outOfReach = searchOutcome(m_document.result.bundle()->result, false);
        QVERIFY(outOfReach.headline.startsWith(u"The target cannot be met"_s));
        QVERIFY(outOfReach.detail.contains(u"The closest was kept"_s));
    }

    void withoutAResultEveryPanelSaysWhatToDo()
    {
        m_document.showBundle({});
        QCOMPARE(readout(u"Parity"_s), noFigure());
        for (const Panel panel : {Panel::Layers, Panel::Activations, Panel::Weights, Panel::Outputs, Panel::Speed})
            QVERIFY(named<EmptyState>(open(panel), u"No results yet"_s).isVisible());
        test::saveScreenshot(*m_window, u"results-empty"_s);
    }

    /// QUANTLENS_TEST_BUNDLE names another bundle to look at, so this comes last.
    void everyPanelFitsTheDock()
    {
        if (const QString other = qEnvironmentVariable("QUANTLENS_TEST_BUNDLE"); !other.isEmpty()) {
            m_document.openBundle(other);
            QTRY_VERIFY_WITH_TIMEOUT(m_document.result.bundle() != m_run && !m_document.samples.isOpening(),
                                     runTimeoutMs);
        }
        for (const bool roomy : {false, true}) {
            QApplication::setPalette(roomy ? darkPalette() : lightPalette());
            const QSize size(1280, roomy ? 640 : 320);
            m_window->resize(size);
            for (int index = 0; index < m_tabs->count(); ++index) {
                open(static_cast<Panel>(index));
                QTest::qWait(50);
                QCOMPARE(m_window->size(), size);
                test::saveScreenshot(*m_window, u"results-%1-%2"_s.arg(roomy ? u"roomy" : u"dock").arg(index));
            }
        }
        m_window->resize(1280, 300);
        QVERIFY(showFeatureMaps());
        QCOMPARE(m_window->height(), 300);
        test::saveScreenshot(*m_window, u"results-feature-maps"_s);
    }
};

QTEST_MAIN(ResultPanelsTest)
#include "tst_result_panels.moc"
