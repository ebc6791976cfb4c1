#include "core/plan/float_reasons.h"

#include "core/ops/operators.h"
#include "core/plan/target_limits.h"
#include "core/plan/whole_graph.h"
#include "core/scheme/techniques.h"

namespace ql {
namespace {

/// Below this, a scale for each row takes most of what integers would save, and the table is likelier to hold
/// coordinates than embeddings.
constexpr std::int64_t shortestTableRow = 8;

bool mayBeFloat32(DataType type)
{
    return type == DataType::Undefined || type == DataType::Float || type == DataType::Float16
        || type == DataType::BFloat16;
}

/// The node, and what follows it that a backend might be expected to fuse with it.
std::vector<const Node*> fusableChain(const Node& node, const GraphIndex& index)
{
    std::vector<const Node*> chain{&node};
    constexpr size_t longest = 4;
    while (hasTrait(node, op::Weighted) && chain.size() < longest && !hasTrait(chain.back(), op::Clamps)) {
        const Node* next = index.soleReader(chain.back()->output(0));
        if (!next || !isLayerTail(*next, index) || hasTrait(next, op::PassesThrough))
            break;
        chain.push_back(next);
    }
    return chain;
}

/// Between DequantizeLinear and QuantizeLinear, where the latter may follow a Relu or Clip.
bool isInReferencePattern(const Node& node, const GraphIndex& index)
{
    const Node* before = index.producer(node.input(0));
    const Node* after = index.soleReader(node.output(0));
    if (before && !hasTrait(before, op::Dequantizes) && hasTrait(node, op::Clamps))
        before = index.producer(before->input(0));
    if (hasTrait(after, op::Clamps))
        after = index.soleReader(after->output(0));
    return hasTrait(before, op::Dequantizes)
        && (hasTrait(after, op::Quantizes | op::QuantizesDynamically) || hasTrait(node, op::Weighted));
}

Precision existingPrecision(const Node& node, const PlannedGraph& graph)
{
    if (const std::optional<Precision> precision = builtInPrecision(node))
        return *precision;
    if (isInReferencePattern(node, graph.index))
        return Precision::Int8;
    if (graph.inputs.quantizedAlready.contains(node.id))
        return Precision::WeightsOnly;
    const DataType type = graph.index.typeOf(node.output(0)).element;
    if (type == DataType::UInt8 || type == DataType::Int8)
        return Precision::Int8;
    return isFloating(type) && graph.roles.readsData(node) ? Precision::Float : Precision::NotApplicable;
}

std::optional<Reason> unsupportedBias(const UnitDraft& draft, const PlannedGraph& graph)
{
    const std::string& bias = biasOf(draft.root());
    if (bias.empty() || draft.format->bias != BiasForm::Int32)
        return std::nullopt;
    if (!graph.isStored(bias))
        return Reason{"variable_bias",
                      Message::tr("Its bias is computed at run time, so it cannot be stored as int32.")};
    if (draft.constants.empty() || draft.constants.front().second != 1)
        return Reason{"variable_weights",
                      Message::tr("Its weights are computed at run time, so its bias has no fixed scale.")};
    const Shape shape = knownShape(graph.index, bias).value_or(Shape());
    if (shape.size() == 2 && shape[0] > 1)
        return Reason{"variable_bias",
                      Message::tr("Its bias differs from row to row, which the integer kernel cannot add.")};
    return std::nullopt;
}

std::optional<Reason> unsupportedTable(const UnitDraft& draft, const PlannedGraph& graph)
{
    const std::optional<Shape> shape = knownShape(graph.index, draft.root().input(0));
    if (draft.isStatic() || draft.settings.insists() || !shape
        || (shape->size() >= 2 && shape->back() >= shortestTableRow))
        return std::nullopt;
    return overrulable("small_table", Message::tr("The rows of its table are too short to gain from integers."),
                       draft.root(), graph);
}

} // namespace

Reason overrulable(std::string kind, const Message& message, const Node& node, const PlannedGraph& graph)
{
    return {std::move(kind), message, graph.inputs.rules.ruleFor(node, {.keepFloat = false}),
            Message::tr("Quantize it anyway")};
}

std::optional<NodePlan> nothingToDecide(const Node& node, const PlannedGraph& graph)
{
    constexpr Precision none = Precision::NotApplicable;
    if (hasTrait(node, op::AnyConversion))
        return NodePlan{
            none,
            {"quantization_node", Message::tr("It converts between float and integers in the model as it came.")}};
    if (quantizesWholeGraph(graph.inputs.backend) && castsHalfInterface(node, graph.index))
        return NodePlan{
            none, {"quantization_node", Message::tr("The conversion to or from integers beside it does its work.")}};
    if (graph.index.isConstant(node.output(0)))
        return NodePlan{none, {"constant", Message::tr("It gives a constant.")}};

    if (!node.subgraphs().empty())
        return NodePlan{none, {"control_flow", Message::tr("The nodes in its body are decided one by one.")}};
    if (graph.inputs.isFinished || graph.inputs.quantizedAlready.contains(node.id)) {
        return NodePlan{existingPrecision(node, graph),
                        {"already_quantized", graph.inputs.isFinished
                                                  ? Message::tr("The model came quantized, and is left as it is.")
                                                  : Message::tr("It came quantized, and is left as it is.")}};
    }
    const DataType type = graph.index.typeOf(node.mainOutput()).element;
    // A comparison, or a Cast to integers, still computes with floats.
    const bool readsFloats = quantizesWholeGraph(graph.inputs.backend) && !hasTrait(node, op::ReadsShape)
                          && isFloating(graph.index.typeOf(firstVariableInput(node, graph.index)).element);
    if (!mayBeFloat32(type) && !readsFloats)
        return NodePlan{none, {"not_float", Message::tr("It gives %1 values, not float32 data.").arg(typeName(type))}};
    if (!graph.roles.readsData(node))
        return NodePlan{none, {"not_float", Message::tr("It computes with shapes, not with the model’s data.")}};
    return std::nullopt;
}

std::optional<Reason> exclusionOf(const ResolvedSettings& settings)
{
    if (settings.values.keepFloat != true)
        return std::nullopt;
    const Rule* rule = settings.sourceOf(&NodeSettings::keepFloat);
    if (!rule)
        return Reason{kinds::excluded, Message::tr("The general settings keep it in float.")};
    const Message message = rule->fromSearch ? Message::tr("The search keeps it in float, with the rule for %1.")
                                             : Message::tr("It is kept in float by the rule for %1.");
    return Reason{kinds::excluded, message.arg(settings.titleOf(*rule))};
}

std::optional<Reason> structuralReason(const Node& node, const PlannedGraph& graph)
{
    const GraphRoles& roles = graph.roles;
    if (roles.isOnMaskPath(node)) {
        return overrulable(
            "attention_mask",
            Message::tr("It lies on the way from an attention mask to its Softmax. The mask’s huge values "
                        "would leave no integer steps for the scores."),
            node, graph);
    }
    if (roles.isFinalActivation(node)) {
        return overrulable("final_activation",
                           Message::tr("A final %1 stays in float, so that small probabilities survive.").arg(node.op),
                           node, graph);
    }
    if (roles.isInsideAttention(node)) {
        return overrulable("transformer", Message::tr("Attention scores are scaled and normalized in float."), node,
                           graph);
    }
    if (roles.isInTail(node) && isSwitchedOn(Technique::Structure, graph.inputs.settings)) {
        return overrulable(kinds::decodeTail,
                           Message::tr("It comes after the last layer with weights, where float costs little and keeps "
                                       "the outputs exact."),
                           node, graph);
    }
    return std::nullopt;
}

bool isDelicate(const Node& node, const PlannedGraph& graph)
{
    return graph.roles.computesAngles(node) || structuralReason(node, graph);
}

std::optional<Reason> unsupportedForm(const UnitDraft& draft, const PlannedGraph& graph)
{
    const Node& root = draft.root();
    if (hasTrait(root, op::LooksUp) && !draft.constants.empty())
        return unsupportedTable(draft, graph);
    if (draft.precision == Precision::WeightsOnly)
        return std::nullopt;

    const bool isPrepared = graph.inputs.folding == Folding::Done;
    if (hasTrait(root, op::MultipliesMatrices) && isPrepared
        && (root.real("alpha", 1) != 1 || (root.real("beta", 1) != 1 && !root.input(2).empty())))
        return Reason{"scaled_gemm",
                      Message::tr("Its alpha or beta is not 1, and could not be folded into constants.")};
    if (!draft.isStatic())
        return std::nullopt;
    if (std::optional<Reason> shape = unsupportedShape(draft, graph))
        return shape;
    if (hasTrait(root, op::Convolution) && !graph.isStored(weightOf(root)))
        return Reason{"variable_weights", Message::tr("Its weights are computed at run time.")};
    if (isRandom(root, graph.index))
        return Reason{"random", Message::tr("It is in training mode, where it drops values and scales the rest.")};
    if (hasTrait(root, op::Pads) && !root.input(3).empty())
        return Reason{"pad_axes",
                      Message::tr("It names its axes, which ONNX Runtime overlooks between integer kernels.")};
    if (hasTrait(root, op::Pools) && !root.output(1).empty())
        return Reason{"indices",
                      Message::tr("It also gives the indices of the maxima, which the integer kernel does not.")};
    return unsupportedBias(draft, graph);
}

Reason unmatchedReason(const Node& node, const PlannedGraph& graph, const PatternMatch* nearMiss)
{
    const PlanInputs& inputs = graph.inputs;
    if (findFunction(inputs.model, node))
        return {"function", Message::tr("It calls a function, whose nodes are decided when a run has inlined it.")};
    if (graph.isBody && !inputs.backend.runsControlFlow)
        return {"no_rule", Message::tr("%1 does not run the body of an If, Loop or Scan.").arg(inputs.backend.name)};
    if (!graph.isStatic() && !hasTrait(node, op::Weighted)) {
        return {"no_weights", inputs.mode == Mode::Static
                                  ? Message::tr("Inside a Loop or Scan, only layers with weights are quantized.")
                                  : Message::tr("In this mode, only layers with weights are quantized.")};
    }
    if (hasTrait(node, op::Attends) && node.domain.empty() && inputs.folding == Folding::ToCome && graph.isStatic()
        && gainsFromOpset21(inputs.model, inputs.backend, Mode::Static))
        return {"function", Message::tr("Its two products are decided when a run has spelled it out.")};
    if (nearMiss && nearMiss->fault && quantizesWholeGraph(inputs.backend))
        return {"not_fused", Message::tr("The rule of %1 for it does not fit: %2.")
                                 .arg(inputs.backend.name)
                                 .arg(nearMiss->fault->cause)};
    if (nearMiss && nearMiss->fault)
        return {"not_fused", Message::tr("It is not fused into %1: %2.")
                                 .arg(Message::literal(nearMiss->title()))
                                 .arg(nearMiss->fault->cause)};

    const QString chain = chainTitle(fusableChain(node, graph.index));
    const Message message = graph.isStatic() ? Message::tr("No rule of %1 covers %2.")
                                             : Message::tr("No rule of %1 covers %2 without calibration.");
    return {"no_rule", message.arg(inputs.backend.name).arg(Message::literal(chain))};
}

} // namespace ql
