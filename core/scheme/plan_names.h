#pragma once

#include "core/base/enum_names.h"
#include "core/scheme/plan.h"

namespace ql {

template <>
inline constexpr std::array enumNames<Precision>{"not_applicable", "float", "int8", "int16", "dynamic", "weights_only"};

inline Message precisionTitle(Precision precision)
{
    const std::array titles{Message::tr("No float data"), Message::tr("Float"),
                            Message::literal(u"int8"_s),  Message::tr("16-bit activations"),
                            Message::tr("Dynamic int8"),  Message::tr("Weights only")};
    return titles.at(static_cast<size_t>(precision));
}

} // namespace ql
