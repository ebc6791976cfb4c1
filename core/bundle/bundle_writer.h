#pragma once

#include "core/bundle/bundle.h"
#include "core/bundle/staged_folder.h"

namespace ql {

/// Puts a bundle together out of sight, and lets it appear whole.
class BundleWriter {
public:
    /// Throws Error where `folder` is unusable: it may be new or empty, or with `force` an earlier bundle.
    BundleWriter(const QString& folder, bool force);

    /// Throws Error where the bundle would replace the folder that holds one of these files.
    void refuseToReplace(const QStringList& sources) const;

    /// Where to save the model.
    QString modelPath() const;
    /// Copies a model and its weight files, byte for byte.
    void copyModel(const Model& model, const Progress& progress);
    /// Copies the tokenizer, configuration and label files that belong to the model at `sourceModel`.
    void copySideFiles(const QString& sourceModel, const Progress& progress);
    /// Copies the model and the side files of another bundle.
    void copyFilesOf(const QString& bundleFolder, const Progress& progress);

    /// Writes the JSON files and moves everything into place. Files that the user added to a replaced bundle stay.
    BundlePtr finish(Bundle bundle, const Progress& progress);

private:
    void copyIn(const QString& source, const QString& name, const Progress& progress);

    QString m_folder;
    bool m_force;
    StagedFolder m_staged;
    QStringList m_copies;
};

} // namespace ql
