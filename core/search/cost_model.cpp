#include "core/search/cost_model.h"

#include "core/base/lookup.h"
#include "core/ops/costs.h"
#include "core/ops/operators.h"

namespace ql {
namespace {

/// Nanoseconds for each thing that a kernel handles, fitted to the runtime's own profiles on a CPU with AVX-512 VNNI.
/// Without VNNI integers gain less, so float layers cost less than is assumed here.
struct KernelRates {
    double denseMac;
    double depthwiseMac;
    /// A layer's output value, and an input value that is copied once for each tap of a kernel.
    double layerOutput;
    double unfoldedInput;
    double weight;
    /// A value that an operator without weights reads or writes.
    double element;
    double call;
};
constexpr KernelRates floatRates{0.0089, 0.016, 0.04, 0.09, 0.23, 0.10, 700};
constexpr KernelRates integerRates{0.0021, 0.022, 0.07, 0.05, 0.08, 0.07, 2500};

/// Nanoseconds for each value that is quantized or dequantized. Images also change their layout there.
constexpr double conversionRate = 0.20;
constexpr double layoutRate = 0.30;
constexpr double nanosecond = 1e-9;

bool hasIntegerKernel(Precision precision)
{
    return isCalibrated(precision) || precision == Precision::Dynamic;
}

} // namespace

CostModel::CostModel(const Model& model, const Workload& workload)
    : m_index(model.graph)
    , m_workload(workload)
{
    for (const Node& node : model.graph.nodes) {
        const NodeTimes times = m_nodes[node.id] = timesOf(node);
        m_float.seconds += times.asFloat;
        m_totalMacs += times.macs;
    }
    m_float.bytes = graphCost(model.graph).parameterBytes;
}

CostModel::NodeTimes CostModel::timesOf(const Node& node) const
{
    const bool fusesIntoConv = hasTrait(node, op::Clamps) && m_index.soleReader(node.input(0)) == &node
                            && hasTrait(m_index.producer(node.input(0)), op::Convolves | op::Adds);
    if (hasTrait(node, op::Reshapes | op::PassesThrough | op::ReadsShape) || fusesIntoConv)
        return {};

    const std::int64_t macs = valueIn(m_workload.macs, node.id);
    const auto outputs = static_cast<double>(m_workload.elements(node.output(0)));
    const Tensor* weight = m_index.constant(node.input(1));
    const bool convolves = hasTrait(node, op::Convolves) && weight != nullptr && weight->size() > 0;
    const bool depthwise = convolves && isDepthwise(node, weight->shape());
    const bool unfolds = convolves && !depthwise && weight->size() > weight->shape()[0] * weight->shape()[1];

    const auto seconds = [&](const KernelRates& rates) {
        if (macs == 0)
            return nanosecond
                 * (rates.call + rates.element * (outputs + static_cast<double>(m_workload.elements(node.input(0)))));
        const auto work = static_cast<double>(macs);
        return nanosecond
             * (rates.call + work * (depthwise ? rates.depthwiseMac : rates.denseMac) + outputs * rates.layerOutput
                + (unfolds ? work / static_cast<double>(weight->shape()[0]) * rates.unfoldedInput : 0)
                + (weight != nullptr ? static_cast<double>(weight->size()) * rates.weight : 0));
    };
    return {seconds(floatRates), seconds(integerRates), macs};
}

double CostModel::conversionSeconds(const Plan& plan) const
{
    const auto converting = [&](const std::string& value) {
        const double rate = conversionRate + (m_workload.shape(value).size() == 4 ? layoutRate : 0);
        return nanosecond * (integerRates.call + rate * static_cast<double>(m_workload.elements(value)));
    };
    const auto readsIntegers = [&](const Node* reader) {
        return isCalibrated(plan.nodes.at(reader->id).precision) || hasTrait(reader, op::ReadsShape);
    };

    double seconds = 0;
    std::unordered_set<std::string> integers;
    for (const Unit& unit : plan.units) {
        for (const std::string& input : unit.inputs) {
            // A dynamic kernel first finds the range, and shares nothing with other readers.
            if (unit.precision == Precision::Dynamic)
                seconds += 2 * converting(input);
            else if (plan.activations.contains(input) && integers.insert(input).second)
                seconds += converting(input);
        }
        for (const std::string& output : unit.outputs) {
            if (!unit.quantizesOutputs || !plan.activations.contains(output))
                continue;
            integers.insert(output);
            if (m_index.isOutput(output) || !std::ranges::all_of(m_index.readers(output), readsIntegers))
                seconds += converting(output);
        }
    }
    return seconds;
}

PlanCost CostModel::of(const Plan& plan) const
{
    PlanCost cost{.seconds = conversionSeconds(plan), .bytes = m_float.bytes};
    for (const Node& node : m_index.graph().nodes) {
        const NodeTimes& times = m_nodes.at(node.id);
        const bool integer = hasIntegerKernel(plan.nodes.at(node.id).precision);
        cost.seconds += integer ? times.asInteger : times.asFloat;
        cost.integerMacs += integer ? times.macs : 0;
    }
    std::unordered_set<std::string> counted;
    for (const WeightPlan& weight : plan.weights) {
        const Tensor* values = m_index.constant(weight.tensor);
        if (values != nullptr && counted.insert(weight.tensor).second)
            cost.bytes -= values->byteSize() - values->size() * bitsPerElement(weight.spec.type) / 8;
    }
    return cost;
}

size_t CostModel::inferencesWithin(double seconds, size_t least) const
{
    constexpr double shortestInference = 1e-4;
    return std::max(least, static_cast<size_t>(seconds / std::max(m_float.seconds, shortestInference)));
}

} // namespace ql
