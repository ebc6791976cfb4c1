#include "tests/support/models.h"
#include "tests/ui/support/window_driver.h"
#include "ui/document/document.h"
#include "ui/graph/graph_browser.h"
#include "ui/results/figure_table.h"
#include "ui/shell/application.h"
#include "ui/shell/main_window.h"
#include "ui/workbench/diff/diff_panel.h"
#include "ui/workbench/diff/diff_state.h"

#include <QtTest>
#include <QtWidgets>

using namespace ql;
using namespace ql::test;

class TestDiffPage : public QObject {
    Q_OBJECT

    std::optional<PrivateHome> m_home;
    std::unique_ptr<Document> m_document;
    std::unique_ptr<DiffPanel> m_panel;

    QString saved(const QString& name, const std::string& body) const
    {
        saveModel(modelFromText("g (float[1,4] x) => (float[1,4] y) {" + body + '}'), m_home->path(name));
        return m_home->path(name);
    }

    GraphBrowser& browser() const { return GraphBrowser::of(*m_document); }
    DiffState& state() const { return m_document->part<DiffState>(); }
    FigureTable& table() const { return *fieldNamed<FigureTable>(*m_panel, u"Differences"_s); }
    size_t drawnNodes() const
    {
        return browser().scene() && !browser().isBusy() ? browser().scene()->body().graph->nodes.size() : 0;
    }

    void startDiff()
    {
        m_panel->compareWith(saved(u"other.onnx"_s, "n = Neg(x) a = Relu(n) y = Elu<alpha = 2.0>(a)"));
        QTRY_COMPARE(drawnNodes(), 4U);
    }

private slots:
    void init()
    {
        m_home.emplace();
        m_document = std::make_unique<Document>();
        m_document->openModel(saved(u"open.onnx"_s, "a = Relu(x) b = Identity(a) y = Elu(b)"));
        QTRY_COMPARE(drawnNodes(), 3U);
        m_panel = std::make_unique<DiffPanel>(*m_document);
        m_panel->resize(380, 700);
        m_panel->show();
    }

    void cleanup()
    {
        m_panel.reset();
        m_document.reset();
    }

    void rowsGoToNodesOfBothModelsUntilTheDiffEnds()
    {
        startDiff();
        QVERIFY2(visibleText(*m_panel).contains(u"1 added, 1 removed, 1 changed"), qPrintable(visibleText(*m_panel)));
        const QAbstractItemModelTester tester(table().model());
        const Colouring colouring =
            colourScene(*browser().scene(), browser().look().colourMode, browser().colourSources(), GraphStyle::of({}));
        for (const QString& note : {u"Added"_s, u"Removed"_s, u"Changed"_s})
            QCOMPARE(std::ranges::count(colouring.notes, note), 1);

        table().setCurrentIndex(table().model()->index(2, 0));
        QVERIFY(m_panel->findChild<QTextBrowser*>()->toPlainText().contains(u"1 (default) → 2"));
        table().setCurrentIndex(table().model()->index(0, 0));
        const NodeId guest = m_document->selection.nodes().at(0);
        QVERIFY(!m_document->model.node(guest) && !browser().ownStructure()->placeOf(guest));
        QCOMPARE(browser().structure()->nodeAt(browser().structure()->placeOf(guest).value()).op, "Neg");

        QVERIFY(clickButton(*m_panel, u"End Diff"_s));
        QTRY_COMPARE(drawnNodes(), 3U);
        QVERIFY(m_document->selection.nodes().empty());
        QCOMPARE(browser().look().colourMode, ColourMode::Operator);
    }

    void otherColoursShowTheOpenModelAlone()
    {
        startDiff();
        browser().colourBy(ColourMode::Compute);
        QTRY_COMPARE(drawnNodes(), 3U);
        table().setCurrentIndex(table().model()->index(0, 0));
        QTRY_COMPARE(drawnNodes(), 4U);
    }

    void tabGoesDownThePage()
    {
        startDiff();
        m_panel->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(m_panel.get()));
        m_panel->setFocus();
        QStringList order;
        for (int step = 0; step < 7; ++step) {
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
            order << QString::fromLatin1(QApplication::focusWidget()->metaObject()->className());
        }
        QCOMPARE(order.join(u' '),
                 u"QPushButton QToolButton QTabBar QLineEdit QComboBox ql::FigureTable QTextBrowser"_s);
    }

    void itFollowsEditsAndEndsWithTheModel()
    {
        QVERIFY(!clickButton(*m_panel, u"Before My Edits"_s));
        m_document->recipe.edit({}, [](Recipe& recipe) { recipe.edits.emplace_back(CutGraph{.outputs = {"a"}}); });
        QTRY_COMPARE(drawnNodes(), 1U);
        QVERIFY(clickButton(*m_panel, u"Before My Edits"_s));
        QTRY_COMPARE(drawnNodes(), 3U);
        QCOMPARE(state().diff()->count(DiffKind::Removed), 2);

        m_document->recipe.undoStack()->undo();
        QTRY_VERIFY(state().diff() && state().diff()->isEqual());
        m_document->openModel(saved(u"third.onnx"_s, "y = Abs(x)"));
        QTRY_COMPARE(state().other(), DiffState::Other::None);
    }

    void aModelDroppedOnThePageIsTheOtherOne()
    {
        Application app;
        Document& document = app.document();
        document.openModel(m_home->path(u"open.onnx"_s));
        QTRY_VERIFY(document.model.source());
        emit document.toolRequested(Tool::Diff);
        QVERIFY(QTest::qWaitForWindowExposed(&app.window()));
        QVERIFY(dropFiles(*app.window().findChild<DiffPanel*>(),
                          {saved(u"other.onnx"_s, "n = Neg(x) a = Relu(n) y = Elu(a)")}));
        DiffState& dropped = document.part<DiffState>();
        QTRY_VERIFY(dropped.diff());
        QCOMPARE(document.model.source()->path, m_home->path(u"open.onnx"_s));

        dropped.reveal(dropped.diff()->nodes.front().nodes);
        QTRY_VERIFY(visibleText(app.window()).contains(u"Only the other model has this"));
    }

    void aFileThatIsNoModelSaysWhy()
    {
        m_panel->compareWith(m_home->write(u"broken.onnx"_s, "no model"));
        QTRY_VERIFY(visibleText(*m_panel).contains(u"The models were not compared"));
        QVERIFY(state().error()->text().contains(u"broken.onnx"));
    }
};

QTEST_MAIN(TestDiffPage)
#include "tst_diff_page.moc"
