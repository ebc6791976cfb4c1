#include "core/analysis/block_outcomes.h"

#include "core/base/quoted_name.h"
#include "core/ops/block_kernels.h"
#include "core/ops/operators.h"

namespace ql {
namespace {

std::optional<BlockFormat> blockFormatIn(const WeightFigures* weight)
{
    return weight && weight->blockSize > 0 ? std::optional(BlockFormat{weight->type, weight->blockSize}) : std::nullopt;
}

std::map<BlockKernel, std::vector<const Node*>> nodesByBlockKernel(const Model& model)
{
    std::map<BlockKernel, std::vector<const Node*>> nodes;
    forEachGraph(GraphIndex(model.graph), [&](const GraphIndex& index) {
        for (const Node& node : index.graph().nodes) {
            if (fusesWithLongBlocks(node, index))
                nodes[BlockKernel::WrongWithLongBlocks].push_back(&node);
            if (!hasTrait(node, op::UnpacksWeights))
                continue;
            const std::string& zeroPoints = node.input(operatorOf(node).inputs.weightZeroPoint);
            if (const std::optional<BlockKernel> kernel = blockKernelOf(node, index.typeOf(zeroPoints).element))
                nodes[*kernel].push_back(&node);
        }
    });
    return nodes;
}

/// Empty where nothing is amiss.
Message causeAndCure(BlockKernel kernel)
{
    switch (kernel) {
    case BlockKernel::SlowAtEightBits:
        return Message::tr("Their weights have 8 bits, but not accuracy level 4. Quantize with that level.");
    case BlockKernel::SlowAtTwoBits:
        return Message::tr("Their weights have 2 bits. Quantize with 4 or 8.");
    case BlockKernel::SlowWithFloatZeroPoints:
        return Message::tr("Their zero points are floats. Quantize with integer zero points, or with none.");
    case BlockKernel::SlowWithGroupIndex:
    case BlockKernel::WrongWithGroupsAndZeroPoints:
        return Message::tr("A group index reorders their rows. Quantize without reordering.");
    case BlockKernel::WrongWithLongBlocks:
        return Message::tr("Their blocks have more than %1 values. Quantize with shorter blocks.")
            .arg(longestSoundBlock);
    case BlockKernel::Integer:
    case BlockKernel::Float:
        break;
    }
    return {};
}

} // namespace

BlocksInRun::BlocksInRun(const Analysis& analysis)
{
    for (const WeightFigures& weight : analysis.weights) {
        m_byNode.emplace(weight.node, &weight);
        m_byTensor.emplace(weight.tensor, &weight);
        if (const auto format = blockFormatIn(&weight);
            format && (!m_narrowest || format->bits() < m_narrowest->bits()))
            m_narrowest = format;
    }
}

std::optional<BlockFormat> BlocksInRun::of(const Node& node) const
{
    const WeightFigures* own = valueIn(m_byNode, node.id);
    return blockFormatIn(own ? own : valueIn(m_byTensor, weightOf(node)));
}

std::optional<BlockFormat> BlocksInRun::narrowestAt(const NodeOutcome& node) const
{
    if (const WeightFigures* own = valueIn(m_byNode, node.id))
        return blockFormatIn(own);
    const bool runsBodies = (operatorNamed(node.op).traits & op::RunsBodies) != 0;
    return runsBodies || node.precision == Precision::WeightsOnly ? m_narrowest : std::nullopt;
}

std::set<NodeId> integerBlockProducts(const Model& quantized)
{
    std::set<NodeId> origins;
    for (const Node* node : valueIn(nodesByBlockKernel(quantized), BlockKernel::Integer))
        origins.insert(node->origins.begin(), node->origins.end());
    return origins;
}

Notices warningsAboutBlockKernels(const Model& other)
{
    Notices notices;
    for (const auto& [kernel, nodes] : nodesByBlockKernel(other)) {
        const Message cause = causeAndCure(kernel);
        if (cause.isEmpty())
            continue;
        const bool wrong =
            kernel == BlockKernel::WrongWithLongBlocks || kernel == BlockKernel::WrongWithGroupsAndZeroPoints;
        const auto count = static_cast<int>(nodes.size());
        const Message effect =
            wrong ? Message::tr("On the CPU, ONNX Runtime misreads the weights of %n layer(s), beginning with %1, and "
                                "gives wrong outputs without an error. %2",
                                nullptr, count)
                  : Message::tr("On the CPU, ONNX Runtime turns the weights of %n layer(s), beginning with %1, into "
                                "floats in every run, which can be many times slower than fp32. %2",
                                nullptr, count);
        Notice& notice = notices.emplace_back(Notice{wrong ? "wrong_block_kernel" : "slow_block_kernel",
                                                     effect.arg(quotedName(nodes.front()->label())).arg(cause)});
        for (const Node* node : nodes)
            notice.nodes.insert(notice.nodes.end(), node->origins.begin(), node->origins.end());
    }
    return notices;
}

} // namespace ql
