#pragma once

#include "core/browse/model_structure.h"
#include "core/plan/groups.h"
#include "core/scheme/plan.h"

namespace ql {

struct Recipe;

/// What can be told of a model from its structure, without weights, data or a run.
struct Inspection {
    std::shared_ptr<const ModelStructure> structure;
    std::shared_ptr<const PatternGroups> groups;
    Plan plan;
    std::string backend;
    /// Of loading, and then of the plan.
    Notices notices;
};

inline constexpr int inspectionFormatVersion = 1;

/// The recipe's model after its edits, under its backend, settings and input shapes. The plan and the groups are
/// those that the window shows.
Inspection inspectModel(const Recipe& recipe, const Progress& progress = {});

QJsonObject inspectionToJson(const Inspection& inspection);

} // namespace ql
