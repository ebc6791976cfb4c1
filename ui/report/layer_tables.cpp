#include "core/base/format.h"
#include "ui/common/weight_wording.h"
#include "ui/draw/colours.h"
#include "ui/draw/layer_charts.h"
#include "ui/report/report_sections.h"
#include "ui/report/report_table.h"
#include "ui/report/report_wording.h"

#include <algorithm>
#include <numeric>

namespace ql {
namespace {

constexpr int layerTableTextSize = 9;

ReportCell decibelCell(double sqnrDb)
{
    if (sqnrDb > noErrorAboveDb)
        return {.text = u"> "_s + formatCount(static_cast<int>(noErrorAboveDb)), .colour = ink::muted};
    return {.text = Message::tr("%1", "a number alone").arg(sqnrDb, 'f', 1).text(), .dot = errorColour(sqnrDb)};
}

/// What the kernel column is worded from.
struct KernelFacts {
    StoredBits bits;
    const RunResult& result;
};

QString kernelText(const LayerFigures& layer, const KernelFacts& kernels)
{
    if (layer.nodes.empty())
        return noFigure();
    if (!layer.integerKernel && layer.precision == Precision::WeightsOnly) {
        const std::optional<int> own = kernels.bits.of(layer.nodes.front());
        return own ? u"w%1"_s.arg(*own) : u"w4/w8"_s;
    }
    if (!layer.integerKernel && multipliesIntegers(layer.precision)) {
        if (!kernels.result.whyNoKernels.isEmpty())
            return noFigure();
        if (kernels.result.ranOnProvider())
            return Message::tr("CPU").text();
    }
    return (layer.integerKernel ? Message::tr("Integer") : Message::tr("Float")).text();
}

/// The operator is left out where the name says it, and goes below where the two are long.
ReportCell layerNameCell(const LayerFigures& layer, qsizetype mostOnOneLine)
{
    const QString name = withShortNames(toQString(layer.name));
    const QString op = toQString(layer.op);
    if (name.section(u'.', -1).section(u'_', 0, 0) == op)
        return {name};
    return name.size() + op.size() > mostOnOneLine ? ReportCell{name, op} : ReportCell{u"%1  ·  %2"_s.arg(name, op)};
}

ReportColumn layerFigureColumn(const Message& title, double weight)
{
    return {title, weight, Qt::AlignRight, 1};
}

std::vector<ReportColumn> briefLayerColumns(double nameWeight)
{
    return {layerFigureColumn(Message::literal(u"#"_s), 36),
            {Message::tr("Layer"), nameWeight, Qt::AlignLeft, 2},
            {Message::tr("Kernel"), 46, Qt::AlignLeft, 1},
            layerFigureColumn(Message::tr("Alone"), 46),
            layerFigureColumn(Message::tr("Accum.", "short for accumulated"), 48)};
}

ReportRow briefLayerRow(const std::vector<LayerFigures>& layers, const KernelFacts& kernels, size_t at,
                        qsizetype mostOnOneLine)
{
    const LayerFigures& layer = layers[at];
    return {{.text = formatCount(static_cast<std::int64_t>(at) + 1), .colour = ink::muted},
            layerNameCell(layer, mostOnOneLine),
            {kernelText(layer, kernels)},
            layer.own ? decibelCell(layer.own->sqnrDb) : ReportCell{noFigure()},
            decibelCell(layer.accumulated.sqnrDb)};
}

void addDetailedLayers(ReportPages& pages, const std::vector<LayerFigures>& layers, const KernelFacts& kernels,
                       const std::vector<size_t>& chosen)
{
    pages.addParagraph(Message::tr("Alone and accumulated are SQNR in dB. Cosine and the two errors are accumulated. A "
                                   "layer that ends in float has no scale. The kernels w8 and w4 compute in float, on "
                                   "weights stored in that many bits.")
                           .text());
    std::vector<ReportColumn> columns = briefLayerColumns(190);
    columns.insert(columns.end(),
                   {layerFigureColumn(Message::tr("Cosine"), 54), layerFigureColumn(Message::tr("Largest error"), 54),
                    layerFigureColumn(Message::tr("Mean error"), 54), layerFigureColumn(Message::tr("Clipped"), 50),
                    layerFigureColumn(Message::tr("Scale"), 54), layerFigureColumn(Message::tr("Zero point"), 42)});
    ReportTable table(pages, std::move(columns), layerTableTextSize);
    for (const size_t at : chosen) {
        const LayerFigures& layer = layers[at];
        const std::optional<ValueEncoding>& encoding = layer.encoding;
        ReportRow row = briefLayerRow(layers, kernels, at, 32);
        row.insert(row.end(), {ReportCell{formatCosine(layer.accumulated.cosine)},
                               ReportCell{formatNumber(layer.accumulated.maxAbsError)},
                               ReportCell{formatNumber(layer.accumulated.meanAbsError)},
                               ReportCell{encoding ? formatPercent(layer.clippedShare, 2) : noFigure()},
                               ReportCell{encoding ? formatNumber(encoding->scale) : noFigure()},
                               ReportCell{encoding ? formatCount(encoding->zeroPoint) : noFigure()}});
        table.addRow(row);
    }
}

void addLayersSideBySide(ReportPages& pages, const std::vector<LayerFigures>& layers, const KernelFacts& kernels)
{
    pages.addParagraph(Message::tr("The first half of the network runs down the left, and the second down the right. "
                                   "The bundle's analysis.json has every figure of every layer.")
                           .text());
    const std::vector<ReportColumn> side = briefLayerColumns(170);
    std::vector<ReportColumn> columns = side;
    columns.insert(columns.end(), side.begin(), side.end());
    ReportTable table(pages, std::move(columns), layerTableTextSize);
    constexpr qsizetype mostOnOneLine = 28;
    const size_t half = (layers.size() + 1) / 2;
    for (size_t at = 0; at < half; ++at) {
        ReportRow row = briefLayerRow(layers, kernels, at, mostOnOneLine);
        if (half + at < layers.size())
            std::ranges::move(briefLayerRow(layers, kernels, half + at, mostOnOneLine), std::back_inserter(row));
        table.addRow(row);
    }
}

} // namespace

void addLayerTable(ReportPages& pages, const Bundle& bundle)
{
    // About two pages.
    constexpr size_t mostInDetail = 100;
    constexpr size_t worstInDetail = 15;
    constexpr double room = 170;
    const std::vector<LayerFigures>& layers = bundle.analysis.layers;
    if (layers.empty())
        return;
    const KernelFacts kernels{StoredBits(bundle), bundle.result};
    if (layers.size() <= mostInDetail) {
        std::vector<size_t> all(layers.size());
        std::iota(all.begin(), all.end(), size_t(0));
        pages.addHeading(Message::tr("Every layer"), room);
        addDetailedLayers(pages, layers, kernels, all);
        return;
    }
    std::vector<size_t> worst = layersWorstFirst(layers);
    worst.resize(std::min(worst.size(), worstInDetail));
    pages.addHeading(Message::tr("The layers with the lowest SQNR alone"), room);
    addDetailedLayers(pages, layers, kernels, worst);
    pages.addHeading(Message::tr("Every layer"), room);
    addLayersSideBySide(pages, layers, kernels);
}

} // namespace ql
