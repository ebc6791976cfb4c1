#include "ui/files/history_cleaner.h"

#include "core/base/format.h"
#include "core/bundle/history.h"
#include "ui/files/controller_context.h"
#include "ui/queue/model_queue.h"

namespace ql {

HistoryCleaner::HistoryCleaner(ControllerContext& context, const ModelQueue& queue)
    : m_context(context)
    , m_queue(queue)
    , m_capBytes(RunHistory::defaultCapBytes)
{
    connect(&context.document.runner, &Runner::historyChanged, this, &HistoryCleaner::checkSize);
}

QStringList HistoryCleaner::foldersInUse() const
{
    QStringList folders;
    for (const BundlePtr& bundle : m_queue.bundles())
        folders.append(bundle->folder);
    if (const BundlePtr shown = m_context.document.result.bundle())
        folders.append(shown->folder);
    return folders;
}

void HistoryCleaner::checkSize()
{
    m_measureJob.start(
        [history = RunHistory(userDataFolder(), m_capBytes), inUse = foldersInUse()](const Progress&) {
            return history.surplus(inUse);
        },
        [this](const RunHistory::Surplus& surplus) {
            if (surplus.folders.isEmpty()) {
                m_context.messages.dismiss(BannerTopic::History);
                return;
            }
            m_context.messages.post(
                {.topic = BannerTopic::History,
                 .severity = Severity::Information,
                 .text = Message::tr("Earlier runs of all models take %1. Deleting the %n oldest run(s) frees %2.",
                                     nullptr, static_cast<int>(surplus.folders.size()))
                             .arg(formatBytes(surplus.historyBytes))
                             .arg(formatBytes(surplus.bytes)),
                 .remedy = Message::tr("Bundles that you saved stay; a run that you did not save is gone for good."),
                 .actions = {
                     {Message::tr("Delete Oldest Runs"), [this, folders = surplus.folders] { deleteRuns(folders); }}}});
        });
}

void HistoryCleaner::deleteRuns(QStringList folders)
{
    // The user may have gone back to one of them since the offer.
    folders.removeIf([inUse = foldersInUse()](const QString& folder) {
        return std::ranges::any_of(inUse, [&](const QString& used) { return QFileInfo(used) == QFileInfo(folder); });
    });
    m_deleteJob.start(
        [folders](const Progress&) {
            for (const QString& folder : folders)
                RunHistory().remove(folder);
        },
        [this] { emit m_context.document.runner.historyChanged(); });
    m_context.messages.dismiss(BannerTopic::History);
}

} // namespace ql
