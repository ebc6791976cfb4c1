#include "core/plan/whole_graph.h"

#include "core/base/error.h"
#include "core/base/quoted_name.h"
#include "core/ops/operators.h"

#include <algorithm>

namespace ql {
namespace {

bool needsFloat(const Node& node, const Plan& plan)
{
    const Precision precision = plan.nodes.at(node.id).precision;
    return precision == Precision::NotApplicable ? !node.subgraphs().empty() : !isCalibrated(precision);
}

Message remedyForFloatNode(const Reason& reason)
{
    if (reason.kind == kinds::excluded)
        return Message::tr("Remove the setting that keeps them in float, or choose a backend with float layers, such "
                           "as qnn-fp16 for newer chips.");
    if (reason.kind == "already_quantized")
        return Message::tr("Quantize the float model that it was made from.");
    return Message::tr("Cut those nodes off the model and run them in your application, or choose a backend with "
                       "float layers, such as qnn-fp16 for newer chips.");
}

} // namespace

bool castsHalfInterface(const Node& node, const GraphIndex& index)
{
    if (!hasTrait(node, op::Casts) || index.outer())
        return false;
    const DataType from = index.typeOf(node.input(0)).element;
    const DataType to = index.typeOf(node.output(0)).element;
    return (from == DataType::Float16 && to == DataType::Float && !index.producer(node.input(0)))
        || (from == DataType::Float && to == DataType::Float16 && index.isOutput(node.output(0)));
}

void planHalfInterface(const GraphIndex& index, Plan& plan)
{
    for (const Node& node : index.graph().nodes) {
        if (!castsHalfInterface(node, index))
            continue;
        for (const std::string& value : {node.input(0), node.output(0)}) {
            if (const auto found = plan.activations.find(value); found != plan.activations.end())
                found->second.hasHalfScale = true;
        }
    }
}

void requireWholeGraph(const Plan& plan, const Model& model, const Backend& backend)
{
    if (backend.floatLayers != FloatLayers::None)
        return;
    const Node* first = nullptr;
    QStringList operators;
    int count = 0;
    for (const Node& node : model.graph.nodes) {
        if (!needsFloat(node, plan))
            continue;
        first = first ? first : &node;
        operators.append(toQString(node.op));
        ++count;
    }
    if (!first)
        return;
    operators.removeDuplicates();
    const Reason& reason = plan.nodes.at(first->id).reason;
    const Message why = plan.nodes.at(first->id).precision == Precision::NotApplicable
                          ? Message::tr("No rule of %1 covers %2.").arg(backend.name).arg(first->op)
                          : reason.message;
    throw Error(
        ErrorKind::Unsupported, model.path,
        Message::tr("%1 runs nothing in float, and %n node(s) would stay so: %2. The first is %3. %4", nullptr, count)
            .arg(backend.name)
            .arg(Message::literal(operators.join(u", ")))
            .arg(quotedName(first->label()))
            .arg(why),
        remedyForFloatNode(reason));
}

} // namespace ql
