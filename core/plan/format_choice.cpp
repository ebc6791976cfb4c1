#include "core/plan/format_choice.h"

#include "core/ops/operators.h"
#include "core/plan/float_reasons.h"
#include "core/plan/whole_graph.h"

#include <algorithm>

namespace ql {
namespace {

/// Enough for a limit that is copied from a message to be the same float32.
constexpr int scaleDigits = 9;

int activationBitsOf(const KernelFormat& format)
{
    return bitsPerElement(format.input.type);
}

/// The oldest opset that has the operators which the format is written with.
int opsetNeededFor(const KernelFormat& format, const Backend& backend)
{
    if (format.mode == Mode::Weights && backend.weightsOnlyForm == WeightsOnlyForm::CastMul)
        return 0;
    if (format.mode == Mode::Dynamic)
        return 11;
    return format.mode == Mode::Static && activationBitsOf(format) == 16 ? 21 : 10;
}

/// Checks one draft's settings against one format.
class FormatCheck {
public:
    FormatCheck(const UnitDraft& draft, const PlannedGraph& graph, const KernelFormat& format)
        : m_draft(draft)
        , m_graph(graph)
        , m_format(format)
        , m_values(draft.settings.values)
    {
    }

    std::optional<Reason> obstacle(const ValueTypes& types) const
    {
        if (const int needed = opsetNeededFor(m_format, m_graph.inputs.backend); m_graph.inputs.opset < needed) {
            return Reason{"opset",
                          Message::tr("Its quantized form needs opset %1, and the model could not be raised above %2.")
                              .arg(needed)
                              .arg(m_graph.inputs.opset)};
        }
        std::optional<Reason> broken;
        if (m_format.mode == Mode::Static) {
            broken = brokenLimit(m_format.input, &NodeSettings::activationRange);
            if (!broken && m_draft.pattern().output != OutputObserver::None && !m_format.output.exactScale)
                broken = brokenLimit(m_format.output, &NodeSettings::activationRange);
            if (!broken)
                broken = clashingInput(types);
        }
        if (!broken && hasWeights())
            broken = brokenLimit(m_format.weight, &NodeSettings::weightRange);
        if (!broken && hasWeights() && m_values.granularity == Granularity::PerChannel && !m_format.weight.perChannel) {
            broken = constraint(Message::tr("The settings ask for a scale for each channel, and %1 takes one scale for "
                                            "the weights of %2.")
                                    .arg(m_graph.inputs.backend.name)
                                    .arg(m_draft.root().op),
                                &NodeSettings::granularity, Granularity::PerTensor, Message::tr("Use one scale"));
        }
        return broken;
    }

    QuantSpec spec(const TensorConstraint& tensor, std::optional<IntegerRange> range) const
    {
        return {.type = tensor.type,
                .range = tensor.exactScale ? tensor.range : range.value_or(tensor.range),
                .symmetric = tensor.symmetric,
                .smallestScale = smallestScale(),
                .largestScale = tensor.largestScale,
                .exactScale = tensor.exactScale,
                .exactZeroPoint = tensor.exactZeroPoint};
    }

    template <typename T>
    Reason constraint(const Message& message, std::optional<T> NodeSettings::* field, T allowed,
                      const Message& caption) const
    {
        // The fix goes into the rule that made the setting, which would otherwise overrule it.
        const Rule* source = m_draft.settings.sourceOf(field);
        Rule fix{.selector = source ? source->selector : Rule::Selector::OperatorType,
                 .match = source ? source->match : toQString(m_draft.root().op)};
        fix.settings.*field = allowed;
        return {"constraint", message, fix, caption};
    }

private:
    double smallestScale() const { return m_values.smallestScale.value_or(defaultSmallestScale); }

    bool hasWeights() const
    {
        return !m_draft.constants.empty()
            && (m_format.mode != Mode::Static || hasTrait(m_draft.root(), op::Weighted)
                || !m_draft.root().domain.empty());
    }

    std::optional<Reason> brokenLimit(const TensorConstraint& tensor,
                                      std::optional<IntegerRange> NodeSettings::* field) const
    {
        const std::string& backend = m_graph.inputs.backend.name;
        const std::optional<IntegerRange>& range = m_values.*field;
        const std::int32_t middle =
            wholeRangeOf(tensor.type).low < 0 ? 0 : (range ? (range->low + range->high + 1) / 2 : 0);
        if (range
            && (range->low < tensor.range.low || range->high > tensor.range.high || range->low >= range->high
                || (tensor.symmetric && (range->low >= middle || range->high <= middle)))) {
            const Message message = field == &NodeSettings::weightRange
                                      ? Message::tr("The weight range is set to %1, and %2 allows %3 here.")
                                      : Message::tr("The activation range is set to %1, and %2 allows %3 here.");
            const Message allowed = Message::literal(integerRangeText(tensor.range));
            return constraint(message.arg(Message::literal(integerRangeText(*range))).arg(backend).arg(allowed), field,
                              tensor.range, Message::tr("Use the range %1").arg(allowed));
        }

        const auto brokenScale = [&](const Message& message, double limit, double allowed) {
            return constraint(message.arg(smallestScale(), 'g', scaleDigits).arg(backend).arg(limit, 'g', scaleDigits),
                              &NodeSettings::smallestScale, allowed,
                              Message::tr("Set the smallest scale to %1").arg(allowed, 'g', scaleDigits));
        };
        if (tensor.smallestScale && static_cast<float>(smallestScale()) < static_cast<float>(*tensor.smallestScale)) {
            return brokenScale(Message::tr("The smallest scale is set to %1, and %2 needs at least %3 here."),
                               *tensor.smallestScale, *tensor.smallestScale);
        }
        if (tensor.largestScale && static_cast<float>(smallestScale()) > static_cast<float>(*tensor.largestScale)) {
            return brokenScale(Message::tr("The smallest scale is set to %1, and %2 allows at most %3 here."),
                               *tensor.largestScale,
                               tensor.smallestScale.value_or(std::min(defaultSmallestScale, *tensor.largestScale)));
        }
        return std::nullopt;
    }

    /// A value is quantized once, so its readers must agree on the sign of its type. The wider of two widths wins.
    std::optional<Reason> clashingInput(const ValueTypes& types) const
    {
        for (const std::string& input : m_draft.inputs) {
            const auto found = types.find(input);
            if (found != types.end()
                && (wholeRangeOf(found->second).low < 0) != (wholeRangeOf(m_format.input.type).low < 0)) {
                return Reason{"constraint", Message::tr("Its input is quantized as %1, and %2 takes %3 here.")
                                                .arg(typeName(found->second))
                                                .arg(m_graph.inputs.backend.name)
                                                .arg(typeName(m_format.input.type))};
            }
        }
        return std::nullopt;
    }

    const UnitDraft& m_draft;
    const PlannedGraph& m_graph;
    const KernelFormat& m_format;
    const NodeSettings& m_values;
};

bool hasFormat(const Pattern& pattern, Mode mode, int bits = 0)
{
    return std::ranges::any_of(pattern.formats, [&](const KernelFormat& format) {
        return format.mode == mode && (bits == 0 || activationBitsOf(format) == bits);
    });
}

/// Dynamic kernels take the data first, and weights after it.
bool canBeDynamic(const UnitDraft& draft)
{
    const Node& root = draft.root();
    return hasFormat(draft.pattern(), Mode::Dynamic) && draft.inputs == std::vector{root.input(0)}
        && draft.constants.size() == (hasTrait(root, op::Recurs) ? 2 : 1);
}

/// Why a rule or a revision takes the draft out of the integer kernels, if one does.
std::optional<Reason> reasonToLeaveKernels(const UnitDraft& draft, const PlannedGraph& graph)
{
    const NodeSettings& values = draft.settings.values;
    if (values.weightsOnly == true) {
        const Rule* rule = draft.settings.sourceOf(&NodeSettings::weightsOnly);
        if (!rule)
            return Reason{"weights_only", Message::tr("The general settings have it compute in float.")};
        return Reason{"weights_only",
                      rule->fromSearch
                          ? Message::tr("Computes in float, as the search chose in order to meet the thresholds.")
                          : Message::tr("Computes in float, by the rule for %1.").arg(draft.settings.titleOf(*rule))};
    }
    const bool isOverruled = values.weightsOnly.has_value() || values.dynamic == true || draft.settings.insists();
    const Reason* revised = isOverruled ? nullptr : findRevision(graph.inputs.revisions.weightsOnly, draft);
    return revised ? std::optional(*revised) : std::nullopt;
}

Mode modeFor(const UnitDraft& draft, const PlannedGraph& graph)
{
    const std::optional<bool>& asked = draft.settings.values.dynamic;
    const bool wantsDynamic = asked.value_or(findRevision(graph.inputs.revisions.dynamic, draft) != nullptr);
    const bool dynamic = graph.inputs.mode != Mode::Weights && canBeDynamic(draft);
    if (graph.isStatic() && hasFormat(draft.pattern(), Mode::Static) && !(wantsDynamic && dynamic))
        return Mode::Static;
    return dynamic && asked != false ? Mode::Dynamic : Mode::Weights;
}

Reason quantizedReason(const UnitDraft& draft, const PlannedGraph& graph)
{
    const PlanInputs& inputs = graph.inputs;
    const Reason* revised = draft.precision == Precision::Int16   ? findRevision(inputs.revisions.widen, draft)
                          : draft.precision == Precision::Dynamic ? findRevision(inputs.revisions.dynamic, draft)
                                                                  : nullptr;
    if (revised)
        return *revised;
    if (draft.isStatic()) {
        const Message message = draft.pattern().output == OutputObserver::Shared
                                  ? Message::tr("It passes %1 values on with their scale, by the rule “%2” of %3.")
                                  : Message::tr("It runs on %1 values, by the rule “%2” of %3.");
        return {"quantized",
                message.arg(typeName(draft.inputSpec.type)).arg(draft.pattern().name).arg(inputs.backend.name)};
    }

    const bool isDynamic = draft.precision == Precision::Dynamic;
    if (graph.isInLoop && inputs.mode == Mode::Static) {
        return {"in_body", isDynamic
                               ? Message::tr("Values inside a Loop or Scan are not calibrated, so its input’s range is "
                                             "found at run time.")
                               : Message::tr("Values inside a Loop or Scan are not calibrated, so only its weights are "
                                             "stored as integers.")};
    }
    if (isDynamic)
        return {"dynamic", Message::tr("It runs on integers, with its input’s range found at run time.")};
    if (inputs.mode == Mode::Weights && draft.settings.values.weightBits) {
        return {"weights_only", Message::tr("Its shape, the backend or a rule excludes blocks, so it has plain "
                                            "8-bit weights and computes in float.")};
    }
    if (hasTrait(draft.root(), op::LooksUp))
        return {"weights_only", Message::tr("Its table is stored as integers, and the rows are given out in float.")};
    if (inputs.mode == Mode::Weights)
        return {"weights_only", Message::tr("Its weights are stored as integers, and it computes in float.")};
    return {"weights_only",
            Message::tr("%1 has no fast integer kernel for this %2 in this mode, so its weights are stored as integers "
                        "and it computes in float.")
                .arg(inputs.backend.name)
                .arg(draft.root().op)};
}

void applyFormat(UnitDraft& draft, const PlannedGraph& graph, const KernelFormat& format)
{
    const FormatCheck check(draft, graph, format);
    const NodeSettings& values = draft.settings.values;
    draft.format = &format;
    draft.inputSpec = check.spec(format.input, values.activationRange);
    draft.outputSpec = check.spec(format.output, values.activationRange);
    draft.weightSpec = check.spec(format.weight, values.weightRange);

    const Backend& backend = graph.inputs.backend;
    const bool usesDequantize =
        format.mode == Mode::Static
        || (format.mode == Mode::Dynamic ? backend.dynamicForm == DynamicForm::DequantizeLinear
                                         : backend.weightsOnlyForm == WeightsOnlyForm::DequantizeLinear);
    draft.perChannel = format.weight.perChannel && values.granularity != Granularity::PerTensor
                    && (!usesDequantize || graph.inputs.opset >= firstPerChannelOpset);

    if (format.mode == Mode::Static)
        draft.precision = activationBitsOf(format) == 16 ? Precision::Int16 : Precision::Int8;
    else
        draft.precision = format.mode == Mode::Dynamic ? Precision::Dynamic : Precision::WeightsOnly;
    draft.reason = quantizedReason(draft, graph);
}

int activationBitsFor(const UnitDraft& draft, const PlannedGraph& graph, const ValueTypes& types)
{
    const Pattern& pattern = draft.pattern();
    const auto isWide = [&](const std::string& input) {
        return types.contains(input) && bitsPerElement(types.at(input)) == 16;
    };
    const bool followsInput = pattern.output == OutputObserver::Shared && std::ranges::any_of(draft.inputs, isWide);
    if (hasFormat(pattern, Mode::Static, 16) && (followsInput || findRevision(graph.inputs.revisions.widen, draft)))
        return 16;
    const auto first = std::ranges::find(pattern.formats, Mode::Static, &KernelFormat::mode);
    const int usual = first == pattern.formats.end() ? 8 : activationBitsOf(*first);
    const int asked = draft.settings.values.activationBits.value_or(usual);
    if (!quantizesWholeGraph(graph.inputs.backend) || draft.settings.sourceOf(&NodeSettings::activationBits))
        return asked;
    // The general settings give way, since float is no way out.
    const int bits = isDelicate(draft.root(), graph) ? 16 : asked;
    return hasFormat(pattern, Mode::Static, bits) ? bits : usual;
}

} // namespace

const Reason* findRevision(const std::map<NodeId, Reason>& revisions, const UnitDraft& draft)
{
    for (const Node* node : draft.match->nodes) {
        if (const auto found = revisions.find(node->id); found != revisions.end())
            return &found->second;
    }
    return nullptr;
}

bool hasUsableFormat(const Pattern& pattern, const PlannedGraph& graph)
{
    return hasFormat(pattern, Mode::Weights) || (graph.isStatic() && hasFormat(pattern, Mode::Static))
        || (graph.inputs.mode != Mode::Weights && hasFormat(pattern, Mode::Dynamic));
}

void leaveKernels(UnitDraft& draft, const PlannedGraph& graph, Reason why)
{
    draft.keepFloat(why);
    const Rule* rule = draft.settings.sourceOf(&NodeSettings::weightsOnly);
    const bool isAskedFor = draft.settings.values.weightsOnly == true && !(rule && rule->fromSearch);
    if (!graph.inputs.backend.gainsFrom8BitWeights && graph.inputs.mode == Mode::Static && !isAskedFor)
        return;
    const auto fits = [&](const KernelFormat& format) {
        return format.mode == Mode::Weights && !FormatCheck(draft, graph, format).obstacle({});
    };
    const auto format = std::ranges::find_if(draft.pattern().formats, fits);
    if (format == draft.pattern().formats.end() || draft.constants.empty())
        return;
    applyFormat(draft, graph, *format);
    draft.reason = std::move(why);
}

void chooseFormat(UnitDraft& draft, const PlannedGraph& graph, const ValueTypes& types)
{
    if (std::optional<Reason> why = reasonToLeaveKernels(draft, graph)) {
        leaveKernels(draft, graph, std::move(*why));
        return;
    }
    const Mode mode = modeFor(draft, graph);
    const std::string& backend = graph.inputs.backend.name;
    if (mode != Mode::Static && (draft.constants.empty() || !hasFormat(draft.pattern(), mode))) {
        draft.keepFloat(
            {"no_weights",
             Message::tr("It has no constant weights that %1 can quantize without calibration.").arg(backend)});
        return;
    }

    const int bits = activationBitsFor(draft, graph, types);
    std::optional<Reason> firstObstacle;
    for (const KernelFormat& format : draft.pattern().formats) {
        if (format.mode != mode || (mode == Mode::Static && activationBitsOf(format) != bits))
            continue;
        std::optional<Reason> obstacle = FormatCheck(draft, graph, format).obstacle(types);
        if (!obstacle) {
            applyFormat(draft, graph, format);
            return;
        }
        if (!firstObstacle)
            firstObstacle = std::move(obstacle);
    }
    if (!firstObstacle) {
        const int other = hasFormat(draft.pattern(), Mode::Static, 8) ? 8 : 16;
        firstObstacle =
            FormatCheck(draft, graph, draft.pattern().formats.front())
                .constraint(Message::tr("The settings ask for %1-bit activations, and %2 takes %3 bits here.")
                                .arg(bits)
                                .arg(backend)
                                .arg(other),
                            &NodeSettings::activationBits, other, Message::tr("Use %1 bits").arg(other));
    }
    draft.keepFloat(*firstObstacle);
}

} // namespace ql
