#pragma once

#include "core/model/model.h"
#include "core/passes/prepare.h"
#include "core/scheme/plan.h"

namespace ql {

struct Backend;

/// The settings' mode, or the weights mode where they name the weights' bits, or the one that suits the model and
/// the backend.
Mode effectiveMode(const Model& model, const Backend& backend, const Settings& settings, bool hasData);

/// From the structure of the user's own graph alone, without weights, data or a run. Nodes that preparation would
/// fold are shown inside their unit.
Plan provisionalPlan(const Model& original, const Backend& backend, const Settings& settings, Mode mode);

/// The opset that the quantized form needs.
int minimumOpsetFor(const Backend& backend, const Settings& settings, Mode mode);

/// The opset and the folds that this backend and these settings call for.
PrepareOptions prepareOptionsFor(const Model& original, const Backend& backend, const Settings& settings, Mode mode,
                                 const Progress& progress = {});

/// For the prepared model. Rules are matched against `original`, through Node::origins.
Plan makePlan(const Model& prepared, const Model& original, const Backend& backend, const Settings& settings, Mode mode,
              const PlanRevisions& revisions = {}, const Progress& progress = {});

/// The decisions of a prepared model's plan for every node of the user's model, folded ones included.
std::map<NodeId, NodePlan> decisionsForOriginal(const Plan& plan, const Model& prepared, const Model& original);

/// Throws Error, with the commonest reasons, where the plan quantizes nothing.
void requireSomethingQuantized(const Plan& plan, const Model& model);

} // namespace ql
