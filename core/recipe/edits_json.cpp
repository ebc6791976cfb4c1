#include "core/recipe/edits_json.h"

namespace ql {
namespace {

/// In the order of ModelEdit's alternatives.
QStringList editKeys()
{
    return {u"input_shapes"_s, u"cut"_s, u"add_output"_s, u"rename"_s, u"simplify"_s};
}

QJsonValue editToJson(const SetShapes& edit)
{
    QJsonObject json;
    for (const auto& [input, dimensions] : edit.inputs)
        json.insert(toQString(input), dimensionsToJson(dimensions));
    return json;
}

QJsonValue editToJson(CutGraph& edit)
{
    JsonLink link;
    link.unlessEmpty("inputs", edit.inputs);
    link.unlessEmpty("outputs", edit.outputs);
    return link.written();
}

QJsonValue editToJson(const AddOutput& edit)
{
    return toQString(edit.tensor);
}

QJsonValue editToJson(RenameValues& edit)
{
    return writeLinked(edit.names);
}

QJsonValue editToJson(const Simplify& /*edit*/)
{
    return true;
}

std::string readTensorName(const JsonField& json)
{
    if (json.text().isEmpty())
        json.refuse(Message::tr("a name"));
    return json.as<std::string>();
}

Dimension readDimension(const JsonField& json)
{
    if (json.value().isDouble())
        return {.size = json.integer(0, std::numeric_limits<std::int32_t>::max())};
    if (!json.isPresent())
        return {};
    // "4" would make a dimension of that name, and leave it open.
    bool isNumber = false;
    const QString name = json.value().toString();
    name.toDouble(&isNumber);
    if (name.isEmpty() || (isNumber && !name.front().isLetter()))
        json.refuse(Message::tr("a size without quotes, a name in quotes, or null"));
    return {.symbol = name.toStdString()};
}

QStringList namesOfEdit(const JsonField& json)
{
    QStringList names = json.keys();
    if (names.isEmpty() || names.contains(QString()))
        json.refuse(Message::tr("an object with one name or more"));
    return names;
}

void readEdit(const JsonField& json, SetShapes& edit)
{
    for (const QString& input : namesOfEdit(json)) {
        std::vector<Dimension>& dimensions = edit.inputs[input.toStdString()];
        for (const JsonField& axis : json[input].items())
            dimensions.push_back(readDimension(axis));
    }
}

void readEdit(const JsonField& json, CutGraph& edit)
{
    json.isObjectWith({u"inputs"_s, u"outputs"_s});
    for (const JsonField& name : json["inputs"].items())
        edit.inputs.push_back(readTensorName(name));
    for (const JsonField& name : json["outputs"].items())
        edit.outputs.push_back(readTensorName(name));
    if (edit == CutGraph())
        json.complain(Message::tr("A cut needs “inputs”, “outputs” or both."));
}

void readEdit(const JsonField& json, AddOutput& edit)
{
    edit.tensor = readTensorName(json);
}

void readEdit(const JsonField& json, RenameValues& edit)
{
    for (const QString& name : namesOfEdit(json))
        edit.names[name.toStdString()] = readTensorName(json[name]);
}

void readEdit(const JsonField& json, Simplify& /*edit*/)
{
    if (json.value() != true)
        json.refuse(Message::literal(u"true"_s));
}

} // namespace

QJsonArray dimensionsToJson(const std::vector<Dimension>& dimensions)
{
    QJsonArray axes;
    for (const Dimension& axis : dimensions) {
        if (axis.isKnown())
            axes.append(static_cast<qint64>(axis.size));
        else
            axes.append(axis.symbol.empty() ? QJsonValue() : toQString(axis.symbol));
    }
    return axes;
}

void linkFields(JsonLink& link, ModelEdit& edit)
{
    const QStringList keys = editKeys();
    if (!link.source()) {
        link.custom(keys[static_cast<qsizetype>(edit.index())],
                    std::visit([](auto& kind) { return editToJson(kind); }, edit));
        return;
    }
    const JsonField& json = *link.source();
    json.isObjectWith(keys);
    QStringList given = json.keys();
    given.removeIf([&](const QString& key) { return !keys.contains(key); });
    if (given.size() != 1) {
        json.complain(Message::tr("An edit has exactly one of these keys: %1.").arg(keys.join(", "_L1)),
                      Message::tr("List each edit by itself, in the order in which they apply."));
    }
    const std::array<ModelEdit, std::variant_size_v<ModelEdit>> kinds{SetShapes(), CutGraph(), AddOutput(),
                                                                      RenameValues(), Simplify()};
    edit = kinds.at(keys.indexOf(given.front()));
    std::visit([&](auto& kind) { readEdit(json[given.front()], kind); }, edit);
}

} // namespace ql
