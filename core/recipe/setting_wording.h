#pragma once

#include "core/base/message.h"
#include "core/scheme/settings.h"

namespace ql {

Message methodTitle(CalibrationMethod method);

/// "keep in float, per tensor", in the language of the calling thread.
QString nodeSettingsText(const NodeSettings& settings);

} // namespace ql
