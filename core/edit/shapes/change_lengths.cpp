#include "core/edit/shapes/size_steps.h"

#include <algorithm>

namespace ql {
namespace {

/// The axes that one new name opens.
using OpenedAxes = std::vector<std::pair<std::string, size_t>>;

bool hasOpenDimensions(const InputDimensions& dimensions)
{
    return std::ranges::any_of(
        dimensions, [](const auto& input) { return !std::ranges::all_of(input.second, &Dimension::isKnown); });
}

/// Those without a name go together where they had the same axis and size.
std::vector<OpenedAxes> openedGroups(const InputDimensions& declared, const InputDimensions& wanted)
{
    std::map<std::tuple<std::string, std::int64_t, size_t>, OpenedAxes> groups;
    for (const auto& [input, before] : declared) {
        for (size_t axis = 0; axis < before.size(); ++axis) {
            if (const Dimension& after = wanted.at(input)[axis]; before[axis].isKnown() && !after.isKnown())
                groups[{after.symbol, before[axis].size, after.symbol.empty() ? axis : 0}].emplace_back(input, axis);
        }
    }
    std::vector<OpenedAxes> opened;
    for (auto& [key, axes] : groups)
        opened.push_back(std::move(axes));
    return opened;
}

InputShapes withScaledAxes(InputShapes shapes, const OpenedAxes& axes, std::int64_t times, std::int64_t over = 1)
{
    for (const auto& [input, axis] : axes)
        shapes[input][axis] = std::max<std::int64_t>(shapes[input][axis] * times / over, 2);
    return shapes;
}

SizeVerdict comparedWith(const TrialRuns& original, const Model& edited, const EditContext& context)
{
    TrialRuns runs = runEach(edited, original.inputs, context);
    if (runs.failure)
        return {runs.failure};
    return {.check = compareRuns(edited, original.values.front(), runs), .runs = std::move(runs)};
}

/// At twice the old size, or at half of it for a model whose old size was its limit.
SizeVerdict triedAtOtherSizes(SizeVerdict verdict, const Model& edited, const InputShapes& old,
                              const std::vector<OpenedAxes>& groups, const EditContext& context)
{
    QStringList tried;
    for (const OpenedAxes& axes : groups) {
        const std::string& input = axes.front().first;
        InputShapes shapes = withScaledAxes(old, axes, 2);
        TrialRuns runs = runOnMadeUpInputs(edited, shapes, context);
        if (const std::optional<RunFailure> failure = runs.failure) {
            shapes = withScaledAxes(old, axes, 1, 2);
            runs = runOnMadeUpInputs(edited, shapes, context);
            if (runs.failure || shapes == old)
                return {failure};
        }
        tried << toQString(shapeText(shapes[input]));
        verdict.runs.inputs.push_back(std::move(runs.inputs.front()));
        verdict.runs.values.push_back(std::move(runs.values.front()));
    }
    verdict.check.finding = joinedSentences(
        verdict.check.finding, Message::tr("It also runs at %1, where there is no original to compare with.")
                                   .arg(Message::literal(tried.join(", "_L1))));
    return verdict;
}

} // namespace

ResizedModel fixLengths(const Model& model, const InputDimensions& dimensions, const EditContext& context)
{
    const InputDimensions declared = declaredDimensions(model);
    InputDimensions nearest = declared;
    for (auto& [input, sizes] : nearest) {
        for (size_t axis = 0; axis < sizes.size(); ++axis)
            sizes[axis] = sizes[axis].isKnown() ? sizes[axis] : dimensions.at(input)[axis];
    }
    SizeChange change{exampleShapes(model, nearest), exampleShapes(model, dimensions)};
    change.othersAreOpen = hasOpenDimensions(dimensions);
    const auto isHuge = [](const auto& input) { return elementCount(input.second) > 1 << 24; };
    TrialRuns original{.failure = RunFailure()};
    if (nearest == declared || std::ranges::none_of(change.before, isHuge))
        original = runOnMadeUpInputs(model, change.before, context);
    if (original.failure && nearest != declared) {
        // The size may be declared open, and still be baked in.
        change.before = exampleShapes(model, declared);
        original = runOnMadeUpInputs(model, change.before, context);
    }
    context.progress.report(0.3);
    const auto verify = [&](const Model& edited) -> SizeVerdict {
        if (change.before == change.after)
            return comparedWith(original, edited, context);
        TrialRuns runs = runOnMadeUpInputs(edited, change.after, context);
        return {runs.failure,
                {false,
                 Message::tr(
                     "The model runs at the new size. The original was not run at it, so no outputs were compared.")},
                std::move(runs)};
    };
    return resizeInputs(model, {dimensions, change, original.failure, verify}, context);
}

ResizedModel openLengths(const Model& model, const InputDimensions& dimensions, const EditContext& context)
{
    const InputDimensions declared = declaredDimensions(model);
    const std::vector<OpenedAxes> groups = openedGroups(declared, dimensions);
    SizeChange change{
        .before = exampleShapes(model, declared), .opens = true, .othersAreOpen = hasOpenDimensions(declared)};
    // Each grows by a factor of its own, which tells height from width further on.
    constexpr std::array primes{2, 3, 5, 7, 11, 13};
    change.after = change.before;
    for (size_t group = 0; group < groups.size(); ++group)
        change.after = withScaledAxes(std::move(change.after), groups[group], primes[group % primes.size()]);
    const TrialRuns original = runOnMadeUpInputs(model, change.before, context);
    context.progress.report(0.3);
    const auto verify = [&](const Model& edited) {
        SizeVerdict verdict = comparedWith(original, edited, context);
        return verdict.failure ? verdict
                               : triedAtOtherSizes(std::move(verdict), edited, change.before, groups, context);
    };
    return resizeInputs(model, {dimensions, change, original.failure, verify}, context);
}

} // namespace ql
