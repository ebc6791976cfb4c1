#include "core/search/target_search.h"

#include "core/base/memory.h"
#include "core/base/scratch_folder.h"
#include "core/model/model_io.h"

#include <QDeadlineTimer>
#include <QFileInfo>

#include <cmath>
#include <ranges>

namespace ql {
namespace {

/// Scales, biases and the graph itself can be a tenth of a small file, and only saving tells them exactly.
std::int64_t sizeWhenSaved(const Model& model, const Progress& progress)
{
    const ScratchFolder folder;
    const QString path = folder.filePath(u"model.onnx"_s);
    saveModel(model, path, {}, progress);
    return QFileInfo(path).size() + QFileInfo(path + u".data"_s).size();
}

class TargetSearch {
public:
    TargetSearch(const Draft& draft, const CostModel& costs, const Trials& trials, const SearchRequest& request,
                 const Progress& progress)
        : m_model(nodesById(draft.model))
        , m_original(nodesById(*draft.original))
        , m_costs(costs)
        , m_trials(trials)
        , m_request(request)
        , m_progress(progress)
        , m_deadline(static_cast<qint64>(std::min(request.seconds, 1e9) * 1000))
    {
    }

    SearchOutcome run(Candidate first, const Standing& standing, Tradeoff& tradeoff);

private:
    /// Builds and measures the model with these moves, and returns its shortfall.
    double evaluate(const std::vector<Move>& moves);
    double record(Candidate candidate, std::vector<Rule> rules, const Standing& standing, const Progress& progress);
    /// A node that came from a function has no name in the user's graph but that of the call.
    const Node* nameableOrigin(NodeId root) const;
    std::vector<Rule> rulesFor(const std::vector<Move>& moves) const;
    /// Makes moves until the target is met or none is left, and returns the last shortfall.
    double climb(Tradeoff& tradeoff, const Allowance& allowance, double shortfall);
    /// Gives back the moves that a later, larger one has made needless. `slackDb` is what the target was met by.
    void prune(const Tradeoff& tradeoff, double slackDb);
    bool mustStop();
    void settleForNarrowMargin();
    double shortfallOf(const Standing& standing) const
    {
        if (m_margin == Margin::Full)
            return standing.shortfallDb;
        return m_request.fitFlatters ? standing.narrowHeldOutShortfallDb : standing.narrowShortfallDb;
    }

    std::unordered_map<NodeId, const Node*> m_model;
    std::unordered_map<NodeId, const Node*> m_original;
    const CostModel& m_costs;
    const Trials& m_trials;
    const SearchRequest& m_request;
    const Progress& m_progress;
    QDeadlineTimer m_deadline;

    enum class Margin : std::uint8_t { Full, Narrow };
    Margin m_margin = Margin::Full;
    std::vector<Move> m_moves;
    /// What was expected of the last model that a climb built.
    double m_builtNoise = 0;
    SearchOutcome m_outcome;
    /// For each point.
    std::vector<Standing> m_standings;
    size_t m_chosenPoint = 0;
};

const Node* TargetSearch::nameableOrigin(NodeId root) const
{
    const Node* node = valueIn(m_model, root);
    for (const NodeId origin : node != nullptr ? node->origins : std::vector<NodeId>()) {
        if (const Node* named = valueIn(m_original, origin))
            return named;
    }
    return nullptr;
}

std::vector<Rule> TargetSearch::rulesFor(const std::vector<Move>& moves) const
{
    std::vector<Rule> rules;
    for (const Move& move : moves) {
        NodeSettings settings;
        if (move.action == Move::Action::KeepFloat)
            settings.keepFloat = true;
        else if (move.action == Move::Action::WeightsOnly)
            settings.weightsOnly = true;
        else if (move.action == Move::Action::Widen)
            settings.activationBits = 16;
        else if (move.action == Move::Action::EightBits)
            settings.weightBits = 8;
        else
            settings.dynamic = true;
        for (const NodeId root : move.roots) {
            const Node* named = nameableOrigin(root);
            if (named == nullptr)
                continue;
            const QString match = toQString(named->mainOutput());
            std::erase_if(rules, [&](const Rule& rule) { return rule.match == match; });
            rules.push_back({Rule::Selector::Node, match, settings, true});
        }
    }
    return rules;
}

double TargetSearch::evaluate(const std::vector<Move>& moves)
{
    // The number of candidates is not known beforehand, so each takes a share of what is left.
    const auto done = [](size_t points) { return 1 - std::pow(0.6, static_cast<double>(points)); };
    const Progress own = m_progress.part(done(m_outcome.points.size()), done(m_outcome.points.size() + 1));
    returnFreedMemory();
    std::vector<Rule> rules = rulesFor(moves);
    Candidate candidate = m_request.build(rules, own.part(0, 0.8));
    const Standing standing = standingOf(candidate.written, m_trials, m_request.thresholds, own.part(0.8, 0.98));
    return record(std::move(candidate), std::move(rules), standing, own.part(0.98, 1));
}

double TargetSearch::record(Candidate candidate, std::vector<Rule> rules, const Standing& standing,
                            const Progress& progress)
{
    const bool hasMargin = shortfallOf(standing) <= 0;
    const SearchPoint point{.layersChanged = static_cast<int>(rules.size()),
                            .figures = standing.parity.figures,
                            .sizeBytes = sizeWhenSaved(candidate.written, progress),
                            .estimatedSpeedup = m_costs.ofFloat().seconds / m_costs.of(candidate.plan).seconds,
                            .meetsTarget = standing.meetsLimits,
                            .lacksMargin = standing.meetsLimits && !hasMargin};
    // Once one has met the target, only faster ones are tried.
    const auto distance = [&](const Standing& of) { return std::pair(shortfallOf(of), outputNoise(of.parity)); };
    if (m_standings.empty() || hasMargin
        || (!m_outcome.met && distance(standing) < distance(m_standings[m_chosenPoint]))) {
        m_outcome.chosen = std::move(candidate);
        m_outcome.rules = std::move(rules);
        m_outcome.met = hasMargin;
        m_chosenPoint = m_standings.size();
    }
    m_outcome.points.push_back(point);
    m_standings.push_back(standing);
    if (m_request.onPoint)
        m_request.onPoint(point);
    return shortfallOf(standing);
}

bool TargetSearch::mustStop()
{
    m_outcome.stoppedEarly = m_deadline.hasExpired() || m_progress.shouldFinishEarly();
    return m_outcome.stoppedEarly;
}

void TargetSearch::settleForNarrowMargin()
{
    m_margin = Margin::Narrow;
    for (size_t at = 0; SearchPoint & point : m_outcome.points)
        point.lacksMargin = shortfallOf(m_standings[at++]) > 0 && point.meetsTarget;
    m_outcome.met = shortfallOf(m_standings[m_chosenPoint]) <= 0;
}

double TargetSearch::climb(Tradeoff& tradeoff, const Allowance& allowance, double shortfall)
{
    // The full margin may be out of the reach of 8-bit weights, and is then not worth all the speed.
    const auto isFutile = [&] {
        return m_margin == Margin::Full && tradeoff.plan().mode != Mode::Weights && tradeoff.isLimitedByWeights();
    };
    while (shortfall > 0 && !mustStop()) {
        constexpr double smallestStepDb = 1.5;
        constexpr double largestStepDb = 9;
        const double wanted = m_builtNoise * std::pow(10, -std::clamp(shortfall, smallestStepDb, largestStepDb) / 10);
        while (tradeoff.expectedNoise() > wanted && !isFutile()) {
            m_progress.throwIfCancelled();
            const std::optional<Move> move = tradeoff.advance(allowance);
            if (!move)
                break;
            m_moves.push_back(*move);
        }
        const bool isHopeless = m_request.hasFallback && !isFutile() && tradeoff.expectedNoise() > 2 * wanted;
        // Another build, with its own rounding, moves the noise by as much.
        constexpr double unmeasurableShare = 0.9;
        if (tradeoff.expectedNoise() >= unmeasurableShare * m_builtNoise || isHopeless)
            break;
        m_builtNoise = tradeoff.expectedNoise();
        shortfall = evaluate(m_moves);
    }
    return shortfall;
}

void TargetSearch::prune(const Tradeoff& tradeoff, double slackDb)
{
    constexpr int attempts = 3;
    // Less would not be measurable.
    const double leastSaving = 0.02 * tradeoff.cost().seconds;
    double passingNoise = tradeoff.expectedNoise();
    double failingNoise = std::numeric_limits<double>::infinity();
    double savedSoFar = 0;
    std::vector<Move> tried = m_moves;
    for (int attempt = 0; attempt < attempts && !mustStop(); ++attempt) {
        constexpr double largestSlackDb = 3;
        const double aim = std::min(passingNoise * std::pow(10, std::min(slackDb, largestSlackDb) / 10),
                                    (passingNoise + failingNoise) / 2);
        // The later moves were the poorer bargains, so they go first.
        std::vector<Move> kept;
        double noise = tradeoff.expectedNoise();
        double saved = 0;
        for (const Move& move : std::views::reverse(m_moves)) {
            if (move.addedSeconds > 0 && noise + move.noiseRemoved <= aim) {
                noise += move.noiseRemoved;
                saved += move.addedSeconds;
            } else {
                kept.insert(kept.begin(), move);
            }
        }
        if (kept == tried || saved < savedSoFar + leastSaving)
            return;
        const double shortfall = evaluate(kept);
        (shortfall <= 0 ? passingNoise : failingNoise) = noise;
        slackDb = shortfall <= 0 ? -shortfall : slackDb;
        savedSoFar = shortfall <= 0 ? saved : savedSoFar;
        tried = std::move(kept);
    }
}

SearchOutcome TargetSearch::run(Candidate first, const Standing& standing, Tradeoff& tradeoff)
{
    // A rule takes in all that it names.
    std::map<NodeId, NodeId> names;
    for (const Unit& unit : tradeoff.plan().units) {
        if (const Node* named = nameableOrigin(unit.root))
            names[unit.root] = named->id;
    }
    tradeoff.bind(std::move(names));

    m_builtNoise = tradeoff.expectedNoise();
    double shortfall =
        climb(tradeoff, m_request.forMargin, record(std::move(first), {}, standing, m_progress.part(0, 0)));
    if (m_outcome.met) {
        prune(tradeoff, -shortfall);
    } else if (!m_request.hasFallback || tradeoff.isLimitedByWeights()) {
        settleForNarrowMargin();
        if (!m_outcome.met) {
            shortfall = climb(tradeoff, m_request.forLimits, shortfallOf(m_standings[m_chosenPoint]));
            if (m_outcome.met)
                prune(tradeoff, -shortfall);
        }
    }
    m_outcome.points[m_chosenPoint].chosen = true;
    return std::move(m_outcome);
}

} // namespace

SearchOutcome searchForTarget(const Draft& draft, Candidate first, const Standing& standing, const CostModel& costs,
                              Tradeoff& tradeoff, const Trials& trials, const SearchRequest& request,
                              const Progress& progress)
{
    return TargetSearch(draft, costs, trials, request, progress).run(std::move(first), standing, tradeoff);
}

} // namespace ql
