#pragma once

#include "core/data/samples.h"

/// The size at which an input with open dimensions is run. A recipe can state it twice, as the input's shape and as the
/// size of its pictures; here the two are one.
namespace ql {

/// By input, with -1 for what stays open. An input is left out where nothing is stated, or that does not fit it.
std::map<std::string, Shape> runShapes(const Model& model, const DataOptions& data);
/// "?×3×240×320"
QString runShapeText(const Shape& shape);

/// An empty shape leaves the size to the data. Inputs that share a named dimension with this one follow it. Throws
/// Error, and changes nothing, where the input cannot take that shape.
void setRunShape(DataOptions& data, const Model& model, const std::string& input, const Shape& shape);

/// After an edit: the stated sizes give way to the dimensions that the model now fixes.
void fitRunShapes(DataOptions& data, const Model& model);

} // namespace ql
