#include "core/runtime/runtime_values.h"

#include "core/runtime/collections.h"

#include <algorithm>

namespace ql {
namespace {

class RuntimeStorage final : public Storage {
public:
    RuntimeStorage(RuntimeValue value, std::span<const std::byte> bytes)
        : m_value(std::move(value))
        , m_bytes(bytes)
    {
    }
    std::span<const std::byte> bytes() const override { return m_bytes; }

private:
    RuntimeValue m_value;
    std::span<const std::byte> m_bytes;
};

bool holdsValue(const RuntimeLibrary& ort, const RuntimeValue& value)
{
    return value && ort.get<int>(ort->HasValue, value.get()) != 0;
}

bool holdsTensor(const RuntimeLibrary& ort, const RuntimeValue& value)
{
    return holdsValue(ort, value) && ort.get<int>(ort->IsTensor, value.get()) != 0;
}

DataType elementTypeIn(const RuntimeLibrary& ort, const OrtTensorTypeAndShapeInfo* info)
{
    return static_cast<DataType>(ort.get<ONNXTensorElementDataType>(ort->GetTensorElementType, info));
}

Shape shapeIn(const RuntimeLibrary& ort, const OrtTensorTypeAndShapeInfo* info)
{
    Shape shape(ort.get<size_t>(ort->GetDimensionsCount, info));
    ort.check(ort->GetDimensions(info, shape.data(), shape.size()));
    return shape;
}

Tensor copiedStrings(const RuntimeLibrary& ort, const OrtValue* value, const Shape& shape)
{
    std::vector<std::string> strings(elementCount(shape));
    for (size_t index = 0; std::string & text : strings) {
        text.resize(ort.get<size_t>(ort->GetStringTensorElementLength, value, index));
        ort.check(ort->GetStringTensorElement(value, text.size(), index++, text.data()));
    }
    return Tensor::fromStrings(shape, std::move(strings));
}

RuntimeValue partOfValue(const RuntimeLibrary& ort, const RuntimeValue& whole, size_t at)
{
    return ort.make(ort->ReleaseValue, ort->GetValue, whole.get(), static_cast<int>(at), ort.allocator());
}

} // namespace

RuntimeValue lendTensor(const RuntimeLibrary& ort, const Tensor& tensor)
{
    const Shape& shape = tensor.shape();
    const auto type = static_cast<ONNXTensorElementDataType>(tensor.type());
    if (tensor.type() != DataType::String && tensor.size() > 0) {
        const std::span<const std::byte> bytes = tensor.bytes();
        return ort.make(ort->ReleaseValue, ort->CreateTensorWithDataAsOrtValue, ort.cpuMemory(),
                        const_cast<std::byte*>(bytes.data()), bytes.size(), shape.data(), shape.size(), type);
    }
    RuntimeValue value =
        ort.make(ort->ReleaseValue, ort->CreateTensorAsOrtValue, ort.allocator(), shape.data(), shape.size(), type);
    for (size_t index = 0; index < tensor.strings().size(); ++index)
        ort.check(ort->FillStringTensorElement(value.get(), tensor.strings()[index].c_str(), index));
    return value;
}

Tensor adoptTensor(const RuntimeLibrary& ort, RuntimeValue value, const LentTensors& lent)
{
    if (!holdsTensor(ort, value))
        return {};
    const auto info = ort.make(ort->ReleaseTensorTypeAndShapeInfo, ort->GetTensorTypeAndShape, value.get());
    const DataType type = elementTypeIn(ort, info.get());
    const Shape shape = shapeIn(ort, info.get());
    if (type == DataType::String)
        return copiedStrings(ort, value.get(), shape);
    const auto* data = static_cast<const std::byte*>(ort.get<void*>(ort->GetTensorMutableData, value.get()));
    // An input that is passed straight through still lies in the caller's memory.
    if (const auto input = lent.find(data); input != lent.end() && input->second->type() == type)
        return {type, shape, input->second->storage()};
    const auto bytes = static_cast<size_t>((elementCount(shape) * bitsPerElement(type) + 7) / 8);
    return {type, shape, std::make_shared<RuntimeStorage>(std::move(value), std::span(data, bytes))};
}

Tensor adoptAsTensor(const RuntimeLibrary& ort, RuntimeValue value, const LentTensors& lent)
{
    if (!holdsValue(ort, value))
        return joinedElements({});
    const auto kind = ort.get<ONNXType>(ort->GetValueType, value.get());
    if (kind == ONNX_TYPE_MAP) {
        // The runtime keeps a map sorted by its keys.
        const Tensor row = adoptTensor(ort, partOfValue(ort, value, 1), {});
        return (row.type() == DataType::String ? row : row.castTo(DataType::Float)).reshaped({1, row.size()});
    }
    if (kind != ONNX_TYPE_SEQUENCE)
        return adoptTensor(ort, std::move(value), lent);
    bool holdsMaps = false;
    std::vector<Tensor> elements;
    for (size_t at = 0, count = ort.get<size_t>(ort->GetValueCount, value.get()); at < count; ++at) {
        RuntimeValue element = partOfValue(ort, value, at);
        holdsMaps = !holdsTensor(ort, element);
        elements.push_back(adoptAsTensor(ort, std::move(element), lent));
    }
    return holdsMaps ? joinedElements(elements) : stackedElements(elements);
}

ValueType valueTypeFrom(const RuntimeLibrary& ort, const OrtTypeInfo* info)
{
    if (ort.get<ONNXType>(ort->GetOnnxTypeFromTypeInfo, info) != ONNX_TYPE_TENSOR)
        return {};
    const auto* tensor = ort.get<const OrtTensorTypeAndShapeInfo*>(ort->CastTypeInfoToTensorInfo, info);
    ValueType type{.element = elementTypeIn(ort, tensor)};
    const Shape sizes = shapeIn(ort, tensor);
    std::vector<const char*> symbols(sizes.size());
    ort.check(ort->GetSymbolicDimensions(tensor, symbols.data(), symbols.size()));
    // The runtime gives an unknown rank as that of a scalar.
    for (size_t axis = 0; axis < sizes.size(); ++axis)
        (type.dimensions ? *type.dimensions : type.dimensions.emplace()).push_back({sizes[axis], symbols[axis]});
    return type;
}

std::vector<const char*> cStrings(const std::vector<std::string>& texts)
{
    std::vector<const char*> pointers(texts.size());
    std::ranges::transform(texts, pointers.begin(), [](const std::string& text) { return text.c_str(); });
    return pointers;
}

std::vector<const OrtValue*> valuePointers(const std::vector<RuntimeValue>& values)
{
    std::vector<const OrtValue*> pointers(values.size());
    std::ranges::transform(values, pointers.begin(), [](const RuntimeValue& value) { return value.get(); });
    return pointers;
}

} // namespace ql
