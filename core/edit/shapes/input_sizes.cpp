#include "core/edit/shapes/input_sizes.h"

#include "core/edit/edit_text.h"
#include "core/edit/edits.h"
#include "core/model/model_limits.h"
#include "core/passes/passes.h"

#include <algorithm>

namespace ql {
namespace {

void requirePossibleShape(const Model& model, const std::string& input, const std::vector<Dimension>& dimensions)
{
    const Graph& graph = model.graph;
    if (std::ranges::count(graph.inputs, input) == 0)
        throw editRefusal(model, Message::tr("The model has no input “%1”.").arg(input),
                          suggestValueName(input, graph.inputs));
    const ValueType type = graph.typeOf(input);
    Shape least;
    for (const Dimension& dimension : dimensions)
        least.push_back(dimension.isKnown() ? dimension.size : 1);
    const Tensor* fallback = findIn(graph.inputDefaults, input);
    const auto admits = [](const Dimension& dimension, std::int64_t size) {
        return !dimension.isKnown() || dimension.size == size;
    };
    Message reason;
    if (!type.compound.empty() || (type.dimensions && type.dimensions->size() != dimensions.size()))
        reason = Message::tr("Give one size or name for each of its axes.");
    else if (fallback && !std::ranges::equal(dimensions, fallback->shape(), admits))
        reason = Message::tr("Its default value has the shape %1.").arg(shapeText(fallback->shape()));
    else if (std::ssize(least) > maxTensorRank || elementCount(least) > maxTensorBytes || elementCount(least) <= 0)
        reason = Message::tr("It would be empty, or too large.");
    if (!reason.isEmpty()) {
        throw editRefusal(model,
                          Message::tr("The input “%1” (%2) cannot have the shape %3.")
                              .arg(input)
                              .arg(type.text())
                              .arg(Message::literal(dimensionsText(dimensions, u"×"))),
                          reason);
    }
}

bool isNamedBatch(const Dimension& dimension)
{
    return toQString(dimension.symbol).contains("batch"_L1, Qt::CaseInsensitive);
}

struct BatchCandidate {
    size_t axis = 0;
    /// It may as well count the steps of a sequence.
    bool isDoubtful = false;
};

std::optional<BatchCandidate> batchCandidate(const std::vector<Dimension>& before, const std::vector<Dimension>& after)
{
    for (size_t axis = 0; axis < before.size(); ++axis) {
        if (isNamedBatch(before[axis]) || isNamedBatch(after[axis]))
            return BatchCandidate{axis};
    }
    if (before.empty())
        return std::nullopt;
    // Recurrent layers take [steps, batch, features], and their states [layers, batch, features].
    if (before.size() == 3 && before[0].size > 1 && before[1] != after[1]
        && (before[1].size == 1 || before[0] == after[0]))
        return BatchCandidate{1, before[1].size != 1};
    const bool mayBeSteps = before.size() == 1 || (before.size() == 3 && (before[0].isKnown() || before[1].size == 1));
    return BatchCandidate{0, mayBeSteps && before[0].size != 1};
}

/// The axes that go with the leading input's: they change in the same way, or they are open and can follow.
BatchAxes axesInStepWith(const Model& model, const InputDimensions& wanted, const std::string& leader,
                         size_t leadingAxis)
{
    const InputDimensions declared = declaredDimensions(model);
    const InputShapes example = exampleShapes(model, declared);
    const Dimension& leading = declared.at(leader)[leadingAxis];
    BatchAxes axes{{leader, leadingAxis}};
    for (const auto& [input, before] : declared) {
        for (size_t axis = 0; axis < before.size() && !model.graph.inputDefaults.contains(input); ++axis) {
            const Dimension& after = wanted.at(input)[axis];
            const bool sharesName = !leading.symbol.empty() && before[axis] == leading;
            const bool follows = before[axis] == after ? !after.isKnown() : after == wanted.at(leader)[leadingAxis];
            if (follows && (axis <= 1 || sharesName) && example.at(input)[axis] == example.at(leader)[leadingAxis])
                axes.emplace(input, axis);
        }
    }
    return axes;
}

/// Whether the original treats the entries of these axes one by one. Absent where it cannot be run.
std::optional<bool> keepsEntriesApart(const Model& model, const BatchAxes& axes, const EditContext& context)
{
    const InputDimensions declared = declaredDimensions(model);
    const Dimension& dimension = declared.at(axes.begin()->first)[axes.begin()->second];
    const std::int64_t size = dimension.isKnown() ? dimension.size : 3;
    const BatchRows rows(model, exampleShapes(model, declared), axes, size, context);
    if (rows.alone().failure || drawsRandomNumbers(model))
        return std::nullopt;
    const TrialRuns together = runEach(model, {rows.batchOf(size)}, context);
    return together.failure ? std::nullopt : std::optional(!rows.differingOutput(together.values.front(), size));
}

} // namespace

InputDimensions declaredDimensions(const Model& model)
{
    InputDimensions declared;
    for (const std::string& input : model.graph.inputs) {
        if (const auto dimensions = model.graph.typeOf(input).dimensions)
            declared[input] = *dimensions;
    }
    return declared;
}

InputDimensions wantedDimensions(const Model& model, const SetShapes& edit)
{
    InputDimensions wanted = declaredDimensions(model);
    std::map<std::string, std::vector<Dimension>> bySymbol;
    for (const auto& [input, dimensions] : edit.inputs) {
        requirePossibleShape(model, input, dimensions);
        const std::vector<Dimension> before = valueIn(wanted, input);
        for (size_t axis = 0; axis < before.size(); ++axis)
            bySymbol[before[axis].symbol].push_back(dimensions[axis]);
    }
    bySymbol.erase("");
    for (auto& [input, dimensions] : wanted) {
        for (Dimension& dimension : dimensions) {
            const std::vector<Dimension> given = valueIn(bySymbol, dimension.symbol);
            if (!given.empty() && std::ranges::count(given, given.front()) == std::ssize(given))
                dimension = given.front();
        }
    }
    for (const auto& [input, dimensions] : edit.inputs)
        wanted[input] = dimensions;
    return wanted;
}

InputShapes exampleShapes(const Model& model, const InputDimensions& dimensions)
{
    InputShapes fixed;
    for (const auto& [input, sizes] : dimensions)
        std::ranges::transform(sizes, std::back_inserter(fixed[input]), &Dimension::size);
    return syntheticShapes(model, fixed);
}

BatchAxes batchAxesToChange(const Model& model, const InputDimensions& wanted, const EditContext& context)
{
    const InputDimensions declared = declaredDimensions(model);
    for (const std::string& input : model.graph.inputs) {
        const std::vector<Dimension> before = valueIn(declared, input);
        const std::optional<BatchCandidate> candidate = batchCandidate(before, valueIn(wanted, input));
        if (!candidate || model.graph.inputDefaults.contains(input))
            continue;
        // A batch may be declared open and still be baked in, so asking for it again is a request to mend it.
        const Dimension& batch = before[candidate->axis];
        if (batch.size == 0 || (batch == wanted.at(input)[candidate->axis] && (batch.isKnown() || wanted != declared)))
            continue;
        BatchAxes axes = axesInStepWith(model, wanted, input, candidate->axis);
        if (!candidate->isDoubtful
            || keepsEntriesApart(model, axes, context).value_or(before.size() > 1 && candidate->axis == 0))
            return axes;
    }
    return {};
}

} // namespace ql
