#include "core/data/pictures/preprocessing_presets.h"

#include "core/base/error.h"
#include "core/data/pictures/picture_geometry.h"
#include <algorithm>
#include <cmath>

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

Message describeBorder(const Preprocessing& preprocessing)
{
    switch (preprocessing.padFill.value_or(PadFill::Value)) {
    case PadFill::Zero:
        return Message::tr("0 after normalizing");
    case PadFill::Mean:
        return Message::tr("in the mean's colour");
    case PadFill::Mirror:
        return Message::tr("mirrored");
    case PadFill::Value:
        break;
    }
    return Message::tr("%1").arg(preprocessing.padValue.value_or(0));
}

Message describeMode(const Preprocessing& preprocessing)
{
    switch (preprocessing.resize.value_or(ResizeMode::Stretch)) {
    case ResizeMode::CentreCrop:
        if (!preprocessing.resizeTo)
            return Message::tr("centre crop of %1%").arg(100 * preprocessing.cropFraction.value_or(1));
        [[fallthrough]];
    case ResizeMode::ShortestSide:
        return Message::tr("resized by the shorter side");
    case ResizeMode::Letterbox:
        return Message::tr("letterbox with border %1").arg(describeBorder(preprocessing));
    case ResizeMode::LongestSide:
        return Message::tr("resized by the longer side");
    case ResizeMode::NearestSide:
        return Message::tr("resized by the side that changes least");
    case ResizeMode::None:
        return Message::tr("not resized");
    case ResizeMode::Stretch:
        break;
    }
    return Message::tr("stretched");
}

Message describeSize(const Preprocessing& preprocessing)
{
    if (!preprocessing.size)
        return Message::tr("each picture's own size");
    return (sizesDiffer(preprocessing) ? Message::tr("in proportion, aiming at %1 wide × %2 high")
                                       : Message::tr("%1 wide × %2 high"))
        .arg(preprocessing.size->width())
        .arg(preprocessing.size->height());
}

Message describeInterpolation(Interpolation interpolation)
{
    switch (interpolation) {
    case Interpolation::Nearest:
        return Message::tr("nearest");
    case Interpolation::Bicubic:
        return Message::tr("bicubic");
    case Interpolation::Lanczos:
        return Message::literal(u"Lanczos"_s);
    case Interpolation::Box:
        return Message::tr("box filter");
    case Interpolation::Hamming:
        return Message::literal(u"Hamming"_s);
    case Interpolation::OpenCv:
        return Message::tr("OpenCV's linear");
    case Interpolation::Bilinear:
        break;
    }
    return Message::tr("bilinear");
}

/// The model's files state them for pixels from 0 to 1, which leaves the last digits open.
bool sameChannelValues(const std::vector<double>& one, const std::vector<double>& other)
{
    if (one.empty() || other.empty())
        return one == other;
    for (size_t channel = 0; channel < std::max(one.size(), other.size()); ++channel) {
        const double value = one[channel % one.size()];
        if (std::abs(value - other[channel % other.size()]) > 1e-6 * std::abs(value))
            return false;
    }
    return true;
}

} // namespace

std::vector<PreprocessingPreset> preprocessingPresets()
{
    const std::vector<double> imagenetMean{123.675, 116.28, 103.53};
    const std::vector<double> imagenetDeviation{58.395, 57.12, 57.375};
    return {
        {u"imagenet"_s,
         Message::tr("ImageNet, centre crop"),
         Message::tr("ImageNet mean and deviation with a centre crop, as in torchvision"),
         {.mean = imagenetMean,
          .deviation = imagenetDeviation,
          .size = QSize(224, 224),
          .resize = ResizeMode::CentreCrop,
          .cropFraction = 0.875}},
        {u"imagenet-stretch"_s,
         Message::tr("ImageNet, stretched"),
         Message::tr("ImageNet mean and deviation on the whole picture"),
         {.mean = imagenetMean, .deviation = imagenetDeviation, .size = QSize(224, 224)}},
        {u"unit"_s, Message::tr("0 to 1"), Message::tr("Values from 0 to 1"), {.mean = {0}, .deviation = {255}}},
        {u"symmetric"_s,
         Message::tr("−1 to 1"),
         Message::tr("Values from −1 to 1, as for Inception, MobileNet and ViT"),
         {.mean = {127.5}, .deviation = {127.5}}},
        {u"raw"_s, Message::tr("0 to 255"), Message::tr("Values from 0 to 255"), {.mean = {0}, .deviation = {1}}},
        {u"caffe"_s,
         Message::tr("BGR less the mean, as in Caffe"),
         Message::tr("BGR with the ImageNet mean subtracted, as in Caffe and Keras"),
         {.mean = {103.939, 116.779, 123.68},
          .deviation = {1},
          .channelOrder = ChannelOrder::Bgr,
          .size = QSize(224, 224)}},
        {u"clip"_s,
         Message::tr("CLIP, centre crop"),
         Message::tr("CLIP's mean and deviation with a bicubic centre crop"),
         {.mean = {122.7709383, 116.7460125, 104.0937362},
          .deviation = {68.5005327, 66.6321579, 70.3231631},
          .size = QSize(224, 224),
          .resize = ResizeMode::CentreCrop,
          .interpolation = Interpolation::Bicubic}},
        {u"yolo"_s,
         Message::tr("0 to 1, letterbox, as in YOLO"),
         Message::tr("Values from 0 to 1 in a grey letterbox"),
         {.mean = {0}, .deviation = {255}, .size = QSize(640, 640), .resize = ResizeMode::Letterbox, .padValue = 114}},
        {u"yolox"_s,
         Message::tr("BGR 0 to 255, padded, as in YOLOX"),
         Message::tr("BGR from 0 to 255, padded right and below, as in YOLOX"),
         {.mean = {0},
          .deviation = {1},
          .channelOrder = ChannelOrder::Bgr,
          .size = QSize(640, 640),
          .resize = ResizeMode::Letterbox,
          .interpolation = Interpolation::OpenCv,
          .padValue = 114,
          .rounding = SideRounding::Down,
          .placement = PicturePlacement::TopLeft}},
    };
}

Preprocessing presetPreprocessing(const QString& name)
{
    for (PreprocessingPreset& preset : preprocessingPresets()) {
        if (preset.name.compare(name, Qt::CaseInsensitive) == 0) {
            preset.values.preset = preset.name;
            return preset.values;
        }
    }
    throw Error(ErrorKind::Usage, {}, Message::tr("There is no preprocessing named “%1”.").arg(name),
                Message::tr("Choose one of these: %1.").arg(presetChoices()));
}

Message presetChoices()
{
    Message list;
    for (const PreprocessingPreset& preset : preprocessingPresets()) {
        const Message choice = Message::tr("%1 (%2)").arg(Message::literal(preset.name)).arg(preset.title);
        list = list.isEmpty() ? choice : Message::tr("%1, %2").arg(list).arg(choice);
    }
    return list;
}

Preprocessing bytesAsTheyAre()
{
    return {.mean = {0}, .deviation = {1}, .resize = ResizeMode::None};
}

Preprocessing inChannelOrder(Preprocessing preprocessing, ChannelOrder order)
{
    if ((preprocessing.channelOrder == ChannelOrder::Bgr) != (order == ChannelOrder::Bgr)) {
        std::ranges::reverse(preprocessing.mean);
        std::ranges::reverse(preprocessing.deviation);
    }
    preprocessing.channelOrder = order;
    return preprocessing;
}

Preprocessing overlaid(const Preprocessing& under, const Preprocessing& over)
{
    const auto either = [](const auto& first, const auto& second) { return first ? first : second; };
    const bool otherWay = over.resize && under.resize && over.resize != under.resize;
    const Preprocessing details = otherWay ? Preprocessing() : under;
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
        .resizeTo = either(over.resizeTo, over.cropFraction ? std::nullopt : details.resizeTo),
        .longestSide = either(over.longestSide, details.longestSide),
        .multipleOf = either(over.multipleOf, details.multipleOf),
        .padMultiple = either(over.padMultiple, details.padMultiple),
        .rounding = either(over.rounding, details.rounding),
        .placement = either(over.placement, details.placement),
        .padFill = either(over.padFill, over.padValue ? std::nullopt : details.padFill),
        .alpha = either(over.alpha, under.alpha),
    };
}

Message describeResize(const Preprocessing& preprocessing)
{
    Message text = describeMode(preprocessing);
    const auto add = [&](const Message& detail) { text = Message::tr("%1, %2").arg(text).arg(detail); };
    if (const std::optional<QSize> box = preprocessing.resizeTo)
        add(Message::tr("first to %1 × %2").arg(box->width()).arg(box->height()));
    if (preprocessing.longestSide)
        add(Message::tr("no side above %1").arg(*preprocessing.longestSide));
    if (preprocessing.multipleOf)
        add(Message::tr("to multiples of %1").arg(*preprocessing.multipleOf));
    if (preprocessing.padMultiple)
        add(Message::tr("padded to multiples of %1").arg(*preprocessing.padMultiple));
    if (preprocessing.resize != ResizeMode::Letterbox && (preprocessing.padMultiple || preprocessing.padFill))
        add(Message::tr("border %1").arg(describeBorder(preprocessing)));
    if (preprocessing.placement == PicturePlacement::TopLeft)
        add(Message::tr("at the top left"));
    return text;
}

Message describeChannels(ChannelOrder order)
{
    if (order == ChannelOrder::Grey)
        return Message::tr("grey");
    return Message::literal(order == ChannelOrder::Bgr ? u"BGR"_s : u"RGB"_s);
}

Message describeValueRange(const Preprocessing& preprocessing)
{
    const std::pair<QString, Message> known[]{{u"imagenet"_s, Message::tr("ImageNet mean and deviation")},
                                              {u"unit"_s, Message::tr("0 to 1")},
                                              {u"symmetric"_s, Message::tr("−1 to 1")},
                                              {u"raw"_s, Message::tr("0 to 255")},
                                              {u"caffe"_s, Message::tr("0 to 255, less the ImageNet mean")},
                                              {u"clip"_s, Message::tr("CLIP's mean and deviation")}};
    for (const auto& [name, title] : known) {
        const Preprocessing preset =
            inChannelOrder(presetPreprocessing(name), preprocessing.channelOrder.value_or(ChannelOrder::Rgb));
        if (sameChannelValues(preset.mean, preprocessing.mean)
            && sameChannelValues(preset.deviation, preprocessing.deviation))
            return title;
    }
    return Message::tr("Mean %1, deviation %2")
        .arg(listOfNumbers(preprocessing.mean))
        .arg(listOfNumbers(preprocessing.deviation));
}

bool preparesAlike(Preprocessing one, Preprocessing other)
{
    if (!sameChannelValues(one.mean, other.mean) || !sameChannelValues(one.deviation, other.deviation))
        return false;
    for (Preprocessing* each : {&one, &other}) {
        each->preset.clear();
        each->mean.clear();
        each->deviation.clear();
        if (each->resize != ResizeMode::CentreCrop)
            each->cropFraction.reset();
    }
    return one == other;
}

Message describePreprocessing(const Preprocessing& preprocessing)
{
    return Message::tr("%1, %2, %3, %4, %5, mean %6, deviation %7")
        .arg(describeSize(preprocessing))
        .arg(describeResize(preprocessing))
        .arg(describeInterpolation(preprocessing.interpolation.value_or(Interpolation::Bilinear)))
        .arg(describeChannels(preprocessing.channelOrder.value_or(ChannelOrder::Rgb)))
        .arg(Message::literal(preprocessing.layout == ImageLayout::Nhwc ? u"NHWC"_s : u"NCHW"_s))
        .arg(listOfNumbers(preprocessing.mean))
        .arg(listOfNumbers(preprocessing.deviation));
}

} // namespace ql
