#pragma once

#include "core/base/message.h"

namespace ql {

/// A name from the model as part of a sentence. Many are plain words, such as "output" or "dense".
inline Message quotedName(std::string_view name)
{
    return Message::tr("“%1”").arg(name);
}

} // namespace ql
