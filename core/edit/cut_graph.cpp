// New inputs and outputs. The check feeds the cut model the values that the original has at its new inputs.

#include "core/edit/edits.h"
#include "core/model/graph_edit.h"
#include "core/model/graph_index.h"
#include "core/model/shapes.h"

#include <algorithm>

namespace ql {
namespace {

using CutNames = std::vector<std::string>;

CutNames withoutRepeats(CutNames names)
{
    std::unordered_set<std::string> seen;
    std::erase_if(names, [&](const std::string& name) { return !seen.insert(name).second; });
    return names;
}

NodeRefusal unknownTensorError(const Model& model, const std::string& name)
{
    CutNames known = model.graph.inputs;
    for (const Node& node : model.graph.nodes) {
        if (!name.empty() && (node.name == name || node.label() == name)) {
            return {editRefusal(model, Message::tr("“%1” is a node, not a tensor.").arg(name),
                                Message::tr("Its output is the tensor “%1”.").arg(node.mainOutput())),
                    &node};
        }
        bool holdsIt = false;
        for (const auto& [attribute, body] : node.subgraphs()) {
            forEachNode(*body, [&](const Node& inner, const Graph&) {
                holdsIt = holdsIt || std::ranges::count(inner.outputs, name) > 0;
            });
        }
        if (holdsIt) {
            return {
                editRefusal(
                    model,
                    Message::tr("The tensor “%1” lies inside a body of the node %2.").arg(name).arg(quotedNode(node)),
                    Message::tr("Choose a tensor of the main graph.")),
                &node};
        }
        std::ranges::copy_if(node.outputs, std::back_inserter(known),
                             [](const std::string& output) { return !output.empty(); });
    }
    return {editRefusal(model, Message::tr("The model has no tensor “%1”.").arg(name), suggestValueName(name, known)),
            nullptr};
}

void requireTensors(const Model& model, const CutNames& names)
{
    const GraphIndex index(model.graph);
    for (const std::string& name : names) {
        if (!index.producer(name) && !model.graph.initializer(name)
            && std::ranges::count(model.graph.inputs, name) == 0)
            throw unknownTensorError(model, name);
    }
}

/// Names the tensor where the part that was cut off meets the part that is kept, such as a skip connection.
NodeRefusal lostSourceError(const Model& model, const Graph& part, const CutNames& inputs, const CutNames& lost)
{
    std::unordered_set<std::string> fed(inputs.begin(), inputs.end());
    std::unordered_set<std::string> sourceless(lost.begin(), lost.end());
    std::optional<std::pair<const Node*, std::string>> blamed;
    for (const Node& node : part.nodes) {
        const CutNames read = valuesReadBy(node);
        const auto missing =
            std::ranges::find_if(read, [&](const std::string& name) { return sourceless.contains(name); });
        const bool isFed = std::ranges::any_of(read, [&](const std::string& name) { return fed.contains(name); });
        if (missing != read.end() && (isFed || !blamed))
            blamed = {&node, *missing};
        if (missing != read.end() && isFed)
            break;
        for (const std::string& name : node.outputs) {
            if (!name.empty() && (isFed || missing != read.end()))
                (isFed ? fed : sourceless).insert(name);
        }
    }
    const std::string& tensor = blamed ? blamed->second : lost.front();
    const Message cause = blamed
                            ? Message::tr("The node %1 reads the tensor “%2”, which the cut leaves without a source.")
                                  .arg(quotedNode(*blamed->first))
                                  .arg(tensor)
                            : Message::tr("The cut leaves the output “%1” without a source.").arg(tensor);
    return {editRefusal(model, cause, Message::tr("Add “%1” to the inputs, or cut elsewhere.").arg(tensor)),
            blamed ? blamed->first : nullptr};
}

/// The types of tensors that become inputs or outputs. What inference does not know, the run tells.
void declareEnds(Model& edited, const Model& original, const CutNames& ends, const TrialRuns& run)
{
    for (size_t at = 0; at < ends.size(); ++at) {
        ValueType type = original.graph.typeOf(ends[at]);
        if (const Tensor seen = run.failure ? Tensor() : run.values.front()[at];
            !seen.isNull() && type.compound.empty()) {
            type.element = seen.type();
            if (!type.dimensions)
                type.dimensions.emplace(seen.rank());
        }
        const bool isDeclared =
            std::ranges::count(original.graph.inputs, ends[at]) + std::ranges::count(original.graph.outputs, ends[at])
            > 0;
        if (!isDeclared && type.compound.empty() && (type.element == DataType::Undefined || !type.dimensions)) {
            throw editRefusal(
                original,
                Message::tr("The type or rank of the tensor “%1” is unknown, so it cannot be an input or an output.")
                    .arg(ends[at]),
                run.failure ? run.failure->reason : Message());
        }
        edited.graph.types[ends[at]] = std::move(type);
    }
}

/// `edited` has its new inputs and outputs, and takes the place of `model`.
EditCheck adoptNewEnds(Model& model, Model edited, const EditContext& context)
{
    CutNames ends = edited.graph.outputs;
    ends.insert(ends.end(), edited.graph.inputs.begin(), edited.graph.inputs.end());
    ends = withoutRepeats(std::move(ends));
    const TrialRuns before = runOnMadeUpInputs(model, {}, context, ends);
    context.progress.report(0.5);
    declareEnds(edited, model, ends, before);
    inferShapes(edited, {}, context.progress);
    model = std::move(edited);
    if (before.failure)
        return uncheckedFor(*before.failure);

    const auto valueOf = [&](const std::string& name) {
        return before.values.front()[std::ranges::find(ends, name) - ends.begin()];
    };
    NamedTensors inputs;
    for (const std::string& name : model.graph.inputs) {
        if (inputs.emplace_back(name, valueOf(name)).second.isNull() || !model.graph.typeOf(name).compound.empty())
            return {false, Message::tr("The input “%1” is no tensor, so the edited model was not run.").arg(name)};
    }
    std::vector<Tensor> expected;
    std::ranges::transform(model.graph.outputs, std::back_inserter(expected), valueOf);
    return compareRuns(model, expected, runEach(model, {inputs}, context));
}

} // namespace

EditCheck applyEdit(Model& model, const CutGraph& edit, const EditContext& context)
{
    requireTensors(model, edit.inputs);
    requireTensors(model, edit.outputs);
    const CutNames inputs = withoutRepeats(edit.inputs.empty() ? model.graph.inputs : edit.inputs);
    Graph part = extractPart(model, inputs, edit.outputs.empty() ? model.graph.outputs : edit.outputs).graph;
    CutNames lost = part.inputs;
    std::erase_if(lost, [&](const std::string& name) {
        return std::ranges::count(inputs, name) > 0 || model.graph.inputDefaults.contains(name);
    });
    if (!lost.empty())
        throw lostSourceError(model, part, inputs, lost);

    QStringList unread;
    for (const std::string& name : inputs) {
        if (std::ranges::count(part.inputs, name) == 0)
            unread << toQString(name);
    }
    Model edited = model;
    Graph& graph = edited.graph;
    std::erase_if(graph.inputDefaults,
                  [&](const auto& entry) { return std::ranges::count(part.inputs, entry.first) == 0; });
    graph.nodes = std::move(part.nodes);
    graph.inputs = std::move(part.inputs);
    graph.outputs = std::move(part.outputs);
    graph.initializers = std::move(part.initializers);
    graph.types = std::move(part.types);

    EditCheck check = adoptNewEnds(model, std::move(edited), context);
    if (!unread.isEmpty()) {
        check.finding =
            joinedSentences(check.finding, Message::tr("These inputs were dropped, since no output needs them: %1.")
                                               .arg(Message::literal(unread.join(", "_L1))));
    }
    return check;
}

EditCheck applyEdit(Model& model, const AddOutput& edit, const EditContext& context)
{
    requireTensors(model, {edit.tensor});
    if (std::ranges::count(model.graph.outputs, edit.tensor) > 0)
        throw editRefusal(model, Message::tr("The tensor “%1” is an output already.").arg(edit.tensor));
    Model edited = model;
    edited.graph.outputs.push_back(edit.tensor);
    return adoptNewEnds(model, std::move(edited), context);
}

} // namespace ql
