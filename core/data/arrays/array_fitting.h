#pragma once

#include "core/data/arrays/stored_array.h"
#include "core/data/model_inputs.h"

namespace ql {

/// The arrays of one file, sorted by what they are for.
struct AssignedArrays {
    /// One for each input. Null where defaultValueFor() stands in.
    StoredArrays forInputs;
    /// Null where the file has none.
    std::shared_ptr<const StoredArray> labels;
    /// Likewise. It tells the stream of each frame.
    std::shared_ptr<const StoredArray> streams;
};

/// By name, or else by position. Throws Error where an input is left without a value.
AssignedArrays assignArrays(const StoredArrays& arrays, const std::vector<ModelInput>& inputs, const QString& file);

/// For inputs that data commonly leaves out: a mask of ones, positions, and zeros for token types and states.
/// `leading` is the sample's first input, whose shape the token inputs follow.
Tensor defaultValueFor(const ModelInput& input, const Tensor& leading);
bool isTokenCompanion(const ModelInput& input);

/// `shape` as one sample for the input: with a batch axis of one added, or axes of one moved, where that makes it fit.
std::optional<Shape> sampleShapeFor(const ModelInput& input, const Shape& shape);
[[noreturn]] void refuseShape(const ModelInput& input, const Shape& shape, const QString& file);

/// In the input's type. Throws Error where an integer input cannot hold the values.
Tensor convertedFor(const ModelInput& input, const Tensor& value, const QString& file);

/// One sample as a picture, stretched to its own range unless it is of bytes. Null where it does not look like one.
QImage tensorAsPicture(const Tensor& sample);

} // namespace ql
