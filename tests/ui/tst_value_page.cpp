#include "core/data/arrays/npy_writer.h"
#include "tests/support/browsing.h"
#include "tests/support/models.h"
#include "tests/ui/support/screenshot.h"
#include "tests/ui/support/window_driver.h"
#include "ui/document/document.h"
#include "ui/document/trial_state.h"
#include "ui/graph/graph_view.h"
#include "ui/inspector/inspector_panel.h"
#include "ui/inspector/value_actions.h"
#include "ui/inspector/value_maps.h"
#include "ui/inspector/value_table.h"
#include "ui/plots/plot_widget.h"

#include <QtTest>
#include <QtWidgets>

using namespace ql;
using namespace ql::test;

namespace {

constexpr int patienceMs = 120'000;

Model residualModel()
{
    return modelFromText(R"(g (float[1,4,8,8] x, float[4,4,3,3] w1, float[4,4,1,1] w2) => (float[1,4,8,8] y) {
        c1 = Conv<pads = [1, 1, 1, 1]>(x, w1) r1 = Relu(c1) c2 = Conv(r1, w2) y = Add(c2, r1) })",
                         {"w1", "w2"});
}

/// The graph, the inspector and the actions over one Document.
struct Bench {
    explicit Bench(const Model& model)
    {
        auto* layout = new QGridLayout(&window);
        layout->addWidget(actions, 0, 0, 1, 2);
        layout->addWidget(view, 1, 0);
        layout->addWidget(inspector, 1, 1);
        layout->setRowStretch(1, 1);
        inspector->setFixedWidth(340);
        window.resize(900, 900);
        window.show();
        saveModel(model, home.path(u"model.onnx"_s));
        document.openModel(home.path(u"model.onnx"_s));
        waitUntil([&] { return document.plan.groups() && browser.scene() && !browser.isBusy(); });
    }

    static void waitUntil(const std::function<bool()>& holds)
    {
        if (!QTest::qWaitFor(holds, patienceMs))
            throw std::runtime_error("It never came about.");
    }

    void tryArray(const Tensor& sample)
    {
        const QString path = home.path(u"sample%1.npy"_s.arg(++samples));
        saveNpy(sample, path);
        auto& trial = document.part<TrialState>();
        const auto before = trial.sample();
        trial.tryData(path);
        waitUntil([&] { return trial.sample() && trial.sample() != before; });
    }

    void tryAndQuantize()
    {
        const Tensor calibration = randomTensor({12, 4, 8, 8}, 3);
        saveNpy(calibration, home.path(u"calibration.npy"_s));
        document.recipe.edit({}, [&](Recipe& recipe) {
            recipe.settings.mode = Mode::Static;
            recipe.settings.preset = Preset::Fast;
            recipe.settings.techniques[Technique::Equalization] = true;
            recipe.calibrationPath = home.path(u"calibration.npy"_s);
        });
        tryArray(calibration.rows(0, 1));
        document.runner.startRun();
    }

    bool says(const QString& text) const { return visibleText(window).contains(text); }
    const GraphScene& scene() const { return *browser.scene(); }
    NodeId id(std::string_view output) const { return nodeWriting(*document.model.current(), output).id; }
    QRectF boxOf(std::string_view output) const
    {
        return scene().layout.nodes[scene().diagram.itemOfNode.at(id(output))];
    }
    void click(const QPointF& point) const
    {
        QTest::mouseClick(view, Qt::LeftButton, {}, view->camera().toView(point).toPoint());
    }
    QList<Chart> charts() const
    {
        QList<Chart> shown;
        for (const PlotWidget* plot : inspector->findChildren<PlotWidget*>()) {
            if (plot->isVisible())
                shown.append(plot->chart());
        }
        return shown;
    }

    double sqnrOfMaps() const
    {
        const auto plane = [](const Chart& chart) {
            return Tensor::from({std::ssize(chart.image->values)}, chart.image->values);
        };
        return sqnrOf(plane(charts()[1]), plane(charts()[2]));
    }

    PrivateHome home;
    Document document;
    GraphBrowser& browser = GraphBrowser::of(document);
    QWidget window;
    GraphView* view = new GraphView(browser);
    InspectorPanel* inspector = new InspectorPanel(document);
    ValueActions* actions = new ValueActions(document);
    int samples = 0;
};

} // namespace

class TestValuePage : public QObject {
    Q_OBJECT

private slots:
    void edgesAndEndsAreSelectedByMouse()
    {
        const Bench b(residualModel());
        const auto edge = std::ranges::find(b.scene().diagram.edges, "c2", &DiagramEdge::tensor);
        b.click(b.scene().layout.routes[edge - b.scene().diagram.edges.begin()].points.back() - QPointF(0, 5));
        QCOMPARE(b.document.selection.value(), "c2");
        QCOMPARE(b.view->emphasis().selectedEdges.size(), 1);
        QCOMPARE(b.view->cursor().shape(), Qt::PointingHandCursor);
        b.click(b.scene().layout.nodes.front().center());
        QCOMPARE(b.document.selection.value(), "x");
        b.click(b.scene().layout.nodes.back().center());
        QCOMPARE(b.document.selection.value(), "y");

        QTRY_VERIFY(b.says(u"No sample yet"_s));
        const QSignalSpy asked(&b.document, &Document::toolRequested);
        QVERIFY(clickButton(*b.inspector, u"Try a sample"_s));
        QCOMPARE(asked.size(), 1);
    }

    void keysStepThroughANodesValues()
    {
        Bench b(residualModel());
        b.document.selection.select({b.id("y")});
        for (const auto& [key, value] :
             {std::pair(Qt::Key_I, "c2"), {Qt::Key_I, "r1"}, {Qt::Key_I, "c2"}, {Qt::Key_O, "y"}, {Qt::Key_I, "c2"}}) {
            QTest::keyClick(b.view, key);
            QCOMPARE(b.document.selection.value(), value);
        }
        QTest::keyClick(b.view, Qt::Key_Up);
        QCOMPARE(b.document.selection.nodes(), std::vector{b.id("c2")});
        QTest::keyClick(b.view, Qt::Key_I);
        QCOMPARE(b.view->emphasis().selectedEdges.size(), 2);
        QTest::keyClick(b.view, Qt::Key_Escape);
        QVERIFY(b.document.selection.value().empty() && b.view->emphasis().selectedEdges.empty());
    }

    void thePageShowsTheSamplesValuesAndFollowsIt()
    {
        Bench b(residualModel());
        b.document.selection.selectValue("r1");
        for (const unsigned seed : {1U, 2U}) {
            const Tensor sample = randomTensor({1, 4, 8, 8}, seed);
            b.tryArray(sample);
            QTRY_VERIFY_WITH_TIMEOUT(b.says(u"Sample: "_s), patienceMs);
            QCOMPARE(b.charts().size(), 2);
            const Tensor expected = runModel(residualModel(), {{"x", sample}}, {.probes = {"r1"}}).back();
            fieldNamed<QSpinBox>(b.window, u"Channel"_s)->setValue(2);
            QVERIFY(largestDifference(expected.reshaped({4, 64}).rows(2, 1),
                                      Tensor::from({1, 64}, b.charts().back().image->values))
                    < 1e-5);
        }
        const QAbstractItemModelTester tester(b.inspector->findChild<ChannelListModel*>());
        saveScreenshot(b.window, u"value-page"_s);

        QVERIFY(clickButton(*b.inspector, u"Values…"_s));
        const QModelIndex cell = b.window.findChild<ValueTableDialog*>()->findChild<QTableView*>()->currentIndex();
        QCOMPARE(cell.model()->headerData(cell.row(), Qt::Vertical).toString(), u"0, 2, 0"_s);
        QCOMPARE(cell.model()->columnCount(), 8);
        b.document.close();
        QTRY_VERIFY(b.says(u"Nothing to inspect yet"_s));
    }

    void int8StandsBesideItAfterARun()
    {
        Bench b(residualModel());
        b.document.selection.selectValue("r1");
        b.tryAndQuantize();
        QTRY_COMPARE_WITH_TIMEOUT(b.charts().size(), 4, patienceMs);
        saveScreenshot(b.window, u"value-page-int8"_s);
        QCOMPARE(b.charts().front().series.size(), 2);
        QVERIFY(b.sqnrOfMaps() > 20 && b.sqnrOfMaps() < 70);
        QTRY_VERIFY(b.says(u"SQNR"_s));

        b.document.selection.selectValue("c1");
        QTRY_VERIFY_WITH_TIMEOUT(b.says(u"fused"_s), patienceMs);
        QVERIFY(clickButton(*b.inspector, u"Next value in both models"_s));
        QCOMPARE(b.document.selection.value(), "r1");
    }

    void rescaledChannelsAreShownOnTheFloatModelsScale()
    {
        Model model = modelFromText(R"(g (float[1,4,8,8] x, float[4,4,1,1] w1, float[4,4,1,1] w2) => (y) {
            c1 = Conv(x, w1) r1 = Relu(c1) pooled = MaxPool<kernel_shape = [2, 2]>(r1) y = Conv(pooled, w2) })");
        std::vector<float> first = randomTensor({16}, 1).toFloats();
        std::vector<float> second = randomTensor({16}, 2).toFloats();
        for (size_t at = 0; at < 4; ++at) {
            first[at] /= 100;
            second[4 * at] *= 100;
        }
        setWeight(model, "w1", Tensor::from({4, 4, 1, 1}, first));
        setWeight(model, "w2", Tensor::from({4, 4, 1, 1}, second));
        Bench b(model);
        b.tryAndQuantize();
        for (const char* value : {"r1", "pooled"}) {
            b.document.selection.select({});
            QTRY_VERIFY(b.charts().empty());
            b.document.selection.selectValue(value);
            QTRY_COMPARE_WITH_TIMEOUT(b.charts().size(), 4, patienceMs);
            QVERIFY(b.says(u"The run rescaled these channels."_s));
            QVERIFY(b.sqnrOfMaps() > 20);
        }
    }

    void theFirstNanIsFoundAndRangesFollowTheSample()
    {
        Bench b(modelFromText("g (float[1,16] x) => (float[1,16] y) { a = Neg(x) root = Sqrt(a) y = Add(root, x) }"));
        QVERIFY(!b.actions->isEnabled());
        b.tryArray(randomTensor({1, 16}, 1));
        QVERIFY(clickButton(*b.actions, u"Go to first NaN"_s));
        QTRY_COMPARE_WITH_TIMEOUT(b.document.selection.value(), "root", patienceMs);
        QTRY_VERIFY(visibleText(*b.inspector).contains("makes the first NaN"_L1));
        QVERIFY(clickButton(*b.actions, u"Colour by range"_s));
        QVERIFY(b.view->picture().colouring->notes[b.scene().diagram.itemOfNode.at(b.id("y"))].contains("NaN"_L1));

        b.tryArray(Tensor::from({1, 16}, std::vector<float>(16, -9)));
        QTRY_VERIFY_WITH_TIMEOUT(b.says(u"No NaN or infinity."_s), patienceMs);
        QCOMPARE(b.browser.colourSources().marks->ranges.at(b.id("root")), 3);
    }

    void aValueInsideABodyIsShownInItsPlaceAndExplained()
    {
        Bench b(branchingModel());
        b.document.selection.selectValue("t");
        QTRY_VERIFY(b.says(u"This value cannot be shown"_s));
        QTRY_VERIFY(b.scene().options.body != mainBody && !b.view->emphasis().selectedEdges.empty());
    }

    void theFirstInputIsInSightAndTheSelectionStaysThere()
    {
        std::string text = "g (float[1] x) => (float[1] y) { n0 = RandomNormal<shape = [1]>() ";
        for (int step = 1; step <= 60; ++step)
            text += "n" + std::to_string(step) + " = Neg(n" + std::to_string(step - 1) + ") ";
        Bench b(modelFromText(text + "y = Add(x, n60) }"));
        QVERIFY(b.view->camera().zoom() > 0.6);
        QVERIFY(b.view->camera().visibleArea().contains(b.scene().layout.nodes.front()));

        b.view->moveTo({b.boxOf("n30").center() - QPointF(0, 350), 1}, GraphCamera::Motion::Jump);
        b.click(b.boxOf("n30").center());
        b.window.resize(900, 350);
        QTRY_VERIFY(b.view->height() < 350);
        QVERIFY(b.view->camera().visibleArea().contains(b.boxOf("n30")));
        QCOMPARE(b.view->camera().zoom(), 1);
    }
};

QTEST_MAIN(TestValuePage)
#include "tst_value_page.moc"
