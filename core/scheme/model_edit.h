#pragma once

#include "core/model/graph.h"

namespace ql {

/// Fixes or opens the dimensions of inputs. Inputs that share a dimension change in one edit.
struct SetShapes {
    std::map<std::string, std::vector<Dimension>> inputs;

    bool operator==(const SetShapes&) const = default;
};

/// Keeps what computes `outputs` from `inputs`. An empty list stands for the model's own.
struct CutGraph {
    std::vector<std::string> inputs;
    std::vector<std::string> outputs;

    bool operator==(const CutGraph&) const = default;
};

struct AddOutput {
    std::string tensor;

    bool operator==(const AddOutput&) const = default;
};

/// New names for inputs and outputs, by their old ones. They apply at once, so two may swap.
struct RenameValues {
    std::map<std::string, std::string> names;

    bool operator==(const RenameValues&) const = default;
};

/// Computes what is constant, and drops what has no effect.
struct Simplify {
    bool operator==(const Simplify&) const = default;
};

/// A change to the float model. Each names tensors as the edits before it have left them.
using ModelEdit = std::variant<SetShapes, CutGraph, AddOutput, RenameValues, Simplify>;

} // namespace ql
