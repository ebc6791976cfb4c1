#pragma once

#include "core/base/enum_names.h"
#include "core/base/notice.h"

namespace ql {

struct Backend;
struct Model;
struct Plan;

enum class GroupKind : std::uint8_t {
    IntegerKernel,
    FloatFusion,
    /// A known shape whose nodes still run one by one.
    Recognised,
    /// DequantizeLinear → operator → QuantizeLinear in a model that is quantized already.
    QuantizedReference,
};
template <>
inline constexpr std::array enumNames<GroupKind>{"integer_kernel", "float_fusion", "recognised", "quantized_reference"};

/// "Integer kernel", "Float fusion" and so on.
Message groupKindName(GroupKind kind);

/// Two or more nodes of one graph that belong together. No path leaves a group and comes back into it.
struct PatternGroup {
    GroupKind kind = GroupKind::IntegerKernel;
    /// The name of the backend's pattern; empty for a reference pattern.
    std::string pattern;
    /// "Conv+BatchNorm+Relu", "GELU". It is made of operator names, so it has no translation.
    QString title;
    /// The single operator that it collapses to: "QLinearConv", "Gelu".
    std::string becomes;
    /// In graph order. A DequantizeLinear that several operators read is in none of their groups.
    std::vector<NodeId> nodes;
    NodeId root = noNode;
};

/// Nodes that would be fused but for one thing.
struct NearMiss {
    /// What the group would have been called.
    QString title;
    /// The node at fault.
    NodeId node = noNode;
    /// The nodes that would have been in the group.
    std::vector<NodeId> nodes;
    /// "Not fused: the Conv's output has a second reader."
    Message cause;
};

struct PatternGroups {
    /// No node is in two. Within each graph they are in graph order.
    std::vector<PatternGroup> groups;
    std::vector<NearMiss> nearMisses;
};

/// Covers the main graph, every subgraph and every function body, in time linear in their size. It reads no weights,
/// and the model need not be one that can run. With the model's provisionalPlan(), a group that the backend could run
/// on integers and that the plan leaves in float is a float fusion or only recognised.
PatternGroups findGroups(const Model& model, const Backend& backend, const Plan* plan = nullptr);

} // namespace ql
