#include "ui/workbench/diff/diff_wording.h"

#include "core/base/format.h"
#include "core/browse/captions.h"
#include "ui/draw/graph_colouring.h"
#include "ui/inspector/attribute_text.h"

namespace ql {
namespace {

constexpr std::int64_t mostDiffValuesShown = 8;

QString diffArrow(const QString& before, const QString& after)
{
    return before == after ? before : before + u" → "_s + after;
}

QString diffTensorText(const Tensor& tensor)
{
    QString type = displayText(typeOfTensor(tensor).text());
    if (tensor.size() > mostDiffValuesShown)
        return type;
    QStringList values;
    try {
        for (std::int64_t at = 0; at < tensor.size(); ++at)
            values.append(elementText(tensor, at));
    } catch (const Error&) {
        // A notice tells of the missing file.
        return type;
    }
    return u"%1 [%2]"_s.arg(type, values.join(", "_L1));
}

QString diffValueText(const std::optional<DiffValue>& side)
{
    if (!side)
        return Message::tr("none", "an attribute, an input or an entry that a model lacks").text();
    if (const auto* tensor = std::get_if<Tensor>(&side->value))
        return side->blocks ? blockWeightCaption(tensor->shape(), *side->blocks) : diffTensorText(*tensor);
    const auto* words = std::get_if<std::string>(&side->value);
    const QString text = words ? displayText(toQString(*words).simplified().toStdString()) : attributeText(side->value);
    if (side->isImplied)
        return Message::tr("%1 (default)").arg(text).text();
    const QString source = displayText(side->source);
    return source.isEmpty() || source == text ? text : Message::tr("%1 from %2").arg(text).arg(source).text();
}

QString valueChangeText(const ValueChange& change)
{
    switch (change.outcome) {
    case ValueChange::Outcome::OtherShape:
        return {};
    case ValueChange::Outcome::OtherForm:
        return Message::tr("stored in forms that cannot be compared").text();
    case ValueChange::Outcome::Unreadable:
        return Message::tr("the values could not be read").text();
    case ValueChange::Outcome::Compared:
        break;
    }
    if (change.changed == 0)
        return Message::tr("the same values").text();
    QStringList parts{
        Message::tr("%1 of %2 values changed").arg(formatCount(change.changed)).arg(formatCount(change.count)).text()};
    if (change.nonFinite > 0)
        parts.append(Message::tr("%1 to or from NaN or infinity").arg(formatCount(change.nonFinite)).text());
    if (change.largest) {
        parts.append(Message::tr("largest difference %1").arg(formatNumber(*change.largest)).text());
        parts.append(u"SQNR "_s + formatDecibels(*change.sqnrDb));
    }
    return parts.join(", "_L1);
}

Message aspectTitle(Difference::Aspect aspect, const QString& subject)
{
    using enum Difference::Aspect;
    switch (aspect) {
    case Operator:
        return Message::tr("Operator");
    case Attribute:
        return Message::tr("Attribute %1").arg(subject);
    case Wiring:
    case Input:
        return Message::tr("Input %1").arg(subject);
    case Weight:
        return Message::tr("Stored input %1").arg(subject);
    case OutputCount:
        return Message::tr("Number of outputs");
    case NodeName:
        return Message::tr("Node name");
    case TensorName:
        return Message::tr("Tensor name");
    case GraphName:
        return Message::tr("Graph name");
    case Output:
        return Message::tr("Output %1").arg(subject);
    case InputDefault:
        return Message::tr("Default of input %1").arg(subject);
    case OutputSource:
        return Message::tr("Source of output %1").arg(subject);
    case InputOrder:
        return Message::tr("Order of inputs");
    case OutputOrder:
        return Message::tr("Order of outputs");
    case Opset:
        return Message::tr("Opset %1").arg(subject);
    case IrVersion:
        return Message::tr("IR version");
    case Metadata:
        return Message::tr("Metadata %1").arg(subject);
    case Function:
        return Message::tr("Function %1").arg(subject);
    case UnusedWeight:
        break;
    }
    return Message::tr("Unused weight %1").arg(subject);
}

} // namespace

std::optional<NodeChange> nodeChangeOf(DiffKind kind)
{
    constexpr std::array<std::optional<NodeChange>, 4> changes{NodeChange::Added, NodeChange::Removed,
                                                               NodeChange::Changed};
    return changes.at(static_cast<size_t>(kind));
}

QString diffKindName(DiffKind kind)
{
    const std::optional<NodeChange> change = nodeChangeOf(kind);
    return change ? changeName(*change) : Message::tr("Renamed").text();
}

QString diffSummary(const ModelDiff& diff)
{
    if (diff.isEqual())
        return Message::tr("The models are equal.").text();
    if (diff.differsInNamesOnly())
        return Message::tr("The models differ in names only.").text();
    if (diff.nodes.empty() && diff.general.empty())
        return Message::tr("No difference was found, but not all weights could be read.").text();
    if (diff.nodes.empty() && diff.unreadWeights == 0)
        return Message::tr("The nodes and their weights are the same.").text();
    QStringList counts;
    for (const auto& [phrase, count] :
         {std::pair(Message::tr("%1 added"), diff.count(DiffKind::Added)),
          {Message::tr("%1 removed"), diff.count(DiffKind::Removed)},
          {Message::tr("%1 changed"), diff.count(DiffKind::Changed)},
          {Message::tr("%1 only renamed"), diff.count(DiffKind::Renamed)},
          {diff.unreadWeights == 0 ? Message::tr("%1 the same") : Message::tr("%1 the same as far as read"),
           diff.sameNodes}}) {
        if (count > 0)
            counts.append(phrase.arg(formatCount(count)).text());
    }
    return Message::tr("Nodes: %1").arg(counts.join(", "_L1)).text();
}

QString diffNodeTitle(const NodeDiff& entry, DiffSide side)
{
    return displayText((entry.scope.empty() ? "" : entry.scope + '/') + entry.node(side).label());
}

QString diffNodeOperator(const NodeDiff& entry)
{
    return diffArrow(displayText(entry.node(OldSide).op), displayText(entry.node(NewSide).op));
}

QString differenceTitle(const Difference& difference)
{
    const Message title = aspectTitle(difference.aspect, displayText(difference.subject));
    return (difference.body.empty() ? title : Message::tr("%1: %2").arg(displayText(difference.body)).arg(title))
        .text();
}

QString differenceText(const Difference& difference)
{
    const QString before = diffValueText(difference.sides[OldSide]);
    const QString after = diffValueText(difference.sides[NewSide]);
    // Texts can be alike where what they stand for is not, as long lists that are cut.
    if (!difference.values)
        return before + u" → "_s + after;
    const QString values = valueChangeText(*difference.values);
    return diffArrow(before, after) + (values.isEmpty() ? QString() : u"; "_s + values);
}

QString oneSidedText(const Difference& difference)
{
    return diffValueText(difference.sides[difference.sides[OldSide] ? OldSide : NewSide]);
}

QString comparedValueText(const ComparedValue& value)
{
    if (value.shapes) {
        return Message::tr("other shapes: %1 and %2")
            .arg(shapeText((*value.shapes)[OldSide]))
            .arg(shapeText((*value.shapes)[NewSide]))
            .text();
    }
    QStringList parts;
    if (value.error && value.error->maxAbsError > 0) {
        parts.append(u"SQNR "_s + formatDecibels(value.error->sqnrDb));
        parts.append(Message::tr("largest error %1").arg(formatNumber(value.error->maxAbsError)).text());
    }
    if (value.unequal > 0) {
        const Message phrase = value.error ? Message::tr("%1 to or from NaN or infinity") : Message::tr("%1 changed");
        parts.append(phrase.arg(formatCount(value.unequal)).text());
    }
    if (parts.isEmpty())
        return (value.isCompared ? Message::tr("the same values") : Message::tr("not compared")).text();
    return parts.join(", "_L1);
}

QString partingSummary(const LayerDiff& layers)
{
    if (const ComparedValue* first = layers.firstParted())
        return Message::tr("The models first part at %1: %2.")
            .arg(displayText(first->name))
            .arg(comparedValueText(*first))
            .text();
    if (const auto output = std::ranges::find_if(layers.outputs, &ComparedValue::hasParted);
        output != layers.outputs.end()) {
        return Message::tr("The models part only at the output %1: %2.")
            .arg(displayText(output->name))
            .arg(comparedValueText(*output))
            .text();
    }
    if (layers.layers.empty() && std::ranges::none_of(layers.outputs, &ComparedValue::isCompared))
        return Message::tr("The models have no values in common.").text();
    const auto isExact = [](const ComparedValue& value) { return !value.error || value.error->maxAbsError == 0; };
    return (std::ranges::all_of(layers.layers, isExact) && std::ranges::all_of(layers.outputs, isExact)
                ? Message::tr("All matched values are the same.")
                : Message::tr("The matched values differ by no more than float rounding."))
        .text();
}

} // namespace ql
