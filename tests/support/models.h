#pragma once

#include "core/base/error.h"
#include "core/model/model_io.h"
#include "core/runtime/session.h"

namespace ql::test {

/// Floats, uniform in `low`..`high`, and the same for the same seed on every platform.
Tensor randomTensor(const Shape& shape, unsigned seed, float low = -1, float high = 1);

/// Makes the input or initializer of that name an initializer with this value.
void setWeight(Model& model, const std::string& name, const Tensor& value);

/// Makes those inputs initializers of their declared type and shape, with seeded values in `low`..`high`.
void fillWeights(Model& model, const std::vector<std::string>& names, float low = -1, float high = 1);

/// Parses one graph in ONNX's text syntax, and fills the inputs named in `weights`. Text that has no header gets
/// one with `opset` and com.microsoft.
///
///     modelFromText("g (float[N,4] x, float[4,3] w) => (float[N,3] y) { y = MatMul(x, w) }", {"w"})
Model modelFromText(std::string_view text, const std::vector<std::string>& weights = {}, int opset = 13);

/// For each input: floats in -1..1, or integers and booleans in 0..1. Open dimensions get `openSize`.
NamedTensors randomInputs(const Model& model, unsigned seed = 1, std::int64_t openSize = 1);

/// One run of a fresh session.
std::vector<Tensor> runModel(const Model& model, const NamedTensors& inputs, const SessionOptions& options = {});

/// Infinite where the shapes differ, or only one side is finite.
double largestDifference(const Tensor& expected, const Tensor& actual);
/// Infinite where they are equal; minus infinity where they cannot be compared.
double sqnrOf(const Tensor& expected, const Tensor& actual);

struct OutputDifference {
    double largest = 0;
    /// Of the worst output.
    double sqnrDb = 0;
};

/// Runs both models, on randomInputs() unless others are given.
OutputDifference compareOutputs(const Model& expected, const Model& actual, const NamedTensors& inputs = {},
                                const SessionOptions& options = {});

/// Subgraphs included.
int countOps(const Model& model, std::string_view op);
/// Of the main graph.
std::vector<const Node*> nodesOfType(const Model& model, std::string_view op);
/// The node that writes this value, in any graph. Throws where there is none.
const Node& nodeWriting(const Model& model, std::string_view output);

/// The Error that `action` throws, if any.
std::optional<Error> errorFrom(const std::function<void()>& action);

} // namespace ql::test
