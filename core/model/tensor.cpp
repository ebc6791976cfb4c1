#include "core/model/tensor.h"

#include "core/base/error.h"
#include "core/model/saturating_arithmetic.h"

#include <bit>

namespace ql {
namespace {

static_assert(std::endian::native == std::endian::little, "Tensors are used as ONNX stores them.");

class StringStorage final : public Storage {
public:
    explicit StringStorage(std::vector<std::string> values)
        : m_values(std::move(values))
    {
    }
    std::span<const std::byte> bytes() const override { return {}; }
    std::span<const std::string> strings() const { return m_values; }

private:
    std::vector<std::string> m_values;
};

class SliceStorage final : public Storage {
public:
    SliceStorage(std::shared_ptr<const Storage> whole, size_t offset, size_t length)
        : m_whole(std::move(whole))
        , m_offset(offset)
        , m_length(length)
    {
    }
    std::span<const std::byte> bytes() const override { return m_whole->bytes().subspan(m_offset, m_length); }
    void releasePages() const override { m_whole->releasePages(); }

private:
    std::shared_ptr<const Storage> m_whole;
    size_t m_offset;
    size_t m_length;
};

[[noreturn]] void throwShapeMismatch(const Shape& shape)
{
    throw Error(ErrorKind::Internal, {},
                Message::tr("A tensor's values do not fit the shape %1.").arg(shapeText(shape)));
}

} // namespace

std::int64_t elementCount(const Shape& shape)
{
    std::int64_t count = 1;
    for (const std::int64_t size : shape)
        count = saturatingProduct(count, size);
    return count;
}

std::string shapeText(const Shape& shape)
{
    std::string text;
    for (const std::int64_t size : shape)
        text += (text.empty() ? "" : "×") + std::to_string(size);
    return text;
}

bool sameLayout(Shape first, Shape second)
{
    std::erase(first, 1);
    std::erase(second, 1);
    return first == second;
}

Tensor::Tensor(DataType type, Shape shape, std::shared_ptr<const Storage> storage)
    : m_type(type)
    , m_shape(std::move(shape))
    , m_storage(std::move(storage))
{
}

Tensor Tensor::fromStrings(Shape shape, std::vector<std::string> values)
{
    return {DataType::String, std::move(shape), std::make_shared<StringStorage>(std::move(values))};
}

std::int64_t Tensor::byteSize() const
{
    return saturatingSum(saturatingProduct(size(), bitsPerElement(m_type)), 7) / 8;
}

std::span<const std::byte> Tensor::bytes() const
{
    if (!m_storage)
        return {};
    const std::span<const std::byte> stored = m_storage->bytes();
    if (bitsPerElement(m_type) == 0)
        return stored;
    if (std::ssize(stored) < byteSize())
        throwShapeMismatch(m_shape);
    return stored.first(static_cast<size_t>(byteSize()));
}

std::span<const std::byte> Tensor::bytesOfType(DataType expected) const
{
    if (m_type != expected) {
        throw Error(ErrorKind::Internal, {},
                    Message::tr("A tensor of %1 was read as %2.").arg(typeName(m_type)).arg(typeName(expected)));
    }
    return bytes();
}

std::span<const std::string> Tensor::strings() const
{
    const auto* storage = dynamic_cast<const StringStorage*>(m_storage.get());
    return storage ? storage->strings() : std::span<const std::string>();
}

Tensor Tensor::reshaped(Shape shape) const
{
    if (elementCount(shape) != size())
        throwShapeMismatch(shape);
    return {m_type, std::move(shape), m_storage};
}

Tensor Tensor::rows(std::int64_t first, std::int64_t count) const
{
    if (m_shape.empty() || first < 0 || count < 0 || count > m_shape[0] - first)
        throwShapeMismatch(m_shape);
    Shape shape = m_shape;
    shape[0] = count;
    const std::int64_t rowSize = m_shape[0] == 0 ? 0 : size() / m_shape[0];
    if (m_type == DataType::String) {
        const auto part = strings().subspan(first * rowSize, count * rowSize);
        return fromStrings(std::move(shape), {part.begin(), part.end()});
    }
    const std::int64_t rowBits = rowSize * bitsPerElement(m_type);
    if (first * rowBits % 8 != 0)
        throwShapeMismatch(shape);
    return {m_type, std::move(shape),
            std::make_shared<SliceStorage>(m_storage, first * rowBits / 8, (count * rowBits + 7) / 8)};
}

} // namespace ql
