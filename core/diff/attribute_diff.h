#pragma once

#include "core/diff/diff_hash.h"
#include "core/diff/model_diff.h"
#include "core/model/operator_docs.h"

namespace ql {

using AttributeMap = std::map<std::string, Attribute, std::less<>>;

/// What the operators of one model mean where a node leaves something out.
class OperatorDefaults {
public:
    /// Both must outlive it.
    OperatorDefaults(const Model& model, const Opsets& opsets)
        : m_model(model)
        , m_opsets(opsets)
    {
    }

    const AttributeMap& attributesOf(const Node& node) const { return entryOf(node).attributes; }
    /// "W", or the position where the operator gives its inputs no names.
    std::string inputName(const Node& node, size_t position) const;
    /// Whether the node would do the same without this attribute.
    bool isDefault(const Node& node, const std::string& name, const Attribute& value) const;

private:
    struct Entry {
        AttributeMap attributes;
        std::vector<OperandDoc> inputs;
    };
    const Entry& entryOf(const Node& node) const;

    const Model& m_model;
    const Opsets& m_opsets;
    mutable std::map<std::tuple<std::string, std::string, std::string>, Entry> m_entries;
};

/// Of the attributes that are not at their default. A body counts with its operators only.
DiffHash hashOfAttributes(const Node& node, const OperatorDefaults& defaults);

/// Nothing where they are the same. Two bodies always are, since their nodes are compared one by one.
std::optional<Difference> diffAttribute(const std::string& name, BothSides<std::optional<DiffValue>> sides);

std::vector<Difference> diffAttributes(BothSides<const Node*> nodes, BothSides<const OperatorDefaults*> defaults);

} // namespace ql
