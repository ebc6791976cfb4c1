#pragma once

#include "core/base/enum_names.h"
#include "core/data/preprocessing.h"

namespace ql {

template <> inline constexpr std::array enumNames<ChannelOrder>{"rgb", "bgr", "grey"};
template <> inline constexpr std::array enumNames<ResizeMode>{"stretch", "centre_crop", "letterbox"};
template <> inline constexpr std::array enumNames<Interpolation>{"nearest", "bilinear", "bicubic"};
template <> inline constexpr std::array enumNames<ImageLayout>{"nchw", "nhwc"};

} // namespace ql
