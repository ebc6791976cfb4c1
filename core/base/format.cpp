#include "core/base/format.h"

#include "core/base/message.h"
#include "core/base/thread_locale.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace ql {
namespace {

QString fixedText(double value, int decimals)
{
    return threadLocale().toString(value, 'f', decimals);
}

struct ScaledBytes {
    QString number;
    QLatin1StringView unit;
};

ScaledBytes scaledBytes(std::int64_t bytes)
{
    constexpr std::array units{"B"_L1, "kB"_L1, "MB"_L1, "GB"_L1, "TB"_L1};
    auto value = static_cast<double>(bytes);
    size_t unit = 0;
    for (; std::abs(value) >= 999.5 && unit + 1 < units.size(); ++unit)
        value /= 1000;
    return {unit == 0 ? formatCount(bytes) : formatNumber(value), units[unit]};
}

/// Rounding must not make a near miss look perfect, nor a rare event look absent.
QString percentDigits(double share, int decimals)
{
    if (share == 0 || share == 1)
        return fixedText(share * 100, 0);
    const double step = std::pow(10.0, -decimals);
    if (share > 0 && share * 100 < step / 2)
        return u'<' + fixedText(step, decimals);
    return fixedText(share < 1 ? std::min(share * 100, 100 - step) : share * 100, decimals);
}

QString csvCell(QString cell)
{
    bool isNumber = false;
    cell.toDouble(&isNumber);
    if (!isNumber && !cell.isEmpty() && QStringView(u"=+-@\t\r").contains(cell.front()))
        cell.prepend(u'\'');
    if (std::ranges::any_of(std::as_const(cell), [](QChar c) { return QStringView(u",;\"\n\r\t").contains(c); }))
        return u'"' + cell.replace(u'"', u"\"\""_s) + u'"';
    return cell;
}

} // namespace

QString noFigure()
{
    return u"–"_s;
}

QString formatBytes(std::int64_t bytes)
{
    const ScaledBytes scaled = scaledBytes(bytes);
    return scaled.number + u' ' + scaled.unit;
}

QString formatSizeChange(std::int64_t originalBytes, std::int64_t quantizedBytes)
{
    const ScaledBytes original = scaledBytes(originalBytes);
    const bool sameUnit = original.unit == scaledBytes(quantizedBytes).unit;
    return (sameUnit ? original.number : formatBytes(originalBytes)) + u" → "_s + formatBytes(quantizedBytes);
}

QString formatCompression(std::int64_t originalBytes, std::int64_t quantizedBytes)
{
    if (originalBytes <= 0 || quantizedBytes <= 0)
        return noFigure();
    if (originalBytes == quantizedBytes)
        return Message::tr("Same size").text();
    const double kept = static_cast<double>(quantizedBytes) / static_cast<double>(originalBytes);
    if (kept > 1)
        return Message::tr("%1 larger").arg(formatPercent(kept - 1, 0)).text();
    return Message::tr("%1 smaller (%2)").arg(formatPercent(1 - kept, 0)).arg(formatRatio(1 / kept)).text();
}

QString formatPercent(double share, int decimals)
{
    return std::isfinite(share) ? percentDigits(share, decimals) + u'%' : noFigure();
}

QString formatPercentInterval(double low, double high)
{
    return percentDigits(low, 1) + u'–' + formatPercent(high);
}

QString formatNumber(double value, int significantDigits)
{
    if (std::isnan(value))
        return noFigure();
    if (std::isinf(value))
        return value > 0 ? u"∞"_s : u"−∞"_s;
    if (value == 0)
        return fixedText(0, 0);
    // Rounded first, so that 9.996 has the digits of 10.
    const double rounded = QString::number(std::abs(value), 'e', significantDigits - 1).toDouble();
    const int exponent = static_cast<int>(std::floor(std::log10(rounded)));
    if (exponent < -4 || exponent > 6)
        return threadLocale().toString(value, 'e', significantDigits - 1).toLower();
    return fixedText(value, std::max(0, significantDigits - 1 - exponent));
}

QString formatCount(std::int64_t count)
{
    return threadLocale().toString(static_cast<qlonglong>(count));
}

QString formatDecibels(double decibels)
{
    if (std::isnan(decibels))
        return noFigure();
    return (std::isinf(decibels) ? formatNumber(decibels) : fixedText(decibels, 1)) + u" dB"_s;
}

QString formatCosine(double cosine)
{
    if (!std::isfinite(cosine))
        return noFigure();
    const double gap = std::max(1 - cosine, 1e-9);
    return fixedText(cosine, std::clamp(static_cast<int>(std::ceil(-std::log10(gap))) + 1, 4, 6));
}

QString formatMilliseconds(double milliseconds)
{
    if (!std::isfinite(milliseconds))
        return noFigure();
    if (std::abs(milliseconds) < 0.9995)
        return formatNumber(milliseconds * 1000) + u" µs"_s;
    if (std::abs(milliseconds) < 999.5)
        return formatNumber(milliseconds) + u" ms"_s;
    return formatNumber(milliseconds / 1000) + u" s"_s;
}

QString formatRatio(double ratio)
{
    if (!std::isfinite(ratio))
        return noFigure();
    return fixedText(ratio, ratio < 1.095 ? 2 : 1) + u'×';
}

QString formatSpeedup(double speedup)
{
    if (!std::isfinite(speedup) || speedup <= 0)
        return noFigure();
    if (std::abs(speedup - 1) < 0.005)
        return Message::tr("Same speed").text();
    return speedup > 1 ? Message::tr("%1 faster").arg(formatRatio(speedup)).text()
                       : Message::tr("%1 slower").arg(formatRatio(1 / speedup)).text();
}

QString csvLine(const QStringList& cells)
{
    QStringList quoted;
    for (const QString& cell : cells)
        quoted.append(csvCell(cell));
    return quoted.join(u',') + u"\r\n"_s;
}

QString csvNumber(double value)
{
    return std::isnan(value) ? QString() : QString::number(value, 'g', 9);
}

} // namespace ql
