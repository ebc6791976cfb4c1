#include "core/data/pictures/fed_picture.h"

#include "core/data/pictures/picture_inputs.h"
#include "core/data/pictures/resample.h"

#include <algorithm>
#include <cmath>

namespace ql {
namespace {

Message fedChannelName(const Preprocessing* preprocessing, int channel)
{
    if (!preprocessing)
        return Message::tr("Channel %1").arg(channel);
    if (preprocessing->channelOrder == ChannelOrder::Grey)
        return Message::tr("Grey");
    const std::array colours{Message::tr("Red"), Message::tr("Green"), Message::tr("Blue")};
    return colours.at(preprocessing->channelOrder == ChannelOrder::Bgr ? 2 - channel : channel);
}

std::vector<std::vector<float>> fedPlanes(const Tensor& tensor, size_t channels, size_t area, bool interleaved)
{
    std::vector<float> values(channels * area);
    tensor.readFloats(0, values);
    std::vector planes(channels, std::vector<float>(area));
    for (size_t channel = 0; channel < channels; ++channel) {
        for (size_t pixel = 0; pixel < area; ++pixel)
            planes[channel][pixel] = values[interleaved ? pixel * channels + channel : channel * area + pixel];
    }
    return planes;
}

} // namespace

FedPicture fedPicture(const Tensor& tensor, const Preprocessing* preprocessing)
{
    const std::optional<ImageLayout> layout = preprocessing ? preprocessing->layout : pictureLayoutOf(tensor.shape());
    if (!layout || tensor.type() == DataType::String || tensor.size() == 0
        || tensor.size() > std::numeric_limits<int>::max())
        return {};
    const auto fromEnd = [&](int axis) { return static_cast<int>(tensor.shape().at(tensor.rank() - axis)); };
    const bool interleaved = layout == ImageLayout::Nhwc;
    FedPicture fed{.pixels = blankPicture({fromEnd(interleaved ? 2 : 1), fromEnd(interleaved ? 3 : 2)})};
    const size_t area = static_cast<size_t>(fed.pixels.width()) * fed.pixels.height();
    const auto planes = fedPlanes(tensor, fromEnd(interleaved ? 1 : 3), area, interleaved);

    double largest = std::numeric_limits<float>::min();
    for (const std::vector<float>& plane : planes) {
        const Extremes range = extremesOf(plane);
        fed.channels.push_back({fedChannelName(preprocessing, static_cast<int>(fed.channels.size())), range});
        largest = std::max<double>({largest, -range.low, range.high});
    }
    const auto level = [&](size_t pixel, size_t colour) {
        const float value = planes[colour % planes.size()][pixel];
        return std::isfinite(value) ? static_cast<int>(std::lround(127.5 * (1 + value / largest))) : 0;
    };
    auto* pixels = reinterpret_cast<QRgb*>(fed.pixels.bits());
    for (size_t pixel = 0; pixel < area; ++pixel)
        pixels[pixel] = qRgb(level(pixel, 0), level(pixel, 1), level(pixel, 2));
    return fed;
}

} // namespace ql
