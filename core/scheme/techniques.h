#pragma once

#include "core/base/message.h"
#include "core/scheme/settings.h"

namespace ql {

/// A technique as users meet it. The steps that carry them out are in core/quantize/steps.
struct TechniqueInfo {
    Technique technique;
    /// In recipes and results.
    const char* key;
    /// It is on in this preset and those above it.
    Preset firstPreset;
    /// It serves this mode and those before it: static, dynamic, weights.
    Mode lastMode;
    Message title;
    Message explanation;
};

/// In the order in which they are applied.
const std::vector<TechniqueInfo>& allTechniques();
const TechniqueInfo& infoOf(Technique technique);

/// By its switch, or else by the preset.
bool isSwitchedOn(Technique technique, const Settings& settings);

} // namespace ql
