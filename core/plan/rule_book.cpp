#include "core/plan/rule_book.h"

#include "core/base/lookup.h"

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

/// PyTorch's newer exporter gives flat names, and lists a node's modules as "layer1: Sequential/layer1.0: Block/…",
/// with the node itself last.
QString innermostModuleOf(const Node& node)
{
    const auto modules = std::ranges::find(node.metadata, "namespace", &std::pair<std::string, std::string>::first);
    return modules == node.metadata.end() ? QString()
                                          : toQString(modules->second).section(u'/', -2, -2).section(u':', 0, 0);
}

struct RuleSubject {
    QString op;
    QString label;
    QString output;
    QString module;
};

/// Finds the rules that apply to a node. There may be one node rule for each node, so those are looked up.
class RuleFinder {
public:
    explicit RuleFinder(const std::vector<Rule>& rules)
        : m_rules(rules)
    {
        for (size_t index = 0; index < rules.size(); ++index) {
            if (!rules[index].match.isEmpty())
                (rules[index].selector == Rule::Selector::Node ? m_byOutput[rules[index].match] : m_wider)
                    .push_back(index);
        }
    }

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
            return liesInScope(subject.label, rule.match) || liesInScope(subject.module, rule.match);
        return matchesGlob(rule.match, subject.label) || matchesGlob(rule.match, subject.output);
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
         &NodeSettings::granularity, &NodeSettings::manualRange, &NodeSettings::dynamic, &NodeSettings::weightsOnly);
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

Message ruleTitle(const Rule& rule)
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
    return Message::tr("the node that writes “%1”").arg(Message::literal(rule.match));
}

RuleBook::RuleBook(const Model& original, const Settings& settings)
    : m_settings(settings)
    , m_nodesByRule(settings.rules.size())
{
    const RuleFinder finder(settings.rules);
    const auto match = [&](const Node& node, const Graph&) {
        m_nodes.emplace(node.id, &node);
        if (settings.rules.empty())
            return;
        for (const size_t index : finder.find({toQString(node.op), toQString(node.label()),
                                               toQString(node.mainOutput()), innermostModuleOf(node)})) {
            m_rulesByNode[node.id].push_back(index);
            m_nodesByRule[index].push_back(node.id);
        }
    };
    forEachNode(original.graph, match);
    for (const Function& function : original.functions)
        forEachNode(function.body, match);
    for (const std::string& input : original.graph.inputs) {
        // An input cannot be kept in float, so an exclusion that names only an input has matched nothing.
        std::vector<size_t> indices = finder.find({.output = toQString(input)});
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
    return resolveRules(valueIn(m_rulesByInput, name));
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
    const Node& named = node.origins.empty() ? node : *valueIn(m_nodes, node.origins.front(), &node);
    return {.selector = Rule::Selector::Node, .match = toQString(named.mainOutput()), .settings = settings};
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
