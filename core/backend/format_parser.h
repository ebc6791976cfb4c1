#pragma once

#include "core/backend/pattern.h"

namespace ql {

class JsonField;

using KernelFormats = std::map<std::string, KernelFormat>;

/// Reads a backend file's "formats" over those of the file that it extends.
void readKernelFormats(const JsonField& json, KernelFormats& formats);

} // namespace ql
