#include "core/run/inspection.h"

#include "core/analysis/analysis_json.h"
#include "core/backend/backend.h"
#include "core/backend/backend_files.h"
#include "core/browse/operator_tally.h"
#include "core/browse/pattern_tally.h"
#include "core/model/model_io.h"
#include "core/model/shapes.h"
#include "core/ops/existing_quantization.h"
#include "core/plan/planner.h"
#include "core/plan/weight_bits.h"
#include "core/recipe/edits_json.h"
#include "core/recipe/recipe.h"
#include "core/run/recipe_model.h"
#include "core/scheme/plan_names.h"

#include <QJsonArray>

namespace ql {
namespace {

template <typename Items, typename Convert> QJsonArray jsonListOf(const Items& items, const Convert& convert)
{
    QJsonArray array;
    for (const auto& item : items)
        array.append(convert(item));
    return array;
}

QJsonObject withCost(QJsonObject json, const Cost& cost)
{
    json[u"parameters"] = static_cast<qint64>(cost.parameters);
    json[u"parameter_bytes"] = static_cast<qint64>(cost.parameterBytes);
    json[u"macs"] = cost.macsKnown ? QJsonValue(static_cast<qint64>(cost.macs)) : QJsonValue();
    return json;
}

QJsonArray valuesToJson(const Graph& graph, const std::vector<std::string>& names)
{
    return jsonListOf(names, [&](const std::string& name) {
        const ValueType type = graph.typeOf(name);
        return QJsonObject{
            {u"name"_s, toQString(name)},
            {u"type"_s, type.element == DataType::Undefined ? QJsonValue() : toQString(typeName(type.element))},
            {u"shape"_s, type.dimensions ? dimensionsToJson(*type.dimensions) : QJsonValue()}};
    });
}

QJsonObject summaryToJson(const ModelStructure& structure)
{
    const Model& model = structure.model();
    QJsonObject opsets;
    for (const auto& [domain, version] : model.opsets)
        opsets[domain.empty() ? u"ai.onnx"_s : toQString(domain)] = version;
    const QJsonArray operators = jsonListOf(tallyOperators(structure), [](const OperatorTally& tally) {
        return withCost({{u"op"_s, toQString(tally.op)},
                         {u"domain"_s, toQString(tally.domain)},
                         {u"count"_s, static_cast<qint64>(tally.nodes.size())}},
                        tally.cost);
    });
    return withCost({{u"path"_s, model.path},
                     {u"size_bytes"_s, static_cast<qint64>(sizeOnDisk(model))},
                     {u"ir_version"_s, static_cast<qint64>(model.irVersion)},
                     {u"opsets"_s, opsets},
                     {u"producer"_s, toQString(model.producer + ' ' + model.producerVersion).trimmed()},
                     {u"already_quantized"_s, isAlreadyQuantized(model)},
                     {u"inputs"_s, valuesToJson(model.graph, model.graph.inputs)},
                     {u"outputs"_s, valuesToJson(model.graph, model.graph.outputs)},
                     {u"node_count"_s, countAllNodes(structure)},
                     {u"operators"_s, operators}},
                    structure.cost());
}

QJsonArray patternsToJson(const PatternGroups& groups)
{
    return jsonListOf(tallyGroups(groups), [&](const GroupTally& tally) {
        return QJsonObject{{u"name"_s, tally.title},
                           {u"kind"_s, nameOf(tally.kind)},
                           {u"becomes"_s, toQString(tally.becomes)},
                           {u"count"_s, static_cast<qint64>(tally.groups.size())},
                           {u"groups"_s, jsonListOf(tally.groups, [&](int group) {
                                return writeLinked(groups.groups[group].nodes);
                            })}};
    });
}

QJsonObject planToJson(const Inspection& inspection)
{
    QJsonObject counts;
    QJsonArray nodes;
    for (const auto& [id, decision] : inspection.plan.nodes) {
        const Node& node = inspection.structure->nodeAt(inspection.structure->placeOf(id).value());
        const QString precision = nameOf(decision.precision);
        counts[precision] = counts[precision].toInt() + 1;
        nodes.append(QJsonObject{{u"id"_s, id},
                                 {u"name"_s, toQString(node.name)},
                                 {u"short_name"_s, toQString(node.label())},
                                 {u"op"_s, toQString(node.op)},
                                 {u"output"_s, toQString(node.output(0))},
                                 {u"precision"_s, precision},
                                 {u"reason_kind"_s, toQString(decision.reason.kind)},
                                 {u"reason"_s, decision.reason.message.english()}});
    }
    return {{u"mode"_s, nameOf(inspection.plan.mode)}, {u"counts"_s, counts}, {u"nodes"_s, nodes}};
}

} // namespace

Inspection inspectModel(const Recipe& recipe, const Progress& progress)
{
    const std::shared_ptr<const Backend> backend = loadBackend(recipe.settings.backend);
    // Edits are checked by running the model, so only they need its weights.
    Model model = recipe.edits.empty() ? loadModel(recipe.modelPath, progress.part(0, 0.6))
                                       : loadRecipeModel(recipe, {}, progress.part(0, 0.6));
    for (const auto& [name, shape] : recipe.data.inputShapes) {
        if (std::ranges::count(model.graph.inputs, name) == 0)
            throw Error(ErrorKind::Usage, model.path, Message::tr("The model has no input “%1”.").arg(name));
    }
    // The runtime fuses by the sizes in the file, whatever those of the samples are.
    const Model asInFile = model;
    if (!recipe.data.inputShapes.empty())
        inferShapes(model, {.inputs = recipe.data.inputShapes});

    Inspection inspection{.backend = backend->name};
    const Settings settings =
        withDefaultsOfDecoder(model, recipe.taskChoice.task == Task::Generation, *backend, recipe.settings);
    inspection.plan = provisionalPlan(model, *backend, settings,
                                      effectiveMode(model, *backend, settings, !recipe.calibrationPath.isEmpty()));
    inspection.notices = model.notices;
    std::ranges::copy(inspection.plan.notices, std::back_inserter(inspection.notices));
    progress.report(0.8);
    inspection.groups =
        std::make_shared<const PatternGroups>(groupsBeforeRun(asInFile, *backend, settings, inspection.plan));
    inspection.structure =
        std::make_shared<const ModelStructure>(std::make_shared<const Model>(std::move(model)), progress);
    return inspection;
}

QJsonObject inspectionToJson(const Inspection& inspection)
{
    const QJsonArray nearMisses = jsonListOf(inspection.groups->nearMisses, [](const NearMiss& miss) {
        return QJsonObject{{u"name"_s, miss.title},
                           {u"cause"_s, miss.cause.english()},
                           {u"node"_s, miss.node},
                           {u"nodes"_s, writeLinked(miss.nodes)}};
    });
    Notices notices = inspection.notices;
    const bool needSamples = inspection.groups->basis == GroupBasis::StaticPreview;
    return {{u"format_version"_s, inspectionFormatVersion},
            {u"model"_s, summaryToJson(*inspection.structure)},
            {u"backend"_s, toQString(inspection.backend)},
            {u"patterns"_s, patternsToJson(*inspection.groups)},
            {u"patterns_mode"_s, nameOf(needSamples ? Mode::Static : inspection.plan.mode)},
            {u"patterns_need_samples"_s, needSamples},
            {u"near_misses"_s, nearMisses},
            {u"plan"_s, planToJson(inspection)},
            {u"warnings"_s, writeLinked(notices)}};
}

} // namespace ql
