#include "core/bundle/history.h"

#include "core/base/error.h"
#include "core/base/paths.h"
#include "core/base/staged_folder.h"

#include <QCryptographicHash>
#include <QDirIterator>
#include <QUuid>

namespace ql {
namespace {

QString shortDigest(const QString& text)
{
    return QString::fromLatin1(QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256).toHex().first(16));
}

QDir runsFolder(const QString& history)
{
    return {history + "/runs"_L1};
}

/// A run's name is its time, its model and a random part, so names sort by age.
QFileInfoList runsNewestFirst(const QString& history, const QString& pattern)
{
    return runsFolder(history).entryInfoList({pattern}, QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks,
                                             QDir::Name | QDir::Reversed);
}

QString ledgerPath(const QString& history, const QString& fingerprint)
{
    return history + "/evaluations/"_L1 + shortDigest(fingerprint);
}

std::int64_t bytesBelow(const QString& folder)
{
    std::int64_t bytes = 0;
    for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
        bytes += files.nextFileInfo().size();
    return bytes;
}

} // namespace

RunHistory::RunHistory(const QString& folder, std::int64_t capBytes)
    : m_folder(QDir(folder).absolutePath())
    , m_capBytes(capBytes)
{
}

QString RunHistory::newRunFolder(const QString& modelPath) const
{
    // These bundles name the user's samples and folders.
    makePrivateFolder(runsFolder(m_folder).path());
    return runsFolder(m_folder).filePath(
        u"%1-%2-%3"_s.arg(QDateTime::currentDateTimeUtc().toString(u"yyyyMMdd-HHmmss-zzz"),
                          shortDigest(physicalPath(modelPath)), QUuid::createUuid().toString(QUuid::Id128).first(6)));
}

std::vector<BundlePtr> RunHistory::runsOf(const QString& modelPath) const
{
    std::vector<BundlePtr> runs;
    for (const QFileInfo& run : runsNewestFirst(m_folder, u"*-%1-*"_s.arg(shortDigest(physicalPath(modelPath))))) {
        try {
            runs.push_back(loadBundleSummary(run.filePath()));
        } catch (const Error& error) {
            qInfo("An earlier run is left out: %s", error.what());
        }
    }
    return runs;
}

bool RunHistory::holds(const QString& bundleFolder) const
{
    return !bundleFolder.isEmpty()
        && QFileInfo(physicalPath(bundleFolder)).path() == physicalPath(runsFolder(m_folder).path());
}

void RunHistory::remove(const QString& bundleFolder) const
{
    if (holds(bundleFolder))
        QDir(bundleFolder).removeRecursively();
}

void RunHistory::clearAbandonedRuns() const
{
    // No run is ever written to the same place again, so nothing else would clear them.
    const QDir runs = runsFolder(m_folder);
    for (const QString& name : runs.entryList({u".*.partial"_s}, QDir::Dirs | QDir::Hidden)) {
        try {
            const StagedFolder clearing(runs.filePath(name.sliced(1, name.lastIndexOf(u'.') - 1)));
        } catch (const Error&) {
            continue; // It is still being written.
        }
    }
}

RunHistory::Surplus RunHistory::surplus(const QStringList& inUse) const
{
    Surplus surplus;
    const QFileInfoList runs = runsNewestFirst(m_folder, u"*-*-*"_s);
    std::vector<std::int64_t> sizes;
    for (const QFileInfo& run : runs)
        surplus.historyBytes += sizes.emplace_back(bytesBelow(run.filePath()));
    for (qsizetype at = runs.size() - 1; at > 0 && surplus.historyBytes - surplus.bytes > m_capBytes; --at) {
        if (std::ranges::none_of(inUse, [&](const QString& used) { return QFileInfo(used) == runs[at]; })) {
            surplus.folders.prepend(runs[at].filePath());
            surplus.bytes += sizes[at];
        }
    }
    return surplus;
}

int RunHistory::evaluationCount(const QString& fingerprint) const
{
    return static_cast<int>(QFileInfo(ledgerPath(m_folder, fingerprint)).size());
}

void RunHistory::countEvaluation(const QString& fingerprint) const
{
    // One byte for each run: appending needs no lock, and cannot be cut short.
    QFile ledger(ledgerPath(m_folder, fingerprint));
    if (QDir().mkpath(QFileInfo(ledger).path()) && ledger.open(QIODevice::Append))
        ledger.putChar('+');
}

} // namespace ql
