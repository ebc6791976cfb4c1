#pragma once

#include "core/base/enum_names.h"
#include "core/base/notice.h"

namespace ql {

struct Backend;
struct Model;
struct Plan;
struct Settings;

enum class GroupKind : std::uint8_t {
    IntegerKernel,
    FloatFusion,
    /// A known shape that is no single kernel, though it may hold some.
    Recognised,
    /// DequantizeLinear → operator → QuantizeLinear in a model that is quantized already.
    QuantizedReference,
};
template <>
inline constexpr std::array enumNames<GroupKind>{"integer_kernel", "float_fusion", "recognised", "quantized_reference"};

/// "Integer kernel", "Float fusion" and so on.
Message groupKindName(GroupKind kind);

/// The nodes of a kernel or a block, in one graph. No path leaves a group and comes back into it.
struct PatternGroup {
    GroupKind kind = GroupKind::IntegerKernel;
    /// The name of the backend's pattern; empty for a reference pattern.
    std::string pattern;
    /// "Conv+BatchNorm+Relu", "GELU". It is the backend file's, or made of operator names: it has no translation.
    QString title;
    /// The single operator that it collapses to: "QLinearConv", "Gelu".
    std::string becomes;
    /// In graph order. A DequantizeLinear that several operators read is in none of their groups.
    std::vector<NodeId> nodes;
    /// No two groups of several nodes have the same.
    NodeId root = noNode;
    /// The recognised block that it lies in, as an index into PatternGroups::groups. Blocks lie in none.
    std::optional<int> block;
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

/// What the kinds of the groups rest on.
enum class GroupBasis : std::uint8_t {
    Plan,
    /// The plan that static quantization would have, were there samples.
    StaticPreview,
    Run,
};

struct PatternGroups {
    /// Within each graph they are in graph order, and a block comes before the kernels in it. No others share a node.
    std::vector<PatternGroup> groups;
    std::vector<NearMiss> nearMisses;
    GroupBasis basis = GroupBasis::Plan;
};

/// Covers the main graph, every subgraph and every function body, in time linear in their size. It reads no weights,
/// and the model need not be one that can run. With the model's provisionalPlan(), a group that the backend could run
/// on integers and that the plan leaves in float is a float fusion or only recognised.
PatternGroups findGroups(const Model& model, const Backend& backend, const Plan* plan = nullptr);

/// The groups to show before a run. They are those of `plan`, the provisional one for the settings, unless only the
/// lack of samples keeps that from being static.
PatternGroups groupsBeforeRun(const Model& model, const Backend& backend, const Settings& settings, const Plan& plan);

} // namespace ql
