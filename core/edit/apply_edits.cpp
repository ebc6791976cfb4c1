#include "core/edit/apply_edits.h"

namespace ql {

Edited applyEdits(Model model, std::span<const ModelEdit> edits, const RuntimeOptions&, const Progress&)
{
    return {std::move(model), std::vector<EditCheck>(edits.size())};
}

} // namespace ql
