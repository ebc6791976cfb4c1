#include "core/model/model_limits.h"
#include "core/model/proto.h"

#include <algorithm>
#include <charconv>
#include <cstring>

namespace ql {
namespace {

/// The low `width` bytes of each entry, which is how ONNX keeps narrow types in wide fields.
template <typename T> std::string takeField(google::protobuf::RepeatedField<T>& field, size_t width)
{
    std::string bytes(field.size() * width, '\0');
    for (int i = 0; i < field.size(); ++i)
        std::memcpy(bytes.data() + i * width, &field[i], width);
    google::protobuf::RepeatedField<T>().Swap(&field);
    return bytes;
}

std::string takeBytes(onnx::TensorProto& proto, DataType type)
{
    if (!proto.raw_data().empty())
        return std::move(*proto.mutable_raw_data());
    const size_t width = std::max(bitsPerElement(type) / 8, 1);
    switch (type) {
    case DataType::Float:
    case DataType::Complex64:
        return takeField(*proto.mutable_float_data(), sizeof(float));
    case DataType::Double:
    case DataType::Complex128:
        return takeField(*proto.mutable_double_data(), sizeof(double));
    case DataType::Int64:
        return takeField(*proto.mutable_int64_data(), width);
    case DataType::UInt32:
    case DataType::UInt64:
        return takeField(*proto.mutable_uint64_data(), width);
    default:
        return takeField(*proto.mutable_int32_data(), width);
    }
}

Error damagedTensorError(const std::string& name, const QString& path)
{
    return {ErrorKind::InvalidModel, path, Message::tr("The values of the tensor “%1” do not fit its shape.").arg(name),
            Message::tr("Download or export it again.")};
}

/// The tensor's type and shape, without storage.
Tensor checkedOutline(const onnx::TensorProto& proto, const google::protobuf::RepeatedField<std::int64_t>& sizes,
                      const QString& path)
{
    if (std::ranges::any_of(sizes, [](std::int64_t size) { return size < 0; }))
        throw damagedTensorError(proto.name(), path);
    Tensor outline(static_cast<DataType>(proto.data_type()), Shape(sizes.begin(), sizes.end()), nullptr);
    if (outline.rank() > maxTensorRank || outline.byteSize() > maxTensorBytes) {
        throw Error(ErrorKind::LimitExceeded, path,
                    Message::tr("The tensor “%1” is beyond the limit of %2 GiB and %3 axes.")
                        .arg(proto.name())
                        .arg(maxTensorBytes >> 30)
                        .arg(maxTensorRank),
                    Message::tr("If the model is not really so large, download or export it again."));
    }
    return outline;
}

ExternalLocation locationOf(const onnx::TensorProto& proto, std::int64_t length)
{
    ExternalLocation location{.length = length};
    for (const auto& entry : proto.external_data()) {
        const std::string& text = entry.value();
        if (entry.key() == "location")
            location.file = text;
        else if (entry.key() == "offset"
                 && std::from_chars(text.data(), text.data() + text.size(), location.offset).ec != std::errc())
            location.offset = -1;
    }
    return location;
}

} // namespace

Tensor readTensor(onnx::TensorProto& proto, const QString& path, ExternalData* external)
{
    const Tensor outline = checkedOutline(proto, proto.dims(), path);
    const DataType type = outline.type();
    std::shared_ptr<const Storage> storage;
    if (type == DataType::String) {
        if (proto.string_data_size() == outline.size())
            return Tensor::fromStrings(outline.shape(), {proto.string_data().begin(), proto.string_data().end()});
    } else if (bitsPerElement(type) == 0) {
        storage = unreadableStorage({ErrorKind::Unsupported, path,
                                     Message::tr("The tensor “%1” has an unsupported type, number %2.")
                                         .arg(proto.name())
                                         .arg(proto.data_type()),
                                     Message::tr("Export the model with an older opset.")});
    } else if (proto.data_location() == onnx::TensorProto::EXTERNAL && external) {
        storage = external->storage(locationOf(proto, outline.byteSize()), type);
    } else if (std::string bytes = takeBytes(proto, type); std::ssize(bytes) == outline.byteSize()) {
        storage = std::make_shared<OwnedStorage<std::string>>(std::move(bytes));
    }
    return {type, outline.shape(), storage ? storage : unreadableStorage(damagedTensorError(proto.name(), path))};
}

Tensor readSparseTensor(onnx::SparseTensorProto& proto, const QString& path, ExternalData* external,
                        std::int64_t& budgetBytes)
{
    const Tensor outline = checkedOutline(proto.values(), proto.dims(), path);
    budgetBytes -= outline.byteSize();
    if (budgetBytes < 0) {
        throw Error(ErrorKind::LimitExceeded, path,
                    Message::tr("The model's sparse tensors would fill more than %1 GiB, which is the limit.")
                        .arg(maxSparseBytes >> 30),
                    Message::tr("Export the model with dense weights."));
    }
    const Tensor values = readTensor(*proto.mutable_values(), path, external);
    const std::vector<std::int64_t> indices = readTensor(*proto.mutable_indices(), path, external).toIntegers();
    const std::int64_t width = bitsPerElement(values.type()) / 8;
    const Shape axes = std::ssize(indices) == values.size() ? Shape{outline.size()} : outline.shape();
    if (width == 0 || std::ssize(indices) != values.size() * std::ssize(axes))
        throw damagedTensorError(proto.values().name(), path);

    const std::span<const std::byte> source = values.bytes();
    std::vector<std::byte> dense(static_cast<size_t>(outline.byteSize()));
    auto index = indices.begin();
    for (std::int64_t entry = 0; entry < values.size(); ++entry) {
        std::int64_t flat = 0;
        for (const std::int64_t size : axes) {
            if (*index < 0 || *index >= size || dense.empty())
                throw damagedTensorError(proto.values().name(), path);
            flat = flat * size + *index++;
        }
        std::copy_n(source.begin() + entry * width, width, dense.begin() + flat * width);
    }
    return Tensor::fromVector(outline.type(), outline.shape(), std::move(dense));
}

} // namespace ql
