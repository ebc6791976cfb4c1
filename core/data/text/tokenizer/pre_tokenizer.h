#pragma once

#include "core/data/text/tokenizer/description.h"

#include <functional>

namespace ql::tokenizing {

/// A part of a text, which is never empty.
struct Stretch {
    QString text;
    bool opensText = false;
};

/// Returns whether it wants more.
using StretchSink = std::function<bool(const Stretch&)>;

/// Hands a stretch's words to the sink in order, for as long as that wants more, and returns whether it still does.
using WordSplitter = std::function<bool(const Stretch&, const StretchSink&)>;

WordSplitter readPreTokenizer(const Part& part);

} // namespace ql::tokenizing
