#pragma once

#include "core/backend/format_parser.h"

namespace ql {

/// Reads a backend file's "patterns" over those of the file that it extends: one of the same name is changed, and
/// others are added. Of each format that a pattern names, only the name is filled in.
void readPatterns(const JsonField& json, const KernelFormats& formats, std::vector<Pattern>& patterns);

} // namespace ql
