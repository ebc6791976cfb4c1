#include "core/passes/prepare.h"

#include "core/base/error.h"
#include "core/model/model_io.h"
#include "core/model/shapes.h"
#include "core/passes/passes.h"

namespace ql {
namespace {

void dropUnused(Preparation& prepared)
{
    removeUnused(prepared.model.graph);
}

void inferTypes(Preparation& prepared)
{
    inferShapes(prepared.model, {}, prepared.progress);
}

struct Pass {
    /// For the log.
    const char* name;
    /// Of the progress bar, by a rough guess.
    double timeShare;
    /// It changes nothing where it does not apply.
    void (*run)(Preparation&);
};

constexpr std::array passes{
    Pass{"lower_opset", 0, lowerOpset},
    Pass{"inline_functions", 0.05, inlineFunctions},
    Pass{"hoist_constants", 0, hoistConstants},
    Pass{"drop_unused", 0, dropUnused},
    Pass{"widen_half_floats", 0.05, widenHalfFloats},
    Pass{"fold_decoder_sizes", 0, foldDecoderSizes},
    Pass{"infer_types", 0.1, inferTypes},
    Pass{"raise_opset", 0.1, raiseOpset},
    Pass{"lower_to_fused_opset", 0, lowerToFusedOpset},
    Pass{"hoist_constants", 0, hoistConstants},
    Pass{"resolve_constants", 0.4, resolveConstants},
    Pass{"normalize_gemms", 0, normalizeGemms},
    Pass{"drop_neutral_arguments", 0, dropNeutralArguments},
    Pass{"fold_into_layers", 0.25, foldIntoLayers},
    Pass{"fuse_hard_sigmoids", 0, fuseHardSigmoids},
    Pass{"drop_unused", 0, dropUnused},
    Pass{"prepare_for_integers", 0, prepareForIntegers},
    Pass{"name_branch_values", 0, nameBranchValues},
    Pass{"share_branch_weights", 0, shareBranchWeights},
    Pass{"infer_types", 0.05, inferTypes},
};

} // namespace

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
    Preparation prepared{{original}, options, runtime};
    if (!sortTopologically(prepared.model.graph)) {
        throw Error(ErrorKind::InvalidModel, original.path, Message::tr("The graph has a cycle, so it cannot be run."),
                    Message::tr("Check that the model runs where it was made, and export it again."));
    }
    for (double done = 0; const Pass& pass : passes) {
        qDebug("Pass %s", pass.name);
        prepared.progress = progress.part(done, std::min(done + pass.timeShare, 1.0));
        done += pass.timeShare;
        pass.run(prepared);
        prepared.progress.report(1);
    }
    if (const int opset = prepared.model.opset(); opset < original.opset()) {
        prepared.notices.push_back(
            {"opset_lowered", Message::tr("Converted the model from opset %1 to %2.").arg(original.opset()).arg(opset),
             Severity::Information});
    }
    return {std::move(prepared.model), std::move(prepared.notices)};
}

} // namespace ql
