#include "core/plan/unit_choice.h"

#include "core/ops/operators.h"
#include "core/plan/block_choice.h"
#include "core/plan/float_reasons.h"
#include "core/plan/format_choice.h"
#include "core/plan/whole_graph.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace ql {
namespace {

bool isWantedMatch(const PatternMatch& match, const PlannedGraph& graph)
{
    if (graph.isBody && !graph.inputs.backend.runsControlFlow)
        return false;
    if (std::ranges::any_of(match.nodes, [&](const Node* node) { return nothingToDecide(*node, graph).has_value(); }))
        return false;
    if (match.pattern->fusion != Fusion::Integer)
        return match.pattern->keepsFloat && !graph.inputs.rules.resolve(match.nodes).insists();
    // A mask may have the shape of a bias, and must not be stored as one.
    const Node* bias = match.inRole(PatternRole::Bias);
    const Node* fold = match.inRole(PatternRole::Fold);
    if ((bias && graph.roles.isOnMaskPath(*bias)) || (fold && graph.roles.isOnMaskPath(*fold)))
        return false;
    return hasUsableFormat(*match.pattern, graph);
}

/// QuantizeLinear clamps only at the ends of its type, so only there can it stand in for a bound.
bool rangeCanEnforce(Range bounds, const QuantSpec& spec)
{
    const IntegerRange whole = wholeRangeOf(spec.type);
    const bool needsLow = std::isfinite(bounds.low);
    const bool needsHigh = std::isfinite(bounds.high);
    if (bounds.low > 0 || bounds.high < 0 || spec.exactScale || (needsLow && spec.range.low != whole.low)
        || (needsHigh && spec.range.high != whole.high)) {
        return false;
    }
    return (!spec.symmetric || bounds.low == -bounds.high)
        && spec.smallestScale * (spec.range.high - spec.range.low) < bounds.high - bounds.low;
}

void placeActivation(UnitDraft& draft, const PlannedGraph& graph)
{
    const Node* last = draft.nodes.back();
    // An NPU may merge even a lone Relu or Clip into the kernel before it.
    if (last == &draft.root() && hasTrait(last, op::Clamps) && quantizesWholeGraph(graph.inputs.backend))
        draft.bounds = activationBounds(*last, graph.index);
    if (draft.match->patternNodeOf(last)->role != PatternRole::Activation)
        return;
    if (!draft.isStatic()) {
        draft.leaveOutActivation({"float_activation", Message::tr("The layer before it gives float values.")});
        return;
    }
    if (!graph.inputs.backend.dropsActivations || draft.pattern().output == OutputObserver::None)
        return;
    const std::optional<Range> bounds = activationBounds(*last, graph.index);
    if (bounds && rangeCanEnforce(*bounds, draft.outputSpec)) {
        draft.absorbed = last;
        draft.bounds = bounds;
    } else if (!bounds || !quantizesWholeGraph(graph.inputs.backend)) {
        draft.leaveOutActivation(
            {"not_fused", Message::tr("The integer range %1 cannot enforce this %2’s bounds, so it runs in float "
                                      "after the integer kernel.")
                              .arg(Message::literal(integerRangeText(draft.outputSpec.range)))
                              .arg(last->op)});
    }
}

const Reason* firstFloatValue(const std::vector<std::string>& values, const PlanRevisions& revisions)
{
    for (const std::string& value : values) {
        if (const auto found = revisions.floatValues.find(value); found != revisions.floatValues.end())
            return &found->second;
    }
    return nullptr;
}

bool mayEndInFloat(const UnitDraft& draft)
{
    return draft.pattern().output == OutputObserver::Optional || draft.pattern().output == OutputObserver::None;
}

/// What speaks against any rounding in a draft that has found a format.
std::optional<Reason> objectionToRounding(const UnitDraft& draft, const PlannedGraph& graph)
{
    if (draft.settings.insists())
        return std::nullopt;
    if (const Reason* revised = findRevision(graph.inputs.revisions.keepFloat, draft))
        return *revised;
    if (draft.isStatic() && quantizesWholeGraph(graph.inputs.backend))
        return std::nullopt;
    if (graph.roles.computesAngles(draft.root())) {
        return overrulable("angles",
                           Message::tr("It computes the angles of a sine or cosine, as rotary and Fourier embeddings "
                                       "do. Rounding there grows with the position."),
                           draft.root(), graph);
    }
    if (hasTrait(draft.root(), op::LooksUp) && !draft.constants.empty()
        && graph.roles.givesRotationFactors(draft.root())) {
        return overrulable("angles",
                           Message::tr("The rows of its table multiply activations, as the cosines and sines of a "
                                       "rotary embedding do. Rounding them would disturb every layer that uses them."),
                           draft.root(), graph);
    }
    return draft.isStatic() ? structuralReason(draft.root(), graph) : std::nullopt;
}

/// What speaks against its format: a form that the kernel cannot take, or a value that has no usable range.
std::optional<Reason> objectionToFormat(const UnitDraft& draft, const PlannedGraph& graph)
{
    std::optional<Reason> unsupported = unsupportedForm(draft, graph);
    if (unsupported || !draft.isStatic())
        return unsupported;
    const Reason* floatValue = firstFloatValue(draft.inputs, graph.inputs.revisions);
    if (!floatValue && !mayEndInFloat(draft))
        floatValue = firstFloatValue(draft.outputs, graph.inputs.revisions);
    return floatValue ? std::optional(*floatValue) : std::nullopt;
}

void decideDraft(UnitDraft& draft, const PlannedGraph& graph, const ValueTypes& types)
{
    if (std::optional<Reason> excluded = exclusionOf(draft.settings)) {
        draft.keepFloat(std::move(*excluded));
        return;
    }
    if (draft.pattern().fusion != Fusion::Integer) {
        draft.keepFloat({"float_group", Message::tr("It is part of a %1, which %2 runs best as a whole, in float.")
                                            .arg(Message::literal(draft.match->title()))
                                            .arg(graph.inputs.backend.name)});
        return;
    }
    draft.findValues(graph);
    if (!chooseBlocks(draft, graph))
        chooseFormat(draft, graph, types);
    if (!draft.isQuantized())
        return;
    placeActivation(draft, graph);
    const std::optional<Reason> toFormat = objectionToFormat(draft, graph);
    const std::optional<Reason> toRounding = objectionToRounding(draft, graph);
    if (toFormat && !toRounding && draft.precision != Precision::WeightsOnly) {
        draft = {.match = draft.match, .nodes = draft.match->nodes, .settings = draft.settings};
        draft.findValues(graph);
        leaveKernels(draft, graph, *toFormat);
        if (draft.isQuantized())
            placeActivation(draft, graph);
    } else if (toFormat || toRounding) {
        draft.keepFloat(toFormat ? *toFormat : *toRounding);
    }
}

bool needsNeighbours(const UnitDraft& draft)
{
    return draft.pattern().onlyBetweenKernels && !draft.settings.insists();
}

Reason floatInputsReason(const UnitDraft& draft, const PlannedGraph& graph)
{
    if (graph.roles.isTransformer() && hasTrait(draft.root(), op::Adds)) {
        return overrulable(
            "transformer",
            Message::tr("In a transformer, residual and bias Adds stay in float, since their values hold "
                        "outliers that 8 bits would flatten."),
            draft.root(), graph);
    }
    return overrulable("float_neighbours",
                       Message::tr("Its inputs are float, so integers would only add a conversion and its error."),
                       draft.root(), graph);
}

void dropUnitsWithFloatInputs(std::vector<UnitDraft>& drafts, const PlannedGraph& graph)
{
    std::unordered_set<std::string_view> integerValues;
    for (UnitDraft& draft : drafts) {
        if (!draft.isStatic())
            continue;
        const auto isInteger = [&](const std::string& input) { return integerValues.contains(input); };
        if (needsNeighbours(draft) && std::ranges::none_of(draft.inputs, isInteger))
            draft.keepFloat(floatInputsReason(draft, graph));
        else if (!(graph.roles.isTransformer() && hasTrait(draft.root(), op::MatrixProduct) && mayEndInFloat(draft)))
            integerValues.insert(draft.outputs.begin(), draft.outputs.end());
    }
}

/// ONNX Runtime 1.24 leaves a product in float where a Relu or Clip follows it, and no QuantizeLinear follows that.
bool isClamped(const UnitDraft& draft, const PlannedGraph& graph)
{
    const Node* next = draft.absorbed ? draft.absorbed : graph.index.soleReader(draft.outputs.front());
    return hasTrait(next, op::Clamps) && !firstFloatValue(draft.outputs, graph.inputs.revisions);
}

void dropUnitsWithFloatReaders(std::vector<UnitDraft>& drafts, const PlannedGraph& graph)
{
    std::unordered_set<std::string_view> readAsIntegers;
    for (UnitDraft& draft : std::views::reverse(drafts)) {
        if (!draft.isStatic())
            continue;
        const bool hasIntegerReader = std::ranges::any_of(
            draft.outputs, [&](const std::string& output) { return readAsIntegers.contains(output); });
        // A unit in the tail has come this far only because the user wants tails quantized.
        if (needsNeighbours(draft) && !hasIntegerReader && !graph.roles.isInTail(draft.root())) {
            draft.keepFloat(
                overrulable("float_neighbours",
                            Message::tr("Only float operators read its result, so integers would only add error."),
                            draft.root(), graph));
            continue;
        }
        readAsIntegers.insert(draft.inputs.begin(), draft.inputs.end());
        const OutputObserver observer = draft.pattern().output;
        draft.quantizesOutputs = observer == OutputObserver::Optional ? hasIntegerReader || isClamped(draft, graph)
                                                                      : observer != OutputObserver::None;
        if (!draft.quantizesOutputs && draft.absorbed)
            draft.leaveOutActivation({"float_activation", Message::tr("The layer before it gives float values.")});
    }
}

} // namespace

std::vector<UnitDraft> draftUnits(const PlannedGraph& graph)
{
    const std::vector<const PatternMatch*> chosen =
        chooseMatches(graph.matches, [&](const PatternMatch& match) { return isWantedMatch(match, graph); });
    std::vector<UnitDraft> drafts;
    drafts.reserve(chosen.size());
    ValueTypes types;
    for (const PatternMatch* match : chosen) {
        graph.inputs.progress.throwIfCancelled();
        UnitDraft& draft = drafts.emplace_back(
            UnitDraft{.match = match, .nodes = match->nodes, .settings = graph.inputs.rules.resolve(match->nodes)});
        decideDraft(draft, graph, types);
        if (!draft.isStatic())
            continue;
        for (const std::string& input : draft.inputs)
            types.emplace(input, draft.inputSpec.type);
        if (draft.pattern().output != OutputObserver::None) {
            for (const std::string& output : draft.outputs)
                types.emplace(output, draft.outputSpec.type);
        }
    }
    return drafts;
}

void connectUnits(std::vector<UnitDraft>& drafts, const PlannedGraph& graph)
{
    dropUnitsWithFloatInputs(drafts, graph);
    dropUnitsWithFloatReaders(drafts, graph);
}

} // namespace ql
