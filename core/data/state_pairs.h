#pragma once

#include "core/data/model_inputs.h"

namespace ql {

/// The name without what tells before from after, so that "h_in", "hn" and "new_hidden" are all "h".
QStringList stemOfStateName(const std::string& name);

/// Whether the names say that the model's last run gives the value of this input.
bool isStateInput(const ModelInput& input, const Graph& graph);

/// The output for each of the `states` that has one beyond doubt: by name, or else as the only one of its type and
/// shape. `values` holds the inputs and the outputs of one run.
std::vector<CarriedState> pairStates(const std::vector<ModelInput>& states, std::vector<std::string> outputs,
                                     const ValueLookup& values);

Notice inputFilledNotice(const std::string& input);

} // namespace ql
