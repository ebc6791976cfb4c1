#pragma once

#include "core/passes/taken_branches.h"

namespace ql {

/// The sizes of one real inference, which the model alone may leave open.
struct Workload {
    std::unordered_map<std::string, Shape> shapes;
    std::unordered_map<NodeId, std::int64_t> macs;
    /// Shapes and MACs cover these branches, and no others.
    TakenBranches branches;

    /// 0 where unknown.
    std::int64_t elements(const std::string& value) const;
    /// Empty where unknown.
    const Shape& shape(const std::string& value) const;
};

/// Also gives `model` the element types and ranks that only a run reveals, as after a custom operator.
/// Its open sizes stay open.
Workload measureWorkload(Model& model, const NamedTensors& inputs, const RuntimeOptions& runtime);

} // namespace ql
