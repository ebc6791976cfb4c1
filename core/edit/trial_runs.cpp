#include "core/edit/trial_runs.h"

#include "core/model/graph_edit.h"
#include "core/model/graph_index.h"
#include "core/model/model_io.h"
#include "core/passes/prepare.h"
#include "core/passes/same_outputs.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace ql {
namespace {

/// Labels may repeat, so the runtime's complaints are made to keep the ids.
Model labelledById(Model model)
{
    editGraphs(model.graph, [](Graph& graph) {
        for (Node& node : graph.nodes)
            node.shortName = serializedNodeName(node.id);
    });
    return model;
}

RunFailure failureFrom(const SessionError& error)
{
    static const QRegularExpression nodeId(uR"(node#(\d+))"_s);
    static const QRegularExpression preamble(
        uR"(^.*(Status Message:|InferenceError\]| was false\.) *(\S+\.(cc|h):\d+ \S+ )?)"_s);
    RunFailure failure;
    // The last is the innermost, where a body has failed.
    for (const QRegularExpressionMatch& match : nodeId.globalMatch(error.complaint()))
        failure.node = match.captured(1).toInt();
    const bool isAboutNode = failure.node != noNode && error.kind() != ErrorKind::MissingOperator;
    failure.reason = isAboutNode ? Message::literal(QString(error.complaint()).remove(preamble)) : error.cause();
    return failure;
}

/// A full memory or a broken library says nothing about the model.
template <typename Work> std::optional<RunFailure> failureOf(const Work& work)
{
    try {
        work();
        return std::nullopt;
    } catch (const SessionError& error) {
        return failureFrom(error);
    } catch (const Error& error) {
        if (error.kind() == ErrorKind::LimitExceeded || error.kind() == ErrorKind::CannotRead)
            throw;
        return RunFailure{.reason = error.cause()};
    }
}

bool holdsSomethingToCompare(const Tensor& value)
{
    if (value.isNull() || !isFloating(value.type()))
        return !value.isNull() && value.size() > 0;
    for (std::int64_t at = 0; at < value.size(); ++at) {
        if (std::isfinite(value.valueAt(at)))
            return true;
    }
    return false;
}

} // namespace

TrialRuns runEach(const Model& model, std::vector<NamedTensors> inputs, const EditContext& context,
                  const std::vector<std::string>& wanted)
{
    TrialRuns runs{.inputs = std::move(inputs)};
    runs.failure = failureOf([&] {
        context.progress.throwIfCancelled();
        const Session session = plainSession(labelledById(model), context.runtime, wanted);
        for (const NamedTensors& feed : runs.inputs) {
            context.progress.throwIfCancelled();
            runs.values.push_back(session.run(feed, wanted.empty() ? model.graph.outputs : wanted));
        }
    });
    releasePages(model);
    return runs;
}

TrialRuns runOnMadeUpInputs(const Model& model, const InputShapes& shapes, const EditContext& context,
                            const std::vector<std::string>& wanted)
{
    NamedTensors inputs;
    if (auto failure = failureOf([&] { inputs = syntheticInputs(model, shapes); }))
        return {.failure = std::move(failure)};
    return runEach(model, {std::move(inputs)}, context, wanted);
}

std::optional<RunFailure> failureToOptimize(const Model& model, const EditContext& context)
{
    return failureOf([&] { std::ignore = Session(labelledById(model), context.runtime, {.prepackWeights = false}); });
}

NodeRefusal brokenByEditError(const Model& edited, const RunFailure& failure)
{
    const Node* node = valueIn(nodesById(edited), failure.node);
    const Message cause =
        node ? Message::tr("After this edit the node %1 fails: %2").arg(quotedNode(*node)).arg(failure.reason)
             : Message::tr("After this edit the model no longer runs. %1").arg(failure.reason);
    return {Error(ErrorKind::Runtime, edited.path, cause), node};
}

EditCheck uncheckedFor(const RunFailure& failureOfOriginal)
{
    return {false, Message::tr("The original does not run on made-up inputs, so nothing was compared. %1")
                       .arg(failureOfOriginal.reason)};
}

EditCheck uncheckedForNoise()
{
    return {false,
            Message::tr("The edited model runs, but it draws random numbers, so its outputs cannot be compared.")};
}

std::optional<EditCheck> uncheckedForLackOfValues(const std::vector<std::string>& names,
                                                  const std::vector<Tensor>& values)
{
    const auto lacking = std::ranges::find_if_not(values, holdsSomethingToCompare);
    if (lacking == values.end())
        return std::nullopt;
    return EditCheck{false,
                     Message::tr("The edited model runs, but on made-up inputs “%1” holds no finite values to compare.")
                         .arg(names[lacking - values.begin()])};
}

EditCheck compareRuns(const Model& edited, const std::vector<Tensor>& expected, const TrialRuns& actual)
{
    if (actual.failure)
        throw brokenByEditError(edited, *actual.failure);
    const RoundingTolerances tolerances(edited);
    for (size_t output = 0; output < expected.size(); ++output) {
        const std::string& name = edited.graph.outputs[output];
        if (expected[output].isNull()
            || agreeWithin(expected[output], actual.values.front()[output], tolerances.of(name)))
            continue;
        if (drawsRandomNumbers(edited))
            return uncheckedForNoise();
        const Message cause = Message::tr("This edit would change the values of the output “%1”.").arg(name);
        throw NodeRefusal(Error(ErrorKind::Runtime, edited.path, cause), GraphIndex(edited.graph).producer(name));
    }
    return uncheckedForLackOfValues(edited.graph.outputs, expected)
        .value_or(EditCheck{true, Message::tr("On made-up inputs, the outputs equal the original's values.")});
}

Message quotedNode(const Node& node)
{
    return Message::tr("“%1” (%2)").arg(node.label()).arg(node.op);
}

Message joinedSentences(const Message& first, const Message& second)
{
    if (first.isEmpty() || second.isEmpty() || first == second)
        return first.isEmpty() ? second : first;
    return Message::tr("%1 %2").arg(first).arg(second);
}

} // namespace ql
