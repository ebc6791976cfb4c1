#pragma once

#include "core/base/message.h"

namespace ql {

/// The same for sentences that differ only in their names and figures.
inline QString sentencePatternOf(const Message& message)
{
    const QJsonObject json = message.toJson();
    return json["source"_L1].toString(json["text"_L1].toString());
}

} // namespace ql
