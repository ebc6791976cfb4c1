#include "core/diff/diff_graph.h"

#include "core/diff/quantized_constants.h"
#include "core/ops/operators.h"

namespace ql {
namespace {

ValueOrigin storedOrigin(const Tensor& tensor)
{
    const auto values = std::make_shared<const StoredValues>(tensor);
    return {.constant = values, .madeFrom = values};
}

/// So that a MatMulNBits reads what a Gemm does: its data, real weights and a bias.
void decodeBlockOperands(DiffVertex& vertex, const BlockWeight& blocks)
{
    const auto weight = static_cast<size_t>(operatorOf(*vertex.node).inputs.weight);
    for (DiffOperand& operand : vertex.operands) {
        if (operand.position == weight)
            operand.constant = operand.madeFrom = std::make_shared<StoredValues>(blocks);
        else
            operand.isEncoding =
                operand.name.empty() || (operand.madeFrom && blocks.isHeldIn(operand.madeFrom->stored()));
    }
}

} // namespace

DiffGraph::DiffGraph(const Graph& graph, const OperatorDefaults& defaults, const DiffGraph* outer)
    : m_defaults(defaults)
    , m_outer(outer)
    , m_index(graph, outer ? &outer->m_index : nullptr)
{
    using enum DiffVertex::Role;
    const auto give = [this](const std::string& value, int port) {
        m_origins[value] = {{size(), port}, {size(), port}};
    };
    for (const auto& [name, tensor] : graph.initializers)
        m_origins[name] = storedOrigin(tensor);
    for (const std::string& input : graph.inputs) {
        give(input, 0);
        m_vertices.push_back({.role = Input, .name = input});
    }
    for (const ql::Node& node : graph.nodes) {
        if (const Tensor value = constantValue(node); !value.isNull()) {
            m_origins[node.output(0)] = storedOrigin(value);
            continue;
        }
        for (int port = 0; const std::string& output : node.outputs)
            give(output, port++);
        m_vertices.push_back({.node = &node});
    }
    m_origins[""] = {};

    const int nodesEnd = size();
    for (const std::string& output : graph.outputs)
        m_vertices.push_back({.role = Output, .name = output});
    for (int vertex = static_cast<int>(graph.inputs.size()); vertex < nodesEnd; ++vertex)
        connect(vertex);
    for (int vertex = nodesEnd; const std::string& output : graph.outputs) {
        const DiffOperand operand{resolve(output), output};
        m_vertices[vertex++].operands.push_back(operand);
    }
}

std::vector<int> DiffGraph::verticesOf(DiffVertex::Role role) const
{
    std::vector<int> found;
    for (int vertex = 0; vertex < size(); ++vertex) {
        if (m_vertices[vertex].role == role)
            found.push_back(vertex);
    }
    return found;
}

/// What this graph does not give comes from one around it.
const ValueOrigin& DiffGraph::resolve(const std::string& value)
{
    const auto [found, isNew] = m_origins.try_emplace(value);
    ValueOrigin& origin = found->second;
    if (!isNew)
        return origin;
    const ValueOrigin* outside = nullptr;
    for (const DiffGraph* around = m_outer; around && !outside; around = around->m_outer)
        outside = around->originOf(value);
    if (outside && outside->constant) {
        return origin = {.constant = outside->constant,
                         .madeFrom = outside->constant,
                         .isConvertedOutside = outside->isConvertedOutside || outside->direct.vertex != noVertex};
    }
    origin = {{size()}, {size()}};
    m_vertices.push_back({.role = DiffVertex::Role::Captured, .name = value});
    return origin;
}

void DiffGraph::connect(int vertex)
{
    const Node& node = *m_vertices[vertex].node;
    std::vector<DiffOperand> operands;
    for (const std::string& input : node.inputs)
        operands.push_back({resolve(input), input, operands.size()});
    while (!operands.empty() && operands.back().name.empty())
        operands.pop_back();
    m_vertices[vertex].operands = std::move(operands);

    const bool mayHoldBlocks =
        hasTrait(node, op::UnpacksWeights | op::LooksUp) && !blockWeightBehind(weightOf(node), m_index);
    if (const std::optional<BlockWeight> blocks = mayHoldBlocks ? blockWeightOf(node, m_index) : std::nullopt)
        decodeBlockOperands(m_vertices[vertex], *blocks);
    else if (hasTrait(node, op::IntegerKernel | op::LooksUp))
        decodeOperands(m_vertices[vertex]);
    m_vertices[vertex].isGlue = m_index.isConstant(node.output(0)) || rescalesSums(m_vertices[vertex])
                             || hasTrait(node, op::AnyConversion | op::Casts | op::PassesThrough);
    if (m_vertices[vertex].isGlue && !node.output(0).empty() && !m_vertices[vertex].operands.empty())
        lookThrough(vertex);
}

/// The two Muls of a dynamically quantized product: that of the scales, and that of the sums with them.
bool DiffGraph::rescalesSums(const DiffVertex& vertex) const
{
    return hasTrait(vertex.node, op::Scales) && std::ranges::any_of(vertex.node->inputs, [this](const auto& input) {
               const Node* source = m_index.producer(input);
               return (hasTrait(source, op::QuantizesDynamically) && source->output(1) == input)
                   || (hasTrait(source, op::Casts) && hasTrait(m_index.producer(source->input(0)), op::LeavesSums));
           });
}

void DiffGraph::lookThrough(int vertex)
{
    const DiffVertex& glue = m_vertices[vertex];
    ValueOrigin& origin = m_origins.at(glue.node->output(0));
    origin.working = {};
    for (const DiffOperand& operand : glue.operands) {
        const int source = operand.working.vertex;
        if (origin.working.vertex == noVertex && source != noVertex && !m_vertices[source].isGlue)
            origin.working = operand.working;
        if (operand.madeFrom
            && (!origin.madeFrom || operand.madeFrom->stored().size() > origin.madeFrom->stored().size()))
            origin.madeFrom = operand.madeFrom;
    }
    origin.constant = convertedConstant(glue);
    if (origin.constant || !m_index.isConstant(glue.node->output(0)))
        origin.madeFrom = origin.constant;
}

std::shared_ptr<const StoredValues> DiffGraph::convertedConstant(const DiffVertex& vertex) const
{
    const Node& node = *vertex.node;
    const std::shared_ptr<const StoredValues>& given = vertex.operands.front().constant;
    if (auto real = dequantizedConstant(node.output(0), m_index))
        return real;
    if (given && hasTrait(node, op::Dequantizes) && m_index.constant(node.input(0)))
        return std::make_shared<StoredValues>(StoredValues::packed(given->stored()));
    return hasTrait(node, op::Converts | op::Casts | op::PassesThrough) ? given : nullptr;
}

/// So that a QLinearConv reads what a Conv does: its data, and real weights and biases.
void DiffGraph::decodeOperands(DiffVertex& vertex) const
{
    const Node& node = *vertex.node;
    const InputRoles& roles = operatorOf(node).inputs;
    const bool isKernel = hasTrait(node, op::IntegerKernel);
    for (DiffOperand& operand : vertex.operands) {
        const auto position = static_cast<int>(operand.position);
        const auto real = isKernel                 ? dequantizedKernelInput(node, operand.position, m_index)
                        : position == roles.weight ? dequantizedTable(node, m_index)
                                                   : nullptr;
        if (real) {
            operand.constant = operand.madeFrom = real;
        } else if (isKernel) {
            const bool foundAtRunTime =
                operand.direct.port > 0 && hasTrait(m_vertices[operand.direct.vertex].node, op::QuantizesDynamically);
            operand.isEncoding = operand.name.empty() || foundAtRunTime || position == roles.weightScale
                              || position == roles.weightZeroPoint
                              || (operand.constant && operand.constant->stored().size() == 1);
        }
    }
}

} // namespace ql
