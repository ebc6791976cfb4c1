#pragma once

#include <QSize>
#include <QString>

#include <cstdint>
#include <optional>
#include <vector>

namespace ql {

enum class ChannelOrder : std::uint8_t { Rgb, Bgr, Grey };
enum class ResizeMode : std::uint8_t { Stretch, CentreCrop, Letterbox };
enum class Interpolation : std::uint8_t { Nearest, Bilinear, Bicubic };
enum class ImageLayout : std::uint8_t { Nchw, Nhwc };

/// How a picture becomes one input. What is absent comes from the preset, then from the model.
struct Preprocessing {
    QString preset;
    /// On the 0..255 scale, in the model's channel order: one value, or one for each channel.
    std::vector<double> mean;
    std::vector<double> deviation;
    std::optional<ChannelOrder> channelOrder;
    std::optional<ImageLayout> layout;
    std::optional<QSize> size;
    std::optional<ResizeMode> resize;
    std::optional<Interpolation> interpolation;
    /// The share of the shorter side that a centre crop keeps.
    std::optional<double> cropFraction;
    /// The letterbox's border, 0..255.
    std::optional<int> padValue;

    bool operator==(const Preprocessing&) const = default;
};

} // namespace ql
