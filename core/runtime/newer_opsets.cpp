#include "core/runtime/newer_opsets.h"

#include "core/model/lowering/older_opsets.h"
#include "core/model/shapes.h"
#include "core/ops/operator_table.h"
#include "core/runtime/session.h"

namespace ql {
namespace {

/// Up to here, convertDown() knows what each opset has changed.
constexpr int lastKnownOpset = 29;

std::optional<Node> firstRedefinedNode(const Model& model)
{
    std::optional<Node> first;
    const auto look = [&](const Node& node, const Graph&) {
        if (!first && model.opset() >= 29 && hasTrait(node, op::RedefinedInOpset29))
            first = node;
    };
    forEachNode(model.graph, look);
    for (const Function& function : model.functions)
        forEachNode(function.body, look);
    return first;
}

Message laterRuntimeRemedy()
{
    return Message::tr(
        "Name a later ONNX Runtime library, in the window or with --runtime, or export the model with an "
        "opset from 13 to 21.");
}

} // namespace

Error newerOpsetError(const Model& model, const Message& why)
{
    const Message cause =
        model.opset() > runtimeOpset
            ? Message::tr("The model has opset %1. ONNX Runtime %2 runs none above %3, and the model "
                          "cannot be converted down: %4")
            : Message::tr("The model has opset %1. ONNX Runtime %2 runs opsets up to %3, but not all of "
                          "this model, which cannot be converted down: %4");
    return {ErrorKind::Unsupported, model.path,
            cause.arg(model.opset()).arg(Message::literal(runtimeVersion())).arg(runtimeOpset).arg(why),
            laterRuntimeRemedy()};
}

Message noFormIn(int opset, const Node& node)
{
    return Message::tr("QuantLens knows no exact form of the %1 node “%2” in opset %3.")
        .arg(node.op)
        .arg(node.label())
        .arg(opset);
}

Message laterOpsetKept(const Message& why)
{
    return Message::tr("The model stays above opset %1, so ONNX Runtime %2 may find fewer fast kernels in it. %3")
        .arg(lastFusedOpset)
        .arg(Message::literal(runtimeVersion()))
        .arg(why);
}

bool needsLowering(const Model& model)
{
    return model.opset() > runtimeOpset || isBeyondRuntimeKernels(model);
}

void lowerToRuntimeOpset(Model& model)
{
    if (!needsLowering(model))
        return;
    const int opset = model.opset();
    if (opset > lastKnownOpset)
        throw newerOpsetError(model, Message::tr("QuantLens knows no opset above %1.").arg(lastKnownOpset));

    inferShapes(model);
    std::optional<Node> obstacle = firstRedefinedNode(model);
    if (!obstacle)
        obstacle = spellForRuntimeKernels(model);
    if (!obstacle && opset > runtimeOpset)
        obstacle = convertDown(model, runtimeOpset, LaterOperators::SpelledOut);
    if (obstacle)
        throw newerOpsetError(model, noFormIn(std::min(opset - 1, runtimeOpset), *obstacle));
}

void lowerForLaterRuntime(Model& model)
{
    if (model.opset() > lastKnownOpset || firstRedefinedNode(model))
        return;
    inferShapes(model);
    for (int opset = runtimeOpset + 1; opset < model.opset(); ++opset) {
        if (!convertDown(model, opset, LaterOperators::SpelledOut))
            return;
    }
}

} // namespace ql
