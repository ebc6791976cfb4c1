#include "core/plan/target_limits.h"

#include "core/ops/operators.h"
#include "core/plan/weight_bits.h"

#include <algorithm>

namespace ql {
namespace {

constexpr const char* openShapeKind = "open_shape";

std::optional<Reason> shapeObstacle(const std::string& value, const Pattern& pattern, const PlannedGraph& graph)
{
    const std::optional<Shape> shape = knownShape(graph.index, value);
    const int rank = shape ? static_cast<int>(shape->size()) : 0;
    if (shape && !pattern.ranks.empty() && std::ranges::count(pattern.ranks, rank) == 0) {
        return Reason{"rank",
                      Message::tr("%1 has no integer kernel of this kind for values with %n axes.", nullptr, rank)
                          .arg(graph.inputs.backend.name)};
    }
    const auto isOpen = [&](int axis) {
        return !shape || (axis >= -rank && axis < rank && (*shape)[(axis + rank) % rank] < 0);
    };
    if (std::ranges::none_of(pattern.fixedAxes, isOpen))
        return std::nullopt;
    return Reason{openShapeKind,
                  Message::tr("The integer kernel of %1 needs fixed sizes, and the file leaves one open.")
                      .arg(graph.inputs.backend.name)};
}

int weightsWithoutGain(const Plan& plan)
{
    return static_cast<int>(std::ranges::count_if(plan.weights, [&](const WeightPlan& weight) {
        return !hasFourBits(weight) && plan.nodes.at(weight.node).precision == Precision::WeightsOnly;
    }));
}

} // namespace

std::optional<Reason> unsupportedShape(const UnitDraft& draft, const PlannedGraph& graph)
{
    const std::optional<Reason> ofInput = shapeObstacle(draft.root().input(0), draft.pattern(), graph);
    return ofInput ? ofInput : shapeObstacle(draft.root().output(0), draft.pattern(), graph);
}

Notices caveatsOfBackend(const Plan& plan, const Backend& backend)
{
    Notices notices;
    const auto open = static_cast<int>(
        std::ranges::count_if(plan.nodes, [](const auto& node) { return node.second.reason.kind == openShapeKind; }));
    if (open > 0) {
        notices.push_back(
            {openShapeKind, Message::tr("%n node(s) get no integer kernel from %1, because sizes are left "
                                        "open. Fix the input’s shape first; the batch may stay open.",
                                        nullptr, open)
                                .arg(backend.name)});
    }
    if (const int count = backend.gainsFrom8BitWeights ? 0 : weightsWithoutGain(plan); count > 0) {
        notices.push_back({"no_gain_from_weights",
                           Message::tr("%1 gains nothing from int8 weights alone: it turns %n weight(s) of this model "
                                       "back into floats, so only the file gets smaller. For speed, use the static "
                                       "mode, which needs calibration samples.",
                                       nullptr, count)
                               .arg(Message::literal(backend.runtime))});
    }
    if (backend.untested) {
        notices.push_back({"untested_backend",
                           Message::tr("The backend %1 is untested: its rules follow the sources and manuals of %2, "
                                       "and were never tried on it. Check the model there before you deploy it.")
                               .arg(backend.name)
                               .arg(Message::literal(backend.runtime))});
    }
    return notices;
}

bool gainsFromOpset21(const Model& model, const Backend& backend, Mode mode)
{
    // Only ONNX Runtime's rewrites and providers go by the versions of operators.
    if (backend.floatLayers == FloatLayers::AsInModel || (!backend.quantizesEnclosedNodes && backend.provider.empty()))
        return false;
    // Without Q/DQ groups only an image's convolutions lose, and the fused operators are worth keeping.
    if (mode == Mode::Static)
        return true;
    bool gains = false;
    const auto look = [&](const Node& node, const Graph& graph) {
        const auto dimensions = hasTrait(node, op::Convolves) ? graph.typeOf(node.output(0)).dimensions : std::nullopt;
        gains = gains || (dimensions ? dimensions->size() == 4 : hasTrait(node, op::Convolves));
    };
    forEachNode(model.graph, look);
    for (const Function& function : model.functions)
        forEachNode(function.body, look);
    return gains;
}

bool keepsFloat16(const Model& model, const Backend& backend)
{
    if (backend.floatLayers != FloatLayers::AsInModel)
        return false;
    bool found = false;
    forEachNode(model.graph, [&](const Node& node, const Graph& graph) {
        found = found || graph.typeOf(node.mainOutput()).element == DataType::Float16;
    });
    return found;
}

} // namespace ql
