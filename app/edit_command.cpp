#include "app/recipe_flags.h"
#include "core/base/export_signature.h"
#include "core/base/output_file.h"
#include "core/base/private_path.h"
#include "core/edit/apply_edits.h"
#include "core/edit/edit_text.h"
#include "core/edit/save_edited.h"
#include "core/model/graph_edit.h"
#include "core/model/model_io.h"
#include "core/recipe/edits_json.h"

#include <QDir>
#include <QJsonArray>

namespace ql {
namespace {

SetShapes shapesFromArguments(const Arguments& arguments)
{
    SetShapes edit;
    for (const QString& given : arguments.values(u"input-shape")) {
        const qsizetype equals = given.lastIndexOf(u'=');
        const auto dimensions = parseDimensions(given.sliced(equals + 1));
        if (equals < 1 || !dimensions)
            throw usageError(
                Message::tr("--input-shape takes a name and sizes, as in input=1,3,224,224, not “%1”.").arg(given));
        edit.inputs[given.first(equals).toStdString()] = *dimensions;
    }
    return edit;
}

RenameValues renamesFromArguments(const Arguments& arguments)
{
    RenameValues edit;
    for (const QString& given : arguments.values(u"rename")) {
        const qsizetype equals = given.lastIndexOf(u'=');
        if (equals < 1 || equals + 1 == given.size())
            throw usageError(
                Message::tr("--rename takes an old and a new name, as in input.1=image, not “%1”.").arg(given));
        if (!edit.names.emplace(given.first(equals).toStdString(), given.sliced(equals + 1).toStdString()).second)
            throw usageError(Message::tr("--rename gives “%1” two new names.").arg(given.first(equals)));
    }
    return edit;
}

std::vector<std::string> tensorsFromArguments(const Arguments& arguments, QStringView flag, const Graph& graph)
{
    std::vector<std::string> names;
    for (const QString& given : arguments.values(flag)) {
        // TensorFlow's converters put commas into names.
        for (const QString& name : graph.types.contains(given.toStdString()) ? QStringList{given} : given.split(u',')) {
            if (name.trimmed().isEmpty())
                throw usageError(Message::tr("--%1 takes names of tensors with commas between them, not “%2”.")
                                     .arg(flag.toString())
                                     .arg(given));
            names.push_back((graph.types.contains(name.toStdString()) ? name : name.trimmed()).toStdString());
        }
    }
    return names;
}

/// Takes the shapes that must be set ahead of the cut: those of the model's own inputs, where the cut replaces one of
/// them. Others come after it, so that a part can take sizes that the whole cannot. One that leads to none of the cut's
/// outputs has no effect.
SetShapes takeShapesBeforeCut(SetShapes& shapes, const CutGraph& cut, const Model& model)
{
    const auto isAmong = [](const std::vector<std::string>& names, const std::string& name) {
        return std::ranges::count(names, name) > 0;
    };
    const std::vector<std::string>& outputs = cut.outputs.empty() ? model.graph.outputs : cut.outputs;
    const std::vector<std::string> needed = extractPart(model, {}, outputs).graph.inputs;
    const std::vector<std::string> kept = extractPart(model, cut.inputs, outputs).graph.inputs;
    SetShapes own;
    bool comeFirst = false;
    for (const auto& [name, dimensions] : std::exchange(shapes.inputs, {})) {
        const bool isOwn = isAmong(model.graph.inputs, name);
        if (isOwn && !isAmong(needed, name))
            continue;
        (isOwn ? own : shapes).inputs[name] = dimensions;
        comeFirst = comeFirst || (isOwn && !isAmong(kept, name));
    }
    if (!comeFirst)
        shapes.inputs.merge(own.inputs);
    return own;
}

std::vector<ModelEdit> editsFromArguments(const Arguments& arguments, const Model& model)
{
    const CutGraph cut{tensorsFromArguments(arguments, u"inputs", model.graph),
                       tensorsFromArguments(arguments, u"outputs", model.graph)};
    SetShapes shapes = shapesFromArguments(arguments);
    std::vector<ModelEdit> edits;
    if (cut != CutGraph()) {
        if (const SetShapes first = takeShapesBeforeCut(shapes, cut, model); first != SetShapes())
            edits.emplace_back(first);
        edits.emplace_back(cut);
    }
    for (const std::string& tensor : tensorsFromArguments(arguments, u"add-output", model.graph))
        edits.emplace_back(AddOutput{tensor});
    if (shapes != SetShapes())
        edits.emplace_back(shapes);
    if (arguments.has(u"simplify"))
        edits.emplace_back(Simplify());
    if (const RenameValues renames = renamesFromArguments(arguments); renames != RenameValues())
        edits.emplace_back(renames);
    return edits;
}

QJsonArray editedEndsJson(const Graph& graph, const std::vector<std::string>& names)
{
    QJsonArray ends;
    for (const std::string& name : names) {
        const ValueType type = graph.typeOf(name);
        ends.append(
            QJsonObject{{u"name"_s, toQString(name)},
                        {u"type"_s, toQString(typeName(type.element))},
                        {u"shape"_s, type.dimensions ? QJsonValue(dimensionsToJson(*type.dimensions)) : QJsonValue()}});
    }
    return ends;
}

QJsonObject editedJson(const Model& source, const std::vector<ModelEdit>& edits, const Edited& edited,
                       const QString& path)
{
    QJsonArray steps;
    for (size_t at = 0; at < edits.size(); ++at) {
        steps.append(QJsonObject{{u"description"_s, describeEdit(edits[at]).english()},
                                 {u"outputs_equal"_s, edited.checks[at].outputsEqual ? QJsonValue(true) : QJsonValue()},
                                 {u"finding"_s, edited.checks[at].finding.english()}});
    }
    const Graph& graph = edited.model.graph;
    return {{u"format_version"_s, 1},
            {u"model_path"_s, source.path},
            {u"output_path"_s, path},
            {u"edits"_s, steps},
            {u"nodes_before"_s, static_cast<qint64>(nodesById(source).size())},
            {u"nodes_after"_s, static_cast<qint64>(nodesById(edited.model).size())},
            {u"inputs"_s, editedEndsJson(graph, graph.inputs)},
            {u"outputs"_s, editedEndsJson(graph, graph.outputs)}};
}

QStringList editedLines(const std::vector<ModelEdit>& edits, const Edited& edited, const QString& path)
{
    QStringList lines;
    for (size_t at = 0; at < edits.size(); ++at) {
        const EditCheck& check = edited.checks[at];
        lines << describeEdit(edits[at]).text()
              << "  "_L1
                     + (check.outputsEqual ? Message::tr("Checked. %1") : Message::tr("Unchecked. %1"))
                           .arg(check.finding)
                           .text();
    }
    const Graph& graph = edited.model.graph;
    for (const auto& [title, names] :
         {std::pair(Message::tr("Inputs"), &graph.inputs), std::pair(Message::tr("Outputs"), &graph.outputs)}) {
        lines << QString() << title.text();
        for (const std::string& name : *names)
            lines << toQString("  " + name + "  " + graph.typeOf(name).text());
    }
    return lines << QString() << Message::tr("Wrote %1").arg(QDir::toNativeSeparators(path)).text();
}

ExitStatus runEditCommand(const Arguments& arguments, Console& console)
{
    const QString path = absolutePath(arguments.required(u"output"));
    const RuntimeOptions runtime = runtimeFromArguments(arguments);
    // For other commands, --input-shape gives the sizes of samples.
    const Recipe recipe = recipeFromArguments(arguments.without(u"input-shape"_s));
    requireKnownPlace(recipe.modelPath, "MODEL"_L1);
    if (editsFromArguments(arguments, {}).empty() && recipe.edits.empty()) {
        throw usageError(Message::tr("There is no edit to make."),
                         Message::tr("Give --input-shape, --inputs, --outputs, --add-output, --rename or --simplify."));
    }
    const Progress& progress = console.progress();
    const Model source = loadModel(recipe.modelPath, progress.stage(Message::tr("Loading the model"), 0, 0.1));
    requireWeights(source);
    requireEditedModelPath(source, path);
    if (!arguments.has(u"force"))
        requireNothingToLose(path);
    // A folder that is missing or closed should not be found only after the checks.
    requireRoomFor(path, 0);

    // The flags name tensors as the recipe's edits leave them.
    const double recipeDoneAt = recipe.edits.empty() ? 0.1 : 0.5;
    const Edited byRecipe = applyEdits(source, recipe.edits, runtime, progress.part(0.1, recipeDoneAt));
    std::vector<ModelEdit> edits = editsFromArguments(arguments, byRecipe.model);
    Edited edited = applyEdits(byRecipe.model, edits, runtime, progress.part(recipeDoneAt, 0.9));
    edits.insert(edits.begin(), recipe.edits.begin(), recipe.edits.end());
    edited.checks.insert(edited.checks.begin(), byRecipe.checks.begin(), byRecipe.checks.end());
    saveEditedModel(edited.model, path, progress.stage(Message::tr("Writing the model"), 0.9, 1));
    if (console.wantsJson())
        console.printJson(editedJson(source, edits, edited, path));
    else
        console.print(editedLines(edits, edited, path));
    return ExitStatus::Done;
}

} // namespace

Command editCommand()
{
    const FlagGroup output{Message::tr("Output"),
                           {{u"output"_s, u"FILE.onnx"_s, Message::tr("Where to write the edited model. Required.")},
                            {u"force"_s, {}, Message::tr("Replace the file even where QuantLens did not write it.")}}};
    const FlagGroup edits{
        Message::tr("Edits, made in this order after those of the recipe"),
        {{u"inputs"_s, u"A,B"_s, Message::tr("Cut off all before these tensors, which become the inputs."), true},
         {u"outputs"_s, u"C,D"_s, Message::tr("Cut off all after these tensors, which become the outputs."), true},
         {u"add-output"_s, u"NAME"_s, Message::tr("Make this tensor an output as well."), true},
         {u"input-shape"_s, u"NAME=DIMS"_s,
          Message::tr(
              "An input's new shape, such as input=N,3,224,224. A number fixes a dimension, and a name opens it."),
          true},
         {u"simplify"_s, {}, Message::tr("Compute what is constant, and drop what has no effect.")},
         {u"rename"_s, u"OLD=NEW"_s, Message::tr("Rename an input or an output."), true}}};
    return {.name = u"edit"_s,
            .summary = Message::tr("Change shapes, cut, rename or simplify, check by running, and save a new model."),
            .operands = {u"MODEL"_s},
            .groups = {output,
                       edits,
                       {Message::tr("Settings"), recipeFlags({u"recipe"_s, u"custom-op-library"_s, u"threads"_s})}},
            .examples = {u"quantlens edit model.onnx --output batched.onnx --input-shape images=N,3,416,416"_s,
                         u"quantlens edit model.onnx --output backbone.onnx --outputs features --simplify"_s},
            .run = runEditCommand};
}

} // namespace ql
