#pragma once

#include "core/base/enum_names.h"
#include "core/scheme/settings.h"

namespace ql {

template <> inline constexpr std::array enumNames<Mode>{"static", "dynamic", "weights"};
template <> inline constexpr std::array enumNames<Preset>{"fast", "balanced", "best"};
template <> inline constexpr std::array enumNames<CalibrationMethod>{"minmax", "percentile", "entropy", "mse"};
template <> inline constexpr std::array enumNames<Granularity>{"per_channel", "per_tensor"};
template <> inline constexpr std::array enumNames<Rule::Selector>{"operator", "scope", "pattern", "node"};

} // namespace ql
