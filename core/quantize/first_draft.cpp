#include "core/quantize/first_draft.h"

#include "core/base/error.h"
#include "core/calibrate/value_checks.h"
#include "core/model/existing_quantization.h"
#include "core/model/model_io.h"
#include "core/model/operator_traits.h"
#include "core/plan/planner.h"
#include "core/runtime/kernels.h"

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

/// Made-up inputs stand in for data, where the model accepts them.
void checkWithoutData(Draft& draft, const QuantizeRequest& request, bool rewritten, Notices& notices,
                      const Progress& progress)
{
    const bool learns = hasUnknownTypes(draft.model.graph);
    if (!rewritten && !learns)
        return;
    NamedTensors inputs;
    try {
        inputs = syntheticInputs(*draft.original, request.inputShapes);
        Session(*draft.original, request.runtime,
                {.optimization = SessionOptions::Optimization::None, .prepackWeights = false})
            .run(inputs);
    } catch (const Error& error) {
        notices.push_back(
            {"preparation_not_checked",
             Message::tr("The float rewrites were not checked, because the model does not run on made-up inputs. "
                         "Give samples or input shapes. %1")
                 .arg(error.cause())});
        return;
    }
    if (rewritten)
        requireSameOutputs(*draft.original, draft.model, {inputs}, request.runtime, progress);
    if (learns)
        draft.workload = measureWorkload(draft.model, inputs, request.runtime);
}

} // namespace

Draft makeFirstDraft(const Model& original, const Backend& backend, const QuantizeRequest& request, Notices& notices,
                     const Progress& progress)
{
    requireNotQuantized(original);
    requireWeights(original);
    requireOperators(original, request.runtime);

    Draft draft{&original, &backend, request.settings,
                effectiveMode(original, request.settings, request.calibration != nullptr)};
    std::erase_if(draft.settings.rules, [](const Rule& rule) { return rule.fromSearch; });
    if (draft.mode == Mode::Static && !request.calibration) {
        throw Error(ErrorKind::Usage, original.path, Message::tr("Static quantization needs calibration samples."),
                    Message::tr("Give some, or choose the dynamic or the weights mode."));
    }

    Prepared prepared = prepareModel(original, prepareOptionsFor(original, backend, draft.settings, draft.mode),
                                     request.runtime, progress.part(0, 0.5));
    draft.model = std::move(prepared.model);
    notices.insert(notices.end(), prepared.notices.begin(), prepared.notices.end());

    const bool rewritten = !isUntouched(original, draft.model);
    bool random = false;
    forEachNode(original.graph, [&](const Node& node, const Graph&) { random = random || isRandom(node); });
    if (rewritten && random) {
        notices.push_back(
            {"preparation_not_checked",
             Message::tr("The float rewrites were not checked, because the model draws random numbers.")});
    }
    if (request.calibration) {
        const NamedTensors inputs = request.calibration->feed(0).inputs;
        if (rewritten)
            requireSameOutputs(original, draft.model, {inputs}, request.runtime, progress.part(0.5, 0.9));
        draft.workload = measureWorkload(draft.model, inputs, request.runtime);
    } else {
        checkWithoutData(draft, request, rewritten, notices, progress.part(0.5, 0.9));
    }

    ValueFindings findings;
    checkWeights(draft.model, draft.widestPlan(), findings);
    draft.revisions = std::move(findings.revisions);
    notices.insert(notices.end(), findings.notices.begin(), findings.notices.end());
    requireSomethingQuantized(draft.plan(), draft.model);
    return draft;
}

} // namespace ql
