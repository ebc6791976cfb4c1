#include "core/ops/axis_marks.h"

#include "core/model/model_limits.h"
#include "core/model/shapes.h"
#include "core/ops/axis_rules.h"
#include "core/ops/operators.h"

#include <algorithm>

namespace ql {
namespace {

class AxisWalk {
public:
    explicit AxisWalk(const Model& sized)
        : m_model(sized)
    {
    }

    void follow(const GraphIndex& index, MarkedValues& marks)
    {
        for (const Node& node : index.graph().nodes) {
            std::vector<AxisMarks> found;
            if (const Function* function = findFunction(m_model, node))
                found = throughCall(node, *function, index, marks);
            else if (hasTrait(node, op::Branches))
                found = throughBranches(node, index, marks);
            else
                found = marksOfOutputs(node, index, marks);
            found.resize(node.outputs.size());
            for (size_t at = 0; at < found.size(); ++at)
                marks[node.outputs[at]] = node.outputs[at].empty() ? AxisMarks() : std::move(found[at]);
        }
    }

private:
    std::vector<AxisMarks> throughBody(const Graph& body, const GraphIndex* outer, MarkedValues& marks)
    {
        m_bodyNodes += std::ssize(body.nodes);
        if (m_depth > maxGraphNesting || m_bodyNodes > maxModelNodes)
            return {};
        ++m_depth;
        follow(GraphIndex(body, outer), marks);
        --m_depth;
        std::vector<AxisMarks> outputs;
        for (const std::string& name : body.outputs)
            outputs.push_back(valueIn(marks, name));
        return outputs;
    }

    /// The marks that every branch gives.
    std::vector<AxisMarks> throughBranches(const Node& node, const GraphIndex& index, MarkedValues& marks)
    {
        std::vector<AxisMarks> common;
        for (const auto& [attribute, body] : node.subgraphs()) {
            std::vector<AxisMarks> own = throughBody(*body, &index, marks);
            own.resize(node.outputs.size());
            for (size_t at = 0; at < common.size(); ++at)
                std::erase_if(own[at], [&](const AxisMark& mark) { return std::ranges::count(common[at], mark) == 0; });
            common = std::move(own);
        }
        return common;
    }

    std::vector<AxisMarks> throughCall(const Node& call, const Function& function, const GraphIndex& index,
                                       const MarkedValues& marks)
    {
        MarkedValues own;
        for (size_t at = 0; at < function.body.inputs.size(); ++at) {
            const std::string& parameter = function.body.inputs[at];
            // A function has the shapes of its first call only.
            if (function.body.typeOf(parameter).dimensions != index.typeOf(call.input(at)).dimensions)
                return {};
            own[parameter] = valueIn(marks, call.input(at));
        }
        return throughBody(boundFunctionBody(function, call), nullptr, own);
    }

    const Model& m_model;
    int m_depth = 0;
    std::int64_t m_bodyNodes = 0;
};

/// This reaches what is made from a shape alone, and what the model declares after an unknown operator.
void markNamedDimensions(const Graph& graph, MarkedValues& marks)
{
    std::map<std::string, AxisMark::Kind> kinds;
    for (const std::string& input : graph.inputs) {
        const std::vector<Dimension> dimensions = graph.typeOf(input).dimensions.value_or(std::vector<Dimension>());
        for (const AxisMark& mark : valueIn(marks, input)) {
            if (mark.axis < std::ssize(dimensions) && !dimensions[mark.axis].symbol.empty())
                kinds.emplace(dimensions[mark.axis].symbol, mark.counts);
        }
    }
    for (const auto& [name, type] : graph.types) {
        for (int axis = 0; type.dimensions && axis < std::ssize(*type.dimensions); ++axis) {
            const AxisMark::Kind* kind = findIn(kinds, (*type.dimensions)[axis].symbol);
            if (kind && std::ranges::count(marks[name], axis, &AxisMark::axis) == 0)
                marks[name].push_back({*kind, axis});
        }
    }
}

} // namespace

MarkedValues followAxes(const Model& model, const std::map<std::string, Shape>& inputShapes, MarkedValues marks)
{
    Model sized = model;
    inferShapes(sized, {.inputs = inputShapes});
    AxisWalk(sized).follow(GraphIndex(sized.graph), marks);
    markNamedDimensions(model.graph, marks);
    return marks;
}

} // namespace ql
