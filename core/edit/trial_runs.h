#pragma once

#include "core/edit/apply_edits.h"

namespace ql {

struct EditContext {
    const RuntimeOptions& runtime;
    /// The running edit's part.
    Progress progress;
};

using InputShapes = std::map<std::string, Shape>;

struct RunFailure {
    /// noNode where none is named.
    NodeId node = noNode;
    Message reason;
};

/// Runs of one model, up to the first that fails.
struct TrialRuns {
    std::vector<NamedTensors> inputs;
    /// For each run, the values that were asked for.
    std::vector<std::vector<Tensor>> values;
    std::optional<RunFailure> failure;
};

/// `wanted` are distinct values of the main graph; by default, its outputs.
TrialRuns runEach(const Model& model, std::vector<NamedTensors> inputs, const EditContext& context,
                  const std::vector<std::string>& wanted = {});
/// One run on made-up inputs, where a size of -1 and an absent input get a plausible size.
TrialRuns runOnMadeUpInputs(const Model& model, const InputShapes& shapes, const EditContext& context,
                            const std::vector<std::string>& wanted = {});

/// Loads the model as a deployment would.
std::optional<RunFailure> failureToOptimize(const Model& model, const EditContext& context);

NodeRefusal brokenByEditError(const Model& edited, const RunFailure& failure);
EditCheck uncheckedFor(const RunFailure& failureOfOriginal);
EditCheck uncheckedForNoise();
/// Absent unless one of the values is empty or has no finite number, so that comparing it proves nothing.
std::optional<EditCheck> uncheckedForLackOfValues(const std::vector<std::string>& names,
                                                  const std::vector<Tensor>& values);

/// Compares one run of each model. Throws Error where the edited one has failed, or its outputs differ.
EditCheck compareRuns(const Model& edited, const std::vector<Tensor>& expected, const TrialRuns& actual);

/// “conv1” (Conv)
Message quotedNode(const Node& node);
/// One after the other, without the empty ones.
Message joinedSentences(const Message& first, const Message& second);

} // namespace ql
