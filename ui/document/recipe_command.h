#pragma once

#include "core/recipe/recipe.h"

#include <QUndoCommand>

namespace ql {

/// One edit, as the whole recipe before and after.
class RecipeCommand : public QUndoCommand {
public:
    using Apply = std::function<void(const Recipe&)>;

    RecipeCommand(const QString& caption, Recipe before, Recipe after, QString mergeKey, Apply apply)
        : QUndoCommand(caption)
        , m_before(std::move(before))
        , m_after(std::move(after))
        , m_mergeKey(std::move(mergeKey))
        , m_apply(std::move(apply))
    {
    }

    void undo() override { m_apply(m_before); }
    void redo() override { m_apply(m_after); }
    int id() const override { return m_mergeKey.isEmpty() ? -1 : 1; }

    bool mergeWith(const QUndoCommand* other) override
    {
        const auto* next = dynamic_cast<const RecipeCommand*>(other);
        if (next == nullptr || next->m_mergeKey != m_mergeKey)
            return false;
        m_after = next->m_after;
        setObsolete(m_after == m_before);
        return true;
    }

private:
    Recipe m_before;
    Recipe m_after;
    QString m_mergeKey;
    Apply m_apply;
};

} // namespace ql
