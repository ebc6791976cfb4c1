#pragma once

#include "core/base/json_link.h"
#include "core/base/notice.h"
#include "core/parity/error_sums.h"
#include "core/parity/output_figures.h"
#include "core/scheme/setting_names.h"

/// What the files that write analysis.json and result.json share.
namespace ql {

template <> inline constexpr std::array enumNames<Severity>{"information", "warning", "failure"};

inline auto linkRow(Range& range)
{
    return std::tie(range.low, range.high);
}

/// For what is only ever drawn.
inline constexpr int drawnDigits = 4;

inline auto linkRow(ScatterPoint& point)
{
    return std::tie(point.reference, point.quantized);
}

void linkEvidence(JsonLink& link, TaskEvidence& evidence);
void linkFields(JsonLink& link, Notice& notice);
void linkFields(JsonLink& link, ErrorFigures& error);

} // namespace ql
