#pragma once

#include "core/base/progress.h"

#include <QScopeGuard>

/// For calls into the runtime or ONNX that are slow and cannot be interrupted, so that a cancel need not wait for them.
namespace ql {

/// Waits for `work` on another thread, and rethrows what it throws. After a cancel it throws Cancelled and leaves
/// `work` to end by itself, so that must own all that it uses.
void runUnlessCancelled(std::function<void()> work, const Progress& progress);

void releaseInBackground(std::shared_ptr<const void> object);

/// A scope guard, since freeing a large graph would hold up a cancel. `object` must not be used after it.
template <typename Object> [[nodiscard]] auto releaseOnCancel(Object& object, const Progress& progress)
{
    return qScopeGuard([&object, progress] {
        if (progress.isCancelled())
            releaseInBackground(std::make_shared<Object>(std::move(object)));
    });
}

} // namespace ql
