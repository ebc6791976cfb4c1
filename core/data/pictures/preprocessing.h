#pragma once

#include <QSize>
#include <QString>

#include <cstdint>
#include <optional>
#include <vector>

namespace ql {

enum class ChannelOrder : std::uint8_t { Rgb, Bgr, Grey };
/// The first three give every picture the same size. The others keep its proportions, so that sizes differ.
enum class ResizeMode : std::uint8_t { Stretch, CentreCrop, Letterbox, ShortestSide, LongestSide, NearestSide, None };
/// Pillow's filters, and OpenCV's INTER_LINEAR, which does not smooth when it shrinks.
enum class Interpolation : std::uint8_t { Nearest, Bilinear, Bicubic, Lanczos, Box, Hamming, OpenCv };
enum class ImageLayout : std::uint8_t { Nchw, Nhwc };
/// Nearest takes ties to the even number, as Python does. Up goes from whole pixels up to a multiple.
enum class SideRounding : std::uint8_t { Nearest, HalfUp, Down, Up };
/// The centres differ by a pixel where an odd number is cut or added: the first is torchvision's, the second
/// transformers'.
enum class PicturePlacement : std::uint8_t { Centre, CentreFloor, TopLeft };
/// Zero is the value that the model gets, after the mean and deviation.
enum class PadFill : std::uint8_t { Value, Zero, Mean, Mirror };
enum class AlphaHandling : std::uint8_t { Drop, White };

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
    /// The border's grey, 0..255.
    std::optional<int> padValue;

    // Few pipelines need the rest, so it may be absent from a resolved preprocessing too.

    /// The picture is resized for this size, and then cut or padded to `size`.
    std::optional<QSize> resizeTo;
    /// With ShortestSide, the most that the other side may have.
    std::optional<int> longestSide;
    /// Where sizes differ, the sides are resized to a multiple of this,
    std::optional<int> multipleOf;
    /// and then padded to a multiple of this.
    std::optional<int> padMultiple;
    std::optional<SideRounding> rounding;
    std::optional<PicturePlacement> placement;
    std::optional<PadFill> padFill;
    std::optional<AlphaHandling> alpha;

    bool operator==(const Preprocessing&) const = default;
};

} // namespace ql
