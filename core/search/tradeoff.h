#pragma once

#include "core/search/cost_model.h"
#include "core/search/draft.h"
#include "core/search/sensitivity.h"

#include <tuple>

namespace ql {

/// Takes some units out of 8-bit static quantization.
struct Move {
    enum class Action : std::uint8_t { KeepFloat, Widen, Dynamic };
    Action action = Action::KeepFloat;
    std::vector<NodeId> roots;
    /// The unit whose noise it is aimed at. The others among `roots` share a value with that one.
    NodeId cause = noNode;
    /// The share of the expected output noise that it removes. That is a guess for steering, and is never shown.
    double noiseShare = 0;

    auto operator<=>(const Move& other) const
    {
        return std::tie(action, roots) <=> std::tie(other.action, other.roots);
    }
    bool operator==(const Move& other) const { return action == other.action && roots == other.roots; }
};

/// Each unit's share of the output error of all, by its root. It is the one figure that is shown as its sensitivity.
std::map<NodeId, double> errorShares(const std::vector<UnitNoise>& noises);

/// What may be given up in all, beyond what the user's rules give up.
struct Allowance {
    /// A share of the starting plan's.
    double time = 0;
    /// A share of all the model's MACs. Those that no rule of the backend covers count as given up.
    double integerMacs = 0;
    /// A share of the starting plan's.
    double savedBytes = 0;

    bool operator==(const Allowance&) const = default;
};

/// Revises a draft's plan step by step, each time by the move that removes most noise for its cost.
/// It runs nothing: noise comes from the measured sensitivities, and cost from the cost model.
class Tradeoff {
public:
    /// `weightNoise` is the share of the weights' noise that is expected to remain after refinement.
    Tradeoff(const Draft& draft, const CostModel& costs, const std::vector<UnitNoise>& noises, double weightNoise);

    /// Goes on with a draft of the same model that keeps more in float. What `revisions` add to the draft's own counts
    /// against an allowance only where the draft would have quantized it.
    void continueWith(const Draft& draft, PlanRevisions revisions);

    /// Returns islands, and units at their edges, to float where converting costs more than the kernels save.
    /// Gives the number of units.
    int dropSlowUnits(const Allowance& allowance);

    /// Makes the best move that stays within `allowance`. With `mustPay`, one that gains too little is not made.
    std::optional<Move> advance(const Allowance& allowance, bool mustPay);

    const PlanRevisions& revisions() const { return m_state.revisions; }
    const PlanCost& cost() const { return m_state.cost; }
    /// At the outputs, if the units' noises add up.
    double expectedNoise() const { return m_state.noise; }
    double noiseRemovedBy(const Move& move) const { return move.noiseShare * m_startingNoise; }

private:
    struct NoiseSource {
        enum class Kind : std::uint8_t { Weights, Entry, Output };
        Kind kind;
        NodeId root;
        /// The value that is rounded, and those that carry the same integers onwards.
        std::vector<std::string> values;
        double noise;
        /// What is left of it where the range is found at run time.
        double dynamicShare = 1;
    };
    struct State {
        PlanRevisions revisions;
        Plan plan;
        PlanCost cost;
        double noise = 0;
    };

    /// What a move would do, as of some step.
    struct Appraisal {
        double noiseRemoved = 0;
        double price = 0;
        bool allowed = false;
        int step = 0;
    };

    const Appraisal& appraise(const Move& move, const Allowance& allowance, int oldestStep);
    void addSources(const UnitNoise& noise, double weightNoise);
    static double remainingNoise(const NoiseSource& source, const Plan& plan);
    std::vector<Move> candidateMoves(size_t skipped, size_t count) const;
    State revised(const Move& move, const Reason& ofCause, const Reason& ofOthers) const;
    State stateOf(PlanRevisions revisions) const;
    bool isAllowed(const State& state, const Allowance& allowance) const;
    /// The sum of the shares that are given up on the way to `state`.
    double price(const State& state) const;

    const Draft* m_draft;
    const CostModel& m_costs;
    std::map<NodeId, double> m_errorShares;
    std::vector<NoiseSource> m_sources;
    State m_state;
    PlanCost m_startingCost;
    /// Those that would run on integers but for the user's rules.
    std::int64_t m_excludedMacs = 0;
    double m_startingNoise = 0;
    std::map<Move, Appraisal> m_appraisals;
    Allowance m_appraisedFor;
    int m_step = 0;
};

} // namespace ql
