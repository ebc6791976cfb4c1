#include "core/edit/shapes/size_steps.h"

#include <algorithm>

namespace ql {
namespace {

/// Stands in for a batch that is too large to run, to find a node that mixes the samples.
constexpr std::int64_t smallBatch = 3;

InputDimensions withFixedBatch(InputDimensions dimensions, const BatchAxes& axes, std::int64_t size)
{
    for (const auto& [input, axis] : axes)
        dimensions[input][axis] = {.size = size};
    return dimensions;
}

Message mixesSamples()
{
    return Message::tr(
        "From this node on, the rows of a batch differ from what the original gives for each sample alone. "
        "It mixes the samples, or is made for one size of batch.");
}

/// `outputs` are those of the last of `sizes`.
EditCheck checkOfMatchingRows(const Model& edited, const BatchRows& rows, const Shape& sizes,
                              const std::vector<Tensor>& outputs)
{
    if (auto unchecked = uncheckedForLackOfValues(edited.graph.outputs, outputs))
        return *unchecked;
    if (auto unchecked = rows.uncheckedForLikeSamples(outputs, sizes.back()))
        return *unchecked;
    QStringList tried;
    for (const std::int64_t size : sizes)
        tried << QString::number(size);
    const Message finding =
        Message::tr("On made-up samples in batches of %1, each row equals the original's output for that sample alone.")
            .arg(Message::literal(tried.join(", "_L1)));
    return {true, joinedSentences(finding, rows.noteOnInterleaving(outputs, sizes.back()))};
}

SizeVerdict verifyRows(const Model& edited, const BatchRows& rows, const Shape& sizes, const EditContext& context)
{
    std::vector<NamedTensors> feeds;
    for (const std::int64_t size : sizes)
        feeds.push_back(rows.batchOf(size));
    feeds.push_back(rows.copiesOfLastRow(sizes.back()));
    SizeVerdict verdict{.runs = runEach(edited, std::move(feeds), context)};
    verdict.failure = verdict.runs.failure;
    verdict.check = uncheckedForNoise();
    if (verdict.failure || drawsRandomNumbers(edited))
        return verdict;
    const auto& values = verdict.runs.values;
    for (size_t run = sizes.size(); run-- > 0;) {
        std::optional<size_t> output = rows.differingOutput(values[run], sizes[run]);
        if (!output && run + 1 == sizes.size())
            output = rows.outputSwayedByOtherRows(values[run], values.back(), sizes[run]);
        if (output)
            return {RunFailure{rows.nodeThatMixes(edited, *output, sizes[run]), mixesSamples()}};
    }
    verdict.check = checkOfMatchingRows(edited, rows, sizes, values[sizes.size() - 1]);
    return verdict;
}

/// An original whose batch is open may mix its samples by design. Giving that batch a size changes nothing.
SizeVerdict verifyAgainstWholeBatch(const Model& edited, const Model& original, const NamedTensors& batch,
                                    const EditContext& context)
{
    const TrialRuns before = runEach(original, {batch}, context);
    TrialRuns after = runEach(edited, {batch}, context);
    if (before.failure || after.failure)
        return {before.failure ? before.failure : after.failure};
    return {.check = compareRuns(edited, before.values.front(), after), .runs = std::move(after)};
}

/// For an original whose batch is open, where repairs have not helped. Absent where it fails without them too.
std::optional<ResizedModel> withOpenBatchAsItIs(const Model& model, SizeRequest request, const BatchRows& rows,
                                                std::int64_t size, const EditContext& context)
{
    ResizedModel unrepaired = redeclareInputs(model, request, context);
    if (!unrepaired.verdict.failure)
        return unrepaired;
    const Node* mixer = valueIn(nodesById(model), unrepaired.verdict.failure->node);
    if (!mixer || unrepaired.verdict.failure->reason != mixesSamples())
        return std::nullopt;
    request.verify = [&](const Model& edited) {
        return verifyAgainstWholeBatch(edited, model, rows.batchOf(size), context);
    };
    ResizedModel mixing = redeclareInputs(model, request, context);
    Message& finding = mixing.verdict.check.finding;
    finding = joinedSentences(
        finding, Message::tr("In both models, the node %1 makes a sample's output depend on the rest of its batch.")
                     .arg(quotedNode(*mixer)));
    return mixing.verdict.failure ? std::nullopt : std::optional(std::move(mixing));
}

bool hasOtherOpenAxes(const InputDimensions& dimensions, const BatchAxes& axes)
{
    return std::ranges::any_of(dimensions, [&](const auto& input) {
        const size_t* batch = findIn(axes, input.first);
        const bool batchIsOpen = batch && !input.second[*batch].isKnown();
        return std::ranges::count(input.second, false, &Dimension::isKnown) > (batchIsOpen ? 1 : 0);
    });
}

/// Open steps ahead of the batch get more than 1, or a Reshape could not tell the two apart.
InputShapes shapesForBatchCheck(const Model& model, const InputDimensions& example, const BatchAxes& axes)
{
    InputShapes shapes = exampleShapes(model, example);
    for (const auto& [input, axis] : axes) {
        if (axis > 0 && !example.at(input).front().isKnown())
            shapes[input].front() = 3;
    }
    return shapes;
}

} // namespace

ResizedModel changeBatch(const Model& model, const InputDimensions& dimensions, const BatchAxes& axes,
                         const InputDimensions& example, const EditContext& context)
{
    const InputDimensions declared = declaredDimensions(model);
    std::int64_t fixedSize = -1;
    bool wasOpen = true;
    for (const auto& [input, axis] : axes) {
        fixedSize = std::max(fixedSize, dimensions.at(input)[axis].size);
        wasOpen = wasOpen && !declared.at(input)[axis].isKnown();
    }
    SizeChange change{.before = shapesForBatchCheck(model, example, axes),
                      .opens = fixedSize < 0,
                      .isBatch = true,
                      .othersAreOpen = hasOtherOpenAxes(dimensions, axes)};
    const std::int64_t oldSize = change.before.at(axes.begin()->first)[axes.begin()->second];
    // A factor that few other axes have.
    change.after = withBatchOf(change.before, axes, change.opens ? 7 * oldSize : fixedSize);
    const Shape sizes = change.opens ? Shape{1, 2, 5} : Shape{fixedSize};
    const BatchRows rows(model, change.before, axes, sizes.back(), context);
    context.progress.report(0.4);

    SizeRequest request{dimensions, change, rows.alone().failure,
                        [&](const Model& edited) { return verifyRows(edited, rows, sizes, context); }};
    ResizedModel repaired = resizeInputs(model, request, context);
    const bool wasTooLargeToRun =
        !repaired.verdict.failure && !rows.alone().failure && repaired.verdict.runs.values.empty();
    if (wasTooLargeToRun && fixedSize > smallBatch) {
        ResizedModel small = changeBatch(model, withFixedBatch(dimensions, axes, smallBatch), axes, example, context);
        repaired.verdict.check.finding = joinedSentences(repaired.verdict.check.finding, small.verdict.check.finding);
        return small.verdict.failure ? small : repaired;
    }
    if (!repaired.verdict.failure || !wasOpen || rows.alone().failure)
        return repaired;
    return withOpenBatchAsItIs(model, std::move(request), rows, sizes.back(), context).value_or(std::move(repaired));
}

} // namespace ql
