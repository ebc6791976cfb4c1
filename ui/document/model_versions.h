#pragma once

#include "core/edit/apply_edits.h"
#include "ui/document/model_state.h"

namespace ql {

/// A file's model after some edits.
struct ModelVersion {
    IndexedModel indexed;
    std::vector<ModelEdit> edits;
    /// One for each edit.
    std::vector<EditCheck> checks;
};
using VersionPtr = std::shared_ptr<const ModelVersion>;

struct EditFailure {
    ModelEdit edit;
    Error error;
    /// The one that the error names, if any.
    NodeId node = noNode;
};

/// One file's model, and the latest versions that edits have made of it, so that undo and redo need no work. They share
/// their weights. A value, which a Job may take along.
class ModelVersions {
public:
    ModelVersions() = default;
    explicit ModelVersions(Model file);

    bool isEmpty() const { return m_versions.empty(); }
    /// The one that has the most of the first of `edits`. Null only where this is empty.
    VersionPtr nearestTo(std::span<const ModelEdit> edits) const;
    /// Makes the version with `edits`, or as many of the first as apply. It runs the model.
    void derive(std::span<const ModelEdit> edits, const RuntimeOptions& runtime, const Progress& progress);
    /// What the last derive() stopped at.
    const std::optional<EditFailure>& failure() const { return m_failure; }

private:
    /// The file's own comes first.
    std::vector<VersionPtr> m_versions;
    std::optional<EditFailure> m_failure;
};

} // namespace ql
