#include "core/runtime/newer_opsets.h"

#include "core/ops/operator_table.h"
#include "core/runtime/session.h"

namespace ql {
namespace {

/// Up to here, opsets have only added operators, attributes, types and ranks, except as changedMeaning() says.
constexpr int lastKnownOpset = 29;

bool changedMeaning(const Node& node, int opset)
{
    return opset >= 29 && hasTrait(node, op::RedefinedInOpset29);
}

} // namespace

Error newerOpsetError(const Model& model, const Message& why)
{
    return {ErrorKind::Unsupported, model.path,
            Message::tr("The model has opset %1. ONNX Runtime %2 runs none above %3, and the model cannot be "
                        "converted down: %4")
                .arg(model.opset())
                .arg(Message::literal(runtimeVersion()))
                .arg(runtimeOpset)
                .arg(why),
            Message::tr("Export the model with an opset from 13 to 21.")};
}

void lowerToRuntimeOpset(Model& model)
{
    const int opset = model.opset();
    if (opset <= runtimeOpset)
        return;
    if (opset > lastKnownOpset)
        throw newerOpsetError(model, Message::tr("QuantLens knows no opset above %1.").arg(lastKnownOpset));

    const auto check = [&](const Node& node, const Graph&) {
        if (changedMeaning(node, opset)) {
            throw newerOpsetError(
                model, Message::tr("The %1 node “%2” would give other values.").arg(node.op).arg(node.label()));
        }
    };
    forEachNode(model.graph, check);
    for (Function& function : model.functions) {
        forEachNode(function.body, check);
        function.opsets[""] = runtimeOpset;
    }
    model.opsets[""] = runtimeOpset;
}

} // namespace ql
