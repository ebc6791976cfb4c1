#include "core/edit/edit_text.h"

#include <QRegularExpression>

namespace ql {
namespace {

Message listOfNames(const std::vector<std::string>& names)
{
    QStringList list;
    std::ranges::transform(names, std::back_inserter(list), toQString);
    return Message::literal(list.join(", "_L1));
}

struct EditDescriber {
    Message operator()(const SetShapes& edit) const { return Message::tr("Set the shape: %1").arg(shapesText(edit)); }
    Message operator()(const CutGraph& edit) const
    {
        if (edit.inputs.empty() && edit.outputs.empty())
            return Message::tr("Keep only what the outputs need");
        if (edit.inputs.empty())
            return Message::tr("Cut off all after %1").arg(listOfNames(edit.outputs));
        if (edit.outputs.empty())
            return Message::tr("Cut off all before %1").arg(listOfNames(edit.inputs));
        return Message::tr("Keep the part from %1 to %2").arg(listOfNames(edit.inputs)).arg(listOfNames(edit.outputs));
    }
    Message operator()(const AddOutput& edit) const { return Message::tr("Add the output %1").arg(edit.tensor); }
    Message operator()(const RenameValues& edit) const
    {
        QStringList pairs;
        for (const auto& [before, after] : edit.names)
            pairs << toQString(before) + u" → "_s + toQString(after);
        return Message::tr("Rename %1").arg(Message::literal(pairs.join(", "_L1)));
    }
    Message operator()(const Simplify&) const { return Message::tr("Simplify the graph"); }
};

std::optional<Dimension> parseDimension(const QString& text)
{
    static const QRegularExpression name(uR"(^[\p{L}_][^=]*$)"_s);
    if (text == u'?' || text == "-1"_L1)
        return Dimension();
    if (const int size = text.toInt(); size > 0)
        return Dimension{.size = size};
    return name.match(text).hasMatch() ? std::optional(Dimension{.symbol = text.toStdString()}) : std::nullopt;
}

} // namespace

Message describeEdit(const ModelEdit& edit)
{
    return std::visit(EditDescriber(), edit);
}

Message shapesText(const SetShapes& edit)
{
    QStringList shapes;
    for (const auto& [input, dimensions] : edit.inputs)
        shapes << toQString(input) + " = "_L1 + dimensionsText(dimensions, u"×");
    return Message::literal(shapes.join(", "_L1));
}

std::optional<std::vector<Dimension>> parseDimensions(const QString& text)
{
    static const QRegularExpression decoration(uR"([\[\]()\s])"_s);
    static const QRegularExpression separator(u"[,×]"_s);
    static const QRegularExpression times(u"[xX]"_s);
    const QStringList parts = QString(text).remove(decoration).split(separator);
    std::vector<Dimension> dimensions;
    for (const QString& part : parts) {
        const QStringList factors = part.split(times);
        const bool isOneName = parseDimension(part) && (parts.size() > 1 || factors.contains(QString()));
        for (const QString& piece : isOneName ? QStringList{part} : factors) {
            const std::optional<Dimension> dimension = parseDimension(piece);
            if (!dimension)
                return std::nullopt;
            dimensions.push_back(*dimension);
        }
    }
    return dimensions;
}

QString dimensionsText(const std::vector<Dimension>& dimensions, QStringView separator)
{
    QStringList parts;
    for (const Dimension& dimension : dimensions) {
        if (dimension.isKnown())
            parts << QString::number(dimension.size);
        else
            parts << (dimension.symbol.empty() ? u"?"_s : toQString(dimension.symbol));
    }
    return parts.join(separator);
}

} // namespace ql
