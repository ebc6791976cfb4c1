#include "core/data/arrays/array_fitting.h"

#include "core/base/error.h"
#include "core/data/pictures/picture_inputs.h"
#include "core/data/pictures/resample.h"
#include "core/scheme/reductions.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace ql {
namespace {

bool isLabelArray(const StoredArray& array)
{
    static const QStringList names = u"labels label y targets target classes"_s.split(u' ');
    return names.contains(array.name(), Qt::CaseInsensitive);
}

} // namespace

bool isTokenCompanion(const ModelInput& input)
{
    return isTokenMask(input.name) || input.name.starts_with("token_type_ids") || input.name.starts_with("segment_ids")
        || input.name.starts_with("position_ids");
}

AssignedArrays assignArrays(const StoredArrays& arrays, const std::vector<ModelInput>& inputs, const QString& file)
{
    AssignedArrays assigned{StoredArrays(inputs.size())};
    StoredArrays unclaimed;
    QStringList names;
    for (const auto& array : arrays) {
        names << (array->name().isEmpty() ? toQString(shapeText(array->shape())) : array->name());
        const auto input = std::ranges::find(inputs, array->name().toStdString(), &ModelInput::name);
        if (input != inputs.end())
            assigned.forInputs[input - inputs.begin()] = array;
        else if (isLabelArray(*array))
            assigned.labels = array;
        else if (array->name() == u"stream" && arrays.size() > 1)
            assigned.streams = array;
        else
            unclaimed.push_back(array);
    }
    if (!assigned.forInputs.front() && unclaimed.size() == 1)
        assigned.forInputs.front() = unclaimed.front();
    else if (!unclaimed.empty() && unclaimed.size() <= inputs.size() && unclaimed.front()->name() == u"arr_0"
             && (unclaimed.size() == inputs.size() || !inputs[unclaimed.size()].fallback.isNull()))
        std::ranges::copy(unclaimed, assigned.forInputs.begin());

    for (size_t index = 0; index < inputs.size(); ++index) {
        const ModelInput& input = inputs[index];
        const bool hasDefault = index > 0 && (!input.fallback.isNull() || isTokenCompanion(input) || input.isState);
        if (!assigned.forInputs[index] && !hasDefault) {
            throw Error(
                ErrorKind::InvalidData, file,
                Message::tr("It has no array for the input “%1”. It holds: %2.").arg(input.name).arg(names.join(u", ")),
                Message::tr("Save an .npz file with one array under each input's name: %1.")
                    .arg(inputNamesText(inputs)));
        }
    }
    return assigned;
}

Tensor defaultValueFor(const ModelInput& input, const Tensor& leading)
{
    if (!input.fallback.isNull())
        return input.fallback;
    Shape shape = isTokenCompanion(input) ? leading.shape() : input.dimensions.value_or(Shape{});
    std::ranges::replace(shape, openSize, 1);
    std::vector<std::int64_t> values(elementCount(shape), isTokenMask(input.name) ? 1 : 0);
    if (input.name.starts_with("position_ids"))
        std::iota(values.begin(), values.end(), 0);
    return Tensor::from(std::move(shape), std::move(values)).castTo(input.type);
}

std::optional<Shape> sampleShapeFor(const ModelInput& input, const Shape& shape)
{
    if (input.accepts(shape))
        return shape;
    if (input.rank() < 1)
        return elementCount(shape) == 1 ? std::optional(Shape{}) : std::nullopt;

    ModelInput single = input;
    Shape& wanted = single.dimensions.emplace(input.dimensions.value_or(Shape{}));
    wanted.front() = 1;
    Shape batched = shape;
    batched.insert(batched.begin(), 1);
    for (const Shape& candidate : {shape, batched}) {
        if (single.accepts(candidate))
            return candidate;
    }
    // A grey picture without its channel axis, and the like.
    if (sameLayout(wanted, shape))
        return wanted;
    return {};
}

void refuseShape(const ModelInput& input, const Shape& shape, const QString& file)
{
    const std::optional<ImageLayout> given = pictureLayoutOf(shape);
    const std::optional<ImageLayout> wanted = pictureLayoutOf(input.dimensions.value_or(Shape{}));
    Message remedy = Message::tr("Save samples of the input's shape, with the first axis counting them.");
    if (given && wanted && given != wanted) {
        remedy = wanted == ImageLayout::Nchw
                   ? Message::tr("The model takes channels first: save array.transpose(0, 3, 1, 2).")
                   : Message::tr("The model takes channels last: save array.transpose(0, 2, 3, 1).");
    }
    throw Error(ErrorKind::InvalidData, file,
                Message::tr("An array of shape %1 does not fit the input “%2”, which takes %3.")
                    .arg(shapeText(shape))
                    .arg(input.name)
                    .arg(input.text()),
                remedy);
}

Tensor convertedFor(const ModelInput& input, const Tensor& value, const QString& file)
{
    if (value.type() == input.type)
        return value;
    Tensor converted = value.castTo(input.type);
    for (std::int64_t index = 0; !isFloating(input.type) && index < value.size(); ++index) {
        if (converted.valueAt(index) != value.valueAt(index)) {
            throw Error(ErrorKind::InvalidData, file,
                        Message::tr("The input “%1” takes %2, which cannot hold the value %3.")
                            .arg(input.name)
                            .arg(typeName(input.type))
                            .arg(value.valueAt(index), 'g', 12),
                        Message::tr("Save the array in the input's type."));
        }
    }
    return converted;
}

QImage tensorAsPicture(const Tensor& sample)
{
    const std::optional<ImageLayout> layout = pictureLayoutOf(sample.shape());
    if (!layout || sample.size() == 0 || sample.size() > std::numeric_limits<int>::max())
        return {};
    const auto sizeFromEnd = [&](int axis) { return static_cast<int>(sample.shape()[sample.rank() - axis]); };
    const bool interleaved = layout == ImageLayout::Nhwc;
    const int channels = sizeFromEnd(interleaved ? 1 : 3);
    QImage picture = blankPicture({sizeFromEnd(interleaved ? 2 : 1), sizeFromEnd(interleaved ? 3 : 2)});

    const std::vector<float> values = sample.toFloats();
    const Extremes range = sample.type() == DataType::UInt8 ? Extremes{0, 255} : extremesOf(values);
    const double low = range.low;
    const double gain = range.high > low ? 255 / (range.high - low) : 0;
    const std::int64_t area = std::int64_t{picture.width()} * picture.height();
    const auto level = [&](std::int64_t pixel, int colour) {
        const int channel = colour % channels;
        const float value = values[interleaved ? pixel * channels + channel : channel * area + pixel];
        return std::isfinite(value) ? static_cast<int>(std::lround((value - low) * gain)) : 0;
    };
    auto* pixels = reinterpret_cast<QRgb*>(picture.bits());
    for (std::int64_t pixel = 0; pixel < area; ++pixel)
        pixels[pixel] = qRgb(level(pixel, 0), level(pixel, 1), level(pixel, 2));
    return picture;
}

} // namespace ql
