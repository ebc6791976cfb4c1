#pragma once

#include "core/bundle/bundle.h"
#include "ui/draw/theme.h"

namespace ql {

/// What a search came to, in plain words.
struct SearchVerdict {
    Tone tone = Tone::Muted;
    QString headline;
    QString detail;
};

/// One candidate's changes, parity, size and speed.
QString searchPointText(const SearchPoint& point);

/// `stoppedEarly`: the user ended the search, so a miss says nothing about what can be reached.
SearchVerdict searchOutcome(const RunResult& result, bool stoppedEarly);

} // namespace ql
