#pragma once

#include "core/analysis/result.h"
#include "core/base/scratch_folder.h"
#include "core/recipe/recipe.h"

namespace ql {

/// The float model that a run starts from and is judged against: the recipe's, after its edits.
class FloatReference {
public:
    FloatReference(const Recipe& recipe, const RuntimeOptions& runtime, const Progress& progress);

    const Model& model() const { return m_model; }
    const std::vector<EditRecord>& edits() const { return m_edits; }
    /// A temporary file with the edited model, since both models are checked and timed from files. Empty without edits.
    QString editedPath() const;

private:
    Model m_model;
    std::vector<EditRecord> m_edits;
    std::optional<ScratchFolder> m_scratch;
};

} // namespace ql
