#include "core/weights/transposition.h"

#include <algorithm>
#include <cstring>

namespace ql {

bool isTransposeOf(const Tensor& matrix, const Tensor& other)
{
    const std::int64_t width = bitsPerElement(matrix.type()) / 8;
    if (width == 0 || matrix.rank() != 2 || matrix.type() != other.type()
        || other.shape() != Shape{matrix.shape()[1], matrix.shape()[0]})
        return false;
    const std::int64_t rows = matrix.shape()[0];
    const std::int64_t columns = matrix.shape()[1];
    const std::span<const std::byte> one = matrix.bytes();
    const std::span<const std::byte> two = other.bytes();
    for (std::int64_t row = 0; row < rows; ++row) {
        for (std::int64_t column = 0; column < columns; ++column) {
            if (std::memcmp(&one[(row * columns + column) * width], &two[(column * rows + row) * width], width) != 0)
                return false;
        }
    }
    return true;
}

Tensor transposedBytes(const Tensor& tensor)
{
    Shape shape = tensor.shape();
    const std::int64_t rows = shape[shape.size() - 2];
    const std::int64_t columns = shape.back();
    std::swap(shape[shape.size() - 2], shape.back());

    const std::span<const std::byte> from = tensor.bytes();
    std::vector<std::byte> to(from.size());
    constexpr std::int64_t band = 64; // rows that stay in the cache together
    for (std::int64_t start = 0; start < std::ssize(from); start += rows * columns) {
        for (std::int64_t first = 0; first < rows; first += band) {
            for (std::int64_t column = 0; column < columns; ++column) {
                for (std::int64_t row = first; row < std::min(rows, first + band); ++row)
                    to[start + column * rows + row] = from[start + row * columns + column];
            }
        }
    }
    return Tensor::fromVector(tensor.type(), std::move(shape), std::move(to));
}

} // namespace ql
