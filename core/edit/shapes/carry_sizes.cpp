#include "core/edit/shapes/carry_sizes.h"

#include "core/edit/shapes/size_repairs.h"
#include "core/model/graph_index.h"
#include "core/ops/operator_table.h"

#include <algorithm>
#include <utility>

namespace ql {
namespace {

using ResizedValues = std::vector<ResizedValue>;

ResizedAxes pairedAxes(const ResizedValue& value)
{
    const std::optional<Shape> before = value.before.type.staticShape();
    const std::optional<Shape> after = value.after.type.staticShape();
    ResizedAxes axes;
    for (size_t axis = 0; before && after && before->size() == after->size() && axis < before->size(); ++axis)
        axes.push_back({(*before)[axis], (*after)[axis]});
    return axes;
}

/// Where no rule tells, an axis is taken to change like the same axis of an input that had its size.
ValueType guessedType(ValueType type, const std::vector<const ResizedValue*>& inputs)
{
    for (size_t axis = 0; type.dimensions && axis < type.dimensions->size(); ++axis) {
        std::int64_t& size = (*type.dimensions)[axis].size;
        const auto leader = std::ranges::find_if(inputs, [&](const ResizedValue* input) {
            return axis < input->axes.size() && input->axes[axis].changes() && input->axes[axis].before == size;
        });
        size = leader == inputs.end() ? size : (*leader)->axes[axis].after;
    }
    return type;
}

void inheritFactors(ResizedAxes& axes, const std::vector<const ResizedValue*>& inputs)
{
    for (ResizedAxis& axis : axes) {
        for (const ResizedValue* input : inputs) {
            const auto same =
                std::ranges::find_if(input->axes, [&](const ResizedAxis& other) { return other.changesLike(axis); });
            if (axis.factors.empty() && same != input->axes.end())
                axis.factors = same->factors;
        }
    }
}

/// What one step of a Scan sees of a scanned input.
ResizedValue oneStepOf(ResizedValue value, std::int64_t axis)
{
    const std::int64_t rank = std::ssize(value.axes);
    if (axis < -rank || axis >= rank || !value.before.type.dimensions || !value.after.type.dimensions)
        return {.readsData = true};
    axis += axis < 0 ? rank : 0;
    value.axes.erase(value.axes.begin() + axis);
    value.before.type.dimensions->erase(value.before.type.dimensions->begin() + axis);
    value.after.type.dimensions->erase(value.after.type.dimensions->begin() + axis);
    return value;
}

ResizedValues bodyInputsOf(const Node& node, SizeScope& scope)
{
    ResizedValues inputs;
    if (!node.isAnyOf({"Loop", "Scan"}))
        return inputs;
    const std::int64_t firstScanned = std::ssize(node.inputs) - node.integer("num_scan_inputs", 0);
    const Shape scannedAxes = node.integers("scan_input_axes");
    for (const std::string& name : node.inputs) {
        // Their values differ from step to step.
        ResizedValue value{{scope[name].before.type}, {scope[name].after.type}, scope[name].axes};
        value.readsData = true;
        if (const std::int64_t scanned = std::ssize(inputs) - firstScanned; scanned >= 0)
            value = oneStepOf(std::move(value), scanned < std::ssize(scannedAxes) ? scannedAxes[scanned] : 0);
        inputs.push_back(std::move(value));
    }
    return inputs;
}

Message misfitReason(const Node& node, SizeScope& scope)
{
    QStringList shapes;
    for (const std::string& name : node.inputs) {
        if (const auto shape = scope[name].after.type.staticShape(); shape && !shape->empty())
            shapes << toQString(shapeText(*shape));
    }
    return Message::tr("Its inputs would have the shapes %1, which do not fit.")
        .arg(Message::literal(shapes.join(", "_L1)));
}

class SizeCarrier {
public:
    SizeCarrier(CarriedSizes& result, const SizeChange& change, const RepairChoices& choices, const Progress& progress)
        : m_result(result)
        , m_walk{result.model, change, choices, NameMaker(result.model)}
        , m_progress(progress)
    {
    }

    void carry()
    {
        Graph& graph = m_result.model.graph;
        ResizedValues inputs;
        for (const std::string& name : graph.inputs) {
            ResizedValue& input = inputs.emplace_back();
            const DataType element = graph.typeOf(name).element;
            input.before.type = typeOfTensor({element, m_walk.change.before.at(name), nullptr});
            input.after.type = typeOfTensor({element, m_walk.change.after.at(name), nullptr});
            input.axes = pairedAxes(input);
            input.readsData = true;
        }
        carryGraph(graph, std::move(inputs), nullptr);
        m_result.decisions = std::move(m_walk.decisions);
    }

private:
    ResizedValues carryGraph(Graph& graph, ResizedValues inputs, SizeScope* outer)
    {
        SizeScope scope(m_walk, graph, outer);
        for (const auto& [name, tensor] : graph.initializers) {
            ResizedValue value{.before = factsOfTensor(tensor), .after = factsOfTensor(tensor), .stored = tensor};
            value.axes = pairedAxes(value);
            scope.define(name, std::move(value));
        }
        inputs.resize(graph.inputs.size());
        for (size_t at = 0; at < inputs.size(); ++at)
            scope.define(graph.inputs[at], std::move(inputs[at]));
        for (Node& node : std::exchange(graph.nodes, {})) {
            m_progress.throwIfCancelled();
            const size_t firstAdded = graph.nodes.size();
            carryNode(node, scope, !outer);
            graph.nodes.push_back(std::move(node));
            for (const Node& placed : std::span(graph.nodes).subspan(firstAdded))
                m_result.order[placed.id] = m_nodesDone;
            ++m_nodesDone;
        }
        ResizedValues outputs;
        for (const std::string& name : graph.outputs)
            outputs.push_back(scope[name]);
        return outputs;
    }

    /// The node's outputs, as far as its bodies tell them.
    ResizedValues carryBodies(Node& node, SizeScope& scope)
    {
        const std::optional<Shape> condition = scope[node.input(0)].before.integers();
        ResizedValues outputs;
        for (const auto& [attribute, body] : node.subgraphs()) {
            auto edited = std::make_shared<Graph>(*body);
            ResizedValues given = carryGraph(*edited, bodyInputsOf(node, scope), &scope);
            node.attributes[attribute] = std::move(edited);
            if (node.is("If") && (!condition || (condition != Shape{0}) == (attribute == "then_branch")))
                outputs = std::move(given);
        }
        return outputs;
    }

    void carryNode(Node& node, SizeScope& scope, bool inMainGraph)
    {
        std::vector<const ResizedValue*> inputs;
        for (const std::string& name : valuesReadBy(node))
            inputs.push_back(&scope[name]);
        const std::vector<ValueFacts> before = scope.infer(node, &ResizedValue::before);
        ResizedValues outputs = carryBodies(node, scope);
        outputs.resize(node.outputs.size());

        ResizedAxes reshaped;
        if (const auto shape = before.empty() ? std::nullopt : before.front().type.staticShape()) {
            if (hasTrait(node, op::Reshapes))
                reshaped = repairReshape(node, *shape, scope);
            repairSizeOperands(node, *shape, scope);
        }
        repairBakedOperands(node, scope);

        const std::vector<ValueFacts> after = scope.infer(node, &ResizedValue::after);
        if (inMainGraph && !m_result.misfit && !outputs.empty()
            && stopsFitting(node, before.front(), after.front(), scope))
            m_result.misfit = {node.id, misfitReason(node, scope)};
        for (size_t at = 0; at < outputs.size(); ++at) {
            ResizedValue value{before[at], after[at]};
            if (outputs[at].before.type.staticShape())
                value = {{outputs[at].before.type}, {outputs[at].after.type}};
            const ValueType* seen = inMainGraph ? findIn(m_walk.change.seenBefore, node.outputs[at]) : nullptr;
            if (seen && (!value.before.type.staticShape() || (node.is("If") && *seen != value.before.type)))
                value = {{*seen}, value.before.type.staticShape() ? ValueFacts() : value.after};
            if (!value.after.type.staticShape())
                value.after = {guessedType(value.before.type, inputs)};
            value.axes = pairedAxes(value);
            if (std::ranges::equal(value.axes, reshaped, &ResizedAxis::changesLike))
                value.axes = reshaped;
            inheritFactors(value.axes, inputs);
            noteOrigin(value, node, inputs);
            m_result.mostElements =
                std::max(m_result.mostElements, elementCount(value.after.type.staticShape().value_or(Shape())));
            scope.define(node.outputs[at], std::move(value));
        }
    }

    static bool stopsFitting(const Node& node, const ValueFacts& before, const ValueFacts& after, SizeScope& scope)
    {
        const std::optional<Shape> shape = after.type.staticShape();
        const std::optional<Shape> input = scope[node.input(0)].after.type.staticShape();
        const bool losesValues =
            hasTrait(node, op::Reshapes) && shape && input && elementCount(*shape) != elementCount(*input);
        return before.type.staticShape() && (!shape || losesValues);
    }

    static void noteOrigin(ResizedValue& value, const Node& node, const std::vector<const ResizedValue*>& inputs)
    {
        const bool readsData = std::ranges::any_of(inputs, &ResizedValue::readsData);
        const bool readsShape = hasTrait(node, op::ReadsShape);
        value.stored = constantValue(node);
        value.readsData = readsData && !readsShape;
        value.readsSizes = (readsData && readsShape) || std::ranges::any_of(inputs, &ResizedValue::readsSizes);
        const bool spreadsOneValue =
            node.isAnyOf({"Expand", "Tile", "Cast", "Unsqueeze", "Reshape"}) && !inputs.empty()
            && (inputs.front()->isFilled
                || elementCount(inputs.front()->before.type.staticShape().value_or(Shape{0})) == 1);
        value.isFilled = node.is("ConstantOfShape") || spreadsOneValue;
    }

    CarriedSizes& m_result;
    SizeWalk m_walk;
    const Progress& m_progress;
    size_t m_nodesDone = 0;
};

} // namespace

CarriedSizes carrySizes(const Model& model, const SizeChange& change, const RepairChoices& choices,
                        const Progress& progress)
{
    CarriedSizes result{model};
    SizeCarrier(result, change, choices, progress).carry();
    removeUnused(result.model.graph);
    return result;
}

} // namespace ql
