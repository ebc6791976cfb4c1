#pragma once

#include "core/base/enum_names.h"
#include "core/plan/groups.h"
#include "core/plan/plan.h"

namespace ql {

template <>
inline constexpr std::array enumNames<Precision>{"not_applicable", "float", "int8", "int16", "dynamic", "weights_only"};
template <>
inline constexpr std::array enumNames<GroupKind>{"integer_kernel", "float_fusion", "recognised", "quantized_reference"};

inline Message precisionTitle(Precision precision)
{
    const std::array titles{Message::tr("No float data"), Message::tr("Float"),
                            Message::literal(u"int8"_s),  Message::tr("16-bit activations"),
                            Message::tr("Dynamic int8"),  Message::tr("Weights only")};
    return titles.at(static_cast<size_t>(precision));
}

} // namespace ql
