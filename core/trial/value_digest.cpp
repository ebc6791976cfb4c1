#include "core/trial/value_digest.h"

#include "core/data/filler.h"
#include "core/model/tensor_summary.h"
#include "core/parity/axis_split.h"

#include "core/base/format.h"
#include <cmath>

namespace ql {

QString ValueDigest::text() const
{
    constexpr int digits = 5;
    const auto extreme = [&](double number) {
        constexpr double mostCounted = 1e15;
        const bool isWhole = !isFloating(type) && number == std::round(number) && std::abs(number) < mostCounted;
        return isWhole ? formatCount(std::llround(number)) : formatNumber(number, digits);
    };
    QStringList parts{toQString(typeOfTensor({type, shape, nullptr}).text())};
    if (lowest && highest && mean) {
        parts << Message::tr("min %1, max %2, mean %3")
                     .arg(extreme(*lowest))
                     .arg(extreme(*highest))
                     .arg(formatNumber(*mean, digits))
                     .text();
    }
    if (!isFinite())
        parts << Message::tr("%1 NaN, %2 infinite").arg(nans).arg(infinities).text();
    return parts.join(u"; ");
}

ValueDigest digestOfValue(std::string name, const Tensor& value, const Progress& progress)
{
    ValueDigest digest{std::move(name), value.type(), value.shape()};
    const Tensor real = withComplexAsPairs(value);
    const std::int64_t count = holdsNumbers(real) ? real.size() : 0;
    double sum = 0;
    for (std::int64_t at = 0; at < count; ++at) {
        if (at % (1 << 20) == 0)
            progress.throwIfCancelled();
        const double number = real.valueAt(at);
        if (std::isfinite(number)) {
            digest.lowest = std::min(digest.lowest.value_or(number), number);
            digest.highest = std::max(digest.highest.value_or(number), number);
            sum += number;
        } else {
            ++(std::isnan(number) ? digest.nans : digest.infinities);
        }
    }
    if (digest.lowest)
        digest.mean = sum / static_cast<double>(count - digest.nans - digest.infinities);
    return digest;
}

Tensor ownRowsOf(const Tensor& value, AxisMarks marks, const Feed& feed)
{
    std::erase_if(marks, [](const AxisMark& mark) { return mark.counts != AxisMark::Batch; });
    return partOfSample(value, marks, feed, 0);
}

} // namespace ql
