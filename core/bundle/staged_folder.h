#pragma once

#include "core/base/progress.h"

#include <QLockFile>
#include <QStringList>

namespace ql {

/// A hidden folder beside `target` that takes its place in one step. Until commit() nothing at `target` changes,
/// and what a killed program leaves behind is cleared by the next one that writes there.
class StagedFolder {
public:
    /// Throws Error where the place cannot be written to, or another program is writing there.
    explicit StagedFolder(const QString& target);
    ~StagedFolder();
    Q_DISABLE_COPY_MOVE(StagedFolder)

    QString filePath(const QString& name) const;
    void copyIn(const QString& source, const QString& name, const Progress& progress) const;

    /// Replaces whatever folder is at `target`. Its entries named in `keep` go over into the new one.
    void commit(const QStringList& keep);

private:
    void createParents();
    void discard() noexcept;

    QString m_target;
    QString m_staging;
    QStringList m_createdParents;
    QLockFile m_lock;
};

/// Absolute, with the links resolved as far as the path exists.
QString physicalPath(const QString& path);
/// Whether `path`, or what it links to, is `folder` or lies in it.
bool liesWithin(const QString& path, const QString& folder);

} // namespace ql
