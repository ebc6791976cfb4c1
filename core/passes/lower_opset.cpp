// Before: a model in an opset that our runtime does not load.  After: the same in the highest that it does.

#include "core/passes/passes.h"
#include "core/runtime/newer_opsets.h"

namespace ql {

void lowerOpset(Preparation& prepared)
{
    const int own = prepared.model.opset();
    if (own <= runtimeOpset)
        return;
    lowerToRuntimeOpset(prepared.model);
    prepared.notices.push_back(
        {"opset_lowered", Message::tr("Converted the model from opset %1 to %2.").arg(own).arg(prepared.model.opset()),
         Severity::Information});
}

} // namespace ql
