#include "ui/common/file_watcher.h"

#include <QFileInfo>

#include <algorithm>

namespace ql {

FileWatcher::FileWatcher()
{
    m_settle.setSingleShot(true);
    m_settle.setInterval(std::chrono::milliseconds(200));
    const auto checkSoon = [this] {
        if (!m_settle.isActive())
            m_settle.start();
    };
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, checkSoon);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, checkSoon);
    connect(&m_settle, &QTimer::timeout, this, &FileWatcher::check);
}

void FileWatcher::watch(const QStringList& paths)
{
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    m_reported.clear();
    for (const QString& path : paths) {
        if (!path.isEmpty() && !path.startsWith(u':'))
            m_reported[path] = {};
    }
    m_lastSeen = m_reported = readStamps();
    subscribe();
}

FileWatcher::Stamps FileWatcher::readStamps() const
{
    Stamps stamps = m_reported;
    for (auto& [path, stamp] : stamps) {
        const QFileInfo file(path);
        stamp = file.exists() ? Stamp(file.size(), file.lastModified()) : Stamp(-1, {});
    }
    return stamps;
}

void FileWatcher::subscribe()
{
    for (const auto& [file, stamp] : m_reported) {
        for (const QString& path : {file, QFileInfo(file).absolutePath()}) {
            if (QFileInfo::exists(path) && !m_watcher.files().contains(path) && !m_watcher.directories().contains(path))
                m_watcher.addPath(path);
        }
    }
}

void FileWatcher::check()
{
    subscribe();
    const Stamps now = readStamps();
    if (std::exchange(m_lastSeen, now) != now) {
        m_settle.start();
        return;
    }
    const bool rewritten = std::ranges::any_of(
        now, [this](const auto& entry) { return entry.second.first >= 0 && entry.second != m_reported[entry.first]; });
    m_reported = now;
    if (rewritten)
        emit changed();
}

} // namespace ql
