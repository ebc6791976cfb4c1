#pragma once

#include "core/search/draft.h"

/// Finding out that a graph of our own making does not run, and going on without what is to blame.
namespace ql {

/// Call it inside a catch block. Rethrows what dropping a step would not mend: a cancel, bad data, lack of memory.
Message causeOfOwnFailure();

/// Loads a model that was written from the draft as a deployment would, and runs the example. Throws SessionError.
void testRun(const Model& written, const Draft& draft);

/// For a draft whose written model fails its test run: the units that must stay in float for it to pass.
/// `write` writes the draft with other revisions. Throws SessionError where it fails even without any unit.
std::map<NodeId, Reason> findRefusedUnits(const Draft& draft, const std::function<Model(const PlanRevisions&)>& write);

} // namespace ql
