#include "core/quantize/quantizer.h"

#include "core/base/memory.h"
#include "core/base/parallel.h"
#include "core/model/model_io.h"
#include "core/plan/planner.h"
#include "core/quantize/first_draft.h"
#include "core/quantize/test_run.h"
#include "core/quantize/tuner.h"
#include "core/runtime/background_call.h"

#include <QDebug>

#include <array>

namespace ql {
namespace {

/// Hands out stages one after the other, each with its usual share of the time.
class StageClock {
public:
    StageClock(const Progress& progress, double total)
        : m_progress(progress)
        , m_total(total)
    {
    }

    Progress next(const Message& name, double weight)
    {
        const double from = std::exchange(m_done, m_done + weight);
        if (weight == 0)
            return m_progress.part(from / m_total, from / m_total);
        returnFreedMemory();
        qDebug().noquote() << name.english();
        return m_progress.stage(name, from / m_total, m_done / m_total);
    }

private:
    const Progress& m_progress;
    double m_total;
    double m_done = 0;
};

struct StageWeights {
    double prepare = 1;
    double rescale = 0;
    double calibrate = 0;
    double ranges = 0;
    double revise = 0;
    double build = 0.5;
    double testRun = 0.3;

    double total() const { return prepare + rescale + calibrate + ranges + revise + build + testRun; }
};

StageWeights stageWeights(const QuantizeRequest& request, const ActiveTechniques& techniques, Mode mode)
{
    if (!request.calibration)
        return {};
    const bool isStatic = mode == Mode::Static;
    const double build = techniques.fitsWeights() ? 9 : 0.5;
    return {.rescale = techniques.rescales() && mode != Mode::Weights ? 4.0 : 0,
            .calibrate = isStatic ? 5.0 : 0,
            .ranges = isStatic && techniques.rangeSearch ? 2.0 : 0,
            .revise = techniques.sensitivity || techniques.search ? 4.0 : 0,
            .build = techniques.search ? 3 * build + 4 : build};
}

void recordSearch(SearchOutcome& search, Quantized& result)
{
    const int changed = static_cast<int>(search.rules.size());
    const Message missed = search.stoppedEarly ? Message::tr("The search was stopped before it met the target with a "
                                                             "safe margin. This is the closest model that it found.")
                                               : Message::tr("No model with integer layers met the target with a safe "
                                                             "margin on calibration data. This is the closest.");
    result.techniques.push_back(
        {"search", true,
         search.met ? Message::tr("Met the target on calibration data by changing %n layer(s).", nullptr, changed)
                    : missed});
    if (!search.met)
        result.notices.push_back({"target_not_met", missed});
    result.search = std::move(search.points);
}

/// Puts the outcomes in a fixed order, and says of every other technique why it was not applied.
void completeTechniques(Quantized& result, const ActiveTechniques& active, bool hasData, Mode mode)
{
    struct Entry {
        const char* key;
        bool on;
        bool suitsMode;
    };
    const bool isStatic = mode == Mode::Static;
    const std::array entries{Entry{"structure", active.structure, isStatic},
                             Entry{"equalization", active.equalization, mode != Mode::Weights},
                             Entry{"outlier_migration", active.outlierMigration, mode != Mode::Weights},
                             Entry{"range_search", active.rangeSearch, isStatic},
                             Entry{"sensitivity", active.sensitivity, true},
                             Entry{"cost_model", active.costModel, isStatic},
                             Entry{"error_compensation", active.errorCompensation, true},
                             Entry{"bias_correction", active.biasCorrection, true},
                             Entry{"search", active.search, true}};
    const auto whyUnused = [&](const Entry& entry) {
        if (!entry.on)
            return Message::tr("Switched off.");
        if (!entry.suitsMode)
            return Message::tr("Not used in this mode.");
        return hasData ? Message::tr("The model has no place where it would help.")
                       : Message::tr("It needs calibration samples.");
    };

    std::vector<TechniqueOutcome> all;
    for (const Entry& entry : entries) {
        const auto found = std::ranges::find(result.techniques, entry.key, &TechniqueOutcome::technique);
        all.push_back(found != result.techniques.end() ? *found : TechniqueOutcome{entry.key, false, whyUnused(entry)});
    }
    result.techniques = std::move(all);
}

Candidate buildWithoutData(const Draft& draft, const Progress& progress)
{
    Candidate candidate{draft.model, draft.plan()};
    candidate.parameters = draft.nearestParameters(candidate.plan, progress);
    candidate.written = draft.write(candidate.plan, candidate.parameters);
    return candidate;
}

/// The units that the runtime would not run, for the next attempt to leave in float.
using RefusedUnits = std::map<NodeId, Reason>;

void keepInFloat(const RefusedUnits& refused, Draft& draft, Notices& notices)
{
    if (refused.empty())
        return;
    Notice notice{"runtime_refused",
                  Message::tr("%n node(s) stayed in float. %1", nullptr, static_cast<int>(refused.size()))
                      .arg(refused.begin()->second.message)};
    forEachNode(draft.model.graph, [&](const Node& node, const Graph&) {
        if (refused.contains(node.id))
            notice.nodes.insert(notice.nodes.end(), node.origins.begin(), node.origins.end());
    });
    notices.push_back(std::move(notice));
    draft.revisions.keepFloat.insert(refused.begin(), refused.end());
}

std::variant<Quantized, RefusedUnits> attemptQuantization(const Model& original, const Backend& backend,
                                                          const QuantizeRequest& request, const RefusedUnits& refused,
                                                          const Progress& progress)
{
    const ActiveTechniques techniques(request.settings);
    const StageWeights weights =
        stageWeights(request, techniques, effectiveMode(original, request.settings, request.calibration != nullptr));
    StageClock stages(progress, weights.total());

    Quantized result;
    Draft draft = makeFirstDraft(original, backend, request, result.notices,
                                 stages.next(Message::tr("Preparing the model"), weights.prepare));
    const auto releaseDraft = releaseOnCancel(draft, progress);
    keepInFloat(refused, draft, result.notices);
    std::vector<Rule> searchRules;
    std::ranges::copy_if(request.settings.rules, std::back_inserter(searchRules), &Rule::fromSearch);

    const Message rounding = Message::tr("Rounding the weights");
    Candidate chosen;
    const auto releaseChosen = releaseOnCancel(chosen, progress);
    if (request.calibration) {
        Tuner tuner(draft, request, result);
        tuner.rescaleChannels(stages.next(Message::tr("Evening out the channels"), weights.rescale));
        tuner.calibrateRanges(stages.next(Message::tr("Calibrating"), weights.calibrate));
        tuner.searchRanges(stages.next(Message::tr("Choosing ranges"), weights.ranges));
        tuner.revisePlan(stages.next(Message::tr("Ranking the layers"), weights.revise));
        const Progress building = stages.next(
            techniques.search ? Message::tr("Searching for a model that meets the target") : rounding, weights.build);
        if (std::optional<SearchOutcome> search = tuner.search(building)) {
            recordSearch(*search, result);
            chosen = std::move(search->chosen);
            searchRules = std::move(search->rules);
        } else {
            chosen = tuner.build(searchRules, building);
        }
    } else {
        chosen = buildWithoutData(draft.withRules(searchRules), stages.next(rounding, weights.build));
        requireSomethingQuantized(chosen.plan, chosen.reference);
    }

    const Progress trying = stages.next(Message::tr("Trying the quantized model"), weights.testRun);
    try {
        testRun(chosen.written, draft);
    } catch (const SessionError& error) {
        if (!refused.empty())
            throw;
        qInfo("Looking for the nodes that the runtime refuses: %s", error.what());
        const Draft suspect = draft.withRules(searchRules);
        RefusedUnits found = findRefusedUnits(suspect, [&, tried = suspect](const PlanRevisions& revisions) mutable {
            tried.revisions = revisions;
            return buildWithoutData(tried, trying.part(0, 0)).written;
        });
        if (found.empty())
            throw;
        return found;
    }

    progress.throwIfCancelled();
    result.model = std::move(chosen.written);
    makeNodeNamesUnique(result.model);
    progress.throwIfCancelled();
    result.reference = std::move(chosen.reference);
    result.plan = std::move(chosen.plan);
    result.parameters = std::move(chosen.parameters);
    result.notices.insert(result.notices.end(), result.plan.notices.begin(), result.plan.notices.end());
    result.techniques.insert(result.techniques.end(), chosen.techniques.begin(), chosen.techniques.end());
    completeTechniques(result, techniques, request.calibration != nullptr, draft.mode);

    result.settings = draft.settings;
    result.settings.mode = draft.mode;
    result.settings.rules.insert(result.settings.rules.end(), searchRules.begin(), searchRules.end());
    if (techniques.search)
        result.settings.techniques.search = false;
    return result;
}

/// Throws the runtime's error, worded for the user, where it is their own model that does not load or run.
void requireOriginalRuns(const Model& original, const QuantizeRequest& request, const Progress& progress)
{
    const Session session(original, request.runtime, {.prepackWeights = false});
    parallelFor(request.calibration ? request.calibration->feedCount() : 0, request.runtime.threads, progress,
                [&](size_t feed) { session.run(request.calibration->feed(feed).inputs); });
}

} // namespace

Quantized quantizeModel(const Model& original, const Backend& backend, const QuantizeRequest& given,
                        const Progress& progress)
{
    QuantizeRequest request = given;
    request.runtime.job = progress;
    try {
        auto outcome = attemptQuantization(original, backend, request, {}, progress);
        if (const auto* refused = std::get_if<RefusedUnits>(&outcome))
            outcome = attemptQuantization(original, backend, request, *refused, progress);
        return std::get<Quantized>(std::move(outcome));
    } catch (const SessionError&) {
        const Message cause = causeOfOwnFailure();
        requireOriginalRuns(original, request, progress.part(0, 0));
        throw Error(ErrorKind::Internal, original.path, Message::tr("The model itself is sound. %1").arg(cause),
                    Message::tr("Try another mode or backend, and please report this, with the log."));
    }
}

} // namespace ql
