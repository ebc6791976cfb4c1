#include "core/edit/apply_edits.h"

#include "core/base/json_field.h"
#include "core/edit/edit_text.h"
#include "core/edit/edits.h"
#include "core/model/graph_edit.h"
#include "core/model/node_names.h"

#include <algorithm>

namespace ql {
namespace {

/// From here on the edited model is the user's own, as if it had been loaded.
void settleEditedModel(Model& model)
{
    std::unordered_set<NodeId> present;
    editGraphs(model.graph, [&](Graph& graph) {
        for (Node& node : graph.nodes) {
            node.origins = {node.id};
            present.insert(node.id);
        }
    });
    chooseShortNames(model);
    for (Notice& notice : model.notices)
        std::erase_if(notice.nodes, [&](NodeId id) { return !present.contains(id); });
}

} // namespace

Error editRefusal(const Model& model, const Message& cause, const Message& remedy)
{
    return {ErrorKind::Unsupported, model.path, cause, remedy};
}

Message suggestValueName(const std::string& name, const std::vector<std::string>& known)
{
    constexpr qsizetype mostListed = 12;
    const QString wanted = toQString(name);
    QStringList names;
    std::ranges::transform(known, std::back_inserter(names), toQString);
    Message suggestion = suggestWord(wanted, names);
    const bool listsAll = suggestion.english().size() > names.join(QString()).size();
    if (names.size() <= mostListed || !listsAll)
        return suggestion;
    const QStringList containing = names.filter(wanted, Qt::CaseInsensitive).mid(0, mostListed);
    return containing.isEmpty() ? Message() : suggestWord(wanted, containing);
}

void forgetInnerSizes(Model& model)
{
    const auto declared = model.graph.types;
    editGraphs(model.graph, [](Graph& graph) {
        for (auto& [name, type] : graph.types) {
            if (type.dimensions)
                std::ranges::fill(*type.dimensions, Dimension());
        }
    });
    for (const std::string& input : model.graph.inputs)
        model.graph.types[input] = valueIn(declared, input);
}

Edited applyEdits(Model model, std::span<const ModelEdit> edits, const RuntimeOptions& runtime,
                  const Progress& progress)
{
    if (!edits.empty() && !sortTopologically(model.graph)) {
        throw Error(ErrorKind::InvalidModel, model.path, Message::tr("The graph has a cycle, so it cannot be run."),
                    Message::tr("Check that the model runs where it was made, and export it again."));
    }
    std::vector<EditCheck> checks;
    const auto shareOf = [&](size_t done) { return static_cast<double>(done) / static_cast<double>(edits.size()); };
    for (const ModelEdit& edit : edits) {
        const EditContext context{
            runtime, progress.stage(describeEdit(edit), shareOf(checks.size()), shareOf(checks.size() + 1))};
        const Model original = model;
        checks.push_back(std::visit([&](const auto& kind) { return applyEdit(model, kind, context); }, edit));
        keepLoadable(model, original, context);
        settleEditedModel(model);
        context.progress.report(1);
    }
    return {std::move(model), std::move(checks)};
}

} // namespace ql
