#include "ui/document/recipe_editor.h"

#include "core/base/language.h"
#include "core/plan/rule_book.h"

namespace ql {
namespace {

void mergeRules(std::vector<Rule>& rules, const std::vector<Rule>& added)
{
    std::map<std::pair<Rule::Selector, QString>, size_t> places;
    for (size_t index = 0; index < rules.size(); ++index)
        places[{rules[index].selector, rules[index].match}] = index;
    for (const Rule& rule : added) {
        const auto [place, isNew] = places.try_emplace({rule.selector, rule.match}, rules.size());
        if (isNew) {
            rules.push_back(rule);
        } else {
            overlay(rules[place->second].settings, rule.settings);
            rules[place->second].fromSearch = rule.fromSearch;
        }
    }
}

} // namespace

UndoCaption::UndoCaption(const QString& translated)
    : m_text(followingLanguage(translated))
{
}

UndoCaption::UndoCaption(const Message& message)
    : m_text([message] { return message.text(); })
{
}

/// One edit, as the whole recipe before and after.
class RecipeEditor::Command : public QUndoCommand {
public:
    Command(RecipeEditor& editor, UndoCaption caption, Recipe after, QString mergeKey)
        : QUndoCommand(caption.text())
        , m_editor(editor)
        , m_caption(std::move(caption))
        , m_before(editor.current())
        , m_after(std::move(after))
        , m_mergeKey(std::move(mergeKey))
    {
    }

    void retranslate() { setText(m_caption.text()); }
    void undo() override { apply(m_before); }
    void redo() override { apply(m_after); }
    int id() const override { return m_mergeKey.isEmpty() ? -1 : 1; }

    bool mergeWith(const QUndoCommand* other) override
    {
        const auto* next = dynamic_cast<const Command*>(other);
        if (next == nullptr || next->m_mergeKey != m_mergeKey)
            return false;
        m_after = next->m_after;
        setObsolete(m_after == m_before);
        return true;
    }

private:
    void apply(const Recipe& recipe)
    {
        const Recipe before = std::exchange(m_editor.m_recipe, recipe);
        emit m_editor.changed();
        emit m_editor.edited(before);
    }

    RecipeEditor& m_editor;
    UndoCaption m_caption;
    Recipe m_before;
    Recipe m_after;
    QString m_mergeKey;
};

RecipeEditor::RecipeEditor(const ModelState& model)
    : m_model(model)
{
}

QUndoStack* RecipeEditor::undoStack()
{
    if (std::exchange(m_captionLanguage, currentLanguage()) != currentLanguage()) {
        for (int index = 0; index < m_undoStack.count(); ++index) {
            // The stack hands out its commands only as constants.
            dynamic_cast<Command&>(const_cast<QUndoCommand&>(*m_undoStack.command(index))).retranslate();
        }
    }
    return &m_undoStack;
}

void RecipeEditor::edit(const UndoCaption& caption, const std::function<void(Recipe&)>& change, const QString& mergeKey)
{
    Recipe after = m_recipe;
    change(after);
    after.modelPath = m_recipe.modelPath;
    if (after != m_recipe)
        m_undoStack.push(new Command(*this, caption, std::move(after), mergeKey));
}

void RecipeEditor::applyRules(const UndoCaption& caption, const std::vector<Rule>& rules)
{
    edit(caption, [&](Recipe& recipe) { mergeRules(recipe.settings.rules, rules); });
}

std::vector<Rule> RecipeEditor::rulesFor(const std::vector<NodeId>& nodes, const NodeSettings& settings) const
{
    std::vector<Rule> rules;
    for (const NodeId id : nodes) {
        if (const Node* node = m_model.node(id))
            rules.push_back({Rule::Selector::Node, toQString(node->output(0)), settings});
    }
    return rules;
}

Recipe RecipeEditor::exchange(Recipe recipe)
{
    std::swap(m_recipe, recipe);
    m_undoStack.clear();
    return recipe;
}

} // namespace ql
