// Before: any graph.  After: one without the nodes that a target with no float arithmetic could not run, as far as
// there is an equal way to say them. Sizes are no longer computed, and nodes that do nothing are gone.

#include "core/model/shapes.h"
#include "core/passes/integers/graph_rewriter.h"
#include "core/runtime/newer_opsets.h"

namespace ql {
namespace {

bool isTransposeBetweenReshapes(const Node* node, const GraphIndex& index)
{
    const Node* before = node && node->is("Transpose") ? index.producer(node->input(0)) : nullptr;
    const Node* after = before ? index.soleReader(node->output(0)) : nullptr;
    return after && before->is("Reshape") && after->is("Reshape");
}

} // namespace

bool isRewrittenForIntegers(const Node& node, const GraphIndex& index)
{
    const Node* next = index.soleReader(node.output(0));
    const auto shuffles = [&](const Node* middle) { return isTransposeBetweenReshapes(middle, index); };
    if (shuffles(&node) || (node.is("Reshape") && (shuffles(next) || shuffles(index.producer(node.input(0))))))
        return true;
    return isSpelledOut(node) || (node.is("Einsum") && node.inputs.size() == 2)
        || (node.is("Erf") && next && next->is("Add"))
        || (node.is("Resize") && node.string("mode", "nearest") == "nearest")
        || (node.is("AveragePool") && node.integer("ceil_mode", 0) != 0);
}

void prepareForIntegers(Preparation& prepared)
{
    if (!prepared.options.forIntegersOnly || prepared.model.opset() < lastFusedOpset)
        return;
    Model& model = prepared.model;
    prepared.progress = prepared.progress.part(0, 0);
    // A size that becomes known lets inference find the next.
    for (size_t count = 0; std::exchange(count, model.graph.nodes.size()) != model.graph.nodes.size();) {
        inferShapes(model, {}, prepared.progress);
        foldShapes(prepared);
        dropNoOps(prepared);
        resolveConstants(prepared);
        inlineKnownBranches(prepared);
        removeUnused(model.graph);
    }
    for (const auto rewrite : {fuseLayerNorm, fuseGelu, softenMask, spellOutOperator, spellOutEinsum, settleWindows,
                               lowerTransposeRank, lowerOperatorRank, castBytesInTwoSteps}) {
        inferShapes(model, {}, prepared.progress);
        GraphRewriter graph(model);
        for (const Node& node : model.graph.nodes)
            rewrite(node, graph);
        graph.finish();
    }
    dropNoOps(prepared);
    // A rewrite may have put a Transpose or a Reshape after a weight.
    resolveConstants(prepared);
    removeUnused(model.graph);
}

} // namespace ql
