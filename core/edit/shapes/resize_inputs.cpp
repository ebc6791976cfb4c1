#include "core/edit/shapes/resize_inputs.h"

#include "core/edit/edits.h"
#include "core/edit/shapes/carry_sizes.h"
#include "core/model/shapes.h"
#include "core/ops/operator_table.h"
#include "core/passes/passes.h"

#include <algorithm>
#include <ranges>

namespace ql {
namespace {

constexpr int mostSizeWalks = 64;
/// Of the tries that get no further.
constexpr int mostFruitlessRuns = 6;
/// In one tensor. A run needs several such at a time.
constexpr std::int64_t mostElementsRun = std::int64_t{1} << 26;

std::unordered_map<std::string, ValueType> typesAtOldSize(Model model, const SizeRequest& request,
                                                          const EditContext& context)
{
    // Without a run, what the file declares is all that is known of a custom operator.
    if (!request.failureOfOriginal)
        forgetInnerSizes(model);
    inferShapes(model, {.inputs = request.change.before}, context.progress);
    std::vector<std::string> unknown;
    for (const Node& node : model.graph.nodes) {
        std::ranges::copy_if(node.outputs, std::back_inserter(unknown), [&](const std::string& name) {
            const ValueType type = model.graph.typeOf(name);
            return !name.empty() && type.compound.empty() && !type.staticShape();
        });
    }
    if (!unknown.empty() && !request.failureOfOriginal) {
        const TrialRuns run = runOnMadeUpInputs(model, request.change.before, context, unknown);
        for (size_t at = 0; !run.failure && at < unknown.size(); ++at) {
            if (!run.values.front()[at].isNull())
                model.graph.types[unknown[at]] = typeOfTensor(run.values.front()[at]);
        }
    }
    return std::move(model.graph.types);
}

bool valuesDecideShapes(const Model& model)
{
    bool found = false;
    forEachNode(model.graph,
                [&](const Node& node, const Graph&) { found = found || hasTrait(node, op::Sifts) || node.is("Loop"); });
    return found;
}

/// An output's size that inference could not tell, judging by the runs and by what the original declared.
Dimension sizeFromRuns(const Shape& sizes, const Dimension& old, const Model& original, const ResizedModel& resized,
                       bool isStatic)
{
    if (!sizes.empty() && std::ranges::count(sizes, sizes.front()) == std::ssize(sizes) && (old.isKnown() || isStatic))
        return {.size = sizes.front()};
    const InputDimensions declared = declaredDimensions(resized.model);
    const std::vector<NamedTensors>& feeds = resized.verdict.runs.inputs;
    for (size_t input = 0; sizes.size() > 1 && input < feeds.front().size(); ++input) {
        const std::vector<Dimension> dimensions = valueIn(declared, feeds.front()[input].first);
        for (size_t axis = 0; axis < dimensions.size(); ++axis) {
            const auto sizeIn = [&](const NamedTensors& feed) { return feed[input].second.shape()[axis]; };
            if (std::ranges::equal(sizes, feeds, {}, {}, sizeIn) && std::ranges::min(sizes) != std::ranges::max(sizes))
                return dimensions[axis];
        }
    }
    const auto namesIt = [&](const Model& model) {
        return std::ranges::count(symbolicDimensions(model), old.symbol) > 0;
    };
    return old.isKnown() || (namesIt(original) && !namesIt(resized.model)) ? Dimension() : old;
}

void completeOutputTypes(ResizedModel& resized, const Model& original)
{
    Graph& graph = resized.model.graph;
    const bool isStatic =
        !valuesDecideShapes(original) && std::ranges::all_of(graph.inputs, [&](const std::string& input) {
            return graph.typeOf(input).staticShape().has_value();
        });
    for (size_t output = 0; output < graph.outputs.size(); ++output) {
        auto& dimensions = graph.types[graph.outputs[output]].dimensions;
        std::vector<Dimension> old =
            original.graph.typeOf(graph.outputs[output]).dimensions.value_or(std::vector<Dimension>());
        for (size_t axis = 0; dimensions && axis < dimensions->size(); ++axis) {
            old.resize(dimensions->size());
            Shape sizes;
            for (const std::vector<Tensor>& run : resized.verdict.runs.values) {
                if (run[output].shape().size() == dimensions->size())
                    sizes.push_back(run[output].shape()[axis]);
            }
            if ((*dimensions)[axis] == Dimension())
                (*dimensions)[axis] = sizeFromRuns(sizes, old[axis], original, resized, isStatic);
        }
    }
}

ResizedModel declaredAndVerified(CarriedSizes carried, const Model& original, const SizeRequest& request,
                                 const EditContext& context)
{
    ResizedModel resized{std::move(carried.model)};
    forgetInnerSizes(resized.model);
    for (const auto& [input, dimensions] : request.dimensions)
        resized.model.graph.types[input].dimensions = dimensions;
    inferShapes(resized.model, {}, context.progress);
    if (request.failureOfOriginal) {
        resized.verdict = {carried.misfit, uncheckedFor(*request.failureOfOriginal)};
    } else if (!request.change.opens && carried.mostElements > mostElementsRun) {
        resized.verdict = {
            carried.misfit,
            {false, Message::tr("The shapes fit, but at this size the model is too large for a trial run.")}};
    } else {
        resized.verdict = request.verify(resized.model);
        // Shapes say more than the runtime's words do.
        std::optional<RunFailure>& failure = resized.verdict.failure;
        if (failure && carried.misfit && (failure->node == noNode || failure->node == carried.misfit->node))
            failure = carried.misfit;
    }
    if (!resized.verdict.failure)
        completeOutputTypes(resized, original);
    return resized;
}

class RepairSearch {
public:
    RepairSearch(const Model& original, const SizeRequest& request, const EditContext& context)
        : m_original(original)
        , m_request(request)
        , m_context(context)
        , m_carried(carrySizes(original, request.change, {}, context.progress))
        , m_best(declaredAndVerified(m_carried, original, request, context))
    {
    }

    ResizedModel run()
    {
        while (m_best.verdict.failure && advance()) {}
        return std::move(m_best);
    }

private:
    static size_t reach(const CarriedSizes& carried, const std::optional<RunFailure>& failure)
    {
        return failure ? valueIn(carried.order, failure->node) : std::numeric_limits<size_t>::max();
    }

    /// Tries the other ways of each decision before the failure, the nearest first.
    bool advance()
    {
        const size_t reached = reach(m_carried, m_best.verdict.failure);
        std::set<Shape> tried;
        for (const RepairDecision& decision : std::views::reverse(m_carried.decisions)) {
            if (valueIn(m_carried.order, decision.node) > reached || !tried.insert(decision.key).second)
                continue;
            for (size_t way = 0; way < decision.ways; ++way) {
                if (way != valueIn(m_choices, decision.key) && getsFurther(decision.key, way, reached))
                    return true;
            }
        }
        return false;
    }

    bool getsFurther(const Shape& key, size_t way, size_t reached)
    {
        if (++m_walks > mostSizeWalks || m_fruitlessRuns >= mostFruitlessRuns)
            return false;
        RepairChoices choices = m_choices;
        choices[key] = way;
        CarriedSizes carried = carrySizes(m_original, m_request.change, choices, m_context.progress);
        // The example for an open size may be more than a table holds, so there a misfit proves nothing.
        if (reach(carried, carried.misfit) <= reached && (m_request.change.isBatch || !m_request.change.opens))
            return false;
        ResizedModel resized = declaredAndVerified(carried, m_original, m_request, m_context);
        if (reach(carried, resized.verdict.failure) <= reached) {
            ++m_fruitlessRuns;
            return false;
        }
        m_choices = std::move(choices);
        m_carried = std::move(carried);
        m_best = std::move(resized);
        return true;
    }

    const Model& m_original;
    const SizeRequest& m_request;
    const EditContext& m_context;
    RepairChoices m_choices;
    CarriedSizes m_carried;
    ResizedModel m_best;
    int m_walks = 0;
    int m_fruitlessRuns = 0;
};

} // namespace

ResizedModel resizeInputs(const Model& original, SizeRequest request, const EditContext& context)
{
    request.change.seenBefore = typesAtOldSize(original, request, context);
    ResizedModel resized = RepairSearch(original, request, context).run();
    if (!resized.verdict.failure || original.functions.empty())
        return resized;
    // Each call of a function may need other constants.
    const PrepareOptions options;
    Preparation inlined{{original}, options, context.runtime, context.progress};
    inlineFunctions(inlined);
    return resizeInputs(inlined.model, std::move(request), context);
}

ResizedModel redeclareInputs(const Model& original, const SizeRequest& request, const EditContext& context)
{
    return declaredAndVerified({original}, original, request, context);
}

} // namespace ql
