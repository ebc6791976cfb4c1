#include "core/quantize/merged_decoder.h"

#include "core/model/graph_edit.h"
#include "core/ops/operators.h"
#include "core/passes/prepare.h"
#include "core/passes/same_outputs.h"
#include "core/passes/taken_branches.h"
#include "core/weights/weight_rounding.h"

namespace ql {
namespace {

/// Rescaling edits a constant for its readers in the first pass, which is right only if the other has the like of each.
bool passesShareConstants(const Model& whole, const Model& firstPass)
{
    std::map<std::string, int> unmatchedReads;
    const auto count = [&](const Model& model, int each) {
        forEachNode(model.graph, [&](const Node& node, const Graph&) {
            for (const std::string& input : node.inputs) {
                const Tensor* constant = firstPass.graph.initializer(input);
                if (constant != nullptr && constant->type() == DataType::Float && constant->size() > 1)
                    unmatchedReads[input] += each;
            }
        });
    };
    count(firstPass, 2);
    count(whole, -1);
    return std::ranges::all_of(unmatchedReads, [&](const auto& entry) {
        return entry.second == 0 && whole.graph.initializer(entry.first) != nullptr;
    });
}

/// The Muls that rescaling added to the first pass, by the weight of the table or the layer that they serve.
struct AddedScales {
    std::map<std::string, const Node*> afterTable;
    std::map<std::string, const Node*> beforeLayer;
};

AddedScales scalesAddedTo(const Model& firstPass, const Model& whole)
{
    AddedScales scales;
    const GraphIndex index(firstPass.graph);
    const auto unedited = nodesById(whole);
    for (const Node& added : firstPass.graph.nodes) {
        if (added.id < whole.nextNodeId || !hasTrait(added, op::Scales))
            continue;
        // A layer may read a Gather too, but only a table's Mul has taken over the name of its rows.
        const Node* writer = index.producer(added.input(0));
        const Node* before = writer != nullptr ? valueIn(unedited, writer->id) : nullptr;
        if (before != nullptr && before->output(0) == added.output(0)) {
            scales.afterTable[weightOf(*writer)] = &added;
            continue;
        }
        for (const Node* layer : index.readers(added.output(0)))
            scales.beforeLayer[weightOf(*layer)] = &added;
    }
    return scales;
}

/// Gives both passes the first one's constants and added Muls, and those Muls their place in `revisions`.
Model withEditsOfFirstPass(Model whole, const Model& firstPass, PlanRevisions& revisions)
{
    const AddedScales scales = scalesAddedTo(firstPass, whole);
    whole.nextNodeId = std::max(whole.nextNodeId, firstPass.nextNodeId);
    for (auto& [name, constant] : whole.graph.initializers)
        constant = valueIn(firstPass.graph.initializers, name, constant);
    for (const auto* some : {&scales.afterTable, &scales.beforeLayer}) {
        for (const auto& [weight, added] : *some)
            whole.graph.initializers[added->input(1)] = *firstPass.graph.initializer(added->input(1));
    }

    NameMaker names(whole);
    const auto copyOf = [&](const Node& added, const std::string& input, const std::string& output) {
        const NodeId id = whole.newNodeId();
        if (const Reason* why = findIn(revisions.keepFloat, added.id))
            revisions.keepFloat.emplace(id, *why);
        return Node{.id = id, .op = added.op, .inputs = {input, added.input(1)}, .outputs = {output}};
    };
    editGraphs(whole.graph, [&](Graph& graph) {
        std::map<std::pair<NodeId, std::string>, std::string> scaledInputs;
        for (Node& node : std::exchange(graph.nodes, {})) {
            if (const Node* added = valueIn(scales.beforeLayer, weightOf(node))) {
                const auto [scaled, isNew] = scaledInputs.try_emplace({added->id, node.input(0)});
                if (isNew) {
                    scaled->second = names.make(node.input(0) + "_rescaled");
                    graph.types[scaled->second] = graph.typeOf(node.input(0));
                    graph.nodes.push_back(copyOf(*added, node.input(0), scaled->second));
                }
                node.inputs[0] = scaled->second;
            }
            const Node* added = valueIn(scales.afterTable, weightOf(node));
            graph.nodes.push_back(std::move(node));
            if (added != nullptr) {
                const std::string rows = graph.nodes.back().output(0);
                const std::string even = graph.nodes.back().outputs[0] = names.make(rows + "_even");
                graph.types[even] = graph.typeOf(rows);
                graph.nodes.push_back(copyOf(*added, even, rows));
            }
        }
    });
    return whole;
}

bool hasEditedConstants(const Model& edited, const Model& whole)
{
    return std::ranges::any_of(whole.graph.initializers, [&](const auto& entry) {
        return edited.graph.initializer(entry.first)->storage() != entry.second.storage();
    });
}

/// No sample runs the later pass, so nothing else would show an edit that it missed.
void requireSameLaterPass(const Model& whole, const Draft& edited, const Decoder& decoder, const Progress& progress)
{
    const Tokens text = decoder.tokensIn(edited.example.value());
    const Session session = plainSession(whole, edited.runtime);
    Decoding decoding(decoder, session);
    decoding.advance(tokenRow({text.front()}));
    requireSameOutputs(whole, edited.model, decoding.inputsFor(tokenRow({text.back()})), edited.runtime, progress);
}

/// The later pass's layers follow those of the first that have the same weights.
PlanRevisions revisionsOfBothPasses(PlanRevisions revisions, const Model& whole, const Candidate& tuned)
{
    std::map<std::string, NodeId> firstReaders;
    for (const Node& node : tuned.reference.graph.nodes) {
        if (tuned.reference.graph.initializer(weightOf(node)) != nullptr)
            firstReaders.emplace(node.op + ' ' + weightOf(node), node.id);
    }
    forEachNode(whole.graph, [&](const Node& node, const Graph&) {
        const NodeId* twin = findIn(firstReaders, node.op + ' ' + weightOf(node));
        if (twin == nullptr || tuned.plan.nodes.contains(node.id))
            return;
        const NodePlan& decided = tuned.plan.nodes.at(*twin);
        const auto weight = std::ranges::find(tuned.plan.weights, *twin, &WeightPlan::node);
        if (decided.precision == Precision::Float)
            revisions.keepFloat.emplace(node.id, decided.reason);
        else if (decided.precision == Precision::WeightsOnly && tuned.plan.mode == Mode::Dynamic)
            revisions.weightsOnly.emplace(node.id, decided.reason);
        else if (weight != tuned.plan.weights.end() && weight->blocks && weight->blocks->bits == 8)
            revisions.widen.emplace(node.id, valueIn(revisions.widen, *twin, Reason{"blocks"}));
    });
    return revisions;
}

/// A weight that the user's rules treat otherwise in the later pass is rounded anew.
Parameters parametersOfBothPasses(const Model& whole, const Plan& plan, const Candidate& tuned, int threads,
                                  const Progress& progress)
{
    Plan unfitted = plan;
    std::map<std::pair<NodeId, int>, QuantizedWeight> fitted;
    std::erase_if(unfitted.weights, [&](const WeightPlan& weight) {
        const auto twin = std::ranges::find_if(tuned.plan.weights, [&](const WeightPlan& first) {
            return std::tie(first.tensor, first.input, first.spec, first.axis, first.blocks, first.canSaturate)
                == std::tie(weight.tensor, weight.input, weight.spec, weight.axis, weight.blocks, weight.canSaturate);
        });
        if (twin != tuned.plan.weights.end())
            fitted[{weight.node, weight.input}] = tuned.parameters.weights.at({twin->node, twin->input});
        return twin != tuned.plan.weights.end();
    });
    Parameters parameters = roundWeights(whole, unfitted, {}, threads, progress);
    parameters.weights.merge(fitted);
    return parameters;
}

} // namespace

MergedDecoder::MergedDecoder(Model whole)
    : m_whole(std::move(whole))
{
}

std::optional<MergedDecoder> MergedDecoder::takeFirstPass(Draft& draft, bool hasSamples)
{
    if (!draft.decoder || draft.decoder->branchInput().empty() || !hasSamples || draft.mode == Mode::Static)
        return std::nullopt;
    const NamedTensors& inputs = draft.example.value();
    MergedDecoder merged(std::exchange(draft.model, withBranchesTaken(draft.model, inputs, draft.runtime)));
    draft.workload = measureWorkload(draft.model, inputs, draft.runtime);
    draft.mayRescale = passesShareConstants(merged.m_whole, draft.model);
    return merged;
}

void MergedDecoder::restore(Draft& draft, Candidate& tuned, const std::vector<Rule>& rules,
                            const Progress& progress) const
{
    draft.model = withEditsOfFirstPass(m_whole, tuned.reference, draft.revisions);
    if (draft.decoder && hasEditedConstants(draft.model, m_whole))
        requireSameLaterPass(m_whole, draft, *draft.decoder, progress);
    draft.revisions = revisionsOfBothPasses(draft.revisions, draft.model, tuned);
    const Draft ruled = draft.withRules(rules);
    Plan plan = ruled.plan();
    tuned.parameters = parametersOfBothPasses(ruled.model, plan, tuned, draft.runtime.threads, progress);
    tuned.plan = std::move(plan);
    tuned.written = ruled.write(tuned.plan, tuned.parameters);
    tuned.reference = ruled.model;
}

} // namespace ql
