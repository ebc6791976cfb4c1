#include "core/diff/diff_json.h"

#include "core/analysis/analysis_json.h"
#include "core/base/json_link.h"
#include "core/parity/axis_split.h"

#include <QJsonArray>

#include <cmath>

namespace ql {
namespace {

constexpr std::int64_t mostValuesInJson = 16;

template <typename Range, typename Convert> QJsonArray diffJsonList(const Range& items, const Convert& convert)
{
    QJsonArray list;
    for (const auto& item : items)
        list.append(convert(item));
    return list;
}

struct AttributeJson {
    QJsonValue operator()(std::int64_t value) const { return static_cast<qint64>(value); }
    /// JSON has no NaN and no infinity.
    QJsonValue operator()(double value) const
    {
        return std::isfinite(value) ? QJsonValue(value) : QString::number(value);
    }
    QJsonValue operator()(const std::string& value) const { return toQString(value); }
    QJsonValue operator()(const OpaqueAttribute& value) const { return toQString(value.description); }
    QJsonValue operator()(const std::shared_ptr<const Graph>& body) const
    {
        return QJsonObject{{u"node_count"_s, static_cast<qint64>(body->nodes.size())}};
    }
    template <typename T> QJsonValue operator()(const std::vector<T>& values) const
    {
        return diffJsonList(values, *this);
    }
    QJsonValue operator()(const Tensor& tensor) const
    {
        QJsonObject json{{u"type"_s, toQString(typeName(tensor.type()))}, {u"shape"_s, (*this)(tensor.shape())}};
        try {
            if (tensor.size() <= mostValuesInJson && holdsNumbers(tensor))
                json[u"values"] = isInteger(tensor.type()) ? (*this)(tensor.toIntegers()) : (*this)(tensor.toFloats());
        } catch (const Error&) {
            json[u"values"] = QJsonValue();
        }
        return json;
    }
};

QJsonValue figureJson(const std::optional<double>& figure)
{
    return figure ? AttributeJson()(*figure) : QJsonValue();
}

QJsonValue textOrNull(const std::string& text)
{
    return text.empty() ? QJsonValue() : toQString(text);
}

QString sideKey(DiffSide side, QStringView ending = {})
{
    return (side == OldSide ? u"old"_s : u"new"_s).append(ending);
}

QJsonObject differenceJson(const Difference& difference)
{
    QJsonObject json{{u"aspect"_s, nameOf(difference.aspect)},
                     {u"change"_s, nameOf(difference.kind())},
                     {u"name"_s, textOrNull(difference.subject)}};
    if (!difference.body.empty())
        json[u"body"] = toQString(difference.body);
    for (const DiffSide side : diffSides) {
        const std::optional<DiffValue>& value = difference.sides[side];
        json[sideKey(side)] = value ? std::visit(AttributeJson(), value->value) : QJsonValue();
        if (value && value->blocks) {
            QJsonObject weight = json[sideKey(side)].toObject();
            weight[u"type"] = toQString(typeName(value->blocks->type));
            weight[u"block_size"] = value->blocks->size;
            json[sideKey(side)] = weight;
        }
        if (value && value->isImplied)
            json[sideKey(side, u"_is_default")] = true;
        if (value && !value->source.empty())
            json[sideKey(side, u"_node")] = toQString(value->source);
    }
    if (const std::optional<ValueChange>& values = difference.values) {
        const auto countJson = [&](std::int64_t count) {
            return values->outcome == ValueChange::Outcome::Compared ? AttributeJson()(count) : QJsonValue();
        };
        json[u"values"] = QJsonObject{{u"outcome"_s, nameOf(values->outcome)},
                                      {u"count"_s, countJson(values->count)},
                                      {u"changed"_s, countJson(values->changed)},
                                      {u"non_finite"_s, countJson(values->nonFinite)},
                                      {u"max_abs_difference"_s, figureJson(values->largest)},
                                      {u"sqnr_db"_s, figureJson(values->sqnrDb)}};
    }
    return json;
}

QJsonObject nodeDiffJson(const NodeDiff& entry)
{
    QJsonObject json{{u"change"_s, nameOf(entry.kind)},
                     {u"short_name"_s, toQString(entry.node(OldSide).label())},
                     {u"scope"_s, textOrNull(entry.scope)},
                     {u"details"_s, diffJsonList(entry.details, differenceJson)}};
    for (const DiffSide side : diffSides) {
        const Node* node = entry.nodes[side];
        json[sideKey(side)] = node ? QJsonObject{{u"name"_s, toQString(node->name)},
                                                 {u"op"_s, toQString(node->op)},
                                                 {u"domain"_s, toQString(node->domain)},
                                                 {u"outputs"_s, AttributeJson()(node->outputs)}}
                                   : QJsonValue();
    }
    return json;
}

QJsonObject comparedValueJson(const ComparedValue& value)
{
    const auto figure = [&](double ErrorFigures::* member) {
        return value.error ? AttributeJson()((*value.error).*member) : QJsonValue();
    };
    QJsonObject json{{u"name"_s, toQString(value.name)},
                     {u"op"_s, toQString(value.op)},
                     {u"sqnr_db"_s, figure(&ErrorFigures::sqnrDb)},
                     {u"max_abs_error"_s, figure(&ErrorFigures::maxAbsError)},
                     {u"mean_abs_error"_s, figure(&ErrorFigures::meanAbsError)},
                     {u"cosine"_s, figure(&ErrorFigures::cosine)},
                     {u"unequal_non_numbers"_s, static_cast<qint64>(value.unequal)},
                     {u"compared"_s, value.isCompared},
                     {u"parted"_s, value.hasParted()}};
    for (const DiffSide side : diffSides) {
        json[sideKey(side, u"_tensor")] = textOrNull(value.tensors[side]);
        if (value.shapes)
            json[sideKey(side, u"_shape")] = AttributeJson()((*value.shapes)[side]);
    }
    return json;
}

QJsonObject layerDiffJson(const LayerDiff& layers)
{
    return {{u"samples"_s, static_cast<qint64>(layers.samples)},
            {u"first_parted"_s, layers.firstParted() ? comparedValueJson(*layers.firstParted()) : QJsonValue()},
            {u"layers"_s, diffJsonList(layers.layers, comparedValueJson)},
            {u"outputs"_s, diffJsonList(layers.outputs, comparedValueJson)}};
}

} // namespace

QJsonObject diffToJson(const ModelDiff& diff, const LayerDiff* layers)
{
    QJsonObject counts{{u"same"_s, static_cast<qint64>(diff.sameNodes)}};
    for (const DiffKind kind : {DiffKind::Added, DiffKind::Removed, DiffKind::Changed, DiffKind::Renamed})
        counts[nameOf(kind)] = static_cast<qint64>(diff.count(kind));
    Notices notices = diff.notices;
    if (layers)
        addNewNotices(notices, layers->notices);
    return {{u"format_version"_s, 1},
            {u"old_model"_s, diff.models[OldSide]->path},
            {u"new_model"_s, diff.models[NewSide]->path},
            {u"equal"_s, diff.isEqual()},
            {u"names_only"_s, diff.differsInNamesOnly()},
            {u"node_counts"_s, counts},
            {u"unread_weights"_s, static_cast<qint64>(diff.unreadWeights)},
            {u"general"_s, diffJsonList(diff.general, differenceJson)},
            {u"nodes"_s, diffJsonList(diff.nodes, nodeDiffJson)},
            {u"comparison"_s, layers ? layerDiffJson(*layers) : QJsonValue()},
            {u"warnings"_s, writeLinked(notices)}};
}

} // namespace ql
