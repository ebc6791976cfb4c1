#include "core/ops/pinned_noise.h"

#include "core/model/graph_edit.h"
#include "core/model/shapes.h"
#include "core/ops/operator_table.h"

#include <algorithm>
#include <utility>

namespace ql {
namespace {

bool drawsPinnableNoise(const Node& node)
{
    return hasTrait(node, op::Draws) && !node.is("Multinomial");
}

bool holdsPinnableNoise(const Graph& graph)
{
    bool found = false;
    forEachNode(graph, [&](const Node& node, const Graph&) { found = found || drawsPinnableNoise(node); });
    return found;
}

/// Writes the nodes that stand for one draw.
class DrawWriter {
public:
    DrawWriter(const Node& draw, Graph& graph, Model& model, NameMaker& names)
        : m_draw(draw)
        , m_graph(graph)
        , m_model(model)
        , m_names(names)
    {
    }

    void write()
    {
        const Shape fixed = m_draw.integers("shape");
        const std::string shape = m_draw.inputs.empty()
                                    ? add("Constant", {}, {{"value", Tensor::from({std::ssize(fixed)}, fixed)}})
                                    : add("Shape", {m_draw.input(0)});
        const std::string drawn = add(pinnedNoiseType, {shape}, distribution());
        m_graph.nodes.back().domain = pinnedNoiseDomain;
        m_graph.types[drawn] = {.element = DataType::Float};
        // The runtime infers no shape for an operator of ours, and some kernels need one to load.
        std::string value = add("Reshape", {drawn, shape});
        if (m_draw.is("Bernoulli"))
            value = add("Less", {value, cast(m_draw.input(0), DataType::Float)});
        const DataType type = m_graph.typeOf(m_draw.output(0)).element;
        cast(value, type == DataType::Undefined ? DataType::Float : type);
        m_graph.nodes.back().outputs = m_draw.outputs;
    }

private:
    using Attributes = decltype(Node::attributes);

    Attributes distribution() const
    {
        const bool normal = m_draw.op.starts_with("RandomNormal");
        const float low = m_draw.real("low", 0);
        return {{"normal", std::int64_t{normal ? 1 : 0}},
                {"shift", normal ? m_draw.real("mean", 0) : low},
                {"scale", normal ? m_draw.real("scale", 1) : m_draw.real("high", 1) - low},
                {"seed", m_draw.real("seed", 0)}};
    }

    std::string add(const char* type, std::vector<std::string> inputs, Attributes attributes = {})
    {
        std::string output = m_names.make("pinned_noise");
        m_graph.nodes.push_back({.id = m_model.newNodeId(),
                                 .origins = m_draw.origins,
                                 .op = type,
                                 .inputs = std::move(inputs),
                                 .outputs = {output},
                                 .attributes = std::move(attributes)});
        return output;
    }

    std::string cast(const std::string& value, DataType type)
    {
        return add("Cast", {value}, {{"to", static_cast<std::int64_t>(type)}});
    }

    const Node& m_draw;
    Graph& m_graph;
    Model& m_model;
    NameMaker& m_names;
};

} // namespace

bool hasPinnedNoise(const Model& model)
{
    return holdsPinnableNoise(model.graph) || std::ranges::any_of(model.functions, holdsPinnableNoise, &Function::body);
}

void pinNoise(Model& model)
{
    // A draw without a dtype takes that of its input.
    inferShapes(model);
    NameMaker names(model);
    const auto replaceDraws = [&](Graph& graph) {
        for (Node& node : std::exchange(graph.nodes, {})) {
            if (drawsPinnableNoise(node))
                DrawWriter(node, graph, model, names).write();
            else
                graph.nodes.push_back(std::move(node));
        }
    };
    editGraphs(model.graph, replaceDraws);
    model.opsets.emplace(pinnedNoiseDomain, 1);
    for (Function& function : model.functions) {
        editGraphs(function.body, replaceDraws);
        function.opsets.emplace(pinnedNoiseDomain, 1);
    }
}

} // namespace ql
