#pragma once

#include "core/base/progress.h"

/// For calls into the runtime or ONNX that are slow and cannot be interrupted, so that a cancel need not wait for them.
namespace ql {

/// Waits for `work` on another thread, and rethrows what it throws. After a cancel it throws Cancelled and leaves
/// `work` to end by itself, so that must own all that it uses.
void runUnlessCancelled(std::function<void()> work, const Progress& progress);

void releaseInBackground(std::shared_ptr<const void> object);

} // namespace ql
