#pragma once

#include "core/base/progress.h"

#include <QLockFile>
#include <QStringList>

namespace ql {

/// A hidden folder beside `target` that takes its place in one step. Until commit() nothing at `target` changes,
/// and what a killed program leaves behind is cleared by the next one that writes there. From the start it is open to
/// the same people as the folder that it replaces.
class StagedFolder {
public:
    /// Throws Error where the place cannot be written to, or another program is writing there.
    explicit StagedFolder(const QString& target);
    ~StagedFolder();
    Q_DISABLE_COPY_MOVE(StagedFolder)

    QString filePath(const QString& name) const;
    void copyIn(const QString& source, const QString& name, const Progress& progress) const;

    /// Replaces whatever folder is at `target`. All in it goes over into the new one, but for the files at the relative
    /// paths in `dropped`. Throws Error, and changes nothing, where a new file is in the way of one that must stay.
    void commit(const QStringList& dropped);

private:
    void createParents();
    void lock();
    void discard() noexcept;

    QString m_target;
    QString m_staging;
    QStringList m_createdParents;
    QLockFile m_lock;
};

} // namespace ql
