#include "core/search/target_search.h"

#include "core/base/memory.h"
#include "core/base/scratch_folder.h"
#include "core/model/model_io.h"

#include <QDeadlineTimer>
#include <QFileInfo>

#include <cmath>

namespace ql {
namespace {

constexpr SearchMargin wideMargin{2.5, 0.4};
constexpr SearchMargin narrowMargin{0.3, 0.8};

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
        : m_model(draft.model.graph)
        , m_original(draft.original->graph)
        , m_costs(costs)
        , m_trials(trials)
        , m_request(request)
        , m_progress(progress)
        , m_deadline(static_cast<qint64>(std::min(request.seconds, 1e9) * 1000))
    {
    }

    SearchOutcome run(Tradeoff& tradeoff);

private:
    /// Builds and measures the model with these moves, and returns its shortfall.
    double evaluate(const std::vector<Move>& moves);
    std::vector<Rule> rulesFor(const std::vector<Move>& moves) const;
    /// Makes moves until the target is met or none is left, and returns the last shortfall.
    double climb(Tradeoff& tradeoff, const Allowance& allowance, double shortfall);
    /// Gives back the moves that a later, larger one has made needless. `slackDb` is what the target was met by.
    void prune(const Tradeoff& tradeoff, double slackDb);
    bool mustStop();
    void settleForNarrowMargin();

    GraphIndex m_model;
    GraphIndex m_original;
    const CostModel& m_costs;
    const Trials& m_trials;
    const SearchRequest& m_request;
    const Progress& m_progress;
    QDeadlineTimer m_deadline;

    SearchMargin m_margin = wideMargin;
    std::vector<Move> m_moves;
    SearchOutcome m_outcome;
    /// For each point, whether it has the narrow margin.
    std::vector<bool> m_hasNarrowMargin;
    size_t m_chosenPoint = 0;
    Parity m_chosenParity;
};

std::vector<Rule> TargetSearch::rulesFor(const std::vector<Move>& moves) const
{
    std::vector<Rule> rules;
    for (const Move& move : moves) {
        NodeSettings settings;
        if (move.action == Move::Action::KeepFloat)
            settings.keepFloat = true;
        else if (move.action == Move::Action::Widen)
            settings.activationBits = 16;
        else
            settings.dynamic = true;
        for (const NodeId root : move.roots) {
            // A node that came from a function has no name in the user's graph but that of the call.
            const std::vector<NodeId>& origins = m_model.node(root)->origins;
            const auto origin =
                std::ranges::find_if(origins, [&](NodeId id) { return m_original.node(id) != nullptr; });
            if (origin == origins.end())
                continue;
            const QString match = toQString(m_original.node(*origin)->mainOutput());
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
    const Parity parity = m_trials.compare(candidate.written, own.part(0.8, 0.98));
    const double shortfall = shortfallDb(parity, m_request.thresholds, m_margin);

    const bool hasMargin = shortfall <= 0;
    const bool meetsLimits = shortfallDb(parity, m_request.thresholds, {}) <= 0;
    const SearchPoint point{.layersChanged = static_cast<int>(rules.size()),
                            .figures = parity.figures,
                            .sizeBytes = sizeWhenSaved(candidate.written, own.part(0.98, 1)),
                            .estimatedSpeedup = m_costs.ofFloat().seconds / m_costs.of(candidate.plan).seconds,
                            .meetsTarget = meetsLimits,
                            .lacksMargin = meetsLimits && !hasMargin};
    // Once one has met the target, only smaller ones are tried.
    const auto distance = [&](const Parity& of) {
        return std::pair(shortfallDb(of, m_request.thresholds, m_margin), outputNoise(of));
    };
    if (m_outcome.points.empty() || hasMargin || (!m_outcome.met && distance(parity) < distance(m_chosenParity))) {
        m_outcome.chosen = std::move(candidate);
        m_outcome.rules = std::move(rules);
        m_outcome.met = hasMargin;
        m_chosenPoint = m_outcome.points.size();
        m_chosenParity = parity;
    }
    m_outcome.points.push_back(point);
    m_hasNarrowMargin.push_back(shortfallDb(parity, m_request.thresholds, narrowMargin) <= 0);
    if (m_request.onPoint)
        m_request.onPoint(point);
    return shortfall;
}

bool TargetSearch::mustStop()
{
    m_outcome.stoppedEarly = m_deadline.hasExpired() || m_progress.shouldFinishEarly();
    return m_outcome.stoppedEarly;
}

void TargetSearch::settleForNarrowMargin()
{
    m_margin = narrowMargin;
    for (size_t at = 0; SearchPoint & point : m_outcome.points)
        point.lacksMargin = !m_hasNarrowMargin[at++] && point.meetsTarget;
    m_outcome.met = m_hasNarrowMargin[m_chosenPoint];
}

double TargetSearch::climb(Tradeoff& tradeoff, const Allowance& allowance, double shortfall)
{
    while (shortfall > 0 && !mustStop()) {
        constexpr double smallestStepDb = 1;
        constexpr double largestStepDb = 6;
        const double before = tradeoff.expectedNoise();
        const double wanted = before * std::pow(10, -std::clamp(shortfall, smallestStepDb, largestStepDb) / 10);
        while (tradeoff.expectedNoise() > wanted) {
            m_progress.throwIfCancelled();
            const std::optional<Move> move = tradeoff.advance(allowance, false);
            if (!move)
                break;
            m_moves.push_back(*move);
        }
        if (tradeoff.expectedNoise() == before)
            break;
        shortfall = evaluate(m_moves);
    }
    return shortfall;
}

void TargetSearch::prune(const Tradeoff& tradeoff, double slackDb)
{
    constexpr int attempts = 4;
    double passingNoise = tradeoff.expectedNoise();
    double failingNoise = std::numeric_limits<double>::infinity();
    std::vector<Move> tried = m_moves;
    for (int attempt = 0; attempt < attempts && !m_moves.empty() && !mustStop(); ++attempt) {
        constexpr double largestSlackDb = 3;
        const double aim = std::min(passingNoise * std::pow(10, std::min(slackDb, largestSlackDb) / 10),
                                    (passingNoise + failingNoise) / 2);
        // The later moves were the poorer bargains, so they go first.
        std::vector<Move> kept;
        double noise = tradeoff.expectedNoise();
        for (auto move = m_moves.rbegin(); move != m_moves.rend(); ++move) {
            if (noise + tradeoff.noiseRemovedBy(*move) <= aim)
                noise += tradeoff.noiseRemovedBy(*move);
            else
                kept.insert(kept.begin(), *move);
        }
        if (kept == tried || kept == m_moves)
            return;
        const double shortfall = evaluate(kept);
        (shortfall <= 0 ? passingNoise : failingNoise) = noise;
        slackDb = shortfall <= 0 ? -shortfall : slackDb;
        tried = std::move(kept);
    }
}

SearchOutcome TargetSearch::run(Tradeoff& tradeoff)
{
    Allowance allowance{std::numeric_limits<double>::infinity(), 1, 1};
    if (m_request.thresholds.minSpeedup)
        allowance.time = m_costs.ofFloat().seconds / *m_request.thresholds.minSpeedup / tradeoff.cost().seconds - 1;

    Allowance modest = m_request.wideMarginAllowance;
    modest.time = std::min(modest.time, allowance.time);
    double shortfall = climb(tradeoff, modest, evaluate({}));
    if (m_outcome.met) {
        prune(tradeoff, -shortfall);
    } else {
        settleForNarrowMargin();
        if (!m_outcome.met) {
            shortfall = climb(tradeoff, allowance, shortfallDb(m_chosenParity, m_request.thresholds, m_margin));
            if (m_outcome.met)
                prune(tradeoff, -shortfall);
        }
    }
    m_outcome.points[m_chosenPoint].chosen = true;
    return std::move(m_outcome);
}

} // namespace

SearchOutcome searchForTarget(const Draft& draft, const CostModel& costs, Tradeoff& tradeoff, const Trials& trials,
                              const SearchRequest& request, const Progress& progress)
{
    return TargetSearch(draft, costs, trials, request, progress).run(tradeoff);
}

} // namespace ql
