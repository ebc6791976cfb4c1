#pragma once

#include "core/base/enum_names.h"
#include "core/base/progress.h"
#include "core/model/model.h"
#include "core/ops/block_weight.h"

#include <array>

namespace ql {

/// Something for each of the two models.
template <typename T> using BothSides = std::array<T, 2>;
enum DiffSide : std::uint8_t { OldSide, NewSide };
inline constexpr BothSides<DiffSide> diffSides{OldSide, NewSide};

constexpr DiffSide opposite(DiffSide side)
{
    return side == OldSide ? NewSide : OldSide;
}

enum class DiffKind : std::uint8_t { Added, Removed, Changed, Renamed };
template <> inline constexpr std::array enumNames<DiffKind>{"added", "removed", "changed", "renamed"};

/// How the values of two stored tensors differ. Quantized ones count as the real values that they stand for.
struct ValueChange {
    enum class Outcome : std::uint8_t { Compared, OtherShape, OtherForm, Unreadable };
    Outcome outcome = Outcome::Compared;
    std::int64_t count = 0;
    /// A NaN equals a NaN.
    std::int64_t changed = 0;
    /// Those of `changed` that are NaN or infinite on a side. The two figures below leave them out.
    std::int64_t nonFinite = 0;
    /// Absent where no finite number has changed.
    std::optional<double> largest;
    std::optional<double> sqnrDb;
};
template <>
inline constexpr std::array enumNames<ValueChange::Outcome>{"compared", "other_shape", "other_form", "unreadable"};

/// What one model has where the two differ.
struct DiffValue {
    /// A Tensor for a weight, as it is stored. Operators, names and types are text.
    Attribute value;
    /// For wiring, the node that gives the value.
    std::string source;
    /// An attribute that the file leaves out.
    bool isImplied = false;
    /// Where a weight is stored in blocks. `value` then has its real values.
    std::optional<BlockFormat> blocks;
};

struct Difference {
    enum class Aspect : std::uint8_t {
        Operator,
        Attribute,
        Wiring,
        Weight,
        OutputCount,
        NodeName,
        TensorName,
        GraphName,
        Input,
        Output,
        InputDefault,
        OutputSource,
        InputOrder,
        OutputOrder,
        Opset,
        IrVersion,
        Metadata,
        Function,
        UnusedWeight,
    };
    Aspect aspect = Aspect::Operator;
    /// Which attribute, input, domain or key.
    std::string subject;
    /// Absent where that model has none.
    BothSides<std::optional<DiffValue>> sides;
    /// Where both are tensors.
    std::optional<ValueChange> values;
    /// The body or the function whose input, output or weight it is.
    std::string body;

    DiffKind kind() const;
};
template <>
inline constexpr std::array enumNames<Difference::Aspect>{
    "operator",   "attribute",  "wiring",   "weight",        "output_count",  "node_name",   "tensor_name",
    "graph_name", "input",      "output",   "input_default", "output_source", "input_order", "output_order",
    "opset",      "ir_version", "metadata", "function",      "unused_weight"};

struct NodeDiff {
    DiffKind kind = DiffKind::Changed;
    /// Null in the model that lacks it.
    BothSides<const Node*> nodes{};
    /// The bodies or the function around it: "If_3/then_branch". Empty in the main graph.
    std::string scope;
    /// For an added or a removed node: its attributes and what it reads.
    std::vector<Difference> details;

    /// That of the weight that has changed most.
    std::optional<double> lowestSqnrDb() const;
    /// That of `side`, or else the only one.
    const Node& node(DiffSide side) const { return *(nodes[side] ? nodes[side] : nodes[opposite(side)]); }
};

struct ModelDiff {
    /// They keep the nodes alive.
    BothSides<std::shared_ptr<const Model>> models;
    /// Inputs, outputs, opsets, metadata and whatever else belongs to no node.
    std::vector<Difference> general;
    /// In execution order, each body after its node.
    std::vector<NodeDiff> nodes;
    /// For each model, its matched nodes with their partners in the other.
    BothSides<std::unordered_map<NodeId, const Node*>> partners;
    /// The main graphs' matched inputs and outputs.
    std::vector<BothSides<std::string>> inputs;
    std::vector<BothSides<std::string>> outputs;
    /// Matched nodes whose bodies or function hold a difference.
    std::vector<BothSides<const Node*>> holders;
    /// Matched nodes that differ in nothing. Constant nodes count as weights, not as nodes.
    std::int64_t sameNodes = 0;
    /// Weights that could not be read, and so may differ.
    std::int64_t unreadWeights = 0;
    Notices notices;

    std::int64_t count(DiffKind kind) const;
    bool isEqual() const { return general.empty() && nodes.empty() && unreadWeights == 0; }
    bool differsInNamesOnly() const;
};

/// Matches the nodes of any two models, and tells how they differ. Neither the order of the nodes counts, nor whether a
/// constant is a node or an initializer, nor whether a default is spelled out. A missing weights file is a notice.
ModelDiff diffModels(std::shared_ptr<const Model> oldModel, std::shared_ptr<const Model> newModel,
                     const Progress& progress = {});

} // namespace ql
