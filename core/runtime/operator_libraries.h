#pragma once

#include "core/runtime/runtime_library.h"

namespace ql {

/// Adds the custom operators of a library that the user named. Throws Error.
void registerOperatorLibrary(const RuntimeLibrary& ort, OrtSessionOptions* settings, const QString& path);

} // namespace ql
