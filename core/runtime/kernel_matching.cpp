#include "core/runtime/kernel_matching.h"

#include "core/base/lookup.h"
#include "core/model/model_io.h"
#include "core/ops/block_kernels.h"
#include "core/ops/operator_table.h"

#include <algorithm>
#include <unordered_set>

namespace ql {
namespace {

/// The runtime adds and removes these as it likes.
constexpr op::Trait layoutChanges = op::Rearranges | op::Pads;

bool isIntegerKernel(const Node& kernel, const Graph& graph, const Graph& main)
{
    if (hasTrait(kernel, op::IntegerKernel))
        return true;
    if (hasTrait(kernel, op::UnpacksWeights)) {
        const std::string& zeroPoints = kernel.input(operatorOf(kernel).inputs.weightZeroPoint);
        return blockKernelOf(kernel, (main.initializer(zeroPoints) ? main : graph).typeOf(zeroPoints).element)
            == BlockKernel::Integer;
    }
    const DataType output = graph.typeOf(kernel.output(0)).element;
    return isInteger(output) && bitsPerElement(output) <= 16
        && !hasTrait(kernel, op::Quantizes | op::QuantizesDynamically | op::Casts | op::HoldsConstant | op::RunsBodies);
}

/// Where the runtime computes float16 nodes in float32, it puts a prefix on their values' names.
std::string_view withoutCastPrefix(std::string_view name)
{
    constexpr std::string_view prefix = "InsertedPrecisionFreeCast_";
    return name.starts_with(prefix) ? name.substr(prefix.size()) : name;
}

using NodesByName = std::map<std::string, const Node*, std::less<>>;

/// The runtime adds to the name of a node that it rewrites.
const Node* nodeNamedAtStartOf(std::string_view name, const NodesByName& nodes)
{
    for (size_t end = name.size(); end != 0 && end != std::string_view::npos;) {
        if (const Node* node = valueIn(nodes, name.substr(0, end)))
            return node;
        end = name.find_last_of("_/", end - 1);
    }
    return nullptr;
}

class KernelMatcher {
public:
    KernelMatcher(const Model& source, const Model& optimized)
    {
        forEachNode(source.graph, [&](const Node& node, const Graph& graph) {
            m_nodes.push_back({&node, &graph});
            m_byName.emplace(node.name, &node);
            m_byName.emplace(serializedNodeName(node.id), &node);
            for (const std::string& name : node.outputs)
                m_producers.emplace(name, &node);
            for (const std::string& name : node.inputs)
                m_firstReaders.emplace(name, &node);
        });
        forEachNode(optimized.graph, [&](const Node& kernel, const Graph& graph) {
            m_kernels.push_back(&kernel);
            m_match.kernels.push_back(
                {kernel.name, kernel.op, isIntegerKernel(kernel, graph, optimized.graph), !kernel.subgraphs().empty()});
            for (const std::string& name : kernel.outputs)
                m_survivingValues.insert(withoutCastPrefix(name));
        });
        m_byName.erase("");
        m_producers.erase("");
    }

    KernelMatch match()
    {
        // From the surest evidence to the least sure.
        for (size_t kernel = 0; kernel < m_kernels.size(); ++kernel)
            claim(valueIn(m_byName, m_kernels[kernel]->name), kernel);
        for (size_t kernel = 0; kernel < m_kernels.size(); ++kernel)
            claim(namesake(*m_kernels[kernel]), kernel);
        for (size_t kernel = 0; kernel < m_kernels.size(); ++kernel)
            claim(valueIn(m_producers, withoutCastPrefix(m_kernels[kernel]->output(0))), kernel);
        for (size_t kernel = 0; kernel < m_kernels.size(); ++kernel)
            claimFusedBefore(kernel);
        for (const auto& [node, graph] : m_nodes)
            joinKernelBefore(*node, *graph);
        shareNodesAmongSteps();
        return std::move(m_match);
    }

private:
    /// For names such as "conv_token_3", "conv/ConvAddFusion" and "relu_output_nchwc".
    const Node* namesake(const Node& kernel) const
    {
        const std::string_view name = withoutCastPrefix(kernel.name);
        for (const std::string_view suffix : {"_nchwc", "_bn_nchwc", "_mul_nchwc"}) {
            if (const Node* producer = name.find(suffix) != std::string_view::npos
                                         ? valueIn(m_producers, name.substr(0, name.rfind(suffix)))
                                         : nullptr)
                return producer;
        }
        return nodeNamedAtStartOf(name, m_byName);
    }

    bool claim(const Node* node, size_t kernel)
    {
        if (!node || m_owners.contains(node))
            return false;
        const Node& made = *m_kernels[kernel];
        if (hasTrait(made, op::Casts) && made.name != withoutCastPrefix(made.name))
            return false;
        // A helper that the runtime added may carry the name or the output of the node that it serves.
        if ((hasTrait(made, op::Converts | layoutChanges) || hasTrait(node, op::Converts)) && made.op != node->op)
            return false;
        m_owners.emplace(node, kernel);
        m_members[kernel].push_back(node);
        m_match.kernels[kernel].nodes.push_back(node->id);
        if (m_match.kernels[kernel].isInteger)
            m_match.integerNodes.insert(node->id);
        return true;
    }

    /// A fused kernel also does whatever led up to its nodes and left no trace.
    void claimFusedBefore(size_t kernel)
    {
        const Node& made = *m_kernels[kernel];
        if (hasTrait(made, op::StaticKernel))
            return;
        std::vector<const Node*>& members = m_members[kernel];
        // NOLINTNEXTLINE(modernize-loop-convert): claiming adds to the list
        for (size_t next = 0; next < members.size(); ++next) {
            // A Conv is the first node of its fusion, and what feeds it may merely have been renamed.
            if (members[next]->op == made.op || hasTrait(members[next], op::Convolves))
                continue;
            for (const std::string& name : members[next]->inputs) {
                if (!m_survivingValues.contains(name))
                    claim(valueIn(m_producers, name), kernel);
            }
        }
    }

    /// Activations and biases vanish into the kernel before them.
    void joinKernelBefore(const Node& node, const Graph& graph)
    {
        if (m_owners.contains(&node) || hasTrait(node, op::Converts)
            || !isFloating(graph.typeOf(node.output(0)).element))
            return;
        const bool isBound = hasTrait(node, op::Clamps);
        for (const std::string& name : node.inputs) {
            const auto owner = m_owners.find(valueIn(m_producers, name));
            if (owner == m_owners.end())
                continue;
            const bool isBias = hasTrait(node, op::Adds) && computes(*m_kernels[owner->second], op::MultipliesMatrices);
            const bool fits = !m_match.kernels[owner->second].isInteger || isBound || isBias;
            if (fits && claim(&node, owner->second))
                return;
        }
        // Between integers on both sides it needed no kernel at all.
        const Node* before = valueIn(m_producers, node.input(0));
        const Node* after = valueIn(m_firstReaders, node.output(0));
        if (hasTrait(node, op::Clamps | layoutChanges) && hasTrait(before, op::Dequantizes)
            && hasTrait(after, op::Quantizes))
            m_match.integerNodes.insert(node.id);
    }

    /// An operator without a kernel of its own, such as Mish, runs as several. Only the last has the node's output.
    void shareNodesAmongSteps()
    {
        std::unordered_map<std::string_view, size_t> readers;
        for (size_t kernel = m_kernels.size(); kernel-- > 0;) {
            const auto reader = readers.find(m_kernels[kernel]->output(0));
            if (reader != readers.end() && m_match.kernels[kernel].nodes.empty())
                m_match.kernels[kernel].nodes = m_match.kernels[reader->second].nodes;
            for (const std::string& name : m_kernels[kernel]->inputs) {
                if (name.starts_with("_inlfunc_"))
                    readers.emplace(name, kernel);
            }
        }
    }

    std::vector<std::pair<const Node*, const Graph*>> m_nodes;
    std::vector<const Node*> m_kernels;
    NodesByName m_byName;
    NodesByName m_producers;
    NodesByName m_firstReaders;
    std::unordered_set<std::string_view> m_survivingValues;
    std::unordered_map<const Node*, size_t> m_owners;
    std::unordered_map<size_t, std::vector<const Node*>> m_members;
    KernelMatch m_match;
};

} // namespace

KernelMatch matchKernels(const Model& source, const Model& optimized)
{
    return KernelMatcher(source, optimized).match();
}

std::vector<std::pair<RuntimeNode, const Node*>> matchFallbacks(const Model& source,
                                                                const std::vector<RuntimeNode>& leftOnCpu)
{
    NodesByName byName;
    forEachNode(source.graph, [&](const Node& node, const Graph&) {
        byName.emplace(node.name, &node);
        byName.emplace(serializedNodeName(node.id), &node);
    });
    std::vector<std::pair<RuntimeNode, const Node*>> working;
    std::vector<std::pair<RuntimeNode, const Node*>> serving;
    size_t quantizing = 0;
    size_t dequantizing = 0;
    for (const RuntimeNode& left : leftOnCpu) {
        const Node made{.op = left.op};
        const Node* node = nodeNamedAtStartOf(left.name, byName);
        quantizing += hasTrait(made, op::Quantizes) ? 1 : 0;
        dequantizing += hasTrait(made, op::Dequantizes) ? 1 : 0;
        const bool serves = hasTrait(made, op::Converts) || (!node && hasTrait(made, layoutChanges | op::Casts));
        (serves ? serving : working).emplace_back(left, node);
    }
    // The runtime may move and rename those at the ends, so they are told by their number.
    if (working.empty() && quantizing <= source.graph.inputs.size() && dequantizing <= source.graph.outputs.size())
        std::erase_if(serving, [](const auto& one) { return hasTrait(Node{.op = one.first.op}, op::Converts); });
    return working.empty() ? serving : working;
}

} // namespace ql
