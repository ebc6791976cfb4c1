#include "core/parity/task/planes.h"

#include "core/data/pictures/picture_inputs.h"
#include "core/parity/task/task_setup.h"
#include <cmath>

namespace ql {

std::optional<Planes> planesOf(const Tensor& tensor)
{
    if (!holdsNumbers(tensor) || tensor.rank() < 2 || tensor.size() == 0
        || tensor.size() > std::numeric_limits<int>::max())
        return std::nullopt;
    const auto fromEnd = [&](int axis) {
        return axis > tensor.rank() ? 1 : static_cast<int>(tensor.shape()[tensor.rank() - axis]);
    };
    constexpr int mostColours = 4;
    if (fromEnd(1) <= mostColours && fromEnd(3) > mostColours)
        return Planes{tensor.castTo(DataType::Float), fromEnd(1), fromEnd(3), fromEnd(2), true};
    return Planes{tensor.castTo(DataType::Float), fromEnd(3), fromEnd(2), fromEnd(1)};
}

QImage pictureOf(const Planes& planes, Range range)
{
    // A network overshoots black and white a little, and its users cut that off.
    for (const Range usual : {Range{0, 1}, Range{-1, 1}, Range{0, 255}}) {
        const double slack = (usual.high - usual.low) / 4;
        if (std::abs(range.low - usual.low) < slack && std::abs(range.high - usual.high) < slack)
            range = usual;
    }
    QImage picture(planes.width, planes.height, QImage::Format_RGB888);
    for (int y = 0; y < planes.height; ++y) {
        uchar* row = picture.scanLine(y);
        for (int at = 0; at < 3 * planes.width; ++at) {
            const double level =
                (planes.at(planes.channels < 3 ? 0 : at % 3, y, at / 3) - range.low) / (range.high - range.low);
            row[at] = static_cast<uchar>(level > 0 ? std::lround(255 * std::min(level, 1.0)) : 0);
        }
    }
    return picture;
}

const Tensor* pictureIn(const Feed& feed)
{
    for (const auto& [name, value] : feed.inputs) {
        // Without a batch axis, only three colours tell a picture from a sequence of vectors.
        const bool batched = value.rank() == 4 || (value.rank() == 3 && value.shape()[0] == 3);
        if (batched && !isPixelMask(name) && pictureLayoutOf(value.shape()))
            return &value;
    }
    return nullptr;
}

Canvas canvasOf(const Feed& feed)
{
    const Tensor* picture = pictureIn(feed);
    if (!picture)
        return {};
    const int last = picture->rank() - (pictureLayoutOf(picture->shape()) == ImageLayout::Nhwc ? 2 : 1);
    return {QSize(static_cast<int>(picture->shape()[last]), static_cast<int>(picture->shape()[last - 1])),
            std::ranges::any_of(feed.inputs, [](const auto& input) { return isPixelMask(input.first); })};
}

} // namespace ql
