#include "app/recipe_flags.h"
#include "app/text_table.h"
#include "core/base/format.h"
#include "core/browse/captions.h"
#include "core/data/model_folder.h"
#include "core/diff/diff_json.h"
#include "core/model/model_io.h"
#include "core/recipe/data_options.h"
#include "core/run/recipe_model.h"
#include "ui/workbench/diff/diff_wording.h"

#include <QDir>

#include <ranges>

namespace ql {
namespace {

constexpr size_t mostDiffRows = 20;
constexpr size_t mostRenamedRows = 5;
constexpr size_t mostDetailsOfNode = 6;

QStringList generalDiffSection(const ModelDiff& diff)
{
    TextRows rows;
    for (const Difference& difference : diff.general | std::views::take(mostDiffRows))
        rows.emplace_back(differenceTitle(difference), differenceText(difference));
    return listSection(Message::tr("Model").text(), rows, diff.general.size(), mostDiffRows);
}

void addDetailRows(const NodeDiff& entry, TextRows& rows)
{
    std::vector<const Difference*> details;
    for (const Difference& detail : entry.details) {
        if (detail.aspect != Difference::Aspect::Operator
            && (detail.kind() == DiffKind::Renamed) == (entry.kind == DiffKind::Renamed))
            details.push_back(&detail);
    }
    if (entry.kind == DiffKind::Renamed)
        details.resize(1);
    for (const Difference* detail : details | std::views::take(mostDetailsOfNode))
        rows.emplace_back(u"  "_s + differenceTitle(*detail), differenceText(*detail));
    if (details.size() > mostDetailsOfNode)
        rows.emplace_back(u"  …"_s, moreInJson(details.size() - mostDetailsOfNode));
}

/// "226 × DequantizeLinear, 113 × QuantizeLinear"
QString commonestOperators(const std::vector<const NodeDiff*>& entries)
{
    constexpr size_t mostOperators = 4;
    std::map<std::string, std::int64_t> counts;
    for (const NodeDiff* entry : entries)
        ++counts[entry->node(OldSide).op];
    std::vector<std::pair<std::string, std::int64_t>> ranked(counts.begin(), counts.end());
    std::ranges::stable_sort(ranked, std::greater(), &std::pair<std::string, std::int64_t>::second);
    QStringList parts;
    for (const auto& [op, count] : ranked | std::views::take(mostOperators))
        parts.append(formatCount(count) + u" × "_s + displayText(op));
    return parts.join(", "_L1) + (ranked.size() > mostOperators ? u", …"_s : QString());
}

/// Where not all are listed, changes of the structure come first, and then the weights that have changed most.
std::optional<double> mildnessOfChange(const NodeDiff* entry)
{
    const bool onlyValues = std::ranges::all_of(entry->details, [](const Difference& detail) {
        return detail.kind() == DiffKind::Renamed
            || (detail.values && detail.values->outcome == ValueChange::Outcome::Compared
                && detail.values->nonFinite == 0);
    });
    return onlyValues ? std::optional(entry->lowestSqnrDb().value_or(exactSqnrDb)) : std::nullopt;
}

QStringList nodeDiffSection(const ModelDiff& diff, DiffKind kind)
{
    std::vector<const NodeDiff*> entries;
    for (const NodeDiff& entry : diff.nodes) {
        if (entry.kind == kind)
            entries.push_back(&entry);
    }
    if (kind == DiffKind::Changed && entries.size() > mostDiffRows)
        std::ranges::stable_sort(entries, {}, mildnessOfChange);
    const size_t shown = kind == DiffKind::Renamed ? mostRenamedRows : mostDiffRows;
    TextRows rows;
    for (const NodeDiff* entry : entries | std::views::take(shown)) {
        rows.emplace_back(diffNodeTitle(*entry, OldSide), diffNodeOperator(*entry));
        if (kind == DiffKind::Changed || kind == DiffKind::Renamed)
            addDetailRows(*entry, rows);
    }
    const QString title = diffKindName(kind);
    return listSection(entries.size() > shown ? Message::tr("%1: %2").arg(title).arg(commonestOperators(entries)).text()
                                              : title,
                       rows, entries.size(), shown);
}

QStringList comparedValueSection(const Message& title, std::span<const ComparedValue> values)
{
    TextRows rows;
    for (const ComparedValue& value : values | std::views::take(mostDiffRows))
        rows.emplace_back(displayText(value.name), comparedValueText(value));
    return listSection(title.text(), rows, values.size(), mostDiffRows);
}

QStringList layerDiffText(const LayerDiff& layers)
{
    QStringList lines{{},
                      Message::tr("Both models ran on %n sample(s).", nullptr, static_cast<int>(layers.samples)).text(),
                      partingSummary(layers)};
    if (const ComparedValue* first = layers.firstParted()) {
        lines << comparedValueSection(Message::tr("Layers from there on"),
                                      std::span(layers.layers).subspan(first - layers.layers.data()));
    }
    return lines + comparedValueSection(Message::tr("Outputs"), layers.outputs);
}

QStringList modelDiffText(const ModelDiff& diff)
{
    QStringList lines{Message::tr("Old: %1").arg(QDir::toNativeSeparators(diff.models[OldSide]->path)).text(),
                      Message::tr("New: %1").arg(QDir::toNativeSeparators(diff.models[NewSide]->path)).text(),
                      diffSummary(diff)};
    lines << generalDiffSection(diff);
    for (const DiffKind kind : {DiffKind::Added, DiffKind::Removed, DiffKind::Changed, DiffKind::Renamed})
        lines << nodeDiffSection(diff, kind);
    return lines;
}

/// Data that does not fit the first model is an error. Where only the two cannot both run, the diff stands.
std::optional<LayerDiff> layersOnInput(const QString& path, DataOptions options, ModelDiff& diff,
                                       const RuntimeOptions& runtime, const Progress& progress)
{
    options.labelsPath.clear();
    options.labelColumn.clear();
    const SamplesPtr samples = openSamples(path, *diff.models[OldSide], options, progress.part(0, 0.1));
    addNewNotices(diff.notices, samples->notices());
    try {
        return diffLayers(diff, OldSide, *samples, runtime,
                          progress.stage(Message::tr("Comparing the layers"), 0.1, 1));
    } catch (const Error& error) {
        diff.notices.push_back(
            {"layers_not_compared", Message::tr("The layers were not compared. %1").arg(error.text())});
        return std::nullopt;
    }
}

ExitStatus runDiffCommand(const Arguments& arguments, Console& console)
{
    const Recipe recipe = recipeFromArguments(arguments);
    const RuntimeOptions runtime = runtimeFromArguments(arguments);
    const bool hasInput = arguments.has(u"input");
    const Progress progress = console.progress().part(0, hasInput ? 0.3 : 1);
    const Progress reading = progress.stage(Message::tr("Reading the graph"), 0, 0.5);
    // Without edits, a model that lacks its weights can still be compared.
    auto model =
        std::make_shared<const Model>(recipe.edits.empty() ? loadModel(recipe.modelPath, reading.part(0, 0.5))
                                                           : loadRecipeModel(recipe, runtime, reading.part(0, 0.5)));
    auto other = std::make_shared<const Model>(
        loadModel(modelFileAt(absolutePath(arguments.operands().back())), reading.part(0.5, 1)));
    ModelDiff diff =
        diffModels(std::move(model), std::move(other), progress.stage(Message::tr("Comparing the models"), 0.5, 1));
    const std::optional<LayerDiff> layers = hasInput ? layersOnInput(arguments.path(u"input"), dataOptionsOf(recipe),
                                                                     diff, runtime, console.progress().part(0.3, 1))
                                                     : std::nullopt;

    if (console.wantsJson()) {
        console.printJson(diffToJson(diff, layers ? &*layers : nullptr));
        return ExitStatus::Done;
    }
    console.print(modelDiffText(diff) + (layers ? layerDiffText(*layers) : QStringList()));
    addNewNotices(diff.notices, layers ? layers->notices : Notices());
    for (const Notice& notice : diff.notices)
        console.complain(notice.message.text());
    return ExitStatus::Done;
}

} // namespace

Command diffCommand()
{
    FlagGroup data{
        Message::tr("Data"),
        {{u"input"_s, u"DATA"_s, Message::tr("Run both models on these samples, and compare their layers.")}}};
    std::ranges::copy(recipeFlags({u"text-column"_s, u"pair-column"_s, u"max-tokens"_s, u"input-shape"_s}),
                      std::back_inserter(data.flags));
    return {.name = u"diff"_s,
            .summary = Message::tr("List the nodes, attributes and weights in which two models differ."),
            .operands = {u"MODEL"_s, u"OTHER"_s},
            .groups = {data,
                       imageFlags(),
                       {Message::tr("Running"), recipeFlags({u"recipe"_s, u"custom-op-library"_s, u"threads"_s})}},
            .examples = {u"quantlens diff model.onnx retrained.onnx"_s,
                         u"quantlens diff model.onnx model.int8.onnx --input photos --json"_s},
            .run = runDiffCommand};
}

} // namespace ql
