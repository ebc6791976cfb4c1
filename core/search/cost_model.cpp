#include "core/search/cost_model.h"

#include "core/base/lookup.h"
#include "core/ops/costs.h"
#include "core/ops/operators.h"
#include "core/plan/shared_matrices.h"
#include "core/plan/weight_bits.h"

namespace ql {
namespace {

constexpr double nanosecond = 1e-9;

/// Such a product's blocks are stored once, and counted for the table.
bool isCopyOfTable(const WeightPlan& product, const Plan& plan, const GraphIndex& index)
{
    return product.blocks && product.input == 1 && std::ranges::any_of(plan.weights, [&](const WeightPlan& table) {
               const bool isCandidate =
                   table.input == 0 && table.blocks == product.blocks && table.tensor != product.tensor;
               const Tensor* rows = isCandidate ? index.constant(table.tensor) : nullptr;
               return rows && seemsTiedTo(*rows, *index.constant(product.tensor), product.axis.value_or(0));
           });
}

std::shared_ptr<const Model> flatModelFor(const Model& model, const Workload& workload)
{
    if (workload.branches.empty())
        return nullptr;
    Model flat = withBranches(model, workload.branches);
    // No plan knows the nodes that stand for an If's outputs. A branch gives those out in float, as a model does.
    std::erase_if(flat.graph.nodes, [&](const Node& node) {
        if (node.id >= model.nextNodeId)
            flat.graph.outputs.push_back(node.input(0));
        return node.id >= model.nextNodeId;
    });
    return std::make_shared<const Model>(std::move(flat));
}

} // namespace

CostModel::CostModel(const Model& model, const Workload& workload, const KernelRates& rates)
    : m_flat(flatModelFor(model, workload))
    , m_index(m_flat ? m_flat->graph : model.graph)
    , m_workload(workload)
    , m_rates(rates)
    , m_kernels(m_index, workload, rates)
    , m_float{.seconds = nanosecond * m_kernels.floatNanoseconds(), .bytes = graphCost(model.graph).parameterBytes}
{
    for (const Node& node : m_index.graph().nodes)
        m_totalMacs += valueIn(workload.macs, node.id);
}

double CostModel::conversionNanoseconds(const Plan& plan) const
{
    const auto converting = [&](const std::string& value) {
        return m_rates.call + m_rates.conversion * static_cast<double>(m_workload.elements(value));
    };
    const auto readsFloats = [&](const Node* reader) {
        return !isCalibrated(plan.nodes.at(reader->id).precision) && !hasTrait(reader, op::ReadsShape);
    };

    // The writer shields such a layer from the runtime with a copy of its input.
    const auto isGuarded = [&](const Node* reader) {
        const Node* next = m_index.soleReader(reader->output(0));
        const Node* last = next && isLayerTail(*next, m_index) ? next : reader;
        return hasTrait(reader, op::Weighted) && readsFloats(reader) && plan.activations.contains(last->output(0));
    };

    double nanoseconds = 0;
    std::unordered_set<std::string> integers;
    std::unordered_set<std::string> rangesFound;
    for (const Unit& unit : plan.units) {
        if (!m_index.node(unit.root))
            continue;
        for (const std::string& input : unit.inputs) {
            // A dynamic kernel first finds the range.
            if (unit.precision == Precision::Dynamic)
                nanoseconds += rangesFound.insert(input).second ? 2 * converting(input) : 0;
            else if (plan.activations.contains(input) && integers.insert(input).second)
                nanoseconds += converting(input);
        }
        for (const std::string& output : unit.outputs) {
            if (!unit.quantizesOutputs || !plan.activations.contains(output))
                continue;
            integers.insert(output);
            // The runtime gives each reader a DequantizeLinear of its own.
            const auto copies = std::ranges::count_if(m_index.readers(output), readsFloats);
            nanoseconds += static_cast<double>(copies + (m_index.isOutput(output) ? 1 : 0)) * converting(output);
            if (std::ranges::any_of(m_index.readers(output), isGuarded))
                nanoseconds +=
                    m_rates.call + m_rates.floatArithmetic * static_cast<double>(m_workload.elements(output));
        }
    }
    return nanoseconds;
}

PlanCost CostModel::of(const Plan& plan) const
{
    PlanCost cost{.seconds = nanosecond * (m_kernels.nanoseconds(plan) + conversionNanoseconds(plan)),
                  .bytes = m_float.bytes};
    for (const Node& node : m_index.graph().nodes) {
        if (multipliesIntegers(plan.nodes.at(node.id).precision))
            cost.integerMacs += valueIn(m_workload.macs, node.id);
    }
    std::unordered_set<std::string> counted;
    for (const WeightPlan& weight : plan.weights) {
        const Tensor* values = m_index.constant(weight.tensor);
        if (values != nullptr && counted.insert(weight.tensor).second)
            cost.bytes -=
                values->byteSize() - (isCopyOfTable(weight, plan, m_index) ? 0 : plannedBytes(weight, values->shape()));
    }
    return cost;
}

size_t CostModel::inferencesWithin(double seconds, size_t least) const
{
    constexpr double shortestInference = 1e-4;
    const double inference = nanosecond * KernelSequence(m_index, m_workload, {}).floatNanoseconds();
    return std::max(least, static_cast<size_t>(seconds / std::max(inference, shortestInference)));
}

} // namespace ql
