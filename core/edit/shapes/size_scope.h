#pragma once

#include "core/edit/shapes/resized_value.h"
#include "core/edit/trial_runs.h"
#include "core/model/graph_edit.h"

namespace ql {

struct SizeChange {
    /// Every input, with all sizes given. Where dimensions are opened, `after` has an example that tells them apart.
    InputShapes before;
    InputShapes after;
    bool opens = false;
    /// A batch is checked row by row afterwards, so repairs may be guesses.
    bool isBatch = false;
    /// Whether dimensions besides those that change are open.
    bool othersAreOpen = false;
    /// What is known of the main graph's values at the old size, for those whose shapes follow from no rule.
    std::unordered_map<std::string, ValueType> seenBefore;
};

/// Which way to take wherever a repair has several; the first by default. Nodes with the same shapes share a key, so
/// that repeated layers are decided at once.
using RepairChoices = std::map<Shape, size_t>;

struct RepairDecision {
    Shape key;
    size_t ways = 0;
    NodeId node = noNode;
};

/// What all graphs of one walk share.
struct SizeWalk {
    Model& model;
    const SizeChange& change;
    const RepairChoices& choices;
    NameMaker names;
    std::vector<RepairDecision> decisions;
};

/// One graph while it is rewritten: its values so far, and the means to add nodes ahead of the one being repaired.
class SizeScope {
public:
    SizeScope(SizeWalk& walk, Graph& graph, SizeScope* outer)
        : m_walk(walk)
        , m_graph(graph)
        , m_outer(outer)
    {
    }

    const SizeChange& change() const { return m_walk.change; }
    int opset() const { return m_walk.model.opset(); }

    /// Here or in a graph around this one. Nothing is known of a name that is in neither.
    ResizedValue& operator[](const std::string& name);
    void define(const std::string& name, ResizedValue value);
    /// The latest axis so far that changes from this size, on this position if there is one. Null where there is none.
    const ResizedAxis* changedAxisOfSize(std::int64_t before, size_t position) const;

    /// The outputs by the operator's rule, at the old or the new size.
    std::vector<ValueFacts> infer(const Node& node, ValueFacts ResizedValue::* side);
    size_t choose(const Node& node, const Shape& output, size_t ways);

    std::string addConstant(const std::string& name, const Tensor& value);
    /// Returns its output.
    std::string addNode(const Node& repaired, Node node);
    /// A list of sizes, where an entry is a number, or follows its factors if dimensions are opened. An absent entry
    /// is taken from the list named `old`.
    std::string addSizes(const Node& repaired, const std::vector<std::optional<ResizedAxis>>& entries,
                         const std::string& old = {});

private:
    std::string addIntegers(const std::string& name, const Shape& values);
    std::string addComputedSize(const Node& repaired, const ResizedAxis& axis);

    SizeWalk& m_walk;
    Graph& m_graph;
    SizeScope* m_outer;
    std::unordered_map<std::string, ResizedValue> m_values;
    /// By old size, and then by position.
    std::map<std::int64_t, std::map<size_t, ResizedAxis>> m_changedAxes;
    std::map<std::pair<std::string, std::int64_t>, std::string> m_readSizes;
};

/// A number among the entries of SizeScope::addSizes().
inline ResizedAxis fixedEntry(std::int64_t value)
{
    return {value, value};
}

} // namespace ql
