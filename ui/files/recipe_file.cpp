#include "ui/files/recipe_file.h"

#include "core/bundle/privacy.h"
#include "ui/common/preferences.h"
#include "ui/common/save_dialogs.h"
#include "ui/files/controller_context.h"

#include <QFileInfo>
#include <QMessageBox>
#include <QUndoStack>

namespace ql {

RecipeFile::RecipeFile(ControllerContext& context)
    : m_context(context)
{
}

QString RecipeFile::path() const
{
    return m_modelPath == m_context.document.recipe.current().modelPath ? m_path : QString();
}

void RecipeFile::setPath(const QString& path)
{
    m_path = path;
    m_modified = QFileInfo(path).lastModified();
    m_modelPath = m_context.document.recipe.current().modelPath;
}

bool RecipeFile::save()
{
    if (path().isEmpty())
        return saveAs();
    const QFileInfo file(path());
    if (file.exists() && file.lastModified() != m_modified
        && !confirmReplacing(m_context.window, tr("Save Recipe"),
                             tr("Another program has changed %1 since it was opened. Replace it?")
                                 .arg(QDir::toNativeSeparators(path()))))
        return false;
    return saveTo(path());
}

bool RecipeFile::saveAs()
{
    const QString suggested =
        path().isEmpty() ? suggestedPath(m_context.document.recipe.current().modelPath, u".recipe.json"_s) : path();
    const QString chosen = askWhereToSave(m_context.window, tr("Save Recipe"), suggested, tr("Recipes (*.json)"));
    return !chosen.isEmpty() && saveTo(chosen);
}

bool RecipeFile::saveTo(const QString& path)
{
    Document& document = m_context.document;
    Recipe recipe = document.recipe.current();
    recipe.mentionedOpLibraries += document.runtime.options().customOpLibraries;
    recipe.mentionedOpLibraries.removeDuplicates();
    if (const TargetChoice& target = document.runtime.options().target; target.isNamed())
        recipe.mentionedTarget = target;
    if (const QFileInfo file(path); file.fileName() == bundleRecipeName && isBundle(file.absolutePath()))
        recipe = withoutPrivateFolders(recipe, file.absolutePath());
    try {
        saveRecipe(recipe, path, this->path());
    } catch (const Error& error) {
        document.reporter.reportError(error);
        return false;
    }
    setPath(path);
    addRecentFile(path);
    document.recipe.undoStack()->setClean();
    document.reporter.reportStatus(tr("Saved %1.").arg(QDir::toNativeSeparators(path)));
    return true;
}

bool RecipeFile::confirmLeaving()
{
    const Document& document = m_context.document;
    if (!document.recipe.isModified() || !document.model.current())
        return true;
    QMessageBox box(
        QMessageBox::Warning, tr("Unsaved Settings"),
        tr("Save the settings for %1 as a recipe?").arg(QFileInfo(document.recipe.current().modelPath).fileName()),
        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, m_context.window);
    box.setTextFormat(Qt::PlainText);
    box.setInformativeText(tr("A recipe opens the model again with this data and these settings."));
    box.setDefaultButton(QMessageBox::Save);
    const int answer = box.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

} // namespace ql
