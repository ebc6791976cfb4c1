#include "core/run/float_reference.h"

#include "core/edit/apply_edits.h"
#include "core/edit/edit_text.h"
#include "core/edit/save_edited.h"
#include "core/run/idle_weights.h"
#include "core/run/recipe_model.h"

namespace ql {

FloatReference::FloatReference(const Recipe& recipe, const RuntimeOptions& runtime, const Progress& progress)
    : m_model(withReleasableWeights(
          loadRunnableModel(recipe.modelPath, progress.part(0, recipe.edits.empty() ? 1 : 0.3)), progress))
{
    if (recipe.edits.empty())
        return;
    Edited edited = applyEdits(std::move(m_model), recipe.edits, runtime, progress.part(0.3, 0.8));
    m_model = std::move(edited.model);
    for (size_t at = 0; at < recipe.edits.size(); ++at)
        m_edits.push_back({describeEdit(recipe.edits[at]), edited.checks[at].outputsEqual, edited.checks[at].finding});
    m_scratch.emplace();
    saveEditedModel(m_model, editedPath(), progress.part(0.8, 1));
}

QString FloatReference::editedPath() const
{
    return m_scratch ? m_scratch->filePath(u"edited.onnx"_s) : QString();
}

} // namespace ql
