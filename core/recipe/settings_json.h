#pragma once

#include "core/base/json_link.h"
#include "core/data/pictures/preprocessing.h"
#include "core/scheme/settings.h"
#include "core/scheme/thresholds.h"

/// The parts of a recipe as JSON, for other files that hold them too. What is absent is not written.
namespace ql {

void linkFields(JsonLink& link, NodeSettings& settings);
void linkFields(JsonLink& link, Rule& rule);
void linkTechniques(JsonLink& link, TechniqueSwitches& switches);
void linkFields(JsonLink& link, Preprocessing& preprocessing);
void linkFields(JsonLink& link, Thresholds& thresholds);

} // namespace ql
