#pragma once

#include "core/search/outcomes.h"
#include "core/search/tradeoff.h"
#include "core/search/trials.h"

namespace ql {

/// A model as it would be saved, with what it was made from.
struct Candidate {
    Model reference;
    Plan plan;
    Parameters parameters;
    Model written;
    /// What refinement did to its weights.
    std::vector<TechniqueOutcome> techniques;
};

struct SearchRequest {
    Thresholds thresholds;
    double seconds = 0;
    /// What a wide margin beyond the thresholds may cost. Past this a narrow one must do.
    Allowance wideMarginAllowance;
    /// Builds the whole model, refinement included, with these rules added.
    std::function<Candidate(const std::vector<Rule>&, const Progress&)> build;
    std::function<void(const SearchPoint&)> onPoint;
};

struct SearchOutcome {
    Candidate chosen;
    std::vector<Rule> rules;
    std::vector<SearchPoint> points;
    /// With a margin.
    bool met = false;
    /// By the time budget or by the user.
    bool stoppedEarly = false;
};

/// "Meet my target": makes the tradeoff's moves, cheapest first, until a really built model meets the thresholds
/// on the trials, and then looks back for the fewest that do. Where none does, it gives the closest.
///
/// It aims somewhat beyond the thresholds, since the verdict is reached on other samples.
SearchOutcome searchForTarget(const Draft& draft, const CostModel& costs, Tradeoff& tradeoff, const Trials& trials,
                              const SearchRequest& request, const Progress& progress);

} // namespace ql
