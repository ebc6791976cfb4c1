#include "core/profile/profile_wording.h"

#include "core/analysis/speed_wording.h"
#include "core/base/format.h"
#include "core/browse/captions.h"
#include "core/model/node_names.h"
#include "core/parity/axis_split.h"

#include <QJsonArray>

namespace ql {
namespace {

QJsonValue timeToJson(std::optional<double> milliseconds)
{
    return milliseconds ? QJsonValue(*milliseconds) : QJsonValue();
}

QJsonObject timesToJson(const ProfileRow& row, double total)
{
    return {{u"op"_s, toQString(row.op)},
            {u"ms"_s, timeToJson(row.milliseconds)},
            {u"share"_s, row.shareOf(total)},
            {u"int8_ms"_s, timeToJson(row.int8Milliseconds)}};
}

QJsonArray nodeTimesToJson(const Profile& profile, const Model& model)
{
    const auto nodes = nodesById(model);
    const double total = profile.kernelMilliseconds();
    QJsonArray list;
    for (const ProfileRow& row : profile.rows) {
        QJsonArray names;
        for (const NodeId node : row.nodes)
            names.append(toQString(nameInFile(*nodes.at(node))));
        QJsonObject json = timesToJson(row, total);
        json[u"name"_s] = names.isEmpty() ? QJsonValue() : names.takeAt(0);
        json[u"short_name"_s] = row.nodes.empty() ? QJsonValue() : toQString(row.name);
        json[u"fused"_s] = names;
        json[u"kernel"_s] = toQString(row.kernel);
        list.append(json);
    }
    return list;
}

QJsonValue estimateToJson(const std::optional<Latency>& estimate)
{
    if (!estimate)
        return {};
    const Range interval = estimate->speedupInterval.value();
    return QJsonObject{{u"float_ms"_s, estimate->floatModel.medianMs},
                       {u"int8_ms"_s, estimate->quantizedModel.medianMs},
                       {u"speedup"_s, estimate->speedup},
                       {u"speedup_interval"_s, QJsonArray{interval.low, interval.high}}};
}

/// A single number may be a loop's count, so its value matters as a shape does.
QString profiledInputText(const std::string& name, const Tensor& input)
{
    if (input.rank() > 0)
        return toQString(shapeText(input.shape()));
    return holdsNumbers(input) ? u"%1 = %2"_s.arg(displayText(name), QString::number(input.valueAt(0)))
                               : displayText(name);
}

} // namespace

QString profileHeadline(const Profile& profile)
{
    return (profile.cachedTokens ? Message::tr("%1 per new token") : Message::tr("%1 per inference"))
        .arg(formatMilliseconds(profile.whole.medianMs))
        .text();
}

QString profileConditions(const Profile& profile)
{
    constexpr size_t mostShapes = 3;
    QStringList shapes;
    for (const auto& [name, input] : profile.inputs) {
        if (std::cmp_less(shapes.size(), mostShapes))
            shapes << profiledInputText(name, input);
    }
    if (profile.inputs.size() > mostShapes)
        shapes << u"…"_s;
    if (profile.cachedTokens)
        shapes =
            QStringList{Message::tr("one step with %n token(s) in the caches", nullptr, *profile.cachedTokens).text()};
    return (profile.inputsAreMadeUp
                ? Message::tr("%1, on made-up inputs: %2. Most runs took %3 to %4, in ONNX Runtime %5 on this CPU.")
                : Message::tr("%1, on one sample: %2. Most runs took %3 to %4, in ONNX Runtime %5 on this CPU."))
        .arg(threadsText({.threads = profile.threads}))
        .arg(shapes.isEmpty() ? noFigure() : shapes.join(u", "_s))
        .arg(formatMilliseconds(profile.whole.spreadMs.low))
        .arg(formatMilliseconds(profile.whole.spreadMs.high))
        .arg(profile.runtimeVersion)
        .text();
}

QString estimateHeadline(const Profile& profile)
{
    return profile.estimate ? Message::tr("Estimate for int8: %1").arg(speedText(*profile.estimate)).text()
                            : Message::tr("No estimate for int8").text();
}

QString estimateExplanation(const Profile& profile)
{
    if (!profile.estimate)
        return profile.whyNoEstimate.text();
    return Message::tr("A rough int8 copy took %1 beside %2 on this CPU. A faithful one may gain less.")
        .arg(formatMilliseconds(profile.estimate->quantizedModel.medianMs))
        .arg(formatMilliseconds(profile.estimate->floatModel.medianMs))
        .text();
}

QString profileRowName(const ProfileRow& row)
{
    return row.nodes.empty() ? Message::tr("%1, added by the runtime").arg(displayText(row.op)).text()
                             : displayText(row.name);
}

QString timeOrNoFigure(std::optional<double> milliseconds)
{
    return milliseconds ? formatMilliseconds(*milliseconds) : noFigure();
}

QString shareOrNoFigure(const ProfileRow& row, double total)
{
    return row.milliseconds ? formatPercent(row.shareOf(total)) : noFigure();
}

QJsonObject profileToJson(const Profile& profile, const Model& model)
{
    QJsonObject shapes;
    for (const auto& [name, input] : profile.inputs) {
        QJsonArray shape;
        for (const std::int64_t size : input.shape())
            shape.append(static_cast<qint64>(size));
        shapes[toQString(name)] = shape;
    }
    const double total = profile.kernelMilliseconds();
    QJsonArray operators;
    for (const ProfileRow& row : profile.byOperator())
        operators.append(timesToJson(row, total));
    return {{u"format_version"_s, profileFormatVersion},
            {u"model"_s, model.path},
            {u"cpu"_s, cpuInfo().name},
            {u"onnxruntime"_s, profile.runtimeVersion},
            {u"threads"_s, profile.threads},
            {u"input_shapes"_s, shapes},
            {u"made_up_inputs"_s, profile.inputsAreMadeUp},
            {u"cached_tokens"_s, profile.cachedTokens ? QJsonValue(*profile.cachedTokens) : QJsonValue()},
            {u"total_ms"_s, profile.whole.medianMs},
            {u"total_spread_ms"_s, QJsonArray{profile.whole.spreadMs.low, profile.whole.spreadMs.high}},
            {u"runs"_s, profile.runs},
            {u"nodes"_s, nodeTimesToJson(profile, model)},
            {u"operators"_s, operators},
            {u"int8_estimate"_s, estimateToJson(profile.estimate)},
            {u"why_no_estimate"_s, profile.estimate ? QJsonValue() : profile.whyNoEstimate.text()}};
}

} // namespace ql
