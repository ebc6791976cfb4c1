#include "core/data/preprocessor_config.h"

#include "core/base/json_file.h"
#include "core/data/model_inputs.h"

#include <QJsonArray>

#include <algorithm>

namespace ql {
namespace {

std::vector<double> configNumbers(const QJsonValue& json, double factor)
{
    std::vector<double> values;
    for (const QJsonValueConstRef value : json.isDouble() ? QJsonArray{json} : json.toArray())
        values.push_back(value.toDouble() * factor);
    if (!values.empty() && std::ranges::min(values) == std::ranges::max(values))
        values.resize(1);
    return values;
}

std::optional<QSize> configSize(const QJsonValue& json)
{
    const int side = json.isDouble() ? json.toInt() : json[u"shortest_edge"].toInt();
    const QSize size(json[u"width"].toInt(side), json[u"height"].toInt(side));
    return size.isEmpty() ? std::nullopt : std::optional(size);
}

void readConfigGeometry(const QJsonObject& config, Preprocessing& preprocessing)
{
    const std::optional<QSize> size = configSize(config[u"size"]);
    const std::optional<QSize> crop = configSize(config[u"crop_size"]);
    preprocessing.size = size;
    if (crop && config[u"do_center_crop"].toBool()) {
        preprocessing.size = crop;
        preprocessing.resize = ResizeMode::CentreCrop;
        preprocessing.cropFraction = std::min(1.0, static_cast<double>(crop->height()) / size.value_or(*crop).height());
    } else if (size && config[u"crop_pct"].isDouble() && size->height() < 384) {
        // ConvNeXt's processor, which ResNets use too, crops only below this size.
        preprocessing.resize = ResizeMode::CentreCrop;
        preprocessing.cropFraction = config[u"crop_pct"].toDouble();
    }
    // Pillow's numbers: 0 is nearest, 2 bilinear, and bicubic is the closest to the rest.
    const int filter = config[u"resample"].toInt(2);
    if (filter != 2)
        preprocessing.interpolation = filter == 0 ? Interpolation::Nearest : Interpolation::Bicubic;
}

} // namespace

QString preprocessorConfigPath(const Model& model)
{
    return fileBesideModel(model, u"preprocessor_config.json"_s);
}

Preprocessing readPreprocessorConfig(const QString& path)
{
    const QJsonObject config = readJsonObject(path, ErrorKind::InvalidData);
    const double fullScale = config[u"do_rescale"].toBool(true) ? 1 / config[u"rescale_factor"].toDouble(1 / 255.0) : 1;
    Preprocessing preprocessing{.mean = {0}, .deviation = {fullScale}};
    if (config[u"do_normalize"].toBool(true) && config.contains(u"image_mean") && config.contains(u"image_std")) {
        preprocessing.mean = configNumbers(config[u"image_mean"], fullScale);
        preprocessing.deviation = configNumbers(config[u"image_std"], fullScale);
    }
    if (config[u"do_flip_channel_order"].toBool() || config[u"do_flip_channels"].toBool())
        preprocessing.channelOrder = ChannelOrder::Bgr;
    readConfigGeometry(config, preprocessing);
    return preprocessing;
}

} // namespace ql
