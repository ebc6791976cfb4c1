#pragma once

#include "core/recipe/recipe.h"
#include "ui/document/model_state.h"

#include <QUndoStack>

namespace ql {

/// What follows "Undo". It follows a change of language, where it is a Message or just what tr() gave.
class UndoCaption {
public:
    UndoCaption() = default;
    UndoCaption(const QString& translated);
    UndoCaption(const Message& message);

    QString text() const { return m_text ? m_text() : QString(); }

private:
    std::function<QString()> m_text;
};

/// The recipe, and the undo history of its edits.
class RecipeEditor : public QObject {
    Q_OBJECT

public:
    explicit RecipeEditor(const ModelState& model);

    const Recipe& current() const { return m_recipe; }
    /// With its captions in the language of the moment.
    QUndoStack* undoStack();
    bool isModified() const { return !m_undoStack.isClean(); }

    /// The one way to change the recipe. Successive edits with the same non-empty `mergeKey` undo as one, and an edit
    /// that changes nothing is dropped.
    void edit(const UndoCaption& caption, const std::function<void(Recipe&)>& change, const QString& mergeKey = {});
    /// Adds each rule, or merges what it sets into the rule that has the same selector and match.
    void applyRules(const UndoCaption& caption, const std::vector<Rule>& rules);
    /// One rule for each of the open model's `nodes`.
    std::vector<Rule> rulesFor(const std::vector<NodeId>& nodes, const NodeSettings& settings = {}) const;
    /// For another model: ends the undo history, and leaves changed() to the Document. Returns the earlier recipe.
    Recipe exchange(Recipe recipe);

signals:
    void changed();
    /// After the changed() of an edit, an undo or a redo.
    void edited(const ql::Recipe& before);

private:
    class Command;

    const ModelState& m_model;
    Recipe m_recipe;
    QString m_captionLanguage;
    QUndoStack m_undoStack;
};

} // namespace ql
