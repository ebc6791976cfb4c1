#include "core/data/pictures.h"

#include "core/data/resample.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace ql {
namespace {

/// As Pillow's convert(): alpha is dropped, not blended, and grey is ITU-R 601 luma.
QImage opaquePixels(const QImage& picture, bool grey)
{
    if (picture.format() == QImage::Format_RGB32 && !grey)
        return picture;
    QImage pixels = picture.convertToFormat(QImage::Format_ARGB32);
    for (int y = 0; y < pixels.height(); ++y) {
        for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(pixels.scanLine(y)), pixels.width())) {
            const int luma = (qRed(pixel) * 19595 + qGreen(pixel) * 38470 + qBlue(pixel) * 7471 + 0x8000) >> 16;
            pixel = grey ? qRgb(luma, luma, luma) : pixel | qRgb(0, 0, 0);
        }
    }
    return pixels;
}

/// Python's round(), which the usual pipelines use: ties go to the even number.
int roundedToEven(double value)
{
    return static_cast<int>(std::nearbyint(value));
}

/// As torchvision's Resize and CenterCrop.
QImage centreCropped(const QImage& pixels, QSize target, double fraction, Interpolation interpolation)
{
    // The margin keeps 224 / (224 / 232.0) from falling to 231.
    const auto enlarged = [&](int side) { return static_cast<int>(side / fraction + 1e-6); };
    QSize size(enlarged(target.width()), enlarged(target.height()));
    const auto inProportion = [](qint64 side, int to, int from) {
        return static_cast<int>(std::min<qint64>(side * to / from, 1 << 30));
    };
    if (qint64{pixels.width()} * size.height() > qint64{pixels.height()} * size.width())
        size.setWidth(inProportion(pixels.width(), size.height(), pixels.height()));
    else
        size.setHeight(inProportion(pixels.height(), size.width(), pixels.width()));
    const QSize spare = size - target;
    const QPoint corner(roundedToEven(spare.width() / 2.0), roundedToEven(spare.height() / 2.0));
    return resampled(pixels, size, {corner, target}, interpolation);
}

QImage letterboxed(const QImage& pixels, QSize target, int border, Interpolation interpolation)
{
    const double scale = std::min(static_cast<double>(target.width()) / pixels.width(),
                                  static_cast<double>(target.height()) / pixels.height());
    const QSize size =
        QSize(roundedToEven(pixels.width() * scale), roundedToEven(pixels.height() * scale)).expandedTo({1, 1});
    const QImage inner = resampled(pixels, size, {{0, 0}, size}, interpolation);
    QImage boxed = blankPicture(target);
    boxed.fill(qRgb(border, border, border));
    const QSize spare = target - size;
    for (int y = 0; y < size.height(); ++y) {
        std::copy_n(reinterpret_cast<const QRgb*>(inner.constScanLine(y)), size.width(),
                    reinterpret_cast<QRgb*>(boxed.scanLine(y + spare.height() / 2)) + spare.width() / 2);
    }
    return boxed;
}

std::array<float, 256> normalizedLevels(const Preprocessing& preprocessing, size_t channel, DataType type)
{
    const auto forChannel = [&](const std::vector<double>& values) {
        return values.at(values.size() == 1 ? 0 : channel);
    };
    std::array<float, 256> levels{};
    for (size_t level = 0; level < levels.size(); ++level) {
        const double value =
            (static_cast<double>(level) - forChannel(preprocessing.mean)) / forChannel(preprocessing.deviation);
        const double lowest = type == DataType::Int8 ? -128 : 0;
        levels[level] =
            static_cast<float>(isFloating(type) ? value : std::clamp(std::nearbyint(value), lowest, lowest + 255));
    }
    return levels;
}

} // namespace

QImage preparedPicture(const QImage& picture, const Preprocessing& preprocessing)
{
    if (picture.isNull())
        return {};
    const QImage pixels = opaquePixels(picture, preprocessing.channelOrder == ChannelOrder::Grey);
    const QSize target = preprocessing.size.value_or(picture.size());
    const Interpolation interpolation = preprocessing.interpolation.value_or(Interpolation::Bilinear);
    if (preprocessing.resize == ResizeMode::CentreCrop)
        return centreCropped(pixels, target, preprocessing.cropFraction.value_or(1), interpolation);
    if (preprocessing.resize == ResizeMode::Letterbox)
        return letterboxed(pixels, target, preprocessing.padValue.value_or(0), interpolation);
    return resampled(pixels, target, {{0, 0}, target}, interpolation);
}

Tensor pictureTensor(const QImage& picture, const Preprocessing& preprocessing, DataType type)
{
    const QImage prepared = preparedPicture(picture, preprocessing);
    const std::int64_t width = prepared.width();
    const std::int64_t height = prepared.height();
    const std::int64_t channels = preprocessing.channelOrder == ChannelOrder::Grey ? 1 : 3;
    const bool interleaved = preprocessing.layout == ImageLayout::Nhwc;
    const std::span pixels(reinterpret_cast<const QRgb*>(prepared.constBits()), width * height);

    std::vector<float> values(pixels.size() * channels);
    const std::int64_t step = interleaved ? channels : 1;
    for (int channel = 0; channel < channels; ++channel) {
        const std::array<float, 256> levels = normalizedLevels(preprocessing, channel, type);
        const int shift = 8 * (preprocessing.channelOrder == ChannelOrder::Bgr ? channel : 2 - channel);
        std::int64_t index = interleaved ? channel : channel * width * height;
        for (const QRgb pixel : pixels) {
            values[index] = levels[(pixel >> shift) & 0xff];
            index += step;
        }
    }
    Shape shape = interleaved ? Shape{1, height, width, channels} : Shape{1, channels, height, width};
    return Tensor::from(std::move(shape), std::move(values)).castTo(type);
}

} // namespace ql
