#pragma once

#include "ui/document/model_versions.h"
#include "ui/document/result_state.h"

namespace ql {

class Document;

/// Keeps the open model what the recipe's edits make of its file, and lets an edit into the recipe once it has been
/// made and checked. Meanwhile the model counts as opening, so that runs wait for it. A Document::part().
class EditState : public QObject {
    Q_OBJECT

public:
    explicit EditState(Document& document);

    /// One for each of the recipe's edits that the open model has: all, unless one does not apply.
    std::span<const EditCheck> checks() const;
    bool isWorking() const;
    /// Why the last edit was refused, or why one of the recipe's does not apply.
    const std::optional<EditFailure>& failure() const { return m_failure; }
    void dismissFailure();

    /// These two wait for earlier edits, and change nothing where the model cannot take theirs.
    void add(const ModelEdit& edit);
    void remove(size_t index);
    /// Writes the open model to a new file.
    void saveAs(const QString& path);

    // For the Document.
    const ModelVersions& versions() const { return m_versions; }
    /// Takes more versions of the open file.
    void setVersions(ModelVersions versions) { m_versions = std::move(versions); }
    /// Makes another file's model, or none, the open one. As ModelState::exchange(), and silent until announce().
    [[nodiscard]] IndexedModel exchange(ModelVersions versions, const Recipe& recipe);
    void announce();

signals:
    void changed();
    /// The user's edit was not made, and failure() says why.
    void refused();

private:
    struct Shelf {
        std::vector<ModelEdit> edits;
        ResultState::Shown results;
    };

    void propose(const Message& caption, const std::function<void(Recipe&)>& change);
    void derive(const std::vector<ModelEdit>& edits, const std::function<void(ModelVersions)>& done);
    void followRecipe();
    void catchUp();
    void showNearestVersion();
    void reportUnapplied();

    Document& m_document;
    ModelVersions m_versions;
    VersionPtr m_shown;
    /// The recipe's edits when they were last looked at.
    std::vector<ModelEdit> m_followed;
    std::optional<EditFailure> m_failure;
    /// Results name nodes by id, so each version has its own.
    std::vector<Shelf> m_shelves;
    /// What the model's opening job was last given is an edit, and no file.
    bool m_ownsJob = false;
    /// Counts the files, so that an edit that has waited is not made to another.
    int m_fileNumber = 0;
    Job m_saveJob;
};

} // namespace ql
