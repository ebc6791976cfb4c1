#include "core/quantize/quantizer.h"

#include "core/base/memory.h"
#include "core/base/parallel.h"
#include "core/calibrate/continuations.h"
#include "core/model/model_io.h"
#include "core/plan/weight_bits.h"
#include "core/quantize/decoder_mode.h"
#include "core/quantize/first_draft.h"
#include "core/quantize/float16_layers.h"
#include "core/quantize/merged_decoder.h"
#include "core/quantize/speed_choice.h"
#include "core/quantize/test_run.h"
#include "core/quantize/tuning.h"
#include "core/runtime/background_call.h"

namespace ql {
namespace {

/// Puts the outcomes in a fixed order, and says of every other technique why it was not applied.
void completeTechniques(Quantized& result, const QuantizeRequest& request, const Draft& draft)
{
    const auto whyUnused = [&](const TechniqueInfo& info) {
        if (!isSwitchedOn(info.technique, request.settings))
            return Message::tr("Switched off.");
        if (!draft.suits(info.technique))
            return Message::tr("Not used in this mode.");
        return request.calibration ? Message::tr("The model has no place where it would help.")
                                   : Message::tr("It needs calibration samples.");
    };

    std::vector<TechniqueOutcome> all;
    for (const TechniqueInfo& info : allTechniques()) {
        const auto found = std::ranges::find(result.techniques, info.key, &TechniqueOutcome::technique);
        all.push_back(found != result.techniques.end() ? *found : TechniqueOutcome{info.key, false, whyUnused(info)});
    }
    result.techniques = std::move(all);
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

std::optional<double> integerShareOf(const Plan& plan, const CostModel& costs)
{
    if (costs.totalMacs() == 0)
        return std::nullopt;
    return static_cast<double>(costs.of(plan).integerMacs) / static_cast<double>(costs.totalMacs());
}

RefusedUnits refusedUnitsOf(const Draft& suspect, const Progress& progress)
{
    return findRefusedUnits(suspect, [&, tried = suspect](const PlanRevisions& revisions) mutable {
        tried.revisions = revisions;
        return tried.written(progress);
    });
}

/// Moves the finished candidate into the result, with the settings that repeat it.
void completeResult(Tuning& tuning, const Progress& progress)
{
    Quantized& result = tuning.result;
    Draft& draft = tuning.draft;
    Candidate& chosen = tuning.finished.value();
    const std::vector<Rule>& searchRules = tuning.searchRules;
    progress.throwIfCancelled();
    result.model = std::move(chosen.written);
    makeNodeNamesUnique(result.model);
    progress.throwIfCancelled();
    result.reference = std::move(chosen.reference);
    if (tuning.holdsShare())
        result.plannedIntegerShare = integerShareOf(chosen.plan, tuning.costs());
    result.sensitivity = tuning.ranking.rankedFor(chosen.plan);
    result.plan = std::move(chosen.plan);
    result.flatBeyond = std::move(draft.flatBeyond);
    result.parameters = std::move(chosen.parameters);
    result.notices.insert(result.notices.end(), result.plan.notices.begin(), result.plan.notices.end());
    result.techniques.insert(result.techniques.end(), chosen.techniques.begin(), chosen.techniques.end());
    completeTechniques(result, tuning.request, draft);

    result.settings = draft.settings;
    if (!tuning.mayFallBack)
        result.settings.mode = draft.mode;
    result.settings.rules.insert(result.settings.rules.end(), searchRules.begin(), searchRules.end());
    if (!result.search.empty() && (!searchRules.empty() || tuning.searchEnd == Tuning::SearchEnd::Stopped))
        result.settings.techniques[Technique::Search] = false;
}

/// The next attempt is in another mode.
struct OtherMode {
    Mode mode;
    Notice why;
    Timings timings;
    /// How far the attempt had come.
    double progress = 0;
};

OtherMode weightsInFloatKernels(const Message& why, const Draft& draft, double progress)
{
    return {Mode::Weights, {kinds::noSpeedFromIntegers, why, Severity::Information}, draft.settings.timings, progress};
}

/// With `mayTakeDynamic`, the request's blocks are only a decoder's default.
std::variant<Quantized, RefusedUnits, OtherMode> attemptQuantization(const Model& original, const Backend& backend,
                                                                     const QuantizeRequest& request,
                                                                     bool mayTakeDynamic, const RefusedUnits& refused,
                                                                     const Progress& progress)
{
    // Without data, little is left to do after the preparation.
    const double prepared = request.calibration ? 0.08 : 0.55;
    const double decided = mayTakeDynamic && request.calibration ? 0.35 : prepared;
    const double tuned = request.calibration ? 0.95 : 0.85;

    Quantized result;
    Draft draft = makeFirstDraft(original, backend, request, result.notices,
                                 progress.stage(Message::tr("Preparing the model"), 0, prepared));
    const auto releaseDraft = releaseOnCancel(draft, progress);
    keepInFloat(refused, draft, result.notices);
    const std::optional<MergedDecoder> merged = MergedDecoder::takeFirstPass(draft, request.calibration != nullptr);

    Tuning tuning(draft, request, result, progress.part(prepared, prepared));
    if (const Message why = whyNotEstimatedFaster(tuning); !why.isEmpty())
        return weightsInFloatKernels(why, draft, prepared);
    if (mayTakeDynamic) {
        const auto [takesDynamic, why] =
            measureDecoderMode(tuning, progress.stage(Message::tr("Choosing the mode"), prepared, decided));
        const Notice notice{"mode_chosen", why, Severity::Information};
        if (takesDynamic)
            return OtherMode{Mode::Dynamic, notice, draft.settings.timings, decided};
        if (!why.isEmpty())
            result.notices.push_back(notice);
    }
    const auto releaseChosen = releaseOnCancel(tuning.finished, progress);
    runSteps(tuning, progress.part(decided, tuned));
    Candidate& chosen = tuning.finished.value();
    if (merged)
        merged->restore(draft, chosen, tuning.searchRules, progress.part(tuned, tuned));

    returnFreedMemory();
    const Progress trying = progress.stage(Message::tr("Trying the quantized model"), tuned, 1);
    try {
        testRun(chosen.written, draft);
        if (const Message why = whyFinalistLoses(tuning, trying); !why.isEmpty())
            return weightsInFloatKernels(why, draft, 1);
    } catch (const SessionError& error) {
        if (!refused.empty())
            throw;
        qInfo("Looking for the nodes that the runtime refuses: %s", error.what());
        RefusedUnits found = refusedUnitsOf(draft.withRules(tuning.searchRules), trying.part(0, 0));
        if (found.empty())
            throw;
        return found;
    }

    restoreFloat16Layers(chosen.written, draft, result.notices, trying.part(1, 1));
    completeResult(tuning, progress);
    return result;
}

bool hasPrompts(const QuantizeRequest& request)
{
    return request.calibration && request.calibration->prompting();
}

Quantized attemptUntilDone(const Model& original, const Backend& backend, QuantizeRequest request,
                           const Progress& progress)
{
    const Settings asked = request.settings;
    request.settings = withDefaultsOfDecoder(
        original, hasPrompts(request) || request.taskChoice.task == Task::Generation, backend, asked);
    bool mayTakeDynamic = request.settings.defaults.weightBits != asked.defaults.weightBits;
    RefusedUnits refused;
    Notices notices;
    // Room is left for the second attempt.
    double from = 0;
    double to = leavesKernelsOpen(request) ? 0.8 : 1;
    // The mode changes once at most, and in each the runtime may refuse nodes once.
    for (;;) {
        auto outcome =
            attemptQuantization(original, backend, request, mayTakeDynamic, refused, progress.part(from, to));
        if (auto* result = std::get_if<Quantized>(&outcome)) {
            result->notices.insert(result->notices.begin(), notices.begin(), notices.end());
            return std::move(*result);
        }
        if (const auto* other = std::get_if<OtherMode>(&outcome)) {
            request.settings = asked;
            request.settings.mode = other->mode;
            request.settings.timings = other->timings;
            mayTakeDynamic = false;
            notices.push_back(other->why);
            refused.clear();
            from = other->progress * std::exchange(to, 1);
        } else {
            refused = std::get<RefusedUnits>(std::move(outcome));
        }
    }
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
    const double continued = hasPrompts(request) ? 0.15 : 0;
    if (hasPrompts(request)) {
        request.calibration = withContinuations(
            request.calibration, original, budgetOf(request.settings).continuedTokens, request.runtime,
            progress.stage(Message::tr("Continuing the prompts with the float model"), 0, continued));
        if (request.settings.defaults.weightBits && !request.thresholds.minScore)
            request.thresholds.minScore = defaultDivergenceLimit(*request.settings.defaults.weightBits);
    }
    try {
        return attemptUntilDone(original, backend, request, progress.part(continued, 1));
    } catch (const SessionError&) {
        const Message cause = causeOfOwnFailure();
        requireOriginalRuns(original, request, progress.part(0, 0));
        throw Error(ErrorKind::Internal, original.path, Message::tr("The model itself is sound. %1").arg(cause),
                    Message::tr("Try another mode or backend, and please report this, with the log."));
    }
}

} // namespace ql
