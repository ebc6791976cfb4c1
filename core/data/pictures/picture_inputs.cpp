#include "core/data/pictures/picture_inputs.h"

#include "core/base/error.h"
#include "core/base/lookup.h"
#include "core/data/data_limits.h"
#include "core/data/pictures/preprocessing_for_input.h"
#include "core/data/pictures/preprocessing_presets.h"

#include <algorithm>
#include <cmath>

namespace ql {
namespace {

/// A multiple of every stride that networks with an open size commonly have.
constexpr int sideWhereOpen = 256;

[[noreturn]] void refusePreprocessing(const ModelInput& input, const Message& cause)
{
    throw Error(
        ErrorKind::InvalidData, {}, cause,
        Message::tr("Change the preprocessing of the input “%1”, which takes %2.").arg(input.name).arg(input.text()));
}

/// The input's channels, height and width, each of which may be open.
struct PictureAxes {
    std::int64_t channels = openSize;
    std::int64_t height = openSize;
    std::int64_t width = openSize;
    /// Pictures must then all have one size.
    bool fixesSize = false;
};

PictureAxes pictureAxesOf(const ModelInput& input, ImageLayout layout)
{
    const int first = input.rank() == 3 ? 0 : 1;
    PictureAxes axes{input.sizeOf(first), input.sizeOf(first + 1), input.sizeOf(first + 2)};
    if (layout == ImageLayout::Nhwc)
        axes = {input.sizeOf(first + 2), input.sizeOf(first), input.sizeOf(first + 1)};
    axes.fixesSize = axes.height != openSize || axes.width != openSize || (first == 1 && input.sizeOf(0) > 1);
    return axes;
}

QSize sizeForInput(const ModelInput& input, const PictureAxes& axes, std::optional<QSize> asked, QSize whereOpen)
{
    const QSize wish = asked.value_or(whereOpen);
    const std::int64_t width = axes.width == openSize ? wish.width() : axes.width;
    const std::int64_t height = axes.height == openSize ? wish.height() : axes.height;
    if (std::min(width, height) < 1 || std::max(width, height) > data_limits::preparedSide) {
        refusePreprocessing(
            input,
            Message::tr("A prepared picture's sides must be from 1 to %1 pixels.").arg(data_limits::preparedSide));
    }
    const QSize size(static_cast<int>(width), static_cast<int>(height));
    if (asked && size != *asked) {
        refusePreprocessing(input, Message::tr("The size is set to %1 wide × %2 high, but the model needs %3 × %4.")
                                       .arg(asked->width())
                                       .arg(asked->height())
                                       .arg(width)
                                       .arg(height));
    }
    return size;
}

void requireUsablePreprocessing(const ModelInput& input, const PictureAxes& axes, const Preprocessing& resolved)
{
    const size_t channels = resolved.channelOrder == ChannelOrder::Grey ? 1 : 3;
    if (axes.channels != openSize && std::cmp_not_equal(axes.channels, channels)) {
        refusePreprocessing(input, Message::tr("The channel order and layout give %1 channels where the model has %2.")
                                       .arg(channels)
                                       .arg(axes.channels));
    }
    for (const std::vector<double>& values : {resolved.mean, resolved.deviation}) {
        if (values.size() != 1 && values.size() != channels)
            refusePreprocessing(input, Message::tr("The mean and deviation need one value, or one for each channel."));
        if (!std::ranges::all_of(values, [](double value) { return std::isfinite(value); }))
            refusePreprocessing(input, Message::tr("The mean and deviation must be finite."));
    }
    if (std::ranges::any_of(resolved.deviation, [](double value) { return value <= 0; }))
        refusePreprocessing(input, Message::tr("The deviation must be above zero."));
    if (!(resolved.cropFraction >= 0.05 && resolved.cropFraction <= 1.0))
        refusePreprocessing(input, Message::tr("The crop fraction must be from 0.05 to 1."));
    if (resolved.padValue < 0 || resolved.padValue > 255)
        refusePreprocessing(input, Message::tr("The letterbox's border must be from 0 to 255."));
}

Preprocessing likeliestPreprocessing(const Model& model, const ModelInput& input, bool grey)
{
    if (input.type == DataType::Int8)
        return {.mean = {128}, .deviation = {1}};
    if (!isFloating(input.type))
        return presetPreprocessing(u"raw"_s);
    const int classes = declaredClassCount(model).value_or(0);
    if (grey || (classes != 1000 && classes != 1001))
        return presetPreprocessing(u"unit"_s);
    // Channels last, or a background class, is the mark of TensorFlow.
    const bool fromTensorFlow = classes == 1001 || input.sizeOf(3) == 3;
    return presetPreprocessing(fromTensorFlow ? u"symmetric"_s : u"imagenet"_s);
}

void noticeUnitScale(const ModelInput& input, const Preprocessing& resolved, Notices& notices)
{
    if (std::ranges::max(resolved.deviation) < 1 && std::ranges::max(resolved.mean) < 1) {
        notices.push_back({"preprocessing_scale",
                           Message::tr("The mean and deviation of “%1” look as if they were for pixels from 0 to 1, "
                                       "but pixels go from 0 to 255 here. Multiply both by 255.")
                               .arg(input.name)});
    }
}

/// An input's shape is the one place for its size, so a picture size only serves an input that was given none.
Preprocessing followingInputShape(Preprocessing user, const ModelInput& input, ImageLayout layout, Notices& notices)
{
    const PictureAxes axes = pictureAxesOf(input, layout);
    if (!user.size || (user.size->width() == axes.width && user.size->height() == axes.height))
        return user;
    notices.push_back({"size_overruled",
                       Message::tr("The shape of “%1” makes pictures %2 wide × %3 high, so the picture size of %4 × %5 "
                                   "is not used.")
                           .arg(input.name)
                           .arg(axes.width)
                           .arg(axes.height)
                           .arg(user.size->width())
                           .arg(user.size->height())});
    user.size = sizeForInput(input, axes, {}, *user.size);
    return user;
}

/// Such settings need nothing from the model's files.
bool isComplete(const Preprocessing& user)
{
    const bool hasGeometry = user.resize && (user.size || user.resize == ResizeMode::None);
    return !user.preset.isEmpty() || (hasGeometry && !user.mean.empty());
}

Preprocessing resolvedOver(const Preprocessing& base, const Preprocessing& user, const ModelInput& input,
                           ImageLayout layout)
{
    const PictureAxes axes = pictureAxesOf(input, layout);
    const Preprocessing plain{.mean = {0},
                              .deviation = {1},
                              .channelOrder = axes.channels == 1 ? ChannelOrder::Grey : ChannelOrder::Rgb,
                              .layout = layout,
                              .resize = ResizeMode::Stretch,
                              .interpolation = Interpolation::Bilinear,
                              .cropFraction = 1,
                              .padValue = 114};
    Preprocessing resolved = overlaid(overlaid(plain, base), user);
    const bool sizeIsAsked = user.size || (base.resize == ResizeMode::None && base.size);
    if (resolved.resize == ResizeMode::None && !axes.fixesSize && !sizeIsAsked)
        resolved.size.reset();
    else
        resolved.size = sizeForInput(input, axes, user.size, base.size.value_or(QSize(sideWhereOpen, sideWhereOpen)));
    if (axes.fixesSize && sizesDiffer(resolved))
        resolved.resizeTo = resolved.size;
    requireUsablePreprocessing(input, axes, resolved);
    return resolved;
}

/// The size that every picture must have for the model or the user. Absent where sizes may differ.
std::optional<QSize> imposedSize(const ModelInput& input, const PictureAxes& axes, const Preprocessing& user,
                                 const Preprocessing& stated)
{
    if (!axes.fixesSize && !user.size)
        return {};
    return sizeForInput(input, axes, user.size, stated.size.value_or(QSize(sideWhereOpen, sideWhereOpen)));
}

Preprocessing resolveForInput(const Model& model, const ModelInput& input, const Preprocessing& user,
                              ImageLayout layout, Notices& notices)
{
    const PictureAxes axes = pictureAxesOf(input, layout);
    const std::optional<StatedPreprocessing> stated = isComplete(user) ? std::nullopt : statedPreprocessing(model);
    const bool guessed = user.preset.isEmpty() && !stated && user.mean.empty() && user.deviation.empty();

    Preprocessing base;
    std::optional<StatedFitting> fitting;
    if (stated) {
        const bool hasMask = std::ranges::any_of(model.graph.inputs, isPixelMask);
        fitting.emplace(*stated, input, user, imposedSize(input, axes, user, stated->values), hasMask);
        base = fitting->values();
    } else if (!user.preset.isEmpty()) {
        base = presetPreprocessing(user.preset);
    } else if (guessed) {
        base = likeliestPreprocessing(model, input, axes.channels == 1);
    }
    Preprocessing resolved = resolvedOver(base, user, input, layout);
    noticeUnitScale(input, resolved, notices);

    if (fitting)
        fitting->tell(resolved, notices);
    if (guessed) {
        notices.push_back(
            {kinds::preprocessingGuessed,
             Message::tr("No preprocessing was given for “%1”, so this was guessed: %2. State what your "
                         "application does with --preprocess, or with --mean and --std. If you do not know, “quantlens "
                         "preprocessing” ranks the conventions (in the window: “Find…”).")
                 .arg(input.name)
                 .arg(describePreprocessing(resolved))});
    }
    // The size of a guessed preset is a guess too.
    const bool sizeIsKnown = user.size || (base.size && !guessed);
    if (resolved.size && !sizeIsKnown && (axes.width == openSize || axes.height == openSize)) {
        notices.push_back(
            {kinds::sizeGuessed,
             Message::tr(
                 "The size of “%1” is open, so pictures were made %2 wide × %3 high. State the "
                 "size that your application uses with --input-shape or --size (in the window: on the Edit page).")
                 .arg(input.name)
                 .arg(resolved.size->width())
                 .arg(resolved.size->height())});
    }
    return resolved;
}

std::optional<ImageLayout> layoutForInput(const ModelInput& input, const Preprocessing& user)
{
    const bool holdsPixels = isFloating(input.type) || input.type == DataType::UInt8 || input.type == DataType::Int8;
    if (!holdsPixels || isPixelMask(input.name) || (input.dimensions && input.rank() != 3 && input.rank() != 4))
        return {};
    if (!input.dimensions)
        return user.layout.value_or(ImageLayout::Nchw);
    const std::optional<ImageLayout> found = pictureLayoutOf(*input.dimensions);
    const bool channelsOpen = input.rank() == 4 && input.sizeOf(1) == openSize && input.sizeOf(3) == openSize;
    if (!found && !channelsOpen)
        return {};
    return user.layout.value_or(found.value_or(ImageLayout::Nchw));
}

} // namespace

Tensor PictureInput::tensorOf(const FittedPicture& picture) const
{
    const Tensor batch = pictureTensor(picture, preprocessing, input.type);
    return input.rank() == 3 ? batch.reshaped({batch.shape().begin() + 1, batch.shape().end()}) : batch;
}

Tensor pixelMaskFor(const ModelInput& input, const PictureGeometry& geometry)
{
    const int rank = input.dimensions ? std::max(input.rank(), 2) : 3;
    const auto sideOf = [&](int axis, int ofCanvas) {
        return input.sizeOf(axis) == openSize ? ofCanvas : input.sizeOf(axis);
    };
    // Some exports fix the mask at a size of its own, since the model resizes it anyway.
    const std::int64_t height = sideOf(rank - 2, geometry.canvas.height());
    const std::int64_t width = sideOf(rank - 1, geometry.canvas.width());
    const QRect content = geometry.content();
    std::vector<std::uint8_t> mask;
    for (std::int64_t y = 0; y < height; ++y) {
        for (std::int64_t x = 0; x < width; ++x) {
            mask.push_back(content.contains(static_cast<int>(x * geometry.canvas.width() / width),
                                            static_cast<int>(y * geometry.canvas.height() / height)));
        }
    }
    Shape shape(rank - 2, 1);
    shape.insert(shape.end(), {height, width});
    return Tensor::from(std::move(shape), std::move(mask)).castTo(input.type);
}

std::optional<ImageLayout> pictureLayoutOf(const Shape& dimensions)
{
    if (dimensions.size() != 3 && dimensions.size() != 4)
        return {};
    const std::int64_t first = dimensions[dimensions.size() - 3];
    const std::int64_t last = dimensions.back();
    if (first == 3 || last == 3)
        return first == 3 ? ImageLayout::Nchw : ImageLayout::Nhwc;
    // At rank 3, an axis of one is more likely the batch of a sequence than a grey channel.
    if (dimensions.size() == 4 && (first == 1 || last == 1))
        return first == 1 ? ImageLayout::Nchw : ImageLayout::Nhwc;
    return {};
}

Preprocessing userPreprocessing(const DataOptions& options, const std::string& input)
{
    return valueIn(options.preprocessing, input, valueIn(options.preprocessing, ""));
}

bool hasPreprocessing(const Model& model, const DataOptions& options, const std::string& input)
{
    return userPreprocessing(options, input) != Preprocessing{} || statedPreprocessing(model).has_value();
}

std::vector<PictureInput> pictureInputs(const Model& model, const DataOptions& options, Notices& notices)
{
    const std::vector<ModelInput> inputs = modelInputs(model, options);
    for (const auto& [name, preprocessing] : options.preprocessing) {
        if (!name.empty())
            requireInputNamed(name, inputs);
    }
    std::vector<PictureInput> result;
    for (const ModelInput& input : inputs) {
        Preprocessing user = userPreprocessing(options, input.name);
        const std::optional<ImageLayout> layout = layoutForInput(input, user);
        if (!layout)
            continue;
        if (options.inputShapes.contains(input.name))
            user = followingInputShape(std::move(user), input, *layout, notices);
        result.push_back({input, resolveForInput(model, input, user, *layout, notices)});
    }
    return result;
}

std::map<std::string, Preprocessing> resolvePreprocessing(const Model& model, const DataOptions& options,
                                                          Notices* notices)
{
    Notices unwanted;
    std::map<std::string, Preprocessing> resolved;
    for (const PictureInput& picture : pictureInputs(model, options, notices ? *notices : unwanted))
        resolved[picture.input.name] = picture.preprocessing;
    return resolved;
}

} // namespace ql
