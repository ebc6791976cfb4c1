#pragma once

#include "core/ops/branches.h"
#include "core/search/cost_model.h"
#include "core/search/noise_ledger.h"

#include <tuple>

namespace ql {

/// Takes some units out of 8-bit static quantization, or out of 4-bit weights.
struct Move {
    enum class Action : std::uint8_t { Widen, Dynamic, WeightsOnly, KeepFloat, EightBits };
    Action action = Action::WeightsOnly;
    std::vector<NodeId> roots;
    /// The unit whose noise it is aimed at. The others among `roots` share a value with that one.
    NodeId cause = noNode;
    /// What it is expected to bring and to cost. These are guesses for steering, and are never shown.
    double noiseRemoved = 0;
    double addedSeconds = 0;

    auto operator<=>(const Move& other) const
    {
        return std::tie(action, roots) <=> std::tie(other.action, other.roots);
    }
    bool operator==(const Move& other) const { return action == other.action && roots == other.roots; }
};

/// What a plan may come to cost. One that is past a limit already may not go further.
struct Allowance {
    double mostSeconds = std::numeric_limits<double>::infinity();
    std::int64_t leastIntegerMacs = 0;
    std::int64_t mostBytes = std::numeric_limits<std::int64_t>::max();

    bool operator==(const Allowance&) const = default;
};

/// Revises a draft's plan step by step, each time by the move that removes most noise for its cost.
/// It runs nothing: noise comes from the measured sensitivities, and cost from the cost model.
class Tradeoff {
public:
    /// All three must outlive it.
    Tradeoff(const Draft& draft, const CostModel& costs, const NoiseLedger& noises);

    /// Goes on with a draft of the same model that keeps more in float.
    void continueWith(const Draft& draft, PlanRevisions revisions);

    /// From now on, a move may only give units 16 bits.
    void keepToIntegers() { m_mayUseFloat = false; }

    /// From now on, units with the same key move together.
    void bind(std::map<NodeId, NodeId> keysByRoot) { m_bonds = std::move(keysByRoot); }

    /// Takes islands, and units at their edges, out of the integer kernels where converting costs more than those
    /// save. Gives the number of units.
    int dropSlowUnits(const Allowance& allowance);

    /// Makes the best move that stays within `allowance`, and gains at least that much.
    std::optional<Move> advance(const Allowance& allowance, double leastGainDb = 0);

    const PlanRevisions& revisions() const { return m_state.revisions; }
    const Plan& plan() const { return m_state.plan; }
    const PlanCost& cost() const { return m_state.cost; }
    /// At the outputs.
    double expectedNoise() const { return m_state.noise; }
    /// Float arithmetic in every layer would not halve the noise any more.
    bool isLimitedByWeights() const { return m_state.noise < 2 * m_noises.ofWeightsIn(m_state.plan); }

private:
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
    std::vector<Move> candidateMoves(size_t skipped, size_t count) const;
    std::vector<NodeId> rootsAround(const NoiseSource& source) const;
    Move make(Move move);
    State revised(const Move& move, const Reason& ofCause, const Reason& ofOthers) const;
    State stateOf(PlanRevisions revisions) const;
    bool isAllowed(const State& state, const Allowance& allowance) const;
    /// The sum of the shares that are given up on the way to `state`.
    double price(const State& state, const Allowance& allowance) const;

    const Draft* m_draft;
    const CostModel& m_costs;
    const NoiseLedger& m_noises;
    TwinLayers m_twins;
    State m_state;
    PlanCost m_startingCost;
    bool m_mayUseFloat;
    std::map<NodeId, NodeId> m_bonds;
    std::map<Move, Appraisal> m_appraisals;
    Allowance m_appraisedFor;
    int m_step = 0;
};

} // namespace ql
