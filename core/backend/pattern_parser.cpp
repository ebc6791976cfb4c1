#include "core/backend/pattern_parser.h"

#include "core/backend/backend_names.h"
#include "core/base/json_field.h"

#include <algorithm>

namespace ql {
namespace {

constexpr size_t mostNodesInPattern = 24;
constexpr int longestRepeat = 16;

std::vector<JsonField> atLeastOne(const JsonField& json)
{
    if (json.value() == QJsonArray())
        json.complain(Message::tr("The list is empty."));
    return json.oneOrMore();
}

std::optional<AttributeLiteral> readAttributeLiteral(const JsonField& json)
{
    if (!json.isPresent())
        return std::nullopt;
    if (json.value().isString())
        return json.value().toString().toStdString();
    std::vector<double> numbers;
    for (const JsonField& item : atLeastOne(json))
        item.read(numbers.emplace_back());
    return numbers;
}

AttributeCondition readAttributeCondition(const JsonField& json, const QString& name)
{
    AttributeCondition condition{.name = name.toStdString()};
    std::vector<JsonField> allowed{json};
    if (json.value().isObject()) {
        json.isObjectWith({u"one_of"_s, u"min"_s, u"max"_s, u"default"_s});
        allowed = atLeastOne(json["one_of"]);
        json["min"].read(condition.minimum);
        json["max"].read(condition.maximum);
        condition.fallback = readAttributeLiteral(json["default"]);
    }
    for (const JsonField& item : allowed) {
        if (std::optional<AttributeLiteral> literal = readAttributeLiteral(item))
            condition.oneOf.push_back(std::move(*literal));
    }
    return condition;
}

std::vector<AttributeCondition> readAttributeConditions(const JsonField& json)
{
    std::vector<AttributeCondition> conditions;
    for (const QString& name : json.keys())
        conditions.push_back(readAttributeCondition(json[name], name));
    return conditions;
}

/// Reads the "nodes" of one pattern.
class PatternNodesReader {
public:
    explicit PatternNodesReader(Pattern& pattern)
        : m_pattern(pattern)
    {
    }

    void read(const JsonField& json)
    {
        const std::vector<JsonField> items = atLeastOne(json);
        if (items.size() > mostNodesInPattern) {
            json.complain(Message::tr("A pattern may have %1 nodes, and this one has %2.")
                              .arg(mostNodesInPattern)
                              .arg(items.size()));
            return;
        }
        m_pattern.nodes.clear();
        for (const JsonField& item : items)
            m_pattern.nodes.push_back(readNode(item));
        m_pattern.variableCount = static_cast<int>(m_variables.size());
        if (!items.empty()) {
            findRoot(items);
            checkConnections(items);
        }
    }

private:
    int earlierCount() const { return static_cast<int>(m_pattern.nodes.size()); }

    PatternNode readNode(const JsonField& json)
    {
        PatternNode node;
        const bool isShorthand = json.value().isString();
        if (!isShorthand
            && !json.isObjectWith({u"op"_s, u"domain"_s, u"id"_s, u"role"_s, u"optional"_s, u"commutative"_s,
                                   u"inputs"_s, u"attributes"_s, u"except"_s, u"data_inputs"_s, u"any_input"_s,
                                   u"any_output"_s, u"repeat"_s})) {
            return node;
        }
        for (const JsonField& op : atLeastOne(isShorthand ? json : json.required("op")))
            op.read(node.ops.emplace_back());
        if (std::ranges::count(node.ops, "*") > 0)
            node.ops.clear();
        if (json["domain"].read(node.domain) && node.domain == "ai.onnx")
            node.domain.clear();
        if (json["id"].read(node.id) && findNode(node.id))
            json["id"].complain(Message::tr("An earlier node is called “%1” too.").arg(node.id));
        json["role"].read(node.role);
        json["optional"].read(node.optional);
        json["commutative"].read(node.commutative);
        json["any_input"].read(node.anyInput);
        json["any_output"].read(node.anyOutput);
        readInputs(json, node);
        readRepeat(json["repeat"], node);
        node.conditions = readAttributeConditions(json["attributes"]);
        for (const JsonField& form : json["except"].items()) {
            if (node.exceptions.emplace_back(readAttributeConditions(form)).empty())
                form.complain(Message::tr("An exception names at least one attribute."));
        }
        return node;
    }

    static void readRepeat(const JsonField& json, PatternNode& node)
    {
        if (!json.read(node.repeat))
            return;
        if (node.repeat < 1 || node.repeat > longestRepeat)
            json.complain(Message::tr("A node may be repeated from 1 to %1 times.").arg(longestRepeat));
        else if (node.inputs.empty() || node.role != PatternRole::Member)
            json.complain(Message::tr("A repeated node needs an input, and cannot have a role."));
    }

    void readInputs(const JsonField& json, PatternNode& node)
    {
        for (const JsonField& input : json["inputs"].items())
            node.inputs.push_back(readInput(input));
        if (!json["inputs"].isPresent() && earlierCount() > 0)
            node.inputs.push_back({.kind = PatternInput::Kind::Node, .index = earlierCount() - 1});

        if (!json["data_inputs"].isPresent())
            return;
        std::vector<int>& indices = node.dataInputs.emplace();
        for (const JsonField& item : json["data_inputs"].items()) {
            if (item.read(indices.emplace_back()) && indices.back() < 0)
                item.complain(Message::tr("Inputs are counted from 0."));
        }
    }

    PatternInput readInput(const JsonField& json)
    {
        using Kind = PatternInput::Kind;
        if (json.value().isDouble())
            return {.kind = Kind::Number, .number = json.value().toDouble()};
        QString word;
        if (!json.read(word) || word == u"*")
            return {};
        if (word == u"const")
            return {.kind = Kind::Constant};
        if (word == u"data")
            return {.kind = Kind::Data};
        if (word.startsWith(u'$')) {
            if (!m_variables.contains(word))
                m_variables.append(word);
            return {.kind = Kind::Variable, .index = static_cast<int>(m_variables.indexOf(word))};
        }
        const int index = word == u"previous" ? earlierCount() - 1 : findNode(word.toStdString()).value_or(-1);
        if (index >= 0)
            return {.kind = Kind::Node, .index = index};
        json.complain(Message::tr("“%1” names no earlier node. An input is an earlier node’s id, “previous”, “const”, "
                                  "“data”, “*”, a number, or a name that begins with $.")
                          .arg(word));
        return {};
    }

    std::optional<int> findNode(const std::string& id) const
    {
        const auto found = std::ranges::find(m_pattern.nodes, id, &PatternNode::id);
        if (id.empty() || found == m_pattern.nodes.end())
            return std::nullopt;
        return static_cast<int>(found - m_pattern.nodes.begin());
    }

    void findRoot(const std::vector<JsonField>& items)
    {
        std::vector<PatternNode>& nodes = m_pattern.nodes;
        auto root = std::ranges::find(nodes, PatternRole::Root, &PatternNode::role);
        if (root == nodes.end())
            root = std::ranges::find(nodes, false, &PatternNode::optional);
        m_pattern.root = root == nodes.end() ? 0 : static_cast<int>(root - nodes.begin());
        nodes[m_pattern.root].role = PatternRole::Root;

        for (int index = 0; index < earlierCount(); ++index) {
            const PatternRole role = nodes[index].role;
            if (index == m_pattern.root && nodes[index].optional)
                items[index].complain(Message::tr("The root of a pattern cannot be optional."));
            else if (index == m_pattern.root && nodes[index].repeat > 1)
                items[index].complain(Message::tr("The root of a pattern cannot be repeated."));
            else if (index != m_pattern.root && role == PatternRole::Root)
                items[index].complain(Message::tr("A pattern has only one root."));
            else if (index < m_pattern.root && role != PatternRole::Member)
                items[index].complain(
                    Message::tr("A node with the role “%1” must come after the root.").arg(nameOf(role)));
        }
    }

    void checkConnections(const std::vector<JsonField>& items) const
    {
        std::vector<bool> isRead(items.size());
        for (const PatternNode& node : m_pattern.nodes) {
            for (const PatternInput& input : node.inputs) {
                if (input.kind == PatternInput::Kind::Node)
                    isRead[input.index] = true;
            }
        }
        for (size_t index = 0; index + 1 < items.size(); ++index) {
            if (!isRead[index])
                items[index].complain(Message::tr("No later node reads this one. Only the last gives the output."));
        }
    }

    Pattern& m_pattern;
    QStringList m_variables;
};

void readFormatNames(const JsonField& json, const KernelFormats& formats, Pattern& pattern)
{
    if (!json.isPresent())
        return;
    QStringList known;
    for (const auto& [name, format] : formats)
        known.append(toQString(name));
    pattern.formats.clear();
    for (const JsonField& item : atLeastOne(json)) {
        std::string name;
        if (item.read(name) && !formats.contains(name))
            item.complain(
                Message::tr("No format is called “%1”. The formats are: %2.").arg(name).arg(known.join(u", ")));
        pattern.formats.push_back({.name = name});
    }
}

void replaceIntegers(const JsonField& json, std::vector<int>& integers)
{
    if (json.isPresent())
        integers.clear();
    for (const JsonField& item : json.items())
        item.read(integers.emplace_back());
}

void readPattern(const JsonField& json, const KernelFormats& formats, Pattern& pattern)
{
    json["title"].read(pattern.title);
    json["becomes"].read(pattern.becomes);
    if (json["fusion"].read(pattern.fusion))
        pattern.keepsFloat = pattern.fusion == Fusion::Float;
    json["keeps_float"].read(pattern.keepsFloat);
    json["output"].read(pattern.output);
    json["only_between_kernels"].read(pattern.onlyBetweenKernels);
    replaceIntegers(json["ranks"], pattern.ranks);
    replaceIntegers(json["fixed_axes"], pattern.fixedAxes);

    if (pattern.nodes.empty() || json["nodes"].isPresent())
        PatternNodesReader(pattern).read(json.required("nodes"));
    if (pattern.fusion == Fusion::Integer) {
        pattern.keepsFloat = false;
        readFormatNames(pattern.formats.empty() ? json.required("formats") : json["formats"], formats, pattern);
        return;
    }
    pattern.formats.clear();
    if (json["formats"].isPresent())
        json["formats"].complain(Message::tr("Only a pattern whose fusion is “integer” has formats."));
}

} // namespace

void readPatterns(const JsonField& json, const KernelFormats& formats, std::vector<Pattern>& patterns)
{
    std::set<std::string> seen;
    for (const JsonField& item : json.items()) {
        if (!item.isObjectWith({u"name"_s, u"title"_s, u"fusion"_s, u"becomes"_s, u"nodes"_s, u"formats"_s, u"output"_s,
                                u"only_between_kernels"_s, u"keeps_float"_s, u"ranks"_s, u"fixed_axes"_s})) {
            continue;
        }
        std::string name;
        if (item.required("name").read(name) && !seen.insert(name).second)
            item["name"].complain(Message::tr("An earlier pattern in this file is called “%1” too.").arg(name));
        const auto found = std::ranges::find(patterns, name, &Pattern::name);
        readPattern(item, formats, found == patterns.end() ? patterns.emplace_back(Pattern{.name = name}) : *found);
    }
}

} // namespace ql
