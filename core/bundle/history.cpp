#include "core/bundle/history.h"

#include "core/base/error.h"
#include "core/bundle/staged_folder.h"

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

/// No run is ever written to the same place again, so what a killed one left is cleared here.
void clearAbandonedRuns(const QDir& runs)
{
    for (const QString& name : runs.entryList({u".*.partial"_s}, QDir::Dirs | QDir::Hidden)) {
        try {
            const StagedFolder clearing(runs.filePath(name.sliced(1, name.lastIndexOf(u'.') - 1)));
        } catch (const Error&) {
            continue; // It is still being written.
        }
    }
}

} // namespace

RunHistory::RunHistory(const QString& folder, std::int64_t capBytes)
    : m_folder(QDir(folder).absolutePath())
    , m_capBytes(capBytes)
{
}

QString RunHistory::newRunFolder(const QString& modelPath) const
{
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

void RunHistory::trim() const
{
    clearAbandonedRuns(runsFolder(m_folder));
    std::int64_t bytes = 0;
    const QFileInfoList runs = runsNewestFirst(m_folder, u"*-*-*"_s);
    for (const QFileInfo& run : runs) {
        bytes += bytesBelow(run.filePath());
        if (bytes > m_capBytes && run != runs.front())
            remove(run.filePath());
    }
}

int RunHistory::evaluationCount(const QString& fingerprint) const
{
    return static_cast<int>(QFileInfo(ledgerPath(m_folder, fingerprint)).size());
}

void RunHistory::countEvaluation(const QString& fingerprint) const
{
    // One byte for each run: appending needs no lock.
    QFile ledger(ledgerPath(m_folder, fingerprint));
    if (QDir().mkpath(QFileInfo(ledger).path()) && ledger.open(QIODevice::Append))
        ledger.putChar('+');
}

} // namespace ql
