#include "app/recipe_flags.h"
#include "app/text_table.h"
#include "core/base/control_characters.h"
#include "core/base/export_signature.h"
#include "core/base/format.h"
#include "core/base/private_path.h"
#include "core/browse/captions.h"
#include "core/browse/operator_tally.h"
#include "core/browse/pattern_tally.h"
#include "core/model/model_io.h"
#include "core/ops/existing_quantization.h"
#include "core/run/inspection.h"
#include "core/scheme/plan_names.h"
#include "core/scheme/setting_titles.h"
#include "ui/draw/graph_export.h"
#include "ui/draw/scene_tips.h"

#include <QDir>

#include <ranges>

namespace ql {
namespace {

QString inspectionSection(const Message& title, const TextRows& rows)
{
    return rows.empty() ? QString() : visibleOnOneLine(title.text()) + u'\n' + twoColumns(rows) + u"\n\n"_s;
}

TextRows modelRows(const ModelStructure& structure)
{
    const Model& model = structure.model();
    TextRows rows;
    const auto add = [&](const Message& label, const QString& value) {
        if (!value.isEmpty())
            rows.emplace_back(label.text(), value);
    };
    add(Message::tr("Size"), formatBytes(sizeOnDisk(model)));
    add(Message::tr("Opset"), formatCount(model.opset()));
    add(Message::tr("Producer"), displayText(model.producer + ' ' + model.producerVersion).trimmed());
    add(Message::tr("Nodes"), formatCount(countAllNodes(structure)));
    add(Message::tr("Cost"), describeCost(structure.cost()));
    add(Message::tr("Quantization"), existingQuantization(model).description().text());
    for (const auto& [label, names] :
         {std::pair(Message::tr("Input"), model.graph.inputs), std::pair(Message::tr("Output"), model.graph.outputs)}) {
        for (const std::string& name : names)
            add(label, displayText(name) + u": "_s + displayText(model.graph.typeOf(name).text()));
    }
    return rows;
}

QString counted(size_t count, const QString& what)
{
    return formatCount(static_cast<std::int64_t>(count)).rightJustified(5) + u" × "_s + what;
}

TextRows operatorRows(const ModelStructure& structure)
{
    TextRows rows;
    for (const OperatorTally& tally : tallyOperators(structure)) {
        const std::string name = tally.domain.empty() ? tally.op : tally.domain + '.' + tally.op;
        rows.emplace_back(counted(tally.nodes.size(), displayText(name)), describeCost(tally.cost));
    }
    return rows;
}

TextRows patternRows(const PatternGroups& groups)
{
    TextRows rows;
    for (const GroupTally& tally : tallyGroups(groups)) {
        const bool becomesOne =
            tally.kind != GroupKind::Recognised && !tally.becomes.empty() && toQString(tally.becomes) != tally.title;
        rows.emplace_back(counted(tally.groups.size(), tally.title),
                          groupKindName(tally.kind).text()
                              + (becomesOne ? u": "_s + displayText(tally.becomes) : QString()));
    }
    for (const NearMissTally& tally : tallyNearMisses(groups))
        rows.emplace_back(counted(tally.nearMisses.size(), tally.title), tally.cause.text());
    return rows;
}

/// One row for each kind of decision, with the reason of its first node as an example.
TextRows planRows(const Inspection& inspection)
{
    std::map<std::pair<Precision, std::string>, std::vector<NodeId>> alike;
    const auto needsReason = [&](Precision precision) {
        return precision == Precision::Float
            || (precision == Precision::WeightsOnly && inspection.plan.mode == Mode::Static);
    };
    for (const auto& [id, decision] : inspection.plan.nodes)
        alike[{decision.precision, needsReason(decision.precision) ? decision.reason.kind : ""}].push_back(id);
    TextRows rows;
    for (const auto& [key, nodes] : alike | std::views::reverse) {
        QString reason;
        if (needsReason(key.first)) {
            const Node& node = inspection.structure->nodeAt(inspection.structure->placeOf(nodes.front()).value());
            reason = (nodes.size() > 1 ? Message::tr("Such as %1: %2") : Message::tr("%1: %2"))
                         .arg(displayText(node.label()))
                         .arg(inspection.plan.nodes.at(node.id).reason.message)
                         .text();
        }
        rows.emplace_back(counted(nodes.size(), precisionTitle(key.first).text()), reason);
    }
    return rows;
}

QString inspectionText(const Inspection& inspection)
{
    const ModelStructure& structure = *inspection.structure;
    const Message planTitle = Message::tr("Provisional plan (%1)").arg(modeTitle(inspection.plan.mode));
    const Message patternsTitle =
        inspection.groups->basis == GroupBasis::StaticPreview
            ? Message::tr("Patterns for %1 in static quantization, which needs calibration samples")
            : Message::tr("Patterns for %1");
    return (inspectionSection(Message::literal(QDir::toNativeSeparators(structure.model().path)), modelRows(structure))
            + inspectionSection(Message::tr("Operators"), operatorRows(structure))
            + inspectionSection(patternsTitle.arg(inspection.backend), patternRows(*inspection.groups))
            + inspectionSection(planTitle, planRows(inspection)))
        .trimmed();
}

/// Returns what the user should know of the picture.
Message drawInspectedGraph(const Inspection& inspection, const QString& path, const Progress& progress)
{
    const Model& model = inspection.structure->model();
    if (QFileInfo(path) == QFileInfo(model.path))
        throw usageError(Message::tr("The graph cannot be written over the model."));
    std::vector<ScenePicture> pictures;
    const auto bodies = static_cast<int>(inspection.structure->bodies().size());
    for (int body = 0; body < bodies; ++body) {
        pictures.push_back(pictureForExport(makeScene({inspection.structure, inspection.groups, {.body = body}},
                                                      progress.part(0.2 * body / bodies, 0.2 * (body + 1) / bodies))));
    }
    exportGraph(pictures, path, progress.part(0.2, 1));
    return graphExportWarning(pictures, path);
}

ExitStatus runInspectCommand(const Arguments& arguments, Console& console)
{
    const QString picturePath = arguments.path(u"export-graph");
    if (arguments.has(u"export-graph"))
        requireGraphFormat(picturePath);
    if (!arguments.has(u"force"))
        requireNothingToLose(picturePath);
    const Recipe recipe = recipeFromArguments(arguments);
    requireKnownPlace(recipe.modelPath, "MODEL"_L1);
    requireKnownPlace(recipe.settings.backend, "--backend"_L1);
    const Progress& progress = console.progress();
    Inspection inspection = inspectModel(recipe, progress.stage(Message::tr("Reading the graph"), 0, 0.4));
    if (!picturePath.isEmpty()) {
        const Message warning =
            drawInspectedGraph(inspection, picturePath, progress.stage(Message::tr("Exporting the graph"), 0.4, 1));
        if (!warning.isEmpty())
            inspection.notices.push_back({"picture_scaled_down", warning});
    }

    if (console.wantsJson()) {
        QJsonObject json = inspectionToJson(inspection);
        json[u"graph_path"] = picturePath.isEmpty() ? QJsonValue() : picturePath;
        console.printJson(json);
        return ExitStatus::Done;
    }
    console.print(inspectionText(inspection).split(u'\n'));
    for (const Notice& notice : inspection.notices)
        console.complain(notice.message.text());
    if (!picturePath.isEmpty())
        console.print({QString(), Message::tr("Wrote %1").arg(QDir::toNativeSeparators(picturePath)).text()});
    return ExitStatus::Done;
}

} // namespace

Command inspectCommand()
{
    const FlagGroup plan{Message::tr("Plan"),
                         recipeFlags({u"recipe"_s, u"backend"_s, u"mode"_s, u"exclude"_s, u"input-shape"_s})};
    const FlagGroup output{
        Message::tr("Output"),
        {{u"export-graph"_s, u"FILE"_s, Message::tr("Draw the fully expanded graph, as .svg, .png or .pdf.")},
         {u"force"_s, {}, Message::tr("Replace the file even where QuantLens did not write it.")}}};
    return {.name = u"inspect"_s,
            .summary = Message::tr("Print a model's summary, fusable patterns and plan, without reading its weights."),
            .operands = {u"MODEL"_s},
            .groups = {plan, output},
            .examples = {u"quantlens inspect model.onnx --backend tensorrt"_s,
                         u"quantlens inspect model.onnx --export-graph graph.svg"_s},
            .drawingFlags = {u"export-graph"_s},
            .run = runInspectCommand};
}

} // namespace ql
