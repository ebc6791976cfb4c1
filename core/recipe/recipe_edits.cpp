#include "core/recipe/recipe_edits.h"

#include "core/recipe/input_sizes.h"

namespace ql {
namespace {

using NewNames = std::map<std::string, std::string>;

void renameTensor(std::string& name, const NewNames& names)
{
    name = valueIn(names, name, name);
}

template <typename Value> void renameKeys(std::map<std::string, Value>& values, const NewNames& names)
{
    for (auto& [name, value] : std::exchange(values, {}))
        values[valueIn(names, name, name)] = std::move(value);
}

void renameInSettings(Recipe& recipe, const NewNames& names)
{
    renameKeys(recipe.data.inputShapes, names);
    renameKeys(recipe.data.preprocessing, names);
    renameKeys(recipe.taskChoice.classAxes, names);
    for (Rule& rule : recipe.settings.rules) {
        const std::string* renamed = findIn(names, rule.match.toStdString());
        if (renamed != nullptr && rule.selector == Rule::Selector::Node)
            rule.match = toQString(*renamed);
    }
}

/// A name that `edit` replaces in turn is settled by that, and leaves `names`.
void renameInEdit(ModelEdit& edit, NewNames& names)
{
    if (auto* shapes = std::get_if<SetShapes>(&edit)) {
        renameKeys(shapes->inputs, names);
    } else if (auto* added = std::get_if<AddOutput>(&edit)) {
        renameTensor(added->tensor, names);
    } else if (auto* cut = std::get_if<CutGraph>(&edit)) {
        for (std::string& name : cut->inputs)
            renameTensor(name, names);
        for (std::string& name : cut->outputs)
            renameTensor(name, names);
    } else if (auto* renaming = std::get_if<RenameValues>(&edit)) {
        const NewNames before = renaming->names;
        renameKeys(renaming->names, names);
        std::erase_if(renaming->names, [](const auto& entry) { return entry.first == entry.second; });
        std::erase_if(names, [&](const auto& entry) { return before.contains(entry.first); });
    }
}

} // namespace

void appendEdit(Recipe& recipe, const ModelEdit& edit)
{
    recipe.edits.push_back(edit);
    if (const auto* renaming = std::get_if<RenameValues>(&edit))
        renameInSettings(recipe, renaming->names);
}

void removeEdit(Recipe& recipe, size_t index)
{
    NewNames back;
    if (const auto* renaming = std::get_if<RenameValues>(&recipe.edits.at(index))) {
        for (const auto& [from, to] : renaming->names)
            back[to] = from;
    }
    recipe.edits.erase(recipe.edits.begin() + static_cast<std::ptrdiff_t>(index));
    for (ModelEdit& later : std::span(recipe.edits).subspan(index))
        renameInEdit(later, back);
    std::erase(recipe.edits, ModelEdit(RenameValues()));
    renameInSettings(recipe, back);
}

void fitToEditedModel(Recipe& recipe, const Model& edited)
{
    const auto isNotAmong = [](const std::vector<std::string>& names) {
        return
            [&names](const auto& entry) { return !entry.first.empty() && std::ranges::count(names, entry.first) == 0; };
    };
    std::erase_if(recipe.data.inputShapes, isNotAmong(edited.graph.inputs));
    std::erase_if(recipe.data.preprocessing, isNotAmong(edited.graph.inputs));
    std::erase_if(recipe.taskChoice.classAxes, isNotAmong(edited.graph.outputs));
    fitRunShapes(recipe.data, edited);
}

} // namespace ql
