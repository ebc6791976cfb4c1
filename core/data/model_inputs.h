#pragma once

#include "core/data/samples.h"

namespace ql {

inline constexpr std::int64_t openSize = -1;

/// One of the model's inputs, as the data must fit it.
struct ModelInput {
    std::string name;
    DataType type = DataType::Undefined;
    /// Absent where even the rank is unknown. Holds `openSize` where any size will do.
    std::optional<Shape> dimensions;
    /// The model's own default. Null for an input that needs data.
    Tensor fallback;
    /// The name of each dimension, where the rank is known. Empty where it has none.
    std::vector<std::string> symbols;
    /// The model's last run gives its value, to judge by the names.
    bool isState = false;

    int rank() const { return dimensions ? static_cast<int>(dimensions->size()) : -1; }
    /// `openSize` where the axis is open or unknown.
    std::int64_t sizeOf(int axis) const { return axis < rank() ? (*dimensions)[axis] : openSize; }
    bool accepts(const Shape& shape) const;
    /// "float32 ?×3×224×224"
    QString text() const;
};

/// As the graph declares it. `isState` is not worked out.
ModelInput declaredInput(const Graph& graph, const std::string& name);

/// Those that need data, and then, where asked for, those that have a default. The user's shapes are applied. Throws
/// Error where one names no input, or contradicts the model.
std::vector<ModelInput> modelInputs(const Model& model, const DataOptions& options, bool withOptional = false);

/// Throws Error, listing the inputs, unless `name` is one.
void requireInputNamed(const std::string& name, const std::vector<ModelInput>& inputs);
QString inputNamesText(const std::vector<ModelInput>& inputs);

/// The length of the only output axis that could hold classes, where the model plainly has one.
std::optional<int> declaredClassCount(const Model& model);

/// The inputs that tell a picture from its border, and tokens from padding. None is both.
bool isPixelMask(const std::string& inputName);
bool isTokenMask(const std::string& inputName);

} // namespace ql
