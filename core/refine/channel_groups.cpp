#include "core/refine/channel_groups.h"

#include "core/base/disjoint_sets.h"
#include "core/model/graph_index.h"
#include "core/ops/operators.h"
#include "core/refine/channel_editor.h"

#include <numeric>

namespace ql {
namespace {

using Role = ScaledConstant::Role;

/// Where a layer has its channels.
struct LayerAxes {
    int value = 1;
    int weightInputs = 1;
    int weightOutputs = 0;
};

/// Follows channels through the graph, giving each a factor and joining those that must be equal.
class ChannelTracer {
public:
    ChannelTracer(const Model& model, const Workload& workload, const Plan& plan)
        : m_index(model.graph)
        , m_workload(workload)
        , m_plan(plan)
    {
        for (const WeightPlan& weight : plan.weights)
            m_weights[{weight.node, weight.input}] = &weight;
        for (const Node& node : model.graph.nodes)
            visit(node);
        for (const std::string& output : model.graph.outputs)
            pin(output);
    }

    std::vector<ChannelGroup> groups();

private:
    void visit(const Node& node);
    void visitLayer(const Node& node, LayerAxes axes);
    bool visitNormalization(const Node& node);
    bool visitConstantOperand(const Node& node);
    bool visitJoin(const Node& node);
    bool visitConcat(const Node& node);
    bool visitPassThrough(const Node& node);
    void addMulGroups(std::vector<ChannelGroup>& groups) const;

    std::optional<LayerAxes> layerAxes(const Node& node) const;
    bool canDivideInputs(const Node& node) const;

    bool hasOneScale(const Node& node, int input) const;
    std::int64_t channels(const std::string& value, int axis) const;
    const ScalableValue* scalable(const std::string& value) const;
    size_t addValue(const std::string& name, int axis, std::vector<int> factors);
    std::vector<int> newFactors(std::int64_t count, bool pinned);
    void pin(const std::string& value);
    bool isPinned(const ScalableValue& value) const;

    GraphIndex m_index;
    const Workload& m_workload;
    const Plan& m_plan;
    std::map<std::pair<NodeId, int>, const WeightPlan*> m_weights;
    std::vector<ScalableValue> m_values;
    std::unordered_map<std::string, size_t> m_valueIndex;
    std::vector<ScaledConstant> m_constants;
    DisjointSets m_equal;
    std::unordered_set<int> m_pinned;
};

bool ChannelTracer::hasOneScale(const Node& node, int input) const
{
    const auto found = m_weights.find({node.id, input});
    return found != m_weights.end() && !found->second->axis;
}

std::int64_t ChannelTracer::channels(const std::string& value, int axis) const
{
    const Shape& shape = m_workload.shape(value);
    if (shape.size() < 2)
        return 0;
    return axis < 0 ? shape.back() : shape[axis];
}

const ScalableValue* ChannelTracer::scalable(const std::string& value) const
{
    const auto found = m_valueIndex.find(value);
    return found == m_valueIndex.end() ? nullptr : &m_values[found->second];
}

size_t ChannelTracer::addValue(const std::string& name, int axis, std::vector<int> factors)
{
    m_valueIndex[name] = m_values.size();
    m_values.push_back({name, m_workload.shape(name).size() == 2 ? -1 : axis, std::move(factors)});
    return m_values.size() - 1;
}

std::vector<int> ChannelTracer::newFactors(std::int64_t count, bool pinned)
{
    std::vector<int> factors(count);
    std::ranges::generate(factors, [&] { return m_equal.add(); });
    if (pinned)
        m_pinned.insert(factors.begin(), factors.end());
    return factors;
}

void ChannelTracer::pin(const std::string& value)
{
    if (const ScalableValue* found = scalable(value))
        m_pinned.insert(found->factors.begin(), found->factors.end());
}

bool ChannelTracer::isPinned(const ScalableValue& value) const
{
    return std::ranges::all_of(value.factors, [&](int factor) { return m_pinned.contains(factor); });
}

std::optional<LayerAxes> ChannelTracer::layerAxes(const Node& node) const
{
    const Tensor* weight = ownConstant(m_index, node, 1);
    if (weight == nullptr || !isPlainLayer(node, *weight))
        return std::nullopt;
    const WeightAxes axes = weightAxesOf(node, weight->rank());
    return LayerAxes{hasTrait(node, op::Convolves) ? 1 : -1, axes.reduction, axes.output};
}

bool ChannelTracer::canDivideInputs(const Node& node) const
{
    // Only a scale for each channel makes up for the change to a grouped Conv's weights.
    return node.integer("group", 1) == 1 || !hasOneScale(node, 1);
}

void ChannelTracer::visit(const Node& node)
{
    if (const std::optional<LayerAxes> axes = layerAxes(node)) {
        visitLayer(node, *axes);
        return;
    }
    if (hasTrait(node, op::ReadsShape) || visitNormalization(node) || visitConstantOperand(node) || visitJoin(node)
        || visitConcat(node) || visitPassThrough(node))
        return;
    for (const std::string& input : node.inputs)
        pin(input);
    for (const std::string& captured : capturedValues(node))
        pin(captured);
}

void ChannelTracer::visitLayer(const Node& node, LayerAxes axes)
{
    const ScalableValue* input = scalable(node.input(0));
    if (input != nullptr && input->axis == axes.value && canDivideInputs(node))
        m_constants.push_back({Role::Divided, node.id, 1, axes.weightInputs, m_valueIndex.at(input->name)});
    else
        pin(node.input(0));
    pin(node.input(2));

    const std::int64_t outputs = ownConstant(m_index, node, 1)->shape()[axes.weightOutputs];
    const Tensor* bias = ownConstant(m_index, node, 2);
    const bool biasFits =
        node.input(2).empty() || (bias != nullptr && bias->size() == outputs && bias->shape().back() == outputs);
    if (!biasFits || hasOneScale(node, 1) || channels(node.output(0), axes.value) != outputs)
        return;
    const size_t value = addValue(node.output(0), axes.value, newFactors(outputs, false));
    m_constants.push_back({Role::Multiplied, node.id, 1, axes.weightOutputs, value});
    if (bias != nullptr)
        m_constants.push_back({Role::Multiplied, node.id, 2, std::nullopt, value});
}

bool ChannelTracer::visitNormalization(const Node& node)
{
    if (!hasTrait(node, op::NormalizesWithGain))
        return false;
    const int axis = hasTrait(node, op::ChannelsLast) ? -1 : 1;
    const std::int64_t count = channels(node.output(0), axis);
    const auto fits = [&](int input) {
        const Tensor* constant = ownConstant(m_index, node, input);
        return constant != nullptr && constant->rank() == 1 && constant->size() == count && !hasOneScale(node, input);
    };
    // One that adds a residual first has its gain after both, and then a bias for their sum instead of a shift.
    const int gain = operatorOf(node).inputs.dataCount;
    const bool shifts = gain == 1 && !node.input(2).empty();
    if (!fits(gain) || (shifts && !fits(2)))
        return false;
    for (const std::string& input : node.inputs)
        pin(input);
    const size_t value = addValue(node.output(0), axis, newFactors(count, false));
    m_constants.push_back({Role::Multiplied, node.id, gain, std::nullopt, value});
    if (shifts)
        m_constants.push_back({Role::Multiplied, node.id, 2, std::nullopt, value});
    return true;
}

/// A Mul by one constant for each channel starts a value; an Add of one continues it.
bool ChannelTracer::visitConstantOperand(const Node& node)
{
    const int operand = ownConstant(m_index, node, 0) != nullptr ? 0 : 1;
    const Tensor* constant = ownConstant(m_index, node, operand);
    if (!hasTrait(node, op::Adds | op::Scales) || constant == nullptr || constant->size() < 2
        || hasOneScale(node, operand))
        return false;
    const int rank = static_cast<int>(m_workload.shape(node.output(0)).size());
    const int axis = constant->shape().back() == constant->size() ? -1 : 1;
    const int ownAxis = axis < 0 ? constant->rank() - 1 : 1 - (rank - constant->rank());
    if (ownAxis < 0 || ownAxis >= constant->rank() || constant->shape()[ownAxis] != constant->size()
        || channels(node.output(0), axis) != constant->size())
        return false;

    const std::string& other = node.input(1 - operand);
    const ScalableValue* input = scalable(other);
    const bool adds = hasTrait(node, op::Adds);
    if (adds && (input == nullptr || input->axis != axis || std::ssize(input->factors) != constant->size()))
        return false;
    if (!adds)
        pin(other);
    const size_t value = addValue(node.output(0), axis, adds ? input->factors : newFactors(constant->size(), false));
    m_constants.push_back({Role::Multiplied, node.id, operand, std::nullopt, value});
    return true;
}

/// The sum of two values that are scaled alike, or a value times a gate that is not scaled.
bool ChannelTracer::visitJoin(const Node& node)
{
    if (!hasTrait(node, op::Adds | op::Subtracts | op::Scales))
        return false;
    const ScalableValue* left = scalable(node.input(0));
    const ScalableValue* right = scalable(node.input(1));
    const auto keepsChannels = [&](const ScalableValue* input) {
        return input != nullptr && m_workload.shape(input->name).size() == m_workload.shape(node.output(0)).size()
            && channels(node.output(0), input->axis) == std::ssize(input->factors);
    };
    if (hasTrait(node, op::Scales)) {
        // In a gated layer the gate has been through its activation, which has pinned it.
        const bool isGated = left != nullptr && right != nullptr;
        const bool followsLeft = isGated ? isPinned(*right) : left != nullptr;
        const ScalableValue* data = followsLeft ? left : right;
        if ((isGated && isPinned(*left) == isPinned(*right)) || !keepsChannels(data))
            return false;
        addValue(node.output(0), data->axis, data->factors);
        return true;
    }
    if (!keepsChannels(left) || !keepsChannels(right) || left->axis != right->axis)
        return false;
    for (size_t channel = 0; channel < left->factors.size(); ++channel)
        m_equal.join(left->factors[channel], right->factors[channel]);
    addValue(node.output(0), left->axis, left->factors);
    return true;
}

bool ChannelTracer::visitConcat(const Node& node)
{
    const auto rank = std::ssize(m_workload.shape(node.output(0)));
    if (!hasTrait(node, op::Joins) || rank < 3 || (node.integer("axis", 0) + rank) % rank != 1)
        return false;
    std::vector<int> factors;
    for (const std::string& name : node.inputs) {
        const ScalableValue* input = scalable(name);
        const bool follows = input != nullptr && input->axis == 1;
        if (!follows)
            pin(name);
        const std::vector<int> own = follows ? input->factors : newFactors(channels(name, 1), true);
        factors.insert(factors.end(), own.begin(), own.end());
    }
    if (std::ssize(factors) != channels(node.output(0), 1))
        return false;
    addValue(node.output(0), 1, std::move(factors));
    return true;
}

bool ChannelTracer::visitPassThrough(const Node& node)
{
    const ScalableValue* input = scalable(node.input(0));
    if (input == nullptr || !node.output(1).empty())
        return false;
    const Shape& before = m_workload.shape(node.input(0));
    const Shape& after = m_workload.shape(node.output(0));
    const auto count = std::ssize(input->factors);
    const bool elementwise = hasTrait(node, op::KeepsScale) && before == after;
    const bool padsWithZero = hasTrait(node, op::Pads) && node.input(2).empty() && node.real("value", 0) == 0;
    const bool averages = hasTrait(node, op::Averages) && before.size() == after.size();
    const bool spatial = input->axis == 1 && (padsWithZero || averages || hasTrait(node, op::Pools | op::Resamples));
    const bool flattens = input->axis == 1 && hasTrait(node, op::Reshapes) && elementCount(before) == before[0] * count
                       && after == Shape{before[0], count};
    const bool regroupsRows = input->axis == -1 && hasTrait(node, op::Reshapes);
    if (!(elementwise || spatial || flattens || regroupsRows) || channels(node.output(0), input->axis) != count)
        return false;
    for (size_t other = 1; other < node.inputs.size(); ++other)
        pin(node.inputs[other]);
    addValue(node.output(0), input->axis, input->factors);
    return true;
}

std::vector<ChannelGroup> ChannelTracer::groups()
{
    std::vector<bool> pinned(m_equal.size());
    for (const int factor : m_pinned)
        pinned[m_equal.find(factor)] = true;
    DisjointSets related = m_equal;
    for (const ScalableValue& value : m_values) {
        for (const int factor : value.factors)
            related.join(factor, value.factors.front());
    }

    std::map<int, ChannelGroup> found;
    std::vector<int> factorInGroup(m_equal.size(), -1);
    std::vector<size_t> valueInGroup;
    for (ScalableValue value : m_values) {
        ChannelGroup& group = found[related.find(value.factors.front())];
        for (int& factor : value.factors) {
            const int shared = m_equal.find(factor);
            if (factorInGroup[shared] < 0) {
                factorInGroup[shared] = group.factorCount++;
                group.pinned.push_back(pinned[shared]);
            }
            factor = factorInGroup[shared];
        }
        valueInGroup.push_back(group.values.size());
        group.values.push_back(std::move(value));
    }
    for (ScaledConstant constant : m_constants) {
        ChannelGroup& group = found[related.find(m_values[constant.value].factors.front())];
        constant.value = valueInGroup[constant.value];
        group.constants.push_back(constant);
    }

    std::vector<ChannelGroup> groups;
    for (auto& [first, group] : found) {
        const bool feedsIntegers = std::ranges::any_of(group.constants, [&](const ScaledConstant& constant) {
            return constant.role == Role::Divided && m_weights.contains({constant.node, constant.input});
        });
        if (feedsIntegers && std::ranges::count(group.pinned, false) > 0)
            groups.push_back(std::move(group));
    }
    addMulGroups(groups);
    for (ChannelGroup& group : groups) {
        group.beforeProducts = std::ranges::all_of(group.constants, [&](const ScaledConstant& constant) {
            return constant.role == Role::Multiplied || hasTrait(m_index.node(constant.node), op::MultipliesBatches);
        });
    }
    return groups;
}

/// Where a float value goes into integer layers and no group covers it, a Mul can still bring the factors in.
void ChannelTracer::addMulGroups(std::vector<ChannelGroup>& groups) const
{
    std::unordered_set<std::string> covered;
    for (const ChannelGroup& group : groups) {
        for (const ScalableValue& value : group.values)
            covered.insert(value.name);
    }
    for (const Unit& unit : m_plan.units) {
        if (unit.quantizesOutputs && isCalibrated(unit.precision))
            covered.insert(unit.outputs.begin(), unit.outputs.end());
    }

    std::map<std::pair<std::string, int>, ChannelGroup> found;
    for (const Unit& unit : m_plan.units) {
        const Node* node = m_index.node(unit.root);
        const std::optional<LayerAxes> axes = node != nullptr ? layerAxes(*node) : std::nullopt;
        if (!axes || unit.precision == Precision::WeightsOnly || covered.contains(node->input(0))
            || !canDivideInputs(*node))
            continue;
        const int count = static_cast<int>(channels(node->input(0), axes->value));
        if (count < 2)
            continue;
        ChannelGroup& group = found[{node->input(0), axes->value}];
        if (group.values.empty()) {
            group = {.factorCount = count, .pinned = std::vector<bool>(count), .needsMul = true, .canShift = true};
            group.values.push_back({node->input(0), axes->value, std::vector<int>(count)});
            std::iota(group.values[0].factors.begin(), group.values[0].factors.end(), 0);
        }
        group.constants.push_back({Role::Divided, node->id, 1, axes->weightInputs, 0});
        group.canShift = group.canShift && isCalibrated(unit.precision) && canEditBias(m_index, *node)
                      && !padsInput(*node, m_index.constant(weightOf(*node))->shape());
    }
    for (auto& [value, group] : found)
        groups.push_back(std::move(group));
}

} // namespace

std::vector<ChannelGroup> findChannelGroups(const Model& model, const Workload& workload, const Plan& plan)
{
    return ChannelTracer(model, workload, plan).groups();
}

} // namespace ql
