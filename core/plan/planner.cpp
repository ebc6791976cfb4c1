#include "core/plan/planner.h"

#include "core/base/error.h"
#include "core/ops/existing_quantization.h"
#include "core/ops/operators.h"
#include "core/plan/graph_planner.h"
#include "core/plan/target_limits.h"
#include "core/plan/weight_bits.h"
#include "core/plan/whole_graph.h"
#include "core/scheme/techniques.h"

#include <algorithm>

namespace ql {
namespace {

constexpr size_t mostReasonsInError = 3;

bool mayUse16Bits(const Backend& backend, const Settings& settings)
{
    const auto asks = [](const NodeSettings& each) { return each.activationBits == 16; };
    const auto hasOnly16Bits = [](const Pattern& pattern) {
        return !pattern.formats.empty() && bitsPerElement(pattern.formats.front().input.type) == 16;
    };
    const bool mayWiden = isSwitchedOn(Technique::Search, settings) || isSwitchedOn(Technique::Sensitivity, settings);
    return backend.takes16BitActivations()
        && (mayWiden || asks(settings.defaults) || std::ranges::any_of(settings.rules, asks, &Rule::settings)
            || std::ranges::any_of(backend.patterns, hasOnly16Bits));
}

void noteOpenShapes(const Model& model, const Backend& backend, Plan& plan)
{
    for (const std::string& input : model.graph.inputs) {
        if (!model.graph.typeOf(input).staticShape()) {
            plan.notices.push_back(
                {"open_shape", Message::tr("%1 needs fixed shapes, and the input “%2” has an open dimension. Fix it "
                                           "before you deploy the model.")
                                   .arg(backend.name)
                                   .arg(input)});
        }
    }
}

void noteControlFlow(const Model& model, const Backend& backend, Plan& plan)
{
    Notice controlFlow{"control_flow",
                       Message::tr("%1 does not run If, Loop or Scan, which this model has.").arg(backend.name)};
    for (const Node& node : model.graph.nodes) {
        if (!backend.runsControlFlow && !node.subgraphs().empty())
            controlFlow.nodes.insert(controlFlow.nodes.end(), node.origins.begin(), node.origins.end());
    }
    if (!controlFlow.nodes.empty())
        plan.notices.push_back(std::move(controlFlow));
}

void noteWeightsWithoutBlocks(const Settings& settings, Plan& plan)
{
    const auto plain = std::ranges::count_if(plan.weights, [](const WeightPlan& weight) { return !weight.blocks; });
    if (plan.mode == Mode::Weights && settings.defaults.weightBits == 4 && 2 * plain > std::ssize(plan.weights)) {
        plan.notices.push_back(
            {"few_weights_in_blocks",
             Message::tr("%n weight(s) kept 8 bits. Only matrices and embedding tables whose rows suit the backend’s "
                         "blocks can have 4.",
                         nullptr, static_cast<int>(plain))});
    }
}

/// `prepared` is null for the provisional plan.
PlannedModel planModel(const Model* prepared, const Model& original, const Backend& backend, const Settings& settings,
                       Mode mode, const PlanRevisions& revisions, const Progress& progress)
{
    const RuleBook rules(original, settings);
    const ExistingQuantization existing = existingQuantization(original);
    const std::unordered_set<NodeId> quantized(existing.nodes.begin(), existing.nodes.end());
    const Model& model = prepared ? *prepared : original;
    const int opset = prepared ? model.opset() : std::max(model.opset(), minimumOpsetFor(backend, settings, mode));
    const bool usesBlocks = asksForBlocks(settings, backend, mode) && opset >= opsetForBlocks(backend);
    PlannedModel result =
        planGraphs({.model = model,
                    .backend = backend,
                    .settings = settings,
                    .mode = mode,
                    .revisions = revisions,
                    .rules = rules,
                    .quantizedAlready = quantized,
                    .isFinished = existing.any() && !existing.canBeCompleted(),
                    .folding = prepared ? Folding::Done : Folding::ToCome,
                    .opset = opset,
                    .sharedMatrices = usesBlocks ? std::optional(SharedMatrices(model.graph)) : std::nullopt,
                    .progress = progress});
    result.plan.notices = rules.unmatchedRules();
    // For a whole graph, a run fixes the shapes itself.
    if (backend.needsStaticShapes && (prepared || !quantizesWholeGraph(backend)))
        noteOpenShapes(model, backend, result.plan);
    noteControlFlow(model, backend, result.plan);
    noteWeightsWithoutBlocks(settings, result.plan);
    addNewNotices(result.plan.notices, caveatsOfBackend(result.plan, backend));
    return result;
}

/// Integer kernels rank above stored weights, those above float, and that above nothing to decide.
int standingOf(Precision precision)
{
    if (precision == Precision::NotApplicable || precision == Precision::Float)
        return precision == Precision::Float ? 1 : 0;
    return precision == Precision::WeightsOnly ? 2 : 3;
}

/// The commonest first. Those of layers with weights come before all others, as they are what the user misses.
std::vector<std::pair<const Reason*, int>> countFloatReasons(const Plan& plan, const Model& model)
{
    std::map<std::pair<bool, QString>, std::pair<const Reason*, int>> counts;
    forEachNode(model.graph, [&](const Node& node, const Graph&) {
        const auto found = plan.nodes.find(node.id);
        if (found == plan.nodes.end() || found->second.precision != Precision::Float)
            return;
        auto& [reason, count] = counts[{!hasTrait(node, op::Weighted), found->second.reason.message.english()}];
        reason = &found->second.reason;
        ++count;
    });
    std::vector<std::pair<const Reason*, int>> sorted;
    for (const auto& [key, entry] : counts) {
        if (key.first == counts.begin()->first.first)
            sorted.push_back(entry);
    }
    std::ranges::stable_sort(sorted, std::greater(), &std::pair<const Reason*, int>::second);
    return sorted;
}

int opsetOfMode(const Backend& backend, const Settings& settings, Mode mode)
{
    // A scale on each channel came with 13, and DynamicQuantizeLinear with 11.
    if (mode == Mode::Static)
        return mayUse16Bits(backend, settings) || quantizesWholeGraph(backend) ? 21 : 13;
    if (backend.weightsOnlyForm == WeightsOnlyForm::DequantizeLinear)
        return 13;
    if (mode == Mode::Dynamic)
        return backend.dynamicForm == DynamicForm::DequantizeLinear ? 13 : 11;
    return 7;
}

} // namespace

int minimumOpsetFor(const Backend& backend, const Settings& settings, Mode mode)
{
    return std::max(opsetOfMode(backend, settings, mode),
                    asksForBlocks(settings, backend, mode) ? opsetForBlocks(backend) : 0);
}

Mode effectiveMode(const Model& model, const Backend& backend, const Settings& settings, bool hasData)
{
    if (!settings.mode && backend.floatLayers == FloatLayers::None)
        return Mode::Static;
    if (!settings.mode && settings.defaults.weightBits && settings.minIntegerShare.value_or(0) == 0)
        return Mode::Weights;
    if (settings.mode || hasData)
        return settings.mode.value_or(Mode::Static);
    // Dynamic kernels pay where matrix products do most of the work.
    int balance = 0;
    forEachNode(model.graph, [&](const Node& node, const Graph&) {
        if (hasTrait(node, op::Weighted))
            balance += hasTrait(node, op::Convolution) ? -1 : 1;
    });
    const bool pays = balance > 0 && backend.supports(Mode::Dynamic);
    return pays || settings.minIntegerShare.value_or(0) > 0 ? Mode::Dynamic : Mode::Weights;
}

Plan provisionalPlan(const Model& original, const Backend& backend, const Settings& settings, Mode mode)
{
    Plan plan = planModel(nullptr, original, backend, settings, mode, {}, {}).plan;
    const NodePlan inFunction{
        Precision::Float,
        {"function", Message::tr("It is decided for each call, when a run has inlined the function.")}};
    for (const Function& function : original.functions)
        forEachNode(function.body, [&](const Node& node, const Graph&) { plan.nodes.emplace(node.id, inFunction); });
    return plan;
}

PrepareOptions prepareOptionsFor(const Model& original, const Backend& backend, const Settings& settings, Mode mode,
                                 const Progress& progress)
{
    return {.minimumOpset = std::max(minimumOpsetFor(backend, settings, mode),
                                     keepsFloat16(original, backend) ? firstHalfScaleOpset : 0),
            .fold = planModel(nullptr, original, backend, settings, mode, {}, progress).folds,
            .spellsOutLaterOperators = gainsFromOpset21(original, backend, mode),
            .forIntegersOnly = mode == Mode::Static && quantizesWholeGraph(backend)};
}

Plan makePlan(const Model& prepared, const Model& original, const Backend& backend, const Settings& settings, Mode mode,
              const PlanRevisions& revisions, const Progress& progress)
{
    return planModel(&prepared, original, backend, settings, mode, revisions, progress).plan;
}

std::map<NodeId, NodePlan> decisionsForOriginal(const Plan& plan, const Model& prepared, const Model& original)
{
    std::map<NodeId, NodePlan> decisions;
    forEachNode(prepared.graph, [&](const Node& node, const Graph&) {
        const auto planned = plan.nodes.find(node.id);
        if (planned == plan.nodes.end())
            return;
        for (const NodeId origin : node.origins) {
            const auto [entry, isNew] = decisions.emplace(origin, planned->second);
            if (!isNew && standingOf(planned->second.precision) > standingOf(entry->second.precision))
                entry->second = planned->second;
        }
    });
    const NodePlan gone{
        Precision::NotApplicable,
        {"constant", Message::tr("It gives a constant or changes nothing, and is gone from the prepared model.")}};
    forEachNode(original.graph, [&](const Node& node, const Graph&) { decisions.emplace(node.id, gone); });
    return decisions;
}

void requireSomethingQuantized(const Plan& plan, const Model& model)
{
    if (!plan.units.empty())
        return;
    if (const ExistingQuantization existing = existingQuantization(model); existing.any())
        throw alreadyQuantizedError(existing, model.path);

    const auto reasons = countFloatReasons(plan, model);
    Message cause = reasons.empty() ? Message::tr("Nothing would be quantized: no node computes with float32 data.")
                                    : Message::tr("Nothing would be quantized.");
    Message remedy = Message::tr("Change the settings that these reasons name, or choose another mode or backend.");
    for (const auto& [reason, count] : std::span(reasons).first(std::min(reasons.size(), mostReasonsInError)))
        cause = Message::tr("%1 %n node(s): %2", nullptr, count).arg(cause).arg(reason->message);
    if (!reasons.empty() && reasons.front().first->fix)
        remedy = Message::tr("%1, or choose another backend.").arg(reasons.front().first->fixCaption);
    throw Error(ErrorKind::NothingToQuantize, model.path, cause, remedy);
}

} // namespace ql
