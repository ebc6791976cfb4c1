#pragma once

#include "core/base/json_field.h"
#include "core/data/pictures/preprocessing.h"
#include "core/scheme/settings.h"
#include "core/scheme/thresholds.h"

/// The parts of a recipe as JSON, for other files that hold them too. What is absent is not written.
namespace ql {

QJsonObject nodeSettingsToJson(const NodeSettings& settings);
NodeSettings nodeSettingsFromJson(const JsonField& json);

QJsonObject ruleToJson(const Rule& rule);
Rule ruleFromJson(const JsonField& json);

QJsonObject techniquesToJson(const Techniques& techniques);
Techniques techniquesFromJson(const JsonField& json);

QJsonObject preprocessingToJson(const Preprocessing& preprocessing);
Preprocessing preprocessingFromJson(const JsonField& json);

QJsonObject thresholdsToJson(const Thresholds& thresholds);
Thresholds thresholdsFromJson(const JsonField& json);

} // namespace ql
