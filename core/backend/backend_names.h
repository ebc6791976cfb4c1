#pragma once

#include "core/backend/backend.h"
#include "core/scheme/setting_names.h"

namespace ql {

template <> inline constexpr std::array enumNames<BiasForm>{"float", "int32"};
template <> inline constexpr std::array enumNames<PatternRole>{"member", "root", "fold", "bias", "activation"};
template <> inline constexpr std::array enumNames<Fusion>{"integer", "float", "recognised"};
template <> inline constexpr std::array enumNames<OutputObserver>{"own", "shared", "merged", "optional", "none"};
template <> inline constexpr std::array enumNames<WeightsOnlyForm>{"cast_mul", "dequantize_linear"};
template <> inline constexpr std::array enumNames<DynamicForm>{"integer_operators", "dequantize_linear"};
template <> inline constexpr std::array enumNames<FloatLayers>{"float32", "as_in_model", "float16", "none"};
template <> inline constexpr std::array enumNames<BlockForm>{"none", "runtime_operators", "dequantize_linear"};

} // namespace ql
