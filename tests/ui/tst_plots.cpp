#include "core/analysis/feature_maps.h"
#include "core/base/error.h"
#include "tests/ui/support/screenshot.h"
#include "ui/draw/colours.h"
#include "ui/draw/layer_charts.h"
#include "ui/draw/result_charts.h"
#include "ui/draw/theme.h"
#include "ui/plots/plot_widget.h"

#include <QtTest>
#include <QtWidgets>

using namespace ql;

namespace {

std::vector<LayerFigures> threeLayers()
{
    std::vector<LayerFigures> layers;
    for (const auto& [name, accumulated, own] :
         {std::tuple("first", 40., 40.), {"=second", 21., 22.}, {"third", 20., 200.}})
        layers.push_back({.name = name, .op = "Conv", .accumulated = {accumulated}, .own = ErrorFigures{own}});
    return layers;
}

LayerFigures clippedLayer()
{
    return {.encoding = ValueEncoding{.scale = 6.0 / 255, .range = {0, 6}},
            .floatValues = {0, 8, {900, 90, 0, 9}},
            .quantizedValues = {0, 8, {900, 90, 9, 0}}};
}

QByteArray contentsOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace

class PlotsTest : public QObject {
    Q_OBJECT

    QWidget& show(const Chart& chart)
    {
        m_plot = std::make_unique<PlotWidget>();
        m_plot->resize(600, 300);
        m_plot->setChart(chart);
        m_plot->show();
        std::ignore = QTest::qWaitForWindowExposed(m_plot.get());
        return *m_plot->layout()->itemAt(0)->widget();
    }

    std::unique_ptr<PlotWidget> m_plot;

private slots:
    void cleanup() { m_plot.reset(); }

    void hoveringGivesEverySeriesAtAPoint()
    {
        show(depthChart(threeLayers()));
        QCOMPARE(m_plot->valuesAt(m_plot->positionOf(2, 30)),
                 u"=second (Conv)\nLayer: 2\nSQNR (dB), Accumulated: 21\nSQNR (dB), Alone: 22"_s);
        QCOMPARE(m_plot->valuesAt({1, 1}), QString());
    }

    void exactLayersDoNotFlattenTheRest()
    {
        const Range shown = depthChart(threeLayers()).y.range.value();
        QVERIFY(shown.low < 20 && shown.high > 40 && shown.high < 50);
    }

    void aClickReportsThePoint()
    {
        QWidget& canvas = show(depthChart(threeLayers()));
        const QSignalSpy clicks(m_plot.get(), &PlotWidget::pointClicked);
        QTest::mouseClick(&canvas, Qt::LeftButton, {}, m_plot->positionOf(3, 20));
        QCOMPARE(clicks.size(), 1);
        QCOMPARE(clicks.first().first().toInt(), 2);
    }

    void theWheelZoomsAndADoubleClickResets()
    {
        QWidget& canvas = show(depthChart(threeLayers()));
        const QPoint before = m_plot->positionOf(3, 20);
        const QPoint centre = m_plot->positionOf(2, 30);
        QWheelEvent wheel(centre, canvas.mapToGlobal(centre), {}, {0, 240}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&canvas, &wheel);
        QVERIFY(m_plot->positionOf(3, 20).x() > before.x() + 50);
        QTest::mouseDClick(&canvas, Qt::LeftButton, {}, centre);
        QCOMPARE(m_plot->positionOf(3, 20), before);
    }

    void draggingAnEdgeEditsTheBand()
    {
        QWidget& canvas = show(activationChart(clippedLayer(), true, u"int8"_s));
        std::optional<Range> edited;
        connect(m_plot.get(), &PlotWidget::bandEdited, this, [&](Range band) { edited = band; });
        const auto drag = [&] {
            const QPoint to = m_plot->positionOf(4, 50);
            QTest::mousePress(&canvas, Qt::LeftButton, {}, m_plot->positionOf(6, 50));
            QTest::mouseMove(&canvas, to);
            QTest::mouseRelease(&canvas, Qt::LeftButton, {}, to);
        };
        drag();
        QVERIFY(!edited);
        m_plot->resetZoom();
        m_plot->setBandEditable(true);
        drag();
        QCOMPARE(edited.value().low, 0.0);
        QVERIFY(std::abs(edited->high - 4) < 0.05);
        test::saveScreenshot(*m_plot, u"plot-band"_s);
    }

    void exportsValuesAndPictures()
    {
        show(depthChart(threeLayers()));
        const QTemporaryDir folder;
        for (const QString& suffix : {u"csv"_s, u"png"_s, u"svg"_s, u"pdf"_s})
            m_plot->exportTo(folder.filePath(u"plot."_s + suffix));
        QVERIFY(contentsOf(folder.filePath(u"plot.csv"_s)).contains("\r\nAlone,'=second (Conv),2,22\r\n"));
        QCOMPARE(QImage(folder.filePath(u"plot.png"_s)).size(), QSize(1600, 900));
        QVERIFY(contentsOf(folder.filePath(u"plot.svg"_s)).contains(">SQNR along the network</text>"));
        QVERIFY(contentsOf(folder.filePath(u"plot.pdf"_s)).startsWith("%PDF"));
        QVERIFY_THROWS_EXCEPTION(Error, m_plot->exportTo(folder.filePath(u"plot.doc"_s)));
        QVERIFY_THROWS_EXCEPTION(Error, m_plot->exportTo(folder.filePath(u"absent/plot.png"_s)));
    }

    void followsThePalette()
    {
        show(activationChart(clippedLayer(), true, u"int8"_s));
        for (const QPalette& palette : {darkPalette(), lightPalette()}) {
            m_plot->setPalette(palette);
            QCOMPARE(m_plot->grab().toImage().pixelColor(1, 1), palette.color(QPalette::Base));
        }
    }

    void featureMapsShowTheChosenChannel()
    {
        const FeatureMaps maps{2, 1, 2, {0, 0, 1, 2}, {0, 0, 1, 2.5}};
        const std::array<Chart, 3> charts = featureMapCharts(maps, 1, u"int8"_s);
        QVERIFY(charts[0].image->scale == (Range{1, 2.5}));
        QVERIFY(charts[2].image->scale == (Range{-0.5, 0.5}));
        show(charts[2]);
        QCOMPARE(m_plot->valuesAt(m_plot->positionOf(1, 0)), u"Column: 1\nRow: 0\nint8 − fp32: 0.5000"_s);
    }

    void rareOperatorsAreSummed()
    {
        const Chart chart =
            operatorTimeChart({{"Conv", 1, 1, 9, 4}, {"Add", 1, 1, 2, 1}, {"Relu", 1, 0, 1, 0}}, u"int8"_s, 2);
        QCOMPARE(chart.x.categories, (QStringList{u"Conv"_s, u"2 others"_s}));
        QCOMPARE(chart.series[0].y, (QList<double>{9, 3}));
    }

    void valuesThatAreNotFiniteAreLeftOut()
    {
        show({.series = {{.x = {0, 1, 2, 3}, .y = {1, qInf(), qQNaN(), 3}}}});
        QVERIFY(m_plot->rect().contains(m_plot->positionOf(0, 1)));
        QVERIFY(m_plot->positionOf(0, 1).y() - m_plot->positionOf(3, 3).y() > 150);
        QVERIFY(activationChart({}, true, {}).isEmpty());
    }

    void moreErrorIsAlwaysDarker()
    {
        for (int decibels = 6; decibels <= 45; ++decibels)
            QVERIFY(qGray(errorColour(decibels - 1).rgb()) < qGray(errorColour(decibels).rgb()));
        QCOMPARE(textColourOn(errorColour(0)), Qt::white);
        QCOMPARE(textColourOn(errorColour(60)), Qt::black);
    }
};

QTEST_MAIN(PlotsTest)
#include "tst_plots.moc"
