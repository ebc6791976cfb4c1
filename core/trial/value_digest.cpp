#include "core/trial/value_digest.h"

#include "core/base/format.h"
#include "core/model/graph.h"
#include "core/model/tensor_summary.h"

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
    const ValueExtent extent = measureExtent(value, progress.part(0, 0));
    ValueDigest digest{.name = std::move(name),
                       .type = value.type(),
                       .shape = value.shape(),
                       .nans = extent.nans,
                       .infinities = extent.nonFinite() - extent.nans};
    if (extent.finite > 0) {
        digest.lowest = extent.lowest;
        digest.highest = extent.highest;
        digest.mean = extent.mean();
    }
    return digest;
}

} // namespace ql
