#pragma once

#include <QString>
#include <QStringList>

#include <cstdint>

/// How figures are worded in the window, the report and the command line: in the language and number format of the
/// calling thread.
namespace ql {

/// Stands for a figure that was not measured.
QString noFigure();

/// "11.3 MB", in powers of 1,000.
QString formatBytes(std::int64_t bytes);
/// "44.6 → 11.3 MB"
QString formatSizeChange(std::int64_t originalBytes, std::int64_t quantizedBytes);
/// "74% smaller (3.9×)", or "12% larger".
QString formatCompression(std::int64_t originalBytes, std::int64_t quantizedBytes);

/// 0.981 gives "98.1%". Only exactly 0 and 1 give 0% and 100%.
QString formatPercent(double share, int decimals = 1);
/// "96.9–98.9%"
QString formatPercentInterval(double low, double high);

/// "0.0123", "1,234" or "1.23e-07".
QString formatNumber(double value, int significantDigits = 3);
/// "12,345"
QString formatCount(std::int64_t count);
/// "31.4 dB"
QString formatDecibels(double decibels);
/// "0.99987", with as many decimals as tell it from 1, up to six.
QString formatCosine(double cosine);

/// "420 µs", "12.3 ms" or "1.20 s".
QString formatMilliseconds(double milliseconds);
/// "1.9×"
QString formatRatio(double ratio);
/// "1.9× faster", "1.3× slower" or "Same speed".
QString formatSpeedup(double speedup);

/// One line of CSV with its line end. Text that a spreadsheet would run as a formula is disarmed.
QString csvLine(const QStringList& cells);
/// For CSV: every digit that matters, in the C locale. Empty for NaN.
QString csvNumber(double value);

} // namespace ql
