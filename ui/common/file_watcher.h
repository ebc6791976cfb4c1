#pragma once

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QTimer>

#include <map>

namespace ql {

/// Says once that files have changed, after the writing has stopped. Unlike QFileSystemWatcher it survives editors
/// that replace a file, or remove it and write it again later.
class FileWatcher : public QObject {
    Q_OBJECT

public:
    FileWatcher();

    /// In place of those watched so far.
    void watch(const QStringList& paths);

signals:
    void changed();

private:
    /// Size and time of the last change; the size is -1 for a missing file.
    using Stamp = std::pair<qint64, QDateTime>;
    using Stamps = std::map<QString, Stamp>;

    Stamps readStamps() const;
    void subscribe();
    void check();

    Stamps m_reported;
    Stamps m_lastSeen;
    QFileSystemWatcher m_watcher;
    QTimer m_settle;
};

} // namespace ql
