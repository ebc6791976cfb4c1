#include "ui/files/exporter.h"

#include "core/recipe/command_line.h"
#include "ui/common/preferences.h"
#include "ui/common/save_dialogs.h"
#include "ui/files/controller_context.h"
#include "ui/files/recipe_file.h"
#include "ui/files/report_dialog.h"

#include <QClipboard>
#include <QDesktopServices>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMessageBox>
#include <QUndoStack>

namespace ql {
namespace {

QString bundleEnding(const Recipe& recipe)
{
    return u"-int%1"_s.arg(recipe.settings.defaults.weightBits.value_or(8));
}

QString unusedPath(const QString& wanted)
{
    QString path = wanted;
    for (int number = 2; QFileInfo::exists(path); ++number)
        path = wanted + u'-' + QString::number(number);
    return path;
}

/// What was copied, or else kept in place of a copy.
Message noteOnSideFiles(const Bundle& saved)
{
    Message note = copiedFilesNote(saved.result);
    for (const Notice& notice : saved.result.notices) {
        if (notice.kind == kinds::usersFileKept)
            note = Message::tr("%1 %2").arg(notice.message).arg(note);
    }
    return note;
}

} // namespace

Exporter::Exporter(ControllerContext& context, RecipeFile& recipeFile)
    : m_context(context)
    , m_recipeFile(recipeFile)
{
    for (Job* job : {&m_bundleJob, &m_queueJob, &m_reportJob})
        context.document.reporter.watchJob(*job);
}

void Exporter::askAndSaveBundle()
{
    const BundlePtr bundle = m_context.document.result.bundle();
    const Recipe& current = m_context.document.recipe.current();
    const QString suggested =
        unusedPath(suggestedPath(current.modelPath, bundleEnding(bundle ? bundle->recipe : current)));
    const QString folder = QFileDialog::getSaveFileName(m_context.window, tr("Save the Bundle as a New Folder"),
                                                        suggested, {}, nullptr, QFileDialog::DontConfirmOverwrite);
    if (!folder.isEmpty())
        saveBundle(folder);
}

void Exporter::saveBundle(const QString& folder)
{
    Document& document = m_context.document;
    const BundlePtr bundle = document.result.bundle();
    const bool replace = isBundle(folder);
    const QString question = tr("%1 holds a bundle already. Replace it?").arg(QDir::toNativeSeparators(folder));
    if (!bundle || (replace && !confirmReplacing(m_context.window, tr("Save Bundle"), question)))
        return;
    m_bundleJob.start(
        [bundle, folder, replace](const Progress& progress) {
            return saveBundleCopy(*bundle, folder, replace, progress.stage(Message::tr("Saving the bundle"), 0, 1));
        },
        [this, &document, bundle, folder](const BundlePtr& saved) {
            // The bundle holds the recipe, so the edits that led to it are safe now.
            if (document.result.bundle() == bundle && !document.result.isStale() && m_recipeFile.path().isEmpty())
                document.recipe.undoStack()->setClean();
            addRecentFile(folder);
            announce(Message::tr("The bundle is saved in %1."), folder, Message::tr("Open Folder"),
                     noteOnSideFiles(*saved));
        });
}

void Exporter::askAndSaveBundles(const std::vector<BundlePtr>& bundles)
{
    const QString parent = QFileDialog::getExistingDirectory(m_context.window, tr("Save the Bundles in a Folder"));
    if (parent.isEmpty())
        return;
    m_queueJob.start(
        [bundles, parent](const Progress& progress) {
            const double share = 1.0 / static_cast<double>(bundles.size());
            double from = 0;
            RunResult all;
            for (const BundlePtr& bundle : bundles) {
                const QString folder =
                    QDir(parent).filePath(modelTitle(bundle->recipe.modelPath) + bundleEnding(bundle->recipe));
                const BundlePtr saved =
                    saveBundleCopy(*bundle, unusedPath(folder), false,
                                   progress.stage(Message::tr("Saving the bundle"), from, from + share));
                all.copiedFiles.insert(saved->result.copiedFiles.begin(), saved->result.copiedFiles.end());
                from += share;
            }
            return copiedFilesNote(all);
        },
        [this, parent](const Message& note) {
            announce(Message::tr("The bundles are saved in %1."), parent, Message::tr("Open Folder"), note);
        });
}

void Exporter::askAndExportReport()
{
    ReportDialog dialog(m_context.window);
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QString path = askWhereToSave(m_context.window, tr("Export PDF"),
                                        suggestedPath(m_context.document.recipe.current().modelPath, u"-report.pdf"_s),
                                        tr("PDF documents (*.pdf)"));
    if (!path.isEmpty())
        exportReport(path, dialog.options());
}

void Exporter::exportReport(const QString& path, const ReportOptions& options)
{
    const BundlePtr bundle = m_context.document.result.bundle();
    if (!bundle)
        return;
    m_reportJob.start(
        [bundle, path, options](const Progress& progress) {
            writeReport(*bundle, path, options, progress.stage(Message::tr("Writing the report"), 0, 1));
        },
        [this, path] { announce(Message::tr("The report is saved as %1."), path, Message::tr("Open PDF")); });
}

void Exporter::copyCommandLine()
{
    Document& document = m_context.document;
    QString recipePath;
    if (!flagsSuffice(document.recipe.current())) {
        const bool saved = !m_recipeFile.path().isEmpty() && !document.recipe.isModified();
        if (!saved) {
            QMessageBox box(QMessageBox::Information, tr("Copy as Command Line"),
                            tr("Some of these settings have no flag, so the command needs them as a recipe file."),
                            QMessageBox::Save | QMessageBox::Cancel, m_context.window);
            if (box.exec() != QMessageBox::Save || !m_recipeFile.save())
                return;
        }
        recipePath = m_recipeFile.path();
    }
    const Recipe& recipe = document.recipe.current();
    const QString output = unusedPath(suggestedPath(recipe.modelPath, bundleEnding(recipe)));
    QGuiApplication::clipboard()->setText(
        shellCommand(quantizeArguments(recipe, output, document.runtime.options(), recipePath)));
    document.reporter.reportStatus(tr("The command is on the clipboard."));
}

void Exporter::announce(const Message& what, const QString& path, const Message& openCaption, const Message& note)
{
    m_context.messages.post(
        {.topic = BannerTopic::Saved,
         .severity = Severity::Information,
         .text = what.arg(QDir::toNativeSeparators(path)),
         .remedy = note,
         .actions = {{openCaption, [path] { QDesktopServices::openUrl(QUrl::fromLocalFile(path)); }}}});
}

} // namespace ql
