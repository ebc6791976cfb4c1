#include "core/plan/rule_book.h"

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
    QString label;
    QString output;
};

bool ruleApplies(const Rule& rule, const RuleSubject& subject)
{
    switch (rule.selector) {
    case Rule::Selector::OperatorType:
        return subject.op.compare(rule.match, Qt::CaseInsensitive) == 0;
    case Rule::Selector::Scope:
        return liesInScope(subject.label, rule.match);
    case Rule::Selector::NamePattern:
        return matchesGlob(rule.match, subject.label) || matchesGlob(rule.match, subject.output);
    case Rule::Selector::Node:
        return rule.match == subject.output;
    }
    return false;
}

} // namespace

void overlay(NodeSettings& settings, const NodeSettings& changes)
{
    const auto take = [&](auto... field) {
        ((settings.*field = changes.*field ? changes.*field : settings.*field), ...);
    };
    take(&NodeSettings::keepFloat, &NodeSettings::method, &NodeSettings::percentile, &NodeSettings::activationBits,
         &NodeSettings::activationRange, &NodeSettings::weightRange, &NodeSettings::smallestScale,
         &NodeSettings::granularity, &NodeSettings::manualRange, &NodeSettings::dynamic);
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

Message ruleTitle(const Rule& rule)
{
    switch (rule.selector) {
    case Rule::Selector::OperatorType:
        return Message::tr("the operator “%1”").arg(rule.match);
    case Rule::Selector::Scope:
        return Message::tr("the scope “%1”").arg(rule.match);
    case Rule::Selector::NamePattern:
        return Message::tr("the name pattern “%1”").arg(rule.match);
    case Rule::Selector::Node:
        break;
    }
    return Message::tr("the node that writes “%1”").arg(rule.match);
}

RuleBook::RuleBook(const Model& original, const Settings& settings)
    : m_settings(settings)
    , m_nodesByRule(settings.rules.size())
{
    const auto matchingRules = [&](const RuleSubject& subject) {
        std::vector<size_t> indices;
        for (size_t index = 0; index < settings.rules.size(); ++index) {
            if (!settings.rules[index].match.isEmpty() && ruleApplies(settings.rules[index], subject))
                indices.push_back(index);
        }
        return indices;
    };

    forEachNode(original.graph, [&](const Node& node, const Graph&) {
        m_nodes.emplace(node.id, &node);
        if (settings.rules.empty())
            return;
        for (const size_t index :
             matchingRules({toQString(node.op), toQString(node.label()), toQString(node.output(0))})) {
            m_rulesByNode[node.id].push_back(index);
            m_nodesByRule[index].push_back(node.id);
        }
    });
    for (const std::string& input : original.graph.inputs) {
        // An input cannot be kept in float, so an exclusion that names only an input has matched nothing.
        std::vector<size_t> indices = matchingRules({.output = toQString(input)});
        std::erase_if(indices, [&](size_t index) {
            const NodeSettings& set = settings.rules[index].settings;
            return !set.manualRange && !set.method && !set.percentile;
        });
        m_rulesByInput[input] = std::move(indices);
    }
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
    const auto found = m_rulesByInput.find(name);
    return resolveRules(found == m_rulesByInput.end() ? std::vector<size_t>() : found->second);
}

ResolvedSettings RuleBook::resolveRules(std::vector<size_t> indices) const
{
    std::ranges::sort(indices, {}, [this](size_t index) { return std::pair(m_settings.rules[index].selector, index); });
    ResolvedSettings resolved{.values = m_settings.defaults};
    for (const size_t index : indices) {
        resolved.rules.push_back(&m_settings.rules[index]);
        overlay(resolved.values, m_settings.rules[index].settings);
    }
    return resolved;
}

Rule RuleBook::ruleFor(const Node& node, const NodeSettings& settings) const
{
    const auto original = node.origins.empty() ? m_nodes.end() : m_nodes.find(node.origins.front());
    const Node& named = original == m_nodes.end() ? node : *original->second;
    return {.selector = Rule::Selector::Node, .match = toQString(named.output(0)), .settings = settings};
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
