#pragma once

#include "core/base/lookup.h"
#include "core/write/weight_forms.h"

namespace ql {

/// A plan and its numbers, looked up by node. It points into both.
class PlanLookup {
public:
    PlanLookup(const Plan& plan, const Parameters& parameters);

    /// Null for a node that stays as it is.
    const Unit* unitOf(const Node& node) const { return valueIn(m_units, node.id); }
    /// The nodes of the units whose ranges were calibrated.
    const std::unordered_set<NodeId>& integerNodes() const { return m_integerNodes; }
    std::span<const PlannedWeight> weightsOf(const Node& node) const;
    /// For an Add that holds a MatMul's bias, that MatMul's weight; otherwise null.
    const PlannedWeight* weightBiasedBy(const Node& add) const { return findIn(m_biasAdds, add.id); }
    /// The weight of a product that has the same blocks as this table; null where there is none.
    const PlannedWeight* productTiedTo(const PlannedWeight& table) const;

    /// Whether `node` reads `value` as integers.
    bool readsQuantized(const Node& node, const std::string& value) const;
    /// Whether `node` ends an integer kernel in `value`, which then never exists in float.
    bool writesQuantized(const Node& node, const std::string& value) const;

    IntegerEncoding encodingOf(const std::string& value) const;
    /// As the kernel of `node` reads or writes the value: in its own width, whichever the value has.
    IntegerEncoding encodingAt(const Node& node, const std::string& value, size_t input = 0) const;

private:
    const Plan* m_plan;
    const Parameters* m_parameters;
    std::unordered_map<NodeId, const Unit*> m_units;
    std::unordered_set<NodeId> m_integerNodes;
    std::set<std::pair<const Unit*, std::string_view>> m_unitInputs;
    std::set<std::pair<const Unit*, std::string_view>> m_unitOutputs;
    std::unordered_map<NodeId, std::vector<PlannedWeight>> m_weights;
    std::unordered_map<NodeId, PlannedWeight> m_biasAdds;
};

} // namespace ql
