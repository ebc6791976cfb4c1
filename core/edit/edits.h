#pragma once

// The edits that applyEdits() makes. Each changes the model in place, and checks itself.

#include "core/edit/trial_runs.h"

namespace ql {

EditCheck applyEdit(Model& model, const SetShapes& edit, const EditContext& context);
EditCheck applyEdit(Model& model, const CutGraph& edit, const EditContext& context);
EditCheck applyEdit(Model& model, const AddOutput& edit, const EditContext& context);
EditCheck applyEdit(Model& model, const RenameValues& edit, const EditContext& context);
EditCheck applyEdit(Model& model, const Simplify& edit, const EditContext& context);

/// The checks run a graph as it is written. This sees to it that a runtime can also optimize one with branches.
void keepLoadable(Model& edited, const Model& original, const EditContext& context);

Error editRefusal(const Model& model, const Message& cause, const Message& remedy = {});

/// The name among `known` that may have been meant, or else a short list of them. Empty where none is like it.
Message suggestValueName(const std::string& name, const std::vector<std::string>& known);

/// Keeps only the types and ranks of all values but the model's inputs, since a file's sizes may be outdated.
void forgetInnerSizes(Model& model);

} // namespace ql
