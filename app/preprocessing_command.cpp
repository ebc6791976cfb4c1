#include "app/recipe_flags.h"
#include "app/text_table.h"
#include "core/base/format.h"
#include "core/data/pictures/preprocessing_names.h"
#include "core/data/pictures/preprocessing_presets.h"
#include "core/recipe/command_line.h"
#include "core/recipe/settings_json.h"
#include "core/run/recipe_model.h"
#include "core/run/run_data.h"
#include "core/trial/conventions/preprocessing_search.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace ql {
namespace {

Recipe recipeOfCandidate(const PreprocessingCandidate& candidate)
{
    return {.data = {.preprocessing = candidate.settings}};
}

/// Absent where only a recipe can say it.
std::optional<QStringList> flagsOfCandidate(const PreprocessingCandidate& candidate)
{
    const Recipe recipe = recipeOfCandidate(candidate);
    if (!flagsSuffice(recipe))
        return std::nullopt;
    // They stand between "quantize MODEL" and "--output FOLDER".
    const QStringList words = quantizeArguments(recipe, {}, {});
    return words.sliced(2, words.size() - 4);
}

QJsonObject recipeKeyOfCandidate(const PreprocessingCandidate& candidate)
{
    QJsonObject json;
    for (auto [input, settings] : candidate.settings)
        json[input.empty() ? u"*"_s : toQString(input)] = writeLinked(settings);
    return json;
}

QJsonObject rankedPreprocessingToJson(const RankedPreprocessing& row)
{
    const std::optional<QStringList> flags = flagsOfCandidate(row.candidate);
    Preprocessing resolved = row.candidate.lead();
    return {{u"description"_s, describePreprocessing(resolved).english()},
            {u"standing"_s, nameOf(row.standing)},
            {u"figure"_s, row.figure ? QJsonValue(*row.figure) : QJsonValue()},
            {u"pictures"_s, row.pictures},
            {u"failure"_s, row.failure.isEmpty() ? QJsonValue() : row.failure.english()},
            {u"in_use"_s, row.candidate.inUse},
            {u"from_model_files"_s, row.candidate.statedByFiles},
            {u"flags"_s, flags ? QJsonArray::fromStringList(*flags) : QJsonValue()},
            {u"preprocessing"_s, recipeKeyOfCandidate(row.candidate)},
            {u"resolved"_s, writeLinked(resolved)}};
}

QJsonObject preprocessingRankingToJson(const PreprocessingRanking& ranking)
{
    QJsonArray candidates;
    std::ranges::transform(ranking.rows, std::back_inserter(candidates), rankedPreprocessingToJson);
    QJsonArray warnings;
    for (const Notice& notice : ranking.notices)
        warnings.append(QJsonObject{{u"kind"_s, toQString(notice.kind)}, {u"message"_s, notice.message.english()}});
    return {{u"format_version"_s, 1},
            {u"task"_s, nameOf(ranking.task.value_or(FoundTask()).task)},
            {u"measure"_s, nameOf(ranking.measure)},
            {u"pictures"_s, static_cast<int>(ranking.pictures->size())},
            {u"candidates"_s, candidates},
            {u"suggested"_s, ranking.suggested ? QJsonValue(static_cast<int>(*ranking.suggested)) : QJsonValue()},
            {u"warnings"_s, warnings}};
}

QStringList howToConfirm(const PreprocessingCandidate& candidate)
{
    const std::optional<QStringList> flags = flagsOfCandidate(candidate);
    if (!flags) {
        const QJsonDocument key(QJsonObject{{u"preprocessing"_s, recipeKeyOfCandidate(candidate)}});
        return {Message::tr("To confirm the suggested one, put this into the recipe:").text(),
                u"  "_s + QString::fromUtf8(key.toJson(QJsonDocument::Compact))};
    }
    if (flags->isEmpty())
        return {Message::tr("The suggested one is what the model's files state, so it needs no option.").text()};
    return {Message::tr("To confirm the suggested one, give these options:").text(), u"  "_s + flags->join(u' ')};
}

QStringList preprocessingRankingLines(const PreprocessingRanking& ranking)
{
    TextRows rows;
    for (const RankedPreprocessing& row : ranking.rows) {
        const Preprocessing& way = row.candidate.lead();
        Message text = Message::tr("%1; %2; %3")
                           .arg(describeValueRange(way))
                           .arg(describeChannels(way.channelOrder.value_or(ChannelOrder::Rgb)))
                           .arg(describeResize(way));
        if (const Message remarks = remarksOn(ranking, rows.size()); !remarks.isEmpty())
            text = Message::tr("%1 (%2)").arg(text).arg(remarks);
        const QString figure = row.figure ? formatPercent(*row.figure) : noFigure();
        rows.emplace_back(
            Message::tr("%1 on %n picture(s)", nullptr, row.pictures).arg(figure.rightJustified(6)).text(),
            text.text());
    }
    QStringList lines{explainRanking(ranking).text(), QString()};
    lines += twoColumns(rows).split(u'\n');
    if (ranking.suggested)
        lines << QString() << howToConfirm(ranking.rows[*ranking.suggested].candidate);
    return lines;
}

ExitStatus runPreprocessingCommand(const Arguments& arguments, Console& console)
{
    Recipe recipe = recipeFromArguments(arguments);
    if (arguments.has(u"input") || (recipe.calibrationPath.isEmpty() && recipe.evaluationPath.isEmpty())) {
        recipe.evaluationPath = absolutePath(arguments.required(u"input"));
        recipe.calibrationPath.clear();
        // A recipe's labels are those of its own data.
        recipe.data.labelsPath = arguments.path(u"labels");
    }
    recipe.verify = true;
    const PreprocessingSearch search{
        .data = recipe.data,
        .task = recipe.taskChoice,
        .runtime = runtimeFromArguments(arguments),
        .pictures = arguments.integer(u"pictures", 1, mostRankingPictures).value_or(usualRankingPictures),
        .path = recipe.calibrationPath.isEmpty() ? recipe.evaluationPath : recipe.calibrationPath};
    const Progress reading = console.progress().stage(Message::tr("Reading the data"), 0, 0.1);
    const Model model = loadRecipeModel(recipe, search.runtime, reading.part(0, 0.5));
    const RunData data = openRunData(recipe, model, search.runtime, reading.part(0.5, 1));
    const PreprocessingRanking ranking = rankPreprocessing(model, *samplesToRankOn(data.calibration, data.evaluation),
                                                           search, console.progress().part(0.1, 1));
    if (console.wantsJson()) {
        console.printJson(preprocessingRankingToJson(ranking));
        return ExitStatus::Done;
    }
    if (ranking.measure != RankingMeasure::None)
        console.print(preprocessingRankingLines(ranking));
    for (const Notice& notice : ranking.notices)
        console.complain(notice.message.text());
    return ExitStatus::Done;
}

} // namespace

Command preprocessingCommand()
{
    std::vector<Flag> data{
        {u"input"_s, u"DATA"_s,
         Message::tr("Varied pictures of what the model was trained on. The default is the recipe's data.")},
        {u"pictures"_s, u"N"_s,
         Message::tr("The most pictures that each candidate is run on; %1 by default.").arg(usualRankingPictures)}};
    std::ranges::move(
        recipeFlags({u"labels"_s, u"class-names"_s, u"label-column"_s, u"label-order"_s, u"input-shape"_s}),
        std::back_inserter(data));
    return {.name = u"preprocessing"_s,
            .summary = Message::tr("Find how a model's pictures are prepared, by running it under each convention."),
            .operands = {u"MODEL"_s},
            .groups = {{Message::tr("Data"), data},
                       imageFlags(),
                       {Message::tr("Task"), recipeFlags({u"task"_s, u"layout"_s})},
                       {Message::tr("Running"), recipeFlags({u"recipe"_s, u"custom-op-library"_s, u"threads"_s})}},
            .examples = {u"quantlens preprocessing model.onnx --input photos"_s,
                         u"quantlens preprocessing model.onnx --input photos --labels labels.csv --json"_s},
            .run = runPreprocessingCommand};
}

} // namespace ql
