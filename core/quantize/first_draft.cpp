#include "core/quantize/first_draft.h"

#include "core/base/error.h"
#include "core/calibrate/value_checks.h"
#include "core/data/decoding/prompting.h"
#include "core/model/model_io.h"
#include "core/ops/existing_quantization.h"
#include "core/plan/format_choice.h"
#include "core/plan/planner.h"
#include "core/plan/whole_graph.h"
#include "core/quantize/fixed_inputs.h"
#include "core/quantize/test_run.h"
#include "core/runtime/kernels.h"
#include "core/runtime/newer_opsets.h"

namespace ql {
namespace {

/// Whether preparation left every node and weight as it was, so that there is nothing to check.
bool isUntouched(const Model& original, const Model& prepared)
{
    const auto sameNode = [](const Node& left, const Node& right) {
        return left.id == right.id && left.op == right.op && left.inputs == right.inputs
            && left.outputs == right.outputs && left.subgraphs().empty();
    };
    const auto isOriginal = [&](const auto& entry) {
        const Tensor* before = original.graph.initializer(entry.first);
        return before != nullptr && before->storage() == entry.second.storage();
    };
    return original.opset() == prepared.opset()
        && std::ranges::equal(original.graph.nodes, prepared.graph.nodes, sameNode)
        && std::ranges::all_of(prepared.graph.initializers, isOriginal);
}

bool hasUnknownTypes(const Graph& graph)
{
    return std::ranges::any_of(graph.nodes, [&](const Node& node) {
        return !node.output(0).empty() && graph.typeOf(node.output(0)) == ValueType();
    });
}

/// Absent where the model does not run on them.
std::optional<NamedTensors> madeUpInputs(const Draft& draft, const QuantizeRequest& request, Message& obstacle)
{
    try {
        NamedTensors inputs = syntheticInputs(*draft.original, request.inputShapes);
        Session(*draft.original, draft.runtime,
                {.optimization = SessionOptions::Optimization::None, .prepackWeights = false})
            .run(inputs);
        releasePages(*draft.original);
        return inputs;
    } catch (const Error& error) {
        obstacle = error.cause();
        return std::nullopt;
    }
}

/// `draft.model` is the one to prepare.
Prepared prepareAndCheck(const Draft& draft, const PrepareOptions& options, const Message& whyNoExample,
                         const Progress& progress)
{
    Prepared prepared = prepareModel(draft.model, options, draft.runtime, progress.part(0, 0.55));
    if (isUntouched(*draft.original, prepared.model))
        return prepared;
    if (!draft.example) {
        prepared.notices.push_back(
            {"preparation_not_checked",
             Message::tr("The float rewrites were not checked, because the model does not run on made-up inputs. "
                         "Give samples or input shapes. %1")
                 .arg(whyNoExample)});
    } else if (!requireSameOutputs(*draft.original, prepared.model, *draft.example, draft.runtime,
                                   progress.part(0.55, 1))) {
        prepared.notices.push_back(
            {"preparation_not_checked",
             Message::tr("The float rewrites were not checked, because the model draws random numbers.")});
    }
    return prepared;
}

/// Where the rewritten model fails its check, it goes on without the folds, or nearer to its own opset, or both.
Prepared prepareAsFarAsPossible(const Draft& draft, const Message& whyNoExample, const Progress& progress)
{
    const PrepareOptions wanted =
        prepareOptionsFor(*draft.original, *draft.backend, draft.settings, draft.mode, progress);
    const int own = std::min(draft.original->opset(), runtimeOpset);
    const int highest = std::max(own, wanted.minimumOpset);
    std::vector<PrepareOptions> attempts;
    for (const int opset :
         std::set<int, std::greater<>>{highest, std::clamp(firstPerChannelOpset, own, highest), own}) {
        PrepareOptions attempt = wanted;
        attempt.minimumOpset = opset;
        attempt.forIntegersOnly &= opset == highest;
        attempts.push_back(attempt);
        if (!std::exchange(attempt.fold, {}).empty())
            attempts.push_back(attempt);
        if (own > lastFusedOpset && std::exchange(attempt.spellsOutLaterOperators, false)) {
            attempt.fold = wanted.fold;
            attempts.push_back(attempt);
        }
    }

    Message why;
    for (size_t at = 0;; ++at) {
        try {
            Prepared prepared = prepareAndCheck(draft, attempts[at], whyNoExample, progress);
            if (attempts[at].fold.size() < wanted.fold.size())
                prepared.notices.push_back(
                    {"not_folded", Message::tr("Nothing was folded into the weights. %1").arg(why)});
            if (attempts[at].minimumOpset < highest) {
                prepared.notices.push_back(
                    {"opset_kept", Message::tr("The model was not raised to opset %1, which limits how finely it is "
                                               "quantized. %2")
                                       .arg(highest)
                                       .arg(why)});
            }
            if (wanted.spellsOutLaterOperators && !attempts[at].spellsOutLaterOperators
                && prepared.model.opset() > lastFusedOpset)
                prepared.notices.push_back({"opset_kept", laterOpsetKept(why)});
            return prepared;
        } catch (const std::exception&) {
            why = causeOfOwnFailure();
            if (at + 1 == attempts.size())
                throw;
        }
    }
}

/// Only where the backend asks for them.
Prepared prepareInFixedShapes(Draft& draft, const QuantizeRequest& request, const Message& whyNoExample,
                              const Progress& progress)
{
    if (request.calibration && draft.backend->needsStaticShapes && quantizesWholeGraph(*draft.backend)) {
        Notices fixed;
        draft.model = withInputsFixed(*draft.original, *request.calibration, fixed, progress.part(0, 0));
        try {
            Prepared prepared = prepareAsFarAsPossible(draft, whyNoExample, progress);
            prepared.notices.insert(prepared.notices.begin(), fixed.begin(), fixed.end());
            return prepared;
        } catch (const std::exception&) {
            // The sizes may not suit a branch that the samples do not take, and the runtime then refuses the model.
            progress.throwIfCancelled();
            const auto hasBody = [](const Node& node) { return !node.subgraphs().empty(); };
            if (fixed.empty() || std::ranges::none_of(draft.model.graph.nodes, hasBody))
                throw;
        }
    }
    draft.model = *draft.original;
    return prepareAsFarAsPossible(draft, whyNoExample, progress);
}

} // namespace

Draft makeFirstDraft(const Model& original, const Backend& backend, const QuantizeRequest& request, Notices& notices,
                     const Progress& progress)
{
    if (const ExistingQuantization existing = existingQuantization(original); existing.canBeCompleted()) {
        notices.push_back({"partly_quantized",
                           Message::tr("%1 Those layers were left as they are, and the figures compare with this file, "
                                       "not with the float model that it was made from.")
                               .arg(existing.description())});
    } else if (existing.any()) {
        throw alreadyQuantizedError(existing, original.path);
    }
    requireWeights(original);
    requireOperators(original, request.runtime);
    std::ranges::copy_if(original.notices, std::back_inserter(notices),
                         [](const Notice& notice) { return notice.kind == kinds::weightsListedAsInputs; });

    Draft draft{&original, &backend, request.settings,
                effectiveMode(original, backend, request.settings, request.calibration != nullptr), request.runtime};
    std::erase_if(draft.settings.rules, [](const Rule& rule) { return rule.fromSearch; });
    if (draft.mode != Mode::Static && backend.floatLayers == FloatLayers::None) {
        throw Error(ErrorKind::Usage, original.path,
                    Message::tr("%1 runs nothing in float, so it needs static quantization.").arg(backend.name),
                    Message::tr("Give calibration samples, and name no other mode."));
    }
    if (draft.mode == Mode::Static && !request.calibration) {
        throw Error(ErrorKind::Usage, original.path, Message::tr("Static quantization needs calibration samples."),
                    backend.supports(Mode::Dynamic) && backend.supports(Mode::Weights)
                        ? Message::tr("Give some, or choose the dynamic or the weights mode.")
                        : Message::tr("Give some."));
    }

    if (request.calibration && request.calibration->prompting())
        draft.decoder = request.calibration->prompting()->decoder;
    Message whyNoExample;
    draft.example =
        request.calibration ? request.calibration->feed(0).inputs : madeUpInputs(draft, request, whyNoExample);
    Prepared prepared = prepareInFixedShapes(draft, request, whyNoExample, progress.part(0, 0.9));
    draft.model = std::move(prepared.model);
    notices.insert(notices.end(), prepared.notices.begin(), prepared.notices.end());
    if (request.calibration || (draft.example && hasUnknownTypes(draft.model.graph)))
        draft.workload = measureWorkload(draft.model, *draft.example, request.runtime);

    ValueFindings findings;
    const Plan widest = draft.widestPlan();
    checkWeights(draft.model, widest, findings);
    draft.revisions = std::move(findings.revisions);
    notices.insert(notices.end(), findings.notices.begin(), findings.notices.end());
    const bool isWidest = draft.settings.rules.empty() && draft.revisions.keepFloat.empty();
    const Plan plan = isWidest ? widest : draft.plan();
    requireWholeGraph(plan, draft.model, backend);
    requireSomethingQuantized(plan, draft.model);
    return draft;
}

} // namespace ql
