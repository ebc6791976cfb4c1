#include "app/recipe_flags.h"
#include "app/text_table.h"
#include "core/base/parallel.h"
#include "core/browse/captions.h"
#include "core/profile/int8_estimate.h"
#include "core/profile/profile_wording.h"
#include "core/recipe/data_options.h"
#include "core/run/recipe_model.h"

#include <ranges>

namespace ql {
namespace {

QStringList profileSection(const Message& title, const std::vector<ProfileRow>& rows, const Profile& profile,
                           bool namesLayers)
{
    constexpr size_t mostRows = 20;
    constexpr int figureWidth = 9;
    const double total = profile.kernelMilliseconds();
    TextRows lines;
    for (const ProfileRow& row : rows | std::views::take(mostRows)) {
        QString figures = timeOrNoFigure(row.milliseconds).rightJustified(figureWidth)
                        + shareOrNoFigure(row, total).rightJustified(8);
        if (profile.estimate)
            figures += timeOrNoFigure(row.int8Milliseconds).rightJustified(figureWidth + 2);
        const QString op = displayText(row.op);
        const QString layer = row.nodes.empty() ? profileRowName(row) : u"%1 (%2)"_s.arg(profileRowName(row), op);
        lines.emplace_back(figures, namesLayers ? layer : op);
    }
    return listSection(title.text(), lines, rows.size(), mostRows);
}

QStringList profileText(const Profile& profile)
{
    const bool hasInt8 = profile.estimate.has_value();
    return QStringList{profileHeadline(profile), u"  "_s + profileConditions(profile), estimateHeadline(profile),
                       u"  "_s + estimateExplanation(profile)}
         + profileSection(hasInt8 ? Message::tr("Layers: time, share, and time in int8")
                                  : Message::tr("Layers: time and share"),
                          profile.rows, profile, true)
         + profileSection(Message::tr("Operators"), profile.byOperator(), profile, false);
}

ExitStatus runProfileCommand(const Arguments& arguments, Console& console)
{
    const Recipe recipe = recipeFromArguments(arguments);
    const Progress& progress = console.progress();
    ProfileRequest request{.inputShapes = recipe.data.inputShapes, .runtime = runtimeFromArguments(arguments)};
    if (arguments.has(u"threads"))
        request.threads = threadCount(request.runtime.threads);
    const Model model = loadRecipeModel(recipe, request.runtime, progress.part(0, 0.05));
    if (const QString data = arguments.has(u"input") ? arguments.path(u"input") : recipe.calibrationPath;
        !data.isEmpty()) {
        DataOptions options = dataOptionsOf(recipe);
        options.labelsPath.clear();
        request.sample = openSamples(data, model, options, progress.part(0.05, 0.1))->feed(0).inputs;
    }
    const Profile profile = withInt8Estimate(profileModel(model, request, progress.part(0.1, 0.5)), model,
                                             recipe.settings, request.runtime, progress.part(0.5, 1));
    if (console.wantsJson())
        console.printJson(profileToJson(profile, model));
    else
        console.print(profileText(profile));
    return ExitStatus::Done;
}

} // namespace

Command profileCommand()
{
    FlagGroup timing{
        Message::tr("Timing"),
        {{u"input"_s, u"DATA"_s, Message::tr("Time the first of these samples. Without any, inputs are made up.")},
         {u"threads"_s, u"N"_s, Message::tr("How many threads share one inference: 1 by default, 0 for all cores.")}}};
    std::ranges::copy(recipeFlags({u"recipe"_s, u"input-shape"_s, u"text-column"_s, u"pair-column"_s, u"max-tokens"_s,
                                   u"backend"_s, u"exclude"_s, u"custom-op-library"_s, u"runtime"_s}),
                      std::back_inserter(timing.flags));
    return {.name = u"profile"_s,
            .summary = Message::tr("Time each node of a model, and estimate what int8 would gain."),
            .operands = {u"MODEL"_s},
            .groups = {timing, imageFlags()},
            .examples = {u"quantlens profile model.onnx --threads 4"_s,
                         u"quantlens profile model.onnx --input photo.jpg --json"_s},
            .run = runProfileCommand};
}

} // namespace ql
