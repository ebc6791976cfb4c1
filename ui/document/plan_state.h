#pragma once

#include "ui/document/result_state.h"

namespace ql {

struct PatternGroups;
struct Plan;

/// The provisional plan for the open model and the recipe, and the groups that the graph outlines.
class PlanState : public QObject {
    Q_OBJECT

public:
    PlanState(Reporter& reporter, const ModelState& model, const RecipeEditor& recipe, const BackendState& backend,
              const ResultState& result);

    std::shared_ptr<const Plan> current() const { return m_planned.plan; }
    std::shared_ptr<const PatternGroups> groups() const { return m_planned.groups; }

signals:
    void changed();

private:
    struct Planned {
        std::shared_ptr<const Plan> plan;
        std::shared_ptr<const PatternGroups> groups;
    };

    void update();

    const ModelState& m_model;
    const RecipeEditor& m_recipe;
    const BackendState& m_backend;
    const ResultState& m_result;
    Planned m_planned;
    Job m_job;
};

} // namespace ql
