#include "core/edit/edits.h"
#include "core/model/graph_edit.h"
#include "core/model/graph_index.h"

#include <QRegularExpression>

#include <algorithm>

namespace ql {
namespace {

/// In bodies too, where a value of the same name would hide the renamed one.
std::unordered_set<std::string> namesThatStay(const Graph& main, const Renames& renames)
{
    std::unordered_set<std::string> taken;
    forEachGraph(GraphIndex(main), [&](const GraphIndex& index) {
        const auto take = [&](const std::string& name) {
            if (index.outer() || !renames.contains(name))
                taken.insert(name);
        };
        std::ranges::for_each(index.graph().inputs, take);
        for (const auto& [name, tensor] : index.graph().initializers)
            take(name);
        for (const Node& node : index.graph().nodes)
            std::ranges::for_each(node.outputs, take);
    });
    return taken;
}

void requireFreeNames(const Model& model, const RenameValues& edit, const Renames& renames)
{
    std::vector<std::string> ends = model.graph.inputs;
    ends.insert(ends.end(), model.graph.outputs.begin(), model.graph.outputs.end());
    std::unordered_set<std::string> taken = namesThatStay(model.graph, renames);
    for (const auto& [before, after] : edit.names) {
        if (std::ranges::count(ends, before) == 0)
            throw editRefusal(model, Message::tr("The model has no input or output “%1”.").arg(before),
                              suggestValueName(before, ends));
        if (toQString(after).trimmed().isEmpty())
            throw editRefusal(model, Message::tr("The new name for “%1” is empty.").arg(before));
        if (!taken.insert(after).second && after != before) {
            throw editRefusal(model,
                              Message::tr("“%1” cannot be renamed to “%2”, which is the name of another tensor.")
                                  .arg(before)
                                  .arg(after),
                              Message::tr("Choose another name."));
        }
    }
}

template <typename Map> void renameKeys(Map& values, const Renames& renames)
{
    std::vector<typename Map::node_type> moved;
    for (const auto& [before, after] : renames) {
        if (auto entry = values.extract(before)) {
            entry.key() = after;
            moved.push_back(std::move(entry));
        }
    }
    for (auto& entry : moved) {
        values.erase(entry.key());
        values.insert(std::move(entry));
    }
}

/// Entries such as output_names = "boxes,scores" or ["boxes", "scores"].
void renameInMetadata(Metadata& metadata, const Renames& renames)
{
    static const QRegularExpression listsNames(u"^(in|out)put(s|_?names?)?$"_s,
                                               QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression item(uR"([^\s,;\[\]"']+)"_s);
    for (auto& [key, value] : metadata) {
        if (!listsNames.match(toQString(key)).hasMatch())
            continue;
        const QString before = toQString(value);
        QString after = before;
        for (const QRegularExpressionMatch& match : item.globalMatch(before)) {
            if (const std::string* name = findIn(renames, match.captured().toStdString()))
                after.replace(match.capturedStart() + after.size() - before.size(), match.capturedLength(),
                              toQString(*name));
        }
        if (after != before)
            value = after.toStdString();
    }
}

void renameInGraph(Graph& graph, const Renames& renames)
{
    redirectReaders(graph, renames);
    for (Node& node : graph.nodes)
        applyRenames(node.outputs, renames);
    applyRenames(graph.inputs, renames);
    applyRenames(graph.outputs, renames);
    renameKeys(graph.inputDefaults, renames);
    renameKeys(graph.initializers, renames);
    renameKeys(graph.types, renames);
    renameKeys(graph.valueNotes, renames);
    renameKeys(graph.tensorNotes, renames);
}

} // namespace

EditCheck applyEdit(Model& model, const RenameValues& edit, const EditContext& context)
{
    const Renames renames(edit.names.begin(), edit.names.end());
    requireFreeNames(model, edit, renames);
    TrialRuns before = runOnMadeUpInputs(model, {}, context);
    context.progress.report(0.5);
    renameInGraph(model.graph, renames);
    renameInMetadata(model.metadata, renames);
    if (before.failure)
        return uncheckedFor(*before.failure);
    for (auto& [name, tensor] : before.inputs.front())
        name = valueIn(renames, name, name);
    return compareRuns(model, before.values.front(), runEach(model, before.inputs, context));
}

} // namespace ql
