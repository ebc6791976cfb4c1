#include "core/diff/attribute_diff.h"

#include "core/diff/stored_values.h"
#include "core/ops/operator_table.h"

#include <bit>
#include <cmath>

namespace ql {
namespace {

struct AttributeHasher {
    DiffHash operator()(std::int64_t value) const { return static_cast<DiffHash>(value); }
    DiffHash operator()(float value) const { return std::bit_cast<std::uint32_t>(value); }
    DiffHash operator()(const std::string& value) const { return hashOfText(value); }
    DiffHash operator()(const Tensor& value) const { return StoredValues(value).fingerprint(); }
    DiffHash operator()(const OpaqueAttribute& value) const { return hashOfText(value.description); }
    DiffHash operator()(const std::shared_ptr<const Graph>& body) const
    {
        DiffHash sum = 0;
        for (const Node& node : body->nodes)
            sum += hasTrait(node, op::HoldsConstant) ? 0 : hashOfText(node.op);
        return sum;
    }
    template <typename T> DiffHash operator()(const std::vector<T>& values) const
    {
        DiffHash hash = 0;
        for (const T& value : values)
            hash = mixHash(hash, (*this)(value));
        return hash;
    }
};

/// Tensors are compared apart from this.
struct AttributeEquality {
    template <typename A, typename B> bool operator()(const A& /*one*/, const B& /*other*/) const { return false; }
    bool operator()(std::int64_t one, std::int64_t other) const { return one == other; }
    bool operator()(float one, float other) const { return one == other || (std::isnan(one) && std::isnan(other)); }
    bool operator()(const std::string& one, const std::string& other) const { return one == other; }
    bool operator()(const OpaqueAttribute& one, const OpaqueAttribute& other) const
    {
        return one.serialized == other.serialized;
    }
    bool operator()(const std::shared_ptr<const Graph>& /*one*/, const std::shared_ptr<const Graph>& /*other*/) const
    {
        return true;
    }
    template <typename T> bool operator()(const std::vector<T>& one, const std::vector<T>& other) const
    {
        return std::ranges::equal(one, other, *this);
    }
};

/// The defaults that depend on the rank or on the weight, which the schemas give only in words.
bool isNeutralList(const Node& node, const std::string& name, const std::vector<std::int64_t>& list)
{
    const auto allAre = [&](std::int64_t value) { return std::ranges::count(list, value) == std::ssize(list); };
    if (name == "perm")
        return hasTrait(node, op::Permutes) && std::ranges::is_sorted(list, std::greater());
    if (name == "kernel_shape")
        return computes(node, op::Convolution);
    if (!computes(node, op::Convolution | op::Pools))
        return false;
    return ((name == "strides" || name == "dilations") && allAre(1))
        || ((name == "pads" || name == "output_padding") && allAre(0));
}

} // namespace

const OperatorDefaults::Entry& OperatorDefaults::entryOf(const Node& node) const
{
    const auto [found, isNew] = m_entries.try_emplace({node.domain, node.op, node.overload});
    Entry& entry = found->second;
    if (!isNew)
        return entry;
    if (const Function* function = findFunction(m_model, node)) {
        entry.attributes = function->attributeDefaults;
    } else if (std::optional<OperatorDoc> doc = operatorDoc(node, m_opsets)) {
        entry.inputs = std::move(doc->inputs);
        for (const AttributeDoc& attribute : doc->attributes) {
            if (attribute.defaultValue)
                entry.attributes.emplace(attribute.name, *attribute.defaultValue);
        }
    }
    return entry;
}

std::string OperatorDefaults::inputName(const Node& node, size_t position) const
{
    const OperandDoc* doc = operandAt(entryOf(node).inputs, position);
    return doc && !doc->variadic ? doc->name : std::to_string(position);
}

bool OperatorDefaults::isDefault(const Node& node, const std::string& name, const Attribute& value) const
{
    if (const Attribute* fallback = findIn(attributesOf(node), name))
        return std::visit(AttributeEquality(), *fallback, value);
    const auto* list = std::get_if<std::vector<std::int64_t>>(&value);
    return list && isNeutralList(node, name, *list);
}

DiffHash hashOfAttributes(const Node& node, const OperatorDefaults& defaults)
{
    DiffHash hash = 0;
    for (const auto& [name, value] : node.attributes) {
        if (!defaults.isDefault(node, name, value))
            hash = mixHash(mixHash(hash, hashOfText(name)), std::visit(AttributeHasher(), value));
    }
    return hash;
}

std::optional<Difference> diffAttribute(const std::string& name, BothSides<std::optional<DiffValue>> sides)
{
    Difference difference{Difference::Aspect::Attribute, name, std::move(sides)};
    const auto& [before, after] = difference.sides;
    if (!before || !after)
        return difference;
    if (std::holds_alternative<Tensor>(before->value) && std::holds_alternative<Tensor>(after->value)) {
        const StoredValues one(std::get<Tensor>(before->value));
        const StoredValues other(std::get<Tensor>(after->value));
        difference.values = compareValues(one, other);
        return areDifferent(one, other, *difference.values) ? std::optional(difference) : std::nullopt;
    }
    return std::visit(AttributeEquality(), before->value, after->value) ? std::nullopt : std::optional(difference);
}

std::vector<Difference> diffAttributes(BothSides<const Node*> nodes, BothSides<const OperatorDefaults*> defaults)
{
    std::map<std::string, BothSides<std::optional<DiffValue>>> named;
    for (const DiffSide side : diffSides) {
        if (!nodes[side])
            continue;
        for (const auto& [name, value] : defaults[side]->attributesOf(*nodes[side]))
            named[name][side] = DiffValue{.value = value, .isImplied = true};
        for (const auto& [name, value] : nodes[side]->attributes)
            named[name][side] = DiffValue{value};
    }
    std::vector<Difference> differences;
    for (auto& [name, sides] : named) {
        const DiffSide present = sides[OldSide] ? OldSide : NewSide;
        if (!sides[opposite(present)]
            && (sides[present]->isImplied
                || defaults[present]->isDefault(*nodes[present], name, sides[present]->value)))
            continue;
        if (std::optional<Difference> difference = diffAttribute(name, std::move(sides)))
            differences.push_back(std::move(*difference));
    }
    return differences;
}

} // namespace ql
