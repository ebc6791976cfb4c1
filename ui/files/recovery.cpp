#include "ui/files/recovery.h"

#include "core/base/user_folder.h"
#include "ui/common/save_dialogs.h"
#include "ui/files/controller_context.h"
#include "ui/files/recipe_file.h"

#include <QUndoStack>
#include <QUuid>

namespace ql {
namespace {

QDir recoveryFolder()
{
    return {userDataFolder() + "/recovery"_L1};
}

QString lockPathOf(const QString& copy)
{
    return copy + ".lock"_L1;
}

bool isAbandoned(const QString& copy)
{
    QLockFile lock(lockPathOf(copy));
    // A lock is stale when its program has gone, never because of its age.
    lock.setStaleLockTime(0);
    return lock.tryLock(0);
}

} // namespace

Recovery::Recovery(ControllerContext& context, RecipeFile& recipeFile)
    : m_context(context)
    , m_recipeFile(recipeFile)
    , m_copy(recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".json"_L1))
    , m_lock(lockPathOf(m_copy))
{
    m_delay.setSingleShot(true);
    m_delay.setInterval(std::chrono::milliseconds(200));
    connect(&m_delay, &QTimer::timeout, this, &Recovery::keepCopy);
    connect(&context.document.recipe, &RecipeEditor::changed, &m_delay, qOverload<>(&QTimer::start));
    connect(context.document.recipe.undoStack(), &QUndoStack::cleanChanged, &m_delay, qOverload<>(&QTimer::start));
    connect(&*m_job, &Job::failed, this,
            [](const Error& error) { qWarning("Unsaved edits would not survive a crash: %s", error.what()); });
}

Recovery::~Recovery()
{
    m_job.reset();
    QFile::remove(m_copy);
}

void Recovery::keepCopy()
{
    const Document& document = m_context.document;
    const bool unsaved = document.recipe.isModified() && document.model.current();
    m_job->start(
        [this, unsaved, recipe = document.recipe.current(),
         replaced = unsaved ? m_restoring : QString()](const Progress&) {
            if (!unsaved) {
                QFile::remove(m_copy);
                return;
            }
            if (!m_lock.isLocked() && recoveryFolder().mkpath(u"."_s))
                m_lock.tryLock(0);
            saveRecipe(recipe, m_copy);
            if (!replaced.isEmpty())
                QFile::remove(replaced);
        },
        [] {});
}

void Recovery::offer()
{
    m_context.messages.dismiss(BannerTopic::Recovery);
    for (const QFileInfo& file : recoveryFolder().entryInfoList({u"*.json"_s}, QDir::Files, QDir::Time)) {
        const QString copy = file.absoluteFilePath();
        if (copy == m_copy || !isAbandoned(copy))
            continue;
        try {
            const auto discard = [this, copy] {
                QFile::remove(copy);
                offer();
            };
            m_context.messages.post({.topic = BannerTopic::Recovery,
                                     .severity = Severity::Information,
                                     .text = Message::tr("QuantLens ended before your settings for %1 were saved.")
                                                 .arg(modelTitle(loadRecipe(copy).modelPath)),
                                     .actions = {{Message::tr("Restore"), [this, copy] { restore(copy); }},
                                                 {Message::tr("Discard"), discard}}});
            return;
        } catch (const Error& error) {
            qWarning("Unsaved edits cannot be restored: %s", error.what());
        }
    }
}

void Recovery::restore(const QString& copy)
{
    Document& document = m_context.document;
    if (!m_recipeFile.confirmLeaving())
        return;
    try {
        const Recipe recipe = loadRecipe(copy);
        document.openRecipe(recipe);
        document.model.afterOpening(this, [this, &document, copy, recipe] {
            if (document.recipe.current().modelPath != recipe.modelPath)
                return;
            m_restoring = copy;
            document.recipe.undoStack()->resetClean();
            m_delay.start();
            m_context.messages.dismiss(BannerTopic::Recovery);
        });
    } catch (const Error& error) {
        document.reporter.reportError(error);
    }
}

} // namespace ql
