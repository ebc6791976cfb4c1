#include "core/data/presets.h"

#include "core/base/error.h"

namespace ql {
namespace {

Message listOfNumbers(const std::vector<double>& values)
{
    Message list;
    for (const double value : values) {
        list =
            list.isEmpty() ? Message::tr("%1").arg(value, 'g', 6) : Message::tr("%1 / %2").arg(list).arg(value, 'g', 6);
    }
    return list;
}

Message describeResize(const Preprocessing& preprocessing)
{
    switch (preprocessing.resize.value_or(ResizeMode::Stretch)) {
    case ResizeMode::CentreCrop:
        return Message::tr("centre crop of %1%").arg(100 * preprocessing.cropFraction.value_or(1));
    case ResizeMode::Letterbox:
        return Message::tr("letterbox with border %1").arg(preprocessing.padValue.value_or(0));
    case ResizeMode::Stretch:
        break;
    }
    return Message::tr("stretched");
}

Message describeInterpolation(Interpolation interpolation)
{
    if (interpolation == Interpolation::Nearest)
        return Message::tr("nearest");
    return interpolation == Interpolation::Bicubic ? Message::tr("bicubic") : Message::tr("bilinear");
}

Message describeChannels(ChannelOrder order)
{
    if (order == ChannelOrder::Grey)
        return Message::tr("grey");
    return Message::literal(order == ChannelOrder::Bgr ? u"BGR"_s : u"RGB"_s);
}

} // namespace

std::vector<PreprocessingPreset> preprocessingPresets()
{
    const std::vector<double> imagenetMean{123.675, 116.28, 103.53};
    const std::vector<double> imagenetDeviation{58.395, 57.12, 57.375};
    return {
        {u"imagenet"_s,
         Message::tr("ImageNet mean and deviation with a centre crop, as in torchvision"),
         {.mean = imagenetMean,
          .deviation = imagenetDeviation,
          .size = QSize(224, 224),
          .resize = ResizeMode::CentreCrop,
          .cropFraction = 0.875}},
        {u"imagenet-stretch"_s,
         Message::tr("ImageNet mean and deviation on the whole picture"),
         {.mean = imagenetMean, .deviation = imagenetDeviation, .size = QSize(224, 224)}},
        {u"unit"_s, Message::tr("Values from 0 to 1"), {.mean = {0}, .deviation = {255}}},
        {u"symmetric"_s,
         Message::tr("Values from −1 to 1, as for Inception, MobileNet and ViT"),
         {.mean = {127.5}, .deviation = {127.5}}},
        {u"raw"_s, Message::tr("Values from 0 to 255"), {.mean = {0}, .deviation = {1}}},
        {u"caffe"_s,
         Message::tr("BGR with the ImageNet mean subtracted, as in Caffe and Keras"),
         {.mean = {103.939, 116.779, 123.68},
          .deviation = {1},
          .channelOrder = ChannelOrder::Bgr,
          .size = QSize(224, 224)}},
        {u"clip"_s,
         Message::tr("CLIP's mean and deviation with a bicubic centre crop"),
         {.mean = {122.7709383, 116.7460125, 104.0937362},
          .deviation = {68.5005327, 66.6321579, 70.3231631},
          .size = QSize(224, 224),
          .resize = ResizeMode::CentreCrop,
          .interpolation = Interpolation::Bicubic}},
        {u"yolo"_s,
         Message::tr("Values from 0 to 1 in a grey letterbox"),
         {.mean = {0}, .deviation = {255}, .size = QSize(640, 640), .resize = ResizeMode::Letterbox, .padValue = 114}},
    };
}

Preprocessing presetPreprocessing(const QString& name)
{
    QStringList names;
    for (PreprocessingPreset& preset : preprocessingPresets()) {
        if (preset.name.compare(name, Qt::CaseInsensitive) == 0) {
            preset.values.preset = preset.name;
            return preset.values;
        }
        names << preset.name;
    }
    throw Error(ErrorKind::Usage, {}, Message::tr("There is no preprocessing named “%1”.").arg(name),
                Message::tr("Choose one of these: %1.").arg(names.join(u", ")));
}

Preprocessing overlaid(const Preprocessing& under, const Preprocessing& over)
{
    const auto either = [](const auto& first, const auto& second) { return first ? first : second; };
    return {
        .preset = over.preset.isEmpty() ? under.preset : over.preset,
        .mean = over.mean.empty() ? under.mean : over.mean,
        .deviation = over.deviation.empty() ? under.deviation : over.deviation,
        .channelOrder = either(over.channelOrder, under.channelOrder),
        .layout = either(over.layout, under.layout),
        .size = either(over.size, under.size),
        .resize = either(over.resize, under.resize),
        .interpolation = either(over.interpolation, under.interpolation),
        .cropFraction = either(over.cropFraction, under.cropFraction),
        .padValue = either(over.padValue, under.padValue),
    };
}

Message describePreprocessing(const Preprocessing& preprocessing)
{
    const QSize size = preprocessing.size.value_or(QSize(0, 0));
    return Message::tr("%1 wide × %2 high, %3, %4, %5, %6, mean %7, deviation %8")
        .arg(size.width())
        .arg(size.height())
        .arg(describeResize(preprocessing))
        .arg(describeInterpolation(preprocessing.interpolation.value_or(Interpolation::Bilinear)))
        .arg(describeChannels(preprocessing.channelOrder.value_or(ChannelOrder::Rgb)))
        .arg(preprocessing.layout == ImageLayout::Nhwc ? u"NHWC"_s : u"NCHW"_s)
        .arg(listOfNumbers(preprocessing.mean))
        .arg(listOfNumbers(preprocessing.deviation));
}

} // namespace ql
