#include "core/data/pictures/picture_geometry.h"
#include "core/data/pictures/picture_processors.h"
#include "core/data/pictures/stated_preprocessing.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

// Reads the settings of one of transformers' image processors. They resize, crop, rescale, normalize and pad, in that
// order.

namespace ql {
namespace {

/// The settings as the processor sees them: the file's values over its defaults, for the keys that it acts on.
class ProcessorSettings {
public:
    ProcessorSettings(JsonField config, PictureProcessor processor)
        : m_config(std::move(config))
        , m_processor(std::move(processor))
    {
    }

    ProcessorSizing sizing() const { return m_processor.sizing; }
    bool actsOn(const QString& key) const { return m_processor.defaults.contains(currentName(key)); }

    JsonField operator[](const QString& key) const
    {
        if (!actsOn(key))
            return {{}, {}, ErrorKind::Internal};
        for (const QString& name : {key, m_otherNames.value(key, key)}) {
            if (JsonField field = m_config[name]; field.isPresent())
                return field;
        }
        return {m_processor.defaults[key], {}, ErrorKind::Internal};
    }

    bool has(const QString& key) const { return (*this)[key].isPresent(); }
    bool isOn(const QString& key) const { return has(key) && (*this)[key].boolean(); }
    /// Absent where the key is, and where it is 0 or 1, which change nothing.
    std::optional<int> multiple(const QString& key) const
    {
        return (*this)[key].value().toDouble() > 1 ? std::optional(statedSide((*this)[key])) : std::nullopt;
    }

    /// Lets `mean` and `std` serve, as they do in processors from outside transformers.
    void acceptShortNames() { m_otherNames.insert({{u"image_mean"_s, u"mean"_s}, {u"image_std"_s, u"std"_s}}); }

private:
    QString currentName(const QString& key) const { return m_otherNames.key(key, key); }

    JsonField m_config;
    PictureProcessor m_processor;
    QMap<QString, QString> m_otherNames{{u"do_flip_channel_order"_s, u"do_flip_channels"_s},
                                        {u"do_pad"_s, u"pad_and_return_pixel_mask"_s}};
};

QString processorNameIn(const JsonField& config)
{
    static const QRegularExpression ending(u"(ImageProcessor|FeatureExtractor)(Fast|Pil)?$"_s);
    const QJsonValue& json = config.value();
    QString name = json[u"image_processor_type"].toString(json[u"feature_extractor_type"].toString());
    const QString stem = QString(name).remove(ending);
    return stem.isEmpty() ? name : stem;
}

void readProcessorValues(const ProcessorSettings& settings, StatedPreprocessing& stated)
{
    const bool rescales = settings.isOn(u"do_rescale"_s);
    const double fullScale = rescales ? 1 / settings[u"rescale_factor"_s].number(1e-9, 1e9) : 1;
    Preprocessing& values = stated.values;
    values.mean = {0};
    values.deviation = {fullScale};
    if (settings.isOn(u"do_normalize"_s) && settings.has(u"image_mean"_s))
        values.mean = statedNumbers(settings[u"image_mean"_s], fullScale);
    if (settings.isOn(u"do_normalize"_s) && settings.has(u"image_std"_s))
        values.deviation = statedNumbers(settings[u"image_std"_s], fullScale);

    if (rescales && settings.isOn(u"rescale_offset"_s)) {
        for (double& mean : values.mean)
            mean += fullScale;
    }
    // EfficientNet's processor divides by the deviation once more.
    if (settings.isOn(u"include_top"_s) && settings.has(u"image_std"_s)) {
        const std::vector<double> again = statedNumbers(settings[u"image_std"_s], 1);
        values.deviation.resize(again.size(), values.deviation.front());
        std::ranges::transform(values.deviation, again, values.deviation.begin(), std::multiplies());
    }
    if (settings.isOn(u"do_flip_channel_order"_s)) {
        values.channelOrder = ChannelOrder::Bgr;
        // No known processor does both, so it is open which order the numbers are in.
        if (values.mean.size() > 1 || values.deviation.size() > 1)
            stated.unfollowedKeys << u"do_flip_channel_order"_s;
    }
    if (settings.isOn(u"do_convert_rgb"_s))
        values.alpha = AlphaHandling::White;
}

/// A number, [height, width], or an object with both.
QSize heightAndWidthIn(const JsonField& field)
{
    if (field.value().isDouble())
        return {statedSide(field), statedSide(field)};
    if (field.value().toArray().size() == 2)
        return {statedSide(field.items()[1]), statedSide(field.items()[0])};
    return {statedSide(field[u"width"_s]), statedSide(field[u"height"_s])};
}

/// What a `size` that is one number means. Otherwise it is both sides.
bool numberIsShorterSide(const ProcessorSettings& settings)
{
    if (settings.has(u"default_to_square"_s))
        return !settings.isOn(u"default_to_square"_s);
    const bool isOpen = settings.actsOn(u"default_to_square"_s);
    return isOpen && (settings.has(u"max_size"_s) || settings.has(u"crop_pct"_s) || settings.isOn(u"do_center_crop"_s));
}

/// False where `size` has a form that is not known.
bool readProcessorSize(const ProcessorSettings& settings, Preprocessing& values)
{
    const JsonField size = settings[u"size"_s];
    const auto holds = [&](QStringView key) { return size.value()[key].isDouble(); };
    const auto square = [](const JsonField& side) { return QSize(statedSide(side), statedSide(side)); };
    if (size.value().isDouble() && numberIsShorterSide(settings)) {
        values.resize = ResizeMode::ShortestSide;
        values.size = square(size);
        values.longestSide = settings.multiple(u"max_size"_s);
    } else if (holds(u"shortest_edge")) {
        values.resize = ResizeMode::ShortestSide;
        values.size = square(size[u"shortest_edge"_s]);
        if (holds(u"longest_edge"))
            values.longestSide = statedSide(size[u"longest_edge"_s]);
    } else if (holds(u"max_height") && holds(u"max_width")) {
        values.resize = ResizeMode::LongestSide;
        values.size = {statedSide(size[u"max_width"_s]), statedSide(size[u"max_height"_s])};
        values.rounding = SideRounding::Down;
    } else if (holds(u"longest_edge")) {
        values.resize = ResizeMode::LongestSide;
        values.size = square(size[u"longest_edge"_s]);
        values.rounding = SideRounding::HalfUp;
    } else if (!size.value().isObject() || (holds(u"height") && holds(u"width"))) {
        values.resize = ResizeMode::Stretch;
        values.size = heightAndWidthIn(size);
    }
    return values.resize.has_value();
}

void resizeToMultiples(Preprocessing& values, std::optional<int> multiple, SideRounding rounding)
{
    if (!multiple)
        return;
    values.multipleOf = multiple;
    values.rounding = rounding;
    if (values.resize == ResizeMode::Stretch) {
        values.size = geometryOf(*values.size, values).resized.size();
        values.multipleOf.reset();
        values.rounding.reset();
    }
}

void applyProcessorSizing(const ProcessorSettings& settings, Preprocessing& values)
{
    const QSize size = *values.size;
    const bool byShorterSide = values.resize == ResizeMode::ShortestSide;
    if (settings.has(u"crop_pct"_s)) {
        const double fraction = settings[u"crop_pct"_s].number(0.05, 20);
        if (settings.sizing() == ProcessorSizing::PoolFormer) {
            values.size = dividedSize(size, fraction);
            values.resize = size.width() == size.height() ? ResizeMode::ShortestSide : ResizeMode::Stretch;
        } else if (size.height() < 384) {
            // ConvNeXt's processor, which ResNets use too, crops only below this size.
            values.resize = ResizeMode::ShortestSide;
            values.placement = PicturePlacement::CentreFloor;
            cropAfterResizing(values, dividedSize(size, fraction), size, fraction);
        } else {
            values.resize = ResizeMode::Stretch;
        }
    }
    if (settings.sizing() == ProcessorSizing::Levit && byShorterSide) {
        const auto side = static_cast<int>(256.0 / 224 * size.height());
        values.size = {side, side};
    }
    if (settings.isOn(u"keep_aspect_ratio"_s) && values.resize == ResizeMode::Stretch)
        values.resize = ResizeMode::NearestSide;
    resizeToMultiples(values, settings.multiple(u"ensure_multiple_of"_s), SideRounding::Nearest);
    if (settings.sizing() == ProcessorSizing::Yolos && byShorterSide)
        resizeToMultiples(values, 16, SideRounding::Down);
    if (settings.sizing() == ProcessorSizing::UpToDivisor)
        resizeToMultiples(values, settings.multiple(u"size_divisor"_s), SideRounding::Up);
}

void readProcessorResizing(const ProcessorSettings& settings, StatedPreprocessing& stated)
{
    Preprocessing& values = stated.values;
    if (!settings.isOn(u"do_resize"_s)) {
        values.resize = ResizeMode::None;
        stated.sizeKey = u"do_resize"_s;
        return;
    }
    constexpr std::array pillowsFilters{Interpolation::Nearest, Interpolation::Lanczos, Interpolation::Bilinear,
                                        Interpolation::Bicubic, Interpolation::Box,     Interpolation::Hamming};
    if (const int filter = settings[u"resample"_s].value().toInt(-1);
        filter >= 0 && filter < std::ssize(pillowsFilters))
        values.interpolation = pillowsFilters[filter];
    else
        stated.unfollowedKeys << u"resample"_s;

    if (settings.sizing() == ProcessorSizing::Glpn) {
        values.resize = ResizeMode::None;
        stated.sizeKey = u"size_divisor"_s;
        resizeToMultiples(values, settings.multiple(u"size_divisor"_s), SideRounding::Down);
    } else if (settings.has(u"size"_s)) {
        if (readProcessorSize(settings, values))
            applyProcessorSizing(settings, values);
        else
            stated.unfollowedKeys << u"size"_s;
    }
}

bool isCutOrPadded(const Preprocessing& values)
{
    return values.resizeTo || values.resize == ResizeMode::CentreCrop
        || (values.resize == ResizeMode::None && values.size);
}

void readProcessorCrop(const ProcessorSettings& settings, StatedPreprocessing& stated)
{
    if (!settings.isOn(u"do_center_crop"_s))
        return;
    Preprocessing& values = stated.values;
    const std::optional<QSize> crop =
        settings.has(u"crop_size"_s) ? std::optional(heightAndWidthIn(settings[u"crop_size"_s])) : std::nullopt;
    if (!crop || isCutOrPadded(values)) {
        if (crop != values.size)
            stated.unfollowedKeys << u"do_center_crop"_s;
        return;
    }
    stated.sizeKey = u"crop_size"_s;
    values.placement = PicturePlacement::CentreFloor;
    if (values.resize == ResizeMode::None) {
        values.size = crop;
        values.padValue = 0;
    } else {
        values.resize = values.resize.value_or(ResizeMode::ShortestSide);
        cropAfterResizing(values, values.size.value_or(*crop), *crop);
    }
}

void padToSize(Preprocessing& values, QSize padded)
{
    if (values.resize == ResizeMode::LongestSide)
        values.resize = ResizeMode::Letterbox;
    const bool sizeIsTheBox = values.resize == ResizeMode::Letterbox && values.size == padded;
    if (!sizeIsTheBox && values.resize != ResizeMode::None)
        values.resizeTo = values.size;
    values.size = padded;
    values.padFill = PadFill::Zero;
}

void readProcessorPadding(const ProcessorSettings& settings, bool isKnown, StatedPreprocessing& stated)
{
    if (!settings.isOn(u"do_pad"_s))
        return;
    Preprocessing& values = stated.values;
    if (settings.sizing() == ProcessorSizing::Swin2Sr) {
        values.padMultiple = statedSide(settings[settings.has(u"pad_size"_s) ? u"pad_size"_s : u"size_divisor"_s]);
        values.padFill = PadFill::Mirror;
        values.placement = PicturePlacement::TopLeft;
        stated.sizeKey = u"do_pad"_s;
    } else if (settings.sizing() == ProcessorSizing::Dpt) {
        if (const std::optional<int> multiple = settings.multiple(u"size_divisor"_s); multiple && sizesDiffer(values)) {
            values.padMultiple = multiple;
            values.padFill = PadFill::Zero;
        } else if (multiple && values.size) {
            padToSize(values, geometryOf(*values.size, {.resize = ResizeMode::None, .padMultiple = multiple}).canvas);
        }
    } else if (!settings.has(u"pad_size"_s)) {
        // The known processors then pad to the largest picture of a batch, which leaves a single one as it is.
        if (!isKnown)
            stated.unfollowedKeys << u"do_pad"_s;
    } else if (const QSize padded = heightAndWidthIn(settings[u"pad_size"_s]); !isCutOrPadded(values)) {
        padToSize(values, padded);
        values.placement = PicturePlacement::TopLeft;
        stated.sizeKey = u"pad_size"_s;
    } else if (padded != values.size) {
        stated.unfollowedKeys << u"pad_size"_s;
    }
}

/// A known processor's code ignores the rest, but whoever wrote them may have had another processor in mind.
QStringList keysNotActedOn(const JsonField& config, const ProcessorSettings& settings, bool isKnown)
{
    // Saving a processor writes these out, whether or not it acts on them.
    static const QStringList savedByAll =
        u"size crop_size resample do_resize image_mean image_std do_normalize default_to_square"_s.split(u' ');
    QStringList keys;
    for (const QString& key : config.keys()) {
        const bool isOff = !config[key].isPresent() || config[key].value() == QJsonValue(false);
        if (!isOff && !settings.actsOn(key) && !isPixelNeutralKey(key) && !(isKnown && savedByAll.contains(key)))
            keys << key;
    }
    return keys;
}

} // namespace

StatedPreprocessing readProcessorConfig(const JsonField& config, const QString& modelType)
{
    const QString name = processorNameIn(config);
    const std::optional<PictureProcessor> known = findPictureProcessor(name, modelType);
    ProcessorSettings settings(config, known.value_or(generalPictureProcessor()));
    StatedPreprocessing stated{.sizeKey = u"size"_s};
    if (!known) {
        settings.acceptShortNames();
        stated.unknownProcessor = name;
        if (config.value()[u"do_normalize"].toBool()
            && !(settings.has(u"image_mean"_s) && settings.has(u"image_std"_s)))
            stated.unfollowedKeys << u"do_normalize"_s;
    }
    // The repository's own code then takes the place of the processor that the file names.
    if (const QJsonValue own = config.value()[u"auto_map"][u"AutoImageProcessor"]; own.isString())
        stated.unknownProcessor = own.toString();

    readProcessorValues(settings, stated);
    readProcessorResizing(settings, stated);
    readProcessorCrop(settings, stated);
    readProcessorPadding(settings, known.has_value(), stated);
    stated.unfollowedKeys += keysNotActedOn(config, settings, known.has_value());
    return stated;
}

} // namespace ql
