#pragma once

#include "core/base/progress.h"
#include "core/model/model.h"

namespace ql {

struct ShapeBindings {
    /// Values for symbolic dimensions.
    std::map<std::string, std::int64_t> symbols;
    /// Whole shapes, by input name.
    std::map<std::string, Shape> inputs;

    bool operator==(const ShapeBindings&) const = default;
};

/// Fills Graph::types as far as it can, subgraphs included. It never fails for lack of knowledge, and reads
/// no large weights. Bindings change the declared inputs too, so apply them to a copy that will not be saved.
/// `progress` only cancels.
void inferShapes(Model& model, const ShapeBindings& bindings = {}, const Progress& progress = {});

/// The named dimensions of the model's inputs.
std::vector<std::string> symbolicDimensions(const Model& model);

} // namespace ql
