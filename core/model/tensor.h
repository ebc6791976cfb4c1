#pragma once

#include "core/model/data_type.h"

#include <cstddef>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace ql {

using Shape = std::vector<std::int64_t>;

std::int64_t elementCount(const Shape& shape);
/// "1×3×224×224"
std::string shapeText(const Shape& shape);
/// Whether two shapes lay values out alike, whatever axes of size 1 they have.
bool sameLayout(Shape first, Shape second);

/// Where a tensor's bytes live: in memory, in a mapped file, or in the runtime.
class Storage {
public:
    Storage() = default;
    Storage(const Storage&) = delete;
    Storage& operator=(const Storage&) = delete;
    virtual ~Storage() = default;

    /// Little-endian, row-major and aligned for the type. Throws Error when a weights file is missing or short.
    virtual std::span<const std::byte> bytes() const = 0;
    /// Lets go of pages that can be read from the file again. Spans from bytes() stay valid.
    virtual void releasePages() const {}
};

/// Takes over a vector or a string.
template <typename Container> class OwnedStorage final : public Storage {
public:
    explicit OwnedStorage(Container values)
        : m_values(std::move(values))
    {
    }
    std::span<const std::byte> bytes() const override { return std::as_bytes(std::span(m_values)); }

private:
    Container m_values;
};

/// Floats that lie elsewhere. `owner`, where given, keeps them alive.
class BorrowedFloats final : public Storage {
public:
    explicit BorrowedFloats(std::span<const float> values, std::shared_ptr<const void> owner = {})
        : m_values(values)
        , m_owner(std::move(owner))
    {
    }
    std::span<const std::byte> bytes() const override { return std::as_bytes(m_values); }

private:
    std::span<const float> m_values;
    std::shared_ptr<const void> m_owner;
};

/// An immutable array. Copies share the bytes, and nothing is read from disk until they are asked for.
class Tensor {
public:
    Tensor() = default;
    Tensor(DataType type, Shape shape, std::shared_ptr<const Storage> storage);

    template <typename T> static Tensor from(Shape shape, std::vector<T> values)
    {
        return fromVector(dataTypeOf<T>, std::move(shape), std::move(values));
    }
    template <typename T> static Tensor scalar(T value) { return from<T>({}, {value}); }
    /// For types that have no C++ counterpart, and for raw bytes.
    template <typename T> static Tensor fromVector(DataType type, Shape shape, std::vector<T> values)
    {
        return {type, std::move(shape), std::make_shared<OwnedStorage<std::vector<T>>>(std::move(values))};
    }
    static Tensor fromStrings(Shape shape, std::vector<std::string> values);

    bool isNull() const { return !m_storage; }
    DataType type() const { return m_type; }
    const Shape& shape() const { return m_shape; }
    int rank() const { return static_cast<int>(m_shape.size()); }
    std::int64_t size() const { return elementCount(m_shape); }
    /// From type and shape alone, without reading.
    std::int64_t byteSize() const;

    const std::shared_ptr<const Storage>& storage() const { return m_storage; }
    std::span<const std::byte> bytes() const;
    /// Throws Error unless T is the element type.
    template <typename T> std::span<const T> values() const
    {
        const std::span<const std::byte> raw = bytesOfType(dataTypeOf<T>);
        return {reinterpret_cast<const T*>(raw.data()), raw.size() / sizeof(T)};
    }
    /// Empty unless the type is String.
    std::span<const std::string> strings() const;

    /// One element of any numeric type, packed ones included.
    double valueAt(std::int64_t index) const;
    /// Converts `into.size()` elements of any numeric type, beginning at `first`.
    void readFloats(std::int64_t first, std::span<float> into) const;
    std::vector<float> toFloats() const;
    std::vector<std::int64_t> toIntegers() const;

    /// Shares the bytes where the type is the same.
    Tensor castTo(DataType type) const;
    Tensor reshaped(Shape shape) const;
    /// `count` entries of the first axis, sharing the bytes.
    Tensor rows(std::int64_t first, std::int64_t count) const;

private:
    std::span<const std::byte> bytesOfType(DataType expected) const;

    DataType m_type = DataType::Undefined;
    Shape m_shape;
    std::shared_ptr<const Storage> m_storage;
};

} // namespace ql
