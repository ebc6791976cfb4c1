#pragma once

#include "core/runtime/runtime_library.h"
#include "core/runtime/session.h"

namespace ql {

using SessionSettings = RuntimeObject<OrtSessionOptions>;

/// The options in the runtime's terms, with the user's operator libraries. Throws RuntimeFailure or Error.
SessionSettings settingsOfSession(const RuntimeLibrary& ort, const RuntimeOptions& runtime,
                                  const SessionOptions& options);

/// Beside those that the options switch off.
void disableOptimizer(const RuntimeLibrary& ort, OrtSessionOptions* settings, const SessionOptions& options,
                      const std::string& optimizer);

} // namespace ql
