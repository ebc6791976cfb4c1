#pragma once

#include "core/search/standing.h"
#include "core/search/tradeoff.h"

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
    /// What the full margin beyond the thresholds may cost, and what a narrow one may.
    Allowance forMargin;
    Allowance forLimits;
    /// Float arithmetic throughout is an option, and is better than a narrow margin.
    bool hasFallback = false;
    /// Weights of 4 bits do clearly better on the samples that they were fitted to than on others.
    bool fitFlatters = false;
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

/// Goes on from a first attempt that fell short: makes the tradeoff's moves, cheapest first, until a really built model
/// meets the thresholds on the trials, and then looks back for the fastest that does. Where none does, it gives the
/// closest.
SearchOutcome searchForTarget(const Draft& draft, Candidate first, const Standing& standing, const CostModel& costs,
                              Tradeoff& tradeoff, const Trials& trials, const SearchRequest& request,
                              const Progress& progress);

} // namespace ql
