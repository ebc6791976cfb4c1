#include "core/bundle/history.h"
#include "core/data/arrays/npy_writer.h"
#include "tests/support/models.h"
#include "tests/ui/support/window_driver.h"
#include "ui/common/preferences.h"
#include "ui/document/edit_state.h"
#include "ui/graph/graph_browser.h"
#include "ui/graph/graph_view.h"
#include "ui/shell/application.h"
#include "ui/shell/main_window.h"
#include "ui/status/banner.h"
#include "ui/workbench/edit/edit_panel.h"
#include "ui/workbench/edit/interface_table.h"

#include <QtTest>
#include <QtWidgets>

using namespace ql;
using namespace ql::test;

namespace {

using Names = std::vector<std::string>;

constexpr int waitTimeout = 60'000;
constexpr std::string_view chain = "g (float[N,64] x, float[64,64] w, float[64,64] v) => (float[N,64] y) "
                                   "{ [first] h = MatMul(x, w) [squash] t = Tanh(h) [last] y = MatMul(t, v) }";

std::string twoInputs(const std::string& dimensions)
{
    const std::string type = "float[" + dimensions + "] ";
    return "g (" + type + "a, " + type + "b) => (" + type + "y) { [bend] r = Relu(a) [join] y = Add(r, b) }";
}

} // namespace

class EditingTest : public QObject {
    Q_OBJECT

    std::optional<PrivateHome> m_home;
    std::optional<Application> m_app;

    MainWindow& window() { return m_app->window(); }
    Document& document() { return m_app->document(); }
    EditState& edits() { return document().part<EditState>(); }
    EditPanel& panel() { return *window().findChild<EditPanel*>(); }
    QUndoStack& history() { return *document().recipe.undoStack(); }
    const Recipe& recipe() { return document().recipe.current(); }
    const Graph& graph() { return document().model.source()->graph; }
    InterfaceTable& table(const QString& name = u"Inputs"_s) { return *fieldNamed<InterfaceTable>(window(), name); }
    QString modelPath() { return m_home->path(u"model.onnx"_s); }
    QString bannerText() { return visibleText(*window().findChild<Banner*>()); }

    bool settles()
    {
        // A cell hands its text over in the next round of events.
        QCoreApplication::processEvents();
        return QTest::qWaitFor(
            [this] {
                return !document().model.isOpening() && document().runner.isIdle() && !document().samples.isOpening()
                    && !GraphBrowser::of(document()).isBusy();
            },
            waitTimeout);
    }

    bool open(std::string_view text = chain, const Names& weights = {"w", "v"})
    {
        saveModel(modelFromText(text, weights), modelPath());
        document().openModel(modelPath());
        const bool opened = settles();
        emit document().toolRequested(Tool::Edit);
        return opened;
    }

    static QLineEdit& startTyping(InterfaceTable& table, int row, int column, const QString& text)
    {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        table.setCurrentIndex(table.model()->index(row, column));
        QTest::keyClick(&table, Qt::Key_Return);
        QLineEdit& field = *table.findChild<QLineEdit*>();
        QTest::keyClick(&field, Qt::Key_Delete);
        QTest::keyClicks(&field, text);
        return field;
    }

    bool type(InterfaceTable& table, int row, int column, const QString& text)
    {
        QTest::keyClick(&startTyping(table, row, column, text), Qt::Key_Return);
        return settles();
    }

    bool quantize()
    {
        saveNpy(randomTensor({30, 64}, 1), m_home->path(u"samples.npy"_s));
        document().recipe.edit({}, [this](Recipe& edited) {
            edited.calibrationPath = m_home->path(u"samples.npy"_s);
            edited.settings.preset = Preset::Fast;
        });
        document().runner.startRun();
        return settles() && document().result.bundle();
    }

private slots:
    void init()
    {
        QLoggingCategory::setFilterRules(u"*.debug=false\n*.info=false"_s);
        m_home.emplace();
        writePreference(Preference::Language, u"en"_s);
        m_app.emplace();
        window().resize(1280, 800);
        QVERIFY(QTest::qWaitForWindowExposed(&window()));
    }

    void cleanup() { m_app.reset(); }

    void anEditEntersOnceCheckedAndIsUndoneAtOnce()
    {
        QVERIFY(open());
        const QAbstractItemModelTester inputs(table().model());
        const QAbstractItemModelTester outputs(table(u"Outputs"_s).model());
        const std::shared_ptr<const Model> file = document().model.source();
        edits().add(AddOutput{"h"});
        edits().add(RenameValues{{{"h", "hidden"}}});
        QVERIFY(recipe().edits.empty());
        QVERIFY(settles());
        QCOMPARE(graph().outputs, Names({"y", "hidden"}));
        QVERIFY(edits().checks()[0].outputsEqual);
        QVERIFY(visibleText(panel()).contains(edits().checks()[0].finding.text()));

        history().setIndex(0);
        QCOMPARE(document().model.source(), file);
        history().setIndex(2);
        QCOMPARE(graph().outputs, Names({"y", "hidden"}));

        // The renaming needs the output.
        edits().remove(0);
        QVERIFY(settles() && edits().failure());
        QCOMPARE(history().count(), 2);
        panel().findChildren<QScrollArea*>().last()->widget()->findChildren<QToolButton*>().last()->click();
        QVERIFY(settles());
        QCOMPARE(graph().outputs, Names({"y", "h"}));
    }

    void aRefusalNamesItsNodeAndChangesNothing()
    {
        QVERIFY(open());
        const std::shared_ptr<const Model> file = document().model.source();
        QVERIFY(type(table(), 0, InterfaceModel::ShapeColumn, u"N, 63"_s));
        QVERIFY(document().model.source() == file && history().count() == 0);
        QVERIFY(clickButton(panel(), u"Show first"_s));
        QCOMPARE(document().selection.nodes(), std::vector{nodeWriting(*file, "h").id});

        QVERIFY(type(table(), 0, InterfaceModel::ShapeColumn, u"1,,"_s));
        QVERIFY(visibleText(panel()).contains(u"is no shape"));
    }

    void sharedDimensionsAndTheBatchChangeInAllInputs()
    {
        QVERIFY(open(twoInputs("N,T"), {}));
        QVERIFY(type(table(), 1, InterfaceModel::ShapeColumn, u"N, 7"_s));
        QLineEdit* batch = fieldNamed<QLineEdit>(window(), u"Batch of all inputs"_s);
        batch->selectAll();
        QTest::keyClicks(batch, u"4\r"_s);
        QVERIFY(settles());
        for (const char* value : {"a", "b", "y"})
            QCOMPARE(graph().typeOf(value).staticShape(), Shape({4, 7}));
    }

    void aRefusedShapeIsTriedAgainWithTheNext()
    {
        QVERIFY(open(twoInputs("2,5"), {}));
        QVERIFY(type(table(), 0, InterfaceModel::ShapeColumn, u"2, 7"_s));
        QVERIFY(edits().failure());
        QVERIFY(type(table(), 1, InterfaceModel::ShapeColumn, u"2, 7"_s));
        QCOMPARE(graph().typeOf("y").staticShape(), Shape({2, 7}));
        QCOMPARE(history().count(), 1);
    }

    void typingGoesOnWhileAnEditIsMade()
    {
        QVERIFY(open(twoInputs("N,T"), {}));
        edits().add(RenameValues{{{"a", "left"}}});
        const QPointer field = &startTyping(table(), 1, InterfaceModel::NameColumn, u"rig"_s);
        QVERIFY(settles() && field);
        QTest::keyClicks(field, u"ht\r"_s);
        QVERIFY(settles());
        QCOMPARE(graph().inputs, Names({"left", "right"}));
    }

    void theBatchWaitsForEarlierEdits()
    {
        QVERIFY(open(twoInputs("1,T"), {}));
        edits().add(RenameValues{{{"a", "left"}}});
        edits().add(SetShapes{{{"b", {{.size = 1}, {.size = 7}}}}});
        QLineEdit* batch = fieldNamed<QLineEdit>(window(), u"Batch of all inputs"_s);
        batch->selectAll();
        QTest::keyClicks(batch, u"4\r"_s);
        QVERIFY(settles() && !edits().failure());
        QCOMPARE(graph().typeOf("left").staticShape(), Shape({4, 7}));
    }

    void aRefusalOutlastsTheEditBehindIt()
    {
        QVERIFY(open());
        edits().add(AddOutput{"absent"});
        edits().add(AddOutput{"h"});
        QVERIFY(settles());
        QCOMPARE(graph().outputs, Names({"y", "h"}));
        QVERIFY(visibleText(panel()).contains(u"no tensor “absent”"));
    }

    void aStatedPictureSizeFollowsTheModel_data()
    {
        QTest::addColumn<QString>("input");
        QTest::newRow("for all inputs") << QString();
        QTest::newRow("for this one") << u"x"_s;
    }

    void aStatedPictureSizeFollowsTheModel()
    {
        QFETCH(QString, input);
        QVERIFY(open("g (float[1,3,8,8] x) => (float[1,3,8,8] y) { y = Relu(x) }", {}));
        QImage picture(20, 10, QImage::Format_RGB32);
        picture.fill(Qt::red);
        QVERIFY(picture.save(m_home->path(u"red.png"_s)));
        document().recipe.edit({}, [&](Recipe& edited) {
            edited.evaluationPath = m_home->path(u"red.png"_s);
            edited.data.preprocessing[input.toStdString()] = {.size = QSize(8, 8)};
        });
        const auto fedShape = [this] {
            const SamplesPtr samples = settles() ? document().samples.evaluation() : nullptr;
            return samples ? samples->feed(0).inputs.front().second.shape() : Shape();
        };
        QVERIFY(type(table(), 0, InterfaceModel::ShapeColumn, u"1, 3, 12, 16"_s));
        QCOMPARE(fedShape(), Shape({1, 3, 12, 16}));
        edits().remove(0);
        QCOMPARE(fedShape(), Shape({1, 3, 8, 8}));
        history().undo();
        QCOMPARE(fedShape(), Shape({1, 3, 12, 16}));
    }

    void theSizeToRunAtLeavesTheModelOpenAndFollowsEdits()
    {
        QVERIFY(open());
        QVERIFY(type(table(), 0, InterfaceModel::RunAtColumn, u"5x64"_s));
        QTRY_COMPARE(document().model.current()->graph.typeOf("t").staticShape(), Shape({5, 64}));
        QVERIFY(recipe().edits.empty() && !graph().typeOf("x").staticShape());

        QVERIFY(type(table(), 0, InterfaceModel::NameColumn, u"features"_s));
        QCOMPARE(recipe().data.inputShapes.at("features"), Shape({5, 64}));
        QVERIFY(type(table(), 0, InterfaceModel::ShapeColumn, u"2, 64"_s));
        QVERIFY(recipe().data.inputShapes.empty());
        history().setIndex(1);
        QCOMPARE(document().model.shapeBindings().inputs.at("x"), Shape({5, 64}));
    }

    void theGraphAndTheFormsCutAtTheSelection()
    {
        QVERIFY(open());
        document().selection.select({nodeWriting(*document().model.source(), "t").id});
        QVERIFY(triggerAction(window(), u"Cut: End Here"_s) && settles());
        QCOMPARE(graph().outputs, Names{"t"});
        QVERIFY(!triggerAction(window(), u"Add as Output"_s));

        document().selection.selectValue("h");
        fieldNamed<QLineEdit>(window(), u"Start from"_s)->parent()->findChild<QToolButton*>()->click();
        QVERIFY(clickButton(panel(), u"Cut"_s) && settles());
        QVERIFY(graph().inputs == Names{"h"} && graph().nodes.size() == 1);

        edits().saveAs(m_home->path(u"part.onnx"_s));
        QTRY_VERIFY(QFileInfo::exists(m_home->path(u"part.onnx"_s)));
        QCOMPARE(compareOutputs(*document().model.source(), loadModel(m_home->path(u"part.onnx"_s))).largest, 0);
        edits().saveAs(modelPath());
        QTRY_VERIFY(!bannerText().isEmpty());
        QCOMPARE(loadModel(modelPath()).graph.nodes.size(), 3U);
    }

    void theFocusStaysWhereAnEditWasMade()
    {
        QVERIFY(open());
        auto* view = window().findChild<GraphView*>();
        view->setFocus();
        edits().add(AddOutput{"h"});
        QVERIFY(settles());
        QTRY_COMPARE(window().focusWidget(), view);

        auto* remove = panel().findChildren<QScrollArea*>().last()->widget()->findChild<QToolButton*>();
        remove->setFocus();
        remove->click();
        QVERIFY(settles() && recipe().edits.empty());
        QVERIFY(panel().isAncestorOf(window().focusWidget()));
    }

    void eachVersionKeepsItsResults()
    {
        QVERIFY(open() && quantize());
        const BundlePtr whole = document().result.bundle();
        edits().add(CutGraph{.outputs = {"t"}});
        QVERIFY(settles() && !document().result.bundle());
        QVERIFY(quantize());
        const BundlePtr cut = document().result.bundle();
        QVERIFY(cut->result.floatModel.sizeBytes < whole->result.floatModel.sizeBytes);

        history().undo();
        QVERIFY(document().result.bundle() == whole && !document().result.isStale());
        history().redo();
        QVERIFY(document().result.bundle() == cut && !document().result.isStale());

        document().openBundle(whole->folder);
        QVERIFY(settles());
        QCOMPARE(graph().outputs, Names{"y"});
        document().close();
        document().openBundle(cut->folder);
        QVERIFY(settles() && document().model.source());
        QVERIFY(graph().outputs == Names{"t"} && !document().result.isStale());
    }

    void aRunThatAnEditOvertakesIsKeptButNotShown()
    {
        QVERIFY(open());
        edits().add(AddOutput{"h"});
        QVERIFY(settles());
        document().runner.startRun();
        history().undo();
        QVERIFY(settles() && !document().result.bundle());
        QCOMPARE(RunHistory().runsOf(modelPath()).size(), 1U);
    }

    void editsThatNoLongerApplyAreKeptAndCanBeRemoved()
    {
        QVERIFY(open());
        Recipe opened = recipe();
        opened.edits = {RenameValues{{{"y", "out"}}}, AddOutput{"t"}, AddOutput{"h"}};
        document().openRecipe(opened);
        QVERIFY(settles());
        QCOMPARE(graph().outputs, Names({"out", "t", "h"}));

        saveModel(modelFromText("g (float[N,64] x) => (float[N,64] y) { y = Relu(x) }"), modelPath());
        QTRY_VERIFY_WITH_TIMEOUT(bannerText().contains(u"Edit 2 of the recipe"), waitTimeout);
        QVERIFY(settles() && recipe() == opened && history().canUndo());
        QCOMPARE(graph().outputs, Names{"out"});
        QVERIFY(visibleText(panel()).contains(u"Not applied"));

        for (const size_t left : {2, 1}) {
            edits().remove(1);
            QVERIFY(settles());
            QCOMPARE(recipe().edits.size(), left);
        }
        QVERIFY(!edits().failure());
        QCOMPARE(bannerText(), QString());
    }

    void anotherModelGetsNoneOfTheEdits()
    {
        QVERIFY(open());
        edits().add(AddOutput{"h"});
        QVERIFY(settles());
        QVERIFY(QFile::copy(modelPath(), m_home->path(u"other.onnx"_s)));
        document().openModel(m_home->path(u"other.onnx"_s));
        edits().add(AddOutput{"t"});
        QVERIFY(settles() && recipe().edits.empty());
        QCOMPARE(graph().outputs, Names{"y"});
    }

    void undoCaptionsFollowTheLanguage()
    {
        QVERIFY(open());
        document().recipe.edit(Document::tr("Open Recipe"), [](Recipe& edited) { edited.seed = 1; });
        document().recipe.edit(Message::tr("Seed"), [](Recipe& edited) { edited.seed = 2; });
        const QPointer old = &window();
        m_app->switchLanguage(u"ko"_s);
        QTRY_VERIFY(!old);
        QVERIFY(history().text(0) == Document::tr("Open Recipe") && history().text(0) != u"Open Recipe");
        QVERIFY(history().text(1) == Message::tr("Seed").text() && history().text(1) != u"Seed");
    }
};

QTEST_MAIN(EditingTest)
#include "tst_editing.moc"
