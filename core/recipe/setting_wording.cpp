#include "core/recipe/setting_wording.h"

#include "core/base/format.h"
#include "core/ops/operators.h"

#include <array>

namespace ql {

Message methodTitle(CalibrationMethod method)
{
    const std::array titles{Message::tr("Min/max"), Message::tr("Percentile"), Message::tr("Entropy"),
                            Message::tr("Least error (MSE)")};
    return titles.at(static_cast<size_t>(method));
}

QString nodeSettingsText(const NodeSettings& settings)
{
    QStringList parts;
    const auto add = [&](const Message& part) { parts.append(part.text()); };
    if (settings.keepFloat)
        add(*settings.keepFloat ? Message::tr("keep in float") : Message::tr("always quantize"));
    if (settings.dynamic)
        add(*settings.dynamic ? Message::tr("dynamic") : Message::tr("never dynamic"));
    if (settings.weightsOnly)
        add(*settings.weightsOnly ? Message::tr("weights only") : Message::tr("never weights only"));
    if (settings.weightBits)
        add(Message::tr("%1-bit weights in blocks").arg(*settings.weightBits));
    if (settings.method)
        add(methodTitle(*settings.method));
    if (settings.percentile)
        add(Message::tr("percentile %1").arg(formatNumber(*settings.percentile, 7)));
    if (const std::optional<Range>& range = settings.manualRange)
        add(Message::tr("range %1 to %2").arg(formatNumber(range->low)).arg(formatNumber(range->high)));
    if (settings.granularity)
        add(settings.granularity == Granularity::PerChannel ? Message::tr("per channel") : Message::tr("per tensor"));
    if (settings.activationBits)
        add(Message::tr("%1 bits").arg(*settings.activationBits));
    if (settings.activationRange)
        add(Message::tr("activations %1").arg(integerRangeText(*settings.activationRange)));
    if (settings.weightRange)
        add(Message::tr("weights %1").arg(integerRangeText(*settings.weightRange)));
    if (settings.smallestScale)
        add(Message::tr("scale ≥ %1").arg(formatNumber(*settings.smallestScale, 4)));
    return parts.isEmpty() ? Message::tr("nothing").text() : parts.join(u", ");
}

} // namespace ql
