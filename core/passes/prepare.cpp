#include "core/passes/prepare.h"

#include "core/base/error.h"
#include "core/model/model_io.h"
#include "core/model/shapes.h"
#include "core/passes/passes.h"
#include "core/runtime/newer_opsets.h"

namespace ql {

void rewriteGraphs(Graph& graph, const std::function<void(Graph&, const GraphIndex*)>& rewrite, const GraphIndex* outer)
{
    rewrite(graph, outer);
    std::optional<GraphIndex> index;
    for (Node& node : graph.nodes) {
        for (const auto& [attribute, body] : node.subgraphs()) {
            if (!index)
                index.emplace(graph, outer);
            auto edited = std::make_shared<Graph>(*body);
            rewriteGraphs(*edited, rewrite, &*index);
            node.attributes[attribute] = std::move(edited);
        }
    }
}

std::string addInitializer(Graph& graph, NameMaker& names, const std::string& wanted, Tensor value)
{
    std::string name = names.make(wanted);
    graph.initializers[name] = std::move(value);
    return name;
}

Prepared prepareModel(const Model& original, const PrepareOptions& options, const RuntimeOptions& runtime,
                      const Progress& progress)
{
    requireWeights(original);
    Prepared prepared{original};
    Model& model = prepared.model;
    if (!sortTopologically(model.graph)) {
        throw Error(ErrorKind::InvalidModel, model.path, Message::tr("The graph has a cycle, so it cannot be run."),
                    Message::tr("Check that the model runs where it was made, and export it again."));
    }
    if (model.opset() > runtimeOpset) {
        lowerToRuntimeOpset(model);
        prepared.notices.push_back(
            {"opset_lowered",
             Message::tr("Converted the model from opset %1 to %2.").arg(original.opset()).arg(model.opset()),
             Severity::Information});
    }
    inlineFunctions(prepared);
    hoistConstants(model);
    removeUnused(model.graph);
    widenHalfFloats(prepared);
    inferShapes(model, {}, progress);
    progress.report(0.2);

    raiseOpset(prepared, options.minimumOpset, progress);
    hoistConstants(model);
    const std::int64_t before = storedBytes(model);
    resolveConstants(model, runtime, progress.part(0.3, 0.7));
    if (storedBytes(model) > 4 * before + (1 << 20)) {
        prepared.notices.push_back(
            {"weights_computed", Message::tr("The file computes its weights when it is loaded. They must be stored "
                                             "to be quantized, so the quantized file is the larger one.")});
    }
    normalizeGemms(model);
    dropNeutralArguments(model);
    foldIntoLayers(prepared, options.fold, progress.part(0.7, 0.95));
    removeUnused(model.graph);
    inferShapes(model, {}, progress);
    progress.report(1);
    return prepared;
}

} // namespace ql
