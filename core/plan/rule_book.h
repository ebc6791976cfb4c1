#pragma once

#include "core/model/model.h"
#include "core/scheme/settings.h"

namespace ql {

/// Where the settings name none. It is float32's machine epsilon, as in PyTorch's observers.
inline constexpr double defaultSmallestScale = 0x1p-23;

/// Sets in `settings` whatever `changes` sets.
void overlay(NodeSettings& settings, const NodeSettings& changes);

/// "*" stands for any text, "/" included, and "?" for any one character.
bool matchesGlob(QStringView glob, QStringView text);

/// The innermost scope that a rule could name the node by; empty where it has none.
QString scopeOf(const Node& node);

/// "the operator “Conv”", "the scope “/layer1”". `named` is the node that a node rule applies to.
Message ruleTitle(const Rule& rule, const Node* named = nullptr);

/// The settings of some nodes, and the rules that they come from.
struct ResolvedSettings {
    NodeSettings values;
    /// The weakest first.
    std::vector<const Rule*> rules;
    /// For the node rules among them.
    std::map<const Rule*, const Node*> namedNodes;

    Message titleOf(const Rule& rule) const { return ruleTitle(rule, valueIn(namedNodes, &rule)); }

    /// Null where the value is the whole model's.
    template <typename T> const Rule* sourceOf(std::optional<T> NodeSettings::* field) const
    {
        const Rule* source = nullptr;
        for (const Rule* rule : rules) {
            if (rule->settings.*field)
                source = rule;
        }
        return source;
    }
    /// The user wants it quantized, whatever speaks for float.
    bool insists() const { return values.keepFloat == false; }
};

/// Which rules apply to which nodes of the user's model: by the file's names, or where a rule matches none of those, by
/// short names. It points into the model and the settings.
class RuleBook {
public:
    RuleBook(const Model& original, const Settings& settings);

    /// For nodes of the user's model or of a prepared one: a rule that applies to any of them applies to all.
    ResolvedSettings resolve(std::span<const Node* const> nodes) const;
    /// For an input of the model, which a node rule or a name pattern may name.
    ResolvedSettings resolveInput(const std::string& name) const;

    /// A rule that names just this node.
    Rule ruleFor(const Node& node, const NodeSettings& settings) const;

    /// The nodes that the rule with this index applies to.
    const std::vector<NodeId>& nodesOf(size_t rule) const { return m_nodesByRule.at(rule); }
    /// Null unless it is a node rule that applies to a node.
    const Node* nodeNamedBy(size_t rule) const;
    /// Nodes and inputs.
    size_t matchCount(size_t rule) const;
    Notices unmatchedRules() const;

private:
    ResolvedSettings resolveRules(std::vector<size_t> indices) const;

    const Settings& m_settings;
    std::unordered_map<NodeId, const Node*> m_nodes;
    std::unordered_map<NodeId, std::vector<size_t>> m_rulesByNode;
    std::map<std::string, std::vector<size_t>> m_rulesByInput;
    std::vector<std::vector<NodeId>> m_nodesByRule;
};

} // namespace ql
