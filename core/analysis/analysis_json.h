#pragma once

#include "core/base/json_link.h"
#include "core/base/notice.h"
#include "core/parity/error_sums.h"
#include "core/scheme/setting_names.h"

/// What stands in both analysis.json and result.json.
namespace ql {

template <> inline constexpr std::array enumNames<Severity>{"information", "warning", "failure"};

inline auto linkRow(Range& range)
{
    return std::tie(range.low, range.high);
}

void linkFields(JsonLink& link, Notice& notice);
void linkFields(JsonLink& link, ErrorFigures& error);

} // namespace ql
