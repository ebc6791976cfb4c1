#pragma once

#include <QLockFile>
#include <QTemporaryDir>

namespace ql {

/// A folder in the system's temporary one that only this user can enter. It goes with this object, or after a kill
/// with the next clearAbandonedScratchFolders().
class ScratchFolder {
public:
    /// Throws an Error of kind CannotWrite.
    ScratchFolder();

    QString filePath(const QString& name) const { return m_folder.filePath(name); }
    /// For when a library has failed with a file here: throws an Error of kind CannotWrite if that was for lack of
    /// room.
    void requireRoom() const;

private:
    QTemporaryDir m_folder;
    QLockFile m_lock;
};

/// Removes this user's scratch folders whose program has gone.
void clearAbandonedScratchFolders();

} // namespace ql
