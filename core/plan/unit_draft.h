#pragma once

#include "core/backend/matcher.h"
#include "core/base/progress.h"
#include "core/plan/graph_roles.h"
#include "core/plan/rule_book.h"
#include "core/plan/shared_matrices.h"

/// What the steps of planning hand to each other.
namespace ql {

/// The same for every graph of a model.
struct PlanInputs {
    const Model& model;
    const Backend& backend;
    const Settings& settings;
    Mode mode;
    const PlanRevisions& revisions;
    const RuleBook& rules;
    /// The nodes that show that the model came quantized.
    const std::unordered_set<NodeId>& quantizedAlready;
    /// It came quantized in a way that leaves nothing to plan.
    bool isFinished;
    Folding folding;
    /// The one that the written model will have.
    int opset;
    /// Absent where no weights go into blocks.
    std::optional<SharedMatrices> sharedMatrices;
    /// Only cancels.
    const Progress& progress;
};

/// One graph of the model, with what has been found in it.
struct PlannedGraph {
    const PlanInputs& inputs;
    const GraphIndex& index;
    const std::vector<PatternMatch>& matches;
    const GraphRoles& roles;
    /// Of an If, Loop or Scan.
    bool isBody = false;
    /// Of a Loop or Scan, or inside one. Calibration does not see its values.
    bool isInLoop = false;

    bool isStatic() const { return inputs.mode == Mode::Static && !isInLoop; }
    /// Whether the value is a constant that can be rounded. One that preparation has left to be computed at load
    /// counts as data.
    bool isStored(const std::string& value) const
    {
        return inputs.folding == Folding::Done ? index.constant(value) != nullptr : index.isConstant(value);
    }
};

/// A match on its way to becoming a Unit, or to staying float.
struct UnitDraft {
    const PatternMatch* match = nullptr;
    /// The match's nodes, without an activation that the kernel cannot take in.
    std::vector<const Node*> nodes;
    ResolvedSettings settings;
    Precision precision = Precision::Float;
    Reason reason;

    const KernelFormat* format = nullptr;
    QuantSpec inputSpec;
    QuantSpec outputSpec;
    QuantSpec weightSpec;
    bool perChannel = false;
    std::optional<Blocks> blocks;

    std::vector<std::string> inputs;
    std::vector<std::string> outputs;
    /// The data inputs that are constant, by node and index.
    std::vector<std::pair<const Node*, int>> constants;
    bool quantizesOutputs = false;
    /// The Relu or Clip that is left to the output's range, and its bounds.
    const Node* absorbed = nullptr;
    std::optional<Range> bounds;
    /// Why the match's activation is not in `nodes`.
    Reason leftOut;

    const Node& root() const { return match->root(); }
    const Pattern& pattern() const { return *match->pattern; }
    bool isStatic() const { return isCalibrated(precision); }
    bool isQuantized() const
    {
        return isStatic() || precision == Precision::Dynamic || precision == Precision::WeightsOnly;
    }

    void keepFloat(Reason why);
    /// Ends the unit before the match's activation, where that is its last node.
    void leaveOutActivation(Reason why);
    /// Fills inputs, outputs and constants from the nodes.
    void findValues(const PlannedGraph& graph);
};

} // namespace ql
