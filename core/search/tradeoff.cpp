#include "core/search/tradeoff.h"

#include "core/backend/backend.h"
#include "core/base/disjoint_sets.h"
#include "core/parity/figure_arguments.h"
#include "core/plan/weight_bits.h"

#include <array>
#include <cmath>

namespace ql {
namespace {

bool touchesAny(const std::vector<std::string>& values, const std::vector<std::string>& others)
{
    return std::ranges::find_first_of(values, others) != values.end();
}

Reason reasonOfCause(Move::Action action, double errorShare)
{
    const std::array sentences{
        Message::tr("Uses 16-bit activations: in 8 bits it caused %1 of the output error."),
        Message::tr("Finds its input's range at run time: with a fixed range it caused %1 of the output error."),
        Message::tr("Computes in float: in 8 bits it caused %1 of the output error."),
        Message::tr("Stays in float, weights included: in 8 bits it caused %1 of the output error."),
        Message::tr("With 4 bits it caused %1 of the output error.")};
    return {"sensitive", sentences.at(static_cast<size_t>(action)).arg(percentPhrase(errorShare))};
}

Reason reasonOfNeighbours(Move::Action action)
{
    return {"sensitive", action == Move::Action::Widen
                             ? Message::tr("Uses 16-bit activations, because it shares a value with a sensitive layer.")
                             : Message::tr("Computes in float, because it shares a value with a sensitive layer.")};
}

std::ptrdiff_t integerUnitCount(const Plan& plan)
{
    return std::ranges::count_if(plan.units, [](const Unit& unit) { return unit.precision != Precision::WeightsOnly; });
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

Tradeoff::Tradeoff(const Draft& draft, const CostModel& costs, const NoiseLedger& noises)
    : m_draft(&draft)
    , m_costs(costs)
    , m_noises(noises)
    , m_twins(twinLayers(draft.model.graph))
    , m_state(stateOf(draft.revisions))
    , m_startingCost(m_state.cost)
    , m_mayUseFloat(draft.backend->floatLayers != FloatLayers::None)
{
}

void Tradeoff::continueWith(const Draft& draft, PlanRevisions revisions)
{
    m_draft = &draft;
    m_state = stateOf(std::move(revisions));
    m_appraisals.clear();
}

Tradeoff::State Tradeoff::stateOf(PlanRevisions revisions) const
{
    State state{.plan = m_draft->planWith(revisions)};
    state.revisions = std::move(revisions);
    state.cost = m_costs.of(state.plan);
    state.noise = m_noises.remainingIn(state.plan);
    return state;
}

Tradeoff::State Tradeoff::revised(const Move& move, const Reason& ofCause, const Reason& ofOthers) const
{
    PlanRevisions revisions = m_state.revisions;
    const std::array byAction{&revisions.widen, &revisions.dynamic, &revisions.weightsOnly, &revisions.keepFloat,
                              &revisions.widen};
    for (const NodeId root : move.roots) {
        revisions.widen.erase(root);
        revisions.dynamic.erase(root);
        byAction.at(static_cast<size_t>(move.action))->emplace(root, root == move.cause ? ofCause : ofOthers);
    }
    return stateOf(std::move(revisions));
}

bool Tradeoff::isAllowed(const State& state, const Allowance& allowance) const
{
    const PlanCost& now = m_state.cost;
    return !state.plan.weights.empty() && (state.plan.mode == Mode::Weights || integerUnitCount(state.plan) > 0)
        && state.cost.seconds <= std::max(allowance.mostSeconds, now.seconds)
        && state.cost.integerMacs >= std::min(allowance.leastIntegerMacs, now.integerMacs)
        && state.cost.bytes <= std::max(allowance.mostBytes, now.bytes);
}

double Tradeoff::price(const State& state, const Allowance& allowance) const
{
    const PlanCost& now = m_state.cost;
    // The fewer integer MACs may be given up, the dearer they are.
    const std::int64_t spareMacs = m_startingCost.integerMacs - allowance.leastIntegerMacs;
    return (state.cost.seconds - now.seconds) / m_startingCost.seconds
         + shareLost(now.integerMacs, state.cost.integerMacs, spareMacs)
         - shareLost(now.integerMacs, state.cost.integerMacs, m_startingCost.integerMacs)
         + shareLost(state.cost.bytes, now.bytes, m_costs.ofFloat().bytes - m_startingCost.bytes);
}

int Tradeoff::dropSlowUnits(const Allowance& allowance)
{
    const Reason reason{"too_slow", Message::tr("Computes in float: converting to integers and back would take longer "
                                                "here than the integer kernel saves.")};
    if (!m_mayUseFloat)
        return 0;
    const std::ptrdiff_t unitsBefore = integerUnitCount(m_state.plan);
    // Each trial plans the whole model again, so a huge one gets fewer.
    size_t trialsLeft = 400'000 / (m_state.plan.nodes.size() + 1);
    std::set<std::vector<NodeId>> tried;
    for (bool changed = true; changed;) {
        changed = false;
        for (const std::vector<NodeId>& roots : islandsAndEdges(m_state.plan)) {
            if (trialsLeft == 0 || !tried.insert(roots).second)
                continue;
            --trialsLeft;
            State next = revised({Move::Action::WeightsOnly, withTwins(roots, m_twins)}, reason, reason);
            if (next.cost.seconds < m_state.cost.seconds && isAllowed(next, allowance)) {
                m_state = std::move(next);
                changed = true;
            }
        }
    }
    return static_cast<int>(unitsBefore - integerUnitCount(m_state.plan));
}

std::vector<NodeId> Tradeoff::rootsAround(const NoiseSource& source) const
{
    const auto bondOf = [&](const Unit& unit) { return valueIn(m_bonds, unit.root, unit.root); };
    std::set<NodeId> bonds;
    for (const Unit& unit : m_state.plan.units) {
        const bool shares = source.kind == NoiseSource::Kind::Output
                         && (touchesAny(unit.inputs, source.values) || touchesAny(unit.outputs, source.values));
        if (shares || unit.root == source.root)
            bonds.insert(bondOf(unit));
    }
    std::vector<NodeId> roots;
    for (const Unit& unit : m_state.plan.units) {
        if (bonds.contains(bondOf(unit)))
            roots.push_back(unit.root);
    }
    return withTwins(std::move(roots), m_twins);
}

std::vector<Move> Tradeoff::candidateMoves(size_t skipped, size_t count) const
{
    const Plan& plan = m_state.plan;
    std::vector<std::pair<double, const NoiseSource*>> loudest;
    for (const NoiseSource& source : m_noises.sources()) {
        if (const double noise = source.remainingIn(plan); noise > 0)
            loudest.emplace_back(noise, &source);
    }
    std::ranges::stable_sort(loudest, std::greater(), [](const auto& entry) { return entry.first; });

    std::vector<Move> moves;
    for (size_t at = skipped; at < std::min(skipped + count, loudest.size()); ++at) {
        const NoiseSource& source = *loudest[at].second;
        const std::vector<NodeId> roots = rootsAround(source);
        const auto add = [&](Move::Action action) {
            if (action != Move::Action::Widen && !m_mayUseFloat)
                return;
            if (const Move move{action, roots, source.root}; std::ranges::count(moves, move) == 0)
                moves.push_back(move);
        };
        if (source.kind == NoiseSource::Kind::Weights) {
            add(hasFourBits(plan, source.root) ? Move::Action::EightBits : Move::Action::KeepFloat);
            continue;
        }
        if (m_draft->mode == Mode::Static && m_draft->backend->takes16BitActivations())
            add(Move::Action::Widen);
        if (source.dynamicShare < 1 && m_draft->backend->supports(Mode::Dynamic))
            add(Move::Action::Dynamic);
        add(Move::Action::WeightsOnly);
    }
    return moves;
}

const Tradeoff::Appraisal& Tradeoff::appraise(const Move& move, const Allowance& allowance, int oldestStep)
{
    const auto [known, isNew] = m_appraisals.try_emplace(move);
    if (isNew || known->second.step < oldestStep) {
        const State next = revised(move, {}, {});
        known->second = {m_state.noise - next.noise, price(next, allowance), isAllowed(next, allowance), m_step};
    }
    return known->second;
}

Move Tradeoff::make(Move move)
{
    State next =
        revised(move, reasonOfCause(move.action, m_noises.errorShareOf(move.cause)), reasonOfNeighbours(move.action));
    // The user's rules may have overruled a part of it.
    std::erase_if(move.roots, [&](NodeId root) {
        return next.plan.nodes.at(root).precision == m_state.plan.nodes.at(root).precision
            && hasFourBits(next.plan, root) == hasFourBits(m_state.plan, root);
    });
    move.noiseRemoved = m_state.noise - next.noise;
    move.addedSeconds = next.cost.seconds - m_state.cost.seconds;
    m_state = std::move(next);
    ++m_step;
    return move;
}

std::optional<Move> Tradeoff::advance(const Allowance& allowance, double leastGainDb)
{
    // Every move has some price, if only that of one more exception to explain.
    constexpr double leastPrice = 0.002;

    constexpr size_t sourcesAtOnce = 12;
    constexpr size_t sourcesConsidered = 6 * sourcesAtOnce;
    // Appraising plans the whole model, and a move changes little for the others. So only the winner's is renewed.
    constexpr int stepsTrusted = 4;

    if (std::exchange(m_appraisedFor, allowance) != allowance)
        m_appraisals.clear();
    const auto worth = [&](const Move& move, int oldestStep) {
        const Appraisal& appraisal = appraise(move, allowance, oldestStep);
        const double gainDb = -10 * std::log10(std::max(1 - appraisal.noiseRemoved / m_state.noise, 1e-3));
        return appraisal.allowed && gainDb > leastGainDb ? gainDb / (std::max(appraisal.price, 0.0) + leastPrice) : 0;
    };
    const auto knownWorth = [&](const Move& move) { return worth(move, m_step - stepsTrusted); };

    for (size_t skipped = 0; skipped < sourcesConsidered; skipped += sourcesAtOnce) {
        const std::vector<Move> moves = candidateMoves(skipped, sourcesAtOnce);
        while (!moves.empty()) {
            Move best = std::ranges::max(moves, {}, knownWorth);
            const double expected = knownWorth(best);
            if (!(expected > 0))
                break;
            if (worth(best, m_step) >= expected)
                return make(std::move(best));
        }
    }
    return std::nullopt;
}

} // namespace ql
