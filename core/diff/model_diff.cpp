#include "core/diff/model_diff.h"

#include "core/base/error.h"
#include "core/diff/graph_diff.h"
#include "core/diff/node_diff.h"
#include "core/model/model_io.h"

#include <QFileInfo>

#include <set>

namespace ql {
namespace {

void addKeyedDifferences(Difference::Aspect aspect, const BothSides<AttributeMap>& entries, const std::string& body,
                         std::vector<Difference>& into)
{
    std::map<std::string, BothSides<std::optional<DiffValue>>> keyed;
    for (const DiffSide side : diffSides) {
        for (const auto& [key, value] : entries[side])
            keyed[key][side] = DiffValue{value};
    }
    for (const auto& [key, sides] : keyed) {
        if (std::optional<Difference> difference = diffAttribute(key, sides)) {
            difference->aspect = aspect;
            difference->body = body;
            into.push_back(std::move(*difference));
        }
    }
}

AttributeMap opsetEntries(const Opsets& opsets)
{
    AttributeMap entries;
    for (const auto& [domain, version] : opsets)
        entries.emplace(domain.empty() ? "ai.onnx" : domain, std::int64_t(version));
    return entries;
}

/// Under the names of the file's fields.
AttributeMap metadataEntries(const Model& model)
{
    Metadata all{{"producer_name", model.producer},
                 {"producer_version", model.producerVersion},
                 {"domain", model.domain},
                 {"model_version", model.version == 0 ? "" : std::to_string(model.version)},
                 {"doc_string", model.documentation},
                 {"graph.doc_string", model.graph.documentation}};
    std::erase_if(all, [](const auto& entry) { return entry.second.empty(); });
    all.insert(all.end(), model.metadata.begin(), model.metadata.end());
    for (const auto& [key, value] : model.graph.metadata)
        all.emplace_back("graph." + key, value);
    AttributeMap entries;
    for (const auto& [key, value] : all) {
        // A key may come twice.
        if (const auto [found, isNew] = entries.try_emplace(key, value); !isNew)
            std::get<std::string>(found->second) += '\n' + value;
    }
    return entries;
}

void diffDescriptions(const Model& before, const Model& after, std::vector<Difference>& into)
{
    addKeyedDifferences(Difference::Aspect::Opset, {opsetEntries(before.opsets), opsetEntries(after.opsets)}, {}, into);
    if (before.irVersion != after.irVersion)
        into.push_back(makeDifference(Difference::Aspect::IrVersion, {}, before.irVersion, after.irVersion));
    addKeyedDifferences(Difference::Aspect::Metadata, {metadataEntries(before), metadataEntries(after)}, {}, into);
    if (before.graph.name != after.graph.name)
        into.push_back(makeDifference(Difference::Aspect::GraphName, {}, before.graph.name, after.graph.name));
}

std::string functionKey(const std::string& domain, const std::string& name, const std::string& overload)
{
    return domain + '.' + name + (overload.empty() ? "" : ':' + overload);
}

/// Returns whether more than names differ. Either may be null.
bool diffFunction(const std::string& key, BothSides<const Function*> functions, ModelDiff& diff,
                  const Progress& progress)
{
    const size_t firstNode = diff.nodes.size();
    const size_t firstGeneral = diff.general.size();
    const auto [before, after] = functions;
    if (!before || !after) {
        const Attribute body = std::make_shared<const Graph>((before ? before : after)->body);
        diff.general.push_back(makeDifference(Difference::Aspect::Function, key,
                                              before ? std::optional(body) : std::nullopt,
                                              after ? std::optional(body) : std::nullopt));
    } else {
        addKeyedDifferences(Difference::Aspect::Attribute, {before->attributeDefaults, after->attributeDefaults}, key,
                            diff.general);
        addKeyedDifferences(Difference::Aspect::Opset, {opsetEntries(before->opsets), opsetEntries(after->opsets)}, key,
                            diff.general);
    }
    const OperatorDefaults oldDefaults(*diff.models[OldSide], (before ? before : after)->opsets);
    const OperatorDefaults newDefaults(*diff.models[NewSide], (after ? after : before)->opsets);
    for (Difference& difference : diffGraphs({before ? &before->body : nullptr, after ? &after->body : nullptr},
                                             {&oldDefaults, &newDefaults}, key, diff, progress)) {
        difference.body = key;
        diff.general.push_back(std::move(difference));
    }
    return goesBeyondNames(std::span(diff.nodes).subspan(firstNode))
        || goesBeyondNames(std::span(diff.general).subspan(firstGeneral));
}

/// Adds the calls of the functions in `differing`, and whatever those lie in. Returns whether `graph` has any.
bool addCallers(const Graph& graph, const std::function<bool(const Node&)>& callsDiffering, ModelDiff& diff)
{
    bool any = false;
    for (const Node& node : graph.nodes) {
        bool holds = callsDiffering(node);
        for (const auto& [attribute, body] : node.subgraphs())
            holds = addCallers(*body, callsDiffering, diff) || holds;
        if (const Node* partner = valueIn(diff.partners[OldSide], node.id); holds && partner)
            diff.holders.push_back({&node, partner});
        any = any || holds;
    }
    return any;
}

void diffFunctions(ModelDiff& diff, const Progress& progress)
{
    std::map<std::string, BothSides<const Function*>> named;
    for (const DiffSide side : diffSides) {
        for (const Function& function : diff.models[side]->functions)
            named[functionKey(function.domain, function.name, function.overload)][side] = &function;
    }
    std::set<std::string> differing;
    for (const auto& [key, functions] : named) {
        if (diffFunction(key, functions, diff, progress))
            differing.insert(key);
    }
    if (differing.empty())
        return;

    std::set<std::string> visited;
    const std::function<bool(const Node&)> callsDiffering = [&](const Node& call) {
        const std::string key = functionKey(call.domain, call.op, call.overload);
        const Function* function = valueIn(named, key)[OldSide];
        if (function && visited.insert(key).second && addCallers(function->body, callsDiffering, diff))
            differing.insert(key);
        return differing.contains(key);
    };
    addCallers(diff.models[OldSide]->graph, callsDiffering, diff);
}

void noteUnreadWeights(ModelDiff& diff)
{
    for (const auto& model : diff.models) {
        try {
            requireWeights(*model);
        } catch (const Error& error) {
            // Those in attributes have not been counted.
            diff.unreadWeights = std::max<std::int64_t>(diff.unreadWeights, 1);
            addNewNotices(diff.notices, {{"missing_weights", Message::tr("Some weights of %1 were not compared. %2")
                                                                 .arg(QFileInfo(model->path).fileName())
                                                                 .arg(error.cause())}});
        }
    }
}

} // namespace

DiffKind Difference::kind() const
{
    if (aspect == Aspect::NodeName || aspect == Aspect::TensorName || aspect == Aspect::GraphName)
        return DiffKind::Renamed;
    if (sides[OldSide] && sides[NewSide])
        return DiffKind::Changed;
    return sides[OldSide] ? DiffKind::Removed : DiffKind::Added;
}

std::optional<double> NodeDiff::lowestSqnrDb() const
{
    std::optional<double> lowest;
    for (const Difference& detail : details) {
        if (detail.values && detail.values->sqnrDb)
            lowest = std::min(lowest.value_or(*detail.values->sqnrDb), *detail.values->sqnrDb);
    }
    return lowest;
}

std::int64_t ModelDiff::count(DiffKind kind) const
{
    return std::ranges::count(nodes, kind, &NodeDiff::kind);
}

bool ModelDiff::differsInNamesOnly() const
{
    return !isEqual() && unreadWeights == 0 && !goesBeyondNames(general) && !goesBeyondNames(nodes);
}

ModelDiff diffModels(std::shared_ptr<const Model> oldModel, std::shared_ptr<const Model> newModel,
                     const Progress& progress)
{
    ModelDiff diff{.models = {std::move(oldModel), std::move(newModel)}};
    const Model& before = *diff.models[OldSide];
    const Model& after = *diff.models[NewSide];
    const OperatorDefaults oldDefaults(before, before.opsets);
    const OperatorDefaults newDefaults(after, after.opsets);
    diff.general = diffGraphs({&before.graph, &after.graph}, {&oldDefaults, &newDefaults}, {}, diff, progress);
    diffDescriptions(before, after, diff.general);
    diffFunctions(diff, progress);
    std::ranges::stable_sort(diff.general, {}, [](const Difference& one) {
        return std::pair(one.kind() == DiffKind::Renamed, one.aspect == Difference::Aspect::UnusedWeight);
    });
    noteUnreadWeights(diff);
    return diff;
}

} // namespace ql
