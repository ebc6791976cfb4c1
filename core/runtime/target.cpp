#include "core/runtime/target.h"

#include "core/runtime/provider.h"

namespace ql {

Message TargetFacts::title() const
{
    const Message version = Message::literal(runtimeVersion);
    if (provider.empty())
        return Message::tr("ONNX Runtime %1 on this CPU").arg(version);
    if (!isEmulator)
        return Message::tr("%1 on this %2, in ONNX Runtime %3")
            .arg(provider)
            .arg(Message::literal(device))
            .arg(version);
    QStringList chip;
    for (const auto& [key, value] : options)
        chip << u"%1=%2"_s.arg(toQString(key), QString::number(value));
    if (chip.isEmpty())
        return Message::tr("%1 as an emulator, in ONNX Runtime %2").arg(provider).arg(version);
    return Message::tr("%1 as an emulator (%2), in ONNX Runtime %3")
        .arg(provider)
        .arg(Message::literal(chip.join(", "_L1)))
        .arg(version);
}

TargetFacts describeTarget(const TargetChoice& target)
{
    if (const Provider* provider = Provider::of(target))
        return provider->facts(target);
    return {.runtimeVersion = RuntimeLibrary::at(target.runtime).version(), .device = u"CPU"_s};
}

} // namespace ql
