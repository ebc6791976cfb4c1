#pragma once

#include "core/base/enum_names.h"
#include "core/data/pictures/preprocessing.h"

namespace ql {

template <> inline constexpr std::array enumNames<ChannelOrder>{"rgb", "bgr", "grey"};
template <>
inline constexpr std::array enumNames<ResizeMode>{"stretch",      "centre_crop",  "letterbox", "shortest_side",
                                                  "longest_side", "nearest_side", "none"};
template <>
inline constexpr std::array enumNames<Interpolation>{"nearest", "bilinear", "bicubic", "lanczos",
                                                     "box",     "hamming",  "opencv"};
template <> inline constexpr std::array enumNames<ImageLayout>{"nchw", "nhwc"};
template <> inline constexpr std::array enumNames<SideRounding>{"nearest", "half_up", "down", "up"};
template <> inline constexpr std::array enumNames<PicturePlacement>{"centre", "centre_floor", "top_left"};
template <> inline constexpr std::array enumNames<PadFill>{"value", "zero", "mean", "mirror"};
template <> inline constexpr std::array enumNames<AlphaHandling>{"drop", "white"};

} // namespace ql
