#pragma once

#include "core/analysis/result.h"

/// How timings are worded in the terminal, the window and the report.
namespace ql {

/// "1.9× faster", "1.3× slower" or "No measurable difference".
QString speedText(const Latency& latency);
/// "95% interval 1.84× to 1.97×", of the factor in speedText(): how many times faster, or slower.
QString speedIntervalText(const Latency& latency);
/// Says how much of a gain is due to cleaning up the graph and not to quantizing. Empty where little of it is.
Message cleanUpNote(const Latency& latency);
/// Why the automatic mode gave a weights-only file. Empty where it did not.
Message noSpeedNote(const RunResult& result);

/// On one thread, and then on the user's. Empty where nothing was timed.
std::vector<const Latency*> latenciesOf(const RunResult& result);
/// "2 threads"
QString threadsText(const Latency& latency);
/// "fp32 8.80 ms → cleaned up 4.40 ms (2.00×) → int8 4.00 ms (1.10×)", each gain over the time before it.
QString speedStagesText(const Latency& latency, const Message& otherName);

struct TimingCell {
    QString text;
    /// A time's spread, or a gain's interval.
    QString detail;
};

/// One model's time or one gain, with a cell for each of latenciesOf().
struct TimingRow {
    QString title;
    std::vector<TimingCell> cells;
};

std::vector<TimingRow> timingRows(const RunResult& result);

/// "22.4", of a model that takes that long for that many tokens.
QString tokensASecondText(const Timing& timing, int tokens = 1);
/// A decoder's new token, prefill and memory, with cells for fp32, the other model and the gain. Otherwise empty.
std::vector<TimingRow> generationRows(const RunResult& result);
/// What those three are.
Message generationCostsNote();

} // namespace ql
