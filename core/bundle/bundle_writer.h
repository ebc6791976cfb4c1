#pragma once

#include "core/base/error.h"
#include "core/base/staged_folder.h"
#include "core/bundle/bundle.h"

namespace ql {

/// Puts a bundle together out of sight, and lets it appear whole.
class BundleWriter {
public:
    /// Only the history, which stays with the user, may hold what is private.
    enum class Readers : std::uint8_t { Anyone, OnlyTheUser };

    /// Throws Error where `folder` is unusable: it may be new or empty, or with `force` an earlier bundle.
    BundleWriter(const QString& folder, bool force, Readers readers = Readers::Anyone);

    /// Throws Error where the bundle would replace the folder that holds one of these files.
    void refuseToReplace(const QStringList& sources) const;

    /// Where to save the model.
    QString modelPath() const;
    /// Copies a model and its weight files, byte for byte.
    void copyModel(const Model& model, const Progress& progress);
    void copySideFiles(const Recipe& recipe, const Progress& progress);
    /// Copies the model and the side files of a bundle that is on disk.
    void copyFilesOf(const Bundle& other, const Progress& progress);

    /// Writes the JSON files and moves everything into place. What the user added to a replaced bundle, or changed
    /// in its copies, stays. The bundle that it returns keeps what is private.
    BundlePtr finish(Bundle bundle, const Progress& progress);

    /// The user never sees the folder in which the bundle is put together, so this names the file's final place.
    Error withFinalPath(const Error& error) const;

private:
    void copyIn(const QString& source, const QString& name, const Progress& progress);
    void giveWayToUsersFiles(Bundle& bundle, const QStringList& replaceable, const Progress& progress);

    QString m_folder;
    bool m_force;
    Readers m_readers;
    StagedFolder m_staged;
    /// As RunResult::copiedFiles.
    std::map<std::string, QString> m_copies;
};

} // namespace ql
