#include "core/backend/match_faults.h"

#include "core/ops/operators.h"

#include <algorithm>

namespace ql {
namespace {

QString literalText(const AttributeLiteral& literal)
{
    if (const auto* text = std::get_if<std::string>(&literal))
        return toQString(*text);
    QStringList numbers;
    for (const double number : std::get<std::vector<double>>(literal))
        numbers.append(QString::number(number));
    return numbers.size() == 1 ? numbers.front() : u'[' + numbers.join(u", ") + u']';
}

std::optional<AttributeLiteral> attributeLiteral(const Node& node, const AttributeCondition& condition)
{
    if (const auto* text = node.find<std::string>(condition.name))
        return *text;
    if (const auto* integer = node.find<std::int64_t>(condition.name))
        return std::vector{static_cast<double>(*integer)};
    if (const auto* real = node.find<float>(condition.name))
        return std::vector<double>{*real};
    if (const auto* integers = node.find<std::vector<std::int64_t>>(condition.name))
        return std::vector<double>(integers->begin(), integers->end());
    if (const auto* reals = node.find<std::vector<float>>(condition.name))
        return std::vector<double>(reals->begin(), reals->end());
    return condition.fallback;
}

/// An attribute holds float32, in which the file's 0.1 is another number.
float asStored(double number)
{
    return static_cast<float>(number);
}

bool meetsCondition(const AttributeLiteral& value, const AttributeCondition& condition)
{
    const auto* numbers = std::get_if<std::vector<double>>(&value);
    const auto isSame = [&](const AttributeLiteral& allowed) {
        const auto* wanted = std::get_if<std::vector<double>>(&allowed);
        return numbers && wanted ? std::ranges::equal(*numbers, *wanted, {}, asStored, asStored) : allowed == value;
    };
    const auto isInBounds = [&](double number) {
        return asStored(number) >= asStored(condition.minimum.value_or(number))
            && asStored(number) <= asStored(condition.maximum.value_or(number));
    };
    return (condition.oneOf.empty() || std::ranges::any_of(condition.oneOf, isSame))
        && (!numbers || std::ranges::all_of(*numbers, isInBounds));
}

std::optional<Message> attributeFault(const Node& node, const PatternNode& wanted)
{
    for (const AttributeCondition& condition : wanted.conditions) {
        const std::optional<AttributeLiteral> value = attributeLiteral(node, condition);
        if (!value)
            return Message::tr("the %1 has no %2, where the rule asks for “%3”")
                .arg(node.op)
                .arg(condition.name)
                .arg(Message::literal(conditionText(condition)));
        if (!meetsCondition(*value, condition)) {
            return Message::tr("the %1’s %2 is %3, where the rule asks for “%4”")
                .arg(node.op)
                .arg(condition.name)
                .arg(Message::literal(literalText(*value)))
                .arg(Message::literal(conditionText(condition)));
        }
    }
    return std::nullopt;
}

std::optional<Message> exceptionFault(const Node& node, const PatternNode& wanted)
{
    for (const std::vector<AttributeCondition>& form : wanted.exceptions) {
        QStringList met;
        for (const AttributeCondition& condition : form) {
            if (const auto value = attributeLiteral(node, condition); value && meetsCondition(*value, condition))
                met.append(toQString(condition.name) + u'=' + literalText(*value));
        }
        if (std::ssize(form) == met.size()) {
            return Message::tr("the runtime mishandles an integer %1 with %2")
                .arg(node.op)
                .arg(Message::literal(met.join(u", ")));
        }
    }
    return std::nullopt;
}

std::optional<Message> readerFault(const Node& node, const PatternMatch& match, const GraphIndex& index)
{
    for (const std::string& output : node.outputs) {
        if (output.empty())
            continue;
        if (index.isOutput(output))
            return Message::tr("the %1’s output is also an output of the graph").arg(node.op);
        if (!std::ranges::all_of(index.readers(output),
                                 [&](const Node* reader) { return match.patternNodeOf(reader); }))
            return Message::tr("the %1’s output has a second reader").arg(node.op);
    }
    return std::nullopt;
}

/// Whether broadcasting gives each of the root's output channels one value of the constant.
bool isChannelConstant(const Shape& shape, const Node& root, const GraphIndex& index)
{
    const std::optional<Shape> weight = knownShape(index, root.input(1));
    if (!weight)
        return true;
    const auto fromEnd = hasTrait(root, op::MatrixProduct) ? 1 : std::ssize(*weight) - 1;
    for (std::ptrdiff_t axis = 0; axis < std::ssize(shape); ++axis) {
        if (shape[axis] > 1 && axis != std::ssize(shape) - fromEnd)
            return false;
    }
    return true;
}

std::optional<Message> foldFault(const Node& node, const Node& root, const GraphIndex& index)
{
    if (!index.isConstant(root.input(1)))
        return Message::tr("the %1’s weights are not constant").arg(root.op);
    const auto isVariable = [&](const std::string& input) { return !input.empty() && !index.isConstant(input); };
    if (std::ranges::count_if(node.inputs, isVariable) > 1 || node.integer("training_mode", 0) != 0)
        return Message::tr("the %1’s parameters are not constant").arg(node.op);
    if (hasTrait(node, op::AffinePerChannel))
        return std::nullopt;
    const std::optional<Shape> shape = knownShape(index, node.input(isVariable(node.input(0)) ? 1 : 0));
    if (shape && !isChannelConstant(*shape, root, index))
        return Message::tr("the %1’s constant varies within a channel").arg(node.op);
    return std::nullopt;
}

} // namespace

std::optional<MatchFault> findMatchFault(const PatternMatch& match, const GraphIndex& index)
{
    // Where nothing is fused, inner values stay at hand for other readers.
    const bool hidesValues = match.pattern->fusion != Fusion::Recognised || match.pattern->keepsFloat;
    for (const Node* node : match.nodes) {
        const PatternNode& wanted = *match.patternNodeOf(node);
        std::optional<Message> cause = attributeFault(*node, wanted);
        if (!cause)
            cause = exceptionFault(*node, wanted);
        if (!cause && hidesValues && node != match.nodes.back())
            cause = readerFault(*node, match, index);
        if (!cause && (wanted.role == PatternRole::Fold || wanted.role == PatternRole::Bias))
            cause = foldFault(*node, match.root(), index);
        if (cause)
            return MatchFault{node, *cause};
    }
    return std::nullopt;
}

QString conditionText(const AttributeCondition& condition)
{
    QStringList choices;
    for (const AttributeLiteral& literal : condition.oneOf)
        choices.append(literalText(literal));
    QStringList parts{choices.join(u" | ")};
    if (condition.minimum)
        parts.append(u"≥ "_s + QString::number(*condition.minimum));
    if (condition.maximum)
        parts.append(u"≤ "_s + QString::number(*condition.maximum));
    parts.removeAll(QString());
    return toQString(condition.name) + u": "_s + parts.join(u", ");
}

} // namespace ql
