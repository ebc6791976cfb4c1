#include "core/data/pictures/stated_preprocessing.h"

#include "core/data/beside_model.h"
#include "core/data/data_limits.h"
#include "core/data/model_inputs.h"
#include "core/data/model_statements.h"
#include "core/data/pictures/picture_geometry.h"
#include "core/data/pictures/preprocessing_names.h"
#include "core/data/pictures/preprocessing_presets.h"

#include <QJsonDocument>

#include <algorithm>

namespace ql {
namespace {

bool hasStatedKey(const JsonField& json, QStringView key)
{
    return json.value()[key].isObject() || json.value()[key].isArray();
}

void readTimmGeometry(const JsonField& config, StatedPreprocessing& stated)
{
    QSize size(224, 224);
    if (const JsonField shape = config[u"input_size"_s]; shape.isPresent()) {
        const std::vector<JsonField> sides = shape.items();
        if (sides.size() != 3)
            shape.refuse(Message::tr("a list of channels, height and width"));
        size = {statedSide(sides[2]), statedSide(sides[1])};
    }
    const JsonField share = config[u"crop_pct"_s];
    const double fraction = share.isPresent() ? share.number(0.05, 20) : 0.875;
    const QSize box = dividedSize(size, fraction);

    Preprocessing& values = stated.values;
    const QString mode = config[u"crop_mode"_s].value().toString();
    if (mode == u"squash") {
        values.resize = ResizeMode::Stretch;
    } else if (mode == u"border") {
        values.resize = ResizeMode::Letterbox;
        values.padFill = PadFill::Mean;
    } else {
        values.resize = ResizeMode::ShortestSide;
        if (box.width() != box.height())
            values.rounding = SideRounding::Nearest;
    }
    cropAfterResizing(values, box, size, fraction);
}

/// As timm's create_transform() for inference. Its other keys describe the network, or a second size to test at.
StatedPreprocessing readTimmConfig(const JsonField& config, const QString& fileName)
{
    StatedPreprocessing stated{.source = Message::literal(fileName), .sizeKey = u"input_size"_s};
    const Preprocessing imagenet = presetPreprocessing(u"imagenet"_s);
    const JsonField mean = config[u"mean"_s];
    const JsonField deviation = config[u"std"_s];
    stated.values.mean = mean.isPresent() ? statedNumbers(mean, 255) : imagenet.mean;
    stated.values.deviation = deviation.isPresent() ? statedNumbers(deviation, 255) : imagenet.deviation;
    stated.values.interpolation =
        enumFromName<Interpolation>(config[u"interpolation"_s].value().toString(u"bicubic"_s));
    if (!stated.values.interpolation)
        stated.unfollowedKeys << u"interpolation"_s;
    readTimmGeometry(config, stated);
    return stated;
}

std::optional<StatedPreprocessing> statedByTransformers(const Model& model)
{
    QString fileName = u"processor_config.json"_s;
    JsonField config = jsonBesideModel(model.path, fileName);
    if (hasStatedKey(config, u"image_processor")) {
        config = config[u"image_processor"_s];
    } else {
        fileName = u"preprocessor_config.json"_s;
        config = jsonBesideModel(model.path, fileName);
    }
    if (!config.isPresent())
        return {};
    if (hasStatedKey(config, u"data_config"))
        return readTimmConfig(config[u"data_config"_s], fileName);
    StatedPreprocessing stated =
        readProcessorConfig(config, modelConfigOf(model.path).value()[u"model_type"].toString());
    stated.source = Message::literal(fileName);
    return stated;
}

std::optional<StatedPreprocessing> statedByTimm(const Model& model)
{
    const JsonField config = modelConfigOf(model.path);
    if (hasStatedKey(config, u"pretrained_cfg"))
        return readTimmConfig(config[u"pretrained_cfg"_s], u"config.json"_s);
    // Older repositories have the same keys at the top.
    if (config.value()[u"architecture"].isString() && hasStatedKey(config, u"input_size"))
        return readTimmConfig(config, u"config.json"_s);
    return {};
}

/// As the predictor of each task.
std::optional<StatedPreprocessing> statedByUltralytics(const Model& model)
{
    const auto entry = [&](std::string_view key) { return metadataEntry(model, key); };
    const QJsonArray sides = QJsonDocument::fromJson(entry("imgsz").toUtf8()).array();
    const QSize size(sides.at(1).toInt(), sides.at(0).toInt());
    const QString task = entry("task");
    // YOLOv5 states neither, and all but its classifiers take a letterbox.
    const bool isYoloV5 =
        task.isEmpty() && entry("stride").toInt() > 0 && !entry("names").isEmpty() && !declaredClassCount(model);
    if (!isYoloV5 && (size.isEmpty() || task.isEmpty()))
        return {};

    StatedPreprocessing stated{
        .source = Message::tr("the model's Ultralytics metadata"),
        .values = {.mean = {0}, .deviation = {255}, .size = size.isEmpty() ? std::nullopt : std::optional(size)},
        .sizeKey = u"imgsz"_s};
    Preprocessing& values = stated.values;
    if (task == u"classify") {
        values.resize = size.width() == size.height() ? ResizeMode::CentreCrop : ResizeMode::Stretch;
        return stated;
    }
    values.interpolation = Interpolation::OpenCv;
    const QString network = entry("head").append(entry("description")).remove(u'-');
    if (task == u"depth" || network.contains(u"rtdetr", Qt::CaseInsensitive))
        return stated;
    values.padValue = 114;
    values.resize = isYoloV5 ? ResizeMode::Letterbox : ResizeMode::LongestSide;
    if (isYoloV5)
        return stated;
    values.padMultiple = std::clamp(entry("stride").toInt(), 1, data_limits::preparedSide);
    stated.resizeWhereFixed = ResizeMode::Letterbox;
    if (!u"detect segment semantic pose obb"_s.split(u' ').contains(task))
        stated.unfollowedKeys << u"task"_s;
    return stated;
}

} // namespace

std::optional<StatedPreprocessing> statedPreprocessing(const Model& model)
{
    for (const auto read : {statedByTransformers, statedByUltralytics, statedByTimm}) {
        if (std::optional<StatedPreprocessing> stated = read(model))
            return stated;
    }
    return {};
}

std::vector<double> statedNumbers(const JsonField& field, double factor)
{
    constexpr double largest = 1e9;
    std::vector<double> values;
    for (const JsonField& item : field.oneOrMore())
        values.push_back(item.number(-largest, largest) * factor);
    if (values.size() != 1 && values.size() != 3)
        field.refuse(Message::tr("one number, or one for each of three channels"));
    if (std::ranges::min(values) == std::ranges::max(values))
        values.resize(1);
    return values;
}

int statedSide(const JsonField& field)
{
    return static_cast<int>(field.integer(1, data_limits::preparedSide));
}

void cropAfterResizing(Preprocessing& values, QSize box, QSize crop, std::optional<double> statedFraction)
{
    values.size = crop;
    if (!values.padFill && (box.width() < crop.width() || box.height() < crop.height() || values.longestSide))
        values.padValue = 0;
    const double fraction = statedFraction.value_or(static_cast<double>(crop.height()) / box.height());
    const bool plainCrop = values.resize == ResizeMode::ShortestSide && !values.longestSide && fraction >= 0.05
                        && fraction <= 1 && sizeBeforeCrop(crop, fraction) == box;
    if (plainCrop) {
        values.resize = ResizeMode::CentreCrop;
        values.cropFraction = fraction;
    } else if (values.resize != ResizeMode::Stretch || box != crop) {
        values.resizeTo = box;
    }
}

} // namespace ql
