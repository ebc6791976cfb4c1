// Before: a model in opset 22 to 25.  After: the same in opset 21.
// ONNX Runtime's rewrites list the versions of the operators that they know. Past 21 it neither fuses nor blocks a
// float Conv, which then runs at as little as a third of the speed, and it leaves integer pools and linear layers in
// float.

#include "core/model/lowering/older_opsets.h"
#include "core/passes/passes.h"
#include "core/runtime/newer_opsets.h"

namespace ql {

void lowerToFusedOpset(Preparation& prepared)
{
    Model& model = prepared.model;
    if (model.opset() <= lastFusedOpset || model.opset() > runtimeOpset)
        return;
    const bool spellsOut = prepared.options.spellsOutLaterOperators;
    const std::optional<Node> obstacle =
        convertDown(model, lastFusedOpset, spellsOut ? LaterOperators::SpelledOut : LaterOperators::Refused);
    if (obstacle && spellsOut) {
        prepared.notices.push_back(
            {"opset_kept", laterOpsetKept(noFormIn(lastFusedOpset, *obstacle)), Severity::Warning, obstacle->origins});
    }
}

} // namespace ql
