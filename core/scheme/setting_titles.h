#pragma once

#include "core/base/message.h"
#include "core/scheme/settings.h"

/// The settings as people read them. setting_names.h has the words that files and flags use.
namespace ql {

inline Message presetTitle(Preset preset)
{
    if (preset == Preset::Fast)
        return Message::tr("Fast");
    return preset == Preset::Balanced ? Message::tr("Balanced") : Message::tr("Best");
}

inline Message modeTitle(Mode mode)
{
    if (mode == Mode::Static)
        return Message::tr("Static");
    return mode == Mode::Dynamic ? Message::tr("Dynamic") : Message::tr("Weights only");
}

} // namespace ql
