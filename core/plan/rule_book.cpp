#include "core/plan/rule_book.h"

#include "core/base/lookup.h"
#include "core/model/name_hints.h"
#include "core/model/node_names.h"

#include <QHash>

#include <algorithm>

namespace ql {
namespace {

bool isScopeSeparator(QChar character)
{
    return character == u'/' || character == u'.';
}

QStringView withoutEndSeparators(QStringView text)
{
    while (!text.isEmpty() && isScopeSeparator(text.front()))
        text = text.mid(1);
    while (!text.isEmpty() && isScopeSeparator(text.back()))
        text.chop(1);
    return text;
}

/// Exporters part a scope with "/" or ".", even within one name, so either stands for the other.
bool liesInScope(QStringView name, QStringView scope)
{
    name = withoutEndSeparators(name);
    scope = withoutEndSeparators(scope);
    if (scope.isEmpty() || name.size() < scope.size()
        || (name.size() > scope.size() && !isScopeSeparator(name[scope.size()])))
        return false;
    return std::ranges::equal(scope, name.left(scope.size()),
                              [](QChar a, QChar b) { return a == b || (isScopeSeparator(a) && isScopeSeparator(b)); });
}

struct RuleSubject {
    QString op;
    QString name;
    QString output;
    QString module;
};

RuleSubject subjectInFile(const Node& node)
{
    return {toQString(node.op), toQString(nameInFile(node)), toQString(node.mainOutput()), innermostModuleOf(node)};
}

RuleSubject subjectByShortName(const Node& node)
{
    const QString name = toQString(node.label());
    return {.name = name, .output = name};
}

/// Finds the rules that apply to a node. There may be one node rule for each node, so those are looked up.
class RuleFinder {
public:
    RuleFinder(const std::vector<Rule>& rules, const std::function<bool(size_t)>& isWanted)
        : m_rules(rules)
    {
        for (size_t index = 0; index < rules.size(); ++index) {
            if (!rules[index].match.isEmpty() && isWanted(index))
                (rules[index].selector == Rule::Selector::Node ? m_byOutput[rules[index].match] : m_wider)
                    .push_back(index);
        }
    }

    bool isEmpty() const { return m_byOutput.isEmpty() && m_wider.empty(); }

    std::vector<size_t> find(const RuleSubject& subject) const
    {
        std::vector<size_t> indices = m_byOutput.value(subject.output);
        std::ranges::copy_if(m_wider, std::back_inserter(indices),
                             [&](size_t index) { return applies(m_rules[index], subject); });
        return indices;
    }

private:
    static bool applies(const Rule& rule, const RuleSubject& subject)
    {
        if (rule.selector == Rule::Selector::OperatorType)
            return subject.op.compare(rule.match, Qt::CaseInsensitive) == 0;
        if (rule.selector == Rule::Selector::Scope)
            return liesInScope(subject.name, rule.match) || liesInScope(subject.module, rule.match);
        return matchesGlob(rule.match, subject.name) || matchesGlob(rule.match, subject.output);
    }

    const std::vector<Rule>& m_rules;
    QHash<QString, std::vector<size_t>> m_byOutput;
    std::vector<size_t> m_wider;
};

} // namespace

void overlay(NodeSettings& settings, const NodeSettings& changes)
{
    const auto take = [&](auto... field) {
        ((settings.*field = changes.*field ? changes.*field : settings.*field), ...);
    };
    take(&NodeSettings::keepFloat, &NodeSettings::method, &NodeSettings::percentile, &NodeSettings::activationBits,
         &NodeSettings::activationRange, &NodeSettings::weightRange, &NodeSettings::smallestScale,
         &NodeSettings::granularity, &NodeSettings::manualRange, &NodeSettings::dynamic, &NodeSettings::weightsOnly,
         &NodeSettings::weightBits);
}

bool matchesGlob(QStringView glob, QStringView text)
{
    qsizetype inGlob = 0;
    qsizetype inText = 0;
    // After a mismatch, the last "*" takes one more character.
    qsizetype afterStar = -1;
    qsizetype takenUpTo = 0;
    while (inText < text.size()) {
        if (inGlob < glob.size() && glob[inGlob] == u'*') {
            afterStar = ++inGlob;
            takenUpTo = inText;
        } else if (inGlob < glob.size() && (glob[inGlob] == u'?' || glob[inGlob] == text[inText])) {
            ++inGlob;
            ++inText;
        } else if (afterStar >= 0) {
            inGlob = afterStar;
            inText = ++takenUpTo;
        } else {
            return false;
        }
    }
    return std::ranges::all_of(glob.mid(inGlob), [](QChar rest) { return rest == u'*'; });
}

QString scopeOf(const Node& node)
{
    if (QString module = innermostModuleOf(node); !module.isEmpty())
        return module;
    return toQString(node.name).section(u';', 0, 0).section(u'/', 0, -2);
}

Message ruleTitle(const Rule& rule, const Node* named)
{
    switch (rule.selector) {
    case Rule::Selector::OperatorType:
        return Message::tr("the operator “%1”").arg(Message::literal(rule.match));
    case Rule::Selector::Scope:
        return Message::tr("the scope “%1”").arg(Message::literal(rule.match));
    case Rule::Selector::NamePattern:
        return Message::tr("the name pattern “%1”").arg(Message::literal(rule.match));
    case Rule::Selector::Node:
        break;
    }
    if (named)
        return Message::tr("the node “%1”").arg(named->label());
    return Message::tr("the node that writes “%1”").arg(Message::literal(rule.match));
}

RuleBook::RuleBook(const Model& original, const Settings& settings)
    : m_settings(settings)
    , m_nodesByRule(settings.rules.size())
{
    std::vector<const Node*> nodes;
    const auto collect = [&](const Node& node, const Graph&) { nodes.push_back(m_nodes[node.id] = &node); };
    forEachNode(original.graph, collect);
    for (const Function& function : original.functions)
        forEachNode(function.body, collect);
    const auto match = [&](const RuleFinder& rules, const auto& subjectOf) {
        if (rules.isEmpty())
            return;
        for (const Node* node : nodes) {
            for (const size_t index : rules.find(subjectOf(*node))) {
                m_rulesByNode[node->id].push_back(index);
                m_nodesByRule[index].push_back(node->id);
            }
        }
    };

    const RuleFinder finder(settings.rules, [](size_t) { return true; });
    match(finder, subjectInFile);
    for (const std::string& input : original.graph.inputs) {
        // An input cannot be kept in float, so an exclusion that names only an input has matched nothing.
        std::vector<size_t> indices = finder.find({.output = toQString(input)});
        std::erase_if(indices, [&](size_t index) {
            const NodeSettings& set = settings.rules[index].settings;
            return !set.manualRange && !set.method && !set.percentile;
        });
        m_rulesByInput[input] = std::move(indices);
    }
    // Short names come second, so that they never widen a rule that was written for the file's own.
    match(RuleFinder(settings.rules, [this](size_t rule) { return matchCount(rule) == 0; }), subjectByShortName);
}

ResolvedSettings RuleBook::resolve(std::span<const Node* const> nodes) const
{
    std::vector<size_t> indices;
    for (const Node* node : nodes) {
        for (const NodeId origin : node->origins) {
            if (const auto found = m_rulesByNode.find(origin); found != m_rulesByNode.end())
                indices.insert(indices.end(), found->second.begin(), found->second.end());
        }
    }
    return resolveRules(std::move(indices));
}

ResolvedSettings RuleBook::resolveInput(const std::string& name) const
{
    return resolveRules(valueIn(m_rulesByInput, name));
}

ResolvedSettings RuleBook::resolveRules(std::vector<size_t> indices) const
{
    std::ranges::sort(indices, {}, [this](size_t index) { return std::pair(m_settings.rules[index].selector, index); });
    ResolvedSettings resolved{.values = m_settings.defaults};
    for (const size_t index : indices) {
        resolved.rules.push_back(&m_settings.rules[index]);
        overlay(resolved.values, m_settings.rules[index].settings);
        if (const Node* named = nodeNamedBy(index))
            resolved.namedNodes.emplace(resolved.rules.back(), named);
    }
    return resolved;
}

Rule RuleBook::ruleFor(const Node& node, const NodeSettings& settings) const
{
    const Node& named = node.origins.empty() ? node : *valueIn(m_nodes, node.origins.front(), &node);
    return {.selector = Rule::Selector::Node, .match = toQString(named.mainOutput()), .settings = settings};
}

const Node* RuleBook::nodeNamedBy(size_t rule) const
{
    const bool namesNode = m_settings.rules[rule].selector == Rule::Selector::Node && !nodesOf(rule).empty();
    return namesNode ? m_nodes.at(nodesOf(rule).front()) : nullptr;
}

size_t RuleBook::matchCount(size_t rule) const
{
    size_t count = nodesOf(rule).size();
    for (const auto& [input, rules] : m_rulesByInput)
        count += std::ranges::count(rules, rule);
    return count;
}

Notices RuleBook::unmatchedRules() const
{
    Notices notices;
    for (size_t index = 0; index < m_settings.rules.size(); ++index) {
        if (matchCount(index) == 0) {
            notices.push_back({.kind = "unmatched_rule",
                               .message = Message::tr("The rule for %1 matches nothing in this model.")
                                              .arg(ruleTitle(m_settings.rules[index]))});
        }
    }
    return notices;
}

} // namespace ql
