#include "core/data/pictures/pictures.h"

#include "core/base/error.h"
#include "core/data/data_limits.h"
#include "core/data/pictures/resample.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace ql {
namespace {

constexpr int coloursPerPixel = 3;

QRgb overWhite(QRgb pixel)
{
    const auto blended = [alpha = qAlpha(pixel)](int level) {
        return (level * alpha + 255 * (255 - alpha) + 127) / 255;
    };
    return qRgb(blended(qRed(pixel)), blended(qGreen(pixel)), blended(qBlue(pixel)));
}

/// As Pillow's convert(): alpha is dropped unless it is asked for, and grey is ITU-R 601 luma.
QImage opaquePixels(const QImage& picture, const Preprocessing& preprocessing)
{
    const bool grey = preprocessing.channelOrder == ChannelOrder::Grey;
    if (picture.format() == QImage::Format_RGB32 && !grey)
        return picture;
    const bool blend = preprocessing.alpha == AlphaHandling::White && picture.hasAlphaChannel();
    QImage pixels = picture.convertToFormat(QImage::Format_ARGB32);
    for (int y = 0; y < pixels.height(); ++y) {
        for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(pixels.scanLine(y)), pixels.width())) {
            pixel = blend ? overWhite(pixel) : pixel;
            const int luma = (qRed(pixel) * 19595 + qGreen(pixel) * 38470 + qBlue(pixel) * 7471 + 0x8000) >> 16;
            pixel = grey ? qRgb(luma, luma, luma) : pixel | qRgb(0, 0, 0);
        }
    }
    return pixels;
}

/// `position` on an axis of `length` that is mirrored at both ends, with the edge repeated.
int mirroredInto(int position, int length)
{
    const int turn = (position % (2 * length) + 2 * length) % (2 * length);
    return turn < length ? turn : 2 * length - 1 - turn;
}

/// Writes one colour of the whole canvas, `step` apart, as `levels` translate it.
void paintColour(const FittedPicture& picture, int colour, const std::array<float, 256>& levels,
                 std::optional<float> border, float* values, std::int64_t step)
{
    const QRect content = picture.geometry.content();
    const int left = content.x();
    const int width = content.width();
    const int right = picture.geometry.canvas.width() - left;
    for (int y = -content.y(); y < picture.geometry.canvas.height() - content.y(); ++y) {
        const uchar* row = picture.pixels.constScanLine(mirroredInto(y, content.height())) + colour;
        const bool rowInside = y >= 0 && y < content.height();
        for (int x = -left; x < right; ++x, values += step) {
            if (rowInside && x >= 0 && x < width)
                *values = levels[row[x * coloursPerPixel]];
            else
                *values = border ? *border : levels[row[mirroredInto(x, width) * coloursPerPixel]];
        }
    }
}

double valueForChannel(const std::vector<double>& values, size_t channel)
{
    return values.at(values.size() == 1 ? 0 : channel);
}

/// The pixel value that the border has in one of the model's channels. Absent where it mirrors the picture.
std::optional<uchar> borderLevel(const Preprocessing& preprocessing, size_t channel)
{
    const PadFill fill = preprocessing.padFill.value_or(PadFill::Value);
    if (fill == PadFill::Mirror)
        return {};
    const double level =
        fill == PadFill::Value ? preprocessing.padValue.value_or(0) : valueForChannel(preprocessing.mean, channel);
    return static_cast<uchar>(std::clamp(std::nearbyint(level), 0.0, 255.0));
}

std::array<float, 256> normalizedLevels(const Preprocessing& preprocessing, size_t channel, DataType type)
{
    std::array<float, 256> levels{};
    for (size_t level = 0; level < levels.size(); ++level) {
        const double value = (static_cast<double>(level) - valueForChannel(preprocessing.mean, channel))
                           / valueForChannel(preprocessing.deviation, channel);
        const double lowest = type == DataType::Int8 ? -128 : 0;
        levels[level] =
            static_cast<float>(isFloating(type) ? value : std::clamp(std::nearbyint(value), lowest, lowest + 255));
    }
    return levels;
}

int colourOfChannel(const Preprocessing& preprocessing, int channel)
{
    return preprocessing.channelOrder == ChannelOrder::Bgr ? 2 - channel : channel;
}

} // namespace

PictureGeometry checkedGeometryOf(QSize original, const Preprocessing& preprocessing)
{
    const PictureGeometry geometry = geometryOf(original, preprocessing);
    if (std::max(geometry.canvas.width(), geometry.canvas.height()) > data_limits::preparedSide) {
        throw Error(
            ErrorKind::InvalidData, {},
            Message::tr("A prepared picture's sides must be from 1 to %1 pixels.").arg(data_limits::preparedSide));
    }
    return geometry;
}

FittedPicture fittedPicture(const QImage& picture, const Preprocessing& preprocessing)
{
    const PictureGeometry geometry = checkedGeometryOf(picture.size(), preprocessing);
    const QRect window = geometry.content().translated(-geometry.resized.topLeft());
    const QImage pixels = resampled(opaquePixels(picture, preprocessing), geometry.resized.size(), window,
                                    preprocessing.interpolation.value_or(Interpolation::Bilinear));
    return {pixels.convertToFormat(QImage::Format_RGB888), geometry};
}

Preprocessing fittingPartOf(Preprocessing preprocessing)
{
    preprocessing.preset.clear();
    preprocessing.mean.clear();
    preprocessing.deviation.clear();
    preprocessing.layout.reset();
    preprocessing.padValue.reset();
    if (preprocessing.channelOrder != ChannelOrder::Grey)
        preprocessing.channelOrder.reset();
    return preprocessing;
}

Tensor pictureTensor(const FittedPicture& picture, const Preprocessing& preprocessing, DataType type)
{
    const std::int64_t width = picture.geometry.canvas.width();
    const std::int64_t height = picture.geometry.canvas.height();
    const std::int64_t channels = preprocessing.channelOrder == ChannelOrder::Grey ? 1 : coloursPerPixel;
    const bool interleaved = preprocessing.layout == ImageLayout::Nhwc;

    std::vector<float> values(width * height * channels);
    for (int channel = 0; channel < channels; ++channel) {
        const std::array<float, 256> levels = normalizedLevels(preprocessing, channel, type);
        std::optional<float> border;
        if (const std::optional<uchar> level = borderLevel(preprocessing, channel))
            border = preprocessing.padFill == PadFill::Zero ? 0 : levels[*level];
        paintColour(picture, colourOfChannel(preprocessing, channel), levels, border,
                    values.data() + (interleaved ? channel : channel * width * height), interleaved ? channels : 1);
    }
    Shape shape = interleaved ? Shape{1, height, width, channels} : Shape{1, channels, height, width};
    return Tensor::from(std::move(shape), std::move(values)).castTo(type);
}

} // namespace ql
