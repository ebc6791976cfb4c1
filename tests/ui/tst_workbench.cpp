#include "tests/support/paths.h"
#include "tests/ui/support/window_driver.h"
#include "ui/common/run_turn.h"
#include "ui/document/trial_state.h"
#include "ui/graph/graph_legend_bar.h"
#include "ui/graph/graph_minimap.h"
#include "ui/graph/graph_view.h"
#include "ui/results/figure_table.h"
#include "ui/results/result_tabs.h"
#include "ui/shell/application.h"
#include "ui/shell/main_window.h"
#include "ui/shell/results_pane.h"
#include "ui/shell/tool_pages.h"
#include "ui/workbench/profile/profile_state.h"
#include "ui/workbench/trial/answer_state.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QLineEdit>
#include <QTabBar>
#include <QTest>

using namespace ql;
using namespace ql::test;

namespace {

constexpr int runTimeout = 120'000;

QRect placeInWindow(const QWidget& widget)
{
    return {widget.mapTo(widget.window(), QPoint()), widget.size()};
}

QString describeWidget(const QWidget& widget)
{
    return u"%1 “%2%3”"_s.arg(QString::fromLatin1(widget.metaObject()->className()), widget.accessibleName(),
                              widget.property("text").toString());
}

/// Where Tab leads, once around the window. Empty where it does not come back.
QWidgetList tabStopsOf(QWidget& window)
{
    QWidgetList stops;
    for (QWidget* at = window.focusWidget(); !stops.contains(at); at = window.focusWidget()) {
        stops << at;
        QTest::keyClick(at, Qt::Key_Tab);
    }
    return window.focusWidget() == stops.front() ? stops : QWidgetList();
}

} // namespace

class TestWorkbench : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        m_app = std::make_unique<Application>();
        window().resize(1280, 800);
        m_app->opener.open({sourcePath(u"resources/examples/fashion-mnist/recipe.json"_s)});
        QTRY_VERIFY_WITH_TIMEOUT(document().samples.calibration() && GraphBrowser::of(document()).scene(), runTimeout);
        document().recipe.edit({}, [](Recipe& recipe) { recipe.settings.preset = Preset::Fast; });
        QVERIFY(QTest::qWaitForWindowActive(&window()));
    }

    void cleanupTestCase() { m_app.reset(); }

    void aProfileIsTakenByKeyboardAndLeadsToTheGraph()
    {
        auto* table = fieldNamed<FigureTable>(*window().findChild<ToolPages*>(), u"Time by layer"_s);
        const QAbstractItemModelTester tester(table->model());
        const auto& state = document().part<ProfileState>();
        QTest::keyClick(&window(), Qt::Key_3, Qt::ControlModifier);
        QTest::keyClick(window().focusWidget(), Qt::Key_Return);
        QTRY_VERIFY_WITH_TIMEOUT(state.profile() && !state.isMeasuring(), runTimeout);
        QVERIFY(!state.profile()->inputsAreMadeUp);
        QVERIFY(visibleText(window()).contains(u"Estimate for int8"));
        const GraphBrowser& browser = GraphBrowser::of(document());
        QCOMPARE(browser.look().colourMode, ColourMode::Profile);

        const std::vector<ProfileRow>& rows = state.profile()->rows;
        const auto layer = std::ranges::find(rows, "Conv", &ProfileRow::op);
        QCOMPARE(browser.colourSources().marks->milliseconds.at(layer->nodes.front()), layer->milliseconds.value());
        QCOMPARE(table->model()->rowCount(), std::ssize(rows));
        table->setCurrentIndex(table->model()->index(static_cast<int>(layer - rows.begin()), 0));
        QCOMPARE(document().selection.nodes(), layer->nodes);
    }

    void undoInAFieldTakesBackTheEditThatWasTypedThere()
    {
        emit document().toolRequested(Tool::Edit);
        auto* batch = fieldNamed<QLineEdit>(window(), u"Batch of all inputs"_s);
        batch->setFocus();
        batch->selectAll();
        QTest::keyClicks(batch, u"4"_s);
        QTest::keyClick(batch, Qt::Key_Return);
        QTRY_COMPARE_WITH_TIMEOUT(document().recipe.current().edits.size(), 1, runTimeout);
        QTest::keyClick(batch, Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(document().recipe.current().edits.empty());
    }

    void aRunWaitsForItsTurn()
    {
        Message stage;
        const QObject listener;
        connect(&document().runner, &Runner::progressed, &listener, [&](const Message& now) { stage = now; });
        {
            const auto turn = takeRunTurn({});
            document().runner.startRun();
            QTRY_COMPARE(stage.text(), u"Waiting for another run to end"_s);
        }
        QTRY_VERIFY_WITH_TIMEOUT(document().result.bundle(), runTimeout);
    }

    void aLowWindowLeavesMostOfItsHeightToTheGraphAfterARun()
    {
        auto* results = window().findChild<ResultsPane*>();
        const auto* view = window().findChild<GraphView*>();
        QTRY_VERIFY(results->isVisible() && view->height() > window().height() / 2);
        QVERIFY(!placeInWindow(*view).intersects(placeInWindow(*window().findChild<GraphMinimap*>())));
        QVERIFY(!placeInWindow(*view).intersects(placeInWindow(*window().findChild<GraphLegendBar*>())));

        QTabBar* tabs = results->tabs().tabBar();
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(0).center());
        QTRY_VERIFY(results->tabs().currentWidget()->isVisible() && results->tabs().currentWidget()->height() > 150);
    }

    void tabGoesOnceThroughEveryControlOfAPageFromTheTopDown_data()
    {
        QTest::addColumn<int>("tool");
        for (const Tool tool : {Tool::Browse, Tool::Try, Tool::Profile, Tool::Edit, Tool::Diff})
            QTest::addRow("%d", static_cast<int>(tool)) << static_cast<int>(tool);
    }

    void tabGoesOnceThroughEveryControlOfAPageFromTheTopDown()
    {
        QFETCH(const int, tool);
        emit document().toolRequested(static_cast<Tool>(tool));
        if (static_cast<Tool>(tool) == Tool::Try) {
            document().part<TrialState>().goTo(TrialState::Source::Calibration);
            QTRY_VERIFY_WITH_TIMEOUT(document().part<AnswerState>().shown(), runTimeout);
        }
        requireTabOrderOf(*window().findChild<ToolPages*>());
    }

    void tabGoesLikewiseThroughThePanelsAndTheResults()
    {
        emit document().toolRequested(Tool::Browse);
        for (QTabWidget* tabs : window().findChildren<QTabWidget*>()) {
            for (int tab = tabs->count() - 1; tab >= 0 && tabs->isVisible(); --tab) {
                tabs->setCurrentIndex(tab);
                tabs->tabBar()->setFocus();
                requireTabOrderOf(*tabs->currentWidget());
            }
        }
    }

private:
    MainWindow& window() const { return m_app->window(); }
    Document& document() const { return m_app->document(); }

    void requireTabOrderOf(QWidget& page) const
    {
        QCoreApplication::processEvents();
        QWidgetList stops = tabStopsOf(window());
        QVERIFY2(!stops.isEmpty(), qPrintable("Tab is caught in "_L1 + describeWidget(*window().focusWidget())));
        const auto isInside = [&](const QWidget* stop) { return page.isAncestorOf(stop); };
        std::ranges::rotate(stops, std::ranges::find_if_not(stops, isInside));
        const auto first = std::ranges::find_if(stops, isInside);
        const auto last = std::find_if_not(first, stops.end(), isInside);
        QVERIFY2(std::none_of(last, stops.end(), isInside), qPrintable("Tab leaves "_L1 + describeWidget(page)));
        for (auto at = first; at != last && at + 1 != last; ++at) {
            // Tab scrolls what it goes to into view.
            (*at)->setFocus();
            QTest::keyClick(*at, Qt::Key_Tab);
            const QRect from = placeInWindow(**at);
            const QRect to = placeInWindow(**(at + 1));
            QVERIFY2(to.bottom() > from.top() || to.left() > from.right(),
                     qPrintable(describeWidget(**at) + " leads up to "_L1 + describeWidget(**(at + 1))));
        }
    }

    PrivateHome m_home;
    std::unique_ptr<Application> m_app;
};

QTEST_MAIN(TestWorkbench)
#include "tst_workbench.moc"
