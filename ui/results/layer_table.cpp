#include "ui/results/layer_table.h"

#include "core/base/format.h"
#include "ui/common/icons.h"
#include "ui/common/weight_wording.h"
#include "ui/results/figure_cells.h"

namespace ql {
namespace {

FigureCell runsAsCell(const LayerFigures& layer, const StoredBits& bits, const RunResult& result)
{
    if (layer.nodes.empty())
        return {noFigure()};
    if (layer.integerKernel)
        return {Message::tr("Integer").text()};
    if (layer.precision == Precision::WeightsOnly) {
        const std::optional<int> own = bits.of(layer.nodes.front());
        return {(own ? Message::tr("Float, int%1 weights").arg(*own) : Message::tr("Float, integer weights")).text()};
    }
    if (layer.precision == Precision::Float || layer.precision == Precision::NotApplicable)
        return {Message::tr("Float").text()};
    if (!result.whyNoKernels.isEmpty())
        return {.text = Message::tr("Unchecked").text(), .toolTip = result.whyNoKernels.text()};
    if (result.ranOnProvider()) {
        return {.text = Message::tr("On the CPU").text(),
                .icon = lineIcon(u"warning", Tone::Warning),
                .toolTip = Message::tr("The layer is quantized, but the provider did not take it.").text()};
    }
    return {.text = Message::tr("Float").text(),
            .icon = lineIcon(u"warning", Tone::Warning),
            .toolTip = Message::tr("The layer is quantized, but the runtime computed it in float.").text()};
}

std::function<FigureCell(const LayerFigures&)> sensitivityCells(const Analysis& analysis)
{
    std::map<NodeId, LayerSensitivity> byNode;
    double largest = 0;
    for (const LayerSensitivity& unit : analysis.sensitivity) {
        largest = std::max(largest, unit.errorShare);
        for (const NodeId node : unit.nodes)
            byNode.emplace(node, unit);
    }
    return [byNode = std::move(byNode), largest](const LayerFigures& layer) -> FigureCell {
        const auto found = layer.nodes.empty() ? byNode.end() : byNode.find(layer.nodes.front());
        if (found == byNode.end())
            return {};
        const LayerSensitivity& unit = found->second;
        const Message alone = Message::tr("With only this layer quantized, the outputs' SQNR would be %1.");
        return {.text = formatPercent(unit.errorShare),
                .value = unit.errorShare,
                .bar = largest > 0 ? unit.errorShare / largest : 0,
                .toolTip = alone.arg(formatDecibels(unit.sqnrDb)).text()};
    };
}

} // namespace

std::vector<FigureColumn> layerColumns(const BundlePtr& bundle)
{
    using enum FigureColumn::Kind;
    using Layer = const LayerFigures&;
    std::vector<FigureColumn> columns{{u"#"_s, Number, Message::tr("The layer's place in the network.").text(),
                                       [](size_t row) { return countCell(static_cast<std::int64_t>(row) + 1); }}};
    const auto add = [&](const Message& title, FigureColumn::Kind kind, const Message& toolTip,
                         const std::function<FigureCell(Layer)>& cell) {
        columns.push_back({title.text(), kind, toolTip.text(),
                           [bundle, cell](size_t row) { return cell(bundle->analysis.layers[row]); }});
    };

    add(Message::tr("Layer"), Name, {}, [](Layer layer) { return nodeNameCell(layer.name, layer.fullName); });
    add(Message::tr("Operator"), Text, {}, [](Layer layer) { return textCell(layer.op); });
    add(Message::tr("SQNR alone"), Bar,
        Message::tr("This layer by itself, against the float layer on the same input. %1").arg(sqnrExplanation()),
        [](Layer layer) { return layer.own ? sqnrCell(layer.own->sqnrDb) : FigureCell(); });
    add(Message::tr("SQNR accumulated"), Bar,
        Message::tr("This layer's output, with all the error that reaches it from earlier ones. %1")
            .arg(sqnrExplanation()),
        [](Layer layer) { return sqnrCell(layer.accumulated.sqnrDb); });
    add(Message::tr("Sensitivity"), Bar,
        Message::tr("This layer's share of the error in the model's outputs with every layer quantized, on calibration "
                    "data. More precision helps most in the sensitive layers that still run as integers."),
        sensitivityCells(bundle->analysis));
    add(Message::tr("Runs as"), Text,
        Message::tr("Whether the runtime really made an integer kernel of it, read back from the optimized graph."),
        [bits = StoredBits(*bundle), bundle](Layer layer) { return runsAsCell(layer, bits, bundle->result); });
    addErrorColumns(columns, [bundle](size_t row) { return bundle->analysis.layers[row].accumulated; });
    add(Message::tr("Clipped"), Number, Message::tr("The share of the fp32 values that lie outside the integer range."),
        [](Layer layer) {
            return layer.encoding ? FigureCell{formatPercent(layer.clippedShare, 2), layer.clippedShare} : FigureCell();
        });
    add(Message::tr("Scale"), Number, Message::tr("The real size of one integer step."),
        [](Layer layer) { return layer.encoding ? numberCell(layer.encoding->scale) : FigureCell(); });
    add(Message::tr("Zero point"), Number, Message::tr("The integer that stands for zero."),
        [](Layer layer) { return layer.encoding ? countCell(layer.encoding->zeroPoint) : FigureCell(); });
    return columns;
}

} // namespace ql
