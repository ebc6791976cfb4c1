#include "core/base/format.h"
#include "ui/draw/colours.h"
#include "ui/draw/layer_charts.h"
#include "ui/report/report_sections.h"

#include <algorithm>

namespace ql {
namespace {

void addWorstLayer(ReportPages& pages, const LayerFigures& layer, size_t position, const QString& otherName,
                   const QRectF& box)
{
    const QString title =
        u"%1  (#%2)"_s.arg(toQString(layer.name), formatCount(static_cast<std::int64_t>(position) + 1));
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
        Message::tr("The line is the SQNR after each layer, with all earlier error in it. Each dot is that layer "
                    "alone, set against the float layer on the same input. Higher is better. These "
                    "figures come from %1 of the %2 evaluation samples, run with probes inside both "
                    "models; the verdict comes from the untouched file.")
            .arg(analysis.layerSamples)
            .arg(bundle.result.evaluation.samples)
            .text());
    pages.addCharts({depthChart(analysis.layers)}, height);
    addWorstLayers(pages, analysis.layers, bundle.result.otherName().text());
}

} // namespace ql
