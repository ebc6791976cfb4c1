#pragma once

#include "core/analysis/result.h"
#include "core/base/json_link.h"

/// The parts of result.json that say how faithful the model is.
namespace ql {

void linkFields(JsonLink& link, SearchPoint& point);
/// The figures stand at the top level, and are null where nothing was checked.
void linkParity(JsonLink& link, RunResult& result);
void linkJudgement(JsonLink& link, Judgement& judgement);

} // namespace ql
