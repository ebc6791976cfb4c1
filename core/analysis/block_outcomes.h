#pragma once

#include "core/analysis/analysis.h"
#include "core/ops/block_weight.h"

#include <set>

/// What there is to say of a model with weights in blocks.
namespace ql {

/// Which nodes of the user's model have their weights in blocks, by a run's figures. These must outlive it.
class BlocksInRun {
public:
    explicit BlocksInRun(const Analysis& analysis);

    /// Also for a further reader of a tied weight.
    std::optional<BlockFormat> of(const Node& node) const;
    /// Where the node has no figures of its own, as an If or a further reader has not, the run's narrowest.
    std::optional<BlockFormat> narrowestAt(const NodeOutcome& node) const;

private:
    std::unordered_map<NodeId, const WeightFigures*> m_byNode;
    std::unordered_map<std::string_view, const WeightFigures*> m_byTensor;
    std::optional<BlockFormat> m_narrowest;
};

/// The user's nodes that `quantized` asks the runtime to multiply in integers, though only their weights are quantized.
std::set<NodeId> integerBlockProducts(const Model& quantized);

/// Where ONNX Runtime's CPU kernels are very slow or wrong for the blocks of another tool's model.
Notices warningsAboutBlockKernels(const Model& other);

} // namespace ql
