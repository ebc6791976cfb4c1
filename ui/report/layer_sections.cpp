#include "core/base/format.h"
#include "ui/draw/colours.h"
#include "ui/draw/layer_charts.h"
#include "ui/report/report_sections.h"
#include "ui/report/report_table.h"
#include "ui/report/report_wording.h"

#include <algorithm>

namespace ql {
namespace {

ReportCell decibelCell(double sqnrDb)
{
    if (sqnrDb > noErrorAboveDb)
        return {.text = u"> "_s + formatCount(static_cast<int>(noErrorAboveDb)), .colour = ink::muted};
    return {.text = Message::tr("%1", "a number alone").arg(sqnrDb, 'f', 1).text(), .dot = errorColour(sqnrDb)};
}

QString kernelText(const LayerFigures& layer)
{
    if (layer.nodes.empty())
        return noFigure();
    if (!layer.integerKernel && layer.precision == Precision::WeightsOnly)
        return u"w8"_s;
    return (layer.integerKernel ? Message::tr("Integer") : Message::tr("Float")).text();
}

/// On one line where both parts are short.
ReportCell layerNameCell(const LayerFigures& layer)
{
    constexpr size_t mostOnOneLine = 32;
    const QString name = withShortNames(toQString(layer.name));
    if (layer.name.size() + layer.op.size() > mostOnOneLine)
        return {name, toQString(layer.op)};
    return {u"%1  ·  %2"_s.arg(name, toQString(layer.op))};
}

void addWorstLayer(ReportPages& pages, const LayerFigures& layer, size_t position, const QString& otherName,
                   const QRectF& box)
{
    const QString title = u"%1. %2"_s.arg(formatCount(static_cast<std::int64_t>(position) + 1), toQString(layer.name));
    const Message figures =
        (layer.encoding ? Message::tr("%1  ·  alone: %2  ·  clipped: %3") : Message::tr("%1  ·  alone: %2"))
            .arg(layer.op)
            .arg(layer.own ? formatDecibels(layer.own->sqnrDb) : noFigure())
            .arg(formatPercent(layer.clippedShare, 2));
    pages.drawText({title, box.width(), {.size = 11, .bold = true, .mostLines = 1}}, box.topLeft());
    pages.drawText({figures.text(), box.width(), {.size = 10, .colour = ink::muted, .mostLines = 1}},
                   box.topLeft() + QPointF(0, 16));
    Chart chart = activationChart(layer, true, otherName);
    chart.title.clear();
    pages.drawChart(chart, box.adjusted(0, 30, 0, 0));
}

void addWorstLayers(ReportPages& pages, const std::vector<LayerFigures>& layers, const QString& otherName)
{
    constexpr size_t mostShown = 4;
    constexpr double height = 190;
    std::vector<size_t> worst = layersWorstFirst(layers);
    std::erase_if(worst, [&](size_t at) {
        return layers[at].floatValues.counts.empty() || (layers[at].own && layers[at].own->sqnrDb > noErrorAboveDb);
    });
    worst.resize(std::min(worst.size(), mostShown));
    if (worst.empty())
        return;
    pages.addHeading(Message::tr("The layers that add the most error"), height + 45);
    pages.addParagraph(Message::tr("How each layer's values are spread in both models, with counts on a logarithmic "
                                   "scale. Where a layer has a fixed range, values in the shaded parts are clipped.")
                           .text());
    const double step = (pages.width() + ReportPages::gutter) / 2;
    for (size_t first = 0; first < worst.size(); first += 2) {
        pages.makeRoom(height);
        for (size_t rank = first; rank < std::min(first + 2, worst.size()); ++rank) {
            addWorstLayer(pages, layers[worst[rank]], worst[rank], otherName,
                          {rank == first ? 0 : step, pages.top(), step - ReportPages::gutter, height});
        }
        pages.advance(height + 8);
    }
}

} // namespace

void addLayerCharts(ReportPages& pages, const Bundle& bundle)
{
    constexpr double height = 200;
    const Analysis& analysis = bundle.analysis;
    if (analysis.layers.empty())
        return;
    pages.addHeading(Message::tr("Error through the layers"), height + 60);
    pages.addParagraph(
        Message::tr("The line is the accumulated error after each layer. Each dot is what that layer adds "
                    "alone, set against the float layer on the same input. Higher is better. These "
                    "figures come from %1 of the %2 evaluation samples, run with probes inside both "
                    "models; the verdict comes from the untouched file.")
            .arg(analysis.layerSamples)
            .arg(bundle.result.evaluation.samples)
            .text());
    pages.addCharts({depthChart(analysis.layers)}, height);
    addWorstLayers(pages, analysis.layers, bundle.result.otherName().text());
}

void addLayerTable(ReportPages& pages, const Analysis& analysis)
{
    if (analysis.layers.empty())
        return;
    pages.addHeading(Message::tr("Every layer"), 170);
    pages.addParagraph(
        Message::tr(
            "Alone and accumulated are SQNR in dB. Cosine and the two errors are accumulated. A "
            "layer that ends in float has no scale. The kernel w8 computes in float, on weights stored as integers.")
            .text());
    const auto figure = [](const Message& title, double weight) {
        return ReportColumn{title, weight, Qt::AlignRight, 1};
    };
    ReportTable table(pages,
                      {figure(Message::literal(u"#"_s), 32),
                       {Message::tr("Layer"), 190, Qt::AlignLeft, 2},
                       {Message::tr("Kernel"), 46, Qt::AlignLeft, 1},
                       figure(Message::tr("Alone"), 46),
                       figure(Message::tr("Accum.", "short for accumulated"), 48),
                       figure(Message::tr("Cosine"), 54),
                       figure(Message::tr("Largest error"), 54),
                       figure(Message::tr("Mean error"), 54),
                       figure(Message::tr("Clipped"), 50),
                       figure(Message::tr("Scale"), 54),
                       figure(Message::tr("Zero point"), 42)},
                      9);
    for (std::int64_t position = 0; const LayerFigures& layer : analysis.layers) {
        const std::optional<ValueEncoding>& encoding = layer.encoding;
        table.addRow({{.text = formatCount(++position), .colour = ink::muted},
                      layerNameCell(layer),
                      {kernelText(layer)},
                      layer.own ? decibelCell(layer.own->sqnrDb) : ReportCell{noFigure()},
                      decibelCell(layer.accumulated.sqnrDb),
                      {formatCosine(layer.accumulated.cosine)},
                      {formatNumber(layer.accumulated.maxAbsError)},
                      {formatNumber(layer.accumulated.meanAbsError)},
                      {encoding ? formatPercent(layer.clippedShare, 2) : noFigure()},
                      {encoding ? formatNumber(encoding->scale) : noFigure()},
                      {encoding ? formatCount(encoding->zeroPoint) : noFigure()}});
    }
}

} // namespace ql
