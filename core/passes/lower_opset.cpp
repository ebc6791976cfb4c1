// Before: a model that our runtime does not load, or would compute wrongly.  After: the same in the highest opset that
// it does load. One that has no exact form there is left for the runtime that the user has named.

#include "core/passes/passes.h"
#include "core/runtime/newer_opsets.h"

namespace ql {

void lowerOpset(Preparation& prepared)
{
    if (runsOnlyOnNamedRuntime(prepared.model, prepared.runtime))
        lowerForLaterRuntime(prepared.model);
    else
        lowerToRuntimeOpset(prepared.model);
}

} // namespace ql
