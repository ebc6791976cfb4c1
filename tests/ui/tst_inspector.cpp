#include "core/model/tensor_summary.h"
#include "core/scheme/plan.h"
#include "tests/support/models.h"
#include "tests/ui/support/screenshot.h"
#include "ui/document/document.h"
#include "ui/draw/theme.h"
#include "ui/inspector/attribute_text.h"
#include "ui/inspector/inspector_panel.h"
#include "ui/inspector/link_button.h"
#include "ui/inspector/value_table.h"
#include "ui/plots/plot_widget.h"
#include "ui/results/figure_table.h"

#include <QtTest>
#include <QtWidgets>

using namespace ql;
using namespace ql::test;

namespace {

enum SampleNode : std::uint8_t { ConvNode, ReluNode, PoolNode };

Model sampleModel()
{
    Model model = modelFromText(R"(g (float[batch,3,?,8] image, float[16,3,3,3] weight, float[16] bias) => (pooled) {
        features = Conv<pads = [1, 1, 1, 1]>(image, weight, bias) active = Relu(features) pooled = GlobalAveragePool(active) })",
                                {"weight", "bias"});
    model.graph.nodes[ConvNode].name = "/backbone/stem/<b>first</b>/a_long_name_that_cannot_fit/Conv";
    model.producer = "hand";
    model.metadata = {{"author", "<img src=x>"}};
    return model;
}

} // namespace

class TestInspector : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    std::unique_ptr<Document> m_document;
    std::unique_ptr<InspectorPanel> m_panel;

    template <typename Widget> Widget* named(const QString& name) const
    {
        for (Widget* widget : m_panel->findChildren<Widget*>()) {
            if (widget->isVisible() && (widget->accessibleName() == name || widget->property("text") == name))
                return widget;
        }
        return nullptr;
    }

    QString fact(const QString& name) const
    {
        for (const QLabel* label : m_panel->findChildren<QLabel*>()) {
            if (label->accessibleName().remove(u'\u200b') == name)
                return label->text();
        }
        return {};
    }

    void selectConv()
    {
        m_document->selection.select({ConvNode});
        QTRY_VERIFY(!fact(u"Range"_s).isEmpty());
    }

private slots:
    void init()
    {
        qputenv("QUANTLENS_DATA_DIR", m_folder.path().toLocal8Bit());
        saveModel(sampleModel(), m_folder.filePath(u"sample_model.onnx"_s));
        m_document = std::make_unique<Document>();
        m_panel = std::make_unique<InspectorPanel>(*m_document);
        m_panel->resize(320, 1400);
        m_panel->show();
        m_document->openModel(m_folder.filePath(u"sample_model.onnx"_s));
        QTRY_VERIFY(m_document->plan.current() && m_panel->findChild<FigureTable*>());
    }

    void cleanup()
    {
        m_panel.reset();
        m_document.reset();
    }

    void describesTheModelAtTheSizeItIsRunAt()
    {
        QVERIFY(fact(u"Parameters"_s).startsWith("448 "_L1));
        QVERIFY(fact(u"MACs"_s).startsWith(u'≥'));
        QCOMPARE(named<QLabel>(u"<img src=x>"_s)->textFormat(), Qt::PlainText);
        QCOMPARE(m_panel->findChild<FigureTable*>()->model()->rowCount(), 3);
        QTest::qWait(20);
        saveScreenshot(*m_panel, u"inspector-model"_s);

        m_document->recipe.edit({}, [](Recipe& recipe) { recipe.data.inputShapes["image"] = {2, 3, 4, 8}; });
        QTRY_COMPARE(m_document->model.current()->graph.typeOf("features").text(), "float32 2×16×4×8");
        QTRY_VERIFY(!fact(u"MACs"_s).startsWith(u'≥'));
        std::optional<Tool> requested;
        connect(
            &*m_document, &Document::toolRequested, this, [&](Tool tool) { requested = tool; },
            Qt::SingleShotConnection);
        named<LinkButton>(u"Set sizes and names on the Edit page"_s)->click();
        QVERIFY(requested == Tool::Edit);
    }

    void describesANodeAndFollowsItsLinks()
    {
        selectConv();
        QCOMPARE(fact(u"pads"_s), u"1, 1, 1, 1"_s);
        QCOMPARE(fact(u"auto_pad"_s), u"NOTSET (default)"_s);
        QVERIFY(m_panel->findChild<QTextBrowser*>()->toPlainText().contains("convolution"_L1));
        QCOMPARE(m_panel->findChildren<PlotWidget*>().back()->chart().series[0].x.size(), 16);
        QTest::qWait(20);
        saveScreenshot(*m_panel, u"inspector-node"_s);
        const auto* page = m_panel->findChild<QScrollArea*>();
        QVERIFY(page->widget()->width() <= page->viewport()->width());

        named<LinkButton>(u"bias"_s)->click();
        QTRY_VERIFY(fact(u"Values"_s).startsWith("16 "_L1));
        named<LinkButton>(u"features"_s)->click();
        QCOMPARE(m_document->selection.value(), "features");
        QTRY_VERIFY(named<LinkButton>(u"Read by"_s));
        named<LinkButton>(u"Read by"_s)->click();
        QCOMPARE(m_document->selection.nodes(), std::vector<NodeId>{ReluNode});
        QTRY_VERIFY(named<QLabel>(u"Relu"_s));
        named<LinkButton>(u"features"_s)->click();
        QTRY_VERIFY(named<LinkButton>(u"Written by"_s));
        named<LinkButton>(u"Written by"_s)->click();
        QCOMPARE(m_document->selection.nodes(), std::vector<NodeId>{ConvNode});
    }

    void oneClickMendsTheSettingThatBlocksANode()
    {
        m_document->recipe.edit({}, [](Recipe& recipe) {
            recipe.settings.mode = Mode::Static;
            recipe.settings.defaults.activationRange = IntegerRange{0, 999};
        });
        QApplication::setPalette(darkPalette());
        const auto restore = qScopeGuard([] { QApplication::setPalette(lightPalette()); });
        selectConv();
        QTRY_VERIFY(m_document->plan.current()->nodes.at(ConvNode).reason.fix);
        QVERIFY(named<QLabel>(u"Planned: Float"_s));
        QTest::qWait(20);
        saveScreenshot(*m_panel, u"inspector-fix-dark"_s);
        named<QPushButton>(m_document->plan.current()->nodes.at(ConvNode).reason.fixCaption.text())->click();
        QTRY_VERIFY(named<QLabel>(u"Planned: int8"_s));
    }

    void sumsUpSeveralNodes()
    {
        m_document->selection.select({ConvNode, ReluNode, PoolNode});
        QTRY_VERIFY(named<LinkButton>(u"Conv, Relu, GlobalAveragePool"_s));
        QVERIFY(fact(u"Parameters"_s).startsWith("448 "_L1));
        saveScreenshot(*m_panel, u"inspector-group"_s);
        m_document->close();
        QTRY_VERIFY(named<QLabel>(u"Nothing to inspect yet"_s));
    }

    void exportsAWeight()
    {
        selectConv();
        named<QPushButton>(u"Export .npy…"_s)->click();
        QSignalSpy saved(&m_document->reporter, &Reporter::statusReported);
        emit m_panel->findChild<QFileDialog*>()->fileSelected(m_folder.filePath(u"w.npy"_s));
        m_document->selection.select({});
        QVERIFY(saved.wait());
        QFile file(m_folder.filePath(u"w.npy"_s));
        QVERIFY(file.open(QIODevice::ReadOnly));
        const std::span<const std::byte> bytes = m_document->model.current()->graph.initializer("weight")->bytes();
        QVERIFY(file.readAll().endsWith(QByteArrayView(bytes.data(), std::ssize(bytes))));
    }

    void summarizesTheFiniteValues()
    {
        const Tensor tensor = Tensor::from<float>({2, 3}, {1, 0, NAN, 3, -4, INFINITY}).castTo(DataType::Float16);
        const TensorSummary summary = summarizeTensor(tensor, 1);
        QCOMPARE((Shape{summary.finite, summary.nonFinite(), summary.zeros}), (Shape{4, 2, 1}));
        QCOMPARE((std::vector{summary.lowest, summary.highest, summary.mean()}), (std::vector<double>{-4, 3, 0}));
        QCOMPARE(summary.deviation, std::sqrt(6.5));
        QVERIFY(summary.channelLows[0] == 1 && summary.channelHighs[1] == 0 && std::isnan(summary.channelLows[2]));
        QCOMPARE(summarizeTensor(Tensor::from<std::int8_t>({4}, {-1, 1, 1, 2}), 0).histogram, (Shape{1, 0, 2, 1}));
        const TensorSummary wide = summarizeTensor(Tensor::from<double>({3}, {-1e308, 0, 1e308}), -1);
        QVERIFY(wide.finite == 3 && wide.highest == 1e308 && wide.histogram.front() == 1 && wide.histogram.back() == 1);
        QCOMPARE(summarizeTensor(Tensor::scalar<std::int64_t>(16'777'217), -1).highest, 16'777'217.0);
    }

    void wordsValuesExactly()
    {
        QCOMPARE(elementText(Tensor::scalar<std::int64_t>(INT64_MAX), 0), u"9223372036854775807"_s);
        QCOMPARE(elementText(Tensor::scalar(0.1F), 0), u"0.1"_s);
        QCOMPARE(elementText(Tensor::scalar(1200.F), 0), u"1200"_s);
        QCOMPARE(elementText(Tensor::fromStrings({2}, {"a", "b"}), 1), u"b"_s);
    }

    void theValueTableReachesEveryCellOfAHundredMillion()
    {
        ValueTableModel small(randomTensor({2, 3, 4}, 1));
        const QAbstractItemModelTester tester(&small);
        QCOMPARE(small.headerData(7, Qt::Horizontal, Qt::DisplayRole).toString(), u"1, 3"_s);

        std::vector<std::uint8_t> packed(50'000'000);
        packed.back() = 0x90;
        ValueTableDialog dialog(u"w"_s, Tensor::fromVector(DataType::Int4, {12'500'000, 8}, std::move(packed)));
        dialog.show();
        for (QSpinBox* field : dialog.findChildren<QSpinBox*>())
            field->setValue(field->maximum());
        const QModelIndex last = dialog.findChild<QTableView*>()->currentIndex();
        QCOMPARE(last.data().toString(), u"-7"_s);
        QCOMPARE(last.model()->headerData(last.row(), Qt::Vertical).toString(), u"12499999"_s);
        saveScreenshot(dialog, u"inspector-values"_s);
    }
};

QTEST_MAIN(TestInspector)
#include "tst_inspector.moc"
