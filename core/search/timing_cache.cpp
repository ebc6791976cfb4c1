#include "core/search/timing_cache.h"

#include "core/base/json_file.h"
#include "core/base/json_link.h"
#include "core/base/user_folder.h"
#include "core/base/version.h"
#include "core/runtime/kernels.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QStandardPaths>

namespace ql {
namespace {

QDir timingsFolder()
{
    if (!qEnvironmentVariableIsEmpty("QUANTLENS_DATA_DIR"))
        return {userDataFolder() + "/timings"_L1};
    return {QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/quantlens/timings"_L1};
}

/// Machines may share a home folder, and a virtual one may hide features of a CPU of the same name.
QString timingsPath(const std::string& entry)
{
    const CpuInfo cpu = cpuInfo();
    const QStringList key{cpu.name, cpu.features.join(u' '), runtimeVersion(), productVersion(), toQString(entry)};
    const QByteArray hash = QCryptographicHash::hash(key.join(u'\n').toUtf8(), QCryptographicHash::Sha256);
    return timingsFolder().filePath(QString::fromLatin1(hash.first(12).toHex()) + ".json"_L1);
}

} // namespace

Timings cachedTimings(const std::string& entry)
{
    const QString path = timingsPath(entry);
    if (!QFileInfo(path).isFile())
        return {};
    try {
        Timings timings;
        readLinked(JsonField(readJsonObject(path, ErrorKind::Internal), path, ErrorKind::Internal), timings);
        if (QFile file(path); file.open(QIODevice::ReadOnly))
            file.setFileTime(QDateTime::currentDateTimeUtc(), QFileDevice::FileModificationTime);
        return timings;
    } catch (const Error& error) {
        qInfo("A cached timing was not read: %s", error.what());
        return {};
    }
}

void cacheTimings(const std::string& entry, Timings timings, int mostEntries)
{
    const QDir folder = timingsFolder();
    makePrivateFolder(folder.path());
    try {
        writeJsonFile(timingsPath(entry), writeLinked(timings).toObject());
    } catch (const Error& error) {
        qInfo("A timing was not cached: %s", error.what());
    }
    for (const QFileInfo& old : folder.entryInfoList({u"*.json"_s}, QDir::Files, QDir::Time).mid(mostEntries))
        QFile::remove(old.filePath());
}

} // namespace ql
