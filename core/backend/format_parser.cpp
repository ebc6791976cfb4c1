#include "core/backend/format_parser.h"

#include "core/backend/backend_names.h"
#include "core/base/json_field.h"
#include "core/ops/operators.h"

#include <algorithm>
#include <limits>

namespace ql {
namespace {

void readTensorType(const JsonField& json, bool isWeight, TensorConstraint& tensor)
{
    if (!json.isPresent())
        return;
    QStringList names{u"uint8"_s, u"int8"_s};
    if (!isWeight)
        names << u"uint16"_s << u"int16"_s;
    if (const std::optional<qsizetype> index = json.choice(names)) {
        tensor.type = typeFromName(names[*index].toStdString()).value_or(DataType::UInt8);
        tensor.range = wholeRangeOf(tensor.type);
    }
}

void readIntegerRange(const JsonField& json, TensorConstraint& tensor)
{
    const std::vector<JsonField> ends = json.items();
    IntegerRange range;
    if (json.value().isArray() && ends.size() != 2)
        json.complain(Message::tr("It must hold two numbers, the lowest and the highest."));
    if (ends.size() != 2 || !ends[0].read(range.low) || !ends[1].read(range.high))
        return;

    const IntegerRange whole = wholeRangeOf(tensor.type);
    if (range.low >= range.high) {
        json.complain(
            Message::tr("The first number, %1, must be below the second, %2.").arg(range.low).arg(range.high));
    } else if (range.low < whole.low || range.high > whole.high) {
        json.complain(Message::tr("%1 does not fit in %2, which holds %3.")
                          .arg(integerRangeText(range))
                          .arg(typeName(tensor.type))
                          .arg(integerRangeText(whole)));
    } else {
        tensor.range = range;
    }
}

void readScale(const JsonField& json, std::optional<double>& scale)
{
    if (json.read(scale) && (scale < std::numeric_limits<float>::min() || scale > std::numeric_limits<float>::max())) {
        json.complain(Message::tr("A scale must be above 0 and fit in float32."));
        scale.reset();
    }
}

void checkTensorConstraint(const JsonField& json, const TensorConstraint& tensor)
{
    if (tensor.smallestScale && tensor.largestScale && *tensor.smallestScale > *tensor.largestScale) {
        json.complain(Message::tr("The smallest scale, %1, is above the largest, %2.")
                          .arg(*tensor.smallestScale)
                          .arg(*tensor.largestScale));
    }
    if (tensor.exactScale.has_value() != tensor.exactZeroPoint.has_value())
        json.complain(Message::tr("“exact_scale” and “exact_zero_point” must be given together."));
    if (tensor.exactZeroPoint
        && (tensor.exactZeroPoint < tensor.range.low || tensor.exactZeroPoint > tensor.range.high)) {
        json.complain(Message::tr("The zero point %1 lies outside the range %2.")
                          .arg(*tensor.exactZeroPoint)
                          .arg(integerRangeText(tensor.range)));
    }
    if (tensor.symmetric && wholeRangeOf(tensor.type).low < 0 && (tensor.range.low >= 0 || tensor.range.high <= 0))
        json.complain(Message::tr("A symmetric range of a signed type must reach to both sides of 0."));
}

void readTensorConstraint(const JsonField& json, bool isWeight, TensorConstraint& tensor)
{
    QStringList keys{u"type"_s, u"range"_s, u"symmetric"_s, u"smallest_scale"_s, u"largest_scale"_s};
    keys += isWeight ? QStringList{u"per_channel"_s} : QStringList{u"exact_scale"_s, u"exact_zero_point"_s};
    if (!json.isObjectWith(keys))
        return;
    readTensorType(json["type"], isWeight, tensor);
    readIntegerRange(json["range"], tensor);
    json["symmetric"].read(tensor.symmetric);
    json["per_channel"].read(tensor.perChannel);
    readScale(json["smallest_scale"], tensor.smallestScale);
    readScale(json["largest_scale"], tensor.largestScale);

    std::optional<double> exactScale = tensor.exactScale;
    readScale(json["exact_scale"], exactScale);
    tensor.exactScale = exactScale;
    json["exact_zero_point"].read(tensor.exactZeroPoint);
    checkTensorConstraint(json, tensor);
}

void readKernelFormat(const JsonField& json, const std::string& name, KernelFormats& formats)
{
    KernelFormat& format = formats[name];
    std::string like;
    if (json["like"].read(like)) {
        if (formats.contains(like))
            format = formats.at(like);
        else
            json["like"].complain(Message::tr("No format is called “%1”.").arg(like));
    }
    format.name = name;
    if (!json.isObjectWith({u"like"_s, u"mode"_s, u"activations"_s, u"input"_s, u"output"_s, u"weight"_s, u"bias"_s,
                            u"narrows_second_input"_s}))
        return;
    json["mode"].read(format.mode);
    if (json["activations"].isPresent()) {
        readTensorConstraint(json["activations"], false, format.input);
        format.output = format.input;
    }
    readTensorConstraint(json["input"], false, format.input);
    readTensorConstraint(json["output"], false, format.output);
    readTensorConstraint(json["weight"], true, format.weight);
    json["bias"].read(format.bias);
    json["narrows_second_input"].read(format.narrowsSecondInput);
}

} // namespace

void readKernelFormats(const JsonField& json, KernelFormats& formats)
{
    // An object's keys have no order, so each format waits for the one that it is like.
    QStringList waiting = json.keys();
    while (!waiting.isEmpty()) {
        const auto ready = std::ranges::find_if(
            waiting, [&](const QString& name) { return !waiting.contains(json[name]["like"].value().toString()); });
        const bool isCircle = ready == waiting.end();
        const QString name = waiting.takeAt(isCircle ? 0 : ready - waiting.begin());
        if (isCircle) {
            json[name]["like"].complain(Message::tr("These formats are like each other in a circle."));
            formats[name.toStdString()];
        } else {
            readKernelFormat(json[name], name.toStdString(), formats);
        }
    }
}

} // namespace ql
