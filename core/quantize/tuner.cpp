#include "core/quantize/tuner.h"

#include "core/backend/backend.h"
#include "core/calibrate/value_checks.h"
#include "core/plan/planner.h"
#include "core/quantize/test_run.h"
#include "core/refine/layer_by_layer.h"
#include "core/refine/rescaling.h"

#include <cmath>
#include <numeric>

namespace ql {
namespace {

/// Seconds of float inference on one core that each step may stand for.
constexpr double channelSeconds = 1.6;
constexpr double trialSeconds = 0.8;
constexpr double fittingSeconds = 2.4;
constexpr double sensitivitySeconds = 2.5;
constexpr double searchTrialSeconds = 10;
/// More than this adds little, however cheap the model.
constexpr size_t mostFeeds = 256;
constexpr size_t mostChannelFeeds = 56;
constexpr size_t mostSensitivityFeeds = 64;
/// Each layer is followed to the outputs, so the work grows with the square of their number.
constexpr size_t mostRankedLayers = 2000;
/// One in four checks the fit, so with fewer there is none to check on.
constexpr size_t fewestFeedsToFit = 4;

/// What `balanced` gives up for fidelity.
constexpr Allowance balancedAllowance{.time = 0.18, .integerMacs = 0.14, .savedBytes = 0.06};
/// Beyond 50 dB nobody would trade speed for more.
constexpr double negligibleNoise = 1e-5;

double gainDb(double before, double after)
{
    return before == after ? 0 : 10 * std::log10(before / after);
}

std::vector<LayerSensitivity> rankedLayers(const std::vector<UnitNoise>& noises, const Plan& plan, const Model& model)
{
    const GraphIndex index(model.graph);
    double total = 0;
    for (const UnitNoise& noise : noises)
        total += noise.total();
    std::vector<LayerSensitivity> layers;
    for (const UnitNoise& noise : noises) {
        LayerSensitivity& layer = layers.emplace_back();
        for (const NodeId node : std::ranges::find(plan.units, noise.root, &Unit::root)->nodes)
            std::ranges::copy(index.node(node)->origins, std::back_inserter(layer.nodes));
        layer.sqnrDb = sqnrDb(1, noise.total());
        layer.errorShare = total > 0 ? noise.total() / total : 0;
    }
    std::ranges::stable_sort(layers, std::greater(), &LayerSensitivity::errorShare);
    return layers;
}

} // namespace

Tuner::Tuner(Draft& draft, const QuantizeRequest& request, Quantized& result)
    : m_draft(draft)
    , m_request(request)
    , m_result(result)
    , m_techniques(request.settings)
    , m_data{request.calibration, std::vector<size_t>(request.calibration->feedCount()), request.runtime, request.cache}
{
    std::iota(m_data.feeds.begin(), m_data.feeds.end(), 0);
}

void Tuner::note(const char* technique, bool applied, Message detail)
{
    m_result.techniques.push_back({technique, applied, std::move(detail)});
}

Message Tuner::attempt(const Message& name, const std::function<void()>& step)
{
    try {
        step();
        return {};
    } catch (const std::exception&) {
        const Message cause = causeOfOwnFailure();
        const Notice notice{"technique_dropped", Message::tr("The step “%1” was left out. %2").arg(name).arg(cause)};
        // A search fits the weights of each candidate.
        if (std::ranges::count(m_result.notices, notice) == 0)
            m_result.notices.push_back(notice);
        return Message::tr("Dropped, because it could not run. %1").arg(cause);
    }
}

CalibrationData Tuner::within(const CalibrationData& data, double seconds, size_t least) const
{
    const double effort = m_request.settings.preset == Preset::Best ? 2 : 1;
    return data.thinnedTo(
        std::min(CostModel(m_draft.model, m_draft.workload).inferencesWithin(effort * seconds, least), mostFeeds));
}

Trials Tuner::makeTrials(const CalibrationData& data, const Progress& progress) const
{
    return {m_draft.model, m_draft.workload, data, m_request.classAxes, !m_draft.backend->saturates, progress};
}

double Tuner::noiseOf(const Model& written, const Progress& progress)
{
    if (!m_trials) {
        const CalibrationData checking = m_data.forChecking();
        m_trials =
            makeTrials(within(checking.feeds.empty() ? m_data : checking, trialSeconds, 4), progress.part(0, 0.5));
    }
    return outputNoise(m_trials->compare(written, progress));
}

double Tuner::noiseOf(const Draft& draft, const Progress& progress)
{
    const Plan plan = draft.plan();
    return noiseOf(draft.write(plan, draft.nearestParameters(plan, progress.part(0, 0.2))), progress.part(0.2, 1));
}

Observations Tuner::observations(bool histograms) const
{
    const Plan plan = m_draft.plan();
    const bool named = std::ranges::any_of(plan.activations, [](const auto& entry) {
        return entry.second.method.value_or(CalibrationMethod::MinMax) != CalibrationMethod::MinMax;
    });
    Observations wanted;
    const auto observe = [&](const Plan& each) {
        for (const auto& [value, activation] : each.activations)
            wanted[value].histogram = histograms && (named || m_techniques.rangeSearch);
    };
    observe(plan);
    if (!m_draft.settings.rules.empty())
        observe(m_draft.widestPlan());
    return wanted;
}

Plan Tuner::adoptStatistics(Statistics statistics, bool report)
{
    m_draft.statistics = std::move(statistics);
    ValueFindings findings{m_draft.revisions};
    Plan plan = m_draft.plan();
    checkActivations(m_draft.model, plan, m_draft.statistics, *m_data.samples, m_techniques.structure && report,
                     findings);
    const bool revised = findings.revisions.floatValues.size() != m_draft.revisions.floatValues.size();
    m_draft.revisions = std::move(findings.revisions);
    if (revised)
        plan = m_draft.plan();
    for (Notice& notice : findings.notices) {
        if (report || notice.severity != Severity::Information)
            m_result.notices.push_back(std::move(notice));
    }
    requireSomethingQuantized(plan, m_draft.model);
    return plan;
}

void Tuner::rescaleChannels(const Progress& progress)
{
    if (!m_techniques.rescales() || m_draft.mode == Mode::Weights)
        return;
    const Message failure = attempt(Message::tr("Evening out the channels"), [&] { tryRescaling(progress); });
    if (!failure.isEmpty() && m_techniques.equalization)
        note("equalization", false, failure);
    if (!failure.isEmpty() && m_techniques.outlierMigration)
        note("outlier_migration", false, failure);
}

void Tuner::tryRescaling(const Progress& progress)
{
    std::vector<ChannelGroup> groups = findChannelGroups(m_draft.model, m_draft.workload, m_draft.widestPlan());
    std::erase_if(groups, [&](const ChannelGroup& group) {
        return !(group.beforeProducts ? m_techniques.outlierMigration : m_techniques.equalization);
    });
    if (groups.empty())
        return;

    Observations wanted = observations(false);
    observeChannels(groups, wanted);
    // Without the trials' own feeds, so that they show it where a stretched channel clips on new data.
    const CalibrationData data = within(m_data.forFitting(), channelSeconds, 8).thinnedTo(mostChannelFeeds);
    adoptStatistics(calibrate(m_draft.model, m_draft.workload, wanted, data, progress.part(0, 0.4)), false);

    Rescaled rescaled = ql::rescaleChannels(m_draft.model, m_draft.widestPlan(), groups, m_draft.statistics,
                                            m_techniques.weightNoise(), progress);
    if (rescaled.equalizedGroups + rescaled.migratedGroups == 0)
        return;
    Draft changed = m_draft;
    changed.model = std::move(rescaled.model);
    changed.statistics = std::move(rescaled.statistics);
    for (const NodeId node : rescaled.addedNodes)
        changed.revisions.keepFloat[node] = {"rescaling",
                                             Message::tr("Added to even out the channels before they are quantized.")};
    const NamedTensors& inputs = *m_draft.example;
    changed.workload = measureWorkload(changed.model, inputs, m_data.runtime);

    const double before = noiseOf(m_draft, progress.part(0.4, 0.7));
    const double gain = gainDb(before, noiseOf(changed, progress.part(0.7, 0.9)));
    if (gain > 0) {
        requireSameOutputs(m_draft.model, changed.model, inputs, m_data.runtime, progress.part(0.9, 1));
        m_draft = std::move(changed);
    }
    for (const auto& [technique, count] :
         {std::pair("equalization", rescaled.equalizedGroups), {"outlier_migration", rescaled.migratedGroups}}) {
        if (count > 0) {
            note(technique, gain > 0,
                 gain > 0 ? Message::tr("Rescaled the channels in %n place(s). All rescaling together gained %1 dB on "
                                        "calibration data.",
                                        nullptr, count)
                                .arg(gain, 'f', 1)
                          : Message::tr("Dropped: it lost %1 dB on calibration data.").arg(std::abs(gain), 'f', 1));
        }
    }
}

void Tuner::calibrateRanges(const Progress& progress)
{
    if (m_draft.mode != Mode::Static)
        return;
    const Plan plan =
        adoptStatistics(calibrate(m_draft.model, m_draft.workload, observations(true), m_data, progress), true);
    if (!m_techniques.structure)
        return;
    const auto kept = std::ranges::count_if(plan.nodes, [](const auto& entry) {
        return entry.second.reason.kind == "decode_tail" || entry.second.reason.kind == "unlike_ranges";
    });
    if (kept > 0)
        note("structure", true,
             Message::tr("Kept %n node(s) in float, in decode tails and where unlike ranges are joined.", nullptr,
                         static_cast<int>(kept)));
}

void Tuner::searchRanges(const Progress& progress)
{
    if (!m_techniques.rangeSearch || m_draft.mode != Mode::Static)
        return;
    if (const Message failure = attempt(Message::tr("Choosing ranges"), [&] { tryRanges(progress); });
        !failure.isEmpty()) {
        m_draft.ranges = {};
        note("range_search", false, failure);
    }
}

void Tuner::tryRanges(const Progress& progress)
{
    const double whole = noiseOf(m_draft, progress.part(0, 0.4));
    double least = whole;
    double done = 0.4;
    // From timid to bold, for as long as it helps.
    for (const double clippingWeight : {16.0, 2.0}) {
        const RangePolicy before = std::exchange(m_draft.ranges, {clippingWeight});
        const double noise = noiseOf(m_draft, progress.part(done, done + 0.3));
        done += 0.3;
        if (!(noise < least)) {
            m_draft.ranges = before;
            break;
        }
        least = noise;
    }
    note("range_search", least < whole,
         least < whole
             ? Message::tr("Clipped rare extremes where that lowers the error, for %1 dB on calibration data.")
                   .arg(gainDb(whole, least), 'f', 1)
             : Message::tr("Dropped: the full ranges did better on calibration data."));
}

CalibrationData Tuner::sensitivityData(const Plan& plan) const
{
    const double halfRuns = std::max(static_cast<double>(plan.units.size()) / 2, 1.0);
    return within(m_data, sensitivitySeconds / halfRuns, 1).thinnedTo(mostSensitivityFeeds);
}

std::vector<UnitNoise> Tuner::noisesWhereItHurts(const Trials& trials, const Progress& progress) const
{
    const Plan plan = m_draft.plan();
    const size_t count = sensitivityData(plan).feeds.size();
    // A very few of the worst would say little about the rest.
    constexpr size_t fewestWorstFeeds = 8;
    if (m_noises.empty() || count < fewestWorstFeeds || count >= trials.size())
        return m_noises;
    const Parameters parameters = m_draft.nearestParameters(plan, progress.part(0, 0.1));
    const CalibrationData worst = trials.worstFeeds(m_draft.write(plan, parameters), count, progress.part(0.1, 0.2));
    return measureSensitivity(m_draft.model, m_draft.workload, plan, parameters, worst, progress.part(0.2, 1));
}

Message Tuner::rankLayers(const Progress& progress)
{
    const Plan plan = m_draft.plan();
    if (plan.units.size() > mostRankedLayers)
        return Message::tr("The model has %1 layers, and at most %2 are ranked.")
            .arg(plan.units.size())
            .arg(mostRankedLayers);
    const Message failure = attempt(Message::tr("Ranking the layers"), [&] {
        const Parameters parameters = m_draft.nearestParameters(plan, progress.part(0, 0.05));
        m_noises = measureSensitivity(m_draft.model, m_draft.workload, plan, parameters, sensitivityData(plan),
                                      progress.part(0.05, 0.9));
    });
    m_result.sensitivity = rankedLayers(m_noises, plan, m_draft.model);
    return failure.isEmpty() && m_noises.empty() ? Message::tr("The model's layers could not be run one at a time.")
                                                 : failure;
}

void Tuner::revisePlan(const Progress& progress)
{
    const Message unranked = m_techniques.sensitivity || m_techniques.search ? rankLayers(progress) : Message();
    if (!m_techniques.sensitivity && !m_techniques.costModel)
        return;

    const CostModel costs(m_draft.model, m_draft.workload);
    Tradeoff tradeoff(m_draft, costs, m_noises, m_techniques.weightNoise());
    int moves = 0;
    while (m_techniques.sensitivity && tradeoff.expectedNoise() > negligibleNoise
           && tradeoff.advance(balancedAllowance, true)) {
        progress.throwIfCancelled();
        ++moves;
    }
    if (m_techniques.sensitivity) {
        note("sensitivity", unranked.isEmpty(),
             !unranked.isEmpty()
                 ? unranked
                 : Message::tr(
                       "Ranked the layers by their effect on the outputs, and raised the precision in %n place(s).",
                       nullptr, moves));
    }

    if (m_techniques.costModel && m_draft.mode == Mode::Static && !m_draft.backend->runsOnOnnxRuntimeCpu) {
        note("cost_model", false,
             Message::tr("The cost model describes ONNX Runtime on a CPU, which is not this backend's target."));
    } else if (m_techniques.costModel && m_draft.mode == Mode::Static) {
        const int dropped = tradeoff.dropSlowUnits(balancedAllowance);
        note("cost_model", true,
             Message::tr(
                 "Left %n layer(s) in float that would be slower as integers. Estimated speed: %1 times that of fp32.",
                 nullptr, dropped)
                 .arg(costs.ofFloat().seconds / tradeoff.cost().seconds, 'f', 2));
    }
    m_draft.revisions = tradeoff.revisions();
}

void Tuner::refineWeights(const Draft& draft, Candidate& candidate, const Progress& progress)
{
    const auto noteBoth = [&](const auto& outcome) {
        if (m_techniques.errorCompensation)
            candidate.techniques.push_back(outcome("error_compensation", true));
        if (m_techniques.biasCorrection)
            candidate.techniques.push_back(outcome("bias_correction", false));
    };
    const auto noteUnused = [&](const Message& why) {
        noteBoth([&](const char* technique, bool) { return TechniqueOutcome{technique, false, why}; });
    };
    if (m_data.feeds.size() < fewestFeedsToFit) {
        noteUnused(Message::tr("It needs at least %1 calibration batches.").arg(fewestFeedsToFit));
        return;
    }

    CalibrationData data = within(m_data.forFitting(), fittingSeconds * 3 / 4, 9);
    std::ranges::copy(within(m_data.forChecking(), fittingSeconds / 4, 3).feeds, std::back_inserter(data.feeds));
    const FitOptions options{m_techniques.errorCompensation, m_techniques.biasCorrection, data.runtime.threads};
    RefinedWeights refined;
    Model written;
    double gain = 0;
    const Message failure = attempt(Message::tr("Fitting the weights"), [&] {
        refined = refineLayerByLayer(draft.model, draft.workload, candidate.plan, candidate.parameters, data, options,
                                     progress.part(0, 0.85));
        if (!refined.obstacle.isEmpty())
            return;
        written = draft.write(candidate.plan, refined.parameters);
        const double before = noiseOf(candidate.written, progress.part(0.85, 0.93));
        gain = gainDb(before, noiseOf(written, progress.part(0.93, 1)));
    });
    if (!failure.isEmpty() || !refined.obstacle.isEmpty()) {
        noteUnused(failure.isEmpty() ? refined.obstacle : failure);
        return;
    }
    if (!(gain > 0)) {
        noteUnused(Message::tr("Dropped: it lost %1 dB on calibration data.").arg(std::abs(gain), 'f', 1));
        return;
    }
    candidate.parameters = std::move(refined.parameters);
    candidate.written = std::move(written);
    noteBoth([&](const char* technique, bool rounding) {
        const int layers = rounding ? refined.compensatedLayers : refined.correctedBiases;
        return TechniqueOutcome{
            technique, layers > 0,
            Message::tr("Applied to %n layer(s). Rounding and biases together gained %1 dB on calibration data.",
                        nullptr, layers)
                .arg(gain, 'f', 1)};
    });
}

Candidate Tuner::build(const std::vector<Rule>& rules, const Progress& progress)
{
    Draft draft = m_draft.withRules(rules);
    Candidate candidate{.plan = draft.plan()};
    requireSomethingQuantized(candidate.plan, draft.model);

    // A revised plan seldom quantizes a value that the first did not, but then it needs a range.
    Observations missing;
    for (const auto& [value, activation] : candidate.plan.activations) {
        if (!draft.statistics.contains(value))
            missing[value].histogram = true;
    }
    if (!missing.empty())
        draft.statistics.merge(calibrate(draft.model, draft.workload, missing, m_data, progress.part(0, 0.05)));

    candidate.parameters = draft.nearestParameters(candidate.plan, progress.part(0, 0.05));
    candidate.written = draft.write(candidate.plan, candidate.parameters);
    if (m_techniques.fitsWeights())
        refineWeights(draft, candidate, progress.part(0.05, 1));
    candidate.reference = std::move(draft.model);
    return candidate;
}

std::optional<SearchOutcome> Tuner::search(const Progress& progress)
{
    if (!m_techniques.search)
        return std::nullopt;
    std::optional<SearchOutcome> outcome;
    const Message failure = attempt(Message::tr("Searching for a model that meets the target"), [&] {
        const CostModel costs(m_draft.model, m_draft.workload);
        const Trials trials = makeTrials(within(m_data, searchTrialSeconds, 16), progress.part(0, 0.1));
        Tradeoff tradeoff(m_draft, costs, noisesWhereItHurts(trials, progress.part(0.1, 0.2)),
                          m_techniques.weightNoise());
        const SearchRequest request{
            m_request.thresholds, m_request.settings.searchSeconds,
            [this](const std::vector<Rule>& rules, const Progress& own) { return build(rules, own); },
            m_request.onSearchPoint};
        outcome = searchForTarget(m_draft, costs, tradeoff, trials, request, progress.part(0.2, 1));
    });
    if (!outcome)
        note("search", false, failure);
    return outcome;
}

} // namespace ql
