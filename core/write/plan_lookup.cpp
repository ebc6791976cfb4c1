#include "core/write/plan_lookup.h"

#include "core/weights/same_values.h"

namespace ql {

PlanLookup::PlanLookup(const Plan& plan, const Parameters& parameters)
    : m_plan(&plan)
    , m_parameters(&parameters)
{
    for (const Unit& unit : plan.units) {
        for (const std::string& input : unit.inputs)
            m_unitInputs.emplace(&unit, input);
        for (const std::string& output : unit.outputs)
            m_unitOutputs.emplace(&unit, output);
        for (const NodeId node : unit.nodes) {
            m_units.emplace(node, &unit);
            if (isCalibrated(unit.precision))
                m_integerNodes.insert(node);
        }
    }
    for (const WeightPlan& weight : plan.weights) {
        const PlannedWeight planned{&weight, &parameters.weights.at({weight.node, weight.input})};
        m_weights[weight.node].push_back(planned);
        if (weight.biasAdd != noNode)
            m_biasAdds.emplace(weight.biasAdd, planned);
    }
}

std::span<const PlannedWeight> PlanLookup::weightsOf(const Node& node) const
{
    const auto found = m_weights.find(node.id);
    return found == m_weights.end() ? std::span<const PlannedWeight>() : found->second;
}

const PlannedWeight* PlanLookup::productTiedTo(const PlannedWeight& table) const
{
    const QuantizedWeight& rows = *table.quantized;
    for (const WeightPlan& plan : m_plan->weights) {
        if (plan.input != 1 || plan.blocks != rows.blocks)
            continue;
        const PlannedWeight& product = m_weights.at(plan.node).front();
        const Tensor& values = product.quantized->values;
        if (product.quantized->channels == rows.channels
            && (plan.axis == 1 ? isTransposeOf(values, rows.values) : sameContent(values, rows.values)))
            return &product;
    }
    return nullptr;
}

bool PlanLookup::readsQuantized(const Node& node, const std::string& value) const
{
    return m_integerNodes.contains(node.id) && m_plan->activations.contains(value)
        && m_unitInputs.contains({unitOf(node), value});
}

bool PlanLookup::writesQuantized(const Node& node, const std::string& value) const
{
    return m_integerNodes.contains(node.id) && unitOf(node)->quantizesOutputs && m_plan->activations.contains(value)
        && m_unitOutputs.contains({unitOf(node), value});
}

IntegerEncoding PlanLookup::encodingOf(const std::string& value) const
{
    return {m_parameters->activations.at(value), m_plan->activations.at(value).spec.type};
}

IntegerEncoding PlanLookup::encodingAt(const Node& node, const std::string& value, size_t input) const
{
    const IntegerEncoding planned = encodingOf(value);
    const Unit* unit = unitOf(node);
    const bool wantsNarrow = unit->precision == Precision::Int8 || (input == 1 && value == unit->narrowInput);
    const bool isNarrow = bitsPerElement(planned.type) == 8;
    const bool isSigned = planned.type == DataType::Int8 || planned.type == DataType::Int16;
    if (unit->passThrough || wantsNarrow == isNarrow)
        return planned;
    if (wantsNarrow)
        return {m_parameters->narrowActivations.at(value), isSigned ? DataType::Int8 : DataType::UInt8};
    // A value whose 8-bit scale the target fixes.
    constexpr std::int32_t finer = 256;
    return {{planned.affine.scale / finer, planned.affine.zeroPoint * finer},
            isSigned ? DataType::Int16 : DataType::UInt16};
}

} // namespace ql
