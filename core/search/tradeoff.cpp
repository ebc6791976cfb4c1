#include "core/search/tradeoff.h"

#include "core/backend/backend.h"
#include "core/base/disjoint_sets.h"
#include "core/parity/figure_arguments.h"

#include <cmath>

namespace ql {
namespace {

bool touchesAny(const std::vector<std::string>& values, const std::vector<std::string>& others)
{
    return std::ranges::find_first_of(values, others) != values.end();
}

Reason reasonOfCause(Move::Action action, double errorShare)
{
    Message sentence =
        Message::tr("Stays in float: in 8 bits it caused %1 of the output error, and float costs little.");
    if (action == Move::Action::Widen)
        sentence = Message::tr("Uses 16-bit activations: in 8 bits it caused %1 of the output error.");
    if (action == Move::Action::Dynamic)
        sentence =
            Message::tr("Finds its input's range at run time: with a fixed range it caused %1 of the output error.");
    return {"sensitive", sentence.arg(percentPhrase(errorShare))};
}

Reason reasonOfNeighbours(Move::Action action)
{
    return {"sensitive", action == Move::Action::Widen
                             ? Message::tr("Uses 16-bit activations, because it shares a value with a sensitive layer.")
                             : Message::tr("Stays in float, because it shares a value with a sensitive layer.")};
}

std::int64_t macsExcludedByRules(const Draft& draft, const CostModel& costs, const PlanCost& withRules)
{
    return draft.hasExclusions()
             ? std::max<std::int64_t>(costs.of(draft.widestPlan()).integerMacs - withRules.integerMacs, 0)
             : 0;
}

/// The roots of each island of static units, and then of each unit at an island's edge on its own.
std::vector<std::vector<NodeId>> islandsAndEdges(const Plan& plan)
{
    DisjointSets connected(plan.units.size());
    std::unordered_map<std::string, int> producers;
    std::unordered_set<std::string> read;
    for (int at = 0; at < std::ssize(plan.units); ++at) {
        const Unit& unit = plan.units[at];
        for (const std::string& input : unit.inputs) {
            read.insert(input);
            if (const auto producer = producers.find(input); producer != producers.end())
                connected.join(at, producer->second);
        }
        for (const std::string& output : unit.outputs) {
            if (unit.quantizesOutputs && plan.activations.contains(output))
                producers[output] = at;
        }
    }

    std::map<int, std::vector<NodeId>> islands;
    std::vector<std::vector<NodeId>> edges;
    for (int at = 0; at < std::ssize(plan.units); ++at) {
        const Unit& unit = plan.units[at];
        if (!isCalibrated(unit.precision))
            continue;
        islands[connected.find(at)].push_back(unit.root);
        const bool begins =
            std::ranges::any_of(unit.inputs, [&](const std::string& value) { return !producers.contains(value); });
        if (begins
            || std::ranges::none_of(unit.outputs, [&](const std::string& value) { return read.contains(value); }))
            edges.push_back({unit.root});
    }
    std::vector<std::vector<NodeId>> candidates;
    for (auto& [first, roots] : islands) {
        if (roots.size() > 1)
            candidates.push_back(std::move(roots));
    }
    candidates.insert(candidates.end(), edges.begin(), edges.end());
    return candidates;
}

double shareLost(std::int64_t before, std::int64_t after, std::int64_t whole)
{
    return static_cast<double>(before - after) / static_cast<double>(std::max<std::int64_t>(whole, 1));
}

} // namespace

std::map<NodeId, double> errorShares(const std::vector<UnitNoise>& noises)
{
    double total = 0;
    for (const UnitNoise& noise : noises)
        total += noise.total();
    std::map<NodeId, double> shares;
    for (const UnitNoise& noise : noises)
        shares[noise.root] = total > 0 ? noise.total() / total : 0;
    return shares;
}

Tradeoff::Tradeoff(const Draft& draft, const CostModel& costs, const std::vector<UnitNoise>& noises, double weightNoise)
    : m_draft(&draft)
    , m_costs(costs)
    , m_errorShares(errorShares(noises))
    , m_state(stateOf(draft.revisions))
    , m_startingCost(m_state.cost)
    , m_excludedMacs(macsExcludedByRules(draft, costs, m_startingCost))
{
    for (const UnitNoise& noise : noises)
        addSources(noise, weightNoise);
    for (const NoiseSource& source : m_sources) {
        m_startingNoise += source.noise;
        m_state.noise += remainingNoise(source, m_state.plan);
    }
}

void Tradeoff::continueWith(const Draft& draft, PlanRevisions revisions)
{
    m_draft = &draft;
    m_startingCost = m_costs.of(draft.plan());
    m_excludedMacs = macsExcludedByRules(draft, m_costs, m_startingCost);
    m_state = stateOf(std::move(revisions));
    m_appraisals.clear();
}

void Tradeoff::addSources(const UnitNoise& noise, double weightNoise)
{
    const Plan& plan = m_state.plan;
    const auto unit = std::ranges::find(plan.units, noise.root, &Unit::root);
    if (unit == plan.units.end())
        return;
    m_sources.push_back({NoiseSource::Kind::Weights, noise.root, {}, noise.weights * weightNoise});

    NoiseSource entry{NoiseSource::Kind::Entry, noise.root, unit->inputs, noise.entry};
    const auto seen =
        unit->inputs.size() == 1 ? m_draft->statistics.find(unit->inputs.front()) : m_draft->statistics.end();
    if (seen != m_draft->statistics.end() && unit->precision != Precision::Dynamic) {
        const Range range = seen->second.range();
        const double typical = seen->second.squaredFeedRanges / static_cast<double>(seen->second.feeds);
        entry.dynamicShare = std::min(1.0, typical / std::pow(std::max(range.high, 0.0) - std::min(range.low, 0.0), 2));
    }
    m_sources.push_back(entry);

    NoiseSource output{NoiseSource::Kind::Output, noise.root, unit->outputs, noise.output};
    for (auto later = unit; later != plan.units.end(); ++later) {
        if (touchesAny(later->inputs, output.values) && onlyMovesIntegers(*later, plan))
            output.values.insert(output.values.end(), later->outputs.begin(), later->outputs.end());
    }
    m_sources.push_back(output);
}

double Tradeoff::remainingNoise(const NoiseSource& source, const Plan& plan)
{
    const Precision precision = plan.nodes.at(source.root).precision;
    const bool inEightBits = std::ranges::any_of(source.values, [&](const std::string& value) {
        const auto found = plan.activations.find(value);
        return found != plan.activations.end() && bitsPerElement(found->second.spec.type) <= 8;
    });
    switch (source.kind) {
    case NoiseSource::Kind::Weights:
        return precision == Precision::Float ? 0 : source.noise;
    case NoiseSource::Kind::Entry:
        if (precision == Precision::Dynamic)
            return source.noise * source.dynamicShare;
        return inEightBits && precision != Precision::Float && precision != Precision::WeightsOnly ? source.noise : 0;
    case NoiseSource::Kind::Output:
        break;
    }
    return inEightBits ? source.noise : 0;
}

Tradeoff::State Tradeoff::stateOf(PlanRevisions revisions) const
{
    State state{.plan = m_draft->planWith(revisions)};
    state.revisions = std::move(revisions);
    state.cost = m_costs.of(state.plan);
    for (const NoiseSource& source : m_sources)
        state.noise += remainingNoise(source, state.plan);
    return state;
}

Tradeoff::State Tradeoff::revised(const Move& move, const Reason& ofCause, const Reason& ofOthers) const
{
    PlanRevisions revisions = m_state.revisions;
    for (const NodeId root : move.roots) {
        const Reason& reason = root == move.cause ? ofCause : ofOthers;
        revisions.widen.erase(root);
        revisions.dynamic.erase(root);
        if (move.action == Move::Action::KeepFloat)
            revisions.keepFloat[root] = reason;
        else
            (move.action == Move::Action::Widen ? revisions.widen : revisions.dynamic)[root] = reason;
    }
    return stateOf(std::move(revisions));
}

bool Tradeoff::isAllowed(const State& state, const Allowance& allowance) const
{
    const PlanCost& start = m_startingCost;
    const auto macsLost = [&](const PlanCost& cost) {
        return shareLost(m_costs.totalMacs() - m_excludedMacs, cost.integerMacs, m_costs.totalMacs());
    };
    return !state.plan.weights.empty() && state.cost.seconds <= start.seconds * (1 + allowance.time)
        && macsLost(state.cost) <= std::max(allowance.integerMacs, macsLost(m_state.cost))
        && shareLost(state.cost.bytes, start.bytes, m_costs.ofFloat().bytes - start.bytes) <= allowance.savedBytes;
}

double Tradeoff::price(const State& state) const
{
    const PlanCost& now = m_state.cost;
    return (state.cost.seconds - now.seconds) / m_startingCost.seconds
         + shareLost(now.integerMacs, state.cost.integerMacs, m_costs.totalMacs())
         + shareLost(state.cost.bytes, now.bytes, m_costs.ofFloat().bytes - m_startingCost.bytes);
}

int Tradeoff::dropSlowUnits(const Allowance& allowance)
{
    const Reason reason{
        "too_slow",
        Message::tr(
            "Stays in float: converting to integers and back would take longer here than the integer kernel saves.")};
    const size_t unitsBefore = m_state.plan.units.size();
    // Each trial plans the whole model again, so a huge one gets fewer.
    size_t trialsLeft = 400'000 / (m_draft->model.graph.nodes.size() + 1);
    std::set<std::vector<NodeId>> tried;
    for (bool changed = true; changed;) {
        changed = false;
        for (const std::vector<NodeId>& roots : islandsAndEdges(m_state.plan)) {
            if (trialsLeft == 0 || !tried.insert(roots).second)
                continue;
            --trialsLeft;
            State next = revised({Move::Action::KeepFloat, roots}, reason, reason);
            if (next.cost.seconds < m_state.cost.seconds && isAllowed(next, allowance)) {
                m_state = std::move(next);
                changed = true;
            }
        }
    }
    return static_cast<int>(unitsBefore - m_state.plan.units.size());
}

std::vector<Move> Tradeoff::candidateMoves(size_t skipped, size_t count) const
{
    const Plan& plan = m_state.plan;
    std::vector<std::pair<double, const NoiseSource*>> loudest;
    for (const NoiseSource& source : m_sources) {
        if (const double noise = remainingNoise(source, plan); noise > 0)
            loudest.emplace_back(noise, &source);
    }
    std::ranges::stable_sort(loudest, std::greater(), [](const auto& entry) { return entry.first; });

    std::vector<Move> moves;
    for (size_t at = skipped; at < std::min(skipped + count, loudest.size()); ++at) {
        const NoiseSource& source = *loudest[at].second;
        std::vector<NodeId> roots;
        for (const Unit& unit : plan.units) {
            const bool shares = source.kind == NoiseSource::Kind::Output
                             && (touchesAny(unit.inputs, source.values) || touchesAny(unit.outputs, source.values));
            if (shares || unit.root == source.root)
                roots.push_back(unit.root);
        }
        const auto add = [&](Move::Action action) {
            if (const Move move{action, roots, source.root}; std::ranges::count(moves, move) == 0)
                moves.push_back(move);
        };
        if (source.kind != NoiseSource::Kind::Weights && m_draft->mode == Mode::Static
            && m_draft->backend->takes16BitActivations())
            add(Move::Action::Widen);
        if (source.dynamicShare < 1 && m_draft->backend->supports(Mode::Dynamic))
            add(Move::Action::Dynamic);
        add(Move::Action::KeepFloat);
    }
    return moves;
}

const Tradeoff::Appraisal& Tradeoff::appraise(const Move& move, const Allowance& allowance, int oldestStep)
{
    const auto [known, isNew] = m_appraisals.try_emplace(move);
    if (isNew || known->second.step < oldestStep) {
        const State next = revised(move, {}, {});
        known->second = {m_state.noise - next.noise, price(next), isAllowed(next, allowance), m_step};
    }
    return known->second;
}

std::optional<Move> Tradeoff::advance(const Allowance& allowance, bool mustPay)
{
    // Every move has some price, if only that of one more exception to explain.
    constexpr double leastPrice = 0.002;
    constexpr double leastGainDb = 0.05;
    constexpr double leastDbPerPrice = 2;
    constexpr size_t sourcesAtOnce = 12;
    constexpr size_t sourcesConsidered = 3 * sourcesAtOnce;
    // Appraising plans the whole model, and a move changes little for the others. So only the winner's is renewed.
    constexpr int stepsTrusted = 4;

    if (std::exchange(m_appraisedFor, allowance) != allowance)
        m_appraisals.clear();
    const auto worth = [&](const Move& move, int oldestStep) {
        const Appraisal& appraisal = appraise(move, allowance, oldestStep);
        const double gainDb = -10 * std::log10(std::max(1 - appraisal.noiseRemoved / m_state.noise, 1e-3));
        const double dbPerPrice = gainDb / (std::max(appraisal.price, 0.0) + leastPrice);
        return appraisal.allowed && (!mustPay || (gainDb > leastGainDb && dbPerPrice > leastDbPerPrice)) ? dbPerPrice
                                                                                                         : 0;
    };
    const auto knownWorth = [&](const Move& move) { return worth(move, m_step - stepsTrusted); };

    for (size_t skipped = 0; skipped < sourcesConsidered; skipped += sourcesAtOnce) {
        const std::vector<Move> moves = candidateMoves(skipped, sourcesAtOnce);
        while (!moves.empty()) {
            Move best = std::ranges::max(moves, {}, knownWorth);
            const double expected = knownWorth(best);
            if (!(expected > 0))
                break;
            if (worth(best, m_step) < expected)
                continue;
            best.noiseShare = appraise(best, allowance, m_step).noiseRemoved / m_startingNoise;
            m_state = revised(best, reasonOfCause(best.action, m_errorShares.at(best.cause)),
                              reasonOfNeighbours(best.action));
            ++m_step;
            return best;
        }
    }
    return std::nullopt;
}

} // namespace ql
