#include "core/data/arrays/npy_writer.h"
#include "tests/support/models.h"
#include "tests/ui/support/window_driver.h"
#include "ui/document/document.h"
#include "ui/draw/graph_colouring.h"
#include "ui/graph/graph_browser.h"
#include "ui/inspector/inspector_panel.h"
#include "ui/results/figure_table.h"
#include "ui/results/weights_panel.h"
#include "ui/workbench/diff/diff_panel.h"

#include <QtTest>
#include <QtWidgets>

using namespace ql;
using namespace ql::test;

namespace {

constexpr int runTimeoutMs = 60'000;

/// Its weight is 64 × 8. Each byte holds the integers 1 and 15, so the values are −3.5 and 3.5 in turn.
Model modelInBlocks()
{
    Model model = modelFromText(R"(g (float[1,64] x) => (float[1,8] y) {
        y = com.microsoft.MatMulNBits<K=64, N=8, bits=4, block_size=32, accuracy_level=4>(x, w_Q4, scales) })");
    setWeight(model, "w_Q4", Tensor::from({8, 2, 16}, std::vector<std::uint8_t>(256, 0xF1)));
    setWeight(model, "scales", Tensor::from({8, 2}, std::vector(16, 0.5F)));
    return model;
}

/// Its values lie a tenth above or below those of modelInBlocks().
Model floatModel()
{
    Model model = modelFromText("g (float[1,64] x) => (float[1,8] y) { y = MatMul(x, w) }");
    std::vector<float> values = randomTensor({64, 8}, 1).toFloats();
    for (size_t at = 0; at < values.size(); ++at)
        values[at] = (at / 8 % 2 == 0 ? -3.5F : 3.5F) + std::copysign(0.35F, values[at]);
    setWeight(model, "w", Tensor::from({64, 8}, std::move(values)));
    return model;
}

} // namespace

class ShowingBlocksTest : public QObject {
    Q_OBJECT

    std::optional<PrivateHome> m_home;
    std::unique_ptr<Document> m_document;

    GraphBrowser& browser() const { return GraphBrowser::of(*m_document); }
    QString blocksPath() const { return m_home->path(u"blocks.onnx"_s); }
    QString floatPath() const { return m_home->path(u"float.onnx"_s); }

    void open(const QString& path)
    {
        m_document->openModel(path);
        QTRY_VERIFY(m_document->plan.current() && browser().scene() && !browser().isBusy());
    }

    bool isColouredAs(const QString& note) const
    {
        const Colouring colouring =
            colourScene(*browser().scene(), ColourMode::Precision, browser().colourSources(), GraphStyle::of({}));
        return std::ranges::count(colouring.notes, note) == 1;
    }

private slots:
    void init()
    {
        m_home.emplace();
        saveModel(modelInBlocks(), blocksPath());
        saveModel(floatModel(), floatPath());
        m_document = std::make_unique<Document>();
    }

    void cleanup() { m_document.reset(); }

    void theGraphListsOneWeightInItsOwnShape()
    {
        const ModelStructure structure(std::make_shared<const Model>(modelInBlocks()));
        const Diagram diagram = makeDiagram(structure, {}, {});
        const std::vector<DiagramRow>& rows = diagram.items[1].rows;
        QCOMPARE(std::ranges::count(rows, u"64×8, 4-bit blocks of 32"_s, &DiagramRow::value), 1);
        QCOMPARE(std::ranges::count(rows, u"scales"_s, &DiagramRow::label), 0);
        open(blocksPath());
        QVERIFY(isColouredAs(u"w4"_s));
    }

    void theInspectorShowsRealValues()
    {
        InspectorPanel panel(*m_document);
        panel.resize(340, 1400);
        panel.show();
        open(blocksPath());
        m_document->selection.select({m_document->model.current()->graph.nodes.front().id});
        QTRY_VERIFY(fieldNamed<QLabel>(panel, u"Range"_s));
        QCOMPARE(fieldNamed<QLabel>(panel, u"Range"_s)->text().count(u"3.5"_s), 2);
        QVERIFY(fieldNamed<QLabel>(panel, u"Values"_s)->text().startsWith(u"512 "));
        QCOMPARE(fieldNamed<QLabel>(panel, u"Bits a value"_s)->text(), u"4, or 5.00 with the scales"_s);
    }

    void theDiffComparesRealValues()
    {
        open(floatPath());
        DiffPanel panel(*m_document);
        panel.show();
        panel.compareWith(blocksPath());
        FigureTable& table = *fieldNamed<FigureTable>(panel, u"Differences"_s);
        QTRY_VERIFY(table.model()->rowCount() > 0);
        table.setCurrentIndex(table.model()->index(table.model()->rowCount() - 1, 0));
        const QString text = panel.findChild<QTextBrowser*>()->toPlainText();
        QVERIFY2(text.contains(u"64×8, 4-bit blocks of 32") && text.contains(u"20.0"), qPrintable(text));
    }

    void aComparisonFillsTheWeightsTab()
    {
        const QString data = m_home->path(u"x.npy"_s);
        saveNpy(randomTensor({8, 64}, 2), data);
        open(floatPath());
        m_document->recipe.edit({}, [&](Recipe& recipe) { recipe.evaluationPath = data; });
        WeightsPanel panel(*m_document);
        panel.show();
        m_document->runner.startComparison(blocksPath());
        FigureTable& table = *panel.findChild<FigureTable*>();
        QTRY_COMPARE_WITH_TIMEOUT(table.model()->rowCount(), 1, runTimeoutMs);
        QVERIFY2(table.csv().contains(u",4,Blocks of 32,"), qPrintable(table.csv()));
        QVERIFY(isColouredAs(u"w4"_s));
    }
};

QTEST_MAIN(ShowingBlocksTest)
#include "tst_showing_blocks.moc"
