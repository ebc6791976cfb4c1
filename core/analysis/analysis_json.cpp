#include "core/analysis/analysis_json.h"

#include "core/analysis/analysis.h"
#include "core/base/json_file.h"
#include "core/recipe/settings_json.h"
#include "core/scheme/plan_names.h"

#include <QJsonDocument>

namespace ql {

namespace {

constexpr int figureDigits = 7;

void linkDataType(JsonLink& link, DataType& type)
{
    if (const auto field = link.custom("type", toQString(typeName(type))))
        type = typeFromName(field->text().toStdString()).value_or(DataType::Undefined);
}

} // namespace

void linkFields(JsonLink& link, Notice& notice)
{
    link("kind", notice.kind);
    link("severity", notice.severity);
    link("message", notice.message);
    link.unlessEmpty("nodes", notice.nodes);
    link("from_data", notice.fromData);
}

void linkFields(JsonLink& link, ErrorFigures& error)
{
    link("sqnr_db", error.sqnrDb);
    link("cosine", error.cosine, allDigits);
    link("max_abs_error", error.maxAbsError);
    link("mean_abs_error", error.meanAbsError);
}

// JsonLink finds these by the types of their arguments, which it would not in an unnamed namespace.
// NOLINTBEGIN(misc-use-anonymous-namespace)

static auto linkRow(ChannelFigures& channel)
{
    return std::tie(channel.first, channel.count, channel.floatRange.low, channel.floatRange.high,
                    channel.quantizedRange.low, channel.quantizedRange.high, channel.sqnrDb);
}

static void linkFields(JsonLink& link, BinnedCounts& bins)
{
    link("low", bins.low);
    link("high", bins.high);
    link("counts", bins.counts);
}

static void linkFields(JsonLink& link, ValueEncoding& encoding)
{
    linkDataType(link, encoding.type);
    link("scale", encoding.scale, 9);
    link("zero_point", encoding.zeroPoint);
    link("range", encoding.range);
}

/// A bundle without short names shows the file's own.
static void linkNodeNames(JsonLink& link, QAnyStringView key, std::string& fullName, std::string& shortName)
{
    link(key, fullName);
    link("short_name", shortName);
    if (link.source() && shortName.empty())
        shortName = fullName;
}

static void linkFields(JsonLink& link, LayerFigures& layer)
{
    linkNodeNames(link, "name", layer.fullName, layer.name);
    link("op", layer.op);
    link("tensor", layer.tensor);
    link("nodes", layer.nodes);
    link("precision", layer.precision);
    link("integer_kernel", layer.integerKernel);
    link("accumulated", layer.accumulated);
    link("own", layer.own);
    link("encoding", layer.encoding);
    link("clipped_share", layer.clippedShare);
    link("float_values", layer.floatValues);
    link("quantized_values", layer.quantizedValues);
    link("errors", layer.errors);
    link.unlessEmpty("scatter", layer.scatter, drawnDigits);
    link.unlessEmpty("channels", layer.channels, drawnDigits);
    link("shape", layer.shape);
    link.unlessEmpty("channel_axis", layer.channelAxis);
    link.unlessEmpty("channel_gains", layer.channelGains, drawnDigits + 1);
}

static void linkFields(JsonLink& link, WeightFigures& weight)
{
    link("tensor", weight.tensor);
    linkNodeNames(link, "layer", weight.fullName, weight.layerName);
    link("node", weight.node);
    link("shape", weight.shape);
    linkDataType(link, weight.type);
    link("axis", weight.axis);
    link("block_size", weight.blockSize);
    link.derived("bits", bitsPerElement(weight.type));
    link("error", weight.error);
    link("float_values", weight.floatValues);
    link("quantized_values", weight.quantizedValues);
    link.unlessEmpty("channels", weight.channels, drawnDigits);
}

static void linkFields(JsonLink& link, MarginBin& bin)
{
    link("margin", bin.margin);
    link("decisions", bin.decisions);
    link("agreeing", bin.agreeing);
}

static void linkFields(JsonLink& link, OutputFigures& output)
{
    link("name", output.name);
    link("shape", output.shape);
    link("channel_axis", output.channelAxis);
    link.unlessEmpty("channels", output.channels, drawnDigits);
    link.unlessEmpty("margins", output.margins);
}

static void linkFields(JsonLink& link, OperatorTime& time)
{
    link("op", time.op);
    link("float_count", time.floatCount);
    link("quantized_count", time.quantizedCount);
    link("float_ms", time.floatMs);
    link("quantized_ms", time.quantizedMs);
}

static void linkFields(JsonLink& link, LayerTime& time)
{
    linkNodeNames(link, "name", time.fullName, time.name);
    link("nodes", time.nodes);
    link("float_ms", time.floatMs);
    link("quantized_ms", time.quantizedMs);
}

static void linkFields(JsonLink& link, SizePart& part)
{
    link("title", part.title);
    link("float_bytes", part.floatBytes);
    link("quantized_bytes", part.quantizedBytes);
}

static void linkFields(JsonLink& link, FusedPattern& pattern)
{
    link("name", pattern.name);
    link("count", pattern.count);
    link("integer_kernels", pattern.integerKernels);
    link("nodes", pattern.nodes);
}

static void linkFields(JsonLink& link, Reason& reason)
{
    link("kind", reason.kind);
    link("message", reason.message);
    link.unlessEmpty("fix", reason.fix, allDigits);
    link.unlessEmpty("fix_caption", reason.fixCaption);
}

/// Without its reason, which many nodes share.
static void linkFields(JsonLink& link, NodeOutcome& node)
{
    link("id", node.id);
    linkNodeNames(link, "name", node.fullName, node.name);
    link("op", node.op);
    link("output", node.output);
    link("precision", node.precision);
    link("integer_kernel", node.integerKernel);
    link("macs", node.macs);
    link.unlessEmpty("integer_readers", node.integerReaders);
}

static void linkFields(JsonLink& link, LayerSensitivity& layer)
{
    link("nodes", layer.nodes);
    link("sqnr_db", layer.sqnrDb);
    link("error_share", layer.errorShare);
    link("weight_share", layer.weightShare);
    link("remaining_share", layer.remainingShare);
}

static void linkFields(JsonLink& link, Finding& finding)
{
    linkFields(link, finding.notice);
    link.unlessEmpty("remedy", finding.remedy);
    link.unlessEmpty("fix", finding.fix, allDigits);
    link.unlessEmpty("fix_caption", finding.fixCaption);
    link.unlessEmpty("further_fixes", finding.furtherFixes, allDigits);
}

// NOLINTEND(misc-use-anonymous-namespace)

namespace {

struct SharedReason {
    Reason reason;
    std::vector<NodeId> nodes;

    friend void linkFields(JsonLink& link, SharedReason& shared)
    {
        linkFields(link, shared.reason);
        link("nodes", shared.nodes);
    }
};

void linkReasons(JsonLink& link, std::vector<NodeOutcome>& nodes)
{
    std::vector<SharedReason> reasons;
    std::map<QByteArray, size_t> places;
    std::unordered_map<NodeId, NodeOutcome*> byId;
    for (NodeOutcome& node : nodes) {
        byId[node.id] = &node;
        if (link.source())
            continue;
        const QByteArray key = QJsonDocument(writeLinked(node.reason).toObject()).toJson(QJsonDocument::Compact);
        const auto [place, added] = places.emplace(key, reasons.size());
        if (added)
            reasons.push_back({node.reason});
        reasons[place->second].nodes.push_back(node.id);
    }
    link("reasons", reasons);
    for (const SharedReason& shared : reasons) {
        for (const NodeId id : shared.nodes) {
            if (const auto found = byId.find(id); found != byId.end())
                found->second->reason = shared.reason;
        }
    }
}

QJsonObject withKernelsUnchecked(QJsonObject analysis)
{
    for (const auto& [list, key] :
         {std::pair("layers"_L1, "integer_kernel"_L1), std::pair("nodes"_L1, "integer_kernel"_L1),
          std::pair("patterns"_L1, "integer_kernels"_L1)}) {
        QJsonArray items;
        for (const QJsonValue item : analysis.value(list).toArray()) {
            QJsonObject fields = item.toObject();
            fields[key] = QJsonValue();
            items.append(fields);
        }
        analysis[list] = items;
    }
    return analysis;
}

void linkAnalysis(JsonLink& link, Analysis& analysis)
{
    link.derived("format_version", analysisFormatVersion);
    link("interface", analysis.modelInterface);
    link("layers", analysis.layers);
    link("layer_samples", analysis.layerSamples);
    link("weights", analysis.weights);
    link("outputs", analysis.outputs);
    linkEvidence(link, analysis);
    link("operator_times", analysis.operatorTimes, drawnDigits);
    link("layer_times", analysis.layerTimes, drawnDigits);
    link("sizes", analysis.sizes);
    link("kernels_checked", analysis.knowsKernels);
    link("patterns", analysis.patterns);
    link("nodes", analysis.nodes);
    linkReasons(link, analysis.nodes);
    link("sensitivity", analysis.sensitivity);
    link("findings", analysis.findings);
    link("unmatched_tensors", analysis.unmatchedTensors);
}

} // namespace

QJsonObject analysisToJson(const Analysis& analysis)
{
    Analysis linked = analysis;
    JsonLink link(figureDigits);
    linkAnalysis(link, linked);
    return analysis.knowsKernels ? link.written() : withKernelsUnchecked(link.written());
}

Analysis analysisFromJson(const QJsonObject& json, const QString& file)
{
    requireFormatVersion(json, analysisFormatVersion, file, ErrorKind::InvalidBundle);
    const JsonField top(json, file, ErrorKind::InvalidBundle);
    JsonLink link(top);
    link.require(top["layers"].isPresent(), "layers", Message::tr("a list of layers"));
    Analysis analysis;
    linkAnalysis(link, analysis);
    return analysis;
}

} // namespace ql
