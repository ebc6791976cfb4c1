#include "core/parity/task/detector_layout.h"

#include "core/base/json_field.h"
#include "core/base/json_file.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace ql {
namespace {

constexpr int newestLayoutFormat = 1;
constexpr int mostLayoutFields = 1'000'000;

DetectorLayout::Part readLayoutPart(const JsonField& json, const QString& usualOutput, const QStringList& moreKeys = {})
{
    json.isObjectWith(u"output field activation power"_s.split(u' ') + moreKeys);
    DetectorLayout::Part part{usualOutput};
    json["output"].read(part.output);
    if (!QRegularExpression(part.output).isValid())
        json["output"].refuse(Message::tr("a regular expression"));
    if (json["field"].isPresent())
        part.field = json["field"].as<int>({0, mostLayoutFields});
    json["activation"].read(part.activation);
    if (json["power"].isPresent())
        part.power = json["power"].number(0.01, 10);
    return part;
}

template <typename Enum> std::vector<Enum> readAlternatives(const JsonField& json)
{
    std::vector<Enum> choices;
    for (const JsonField& item : json.oneOrMore())
        choices.push_back(item.as<Enum>());
    return choices;
}

void readLayoutBoxes(const JsonField& json, DetectorLayout& layout)
{
    layout.boxes = readLayoutPart(json, {}, u"fields form units size_units size_activation"_s.split(u' '));
    if (json["fields"].isPresent())
        layout.boxFields = json["fields"].as<int>({4, mostLayoutFields});
    layout.forms = readAlternatives<DetectorLayout::BoxForm>(json.required("form"));
    layout.units = readAlternatives<DetectorLayout::Units>(json.required("units"));
    json["size_units"].read(layout.sizeUnits);
    layout.sizeActivation = layout.boxes.activation;
    json["size_activation"].read(layout.sizeActivation);
}

} // namespace

QStringList shippedLayoutNames()
{
    QStringList names;
    for (const QFileInfo& file : QDir(u":/layouts"_s).entryInfoList(QDir::Files, QDir::Name))
        names << file.completeBaseName();
    return names;
}

const std::vector<DetectorLayout>& shippedLayouts()
{
    static const std::vector<DetectorLayout> layouts = [] {
        std::vector<DetectorLayout> all;
        std::ranges::transform(shippedLayoutNames(), std::back_inserter(all), loadLayout);
        std::ranges::stable_sort(all, {}, &DetectorLayout::order);
        return all;
    }();
    return layouts;
}

DetectorLayout loadLayout(const QString& nameOrPath)
{
    const QStringList shipped = shippedLayoutNames();
    if (!shipped.contains(nameOrPath) && !nameOrPath.contains(u'/')) {
        throw Error(ErrorKind::InvalidRecipe, {}, Message::tr("There is no layout “%1”.").arg(nameOrPath),
                    suggestWord(nameOrPath, shipped));
    }
    const QString path = shipped.contains(nameOrPath) ? u":/layouts/%1.json"_s.arg(nameOrPath) : nameOrPath;
    const QJsonObject content = readJsonObject(path, ErrorKind::InvalidRecipe);
    requireFormatVersion(content, newestLayoutFormat, path, ErrorKind::InvalidRecipe);
    const JsonField json(content, path, ErrorKind::InvalidRecipe);
    json.isObjectWith(u"format_version title order by_name fields_axis strides boxes scores objectness classes extras "
                      u"threshold nms_iou"_s.split(u' '));

    DetectorLayout layout{.title = json.required("title").text()};
    json["order"].read(layout.order);
    json["by_name"].read(layout.byName);
    json["fields_axis"].read(layout.fieldsAxis);
    for (const JsonField& stride : json["strides"].items())
        layout.strides.push_back(stride.as<int>({1, 4096}));
    readLayoutBoxes(json.required("boxes"), layout);
    layout.scores = readLayoutPart(json.required("scores"), layout.boxes.output, {u"background"_s});
    json["scores"]["background"].read(layout.background);
    for (const auto& [key, part] : {std::pair("objectness", &layout.objectness), std::pair("classes", &layout.classes),
                                    std::pair("extras", &layout.extras)}) {
        if (json[key].isPresent())
            *part = readLayoutPart(json[key], layout.boxes.output);
    }
    if (json["threshold"].isPresent())
        layout.threshold = json["threshold"].number(0.001, 0.999);
    if (json["nms_iou"].isPresent())
        layout.nmsIou = json["nms_iou"].number(0, 1);
    return layout;
}

} // namespace ql
