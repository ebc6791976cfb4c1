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
    /// Whether the model continues a text.
    bool isForDecoder() const { return m_planned.isForDecoder; }
    /// Absent unless the model as a whole is to get weights in blocks.
    std::optional<int> blockBits() const { return m_planned.blockBits; }

signals:
    void changed();

private:
    struct Planned {
        std::shared_ptr<const Plan> plan;
        std::shared_ptr<const PatternGroups> groups;
        bool isForDecoder = false;
        std::optional<int> blockBits;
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
