#pragma once

#include "core/analysis/result.h"

/// How timings are worded in the terminal, the window and the report.
namespace ql {

/// "1.9× faster", "1.3× slower" or "No measurable difference".
QString speedText(const Latency& latency);
/// "95% interval 1.84× to 1.97×", of the speed over the float model's.
QString speedIntervalText(const Latency& latency);
/// Says how much of a gain is due to cleaning up the graph and not to quantizing. Empty where little of it is.
Message cleanUpNote(const Latency& latency);

} // namespace ql
