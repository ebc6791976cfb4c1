#include "core/model/lowering/older_opsets.h"

#include "core/model/formals.h"
#include "core/model/lowering/spellings.h"
#include "core/model/proto.h"

#include <algorithm>

namespace ql {
namespace {

/// Whether the schema takes a node's operands, as far as their types are known.
class OperandCheck {
public:
    explicit OperandCheck(const GraphIndex& index)
        : m_index(index)
    {
    }

    bool takes(const FormalParameters& formals, const std::vector<std::string>& values)
    {
        for (size_t position = 0; position < values.size(); ++position) {
            if (values[position].empty())
                continue;
            const auto* formal = formalAt(formals, position);
            if (!formal || !takes(*formal, m_index.typeOf(values[position]).element))
                return false;
        }
        return true;
    }

private:
    bool takes(const onnx::OpSchema::FormalParameter& formal, DataType type)
    {
        if (type == DataType::Undefined)
            return true;
        return allowsElement(formal, type)
            && (!formal.GetIsHomogeneous() || m_bound.emplace(formal.GetTypeStr(), type).first->second == type);
    }

    const GraphIndex& m_index;
    std::map<std::string, DataType> m_bound;
};

bool hasAllAttributes(const onnx::OpSchema& schema, const Node& node)
{
    return std::ranges::all_of(node.attributes,
                               [&](const auto& attribute) { return schema.attributes().contains(attribute.first); });
}

bool schemaTakes(const onnx::OpSchema& schema, const Node& node, const GraphIndex& index)
{
    OperandCheck check(index);
    return hasAllAttributes(schema, node) && check.takes(schema.inputs(), node.inputs)
        && check.takes(schema.outputs(), node.outputs);
}

/// Our ONNX library does not know how later ones have changed an operator.
int lastOpsetOfLibrary()
{
    return onnx::OpSchemaRegistry::DomainToVersionRange::Instance().Map().at("").second;
}

/// Rewrites the node in its speller, or returns false. `opset` is that of the graph around it.
using Respelling = std::function<bool(NodeSpeller& speller, int opset)>;

class ModelRespeller {
public:
    ModelRespeller(Model model, Respelling respelling)
        : m_model(std::move(model))
        , m_names(m_model)
        , m_respelling(std::move(respelling))
    {
    }

    std::optional<Node> respellInto(Model& result)
    {
        respell(m_model.graph, nullptr, m_model.opset());
        // The list grows while it is walked. A function's types are those of one call, and say nothing of the others.
        for (size_t at = 0; at < m_model.functions.size() && !m_obstacle; ++at) { // NOLINT(modernize-loop-convert)
            Graph body = m_model.functions[at].body;
            body.types.clear();
            respell(body, nullptr, valueIn(m_model.functions[at].opsets, "", m_model.opset()));
            m_model.functions[at].body = std::move(body);
        }
        if (!m_obstacle)
            result = std::move(m_model);
        return m_obstacle;
    }

private:
    void respell(Graph& graph, const GraphIndex* outer, int opset)
    {
        const GraphIndex index(graph, outer);
        std::vector<Node> nodes;
        for (Node node : graph.nodes) {
            for (const auto& [attribute, body] : node.subgraphs()) {
                auto edited = std::make_shared<Graph>(*body);
                respell(*edited, &index, opset);
                node.attributes[attribute] = std::move(edited);
            }
            NodeSpeller speller(node, index, m_model, m_names);
            if (!m_obstacle && node.domain.empty() && !m_respelling(speller, opset))
                m_obstacle = node;
            if (m_obstacle)
                return;
            std::ranges::move(speller.takeNodes(), std::back_inserter(nodes));
        }
        graph.nodes = std::move(nodes);
    }

    Model m_model;
    NameMaker m_names;
    Respelling m_respelling;
    std::optional<Node> m_obstacle;
};

bool spellOut(NodeSpeller& speller)
{
    const auto isBoundLater = [](const auto& entry) { return std::holds_alternative<OpaqueAttribute>(entry.second); };
    if (std::ranges::any_of(speller.node.attributes, isBoundLater))
        return false;
    return speller.node.is("Attention") ? spellAttention(speller) : spellLayer(speller);
}

bool lacksSoundKernel(const Node& node)
{
    return node.isAnyOf({"Swish", "TensorScatter"}) || (node.is("Attention") && isLateFormOfAttention(node));
}

/// The runtime's kernel for this rounds towards zero.
bool quantizesFloat16(const Node& node, const GraphIndex& index)
{
    return node.is("QuantizeLinear") && index.typeOf(node.input(1)).element == DataType::Float16;
}

bool convertNodeDown(NodeSpeller& speller, int from, int to, LaterOperators later)
{
    const Node& node = speller.node;
    const onnx::OpSchema* own = findSchema(node, {{"", from}});
    const onnx::OpSchema* older = findSchema(node, {{"", to}});
    // ONNX Runtime keeps this operator of its own in the standard domain.
    if (from <= to || node.is("SimplifiedLayerNormalization") || (own == older && from <= lastOpsetOfLibrary()))
        return true;
    if (older) {
        return undoLaterChanges(speller, from, to)
            && (speller.isReplaced() || schemaTakes(*older, node, speller.index));
    }
    if (later == LaterOperators::Refused || (own && !hasAllAttributes(*own, node)))
        return false;
    return spellOut(speller) || (own && own->since_version() > lastSpelledOpset && callStandardBody(speller, *own));
}

} // namespace

std::optional<Node> convertDown(Model& model, int opset, LaterOperators later)
{
    const auto convert = [&](NodeSpeller& speller, int own) { return convertNodeDown(speller, own, opset, later); };
    if (std::optional<Node> obstacle = ModelRespeller(model, convert).respellInto(model))
        return obstacle;
    model.opsets[""] = opset;
    for (Function& function : model.functions)
        function.opsets[""] = opset;
    return std::nullopt;
}

bool isBeyondRuntimeKernels(const Model& model)
{
    // Half precision came to QuantizeLinear here, and the other forms later.
    if (model.opset() < 19)
        return false;
    bool found = false;
    const auto look = [&](const GraphIndex& index) {
        found = found || std::ranges::any_of(index.graph().nodes, [&](const Node& node) {
                    return lacksSoundKernel(node) || quantizesFloat16(node, index);
                });
    };
    forEachGraph(GraphIndex(model.graph), look);
    for (const Function& function : model.functions)
        forEachGraph(GraphIndex(function.body), look);
    return found;
}

std::optional<Node> spellForRuntimeKernels(Model& model)
{
    const auto respell = [](NodeSpeller& speller, int) {
        if (quantizesFloat16(speller.node, speller.index)) {
            for (std::string& operand : std::span(speller.node.inputs).first(2))
                operand = speller.cast(operand, DataType::Float);
        }
        return !lacksSoundKernel(speller.node) || spellOut(speller);
    };
    return ModelRespeller(model, respell).respellInto(model);
}

} // namespace ql
