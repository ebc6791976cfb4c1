#pragma once

#include "core/model/graph.h"
#include "core/runtime/runtime_library.h"

#include <unordered_map>

/// Tensors on their way into a runtime and out of it. All of these throw RuntimeFailure.
namespace ql {

using RuntimeValue = RuntimeObject<OrtValue>;
/// The tensors that were lent to a run, by where their bytes lie.
using LentTensors = std::unordered_map<const void*, const Tensor*>;

/// Refers to the tensor's bytes, which must outlive it.
RuntimeValue lendTensor(const RuntimeLibrary& ort, const Tensor& tensor);
/// Null where it is no tensor.
Tensor adoptTensor(const RuntimeLibrary& ort, RuntimeValue value, const LentTensors& lent);
/// Also a map, a sequence or an optional, as Session::run() describes.
Tensor adoptAsTensor(const RuntimeLibrary& ort, RuntimeValue value, const LentTensors& lent);
/// Undefined where it is no tensor.
ValueType valueTypeFrom(const RuntimeLibrary& ort, const OrtTypeInfo* info);

std::vector<const char*> cStrings(const std::vector<std::string>& texts);
std::vector<const OrtValue*> valuePointers(const std::vector<RuntimeValue>& values);

} // namespace ql
