#pragma once

#include "core/runtime/session.h"

namespace ql {

/// For Ifs, whether they take their then_branch.
using TakenBranches = std::map<NodeId, bool>;

/// Tells which way a prepared model's Ifs go, outside loops. It may be asked from several threads.
class BranchWatcher {
public:
    BranchWatcher(const Model& prepared, const RuntimeOptions& runtime);

    /// For the Ifs that run. It runs the model, unless there are none.
    TakenBranches takenBy(const NamedTensors& inputs) const;

private:
    Graph m_graph;
    std::vector<std::string> m_conditions;
    std::optional<Session> m_session;
};

/// With those branches in the place of their Ifs, as described below.
Model withBranches(const Model& prepared, const TakenBranches& taken);

/// A flat view of a prepared model. Each If whose condition follows from small inputs alone, as from a merged decoder's
/// use_cache_branch, is replaced by the branch that `inputs` take. Nodes keep their ids and origins, values their names
/// and types, and weights their Storage. The model keeps all of its inputs, and an Identity gives each output of an If.
Model withBranchesTaken(const Model& prepared, const NamedTensors& inputs, const RuntimeOptions& runtime);

} // namespace ql
