// Before: Concat(token, x), where the token is stored, or made by Expand, Tile or ConstantOfShape, for the old batch.
// After:  Concat(Tile(one sample of the token), x). Where the operator broadcasts, that one sample is enough.
// Nothing tells that such a value stands for the batch until it meets one that does, so it is mended there.

#include "core/edit/shapes/size_repairs.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace ql {
namespace {

bool repeatsAlong(const ResizedValue& value, size_t axis)
{
    const Tensor& tensor = value.stored;
    if (value.isFilled || value.axes[axis].before == 1)
        return true;
    if (tensor.isNull() || tensor.size() == 0 || bitsPerElement(tensor.type()) < 8)
        return false;
    const Shape inner(tensor.shape().begin() + static_cast<std::ptrdiff_t>(axis) + 1, tensor.shape().end());
    const auto step = static_cast<size_t>(elementCount(inner) * bitsPerElement(tensor.type()) / 8);
    const size_t block = step * static_cast<size_t>(tensor.shape()[axis]);
    const std::span<const std::byte> bytes = tensor.bytes();
    for (size_t start = 0; start < bytes.size(); start += block) {
        if (!std::ranges::equal(bytes.subspan(start, block - step), bytes.subspan(start + step, block - step)))
            return false;
    }
    return true;
}

/// Repeats a value that is `period` long on this axis until it is as long as `leader`.
std::string tiledLike(const Node& node, const std::string& name, size_t rank, size_t axis, const ResizedAxis& leader,
                      std::int64_t period, SizeScope& scope)
{
    std::vector<std::optional<ResizedAxis>> repeats(rank, fixedEntry(1));
    repeats[axis] = {leader.before / period, leader.after / period, leader.factors};
    return scope.addNode(node, {.op = "Tile", .inputs = {name, scope.addSizes(node, repeats)}});
}

class OperandFitter {
public:
    OperandFitter(Node& node, SizeScope& scope)
        : m_node(node)
        , m_scope(scope)
    {
        for (const std::string& name : node.inputs)
            m_operands.push_back(&scope[name]);
    }

    /// Makes an axis of one input follow an axis of another. Negative axes count from the end.
    void fit(size_t input, std::int64_t axis, size_t leadingInput, std::int64_t leadingAxis, bool broadcasts)
    {
        const ResizedAxis* own = axisOf(input, axis);
        const ResizedAxis* leader = axisOf(leadingInput, leadingAxis);
        if (!own || !leader || leader->factors.empty() || own->changes() || own->before != leader->before
            || m_operands[input]->readsData || (broadcasts && own->before == 1))
            return;
        const ResizedValue& value = *m_operands[input];
        const auto position = static_cast<size_t>(own - value.axes.data());
        const bool repeats = repeatsAlong(value, position);
        const std::int64_t period = repeats ? 1 : leader->before / leader->factors.front().before;
        if ((!repeats && !m_scope.change().isBatch) || period == 0 || leader->after % period != 0
            || !m_fitted.emplace(input, position).second)
            return;
        std::string& name = m_node.inputs[input];
        if (period < own->before) {
            Shape first(period);
            std::iota(first.begin(), first.end(), 0);
            name = m_scope.addNode(
                m_node, {.op = "Gather",
                         .inputs = {name, m_scope.addConstant(name + "_first", Tensor::from({period}, first))},
                         .attributes = {{"axis", static_cast<std::int64_t>(position)}}});
        }
        if (!broadcasts || period > 1)
            name = tiledLike(m_node, name, value.axes.size(), position, *leader, period, m_scope);
    }

    /// Among all inputs, on every axis that `follows`, which is given the axis from the end and the rank.
    void fitAll(bool broadcasts, const std::function<bool(std::int64_t, std::int64_t)>& follows)
    {
        for (size_t leading = 0; leading < m_operands.size(); ++leading) {
            const ResizedAxes& axes = m_operands[leading]->axes;
            for (std::int64_t axis = -std::ssize(axes); axis < 0; ++axis) {
                // One leader is enough for an axis, among the thousand inputs that a Concat may have.
                if (!axisOf(leading, axis)->changes() || !follows(axis, std::ssize(axes)) || !m_led.insert(axis).second)
                    continue;
                for (size_t input = 0; input < m_operands.size(); ++input)
                    fit(input, axis, leading, axis, broadcasts);
            }
        }
    }

private:
    const ResizedAxis* axisOf(size_t input, std::int64_t axis) const
    {
        const std::int64_t rank = input < m_operands.size() ? std::ssize(m_operands[input]->axes) : 0;
        return axis >= -rank && axis < rank ? &m_operands[input]->axes[(axis + rank) % rank] : nullptr;
    }

    Node& m_node;
    SizeScope& m_scope;
    std::vector<const ResizedValue*> m_operands;
    std::set<std::pair<size_t, size_t>> m_fitted;
    std::set<std::int64_t> m_led;
};

/// x[arange(batch), …] is stored as indices that begin with the sample's number. With batch_dims they need none.
void dropSampleNumbers(Node& node, SizeScope& scope)
{
    const ResizedAxes& data = scope[node.input(0)].axes;
    const Tensor indices = scope[node.input(1)].stored;
    if (!scope.change().isBatch || scope.opset() < 12 || data.empty() || !data.front().changes() || indices.rank() < 2
        || indices.size() == 0 || indices.shape().front() != data.front().before || indices.shape().back() < 2)
        return;
    Shape shape = indices.shape();
    const Shape first = indices.rows(0, 1).toIntegers();
    Shape kept;
    for (std::int64_t at = 0; at < std::ssize(first); ++at) {
        if (at % shape.back() != 0)
            kept.push_back(first[at]);
    }
    shape.front() = 1;
    --shape.back();
    const std::string sample = scope.addConstant(node.input(1), Tensor::from(shape, kept));
    node.inputs[1] = tiledLike(node, sample, shape.size(), 0, data.front(), 1, scope);
    node.attributes["batch_dims"] = std::int64_t{1};
}

/// The same x[arange(batch), …] may be exported as a Gather from the flattened x, with either side baked.
void repairFlatLookup(Node& node, SizeScope& scope)
{
    const ResizedValue& table = scope[node.input(0)];
    const ResizedValue& indices = scope[node.input(1)];
    if (!scope.change().isBatch || node.integer("axis", 0) != 0 || table.axes.empty() || indices.axes.empty()
        || indices.readsData)
        return;
    const ResizedAxis& entries = table.axes.front();
    const ResizedAxis& samples = indices.axes.front();
    const Shape key = indices.before.type.staticShape().value_or(Shape());
    if (!table.readsData && !entries.changes() && !samples.factors.empty() && scope.choose(node, key, 2) == 1) {
        node.inputs[0] = tiledLike(node, node.input(0), table.axes.size(), 0, samples, 1, scope);
    } else if (!indices.stored.isNull() && entries.factors.size() == 1
               && entries.factors.front().before == samples.before && entries.before > samples.before
               && scope.choose(node, key, 2) == 1) {
        std::vector<std::optional<ResizedAxis>> split{fixedEntry(-1), fixedEntry(entries.before / samples.before)};
        split.insert(split.end(), table.axes.begin() + 1, table.axes.end());
        node.inputs = {
            scope.addNode(node, {.op = "Reshape", .inputs = {node.input(0), scope.addSizes(node, split)}}),
            scope.addConstant(node.input(1), indices.stored.rows(0, 1).reshaped({key.begin() + 1, key.end()}))};
        node.attributes["axis"] = std::int64_t{1};
    }
}

bool broadcastsAllInputs(const Node& node)
{
    return node.isAnyOf({"Add",
                         "Sub",
                         "Mul",
                         "Div",
                         "Pow",
                         "Mod",
                         "Min",
                         "Max",
                         "Sum",
                         "Mean",
                         "Where",
                         "And",
                         "Or",
                         "Xor",
                         "Equal",
                         "Less",
                         "LessOrEqual",
                         "Greater",
                         "GreaterOrEqual",
                         "PRelu"})
        || node.op == "QLinearAdd" || node.op == "QLinearMul";
}

} // namespace

void repairBakedOperands(Node& node, SizeScope& scope)
{
    OperandFitter fitter(node, scope);
    if (broadcastsAllInputs(node)) {
        fitter.fitAll(true, [](std::int64_t, std::int64_t) { return true; });
    } else if (node.isAnyOf({"MatMul", "MatMulInteger", "QLinearMatMul"})) {
        fitter.fitAll(true, [](std::int64_t axis, std::int64_t) { return axis < -2; });
    } else if (node.isAnyOf({"Concat", "GatherElements", "ScatterElements"}) || node.op == "QLinearConcat") {
        const std::int64_t own = node.integer("axis", 0);
        fitter.fitAll(false, [&](std::int64_t axis, std::int64_t rank) { return axis != own && axis + rank != own; });
    } else if (node.is("GridSample")) {
        fitter.fitAll(false, [](std::int64_t axis, std::int64_t rank) { return axis == -rank; });
    } else if (node.is("Gemm")) {
        fitter.fit(2, -2, 0, node.integer("transA", 0), true);
    } else if (node.isAnyOf({"LSTM", "GRU", "RNN"})) {
        const std::int64_t batchAxis = 1 - node.integer("layout", 0);
        fitter.fit(4, 0, 0, batchAxis, false);
        fitter.fit(5, batchAxis, 0, batchAxis, false);
        fitter.fit(6, batchAxis, 0, batchAxis, false);
    } else if (node.is("GatherND") && node.integer("batch_dims", 0) > 0) {
        fitter.fit(1, 0, 0, 0, false);
    } else if (node.is("GatherND")) {
        dropSampleNumbers(node, scope);
    } else if (node.is("Gather")) {
        repairFlatLookup(node, scope);
    }
}

} // namespace ql
