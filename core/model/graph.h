#pragma once

#include "core/base/lookup.h"
#include "core/base/notice.h"
#include "core/model/tensor.h"

#include <map>
#include <optional>
#include <unordered_map>
#include <variant>

namespace ql {

struct Graph;

/// Keys and values, in the order of the file.
using Metadata = std::vector<std::pair<std::string, std::string>>;

/// Known (size ≥ 0), symbolic (has a name) or unknown.
struct Dimension {
    std::int64_t size = -1;
    std::string symbol;

    bool isKnown() const { return size >= 0; }
    bool operator==(const Dimension&) const = default;
};

struct ValueType {
    /// Undefined where unknown, or not a tensor.
    DataType element = DataType::Undefined;
    /// Absent where even the rank is unknown.
    std::optional<std::vector<Dimension>> dimensions;
    /// For sequences, maps and optionals: the serialized TypeProto, kept so that it can be written back.
    std::string compound;

    /// Absent unless every dimension is known.
    std::optional<Shape> staticShape() const;
    /// "float32 N×3×224×224"
    std::string text() const;
    bool operator==(const ValueType&) const = default;
};

ValueType typeOfTensor(const Tensor& tensor);
/// "sequence<float32 N×3>", for ValueType::compound.
std::string compoundTypeText(const std::string& serialized);

/// An attribute of a kind that we only carry along, or one that refers to a function's own attribute.
struct OpaqueAttribute {
    std::string serialized;
    std::string description;
    /// The attribute of the enclosing function that it stands for, if any.
    std::string reference;
};

using Attribute =
    std::variant<std::int64_t, float, std::string, Tensor, std::shared_ptr<const Graph>, std::vector<std::int64_t>,
                 std::vector<float>, std::vector<std::string>, OpaqueAttribute>;

struct Node {
    /// Unique in its model, subgraphs and functions included. Rewrites keep it; new nodes get Model::newNodeId().
    NodeId id = noNode;
    /// The nodes of the user's model that this one stands for: itself at load, several after folding, none for glue.
    std::vector<NodeId> origins;
    /// As in the file, so it may be empty or repeated. saveModel() makes names unique.
    std::string name;
    std::string op;
    /// Empty for the standard domain, however the file spells it.
    std::string domain;
    /// An empty name is an omitted optional value.
    std::vector<std::string> inputs;
    std::vector<std::string> outputs;
    std::map<std::string, Attribute, std::less<>> attributes;
    std::string overload;
    std::string documentation;
    Metadata metadata;
    /// What label() gives. Loading chooses it, and it is never saved.
    std::string shortName;

    /// Whether this is that operator of the standard domain.
    bool is(std::string_view standardOp) const { return domain.empty() && op == standardOp; }
    bool isAnyOf(std::initializer_list<std::string_view> standardOps) const;
    /// Empty where omitted or past the end.
    const std::string& input(size_t index) const;
    const std::string& output(size_t index) const;
    /// The first that is not omitted. A recurrent layer may give only its last state.
    const std::string& mainOutput() const;
    /// What the node is called wherever a user sees it.
    const std::string& label() const;

    template <typename T> const T* find(std::string_view attribute) const
    {
        const auto found = attributes.find(attribute);
        return found == attributes.end() ? nullptr : std::get_if<T>(&found->second);
    }
    std::int64_t integer(std::string_view attribute, std::int64_t fallback) const;
    float real(std::string_view attribute, float fallback) const;
    std::string string(std::string_view attribute, std::string_view fallback = {}) const;
    std::vector<std::int64_t> integers(std::string_view attribute, std::vector<std::int64_t> fallback = {}) const;
    /// The bodies of If, Loop and Scan, by attribute name.
    std::vector<std::pair<std::string, std::shared_ptr<const Graph>>> subgraphs() const;
};

/// What the file says about a value or a stored tensor besides its type. We only carry it along.
struct ValueNotes {
    std::string documentation;
    Metadata metadata;
    /// What the value and each of its axes stand for: "IMAGE", "DATA_BATCH".
    std::string denotation;
    std::vector<std::string> axisDenotations;

    bool operator==(const ValueNotes&) const = default;
};

struct Graph {
    std::string name;
    /// In topological order wherever the graph has one.
    std::vector<Node> nodes;
    /// Without the weights that some exporters list as inputs, which count as constants.
    std::vector<std::string> inputs;
    /// For the inputs that may be left out.
    std::map<std::string, Tensor, std::less<>> inputDefaults;
    std::vector<std::string> outputs;
    std::map<std::string, Tensor, std::less<>> initializers;
    /// Declared or inferred, for inputs, outputs and intermediate values.
    std::unordered_map<std::string, ValueType> types;
    std::string documentation;
    Metadata metadata;
    /// By name, for the values and the initializers that have any. Those of names that are gone are not saved.
    std::map<std::string, ValueNotes, std::less<>> valueNotes;
    std::map<std::string, ValueNotes, std::less<>> tensorNotes;

    /// Null where there is none in this graph.
    const Tensor* initializer(std::string_view tensor) const { return findIn(initializers, tensor); }
    /// Covers initializers too. Undefined where nothing is known.
    ValueType typeOf(const std::string& tensor) const;
};

} // namespace ql
