#include "core/bundle/bundle.h"
#include "core/model/model_io.h"
#include "core/run/inspection.h"
#include "tests/support/browsing.h"
#include "tests/support/models.h"
#include "tests/support/paths.h"
#include "tests/ui/support/screenshot.h"
#include "ui/document/document.h"
#include "ui/draw/colours.h"
#include "ui/draw/graph_export.h"
#include "ui/draw/theme.h"
#include "ui/graph/graph_legend_bar.h"
#include "ui/graph/graph_pane.h"
#include "ui/graph/graph_view.h"
#include "ui/graph/outline_model.h"
#include "ui/graph/outline_panel.h"
#include "ui/graph/patterns_panel.h"
#include "ui/graph/search_field.h"

#include <QAbstractItemModelTester>
#include <QXmlStreamReader>

using namespace ql;
using namespace ql::test;

namespace {

/// Two Conv+Relu groups, and a third Conv whose output has a second reader.
Model fusableModel()
{
    return modelFromText(
        R"(g (float[1,4,8,8] x, float[4,4,1,1] w1, float[4,4,1,1] w2, float[4,4,1,1] w3) => (float[1,4,8,8] y) {
        c1 = Conv(x, w1)
        r1 = Relu(c1)
        c2 = Conv(r1, w2)
        r2 = Relu(c2)
        c3 = Conv(r2, w3)
        r3 = Relu(c3)
        n = Neg(c3)
        y = Sub(r3, n) })",
        {"w1", "w2", "w3"});
}

/// The graph's widgets over one Document, as the window has them.
struct Browsing {
    Browsing()
    {
        auto* layout = new QGridLayout(&window);
        layout->addWidget(search, 0, 0);
        layout->addWidget(outline, 1, 0);
        layout->addWidget(patterns, 2, 0);
        layout->addWidget(pane, 0, 1, 3, 1);
        layout->setColumnStretch(1, 1);
        window.resize(1100, 760);
        window.show();
        document.recipe.edit({}, [](Recipe& recipe) { recipe.settings.mode = Mode::Static; });
    }

    bool open(const Model& model)
    {
        const QString path = folder.filePath(u"model.onnx"_s);
        saveModel(model, path);
        return open(path);
    }

    bool open(const QString& path)
    {
        document.openModel(path);
        return QTest::qWaitFor([&] { return !document.model.isOpening() && document.plan.groups(); }, 60'000)
            && settle();
    }

    bool settle() const
    {
        QCoreApplication::processEvents();
        const auto isStill = [&] { return view->camera().viewpoint().centre == view->camera().destination().centre; };
        return QTest::qWaitFor([&] { return browser.scene() && !browser.isBusy() && isStill(); }, 60'000);
    }

    const GraphScene& scene() const { return *browser.scene(); }
    NodeId id(std::string_view output) const { return nodeWriting(*document.model.current(), output).id; }
    int item(std::string_view output) const { return scene().diagram.itemOfNode.at(id(output)); }
    QPoint pixelOf(const QRectF& rect) const { return view->camera().toView(rect.center()).toPoint(); }
    bool isInSight(std::string_view output) const
    {
        return view->camera().visibleArea().contains(scene().layout.nodes[item(output)]);
    }
    std::string selected() const
    {
        std::string outputs;
        for (const NodeId node : document.selection.nodes())
            outputs += (outputs.empty() ? "" : " ") + document.model.node(node)->output(0);
        return outputs;
    }
    QAction* action(const QString& text) const
    {
        const QList<QAction*> actions = pane->actions();
        return *std::ranges::find(actions, text, &QAction::text);
    }

    QTemporaryDir folder;
    Document document;
    GraphBrowser& browser = GraphBrowser::of(document);
    QWidget window;
    GraphPane* pane = new GraphPane(document);
    OutlinePanel* outline = new OutlinePanel(document);
    PatternsPanel* patterns = new PatternsPanel(document);
    SearchField* search = new SearchField(document);
    GraphView* view = pane->findChild<GraphView*>();
};

ScenePicture pictureOf(Model model, Flow flow = Flow::Down)
{
    return pictureForExport(
        makeScene({.structure = std::make_shared<const ModelStructure>(std::make_shared<const Model>(std::move(model))),
                   .flow = flow}));
}

QByteArray contentsOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// A chain of 1,000 nodes whose last, a Conv, is the only one of its colour.
Model longChain()
{
    Model model = chainOfNames(std::vector<std::string>(1000));
    model.graph.nodes.back().op = "Conv";
    return model;
}

} // namespace

class TestGraph : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QApplication::setPalette(lightPalette()); }

    void groupsAndNearMissesShowOnOpening()
    {
        Browsing b;
        QVERIFY(b.open(fusableModel()));
        const Diagram& diagram = b.scene().diagram;
        QCOMPARE(diagram.frames.size(), 2);
        QCOMPARE(diagram.frames[0].title, u"Conv+Relu"_s);
        QCOMPARE(b.scene().nodesInFrame(1), (std::vector{b.id("c2"), b.id("r2")}));
        QVERIFY(std::ranges::any_of(diagram.items, [](const DiagramItem& item) { return !item.nearMisses.empty(); }));
        QVERIFY(b.pane->findChild<GraphLegendBar*>()->accessibleDescription().contains(u"Near miss"));
        saveScreenshot(b.window, u"graph-groups"_s);
    }

    void theMouseSelectsCollapsesAndPans()
    {
        Browsing b;
        QVERIFY(b.open(fusableModel()));
        QTest::mouseClick(b.view, Qt::LeftButton, {}, b.pixelOf(b.scene().layout.nodes[b.item("c1")]));
        QCOMPARE(b.selected(), "c1");
        QTest::mouseClick(b.view, Qt::LeftButton, Qt::ControlModifier, b.pixelOf(b.scene().layout.nodes[b.item("r2")]));
        QCOMPARE(b.selected(), "c1 r2");

        QTest::mouseClick(b.view, Qt::LeftButton, {},
                          b.pixelOf(openerRect(b.scene().layout.clusters[0], box::frameTitle)));
        QVERIFY(b.settle());
        QCOMPARE(b.item("c1"), b.item("r1"));
        QCOMPARE(b.scene().diagram.items[b.item("c1")].title, u"QLinearConv"_s);

        const QPoint before = b.pixelOf(b.scene().layout.nodes[0]);
        QTest::mousePress(b.view, Qt::LeftButton, {}, {30, 30});
        QTest::mouseMove(b.view, {70, 90});
        QTest::mouseRelease(b.view, Qt::LeftButton, {}, {70, 90});
        QVERIFY((b.pixelOf(b.scene().layout.nodes[0]) - before - QPoint(40, 60)).manhattanLength() <= 2);
        QCOMPARE(b.selected(), "c1 r1");
    }

    void zoomingKeepsThePointUnderTheMouse()
    {
        Browsing b;
        QVERIFY(b.open(fusableModel()));
        QTest::qWait(50);
        const QPointF pixel(300, 200);
        const QPointF point = b.view->camera().toScene(pixel);
        const double zoom = b.view->camera().zoom();
        QWheelEvent wheel(pixel, {}, {}, {0, 240}, {}, Qt::ControlModifier, Qt::NoScrollPhase, false);
        QApplication::sendEvent(b.view, &wheel);
        QVERIFY(b.settle());
        QVERIFY(b.view->camera().zoom() > 1.5 * zoom);
        QVERIFY((b.view->camera().toScene(pixel) - point).manhattanLength() < 0.01);
    }

    void theKeyboardWalksAlongEdgesAndAcrossBranches()
    {
        Browsing b;
        QVERIFY(b.open(fusableModel()));
        QTest::keyClick(b.view, Qt::Key_Home);
        for (int step = 0; step < 6; ++step)
            QTest::keyClick(b.view, Qt::Key_Down);
        QCOMPARE(b.selected(), "r3");
        QTest::keyClick(b.view, Qt::Key_Right);
        QCOMPARE(b.selected(), "n");
        QVERIFY(b.view->accessibleDescription().startsWith(u"Neg"));

        b.action(u"Highlight What Feeds the Selection"_s)->trigger();
        QVERIFY(b.view->emphasis().traced[b.item("c1")] && !b.view->emphasis().traced[b.item("r3")]);
        b.action(u"Left to Right"_s)->trigger();
        QVERIFY(b.settle());
        QVERIFY(b.isInSight("n"));
        QTest::keyClick(b.view, Qt::Key_Left);
        QCOMPARE(b.selected(), "c3");
        saveScreenshot(b.window, u"graph-horizontal"_s);
    }

    void bodiesAreEnteredAndLeft()
    {
        Browsing b;
        QVERIFY(b.open(branchingModel()));
        QTest::mouseDClick(b.view, Qt::LeftButton, {}, b.pixelOf(rowRect(b.scene().layout.nodes[b.item("y")], 1)));
        QVERIFY(b.settle());
        QCOMPARE(b.scene().diagram.items.front().title, u"Neg"_s);
        QTRY_VERIFY(std::ranges::count(b.pane->findChildren<QLabel*>(), u"If: else_branch"_s, &QLabel::text) == 1);
        saveScreenshot(b.window, u"graph-body"_s);
        QTest::keyClick(b.view, Qt::Key_Backspace);
        QVERIFY(b.settle());
        QCOMPARE(b.scene().options.body, mainBody);
        QCOMPARE(b.selected(), "y");

        b.document.selection.reveal({b.id("t")});
        QVERIFY(b.settle());
        QCOMPARE(b.browser.trail().size(), 2);
        QVERIFY(b.isInSight("t"));
    }

    void theOutlineListsScopesAndSharesTheSelection()
    {
        Browsing b;
        auto* tree = b.outline->findChild<QTreeView*>();
        const QAbstractItemModelTester tester(tree->model());
        QVERIFY(b.open(blockModel(3, 2)));
        const QModelIndex second = tree->model()->index(1, 0);
        QCOMPARE(second.data().toString(), u"block.1"_s);
        tree->setCurrentIndex(second);
        QCOMPARE(b.selected(), "v2 v3");
        b.document.selection.select({b.id("v4")});
        QCOMPARE(tree->currentIndex().data().toString(), u"net.block.2.Relu_4"_s);

        QVERIFY(b.open(branchingModel()));
        const QModelIndex branch = tree->model()->index(0, 0, tree->model()->index(1, 0));
        QCOMPARE(branch.data().toString(), u"then_branch"_s);
        QCOMPARE(branch.siblingAtColumn(OutlineModel::Macs).data().toString(), u"16"_s);
    }

    void thePatternsPanelCountsAndSteps()
    {
        Browsing b;
        QVERIFY(b.open(fusableModel()));
        auto* tree = b.patterns->findChild<QTreeWidget*>();
        QTreeWidgetItem* row = tree->topLevelItem(0)->child(0);
        QCOMPARE(row->text(0) + u' ' + row->text(1), u"Conv+Relu 2"_s);
        tree->setCurrentItem(row);
        QCOMPARE(b.selected(), "c1 r1");
        QCOMPARE(b.browser.matches().size(), 4);
        QTest::keyClick(tree, Qt::Key_Return);
        QCOMPARE(b.selected(), "c2 r2");
        QTest::keyClick(tree, Qt::Key_Return);
        QCOMPARE(b.selected(), "c1 r1");
        QVERIFY(tree->topLevelItem(1)->child(0)->toolTip(0).contains(u"reader"));
        saveScreenshot(b.window, u"graph-patterns"_s);
    }

    void searchOpensTheScopeAroundEachMatch()
    {
        Browsing b;
        QVERIFY(b.open(blockModel(60, 10)));
        QCOMPARE(b.item("v550"), b.item("v555"));
        QTest::keyClicks(b.search, u"relu_55"_s);
        QTRY_COMPARE(b.browser.matches().size(), 11);
        QTest::keyClick(b.search, Qt::Key_Return);
        QTest::keyClick(b.search, Qt::Key_Return);
        QVERIFY(b.settle());
        QCOMPARE(b.selected(), "v550");
        QVERIFY(b.item("v550") != b.item("v555"));
        QVERIFY(b.isInSight("v550"));
        saveScreenshot(b.window, u"graph-search"_s);
        b.search->clear();
        QVERIFY(b.browser.matches().empty());
    }

    void theViewOutlivesItsWidgets()
    {
        Browsing b;
        QVERIFY(b.open(blockModel(60, 10)));
        b.document.selection.reveal({b.id("v300")});
        QVERIFY(b.settle());
        delete b.pane;
        b.pane = new GraphPane(b.document, &b.window);
        b.pane->resize(800, 700);
        b.pane->show();
        b.view = b.pane->findChild<GraphView*>();
        QVERIFY(b.settle());
        QVERIFY(b.isInSight("v300"));
    }

    void coloursFollowThePlanAndTheRun()
    {
        Browsing b;
        QVERIFY(b.open(fusableModel()));
        b.action(u"Planned precision"_s)->trigger();
        QCOMPARE(b.view->picture().colouring->notes[b.item("c1")], u"int8"_s);
        b.document.recipe.applyRules({}, b.document.recipe.rulesFor({b.id("c1")}, {.keepFloat = true}));
        QTRY_COMPARE(b.view->picture().colouring->notes[b.item("c1")], u"float"_s);
        QVERIFY(b.settle());

        QVERIFY(!b.action(u"Error added"_s)->isEnabled());
        auto bundle = std::make_shared<Bundle>();
        bundle->analysis.layers.push_back({.nodes = {b.id("c2"), b.id("r2")}, .own = ErrorFigures{.sqnrDb = 12}});
        b.document.showBundle(bundle);
        b.action(u"Error added"_s)->trigger();
        QCOMPARE(b.view->picture().colouring->fills[b.item("r2")], errorColour(12));
        QVERIFY(b.view->picture().colouring->notes[b.item("c1")].isEmpty());
        saveScreenshot(b.window, u"graph-error"_s);

        QSignalSpy saved(&b.document.reporter, &Reporter::statusReported);
        b.pane->exportTo(b.folder.filePath(u"graph.svg"_s));
        QVERIFY(saved.wait(30'000));
        QVERIFY(contentsOf(b.folder.filePath(u"graph.svg"_s)).contains("12.0 dB"));
    }

    void anSvgHoldsEveryNodeAndNamesAsText()
    {
        const QTemporaryDir folder;
        Model model = longChain();
        model.graph.nodes.front().op = "<b>&\x01";
        exportGraph({pictureOf(std::move(model))}, folder.filePath(u"graph.svg"_s));
        QXmlStreamReader svg(contentsOf(folder.filePath(u"graph.svg"_s)));
        QStringList texts;
        while (!svg.atEnd()) {
            if (svg.readNext() == QXmlStreamReader::Characters)
                texts << svg.text().toString().trimmed();
        }
        QVERIFY2(!svg.hasError(), qPrintable(svg.errorString()));
        QCOMPARE(texts.count(u"Relu"), 998);
        QVERIFY(texts.contains(u"Conv") && texts.contains(u"<b>&\uFFFD"));
    }

    void aLongPngIsCutIntoPartsAndNotScaledDown()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath(u"graph.png"_s);
        const ScenePicture picture = pictureOf(longChain());
        QVERIFY(picture.scene->layout.bounds.height() > 32'767);
        QVERIFY(graphExportWarning({picture}, path).isEmpty());
        exportGraph({picture}, path);

        QImageReader::setAllocationLimit(0);
        const QImage image = QImage(path).convertToFormat(QImage::Format_RGB32);
        const std::span pixels(reinterpret_cast<const QRgb*>(image.constBits()), image.sizeInBytes() / sizeof(QRgb));
        const QRectF& last = picture.scene->layout.nodes[1000];
        const auto filled = std::count(pixels.begin(), pixels.end(), picture.colouring->fills[1000].rgb());
        QVERIFY2(filled > last.width() * last.height(), "the last node is there, at life size or more");
    }

    void aLongPdfRunsOverPagesToTheLastNode()
    {
        if (QStandardPaths::findExecutable(u"pdftotext"_s).isEmpty())
            QSKIP("Install poppler-utils to read the PDF back.");
        const QTemporaryDir folder;
        for (const Flow flow : {Flow::Down, Flow::Right}) {
            exportGraph({pictureOf(longChain(), flow)}, folder.filePath(u"graph.pdf"_s));
            QCOMPARE(QProcess::execute(u"pdftotext"_s, {folder.filePath(u"graph.pdf"_s)}), 0);
            const QByteArrayList pages = contentsOf(folder.filePath(u"graph.txt"_s)).trimmed().split('\f');
            QVERIFY(pages.size() > 3);
            QVERIFY(pages.last().contains("Conv"));
            QVERIFY(pages.join().count("Relu") >= 999);
        }
    }

    void aFailedExportLeavesNothing()
    {
        const QTemporaryDir folder;
        const ScenePicture picture = pictureOf(branchingModel());
        QVERIFY_THROWS_EXCEPTION(Error, exportGraph({picture}, folder.filePath(u"graph.gif"_s)));
        QVERIFY_THROWS_EXCEPTION(Error, exportGraph({picture}, folder.filePath(u"absent/graph.svg"_s)));
        const Progress cancelled;
        cancelled.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, exportGraph({picture}, folder.filePath(u"graph.pdf"_s), cancelled));
        QVERIFY(QDir(folder.path()).isEmpty());
    }

    void anInspectionNamesPatternsAndDecisions()
    {
        const QTemporaryDir folder;
        const Recipe recipe{.modelPath = folder.filePath(u"model.onnx"_s), .settings = {.mode = Mode::Static}};
        saveModel(fusableModel(), recipe.modelPath);
        const QJsonValue json = inspectionToJson(inspectModel(recipe));
        QCOMPARE(json[u"model"][u"parameters"], 48);
        QCOMPARE(json[u"model"][u"macs"], 3 * 16 * 64);
        QCOMPARE(json[u"model"][u"inputs"][0][u"shape"].toArray(), (QJsonArray{1, 4, 8, 8}));
        QCOMPARE(json[u"patterns"][0][u"kind"], u"integer_kernel"_s);
        QCOMPARE(json[u"patterns"][0][u"count"], 2);
        QCOMPARE(json[u"near_misses"].toArray().size(), 1);
        QCOMPARE(json[u"plan"][u"nodes"][0][u"precision"], u"int8"_s);
    }

    void realModelsOpenReadablyWithEveryEdgeForwards()
    {
        QL_REQUIRE_SHARED_DATA();
        Browsing b;
        for (const QFileInfo& file : QDir(sharedPath(u"models"_s)).entryInfoList({u"*.onnx"_s})) {
            QVERIFY(b.open(file.filePath()));
            QVERIFY(b.view->camera().zoom() > 0.6);
            QVERIFY2(b.view->camera().visibleArea().contains(b.scene().layout.nodes.front()),
                     qPrintable(file.fileName()));
            QVERIFY2(std::ranges::none_of(b.scene().layout.routes, &Route::reversed), qPrintable(file.fileName()));
            saveScreenshot(b.window, u"graph-"_s + file.baseName());
        }
    }
};

QTEST_MAIN(TestGraph)
#include "tst_graph.moc"
