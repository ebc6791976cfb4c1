// Before: a model in an opset that our runtime does not load.  After: the same in the highest that it does.

#include "core/passes/passes.h"
#include "core/runtime/newer_opsets.h"

namespace ql {

void lowerOpset(Preparation& prepared)
{
    lowerToRuntimeOpset(prepared.model);
}

} // namespace ql
