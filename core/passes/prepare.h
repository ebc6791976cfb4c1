#pragma once

#include "core/base/progress.h"
#include "core/runtime/session.h"

#include <set>

namespace ql {

struct PrepareOptions {
    /// The opset that the quantized form needs. None needs more than 21, to which a later model is lowered if it can
    /// be.
    int minimumOpset = 13;
    /// Nodes of the user's model that the backend's rules fold into the weighted node before them: BatchNorms,
    /// bias Adds and constant Muls. One that cannot be folded exactly is left as it is.
    std::set<NodeId> fold;
    /// Whether operators such as Attention are written in older ones, where they alone keep the model above opset 21.
    bool spellsOutLaterOperators = false;
    /// Whether every node is to be quantized, so that what an NPU lacks is said in other operators. It needs opset 21.
    bool forIntegersOnly = false;
};

struct Prepared {
    Model model;
    /// What was changed, and what could not be.
    Notices notices;
};

/// Runs the list of float rewrites. Inputs and outputs keep their names and types, nodes keep their identity, and every
/// surviving value keeps its meaning. It keeps its name too, unless it lies in a branch of an If and another has that.
Prepared prepareModel(const Model& original, const PrepareOptions& options, const RuntimeOptions& runtime,
                      const Progress& progress = {});

/// Runs both, and throws Error where the outputs differ by more than float rounding. False where that cannot be told,
/// because the model draws random numbers.
bool requireSameOutputs(const Model& original, const Model& rewritten, const NamedTensors& inputs,
                        const RuntimeOptions& runtime, const Progress& progress = {});

/// Seeded inputs of the declared types and shapes, for checks and timing where the user gave no data.
NamedTensors syntheticInputs(const Model& model, const std::map<std::string, Shape>& shapes = {});

} // namespace ql
